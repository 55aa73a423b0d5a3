package kubernetes

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/gather"
	"analyzer/sources/internal/poll"
)

const (
	// clusterFeed alone moves the source's time, and stops it while the API server is lost.
	clusterFeed = "cluster"
	// untimed is the Progress of events and logs, whose feeds only keep a position. One kubelet that
	// does not answer must not stop time for the whole cluster.
	untimed = logs.Closed

	beatEvery     = 30 * time.Second
	probeEvery    = 10 * time.Second
	complainEvery = 5 * time.Second
)

// A session is one Read.
type session struct {
	*Options
	api      *api
	to       logs.Receiver
	index    *index
	watchers []*watcher
	running  sync.WaitGroup
}

// A start takes the watchers through their first lists together.
type start struct {
	listed, sent sync.WaitGroup
	watch        chan struct{}
}

func (s source) follow(ctx context.Context, server *api, to logs.Receiver) error {
	se := &session{Options: &s.Options, api: server, to: to, index: newIndex(&s.Options)}
	se.addWatchers()
	if err := to.Receive(ctx, logs.Batch{Feed: clusterFeed, Progress: logs.Behind}); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	followers := newFollowers(se)
	defer func() { cancel(); se.running.Wait(); followers.stopAll() }()
	first := &start{watch: make(chan struct{})}
	first.listed.Add(len(se.watchers))
	first.sent.Add(len(se.watchers))
	for _, w := range se.watchers {
		se.running.Go(func() { w.run(ctx, first) })
	}
	first.sent.Wait()
	if err := se.podsLost(); err != nil && s.MustConnect {
		return fmt.Errorf("cannot watch the cluster: %w", err)
	}
	v := &supervisor{session: se, followers: followers, customs: &customs{session: se, unwatched: map[string]time.Time{}}}
	err := v.step(ctx)
	close(first.watch)
	for err == nil && poll.Pause(ctx, time.Second) {
		err = v.step(ctx)
	}
	return errors.Join(err, ctx.Err())
}

func (s *session) addWatchers() {
	for _, k := range Kinds() {
		kind := resource{k, "v1"}
		add := func(namespace, selector string) {
			var keeper keeper = &objectKeeper{session: s, kind: k}
			if k.Name == "Event" {
				keeper = &eventKeeper{session: s, kind: k, feed: "events " + namespace}
			}
			s.addWatcher(kind, namespace, selector, keeper)
		}
		for _, namespace := range s.scopes(kind) {
			add(namespace, "")
		}
		if k.Name == "Event" && len(s.Namespaces) > 0 && !slices.Contains(s.Namespaces, "default") { // where those about nodes are kept
			add("default", "involvedObject.kind=Node")
		}
	}
}

func (s *session) addWatcher(kind resource, namespace, selector string, k keeper) *watcher {
	w := &watcher{session: s, kind: kind, wanted: namespace, selector: selector, keeper: k, wake: make(chan struct{}, 1)}
	s.watchers = append(s.watchers, w)
	return w
}

// scopes returns the namespaces in which to watch a kind. The empty one stands for all.
func (s *session) scopes(kind resource) []string {
	if kind.ClusterWide || len(s.Namespaces) == 0 {
		return []string{""}
	}
	return s.Namespaces
}

// podsLost says why pods cannot be watched. Without any other kind, or one of several namespaces, there is still a diagnosis.
func (s *session) podsLost() error {
	var forbidden error
	some := false
	for _, w := range s.watchers {
		switch err := w.sees().err; {
		case w.kind.Qualified() != "pods":
		case err == nil:
			some = true
		case refused(err, http.StatusForbidden):
			forbidden = err
		default:
			return err
		}
	}
	if some {
		return nil
	}
	return forbidden
}

// A supervisor tells the pipeline whether the watches keep up, and chooses the logs.
type supervisor struct {
	*session
	followers *followers
	customs   *customs

	unready error
	// found is since when the cluster has been in sight, or zero.
	found                    time.Time
	probed, beat, complained time.Time
	blind                    string // what was last said to be out of sight
}

func (v *supervisor) step(ctx context.Context) error {
	lost := v.podsLost()
	if v.unready != nil || lost != nil || time.Since(v.probed) >= probeEvery {
		v.unready, v.probed = v.api.ready(ctx), time.Now()
	}
	if v.unready != nil { // it is the fresher of the two
		lost = v.unready
	}
	if lost != nil {
		return v.complain(ctx, lost)
	}
	if v.found.IsZero() {
		if err := v.regain(ctx); err != nil {
			return err
		}
	}
	v.customs.adjust(ctx)
	if time.Since(v.beat) >= beatEvery {
		if err := v.sendBeat(ctx); err != nil {
			return err
		}
	}
	return v.followers.adjust(ctx)
}

