// Package diagnose arranges findings into incidents: each a cause that nothing else explains,
// with a tree of symptoms under it.
package diagnose

import (
	"cmp"
	"maps"
	"slices"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/detect"
	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
)

type node struct {
	*detect.Finding
	order    int
	parent   *node
	children []*node
	weak     bool
	// links are the ways in which it could be explained, the best first once they are ranked.
	links  []link
	ranked bool
	// why is the reason for its parent. namespace is the one that all its places are in, if any.
	why, namespace string
	hosts          []string // the short names of its places' nodes, with "" for an unknown one
	inWorkloads    bool     // each of its places names a workload
	// objectsIn is the namespace of all its objects, unless they may depend on another's.
	objectsIn string
	target    detect.Target // its Target, completed from the other findings
	// bound has what a cause of unknown place was taken to share with its first symptom.
	boundNode, boundWorkload string
}

type graph struct {
	lib       *rule.Library
	basis     detect.Basis
	servers   map[string]string // see onlyServerOn
	nodes     []*node
	byFinding map[*detect.Finding]*node
}

// Cases returns the incidents of each cluster's findings, the most important first.
func Cases(lib *rule.Library, clusters map[string][]*detect.Finding, basis detect.Basis) []*Case {
	var cases []*Case
	for _, name := range slices.Sorted(maps.Keys(clusters)) {
		g := graph{lib: lib, basis: basis, servers: map[string]string{}, byFinding: map[*detect.Finding]*node{}}
		for _, f := range clusters[name] {
			if !f.Rule.Hidden && !f.Rule.Disabled {
				n := &node{Finding: f, order: len(g.nodes)}
				n.locate()
				g.nodes, g.byFinding[f] = append(g.nodes, n), n
			}
		}
		g.nameTargets()
		g.findLinks()
		g.connect()
		for _, n := range g.nodes {
			if n.parent != nil {
				continue
			}
			if c := caseOf(n, lib); c != nil {
				cases = append(cases, c)
			}
		}
	}
	rank(cases, basis)
	return cases
}

// connect gives each finding its best explanation. Taking the best links first, and none that
// would close a loop, also decides where a cycle is cut.
func (g *graph) connect() {
	// Nearly every finding takes its best link, so its others are ranked only if that is refused.
	var queue []link
	for _, n := range g.nodes {
		if len(n.links) > 0 {
			queue = append(queue, slices.MinFunc(n.links, better))
		}
	}
	for slices.SortFunc(queue, better); len(queue) > 0; {
		l, n := queue[0], queue[0].symptom
		if queue = queue[1:]; !n.above(l.cause) && g.bind(l) {
			n.parent, n.weak, n.why = l.cause, l.weak, l.why
			continue
		}
		if !n.ranked {
			slices.SortStableFunc(n.links, better)
			n.ranked = true
		}
		if n.links = n.links[1:]; len(n.links) > 0 {
			at, _ := slices.BinarySearchFunc(queue, n.links[0], better)
			queue = slices.Insert(queue, at, n.links[0])
		}
	}
	// A last resort whose part has found a better explanation follows it there.
	for _, n := range g.nodes {
		for _, part := range n.Parts {
			if p := g.byFinding[part]; n.parent == nil && n.Rule.Precedence == rule.Fallback && p != nil && p.parent != nil && !n.above(p) {
				n.parent, n.why = p.parent, p.why
			}
		}
	}
	g.gatherOutbreaks()
	for _, n := range g.nodes {
		if n.parent != nil {
			n.parent.children = append(n.parent.children, n)
		}
	}
}

// above reports whether n is other or one of its causes.
func (n *node) above(other *node) bool {
	for ; other != nil; other = other.parent {
		if other == n {
			return true
		}
	}
	return false
}

// bind keeps a cause of unknown place from bridging two known ones. The pods in a paste were put
// side by side on purpose, so there it may span them.
func (g *graph) bind(l link) bool {
	if !l.weak || l.scope == incident.ScopeCluster {
		return true
	}
	c, place := l.cause, l.symptom.Place
	node, workload := cluster.ShortNode(place.Node), place.Workload
	if l.scope != incident.ScopeNode || c.Place.Node != "" {
		node = ""
	}
	if l.scope != incident.ScopePod || c.Place.Pod != "" || g.basis == detect.Excerpt {
		workload = ""
	}
	if detect.Agree(c.boundNode, node) == detect.No || detect.Agree(c.boundWorkload, workload) == detect.No {
		return false
	}
	c.boundNode, c.boundWorkload = cmp.Or(c.boundNode, node), cmp.Or(c.boundWorkload, workload)
	return true
}

// stray reports whether n is one general error that has yet to last.
func (n *node) stray() bool {
	return n.State == detect.Pending && n.Count == 1 && !n.Fatal && n.Rule.Precedence <= rule.General
}

// showsItDown reports whether the cause is the death of a component, and the symptom that death again or
// the component's absence from its node. That says more than a general error of something else there.
func (l link) showsItDown() bool {
	dead := l.cause.Rule.Component
	return dead != "" && l.cause.Fatal && !l.weak &&
		(l.scope == incident.ScopeNode && l.symptom.Rule.Component == dead || l.scope == incident.ScopePod && l.symptom.Fatal)
}

func (l link) lastResort() bool { return l.cause.Rule.Precedence == rule.Fallback && !l.showsItDown() }

func better(a, b link) int {
	return cmp.Or(
		falseFirst(a.cause.State.Over(), b.cause.State.Over()),
		falseFirst(a.lastResort(), b.lastResort()),
		falseFirst(a.hops > 0, b.hops > 0),
		falseFirst(!a.cause.Rule.Alerts(), !b.cause.Rule.Alerts()),
		falseFirst(a.cause.stray(), b.cause.stray()),
		// A failure that has an explanation of its own keeps it.
		falseFirst(a.far, b.far),
		// A chain between places that are known says less than a declared edge that lacks one.
		falseFirst(a.hops > 1, b.hops > 1),
		falseFirst(a.weak, b.weak),
		cmp.Compare(a.hops, b.hops),
		cmp.Compare(max(b.cause.Rule.Precedence, rule.General), max(a.cause.Rule.Precedence, rule.General)),
		falseFirst(!a.showsItDown(), !b.showsItDown()),
		cmp.Compare(rule.Width(a.scope), rule.Width(b.scope)),
		earlier(a.cause.Finding, b.cause.Finding),
		cmp.Compare(a.cause.order, b.cause.order),
		cmp.Compare(a.symptom.order, b.symptom.order),
	)
}

func earlier(a, b *detect.Finding) int {
	return cmp.Or(falseFirst(a.First == 0, b.First == 0), cmp.Compare(a.First, b.First))
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
