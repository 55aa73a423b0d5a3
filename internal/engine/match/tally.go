package match

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// A tally is a series within one batch. Its samples live in buffers that are reused, so that a
// repeat of an open finding allocates nothing.
type tally struct {
	key      summary.Key
	source   string
	buckets  summary.Buckets
	firsts   []draft
	last     draft
	hits     int
	bookmark bookmark
}

type tallyKey struct {
	rule       *rule.Rule
	about, own *origin
	kind       logs.Kind
	form       logline.Form
	values     string
	object     string
}

type tallies struct {
	open   map[tallyKey]*tally
	spare  []*tally
	values []byte
}

// A position is what hits are ordered by.
type position struct {
	nanos int64
	line  int
	text  []byte // whole and unmasked
}

// A draft is a Sample that is not yet known to be kept.
type draft struct {
	position
	wording int
	fatal   bool
	handled bool
	at      int    // where the match is
	message []byte // what the values were taken from, unless text holds that
	values  []byte // name, NUL, value, NUL, and so on
	above   []string
	// in is set where the lines around it are wanted.
	in         *block
	start, end int
}

// tally counts the current record's hits.
func (m *Matcher) tally(when summary.Bucket) {
	r := &m.record
	if m.Skip != nil && m.Skip(r.Stamp) {
		return
	}
	for i := range m.hits {
		h := &m.hits[i]
		if t := m.tallyOf(h); !m.onlyCount(t, h, when) {
			t.count(when, r.position(), h.wording, func(d *draft) { m.draft(d, h) })
		}
	}
}

// count calls write for each sample that a hit replaces.
func (t *tally) count(when summary.Bucket, p position, wording int, write func(*draft)) {
	t.buckets.Add(when)
	t.hits++
	if len(t.firsts) == 0 || t.last.compare(p) <= 0 {
		write(&t.last)
	}
	at := t.firstOf(wording)
	if at < 0 {
		t.firsts = slices.Grow(t.firsts, 1)[:len(t.firsts)+1]
		write(&t.firsts[len(t.firsts)-1])
	} else if t.firsts[at].compare(p) > 0 {
		write(&t.firsts[at])
	}
}

func (t *tally) firstOf(wording int) int {
	for i := range t.firsts {
		if t.firsts[i].wording == wording {
			return i
		}
	}
	return -1
}

func (d *draft) copy(from *draft) {
	own := *d
	*d = *from
	d.text, d.message, d.values = own.text[:0], own.message[:0], own.values[:0]
	d.text = append(d.text, from.text...)
	d.message = append(d.message, from.message...)
	d.values = append(d.values, from.values...)
}

// compare orders positions as Sample.Compare would.
func (p *position) compare(q position) int {
	if order := cmp.Or(cmp.Compare(p.nanos, q.nanos), cmp.Compare(p.line, q.line)); order != 0 {
		return order
	}
	return bytes.Compare(p.text, q.text)
}

func (m *Matcher) tallyOf(h *hit) *tally {
	ts, r := &m.tallies, h.probe.Rule
	ts.values = ts.values[:0]
	for _, name := range r.Keys {
		if captured := h.capture(name); captured != nil {
			ts.values = appendValue(ts.values, captured)
		} else {
			ts.values = appendValue(ts.values, []byte(m.value(h, name)))
		}
	}
	key := tallyKey{r, m.subjectOf(h), m.ownOrigin(), m.record.kind, m.record.Stamp.Form, logline.Borrow(ts.values), ""}
	if key.kind == rule.Exception { // from here on it is a line like any other
		key.kind = logs.Log
	}
	_, object := m.objectOf(h)
	key.object = rule.Lineage(object)
	if t := ts.open[key]; t != nil {
		return t
	}
	t := &tally{}
	if n := len(ts.spare) - 1; n >= 0 {
		t, ts.spare = ts.spare[n], ts.spare[:n]
	}
	if key.values, key.object = string(ts.values), strings.Clone(key.object); ts.open == nil {
		ts.open = map[tallyKey]*tally{}
	}
	t.key = summary.Key{
		Signature: r.ID, Stream: m.streamKey, Origin: key.about.Origin,
		Component: key.about.printer.Component, Printer: key.own.printer.Component, Kind: key.kind, Form: key.form, Values: m.maskedKey(key.values),
		Object: key.object,
	}
	t.source = t.key.Origin.Source
	// Every pod has a dozen events that could end a finding. Only the pod and the time of those matter.
	if o := &t.key.Origin; r.Role == rule.Recoverer && key.kind == logs.Event && key.form == logline.Timed && o.Pod != "" && o.Namespace != "" {
		o.Source, o.Container, t.key.Stream.Origin = "", "", logs.Origin{Cluster: o.Cluster}
	}
	t.buckets, t.firsts, t.hits = summary.Buckets{}, t.firsts[:0], 0
	ts.open[key] = t
	return t
}

// Evidence and values are for reading, so longer ones are shown in part.
const maxQuoteBytes, maxValueBytes = 4096, 400

