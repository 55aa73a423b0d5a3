package match

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"analyzer/pipeline/logs"
)

// The oracle drafts a sample of every hit.
func TestCountingASaturatedNoteEqualsSamplingIt(t *testing.T) {
	plan, _ := libraryLines(t)
	var notes [][]string
	for _, r := range plan.lib.Rules {
		var lines []string
		for _, test := range r.Tests {
			if *test.Fires && !r.Alerts() {
				lines = append(lines, strings.Split(strings.TrimSpace(test.Log), "\n")...)
			}
		}
		if len(lines) > 0 {
			notes = append(notes, lines)
		}
	}
	throttled := []string{"Throttling request took 1.2s", "Waited for 3s due to client-side throttling, not priority and fairness"}
	fast, saturated := plan.NewMatcher(Options{}), 0
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.OneOf(rapid.Just(throttled), rapid.SampledFrom(notes)).Draw(t, "note")
		envelope, seconds := rapid.IntRange(0, dockerEnvelope).Draw(t, "envelope"), rapid.IntRange(0, 40).Draw(t, "seconds")
		var text []byte
		for range rapid.IntRange(2*saturation, 4*saturation).Draw(t, "lines") {
			line := fmt.Sprint(rapid.SampledFrom(lines).Draw(t, "line"), " ", rapid.IntRange(0, 99).Draw(t, "suffix"))
			text = append(text, wrap(envelope, line, rapid.IntRange(0, seconds).Draw(t, "second"), 20)...)
		}
		batch := &logs.Batch{Text: text, Line: rapid.IntRange(0, 1).Draw(t, "numbered"), Last: true}
		want := naive(plan, batch)
		requireSame(t, fast.Match("", batch), want)
		for _, series := range want.Series {
			if series.Buckets.Count() > saturation {
				saturated++
			}
		}
	})
	if saturated == 0 {
		t.Error("no note was saturated, so nothing was compared")
	}
}

func TestASaturatedNoteIsDraftedOnceMore(t *testing.T) {
	plan, _ := libraryLines(t)
	m, b := plan.NewMatcher(Options{}), &block{first: 1}
	for i := range 100 {
		b.text = fmt.Appendf(b.text, "I0301 10:00:00.%06d 1 request.go:1] Throttling request took 1.2s\n", i)
	}
	m.enter(m.streamKey)
	m.bookmarking = true
	for at := 0; at < len(b.text); at = m.record.End {
		m.decoder.RecordAt(b.text, at, at, &m.record.Record)
		m.propose()
		m.matchLine(b)
	}
	note := m.bookmarked[0]
	if note.hits != 100 || note.last.line != saturation {
		t.Errorf("%d hits were counted and line %d drafted, want 100 and %d", note.hits, note.last.line, saturation)
	}
	if m.draftBookmarks(b); note.last.line != 100 {
		t.Errorf("the last sample is of line %d, want 100", note.last.line)
	}
}
