// Package content reads one file or stream, whatever kind of text it holds.
package content

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"analyzer/internal/text/charset"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/export"
	"analyzer/sources/internal/kube/objects"
	"analyzer/sources/internal/paste/transcript"
	"analyzer/sources/internal/shipped"
)

const headBytes = 4 << 10 // enough to tell what a file is

// Options tune Read. The zero value suits a file found in a bundle.
type Options struct {
	// MaxLineBytes is the length to which longer lines are cut. The default is 1 MiB.
	MaxLineBytes int
	// MaxObjectBytes bounds one object, in JSON, YAML or kubectl describe. The default is 16 MiB.
	MaxObjectBytes int
	// Paste says that the user named or piped this file, so that it may be made by hand.
	Paste bool
	// Export says what an export leaves open. Its limits are those above.
	Export export.Options
}

// Read sends the lines and cluster state in r. What it passes over or cannot understand it Notes.
// It returns an error from r, after sending what came before it, or one from the Receiver or ctx.
func Read(ctx context.Context, r io.Reader, origin logs.Origin, o Options, to logs.Receiver) error {
	return ReadText(ctx, charset.NewReader(r), origin, o, to)
}

// ReadText is Read for what has been through a charset reader. A live r may return blocks.ErrFlush
// and blocks.ErrPause.
func ReadText(ctx context.Context, r io.Reader, origin logs.Origin, o Options, to logs.Receiver) error {
	return file{origin: origin, options: o, to: to, line: 1}.read(ctx, &input{r: r})
}

// A file is an input, or one section of it.
type file struct {
	origin    logs.Origin
	options   Options
	to        logs.Receiver
	line      int
	offset    int64
	inSection bool
}

func (f file) read(ctx context.Context, in *input) error {
	reason, complaint := passOver(in)
	if complaint != "" {
		return f.readComplaint(ctx, in, complaint)
	}
	if reason == "" {
		if f.options.Paste {
			in.peek(transcript.PasteBytes + 1)
		}
		reason = f.noLog(in)
	}
	if reason != "" {
		if in.failure() == nil && (reason != empty || !f.inSection) {
			f.to.Note(logs.Note{Path: f.origin.Source, Skipped: reason})
		}
		return in.failure()
	}
	if shipped.Among(in.head) {
		f.to = shipped.To(f.to)
	}
	p := f.prefaceOf(in.head)
	if f.origin.Pod == "" && f.origin.Container == "" && !f.inSection && p.below != sections {
		if exported, err := f.readExport(ctx, in); exported {
			return err
		}
		if f.isDocument(in) {
			return f.readObjects(ctx, in)
		}
	}
	return f.readPlain(ctx, in, p)
}

// readPlain reads what a program, kubectl or a person wrote.
func (f file) readPlain(ctx context.Context, in *input, p preface) error {
	if p.command || p.below == table || p.below != unknown && p.bytes > 0 {
		in.peek(transcript.PasteBytes + 1)
	}
	// Below a command and its objects there may be more commands.
	byHand := f.small(in) || (p.command || p.bytes > 0 && p.below != unknown) && len(in.head) <= transcript.PasteBytes
	cutting := blocks.Options{MaxLineBytes: f.options.MaxLineBytes, Line: f.line, Offset: f.offset}
	switch {
	case p.below == sections && (len(in.head) > transcript.PasteBytes || onlyRemarks(in.head[:p.bytes])):
		mark, _ := sectionMark(in.head[p.bytes:])
		return f.skip(in, p).readSections(ctx, in, mark)
	case p.below == document && !byHand:
		return f.skip(in, p).readObjects(ctx, in)
	case byHand || p.command || p.below == table:
		if in.ended() {
			cutting.Size = len(in.head) + 1 // one block, so that repair sees all of it
		}
		reader := transcript.NewReader(f.origin, f.options.MaxObjectBytes, f.to)
		if !f.options.Paste {
			reader.DropComplaints()
		}
		return blocks.Read(ctx, in, f.origin, cutting, reader)
	}
	return blocks.Read(ctx, in, f.origin, cutting, f.to)
}

// small reports whether in is short enough to be made by hand. A live input may yet turn out to be
// long, which the transcript reader notices by itself.
func (f file) small(in *input) bool { return f.options.Paste && len(in.head) <= transcript.PasteBytes }

const empty = "empty"

// passOver returns the reason why in holds nothing to read, or else the words of a tool's error if it holds only that.
func passOver(in *input) (reason, complaint string) {
	for {
		head := in.peekLines(headBytes)
		if isBinary(head[:min(len(head), headBytes)]) {
			return "binary data", ""
		}
		if len(head) >= headBytes {
			return "", ""
		}
		words, only := complaintIn(head)
		switch {
		case !only || (words != "" && errors.Is(in.err, blocks.ErrPause)): // a pipe that stays open is a log
			return "", ""
		case in.wait():
		case len(bytes.TrimSpace(head)) == 0:
			return empty, ""
		default:
			return "", words
		}
	}
}

// NoState is the reason for skipping JSON or YAML that was understood, such as a manifest or an empty list.
const NoState = "no log records or cluster state"

// readObjects sends the state in JSON or YAML.
func (f file) readObjects(ctx context.Context, in *input) error {
	const batchEntries = 256
	// Objects say where they are. The file's own place is only that of the collector.
	batch := logs.Batch{Origin: logs.Origin{Source: f.origin.Source, Cluster: f.origin.Cluster}}
	var refused error
	found := false
	flush := func() error {
		if len(batch.Entries) > 0 && refused == nil {
			refused = f.to.Receive(ctx, batch)
			batch.Entries = nil
		}
		return cmp.Or(refused, ctx.Err())
	}
	source := &watched{r: blocking{in, flush}}
	known := objects.File{FirstLine: f.line, Path: f.origin.Source, Namespace: f.origin.Namespace, MaxBytes: f.options.MaxObjectBytes}
	damage := objects.ReadFile(source, known, func(entry logs.Entry) error {
		if batch.Entries, found = append(batch.Entries, entry), true; len(batch.Entries) < batchEntries {
			return nil
		}
		return flush()
	})
	if err := cmp.Or(flush(), source.err); err != nil {
		return err
	}
	switch {
	case damage != nil:
		f.to.Note(logs.Note{Path: f.origin.Source, Problem: damage.Error()})
	case !found && f.options.Paste:
		f.to.Note(logs.Note{Path: f.origin.Source, Skipped: NoState + "; if it is a log, pass --message-field"})
	case !found && !f.inSection:
		f.to.Note(logs.Note{Path: f.origin.Source, Skipped: NoState})
	}
	return nil
}

// watched remembers a reader's failure, to tell it from a parser's.
type watched struct {
	r   io.Reader
	err error
}

func (w *watched) Read(p []byte) (int, error) {
	n, err := w.r.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}
