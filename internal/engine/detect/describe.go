package detect

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// MaxEvidence is how many lines a finding quotes.
const MaxEvidence = 10

// describe fills in everything about a finding but its state. It returns nil if the object that the
// lines are about does not meet the signature's condition.
func (d *detector) describe(r *rule.Rule, g *group, runs []*run, e episode) *Finding {
	f := &Finding{
		Rule: r, Cluster: d.cluster, Key: strings.Join(g.key, "\x00"), Count: e.count(), Status: true, Relative: true, Handled: true,
		Seen: map[string][]string{},
	}
	if len(e) > 0 {
		f.First, f.Last, f.End = e.first(), e.last(), e.last()
	}
	for _, x := range g.runs {
		f.Members = append(f.Members, x.id)
	}
	runs = slices.SortedStableFunc(slices.Values(runs), func(a, b *run) int { return a.Last.Compare(b.Last) })
	untimed, objects := map[string]int{}, map[*cluster.Object]bool{}
	speaker := runs[0]
	for _, x := range runs {
		f.Fatal, f.Failing = f.Fatal || diedOf(r, x.Last), f.Failing || x.failing
		f.Handled = f.Handled && x.Last.Handled
		f.Status = f.Status && x.status()
		f.Relative = f.Relative && (x.last() == 0 || (x.key.Form&logline.Age != 0 && !d.clocks.Dated()))
		f.Doubts = max(f.Doubts, x.doubts)
		if !x.key.Overflow {
			f.Places, f.Reporters = append(f.Places, x.place), append(f.Reporters, x.reporter())
		}
		if x.object != nil && !objects[x.object] {
			f.Objects, objects[x.object] = append(f.Objects, x.object), true
		}
		if x.last() == 0 { // a second file that ends on the same line is a copy
			id := x.place.Pod + x.place.Node + x.Last.Text
			untimed[id] = max(untimed[id], episode(x.buckets).count())
		}
		values := x.allValues()
		for name, value := range values {
			f.Seen[name] = append(f.Seen[name], value)
		}
		// The latest hit speaks for the finding, unless a pager cut what an earlier one shows.
		if len(values) >= len(f.Values) {
			speaker, f.Values = x, values
		}
	}
	if f.Place, f.Kind = speaker.place, speaker.key.Kind; f.Kind != logs.Object && !d.enrich(f, speaker.object) {
		return nil
	}
	for _, n := range untimed {
		f.Count += n
	}
	for name, values := range f.Seen {
		f.Seen[name] = distinct(values)
	}
	if slices.SortFunc(f.Places, Place.compare); len(f.Places) == 0 {
		f.Places = []Place{f.Place}
	}
	if slices.Contains(f.Reporters, "") { // the failing thing says so itself
		f.Reporters = nil
	}
	f.Places, f.Reporters = slices.Clone(slices.Compact(f.Places)), distinct(f.Reporters)
	f.Own = evidence(runs, f.First)
	f.Evidence, f.Target = f.Own, d.target(f.Values, f.Place)
	d.dateOnset(f, runs)
	return f
}

func distinct(values []string) []string {
	slices.Sort(values)
	return slices.Clone(slices.DeleteFunc(slices.Compact(values), func(v string) bool { return v == "" }))
}

// dateOnset works out since when a finding has been there. A log that opens with it, or a dead
// container's, does not show when it began.
func (d *detector) dateOnset(f *Finding, runs []*run) {
	f.Since, f.Began = f.First, f.First != 0
	for _, x := range runs {
		f.Now = max(f.Now, x.witness.Now())
		switch {
		case x.status() && x.failing:
			if since := x.object.Health().Since; since != 0 {
				f.Since = min(since, cmp.Or(f.Since, since))
			}
		case x.key.Kind != logs.Event && d.Basis != Live && (x.died() || f.First-x.streamStart < minute):
			f.Began = false
		}
	}
}

// reporter returns who said it, where that is not the thing that fails.
func (r *run) reporter() string {
	switch p := r.place; {
	case r.key.Kind == logs.Event:
		return r.Last.Values["from"]
	case r.status():
	case r.key.Printer != r.key.Component:
		return r.key.Printer
	case r.rule.Component != "" && r.rule.Scope == incident.ScopeCluster && r.rule.Component != p.Component:
		return cmp.Or(p.Component, p.Workload)
	}
	return ""
}

func (r *run) allValues() map[string]string {
	values := maps.Clone(r.Last.Values)
	if first := r.First().Values; len(first) > len(values) {
		values = maps.Clone(first)
	}
	if values == nil {
		values = map[string]string{}
	}
	p := r.place
	if p.Program == r.key.Stream.Origin.Program && p.Node+p.Component == "" {
		p.Program = "" // it is only the name of a file
	}
	for name, value := range map[string]string{
		"node": p.Node, "namespace": p.Namespace, "pod": p.Pod, "container": p.Container, "program": p.Program, "object": p.Object,
		"component": cmp.Or(values["component"], p.Component, r.key.Printer, p.Container, p.Program),
		"workload":  cmp.Or(values["workload"], p.Component, p.Workload, p.Container, p.Program),
	} {
		if value != "" {
			values[name] = value
		}
	}
	return values
}

// evidence picks the first line, the last, one for each component, and one for each wording.
// runs are in the order of their last hits.
func evidence(runs []*run, since int64) []Line {
	var firsts, others []Line
	names := map[string]bool{}
	for _, x := range slices.Backward(runs) {
		for _, s := range x.sequel {
			others = append(others, x.line(s))
		}
		if name := cmp.Or(x.key.Printer, x.place.Name(), x.key.Stream.Origin.Pod); !names[name] {
			names[name] = true
			others = append(others, x.line(x.Last))
		}
		for _, s := range x.Firsts {
			if x.last() == 0 || s.Nanos >= since {
				firsts = append(firsts, x.line(s))
			}
		}
	}
	slices.SortFunc(firsts, Line.compare)
	chosen := slices.Concat(firsts[:min(len(firsts), 1)], others)
	wordings := map[int]bool{}
	for _, s := range firsts {
		if !wordings[s.Wording] {
			wordings[s.Wording] = true
			chosen = append(chosen, s)
		}
	}
	const examples = 3 // pods and nodes to show when there is room
	for _, x := range runs[max(len(runs)-examples, 0):] {
		chosen = append(chosen, x.line(x.Last))
	}
	return choose(chosen)
}

func (r *run) line(s summary.Sample) Line { return Line{s, r.place, r.last() != 0} }

func (l Line) compare(other Line) int { return l.Compare(other.Sample) }

// choose keeps the first lines that differ, as many as a finding quotes, in the order of time.
func choose(lines []Line) []Line {
	kept := make([]Line, 0, MaxEvidence)
	for _, l := range lines {
		if len(kept) < MaxEvidence && !slices.ContainsFunc(kept, func(k Line) bool { return k.Text == l.Text }) {
			kept = append(kept, l)
		}
	}
	slices.SortFunc(kept, Line.compare)
	return slices.Clone(kept) // without the room to spare, since a large cluster has tens of thousands
}
