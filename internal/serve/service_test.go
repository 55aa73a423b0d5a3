package serve_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"analyzer/internal/testbed/lokitest"
)

// disk is a signature that fades five minutes after its last line.
const disk = `version: 1
signatures:
  - {id: test.disk-slow, title: The disk is slow, severity: warning, match: the disk answers slowly, explanation: It is.}
`

func say(r *rig, message string) {
	push(r.t, r.Client, entries([]string{stamped(time.Now(), message)})...)
}

func TestWindowsIncidentsAndBatchesSurviveARestart(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.start()
		lines := failures("backup")
		push(t, r.Client, lines[:2]...)
		r.start()
		push(t, r.Client, lines[:2]...) // its answer was lost
		pass(time.Minute)
		r.want("out.json")
		r.wantMetric("analyzer_repeated_batches_total", 1)
		push(t, r.Client, lines[2])
		pass(4900 * time.Millisecond)
		r.want("out.json")
		pass(250 * time.Millisecond)
		r.want("out.json", "opened: Job backup failed")
		r.start()
		r.live(time.Minute)
		r.wantMetric(`analyzer_incidents_open{severity="critical"}`, 1)
		succeed(t, r.Client, "backup")
		pass(time.Minute)
		r.start()
		fail(t, r.Client, "backup")
		pass(time.Minute)
		r.want("out.json", "opened: Job backup failed", "recovered: Job backup failed", "reopened: Job backup failed")
		if all := r.notifications("out.json"); all[2].DeliveryID() != all[0].ID+"-3" {
			t.Errorf("%s came back as %s", all[0].DeliveryID(), all[2].DeliveryID())
		}
	})
}

func TestADeadSinkHoldsUpNoOtherAndIsCaughtUpAfterARestart(t *testing.T) {
	inRig(t, pushSource+"sinks: [{name: dead, queue_size: 2, ndjson: dead.json}, {name: out, ndjson: out.json}]", func(t *testing.T, r *rig) {
		must(t, os.Mkdir(r.path("dead.json"), 0o700))
		r.start()
		for _, job := range []string{"a", "b", "c"} {
			fail(t, r.Client, job)
			pass(10 * time.Second)
		}
		r.want("out.json", "opened: Job a failed", "opened: Job b failed", "opened: Job c failed")
		r.wantMetric(`analyzer_outbox_waiting{sink="dead"}`, 3)
		stopping := time.Now()
		must(t, r.stop())
		if took := time.Since(stopping); took != 20*time.Second {
			t.Errorf("stopping took %s, not the grace period", took)
		}
		must(t, os.Remove(r.path("dead.json")))
		r.start()
		r.start()
		pass(time.Minute)
		r.want("dead.json", "opened: Job a failed", "opened: Job b failed", "opened: Job c failed")
		if len(r.notifications("out.json")) != 3 || r.notifications("dead.json")[0].DeliveryID() != r.notifications("out.json")[0].DeliveryID() {
			t.Error("the restart repeated a delivery, or changed its id")
		}
	})
}

