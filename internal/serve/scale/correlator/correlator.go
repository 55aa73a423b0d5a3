// Package correlator is the role correlate. Its replicas share the hits topic as a consumer group, and
// run one Correlator for each partition that they are given. That Correlator's state is kept in
// its partition, so it follows the partition to any replica.
package correlator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"analyzer/internal/broker"
	"analyzer/internal/engine"
	"analyzer/internal/engine/match"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/serve/config"
	"analyzer/internal/serve/correlate"
	"analyzer/internal/serve/ingest"
	"analyzer/internal/serve/notify"
	"analyzer/internal/serve/scale/hits"
	"analyzer/internal/serve/state"
	"analyzer/internal/serve/telemetry"
	"analyzer/internal/serve/wire"
	"analyzer/pipeline/logs"
)

// Without a state, a partition is read from this far back: as long as most hits are kept.
const lookback = time.Hour

// A Member is one replica. It is safe for concurrent use.
type Member struct {
	options  correlate.Options
	config   *config.Hits
	client   *broker.Client
	log      hits.Log
	tel      *telemetry.Telemetry
	metrics  *metrics
	troubles telemetry.Throttle

	partitions atomic.Int64 // of the topic
	loaded     atomic.Pointer[loaded]
	reloading  sync.Mutex // keeps a Correlator from starting with what a reload is replacing
	status     status
	matchers   heardMatchers
	elsewhere  elsewhere
}

// loaded is what a reload replaces.
type loaded struct {
	lib         *rule.Library
	routes      *notify.Table
	fingerprint uint64
	plan        func() *match.Plan
}

func load(lib *rule.Library, routes *notify.Table) *loaded {
	return &loaded{lib, routes, hits.Fingerprint(lib), sync.OnceValue(func() *match.Plan { return match.NewPlan(lib) })}
}

func (l *loaded) match(notice *logs.Batch) *summary.Summary {
	return ingest.Uncounted(l.plan().NewMatcher(match.Options{Live: true}).Match(ingest.Notices, notice))
}

// New checks the config's hits and sinks. It connects to nothing. The Options' Store and Saved are not used.
func New(o correlate.Options) (*Member, error) {
	c := o.Config.Hits
	client, err := hits.Connect(c)
	if err != nil {
		return nil, o.Config.ErrorAt(c.Line, "hits", err)
	}
	if _, err := correlate.New(o); err != nil {
		return nil, err
	}
	m := &Member{options: o, config: c, client: client, log: client, tel: o.Telemetry, metrics: newMetrics(o.Telemetry)}
	m.loaded.Store(load(o.Lib, o.Routes))
	m.options.Lib, m.options.Routes = nil, nil
	return m, nil
}

// Run works until in is closed. Nothing comes on it, since this role has no sources.
func (m *Member) Run(ctx context.Context, in <-chan engine.Matched) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		for matched := range in {
			matched.Done(correlate.ErrStopped)
		}
	}()
	defer m.client.Close()
	defer m.observe()()
	group := broker.Group{
		Name: m.config.Group, Topics: []string{m.config.Topic}, SessionTimeout: m.config.SessionTimeout, Trouble: m.trouble,
		Assigned: func(mine, others []broker.Partition) {
			m.partitions.Store(int64(len(mine) + len(others)))
			m.status.fail(nil)
			m.tel.Log.Info("joined the correlators' group", "group", m.config.Group, "partitions", len(mine), "of", len(mine)+len(others))
		},
		Work: func(ctx context.Context, claim *broker.Claim) error { return m.work(ctx, claim.Partition, claim) },
	}
	for ctx.Err() == nil {
		if err := m.client.Consume(ctx, group); err != nil {
			m.status.fail(err)
			m.tel.Log.Error("cannot read the hits topic", "error", err)
			broker.Pause(ctx, 5*time.Second)
		}
	}
	return nil
}

