package match

import (
	"slices"
	"strconv"
	"time"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/stack"
)

// A nextLine is the routine line that a program logged after a trace.
type nextLine struct {
	words string
	pause time.Duration
	timed bool
}

// handled reports whether the program survived a trace.
func (m *Matcher) handled(t *openTrace, cause stack.Cause) bool {
	m.beginTraceRecord(t, cause, rule.Exception)
	m.subject.Set(m.record.Message)
	m.values.Reset()
	m.hits, m.captures = m.hits[:0], m.captures[:0]
	return slices.ContainsFunc(m.plan.lib.Handled, func(p *rule.Probe) bool { return m.test(p, everyWording) == Hit })
}

// noteNextLine takes the line that ends a trace.
func (m *Matcher) noteNextLine(t *openTrace, b *block, l *logline.Line) {
	if l.Level != logline.Info {
		return
	}
	at := b.stamp
	if at.Form == 0 {
		at = l.Stamp
	}
	m.aside.Reset()
	t.next = nextLine{words: string(m.aside.Gist(l.Message))}
	if at.Form != 0 && at.Form == t.stamp.Form&^logline.Borrowed {
		t.next.pause, t.next.timed = time.Duration(at.Nanos-t.stamp.Nanos).Abs(), true
	}
}

func (n nextLine) seconds() string {
	if n.words == "" || !n.timed {
		return ""
	}
	return strconv.FormatFloat(n.pause.Seconds(), 'f', -1, 64)
}
