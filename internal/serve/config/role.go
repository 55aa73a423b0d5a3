package config

import (
	"cmp"
	"time"
)

// A Role is the part of the pipeline that a process runs.
type Role string

// The roles. docs/scaling.md describes the two that split the pipeline across processes.
const (
	// All reads, correlates and delivers.
	All Role = "all"
	// Match reads the sources, and writes what it finds to the hits topic.
	Match Role = "match"
	// Correlate reads the hits topic, diagnoses and delivers.
	Correlate Role = "correlate"
)

// Hits is the Kafka topic between the roles match and correlate.
type Hits struct {
	Line    int `yaml:",line"`
	Brokers `yaml:",inline"`
	// Topic must exist, with cleanup.policy=delete. The default is analyzer-hits.
	Topic string `yaml:"topic"`
	// Group is the correlators' consumer group. The default is analyzer-correlate.
	Group string `yaml:"group"`
	// SessionTimeout is how long the clusters of a correlator that vanishes go unwatched. The default is 30s.
	SessionTimeout time.Duration `yaml:"session_timeout"`
	// CheckpointEvery is how often a correlator stores its state when nothing notifies. The default is 1m.
	CheckpointEvery time.Duration `yaml:"checkpoint_every"`
	// ForgetAfter is how long a source that no matcher has any more keeps its incidents open. The default is 24h.
	ForgetAfter time.Duration `yaml:"forget_after"`
}

// role lets one file serve both halves: each ignores the other's sources or sinks.
func (c *checker) role() {
	split := c.Role == Match || c.Role == Correlate
	c.require(c.Role == All || split, c.Line, "role", "use one of all, match, correlate")
	c.require(c.Role == Correlate || len(c.Sources) > 0, c.Line, "sources", "name at least one")
	c.require(c.Role == Match || len(c.Sinks) > 0, c.Line, "sinks", "name at least one; `ndjson: {}` writes to standard output")
	h := c.Hits
	if h == nil {
		c.require(!split, c.Line, "hits", "the role "+string(c.Role)+" needs the brokers of the hits topic")
		return
	}
	c.require(c.Role != All, h.Line, "hits", "only the roles match and correlate use it; set role, or remove it")
	c.require(len(h.Brokers.Brokers) > 0, h.Line, "hits.brokers", "name at least one, as host:port")
	h.Topic, h.Group = cmp.Or(h.Topic, "analyzer-hits"), cmp.Or(h.Group, "analyzer-correlate")
	h.CheckpointEvery, h.ForgetAfter = cmp.Or(h.CheckpointEvery, time.Minute), cmp.Or(h.ForgetAfter, 24*time.Hour)
	switch c.Role {
	case Match:
		c.Sinks, c.Mutes = nil, nil
	case Correlate:
		c.Sources = nil
	}
}
