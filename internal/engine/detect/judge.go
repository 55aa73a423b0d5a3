package detect

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

const (
	// `for` takes this many hits: two are a coincidence.
	leastRepeats = 3
	// Healthy clusters print the line of a signature with a `for` this long, so one or two prove little.
	longFor = 5 * time.Minute
	// A process that died of something passing is back within this time.
	restartGrace = 30 * time.Second
	// The `for` of an exception that is handled, where its signature has none.
	handledFor = 30 * time.Second
	// Input that ends this soon after an error ends on it.
	endsOn = int64(3 * time.Second)
	// An error that is cut off by the end of the input must have lasted this long, or be a flood.
	leastCutOff, floodHits = int64(10 * time.Second), 100
	// So many hits show a rhythm.
	steadyHits = 10
	// Among other logs, one without times must repeat an error this often to outlast a start-up.
	leastUndatedRepeats = 20
)

// judge makes a finding of a group, or nil if it never amounted to one.
func (d *detector) judge(r *rule.Rule, g *group) *Finding {
	runs := slices.DeleteFunc(slices.Clone(g.runs), func(x *run) bool { return x.over })
	recovered := len(runs) == 0
	if recovered {
		runs = g.runs
	} else if !r.Hidden {
		runs = d.mostCurrent(runs)
	}
	e := merged(runs)
	if len(e) > 0 && d.Basis != Excerpt && !r.Hidden {
		e = e.latest(r)
		start := e.first()
		runs = slices.DeleteFunc(slices.Clone(runs), func(x *run) bool { return x.last() != 0 && x.last() < start && !x.failing })
	}
	f := d.describe(r, g, runs, e)
	if f == nil {
		return nil
	}
	if t := r.Threshold; t != nil {
		if n := reached(r, f, runs, e); n < t.Count {
			d.trace(Decision{Rule: r, Outcome: BelowThreshold, Finding: f, Reached: n})
			return nil
		}
	}
	lasted := d.lasted(f, runs, e)
	switch a := d.latestAge(runs, e); {
	case recovered:
		f.State, f.Why = Recovered, runs[len(runs)-1].why
		for _, x := range runs {
			f.End = max(f.End, x.ended)
		}
	case r.Hidden:
		if lasted != "" {
			f.State, f.Why = Active, lasted
		}
	case a.state.Over():
		f.State, f.Why = a.state, a.why
	default:
		shown := lasted
		if shown == "" { // only then, since it adds doubts
			shown = d.young(f, runs, e)
		}
		if shown != "" && slices.ContainsFunc(runs, func(x *run) bool { return !x.starting }) {
			f.State, f.Why, f.SilentSince = Active, cmp.Or(a.why, shown), a.silentSince
		}
	}
	f.Passed = f.State == Pending && d.Basis != Live && !slices.ContainsFunc(runs, func(x *run) bool { return x.linesAfter < movedOnLines || !x.passedOver(f, e) })
	if f.State.Over() && lasted == "" {
		d.trace(Decision{Rule: r, Outcome: Blip, Finding: f})
		if f.Blip = true; f.State != Recovered || !r.Alerts() {
			return nil
		}
	}
	return f
}

// mostCurrent keeps an old burst on a node whose clock is ahead from passing for the latest episode.
func (d *detector) mostCurrent(runs []*run) []*run {
	var latest int64
	for _, x := range runs {
		if x.last() != 0 && !d.age(x, x.buckets).state.Over() {
			latest = max(latest, x.last())
		}
	}
	return slices.DeleteFunc(runs, func(x *run) bool { return latest != 0 && x.last() > latest })
}

// reached returns the count to hold against the threshold.
func reached(r *rule.Rule, f *Finding, runs []*run, e episode) int {
	t := r.Threshold
	if t.Distinct == "" {
		return e.peak(int64(t.Within)) + f.Count - e.count()
	}
	values := map[string]bool{}
	for _, x := range runs {
		if value := x.values[len(r.By)]; value != "" && (x.last() == 0 || f.Last-x.last() <= int64(t.Within)) {
			values[value] = true
		}
	}
	return len(values)
}

// lasted says why a finding is more than a passing error, or nothing if it has not shown that.
func (d *detector) lasted(f *Finding, runs []*run, e episode) string {
	r := f.Rule
	// A refusal every half hour from a server that is well is a blip every half hour.
	sparse := r.For > 0 && !slices.ContainsFunc(runs, func(x *run) bool { return !x.well }) && len(e) > 0 && e.interval() > max(crashLoopPause, int64(r.For))
	switch {
	case d.shruggedOff(f, e):
		return ""
	case len(e) > 0 && r.For == 0 && f.Failing:
		return "It was last seen at " + clock(f.Last) + ", and " + runs[slices.IndexFunc(runs, func(x *run) bool { return x.failing })].object.String() + " is still failing."
	case len(e) > 0 && r.For == 0 && !f.Fatal:
		return "It was last seen at " + clock(f.Last) + "."
	case len(e) > 0 && e.sustained(int64(r.For)) && !sparse:
		return fmt.Sprintf("It was seen %d times in %s, last at %s.", f.Count, span(f.Last-f.First), clock(f.Last))
	}
	for _, x := range runs {
		if why := d.shows(f, x); why != "" {
			return why
		}
	}
	if d.Basis == Excerpt && slices.ContainsFunc(runs, func(x *run) bool { return !x.passedOver(f, e) }) {
		if f.Unproven = r.For >= longFor && f.Count < leastRepeats; f.Unproven {
			f.Doubts++
		}
		return "The lines that were given show it, and no end to it."
	}
	return ""
}

