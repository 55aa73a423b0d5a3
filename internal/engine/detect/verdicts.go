package detect

import (
	"maps"
	"slices"
	"time"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
)

// Time alone ends a finding only after minutes, so it is enough to look for that this often.
const recheckEvery = 5 * time.Second

// Verdicts keeps each signature's findings from one tick to the next, so that a live run judges only
// what has changed or fallen due. A later log can still change why a finding is over, so whoever
// holds them starts anew now and then. The zero value is ready.
type Verdicts struct {
	// Wall is the time of the tick.
	Wall time.Time
	// OnlyNews leaves the repeats of what is going on anyway to a later tick.
	OnlyNews bool

	kept map[subject]verdict
}

// Revise drops the verdicts on hits that a batch takes back, since those in their place may count alike.
func (vs *Verdicts) Revise(delta *summary.Summary) {
	for key, series := range delta.Series {
		if series.TakesBack > 0 {
			maps.DeleteFunc(vs.kept, func(of subject, _ verdict) bool { return of.rule.ID == key.Signature })
		}
	}
}

type subject struct {
	cluster string
	rule    *rule.Rule
}

type verdict struct {
	grounds
	found []*Finding
	// at is the log time at which it was reached, and wall the time of that tick.
	at   int64
	wall time.Time
	// over says that none of its hits goes on, and steady that all do.
	over, steady bool
}

// grounds differ whenever a signature's hits, its steps' hits or the objects do.
type grounds struct {
	news
	repeats tally
}

// news is the part of the grounds that a repeat leaves alone.
type news struct {
	model          *cluster.Model
	series, deaths int
	steps          tally
}

type tally struct {
	hits  int
	times int64
}

func (t tally) plus(s series) tally {
	return tally{t.hits + s.hits.Buckets.Count(), t.times + s.hits.Last.Nanos + s.hits.Seen}
}

func (d *detector) groundsOf(r *rule.Rule) grounds {
	g := grounds{news: news{model: d.Models[d.cluster], series: len(d.series[r])}}
	for _, s := range d.series[r] {
		if g.repeats = g.repeats.plus(s); diedOf(r, s.hits.Last) {
			g.deaths++
		}
	}
	for _, step := range slices.Concat(r.Followers, r.Recoverers) {
		for _, s := range d.series[step] {
			g.steps = g.steps.plus(s)
		}
	}
	return g
}

func (vs *Verdicts) stands(v verdict, now grounds, logTime int64) bool {
	due := !v.over && (vs.Wall.Sub(v.wall).Abs() >= recheckEvery || logTime-v.at >= int64(recheckEvery))
	return !due && v.news == now.news && (v.repeats == now.repeats || vs.OnlyNews && v.steady)
}

// detectOnce is detect, unless the signature's last verdict stands.
func (d *detector) detectOnce(r *rule.Rule) []*Finding {
	// An absence and an object's state can come to matter by time alone.
	if d.Verdicts == nil || len(d.series[r]) == 0 || len(r.NotFollowedBy) > 0 || r.Inquiry != nil || r.Foreign != nil {
		found, _ := d.detect(r)
		return found
	}
	of, now, logTime := subject{d.cluster, r}, d.groundsOf(r), d.clocks.Now("")
	v, ok := d.Verdicts.kept[of]
	if !ok || !d.Verdicts.stands(v, now, logTime) {
		found, triggers := d.detect(r)
		if slices.ContainsFunc(found, waitsForTime) {
			delete(d.Verdicts.kept, of)
			return found
		}
		v = verdict{grounds: now, found: found, at: logTime, wall: d.Verdicts.Wall, over: true, steady: len(triggers) == now.series}
		for _, x := range triggers {
			goesOn := d.goesOn(x)
			v.over, v.steady = v.over && !goesOn, v.steady && goesOn
		}
		v.over = v.over && !slices.ContainsFunc(found, func(f *Finding) bool { return f.State != Faded && f.State != Recovered })
		if d.Verdicts.kept == nil {
			d.Verdicts.kept = map[subject]verdict{}
		}
		d.Verdicts.kept[of] = v
	}
	found := slices.Clone(v.found)
	for i, f := range found {
		if f = new(*f); len(r.Needs) > 0 { // compose adds to them
			f.Values = maps.Clone(f.Values)
		}
		f.Now += logTime - v.at
		found[i] = f
	}
	return found
}

// waitsForTime reports whether a finding can become active with no further hit.
func waitsForTime(f *Finding) bool {
	return f.State == Pending && (f.Fatal || f.Failing || f.Status)
}

func (d *detector) goesOn(x *run) bool {
	return !x.over && (x.rule.Hidden || d.age(x, x.buckets).state != Faded)
}
