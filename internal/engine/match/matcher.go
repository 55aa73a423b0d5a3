package match

import (
	"slices"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/pattern"
	"analyzer/internal/text/prefilter"
	"analyzer/internal/text/redact"
	"analyzer/pipeline/logs"
)

// Options adjust a Matcher.
type Options struct {
	// Live dates every batch by its last line, so that a trickle of lines moves the clock.
	Live bool
	// Skip, if set, drops the records whose stamps it reports true for.
	Skip func(logline.Stamp) bool
	// Unexplained also counts the error lines that no signature matches.
	Unexplained bool
	// Context is how many lines to keep on each side of a sample.
	Context int
}

// A Matcher holds one worker's scratch space. It is not safe for concurrent use.
type Matcher struct {
	plan  *Plan
	table *table
	Options
	find       func(*pattern.Pattern, *pattern.Subject, *[]pattern.Capture) (int, error) // the tests' oracle takes no shortcut
	quotations []want
	markers    logline.ShortMarkers

	decoder, aside logline.Decoder // aside leaves the current record intact
	values         logline.Decoder // holds the fields of the current record
	subject        pattern.Subject
	evaluator      rule.Evaluator
	record         record
	entry          block
	literals       []prefilter.Hit
	flagged        []uint64
	stackMarks     []int
	run            run
	candidates     []candidate
	wanted         []int32 // the literals that the record holds
	hits           []hit
	excepted       *pattern.Pattern   // the exception that the last test stopped at
	exceptions     []*pattern.Pattern // the same, by probe
	captures       []pattern.Capture
	origins        origins
	tallies        tallies
	bookmarking    bool // while a block is being matched
	bookmarked     []*tally
	template       []byte
	lastLines      []logline.Line
	objects        redact.Objects
	sightings      sightings
	traces         traces
	relay          Relay // for the batches that come without a turn

	out *summary.Summary
	// These are of the latest batch, and of the open tallies.
	streamKey summary.StreamKey
	stream    *summary.Stream
}

// NewMatcher returns a Matcher for one goroutine.
func (p *Plan) NewMatcher(o Options) *Matcher {
	least := logline.Fatal
	if o.Unexplained {
		least = logline.Error
	}
	return &Matcher{
		plan: p, table: p.table(), Options: o, find: (*pattern.Pattern).Find, quotations: p.table().Quotations, markers: logline.NewShortMarkers(least),
		exceptions: make([]*pattern.Pattern, len(p.probes)), origins: origins{lib: p.lib}, out: summary.New(),
	}
}

// Match summarises a batch of the named live source, or of a scan if that is empty.
// The result does not point into the batch.
func (m *Matcher) Match(source string, batch *logs.Batch) *summary.Summary {
	m.Add(source, batch)
	return m.Take()
}

// Add is Match, but keeps the result with those of earlier batches until Take. That is cheaper,
// since most hits repeat the last batch's. The batch is not needed afterwards.
func (m *Matcher) Add(source string, batch *logs.Batch) {
	m.AddInTurn(m.relay.turn(source, batch), batch)
}

// AddInTurn is Add for one of several workers.
func (m *Matcher) AddInTurn(turn *Turn, batch *logs.Batch) { m.add(turn, batch, m.matchBlock) }

// Size says how many things the next Take would hold.
func (m *Matcher) Size() int {
	return len(m.tallies.open) + len(m.out.Series) + len(m.out.Streams) + len(m.out.Objects) + len(m.out.Errors.Kept)
}

// Take returns the summary of the batches added since the last Take.
func (m *Matcher) Take() *summary.Summary {
	m.flush()
	out := m.out
	m.out = summary.New()
	return out
}

func (m *Matcher) enter(key summary.StreamKey) {
	if key != m.streamKey {
		m.flush()
		m.streamKey = key
	}
	m.stream = m.out.Stream(key)
}