func TestRoutesAndAMuteThatExpires(t *testing.T) {
	sinks := pushSource + `sinks:
  - {name: all, ndjson: all.json}
  - {name: pager, ndjson: pager.json, route: {min_severity: critical}}
  - {name: other, ndjson: other.json, route: {namespaces: [billing]}}
`
	inRig(t, "", func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", disk)
		r.configure(sinks + fmt.Sprintf("mutes: [{sinks: pager, where: 'title matches \" [bc] \"', until: %s, reason: migration}]",
			time.Now().Add(2*time.Minute).Format(time.RFC3339)))
		r.start()
		say(r, "the disk answers slowly")
		for _, job := range []string{"a", "b", "c"} {
			fail(t, r.Client, job)
			pass(10 * time.Second)
		}
		succeed(t, r.Client, "c")
		pass(10 * time.Second)
		r.want("pager.json", "opened: Job a failed")
		r.wantMetric(`analyzer_deliveries_total{result="muted",sink="pager"}`, 2)
		r.wantLogged("reason=migration")
		r.start()
		pass(2 * time.Minute)
		r.want("pager.json", "opened: Job a failed", "opened: Job b failed")

		// A sink that was told of an incident hears its end, whatever is muted by then.
		r.configure(sinks + "mutes: [{signatures: '*'}]")
		pass(15 * time.Second)
		fail(t, r.Client, "d")
		succeed(t, r.Client, "a")
		pass(10 * time.Second)
		r.want("pager.json", "opened: Job a failed", "opened: Job b failed", "recovered: Job a failed")
		r.want("other.json")
		if n := len(r.notifications("all.json")); n != 6 {
			t.Errorf("the sink without a route has %d notifications", n)
		}
		if strings.Contains(r.log.String(), "next start") {
			t.Error("a change of mutes asks for a restart")
		}
	})
}

func TestReload(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		counted := strings.Replace(disk, "severity:", "threshold: {count: 2, within: 1h}, lasts: 1h, severity:", 1)
		r.write("signatures/disk.yaml", counted)
		r.start()
		lines := failures("backup")
		push(t, r.Client, lines[:2]...)
		say(r, "the disk answers slowly")

		r.write("signatures/disk.yaml", strings.Replace(counted, "severity:", "severty:", 1))
		pass(time.Minute)
		r.wantLogged(`disk.yaml:3: unknown key \"severty\"`)
		r.wantMetric(`analyzer_reloads_total{result="error"}`, 1)

		// An edit empties its own window, also in the state file, and no other.
		r.write("signatures/disk.yaml", strings.Replace(counted, "answers slowly", "answers slow", 1))
		r.hangup <- syscall.SIGHUP
		pass(time.Second)
		r.wantMetric(`analyzer_reloads_total{result="ok"}`, 1)
		r.start()
		say(r, "the disk answers slowly")
		push(t, r.Client, lines[2])
		pass(time.Minute)
		r.want("out.json", "opened: Job backup failed")
		say(r, "the disk answers slowly")
		pass(time.Minute)

		// An open incident rides out an edit if its lines go on, and is retired if they do not.
		r.write("signatures/disk.yaml", counted)
		r.live(time.Minute)
		say(r, "the disk answers slowly")
		say(r, "the disk answers slowly again")
		r.live(8 * time.Minute)
		r.want("out.json", "opened: Job backup failed", "opened: The disk is slow")
		r.write("signatures/disk.yaml", strings.Replace(counted, "answers slowly", "is on fire", 1))
		r.live(8 * time.Minute)
		must(t, os.Remove(r.path("signatures/jobs.yaml")))
		r.configure("workers: 1\n" + pushSource + fileSink)
		pass(time.Minute)
		r.want("out.json", "opened: Job backup failed", "opened: The disk is slow", "retired: The disk is slow", "retired: Job backup failed")
		r.wantLogged("take effect at the next start")
	})
}

func TestASilentSourceResolvesNothingAndRaisesItsOwn(t *testing.T) {
	inRig(t, "sources: [{name: app, labels: {cluster: prod}, stdin: {}, silence: 10m}]\n"+fileSink, func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", disk)
		stdin, pipe := io.Pipe()
		defer pipe.Close()
		r.stdin = stdin
		r.start()
		fmt.Fprintln(pipe, stamped(time.Now(), "the disk answers slowly"))
		pass(9 * time.Minute)
		r.want("out.json", "opened: The disk is slow")
		pass(11 * time.Minute)
		const silent = "No logs have come from the source app for "
		r.want("out.json", "opened: The disk is slow", "opened: "+silent+"10m0s")
		fmt.Fprintln(pipe, routine(1)[0])
		pass(time.Minute)
		if all := r.notifications("out.json"); len(all) != 4 || len(r.Incidents()) != 0 || all[0].Cluster != "prod" || all[1].Cluster != "prod" {
			t.Errorf("after lines came again: %+v", all)
		}
		if stats := r.list("").Stats; stats.Lines != 2 || stats.Streams != 1 {
			t.Errorf("two lines of one stream were read, but the stats are %+v", stats)
		}
	})
}

