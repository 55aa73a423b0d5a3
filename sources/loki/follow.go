package loki

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/cespare/xxhash/v2"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/poll"
	"analyzer/sources/internal/shipped"
)

// FollowOptions tune Follow. Zero values are defaults.
type FollowOptions struct {
	// Positions, if set, says where an earlier run stopped.
	Positions logs.Positions
	// Interval is the time between polls. The default is 2 s.
	Interval time.Duration
	// Delay is how far behind the clock a poll stays. The default is 3 s.
	Delay time.Duration
	// Late is when each span of time is read a second time, for entries that reached Loki late. The default is 2 minutes.
	Late time.Duration
	// Recheck is how far back it keeps looking for entries that are later still. The default is an hour.
	Recheck time.Duration
	// Lookback is how far back a first run starts. The default is 5 minutes.
	Lookback time.Duration
	// MaxRemembered bounds the entries that are kept track of within Late. The default is 200,000.
	MaxRemembered int
}

const feed = "loki"

// Only a poll that is this slow or this far behind stops the clock. A usual one is over before it matters.
const slack = 5 * time.Second

// Follow returns a Source that polls a query for ever, and passes each entry on once. While Loki
// fails it notes why, reports Stalled and keeps trying.
func Follow(q Query, o FollowOptions) (logs.Source, error) {
	c, err := newClient(q)
	if err != nil {
		return nil, err
	}
	o.Interval, o.Delay = cmp.Or(max(o.Interval, 0), 2*time.Second), cmp.Or(max(o.Delay, 0), 3*time.Second)
	o.Late, o.Lookback = max(cmp.Or(o.Late, 2*time.Minute), o.Delay), cmp.Or(max(o.Lookback, 0), 5*time.Minute)
	o.Recheck = cmp.Or(max(o.Recheck, 0), time.Hour)
	o.MaxRemembered = cmp.Or(max(o.MaxRemembered, 0), 200_000)
	return followSource{c, o}, nil
}

type followSource struct {
	*client
	options FollowOptions
}

// A follower is one reading of a following.
type follower struct {
	FollowOptions
	pager
	past      past
	recalling *recall
	to        logs.Receiver
}

func (s followSource) Read(ctx context.Context, to logs.Receiver) error {
	to = shipped.To(to)
	f := follower{FollowOptions: s.options, pager: pager{client: s.client, limit: s.PageSize, span: longestSpan}, to: to}
	f.note = poll.Notes(to, s.Origin.Source)
	f.resume()
	f.past.from = f.cursor.settled
	if err := f.report(ctx, logs.Behind); err != nil {
		return err
	}
	for failures := 0; ; {
		wait, err := f.Interval, f.poll(ctx)
		if err == nil {
			failures = 0
		} else if ctx.Err() == nil {
			f.note(err.Error())
			wait = backoff(err, failures)
			failures++
			if err := to.Receive(ctx, logs.Batch{Origin: f.Origin, Feed: feed, Progress: logs.Stalled, Position: f.cursor.encode(), Failure: err}); err != nil {
				return err
			}
		}
		if !poll.Pause(ctx, wait) {
			return ctx.Err()
		}
	}
}

func (f *follower) resume() {
	f.cursor = cursor{}.settle(time.Now().Add(-f.Lookback).UnixNano())
	if f.Positions == nil {
		return
	}
	stored := f.Positions.Position(feed)
	if c, err := decodeCursor(stored); err == nil {
		f.cursor, f.recalling = c, recallBefore(c.settled)
	} else if stored != nil {
		f.note(fmt.Sprintf("cannot use the stored position, since %v; starting %v back", err, f.Lookback))
	}
}

func (f *follower) report(ctx context.Context, p logs.Progress) error {
	return f.to.Receive(ctx, logs.Batch{Origin: f.Origin, Feed: feed, Progress: p, Position: f.cursor.encode()})
}

// poll reads up to the present.
func (f *follower) poll(ctx context.Context) error {
	now := time.Now()
	head, settled := now.Add(-f.Delay).UnixNano(), now.Add(-f.Late).UnixNano()
	for f.cursor.settled < settled || f.cursor.head < head {
		if seen := f.cursor.seen; len(seen) > f.MaxRemembered {
			settled = max(settled, min(seen[len(seen)-f.MaxRemembered].at+1, f.cursor.head))
			f.note(fmt.Sprintf("more than %d entries came within %v, so late ones are waited for less long after a restart; raise max_remembered or narrow the query", f.MaxRemembered, f.Late))
		}
		read, end := f.advance, head
		if f.cursor.settled < settled {
			read, end = f.settle, settled
		}
		answered := f.stallIfSlow(ctx)
		s, err := read(ctx, end)
		answered()
		if err != nil {
			return err
		}
		if err := f.send(ctx, s, s.cursor); err != nil {
			return err
		}
		f.cursor = s.cursor
		f.past.take(s.settled, now.Add(-f.Recheck).UnixNano(), pastPerRemembered*f.MaxRemembered)
	}
	if err := f.recall(ctx); err != nil {
		return err
	}
	if err := f.recheck(ctx); err != nil {
		return err
	}
	return f.report(ctx, cmp.Or(f.progress(), logs.CaughtUp))
}

// progress is Behind, or else Unchanged.
func (f *follower) progress() logs.Progress {
	if time.Since(time.Unix(0, f.cursor.head)) > f.Delay+f.Interval+slack {
		return logs.Behind
	}
	return logs.Unchanged
}

// stallIfSlow keeps a request that hangs from passing for silence.
func (f *follower) stallIfSlow(ctx context.Context) (answered func()) {
	reported := make(chan struct{})
	timer := time.AfterFunc(slack, func() {
		defer close(reported)
		_ = f.report(ctx, logs.Stalled) // it fails only once ctx is done
	})
	return func() {
		if !timer.Stop() {
			<-reported
		}
	}
}

// send returns once a step's entries are safe, together with the position that follows them.
func (f *follower) send(ctx context.Context, s step, next cursor) error {
	if len(s.entries) == 0 {
		return nil
	}
	position := next.encode()
	return poll.Store(ctx, f.to, logs.Batch{
		Origin: f.Origin, Entries: s.entries, Feed: feed, Progress: f.progress(), Position: position,
		ID: fmt.Sprintf("%x", xxhash.Sum64(position)+s.id),
	})
}
