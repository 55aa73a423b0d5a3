package rule

import (
	"maps"
	"slices"
	"strings"
)

// A Role is the part that a rule's hits play.
type Role uint8

// The roles.
const (
	// Trigger is the role of every signature's own match.
	Trigger Role = iota
	Follower
	Canceller
	Recoverer
)

// step compiles a followed_by, not_followed_by or recovery condition of r into a rule of its own.
// Dozens of signatures end on the same line, such as a pod's start. They share one step, so that
// the line is matched and kept once.
func (b *builder) step(r *Rule, c Condition, role Role) *Rule {
	s := &Rule{
		Signature: Signature{
			Line: c.Line, Hidden: true, Match: []Condition{c}, PrintedBy: r.PrintedBy, Quoted: r.Quoted, Foreign: r.Foreign.ofStep(),
		},
		File: r.File, from: r.from, Role: role,
	}
	p, err := b.probe(c, r.from.Trusted)
	if err == nil {
		p.Where, err = compileWhere(c.Where, p.ValueNames, r.from.Trusted)
	}
	if b.refuse(r, c.Line, err); err != nil {
		return s
	}
	s.Keys = slices.DeleteFunc(slices.Clone(r.By), func(name string) bool { return !slices.Contains(p.ValueNames(), name) })
	s.ID, s.Probes, p.Rule = "step:"+s.Digest(), []*Probe{p}, s
	return s
}

// shareSteps replaces equal steps with one.
func (b *builder) shareSteps() {
	shared := map[string]*Rule{}
	for _, r := range b.lib.Rules {
		for _, steps := range [][]*Rule{r.Followers, r.Cancellers, r.Recoverers} {
			for i, s := range steps {
				if shared[s.ID] == nil {
					shared[s.ID] = s
				}
				steps[i] = shared[s.ID]
				steps[i].Users = append(steps[i].Users, r)
			}
		}
	}
	maps.Copy(b.lib.byID, shared)
	b.lib.Steps = slices.SortedFunc(maps.Values(shared), func(x, y *Rule) int { return strings.Compare(x.ID, y.ID) })
}

// Name is what to call r in a message: a step goes by the first signature that uses it.
func (r *Rule) Name() string {
	if len(r.Users) > 0 {
		return r.Users[0].ID
	}
	return r.ID
}
