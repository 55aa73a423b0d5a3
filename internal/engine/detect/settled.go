package detect

import (
	"maps"
	"slices"

	"analyzer/internal/cluster"
	"analyzer/internal/rule"
)

// Settled keeps the findings of the signatures whose hits are all over, which in a long run is most of
// them. They are not judged again until their hits or the cluster's objects change. A later log can
// still change why one is over, so whoever holds a Settled starts a new one now and then.
// The zero value is ready.
type Settled struct{ verdicts map[subject]verdict }

type subject struct {
	cluster string
	rule    *rule.Rule
}

type verdict struct {
	grounds
	found []*Finding
	at    int64
}

// grounds differ whenever a signature's hits, its steps' hits or the objects do.
type grounds struct {
	model        *cluster.Model
	series, hits int
	times        int64
}

func (d *detector) groundsOf(r *rule.Rule) grounds {
	g := grounds{model: d.Models[d.cluster]}
	for _, part := range slices.Concat([]*rule.Rule{r}, r.Followers, r.Recoverers) {
		for _, s := range d.series[part] {
			g.series, g.hits, g.times = g.series+1, g.hits+s.hits.Buckets.Count(), g.times+s.hits.Last.Nanos+s.hits.Seen
		}
	}
	return g
}

// detectOnce is detect, unless the signature has settled.
func (d *detector) detectOnce(r *rule.Rule) []*Finding {
	// An absence and an object's state can come to matter by time alone.
	if d.Settled == nil || len(d.series[r]) == 0 || len(r.NotFollowedBy) > 0 || r.Inquiry != nil || r.Foreign != nil {
		found, _ := d.detect(r)
		return found
	}
	of, now := subject{d.cluster, r}, d.groundsOf(r)
	v, ok := d.Settled.verdicts[of]
	if !ok || v.grounds != now {
		found, triggers := d.detect(r)
		if slices.ContainsFunc(triggers, d.goesOn) || slices.ContainsFunc(found, func(f *Finding) bool { return f.State != Faded && f.State != Recovered }) {
			delete(d.Settled.verdicts, of)
			return found
		}
		if d.Settled.verdicts == nil {
			d.Settled.verdicts = map[subject]verdict{}
		}
		v = verdict{now, found, d.clocks.Now("")}
		d.Settled.verdicts[of] = v
	}
	copies := make([]*Finding, len(v.found))
	for i, f := range v.found { // compose adds to them
		copies[i] = new(*f)
		copies[i].Values, copies[i].Now = maps.Clone(f.Values), f.Now+d.clocks.Now("")-v.at
	}
	return copies
}

func (d *detector) goesOn(x *run) bool {
	return !x.over && (x.rule.Hidden || d.age(x, x.buckets).state != Faded)
}
