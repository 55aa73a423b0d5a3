package engine

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/diagnose"
	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/timeline"
	"analyzer/internal/rule"
	"analyzer/internal/text/redact"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/kube"
)

// A Diagnosis is a summary judged at one moment.
type Diagnosis struct {
	// Findings has each cluster's, hidden ones included.
	Findings map[string][]*detect.Finding
	Cases    []*diagnose.Case

	lib      *rule.Library
	summary  *summary.Summary
	ledger   *ledger
	timeline *timeline.Timeline
	options  Options
	view     detect.View
}

// An input is what there is to judge.
type input struct {
	summary  *summary.Summary
	ledger   *ledger
	models   map[string]*cluster.Model
	verdicts *detect.Verdicts
	// clock is nil for a scan. ended says that no more will come.
	clock func(source string) int64
	ended bool
	// spent says that the summary is judged only this once.
	spent bool
}

func judge(lib *rule.Library, in input, o Options, wall time.Time) *Diagnosis {
	s, l := in.summary, in.ledger
	s.Limit(o.maxKeys())
	hints := timeline.Hints{Wall: wall, Collected: l.collected, HostZone: l.zone, Year: o.Year, Zone: o.Zone}
	if !o.Until.IsZero() && hints.Collected.After(o.Until) {
		hints.Collected = o.Until
	}
	if in.models == nil {
		in.models = s.Models()
	}
	t := timeline.New(s, hints)
	view := detect.View{Basis: in.basis(o), Timeline: t, Models: in.models, Verdicts: in.verdicts, Clock: in.clock, Keep: o.keep(t.Present())}
	if in.spent { // the models have the objects now
		s.Objects = map[summary.ObjectKey]cluster.Statement{}
	}
	findings := detect.Findings(lib, s, view)
	return &Diagnosis{findings, diagnose.Cases(lib, findings, view.Basis), lib, s, l, t, o, view}
}

// basis takes one file for somebody's selection, however long it is, unless a tool gathered it.
func (in input) basis(o Options) detect.Basis {
	switch {
	case !in.ended:
		return detect.Live
	case in.ledger.bundle() || o.ExcerptLines < 0 || o.ExcerptLines > 0 && in.summary.Lines > int64(o.ExcerptLines):
		return detect.Snapshot
	case o.ExcerptLines > 0:
		return detect.Excerpt
	}
	files, pods := map[string]bool{}, 0
	for key := range in.summary.Streams {
		if key.IsLog() {
			files[key.Origin.Source] = true
		}
	}
	for key := range in.summary.Objects {
		if key.Kind == "Pod" && key.Form == kube.Manifest {
			pods++
		}
	}
	if len(files) > 1 || pods > 1 {
		return detect.Snapshot
	}
	return detect.Excerpt
}

// Excerpt reports whether the input was taken for somebody's selection.
func (d *Diagnosis) Excerpt() bool { return d.view.Basis == detect.Excerpt }

// Models returns the objects of each cluster that has any.
func (d *Diagnosis) Models() map[string]*cluster.Model { return d.view.Models }

// Trace judges the summary once more, and tells why hits came to nothing.
func (d *Diagnosis) Trace(tell func(detect.Decision)) {
	view := d.view
	view.Trace, view.Verdicts = tell, nil
	detect.Findings(d.lib, d.summary, view)
}

// Report puts the diagnosis into words.
func (d *Diagnosis) Report() incident.Report {
	report := incident.Report{
		Version: incident.Version, Overview: d.overview(), Warnings: d.Warnings(), Inputs: d.ledger.settled(d.Cases).listInputs(),
		Stats: incident.Stats{Lines: d.summary.Lines, Bytes: d.summary.Bytes, Streams: d.summary.Logs(), Signatures: len(d.lib.Rules)},
	}
	for _, model := range d.Models() {
		report.Stats.Objects += model.Len()
	}
	if d.options.MaxUnexplained >= 0 {
		d.explainTheRest(&report)
	}
	report = redact.Report(report)
	report.Complete = len(report.Warnings) == 0
	if t := d.timeline; t.From != 0 {
		report.Stats.From, report.Stats.To = time.Unix(0, t.From).UTC(), time.Unix(0, t.Now).UTC()
	}
	for _, c := range d.Cases {
		report.Incidents = append(report.Incidents, c.Incident())
	}
	return report
}

// Warnings says what makes the diagnosis incomplete.
func (d *Diagnosis) Warnings() []string {
	warnings := d.ledger.warnings()
	for _, id := range slices.Sorted(maps.Keys(d.summary.Failures)) {
		warnings = append(warnings, fmt.Sprintf(
			"%s: its pattern ran out of time or space, or its where failed, on %d lines; simplify it or raise --pattern-timeout",
			id, d.summary.Failures[id]))
	}
	overflowed := map[string]int{}
	for key, series := range d.summary.Series {
		if !key.Overflow {
			continue
		}
		if name := d.hurtByOverflow(key); name != "" {
			overflowed[name] += series.Buckets.Count()
		}
	}
	for _, id := range slices.Sorted(maps.Keys(overflowed)) {
		warnings = append(warnings, fmt.Sprintf(
			"%s: seen in more than %d places, so %d hits are counted without theirs; raise --max-keys", id, d.options.maxKeys(), overflowed[id]))
	}
	return warnings
}

// hurtByOverflow names the signature that may be judged wrongly for an aggregate, if any. Every pod of
// a large cluster logs recoveries, and those that are lost matter only while there is something to end.
func (d *Diagnosis) hurtByOverflow(key summary.Key) string {
	r := d.lib.Rule(key.Signature)
	if r == nil {
		return ""
	} else if r.Role != rule.Recoverer {
		return r.Name()
	}
	for _, f := range d.Findings[key.Origin.Cluster] {
		if !f.State.Over() && slices.Contains(r.Users, f.Rule) {
			return f.Rule.ID
		}
	}
	return ""
}
