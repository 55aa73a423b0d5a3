package needle

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSearchesEqualTheStandardLibrarys(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(most int) string {
		alphabet := "e Z\x00\xff\x80qa"[:2+random.IntN(7)]
		b := make([]byte, random.IntN(most))
		for i := range b {
			b[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(b)
	}
	var sieve Sieve
	const rounds = 100_000
	passed := 0
	for range rounds {
		text, wanted := strings.Repeat("-", random.IntN(150))+draw(90)+strings.Repeat("-", random.IntN(20)), draw(6)
		n := New(wanted)
		if got, want := n.In(text), strings.Index(text, wanted); got != want {
			t.Fatalf("%q in %q: got %d, want %d", wanted, text, got, want)
		}
		if sieve.Set([]byte(text)); sieve.MayHold(n.Key) {
			passed++
		} else if strings.Contains(text, wanted) {
			t.Fatalf("the sieve denies that %q holds %q", text, wanted)
		}
		if got, want := n.pair.In(text), n.pair.inPortable(text); got != want {
			t.Fatalf("%+v in %q: got %d, but %d without vectors", n.pair, text, got, want)
		}
		if got, want := Last([]byte(text), n.pair.First), bytes.LastIndexByte([]byte(text), n.pair.First); got != want {
			t.Fatalf("last %q in %q: got %d, want %d", n.pair.First, text, got, want)
		}
	}
	if passed == rounds {
		t.Error("the sieve let everything through")
	}
}

func TestLowerChangesOnlyCapitals(t *testing.T) {
	var all, lowered []byte
	for b := range 256 {
		all, lowered = append(all, byte(b)), append(lowered, byte(b))
	}
	copy(lowered['A':], all['a':'z'+1])
	for _, lower := range []func(dst, src []byte) bool{Lower, lowerPortable} {
		for from := range 130 {
			for to := from; to < len(all); to++ {
				got := make([]byte, to-from)
				if ascii := lower(got, all[from:to]); !bytes.Equal(got, lowered[from:to]) || ascii != (to <= 128 || to == from) {
					t.Fatalf("%q became %q, ASCII %v", all[from:to], got, ascii)
				}
			}
		}
	}
}

func TestPairsMissNoPair(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const alphabet = "EFe :|\x00\x85"
	pick := func() byte { return alphabet[random.IntN(len(alphabet))] }
	tabled := 0
	for range 20_000 {
		list := make([]Pair, 1+random.IntN(4))
		for i := range list {
			list[i] = Pair{pick(), pick(), 1 + random.IntN(9)}
		}
		text := bytes.Repeat([]byte("-"), random.IntN(200))
		for i := 0; i < len(text); i += 1 + random.IntN(6) {
			text[i] = pick()
		}
		pairs, found := NewPairs(list...), map[int]bool{}
		if pairs.Each(string(text), func(at int) { found[at] = true }); pairs.tabled {
			tabled++
		}
		for at, c := range text {
			for _, p := range list {
				if c == p.First && at+p.Gap < len(text) && text[at+p.Gap] == p.Second && !found[at] {
					t.Fatalf("%+v in %q: %d was missed", list, text, at)
				}
			}
			if c == '-' && found[at] {
				t.Fatalf("%+v in %q: no pair starts with the byte at %d", list, text, at)
			}
		}
	}
	if tabled == 0 {
		t.Error("no set took the single pass")
	}
}
