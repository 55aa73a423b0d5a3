package incident

import "time"

// A Report is the diagnosis of everything that was read.
type Report struct {
	Version int `json:"version"`
	// Incidents has the most important first: active before resolved.
	Incidents []Incident `json:"incidents"`
	// Gone has the incidents that were active in the baseline, and of which there is no trace now.
	Gone []Incident `json:"gone,omitempty"`
	// Overview is set where objects were read.
	Overview Overview `json:"overview,omitzero"`
	// Unexplained has the few kinds of error that no signature matched and that may matter.
	Unexplained []Unexplained `json:"unexplained,omitempty"`
	// Templates identifies every kind of unmatched error, so that the report can serve as a baseline.
	Templates []string `json:"templates,omitempty"`
	// Complete is false after an unreadable file, a limit or a pattern timeout.
	Complete bool     `json:"complete"`
	Warnings []string `json:"warnings"`
	Inputs   []Input  `json:"inputs,omitempty"`
	Stats    Stats    `json:"stats"`
}

// An Overview says how much of what was listed is failing.
type Overview struct {
	Workloads        int `json:"workloads"`
	FailingWorkloads int `json:"failing_workloads"`
	Nodes            int `json:"nodes"`
	FailingNodes     int `json:"failing_nodes"`
	// Kubernetes is the version that most nodes run.
	Kubernetes string `json:"kubernetes,omitempty"`
}

// Alerts returns the active incidents at or above a severity.
func (r Report) Alerts(least Severity) []Incident {
	var alerts []Incident
	for _, in := range r.Incidents {
		if in.Status == Active && in.Severity.Rank() >= least.Rank() {
			alerts = append(alerts, in)
		}
	}
	return alerts
}

// An Unexplained is error lines that differ only in their numbers, ids and addresses. It never alerts.
type Unexplained struct {
	ID string `json:"id"`
	// Template is their message, with <*> for what varies.
	Template string `json:"template"`
	// Message is what the first of them says, without its header.
	Message   string    `json:"message,omitempty"`
	Why       Why       `json:"why"`
	Component string    `json:"component,omitempty"`
	Count     int       `json:"count"`
	FirstSeen time.Time `json:"first_seen,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`
	Example   Evidence  `json:"example"`
}

// Why is the reason for listing an Unexplained.
type Why string

// The reasons, the most telling first.
const (
	Fatal        Why = "fatal"
	NearIncident Why = "near-incident" // it began about when an incident did
	Ongoing      Why = "ongoing"       // it was still being logged at the end
)

// An Input is one path or stream that the user named.
type Input struct {
	Name   string `json:"name"`
	Layout string `json:"layout,omitempty"`
	// Cluster is set where bundles were judged apart. The incidents of this one have the same.
	Cluster string    `json:"cluster,omitempty"`
	Skipped []Skipped `json:"skipped,omitempty"`
}

// Skipped counts the files passed over for one reason.
type Skipped struct {
	Reason  string `json:"reason"`
	Files   int    `json:"files"`
	Example string `json:"example"`
}

// Stats says what was read, so that "nothing found" cannot be mistaken for "nothing read".
type Stats struct {
	// Lines counts events and objects too. Bytes is only the text that patterns were tried on.
	Lines      int64     `json:"lines"`
	Bytes      int64     `json:"bytes"`
	Objects    int       `json:"objects,omitempty"`
	Streams    int       `json:"streams"`
	Signatures int       `json:"signatures"`
	From       time.Time `json:"from,omitzero"`
	To         time.Time `json:"to,omitzero"`
	// UnlistedTemplates counts the unexplained errors that the list had no room for, and
	// UngroupedErrors the error lines whose templates were too many to keep.
	UnlistedTemplates int   `json:"unlisted_templates,omitempty"`
	UngroupedErrors   int64 `json:"ungrouped_errors,omitempty"`
}
