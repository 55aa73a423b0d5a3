package kubernetes

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/kinds"
	"analyzer/sources/internal/poll"
)

const (
	pageSize = 500
	// The API server is asked to end a watch after this, up to twice this. It goes on from where it was.
	watchFor = 5 * time.Minute
	// Failures are tried again after a second, and then less and less often.
	retryLost, retryRefused = 8 * time.Second, 5 * time.Minute
)

// A keeper turns the objects of one kind into batches, and passes over what is no news.
type keeper interface {
	// begin starts a list, and add takes its items. Nothing is sent until commit.
	begin()
	add(object []byte) error
	// commit sends the list. With afresh, nothing that was sent before counts as known.
	commit(ctx context.Context, version string, afresh bool) error
	change(ctx context.Context, object []byte, deleted bool) error
}

// A watcher keeps up with one kind. It lists again only when the API server has forgotten where it was.
type watcher struct {
	*session
	kind resource
	// wanted is its namespace, or empty for all.
	wanted   string
	selector string
	keeper   keeper
	wake     chan struct{}
	// stop is nil unless the kind is a custom one.
	stop func()

	version string // to go on from, or empty if it must list

	mu    sync.Mutex // guards sight
	sight sight
}

// A sight is how much a watcher sees.
type sight struct {
	// namespace is the one that it has listed, and since when every object there was sent.
	namespace string
	since     time.Time
	// err is why it is not watching, or nil.
	err    error
	failed time.Time
}

func (w *watcher) sees() sight {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sight
}

func (w *watcher) report(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.sight.err == nil {
		w.sight.failed = time.Now()
	}
	w.sight.err = err
}

// run holds its first list back until the others have theirs, so that nothing is judged by half a cluster.
func (w *watcher) run(ctx context.Context, start *start) {
	commit, err := w.list(ctx)
	start.listed.Done()
	if start.listed.Wait(); err == nil {
		err = commit()
	}
	w.report(err)
	start.sent.Done()
	select {
	case <-start.watch:
	case <-ctx.Done():
	}
	w.keepOn(ctx, err)
}

// keepOn watches until ctx ends. err is that of the first list.
func (w *watcher) keepOn(ctx context.Context, err error) {
	for wait := time.Duration(0); ctx.Err() == nil; {
		if err != nil {
			w.report(err)
			longest := retryLost
			if w.kind.Name != "Pod" && refused(err, http.StatusForbidden, http.StatusNotFound) {
				longest = retryRefused
			}
			wait = min(max(2*wait, time.Second), longest)
			select {
			case <-time.After(wait):
			case <-w.wake:
				wait = 0
			case <-ctx.Done():
				return
			}
		}
		began := time.Now()
		if err = w.keepUp(ctx); err == nil || time.Since(began) > w.Timeout {
			wait = 0
			poll.Pause(ctx, time.Second-time.Since(began)) // a proxy may end every watch at once
		}
	}
}

// keepUp returns nil when a watch has come to an ordinary end.
func (w *watcher) keepUp(ctx context.Context) error {
	if w.version == "" || w.sees().namespace != w.wanted && w.mayListAll(ctx) {
		if err := w.relist(ctx); err != nil {
			return err
		}
	}
	err := w.watch(ctx)
	// An API server whose etcd was restored from a backup calls the version too large, as a timeout.
	if refused(err, http.StatusGone, http.StatusGatewayTimeout) {
		w.version = ""
		return nil
	}
	return err
}

func (w *watcher) relist(ctx context.Context) error {
	commit, err := w.list(ctx)
	if err != nil {
		return err
	}
	return commit()
}

type page struct {
	Metadata struct{ ResourceVersion, Continue string }
	Items    []json.RawMessage
}

func (w *watcher) query(pairs ...string) url.Values {
	query := url.Values{}
	for pairs = append(pairs, "fieldSelector", w.selector); len(pairs) > 0; pairs = pairs[2:] {
		if pairs[1] != "" {
			query.Set(pairs[0], pairs[1])
		}
	}
	return query
}

func (w *watcher) page(ctx context.Context, namespace, next string, size int) (p page, err error) {
	ctx, cancel := context.WithTimeout(ctx, w.Timeout)
	defer cancel()
	body, err := w.api.get(ctx, routeOf(w.kind, namespace), w.query("limit", strconv.Itoa(size), "continue", next))
	if err != nil {
		return p, err
	}
	defer body.Close()
	if err = json.NewDecoder(body).Decode(&p); err == nil && p.Metadata.ResourceVersion == "" {
		err = errors.New(w.api.base + " did not answer with a list of " + w.kind.Resource)
	}
	return p, err
}

func (w *watcher) mayListAll(ctx context.Context) bool {
	_, err := w.page(ctx, w.wanted, "", 1)
	return err == nil
}

// list reads every object, and returns the function that sends them.
func (w *watcher) list(ctx context.Context) (commit func() error, err error) {
	namespace, began := w.wanted, time.Now()
	p, err := w.page(ctx, namespace, "", pageSize)
	if refused(err, http.StatusForbidden) && namespace == "" && !w.kind.ClusterWide {
		namespace = w.api.namespace
		p, err = w.page(ctx, namespace, "", pageSize)
	}
	for w.keeper.begin(); err == nil; p, err = w.page(ctx, namespace, p.Metadata.Continue, pageSize) {
		for _, item := range p.Items {
			err = cmp.Or(err, w.keeper.add(item))
		}
		if err != nil || p.Metadata.Continue == "" {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	version := p.Metadata.ResourceVersion
	return func() error {
		before := w.sees()
		afresh := before.since.IsZero() || before.namespace != namespace
		err := w.keeper.commit(ctx, version, afresh)
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.version = version; afresh {
			w.sight.namespace, w.sight.since = namespace, began
		}
		return err
	}, nil
}

func (w *watcher) watch(ctx context.Context) error {
	length := watchFor + rand.N(watchFor)
	ctx, cancel := context.WithTimeout(ctx, length+w.Timeout)
	defer cancel()
	body, err := w.api.get(ctx, routeOf(w.kind, w.sees().namespace),
		w.query("watch", "true", "allowWatchBookmarks", "true", "resourceVersion", w.version, "timeoutSeconds", strconv.Itoa(int(length.Seconds()))))
	if err != nil {
		return err
	}
	defer body.Close()
	w.report(nil)
	for events := json.NewDecoder(body); ; {
		var event struct {
			Type   string
			Object json.RawMessage
		}
		if err := events.Decode(&event); err != nil {
			if _, garbled := errors.AsType[*json.SyntaxError](err); garbled {
				return err
			}
			return nil // if the connection broke, the next request says why
		}
		version := metadata(event.Object, "resourceVersion")
		switch event.Type {
		case "ERROR":
			r := &refusal{}
			return cmp.Or(json.Unmarshal(event.Object, r), error(r))
		case "ADDED", "MODIFIED", "DELETED":
			if err := w.keeper.change(ctx, event.Object, event.Type == "DELETED"); err != nil {
				return err
			}
		}
		w.version = cmp.Or(version, w.version)
	}
}

func originOf(cluster string, k kinds.Kind) logs.Origin {
	return logs.Origin{Source: "watch " + k.Resource, Cluster: cluster}
}
