package engine

import (
	"cmp"
	"time"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/track"
	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// AllFeeds names every feed of a source, in a batch with no lines. Stalling them freezes the
// findings of a source that has ended.
const AllFeeds = "\x00all" // which no file can be called

// State is all that a Live remembers, as plain data.
type State struct {
	Summary *summary.Summary
	Clocks  map[string]*Clock // by source
	Tracker track.Tracker
}

// A Live diagnoses sources that go on. It starts no goroutine and reads no clock: the caller
// passes the wall time in. It is not safe for concurrent use.
type Live struct {
	State
	Options
	Lib    *rule.Library
	Notify track.Options
	// HoldBacklog keeps a source's lines aside until it first catches up, so that nothing that
	// came and went in the past is announced.
	HoldBacklog bool
	// Journal, if set, is shown each batch as it is merged into Summary, with exact times. It must not keep it.
	Journal func(*summary.Summary)

	ledger         ledger
	models         map[string]*cluster.Model // of Summary, or nil since its objects changed
	verdicts       detect.Verdicts           // since it was last pruned
	backlogs       map[string]*summary.Summary
	judged, pruned time.Time
	judgedAll      time.Time // the last tick that took repeats too
	changed        time.Time // when the first hit since judged came, or zero
}

// NewLive returns a Live with no state and the default waits.
func NewLive(lib *rule.Library, o Options) *Live {
	return &Live{
		State: State{Summary: summary.New(), Clocks: map[string]*Clock{}}, Options: o, Lib: lib,
		Notify:   track.Options{Wait: track.DefaultWait, Reopen: track.DefaultReopen, Least: incident.Warning},
		backlogs: map[string]*summary.Summary{},
	}
}

// Add takes what a batch or note came to, and reports whether that ended a backlog that had lines.
// It does not call Done.
func (l *Live) Add(m Matched, wall time.Time) (backlogEnded bool) {
	if m.Summary == nil {
		l.ledger.add(m.Note)
		return false
	}
	if m.Feed == AllFeeds {
		if clock := l.Clocks[m.Source]; clock != nil && l.backlogs[m.Source] == nil {
			for name := range clock.Feeds {
				clock.report(name, m.Progress, false, wall.UnixNano())
			}
		}
		return false
	}
	if l.Clocks[m.Source] == nil {
		if l.Clocks[m.Source] = (&Clock{}); l.HoldBacklog {
			l.backlogs[m.Source] = summary.New()
		}
	}
	clock := l.Clocks[m.Source]
	if backlog := l.backlogs[m.Source]; backlog != nil {
		backlog.Merge(m.Summary, l.maxKeys())
		if clock.feed(m.Feed); m.Progress == logs.Closed {
			delete(clock.Feeds, m.Feed)
		}
		if m.Progress != logs.CaughtUp {
			return false
		}
		delete(l.backlogs, m.Source)
		m.Summary, backlogEnded = backlog, backlog.Lines > 0
	}
	if m.Progress != logs.CaughtUp && m.Progress != logs.Closed { // time must stop before the lines count
		clock.report(m.Feed, m.Progress, false, wall.UnixNano())
	}
	if m.Reached != 0 {
		clock.advance(clock.feed(m.Feed), m.Reached, wall.UnixNano())
	}
	exact := l.absorb(m.Source, m.Feed, m.Summary, wall)
	clock.report(m.Feed, m.Progress, exact && backlogEnded, wall.UnixNano())
	return backlogEnded
}

func (l *Live) absorb(source, feed string, delta *summary.Summary, wall time.Time) (exact bool) {
	if delta.Lines == 0 && len(delta.Series)+len(delta.Streams)+len(delta.Objects) == 0 {
		return false
	}
	delta, exact = l.settle(source, l.Clocks[source].feed(feed), delta, wall)
	news := l.Summary.ChangedBy(delta)
	if news {
		l.models = nil
	}
	if l.changed.IsZero() && (news || len(delta.Series) > 0) {
		l.changed = wall
	}
	if l.Journal != nil {
		l.Journal(delta)
	}
	l.verdicts.Revise(delta)
	l.Summary.Merge(delta, l.maxKeys())
	return exact
}

// Now returns a source's log time.
func (l *Live) Now(source string, wall time.Time) int64 {
	var now int64
	if clock := l.Clocks[source]; clock != nil {
		now = clock.read(wall.UnixNano())
	}
	return cmp.Or(now, wall.UnixNano())
}

// Diagnose judges the present state.
func (l *Live) Diagnose(wall time.Time) *Diagnosis { return l.diagnose(wall, false, false) }

func (l *Live) diagnose(wall time.Time, ended, onlyNews bool) *Diagnosis {
	times := map[string]int64{}
	clock := func(source string) int64 {
		if times[source] == 0 {
			times[source] = l.Now(source, wall)
		}
		return times[source]
	}
	if l.models == nil {
		l.models = l.Summary.Models()
	}
	if ended { // which changes what the same hits prove
		l.verdicts = detect.Verdicts{}
	}
	l.verdicts.Wall, l.verdicts.OnlyNews = wall, onlyNews
	return judge(l.Lib, input{l.Summary, &l.ledger, l.models, &l.verdicts, clock, ended, false}, l.Options, wall)
}

// Tick returns the notifications that are due.
func (l *Live) Tick(wall time.Time) []incident.Incident {
	// Judging takes time in proportion to the state, so a large one is judged less often.
	const perSeries, idle, pruneEvery = 200 * time.Microsecond, time.Second, time.Minute
	rest, notify := max(time.Duration(len(l.Summary.Series)+len(l.Summary.Objects))*perSeries, min(l.Notify.Wait, idle)/2), l.Notify
	if !l.changed.IsZero() { // the time that hits lay unjudged counts towards their wait
		notify.Wait -= max(min(wall.Sub(l.changed), notify.Wait/2), 0)
	} else if l.judged.Equal(l.judgedAll) {
		rest = max(rest, idle)
	}
	resting := func(since time.Time) bool { return !wall.Before(since) && wall.Sub(since) < rest }
	if resting(l.judged) && !l.Tracker.Due(wall) {
		return nil
	}
	// A message that falls due sooner must know of a new cause, but not of every repeat.
	onlyNews := resting(l.judgedAll)
	if l.changed, l.judged = (time.Time{}), wall; !onlyNews {
		l.judgedAll = wall
	}
	d := l.diagnose(wall, false, onlyNews)
	due := l.Tracker.Step(l.Lib, d.Cases, wall, notify)
	if wall.Sub(l.pruned) >= pruneEvery && !l.Tracker.Recounting() { // old lines that are read late are judged first
		l.prune(d, wall)
		l.pruned, l.verdicts = wall, detect.Verdicts{}
	}
	return due
}

// Finish returns the last notifications, without their wait, and the closing diagnosis. ended
// says that the input ran out, and was not interrupted.
func (l *Live) Finish(wall time.Time, ended bool) ([]incident.Incident, *Diagnosis, error) {
	var d *Diagnosis
	if len(l.backlogs) == len(l.Clocks) { // it was all backlog, which is a scan
		for _, backlog := range l.backlogs {
			l.Summary.Merge(backlog, l.maxKeys())
		}
		d = judge(l.Lib, input{summary: l.Summary, ledger: &l.ledger, ended: ended}, l.Options, wall)
	} else {
		for source, backlog := range l.backlogs {
			l.absorb(source, "", backlog, wall)
		}
		d = l.diagnose(wall, ended, false)
	}
	clear(l.backlogs)
	if ended && (l.Summary.Lines == 0 || (len(d.Cases) == 0 && l.ledger.onlyComplaints(l.Summary))) {
		return nil, nil, noInput(&l.ledger)
	}
	now := l.Notify
	now.Wait, now.Final = 0, ended
	return l.Tracker.Step(l.Lib, d.Cases, wall, now), d, nil
}

// Report is d's report, with each incident under the id that it was announced with.
func (l *Live) Report(d *Diagnosis) incident.Report {
	report := d.Report()
	for i, c := range d.Cases {
		report.Incidents[i].ID = l.Tracker.ID(c)
	}
	return report
}
