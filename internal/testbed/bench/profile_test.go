//go:build linux

package bench

import (
	"context"
	"os"
	"runtime/pprof"
	"testing"

	"analyzer/pipeline"
	"analyzer/pipeline/incident"
	"analyzer/signatures"
	"analyzer/sources/bundle"
)

type noSink struct{}

func (noSink) Send(context.Context, incident.Incident) error { return nil }

// BenchmarkProfile records the profile that guides the compiler: `make profile`. A stale one is only a little slower.
func BenchmarkProfile(b *testing.B) {
	path := os.Getenv("ANALYZER_PROFILE")
	if path == "" {
		b.Skip("run it with make profile")
	}
	logs := everyday(b)
	plainLogs, shippedLogs := repeat(b, logs, gigabyte, plain), repeat(b, logs, gigabyte/2, shipped(400))
	cluster := create(b, "dump.txt", dump{nodes: 200}.write)
	out, err := os.Create(path)
	must(b, err)
	must(b, pprof.StartCPUProfile(out))
	for b.Loop() {
		lib, err := signatures.Load(signatures.Options{})
		must(b, err)
		p := pipeline.New(lib, pipeline.Options{})
		for _, input := range []string{plainLogs, shippedLogs, cluster} {
			_, err = p.Scan(b.Context(), bundle.Open(input, bundle.Options{}))
			must(b, err)
		}
		_, err = p.Watch(b.Context(), noSink{}, pipeline.WatchOptions{}, bundle.Open(shippedLogs, bundle.Options{}))
		must(b, err)
	}
	pprof.StopCPUProfile()
	must(b, out.Close())
}
