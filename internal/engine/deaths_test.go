package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"analyzer/internal/engine"
	"analyzer/internal/engine/match"
	"analyzer/internal/rule/library"
	"analyzer/internal/testbed/scenario"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
	"analyzer/signatures"
	"analyzer/sources/bundle"
)

const traceback = "Traceback (most recent call last):\n  File \"/app/main.py\", line 8, in <module>\n    load()\nKeyError: 'RATES_URL'"

// writeRun writes one run of a workload as the kubelet does, with its parts 20 seconds apart.
func writeRun(t *testing.T, root, workload string, run int, from time.Duration, parts ...string) {
	t.Helper()
	var text []byte
	for i, part := range parts {
		for line := range strings.SplitSeq(part, "\n") {
			text = fmt.Appendf(text, "%s stderr F %s\n", scenario.Start.Add(from+time.Duration(i)*20*time.Second).Format(time.RFC3339), line)
		}
	}
	dir := filepath.Join(root, "var/log/pods", "shop_"+workload+"-855d89cbc9-7rc9w_38d71377-6a4e-401a-b820-f52fd9aeea19", "app")
	if err := os.MkdirAll(dir, 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(run, ".log")), text, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDeaths(t *testing.T) {
	loaded, err := signatures.Load(signatures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	lib := library.Rules(loaded)

	t.Run("in the kubelet's files", func(t *testing.T) {
		root, serves := t.TempDir(), slices.Repeat([]string{"INFO served"}, 15)
		for run := range 2 {
			writeRun(t, root, "throws", run, time.Duration(3+run)*time.Minute, traceback)
			writeRun(t, root, "complains", run, time.Duration(3+run)*time.Minute, "starting\nerror: the price list has no currency")
		}
		writeRun(t, root, "healed", 0, 0, traceback)
		writeRun(t, root, "healed", 1, 10*time.Second, serves...)
		writeRun(t, root, "handles", 0, 0, append(serves, "ERROR no price\n"+strings.Replace(traceback, "RATES_URL", "sku", 1))...)
		writeRun(t, root, "prints", 0, 4*time.Minute, traceback, "INFO served")
		d, err := engine.Scan(t.Context(), match.NewPlan(lib), []logs.Source{bundle.Open(root, bundle.Options{})}, engine.Options{}, scenario.Start.Add(time.Hour))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, in := range d.Report().Alerts(incident.Warning) {
			got = append(got, in.Cause.Title)
		}
		want := []string{"complains exits with error: the price list has no currency", "throws exits with KeyError: 'RATES_URL'"}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})

	for port, knows := range map[string]string{
		"5432": "Error: connect ECONNREFUSED 10.96.4.4:5432",
		"7000": `ERROR connection to server at "books.shop.svc" (10.96.4.4), port 7000 failed: Connection refused`,
	} {
		t.Run("with the clients of its address, at port "+port, func(t *testing.T) {
			root := t.TempDir()
			writeRun(t, root, "books", 0, 0, slices.Repeat([]string{`2025-03-01 10:00:00.000 UTC [8] PANIC:  could not write to file "pg_wal/xlogtemp.8": No space left on device`}, 15)...)
			writeRun(t, root, "cart", 0, 0, slices.Repeat([]string{knows}, 15)...)
			writeRun(t, root, "till", 0, 0, slices.Repeat([]string{"ERROR dial tcp 10.96.4.4:" + port + ": connect: connection refused"}, 15)...)
			d, err := engine.Scan(t.Context(), match.NewPlan(lib), []logs.Source{bundle.Open(root, bundle.Options{})}, engine.Options{}, scenario.Start.Add(time.Hour))
			if err != nil {
				t.Fatal(err)
			}
			if got := d.Report().Alerts(incident.Warning); len(got) != 1 || got[0].Cause.Signature != "volume.full" || len(got[0].Symptoms) < 2 {
				t.Errorf("got %+v", got)
			}
		})
	}

	for pause, want := range map[string][]string{"1s": nil, "12s": {"opened process.fatal-error"}} {
		t.Run("live, Python prints a trace and logs again after "+pause, func(t *testing.T) {
			scenario.Stories(lib)(t, `
				0s shop/till-0: Traceback (most recent call last):
				0s shop/till-0: File "/app/main.py", line 8, in <module>
				0s shop/till-0: KeyError: 'sku'
				`+pause+` shop/till-0: INFO served
			`).Notifies(want...)
		})
	}

	t.Run("live, a line at a time", func(t *testing.T) {
		sent := scenario.Stories(lib)(t, `
			0s..3m/1m shop/till-0: Exception in thread "main" java.lang.IllegalStateException: cannot start
			0s..3m/1m shop/cart-0: java.lang.IllegalStateException: the cart is empty
			0s..3m/1m shop/till-0: at example.Till.main(Till.java:9)
			0s..3m/1m shop/cart-0: at example.Cart.total(Cart.java:7)
			0s..3m/1m shop/till-0: Caused by: java.io.IOException: the drawer is jammed
		`).Notifies("opened process.fatal-error").Notifications()
		if got, want := sent[0].Cause.Title, "till exits with IOException: the drawer is jammed"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