// voice is the origin of the source's own words. signatures/analyzer/analyzer.yaml has them.
func (v *supervisor) voice() logs.Origin {
	return logs.Origin{Source: "kubernetes", Cluster: v.Cluster, Program: "analyzer"}
}

// complain stops time, and logs the error as any client of the API would, for the signatures to diagnose.
func (v *supervisor) complain(ctx context.Context, lost error) error {
	if v.found.IsZero() && time.Since(v.complained) < complainEvery {
		return nil
	}
	v.found, v.complained = time.Time{}, time.Now()
	lost = fmt.Errorf("cannot watch the cluster: %w", lost)
	if err := v.to.Receive(ctx, logs.Batch{Feed: clusterFeed, Progress: logs.Stalled, Failure: lost}); err != nil {
		return err
	}
	if v.blind != lostSight {
		v.blind = lostSight
		v.to.Note(logs.Note{Problem: lost.Error()})
	}
	return v.say(ctx, lost.Error())
}

const lostSight = "everything"

func (v *supervisor) say(ctx context.Context, text string) error {
	return v.to.Receive(ctx, logs.Batch{Origin: v.voice(), Entries: []logs.Entry{{Text: text, Time: time.Now()}}, Feed: "voice", Progress: untimed})
}

// regain gives the other watchers a moment to catch up before time goes on.
func (v *supervisor) regain(ctx context.Context) error {
	text := "Caches are synced, and the cluster is being watched" // the run before this one may have lost it
	if !v.complained.IsZero() {
		text += " again"
		v.followers.stopAll() // they start again without their back-off
		for _, w := range v.watchers {
			select {
			case w.wake <- struct{}{}:
			default:
			}
		}
		poll.Pause(ctx, 2*time.Second)
	}
	v.found, v.beat = time.Now(), time.Time{}
	return v.say(ctx, text)
}

// sendBeat repeats which kinds are wholly known, and tells the time by the API server and by each node whose logs can be read.
func (v *supervisor) sendBeat(ctx context.Context) error {
	now := time.Now()
	batch := v.followers.clocks(now)
	list := func(kind, namespace string, since time.Time, gone bool) {
		listing := entries.Stating(kube.Listing(kind, namespace, since))
		listing.Time, listing.Object.Gone = now, gone
		batch = append(batch, listing)
	}
	for _, w := range v.watchers {
		if sight := w.sees(); gather.Listable(w.kind.Kind) && !sight.since.IsZero() {
			list(w.kind.Name, sight.namespace, v.earliest(w, sight.since), v.outOfSight(sight))
		}
	}
	for kind, since := range v.customs.unwatched { // or their last state would stand, also that from an earlier run
		list(kind, "", since, true)
	}
	if blind := v.blindSpots(); blind != v.blind {
		if v.blind = blind; blind != "" {
			v.to.Note(logs.Note{Problem: blind})
		}
	}
	v.beat = now
	return v.to.Receive(ctx, logs.Batch{Origin: v.voice(), Entries: batch, Feed: clusterFeed, Progress: logs.CaughtUp})
}

// earliest moves the start of w's listing back to that of its namesakes in other groups, since a
// listing omits every older object of the kind's name.
func (v *supervisor) earliest(w *watcher, since time.Time) time.Time {
	for _, other := range v.watchers {
		if other.kind.Name != w.kind.Name || other.kind.Group == w.kind.Group {
			continue
		}
		if began := other.sees().since; !began.IsZero() && began.Before(since) {
			since = began
		}
	}
	return since
}

// outOfSight leaves out the moments after a restart, in which an API server refuses what it will soon allow.
func (v *supervisor) outOfSight(s sight) bool {
	return s.err != nil && (s.since.IsZero() || min(time.Since(s.failed), time.Since(v.found)) >= beatEvery)
}

// blindSpots says what cannot be seen. A kind that is not installed has no objects to miss.
func (v *supervisor) blindSpots() string {
	var forbidden, narrowed, said []string
	for _, w := range v.watchers {
		what := w.kind.Resource
		if w.wanted != "" && (len(v.Namespaces) > 1 || w.selector != "") {
			what += " in " + w.wanted
		}
		switch sight := w.sees(); {
		case refused(sight.err, http.StatusNotFound):
		case v.outOfSight(sight) && refused(sight.err, http.StatusForbidden):
			forbidden = append(forbidden, what)
		case v.outOfSight(sight):
			said = append(said, "cannot watch "+what+": "+sight.err.Error())
		case sight.namespace != w.wanted:
			narrowed = append(narrowed, what)
		}
	}
	if err := v.customs.err; err != nil {
		said = append(said, "cannot tell which custom resources there are: "+err.Error())
	}
	if len(narrowed) > 0 {
		said = append(said, "sees "+strings.Join(narrowed, ", ")+" only in the namespace "+v.api.namespace)
	}
	if len(forbidden) > 0 {
		said = append(said, "may not list and watch "+strings.Join(forbidden, ", "))
	}
	return strings.Join(said, "; ")
}