// shruggedOff reports whether a finding is a handled exception that has not kept coming back. Catching one
// mends no full disk, nor the corrupt index that a known server reports once, so those count as any line does.
func (d *detector) shruggedOff(f *Finding, e episode) bool {
	switch r := f.Rule; {
	case !f.Handled || f.Failing || !r.Alerts() || r.Confined() || r.Severity == incident.Critical:
		return false
	case d.Basis == Excerpt || len(e) == 0:
		return f.Count < leastRepeats
	default:
		return !e.sustained(int64(cmp.Or(r.For, handledFor)))
	}
}

// shows says why one run is enough, without repeating for its signature's `for`.
func (d *detector) shows(f *Finding, x *run) string {
	r := f.Rule
	waited := func(since int64, wait time.Duration) bool {
		return d.Basis != Live || since == 0 || x.witness.Now()-since >= int64(wait)
	}
	switch {
	case f.Fatal: // a live source is given time to show that the next start went well
		if r.Fatal || r.For == 0 || !x.over && waited(f.First, min(r.For, restartGrace)) || d.Basis != Live {
			return "The process died, and nothing shows that it runs again."
		}
	case x.status():
		if waited(cmp.Or(f.Since, x.Seen), r.For) || x.object != nil && x.object.Restarts()+1 >= leastRepeats {
			return "The cluster's state shows it."
		}
	case d.Basis != Live && f.Count >= leastRepeats && !x.over && d.misrouted(x):
		return "The cluster's state shows why that address leads nowhere."
	case x.failing && x.object.Node == nil && (x.key.Kind == logs.Event || x.key.Stream.Origin.Pod != x.key.Origin.Pod || x.linesAfter < movedOnLines):
		// Its pod may fail for another reason, so this must still be going on, or be what its log ends on.
		if waited(min(f.First, cmp.Or(x.object.Health().Since, f.First)), r.For) && (x.key.Kind != logs.Event || !x.overdue(eventPause) || x.object.Host() == "") {
			return x.object.String() + " is failing."
		}
	case !x.timed && r.For > 0 && x.key.Kind == logs.Log && !x.failing && d.Basis != Excerpt && d.summary.Logs() > 1:
		if episode(x.buckets).count() >= leastUndatedRepeats {
			return "Its log has no times, but repeats it to the end."
		}
	case !x.timed && (r.For == 0 || f.Count >= leastRepeats):
		return "Its log has no times, and ends on it."
	}
	return ""
}

// passedOver reports whether a log went on to other things, where a lasting failure would have been repeated.
func (r *run) passedOver(f *Finding, e episode) bool {
	switch {
	case r.key.Kind != logs.Log || r.last() == 0:
		return false
	case f.Rule.For >= longFor && f.Count < leastRepeats:
		return r.linesAfter > 0 && r.streamEnd-r.last() >= endsOn
	}
	return r.linesAfter >= movedOnLines && r.streamEnd-r.last() >= max(endsOn, e.patience())
}

// young says why a scan shows a finding before its `for` is up: whoever scans suspects trouble already.
func (d *detector) young(f *Finding, runs []*run, e episode) string {
	if d.Basis == Live {
		return ""
	}
	if slices.ContainsFunc(runs, func(x *run) bool {
		whole := d.summary.Streams[x.key.Stream]
		return x.object == nil && d.model.Empty() && x.key.Origin.Node+x.key.Origin.Pod == "" && whole != nil && whole.Lines < movedOnLines &&
			x.linesAfter <= closingLines && x.witness.Heard-x.last() <= endsOn && f.Rule.For < longFor && d.summary.Logs() > 1
	}) {
		f.Doubts++
		return "A short file of its own ends on it."
	}
	if f.Rule.Precedence >= rule.Specific && f.Rule.For < longFor && e.interval() < minute && len(e) > 0 && e.sustained(endsOn) && slices.ContainsFunc(runs, (*run).endsItsLog) {
		f.Doubts++
		return "Its log ends on it, and it was still repeating."
	}
	if len(e) == 0 || f.Count < leastRepeats || (!e.sustained(max(leastCutOff, int64(f.Rule.For)/8)) && f.Count < floodHits) || e.interval() > crashLoopPause {
		return ""
	}
	for _, x := range runs {
		pause := endsOn
		if f.Count >= steadyHits && x.witness.Heard-x.streamStart <= 3*(f.Last-f.First) { // it fills a short input, which could show no more
			pause = max(pause, 2*e.interval())
		}
		if x.last() != 0 && x.witness.Heard-x.last() <= pause {
			f.Doubts++
			return "It was still repeating when the input ended."
		}
	}
	return ""
}

// endsItsLog allows for a collector that reads one log a little before the next.
func (r *run) endsItsLog() bool {
	return r.key.Kind == logs.Log && r.last() != 0 && !r.well && !r.key.Origin.Previous && r.linesAfter <= closingLines && r.witness.Heard-r.last() <= minute
}
