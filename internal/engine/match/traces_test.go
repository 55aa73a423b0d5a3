package match

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

//go:embed testdata/traces.txt
var tracesFile string

type sample struct{ name, want, text string }

func samples() []sample {
	var all []sample
	for section := range strings.SplitSeq(tracesFile[len("=== "):], "\n=== ") {
		heading, text, _ := strings.Cut(strings.TrimSuffix(section, "\n"), "\n")
		name, want, _ := strings.Cut(heading, " | ")
		all = append(all, sample{name, strings.TrimSpace(want), text})
	}
	return all
}

func exceptionPlan(t *testing.T) *Plan {
	t.Helper()
	lib, err := rule.Compile([]rule.File{{Name: "a.yaml", Data: []byte(
		"version: 1\nsignatures: [{id: a.thrown, title: Thrown, severity: warning, match: {record: exception}}]")}}, rule.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return NewPlan(lib)
}

// thrownIn returns what each pod's exceptions came to, and how many there were.
func thrownIn(s *summary.Summary) map[string]string {
	all := map[string]string{}
	for key, series := range s.Counted() {
		count, v := series.Buckets.Count(), series.Last.Values
		all[key.Origin.Pod] += fmt.Sprint(count, "× ", strings.TrimSpace(v["level"]+" | "+v["words"]+" | "+v["frame"]))
	}
	return all
}

func TestTraces(t *testing.T) {
	plan := exceptionPlan(t)
	for _, s := range samples() {
		text := "starting\n" + s.text + "\nINFO starting\n"
		if got := thrownIn(plan.NewMatcher(Options{}).Match("", &logs.Batch{Text: []byte(text), Line: 1, Last: true}))[""]; got != "1× "+s.want {
			t.Errorf("%s:\n got %s\nwant 1× %s", s.name, got, s.want)
		}
	}
}

func TestWordsThatOnlyLookLikeATrace(t *testing.T) {
	const text = `Error: no such flag
Usage: shop [flags]
E0301 10:00:00.000000 1 a.go:1] failed: java.io.IOException: gone
	at a.B.c(B.java:1)
Exception
the meeting is
at noon
`
	if got := thrownIn(exceptionPlan(t).NewMatcher(Options{}).Match("", &logs.Batch{Text: []byte(text), Line: 1, Last: true})); len(got) > 0 {
		t.Error(got)
	}
}

// interleaved has every sample in a pod of its own, a line of each in turn.
func interleaved() (all []logs.Entry) {
	for n, more := 0, true; more; n++ {
		more = false
		for i, s := range samples() {
			if lines := strings.Split(s.text, "\n"); n < len(lines) {
				at := time.Date(2025, 3, 1, 10, 0, 0, n, time.UTC)
				all, more = append(all, logs.Entry{Origin: logs.Origin{Pod: fmt.Sprint("pod-", i)}, Text: lines[n], Time: at}), true
			}
		}
	}
	return all
}

func TestTracesJoinAcrossBatchesPodsAndWorkers(t *testing.T) {
	plan := exceptionPlan(t)
	for _, size := range []int{2 * len(samples()), 41, 1000} { // the first line of a log and of its trace stay together
		for _, shipped := range []bool{false, true} {
			for _, live := range []bool{false, true} {
				got := thrownIn(matchOnWorkers(plan, Options{Live: live}, batchesOf(interleaved(), size, shipped)))
				for i, s := range samples() {
					if got := got[fmt.Sprint("pod-", i)]; got != "1× "+s.want {
						t.Errorf("%s, %d a batch, shipped %v, live %v:\n got %s\nwant 1× %s", s.name, size, shipped, live, got, s.want)
					}
				}
			}
		}
	}
}

// batchesOf sends entries as they are, or as a shipper's JSON lines.
func batchesOf(entries []logs.Entry, size int, shipped bool) <-chan logs.Batch {
	queue := make(chan logs.Batch, len(entries))
	defer close(queue)
	var before []byte
	for part := range slices.Chunk(entries, size) {
		batch := logs.Batch{Entries: part}
		if shipped {
			batch = logs.Batch{Before: logline.Lookback(before)}
			for _, e := range part {
				batch.Text = fmt.Appendf(batch.Text, `{"time":%q,"log":%s,"kubernetes":{"pod_name":%q}}`+"\n", e.Time.Format(time.RFC3339Nano), quote(e.Text), e.Origin.Pod)
			}
			before = batch.Text
		}
		queue <- batch
	}
	return queue
}

func matchOnWorkers(plan *Plan, o Options, queue <-chan logs.Batch) *summary.Summary {
	var relay Relay
	var workers sync.WaitGroup
	// Results are merged in the order of their batches, as a live run's are.
	results, taken := make([]*summary.Summary, len(queue)), 0
	matchers := []*Matcher{plan.NewMatcher(o), plan.NewMatcher(o), plan.NewMatcher(o)}
	for _, m := range matchers {
		workers.Go(func() {
			for {
				var at int
				batch, turn, ok := Next(&relay, queue, func(b logs.Batch) (string, *logs.Batch) {
					at, taken = taken, taken+1
					return "", &b
				})
				if !ok {
					return
				}
				m.AddInTurn(turn, &batch)
				results[at] = m.Take()
			}
		})
	}
	if workers.Wait(); !o.Live {
		matchers[0].Finish(&relay)
	}
	total := summary.New()
	for _, result := range append(results, matchers[0].Take()) {
		total.Merge(result, summary.DefaultMaxKeys)
	}
	return total
}

func TestNoSizeOfATraceChangesItsCause(t *testing.T) {
	const head, frame = `Exception in thread "main" java.lang.IllegalStateException: cannot start`, "\tat example.Shop.main(Shop.java:9)\n"
	const cause = "Caused by: java.io.IOException: gone\n\tat example.Rates.load(Rates.java:3)\n"
	const want = "1× fatal | IOException: gone | example.Rates.load(Rates.java:3)"
	const silent = "Caused by: java.io.EOFException\n\tat java.io.Reader.read(Reader.java:1)\n"
	plan := exceptionPlan(t)
	for name, text := range map[string]string{
		"a long line":    head + strings.Repeat(" and so on", 900) + " ---> java.io.IOException: gone\n\tat example.Rates.load(Rates.java:3)\n",
		"a long message": head + "\n" + strings.Repeat("SELECT price FROM rates\n", 100) + frame + cause,
		"a deep stack":   head + "\n" + strings.Repeat(frame, 60_000) + cause,
		"a long chain":   head + "\n" + frame + cause + strings.Repeat(silent, 40),
	} {
		if got := thrownIn(plan.NewMatcher(Options{}).Match("", &logs.Batch{Text: []byte(text), Line: 1, Last: true}))[""]; got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestTracesWaitForAnyNumberOfOtherPodsAndLines(t *testing.T) {
	const pods = 300
	var entries []logs.Entry
	add := func(pod, text string) {
		entries = append(entries, logs.Entry{Origin: logs.Origin{Pod: pod}, Text: text, Time: time.Date(2025, 3, 1, 10, 0, 0, len(entries), time.UTC)})
	}
	for _, line := range []string{"Traceback (most recent call last):", `  File "/app/main.py", line 8, in <module>`, "KeyError: 'RATES_URL'"} {
		for i := range pods {
			add(fmt.Sprint("pod-", i), line)
		}
		for range 5000 {
			add("busy", "served")
		}
	}
	for _, shipped := range []bool{false, true} {
		for _, live := range []bool{false, true} {
			got := thrownIn(matchOnWorkers(exceptionPlan(t), Options{Live: live}, batchesOf(entries, 1000, shipped)))
			for i := range pods {
				if got := got[fmt.Sprint("pod-", i)]; got != "1× fatal | KeyError: 'RATES_URL' | /app/main.py:8 in <module>" {
					t.Fatalf("pod %d, shipped %v, live %v: got %q", i, shipped, live, got)
				}
			}
		}
	}
}
