// Package matcher is the role match. It gives hits exact times and writes them to the hits topic,
// with a heartbeat that says how far each feed has been read. It keeps nothing on disk.
package matcher

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"analyzer/internal/broker"
	"analyzer/internal/engine"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/serve/config"
	"analyzer/internal/serve/ingest"
	"analyzer/internal/serve/notify"
	"analyzer/internal/serve/scale/hits"
	"analyzer/internal/serve/telemetry"
	"analyzer/pipeline/logs"
)

// A Forwarder is safe for concurrent use.
type Forwarder struct {
	config      *config.Hits
	tel         *telemetry.Telemetry
	log         Kafka
	close       func()
	replica     string
	sources     map[string]*source
	homes       *homes
	fingerprint atomic.Uint64
	failure     atomic.Pointer[error]
	failures    *telemetry.Counter
	written     *telemetry.Counter
	troubles    telemetry.Throttle

	// The rest belongs to Run's goroutine.
	live      *engine.Live
	settled   *summary.Summary
	publisher hits.Publisher
	streams   streams
	batches   int
}

// Kafka is what is needed of a broker.Client.
type Kafka interface {
	hits.Log
	Commit(ctx context.Context, group string, p broker.Partition, commit broker.Commit) error
}

// New checks the config's hits. It connects to nothing.
func New(c *config.Config, lib *rule.Library, tel *telemetry.Telemetry) (*Forwarder, error) {
	client, err := hits.Connect(c.Hits)
	if err != nil {
		return nil, c.ErrorAt(c.Hits.Line, "hits", err)
	}
	f := On(c, lib, tel, client)
	f.close = client.Close
	return f, nil
}

// On is New with a client of the caller's.
func On(c *config.Config, lib *rule.Library, tel *telemetry.Telemetry, log Kafka) *Forwarder {
	f := &Forwarder{
		config: c.Hits, tel: tel, log: log, close: func() {}, replica: rand.Text()[:12], sources: map[string]*source{},
		failures: hits.Failures(tel), written: hits.Written(tel), live: engine.NewLive(lib, engine.Options{}), streams: streams{},
	}
	f.homes = newHomes(log, c.Hits.Group, c.Hits.Topic)
	f.publisher = hits.Publisher{Log: log, Topic: c.Hits.Topic, Tried: f.tried}
	// The Live only dates hits. It keeps the streams, whose zones it has learnt, and nothing else.
	f.live.Journal = func(delta *summary.Summary) {
		f.settled = summary.New()
		f.settled.Series, delta.Series = delta.Series, nil
		f.settled.Objects, delta.Objects = delta.Objects, nil
		f.settled.Streams, f.settled.Lines, f.settled.Bytes = delta.Streams, delta.Lines, delta.Bytes
	}
	for _, s := range c.Sources {
		f.sources[s.Name] = newSource(s, f)
	}
	f.fingerprint.Store(hits.Fingerprint(lib))
	f.failure.Store(new(errors.New("the hits topic has not been reached yet")))
	return f
}

func (f *Forwarder) tried(bytes int, err error) {
	if err == nil {
		f.failure.Store(nil)
		f.written.Add(int64(bytes))
		return
	}
	f.failures.Add(1)
	if before := f.failure.Swap(&err); !broker.Final(err) {
		f.troubles.Warn(f.tel.Log, "a request for the hits topic failed and will be tried again", "error", err)
	} else if before == nil || !broker.Final(*before) {
		f.tel.Log.Error("cannot use the hits topic, so no logs are read", "error", err)
	}
}

// Run forwards what comes in until the channel is closed, and then waits until it is written or
// ctx ends. Every Matched that it takes has its Done called. It can be called once.
func (f *Forwarder) Run(ctx context.Context, in <-chan engine.Matched) error {
	defer f.close()
	f.failures.Add(0)
	keeping, stop := context.WithCancel(ctx)
	var keepers sync.WaitGroup
	for _, s := range f.sources {
		if s.keeper != nil {
			keepers.Go(func() { s.keeper.run(keeping) })
		}
	}
	defer keepers.Wait()
	defer stop()
	defer f.publisher.Close()
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	sharing := sync.OnceFunc(func() { keepers.Go(func() { f.homes.run(keeping, func(err error) { f.tried(0, err) }) }) })
	for f.open(ctx); ; {
		if f.publisher.Partitions() > 0 {
			sharing()
		}
		select {
		case m, more := <-in:
			if !more {
				f.beat(time.Now(), true)
				return nil
			}
			f.take(ctx, m, time.Now())
		case <-ticker.C:
			f.open(ctx)
			f.beat(time.Now(), false)
		case <-ctx.Done():
			return nil
		}
	}
}

