package scenario

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"analyzer/internal/engine"
	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/match"
	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// A Cluster is a story that can be scanned, or replayed live. Each of its lines is one of:
//
//	0s         pod shop/web-0 Ready node=w-1 ip=10.0.0.5 since=-1h   or Running, Pending, Completed, Error, CrashLoopBackOff…
//	0s         node w-1 Ready                                        or NotReady, Unknown
//	0s         object: {"kind":"Service",…}
//	1m         event Pod/shop/web-0 BackOff: a message
//	1m..4m/20s shop/web-0@w-1: a line                                or shop/web-0/container, kubelet@w-1, and - for a pipe
//	2m         shop/web-0 previous undated: a line
//	clock w-1 -6m                                                    what follows from that node is stamped six minutes early
//	cluster eu                                                       what follows is in that cluster
//
// Times count from Start. A pod also takes created, restarts, app (its label) and owner=Kind/name.
type Cluster struct {
	t     testing.TB
	plan  *match.Plan
	steps []step
}

// Stories returns the function that tells stories to one library.
func Stories(lib *rule.Library) func(t testing.TB, story string) Cluster {
	plan := match.NewPlan(lib)
	return func(t testing.TB, story string) Cluster {
		t.Helper()
		return Cluster{t, plan, parse(t, story)}
	}
}

func (c Cluster) end() time.Time { return Start.Add(c.steps[len(c.steps)-1].at) }

// Report scans the logs, and the objects as they stand at the end.
func (c Cluster) Report() incident.Report { return c.scan(func([]logs.Batch) {}) }

func (c Cluster) scan(arrange func([]logs.Batch)) incident.Report {
	c.t.Helper()
	var all batches
	for i, s := range c.steps {
		if s.object == "" || !slices.ContainsFunc(c.steps[i+1:], func(later step) bool { return later.object == s.object }) {
			all = append(all, s.batch)
		}
	}
	arrange(all)
	d, err := engine.Scan(c.t.Context(), c.plan, []logs.Source{all}, engine.Options{Workers: 1, ExcerptLines: -1}, c.end())
	if err != nil {
		c.t.Fatal(err)
	}
	return d.Report()
}

type batches []logs.Batch

func (all batches) Read(ctx context.Context, to logs.Receiver) error {
	for _, b := range all {
		if err := to.Receive(ctx, b); err != nil {
			return err
		}
	}
	return nil
}

// Alerts returns the active incidents of a scan, each as Brief gives it. The order of the input must not matter.
func (c Cluster) Alerts() []string {
	c.t.Helper()
	briefs := func(r incident.Report) (all []string) {
		for _, in := range r.Alerts(incident.Warning) {
			all = append(all, Brief(in))
		}
		return all
	}
	got := briefs(c.Report())
	if reversed := briefs(c.scan(slices.Reverse)); !slices.Equal(got, reversed) {
		c.t.Errorf("the incidents are %q, but %q from the reversed input", got, reversed)
	}
	return got
}

// Scans checks the active incidents of a scan.
func (c Cluster) Scans(want ...string) Cluster {
	c.t.Helper()
	if got := c.Alerts(); !slices.Equal(got, want) {
		c.t.Errorf("a scan finds %q, want %q", got, want)
	}
	return c
}

// Notifications replays the story from Start on a fake clock. What came before is there at once.
func (c Cluster) Notifications() []incident.Incident {
	live, matcher := engine.NewLive(c.plan.Library(), engine.Options{}), c.plan.NewMatcher(match.Options{Live: true})
	var sent []incident.Incident
	wall := Start
	advance := func(to time.Time) {
		for ; wall.Before(to); wall = wall.Add(max(time.Second, to.Sub(wall)/60)) {
			sent = append(sent, live.Tick(wall)...)
		}
		c.checkVerdicts(live, wall)
	}
	for _, s := range c.steps {
		advance(Start.Add(s.at))
		live.Add(engine.Matched{Source: "live", Progress: logs.CaughtUp, Summary: matcher.Match("live", &s.batch)}, wall)
	}
	advance(wall.Add(3 * live.Notify.Wait))
	return sent
}

// checkVerdicts holds a run, which judges only what has changed or fallen due, to one that judges everything.
// It may only be late to see that time has ended something.
func (c Cluster) checkVerdicts(live *engine.Live, wall time.Time) {
	verdicts := func(l *engine.Live) (all []string, goOn map[string]string) {
		goOn = map[string]string{}
		for cluster, findings := range l.Diagnose(wall).Findings {
			for _, f := range findings {
				name := fmt.Sprintf("%s %s %q", cluster, f.Rule.ID, f.Key)
				all = append(all, fmt.Sprintf("%s: %d hits, over %t, active %t", name, f.Count, f.State.Over(), f.State == detect.Active))
				if !f.State.Over() {
					goOn[name] = all[len(all)-1]
				}
			}
		}
		return slices.Sorted(slices.Values(all)), goOn
	}
	anew := engine.NewLive(live.Lib, live.Options)
	anew.State = live.State
	got, gotOn := verdicts(live)
	want, wantOn := verdicts(anew)
	if len(gotOn) > len(wantOn) {
		maps.DeleteFunc(wantOn, func(name, verdict string) bool { return gotOn[name] == verdict })
		if len(wantOn) == 0 {
			return
		}
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("after %s the findings are %q, but judged anew %q", wall.Sub(Start), got, want)
	}
}

// Notifies checks the messages of a live replay, each as its change and its cause's signature.
func (c Cluster) Notifies(want ...string) Cluster {
	c.t.Helper()
	var got []string
	for _, in := range c.Notifications() {
		got = append(got, string(in.Change)+" "+in.Cause.Signature)
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("a live run sends %q, want %q", got, want)
	}
	return c
}

// Brief gives an incident as "cause@place > symptom symptom". The place is a pod, or else a node or a namespace.
func Brief(in incident.Incident) string {
	f := in.Cause
	brief := strings.TrimSuffix(f.Signature+"@"+cmp.Or(f.Pod, f.Node, f.Namespace), "@")
	var symptoms []string
	for _, s := range in.Symptoms {
		symptoms = append(symptoms, s.Signature)
	}
	if slices.Sort(symptoms); len(symptoms) > 0 {
		brief += " > " + strings.Join(slices.Compact(symptoms), " ")
	}
	return brief
}
