// Package otlp receives logs over OTLP: gRPC, or HTTP with protobuf or JSON.
package otlp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"time"

	"google.golang.org/protobuf/encoding/protowire"

	"analyzer/internal/text/redact"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/push/inbox"
	"analyzer/sources/internal/push/otlplogs"
)

// Path is where exporters send logs over HTTP.
const Path = "/v1/logs"

// Options tune a Push. Zero values are defaults.
type Options struct {
	// Origin names the source, and fills in what a record's attributes leave unknown.
	Origin logs.Origin
	// MaxBodyBytes bounds a request, both as sent and decompressed. The default is 16 MiB.
	MaxBodyBytes int
	// MaxInFlight is how many requests are held at once. The default is 16.
	MaxInFlight int
	// StallAfter is how long all senders may be silent before log time stands still. The default is a minute.
	StallAfter time.Duration
}

// A Push is an http.Handler for Path and GRPCPath, and the logs.Source of what it is sent. It answers 200 only
// once a request's hits are safe, and 503 when the sender should try again. It checks no credentials.
type Push struct{ inbox *inbox.Inbox }

// NewPush returns a Push that takes requests while it is being read.
func NewPush(o Options) *Push {
	o.Origin.Source = cmp.Or(o.Origin.Source, "otlp")
	return &Push{inbox.New(inbox.Options(o))}
}

// Read hands requests to a Receiver until ctx is cancelled. It can be called once.
func (p *Push) Read(ctx context.Context, to logs.Receiver) error { return p.inbox.Read(ctx, to) }

const protobufType, jsonType = "application/x-protobuf", "application/json"

func (p *Push) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	contentType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a bad one is empty, and refused
	var refusal *inbox.Refusal
	switch {
	case contentType == grpcType || contentType == grpcType+"+proto":
		answerGRPC(w, p.inbox.Take(w, r, inbox.Format{GRPC: true, Decode: p.bounded(otlplogs.Protobuf)}))
		return
	case contentType == jsonType:
		refusal = p.inbox.Take(w, r, inbox.Format{Decode: p.bounded(otlplogs.JSON)})
	case contentType == protobufType || r.Method != http.MethodPost:
		refusal = p.inbox.Take(w, r, inbox.Format{Decode: p.bounded(otlplogs.Protobuf)})
	default:
		refusal = &inbox.Refusal{Status: http.StatusUnsupportedMediaType, Message: "use the Content-Type " + protobufType + " or " + jsonType}
		p.inbox.Lost(refusal)
	}
	answer(w, contentType == jsonType, refusal)
}

func (p *Push) bounded(decode func([]byte, []logs.Entry, int) ([]logs.Entry, error)) func([]byte, []logs.Entry) ([]logs.Entry, error) {
	return func(body []byte, entries []logs.Entry) ([]logs.Entry, error) {
		entries, err := decode(body, entries, p.inbox.MaxEntries())
		if errors.Is(err, otlplogs.ErrTooMany) {
			err = fmt.Errorf("%w: %w", inbox.ErrTooLarge, err)
		}
		return entries, err
	}
}

// status is a google.rpc.Status. Without a code and a message it is also an empty ExportLogsServiceResponse.
type status struct {
	Code    uint64 `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
}

func answer(w http.ResponseWriter, inJSON bool, refusal *inbox.Refusal) {
	code, s := http.StatusOK, status{}
	var body []byte
	if refusal != nil {
		code, s = refusal.Status, status{invalidArgument, redact.Printable(refusal.Message)}
		if code == http.StatusServiceUnavailable {
			s.Code = unavailable
		}
		body = protowire.AppendVarint(protowire.AppendTag(body, 1, protowire.VarintType), s.Code)
		body = protowire.AppendString(protowire.AppendTag(body, 2, protowire.BytesType), s.Message)
	}
	w.Header().Set("Content-Type", protobufType)
	if inJSON {
		w.Header().Set("Content-Type", jsonType)
		body, _ = json.Marshal(s) // a number and a string cannot fail
	}
	w.WriteHeader(code)
	_, _ = w.Write(body) // a sender that has gone will send again
}
