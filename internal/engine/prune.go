package engine

import (
	"cmp"
	"slices"
	"time"

	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/pipeline/kube"
)

// How long hits are kept after they can no longer be active: long enough to explain a late symptom.
const (
	keepFor      = time.Hour
	keepLastings = 25 * time.Hour // deaths, absences and facts
)

// prune forgets what is too old to matter, so that memory levels off while pods come and go.
func (l *Live) prune(d *Diagnosis, wall time.Time) {
	age := func(source string, t int64) time.Duration { return time.Duration(l.Now(source, wall) - t) }
	// What is not over stays, however far its witness's clock is behind the source's.
	open, closing := map[string]bool{}, !l.Tracker.NextDue().IsZero()
	for _, findings := range d.Findings {
		for _, f := range findings {
			for _, id := range f.Members {
				open[id] = open[id] || !f.State.Over() && !f.Rule.Hidden && (f.Rule.Alerts() || f.SilentSince == 0) || f.State == detect.Expired && closing
			}
		}
	}
	oldest := map[string]int64{} // of each signature's remaining triggers
	for key, series := range l.Summary.Series {
		last := max(series.Last.Nanos, series.Seen)
		switch r := l.Lib.Rule(key.Signature); {
		case r == nil || (r.Role == rule.Trigger && age(key.Stream.Source, last) > horizon(r, series) && !open[key.Final().ID()]):
			delete(l.Summary.Series, key)
		case r.Role == rule.Trigger && (oldest[r.ID] == 0 || last < oldest[r.ID]):
			oldest[r.ID] = last
		}
	}
	used := map[summary.StreamKey]bool{}
	for key, series := range l.Summary.Series {
		// A recovery must outlive whatever it ended.
		r := l.Lib.Rule(key.Signature)
		needed := slices.ContainsFunc(r.Users, func(u *rule.Rule) bool { return oldest[u.ID] != 0 && oldest[u.ID] <= series.Last.Nanos })
		if r.Role != rule.Trigger && !needed && age(key.Stream.Source, series.Last.Nanos) > keepFor {
			delete(l.Summary.Series, key)
		} else {
			used[key.Stream] = true
		}
	}
	for key, stream := range l.Summary.Streams {
		keep := keepFor
		if !key.IsLog() {
			keep = keepLastings
		}
		if !used[key] && (len(stream.Spans) == 0 || age(key.Source, cmp.Or(stream.Seen, stream.Spans[0].Last)) > keep) {
			delete(l.Summary.Streams, key)
		}
	}
	l.pruneObjects(age)
}

// pruneObjects forgets what has been deleted, and what nobody has stated for a day. A watch states only changes.
func (l *Live) pruneObjects(age func(source string, t int64) time.Duration) {
	for key, s := range l.Summary.Objects {
		listing := l.Summary.Listing(key)
		watched := listing.Object != nil && listing.Source == s.Source && key.Form != kube.List
		gone := s.Gone || watched && listing.Omits(s)
		if since := age(s.Source, s.Seen); gone && since > keepFor/6 || !watched && since > keepLastings {
			delete(l.Summary.Objects, key)
			l.models = nil
		}
	}
}

func horizon(r *rule.Rule, series *summary.Series) time.Duration {
	keep := keepFor + r.Lasts
	if r.Threshold != nil {
		keep += r.Threshold.Within
	}
	if r.Fatal || r.Hidden || series.Last.Fatal || len(r.NotFollowedBy) > 0 {
		return max(keep, keepLastings)
	}
	return keep
}
