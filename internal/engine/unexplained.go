package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/summary"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/stack"
	"analyzer/pipeline/incident"
)

// DefaultMaxUnexplained is how many unexplained errors a report lists.
const DefaultMaxUnexplained = 10

// An error began near an incident if within this long of it, and is still running if logged within this long of the end.
const nearby = 2 * time.Minute

// explainTheRest adds the errors that no incident explains to a report.
func (d *Diagnosis) explainTheRest(report *incident.Report) {
	d.summary.Errors.Limit(d.options.maxTemplates())
	all, closing := d.templates()
	d.addUnproven(all)
	report.Templates = slices.Sorted(maps.Keys(all))
	for _, id := range d.options.Baseline {
		delete(all, id)
	}
	quoted := d.quoted()
	var listed []incident.Unexplained
	for _, u := range all {
		if u.Why = cmp.Or(u.Why, d.why(u, closing[u.ID])); u.Why == "" {
			continue
		}
		if u.Message = messageOf(u.Example.Text); !quoted[u.Message] {
			listed = append(listed, *u)
		}
	}
	order := []incident.Why{incident.Fatal, incident.NearIncident, incident.Ongoing}
	slices.SortFunc(listed, func(a, b incident.Unexplained) int {
		return cmp.Or(slices.Index(order, a.Why)-slices.Index(order, b.Why), b.Count-a.Count, cmp.Compare(a.ID, b.ID))
	})
	report.Unexplained = listed[:min(len(listed), cmp.Or(d.options.MaxUnexplained, DefaultMaxUnexplained))]
	report.Stats.UnlistedTemplates, report.Stats.UngroupedErrors = len(listed)-len(report.Unexplained), d.summary.Errors.Dropped
}

// addUnproven adds the errors that a signature knows, where the input ends too soon to show whether they last
// and has no objects to ask. Two lines of an export are no incident, but no clean bill either.
func (d *Diagnosis) addUnproven(all map[string]*incident.Unexplained) {
	if d.view.Basis == detect.Live || d.ledger.bundle() || len(d.view.Models) > 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(d.Findings)) {
		for _, f := range d.Findings[name] {
			if f.State != detect.Pending || f.Passed || !f.Rule.Alerts() || len(f.Own) == 0 || d.Excerpt() && !f.Handled {
				continue
			}
			line := f.Own[0]
			template := logline.Template(nil, []byte(messageOf(line.Text)))
			u := &incident.Unexplained{
				ID: fmt.Sprintf("%016x", xxhash.Sum64(template)), Template: string(template), Component: f.Place.Name(), Count: f.Count,
				Why: incident.Ongoing, Example: incident.Evidence{Source: line.Source, Line: line.Line, Text: line.Text},
			}
			if f.Last != 0 {
				u.FirstSeen, u.LastSeen = time.Unix(0, f.First).UTC(), time.Unix(0, f.Last).UTC()
			}
			all[u.ID] = cmp.Or(all[u.ID], u)
		}
	}
}

// quoted returns what the evidence of active incidents says. That explains it, though a signature may
// have matched the stack trace or the last words that a line is part of, and not the line.
func (d *Diagnosis) quoted() map[string]bool {
	quoted := map[string]bool{}
	for _, c := range d.Cases {
		if c.Status != incident.Active {
			continue
		}
		for _, f := range c.Findings {
			for _, s := range f.Evidence {
				quoted[messageOf(s.Text)] = true
				if s.Values["exception"] != "" && len(s.Above) > 0 { // the line that introduces the trace
					quoted[messageOf(s.Above[0])] = true
				}
			}
		}
	}
	return quoted
}

func messageOf(line string) string {
	const room = 280
	var d logline.Decoder
	var r logline.Record
	d.RecordAt([]byte(line), 0, 0, &r)
	text, _ := d.TraceIn(r.Message)
	return stack.Shorten(strings.TrimPrefix(string(d.Gist(text)), "Caused by: "), room)
}

// templates joins the errors of each template, with exact times, by id. closing has those that a log ends on.
func (d *Diagnosis) templates() (all map[string]*incident.Unexplained, closing map[string]bool) {
	exact := func(stream summary.StreamKey, form logline.Form, nanos int64) int64 {
		if form == 0 {
			return 0
		}
		return d.timeline.Exact(stream, form)(nanos)
	}
	var joined summary.Errors
	fatal, ends := map[uint64]bool{}, map[uint64]bool{}
	// Somebody chose the pods of an export or a folder, though it is judged as a snapshot.
	chosenPods := !d.ledger.bundle() && d.options.ExcerptLines == 0
	for key, kept := range d.summary.Errors.Kept {
		if key.OfExcerpt && !d.Excerpt() && (!chosenPods || kept.First.Values["pod"] == "") {
			continue
		}
		e := *kept
		e.First.Nanos, e.Last = exact(e.FirstStream, key.Form, e.First.Nanos), exact(e.LastStream, key.Form, e.Last)
		o := e.FirstStream.Origin
		if d.view.Keep == nil || d.view.Keep(detect.Place{Node: o.Node, Namespace: o.Namespace}, e.Last) {
			joined.Add(summary.ErrorKey{Hash: key.Hash}, &e)
			fatal[key.Hash] = fatal[key.Hash] || key.Fatal
			ends[key.Hash] = ends[key.Hash] || key.OfExcerpt
		}
	}
	all, closing = map[string]*incident.Unexplained{}, map[string]bool{}
	for key, e := range joined.Kept {
		if e.Count == 0 { // a log ends on it, but a signature explains it
			continue
		}
		u := &incident.Unexplained{
			ID: fmt.Sprintf("%016x", key.Hash), Template: e.Template, Component: e.Component, Count: e.Count,
			Example: incident.Evidence{Source: e.First.Source, Line: e.First.Line, Text: e.First.Text},
		}
		if e.Last != 0 {
			u.FirstSeen, u.LastSeen = time.Unix(0, cmp.Or(e.First.Nanos, e.Last)).UTC(), time.Unix(0, e.Last).UTC()
		}
		if all[u.ID], closing[u.ID] = u, ends[key.Hash]; fatal[key.Hash] {
			u.Why = incident.Fatal
		}
	}
	return all, closing
}

func (d *Diagnosis) why(u *incident.Unexplained, closing bool) incident.Why {
	if u.LastSeen.IsZero() {
		return incident.Ongoing // nothing says that it stopped
	}
	for _, c := range d.Cases {
		began := c.Cause().First
		if c.Status == incident.Active && c.Severity != incident.Info && began != 0 && u.FirstSeen.Sub(time.Unix(0, began)).Abs() <= nearby {
			return incident.NearIncident
		}
	}
	pause := nearby
	if u.Count > 2 { // one that repeats slowly is not over between its repeats
		pause = max(pause, 2*u.LastSeen.Sub(u.FirstSeen)/time.Duration(u.Count-1))
	}
	if closing || time.Unix(0, d.timeline.Now).Sub(u.LastSeen) <= pause && (u.Count > 1 || d.Excerpt()) {
		return incident.Ongoing
	}
	return ""
}
