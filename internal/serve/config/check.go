package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"analyzer/pipeline/incident"
)

// A checker gathers mistakes, and fills in defaults on its way.
type checker struct {
	*Config
	errs []error
}

func (c *checker) require(ok bool, line int, what, problem string) {
	if !ok {
		c.errs = append(c.errs, c.ErrorAt(line, what, errors.New(problem)))
	}
}

func (c *Config) check() error {
	if c.Version != Version {
		return c.ErrorAt(c.Line, "version", fmt.Errorf("start the file with `version: %d`, the only version that this release reads", Version))
	}
	k := checker{c, c.checkEach()}
	c.Role = cmp.Or(c.Role, All)
	c.State.Path = cmp.Or(c.State.Path, "/var/lib/analyzer/state.db")
	c.Signatures.CheckEvery = cmp.Or(c.Signatures.CheckEvery, 10*time.Second)
	c.ShutdownGrace = cmp.Or(c.ShutdownGrace, 20*time.Second)
	c.Incidents.MaxSilences = cmp.Or(c.Incidents.MaxSilences, 1000)
	k.history()
	k.externalURL()
	k.findShippers()
	k.role()
	k.listen()
	k.sources()
	k.sinks()
	k.telemetry()
	return errors.Join(k.errs...)
}

func (c *checker) history() {
	size := 16 << 20
	if c.Role == Correlate { // each checkpoint carries it
		size = 2 << 20
	}
	c.History.Keep, c.History.MaxBytes = cmp.Or(c.History.Keep, 30*24*time.Hour), cmp.Or(c.History.MaxBytes, size)
}

// isBase reports whether an address is a web server's, and holds no credentials.
func isBase(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.User == nil
}

func (c *checker) externalURL() {
	if c.ExternalURL = strings.TrimRight(c.ExternalURL, "/"); c.ExternalURL != "" {
		c.require(isBase(c.ExternalURL) && !strings.ContainsAny(c.ExternalURL, "?#<>| "),
			c.Line, "external_url", "write a base such as https://analyzer.example.com, without credentials or a query")
	}
}

func (c *checker) name(name string, line int, what string, taken map[string]int) {
	const legal = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"
	c.require(name != "" && len(name) <= 63 && strings.Trim(name, legal) == "", line, what,
		"needs a name of up to 63 letters, digits, dots, dashes and underscores")
	c.require(name == "" || taken[name] == 0, line, what, fmt.Sprintf("the name %q is already used on line %d", name, taken[name]))
	taken[name] = line
}

func (c *checker) sources() {
	names, routes, stdins := map[string]int{}, map[string]bool{}, 0
	for i := range c.Sources {
		s := &c.Sources[i]
		what := "source " + s.Name
		c.name(s.Name, s.Line, "source", names)
		c.require(count(s.Kubernetes != nil, s.Kafka != nil, s.Loki != nil, s.LokiPush != nil, s.OTLP != nil, s.Files != nil, s.Stdin != nil) == 1, s.Line, what,
			"give exactly one of kubernetes, kafka, loki, loki_push, otlp, files and stdin; for one with no settings write {}")
		switch {
		case s.Stdin != nil:
			stdins++
			c.require(stdins == 1, s.Line, what, "only one source can read stdin")
			s.Silence = cmp.Or(s.Silence, Never)
		case s.Kubernetes != nil: // it raises the loss of its cluster itself, with the reason
			s.Silence = cmp.Or(s.Silence, Never)
		case s.LokiPush != nil:
			s.LokiPush.Path = cmp.Or(s.LokiPush.Path, "/loki/api/v1/push")
		case s.OTLP != nil:
			s.OTLP.Path = cmp.Or(s.OTLP.Path, "/v1/logs")
		}
		s.Silence = cmp.Or(s.Silence, Patience(15*time.Minute))
		if push := s.Push(); push != nil {
			plain := push.Path[0] == '/' && path.Clean(push.Path) == push.Path && (&url.URL{Path: push.Path}).EscapedPath() == push.Path
			c.require(plain, s.Line, what, "path must be a plain route, such as /eu/v1/logs")
			own := slices.Contains([]string{"/", "/healthz", "/readyz", "/metrics"}, push.Path) || strings.HasPrefix(push.Path, "/api/v1/") ||
				strings.HasPrefix(push.Path, "/opentelemetry.proto.")
			c.require(!own && !routes[push.Path], s.Line, what, "the path "+push.Path+" is taken; give this source another")
			routes[push.Path] = true
		}
	}
}

func (c *checker) sinks() {
	lines := map[string]int{}
	for i := range c.Sinks {
		s := &c.Sinks[i]
		c.name(s.Name, s.Line, "sink", lines)
		c.require(count(s.Slack != nil, s.PagerDuty != nil, s.Webhook != nil, s.Alertmanager != nil, s.NDJSON != nil) == 1, s.Line, "sink "+s.Name,
			"give exactly one of slack, pagerduty, webhook, alertmanager and ndjson; for one with no settings write {}")
		s.Route.MinSeverity = cmp.Or(s.Route.MinSeverity, incident.Warning)
		c.require(s.Route.MinSeverity.Rank() > 0, s.Route.Line, "min_severity", "use one of critical, warning, info")
	}
	for _, m := range c.Mutes {
		c.require(len(m.Clusters)+len(m.Namespaces)+len(m.Signatures)+len(m.Where) > 0 || !m.Until.IsZero(), m.Line, "mute",
			"this would mute everything for ever; give clusters, namespaces, signatures, where or until")
		c.errs = append(c.errs, c.ErrorAt(m.Line, "mute", c.CheckSinkNames(m.Sinks)))
	}
}

func (c *checker) telemetry() {
	t := &c.Telemetry
	t.LogFormat = cmp.Or(t.LogFormat, "text")
	c.require(t.LogFormat == "text" || t.LogFormat == "json", t.Line, "log_format", "use one of text, json")
	if o := t.OTLP; o != nil {
		c.require(isBase(o.URL), o.Line, "otlp.url",
			"write a base such as http://collector:4318, with any credentials in headers")
		o.Interval, o.SampleBatches = cmp.Or(o.Interval, 30*time.Second), cmp.Or(o.SampleBatches, new(0.01))
		c.require(*o.SampleBatches >= 0 && *o.SampleBatches <= 1, o.Line, "sample_batches", "write a number from 0 to 1")
	}
}
