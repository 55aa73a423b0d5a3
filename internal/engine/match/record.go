package match

import (
	"bytes"
	"cmp"
	"slices"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/pattern"
	"analyzer/pipeline/logs"
)

// A record is what conditions are being tried on.
type record struct {
	logline.Record
	block  *block
	kind   logs.Kind
	fields map[string]string
	line   int
	above  []string
	own    *origin // worked out on first use
	about  *origin // the pod that it names, or own
}

func (r *record) begin(b *block, kind logs.Kind, fields map[string]string) {
	r.block, r.kind, r.fields, r.above, r.own, r.about = b, kind, fields, nil, nil, nil
}

func (r *record) position() position { return position{r.Stamp.Nanos, r.line, r.Quote} }

// A hit is a condition that holds for the current record.
type hit struct {
	probe    *rule.Probe
	wording  int
	at       int
	captures []pattern.Capture
}

// want notes that the record holds a literal.
func (m *Matcher) want(literal int32) {
	if len(m.table.wants(literal)) > 0 {
		m.wanted = append(m.wanted, literal)
	}
}

// try fills m.hits with the candidates that hold for the record, and reports whether there are any.
func (m *Matcher) try() bool {
	if m.hits = m.hits[:0]; len(m.candidates)+len(m.wanted) == 0 {
		return false
	}
	m.lookAtRecord()
	slices.Sort(m.wanted)
	for _, literal := range slices.Compact(m.wanted) {
		for _, w := range m.table.wants(literal) {
			if m.subject.MayHold(w.Also) || m.plan.tracer != nil {
				m.candidates = append(m.candidates, w.Candidate)
			}
		}
	}
	m.wanted = m.wanted[:0]
	m.candidates = joined(m.candidates)
	for _, c := range m.candidates {
		probe := m.plan.probes[c.probe()]
		if n := len(m.hits) - 1; n >= 0 && m.hits[n].probe.Rule == probe.Rule {
			continue
		}
		if m.exceptedAgain(c.probe()) {
			continue
		}
		switch stage := m.test(probe, c.wordings()); {
		case stage == Excepted:
			m.exceptions[c.probe()] = m.excepted
		case stage == Hit && !m.printable(probe.Rule):
			m.hits = m.hits[:len(m.hits)-1]
		}
	}
	if len(m.hits) > 0 && m.record.kind == logs.Log && m.isQuotation() {
		m.hits = slices.DeleteFunc(m.hits, func(h hit) bool { return !h.probe.Rule.Quoted })
	}
	if m.yield(); m.plan.tracer != nil {
		m.trace()
	}
	return len(m.hits) > 0
}

// lookAtRecord makes the current record the one that conditions are tested on.
func (m *Matcher) lookAtRecord() {
	m.hits, m.captures = m.hits[:0], m.captures[:0]
	m.subject.Set(m.record.Message)
	m.values.Reset()
}

// exceptedAgain tries the exception that stopped a probe last time ahead of its patterns, which cost more.
func (m *Matcher) exceptedAgain(probe int) bool {
	exception := m.exceptions[probe]
	if exception == nil {
		return false
	}
	if at, err := m.find(exception, &m.subject, nil); err == nil && at >= 0 {
		return true
	}
	m.exceptions[probe] = nil
	return false
}

// printable exempts events and status, which relay what others printed.
func (m *Matcher) printable(r *rule.Rule) bool {
	return !r.Confined() || (m.record.kind != logs.Log && m.record.kind < rule.LastWords) || m.ownOrigin().printer.CanPrint(r)
}

func (m *Matcher) isQuotation() bool {
	for _, w := range m.quotations {
		if m.subject.MayHold(w.Also) && m.test(m.plan.lib.Quotations[w.Candidate.probe()], w.Candidate.wordings()) == Hit {
			m.hits = m.hits[:len(m.hits)-1]
			return true
		}
	}
	return false
}

