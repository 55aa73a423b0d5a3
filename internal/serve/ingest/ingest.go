// Package ingest is the service's first half. It runs the sources that a config names, matches what
// they read, and hands on the hits with their secrets masked. It stores nothing.
package ingest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"sync/atomic"

	"analyzer/internal/engine"
	"analyzer/internal/engine/inspect"
	"analyzer/internal/engine/match"
	"analyzer/internal/rule"
	"analyzer/internal/serve/config"
	"analyzer/internal/serve/telemetry"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
)

// Options are all required.
type Options struct {
	Config    *config.Config
	Lib       *rule.Library
	Telemetry *telemetry.Telemetry
	Stdin     io.Reader
	// Positions returns those of a source, or nil if none are kept.
	Positions func(source string) logs.Positions
}

// A Reader is safe for concurrent use once Start has returned.
type Reader struct {
	tel      *telemetry.Telemetry
	lib      *rule.Library
	wanted   atomic.Pointer[kube.Wanted]
	workers  int
	inputs   []*input
	byName   map[string]*input
	intake   *engine.Intake
	ended    chan struct{}
	troubles telemetry.Throttle
}

// New builds the sources. It connects to nothing and starts nothing.
func New(o Options) (*Reader, error) {
	r := &Reader{tel: o.Telemetry, lib: o.Lib, workers: o.Config.Workers, byName: map[string]*input{}, ended: make(chan struct{})}
	var errs []error
	for _, c := range o.Config.Sources {
		source, err := newSource(c, o, r.wanted.Load)
		errs = append(errs, o.Config.ErrorAt(c.Line, "source "+c.Name, err))
		if o.Config.Role == config.Match { // it sees a part of the source, so the correlators watch for silence
			c.Silence = config.Never
		}
		in := newInput(c, source, o.Telemetry)
		r.inputs, r.byName[c.Name] = append(r.inputs, in), in
	}
	return r, errors.Join(errs...)
}

// An Endpoint is a source that is pushed to. It checks no credentials.
type Endpoint struct {
	Source string
	*config.Push
	http.Handler
}

// Endpoints returns those that the listener must serve.
func (r *Reader) Endpoints() []Endpoint {
	var endpoints []Endpoint
	for _, in := range r.inputs {
		if push := in.Push(); push != nil {
			endpoints = append(endpoints, Endpoint{in.Name, push, in.source.(http.Handler)})
		}
	}
	return endpoints
}

// Start reads until ctx ends, or until there were sources and all have reached their ends. The
// channel is closed after that. Whoever takes from it must go on calling Done until then.
func (r *Reader) Start(ctx context.Context) <-chan engine.Matched {
	r.intake = engine.NewIntake(match.NewPlan(r.lib), match.Options{Live: true}, r.workers)
	r.intake.After = r.matched
	r.zeroHits(r.lib)
	r.wanted.Store(inspect.Wanted(r.lib))
	r.lib = nil // a reload must be able to free it
	ctx, stop := context.WithCancel(ctx)
	var reading, watching sync.WaitGroup
	for _, in := range r.inputs {
		in.to, in.notices = r.intake.Receiver(in.Name), r.intake.Receiver(Notices)
		reading.Go(func() { in.read(ctx) })
		watching.Go(func() { in.watch(ctx) })
	}
	go func() {
		if reading.Wait(); len(r.inputs) == 0 {
			<-ctx.Done()
		}
		close(r.ended)
		stop()
		watching.Wait()
		r.intake.Close()
	}()
	return r.intake.Out
}

// Ended is closed once no source is being read.
func (r *Reader) Ended() <-chan struct{} { return r.ended }

// Err says why standard input could not be read to its end. The other sources never give up.
func (r *Reader) Err() error {
	for _, in := range r.inputs {
		if err := in.failure.Load(); in.Stdin != nil && err != nil && !errors.Is(*err, errEnded) {
			return *err
		}
	}
	return nil
}

// Use matches with another library from now on.
func (r *Reader) Use(lib *rule.Library) {
	r.intake.Use(match.NewPlan(lib))
	r.zeroHits(lib)
	r.wanted.Store(inspect.Wanted(lib))
}

// zeroHits makes each signature's first hit show as a rise.
func (r *Reader) zeroHits(lib *rule.Library) {
	for _, signature := range lib.Rules {
		if len(signature.Probes) > 0 {
			r.tel.Hits.Add(0, signature.ID)
		}
	}
}

func (r *Reader) matched(m *engine.Matched) {
	s := m.Summary
	if in := r.byName[m.Source]; in != nil && s.Lines > 0 {
		r.tel.Lines.Add(s.Lines, m.Source)
		r.tel.Bytes.Add(s.Bytes, m.Source)
	} else if m.Source == Notices {
		Uncounted(s)
	}
	for key, series := range s.Series {
		if m.Lib.Rule(key.Signature).Role == rule.Trigger {
			r.tel.Hits.Add(int64(max(series.Buckets.Count()-series.TakesBack, 0)), key.Signature)
		}
	}
	for id, lines := range s.Failures {
		r.tel.PatternFailures.Add(lines, id)
		r.troubles.Warn(r.tel.Log, id+": its pattern ran out of time or space, or its where failed; simplify it or raise signatures.pattern_timeout")
	}
}

// Failures returns why each source that has failed cannot be read, and whether that is all of them.
// One that only waits for its input has a reason, but does not count towards all.
func (r *Reader) Failures() (reasons []string, all bool) {
	waiting := false
	for _, in := range r.inputs {
		if err := in.failure.Load(); err != nil {
			reasons = append(reasons, "source "+in.Name+": "+(*err).Error())
			waiting = waiting || errors.Is(*err, logs.ErrWaiting)
		}
	}
	return reasons, !waiting && len(reasons) > 0 && len(reasons) == len(r.inputs)
}
