package correlator

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"analyzer/internal/broker"
	"analyzer/internal/engine"
	"analyzer/internal/engine/summary"
	"analyzer/internal/serve/correlate"
	"analyzer/internal/serve/ingest"
	"analyzer/internal/serve/scale/hits"
	"analyzer/internal/serve/wire"
	"analyzer/pipeline/logs"
)

// The Correlator stores positions with the hits. The bookmark is kept as that of this source and
// feed, and each Kafka feed's latest mark as that feed's.
const bookmarkSource, bookmarkFeed = "analyzer:hits", "bookmark"

// timeFeed is the one feed of each source that the Correlator sees. It is always Behind, so that
// only the feeder moves its time.
const timeFeed = "analyzer:time"

// A feeder reads one partition into its Correlator.
type feeder struct {
	*Member
	partition  broker.Partition
	correlator *correlate.Correlator
	store      *store
	out        chan<- engine.Matched

	offset   int64
	sources  sourceClocks
	marks    map[[2]string]hits.Mark // by source and feed
	clocked  map[string]bool         // the sources whose timeFeed the Correlator has
	reminded map[string]time.Time    // of silent sources
	repeated bool                    // the silences have gone to the other partitions
}

func (f *feeder) run(ctx context.Context) error {
	var tended time.Time
	for ctx.Err() == nil {
		const wait, gather = 500 * time.Millisecond, 100 * time.Millisecond
		at, err := f.log.Fetch(ctx, f.partition, f.offset, wait, func(r *broker.Record) error { return f.take(ctx, r) })
		switch f.offset = at.Next; {
		case ctx.Err() != nil:
		case errors.Is(err, broker.ErrOutOfRange):
			f.relocate(ctx)
		case broker.Final(err):
			return err
		case err != nil:
			f.trouble(err)
			broker.Pause(ctx, broker.RetryEvery)
		case time.Since(tended) >= time.Second:
			tended = time.Now()
			f.tend(ctx, at.End-at.Next)
		case at.Next == at.End:
			broker.Pause(ctx, gather)
		}
	}
	return nil
}

func (f *feeder) relocate(ctx context.Context) {
	offset, err := f.log.OffsetAt(ctx, f.partition, time.Unix(1, 0))
	if err != nil {
		f.trouble(err)
		broker.Pause(ctx, broker.RetryEvery)
		return
	}
	f.metrics.skipped.Add(max(offset-f.offset, 0), "expired")
	f.tel.Log.Error("hits were deleted before they were read; raise the topic's retention", "partition", f.partition, "from", f.offset, "to", offset)
	f.offset = offset
}

func (f *feeder) take(ctx context.Context, record *broker.Record) error {
	switch r, err := hits.Decode(record); {
	case errors.Is(err, wire.ErrNewer): // it waits for an upgrade, since to skip it would lose hits
		return err
	case err != nil:
		f.metrics.skipped.Add(1, "malformed")
		f.troubles.Warn(f.tel.Log, "skipping a record of the hits topic", "partition", f.partition, "offset", record.Offset, "error", err)
	case r.Hits != nil:
		f.takeHits(ctx, r.Hits)
	case r.Silence != nil:
		_ = f.correlator.TakeSilence(ctx, *r.Silence) // it fails only when the partition is lost
	case r.Progress != nil:
		f.matchers.heard(r.Progress)
		for _, source := range f.sources.take(r.Progress) {
			f.sendTime(ctx, source)
		}
	}
	return ctx.Err()
}

func (f *feeder) takeHits(ctx context.Context, h *hits.Hits) {
	m := engine.Matched{Source: h.Source, Feed: h.Feed, ID: h.ID, Summary: h.Summary, Progress: logs.Closed}
	clock := f.sources.clock(h.Source)
	if h.Feed != "" {
		key := [2]string{h.Source, h.Feed}
		latest, known := f.marks[key]
		if !known {
			latest = decodeMark(f.correlator.Positions(h.Source).Position(h.Feed))
		}
		if h.Mark.Repeats(latest) {
			f.tel.Repeats.Add(1, h.Source)
			return
		}
		h.Mark.Time = max(h.Mark.Time, latest.Time)
		f.marks[key], m.Position = h.Mark, encodeMark(h.Mark)
		clock.feed(h.Feed, f.sources.count)
	}
	f.dropIncompatible(h)
	if clock.hasHits = clock.hasHits || len(h.Summary.Series) > 0; !f.clocked[h.Source] {
		f.sendTime(ctx, h.Source)
	}
	f.send(ctx, m)
}

