package config

import (
	"fmt"
	"slices"
	"time"

	"analyzer/internal/text/strictyaml"
)

// A Sink is one output. Exactly one of slack, pagerduty, webhook, alertmanager and ndjson is set.
type Sink struct {
	Line int `yaml:",line"`
	// Name stands for it in logs and metrics, and its outbox is stored under it.
	Name string `yaml:"name"`
	// Route chooses its incidents. The default is every warning and critical one.
	Route Route `yaml:"route"`
	// QueueSize is how many notifications wait for it before each incident keeps only its latest. The default is 1000.
	QueueSize int `yaml:"queue_size"`
	// MaxBackoff is the longest pause between two attempts. The default is 1m.
	MaxBackoff time.Duration `yaml:"max_backoff"`

	// Slack posts to a channel.
	Slack *Slack `yaml:"slack"`
	// PagerDuty pages through the Events API v2.
	PagerDuty *PagerDuty `yaml:"pagerduty"`
	// Webhook posts JSON, signed as Standard Webhooks.
	Webhook *Webhook `yaml:"webhook"`
	// Alertmanager sends alerts by the v2 API.
	Alertmanager *Alertmanager `yaml:"alertmanager"`
	// NDJSON writes one incident a line.
	NDJSON *NDJSON `yaml:"ndjson"`
}

// CheckSinkNames fails for the first of some names that no sink has.
func (c *Config) CheckSinkNames(names []string) error {
	var known []string
	for _, sink := range c.Sinks {
		known = append(known, sink.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown sink %q; %s", name, strictyaml.Suggest(name, known))
		}
	}
	return nil
}

// Slack is a channel. Give either webhook_url, or token and channel.
type Slack struct {
	// WebhookURL is an incoming webhook.
	WebhookURL Secret `yaml:"webhook_url"`
	// Token is a bot token with chat:write. Each incident is then one message, edited in place.
	Token Secret `yaml:"token"`
	// Channel is the id or name of a channel that the bot has joined.
	Channel string `yaml:"channel"`
	// APIURL is the base of the Web API. The default is https://slack.com/api.
	APIURL string `yaml:"api_url"`
	// Digest says when several incidents share a message.
	Digest Digest `yaml:"digest"`
}

// Digest says when a storm becomes digests.
type Digest struct {
	// From is how many waiting incidents make a digest. The default is 5.
	From int `yaml:"from"`
	// Lines is how many incidents a digest lists. The default is 20, and the most is 25.
	Lines int `yaml:"lines"`
	// StormMessages is how many messages within storm_window make a storm. The default is 10.
	StormMessages int `yaml:"storm_messages"`
	// StormWindow is 5m by default.
	StormWindow time.Duration `yaml:"storm_window"`
	// StormInterval is the time between new messages in a storm. The default is 30s.
	StormInterval time.Duration `yaml:"storm_interval"`
}

// PagerDuty is an integration of the Events API v2.
type PagerDuty struct {
	// RoutingKey is the integration key of a service or an orchestration.
	RoutingKey Secret `yaml:"routing_key"`
	// URL is where events go. The default is https://events.pagerduty.com/v2/enqueue.
	URL string `yaml:"url"`
}

// Webhook is a URL that takes JSON.
type Webhook struct {
	// URL is where to post.
	URL Secret `yaml:"url"`
	// Secret signs each request: whsec_ and 24 to 64 bytes in base64.
	Secret Secret `yaml:"secret"`
	// Headers are added to each request.
	Headers map[string]Secret `yaml:"headers"`
	// Template replaces the incident's JSON as the body.
	Template Value `yaml:"template"`
	// TLS adjusts an https connection.
	TLS *ClientTLS `yaml:"tls"`
}

// Alertmanager is the replicas of one Alertmanager.
type Alertmanager struct {
	// URLs has the base URL of every replica, not that of a load balancer.
	URLs []string `yaml:"urls,short"`
	// Headers are added to each request, for authentication or a tenant.
	Headers map[string]Secret `yaml:"headers"`
	// Labels are added to each alert.
	Labels map[string]string `yaml:"labels"`
	// GeneratorURL is the link that Alertmanager shows as an alert's source.
	GeneratorURL string `yaml:"generator_url"`
	// Resend is how often firing alerts are repeated. The default is 1m.
	Resend time.Duration `yaml:"resend"`
	// LapseAfter is how long an alert fires on while the analyzer cannot repeat it. The default is 24h.
	LapseAfter time.Duration `yaml:"lapse_after"`
	// TLS adjusts an https connection.
	TLS *ClientTLS `yaml:"tls"`
}

// NDJSON is a file of JSON lines.
type NDJSON struct {
	// Path is the file to append to. The default is standard output.
	Path Path `yaml:"path,short"`
}
