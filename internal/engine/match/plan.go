// Package match turns batches of logs into summaries. It looks first and parses later: one pass
// over the raw block finds the signatures' literals, and only the lines that hold one are decoded.
package match

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/needle"
	"analyzer/internal/text/pattern"
	"analyzer/internal/text/prefilter"
	"analyzer/internal/text/stack"
	"analyzer/pipeline/logs"
)

// A Plan says which conditions to try on a line that holds a literal. It is safe for concurrent use.
type Plan struct {
	lib       *rule.Library
	probes    []*rule.Probe
	set       func() *prefilter.Set
	byLiteral []wants
	// always lists, for each kind of record, the probes that no literal stands guard for.
	always [rule.Exception + 1][]candidate
	// fatal lists the probes that only a fatal level stands guard for.
	fatal []candidate
	// quotations has a literal of every line that could be one.
	quotations []gate
	// tracer is nil but for `signatures trace`.
	tracer *tracer
}

// wants says why a literal is looked for.
type wants struct {
	probes []want
	marks  uint8
}

// A want is a candidate if the line may also hold a second literal. Dozens ask for "connection refused".
type want struct {
	also needle.Key
	candidate
}

// A gate is a wording to try if the line may hold a literal.
type gate struct {
	literal  needle.Key
	wordings wordings
	probe    *rule.Probe
}

// What a literal says of its line.
const (
	marksFatal = 1 << iota
	marksError
	marksPartial
	marksStack
)

// NewPlan prepares a library for matching.
func NewPlan(lib *rule.Library) *Plan {
	p := &Plan{lib: lib}
	expected := 4 * len(lib.Rules)
	literals, index := make([]string, 0, expected), make(map[string]int, expected)
	p.byLiteral = make([]wants, 0, expected)
	guard := func(set []string, marks uint8, probes ...want) {
		for _, literal := range set {
			at, ok := index[literal]
			if !ok {
				at, index[literal] = len(literals), len(literals)
				literals, p.byLiteral = append(literals, literal), append(p.byLiteral, wants{})
			}
			p.byLiteral[at] = wants{append(p.byLiteral[at].probes, probes...), p.byLiteral[at].marks | marks}
		}
	}
	for _, r := range slices.Concat(lib.Rules, lib.Steps) {
		for _, probe := range r.Probes {
			at, whole := len(p.probes), candidateOf(len(p.probes), everyWording)
			p.probes = append(p.probes, probe)
			set := Literals(probe)
			switch {
			case set != nil && (min(len(probe.Texts), len(probe.Patterns)) > 0 || r.Foreign != nil): // a CRE rule's second literal may be on another line
				guard(withEscapedSlashes(set), 0, want{candidate: whole})
			case set != nil:
				for i, alternative := range slices.Concat(probe.Texts, probe.Patterns) {
					guard(withEscapedSlashes(alternative.Needs[0]), 0, seconds(alternative, candidateOf(at, wording(i)))...)
				}
			case probe.Fatal && probe.Takes(logs.Log):
				p.fatal = append(p.fatal, whole)
			}
			for kind := range p.always {
				if kind := logs.Kind(kind); set == nil && probe.Takes(kind) && (!probe.Fatal || kind != logs.Log) {
					p.always[kind] = append(p.always[kind], whole)
				}
			}
		}
	}
	guard(logline.FatalMarkers(), marksFatal)
	guard(logline.ErrorMarkers(), marksError)
	guard(logline.PartialMarkers(), marksPartial)
	guard(stack.Markers(), marksStack)
	p.set = sync.OnceValue(func() *prefilter.Set { return prefilter.New(literals) })
	go p.set() // while the first input is being opened
	p.gateQuotations()
	return p
}

// seconds returns a want for each literal of a pattern's most telling set but the first.
func seconds(p *pattern.Pattern, c candidate) []want {
	const most = 4
	for _, set := range p.Needs[1:] {
		if len(set) <= most {
			wants := make([]want, len(set))
			for i, literal := range set {
				wants[i] = want{needle.KeyOf(literal), c}
			}
			return wants
		}
	}
	return []want{{candidate: c}}
}

func (p *Plan) gateQuotations() {
	for _, probe := range p.lib.Quotations {
		if (len(probe.Texts) > 0) == (len(probe.Patterns) > 0) {
			p.quotations = append(p.quotations, gate{wordings: everyWording, probe: probe})
			continue
		}
		for i, alternative := range slices.Concat(probe.Texts, probe.Patterns) {
			set := []string{""}
			if len(alternative.Needs) > 0 {
				set = slices.MinFunc(alternative.Needs, func(a, b []string) int { return cmp.Compare(prefilter.Share(a), prefilter.Share(b)) })
			}
			for _, literal := range set {
				p.quotations = append(p.quotations, gate{needle.KeyOf(literal), wording(i), probe})
			}
		}
	}
}

// Literals returns the literals that the prefilter looks for on a condition's behalf, or nil.
func Literals(probe *rule.Probe) []string {
	if !probe.Takes(logs.Log) {
		return nil // other records are few
	}
	set := probe.Literals()
	if probe.Fatal && (set == nil || pattern.Shortest(set) < prefilter.FastLength) {
		return nil
	}
	return set
}

// withEscapedSlashes adds the spelling of the JSON encoders that write \/.
func withEscapedSlashes(set []string) []string {
	out := set[:len(set):len(set)]
	for _, literal := range set {
		if strings.Contains(literal, "/") {
			out = append(out, strings.ReplaceAll(literal, "/", `\/`))
		}
	}
	return out
}

// Library returns the library that the plan was made for.
func (p *Plan) Library() *rule.Library { return p.lib }
