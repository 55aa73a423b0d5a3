// Package summary holds what is kept of the logs: bounded counts and samples for each signature
// and place. Summaries merge in any order to the same result, so input need not be sorted, and
// blocks, files and machines can be matched apart. Only the provisional hits of one live feed must
// be merged in their order.
package summary

import (
	"cmp"
	"hash/fnv"
	"iter"
	"slices"

	"analyzer/internal/cluster"
	"analyzer/pipeline/logs"
)

// DefaultMaxKeys is how many series one condition may have in one cluster. It is above the
// 5,000 nodes that Kubernetes supports.
const DefaultMaxKeys = 6000

// A Summary is what some batches showed. It is not safe for concurrent use.
type Summary struct {
	Series  map[Key]*Series
	Streams map[StreamKey]*Stream
	Objects map[ObjectKey]cluster.Statement
	// Failures counts, by signature, the lines on which a pattern or expression gave no answer.
	Failures     map[string]int64
	Lines, Bytes int64
	// Errors is filled only in a scan, which merges it by itself.
	Errors Errors

	// unchecked counts the series added since the last Limit.
	unchecked int
}

// New returns an empty Summary.
func New() *Summary {
	return &Summary{
		Series: map[Key]*Series{}, Streams: map[StreamKey]*Stream{}, Objects: map[ObjectKey]cluster.Statement{}, Failures: map[string]int64{},
	}
}

// Stream returns the stream with a key, which it adds if need be.
func (s *Summary) Stream(key StreamKey) *Stream {
	stream := s.Streams[key]
	if stream == nil {
		stream = &Stream{}
		s.Streams[key] = stream
	}
	return stream
}

// Add merges a series in, and takes it over.
func (s *Summary) Add(key Key, series *Series) {
	switch have := s.Series[key]; {
	case have == nil:
		s.Series[key] = series
		s.unchecked++
	case key.Provisional:
		if series.TakesBack == 0 && have.Buckets.Count() > 0 { // a later trace has begun, so those stand
			s.Add(key.Final(), &Series{Buckets: have.Buckets, Firsts: have.Firsts, Last: have.Last})
		}
		series.TakesBack = have.TakesBack // s may itself be merged into an earlier summary
		s.Series[key] = series
	default:
		have.merge(series)
	}
}

// Counted yields each final key once, with the provisional hits that stand so far among its own.
func (s *Summary) Counted() iter.Seq2[Key, *Series] {
	return func(yield func(Key, *Series) bool) {
		provisional := map[Key]*Series{}
		for key, series := range s.Series {
			if key.Provisional && series.Buckets.Count() > 0 {
				provisional[key.Final()] = series
			}
		}
		for key, series := range s.Series {
			if !key.Provisional && provisional[key] == nil && !yield(key, series) {
				return
			}
		}
		for key, series := range provisional {
			if !yield(key, s.Series[key].Plus(series)) {
				return
			}
		}
	}
}

// Merge adds other, which must not be used again. Call Limit before reading the result.
func (s *Summary) Merge(other *Summary, maxKeys int) {
	for key, series := range other.Series {
		s.Add(key, series)
	}
	for key, stream := range other.Streams {
		s.Stream(key).merge(stream)
	}
	for key, object := range other.Objects {
		s.Observe(key.Cluster, object)
	}
	for id, n := range other.Failures {
		s.Failures[id] += n
	}
	s.Lines += other.Lines
	s.Bytes += other.Bytes
	if s.unchecked > max(maxKeys, len(s.Series)/4) {
		s.Limit(maxKeys)
	}
}

// Limit folds each condition's series beyond maxKeys into an aggregate, so that a storm of one
// signature cannot push out another. Those with the lowest hashes stay, whichever came first.
func (s *Summary) Limit(maxKeys int) {
	if s.unchecked = 0; len(s.Series) <= maxKeys {
		return
	}
	type condition struct{ signature, cluster string }
	counts := map[condition]int{}
	for key := range s.Series {
		if !key.Overflow {
			counts[condition{key.Signature, key.Origin.Cluster}]++
		}
	}
	for c, count := range counts {
		if count <= maxKeys {
			continue
		}
		keys := make([]Key, 0, count)
		for key := range s.Series {
			if !key.Overflow && c == (condition{key.Signature, key.Origin.Cluster}) {
				keys = append(keys, key)
			}
		}
		s.overflow(keys, maxKeys)
	}
	s.unchecked = 0
}

func (s *Summary) overflow(keys []Key, keep int) {
	type ranked struct {
		hash uint64
		key  *Key
	}
	order := make([]ranked, len(keys))
	for i := range keys {
		h := fnv.New64a()
		h.Write([]byte(keys[i].ID()))
		order[i] = ranked{h.Sum64(), &keys[i]}
	}
	slices.SortFunc(order, func(a, b ranked) int { return cmp.Compare(a.hash, b.hash) })
	for _, r := range order[keep:] {
		key, series := *r.key, s.Series[*r.key]
		if delete(s.Series, key); key.Provisional && series.Buckets.Count() == 0 {
			continue
		}
		s.Add(Key{
			Signature: key.Signature, Stream: StreamKey{Source: key.Stream.Source},
			Origin: logs.Origin{Cluster: key.Origin.Cluster}, Kind: key.Kind, Form: key.Form, Overflow: true,
		}, series)
	}
}