func TestDowntimeIsNoRecovery(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", disk)
		r.start()
		say(r, "the disk answers slowly")
		pass(10 * time.Second)
		must(t, r.stop())
		pass(time.Hour)
		r.start()
		pass(10 * time.Minute)
		r.want("out.json", "opened: The disk is slow")
		r.live(time.Minute)
		r.want("out.json", "opened: The disk is slow", "recovered: The disk is slow")
	})
}

func TestAnOutageWhileTheServiceWasDownIsToldOnce(t *testing.T) {
	inRig(t, pushSource+"sinks: [{name: out, ndjson: out.json}, {name: pager, ndjson: pager.json, route: {min_severity: critical}}]", func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", disk)
		outage := func(ago time.Duration, cluster string) {
			var lines []lokitest.Entry
			for at := time.Now().Add(-ago); len(lines) < 20; at = at.Add(time.Minute) {
				lines = append(lines, lokitest.Entry{Labels: map[string]string{"cluster": cluster}, Time: at, Line: stamped(at, "the disk answers slowly")})
			}
			lines = append(lines, lokitest.Entry{Labels: lines[0].Labels, Time: time.Now(), Line: routine(1)[0]})
			push(t, r.Client, lines...)
			r.live(time.Minute)
		}
		r.start()
		outage(time.Hour, "before-the-first-start")
		must(t, r.stop())
		pass(time.Hour)
		r.start()
		outage(50*time.Minute, "prod")
		for range 2 {
			r.start()
			r.live(20 * time.Minute)
		}
		r.want("out.json", "past: The disk is slow")
		r.want("pager.json")
	})
}

func TestAWrongClockMovesNoTime(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.write("signatures/disk.yaml", disk)
		r.start()
		say(r, "the disk answers slowly")
		for range 6 {
			ahead := time.Now().Add(3 * time.Hour)
			push(t, r.Client, lokitest.Entry{Labels: map[string]string{"node": "wrong"}, Time: ahead, Line: stamped(ahead, "all is well")})
			r.live(20 * time.Second)
		}
		r.want("out.json", "opened: The disk is slow")
		r.live(5 * time.Minute)
		r.want("out.json", "opened: The disk is slow", "recovered: The disk is slow")
	})
}

func TestASourceThatLeavesTheConfigRetiresItsIncidents(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		r.start()
		fail(t, r.Client, "backup")
		pass(time.Minute)
		r.configure(strings.Replace(pushSource, "name: push", "name: renamed", 1) + fileSink)
		r.start()
		pass(10 * time.Minute)
		r.want("out.json", "opened: Job backup failed", "retired: Job backup failed")
	})
}

func TestADamagedStateIsSetAside(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		damaged := strings.Repeat("not a database ", 2000)
		r.write("state.db", damaged)
		r.start()
		fail(t, r.Client, "backup")
		aside, _ := filepath.Glob(r.path("state.db.damaged-*"))
		if len(aside) != 1 || r.read(filepath.Base(aside[0])) != damaged {
			t.Fatalf("set aside: %v", aside)
		}
		r.wantLogged("the state file is damaged")
		r.wantLogged(filepath.Base(aside[0]))
	})
}

