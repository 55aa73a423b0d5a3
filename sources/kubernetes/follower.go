package kubernetes

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/poll"
)

const (
	// How far back the log of a pod that is not failing is read at first.
	lookback = 15 * time.Minute
	// Lines gather for this long, so that a busy log is not sent line by line.
	gatherFor  = 200 * time.Millisecond
	batchBytes = 32 << 10
	retryLog   = 30 * time.Second
)

// A task is a container whose log is wanted, as its pod's status last had it.
type task struct {
	pod *pod
	container
	failing bool
}

func (t task) same(u task) bool {
	return t.pod.created == u.pod.created && t.container == u.container && (t.failing || !u.failing)
}

// A cursor is how far a container's log has been sent. It is stored as the feed's position.
type cursor struct {
	// Pod is when that was created, since a StatefulSet reuses names.
	Pod int64 `json:"pod"`
	// Run is the one that Lines counts. Previous says that it had ended before it was first read.
	Run      int  `json:"run"`
	Lines    int  `json:"lines,omitempty"`
	Previous bool `json:"previous,omitempty"`
	Ended    bool `json:"ended,omitempty"`
	// Stamp is that of the last line, and Same how many lines in a row had it.
	Stamp time.Time `json:"stamp,omitzero"`
	Same  int       `json:"same,omitempty"`
	// Dropped says that the log was let go on purpose, so that what followed is no gap to fill.
	Dropped bool `json:"dropped,omitempty"`
}

func (c cursor) awaits(run int) bool { return run >= 0 && (run > c.Run || run == c.Run && !c.Ended) }

// A follower reads the runs of one container.
type follower struct {
	*session
	feed string
	task task

	// Its goroutine owns these while it runs.
	cursor cursor
	before []byte

	abreast atomic.Bool // it has read all that there is, or is being sent it
	failure atomic.Pointer[error]
	cancel  context.CancelFunc
	done    chan struct{}
}

func newFollower(s *session, feed string) *follower {
	f := &follower{session: s, feed: feed}
	if json.Unmarshal(s.position(feed), &f.cursor) != nil {
		f.cursor = cursor{}
	}
	return f
}

func (f *follower) running() bool { return f.cancel != nil }

func (f *follower) start(ctx context.Context, t task) {
	if f.task = t; f.cursor.Pod != t.pod.created {
		f.cursor = cursor{Pod: t.pod.created, Run: -1}
	}
	f.failure.Store(nil)
	ctx, f.cancel = context.WithCancel(ctx)
	f.done = make(chan struct{})
	go func() {
		defer close(f.done)
		f.run(ctx)
	}()
}

func (f *follower) stop() {
	if f.running() {
		f.cancel()
		<-f.done
		f.cancel = nil
	}
}

// run returns when no run is left to read. A change of the pod's status starts it again.
func (f *follower) run(ctx context.Context) {
	t := f.task
	for wait := time.Second; ; wait = min(2*wait, retryLog) {
		began := time.Now()
		var err error
		switch {
		case f.cursor.awaits(t.previous) && (t.failing || f.cursor.Run == t.previous):
			err = f.read(ctx, t.previous, true)
		case f.cursor.awaits(t.current):
			err = f.read(ctx, t.current, t.ended)
		default:
			f.abreast.Store(true)
			return
		}
		f.abreast.Store(false)
		if f.failure.Store(nil); err == nil && f.cursor.Ended {
			continue
		}
		// A status that is out of date asks for what is not there, and the next one mends that.
		if err != nil && ctx.Err() == nil && !refused(err, http.StatusBadRequest) {
			f.failure.Store(&err)
		}
		if time.Since(began) > retryLog {
			wait = time.Second
		}
		if !poll.Pause(ctx, wait) {
			return
		}
	}
}

func (f *follower) query(run int, ended bool) url.Values {
	query := url.Values{"container": {f.task.name}, "timestamps": {"true"}}
	if !ended {
		query.Set("follow", "true")
	} else if run == f.task.previous {
		query.Set("previous", "true")
	}
	since := f.cursor.Stamp
	if run != f.cursor.Run || f.cursor.Dropped || since.IsZero() {
		query.Set("tailLines", strconv.Itoa(f.Tail))
		if recent := time.Now().Add(-lookback); !f.task.failing && since.Before(recent) {
			since = recent
		}
	}
	if !since.IsZero() {
		query.Set("sinceTime", since.UTC().Format(time.RFC3339))
	}
	return query
}

