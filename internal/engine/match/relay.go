package match

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"analyzer/internal/engine/summary"
	"analyzer/pipeline/logs"
)

// A Relay hands the stack traces that one batch leaves open, and the tails of its pods, to the next batch of its
// feed, whichever worker has it. It is the only state that matching has. The zero value is ready.
type Relay struct {
	// queue makes turns follow the order of jobs. It is no mutex, since a fake clock cannot tell that one is idle.
	queue chan struct{}
	once  sync.Once

	mu     sync.Mutex // guards latest
	latest map[feed]*Turn
}

type feed struct {
	stream summary.StreamKey
	name   string
}

// A Turn is one batch's place in its feed. It must be passed to AddInTurn, since the next batch waits for it.
type Turn struct {
	relay    *Relay
	feed     feed
	previous *Turn
	done     chan struct{}
	left     traces // set before done is closed
}

// A live feed's open traces have been counted as far as they go, so forgetting them loses little.
const maxLiveFeeds = 1 << 14

// Next takes a job from a queue that several workers share, with the turn of its batch.
func Next[J any](r *Relay, queue <-chan J, of func(J) (source string, batch *logs.Batch)) (job J, turn *Turn, ok bool) {
	r.once.Do(func() { r.queue = make(chan struct{}, 1) })
	r.queue <- struct{}{}
	defer func() { <-r.queue }()
	if job, ok = <-queue; ok {
		turn = r.turn(of(job))
	}
	return job, turn, ok
}

func (r *Relay) turn(source string, batch *logs.Batch) *Turn {
	t := &Turn{relay: r, feed: feed{summary.StreamKey{Source: source, Origin: batch.Origin}, batch.Feed}, done: make(chan struct{})}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.latest == nil || (source != "" && len(r.latest) >= maxLiveFeeds) {
		r.latest = map[feed]*Turn{}
	}
	t.previous, r.latest[t.feed] = r.latest[t.feed], t
	return t
}

// wait returns what the previous batch left open.
func (t *Turn) wait() traces {
	previous := t.previous
	if t.previous = nil; previous == nil {
		return traces{}
	}
	<-previous.done
	return previous.left
}

func (t *Turn) pass(left traces) {
	empty := len(left.open) == 0 && left.ended == nil && !left.known && left.tails == nil
	t.left = left
	close(t.done) // from here on, left is the next batch's
	t.relay.mu.Lock()
	defer t.relay.mu.Unlock()
	if empty && t.relay.latest[t.feed] == t {
		delete(t.relay.latest, t.feed)
	}
}

// Finish adds the traces that are still open, and the last words of interleaved pods, when a scan's input has ended and every batch has been added.
func (m *Matcher) Finish(r *Relay) {
	for _, t := range slices.SortedFunc(maps.Values(r.latest), func(a, b *Turn) int { return cmp.Compare(a.feed.name, b.feed.name) }) {
		m.enter(t.feed.stream)
		m.traces = t.left
		m.sightings.reset()
		m.closeTraces()
		m.countHeld()
		m.matchTails()
	}
	r.latest = nil
}
