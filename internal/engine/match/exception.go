package match

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/redact"
	"analyzer/internal/text/stack"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// matchTrace offers a stack trace as one record, and holds its hits. Its lines have been matched one by one already.
func (m *Matcher) matchTrace(t *openTrace, cause stack.Cause, survived bool) (held []*heldHit) {
	claims := t.claims
	if survived {
		claims = slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.rule.Unhandled })
	}
	m.beginTraceRecord(t, cause, rule.Exception)
	if m.Skip != nil && m.Skip(t.stamp) {
		return nil
	}
	m.propose()
	m.try()
	m.hits = slices.DeleteFunc(m.hits, func(h hit) bool { return explainedBetter(claims, h.probe.Rule) })
	for i := range m.hits {
		h := m.hold(&m.hits[i])
		// It counts once for a signature, however many of its lines match, but speaks for the finding as its latest hit.
		if slices.ContainsFunc(claims, func(c claim) bool { return c.rule == h.rule }) {
			if h.count = 0; t.stamp.Form != 0 {
				h.draft.nanos++
			}
		}
		held = append(held, h)
	}
	if m.unexplained() && !slices.ContainsFunc(claims, func(c claim) bool { return !c.rule.Hidden }) {
		m.tallyError([]byte(cause.Words), false)
	}
	return held
}

// explainedBetter reports whether a signature of higher precedence has told of this death, or called it harmless.
func explainedBetter(claims []claim, r *rule.Rule) bool {
	return r.Yields() && slices.ContainsFunc(claims, func(c claim) bool {
		harmless := c.rule.Severity == incident.Info && len(c.rule.Causes) == 0
		return c.rule.Claims() && c.rule.Precedence > r.Precedence && (c.fatal || c.rule.Fatal || harmless)
	})
}

func (m *Matcher) beginTraceRecord(t *openTrace, cause stack.Cause, kind logs.Kind) {
	level := cmp.Or(t.level, logline.Error)
	if t.Uncaught {
		level = logline.Fatal
	}
	quote := []string{cause.Line.Text}
	for _, l := range cause.After {
		quote = append(quote, l.Text)
	}
	r := &m.record
	r.Record = logline.Record{Line: logline.Line{Message: t.Text(), Quote: []byte(strings.Join(quote, "\n")), Stamp: t.stamp, Level: level}}
	r.begin(&block{origin: t.origin, first: cause.Line.Number}, kind, map[string]string{
		"exception": cause.Exception, "words": cause.Words, "outer": cause.Outer, "frame": cause.Frame, "language": t.Language,
		"logged": t.level.String(), "next": t.next.words, "pause": t.next.seconds(),
	})
	r.line = cause.Line.Number
	// Lines above a sample are numbered by their distance, so those that are left out stay as blanks.
	const farthest = 256
	for _, l := range cause.Before {
		if distance := r.line - l.Number; distance <= farthest {
			if r.above == nil {
				r.above = make([]string, distance)
			}
			if len(l.Text) > maxQuoteBytes { // a cut may part a secret from its label
				l.Text = string(excerpt([]byte(redact.Text(l.Text)), 0))
			}
			r.above[len(r.above)-distance] = l.Text
		}
	}
}
