// Package loki takes logs that are pushed as to Loki, and pulls logs from a Loki server.
package loki

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"time"

	"github.com/buger/jsonparser"
	logproto "github.com/grafana/loki/pkg/push"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/push/inbox"
	"analyzer/sources/internal/push/protowalk"
	"analyzer/sources/internal/push/records"
)

// PushPath is where senders expect a Push to be.
const PushPath = "/loki/api/v1/push"

// PushOptions tune a Push. Zero values are defaults.
type PushOptions struct {
	// Origin fills in what a stream's labels leave unknown. Its Source is "loki" by default.
	Origin logs.Origin
	// MaxBodyBytes bounds a push, both as sent and decompressed. The default is 16 MiB.
	MaxBodyBytes int
	// MaxInFlight is how many pushes are held at once. The default is 16.
	MaxInFlight int
	// StallAfter is how long all senders may be silent before log time stands still. The default is a minute.
	StallAfter time.Duration
}

// A Push is Loki's push endpoint, and a Source of what is sent to it. It answers 204 once the hits
// of a push are safe, and 503 while it is busy or not being read. It checks no credentials.
type Push struct{ inbox *inbox.Inbox }

// NewPush returns a Push, which can be read once.
func NewPush(o PushOptions) *Push {
	o.Origin.Source = cmp.Or(o.Origin.Source, "loki")
	return &Push{inbox.New(inbox.Options(o))}
}

// Read hands on pushes until ctx is cancelled.
func (p *Push) Read(ctx context.Context, to logs.Receiver) error { return p.inbox.Read(ctx, to) }

func (p *Push) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var refusal *inbox.Refusal
	switch media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); media {
	case "application/json":
		refusal = p.inbox.Take(w, r, inbox.Format{Decode: p.decodeJSON})
	case "application/x-protobuf", "":
		refusal = p.inbox.Take(w, r, inbox.Format{Snappy: true, Decode: p.decodeProtobuf})
	default:
		refusal = &inbox.Refusal{Status: http.StatusUnsupportedMediaType, Message: "use the Content-Type application/x-protobuf or application/json"}
		p.inbox.Lost(refusal)
	}
	if refusal != nil {
		http.Error(w, refusal.Message, refusal.Status)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (p *Push) tooMany() error {
	return fmt.Errorf("%w: it has over %d entries", inbox.ErrTooLarge, p.inbox.MaxEntries())
}

func (p *Push) decodeJSON(body []byte, entries []logs.Entry) ([]logs.Entry, error) {
	if err := checkJSON(body); err != nil {
		return nil, err
	}
	streams, kind, _, _ := jsonparser.Get(body, "streams")
	if kind != jsonparser.Array {
		return nil, errors.New(`the JSON has no array "streams"`)
	}
	err := eachStream(streams, func(_ uint64, entry logs.Entry) error {
		if entries = append(entries, entry); len(entries) > p.inbox.MaxEntries() {
			return p.tooMany()
		}
		return nil
	})
	records.Join(entries)
	return entries, err
}

// The numbers of the fields that lead to the entries.
const (
	streamsField = 1 // of a PushRequest
	entriesField = 2 // of a Stream
	labelsField  = 1 // of a Stream
)

// decodeProtobuf unmarshals an entry at a time. A whole PushRequest would be a second copy of
// them all, of a size that only the sender decides.
func (p *Push) decodeProtobuf(body []byte, entries []logs.Entry) ([]logs.Entry, error) {
	var e logproto.Entry
	var own place
	w := protowalk.Walker{Malformed: errProtobuf}
	for stream := range w.Each(body, streamsField) {
		var of place
		for text := range w.Each(stream, labelsField) {
			w.Err = parseLabels(string(text), of.add)
		}
		of.settle()
		for entry := range w.Each(stream, entriesField) {
			e = logproto.Entry{StructuredMetadata: e.StructuredMetadata[:0]}
			if unmarshal(&w, &e, entry) != nil {
				return entries, errProtobuf
			}
			if len(entries) == p.inbox.MaxEntries() {
				return entries, p.tooMany()
			}
			at := &of
			if len(e.StructuredMetadata) > 0 || of.wrapped {
				own, at = of, &own
			}
			for _, item := range e.StructuredMetadata {
				own.complete(item.Name, item.Value)
			}
			entries = append(entries, at.entry(e.Timestamp, e.Line))
		}
	}
	records.Join(entries)
	return entries, w.Err
}

// unmarshal is e.Unmarshal, but borrows the line, whose copy would be most of a push's garbage.
func unmarshal(w *protowalk.Walker, e *logproto.Entry, entry []byte) error {
	const lineField = 2
	for rest := entry; len(rest) > 0; {
		f, after := w.Next(rest)
		if f.ID == lineField && f.Bytes != nil {
			e.Line = logline.Borrow(f.Bytes)
			return cmp.Or(e.Unmarshal(entry[:len(entry)-len(rest)]), e.Unmarshal(after))
		}
		rest = after
	}
	return e.Unmarshal(entry)
}

var errProtobuf = errors.New("the body is not a logproto.PushRequest")
