//go:build linux

package bench

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/grafana/loki/pkg/push"
	"github.com/klauspost/compress/snappy"
	"github.com/segmentio/kafka-go"

	"analyzer/internal/testbed/kafkatest"
	"analyzer/internal/testbed/lokitest"
	"analyzer/internal/testbed/servetest"
)

const (
	servedLines = 1_000_000
	partitions  = 6
	groupWait   = time.Second
)

// collected returns everyday lines as a shipper has them: without their CRI envelope, and a pod for each stretch.
func collected(b *testing.B) []lokitest.Entry {
	f, err := os.Open(everyday(b))
	must(b, err)
	defer f.Close()
	var entries []lokitest.Entry
	var labels map[string]string
	lines := bufio.NewScanner(f)
	for lines.Buffer(nil, 1<<24); len(entries) < servedLines && lines.Scan(); {
		if len(entries)%2500 == 0 {
			labels = map[string]string{"namespace": "shop", "pod": fmt.Sprintf("app%d-0", len(entries)/2500%100), "container": "app"}
		}
		line := lines.Text()
		if parts := strings.SplitN(line, " ", 4); len(parts) == 4 && strings.HasPrefix(parts[1], "std") {
			line = parts[3]
		}
		entries = append(entries, lokitest.Entry{Labels: labels, Line: line[:min(len(line), 16<<10)]})
	}
	must(b, lines.Err())
	for len(entries) < servedLines {
		entries = append(entries, entries[:min(len(entries), servedLines-len(entries))]...)
	}
	return entries
}

func logNow(entries []lokitest.Entry) []lokitest.Entry {
	now := time.Now()
	for i := range entries {
		entries[i].Time = now.Add(time.Duration(i))
	}
	return entries
}

func fluentBit(b *testing.B, entries []lokitest.Entry) []kafka.Message {
	messages := make([]kafka.Message, len(entries))
	for i, e := range entries {
		text, err := json.Marshal(e.Line)
		must(b, err)
		messages[i].Value = fmt.Appendf(nil, `{"@timestamp":%.6f,"log":%s,"kubernetes":{"pod_name":%q,"namespace_name":"shop","container_name":"app"}}`,
			float64(e.Time.UnixMicro())/1e6, text, e.Labels["pod"])
	}
	return messages
}

// serve starts the binary with the built-in library, and a signature for lines whose delivery is timed.
func serve(b *testing.B, source string) (*servetest.Process, *servetest.Hook) {
	hook := servetest.NewHook(b)
	p := servetest.NewProcess(b, binary, fmt.Sprintf(
		"signatures: probe.yaml\nincidents: {group_wait: %s}\nsources: [{name: in, %s}]\nsinks: [{name: hook, webhook: {url: %q}}]", groupWait, source, hook.URL))
	p.Write("probe.yaml", `version: 1
signatures:
  - {id: bench.probe, title: '{{ .sent }}', severity: warning, precedence: exact, match: {pattern: 'latency probe sent at (?<sent>\d+)'}, by: sent, explanation: A probe.}
`)
	p.Start()
	return p, hook
}

func fromKafka(broker *kafkatest.Broker, topic string) string {
	return fmt.Sprintf("kafka: {brokers: %q, topics: %s, group: g%d}", broker.Addr, topic, time.Now().UnixNano())
}

func reportRates(b *testing.B, costs []cost, baseline string) {
	b.ReportMetric(float64(costs[0].cpu)/servedLines, "cpu-ns/line")
	b.ReportMetric(servedLines/costs[0].wall.Seconds(), "lines/s")
	b.ReportMetric(servedLines/costs[1].wall.Seconds(), baseline+"-lines/s")
	b.ReportMetric(float64(costs[1].wall)/float64(costs[0].wall), "rate/"+baseline)
}

// Eight senders push batches of about 1 MB, as Alloy does under load. The state is in TMPDIR, with fsync.
func BenchmarkServeLokiPush(b *testing.B) {
	var bodies [][]byte
	for batch := range slices.Chunk(logNow(collected(b)), 4000) {
		bodies = append(bodies, lokitest.Protobuf(batch...))
	}
	send := func(url string) cost {
		client := servetest.Client{T: b, URL: url, HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 8}}}
		var next atomic.Int64
		var senders sync.WaitGroup
		start := time.Now()
		for range 8 {
			senders.Go(func() {
				for i := next.Add(1) - 1; i < int64(len(bodies)); i = next.Add(1) - 1 {
					if status, text := client.Do(http.MethodPost, "/loki/api/v1/push", "application/x-protobuf", bodies[i]); status != http.StatusNoContent {
						b.Errorf("%d %s", status, text)
					}
				}
			})
		}
		senders.Wait()
		return cost{wall: time.Since(start)}
	}
	decoder := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err == nil {
			body, err = snappy.Decode(nil, body)
		}
		if err != nil || new(push.PushRequest).Unmarshal(body) != nil {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		w.WriteHeader(http.StatusNoContent)
	}))
	defer decoder.Close()
	reportRates(b, compare(b, func() cost {
		p, _ := serve(b, "loki_push: {}") // a new one, since it would know these pushes
		defer p.Stop()
		before, c := cpuOf(b, p), send(p.URL)
		c.cpu = cpuOf(b, p) - before
		return c
	}, func() cost { return send(decoder.URL) }), "decoder")
}

