package detect

import (
	"cmp"
	"slices"
	"time"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
)

const (
	defaultLasts = 5 * time.Minute
	// A crash loop pauses for five minutes, so only a longer gap parts two episodes.
	crashLoopPause = 6 * minute
	// Something that repeats more slowly than this is taken as separate blips.
	slowestRepeat = 35 * minute
)

func lasts(r *rule.Rule) int64 { return int64(cmp.Or(r.Lasts, defaultLasts)) }

// An episode is hits with no long gap between them, in the order of time.
type episode []summary.Bucket

// merged returns the timed hits of runs. Lines that several files hold count once.
func merged(runs []*run) episode {
	type copyKey struct {
		place  Place
		values string
	}
	twins := map[copyKey][]*run{}
	for _, r := range runs {
		if r.last() != 0 {
			key := copyKey{r.place, r.key.Values}
			key.place.Source = ""
			twins[key] = append(twins[key], r)
		}
	}
	var all episode
	for _, runs := range twins {
		all = append(all, withoutCopies(runs)...)
	}
	slices.SortFunc(all, func(a, b summary.Bucket) int {
		return cmp.Or(cmp.Compare(a.Last, b.Last), cmp.Compare(a.First, b.First), cmp.Compare(a.Count, b.Count))
	})
	return all
}

// withoutCopies takes two files' buckets for the same lines if they start or end at the very same time.
func withoutCopies(runs []*run) []summary.Bucket {
	if len(runs) == 1 {
		return runs[0].buckets
	}
	var halvings uint8
	for _, r := range runs {
		halvings = max(halvings, r.Buckets.Halvings)
	}
	var kept []summary.Bucket
	var sources []string
	byEdge := map[int64]int{}
	for _, r := range runs {
		for _, b := range (summary.Buckets{Halvings: r.Buckets.Halvings, List: r.buckets}).Widened(halvings).List {
			at, found := byEdge[b.Last]
			if !found {
				at, found = byEdge[b.First]
			}
			if found && sources[at] != r.place.Source {
				kept[at] = summary.Bucket{First: min(b.First, kept[at].First), Last: max(b.Last, kept[at].Last), Count: max(b.Count, kept[at].Count)}
				continue
			}
			byEdge[b.First], byEdge[b.Last] = len(kept), len(kept)
			kept, sources = append(kept, b), append(sources, r.place.Source)
		}
	}
	return kept
}

// latest returns the last episode in a history.
func (e episode) latest(r *rule.Rule) episode {
	split := max(lasts(r), crashLoopPause)
	if r.Threshold != nil {
		split = max(split, int64(r.Threshold.Within))
	}
	if gaps := e.gaps(); len(gaps) >= 3 && regular(gaps, split) {
		slices.Sort(gaps)
		split = max(split, min(3*gaps[len(gaps)/2], slowestRepeat))
	}
	start, first := len(e), int64(0)
	for ; start > 0 && (start == len(e) || first-e[start-1].Last <= split); start-- {
		first = min(cmp.Or(first, e[start-1].First), e[start-1].First)
	}
	return e[start:]
}

// regular reports whether the last long gaps are those of a retry: alike, or growing as a back-off's
// do. A line at every reboot, or for every new Service, comes whenever it likes.
func regular(gaps []int64, long int64) bool {
	gaps = gaps[max(len(gaps)-3, 0):]
	for i := 1; i < len(gaps); i++ {
		if a, b := gaps[i-1], gaps[i]; max(a, b) > long && min(a, b) > minute && (4*b < 3*a || 2*b > 5*a) {
			return false
		}
	}
	return true
}

func (e episode) gaps() []int64 {
	var gaps []int64
	for i := 1; i < len(e); i++ {
		gaps = append(gaps, max(e[i].First-e[i-1].Last, 0))
	}
	return gaps
}

func (e episode) first() int64 {
	return slices.MinFunc(e, func(a, b summary.Bucket) int { return cmp.Compare(a.First, b.First) }).First
}

func (e episode) last() int64 { return e[len(e)-1].Last }

func (e episode) count() int { return (&summary.Buckets{List: e}).Count() }

// sustained reports whether the hits kept coming for a time. Two bursts that far apart are two blips.
func (e episode) sustained(span int64) bool {
	var longest int64
	first := e.last()
	for _, b := range slices.Backward(e) {
		longest, first = max(longest, first-b.Last), min(first, b.First)
	}
	lasted := e.last() - first
	return e.count() >= leastRepeats && lasted >= span && lasted-longest >= span/4
}

// interval is how long it has lately taken to repeat.
func (e episode) interval() int64 {
	if len(e) == 0 {
		return 0
	}
	var longest int64
	for _, gap := range e[max(len(e)-4, 0):].gaps() {
		longest = max(longest, gap)
	}
	if b := e[len(e)-1]; b.Count > 1 {
		longest = max(longest, (b.Last-b.First)/int64(b.Count-1))
	}
	return min(longest, slowestRepeat)
}

// patience is how long to wait for the next repeat. Half-hourly errors are not given an hour and a
// half, and one pause between two bursts is no rhythm.
func (e episode) patience() int64 {
	interval := e.interval()
	if gaps := e.gaps(); len(gaps) > 1 && slices.Contains(gaps, interval) && len(slices.DeleteFunc(gaps, func(gap int64) bool { return 5*gap < 2*interval })) == 1 {
		return interval
	}
	return min(3*interval, interval+10*minute)
}

// peak returns the most hits in any window. A bucket that the window cuts counts in proportion.
func (e episode) peak(window int64) int {
	most := 0.0
	for i := range e {
		from, n := e[i].Last-window, 0.0
		for j := i; j >= 0 && e[j].Last >= from; j-- {
			if b := e[j]; b.First >= from {
				n += float64(b.Count)
			} else {
				n += 1 + float64(b.Count-1)*float64(b.Last-from)/float64(b.Last-b.First)
			}
		}
		most = max(most, n)
	}
	return int(most)
}
