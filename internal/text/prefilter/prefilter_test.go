package prefilter

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestScanFindsEveryOccurrence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		literals := rapid.SliceOfN(rapid.StringMatching(`[ab :]{3,30}`), 1, 20).Draw(t, "literals")
		pieces := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(literals), rapid.StringMatching(`[abAB :]{0,90}`)), 0, 80).Draw(t, "pieces")
		text := strings.Join(pieces, "")
		var want []Hit
		for at := range len(text) {
			for i, literal := range literals {
				if strings.HasPrefix(strings.ToLower(text[at:min(at+len(literal), len(text))]), literal) {
					want = append(want, Hit{int32(at), int32(i)})
				}
			}
		}
		got := Prepare(literals).Set().Scan([]byte(text), nil)
		slices.SortFunc(got, func(a, b Hit) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Literal, b.Literal)) })
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestVectorFilterEqualsPortableOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SliceOfN(rapid.Byte(), groupBytes+lane, 600).Draw(t, "text")
		for _, tier := range Prepare([]string{string(text[:3]), string(text[4:12]), string(text[8:30])}).Set().tiers {
			var got, want flags
			groups := (len(text) - lane) / groupBytes
			tier.filter.flag(text, groups, &got)
			if tier.filter.flagPortable(text, groups, &want); got != want || got == (flags{}) {
				t.Fatalf("window of %d: got %v, want %v and some window flagged", tier.window, got, want)
			}
		}
	})
}
