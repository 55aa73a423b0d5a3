// Package bundle reads whatever an operator hands over: a log file, a folder, an archive or a
// support bundle, recognised by content. docs/bundles.md describes the layouts and limits.
package bundle

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/export"
	"analyzer/sources/internal/kube/objects"
	"analyzer/sources/internal/layout"
)

// The limits that apply where Options leaves one at zero.
const (
	DefaultMaxLineBytes     = blocks.DefaultMaxLineBytes
	DefaultMaxArchiveDepth  = 5
	DefaultMaxExpandedBytes = 32 << 30
	DefaultMaxEntries       = 1_000_000
	DefaultMaxObjectBytes   = objects.DefaultMaxBytes
	DefaultMaxHeldBytes     = 48 << 20 // some hundreds of megabytes of logs
)

// A DateOrder says how to read an export's 03/01/2026.
type DateOrder = export.DateOrder

// The orders.
const (
	MonthFirst = export.MonthFirst
	DayFirst   = export.DayFirst
)

// Options holds the limits for one input. Reaching one is Noted as a problem, and what was read
// until then still counts.
type Options struct {
	MaxLineBytes     int   // longer lines are cut
	MaxArchiveDepth  int   // archives within archives; 1 allows no nesting
	MaxExpandedBytes int64 // the bytes that decompression may produce in all
	MaxEntries       int   // the files, folders and links in all
	MaxObjectBytes   int   // one Kubernetes object in JSON, YAML or kubectl describe
	MaxHeldBytes     int   // the memory in which members of a tar archive wait for those that say whose they are

	// Exclude has patterns for a path or its last element, in a folder or an archive. What matches
	// is left out, with all below it.
	Exclude []string

	// What an export leaves open: the column or key that is the message, whether 03/01/2026 is
	// MonthFirst or DayFirst, and the zone of times that have none.
	MessageField string
	DateOrder    DateOrder
	Zone         *time.Location

	// Progress, if set, is called often, and never concurrently, with the number of files opened
	// and the bytes of text read so far.
	Progress func(files int, bytes int64)
}

func (o Options) withDefaults() Options {
	o.MaxLineBytes = cmp.Or(o.MaxLineBytes, DefaultMaxLineBytes)
	o.MaxArchiveDepth = cmp.Or(o.MaxArchiveDepth, DefaultMaxArchiveDepth)
	o.MaxExpandedBytes = cmp.Or(o.MaxExpandedBytes, DefaultMaxExpandedBytes)
	o.MaxEntries = cmp.Or(o.MaxEntries, DefaultMaxEntries)
	o.MaxHeldBytes = cmp.Or(o.MaxHeldBytes, DefaultMaxHeldBytes)
	return o
}

// Open returns a source for the file, folder or archive at path. Its Read Notes what it cannot
// read and goes on. It fails only if nothing could be read, or if the Receiver or ctx stops it.
func Open(path string, o Options) logs.Source {
	return source{name: path, options: o}
}

// FromReader is Open for a stream, such as standard input, that evidence cites as name.
func FromReader(name string, r io.Reader, o Options) logs.Source {
	return source{name: name, stream: r, options: o}
}

type source struct {
	name    string
	stream  io.Reader // nil if name is a path
	options Options
}

func (src source) Read(ctx context.Context, to logs.Receiver) error {
	catalog, err := layout.Load()
	if err != nil {
		return err
	}
	excluded := layout.Exclusions(src.options.Exclude)
	if err := excluded.Check(); err != nil {
		return err
	}
	if src.stream == nil && excluded.Match(src.name) { // a shell's pattern may have named it
		to.Note(logs.Note{Input: src.name, Path: src.name, Skipped: skippedExcluded})
		return nil
	}
	s := &scan{options: src.options.withDefaults(), catalog: catalog, excluded: excluded, to: &tally{input: src.name, to: to, pods: layout.NewPods()}}
	if src.stream != nil {
		err = s.readStream(ctx, file{origin: logs.Origin{Source: src.name}, named: true}, src.stream)
	} else {
		err = s.readPath(ctx, src.name)
	}
	if stop := cmp.Or(s.to.refused, ctx.Err()); stop != nil {
		return stop
	}
	return s.to.finish(catalog, err)
}

func (s *scan) readPath(ctx context.Context, path string) error {
	opened, err := os.Open(path)
	if err != nil {
		return err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return err
	}
	if info.IsDir() {
		return s.readFolder(ctx, path)
	}
	f := file{named: true}
	if info.Mode().IsRegular() {
		f.origin = s.originOf(path)
	}
	f.origin.Source = path
	return s.readStream(ctx, f, opened)
}

// readStream reads what the user named or piped.
func (s *scan) readStream(ctx context.Context, f file, r io.Reader) error {
	if f.whole = section(r); f.whole != nil {
		return s.read(ctx, f, f.whole)
	}
	// A silent pipe must not outlast ctx, so another goroutine waits for it.
	pipe := readAhead(ctx, r, 1)
	defer pipe.abandon()
	return s.read(ctx, f, pipe)
}

// originOf tells whose lines a file holds that was named by itself, perhaps from within a bundle.
func (s *scan) originOf(path string) logs.Origin {
	name := filepath.ToSlash(absolute(path))
	index := s.catalog.NewIndex()
	index.Add(name)
	place := index.Place(name)
	if !place.Final {
		siblings, _ := os.ReadDir(filepath.Dir(path)) // without them, no run is known to be an earlier one
		for _, sibling := range siblings {
			if first := sibling.Name()[0]; first >= '0' && first <= '9' {
				index.Add(filepath.ToSlash(filepath.Join(filepath.Dir(name), sibling.Name())))
			}
		}
		place = index.Place(name)
	}
	if place.Origin == (logs.Origin{Previous: place.Origin.Previous}) {
		place.Origin.Program = layout.Program(name)
	}
	return place.Origin
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