// testdata/state-v1.db has an open incident that waits in the outbox, two lines of another job, and a pushed batch. It is never written again.
func TestAStateFileOfVersion1Opens(t *testing.T) {
	inRig(t, pushSource+fileSink, func(t *testing.T, r *rig) {
		half := []lokitest.Entry{{Labels: shop, Time: time.Now(), Line: failure("half", time.Now())}, {Labels: shop, Time: time.Now(), Line: failure("half", time.Now())}}
		stored, err := os.ReadFile("testdata/state-v1.db")
		must(t, err)
		r.write("state.db", string(stored))
		r.start()
		push(t, r.Client, half...)
		pass(time.Minute)
		r.want("out.json", "opened: Job backup failed")
		push(t, r.Client, failures("half")[0])
		pass(time.Minute)
		r.want("out.json", "opened: Job backup failed", "opened: Job half failed")
		succeed(t, r.Client, "backup")
		pass(time.Minute)
		r.start()
		if closed := r.list("status=resolved").Incidents; len(closed) != 1 || len(closed[0].Changes) != 2 || len(closed[0].Cause.Evidence) == 0 {
			t.Errorf("its incident is in the history as %+v", closed)
		}
	})
}

func TestItsOwnOutputNeverFiresAndHoldsNoSecret(t *testing.T) {
	const token, password = "0pen-sesame-token", "hunter2hunter2"
	for _, format := range []string{"text", "json"} {
		inRig(t, pushSource+"sinks: [{name: out, ndjson: {}}]\nlisten: {token: "+token+"}\ntelemetry: {log_format: "+format+"}", func(t *testing.T, r *rig) {
			r.write("signatures/disk.yaml", strings.Replace(disk, "The disk is slow", "the disk answers slowly", 1))
			r.Header = http.Header{"Authorization": {"Bearer " + token}}
			r.start()
			say(r, "the disk answers slowly, password="+password)
			r.Do(http.MethodPost, "/loki/api/v1/push", "text/"+token, []byte("x"))
			pass(time.Minute)
			own := r.log.String() + "analyzer: read stdin: the disk answers slowly"
			if strings.Count(own, "the disk answers slowly") < 4 {
				t.Fatal("the output does not quote the line, so this tests nothing")
			}
			push(t, r.Client, entries(strings.Split(own, "\n"))...)
			r.wantMetric(`analyzer_hits_total{signature="test.disk-slow"}`, 1)
			_, metrics := r.Get("/metrics")
			_, page := r.Get("/")
			if all := own + metrics + page + r.read("state.db"); strings.Contains(all, token) || strings.Contains(all, password) {
				t.Error("a secret shows")
			}
		})
	}
}

func TestTheEndOfStdinEndsTheService(t *testing.T) {
	inRig(t, "sources: [{name: in, stdin: {}}]\n"+fileSink, func(t *testing.T, r *rig) {
		r.stdin = bytes.NewBufferString(strings.Repeat(failure("backup", time.Now())+"\n", 3))
		r.start()
		pass(time.Second)
		r.want("out.json", "opened: Job backup failed")
		if status, _ := r.Get("/healthz"); status != 0 {
			t.Errorf("it still answers %d", status)
		}
	})
}

func TestLimitsAreCountedAndNamed(t *testing.T) {
	inRig(t, "", func(t *testing.T, r *rig) {
		r.write("analyzer.yaml", `version: 1
state: {path: state.db, max_remembered_batches: 2}
signatures: signatures
incidents: {max_keys: 2}
sources: [{name: push, loki_push: {max_body_bytes: 4096}}]
`+fileSink)
		r.start()
		for job := range 5 {
			fail(t, r.Client, fmt.Sprint(job))
		}
		if status := r.Push(entries([]string{strings.Repeat("a", 5000)})...); status != http.StatusRequestEntityTooLarge {
			t.Errorf("a push that is large once decompressed got %d", status)
		}
		pass(time.Minute)
		for _, setting := range []string{"incidents.max_keys", "state.max_remembered_batches", "max_body_bytes"} {
			r.wantLogged(setting)
		}
		r.wantMetric("analyzer_overflowed_hits_total", 9)
		r.wantMetric("analyzer_forgotten_batches_total", 4)
		r.wantMetric(`analyzer_pushes_total{code="413"`, 1)
		r.wantMetric("analyzer_source_problems_total", 1)
	})
}
