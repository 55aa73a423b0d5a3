package transcript

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"analyzer/internal/testbed/recorder"
	"analyzer/pipeline/logs"
)

var cites = regexp.MustCompile(`,?"cite":\{"line":\d+(?:,"text":"(?:[^"\\]|\\.)*")?\}`)

// Each case of the file is a paste, the divider, and then the parts that its objects must have, one to a line.
func TestWhatIsPrintedFillsTheTypedForm(t *testing.T) {
	first, rest := sample(t, "typed/objects.txt")
	for c := range strings.SplitSeq(first+divider+rest, "-- case --\n") {
		paste, want, _ := strings.Cut(c, divider)
		var got strings.Builder
		for _, batch := range read(t, paste).Batches() {
			if len(batch.Text) > 0 {
				got.WriteString("log:" + string(batch.Text))
			}
			for _, e := range batch.Entries {
				text, _ := json.Marshal(e.Object)
				if strings.Contains(string(text), "hunter2") {
					t.Errorf("a secret is kept in %s", text)
				}
				got.WriteString(strings.ReplaceAll(cites.ReplaceAllString(string(text), ""), `"`, "") + " about " + e.Origin.Namespace + " " + e.Fields["object"] + "\n")
			}
		}
		for part := range strings.Lines(want) {
			if !strings.Contains(got.String(), strings.TrimSpace(part)) {
				t.Errorf("%sis missing from\n%s", part, &got)
			}
		}
		if strings.Contains(got.String(), "log:") != strings.Contains(want, "log:") {
			t.Errorf("state is read as a log:\n%s", &got)
		}
	}
}

func TestOfADescriptionAboveTheLimitOnlyTheEventsAreRead(t *testing.T) {
	service := func(name string, labels int) string {
		return "Name:        " + name + "\nNamespace:   shop\nLabels:      a=b\n" + strings.Repeat("             c=d\n", labels) + "TargetPort:  80/TCP\nEvents:\n" +
			"  Warning  SyncLoadBalancerFailed  20s  service-controller  no address for " + name + "\n\n"
	}
	var got recorder.Recorder
	paste := service("large", 100) + service("small", 1)
	if err := NewReader(logs.Origin{Source: "paste"}, 500, &got).Receive(t.Context(), logs.Batch{Text: []byte(paste), Line: 1, Last: true}); err != nil {
		t.Fatal(err)
	}
	var read []string
	for _, batch := range got.Batches() {
		for _, e := range batch.Entries {
			if e.Object != nil {
				read = append(read, e.Object.Name)
			} else {
				read = append(read, "event of "+e.Fields["object"])
			}
		}
	}
	if want := []string{"event of service/large", "small", "event of service/small"}; !slices.Equal(read, want) {
		t.Errorf("got %q, want %q", read, want)
	}
	if notes := got.Notes(); len(notes) != 1 || !strings.HasSuffix(notes[0].Problem, "raise --max-object-bytes") {
		t.Errorf("got the notes %v", notes)
	}
}
