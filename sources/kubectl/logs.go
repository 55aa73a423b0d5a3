package kubectl

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/content"
	"analyzer/sources/internal/kube/gather"
)

func (v *visit) readLogs(ctx context.Context, pods []*kube.Object) {
	slices.SortStableFunc(pods, func(a, b *kube.Object) int { return cmp.Compare(gather.TroubleOf(b), gather.TroubleOf(a)) })
	if len(pods) > v.MaxPods {
		v.to.Note(logs.Note{Problem: fmt.Sprintf("read the logs of only %d of %d pods, those in trouble first (--max-pods)", v.MaxPods, len(pods))})
		pods = pods[:v.MaxPods]
	}
	var (
		wg    sync.WaitGroup
		slots = make(chan struct{}, v.MaxLogRequests)

		mu    sync.Mutex // guards done, total and calls of Progress
		done  int
		total int64
	)
	defer wg.Wait()
	for _, p := range pods {
		runs, passed := gather.Logs(p)
		for _, run := range passed {
			v.to.Note(logs.Note{Path: run.Source, Skipped: "log of a container that succeeded"})
		}
		for _, run := range runs {
			if slots <- struct{}{}; ctx.Err() != nil {
				return
			}
			wg.Go(func() {
				size := v.readLog(ctx, run)
				<-slots
				mu.Lock()
				defer mu.Unlock()
				if done, total = done+1, total+size; v.Progress != nil {
					v.Progress(done, total)
				}
			})
		}
	}
}

// readLog sends one run's log and returns its size.
func (v *visit) readLog(ctx context.Context, run logs.Origin) int64 {
	args := []string{"logs", "--namespace=" + run.Namespace, "--container=" + run.Container, "--timestamps", "--tail=" + strconv.Itoa(v.Tail)}
	if run.Previous {
		args = append(args, "--previous")
	}
	if v.Since > 0 {
		args = append(args, "--since="+v.Since.String())
	}
	var seen meter
	err := v.run(ctx, false, append(args, "pod/"+run.Pod), func(r io.Reader) error {
		log := bufio.NewReader(io.TeeReader(r, &seen))
		if first, _ := log.Peek(1); len(first) == 0 {
			return nil // kubectl's exit status says whether that is a failure
		}
		return content.Read(ctx, log, run, content.Options{MaxLineBytes: v.MaxLineBytes}, v.to)
	})
	switch {
	case isGone(err):
		v.to.Note(logs.Note{Path: run.Source, Skipped: "log that was gone by the time it was asked for"})
	case err != nil:
		v.to.Note(logs.Note{Path: run.Source, Problem: err.Error()})
		v.sendRefusal(ctx, run, err)
	case seen.lines >= v.Tail:
		v.to.Note(logs.Note{Path: run.Source, Skipped: fmt.Sprintf("lines older than --tail=%d", v.Tail)})
	}
	return seen.bytes
}

// A pod can be deleted, or its container replaced, between the listing and the request. Any other
// NotFound, such as that of a kubelet which does not know the pod, is a failure.
var gone = regexp.MustCompile(`^Error from server \((?:NotFound\): pods "[^"]+" not found|BadRequest\): (?:previous terminated )?container )`)

func isGone(err error) bool {
	r, _ := errors.AsType[refusal](err)
	return gone.MatchString(string(r))
}

// sendRefusal sends the API server's error to be matched, since it shows what is wrong on the way to
// the kubelet. It says how the node is now, and is not the container's words. The user's own lack
// of rights says nothing of the cluster.
func (v *visit) sendRefusal(ctx context.Context, run logs.Origin, err error) {
	r, _ := errors.AsType[refusal](err)
	if said := string(r); said != "" && !strings.Contains(said, `cannot get resource "pods/log"`) {
		origin := logs.Origin{Source: "kubectl logs " + run.Source, Node: run.Node}
		_ = v.to.Receive(ctx, logs.Batch{Origin: origin, Entries: []logs.Entry{{Kind: logs.Node, Origin: origin, Text: said, Line: 1}}}) // it fails only once ctx is done
	}
}

type meter struct {
	lines int
	bytes int64
}

func (m *meter) Write(p []byte) (int, error) {
	m.lines, m.bytes = m.lines+bytes.Count(p, []byte("\n")), m.bytes+int64(len(p))
	return len(p), nil
}