// test appends a hit if a condition holds in one of some wordings.
func (m *Matcher) test(probe *rule.Probe, among wordings) Stage {
	if !probe.Takes(m.record.kind) {
		return WrongRecord
	}
	if probe.Fatal && m.record.Level != logline.Fatal {
		return NotFatal
	}
	h := hit{probe: probe, wording: probe.Wording}
	mark := len(m.captures)
	for _, alternatives := range [][]*pattern.Pattern{probe.Texts, probe.Patterns} {
		if len(alternatives) == 0 {
			continue
		}
		which, at := m.first(probe, alternatives, among, &m.captures)
		if which < 0 && !m.inEntry(probe, alternatives) {
			return NoMatch
		}
		h.wording, h.at = probe.Wording+max(which, 0), at
	}
	if probe.Query != nil && !m.queried(probe) {
		return NoMatch
	}
	if which, _ := m.first(probe, probe.Excepts, everyWording, nil); which >= 0 {
		m.excepted = probe.Excepts[which]
		return Excepted
	}
	m.captureFields(probe, mark)
	h.captures = m.captures[mark:]
	m.hits = append(m.hits, h)
	if probe.Where == nil {
		return Hit
	}
	last := &m.hits[len(m.hits)-1]
	ok, err := m.evaluator.Holds(probe.Where, func(name string) string { return m.value(last, name) })
	if err != nil {
		m.fail(probe)
	}
	if !ok {
		m.hits = m.hits[:len(m.hits)-1]
		return WhereFalse
	}
	return Hit
}

func (m *Matcher) first(probe *rule.Probe, alternatives []*pattern.Pattern, among wordings, captures *[]pattern.Capture) (which, at int) {
	for i, p := range alternatives {
		if among&wording(i) == 0 {
			continue
		}
		at, err := m.find(p, &m.subject, captures)
		if err != nil {
			if m.fail(probe); captures == nil { // an exception that gives no answer may hold, and a wrong hit is worse than none
				return i, 0
			}
		} else if at >= 0 {
			return i, at
		}
	}
	return -1, 0
}

func (m *Matcher) fail(probe *rule.Probe) {
	if probe.Rule == nil {
		m.out.Failures["a condition under quotations or handled"]++
	} else {
		m.out.Failures[probe.Rule.Name()]++
	}
}

// yield gives the record to the signatures of the highest precedence, and those joined to them.
func (m *Matcher) yield() {
	if len(m.hits) < 2 {
		return
	}
	var owners [8]*rule.Rule
	top := owners[:0]
	for _, h := range m.hits {
		r := h.probe.Rule
		if r.Fatal && m.record.kind == logs.Log { // the process dies, whichever signature says why
			m.record.Level, m.record.Session = logline.Fatal, false
		}
		if !r.Claims() || (len(top) > 0 && r.Precedence < top[0].Precedence) {
			continue
		}
		if len(top) > 0 && r.Precedence > top[0].Precedence {
			top = top[:0]
		}
		top = append(top, r)
	}
	m.hits = slices.DeleteFunc(m.hits, func(h hit) bool {
		r := h.probe.Rule
		return len(top) > 0 && r.Yields() && r.Precedence < top[0].Precedence &&
			!slices.ContainsFunc(top, func(owner *rule.Rule) bool { return m.plan.lib.Joined(owner, r) })
	})
}

func (h *hit) capture(name string) []byte {
	for _, c := range h.captures {
		if c.Name == name {
			return bytes.TrimSpace(c.Value)
		}
	}
	return nil
}

// A pod whose age the input does not state is taken to be past its start.
const assumedAge = "86400"

// value returns a capture, a field or a part of the origin.
func (m *Matcher) value(h *hit, name string) string {
	if captured := h.capture(name); captured != nil {
		return string(captured)
	}
	if field := m.record.fields[name]; field != "" {
		return field
	}
	switch name {
	case "level":
		return m.record.Level.String()
	case "age":
		if m.record.kind == logs.Pod {
			return assumedAge
		}
	case "component":
		o := m.subjectOf(h)
		return cmp.Or(o.printer.Component, m.ownOrigin().printer.Component, o.Container, rule.Unit(o.Program))
	case "workload":
		o := m.subjectOf(h)
		return cmp.Or(o.printer.Component, rule.Workload(o.Pod), o.Container, rule.Unit(o.Program))
	case "node", "namespace", "pod", "container", "program":
		return m.subjectOf(h).value(name)
	}
	return ""
}
