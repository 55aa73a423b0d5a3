package match

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/stack"
	"analyzer/pipeline/logs"
)

// Stack traces are followed in a second pass over a batch, after its lines have been matched one by
// one. It starts at the lines that have a marker, and decodes others only while a trace is open.
// The same pass keeps the tails of interleaved pods.

const (
	// A program writes a trace at once, so it is over when its log has gone on for this long. That allows
	// for a shipper's next flush.
	tracePause = 30 * time.Second
	// A scan also waits for this many lines, which cost little.
	patientLines = 4096
	// The line that introduces a trace is among this many above it, between which other pods may have that many.
	introLines, introEntries = 16, 4096
)

// traces is what a feed has in hand.
type traces struct {
	history
	tails *tails

	// open has at most one trace for each container or program, and awaited counts them by sender and by pod.
	open    map[logs.Origin]*openTrace
	awaited map[string]int
	begun   int
}

type openTrace struct {
	*stack.Trace
	origin logs.Origin
	// sender is the pod of the entries that carry it.
	sender string
	tail   *tail // nil unless its feed interleaves pods
	// end is End, or with a tail the same among its container's lines.
	end, order int
	stamp      logline.Stamp
	level      logline.Level // of the line that introduced it
	claims     []claim
	// held has the hits on its lines in this batch, and hits those in earlier ones.
	held []*heldHit
	hits []traceHit
	next nextLine
	// embedded says that it was all in one line, so it only waits for the next line. final says that its log has ended.
	embedded, final bool
	// grown says that it has had a line in this batch.
	grown bool
	// counted is what a live run has taken it for, and provisional the series that this came to.
	counted     reading
	provisional map[summary.Key]withdrawal
}

// A claim is a signature's hit on a record that lies from start to end in its block.
type claim struct {
	start, end int
	rule       *rule.Rule
	fatal      bool
	held       *heldHit
}

// A sighting is what the first pass leaves of a block for the second.
type sighting struct {
	entry  int // -1 for the batch's text
	text   []byte
	marks  []int
	claims []claim
}

// sightings is scratch space for one batch. The last of marks and claims belong to the block in hand.
type sightings struct {
	list   []sighting
	marks  []int
	claims []claim
	// Those before these belong to earlier blocks.
	marksUsed, claimsUsed int
	// held is reused from batch to batch, and heldUsed of them are this one's.
	held     []*heldHit
	heldUsed int
}

func (s *sightings) reset() {
	clear(s.list)
	*s = sightings{list: s.list[:0], marks: s.marks[:0], claims: s.claims[:0], held: s.held}
}

// end closes the block in hand.
func (s *sightings) end(entry int, b *block) {
	if len(s.marks) > s.marksUsed || len(s.claims) > s.claimsUsed || b.joined {
		s.list = append(s.list, sighting{entry, b.text, s.marks[s.marksUsed:], s.claims[s.claimsUsed:]})
		s.marksUsed, s.claimsUsed = len(s.marks), len(s.claims)
	}
}

// followTraces is the second pass.
func (m *Matcher) followTraces(batch *logs.Batch, text block) {
	seen := m.sightings.list
	take := func(entry int, b *block) (s sighting) {
		if len(seen) > 0 && seen[0].entry == entry {
			s, seen = seen[0], seen[1:]
			b.text = s.text
		}
		return s
	}
	from := m.interleavedFrom(&text)
	m.follow(&text, take(-1, &text), from)
	m.outwait(&text)
	for i := 0; i < len(batch.Entries) && (!m.Live || len(seen)+len(m.traces.open) > 0); i++ {
		if m.Live && len(m.traces.open) == 0 {
			i = seen[0].entry
		}
		e := &batch.Entries[i]
		marked := len(seen) > 0 && seen[0].entry == i
		if m.Live && marked && len(seen[0].marks) == 0 && len(m.traces.open) == 0 {
			seen = seen[1:]
		} else if e.Kind == logs.Log && (!m.Live || marked || m.traces.awaited[cmp.Or(e.Origin.Pod, batch.Origin.Pod)] > 0) {
			b := entryBlock(batch.Origin, e)
			b.earlier, b.sender = batch.Entries[:i], e.Origin
			if from = -1; !m.Live && e.Origin.Pod != "" {
				from = 0
			}
			m.follow(&b, take(i, &b), from)
		}
	}
}

