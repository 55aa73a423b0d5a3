package match

import (
	"slices"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/stack"
)

// A program prints the same exception whether it dies of it or catches it, and only the lines around
// the trace tell which. So a hit that may be part of a trace is held until the second pass.

// A heldHit is a hit of the batch in hand. It is counted at the batch's end, unless a trace has taken it.
type heldHit struct {
	rule  *rule.Rule
	tally *tally
	draft draft
	count int
	taken bool
}

// A traceHit is a held hit that has gone with its trace, which another worker may end.
type traceHit struct {
	rule   *rule.Rule
	key    summary.Key
	sample summary.Sample
	count  int
}

// A reading is what a trace comes to. A live run counts it anew when that changes.
type reading struct {
	words, frame       string
	uncaught, survived bool
	hits               int
}

// A withdrawal is what it takes to take a provisional series back.
type withdrawal struct {
	sample summary.Sample
	count  int
}

func once(nanos int64) summary.Bucket { return times(1, nanos) }

func times(count int, nanos int64) summary.Bucket {
	return summary.Bucket{First: nanos, Last: nanos, Count: count}
}

// claimLine tells the second pass of the current record's hits, and takes those that it holds out of m.hits.
func (m *Matcher) claimLine() {
	r := &m.record
	mark, _ := slices.BinarySearch(m.stackMarks, r.Start)
	mayBeTrace := (!r.Headed() || mark < len(m.stackMarks) && m.stackMarks[mark] < r.End) && (m.Skip == nil || !m.Skip(r.Stamp))
	rest := m.hits[:0]
	for i := range m.hits {
		c := claim{start: r.Start, end: r.End, rule: m.hits[i].probe.Rule, fatal: r.Dies()}
		if mayBeTrace && (c.rule.Unhandled || c.rule.Role == rule.Trigger && c.rule.Alerts()) {
			c.held = m.hold(&m.hits[i])
		} else {
			rest = append(rest, m.hits[i])
		}
		m.sightings.claims = append(m.sightings.claims, c)
	}
	m.hits = rest
}

func (m *Matcher) hold(h *hit) *heldHit {
	s := &m.sightings
	if s.heldUsed == len(s.held) {
		s.held = append(s.held, &heldHit{})
	}
	held := s.held[s.heldUsed]
	s.heldUsed++
	held.rule, held.tally, held.count, held.taken = h.probe.Rule, m.tallyOf(h), 1, false
	m.draft(&held.draft, h)
	return held
}

// countHeld ends a batch's holds.
func (m *Matcher) countHeld() {
	for _, held := range m.sightings.held[:m.sightings.heldUsed] {
		if from := &held.draft; !held.taken {
			held.tally.count(times(held.count, from.nanos), from.position, from.wording, func(d *draft) { d.copy(from) })
		}
	}
}

func (m *Matcher) detach(held []*heldHit) (hits []traceHit) {
	for _, h := range held {
		h.taken = true
		hits = append(hits, traceHit{h.rule, h.tally.key, m.sample(&h.draft, h.tally.source), h.count})
	}
	return hits
}

// takeAlong lets a trace outlive the batch in hand.
func (m *Matcher) takeAlong(t *openTrace) {
	t.hits, t.held = append(t.hits, m.detach(t.held)...), nil
}

// countTrace counts the hits on a trace and on its lines. If the program survived it, they are marked as
// handled, or left out for a signature that wants them unhandled.
func (m *Matcher) countTrace(t *openTrace, open bool) {
	var cause stack.Cause
	survived := false
	if t.Whole() {
		cause = t.Cause()
		survived = m.handled(t, cause)
		t.Uncaught = t.Uncaught && !survived
	}
	now := reading{cause.Words, cause.Frame, t.Uncaught, survived, len(t.hits) + len(t.held)}
	if now == t.counted {
		return
	}
	t.counted = now
	var whole []*heldHit
	if t.Whole() {
		whole = m.matchTrace(t, cause, survived)
	}
	// A file that ends on a warning does not show that the program carried on.
	marked := survived && (m.Live || !t.final)
	if !open && len(t.hits)+len(t.provisional) == 0 { // as most are, it is all in this batch
		for _, h := range append(t.held, whole...) {
			h.taken, h.draft.handled = survived && h.rule.Unhandled, marked
		}
		t.held = nil
		return
	}
	m.takeAlong(t)
	all := map[summary.Key]*summary.Series{}
	for _, h := range slices.Concat(t.hits, m.detach(whole)) {
		if survived && h.rule.Unhandled {
			continue
		}
		if h.key.Provisional = open || len(t.provisional) > 0; h.key.Provisional && (h.key.Form^t.stamp.Form)&^logline.Borrowed == 0 {
			h.key.Form = t.stamp.Form // a live run tells no forms apart
		}
		if all[h.key] == nil {
			if all[h.key] = (&summary.Series{}); h.key.Provisional { // or it would pass for one that is taken back
				h.count = 1
			}
		}
		h.sample.Handled = marked
		all[h.key].Buckets.Add(times(h.count, h.sample.Nanos))
		all[h.key].Offer(h.sample)
	}
	t.revise(all)
	for key, series := range all {
		m.out.Add(key, series)
	}
}

// revise makes a trace's series take back those that it has been counted as, and adds empty ones for those that are gone.
func (t *openTrace) revise(all map[summary.Key]*summary.Series) {
	for key, old := range t.provisional {
		if all[key] == nil {
			all[key] = &summary.Series{}
			all[key].Buckets.Add(times(0, old.sample.Nanos))
			all[key].Offer(old.sample)
		}
		all[key].TakesBack = old.count
	}
	t.provisional = map[summary.Key]withdrawal{}
	for key, series := range all {
		if n := series.Buckets.Count(); key.Provisional && n > 0 {
			t.provisional[key] = withdrawal{series.Last, n}
		}
	}
}
