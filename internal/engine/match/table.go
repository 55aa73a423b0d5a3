package match

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"slices"
	"strings"

	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/internal/text/needle"
	"analyzer/internal/text/pattern"
	"analyzer/internal/text/prefilter"
	"analyzer/internal/text/stack"
	"analyzer/pipeline/logs"
)

// A table leads from literals to conditions. It is plain numbers, so that the built-in library's can be made ahead of time.
type table struct {
	Literals prefilter.Index
	// Marks and Starts go by literal. A literal's Wants run from its start to the next one's.
	Marks  []uint8
	Starts []int32
	Wants  []want
	// Always lists, for each kind of record, the probes that no literal stands guard for.
	Always [rule.Exception + 1][]candidate
	// Fatal lists the probes that only a fatal level stands guard for.
	Fatal []candidate
	// Quotations has a literal of every line that could be one. Its candidates are among the library's quotations.
	Quotations []want

	set *prefilter.Set // of Literals
}

// A want is a candidate if the line may also hold a further literal. Dozens ask for "connection refused".
type want struct {
	Also      needle.Key
	Candidate candidate
}

// What a literal says of its line.
const (
	marksFatal = 1 << iota
	marksError
	marksPartial
	marksStack
)

func (t *table) wants(literal int32) []want { return t.Wants[t.Starts[literal]:t.Starts[literal+1]] }

// EncodeTable returns what rule.BuildIndex stores as a library's Table.
func EncodeTable(lib *rule.Library) ([]byte, error) {
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(newTable(lib))
	return out.Bytes(), err
}

func decodeTable(data []byte) (t table, err error) {
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&t)
	return t, err
}

// tableOf takes the table that the library came with, if it has one.
func tableOf(lib *rule.Library) *table {
	t, err := decodeTable(lib.Table)
	if err != nil {
		t = newTable(lib)
	}
	t.set = t.Literals.Set()
	return &t
}

func newTable(lib *rule.Library) table {
	t, expected := table{Quotations: quotationWants(lib)}, 4*len(lib.Rules)
	literals, index, wants := make([]string, 0, expected), make(map[string]int, expected), make([][]want, 0, expected)
	guard := func(set []string, marks uint8, probes ...want) {
		for _, literal := range set {
			at, ok := index[literal]
			if !ok {
				at, index[literal] = len(literals), len(literals)
				literals, wants, t.Marks = append(literals, literal), append(wants, nil), append(t.Marks, 0)
			}
			wants[at] = append(wants[at], probes...)
			t.Marks[at] |= marks
		}
	}
	for at, probe := range probesOf(lib) {
		set, whole := Literals(probe), candidateOf(at, everyWording)
		switch {
		case set != nil && (min(len(probe.Texts), len(probe.Patterns)) > 0 || probe.Rule.Foreign != nil): // a CRE rule's second literal may be on another line
			guard(withEscapedSlashes(set), 0, want{Candidate: whole})
		case set != nil:
			for i, alternative := range slices.Concat(probe.Texts, probe.Patterns) {
				guard(withEscapedSlashes(alternative.Needs()[0]), 0, seconds(alternative, candidateOf(at, wording(i)))...)
			}
		case probe.Fatal && probe.Takes(logs.Log):
			t.Fatal = append(t.Fatal, whole)
		}
		for kind := range t.Always {
			if kind := logs.Kind(kind); set == nil && probe.Takes(kind) && (!probe.Fatal || kind != logs.Log) {
				t.Always[kind] = append(t.Always[kind], whole)
			}
		}
	}
	guard(logline.FatalMarkers(), marksFatal)
	guard(logline.ErrorMarkers(), marksError)
	guard(logline.PartialMarkers(), marksPartial)
	guard(stack.Markers(), marksStack)
	t.Literals, t.Wants, t.Starts = prefilter.Prepare(literals), slices.Concat(wants...), make([]int32, len(wants)+1)
	for i := range wants {
		t.Starts[i+1] = t.Starts[i] + int32(len(wants[i]))
	}
	return t
}

// seconds returns a want for each literal of a pattern's most telling set but the first.
func seconds(p *pattern.Pattern, c candidate) []want {
	const most = 4
	for _, set := range p.Needs()[1:] {
		if len(set) <= most {
			return wantsOf(set, c)
		}
	}
	return []want{{Candidate: c}}
}

func wantsOf(literals []string, c candidate) []want {
	wants := make([]want, len(literals))
	for i, literal := range literals {
		wants[i] = want{needle.KeyOf(literal), c}
	}
	return wants
}

func quotationWants(lib *rule.Library) (wants []want) {
	for at, probe := range lib.Quotations {
		if (len(probe.Texts) > 0) == (len(probe.Patterns) > 0) {
			wants = append(wants, want{Candidate: candidateOf(at, everyWording)})
			continue
		}
		for i, alternative := range slices.Concat(probe.Texts, probe.Patterns) {
			set := []string{""}
			if len(alternative.Needs()) > 0 {
				set = slices.MinFunc(alternative.Needs(), func(a, b []string) int { return cmp.Compare(prefilter.Share(a), prefilter.Share(b)) })
			}
			wants = append(wants, wantsOf(set, candidateOf(at, wording(i)))...)
		}
	}
	return wants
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
