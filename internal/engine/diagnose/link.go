package diagnose

import (
	"cmp"
	"slices"

	"analyzer/internal/engine/detect"
	"analyzer/internal/rule"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// A link is one way in which a finding could explain another.
type link struct {
	cause, symptom *node
	scope          incident.Scope
	// hops is 0 where the two are built on each other or quote the same line.
	hops int
	// weak says that a place or value was missing, or that the times lie far apart.
	weak bool
	// far says that nothing joins the two but that everything depends on the cause.
	far bool
	// named says that its edge asks for one thing, such as an image, and that they are known to be about one.
	named bool
	why   string
}

// restsOnBlip reports whether a link would tie something that is still going on to a blip. Every
// start-up has blips, and none may be taken to have mended a process that has stayed dead. An error
// that the log has moved on from still counts for the thing that it names: retries back off.
func (l link) restsOnBlip() bool {
	return (l.cause.Passed && !l.named && l.symptom.State == detect.Active) || (l.symptom.Blip && !l.cause.State.Over()) || (l.cause.Blip && l.symptom.Fatal && !l.symptom.State.Over())
}

// offer hands a link to its symptom.
func (l link) offer() {
	if !l.restsOnBlip() {
		l.symptom.links = append(l.symptom.links, l)
	}
}

func (g *graph) findLinks() {
	byRule := map[*rule.Rule]*index{}
	for _, n := range g.nodes {
		if byRule[n.Rule] == nil {
			byRule[n.Rule] = &index{}
		}
		byRule[n.Rule].add(n)
	}
	for r, causes := range byRule {
		for effect, edges := range g.lib.Effects(r) {
			if symptoms := byRule[effect]; symptoms != nil && (r.Alerts() || effect.Alerts()) {
				for _, cause := range causes.all {
					g.offerEdges(cause, symptoms, edges)
				}
			}
		}
	}
	for _, l := range slices.Concat(g.partLinks(), g.sameLineLinks(), g.targetLinks()) {
		l.offer()
	}
}

func (g *graph) offerEdges(cause *node, symptoms *index, edges []rule.Edge) {
	for _, e := range edges {
		for _, symptom := range symptoms.near(cause, e.Scope) {
			if l, ok := g.edge(cause, symptom, e); ok {
				l.offer()
			}
		}
	}
}

// edge returns the link that a declared edge makes, given a path between the two and a plausible onset.
func (g *graph) edge(cause, symptom *node, e rule.Edge) (link, bool) {
	if cause == symptom {
		return link{}, false
	}
	p := g.path(cause, symptom, e)
	if p.answer == detect.No {
		return link{}, false
	}
	named := len(e.Same) > 0 && p.answer == detect.Yes
	when := g.timely(cause, symptom, int64(e.Within), p.distance, named)
	if when == detect.Unknown && !cause.Rule.Alerts() && cause.Count == 1 {
		// One stray note hours away proves nothing. It is worth a look, so it hangs under the failure.
		return link{cause: symptom, symptom: cause, scope: e.Scope, hops: e.Hops, weak: true, far: true,
			why: "It could explain the finding above, but was seen only once, and at another time."}, true
	}
	weak := min(p.answer, when) == detect.Unknown
	return link{cause, symptom, e.Scope, e.Hops, weak, p.distance == far, named, p.why}, when != detect.No
}

// partLinks puts a finding above those that it is built on. A last resort says less than a part
// of higher precedence, so that part may explain it instead.
func (g *graph) partLinks() []link {
	var links []link
	for _, n := range g.nodes {
		for _, part := range n.Parts {
			p := g.byFinding[part]
			if p == nil {
				continue
			}
			if !n.State.Over() || p.State.Over() {
				links = append(links, link{cause: n, symptom: p, scope: incident.ScopeCluster, why: "The finding above is built on it."})
			}
			if n.Rule.Precedence == rule.Fallback && p.Rule.Precedence > rule.Fallback && (!p.State.Over() || n.State.Over()) {
				links = append(links, link{cause: p, symptom: n, scope: incident.ScopeCluster, hops: 1, why: "It is built on the finding above."})
			}
		}
	}
	return links
}

// sameLineLinks joins findings that quote one line and have no edge: they are two readings of one failure.
func (g *graph) sameLineLinks() []link {
	type line struct {
		source, text string
		number       int
	}
	readers := map[line][]*node{}
	var links []link
	for _, n := range g.nodes {
		for _, s := range n.Own {
			key := line{s.Source, s.Text, s.Line}
			if !n.Rule.Alerts() {
				continue
			}
			for _, other := range readers[key] {
				a, b := n, other
				if stronger(a, b) > 0 {
					a, b = b, a
				}
				// Two objects may both cite a third, such as the node whose taint keeps them off.
				apart := (a.Kind == logs.Object || b.Kind == logs.Object) && !g.oneThing(a, b)
				if a.Rule != b.Rule && !apart && !g.lib.Joined(a.Rule, b.Rule) && (!a.State.Over() || b.State.Over()) {
					links = append(links, link{cause: a, symptom: b, scope: incident.ScopeCluster, hops: 1, why: "Both quote the same line."})
				}
			}
			readers[key] = append(readers[key], n)
		}
	}
	return links
}

// stronger orders two readings of a line, the better first.
func stronger(a, b *node) int {
	return cmp.Or(
		cmp.Compare(b.Rule.Precedence, a.Rule.Precedence),
		cmp.Compare(len(b.Parts), len(a.Parts)),
		cmp.Compare(b.Rule.Confidence.Rank(), a.Rule.Confidence.Rank()),
		cmp.Compare(b.Rule.Severity.Rank(), a.Rule.Severity.Rank()),
		cmp.Compare(a.Rule.ID, b.Rule.ID),
	)
}
