package pattern

import (
	"math/bits"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"

	"analyzer/internal/text/needle"
)

// A walk is one run of a shortcut over an ASCII text.
type walk struct {
	text  string
	sieve *needle.Sieve // of text, or nil
	steps int           // left; below 0 the walk has no answer
	marks []mark
}

// A mark is where a capture opened, or where it started and ended.
type mark struct {
	op         *op
	start, end int
}

// find returns where the first match starts, or -1. Its captures are then in w.marks.
func (w *walk) find(s *shortcut, text string, sieve *needle.Sieve) (at int, settled bool) {
	const baseSteps, stepsPerByte, maxSteps = 1000, 16, 200_000 // which also bounds the stack
	w.text, w.sieve, w.steps = text, sieve, min(baseSteps+stepsPerByte*len(text), maxSteps)
	anchored := s.first.kind == opAnchor && s.first.anchor == syntax.NtBeginning
	for at = 0; at <= len(text); at++ {
		if !anchored {
			if at = w.seek(s.first, at); at < 0 {
				break
			}
		}
		w.marks = w.marks[:0]
		if end := w.from(s.first, at); end >= 0 || w.steps < 0 {
			return at, w.steps >= 0
		}
		if anchored {
			break
		}
		for s.run != nil && at < len(text) && s.run[text[at]] {
			at++
		}
	}
	return -1, w.steps >= 0
}

// seek returns the first position from at where o might match, or -1.
func (w *walk) seek(o *op, at int) int {
	rest := w.text[at:]
	switch {
	case o.prefixes != nil:
		best := -1
		for i := range o.prefixes {
			if w.sieve != nil && !w.sieve.MayHold(o.prefixes[i].Key) {
				continue
			}
			if n := o.prefixes[i].In(rest); n >= 0 && (best < 0 || n < best) {
				best = n
			}
		}
		if w.steps -= len(rest) / 64; best >= 0 {
			return at + best
		}
	case o.starts != nil:
		for i := range len(rest) {
			if o.starts[rest[i]] {
				return at + i
			}
		}
	default:
		return at
	}
	return -1
}

func (w *walk) admits(o *op, at int) bool {
	return o.starts == nil || (at < len(w.text) && o.starts[w.text[at]])
}

// try is from, with the captures of a failure undone.
func (w *walk) try(o *op, at int) int {
	marks := len(w.marks)
	end := w.from(o, at)
	if end < 0 {
		w.marks = w.marks[:marks]
	}
	return end
}

// from returns where a match of o and what follows it ends, or -1.
func (w *walk) from(o *op, at int) int {
	for ; at >= 0; o = o.next {
		if w.steps--; w.steps < 0 {
			break
		}
		switch o.kind {
		case opAccept:
			return at
		case opText:
			if !strings.HasPrefix(w.text[at:], o.text) {
				return -1
			}
			at += len(o.text)
		case opPossessive:
			at = w.take(o, at, o.most)
		case opGreedy:
			return w.greedy(o, at)
		case opLazy:
			return w.lazy(o, at)
		case opChoice:
			return w.choose(o, at)
		case opOpen:
			w.marks = append(w.marks, mark{o, at, at})
		case opClose:
			open := len(w.marks) - 1
			for w.marks[open].op != o.body {
				open--
			}
			w.marks = append(w.marks, mark{o, w.marks[open].start, at})
		case opAtomic:
			at = w.from(o.body, at)
		case opGiveUp:
			w.steps, at = -1, -1
		default:
			if !w.holds(o, at) {
				return -1
			}
		}
	}
	return -1
}

// take returns the end of up to most bytes of o's class, or -1 if there are too few.
func (w *walk) take(o *op, at, most int) int {
	rest := w.text[at:]
	rest = rest[:min(len(rest), most)]
	n := len(rest)
	if o.class != nil {
		for n = 0; n < len(rest) && o.class[rest[n]]; {
			n++
		}
		w.steps -= n / 8
	}
	if n < o.least {
		return -1
	}
	return at + n
}

func (w *walk) greedy(o *op, from int) int {
	at := w.take(o, from, o.most)
	if w.steps -= max(at-from, 0) / 8; o.class == nil && at >= 0 && o.next.prefixes != nil {
		last := -1
		for next := w.seek(o.next, from); next >= 0 && next <= at && w.steps >= 0; next = w.seek(o.next, next+1) {
			last = next
			w.steps--
		}
		at = last
	}
	for ; at >= from+o.least && w.steps >= 0; at-- {
		if !w.admits(o.next, at) {
			continue
		}
		if end := w.try(o.next, at); end >= 0 {
			return end
		}
	}
	return -1
}

func (w *walk) lazy(o *op, from int) int {
	for at := w.take(o, from, o.least); at >= 0 && w.steps >= 0; at++ {
		if o.class == nil {
			at = w.seek(o.next, at)
		}
		if at < 0 || at-from > o.most {
			break
		}
		if w.steps--; w.admits(o.next, at) {
			if end := w.try(o.next, at); end >= 0 {
				return end
			}
		}
		if at == len(w.text) || (o.class != nil && !o.class[w.text[at]]) {
			break
		}
	}
	return -1
}

func (w *walk) choose(o *op, at int) int {
	if o.viable != nil && at < len(w.text) {
		for left := o.viable[w.text[at]]; left != 0; left &= left - 1 {
			if end := w.try(o.choices[bits.TrailingZeros64(left)], at); end >= 0 {
				return end
			}
		}
		return -1
	}
	for _, choice := range o.choices {
		if !w.admits(choice, at) {
			continue
		}
		if end := w.try(choice, at); end >= 0 {
			return end
		}
	}
	return -1
}

// holds tests an op that takes no text.
func (w *walk) holds(o *op, at int) bool {
	switch o.kind {
	case opAhead:
		return (w.try(o.body, at) >= 0) != o.negated
	case opBehind:
		return (w.try(o.body, at-o.least) >= 0) != o.negated
	}
	rest := w.text[at:]
	switch o.anchor {
	case syntax.NtBeginning:
		return at == 0
	case syntax.NtBol:
		return at == 0 || w.text[at-1] == '\n'
	case syntax.NtEnd:
		return rest == ""
	case syntax.NtEndZ:
		return rest == "" || rest == "\n"
	case syntax.NtEol:
		return rest == "" || rest[0] == '\n'
	}
	boundary := (at > 0 && isWord(w.text[at-1])) != (rest != "" && isWord(rest[0]))
	return boundary == (o.anchor == syntax.NtBoundary)
}

func isWord(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 || c == '_' }

// group returns the last capture of a group.
func (w *walk) group(number int) (start, end int) {
	for i := len(w.marks) - 1; i >= 0; i-- {
		if m := w.marks[i]; m.op.kind == opClose && m.op.group == number {
			return m.start, m.end
		}
	}
	return 0, 0
}
