package wire

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"

	"analyzer/internal/cluster"
	"analyzer/internal/engine"
	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/track"
	"analyzer/internal/serve/wire/stored"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
)

const noon = 1_740_830_400_000_000_000

// fullSummary sets every field, as TestSamplesAreFull checks. It adds those that version 1 was released without.
func fullSummary() *summary.Summary {
	s := releasedSummary()
	for _, stream := range s.Streams {
		stream.Seen = noon
	}
	for key, series := range maps.Clone(s.Series) {
		delete(s.Series, key)
		key.Provisional, series.TakesBack, series.Firsts[0].Handled, series.Last.Handled = true, 2, true, true
		s.Series[key] = series
	}
	for key, statement := range s.Objects {
		statement.Source, statement.File = "fleet", "pods.json"
		s.Objects[key] = statement
	}
	return s
}

func releasedSummary() *summary.Summary {
	o := logs.Origin{Source: "a.log", Cluster: "prod", Node: "n1", Namespace: "shop", Pod: "cart-0", Container: "cart", Program: "java", Previous: true}
	first := summary.Sample{
		Nanos: noon, Source: "a.log", Line: 3, Text: "dial tcp: refused", Wording: 2, Fatal: true,
		Values: map[string]string{"addr": "10.0.0.1:443"}, Above: []string{"starting", ""},
	}
	last := first
	last.Nanos, last.Line, last.Text = noon+9e9, 40, string(bytes.Repeat([]byte("long "), 100))
	stream := summary.StreamKey{Source: "fleet", Origin: o}
	form := logline.Timed | logline.NoZone | logline.NoYear | logline.Late
	s := summary.New()
	s.Add(summary.Key{
		Signature: "shop.down", Stream: stream, Origin: o, Component: "etcd", Printer: "kubelet", Object: "service/shop", Kind: logs.Event,
		Form: form | logline.Borrowed, Values: "10.0.0.1:443\x00", Overflow: true,
	}, &summary.Series{
		Buckets: summary.Buckets{Halvings: 1, List: []summary.Bucket{{First: noon, Last: noon + 5, Count: 2}, {First: noon + 9e9, Last: noon + 9e9, Count: 1}}},
		Firsts:  []summary.Sample{first}, Last: last, Seen: noon,
	})
	*s.Stream(stream) = summary.Stream{
		Lines: 41, Spans: []summary.Span{{Form: form | logline.Host, First: noon, Last: noon + 9e9}}, Zone: summary.Zone{Offset: -3600, At: noon},
	}
	cart := summary.Brief(logs.Pod, "n1", "shop", "cart-0", "10.1.0.4", true, kube.Moment{At: time.Unix(0, noon).UTC()})
	s.Observe("prod", cluster.Statement{Object: cart, Seen: noon + 1})
	s.Failures["shop.slow"], s.Lines, s.Bytes = 2, 41, 9000
	return s
}

func fullTracked() *track.Tracked {
	at := time.Unix(0, noon).UTC()
	return &track.Tracked{
		Fingerprint: "f1", Members: []string{"shop.down\x00prod"}, Opened: at, Closed: at.Add(time.Hour), Edited: at.Add(time.Minute),
		Sent: incident.Incident{Version: 1, ID: "a1", Revision: 2, Status: incident.Resolved, Cause: incident.Finding{Signature: "shop.down", FirstSeen: at}},
	}
}

func TestSamplesAreFull(t *testing.T) {
	scanOnly := map[string]bool{"Before": true, "After": true, "Errors": true} // and so never stored
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch {
		case v.Type() == reflect.TypeFor[summary.ObjectKey]() || v.Type() == reflect.TypeFor[*kube.Object](): // it is stored whole, as JSON
		case v.IsZero():
			t.Errorf("%s is not in the sample: add it to stored.proto, and give it a value here", path)
		case v.Kind() == reflect.Pointer:
			walk(path, v.Elem())
		case v.Kind() == reflect.Slice:
			walk(path, v.Index(0))
		case v.Kind() == reflect.Map:
			for key, value := range v.Seq2() {
				walk(path, key)
				walk(path, value)
			}
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() && !scanOnly[field.Name] {
					walk(path+"."+field.Name, value)
				}
			}
		}
	}
	walk("Summary", reflect.ValueOf(fullSummary()))
}

// The files in testdata are what version 1 wrote. They are never written again.
func TestRecordsOfVersion1Open(t *testing.T) {
	check(t, "summary", releasedSummary(), EncodeSummary, DecodeSummary)
	check(t, "clocks", map[string]*engine.Clock{"fleet": {Floor: noon, Dated: true}}, EncodeClocks, DecodeClocks)
	check(t, "tracked", fullTracked(), EncodeTracked, DecodeTracked)
	check(t, "texts", []string{"a", "", "a"}, EncodeTexts, DecodeTexts)
}

func check[T any](t *testing.T, name string, want T, encode func(T) []byte, decode func([]byte) (T, error)) {
	t.Helper()
	path := filepath.Join("testdata", name+".v1")
	released, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := decode(released); err != nil || !bytes.Equal(encode(again), released) && name != "tracked" && name != "summary" { // their JSON may gain keys
		t.Errorf("%s is not written as version 1 wrote it: %v", name, err)
	}
	withNewField := append(encode(want), 0xf8, 0x07, 1)
	for _, data := range [][]byte{released, encode(want), withNewField} {
		if got, err := decode(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
	released[0]++
	if _, err := decode(released); !errors.Is(err, ErrNewer) {
		t.Errorf("%s of the next version: %v", name, err)
	}
}

func TestSummariesInARowMerge(t *testing.T) {
	for _, sample := range []func() *summary.Summary{releasedSummary, fullSummary} {
		var w Writer
		w.Append(w.Summary(sample()))
		w.Append(w.Summary(sample()))
		want := sample()
		want.Merge(sample(), summary.DefaultMaxKeys)
		if got, err := DecodeSummary(w.Record()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestTextThatIsNotUTF8IsKept(t *testing.T) {
	want := []string{"caf\xe9", "\xff\x00"}
	if got, err := DecodeTexts(EncodeTexts(want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	var walk func(protoreflect.MessageDescriptors)
	walk = func(messages protoreflect.MessageDescriptors) {
		for i := range messages.Len() {
			fields := messages.Get(i).Fields()
			for j := range fields.Len() {
				if f := fields.Get(j); f.Kind() == protoreflect.StringKind {
					t.Errorf("%s is a string, which must be UTF-8: make it a Text", f.FullName())
				}
			}
			walk(messages.Get(i).Messages())
		}
	}
	walk(stored.File_internal_serve_wire_stored_stored_proto.Messages())
}

func TestATextOutsideTheTableIsDamage(t *testing.T) {
	for _, at := range []stored.Text{-1, 2} {
		var w Writer
		if _, err := DecodeTexts(w.Record(&stored.TextList{Texts: []stored.Text{w.Text("a"), at}})); !errors.Is(err, ErrDamaged) {
			t.Errorf("%d: got %v", at, err)
		}
	}
}

func FuzzDecodeSummary(f *testing.F) {
	record := EncodeSummary(fullSummary())
	for cut := 0; cut <= len(record); cut += 7 {
		f.Add(record[:cut])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := DecodeSummary(data)
		if err != nil {
			return
		}
		for _, series := range s.Series {
			if len(series.Firsts) == 0 || len(series.Buckets.List) == 0 {
				t.Errorf("a series without hits: %+v", series)
			}
		}
	})
}
