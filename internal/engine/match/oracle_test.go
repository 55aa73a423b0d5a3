package match

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule/library"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/pattern"
	"analyzer/pipeline/logs"
	"analyzer/signatures"
)

// naive is the oracle: it decodes every record, and runs every pattern of every condition on it, and
// lets every line begin a stack trace.
func naive(plan *Plan, batch *logs.Batch) *summary.Summary {
	m := plan.NewMatcher(Options{})
	m.find, m.quotations = (*pattern.Pattern).Search, nil
	for i := range plan.lib.Quotations {
		m.quotations = append(m.quotations, want{Candidate: candidateOf(i, everyWording)})
	}
	m.add(m.relay.turn("", batch), batch, func(b *block) {
		b.text, b.joined = logline.JoinPartials(b.text), true
		for at := 0; at < len(b.text); _, at = logline.LineAt(b.text, at) {
			m.sightings.marks = append(m.sightings.marks, at)
		}
		for at := 0; at < len(b.text); at = m.record.End {
			m.decoder.RecordAt(b.text, at, at, &m.record.Record)
			m.candidates = m.candidates[:0]
			for i := range plan.probes {
				m.candidates = append(m.candidates, candidateOf(i, everyWording))
			}
			clear(m.exceptions)
			m.matchLine(b)
		}
	})
	return m.Take()
}

// libraryLines returns the built-in plan, and every line of its signatures' tests.
func libraryLines(t testing.TB) (*Plan, []string) {
	lib, err := signatures.Load(signatures.Options{Tests: true, PatternTimeout: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	plan := NewPlan(library.Rules(lib))
	var lines []string
	for _, r := range plan.lib.Rules {
		for _, test := range r.Tests {
			lines = append(lines, strings.Split(strings.TrimSpace(test.Log), "\n")...)
		}
	}
	return plan, lines
}

func quote(s string) string {
	quoted, _ := json.Marshal(s) // escapes < > and & too
	return string(quoted)
}

// wrap puts a line in one of the envelopes, cut in two at a position where the envelope does that.
func wrap(envelope int, line string, second, cut int) string {
	at := time.Date(2025, 3, 1, 10, 0, second, 0, time.UTC)
	stamp := at.Format(time.RFC3339)
	head := string([]rune(line)[:cut%(len([]rune(line))+1)])
	tail := line[len(head):]
	const docker = `{"log":%s,"stream":"stderr","time":%q}` + "\n"
	return []string{
		line + "\n",
		stamp + " stderr F " + line + "\r\n",
		stamp + " stderr P " + head + "\n" + stamp + " stderr F " + tail + "\n",
		at.Format(time.Stamp) + " node-1 k3s[7]: " + line + "\n",
		"[pod/web-7d4b9c8f5-x2x4z/app] " + stamp + " " + line + "\n",
		at.Format("E0102 15:04:05.000000") + " 1 a.go:1] \"failed\" err=<\n\t" + line + "\n >\n",
		at.Format("E0102 15:04:05.000000") + " 1 a.go:1] \"failed\" err=" + quote(line) + "\n",
		`{"log":` + strings.ReplaceAll(quote(line), "/", `\/`) + `,"kubernetes":{"host":"node-2"}}` + "\n",
		fmt.Sprintf(docker, quote(head), stamp) + fmt.Sprintf(docker, quote(tail+"\n"), stamp),
	}[envelope]
}

const dockerEnvelope = 8

func drawLog(t *rapid.T, lines []string, most int) []byte {
	// One file is either Docker's or not, but a pipe can mix the other envelopes.
	envelopes := rapid.IntRange(0, dockerEnvelope-1)
	if rapid.IntRange(0, 4).Draw(t, "docker") == 0 {
		envelopes = rapid.Just(dockerEnvelope)
	}
	var text []byte
	for range rapid.IntRange(1, most).Draw(t, "lines") {
		at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		line := lines[at]
		if rapid.IntRange(0, 3).Draw(t, "trace") == 0 {
			envelope := envelopes.Draw(t, "envelope")
			for line := range strings.SplitSeq(rapid.SampledFrom(samples()).Draw(t, "sample").text, "\n") {
				text = append(text, wrap(envelope, line, at%500, at)...)
			}
		}
		for range rapid.IntRange(1, 2).Draw(t, "repeats") {
			text = append(text, wrap(envelopes.Draw(t, "envelope"), line, rapid.IntRange(0, 500).Draw(t, "second"), rapid.IntRange(1, 200).Draw(t, "cut"))...)
		}
	}
	return text
}

func requireSame(t rapid.TB, got, want *summary.Summary) {
	for key, series := range want.Series {
		if !reflect.DeepEqual(got.Series[key], series) {
			t.Fatalf("%s:\n got %+v\nwant %+v", key.Signature, got.Series[key], series)
		}
	}
	for key, series := range got.Series {
		if want.Series[key] == nil {
			t.Fatalf("%s: got %+v too", key.Signature, series)
		}
	}
	for key, stream := range want.Streams {
		if !reflect.DeepEqual(got.Streams[key], stream) {
			t.Fatalf("%+v:\n got %+v\nwant %+v", key.Origin, got.Streams[key], stream)
		}
	}
	if got.Lines != want.Lines || !reflect.DeepEqual(got.Streams, want.Streams) {
		t.Fatalf("got %d lines, want %d; or their streams differ", got.Lines, want.Lines)
	}
}

func TestFastMatcherEqualsNaiveOne(t *testing.T) {
	plan, lines := libraryLines(t)
	fast, hits := plan.NewMatcher(Options{}), 0
	rapid.Check(t, func(t *rapid.T) {
		batch := &logs.Batch{Text: drawLog(t, lines, 8), Line: 1, Last: true}
		want := naive(plan, batch)
		requireSame(t, fast.Match("", batch), want)
		hits += len(want.Series)
	})
	if hits == 0 {
		t.Error("nothing matched, so nothing was compared")
	}
}

func TestBlockSizeDoesNotMatter(t *testing.T) {
	plan, lines := libraryLines(t)
	m := plan.NewMatcher(Options{})
	rapid.Check(t, func(t *rapid.T) {
		text := drawLog(t, lines, 80)
		got := summary.New()
		for at := 0; at < len(text); {
			end := at
			for next := at; end == at; { // a block grows until it holds a whole record
				end = len(text)
				if _, next = logline.LineAt(text, min(next+rapid.IntRange(1, 3000).Draw(t, "size"), len(text))); next < len(text) {
					end = at + logline.LastRecordStart(text[at:next])
				}
			}
			got.Merge(m.Match("", &logs.Batch{
				Text: text[at:end], Before: logline.Lookback(text[:at]), Offset: int64(at),
				Line: 1 + strings.Count(string(text[:at]), "\n"), Last: end == len(text),
			}), summary.DefaultMaxKeys)
			at = end
		}
		requireSame(t, got, m.Match("", &logs.Batch{Text: text, Line: 1, Last: true}))
	})
}
