package ingest

import (
	"context"
	"time"

	"analyzer/internal/serve/config"
	"analyzer/pipeline/logs"
	"analyzer/sources/kafka"
)

// HoldFeed stops a source's log time while it is Stalled.
const HoldFeed = "analyzer:hold"

const (
	// HoldAfter is how long a silent source's time goes on. It can be connected while all that feeds it is dead.
	// Findings fade in minutes, so time must stop well before.
	HoldAfter   = time.Minute
	remindEvery = time.Minute
)

// watch stops a source's time while it has failed or is silent, and raises a long silence.
func (in *input) watch(ctx context.Context) {
	started := time.Now()
	quiet := func() time.Duration { return time.Since(time.Unix(0, max(in.heard.Load(), started.UnixNano()))) }
	defer in.observe(quiet)()
	var kafkaStats kafka.Stats
	var reminded time.Time
	held, open := false, true // the run before this one may have left a silence open
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	// Receive fails only once ctx has ended.
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		in.followKafka(&kafkaStats)
		watched, patience := in.Silence != config.Never, time.Duration(in.Silence)
		if hold := in.failure.Load() != nil || (watched && quiet() >= min(HoldAfter, patience)); hold != held {
			progress := logs.Closed
			if held = hold; held {
				progress = logs.Stalled
			}
			_ = in.to.Receive(ctx, logs.Batch{Feed: HoldFeed, Progress: progress})
		}
		switch silent := quiet() >= patience; {
		case !watched:
		case silent && time.Since(reminded) >= remindEvery:
			open, reminded = true, time.Now()
			_ = in.notices.Receive(ctx, SilentNotice(in.Name, in.labels.Cluster, quiet()))
		case !silent && open && in.heard.Load() != 0:
			open, reminded = false, time.Time{}
			_ = in.notices.Receive(ctx, ResumedNotice(in.Name, in.labels.Cluster))
		}
	}
}
