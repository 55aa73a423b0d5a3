package summary

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// A Key names the hits of one signature, or step of one, in one place.
type Key struct {
	Signature string
	Stream    StreamKey
	// Origin is what the hits are about: the line's origin, or the pod or unit that it names.
	Origin logs.Origin
	// Component is the known component that they are about, and Printer the one that printed them.
	Component, Printer string
	// Object is the rule.Lineage of what an event is about.
	Object string
	Kind   logs.Kind
	Form   logline.Form
	// Values joins the values of the rule's Keys with NUL.
	Values string
	// Overflow marks the aggregate of the series that went over the limit.
	Overflow bool
	// Provisional marks the hits of the latest stack trace that a live run counted before it had seen
	// the trace's end. They count like the others, until a series with this key takes them back.
	Provisional bool
}

// Final returns the key that provisional hits count under.
func (k Key) Final() Key {
	k.Provisional = false
	return k
}

// ID is the key as text, the same in every process.
func (k Key) ID() string {
	o := k.Origin
	return strings.Join([]string{
		k.Signature, o.Cluster, k.Stream.Source, o.Source, o.Node, o.Namespace, o.Pod, o.Container, o.Program, k.Printer, k.Values,
		k.Stream.Origin.Pod, k.Stream.Origin.Container, k.Object,
		string([]byte{byte(k.Kind), byte(k.Form), flag(o.Previous), flag(k.Overflow) | flag(k.Provisional)<<1}),
	}, "\x00")
}

func flag(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// A Sample is one hit, kept as evidence. Its secrets are masked.
type Sample struct {
	Nanos  int64
	Source string
	Line   int
	Text   string
	// Wording is which of the signature's alternatives matched.
	Wording int
	Fatal   bool
	// Handled says that it is part of a stack trace that the program survived.
	Handled bool
	Values  map[string]string
	// Above is the lines over it, for quote_before, or the lines that make up last words.
	Above []string
	// Before and After are the lines around it, where a scan asked for those.
	Before, After []string
}

// Compare orders samples by time, and then by their place in the input.
func (s Sample) Compare(t Sample) int {
	return cmp.Or(cmp.Compare(s.Nanos, t.Nanos), cmp.Compare(s.Source, t.Source), cmp.Compare(s.Line, t.Line), cmp.Compare(s.Text, t.Text))
}

// A Series is the hits of one Key.
type Series struct {
	Buckets Buckets
	// Firsts has the first hit of each wording, by Wording.
	Firsts []Sample
	Last   Sample
	// Seen is when a live source last stated this about a pod, node or socket.
	Seen int64
	// TakesBack is how many hits the provisional series before this one had, if this one replaces them.
	TakesBack int
}

// Plus returns a series with the hits of both. s may be nil.
func (s *Series) Plus(other *Series) *Series {
	sum := &Series{}
	if s != nil {
		sum.merge(s)
	}
	sum.merge(other)
	return sum
}

// First returns the earliest hit.
func (s *Series) First() Sample { return slices.MinFunc(s.Firsts, Sample.Compare) }

// Offer keeps a sample if it is the first of its wording or the last of all.
func (s *Series) Offer(sample Sample) {
	if len(s.Firsts) == 0 || sample.Compare(s.Last) > 0 {
		s.Last = sample
	}
	at, found := slices.BinarySearchFunc(s.Firsts, sample.Wording, func(have Sample, w int) int { return have.Wording - w })
	if !found {
		s.Firsts = slices.Insert(s.Firsts, at, sample)
	} else if sample.Compare(s.Firsts[at]) < 0 {
		s.Firsts[at] = sample
	}
}

func (s *Series) merge(other *Series) {
	s.Buckets.Merge(other.Buckets)
	for _, sample := range other.Firsts {
		s.Offer(sample)
	}
	s.Offer(other.Last)
	s.Seen = max(s.Seen, other.Seen)
}

// Retimed returns a copy of s with every time passed through move.
func (s *Series) Retimed(move func(int64) int64) *Series {
	out := &Series{Buckets: Buckets{Halvings: s.Buckets.Halvings}, Seen: s.Seen, TakesBack: s.TakesBack}
	for _, b := range s.Buckets.List {
		first, last := move(b.First), move(b.Last)
		out.Buckets.Add(Bucket{min(first, last), last, b.Count})
	}
	for _, sample := range append(slices.Clone(s.Firsts), s.Last) {
		sample.Nanos = move(sample.Nanos)
		out.Offer(sample)
	}
	return out
}
