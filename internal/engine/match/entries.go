package match

import (
	"slices"
	"strings"
	"time"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// Entries are searched together in runs of about this size, which stay in the cache.
const runBytes = 32 << 10

// matchEntries looks first and parses later, as for a block: one search over many entries' texts
// tells which of them hold a literal, and the others are only counted.
func (m *Matcher) matchEntries(batch *logs.Batch, matchBlock func(*block)) {
	entries := batch.Entries
	if len(entries) < 8 || len(m.table.Always[logs.Log]) > 0 || m.Skip != nil {
		for i := range entries {
			m.matchEntry(batch, i, matchBlock)
		}
		return
	}
	var first, last time.Time
	for len(entries) > 0 {
		text, n := m.run.text[:0], 0
		for ; n < len(entries) && len(text) < runBytes; n++ {
			text = append(append(text, entries[n].Text...), '\n')
		}
		m.run.text = text
		partials := m.flag(&block{text: text})
		m.run.flagged = append(m.run.flagged[:0], m.flagged...)
		for _, at := range m.stackMarks {
			m.run.flagged = append(m.run.flagged, uint64(at)<<32)
		}
		slices.Sort(m.run.flagged)
		flagged, end := m.run.flagged, 0
		for i := range entries[:n] {
			e := &entries[i]
			wanted := partials || e.Kind != logs.Log || (strings.HasPrefix(e.Text, "{") && strings.Contains(e.Text, "\n"))
			for end += len(e.Text) + 1; len(flagged) > 0 && int(flagged[0]>>32) < end; flagged = flagged[1:] {
				wanted = true
			}
			if wanted {
				m.matchEntry(batch, len(batch.Entries)-len(entries)+i, matchBlock)
				continue
			}
			m.noteEntry(e)
			m.out.Lines++
			m.out.Bytes += int64(len(e.Text))
			m.stream.Lines = max(m.stream.Lines, e.Line)
			if (first.IsZero() || e.Time.Before(first)) && logline.Fits(e.Time) {
				first = e.Time
			}
			if e.Time.After(last) && logline.Fits(e.Time) {
				last = e.Time
			}
		}
		entries = entries[n:]
	}
	m.note(&logline.Line{Stamp: logline.At(first)})
	m.note(&logline.Line{Stamp: logline.At(last)})
}

// A run is matchEntries' scratch space.
type run struct {
	text    []byte
	flagged []uint64
}
