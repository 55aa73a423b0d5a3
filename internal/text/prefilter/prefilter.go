// Package prefilter finds thousands of literals at once in raw log text, ignoring ASCII case.
//
// It hashes one window of a few bytes at every stride. A literal of window+stride-1 bytes must
// cover one of those windows whatever its alignment, so only a hash that some literal shares
// leads to a comparison.
package prefilter

import (
	"encoding/binary"
	"math/bits"
)

// FastLength is the length from which a literal costs next to nothing.
const FastLength = 11

// MinLength is the length of the shortest literal that a Set takes.
const MinLength = 3

// A Hit is a literal, by its index in Prepare's list, starting at a position in the text.
type Hit struct{ At, Literal int32 }

// A Set is safe for concurrent use.
type Set struct {
	Index
	tiers []*tier
}

// Set returns the Set that searches for x's literals.
func (x Index) Set() *Set {
	s, tiers := &Set{Index: x}, newTiers()
	var members [len(tiers)][]int32
	for i := range x.len() {
		at := tiers.of(x.literal(i))
		members[at] = append(members[at], i)
	}
	for at, t := range tiers {
		if len(members[at]) > 0 {
			t.fill(&x, members[at])
			s.tiers = append(s.tiers, t)
		}
	}
	return s
}

// Setting this bit lowers a letter. It also confuses a few other bytes, which costs only a false hit.
const (
	foldBit  = 0x20
	foldWord = 0x2020202020202020
)

func fold(literal string) []byte {
	folded := []byte(literal)
	for i := range folded {
		folded[i] |= foldBit
	}
	return folded
}

// Scan appends every occurrence of a literal in text, in no particular order.
func (s *Set) Scan(text []byte, hits []Hit) []Hit {
	for _, t := range s.tiers {
		for phase := 0; phase < lane; phase += t.stride {
			hits = s.pass(t, text, phase, hits)
		}
	}
	return hits
}

// pass looks at every lane'th position from at.
func (s *Set) pass(t *tier, text []byte, at int, hits []Hit) []Hit {
	suspects := make([]suspect, 0, 32)
	for len(text)-at >= groupBytes+lane {
		var flags flags
		groups := min((len(text)-at-lane)/groupBytes, len(flags))
		t.filter.flag(text[at:], groups, &flags)
		for i := 0; i < groups; i += 8 {
			for w := binary.LittleEndian.Uint64(flags[i:]); w != 0; w &= w - 1 {
				if suspects = append(suspects, suspect{at: int32(at + i*groupBytes + bits.TrailingZeros64(w)*lane)}); len(suspects) == cap(suspects) {
					hits, suspects = s.confirm(t, text, suspects, hits), suspects[:0]
				}
			}
		}
		at += groups * groupBytes
	}
	hits, suspects = s.confirm(t, text, suspects, hits), suspects[:0]
	for ; at+t.window <= len(text); at += lane {
		if t.filter.has(t.load(text, at)) {
			suspects = append(suspects, suspect{at: int32(at)})
		}
	}
	return s.confirm(t, text, suspects, hits)
}

// A suspect is a window that passed the filter, with the grams that are left to compare it with.
type suspect struct{ at, from, to int32 }

// confirm goes over the suspects once for each table, without branches, so that their cache misses overlap.
func (s *Set) confirm(t *tier, text []byte, suspects []suspect, hits []Hit) []Hit {
	n := 0
	for _, x := range suspects {
		bucket := t.bucket(t.load(text, int(x.at)))
		x.from, x.to = t.buckets[bucket], t.buckets[bucket+1]
		suspects[n] = x
		n += one(x.from != x.to)
	}
	suspects, n = suspects[:n], 0
	for _, x := range suspects {
		x.from += int32(one(!t.grams[x.from].fits(t, text, int(x.at))))
		suspects[n] = x
		n += one(x.from != x.to)
	}
	for _, x := range suspects[:n] {
		for i := x.from; i < x.to; i++ {
			g := &t.grams[i]
			if start := x.at - int32(g.offset); g.fits(t, text, int(x.at)) && start >= 0 && hasFolded(text[start:], s.literal(g.literal)) {
				hits = append(hits, Hit{start, g.literal})
			}
		}
	}
	return hits
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func hasFolded(text, folded []byte) bool {
	if len(text) < len(folded) {
		return false
	}
	i := 0
	for ; i+8 <= len(folded); i += 8 {
		if binary.LittleEndian.Uint64(text[i:])|foldWord != binary.LittleEndian.Uint64(folded[i:]) {
			return false
		}
	}
	for ; i < len(folded); i++ {
		if text[i]|foldBit != folded[i] {
			return false
		}
	}
	return true
}
