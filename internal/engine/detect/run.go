package detect

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/engine/timeline"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

type bucket = summary.Bucket

// A run is a series with exact times and a completed place.
type run struct {
	*summary.Series
	rule   *rule.Rule
	key    summary.Key
	id     string
	place  Place
	values []string // of the rule's Keys
	// object is what it is about, if the model knows that.
	object *cluster.Object
	timed  bool
	// buckets starts as the series' own; sequences and absences keep only those that qualify.
	buckets []bucket
	sequel  []summary.Sample

	witness                timeline.Witness
	streamStart, streamEnd int64
	// linesAfter is how many lines its stream has after its last hit.
	linesAfter int
	doubts     int

	// ended and why say when and how a recovery or cluster state ended it, if over.
	over  bool
	ended int64
	why   string
	// What the cluster's state says of it otherwise: the thing is failing, is well, or is work in progress.
	failing, well, starting bool
}

func (r *run) end(at int64, why string) {
	r.over, r.ended, r.why = true, max(r.ended, at), cmp.Or(r.why, why)
}

func (r *run) status() bool {
	return r.key.Kind == logs.Pod || r.key.Kind == logs.Node || r.key.Kind == logs.Socket || r.key.Kind == logs.Object
}

// died reports whether it is a process's end.
func (r *run) died() bool { return diedOf(r.rule, r.Last) || r.key.Kind == rule.LastWords }

func diedOf(r *rule.Rule, hit summary.Sample) bool { return (r.Fatal || hit.Fatal) && !hit.Handled }

// last returns the time of the last hit, or 0 if the run has none or is true at present.
func (r *run) last() int64 {
	if !r.timed || r.status() {
		return 0
	}
	return r.buckets[len(r.buckets)-1].Last
}

func (d *detector) runs(r *rule.Rule) []*run {
	runs := make([]*run, 0, len(d.series[r]))
	for _, s := range d.series[r] {
		key := *s.key
		x := &run{Series: s.hits, rule: r, key: key, id: key.ID(), timed: key.Form != 0}
		switch {
		case key.Form&logline.Age != 0:
			x.Series = x.Retimed(func(age int64) int64 { return d.clocks.Now("") + age })
		case key.Form&logline.NoZone != 0:
			x.Series = x.Retimed(d.Timeline.Exact(key.Stream, key.Form))
		}
		x.buckets = x.Buckets.List
		x.values = strings.Split(key.Values, "\x00")
		x.values = append(x.values, make([]string, len(r.Keys))...)[:len(r.Keys)]
		x.streamStart, x.streamEnd = d.Timeline.Span(key.Stream)
		if stream := d.summary.Streams[key.Stream]; stream != nil {
			x.linesAfter = stream.Lines - x.Last.Line - strings.Count(x.Last.Text, "\n")
		}
		d.locate(x)
		x.witness = d.clocks.Of(key, x.place.Node)
		x.witness.Heard = max(x.witness.Heard, x.last())
		if x.witness.Name != "its log" && x.key.Stream.Origin.Node+x.key.Stream.Origin.Pod == "" && x.key.Origin.Node != "" {
			x.streamEnd = min(x.streamEnd, x.witness.Heard) // the stream mixes nodes
		}
		runs = append(runs, x)
	}
	slices.SortFunc(runs, func(a, b *run) int { return cmp.Compare(a.id, b.id) })
	return runs
}

