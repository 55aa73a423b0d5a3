//go:build linux

package bench

import (
	"archive/tar"
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"
)

const gigabyte = 1_000_000_000

func BenchmarkScan(b *testing.B) {
	logs := everyday(b)
	input := repeat(b, logs, gigabyte, plain)

	b.Run("file", func(b *testing.B) {
		literals := corpus("../tools/speed-literals.txt")
		if len(literals) == 0 {
			literals = []string{create(b, "literals", func(w *bufio.Writer) {
				for random, i := rand.New(rand.NewPCG(2, 2)), 0; i < 600; i++ {
					plain(w, []byte(phrase(random)))
				}
			})}
		}
		costs := compare(b, scan(b, input), func() cost {
			return run(b, nil, "rg", "--text", "--count", "--fixed-strings", "--file", literals[0], input)
		})
		report(b, costs[0], costs[1], "ripgrep")
	})
	for _, command := range []string{"scan", "watch"} {
		b.Run("pipe-to-"+command, func(b *testing.B) {
			costs := compare(b, piped(b, input, command), scan(b, input))
			report(b, costs[0], costs[1], "file")
		})
	}
	b.Run("shipper-json", func(b *testing.B) {
		costs := compare(b, scan(b, repeat(b, logs, gigabyte, shipped(40))), scan(b, input))
		report(b, costs[0], costs[1], "file")
	})
	b.Run("100000-pods", func(b *testing.B) {
		costs := compare(b, scan(b, repeat(b, logs, gigabyte, shipped(100_000))), scan(b, repeat(b, logs, gigabyte, shipped(40))))
		report(b, costs[0], costs[1], "40-pods")
	})
	b.Run("ten-times-the-signatures", func(b *testing.B) {
		costs := compare(b, scan(b, "--signatures", moreSignatures(b, input), input), scan(b, input))
		report(b, costs[0], costs[1], "file")
	})
	b.Run("ten-times-the-input", func(b *testing.B) {
		costs := compare(b, scan(b, input), scan(b, repeat(b, logs, gigabyte/10, plain)))
		report(b, costs[0], costs[1], "tenth")
		b.ReportMetric(costs[1].peakMiB, "tenth-peak-MiB")
	})
	b.Run("compressed-bundle", func(b *testing.B) { benchmarkBundle(b, logs, "cluster-resources/pods/logs/shop/app%d-0/app.log") })
	// Each may yet turn out to be an earlier run, so all wait for the end of the archive.
	b.Run("compressed-numbered-logs", func(b *testing.B) { benchmarkBundle(b, logs, "logs/%d.log") })
}

func piped(b *testing.B, input, command string) func() cost {
	return func() cost {
		cat := exec.Command("cat", input)
		pipe, err := cat.StdoutPipe()
		must(b, errors.Join(err, cat.Start()))
		defer func() { must(b, cat.Wait()) }()
		return run(b, pipe, binary, command, "--output", "json", "-")
	}
}

// shipped wraps lines as Fluent Bit does, a few from each of some pods in turn.
func shipped(pods int) func(*bufio.Writer, []byte) int {
	count := 0
	return func(w *bufio.Writer, line []byte) int {
		count++
		text, _ := json.Marshal(string(line))
		pod := count / 8 % pods
		n, _ := fmt.Fprintf(w, `{"@timestamp":%.3f,"stream":"stderr","log":%s,"kubernetes":{"pod_name":"shop-%d-7d4b9c8f5-%05d",`+
			`"namespace_name":"shop","container_name":"app","host":"worker-%d"}}`+"\n", 1.79e9+float64(count)/1000, text, pod%20, pod, pod%500)
		return n
	}
}

// moreSignatures writes nine for each built-in one, each with a literal of its own.
func moreSignatures(b *testing.B, input string) string {
	small := repeat(b, input, 1, plain)
	out, _ := exec.Command(binary, "scan", "--output", "json", small).Output()
	var report struct{ Stats struct{ Signatures int } }
	must(b, json.Unmarshal(out, &report))
	return create(b, "more.yaml", func(w *bufio.Writer) {
		plain(w, []byte("version: 1\nsignatures:"))
		for random, i := rand.New(rand.NewPCG(3, 3)), 0; i < 9*report.Stats.Signatures; i++ {
			fmt.Fprintf(w, "  - {id: more.n%d, title: One more, severity: warning, match: {pattern: '%s %x: (?<name>\\S+)'}}\n", i, phrase(random), random.Uint32())
		}
	})
}

func benchmarkBundle(b *testing.B, logs, names string) {
	const files, size = 100, 4_000_000
	f, err := os.Open(repeat(b, logs, files*size, plain))
	must(b, err)
	defer f.Close()
	bundle := create(b, "bundle.tar.gz", func(w *bufio.Writer) {
		zipped := gzip.NewWriter(w)
		archive := tar.NewWriter(zipped)
		for i := range files {
			must(b, archive.WriteHeader(&tar.Header{Name: fmt.Sprintf(names, i), Size: size, Mode: 0o644}))
			_, err := io.CopyN(archive, f, size)
			must(b, err)
		}
		must(b, errors.Join(archive.Close(), zipped.Close()))
	})
	costs := compare(b, scan(b, bundle), func() cost {
		start := time.Now()
		_, err := io.Copy(io.Discard, unpacked(b, bundle))
		must(b, err)
		return cost{cpu: time.Since(start), wall: time.Since(start)}
	})
	report(b, costs[0], costs[1], "gunzip")
}

func BenchmarkStorm(b *testing.B) {
	logs, lines := storm(b), 0
	input := repeat(b, logs, gigabyte/2, func(w *bufio.Writer, line []byte) int {
		lines++
		return plain(w, line)
	})
	costs := compare(b, scan(b, input), scan(b, repeat(b, logs, gigabyte/20, plain)))
	b.ReportMetric(float64(lines)/costs[0].cpu.Seconds(), "lines/cpu-s")
	b.ReportMetric(costs[0].peakMiB, "peak-MiB")
	b.ReportMetric(costs[1].peakMiB, "tenth-peak-MiB")
}

func BenchmarkStartUp(b *testing.B) {
	tenLines := repeat(b, storm(b), 10, func(w *bufio.Writer, line []byte) int { return min(plain(w, line), 1) })
	first := firstRelease(b)
	// One run is too short to time.
	often := func(program string) func() cost {
		return func() (mean cost) {
			const runs = 20
			for range runs {
				c := run(b, nil, program, "scan", "--output", "json", tenLines)
				mean = cost{mean.cpu + c.cpu/runs, mean.wall + c.wall/runs, max(mean.peakMiB, c.peakMiB)}
			}
			return mean
		}
	}
	costs := compare(b, often(binary), often(first))
	report(b, costs[0], costs[1], "first-release")
	b.ReportMetric(costs[0].wall.Seconds()*1000, "wall-ms")
	b.ReportMetric(costs[1].wall.Seconds()*1000, "first-release-wall-ms")
}

// firstRelease builds it from the project's history.
func firstRelease(b *testing.B) string {
	build := exec.Command("sh", "-ec", `git -C ../../.. archive eb36bcf | tar -x -C "$0"; make -C "$0" build`, b.TempDir())
	if said, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v; a shallow clone needs `git fetch --unshallow`\n%s", err, said)
	}
	return build.Args[3] + "/bin/analyzer"
}
