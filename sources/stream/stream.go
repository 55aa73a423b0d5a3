// Package stream follows a pipe, such as the output of kubectl logs -f.
package stream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"analyzer/internal/text/charset"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/content"
	"analyzer/sources/internal/shipped"
)

// Options tune Follow. The zero value gives the defaults.
type Options struct {
	// MaxLineBytes is the length to which longer lines are cut. The default is 1 MiB.
	MaxLineBytes int
	// MaxObjectBytes bounds one Kubernetes object, or one record of an export. The default is 16 MiB.
	MaxObjectBytes int
	// Pause is how long the input must be silent to count as caught up. The default is a second.
	Pause time.Duration
}

// Follow returns a Source that reads r as its lines arrive, and cites them under name. The Source
// can be read once. When its context is cancelled it returns at once, and may leave one call of
// r.Read waiting until r is closed.
func Follow(name string, r io.Reader, o Options) logs.Source {
	return source{name: name, r: r, options: o}
}

type source struct {
	name    string
	r       io.Reader
	options Options
}

func (s source) Read(ctx context.Context, to logs.Receiver) error {
	to = shipped.To(to)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	origin := logs.Origin{Source: s.name}
	report := func(progress logs.Progress) error {
		return to.Receive(ctx, logs.Batch{Origin: origin, Feed: s.name, Progress: progress})
	}
	in := newPipe(ctx, charset.NewReader(s.r), cmp.Or(max(s.options.Pause, 0), time.Second), report)
	o := content.Options{MaxLineBytes: s.options.MaxLineBytes, MaxObjectBytes: s.options.MaxObjectBytes, Paste: true}
	err := content.ReadText(ctx, in, origin, o, feed{to, s.name})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, errArchive):
		return fmt.Errorf("%s %w", s.name, err)
	case err != nil:
		return fmt.Errorf("read %s: %w", s.name, err)
	}
	return nil
}

// A feed names the batches that pass through it.
type feed struct {
	logs.Receiver
	name string
}

func (f feed) Receive(ctx context.Context, batch logs.Batch) error {
	batch.Feed = f.name
	return f.Receiver.Receive(ctx, batch)
}
