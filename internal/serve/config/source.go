package config

import (
	"errors"
	"time"
)

// A Source is one input. Exactly one of kubernetes, kafka, loki, loki_push, otlp, files and stdin is set.
type Source struct {
	Line int `yaml:",line"`
	// Name stands for it in evidence, logs and metrics, and its read positions are stored under it.
	Name string `yaml:"name"`
	// Labels are what is known of all its lines. A line's own outrank them.
	Labels Labels `yaml:"labels"`
	// Silence is how long it may send nothing before that is an incident, or never. The default is 15m, and never for kubernetes and stdin.
	Silence Patience `yaml:"silence"`

	// Kubernetes watches a cluster through its API server.
	Kubernetes *Kubernetes `yaml:"kubernetes"`
	// Kafka reads topics as a member of a consumer group.
	Kafka *Kafka `yaml:"kafka"`
	// Loki polls a Loki server.
	Loki *Loki `yaml:"loki"`
	// LokiPush takes what shippers push in Loki's protocol.
	LokiPush *Push `yaml:"loki_push"`
	// OTLP takes logs as OTLP over gRPC or HTTP.
	OTLP *Push `yaml:"otlp"`
	// Files follows files through rotation.
	Files *Files `yaml:"files"`
	// Stdin reads standard input.
	Stdin *Stdin `yaml:"stdin"`
}

// Push returns the source's endpoint, if it has one.
func (s *Source) Push() *Push {
	if s.LokiPush != nil {
		return s.LokiPush
	}
	return s.OTLP
}

// Labels say where lines come from.
type Labels struct {
	// Cluster keeps incidents apart: clusters never correlate.
	Cluster Value `yaml:"cluster"`
	// Node is the node that printed them.
	Node Value `yaml:"node"`
	// Namespace is that of the pod that printed them.
	Namespace Value `yaml:"namespace"`
	// Pod is the pod that printed them.
	Pod Value `yaml:"pod"`
	// Container is the container that printed them.
	Container Value `yaml:"container"`
	// Program is the systemd unit or other program outside a pod that printed them.
	Program Value `yaml:"program"`
}

// Patience is a duration, or Never.
type Patience time.Duration

// Never is the Patience that does not run out.
const Never Patience = -1

// UnmarshalText reads a duration or "never".
func (p *Patience) UnmarshalText(text []byte) error {
	if string(text) == "never" {
		*p = Never
		return nil
	}
	d, err := time.ParseDuration(string(text))
	if err != nil || d <= 0 {
		return errors.New("write a duration such as 15m, or never")
	}
	*p = Patience(d)
	return nil
}

// Kubernetes is a cluster's objects and events, and the logs of the pods that matter. In a pod it needs no settings.
type Kubernetes struct {
	// Kubeconfig is the file to log in with. The default is kubectl's, or else the pod's service account.
	Kubeconfig Path `yaml:"kubeconfig"`
	// Context is one of the kubeconfig's. The default is its current one.
	Context string `yaml:"context"`
	// Namespaces are those to watch. The default is all, or the login's own where its rights end there.
	Namespaces []string `yaml:"namespaces"`
	// Logs is true by default. Write false where another source brings them.
	Logs *bool `yaml:"logs"`
	// SystemNamespaces are globs for those whose logs are read while nothing fails.
	SystemNamespaces []string `yaml:"system_namespaces"`
	// MaxLogStreams is how many containers' logs are followed at once. The default is 100.
	MaxLogStreams int `yaml:"max_log_streams"`
	// Tail is how many last lines are read of a log that was not being followed. The default is 5000.
	Tail int `yaml:"tail"`
	// MaxLineBytes cuts longer lines. The default is 1 MiB.
	MaxLineBytes int `yaml:"max_line_bytes"`
	// Timeout is the time for one page of a list, or one log that has ended. The default is 2m.
	Timeout time.Duration `yaml:"timeout"`
}

// Brokers says how to reach a Kafka cluster.
type Brokers struct {
	// Brokers are host:port addresses.
	Brokers []string `yaml:"brokers"`
	// TLS encrypts the connections. Write {} to trust the system's authorities.
	TLS *ClientTLS `yaml:"tls"`
	// SASL is the login.
	SASL SASL `yaml:"sasl"`
}

// SASL is a Kafka login.
type SASL struct {
	// Mechanism is PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.
	Mechanism string `yaml:"mechanism"`
	// Username is the account.
	Username Value `yaml:"username"`
	// Password is its password.
	Password Secret `yaml:"password"`
}

