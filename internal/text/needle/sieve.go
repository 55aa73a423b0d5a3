package needle

import "encoding/binary"

// A Sieve notes the trigrams at the even positions of one text, so that most needles are known to
// be absent without a search.
type Sieve struct {
	// A trigram may be in the text if its entry is round. Old entries are never cleared: once in 256
	// rounds one lets a needle through, which costs only a search.
	seen  [1 << 16]uint8 // any slot is in bounds, though only those of sieveBits are used
	round uint8
}

const sieveBits = 13

// slotOf hashes the three low bytes of a word.
func slotOf(word uint32) uint16 { return uint16(word * 0x3779b100 >> (32 - sieveBits)) }

func slotAt[T string | []byte](text T, at int) uint16 {
	return slotOf(uint32(text[at]) | uint32(text[at+1])<<8 | uint32(text[at+2])<<16)
}

// Set makes s the sieve of a text.
func (s *Sieve) Set(text []byte) {
	s.round++
	round, i := s.round, 0
	s.seen[0] = round
	for ; i+10 <= len(text); i += 8 {
		b := (*[10]byte)(text[i:])
		s.seen[slotOf(binary.LittleEndian.Uint32(b[0:]))], s.seen[slotOf(binary.LittleEndian.Uint32(b[2:]))] = round, round
		s.seen[slotOf(binary.LittleEndian.Uint32(b[4:]))], s.seen[slotOf(binary.LittleEndian.Uint32(b[6:]))] = round, round
	}
	for ; i+3 <= len(text); i += 2 {
		s.seen[slotAt(text, i)] = round
	}
}

// A Key is what a Sieve looks for: two rare trigrams of a string at even positions, and two at odd ones.
// It holds their four slots. The zero Key passes every Sieve.
type Key uint64

// MayHold reports false only if the text does not hold k's string.
func (s *Sieve) MayHold(k Key) bool {
	r := s.round
	even, odd := (s.seen[uint16(k)]^r)|(s.seen[uint16(k>>16)]^r), (s.seen[uint16(k>>32)]^r)|(s.seen[k>>48]^r)
	return uint(even)*uint(odd) == 0
}

// KeyOf returns the Key of a string.
func KeyOf(text string) (key Key) {
	var room [64]uint8
	scores := room[:0] // of the trigram at each position
	for at := 0; at+3 <= len(text); at++ {
		scores = append(scores, 1+rarityOf(text[at])+rarityOf(text[at+1])+rarityOf(text[at+2]))
	}
	for parity := range min(len(scores), 2) {
		for i := range 2 {
			best := parity
			for at := parity; at < len(scores); at += 2 {
				if scores[at] > scores[best] {
					best = at
				}
			}
			key |= Key(slotAt(text, best)) << (32*parity + 16*i)
			scores[best] = 0
			// Its neighbours are rare for the same letter, and likely to come with it.
			for _, at := range [...]int{best - 2, best + 2} {
				if at >= 0 && at < len(scores) {
					scores[at] = 1
				}
			}
		}
	}
	return key
}
