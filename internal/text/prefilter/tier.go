package prefilter

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// A tier holds the literals of one range of lengths.
type tier struct {
	window, stride int
	filter         filter

	grams       []gram  // by bucket
	buckets     []int32 // where each bucket's grams start
	bucketShift uint
}

// A gram is one window of a literal.
type gram struct {
	value   uint64
	literal int32
	offset  uint8
	// other is the literal's byte at otherAt from the window. It turns most near misses away
	// without fetching the literal.
	other   byte
	otherAt int16
}

// fits reports false if g's literal cannot lie over the window at a position.
func (g *gram) fits(t *tier, text []byte, at int) bool {
	other := text[min(uint(at+int(g.otherAt)), uint(len(text)-1))] | foldBit
	return (t.load(text, at)^g.value)|uint64(other^g.other) == 0
}

func newTier(window, stride int) *tier {
	return &tier{window: window, stride: stride, filter: filter{mask: math.MaxUint64 >> (64 - 8*window)}}
}

// tiers go from the longest literals to the shortest.
type tiers [3]*tier

func newTiers() tiers { return tiers{newTier(8, lane), newTier(4, lane), newTier(MinLength, 1)} }

// of returns the first tier in which a literal covers a window at every alignment.
func (all *tiers) of(literal []byte) int {
	return slices.IndexFunc(all[:], func(t *tier) bool { return len(literal) >= t.window+t.stride-1 })
}

// fill hashes the windows of some literals.
func (t *tier) fill(x *Index, literals []int32) {
	t.grams = make([]gram, t.stride*len(literals))
	size := bits.Len(uint(len(t.grams)))
	t.filter.words, t.filter.shift = make([]uint32, 1<<max(size, 10)), uint64(32-max(size, 10))
	t.buckets, t.bucketShift = make([]int32, 2<<size+1), uint(63-size)
	for _, i := range literals {
		for _, at := range x.windows(i)[:t.stride] {
			value := t.load(x.literal(i), int(at))
			t.filter.add(value)
			t.buckets[t.bucket(value)]++
		}
	}
	for i := 1; i < len(t.buckets); i++ {
		t.buckets[i] += t.buckets[i-1]
	}
	for _, i := range literals {
		for _, at := range x.windows(i)[:t.stride] {
			g := t.gram(x.literal(i), i, int(at))
			end := &t.buckets[t.bucket(g.value)]
			*end--
			t.grams[*end] = g
		}
	}
}

func (t *tier) gram(folded []byte, literal int32, at int) gram {
	other := min(len(folded), math.MaxUint8) - 1
	if at > other+1-at-t.window {
		other = 0
	}
	return gram{t.load(folded, at), literal, uint8(at), folded[other], int16(other - at)}
}

func (t *tier) bucket(value uint64) uint64 { return value * 0x9e3779b97f4a7c15 >> (t.bucketShift & 63) }

func (t *tier) load(text []byte, at int) uint64 {
	if at+8 <= len(text) {
		return (binary.LittleEndian.Uint64(text[at:]) | foldWord) & t.filter.mask
	}
	var padded [8]byte
	copy(padded[:], text[at:])
	return (binary.LittleEndian.Uint64(padded[:]) | foldWord) & t.filter.mask
}
