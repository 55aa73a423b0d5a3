package ingest

import (
	"analyzer/internal/serve/config"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/file"
	"analyzer/sources/kafka"
	"analyzer/sources/kubernetes"
	"analyzer/sources/loki"
	"analyzer/sources/otlp"
	"analyzer/sources/stream"
)

// labelsOf returns what the config says of a source's lines.
func labelsOf(c config.Source) logs.Origin {
	l := c.Labels
	return logs.Origin{
		Source: c.Name, Cluster: l.Cluster.Text, Node: l.Node.Text,
		Namespace: l.Namespace.Text, Pod: l.Pod.Text, Container: l.Container.Text, Program: l.Program.Text,
	}
}

func newSource(c config.Source, o Options, wanted func() *kube.Wanted) (logs.Source, error) {
	origin := labelsOf(c)
	switch {
	case c.Kubernetes != nil:
		k := c.Kubernetes
		return kubernetes.New(kubernetes.Options{
			Login: kubernetes.Login{Kubeconfig: string(k.Kubeconfig), Context: k.Context}, Namespaces: k.Namespaces, Wanted: wanted,
			Cluster: origin.Cluster, Positions: o.Positions(c.Name), NoLogs: k.Logs != nil && !*k.Logs, SystemNamespaces: k.SystemNamespaces,
			MaxLogStreams: k.MaxLogStreams, Tail: k.Tail, MaxLineBytes: k.MaxLineBytes, Timeout: k.Timeout,
		})
	case c.Kafka != nil:
		k := c.Kafka
		tls, err := k.TLS.Load()
		if err != nil {
			return nil, err
		}
		return kafka.New(kafka.Options{
			Brokers: k.Brokers.Brokers, Topics: k.Topics, Group: k.Group, TLS: tls,
			SASL:           kafka.SASL{Mechanism: k.SASL.Mechanism, Username: k.SASL.Username.Text, Password: k.SASL.Password.Text},
			SessionTimeout: k.SessionTimeout, Lookback: k.Lookback, Format: kafka.Format(k.Format), ClusterFrom: kafka.ClusterFrom(k.ClusterFrom),
			Origin: origin, Positions: o.Positions(c.Name), Repeatable: o.Config.Role == config.Match, Logger: o.Telemetry.Log.With("source", c.Name),
		})
	case c.Loki != nil:
		l := c.Loki
		client, err := l.TLS.Client()
		if err != nil {
			return nil, err
		}
		return loki.Follow(loki.Query{
			URL: l.URL, Selector: l.Query, Tenant: l.Tenant, Username: l.Username.Text, Password: l.Password.Text, BearerToken: l.Token.Text,
			Headers: config.Headers(l.Headers), Client: client, PageSize: l.PageSize, MaxResponseBytes: l.MaxResponseBytes, Origin: origin,
		}, loki.FollowOptions{
			Positions: o.Positions(c.Name), Interval: l.Interval, Delay: l.Delay, Late: l.Late, Recheck: l.Recheck,
			Lookback: l.Lookback, MaxRemembered: l.MaxRemembered,
		})
	case c.LokiPush != nil:
		p := c.LokiPush
		return loki.NewPush(loki.PushOptions{Origin: origin, MaxBodyBytes: p.MaxBodyBytes, MaxInFlight: p.MaxInFlight, StallAfter: p.StallAfter}), nil
	case c.OTLP != nil:
		p := c.OTLP
		return otlp.NewPush(otlp.Options{Origin: origin, MaxBodyBytes: p.MaxBodyBytes, MaxInFlight: p.MaxInFlight, StallAfter: p.StallAfter}), nil
	case c.Files != nil:
		f := c.Files
		return file.Follow(file.Options{
			Paths: config.Paths(f.Paths), Exclude: f.Exclude, Origin: origin, Positions: o.Positions(c.Name), FromEnd: !f.FromStart,
			Interval: f.Interval, MaxLineBytes: f.MaxLineBytes, MaxFiles: f.MaxFiles,
		})
	}
	return stream.Follow(c.Name, o.Stdin, stream.Options{MaxLineBytes: c.Stdin.MaxLineBytes, MaxObjectBytes: c.Stdin.MaxObjectBytes}), nil
}
