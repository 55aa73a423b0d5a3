package loki

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/push/records"
)

// A request spans at most longestSpan, and less while that is more than Loki will or can answer.
const (
	longestSpan  = int64(time.Hour)
	shortestSpan = int64(10 * time.Second)
	widenAfter   = 16 // answers in a row
)

// A pager turns pages that overlap into entries that each come once.
type pager struct {
	*client
	cursor  cursor
	limit   int
	span    int64
	answers int // since the span last changed
	note    func(problem string)
}

// A step is a page's new entries, and the cursor that follows once they have been taken.
type step struct {
	entries []logs.Entry
	cursor  cursor
	id      uint64 // tells these entries from any others
	settled []mark // what the cursor no longer remembers
}

// settle reads a page from the cursor's settled time towards end, for the last time.
func (p *pager) settle(ctx context.Context, end int64) (step, error) {
	s, reached, err := p.read(ctx, p.cursor, p.cursor.settled, end)
	s.settled = s.cursor.seen[:firstAt(s.cursor.seen, reached)]
	s.cursor = s.cursor.settle(reached)
	return s, err
}

// advance reads a page from the cursor's head towards end.
func (p *pager) advance(ctx context.Context, end int64) (step, error) {
	s, reached, err := p.read(ctx, p.cursor, p.cursor.head, end)
	s.cursor.head = reached
	return s, err
}

// read returns one page's step, and a time after from before which everything has now been read.
func (p *pager) read(ctx context.Context, known cursor, from, end int64) (s step, reached int64, err error) {
	reached = min(end, from+p.span)
	got, err := p.fetch(ctx, from, reached, p.limit)
	for ; isTooLarge(err) && p.limit > 1; got, err = p.fetch(ctx, from, reached, p.limit) {
		p.limit /= 2
	}
	p.fitSpan(reached-from, err)
	if err == nil && len(got.marks) >= p.limit {
		// The page may end among entries of one time, so the next starts at that time and not after it.
		if reached = slices.MaxFunc(got.marks, compareMarks).at; reached == from {
			got, err = p.crowd(ctx, from, got)
			reached++
		}
	}
	if err != nil {
		return step{}, 0, err
	}
	for _, warning := range got.warnings {
		p.note("Loki warns: " + warning)
	}
	var fresh []bool
	s.cursor, fresh = known.admit(got.marks)
	s.entries = got.entries[:0]
	for i, entry := range got.entries {
		if fresh[i] {
			s.entries, s.id = append(s.entries, entry), s.id+got.marks[i].hash*uint64(got.marks[i].at|1)
		}
	}
	records.Join(s.entries)
	return s, reached, nil
}

// fitSpan narrows the next request after one that took Loki too long, and widens it again in time.
func (p *pager) fitSpan(asked int64, err error) {
	if f, ok := errors.AsType[*failure](err); ok && f.tooLong && asked > shortestSpan {
		p.span, p.answers, f.narrowed = max(asked/4, shortestSpan), 0, true
	} else if err == nil && asked == p.span {
		if p.answers++; p.answers == widenAfter {
			p.span, p.answers = min(2*p.span, longestSpan), 0
		}
	}
}

// crowd gets the entries of one nanosecond that has filled a page, in as large a page as Loki gives.
func (p *pager) crowd(ctx context.Context, at int64, got page) (page, error) {
	for limit, refused := p.limit, 0; len(got.marks) >= limit; {
		try := 2 * limit
		if refused > 0 {
			try = (limit + refused) / 2
		}
		if try == limit {
			p.note(fmt.Sprintf("%d or more entries have the time %s, and those beyond were skipped; narrow the query, or raise Loki's max_entries_limit_per_query",
				limit, time.Unix(0, at).UTC().Format(time.RFC3339Nano)))
			break
		}
		switch more, err := p.fetch(ctx, at, at+1, try); {
		case isTooLarge(err):
			refused = try
		case err != nil:
			return page{}, err
		default:
			got, limit = more, try
		}
	}
	return got, nil
}

func isTooLarge(err error) bool {
	f, ok := errors.AsType[*failure](err)
	return ok && f.tooLarge
}

// backoff returns how long to wait after the nth failure in a row, counted from 0.
func backoff(err error, n int) time.Duration {
	wait := min(time.Second<<min(n, 5), 30*time.Second)
	if f, ok := errors.AsType[*failure](err); ok {
		wait = max(wait, f.after)
	}
	return wait
}
