package detect

import (
	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// A State is how far a finding has come.
type State int

// The states.
const (
	// Pending has not lasted for its signature's `for` yet.
	Pending State = iota
	Active
	// Faded has not recurred for a while, though its witness went on.
	Faded
	// Recovered was ended by a recovery line or by cluster state.
	Recovered
	// Expired was given up on, after its witness had been silent for hours.
	Expired
)

// Over reports whether the finding has stopped.
func (s State) Over() bool { return s >= Faded }

// A Finding is one signature firing in one place.
type Finding struct {
	Rule    *rule.Rule
	Cluster string
	// Key is its place and `by` values. It leaves out whatever a restart would change.
	Key string
	// Members names its series, by which it is recognised from one moment to the next.
	Members []string

	State State
	// Why is the reason for State, as a sentence.
	Why string
	// SilentSince is set where it is active only because its witness has sent nothing since then.
	SilentSince int64
	// Fatal says that a process died. Status says that it is cluster state, true at present.
	Fatal, Status bool
	// Handled says that in each place the latest hit is an exception that its program survived.
	Handled bool
	// Failing says that the cluster's state shows the thing that it is about to be failing.
	Failing bool
	// Relative says that its times come from ages, in an input with no date.
	Relative bool
	// Blip says that it recovered before its `for` was up. It matters only if it left a symptom behind.
	Blip bool
	// Passed says that it is pending in an input that has ended, and that its log has moved on.
	Passed bool
	// Unproven says that an excerpt has it only once or twice, as a healthy cluster's log might.
	Unproven bool
	// Doubts counts the reasons to trust it less than its signature.
	Doubts int

	// First and Last are 0 if it has no times. End is when its effects should have stopped too.
	First, Last, End int64
	// Since is the earliest that it is known to have been there, or 0, and Now the present on the same
	// clock. Began says that the input also shows a time before that without it.
	Since, Now int64
	Began      bool
	Count      int

	// Place is that of the latest hit, and Places all of them.
	Place  Place
	Places []Place
	// Objects are what it is about, as far as the model knows them.
	Objects []*cluster.Object
	// Target is what it fails to reach, if it names an address.
	Target Target
	// Reporters are the programs that said it of something else.
	Reporters []string
	Values    map[string]string
	// Seen has every value that its series last had, by name.
	Seen map[string][]string
	// Evidence is Own with its companions' lines. Kind is that of the latest hit.
	Evidence, Own []Line
	Kind          logs.Kind
	// Parts are the findings that it is built on.
	Parts []*Finding
}

// A Line is a piece of evidence, and the place that it is about.
type Line struct {
	summary.Sample
	Place Place
	// Dated says that its Nanos is a time.
	Dated bool
}

// Scope is its signature's, unless it is about a tenant's own etcd or API server.
func (f *Finding) Scope() incident.Scope {
	if f.Place.Tenant {
		return incident.ScopePod
	}
	return f.Rule.Scope
}

// Severity is its signature's. A tenant's workload is no worse than any other for being called etcd.
func (f *Finding) Severity() incident.Severity {
	if f.Place.Tenant && f.Rule.Severity == incident.Critical {
		return incident.Warning
	}
	return f.Rule.Severity
}