// Both read a backlog of Fluent Bit's JSON in a consumer group, and are timed from their first record.
func BenchmarkServeKafka(b *testing.B) {
	broker := kafkatest.Start(b)
	broker.CreateTopic("backlog", partitions)
	n := 0
	for batch := range slices.Chunk(logNow(collected(b)), 2500) {
		broker.ProduceMessages("backlog", n%partitions, kafka.Snappy, fluentBit(b, batch)...)
		n++
	}
	reportRates(b, compare(b, func() cost {
		p, _ := serve(b, fromKafka(broker, "backlog"))
		defer p.Stop()
		var start time.Time
		var first, lines float64
		before := cpuOf(b, p)
		for lines < servedLines {
			time.Sleep(100 * time.Millisecond) // a scrape is not free
			if lines = p.Metric("analyzer_lines_total"); first == 0 {
				start, first = time.Now(), lines
			}
		}
		return cost{cpu: cpuOf(b, p) - before, wall: time.Duration(float64(time.Since(start)) * servedLines / (servedLines - first))}
	}, func() cost {
		r := kafka.NewReader(kafka.ReaderConfig{
			Brokers: []string{broker.Addr}, Topic: "backlog", GroupID: fmt.Sprint("bare", time.Now().UnixNano()),
			MaxWait: time.Second, QueueCapacity: 10_000, CommitInterval: time.Second,
		})
		defer r.Close()
		var start time.Time
		for i := range servedLines {
			m, err := r.FetchMessage(context.Background())
			if must(b, err); i == 0 {
				start = time.Now()
			} else if i%1000 == 0 {
				must(b, r.CommitMessages(context.Background(), m))
			}
		}
		return cost{wall: time.Since(start)}
	}), "consumer")
}

// 50,000 lines a second for 20 seconds, in 50 batches a second. Some carry a line that opens an incident.
func BenchmarkServeSteady(b *testing.B) {
	entries := collected(b)
	b.Run("one-incident-a-second", func(b *testing.B) { benchmarkSteady(b, entries, 50) })
	b.Run("ten-incidents-a-second", func(b *testing.B) { benchmarkSteady(b, entries, 5) })
}

func benchmarkSteady(b *testing.B, entries []lokitest.Entry, batchesToAnIncident int) {
	b.Run("push", func(b *testing.B) {
		for b.Loop() {
			p, hook := serve(b, "loki_push: {}")
			steady(b, p, hook, entries, batchesToAnIncident, func(_ int, batch []lokitest.Entry) {
				status := p.Push(batch...)
				for status == http.StatusServiceUnavailable {
					status = p.Push(batch...)
				}
				if status != http.StatusNoContent {
					b.Errorf("a push got %d", status)
				}
			})
		}
	})
	b.Run("kafka", func(b *testing.B) {
		broker := kafkatest.Start(b)
		for b.Loop() {
			topic := fmt.Sprint("steady", time.Now().UnixNano())
			broker.CreateTopic(topic, partitions)
			p, hook := serve(b, fromKafka(broker, topic))
			servetest.Eventually(b, "its partitions", func() bool { return strings.Contains(p.Read("stderr"), "joined") })
			steady(b, p, hook, entries, batchesToAnIncident, func(n int, batch []lokitest.Entry) {
				broker.ProduceMessages(topic, n%partitions, kafka.Snappy, fluentBit(b, batch)...)
			})
		}
	})
}

func steady(b *testing.B, p *servetest.Process, hook *servetest.Hook, entries []lokitest.Entry, batchesToAnIncident int, send func(n int, batch []lokitest.Entry)) {
	const perBatch, every = 1000, 20 * time.Millisecond
	start, cpuBefore, probes := time.Now(), cpuOf(b, p), 0
	var senders sync.WaitGroup
	for n := range servedLines / perBatch {
		time.Sleep(time.Until(start.Add(time.Duration(n) * every)))
		batch := slices.Clone(entries[n*perBatch:][:perBatch])
		if n%batchesToAnIncident == 0 {
			batch[0] = lokitest.Entry{Labels: map[string]string{"pod": "probe-0"}, Line: fmt.Sprint("latency probe sent at ", time.Now().UnixNano())}
			probes++
		}
		senders.Go(func() { send(n, logNow(batch)) })
	}
	senders.Wait()
	var late []time.Duration
	// Of the time that the lines were due in, so that a machine that falls behind does not flatter it.
	cores := float64(cpuOf(b, p)-cpuBefore) / float64(servedLines/perBatch*every)
	b.ReportMetric(servedLines/time.Since(start).Seconds(), "lines/s")
	servetest.Eventually(b, "the probes", func() bool {
		late = late[:0]
		for _, a := range hook.Attempts() {
			if sent, err := strconv.ParseInt(a.Cause.Title, 10, 64); err == nil && a.Revision == 1 {
				late = append(late, a.At.Sub(time.Unix(0, sent))-groupWait)
			}
		}
		return len(late) >= probes
	})
	slices.Sort(late)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cores, "cores")
	b.ReportMetric(float64(late[len(late)*99/100].Milliseconds()), "p99-ms-after-wait")
	b.ReportMetric(statusMiB(b, p, "VmHWM")-statusMiB(b, p, "RssFile"), "peak-MiB")
	b.ReportMetric(statusMiB(b, p, "RssFile"), "mapped-files-MiB")
	b.ReportMetric(p.Metric("analyzer_series"), "series")
	p.Stop()
}

func cpuOf(b *testing.B, p *servetest.Process) time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.PID()))
	must(b, err)
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	must(b, err)
	return (user + system) * 10 * time.Millisecond
}

func statusMiB(b *testing.B, p *servetest.Process, name string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.PID()))
	must(b, err)
	_, rest, _ := strings.Cut(string(status), name+":")
	var kib float64
	_, err = fmt.Sscan(rest, &kib)
	must(b, err)
	return kib / 1024
}
