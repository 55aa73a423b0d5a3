package match

import (
	"bytes"
	"slices"
	"strconv"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/stack"
)

const (
	// How many closing lines are quoted.
	lastWordsLines = 4
	// A process manager or a shutdown hook may print this many lines after the exception.
	afterTraceLines = 16
)

// A history is what the end of a log needs to know of the lines before it.
type history struct {
	// known says that a signature has matched a line so far. A live feed may never end, so it keeps no such note.
	known bool
	// explained is the last line that those signatures speak for.
	explained int
	// ended is the latest whole trace, while it could still be the log's last words.
	ended *openTrace
}

// note takes a signature's hit on a line. A failure speaks for the lines that follow it closely, too.
func (h *history) note(r *rule.Rule, line int) {
	if r.Hidden {
		return
	}
	if r.Alerts() {
		line += afterTraceLines
	}
	h.known, h.explained = true, max(h.explained, line)
}

// forget lets go of a trace that the log has gone on from.
func (h *history) forget(lastLine int) {
	if t := h.ended; t != nil && (t.end == 0 || lastLine-t.end > afterTraceLines) {
		h.ended = nil
	}
}

// matchLastWords offers the end of each log in a feed, whose last block is b.
func (m *Matcher) matchLastWords(b *block) {
	if ts := m.traces.tails; ts == nil || ts.latest == nil {
		m.matchEnd(b, &m.traces.history, nil)
	}
	m.matchTails()
}

// matchEnd offers the end of a log as one record, if it may say why the log ended. own is set if the log is one of several in its feed.
func (m *Matcher) matchEnd(b *block, h *history, own *tail) {
	if len(m.table.Always[rule.LastWords]) == 0 {
		return
	}
	lines := 0
	if len(b.text) > 0 {
		lines = bytes.Count(b.text[:len(b.text)-1], []byte("\n")) + 1
	}
	c := m.closing(b)
	r, errorLine := &m.record, &logline.Line{}
	if len(c.lines) > 0 {
		errorLine = &c.lines[max(c.telling, 0)]
	}
	var lead []byte
	uncounted := 0
	last, at := b.numberOf(lines-c.blanks-1), b.numberOf(lines-c.distance)
	switch t := h.ended; {
	case t != nil && t.end > 0 && last-t.end <= afterTraceLines && (t.Uncaught || at <= t.end || !errorLine.Dies()):
		cause := t.Cause()
		m.beginTraceRecord(t, cause, rule.LastWords)
		at, lead = t.end, []byte(cause.Words)
	case c.telling >= 0 || (b.origin.Previous && len(c.lines) > 0):
		m.beginClosingRecord(b, c)
		if r.line = at; own != nil { // the lines above it in the feed are other pods'
			r.line, r.above = own.numbers[lines-c.distance], nil
		}
		if c.telling >= 0 {
			lead = errorLine.Message
		}
		if errorLine.Level == logline.NoLevel { // nothing else makes a lead of an error that has no level
			uncounted = 1
		}
	default:
		return
	}
	if !m.Unexplained || h.known && h.explained >= at || uncounted == 0 && (b.origin.Previous || b.origin.Pod == "") {
		lead = nil
	}
	r.fields["level"], r.Level = r.Level.String(), logline.NoLevel
	r.fields["lines"], r.fields["after"] = strconv.Itoa(last), strconv.Itoa(max(last-at, 0))
	r.fields["known"] = strconv.FormatBool(h.known)
	r.fields["previous"] = strconv.FormatBool(b.origin.Previous)
	if m.propose(); !m.try() && lead == nil {
		return
	}
	if r.Stamp.Form == 0 {
		r.Stamp = m.borrowStamp(b, len(b.text))
	}
	if o := b.origin; lead != nil {
		// A named file of a bundle may be no log at all, and some pod of any cluster ends on an error.
		m.countError(lead, !o.Previous && o.Program+o.Node+o.Pod != "", uncounted)
	}
	m.tally(once(r.Stamp.Nanos))
}

// closing is the last lines of a log, the very last first.
type closing struct {
	lines []logline.Line
	// telling is the one that speaks of an error, or -1. distance is how far that, or the last, is from the end.
	telling, distance int
	blanks            int // at the end
}

func (m *Matcher) closing(b *block) closing {
	tail := block{text: logline.JoinPartials(logline.Lookback(slices.Concat(b.before, logline.Lookback(b.text))))}
	c, looked := closing{lines: m.lastLines[:0], telling: -1}, 0
	m.decoder.Reset()
	tail.above(len(tail.text), func(raw []byte) bool {
		var l logline.Line
		m.decoder.Decode(raw, &l)
		blank := len(bytes.TrimSpace(l.Message)) == 0
		if blank && c.blanks == looked {
			c.blanks++
		}
		if looked++; blank || l.InStack() {
			return true
		}
		if c.telling < 0 && speaksOfError(&l) {
			c.telling = len(c.lines)
		}
		if c.telling == len(c.lines) || len(c.lines) == 0 {
			c.distance = looked
		}
		c.lines = append(c.lines, l)
		return len(c.lines) < lastWordsLines
	})
	m.lastLines = c.lines
	return c
}

func (m *Matcher) beginClosingRecord(b *block, c closing) {
	r := &m.record
	r.Record = logline.Record{Line: c.lines[max(c.telling, 0)], Start: len(b.text)}
	m.aside.Reset()
	r.begin(b, rule.LastWords, map[string]string{"words": stack.Shorten(string(m.aside.Gist(r.Message)), stack.TitleBytes)})
	if r.Message = nil; c.telling >= 0 {
		r.Level = max(r.Level, logline.Error)
	}
	for i, l := range slices.Backward(c.lines) {
		r.Message = append(append(r.Message, l.Message...), '\n')
		if i > c.telling && i > 0 {
			r.above = append(r.above, string(excerpt(l.Quote, 0)))
		}
	}
}

// speaksOfError goes by the line's level, or else by the words that programs use which have none, or none above a warning.
func speaksOfError(l *logline.Line) bool {
	if l.Level != logline.NoLevel && l.Level != logline.Warning {
		return l.Level >= logline.Error
	}
	lower := bytes.ToLower(l.Message)
	return slices.ContainsFunc([]string{
		"error", "fail", "fatal", "panic", "exception", "cannot", "can't", "could not", "unable", "denied", "invalid",
		"not found", "no such", "unknown", "missing", "required", "refused", "abort", "killed", "emerg", "must be", "not set",
		"unbound", "unauthorized", "forbidden", "not permitted", "no space left", "corrupt", "incompatible",
	}, func(word string) bool { return bytes.Contains(lower, []byte(word)) })
}
