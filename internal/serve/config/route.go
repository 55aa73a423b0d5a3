package config

import (
	"bytes"
	"errors"
	"time"

	"analyzer/pipeline/incident"
)

// A Filter chooses incidents. Every part that is set must hold.
type Filter struct {
	Line int `yaml:",line"`
	// Clusters are names or globs, of which the incident's cluster must match one.
	Clusters Globs `yaml:"clusters"`
	// Namespaces are names or globs.
	Namespaces Globs `yaml:"namespaces"`
	// Signatures are ids or globs, of which the cause's signature must match one.
	Signatures Globs `yaml:"signatures"`
	// Where is an expr expression over the incident.
	Where string `yaml:"where"`
}

// A Route chooses a sink's incidents. Its namespaces may be those of the cause or of any symptom.
type Route struct {
	Filter `yaml:",inline"`
	// MinSeverity is critical, warning or info. The default is warning.
	MinSeverity incident.Severity `yaml:"min_severity"`
}

// A Mute holds notifications back. Its namespaces must cover the cause and every symptom.
type Mute struct {
	Filter `yaml:",inline"`
	// Sinks are the names of the sinks that it applies to. The default is all.
	Sinks []string `yaml:"sinks"`
	// From is when it begins. The default is at once.
	From Moment `yaml:"from"`
	// Until is when it expires, such as 2026-03-01T18:00:00Z. The default is never.
	Until Moment `yaml:"until"`
	// Reason is for whoever reads the file or the log.
	Reason string `yaml:"reason"`
}

// A Moment is a time with a zone, or the start of a day in UTC.
type Moment struct{ time.Time }

// UnmarshalText reads RFC 3339, or a date.
func (m *Moment) UnmarshalText(text []byte) (err error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05Z0700", time.DateOnly} {
		if m.Time, err = time.Parse(layout, string(text)); err == nil {
			return nil
		}
	}
	return errors.New("write a time such as 2026-03-01T18:00:00Z, or a date such as 2026-03-01")
}

// UnmarshalJSON reads the same forms, which that of time.Time would not.
func (m *Moment) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return m.UnmarshalText(bytes.Trim(data, `"`))
}
