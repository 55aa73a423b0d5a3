// Package config reads the one file that configures `analyzer serve`. docs/config.md describes it.
// A setting that is left out, or is 0, takes its default.
package config

import (
	"log/slog"
	"net/url"
	"time"
)

// Version is the only version of the file that this release reads.
const Version = 1

// Config is the whole file.
type Config struct {
	// File is where it was read from.
	File string `yaml:"-"`
	Line int    `yaml:",line"`

	// Version is 1.
	Version int `yaml:"version"`
	// Role is the part of the pipeline that this process runs. The default is all.
	Role Role `yaml:"role"`
	// Hits is the Kafka topic between the roles match and correlate.
	Hits *Hits `yaml:"hits"`
	// Listen is the HTTP server for pushed logs, the API, metrics and probes.
	Listen Listen `yaml:"listen"`
	// ExternalURL is where people reach the page, such as https://analyzer.example.com. With it, notifications link to their incident.
	ExternalURL string `yaml:"external_url"`
	// State is where read positions, windows, incidents and the outbox are kept.
	State State `yaml:"state"`
	// Signatures adds your own to the built-in ones.
	Signatures Signatures `yaml:"signatures"`
	// Sources are where logs come from.
	Sources []Source `yaml:"sources"`
	// Incidents says when an incident notifies.
	Incidents Incidents `yaml:"incidents"`
	// History says how long closed incidents are kept.
	History History `yaml:"history"`
	// Sinks are where notifications go.
	Sinks []Sink `yaml:"sinks"`
	// Mutes hold back the notifications of some incidents.
	Mutes []Mute `yaml:"mutes"`
	// Telemetry is the analyzer's own log, metrics and traces.
	Telemetry Telemetry `yaml:"telemetry"`
	// Workers is how many batches are matched at once. The default is one a core.
	Workers int `yaml:"workers"`
	// ShutdownGrace is how long to go on storing and delivering after SIGTERM. The default is 20s.
	ShutdownGrace time.Duration `yaml:"shutdown_grace"`

	secrets []string
}

// State is the embedded store.
type State struct {
	// Path is the state file. The default is /var/lib/analyzer/state.db.
	Path Path `yaml:"path,short"`
	// MaxRememberedBatches is how many batches with hits are recognised if they are sent again. The default is 100000.
	MaxRememberedBatches int `yaml:"max_remembered_batches"`
}

// Signatures says what is loaded beside the built-in library.
type Signatures struct {
	// Paths are files or folders of signatures. Each replaces built-in and earlier ones with its id.
	Paths []Path `yaml:"paths,short"`
	// PatternTimeout is the time that one pattern may take on one line. The default is 1s.
	PatternTimeout time.Duration `yaml:"pattern_timeout"`
	// CheckEvery is how often they, and this file, are checked for changes. The default is 10s.
	CheckEvery time.Duration `yaml:"check_every"`
}

// Incidents says when an incident notifies.
type Incidents struct {
	// GroupWait holds each change back, so that a cause and its symptoms go out together. The default is 5s, and 0s is none.
	GroupWait *time.Duration `yaml:"group_wait"`
	// ReopenWithin is how long after its end a recurrence is still the same incident. The default is 30m.
	ReopenWithin time.Duration `yaml:"reopen_within"`
	// MaxKeys is how many places one signature is tracked in, in each cluster. The default is 6000.
	MaxKeys int `yaml:"max_keys"`
	// MaxSilences is how many silences and acknowledgements there can be at once. The default is 1000.
	MaxSilences int `yaml:"max_silences"`
}

// History says how long closed incidents are kept.
type History struct {
	// Keep is 720h, or 30 days, by default.
	Keep time.Duration `yaml:"keep"`
	// MaxBytes is 16 MiB by default. In the role correlate it applies to each partition, and is 2 MiB.
	MaxBytes int `yaml:"max_bytes"`
}

// IncidentURL returns the lasting link to an incident, or nothing without an external URL.
func (c *Config) IncidentURL(id string) string {
	if c.ExternalURL == "" {
		return ""
	}
	return c.ExternalURL + "/?incident=" + url.QueryEscape(id)
}

// Telemetry is what the analyzer says of itself.
type Telemetry struct {
	Line int `yaml:",line"`
	// LogLevel is debug, info, warn or error. The default is info.
	LogLevel slog.Level `yaml:"log_level"`
	// LogFormat is text or json. The default is text.
	LogFormat string `yaml:"log_format"`
	// OTLP sends metrics and traces to a collector.
	OTLP *Collector `yaml:"otlp"`
}

// A Collector takes metrics and traces as OTLP over HTTP.
type Collector struct {
	Line int `yaml:",line"`
	// URL is its base, such as http://collector:4318.
	URL string `yaml:"url,short"`
	// Headers are added to each request.
	Headers map[string]Secret `yaml:"headers"`
	// TLS adjusts an https connection.
	TLS *ClientTLS `yaml:"tls"`
	// Interval is how often metrics are sent. The default is 30s.
	Interval time.Duration `yaml:"interval"`
	// SampleBatches is the share of batches that are traced, from 0 to 1. The default is 0.01. Every delivery is.
	SampleBatches *float64 `yaml:"sample_batches"`
}
