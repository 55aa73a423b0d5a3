//go:build integration

package fleet

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"analyzer/internal/testbed/lokitest"
	"analyzer/internal/testbed/servetest"
)

// otherSources has a matcher with no disk follow a file and take pushes, through a topic that comes late.
func otherSources(t *testing.T, f *fleet) {
	hook, file := servetest.NewHook(t), filepath.Join(t.TempDir(), "app.log")
	start := func(role string) *servetest.Process {
		p := servetest.NewProcess(t, f.program, fmt.Sprintf(`role: %s
hits: {brokers: [%q], topic: late-hits, group: late}
incidents: {group_wait: 0s}
sources:
  - {name: file, labels: {cluster: eu}, files: {paths: [%q], from_start: true}}
  - {name: push, labels: {cluster: us}, loki_push: {}}
sinks: [{name: hook, webhook: {url: %q}}]`, role, f.broker.Addr, file, hook.URL))
		p.Start()
		return p
	}
	const death = "panic: runtime error: invalid memory address or nil pointer dereference"
	logged := func() string { return time.Now().UTC().Format(time.RFC3339Nano) + " stderr F " + death + "\n" }
	servetest.WriteFile(t, file, logged()+logged())
	matcher, correlator := start("match"), start("correlate")
	for _, p := range []*servetest.Process{matcher, correlator} {
		servetest.Eventually(t, "the missing topic to be an error", func() bool {
			status, _ := p.Get("/readyz")
			log := p.Read("stderr")
			return status == http.StatusServiceUnavailable && strings.Contains(log, "level=ERROR") && strings.Contains(log, "does not exist")
		})
	}
	f.broker.CreateTopic("late-hits", 2)
	push := lokitest.Entry{Labels: map[string]string{"pod": "api-0"}, Time: time.Now(), Line: death}
	await := func(want string) {
		t.Helper()
		servetest.Eventually(t, "a push to be taken", func() bool { return matcher.Push(push) == http.StatusNoContent })
		last := ""
		servetest.Eventually(t, want, func() bool {
			_, body := correlator.Get("/api/v1/incidents")
			var counts []string
			for _, in := range incidentsOf([]byte(body)) {
				counts = append(counts, fmt.Sprint(in.Cluster, " x", in.Cause.Count))
			}
			slices.Sort(counts) // each cluster has its partition, and either may be read first
			if got := strings.Join(counts, ", "); got != last {
				last = got
				t.Log("incidents:", got)
			}
			return last == want
		})
	}
	await("eu x2, us x1")
	servetest.Eventually(t, "the file's position to be stored", func() bool { return f.broker.Committed("late:file@eu", "late-hits", 0) >= 0 })

	matcher.Stop()
	log, err := os.OpenFile(file, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	_, err = log.WriteString(logged())
	must(t, errors.Join(err, log.Close()))
	matcher = start("match")
	await("eu x3, us x1")
}
