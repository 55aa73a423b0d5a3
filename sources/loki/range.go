package loki

import (
	"context"
	"errors"
	"fmt"
	"time"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/poll"
	"analyzer/sources/internal/shipped"
)

// Somebody is waiting for a scan, so a page is given up after this many tries.
const rangeTries = 3

// Range returns a Source of what a query selects from one time up to, and not including, another.
func Range(q Query, from, to time.Time) (logs.Source, error) {
	c, err := newClient(q)
	if err != nil {
		return nil, err
	}
	if from.Unix() <= 0 || !from.Before(to) {
		return nil, errors.New("the time to read from Loki must start after 1970, and before it ends")
	}
	return rangeSource{c, from, to}, nil
}

type rangeSource struct {
	*client
	from, to time.Time
}

func (r rangeSource) Read(ctx context.Context, to logs.Receiver) error {
	to = shipped.To(to)
	name := r.Origin.Source
	p := pager{client: r.client, cursor: cursor{}.settle(r.from.UnixNano()), limit: r.PageSize, span: longestSpan}
	p.note = func(problem string) { to.Note(logs.Note{Input: name, Problem: problem}) }
	found := false
	for failures := 0; p.cursor.settled < r.to.UnixNano(); {
		s, err := p.settle(ctx, r.to.UnixNano())
		if f, ok := errors.AsType[*failure](err); ok && f.narrowed {
			continue
		} else if ok && f.passing && failures+1 < rangeTries {
			if !poll.Pause(ctx, backoff(err, failures)) {
				return ctx.Err()
			}
			failures++
			continue
		}
		if err != nil && found {
			return fmt.Errorf("nothing after %s was read: %w", stamp(time.Unix(0, p.cursor.settled)), err)
		} else if err != nil {
			return err
		}
		if p.cursor, failures = s.cursor, 0; len(s.entries) == 0 {
			continue
		}
		if err := to.Receive(ctx, logs.Batch{Origin: r.Origin, Entries: s.entries}); err != nil {
			return err
		}
		found = true
	}
	if !found {
		to.Note(logs.Note{Input: name, Path: name, Skipped: fmt.Sprintf("the query selects no lines from %s to %s", stamp(r.from), stamp(r.to))})
	}
	return nil
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
