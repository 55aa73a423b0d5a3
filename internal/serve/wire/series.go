package wire

import (
	"slices"

	"analyzer/internal/engine/summary"
	"analyzer/internal/serve/wire/stored"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// Series is the stored form of one series of a summary.
func (w *Writer) Series(key summary.Key, s *summary.Series) *stored.Series {
	samples := s.Firsts
	if !slices.ContainsFunc(samples, func(first summary.Sample) bool { return first.Compare(s.Last) == 0 }) {
		samples = append(slices.Clip(samples), s.Last)
	}
	return &stored.Series{
		Signature: w.Text(key.Signature), StreamSource: w.Text(key.Stream.Source), StreamOrigin: w.origin(key.Stream.Origin),
		Origin: w.origin(key.Origin), Component: w.Text(key.Component), Printer: w.Text(key.Printer),
		Kind: uint64(key.Kind), Form: uint64(key.Form), Values: w.Text(key.Values), Overflow: key.Overflow,
		Halvings: uint64(s.Buckets.Halvings), Buckets: packBuckets(s.Buckets.List), Samples: Each(samples, w.sample),
		Seen: s.Seen, Object: w.Text(key.Object), Provisional: key.Provisional, TakesBack: int64(s.TakesBack),
	}
}

// Slots of a second are as wide as all time after this many doublings.
const maxHalvings = 34

func (r *Reader) series(m *stored.Series, into *summary.Summary) {
	if !r.require(len(m.Samples) > 0 && len(m.Buckets) > 0 && len(m.Buckets)%3 == 0) {
		return
	}
	s := &summary.Series{Buckets: summary.Buckets{Halvings: uint8(min(m.Halvings, maxHalvings))}, Seen: m.Seen, TakesBack: int(m.TakesBack)}
	for _, sample := range m.Samples {
		s.Offer(r.sample(sample))
	}
	unpackBuckets(m.Buckets, &s.Buckets)
	into.Add(summary.Key{
		Signature: r.Text(m.Signature), Stream: summary.StreamKey{Source: r.Text(m.StreamSource), Origin: r.origin(m.StreamOrigin)},
		Origin: r.origin(m.Origin), Component: r.Text(m.Component), Printer: r.Text(m.Printer),
		Kind: logs.Kind(m.Kind), Form: logline.Form(m.Form), Values: r.Text(m.Values), Overflow: m.Overflow, Object: r.Text(m.Object),
		Provisional: m.Provisional,
	}, s)
}

func packBuckets(list []summary.Bucket) []int64 {
	numbers := make([]int64, 0, 3*len(list))
	var end int64
	for _, b := range list {
		numbers, end = append(numbers, b.First-end, b.Last-b.First, int64(b.Count)), b.Last
	}
	return numbers
}

func unpackBuckets(numbers []int64, into *summary.Buckets) {
	var end int64
	for n := range slices.Chunk(numbers, 3) {
		first := end + n[0]
		end = first + n[1]
		into.Add(summary.Bucket{First: first, Last: end, Count: int(n[2])})
	}
}

func (w *Writer) sample(s summary.Sample) *stored.Sample {
	m := &stored.Sample{Time: s.Nanos, Source: w.Text(s.Source), Line: int64(s.Line), Text: w.Text(s.Text), Wording: int64(s.Wording), Fatal: s.Fatal}
	for name, value := range s.Values {
		m.Values = append(m.Values, &stored.Sample_Capture{Name: w.Text(name), Value: w.Text(value)})
	}
	m.Above, m.Handled = w.Texts(s.Above), s.Handled
	return m
}

func (r *Reader) sample(m *stored.Sample) summary.Sample {
	s := summary.Sample{
		Nanos: m.Time, Source: r.Text(m.Source), Line: int(m.Line), Text: r.Text(m.Text), Wording: int(m.Wording), Fatal: m.Fatal,
		Handled: m.Handled, Above: r.Texts(m.Above),
	}
	if len(m.Values) > 0 {
		s.Values = make(map[string]string, len(m.Values))
	}
	for _, capture := range m.Values {
		s.Values[r.Text(capture.Name)] = r.Text(capture.Value)
	}
	return s
}
