// Package detect turns a summary into findings: it applies thresholds, sequences, absence,
// recovery, the cluster's state and ageing. It is a pure function of the summary and the time.
package detect

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/timeline"
	"analyzer/internal/rule"
	"analyzer/pipeline/logs"
)

// A Basis is how much an input can prove. It is chosen once, from what the input observed.
type Basis int

// The bases.
const (
	// Snapshot is a cluster as it was at one moment, with much in it that is beside the point.
	Snapshot Basis = iota
	// Excerpt is what somebody who suspects trouble chose to show. What it leaves out proves nothing.
	Excerpt
	// Live goes on, so a failure can be given its `for` to show whether it lasts.
	Live
)

// A View is the standpoint from which a summary is judged.
type View struct {
	Basis    Basis
	Timeline *timeline.Timeline
	// Models has the objects of each cluster that has any.
	Models map[string]*cluster.Model
	// Clock, if set, gives the log time of a live source.
	Clock func(source string) int64
	// Keep, if set, drops the hits of places and times that the user did not ask about.
	Keep func(place Place, last int64) bool
	// Verdicts, if set, saves a live run from judging again what has not changed.
	Verdicts *Verdicts
	// Trace, if set, is told why hits came to nothing.
	Trace func(Decision)
}

// A detector judges one cluster.
type detector struct {
	View
	lib       *rule.Library
	summary   *summary.Summary
	cluster   string
	model     *cluster.Model
	clocks    *timeline.Clocks
	evaluator rule.Evaluator

	// podLogs has the logs of each workload's containers.
	podLogs map[container][]*summary.StreamKey
	// instances has the pods of each control-plane component, tenants' included. It is filled on first use.
	instances map[string][]instance
	// broken is filled on first use too. See misrouted.
	broken map[route]bool

	findings map[*rule.Rule][]*Finding
	series   map[*rule.Rule][]series
	steps    map[*rule.Rule]*stepRuns
}

type series struct {
	key  *summary.Key
	hits *summary.Series
}

type container struct{ namespace, workload, name string }

// containerOf takes files that are named alike in one folder, as cart.log and cart-prev.log are, for one container's.
func containerOf(o logs.Origin) container {
	if o.Pod+o.Container == "" && o.Program != "" {
		return container{workload: path.Dir(o.Source), name: o.Program}
	}
	return container{o.Namespace, rule.Workload(o.Pod), o.Container}
}

// Findings returns each cluster's findings, without those that faded before they mattered.
func Findings(lib *rule.Library, s *summary.Summary, view View) map[string][]*Finding {
	detectors := map[string]*detector{}
	of := func(name string) *detector {
		if detectors[name] == nil {
			detectors[name] = &detector{
				View: view, lib: lib, summary: s, cluster: name, model: cmp.Or(view.Models[name], cluster.New(nil)),
				podLogs: map[container][]*summary.StreamKey{}, findings: map[*rule.Rule][]*Finding{},
				series: map[*rule.Rule][]series{}, steps: map[*rule.Rule]*stepRuns{},
			}
		}
		return detectors[name]
	}
	for name := range view.Models {
		of(name)
	}
	for key, hits := range s.Counted() {
		if r := lib.Rule(key.Signature); r != nil {
			d := of(key.Origin.Cluster)
			d.series[r] = append(d.series[r], series{new(key), hits})
		}
	}
	all := map[string][]*Finding{}
	for _, name := range slices.Sorted(maps.Keys(detectors)) {
		if found := detectors[name].all(); len(found) > 0 {
			all[name] = found
		}
	}
	return all
}

func (d *detector) all() (all []*Finding) {
	d.clocks = d.Timeline.Clocks(d.cluster, d.model, d.Clock)
	streams := d.Timeline.Streams(d.cluster)
	for i := range streams {
		if name := containerOf(streams[i].Origin); name != (container{}) {
			d.podLogs[name] = append(d.podLogs[name], &streams[i])
		}
	}
	for _, r := range d.lib.Rules {
		if found := d.compose(r, d.detectOnce(r)); len(found) > 0 {
			all = append(all, found...)
			d.findings[r] = slices.DeleteFunc(found, func(f *Finding) bool { return f.Blip })
		}
	}
	return all
}

// troubleshoot.sh puts this on the pods that it starts, which may well look for something that is not there.
const collectorLabel = "troubleshoot-role"

// detect returns the findings of a rule's own series and objects, and the runs that counted.
func (d *detector) detect(r *rule.Rule) (found []*Finding, triggers []*run) {
	if len(d.series[r]) == 0 && r.Inquiry == nil {
		return nil, nil
	}
	triggers = slices.DeleteFunc(append(nameThePods(d.runs(r)), d.objectRuns(r)...), func(t *run) bool {
		switch {
		case d.Keep != nil && !d.Keep(t.place, t.last()):
		case t.object != nil && t.object.Labels[collectorLabel] != "":
		case !d.followed(r, t) || !d.windowed(r, t):
			d.trace(Decision{Rule: r, Outcome: Unfollowed, Place: t.place})
		case !d.unanswered(r, t):
			d.trace(Decision{Rule: r, Outcome: Answered, Place: t.place})
		default:
			return false
		}
		return true
	})
	for _, t := range triggers {
		if t.key.Kind == logs.Object { // its `where` has weighed the state
			continue
		}
		d.recover(r, t)
		recovered := t.over
		if d.weighState(t); t.over && !recovered {
			d.trace(Decision{Rule: r, Outcome: EndedByState, Place: t.place, Why: t.why})
		}
	}
	for _, g := range groupRuns(triggers) {
		if f := d.judge(r, g); f != nil {
			found = append(found, f)
		}
	}
	return found, triggers
}
