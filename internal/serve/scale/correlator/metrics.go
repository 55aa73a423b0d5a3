package correlator

import (
	"maps"
	"sync"
	"time"

	"analyzer/internal/serve/scale/hits"
	"analyzer/internal/serve/telemetry"
)

// metrics are this role's own. docs/monitoring.md lists them.
type metrics struct {
	lag, size, matchers        *telemetry.Gauge
	skipped, written, failures *telemetry.Counter
}

func newMetrics(t *telemetry.Telemetry) *metrics {
	return &metrics{
		lag:      t.Gauge("analyzer.topic.lag.records", "Records of the hits topic still to be read in an assigned partition.", "partition"),
		size:     t.Gauge("analyzer.topic.state.bytes", "Size of an assigned partition's last checkpoint.", "partition"),
		matchers: t.Gauge("analyzer.matchers", "Matchers heard lately, by whether their signatures are the same as this replica's.", "signatures"),
		skipped:  t.Counter("analyzer.topic.skipped", "What could not be used of the hits topic.", "reason"),
		written:  hits.Written(t),
		failures: hits.Failures(t),
	}
}

func (m *Member) observe() (stop func()) {
	for _, reason := range []string{"malformed", "expired", "signature", "state"} {
		m.metrics.skipped.Add(0, reason)
	}
	m.metrics.failures.Add(0)
	byPartition := func(value func(partitionStatus) int64) func(telemetry.Report) {
		return func(report telemetry.Report) {
			for p, s := range m.status.all() {
				report(float64(value(s)), p.String())
			}
		}
	}
	stops := []func(){
		m.metrics.lag.Observe(byPartition(func(s partitionStatus) int64 { return s.lag })),
		m.metrics.size.Observe(byPartition(func(s partitionStatus) int64 { return s.size })),
		m.metrics.matchers.Observe(func(report telemetry.Report) {
			same, different := m.matchers.count(m.loaded.Load().fingerprint)
			report(float64(same), "same")
			report(float64(different), "different")
		}),
		m.tel.Lag.Observe(m.reportLag),
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// reportLag gives each source's worst partition.
func (m *Member) reportLag(report telemetry.Report) {
	worst := map[string]time.Duration{}
	for _, s := range m.status.all() {
		for source, behind := range s.behind {
			worst[source] = max(worst[source], behind)
		}
	}
	for source, behind := range worst {
		report(behind.Seconds(), source)
	}
}

// heardMatchers knows the matchers that have been heard lately.
type heardMatchers struct {
	mu     sync.Mutex // guards latest
	latest map[string]replica
}

type replica struct {
	signatures uint64
	heard      time.Time
}

const replicaGone = 15 * time.Second

func (r *heardMatchers) heard(p *hits.Progress) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.latest == nil {
		r.latest = map[string]replica{}
	}
	if _, known := r.latest[p.Replica]; !known {
		r.prune()
	}
	r.latest[p.Replica] = replica{p.Signatures, time.Now()}
}

func (r *heardMatchers) prune() {
	maps.DeleteFunc(r.latest, func(_ string, r replica) bool { return time.Since(r.heard) > replicaGone })
}

// count returns how many have a library with a fingerprint, and how many another.
func (r *heardMatchers) count(fingerprint uint64) (same, different int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.prune()
	for _, replica := range r.latest {
		if replica.signatures == fingerprint {
			same++
		}
	}
	return same, len(r.latest) - same
}
