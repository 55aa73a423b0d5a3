package serve_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"analyzer/pipeline/incident"
)

type list struct {
	Incidents []incident.Incident
	Next      string
	Stats     incident.Stats
}

func (l list) jobs() string {
	var jobs []string
	for _, in := range l.Incidents {
		jobs = append(jobs, strings.Fields(in.Cause.Title)[1])
	}
	return strings.Join(jobs, " ")
}

// ask expects a status, and returns the answer.
func ask[Answer any](r *rig, want int, method, route, body string) (answer Answer) {
	r.t.Helper()
	status, text := r.Do(method, "/api/v1/"+route, "application/json", []byte(body))
	if plain, ok := any(&answer).(*string); ok {
		*plain = text
	} else if err := json.Unmarshal([]byte(text), &answer); err != nil {
		status = -status
	}
	if status != want {
		r.t.Fatalf("%s %s %.200s: got %d %s, want %d", method, route, body, status, text, want)
	}
	return answer
}

func (r *rig) list(query string) list {
	r.t.Helper()
	return ask[list](r, http.StatusOK, http.MethodGet, "incidents?"+query, "")
}

// episode lets a job fail and then succeed.
func (r *rig) episode(job string) {
	fail(r.t, r.Client, job)
	pass(10 * time.Second)
	succeed(r.t, r.Client, job)
	pass(10 * time.Second)
}

func stamp(after time.Duration) string { return time.Now().Add(after).UTC().Format(time.RFC3339) }

func TestTheHistoryIsListedFilteredAndPaged(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.start()
		r.episode("a")
		afterA := stamp(0)
		r.episode("b")
		r.episode("c")
		fail(t, r.Client, "d")
		pass(10 * time.Second)
		r.start()
		for query, want := range map[string]string{
			"": "d", "status=resolved": "c b a", "status=all": "d c b a", "status=all&since=" + afterA: "d c b", "status=all&until=" + afterA: "a",
			"status=resolved&since=" + strings.Replace(afterA, "Z", "+00:00", 1): "c b", "status=all&cluster=prod": "",
			"namespace=billing&namespace=sh*": "d", "signature=test.*&min_severity=critical&replicas=all": "d", "signature=etcd.*": "",
			"status=all&fingerprint=" + r.notifications("out.json")[0].Fingerprint: "a",
		} {
			if got := r.list(query).jobs(); got != want {
				t.Errorf("%s gives %q, want %q", query, got, want)
			}
		}
		first := r.list("status=all&limit=2")
		r.episode("e") // news must not shift the pages
		if second := r.list("status=all&limit=2&cursor=" + first.Next); first.jobs() != "d c" || second.jobs() != "b a" || second.Next != "" {
			t.Errorf("the pages are %q and %q", first.jobs(), second.jobs())
		}
		for query, want := range map[string]string{
			"stauts=all": `did you mean "status"`, "status=open": "active, resolved, all", "status=": "use one of", "since=yesterday": "2026-03-01T18:00:00Z",
			"limit=0": "1 to 1000", "cursor=2": "`next`", "status=all&status=active": "once", "cluster=[": "glob",
		} {
			if got := ask[string](r, http.StatusBadRequest, http.MethodGet, "incidents?"+query, ""); !strings.Contains(got, want) {
				t.Errorf("%s gives %q, want %q", query, got, want)
			}
		}
		c := ask[incident.Incident](r, http.StatusOK, http.MethodGet, "incidents/"+first.Incidents[1].ID, "")
		if len(c.Changes) != 2 || c.Changes[1].Change != incident.Recovered || c.ClosedAt.Sub(c.OpenedAt).Round(time.Second) != 10*time.Second || len(c.Cause.Evidence) == 0 {
			t.Errorf("one incident: %+v", c)
		}
		ask[string](r, http.StatusNotFound, http.MethodGet, "incidents/none", "")
		ask[string](r, http.StatusBadRequest, http.MethodGet, "incidents/"+c.ID+"?status=all", "")
	})
}

func TestAnIncidentSaysThatItHasHappenedBeforeAndLinksToItsPage(t *testing.T) {
	inRig(t, pushSource+fileSink+"incidents: {reopen_within: 1s}\nexternal_url: https://ops.example.com/analyzer/", func(t *testing.T, r *rig) {
		r.start()
		r.episode("a")
		pass(40 * time.Minute)
		r.episode("a")
		told := r.notifications("out.json")
		if e := told[2].Earlier; told[0].Earlier.Count != 0 || e.Count != 1 || e.ID != told[0].ID || told[2].URL != "https://ops.example.com/analyzer/?incident="+told[2].ID {
			t.Errorf("told %+v", told)
		}
		if _, page := r.Get("/?incident=" + told[2].ID); !strings.Contains(page, "happened once before") || !strings.Contains(page, "?incident="+told[0].ID) {
			t.Error("the page does not say so")
		}
		fail(t, r.Client, "a")
		pass(10 * time.Second)
		if _, page := r.Get("/?incident=" + told[0].ID); !strings.Contains(page, "<h1>Critical") {
			t.Error("an old link hides that the failure is back")
		}
	})
}

func TestTheHistoryKeepsToItsAgeAndSize(t *testing.T) {
	inRig(t, pushSource+fileSink+"history: {keep: 10m, max_bytes: 4000}", func(t *testing.T, r *rig) {
		r.start()
		fail(t, r.Client, "open")
		for job := range 6 {
			r.episode(fmt.Sprint(job))
		}
		pass(time.Minute)
		kept := r.list("status=resolved")
		if n := len(kept.Incidents); n == 0 || n == 6 || kept.jobs() != "5 4 3 2 1 0"[:2*n-1] {
			t.Errorf("kept %q", kept.jobs())
		}
		r.wantMetric("analyzer_forgotten_incidents_total", float64(6-len(kept.Incidents)))
		r.wantLogged("raise history.max_bytes")
		pass(11 * time.Minute)
		r.start()
		if got := r.list("status=all").jobs(); got != "open" {
			t.Errorf("in the end it has %q", got)
		}
	})
}

func TestALinkToAMergedIncidentShowsWhatItHasBecome(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", strings.Replace(disk, "severity:", "causes: [test.job-failed], severity:", 1))
		r.start()
		for _, job := range []string{"a", "b"} {
			fail(t, r.Client, job)
			pass(10 * time.Second)
		}
		say(r, "the disk answers slowly")
		pass(10 * time.Second)
		merged := r.list("status=resolved").Incidents
		if len(merged) == 0 {
			t.Fatalf("nothing was merged: %+v", r.notifications("out.json"))
		}
		if _, page := r.Get("/?incident=" + merged[0].ID); !strings.Contains(page, `id="incident-`+merged[0].MergedInto+`"`) || !strings.Contains(page, "The disk is slow</h1>") {
			t.Error("the page lacks the incident that it goes on as")
		}
		ask[string](r, http.StatusConflict, http.MethodPost, "incidents/"+merged[0].ID+"/acknowledge", "")
		if status, page := r.Get("/?incident=none"); status != http.StatusNotFound || !strings.Contains(page, "may have left the history") {
			t.Errorf("an unknown incident gives %d", status)
		}
	})
}
