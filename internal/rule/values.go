package rule

import (
	"fmt"
	"maps"
	"slices"
	"sync"
)

// compileValues compiles what reads r's values. Their names are worked out on first use, which
// for most built-in signatures never comes.
func (b *builder) compileValues(r *Rule) {
	trusted := r.from.Trusted
	var err error
	for _, p := range r.Probes {
		p.Where, err = compileWhere(p.where, p.ValueNames, trusted)
		b.refuse(r, p.Line, err)
	}
	b.compileInquiry(r)
	for i := 0; i < len(r.Keys) && !trusted; i++ {
		if own := r.ownValues(); !slices.Contains(own, r.Keys[i]) {
			b.refuse(r, r.Line, fmt.Errorf("by or distinct: %w", unknown("value", r.Keys[i], own...)))
		}
	}
	names := r.ownValues
	for _, relations := range [][]Relation{r.Bases, r.Needs, r.Bars} {
		for i := range relations {
			relation, earlier := &relations[i], names
			names = func() []string { return append(earlier(), relation.valueNames()...) }
			relation.Test, err = compileWhere(relation.Where, names, trusted)
			b.refuse(r, relation.Line, err)
		}
	}
	r.values = sync.OnceValue(func() []string { return slices.Compact(slices.Sorted(slices.Values(names()))) })
	b.refuse(r, r.Line, r.compileText(trusted))
}

// ownValues returns the names of the values that r's match gives it.
func (r *Rule) ownValues() []string {
	var names []string
	for _, p := range r.Probes {
		names = append(names, p.ValueNames()...)
	}
	for _, base := range r.Bases {
		for _, other := range base.Rules {
			names = append(names, other.values()...)
		}
	}
	if slices.ContainsFunc(r.Match, Condition.onObjects) {
		names = append(names, ObjectValues()...)
	}
	return slices.AppendSeq(names, maps.Keys(r.Let))
}

// valueNames is empty for a step.
func (r *Rule) valueNames() []string {
	if r.values == nil {
		return nil
	}
	return r.values()
}

func (relation *Relation) valueNames() []string {
	if relation.As == "" {
		return nil
	}
	var names []string
	for _, other := range relation.Rules {
		for _, name := range other.values() {
			names = append(names, relation.As+"_"+name)
		}
	}
	return names
}
