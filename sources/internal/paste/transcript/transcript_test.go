package transcript

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"analyzer/internal/testbed/recorder"
	"analyzer/pipeline/logs"
)

var update = flag.Bool("update", false, "rewrite what testdata expects")

// In a file of testdata, this line parts the paste from what it must give.
const divider = "-- want --\n"

func read(t testing.TB, pieces ...string) *recorder.Recorder {
	t.Helper()
	var got recorder.Recorder
	r, line := NewReader(logs.Origin{Source: "paste"}, 0, &got), 1
	for i, piece := range pieces {
		if err := r.Receive(t.Context(), logs.Batch{Text: []byte(piece), Line: line, Last: i == len(pieces)-1}); err != nil {
			t.Fatal(err)
		}
		line += strings.Count(piece, "\n")
	}
	return &got
}

func sample(t testing.TB, name string) (paste, want string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	paste, want, _ = strings.Cut(string(text), divider)
	return paste, want
}

func samples(t testing.TB) []string {
	t.Helper()
	files, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range files {
		if !file.IsDir() {
			names = append(names, file.Name())
		}
	}
	return names
}

func TestSamples(t *testing.T) {
	for _, name := range samples(t) {
		t.Run(name, func(t *testing.T) {
			paste, want := sample(t, name)
			got := read(t, paste).String()
			if *update {
				if err := os.WriteFile(filepath.Join("testdata", name), []byte(paste+divider+got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			quoted := "> " + strings.ReplaceAll(strings.TrimSuffix(paste, "\n"), "\n", "\r\n> ")
			if damaged := read(t, quoted).String(); damaged != got {
				t.Errorf("quoted, with CRLF: got\n%s\nwant\n%s", damaged, got)
			}
		})
	}
}

func TestStateSurvivesSqueezing(t *testing.T) {
	for _, name := range []string{"pods.txt", "nodes.txt", "describe-pod.txt", "describe-node.txt", "event-layouts.txt"} {
		paste, want := sample(t, name)
		var squeezed strings.Builder
		for line := range strings.Lines(paste) {
			squeezed.WriteString(strings.Join(strings.Fields(line), " ") + "\n")
		}
		if got := read(t, squeezed.String()).String(); !slices.Equal(strings.Fields(got), strings.Fields(want)) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestLineByLine(t *testing.T) {
	for _, name := range []string{"pods.txt", "nodes.txt", "sockets.txt", "origins.txt"} {
		paste, want := sample(t, name)
		if got := read(t, strings.SplitAfter(paste, "\n")...).String(); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestQuotesStartAtTheirLine(t *testing.T) {
	for _, name := range []string{"pods.txt", "events.txt", "describe-pod.txt", "describe-node.txt", "fragments.txt", "sockets.txt"} {
		paste, _ := sample(t, name)
		lines := strings.Split(paste, "\n")
		for _, entry := range read(t, paste).Entries() {
			if first, _, _ := strings.Cut(entry.Quote, "\n"); first == "" || !strings.Contains(lines[entry.Line-1], first) {
				t.Errorf("%s:%d is %q, but quoted as %q", name, entry.Line, lines[entry.Line-1], first)
			}
		}
	}
}

func TestDescribedPodQuotesAndTimes(t *testing.T) {
	paste, _ := sample(t, "describe-pod.txt")
	var pods []logs.Entry
	for _, entry := range read(t, paste).Entries() {
		if entry.Kind == logs.Pod {
			pods = append(pods, entry)
		}
	}
	want := "Reason:       CrashLoopBackOff\nReason:       Error\nMessage:      opening the ledger\nExit Code:    2"
	if pods[0].Quote != want {
		t.Errorf("quote = %q, want %q", pods[0].Quote, want)
	}
	if since := pods[1].Since; !since.Equal(time.Date(2024, 3, 1, 9, 0, 5, 0, time.UTC)) {
		t.Errorf("ready since %v", since)
	}
}

func TestOnlySpecificationIsNoted(t *testing.T) {
	got := read(t, "$ cat pod.yaml\napiVersion: v1\nkind: ConfigMap\ndata:\n  message: connection refused\n")
	if notes := got.Notes(); len(got.Batches()) > 0 || len(notes) != 1 || notes[0].Skipped == "" {
		t.Errorf("got %q and %+v", got, notes)
	}
}

func TestLongLogPassesUnderItsOrigin(t *testing.T) {
	block := strings.Repeat("I0301 10:00:00.000001 1 a.go:1] one line of many\n", 6000)
	batches := read(t, "$ kubectl logs web-0\n"+block, block, block, block, block, "$ kubectl get x\nlater\n").Batches()
	if raw := batches[4]; raw.Numbers != nil || raw.Origin.Pod != "web-0" || raw.Line != 24002 {
		t.Errorf("batch at line %d from %+v was repaired, or is misplaced", raw.Line, raw.Origin)
	}
	if last := batches[len(batches)-1]; string(last.Text) != "later\n" || last.Origin.Pod != "" {
		t.Errorf("last batch is %q from %+v", last.Text, last.Origin)
	}
}

func FuzzReader(f *testing.F) {
	for _, name := range samples(f) {
		paste, _ := sample(f, name)
		f.Add(paste, "")
	}
	f.Add("Events:\n", "Warning A 1s\n> 1:\xff{\n")
	f.Fuzz(func(t *testing.T, one, two string) {
		lines := 2 + strings.Count(one+two, "\n") + strings.Count(one+two, "\r")
		open := false
		for _, batch := range read(t, one+"\n", two).Batches() {
			if !utf8.Valid(batch.Text) || strings.Count(string(batch.Text), "\n") != len(batch.Numbers) {
				t.Fatalf("%d numbers for %q", len(batch.Numbers), batch.Text)
			}
			numbers := batch.Numbers
			for _, entry := range batch.Entries {
				numbers = append(numbers, entry.Line)
			}
			for _, n := range numbers {
				if n < 1 || n > lines {
					t.Fatalf("line %d of %d", n, lines)
				}
			}
			open = (open || len(batch.Text) > 0) && !batch.Last
		}
		if open {
			t.Fatal("the last stream was not ended")
		}
	})
}
