// Package file follows log files as they grow, are rotated or truncated, appear and vanish.
package file

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/layout"
	"analyzer/sources/internal/poll"
	"analyzer/sources/internal/shipped"
)

// DefaultMaxFiles is the default of Options.MaxFiles.
const DefaultMaxFiles = 4096

// Options say what Follow reads. Zero values are defaults.
type Options struct {
	// Paths are files, folders, or patterns of either in the syntax of filepath.Match. They need not exist yet.
	Paths []string
	// Exclude has patterns for a path or its last element. What matches is left out, with all below it.
	Exclude []string
	// Origin fills in what a file's path and lines leave unknown. Evidence cites the path.
	Origin logs.Origin
	// Positions, if set, says where an earlier run stopped.
	Positions logs.Positions
	// FromEnd passes over what the files already hold, on a first run.
	FromEnd bool
	// Interval is the time between looks at the files. The default is 250 ms.
	Interval time.Duration
	// MaxLineBytes is the length to which longer lines are cut. The default is 1 MiB.
	MaxLineBytes int
	// MaxFiles bounds the files that are open at once.
	MaxFiles int
}

const (
	feed = "files"

	searchEvery = time.Second
	// A program writes to its rotated file until it has been told to open the new one.
	linger = 30 * time.Second
)

// Follow returns a Source that reads files until it is cancelled.
func Follow(o Options) (logs.Source, error) {
	if len(o.Paths) == 0 {
		return nil, errors.New("name at least one file, folder or pattern to follow")
	}
	if err := layout.Exclusions(slices.Concat(o.Paths, o.Exclude)).Check(); err != nil {
		return nil, err
	}
	for _, path := range o.Paths {
		if isBinary(path) {
			return nil, fmt.Errorf("%s is %s, so it cannot be followed; read it with `analyzer scan`", path, notText)
		}
	}
	o.Interval = cmp.Or(max(o.Interval, 0), 250*time.Millisecond)
	o.MaxLineBytes = cmp.Or(max(o.MaxLineBytes, 0), blocks.DefaultMaxLineBytes)
	o.MaxFiles = cmp.Or(max(o.MaxFiles, 0), DefaultMaxFiles)
	return source(o), nil
}

func isBinary(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	t, err := openTail(path)
	if err != nil {
		return false
	}
	defer t.file.Close()
	return t.findLine() == nil && t.binary
}

type source Options

// A follower is one reading of a source.
type follower struct {
	Options
	to      logs.Receiver
	note    func(problem string)
	catalog *layout.Catalog

	tails      []*tail
	bookmarks  []bookmark
	passed     map[string]bool // the paths that were last found and are not logs
	searched   time.Time       // zero if a search is due
	brokenLink string          // words for one that the last search met

	run      string // with sent, it gives each batch an id
	sent     int
	progress logs.Progress
	moved    bool  // since progress was last reported
	failure  error // the latest since the last search began
	down     bool  // as last reported
}

func (s source) Read(ctx context.Context, to logs.Receiver) error {
	to = shipped.To(to)
	catalog, err := layout.Load()
	if err != nil {
		return err
	}
	f := &follower{Options: Options(s), to: to, note: poll.Notes(to, s.Origin.Source), catalog: catalog, run: rand.Text()}
	defer func() {
		for _, t := range f.tails {
			t.file.Close()
		}
	}()
	first := f.resume()
	if f.search(); first && f.FromEnd {
		for _, t := range f.tails {
			f.trouble(t.skipAll())
		}
	}
	if err := f.report(ctx, logs.Behind); err != nil {
		return err
	}
	for {
		progress, err := f.poll(ctx)
		if err == nil {
			err = f.report(ctx, progress)
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if progress != logs.Behind && !poll.Pause(ctx, f.Interval) {
			return ctx.Err()
		}
	}
}

// resume takes up the stored cursors, and reports whether this is a first run.
func (f *follower) resume() (first bool) {
	var stored []byte
	if f.Positions != nil {
		stored = f.Positions.Position(feed)
	}
	cursors, err := decodeCursors(stored)
	if err != nil && stored != nil {
		f.note(fmt.Sprintf("cannot use the stored position, since %v; starting as on a first run", err))
	}
	for _, p := range cursors {
		f.bookmarks = append(f.bookmarks, bookmark{cursor: p, since: time.Now(), stored: true})
	}
	return err != nil
}

// poll gives each file a turn, and returns how the source then stands.
func (f *follower) poll(ctx context.Context) (logs.Progress, error) {
	for _, t := range f.tails {
		f.look(t)
	}
	if time.Since(f.searched) >= searchEvery {
		f.search()
	}
	progress := logs.Stalled // with nothing to read, silence means nothing
	failed := false
	for _, t := range slices.Clone(f.tails) {
		more, err := f.read(ctx, t)
		if refused, ok := errors.AsType[refusal](err); ok {
			return 0, refused.error
		}
		f.trouble(err)
		switch failed = failed || err != nil; {
		case more:
			progress = logs.Behind
		case progress == logs.Stalled && !t.binary && !t.gone:
			progress = logs.CaughtUp
		}
	}
	if failed && progress == logs.CaughtUp {
		progress = logs.Stalled
	}
	return progress, nil
}

func (f *follower) trouble(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		f.failure = err
		f.note(err.Error())
	}
}

func (f *follower) report(ctx context.Context, progress logs.Progress) error {
	var failure error
	if progress == logs.Stalled {
		failure = f.failure
	}
	if progress == f.progress && !f.moved && f.down == (failure != nil) {
		return nil
	}
	f.progress, f.moved, f.down = progress, false, failure != nil
	return f.to.Receive(ctx, logs.Batch{Origin: f.Origin, Feed: feed, Progress: progress, Failure: failure, Position: f.position()})
}

func (f *follower) position() []byte {
	b := []byte{positionVersion}
	for _, t := range f.tails {
		b = t.cursor.appendTo(b)
	}
	for _, o := range f.bookmarks {
		b = o.appendTo(b)
	}
	return b
}