func appendValue(dst, value []byte) []byte {
	value, _, _ = bytes.Cut(value, []byte{0})
	if len(value) > maxValueBytes {
		return append(append(dst, wholeRunes(value[:maxValueBytes])...), "…\x00"...)
	}
	return append(append(dst, value...), 0)
}

// excerpt returns a quote, or the part of a long one around a position. It cuts between words.
func excerpt(quote []byte, at int) []byte {
	if len(quote) <= maxQuoteBytes {
		return quote
	}
	const head, lead = 512, 512
	if at = min(at, len(quote)); at+lead < maxQuoteBytes {
		return slices.Concat(toLastWord(quote[:maxQuoteBytes]), []byte(" …"))
	}
	rest := quote[at:]
	if n := bytes.IndexByte(quote[at-lead:at], ' '); n >= 0 {
		rest = quote[at-lead+n+1:]
	}
	if len(rest) > maxQuoteBytes-head {
		rest = slices.Concat(toLastWord(rest[:maxQuoteBytes-head]), []byte(" …"))
	}
	return slices.Concat(toLastWord(quote[:head]), []byte(" … "), rest)
}

func toLastWord(b []byte) []byte {
	if n := bytes.LastIndexAny(b, " ,"); n > 0 {
		return b[:n]
	}
	return wholeRunes(b)
}

func wholeRunes(b []byte) []byte {
	for n := 0; n < utf8.UTFMax && len(b) > 0; n++ {
		if r, size := utf8.DecodeLastRune(b); r != utf8.RuneError || size > 1 {
			break
		}
		b = b[:len(b)-1]
	}
	return b
}

func (m *Matcher) draft(d *draft, h *hit) {
	r := &m.record
	d.nanos, d.line, d.wording, d.fatal, d.above = r.Stamp.Nanos, r.line, h.wording, r.Dies(), r.above
	d.text, d.message, d.values, d.in, d.handled = d.text[:0], d.message[:0], d.values[:0], nil, false
	if role := h.probe.Rule.Role; role == rule.Canceller || role == rule.Recoverer {
		return // never quoted
	}
	if d.text, d.at = append(d.text, r.Quote...), h.at; !bytes.HasSuffix(r.Quote, r.Message) {
		d.message = append(d.message, r.Message...)
	}
	if m.Context > 0 && r.kind == logs.Log && r.block.numbers == nil { // repair leaves no true neighbours
		d.in, d.start, d.end = r.block, r.Start, r.End
	}
	add := func(name string, value []byte) {
		d.values = appendValue(append(append(d.values, name...), 0), value)
	}
	add("level", []byte(r.Level.String()))
	for name, value := range r.fields {
		add(name, []byte(value))
	}
	for _, c := range h.captures {
		add(c.Name, bytes.TrimSpace(c.Value))
	}
	if _, object := m.objectOf(h); object != "" && r.kind == logs.Log {
		add("object", []byte(object))
	}
	if n := h.probe.Rule.QuoteBefore; n > 0 && r.kind == logs.Log {
		d.above = nil
		var l logline.Line
		r.block.above(r.Start, func(line []byte) bool {
			m.aside.Reset()
			m.aside.Decode(line, &l)
			d.above = slices.Insert(d.above, 0, string(excerpt(l.Quote, 0)))
			return len(d.above) < n
		})
	}
}

func (m *Matcher) sample(d *draft, source string) summary.Sample {
	s := summary.Sample{
		Nanos: d.nanos, Source: source, Line: d.line, Text: string(d.text), Wording: d.wording, Fatal: d.fatal, Handled: d.handled,
		Above: d.above,
	}
	if d.in != nil {
		s.Before, s.After = m.around(d.in, d.start, d.end)
	}
	if len(d.values) > 0 {
		s.Values = map[string]string{}
	}
	for rest := string(d.values); rest != ""; {
		var name, value string
		name, rest, _ = strings.Cut(rest, "\x00")
		if value, rest, _ = strings.Cut(rest, "\x00"); value != "" {
			s.Values[name] = value
		}
	}
	m.mask(&s, string(d.message), d.at)
	return s
}

// hasEarlier reports whether a series would turn a first hit away, which then need not be masked.
func hasEarlier(s *summary.Series, d *draft) bool {
	return s != nil && slices.ContainsFunc(s.Firsts, func(have summary.Sample) bool { return have.Wording == d.wording && have.Nanos < d.nanos })
}

func (m *Matcher) flush() {
	ts := &m.tallies
	for _, t := range ts.open {
		series := &summary.Series{Buckets: t.buckets}
		for i := range t.firsts {
			if t.hits == 1 || !hasEarlier(m.out.Series[t.key], &t.firsts[i]) {
				series.Offer(m.sample(&t.firsts[i], t.source))
			}
		}
		if t.hits > 1 {
			series.Offer(m.sample(&t.last, t.source))
		}
		if t.hits > 0 { // its hits may all be held
			m.out.Add(t.key, series)
		}
		if cap(t.last.text) <= 4*maxQuoteBytes { // one huge line must not keep its memory
			ts.spare = append(ts.spare, t)
		}
	}
	clear(ts.open)
}
