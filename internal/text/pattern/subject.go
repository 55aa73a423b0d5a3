package pattern

import (
	"bytes"
	"slices"

	"analyzer/internal/text/logline"
	"analyzer/internal/text/needle"
)

// A Subject is one message, prepared once for all the patterns that are tried on it.
// The zero value is ready for Set.
type Subject struct {
	// Text is the message with its quoting undone. It is valid until the next Set, while the message is.
	Text []byte

	unescaped []byte
	lowered   []byte
	sieve     needle.Sieve // of lowered
	ascii     bool
	walk      walk
	widened   []rune
	offsets   []int // of each rune in Text; empty while they are the same
	hasRunes  bool
	exact     bool // widened keeps its case
}

// Set makes s the given message.
func (s *Subject) Set(message []byte) {
	if s.Text = message; bytes.IndexByte(message, '\\') >= 0 {
		s.unescaped = logline.Unescape(s.unescaped[:0], message)
		s.Text = s.unescaped
	}
	s.lowered = slices.Grow(s.lowered[:0], len(s.Text))[:len(s.Text)]
	s.ascii = needle.Lower(s.lowered, s.Text)
	s.sieve.Set(s.lowered)
	s.hasRunes = false
}

// view returns the text as a string that is valid until the next Set.
func (s *Subject) view(caseSensitive bool) string {
	b := s.lowered
	if caseSensitive {
		b = s.Text
	}
	return logline.Borrow(b)
}

// MayHold reports false only if s lacks the lower-case literal with this key.
func (s *Subject) MayHold(k needle.Key) bool { return s.sieve.MayHold(k) }

// holds reports whether s has one of some lower-case needles.
func (s *Subject) holds(set []needle.Needle) bool {
	for i := range set {
		if n := &set[i]; s.MayHold(n.Key) && n.In(s.view(false)) >= 0 {
			return true
		}
	}
	return false
}

func (s *Subject) mayHold(set []needle.Needle) bool {
	for i := range set {
		if s.MayHold(set[i].Key) {
			return true
		}
	}
	return false
}

func (s *Subject) runes(caseSensitive bool) []rune {
	if s.hasRunes && s.exact == caseSensitive {
		return s.widened
	}
	s.hasRunes, s.exact = true, caseSensitive
	text := s.view(caseSensitive)
	runes := s.widened[:0]
	if s.offsets = s.offsets[:0]; s.ascii {
		for i := range len(text) {
			runes = append(runes, rune(text[i]))
		}
	} else {
		for at, r := range text {
			runes, s.offsets = append(runes, r), append(s.offsets, at)
		}
		s.offsets = append(s.offsets, len(text))
	}
	s.widened = runes
	return runes
}

func (s *Subject) byteAt(runeIndex int) int {
	if len(s.offsets) == 0 {
		return runeIndex
	}
	return s.offsets[runeIndex]
}

func lower(c byte) byte {
	if c-'A' < 26 {
		return c + 'a' - 'A'
	}
	return c
}
