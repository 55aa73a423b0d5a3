package rule

import (
	"bytes"
	"slices"
)

// A Clause is one condition of a signature, as written and as compiled.
type Clause struct {
	// Key is the key that it stands under.
	Key string
	Condition
	Probe *Probe
}

// Clauses returns r's conditions on records.
func (r *Rule) Clauses() []Clause {
	var all []Clause
	for i, c := range slices.DeleteFunc(slices.Clone(r.Match), func(c Condition) bool { return !c.onRecords() }) {
		all = append(all, Clause{"match", c, r.Probes[i]})
	}
	// A shared step has the line of its first user, so the conditions are r's own.
	add := func(key string, c Condition, step *Rule) { all = append(all, Clause{key, c, step.Probes[0]}) }
	for i, s := range r.FollowedBy {
		add("followed_by", s.Condition, r.Followers[i])
	}
	for i, s := range r.NotFollowedBy {
		add("not_followed_by", s.Condition, r.Cancellers[i])
	}
	for i, s := range r.Recovery {
		add("recovery", s.Condition, r.Recoverers[i])
	}
	if w := r.Window(); w != nil {
		all = nil // its match repeats one of the terms
		for i, t := range w.Terms {
			add("match", t.Condition, r.Followers[i])
		}
		for i, n := range w.Negations {
			add("negate", n.Condition, r.Cancellers[i])
		}
	}
	return all
}

// HasValue reports whether r's findings can have a value.
func (r *Rule) HasValue(name string) bool { return slices.Contains(r.valueNames(), name) }

// Definition returns r's lines in its file, or nil if it is not an item of a block list there.
func (r *Rule) Definition() []byte {
	var item []byte
	number, dash := 0, 0
	whole, _ := r.from.text() // it was read when the library was loaded
	for line := range bytes.Lines(whole) {
		text := bytes.TrimLeft(line, " ")
		indent := len(line) - len(text)
		switch number++; {
		case number < r.Line:
			continue
		case number == r.Line && !bytes.HasPrefix(text, []byte("- ")):
			return nil
		case number == r.Line:
			dash = indent
		case indent <= dash && len(bytes.TrimSpace(text)) > 0:
			return item
		}
		item = append(item, line...)
	}
	return item
}
