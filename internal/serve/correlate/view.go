package correlate

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"analyzer/internal/deliver"
	"analyzer/internal/serve/history"
	"analyzer/internal/serve/ingest"
	"analyzer/internal/serve/notify"
	"analyzer/internal/serve/state"
	"analyzer/internal/text/redact"
	"analyzer/pipeline/incident"
)

// A View is what the API and the page show. Its incidents and silences must not be changed.
type View struct {
	// Incidents has the open ones with their present counts and evidence, and the history, in no order.
	Incidents []*incident.Incident
	// Silences has those that are over too, and no mutes.
	Silences, Mutes notify.Silences
	Stats           incident.Stats
	Sinks           map[string]deliver.Stats
	// Heard is when each source last had a line, where the sources are read elsewhere.
	Heard map[string]time.Time
	// Warnings says what is missing.
	Warnings []string
}

// Add takes in the view of another partition.
func (v *View) Add(other View) {
	v.Incidents = append(v.Incidents, other.Incidents...)
	v.Stats.Lines, v.Stats.Bytes, v.Stats.Streams = v.Stats.Lines+other.Stats.Lines, v.Stats.Bytes+other.Stats.Bytes, v.Stats.Streams+other.Stats.Streams
	for _, s := range other.Silences {
		if at := slices.IndexFunc(v.Silences, func(known notify.Silence) bool { return known.ID == s.ID }); at < 0 {
			v.Silences = append(v.Silences, s)
		} else if !s.EndedAt.IsZero() {
			v.Silences[at] = s
		}
	}
	if v.Sinks == nil {
		v.Sinks = map[string]deliver.Stats{}
	}
	for name, s := range other.Sinks {
		sum := v.Sinks[name]
		sum.Waiting, sum.Delivered, sum.Dropped = sum.Waiting+s.Waiting, sum.Delivered+s.Delivered, sum.Dropped+s.Dropped
		if s.LastDelivered.After(sum.LastDelivered) {
			sum.LastDelivered = s.LastDelivered
		}
		if !s.FailingSince.IsZero() {
			sum.FailingSince, sum.LastError = s.FailingSince, s.LastError
		}
		v.Sinks[name] = sum
	}
}

// Find returns an incident, or nil.
func (v *View) Find(id string) *incident.Incident {
	if at := slices.IndexFunc(v.Incidents, func(in *incident.Incident) bool { return in.ID == id }); at >= 0 {
		return v.Incidents[at]
	}
	return nil
}

// An overview is the last diagnosis for a View, which keeps a busy dashboard from slowing the notifications.
type overview struct {
	at   time.Time
	open []*incident.Incident
}

// View returns how things stand. A Correlator by itself has nowhere else to look.
func (c *Correlator) View(ctx context.Context, _ bool) (v View, err error) {
	err = c.call(ctx, func() {
		if wall := time.Now(); wall.Sub(c.overview.at) >= time.Second {
			c.overview = overview{at: wall}
			for _, in := range c.live.Tracker.Current(c.live.Diagnose(wall).Cases) {
				in = redact.Incident(in)
				in.Why.Rank = "" // a service lists them in an order of its own
				in.Tracking = cmp.Or(c.book.Get(in.ID), &in).Tracking
				c.overview.open = append(c.overview.open, &in)
			}
		}
		v = View{
			Incidents: slices.Concat(c.overview.open, c.book.All(incident.Resolved)), Silences: c.outbox.silences.list, Mutes: c.outbox.routes.Mutes,
			Stats: ingest.Stats(c.live.Summary),
			Sinks: map[string]deliver.Stats{},
		}
		v.Stats.Signatures = len(c.live.Lib.Rules)
		for _, d := range c.outbox.sinks {
			v.Sinks[d.Name] = d.queue.Stats()
		}
	})
	return v, err
}

// Viewable reports whether StoredView needs a record.
func Viewable(key string) bool {
	return strings.HasPrefix(key, historyKey) || strings.HasPrefix(key, silenceKey)
}

// StoredView returns another Correlator's incidents as of their last notifications, and its silences.
func StoredView(records state.Records) (v View, err error) {
	var book history.Book
	var made silences
	for key, record := range records {
		if strings.HasPrefix(key, historyKey) {
			err = cmp.Or(err, book.Restore(record))
		} else if strings.HasPrefix(key, silenceKey) {
			err = cmp.Or(err, made.restore(record))
		}
	}
	return View{Incidents: append(book.All(incident.Active), book.All(incident.Resolved)...), Silences: made.list}, err
}

// completeHistory adds the incidents of a state that was written without a history.
func (c *Correlator) completeHistory() {
	for _, t := range c.live.Tracker.Incidents {
		at := t.Opened
		if t.Sent.Status == incident.Resolved {
			at = t.Closed
		}
		c.book.Note(t.Sent, at)
	}
	c.book.Prune(time.Now()) // some may have left it already
}

// tidy does what is due once a minute: it forgets old incidents and silences.
func (c *Correlator) tidy(wall time.Time) {
	if wall.Sub(c.tidied) < time.Minute {
		return
	}
	if c.tidied = wall; len(c.archive.moved) > 0 { // lines without hits ask for no checkpoint by themselves
		c.saver.hurry()
	}
	c.outbox.silences.prune(wall)
	if early := c.book.Prune(wall); early > 0 {
		c.tel.ForgottenIncidents.Add(int64(early))
		c.log.Warn("the history is full, so incidents are forgotten early; raise history.max_bytes", "forgotten", early)
	}
}