// open learns how many partitions the topic has, which comes from a cache, and at first where the clusters are.
func (f *Forwarder) open(ctx context.Context) {
	all, err := f.log.Partitions(ctx, f.config.Topic)
	if err == nil && f.publisher.Partitions() == 0 {
		err = f.homes.read(ctx)
	}
	if err == nil {
		f.publisher.Open(ctx, len(all))
	} else if ctx.Err() == nil {
		f.tried(0, err)
	}
}

func (f *Forwarder) take(ctx context.Context, m engine.Matched, wall time.Time) {
	s := f.sources[m.Source]
	if m.Summary == nil || s == nil {
		m.Done(nil)
		return
	}
	for m.Summary.Lines > 0 && f.publisher.Partitions() == 0 {
		if !broker.Pause(ctx, broker.RetryEvery) {
			m.Done(ctx.Err())
			return
		}
		f.open(ctx)
	}
	var round broker.Position
	if s.kafka && m.Position != nil {
		round, _ = broker.ParsePosition(m.Position) // the source has just made it
	}
	f.settled = summary.New()
	f.live.Add(m, wall)
	s.read(m.Feed, f.settled)
	if round.From == round.To { // the round's other clusters must be written before its time is
		s.report(m.Feed, f.live.Clocks[m.Source].Feeds[m.Feed])
	}
	f.streams.add(s, f.settled, wall)

	var records []hitsRecord
	f.batches++
	for _, h := range split(s.Name, f.settled, m.Lib) {
		switch {
		case round.To > 0:
			h.Feed, h.Mark.To, h.Mark.Time = m.Feed, round.To, round.Time
		case m.ID != "":
			h.ID = m.ID
		default: // a write that seems to fail is repeated
			h.ID = f.replica + strconv.Itoa(f.batches)
		}
		partition := f.homes.of(h.Mark.Cluster, f.publisher.Partitions())
		for _, r := range h.Records() {
			records = append(records, hitsRecord{Partition: partition, Cluster: h.Mark.Cluster, Value: r.Value, Time: wall})
		}
	}
	if s.keeper == nil || m.Feed == ingest.HoldFeed || (m.Position == nil && m.Progress != logs.Closed) {
		f.publish(records, nil, m.Done)
		return
	}
	stored, written := s.keeper.keep(m.Feed, m.Position, records)
	f.publish(records, stored, func(err error) {
		if err == nil {
			written()
		}
		m.Done(err)
	})
}

// publish writes records once after is closed, if there is one, and then calls done.
func (f *Forwarder) publish(records []hitsRecord, after <-chan struct{}, done func(error)) {
	if len(records) == 0 {
		done(nil)
		return
	}
	var waiting atomic.Int64
	var failed atomic.Pointer[error]
	waiting.Store(int64(len(records)))
	failed.Store(new(error))
	for _, p := range records {
		f.publisher.Send(p.Partition, p.record(), after, func(err error) {
			if err != nil {
				failed.Store(&err)
			}
			if waiting.Add(-1) == 0 {
				done(*failed.Load())
			}
		})
	}
}

// beat tells every partition how far the feeds have come.
func (f *Forwarder) beat(wall time.Time, last bool) {
	partitions := f.publisher.Partitions()
	if partitions == 0 {
		return
	}
	for to, h := range f.streams.due(wall, last, f.homes, partitions) {
		for _, r := range h.Records() {
			f.publisher.Send(to, r, nil, nil)
		}
	}
	p := hits.Progress{Replica: f.replica, Signatures: f.fingerprint.Load(), Wall: wall}
	for name, s := range f.sources {
		s.Home = new(int64(f.homes.of(s.Cluster, partitions)))
		p.Sources = append(p.Sources, s.news(f.live.Clocks[name]))
	}
	record := p.Record()
	for to := range partitions {
		f.publisher.Offer(to, record)
	}
	f.live.Tick(wall) // it has no hits to judge, but forgets old streams
}

// Positions returns those of a source that Kafka keeps no offsets for, or nil.
func (f *Forwarder) Positions(source string) logs.Positions {
	if s := f.sources[source]; s != nil && s.keeper != nil {
		return s.keeper
	}
	return nil
}

// Reload notes that the matchers are about to use another library.
func (f *Forwarder) Reload(_ context.Context, lib *rule.Library, _ *notify.Table) error {
	f.fingerprint.Store(hits.Fingerprint(lib))
	return nil
}

// Ready fails while the hits topic cannot be written.
func (f *Forwarder) Ready() error {
	if err := f.failure.Load(); err != nil {
		return fmt.Errorf("hits cannot be written: %w", *err)
	}
	return nil
}