// follow sorts the lines into tails from an index on, unless that is negative.
func (m *Matcher) follow(b *block, s sighting, from int) {
	if !m.Live {
		m.noteClaims(b, s.claims)
	}
	unnoted := s.claims
	for at, index := 0, 0; at < len(b.text); index++ {
		if len(m.traces.open) == 0 && from < 0 {
			if len(s.marks) == 0 {
				return
			}
			at += logline.LineStart(b.text[at:], s.marks[0]-at)
		}
		raw, next := logline.LineAt(b.text, at)
		marked := false
		for ; len(s.marks) > 0 && s.marks[0] < next; s.marks = s.marks[1:] {
			marked = true
		}
		var own *tail
		if from >= 0 && index >= from {
			own = m.tailOf(b, raw)
		}
		if marked || m.mayOwn(b, raw, own) {
			m.offer(b, at, raw, marked, s.claims, own)
		}
		for ; len(unnoted) > 0 && unnoted[0].end <= next; unnoted = unnoted[1:] {
			if own != nil {
				own.note(unnoted[0].rule, own.lines+1)
			}
		}
		if own != nil {
			m.extend(own, b, at, raw)
		}
		at = next
	}
}

// noteClaims tells the feed's history of a block's last hits.
func (m *Matcher) noteClaims(b *block, claims []claim) {
	visible := func(c claim) bool { return !c.rule.Hidden }
	alerts := func(c claim) bool { return c.rule.Alerts() }
	for _, wanted := range []func(claim) bool{alerts, visible} {
		for _, c := range slices.Backward(claims) {
			if wanted(c) {
				m.traces.note(c.rule, b.numberAt(c.end-1))
				break
			}
		}
	}
}

// mayOwn spares the decoding of other pods' lines.
func (m *Matcher) mayOwn(b *block, raw []byte, own *tail) bool {
	switch {
	case len(m.traces.open) == 0:
		return false
	case own != nil:
		return m.traces.awaited[own.origin.Pod] > 0
	}
	return m.traces.awaited[cmp.Or(logline.Borrow(m.aside.Sender(raw).Pod), b.origin.Pod)] > 0
}

// outwait ends the traces of a scan's host programs that have fallen silent. Unlike the pods in a
// shipper's file, a journal's programs are in order of time.
func (m *Matcher) outwait(b *block) {
	var l logline.Line
	if m.aside.Reset(); m.Live || len(m.traces.open) == 0 || m.traces.tails != nil || !m.aside.Above(nil, b.text, len(b.text), &l) {
		return
	}
	last := b.numberAt(len(b.text) - 1)
	for _, t := range m.traces.inOrder() {
		if last-t.End > patientLines && t.stamp.Form&^logline.Borrowed == l.Stamp.Form && l.Stamp.Nanos-t.stamp.Nanos > int64(tracePause) {
			m.closeTrace(t)
		}
	}
}

func (ts *traces) inOrder() []*openTrace {
	if len(ts.open) == 0 {
		return nil
	}
	return slices.SortedFunc(maps.Values(ts.open), func(a, b *openTrace) int { return a.order - b.order })
}

// await counts a trace in or out.
func (ts *traces) await(t *openTrace, change int) {
	for _, pod := range [...]string{t.sender, t.origin.Pod} {
		if ts.awaited[pod] += change; ts.awaited[pod] == 0 {
			delete(ts.awaited, pod)
		}
	}
}

// offer gives the line at a position to the open trace of its origin, or lets it begin one.
func (m *Matcher) offer(b *block, at int, raw []byte, marked bool, claims []claim, own *tail) {
	var l logline.Line
	m.decoder.Reset()
	m.decoder.Decode(raw, &l)
	t := m.traces.open[originOf(&l, b.origin)]
	text, headed, embedded := l.Message, l.Headed(), false
	if marked && headed {
		if text, embedded = m.decoder.TraceIn(l.Message); embedded {
			headed = false
		}
	}
	if !embedded && l.Structured() {
		marked = false
	}
	if t != nil && (embedded || t.embedded || l.Headed()) {
		m.noteNextLine(t, b, &l)
		m.closeTrace(t)
		t = nil
	}
	for rest, more := logline.Borrow(text), true; more; headed = false {
		line := stack.Line{Number: b.numberAt(at), Headed: headed}
		line.Text, rest, more = strings.Cut(rest, "\n")
		if t != nil && !t.Add(line) {
			m.closeTrace(t)
			t = nil
		}
		if t == nil && marked {
			t = m.beginTrace(b, at, &l, line, own)
		}
		if t != nil {
			t.took(claims, at)
		}
	}
	if t != nil {
		t.embedded = embedded
	}
}

