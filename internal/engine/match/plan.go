// Package match turns batches of logs into summaries. It looks first and parses later: one pass
// over the raw block finds the signatures' literals, and only the lines that hold one are decoded.
package match

import (
	"slices"
	"sync"

	"analyzer/internal/rule"
)

// A Plan says which conditions to try on a line that holds a literal. It is safe for concurrent use.
type Plan struct {
	lib    *rule.Library
	probes []*rule.Probe
	table  func() *table
	// tracer is nil but for `signatures trace`.
	tracer *tracer
}

// NewPlan prepares a library for matching.
func NewPlan(lib *rule.Library) *Plan {
	p := &Plan{lib: lib, probes: probesOf(lib), table: sync.OnceValue(func() *table { return tableOf(lib) })}
	go p.table() // while the first input is being opened
	return p
}

// probesOf lists a library's probes in the order in which candidates number them.
func probesOf(lib *rule.Library) (probes []*rule.Probe) {
	for _, r := range slices.Concat(lib.Rules, lib.Steps) {
		probes = append(probes, r.Probes...)
	}
	return probes
}

// Library returns the library that the plan was made for.
func (p *Plan) Library() *rule.Library { return p.lib }