// locate completes a run's place, and finds the object that it is about.
func (d *detector) locate(x *run) {
	r, o := x.rule, x.key.Origin
	x.place = Place{
		Node: o.Node, Namespace: o.Namespace, Pod: o.Pod, Workload: rule.Workload(o.Pod), Container: o.Container,
		Program: rule.Unit(o.Program), Component: x.key.Component, Source: o.Source,
	}
	if r.Role == rule.Recoverer { // its key may leave the file out
		x.place.Source = x.Last.Source
	}
	switch {
	case o.Pod != "":
		// A pod of the same name on another node is another pod, unless a StatefulSet has moved it.
		pod := d.model.Get("Pod", o.Namespace, o.Pod)
		if pod != nil && (Agree(cluster.ShortNode(o.Node), cluster.ShortNode(pod.Host())) != No || pod.Owner.Kind == "StatefulSet" ||
			d.model.Get("Node", "", o.Node) == nil && !d.clocks.Logged(pod.Host())) {
			x.object = pod
		}
	case x.key.Object != "":
		x.place.Object, x.place.Workload = x.key.Object, rule.WorkloadOf(x.key.Object)
		if named := x.Last.Values["object"]; rule.Lineage(named) == x.key.Object {
			x.place.Object = named
		}
		kind, name, _ := strings.Cut(x.place.Object, "/")
		x.object = d.model.Get(kind, o.Namespace, name)
	case o.Container != "":
		x.object = d.model.PodOfContainer(o.Container)
	case x.key.Kind != logs.Pod:
		x.object = cmp.Or(d.model.Unit(o.Node, x.place.Program), d.model.Get("Node", "", o.Node))
	}
	if x.object != nil {
		x.place = x.place.completedBy(x.object)
	}
	// A distinctive message names its component.
	if len(r.PrintedBy) == 1 && x.key.Kind == logs.Log && !x.place.identified() {
		x.place.Component = r.PrintedBy[0]
	}
	x.place.Tenant = d.ofTenant(x)
}

// nameThePods gives a line of a kubelet or a runtime that names no pod the one that its node's other
// lines name with the same failure. One failed pull is logged three times, and only once with its pod.
func nameThePods(runs []*run) []*run {
	named := map[string][]*run{}
	for _, x := range runs {
		if x.place.Pod != "" && x.place.Node != "" && x.key.Kind == logs.Log && x.key.Printer != x.key.Component {
			named[x.place.Node] = append(named[x.place.Node], x)
		}
	}
	for _, x := range runs {
		if x.place.Pod != "" || x.key.Kind != logs.Log || x.rule.Scope == incident.ScopeNode || x.rule.Component == x.place.Component && x.rule.Component != "" {
			continue
		}
		var twin *run
		for _, other := range named[x.place.Node] {
			if other.last() >= x.last()-minute && agree(x.Last.Values, other.Last.Values) && (twin == nil || other.last() > twin.last()) {
				twin = other
			}
		}
		if twin != nil {
			x.place, x.object = twin.place, twin.object
		}
	}
	return runs
}

func agree(a, b map[string]string) bool {
	for name, value := range a {
		if name != "level" && Agree(value, b[name]) == No {
			return false
		}
	}
	return true
}

// speaksFor reports whether other, a step of r's rule, is about the same thing as r.
func (d *detector) speaksFor(other, r *run, scope int) bool {
	for i, value := range other.values {
		if Agree(value, r.values[slices.Index(r.rule.Keys, other.rule.Keys[i])]) == No {
			return false
		}
	}
	p, q := other.place, r.place
	node := Agree(cluster.ShortNode(p.Node), cluster.ShortNode(q.Node))
	switch {
	case aboutOtherObjects(other.key, r.key, scope), !p.sameTenant(q):
		return false
	case scope > 0:
		return scope > 1 || node != No
	case p.Pod != "" && q.Pod != "":
		return p.Pod == q.Pod && Agree(p.Namespace, q.Namespace) != No && (node != No || other.object == r.object && r.object != nil)
	case node != No && other.key.Printer != "" && other.key.Printer == r.key.Printer:
		return true
	}
	shares := p.Shares(q, "pod", d.lib)
	return shares == Yes || (shares == Unknown && p.Source == q.Source)
}

// aboutOtherObjects tells two events apart. Within a wider scope, an object of another kind may be a relative.
func aboutOtherObjects(a, b summary.Key, scope int) bool {
	if a.Object == "" || b.Object == "" || (a.Object == b.Object && Agree(a.Origin.Namespace, b.Origin.Namespace) != No) {
		return false
	}
	kind, _, _ := strings.Cut(a.Object, "/")
	return scope == 0 || strings.HasPrefix(b.Object, kind+"/")
}

// follows reports whether a's last hit comes after b's. Lines of one file break a tie, and stand
// in where there are no times.
func follows(a, b *run) bool {
	if a.timed && b.timed && a.Last.Nanos != b.Last.Nanos {
		return a.Last.Nanos > b.Last.Nanos
	}
	return a.Last.Source == b.Last.Source && a.Last.Line > b.Last.Line
}