func (m *Member) trouble(err error) {
	m.status.troubled(err)
	m.metrics.failures.Add(1)
	m.troubles.Warn(m.tel.Log, "a request for the hits topic failed and will be tried again", "error", err)
}

// work correlates one partition for as long as ctx lasts.
func (m *Member) work(ctx context.Context, p broker.Partition, group commits) error {
	ctx, lose := context.WithCancelCause(ctx)
	defer lose(nil)
	out := make(chan engine.Matched)
	f := &feeder{
		Member: m, partition: p, out: out, marks: map[[2]string]hits.Mark{}, clocked: map[string]bool{}, reminded: map[string]time.Time{},
		store: &store{
			values: hits.ValueStore{Log: m.log, Partition: p}, group: group, every: m.config.CheckpointEvery,
			metrics: m.metrics, trouble: m.trouble, owned: ctx, lose: lose,
		},
	}
	defer m.status.remove(p)
	// To give the partition up would only get it back, and stop the others meanwhile.
	for err := f.recover(ctx); err != nil; err = f.recover(ctx) {
		if m.status.remove(p); ctx.Err() != nil || broker.Final(err) {
			return err
		}
		m.trouble(fmt.Errorf("restoring the state of %s: %w", p, err))
		broker.Pause(ctx, 2*broker.RetryEvery)
	}
	var running sync.WaitGroup
	running.Go(func() { _ = f.correlator.Run(ctx, out) }) // only its store could fail it
	lose(f.run(ctx))
	running.Wait()
	if len(f.store.unwritten) > 0 { // this saves the next owner repeats and reading, and nothing depends on it
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		defer cancel()
		_ = f.store.write(last)
	}
	return context.Cause(ctx)
}

// recover restores the partition's Correlator from Kafka.
func (f *feeder) recover(ctx context.Context) error {
	saved, err := f.store.load(ctx)
	if err == nil {
		err = f.restore(saved)
	}
	if errors.Is(err, hits.ErrGone) || errors.Is(err, wire.ErrDamaged) || errors.Is(err, state.ErrDamaged) {
		f.metrics.skipped.Add(1, "state")
		f.tel.Log.Error("starting a partition with an empty state: open incidents may be announced again", "partition", f.partition, "error", err)
		f.store.last.Note, err = "", f.restore(state.Records{})
	}
	if err == nil && f.offset < 0 {
		f.offset, err = f.log.OffsetAt(ctx, f.partition, time.Now().Add(-lookback))
	}
	f.store.offset.Store(f.offset)
	return err
}

func (f *feeder) restore(saved state.Records) (err error) {
	f.reloading.Lock()
	defer f.reloading.Unlock()
	o, loaded := f.options, f.loaded.Load()
	o.Lib, o.Routes, o.Store, o.Saved, o.Fence = loaded.lib, loaded.routes, f.store, saved, f.store.fence
	f.store.records, f.store.unwritten = maps.Clone(saved), state.Records{}
	if f.correlator, err = correlate.New(o); err != nil {
		return err
	}
	f.offset, f.sources = -1, sourceClocks{clocks: map[string]*clock{}}
	if bookmark := f.correlator.Positions(bookmarkSource).Position(bookmarkFeed); bookmark != nil {
		f.offset, err = decodeBookmark(bookmark, &f.sources)
	}
	if err == nil {
		f.status.set(f.partition, partitionStatus{correlator: f.correlator})
	}
	return err
}

// Reload changes the signatures, routes and mutes.
func (m *Member) Reload(ctx context.Context, lib *rule.Library, routes *notify.Table) error {
	m.reloading.Lock()
	m.loaded.Store(load(lib, routes))
	owned := m.status.all()
	m.reloading.Unlock()
	for _, s := range owned {
		// One that fails has lost its partition, or never started on it.
		limited, cancel := context.WithTimeout(ctx, time.Minute)
		_ = s.correlator.Reload(limited, lib, routes)
		cancel()
	}
	return ctx.Err()
}