// read sends what has not been sent of a run, and if that has ended, its end.
func (f *follower) read(ctx context.Context, run int, ended bool) error {
	asking, cancel := context.WithCancel(ctx)
	defer cancel()
	limit := time.AfterFunc(f.Timeout, cancel)
	defer limit.Stop()
	query := f.query(run, ended)
	if run != f.cursor.Run {
		f.cursor, f.before = cursor{Pod: f.cursor.Pod, Run: run, Previous: run == f.task.previous, Stamp: f.cursor.Stamp, Same: f.cursor.Same}, nil
	}
	body, err := f.api.get(asking, "/api/v1/namespaces/"+f.task.pod.namespace+"/pods/"+f.task.pod.name.name+"/log", query)
	switch {
	case err == nil:
		defer body.Close()
		if f.failure.Store(nil); !ended {
			limit.Stop()
			f.abreast.Store(true)
		}
		err = f.copy(ctx, body, ended)
	case ended && refused(err, http.StatusBadRequest, http.StatusNotFound): // the kubelet has cleared it away
		err = nil
	}
	if err != nil || !ended {
		return err
	}
	at := f.cursor
	at.Ended = true
	return f.send(ctx, logs.Batch{Last: true}, at)
}

// copy sends the lines that come after the cursor. The kubelet can only go back to a whole second.
func (f *follower) copy(ctx context.Context, body io.Reader, ended bool) error {
	in := bufio.NewReaderSize(body, batchBytes)
	at, repeats := f.cursor, f.cursor.Same
	var text []byte
	for {
		start := len(text)
		var err error
		text, err = f.appendLine(text, in)
		if ended && errors.Is(err, io.EOF) && len(text) > start {
			text, err = append(text, '\n'), nil
		}
		word, _, _ := bytes.Cut(text[start:], []byte(" "))
		stamp, unstamped := time.Parse(time.RFC3339Nano, string(word))
		switch {
		case err != nil, unstamped != nil: // half a line comes again, and one with no stamp is the kubelet's excuse
			text = text[:start]
		case repeats > 0 && !stamp.After(at.Stamp):
			if text = text[:start]; stamp.Equal(at.Stamp) {
				repeats--
			}
		case stamp.Equal(at.Stamp):
			at.Lines, at.Same = at.Lines+1, at.Same+1
		default:
			at.Lines, at.Stamp, at.Same, at.Dropped, repeats = at.Lines+1, stamp, 1, false, 0
		}
		waiting, _ := in.Peek(in.Buffered())
		if len(text) > 0 && (err != nil || len(text) >= batchBytes || !ended && bytes.IndexByte(waiting, '\n') < 0) {
			if err := f.send(ctx, logs.Batch{Text: text}, at); err != nil {
				return err
			}
			if err == nil && len(text) < batchBytes/4 {
				poll.Pause(ctx, gatherFor)
			}
			text = nil
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (f *follower) appendLine(text []byte, in *bufio.Reader) ([]byte, error) {
	end, cut := len(text)+len(time.RFC3339Nano)+f.MaxLineBytes, false
	for {
		part, err := in.ReadSlice('\n')
		if text = append(text, part...); len(text) > end {
			text, cut = text[:end], true
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if cut && err == nil {
			text = append(text, '\n')
			f.to.Note(logs.Note{Path: f.feed, Problem: fmt.Sprintf("a line was cut to %d bytes; raise max_line_bytes to read the rest", f.MaxLineBytes)})
		}
		return text, err
	}
}

// send moves the cursor to after a batch.
func (f *follower) send(ctx context.Context, batch logs.Batch, at cursor) error {
	p := f.task.pod
	batch.Origin = logs.Origin{
		Source: f.feed, Cluster: f.Cluster, Node: p.node, Namespace: p.namespace, Pod: p.name.name, Container: f.task.name, Previous: at.Previous,
	}
	if at.Run > 0 { // each run counts its own lines
		batch.Origin.Source += " (restart " + strconv.Itoa(at.Run) + ")"
	}
	batch.Feed, batch.Progress, batch.Line, batch.Before = f.feed, untimed, f.cursor.Lines+1, f.before
	before := bytes.Clone(logline.Lookback(slices.Concat(f.before, logline.Lookback(batch.Text))))
	var err error
	batch.Position, err = json.Marshal(at)
	if err = cmp.Or(err, f.to.Receive(ctx, batch)); err == nil {
		f.cursor, f.before = at, before
	}
	return err
}
