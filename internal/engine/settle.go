package engine

import (
	"cmp"
	"time"

	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/timeline"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// A stamp further ahead of the wall clock than this comes from a wrong clock, and moves no time.
const maxAhead = int64(time.Minute)

// A settler gives a live batch exact times as it arrives, so that the stored summary has no others.
type settler struct {
	*timeline.Timeline
	delta    *summary.Summary
	clock    *Clock
	wall     int64
	caughtUp bool
	zoned    bool // the user named the zone
}

// settle returns delta with exact times, and moves the feed's clock to its newest. It also
// reports whether that stamp had a zone.
func (l *Live) settle(source string, f *Feed, delta *summary.Summary, wall time.Time) (*summary.Summary, bool) {
	clock := l.Clocks[source]
	for key, stream := range delta.Streams {
		if old := l.Summary.Streams[key]; old != nil {
			stream.Learn(old.Zone)
		}
	}
	l.correctYear(source, delta)
	hints := timeline.Hints{Wall: wall, Near: clock.read(wall.UnixNano()), Year: l.Year, Zone: l.Zone}
	s := settler{timeline.New(delta, hints), delta, clock, wall.UnixNano(), f.Progress == logs.CaughtUp, l.Zone != nil}

	out := summary.New()
	out.Lines, out.Bytes, out.Failures = delta.Lines, delta.Bytes, delta.Failures
	var newest int64
	exact := false
	for key, stream := range delta.Streams {
		settled := out.Stream(key)
		settled.Lines, settled.Zone = stream.Lines, stream.Zone
		for _, span := range stream.Spans {
			move := s.mover(key, span.Form)
			if last := move(span.Last); last <= s.wall+maxAhead {
				settled.Cover(summary.Span{Form: logline.Timed, First: move(span.First), Last: last})
				if last > newest {
					newest, exact = last, span.Form&logline.NoZone == 0
				}
			}
		}
	}
	if newest != 0 {
		clock.advance(f, newest, s.wall)
	}
	now := cmp.Or(f.now(s.wall), clock.read(s.wall), s.wall)
	for key, stream := range out.Streams {
		seen := now
		if len(stream.Spans) > 0 && !s.caughtUp { // a backlog was heard when it was written
			seen = min(now, stream.Spans[0].Last)
		}
		hear(stream, l.Summary.Streams[key], cmp.Or(delta.Streams[key].Seen, seen))
	}
	for key, object := range delta.Objects {
		// What a watch says later must count as later, even while its source's time stands still.
		if old, ok := l.Summary.Objects[key]; ok && !object.AsOf.IsZero() && !old.AsOf.IsZero() && !object.AsOf.Before(old.AsOf) {
			now = max(now, old.Seen+1)
		}
	}
	// Two keys can become one here, and what takes hits back is about the earlier trace.
	for _, takesBack := range []bool{true, false} {
		for key, series := range delta.Series {
			if (series.TakesBack > 0) == takesBack {
				out.Add(s.series(key, series, now))
			}
		}
	}
	for key, object := range delta.Objects {
		object.Seen = now
		out.Objects[key] = object
	}
	return out, exact
}

// hear notes when a stream was heard from. Lines with no time, or one in the future, move its clock as far as the source's has moved.
func hear(stream, old *summary.Stream, now int64) {
	if stream.Seen = now; len(stream.Spans) > 0 {
		return
	}
	at := now
	if old != nil && old.Seen != 0 && len(old.Spans) > 0 {
		at += min(old.Spans[0].Last-old.Seen, 0)
	}
	stream.Cover(summary.Span{Form: logline.Timed, First: at, Last: at})
}

func (s *settler) series(key summary.Key, series *summary.Series, now int64) (summary.Key, *summary.Series) {
	state := key.Kind == logs.Pod || key.Kind == logs.Node || key.Kind == logs.Socket
	if state {
		series.Seen = now
	}
	switch {
	case key.Form == 0 && state:
		return key, series
	case key.Form == 0, key.Form&logline.Borrowed != 0 && s.caughtUp:
		series = series.Retimed(func(int64) int64 { return now })
	case key.Form&logline.Age != 0:
		series = series.Retimed(func(age int64) int64 { return now + age })
	case key.Form&logline.NoZone != 0:
		series = series.Retimed(s.mover(key.Stream, key.Form))
	}
	if ahead := series.Last.Nanos - now; series.Last.Nanos > s.wall+maxAhead {
		series = series.Retimed(func(nanos int64) int64 { return nanos - ahead })
	}
	key.Form = logline.Timed
	return key, series
}

// mover completes stamps of one form. Where their zone is unknown, the wall clock can show it:
// if they lie in the future, or if the source is known to be live.
func (s *settler) mover(key summary.StreamKey, form logline.Form) func(int64) int64 {
	exact, stream := s.Exact(key, form), s.delta.Streams[key]
	if form&logline.NoZone == 0 || s.zoned || stream == nil {
		return exact
	}
	var end int64
	for _, span := range stream.Spans {
		if span.Form == form&^logline.Borrowed {
			end = exact(span.Last)
		}
	}
	live := s.caughtUp && s.wall-s.clock.read(s.wall) < maxAhead
	if ahead := end - s.wall; ahead > maxAhead || live {
		offset := timeline.GuessOffset(ahead)
		return func(nanos int64) int64 { return exact(nanos) - offset }
	}
	return exact
}

// correctYear moves what a source has said so far into the year that its first dated line shows.
func (l *Live) correctYear(source string, delta *summary.Summary) {
	clock := l.Clocks[source]
	var dated int64
	for _, stream := range delta.Streams {
		for _, span := range stream.Spans {
			if span.Form&logline.NoYear == 0 {
				dated = max(dated, span.Last)
			}
		}
	}
	if clock.Dated || dated == 0 {
		return
	}
	clock.Dated = true
	const year = 365.25 * 24 * float64(time.Hour)
	years := int(float64(clock.Floor-dated)/year + 0.5)
	if clock.Floor == 0 || years <= 0 {
		return
	}
	move := func(nanos int64) int64 {
		if nanos == 0 {
			return 0
		}
		return time.Unix(0, nanos).UTC().AddDate(-years, 0, 0).UnixNano()
	}
	clock.Floor = move(clock.Floor)
	for _, f := range clock.Feeds {
		f.Time = move(f.Time)
	}
	for key, series := range l.Summary.Series {
		if key.Stream.Source == source {
			l.Summary.Series[key] = series.Retimed(move)
		}
	}
	for key, stream := range l.Summary.Streams {
		if key.Source == source {
			stream.Seen = move(stream.Seen)
		}
		for i, span := range stream.Spans {
			if key.Source == source {
				stream.Spans[i].First, stream.Spans[i].Last = move(span.First), move(span.Last)
			}
		}
	}
}
