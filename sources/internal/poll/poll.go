// Package poll helps a source that polls to pass on its batches and its troubles.
package poll

import (
	"context"
	"time"

	"analyzer/pipeline/logs"
)

const retryEvery = time.Second

// Store sends a batch, and again for as long as its hits cannot be stored, as on a full disk. The
// batch needs an ID, so that it counts once. Its own Done is called only when they are safe.
func Store(ctx context.Context, to logs.Receiver, batch logs.Batch) error {
	safe, done := batch.Done, make(chan error, 1)
	batch.Done = func(err error) { done <- err }
	for {
		if err := to.Receive(ctx, batch); err != nil {
			return err
		}
		select {
		case err := <-done:
			if err == nil {
				if safe != nil {
					safe(nil)
				}
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := to.Receive(ctx, logs.Batch{Origin: batch.Origin, Feed: batch.Feed, Progress: logs.Stalled}); err != nil {
			return err
		}
		if !Pause(ctx, retryEvery) {
			return ctx.Err()
		}
	}
}

// Pause waits, and reports whether ctx goes on.
func Pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Notes returns a function that notes an input's problems. One that lasts is noted once a minute,
// and not at each poll. It is for one goroutine.
func Notes(to logs.Receiver, input string) func(problem string) {
	var since time.Time
	noted := map[string]bool{}
	return func(problem string) {
		if time.Since(since) >= time.Minute {
			since = time.Now()
			clear(noted)
		}
		if !noted[problem] {
			noted[problem] = true
			to.Note(logs.Note{Input: input, Problem: problem})
		}
	}
}
