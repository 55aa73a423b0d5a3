// Package transcript reads what people copy from a terminal: commands, the logs and tables that
// they printed, and prose around them.
package transcript

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/objects"
	"analyzer/sources/internal/kube/printed"
	"analyzer/sources/internal/paste/heading"
	"analyzer/sources/internal/paste/repair"
)

// PasteBytes is more than anybody pastes by hand.
const PasteBytes = 1 << 20

// A Reader is a logs.Receiver for the raw lines of one input. It passes on repaired log lines under
// the origin that their command gives, and entries for cluster state. It sees the lines of a batch
// together, so a paste is best given as one. It is for one goroutine.
type Reader struct {
	to     logs.Receiver
	parser parser
	bytes  int
	plain  bool // the last batch held nothing but log lines
	sent   bool
}

// NewReader returns a Reader for the input that origin names. maxObjectBytes bounds one
// description, and 0 is the default of objects.
func NewReader(origin logs.Origin, maxObjectBytes int, to logs.Receiver) *Reader {
	return &Reader{to: to, parser: parser{out: batcher{file: origin}, maxObjectBytes: cmp.Or(maxObjectBytes, objects.DefaultMaxBytes)}}
}

// DropComplaints leaves out the errors that commands printed in place of their output. In a file
// that a script collected, they are the script's own.
func (r *Reader) DropComplaints() { r.parser.dropsComplaints = true }

// Sniff reports whether a file that no person named starts with the output of kubectl get or
// describe, or of systemctl status, ss or netstat.
func Sniff(head []byte) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(string(head[:min(len(head), 1024)])), "\n")
	second, _, _ := strings.Cut(rest, ":")
	described := strings.HasPrefix(first, "Name:") && slices.Contains([]string{"Namespace", "Roles", "Labels", "IsDefaultClass", "Value", "Selector"}, second)
	return described || unitStatus().MatchString(first) || printed.IsHeader(first) || strings.HasPrefix(first, "Active Internet connections")
}

// Note passes a note on.
func (r *Reader) Note(note logs.Note) { r.to.Note(note) }

// Receive reads the next lines of the input.
func (r *Reader) Receive(ctx context.Context, batch logs.Batch) error {
	r.bytes += len(batch.Text)
	out := &r.parser.out
	if r.bytes > PasteBytes+1 && r.plain && (out.origin == logs.Origin{} || !mayHoldCommand(batch.Text)) {
		// It has turned out to be a plain log, which needs no repair and deserves full speed.
		batch.Origin, out.open, out.before = out.origin.Or(out.file), true, nil
		out.offset = batch.Offset + int64(len(batch.Text))
		return r.to.Receive(ctx, batch)
	}
	r.parser.read(linesOf(string(batch.Text), batch.Line), batch.Last)
	for _, problem := range r.parser.problems {
		r.to.Note(logs.Note{Path: out.file.Source, Problem: problem})
	}
	r.parser.problems = nil
	batches := out.take()
	r.plain = len(batches) == 1 && batches[0].Text != nil && r.parser.inLog()
	for _, b := range batches {
		if err := r.to.Receive(ctx, b); err != nil {
			return err
		}
		r.sent = true
	}
	if batch.Last && !r.sent {
		r.to.Note(logs.Note{Path: out.file.Source, Skipped: "only commands, specifications or help text"})
	}
	if batch.Done != nil {
		batch.Done(nil) // what went on is a copy
	}
	return nil
}

func linesOf(text string, first int) []repair.Line {
	return printed.Separate(repair.Lines(text, first, standsAlone), func(line repair.Line) bool {
		_, ok := headingOf(line)
		return ok
	})
}

func mayHoldCommand(text []byte) bool {
	for _, sign := range []string{"$ ", "# ", "kubectl ", "```"} {
		if bytes.Contains(text, []byte(sign)) {
			return true
		}
	}
	return false
}

// standsAlone reports whether a line starts something, and so cannot continue the line above.
func standsAlone(line repair.Line) bool {
	if _, ok := headingOf(line); ok {
		return true
	}
	_, row := printed.Row(line, printed.Context{})
	return row || printed.IsHeader(line.Text) || printed.OpensDescription(line.Text)
}

func headingOf(line repair.Line) (heading.Heading, bool) {
	if line.Stamped {
		return heading.Heading{}, false
	}
	if h, ok := heading.Marker(line.Text); ok {
		return h, true
	}
	return heading.Command(line.Text)
}
