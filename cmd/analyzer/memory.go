package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"

	"analyzer/internal/serve/config"
)

// collectSeldom lets the heap grow by some room and a share of itself between collections. So a short
// scan never collects, and a large heap is kept tight: tighter still as the process nears 1 GiB, which the
// largest cluster should fit in.
func collectSeldom() {
	const room, share, leastShare, ceiling = 48 << 20, 30, 10, 720 << 20
	const leastHeap = 4 << 20 // which the runtime scales by the percentage too
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	heap := int64(max(live[0].Value.Uint64(), leastHeap))
	near := max(100*(ceiling-heap)/heap, 100*(heap-ceiling)/heap, leastShare) // far past it, thrift no longer helps
	debug.SetGCPercent(int(min(share+100*room/heap, near)))
	// The next collection frees this, and so has the percentage set anew.
	runtime.AddCleanup(new(*int), func(struct{}) { collectSeldom() }, struct{}{})
}

// gcPercent is low since a pod is held to a memory limit, and has CPU to spare. A cluster's objects are many and seldom change.
func gcPercent(c *config.Config) int {
	if slices.ContainsFunc(c.Sources, func(s config.Source) bool { return s.Kubernetes != nil }) {
		return 20
	}
	return 50
}