func (m *Matcher) add(turn *Turn, batch *logs.Batch, matchBlock func(*block)) {
	if len(batch.Text)+len(batch.Entries) == 0 && (!batch.Last || len(batch.Before) == 0) {
		turn.pass(turn.wait())
		return
	}
	m.enter(turn.feed.stream)
	m.sightings.reset()
	b := block{
		origin: batch.Origin, text: batch.Text, before: batch.Before, offset: batch.Offset, first: batch.Line, numbers: batch.Numbers, sent: batch.Times,
	}
	lastLine := 0
	if len(b.text) > 0 {
		joined := b // matchBlock joins its partial lines
		matchBlock(&joined)
		m.sightings.end(-1, &joined)
		lastLine = joined.numberAt(len(joined.text) - 1)
		m.stream.Lines = max(m.stream.Lines, lastLine)
		m.out.Lines += int64(joined.index + 1)
		m.out.Bytes += int64(len(b.text))
		m.sampleTimes(&b)
	}
	if batch.Last || m.Live {
		m.dateEnd(&b)
	}
	m.matchEntries(batch, matchBlock)

	m.traces = turn.wait()
	m.followTraces(batch, b)
	if batch.Last {
		m.closeTraces()
		m.matchLastWords(&b)
		m.traces = traces{}
	} else {
		m.pauseTraces(lastLine)
	}
	m.countHeld()
	if turn.pass(m.traces); m.Context > 0 { // its drafts point into the batch
		m.flush()
	}
}

// matchBlock tries each record that holds a literal against the conditions that asked for it.
func (m *Matcher) matchBlock(b *block) {
	if m.flag(b) || logline.HasDockerPartials(b.text) {
		b.text, b.joined = logline.JoinPartials(b.text), true
		m.flag(b)
	}
	m.sightings.marks = append(m.sightings.marks, m.stackMarks...)
	always := m.table.Always[logs.Log]
	flagged := m.flagged
	m.bookmarking = true
	for done := 0; done < len(b.text) && (len(flagged) > 0 || len(always) > 0); {
		start := done
		if len(always) == 0 {
			start += logline.LineStart(b.text[done:], int(flagged[0]>>32)-done)
		}
		m.decoder.RecordAt(b.text, done, start, &m.record.Record)
		done = m.record.End
		m.candidates = append(m.candidates[:0], always...)
		for ; len(flagged) > 0 && int(flagged[0]>>32) < done; flagged = flagged[1:] {
			if literal := int32(flagged[0]); literal >= 0 {
				m.want(literal)
			}
		}
		if m.record.Level == logline.Fatal {
			m.candidates = append(m.candidates, m.table.Fatal...)
		}
		m.matchLine(b)
	}
	m.bookmarking = false
	m.draftBookmarks(b)
}

// flag lists, in order, each position in the block that holds a literal or a marker of a level, and apart
// from those where a stack trace may begin. It reports whether the block has partial lines.
func (m *Matcher) flag(b *block) (partials bool) {
	m.literals = m.table.set.Scan(b.text, m.literals[:0])
	m.flagged, m.stackMarks = m.flagged[:0], m.stackMarks[:0]
	add := func(at int, literal int32) { m.flagged = append(m.flagged, uint64(at)<<32|uint64(uint32(literal))) }
	for _, hit := range m.literals {
		marks := m.table.Marks[hit.Literal]
		partials = partials || marks&marksPartial != 0
		if marks&marksStack != 0 {
			m.stackMarks = append(m.stackMarks, int(hit.At))
		}
		if marks&(marksFatal|marksPartial) != 0 || len(m.table.wants(hit.Literal)) > 0 || (m.Unexplained && marks&marksError != 0) {
			add(int(hit.At), hit.Literal)
		}
	}
	m.markers.Find(b.text, func(at int) { add(at, -1) }, func(at int) { m.stackMarks = append(m.stackMarks, at) })
	slices.Sort(m.stackMarks)
	slices.Sort(m.flagged)
	return partials
}

// matchLine tries the candidates on the log record just decoded.
func (m *Matcher) matchLine(b *block) {
	r := &m.record
	r.begin(b, logs.Log, nil)
	matched := m.try()
	unexplained := m.unexplained()
	if !matched && !unexplained {
		return
	}
	r.line = b.numberAt(r.Start)
	switch {
	case b.stamp.Form != 0:
		r.Stamp = b.stamp
	case r.Stamp.Form != 0:
		m.note(&r.Line)
	default:
		r.Stamp = m.borrowStamp(b, r.Start)
	}
	m.claimLine()
	if m.tally(once(r.Stamp.Nanos)); unexplained {
		m.tallyError(r.Message, false)
	}
}