// dropIncompatible clears the hits of signatures that this replica lacks, or would misread.
func (f *feeder) dropIncompatible(h *hits.Hits) {
	lib := f.loaded.Load().lib
	for id, shape := range h.Shapes {
		if r := lib.Rule(id); r != nil && hits.Shape(r) == shape {
			continue
		}
		f.troubles.Warn(f.tel.Log, "a matcher has a signature that this replica lacks or has in another form, so its hits are skipped", "signature", id)
		f.metrics.skipped.Add(1, "signature")
		maps.DeleteFunc(h.Summary.Series, func(key summary.Key, _ *summary.Series) bool { return key.Signature == id })
	}
}

func (f *feeder) sendTime(ctx context.Context, source string) {
	f.clocked[source] = true
	// Before its first round a source is at the dawn of time, where nothing is overdue. With no
	// time at all, the wall clock would stand in.
	now := max(f.sources.clocks[source].now, 1)
	f.send(ctx, engine.Matched{Source: source, Feed: timeFeed, Progress: logs.Behind, Reached: now, Summary: summary.New()})
}

func (f *feeder) send(ctx context.Context, m engine.Matched) {
	if m.Done = func(error) {}; ctx.Err() != nil { // after one that is left out, none may follow
		return
	}
	select {
	case f.out <- m:
	case <-ctx.Done():
	}
}

// tend does what is due once a second.
func (f *feeder) tend(ctx context.Context, lag int64) {
	wall := time.Now()
	f.sources.forget(f.config.ForgetAfter, func(source string) {
		delete(f.clocked, source)
		delete(f.reminded, source)
		_ = f.correlator.ForgetSource(ctx, source) // it fails only when the partition is lost
	}, func(source, feed string) {
		f.tel.Log.Info("no matcher reads a feed any more, so time goes on without it", "source", source, "feed", feed)
		delete(f.marks, [2]string{source, feed})
		f.send(ctx, engine.Matched{Source: source, Feed: feed, Progress: logs.Closed, Summary: summary.New()})
	})
	if lag == 0 && f.partition.ID == 0 && !f.repeated {
		f.repeated = f.repeatSilences(ctx) == nil
	}
	behind, heard := map[string]time.Duration{}, map[string]time.Time{}
	for name, c := range f.sources.clocks {
		if heard[name] = c.spoke; c.now != 0 {
			behind[name] = wall.Sub(time.Unix(0, c.now))
		}
		home := cmp.Or(c.Home, new(int64(hits.PartitionOf(c.Cluster, int(f.partitions.Load())))))
		if lag == 0 && int(*home) == f.partition.ID {
			f.watchSilence(ctx, c, wall)
		}
	}
	f.status.set(f.partition, partitionStatus{f.correlator, lag, f.store.size.Load(), behind, heard})
	f.send(ctx, engine.Matched{
		Source: bookmarkSource, Feed: bookmarkFeed, Progress: logs.Closed, Position: encodeBookmark(f.offset, &f.sources), Summary: summary.New(),
	})
	f.store.offset.Store(f.offset)
}

// watchSilence raises a source from which no replica has had a line, be it that none is running.
func (f *feeder) watchSilence(ctx context.Context, c *clock, wall time.Time) {
	quiet := wall.Sub(c.spoke)
	var notice logs.Batch
	switch silent := c.Patience > 0 && quiet >= c.Patience; {
	case silent && wall.Sub(f.reminded[c.Name]) >= time.Minute:
		c.silent, f.reminded[c.Name], notice = true, wall, ingest.SilentNotice(c.Called, c.Cluster, quiet)
	case !silent && c.silent:
		c.silent, f.reminded[c.Name], notice = false, time.Time{}, ingest.ResumedNotice(c.Called, c.Cluster)
	default:
		return
	}
	f.send(ctx, engine.Matched{Source: ingest.Notices, Progress: notice.Progress, Summary: f.loaded.Load().match(&notice)})
}