func (m *Matcher) beginTrace(b *block, at int, l *logline.Line, first stack.Line, own *tail) *openTrace {
	level := l.Level
	trace := stack.Begin(first, func() stack.Line {
		if l.Headed() {
			return stack.Line{Text: string(m.aside.Gist(l.Message)), Number: first.Number, Level: logline.Error}
		}
		intro, line := m.introduction(b, at, originOf(l, b.origin), own)
		if l.Level == logline.NoLevel && line.Level >= logline.Warning {
			if level = intro.Level; intro.Session {
				level = logline.Error
			}
		}
		return line
	})
	if trace == nil {
		return nil
	}
	t := &openTrace{
		Trace: trace, origin: m.origins.get(originOf(l, b.origin)).Origin, sender: strings.Clone(b.origin.Pod),
		tail: own, order: m.traces.begun, stamp: b.stamp, level: level,
	}
	if t.stamp.Form == 0 {
		if t.stamp = l.Stamp; t.stamp.Form == 0 {
			t.stamp = m.stampAbove(b, at, &logline.Line{})
		}
	}
	if m.traces.open == nil {
		m.traces.open, m.traces.awaited = map[logs.Origin]*openTrace{}, map[string]int{}
	}
	m.traces.open[t.origin] = t
	m.traces.await(t, 1)
	m.traces.begun++
	return t
}

// introduction returns the nearest line of an origin above a position that is not blank.
func (m *Matcher) introduction(b *block, at int, origin logs.Origin, own *tail) (l logline.Line, line stack.Line) {
	looked, others, number := 0, 0, b.numberAt(at)
	try := func(raw []byte) (goOn bool) {
		if origin.Pod != "" && b.origin.Pod == "" {
			if pod := m.aside.Sender(raw).Pod; len(pod) > 0 && string(pod) != origin.Pod {
				others++
				return others < introEntries
			}
		}
		m.aside.Reset()
		m.aside.Decode(raw, &l)
		if looked++; len(bytes.TrimSpace(l.Message)) > 0 && originOf(&l, b.origin) == origin {
			line = stack.Line{Text: logline.Borrow(l.Message), Number: max(number-looked-others, 0), Headed: l.Headed(), Level: l.Level}
		}
		return line.Text == "" && looked < introLines
	}
	if own != nil && len(own.text) > 0 {
		if backward(own.text, try); line.Text != "" {
			line.Number = own.numbers[len(own.numbers)-looked]
		}
		return l, line
	}
	b.above(at, try)
	for i := len(b.earlier) - 1; i >= max(len(b.earlier)-introEntries, 0) && line.Text == "" && looked < introLines; i-- {
		if e := &b.earlier[i]; e.Kind == logs.Log && e.Origin == b.sender {
			earlier := entryBlock(b.origin, e)
			earlier.above(len(earlier.text), try)
		}
	}
	return l, line
}

// took notes a line that the trace has taken, and the signatures that matched it at a position.
func (t *openTrace) took(claims []claim, at int) {
	if t.grown = true; t.tail == nil {
		t.end = t.End
	} else if t.Held() == 0 {
		t.end = t.tail.lines + 1
	}
	if t.Held() > afterTraceLines { // it is unlikely to be part of the trace
		return
	}
	from, _ := slices.BinarySearchFunc(claims, at, func(c claim, at int) int { return c.end - at - 1 })
	for _, c := range claims[from:] {
		if c.start > at {
			break
		}
		if h := c.held; h != nil && !h.taken && (t.Held() == 0 || h.rule.Unhandled) {
			h.taken, t.held = true, append(t.held, h)
		}
		if c.start, c.end, c.held = 0, 0, nil; !slices.Contains(t.claims, c) {
			t.claims = append(t.claims, c)
		}
	}
}

func (m *Matcher) closeTrace(t *openTrace) {
	delete(m.traces.open, t.origin)
	m.traces.await(t, -1)
	if m.countTrace(t, false); !t.Whole() {
		return
	}
	if t.tail != nil {
		t.tail.ended = t
	} else if latest := m.traces.ended; latest == nil || latest.end <= t.end {
		m.traces.ended = t
	}
}

func (m *Matcher) closeTraces() {
	for _, t := range m.traces.inOrder() {
		t.final = true
		m.closeTrace(t)
	}
}

// pauseTraces ends a batch that is not its stream's last. A process that has died sends no further line
// to close its trace, so a live run counts each as far as it goes, provisionally.
func (m *Matcher) pauseTraces(lastLine int) {
	m.traces.forget(lastLine)
	for _, t := range m.traces.inOrder() {
		switch {
		case !m.Live:
			m.takeAlong(t)
		case m.pausedSince(t.stamp):
			m.closeTrace(t)
		case t.grown:
			m.countTrace(t, true)
		}
		t.grown = false
	}
}

func (m *Matcher) pausedSince(s logline.Stamp) bool {
	for _, span := range m.stream.Spans {
		if span.Form == s.Form&^logline.Borrowed {
			return span.First-s.Nanos > int64(tracePause)
		}
	}
	return false
}
