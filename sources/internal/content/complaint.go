package content

import (
	"bytes"
	"context"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/paste/heading"
	"analyzer/sources/internal/paste/transcript"
)

var preamble = lazy.Regexp("^(?:Defaulted container |-- (?:Logs|Journal) begins? |See 'kubectl |POD or TYPE/NAME is|```)")

// complaintIn returns the words of the collector's error, if text holds nothing else. With only
// blank lines, preambles and commands it returns no words and true.
func complaintIn(text []byte) (words string, only bool) {
	for raw := range bytes.Lines(text) {
		line := strings.TrimSpace(string(raw))
		if line == "" || preamble().MatchString(line) {
			continue
		}
		said, ok := heading.Complaint(line)
		if !ok {
			if h, ok := heading.Command(line); ok && h.Rest == "" {
				continue
			}
			return "", false
		}
		words = said
	}
	return words, true
}

// readComplaint sends a tool's error to be matched if the user asks about it. Within a bundle it
// tells of the collector's rights and network, not of the cluster. Either way it is not the words of
// the program whose log was wanted, least of all its last.
func (f file) readComplaint(ctx context.Context, in *input, words string) error {
	f.to.Note(logs.Note{Path: f.origin.Source, Skipped: `no log, only the message "` + words + `"`, Complaint: f.options.Paste && !f.inSection})
	if !f.options.Paste {
		return in.failure()
	}
	origin := logs.Origin{Source: f.origin.Source, Cluster: f.origin.Cluster}
	cutting := blocks.Options{MaxLineBytes: f.options.MaxLineBytes, Line: f.line, Offset: f.offset, Size: len(in.head) + 1}
	return blocks.Read(ctx, in, origin, cutting, transcript.NewReader(origin, f.options.MaxObjectBytes, withoutLast{f.to}))
}

// withoutLast hides the end of a stream.
type withoutLast struct{ logs.Receiver }

func (e withoutLast) Receive(ctx context.Context, batch logs.Batch) error {
	batch.Last = false
	return e.Receiver.Receive(ctx, batch)
}
