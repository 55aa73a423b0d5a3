package prefilter

import "math"

// An Index is a list of literals with the windows by which each is found. Choosing those is the
// work in making a Set, so an Index is plain data that can be stored.
type Index struct {
	// Folded holds the literals one after another. Each begins at its Bound and ends at the next.
	Folded []byte
	Bounds []int32
	// Windows has lane bytes for each literal: where its window for each alignment starts.
	Windows []uint8
}

// Prepare returns the Index of literals, each at least MinLength long.
func Prepare(literals []string) Index {
	x := Index{Bounds: make([]int32, 1, len(literals)+1), Windows: make([]uint8, lane*len(literals))}
	for _, literal := range literals {
		x.Folded = append(x.Folded, fold(literal)...)
		x.Bounds = append(x.Bounds, int32(len(x.Folded)))
	}
	common, tiers := newCommonness(&x), newTiers()
	for i := range x.len() {
		t := tiers[tiers.of(x.literal(i))]
		for phase := range t.stride {
			x.windows(i)[phase] = rarestWindow(t, x.literal(i), phase, common)
		}
	}
	return x
}

func (x *Index) len() int32 { return int32(len(x.Windows) / lane) }

func (x *Index) literal(i int32) []byte { return x.Folded[x.Bounds[i]:x.Bounds[i+1]] }

func (x *Index) windows(i int32) []uint8 { return x.Windows[i*lane:][:lane] }

// rarestWindow returns the window of one alignment that is least likely to occur in ordinary logs.
func rarestWindow(t *tier, folded []byte, phase int, common *commonness) uint8 {
	best, least := phase, math.MaxInt
	for at := phase; at+t.window <= min(len(folded), math.MaxUint8); at += t.stride {
		if c := common.of(folded[at : at+t.window]); c < least {
			best, least = at, c
		}
	}
	return uint8(best)
}