// Kafka is a consumer of log topics.
type Kafka struct {
	Brokers `yaml:",inline"`
	// Topics must exist.
	Topics []string `yaml:"topics"`
	// Group is the consumer group. The default is analyzer.
	Group string `yaml:"group"`
	// Format is auto, lines or otlp. The default, auto, tells them apart record by record.
	Format string `yaml:"format"`
	// Lookback is how far back a group starts where it has committed nothing. The default is 15m.
	Lookback time.Duration `yaml:"lookback"`
	// SessionTimeout is how long the partitions of a member that vanishes go unread. The default is 30s.
	SessionTimeout time.Duration `yaml:"session_timeout"`
	// ClusterFrom finds each record's own cluster.
	ClusterFrom ClusterFrom `yaml:"cluster_from"`
}

// ClusterFrom says where a Kafka record names its cluster. At most one is set.
type ClusterFrom struct {
	// Header is the name of a record header.
	Header string `yaml:"header"`
	// Field is a key of a JSON record, with dots between nested keys.
	Field string `yaml:"field"`
	// Key takes the record's key.
	Key bool `yaml:"key"`
	// Topic takes the topic's name.
	Topic bool `yaml:"topic"`
}

// Loki is a query that is polled.
type Loki struct {
	// URL is the server's base, such as http://loki:3100.
	URL string `yaml:"url"`
	// Query is a LogQL selector.
	Query string `yaml:"query"`
	// Tenant is sent as X-Scope-OrgID.
	Tenant string `yaml:"tenant"`
	// Username is for basic authentication.
	Username Value `yaml:"username"`
	// Password is for basic authentication.
	Password Secret `yaml:"password"`
	// Token is a bearer token.
	Token Secret `yaml:"token"`
	// Headers are added to each request.
	Headers map[string]Secret `yaml:"headers"`
	// TLS adjusts an https connection.
	TLS *ClientTLS `yaml:"tls"`
	// Interval is the time between polls.
	Interval time.Duration `yaml:"interval"`
	// Delay is how far behind the clock it reads.
	Delay time.Duration `yaml:"delay"`
	// Late is how far back it reads again, for entries that reached Loki late.
	Late time.Duration `yaml:"late"`
	// Recheck is how far back it keeps looking for entries that are later still.
	Recheck time.Duration `yaml:"recheck"`
	// Lookback is how far back it starts when it has no position.
	Lookback time.Duration `yaml:"lookback"`
	// PageSize is how many entries it asks for at once.
	PageSize int `yaml:"page_size"`
	// MaxResponseBytes bounds one answer.
	MaxResponseBytes int `yaml:"max_response_bytes"`
	// MaxRemembered bounds the entries that are remembered, so as not to count them twice.
	MaxRemembered int `yaml:"max_remembered"`
}

// Push is an endpoint on the listen address.
type Push struct {
	// Path is its route. The default is the protocol's own: /loki/api/v1/push or /v1/logs.
	Path string `yaml:"path"`
	// Token replaces listen.token for this route, so that shippers cannot read incidents.
	Token Secret `yaml:"token"`
	// MaxBodyBytes bounds a push, both as sent and decompressed. The default is 16 MiB.
	MaxBodyBytes int `yaml:"max_body_bytes"`
	// MaxInFlight is how many pushes are held at once. The default is 16.
	MaxInFlight int `yaml:"max_in_flight"`
	// StallAfter is how long all senders may be silent before log time stands still. The default is 1m.
	StallAfter time.Duration `yaml:"stall_after"`
}

// Files are followed by glob.
type Files struct {
	// Paths are files, folders or globs, such as /var/log/pods.
	Paths []Path `yaml:"paths,short"`
	// Exclude are globs to leave out.
	Exclude []string `yaml:"exclude"`
	// FromStart also reads what the files hold at the very first start.
	FromStart bool `yaml:"from_start"`
	// Interval is how often they are looked at.
	Interval time.Duration `yaml:"interval"`
	// MaxLineBytes cuts longer lines. The default is 1 MiB.
	MaxLineBytes int `yaml:"max_line_bytes"`
	// MaxFiles bounds the files that are followed.
	MaxFiles int `yaml:"max_files"`
}

// Stdin is standard input.
type Stdin struct {
	// MaxLineBytes cuts longer lines. The default is 1 MiB.
	MaxLineBytes int `yaml:"max_line_bytes"`
	// MaxObjectBytes bounds one Kubernetes object, or one record of an export. The default is 16 MiB.
	MaxObjectBytes int `yaml:"max_object_bytes"`
}
