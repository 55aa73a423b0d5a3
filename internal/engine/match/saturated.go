package match

import (
	"cmp"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// A note can fill a log. Once its series has its first sample, further hits are only counted, and the
// latest is bookmarked. At the block's end that one line is matched again, to become the last sample.

// saturation is how many hits in a block make up for matching one of them twice.
const saturation = 8

// A bookmark is a note's part in the block in hand.
type bookmark struct {
	hits int
	// The rest is of the latest hit that was only counted. Without one, probe is nil.
	probe       *rule.Probe
	stamp       logline.Stamp
	start, line int
}

// onlyCount counts a hit of the current record without drafting a sample, if it can.
func (m *Matcher) onlyCount(t *tally, h *hit, when summary.Bucket) bool {
	r, mark := &m.record, &t.bookmark
	if of := h.probe.Rule; !m.bookmarking || of.Alerts() || of.Role != rule.Trigger || r.Level == logline.Fatal { // another signature may have set that level
		return false
	}
	if mark.hits++; mark.hits == 1 {
		m.bookmarked = append(m.bookmarked, t)
	}
	since := func(nanos int64, line int) int { return cmp.Or(cmp.Compare(r.Stamp.Nanos, nanos), r.line-line) }
	if mark.hits <= saturation {
		return false
	}
	if at := t.firstOf(h.wording); at < 0 || since(t.firsts[at].nanos, t.firsts[at].line) <= 0 {
		return false
	}
	switch order := since(mark.stamp.Nanos, mark.line); {
	case mark.probe == nil || order > 0:
		mark.probe, mark.stamp, mark.start, mark.line = h.probe, r.Stamp, r.Start, r.line
	case order == 0: // only their texts can order the two
		return false
	}
	t.buckets.Add(when)
	t.hits++
	return true
}

// draftBookmarks ends a block.
func (m *Matcher) draftBookmarks(b *block) {
	r := &m.record
	for _, t := range m.bookmarked {
		mark := t.bookmark
		if t.bookmark = (bookmark{}); mark.probe == nil {
			continue
		}
		m.decoder.RecordAt(b.text, mark.start, mark.start, &r.Record)
		r.begin(b, logs.Log, nil)
		r.Stamp, r.line = mark.stamp, mark.line
		m.lookAtRecord()
		if t.last.compare(r.position()) <= 0 && m.test(mark.probe, everyWording) == Hit {
			m.draft(&t.last, &m.hits[0])
		}
	}
	m.bookmarked = m.bookmarked[:0]
}
