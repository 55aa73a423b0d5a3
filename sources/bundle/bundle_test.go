package bundle

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/rogpeppe/go-internal/txtar"

	"analyzer/pipeline/logs"
)

// bzip2Sample is one line, compressed. Go has no bzip2 encoder.
func bzip2Sample(t testing.TB) []byte {
	data, err := hex.DecodeString("425a68393141592653596d8abddf000006d9800010400010003e284030200021a81887e90806803520a14f8631ab1772453850906d8abddf")
	must(t, err)
	return data
}

func TestCompressedLog(t *testing.T) {
	const want = "packed by bzip2"
	one := []byte(want + "\n")
	for name, data := range map[string][]byte{
		"plain":       one,
		"gzip":        compressed(t, gzipFormat, one),
		"padded gzip": append(compressed(t, gzipFormat, one), make([]byte, 512)...),
		"joined gzip": append(compressed(t, gzipFormat, one[:4]), compressed(t, gzipFormat, one[4:])...),
		"xz":          compressed(t, xzFormat, one),
		"zstd":        compressed(t, zstdFormat, one),
		"bzip2":       bzip2Sample(t),
		"twice":       compressed(t, gzipFormat, bzip2Sample(t)),
	} {
		path := saved(t, "etcd.log", data)
		r := record(t, Open(path, Options{}))
		if !slices.Equal(r.lines, []line{{logs.Origin{Source: path, Program: "etcd"}, 1, want}}) || len(r.notes) > 0 {
			t.Errorf("%s: got %v and %v", name, r.lines, r.notes)
		}
	}
}

func TestTruncatedArchiveKeepsWhatCameBefore(t *testing.T) {
	// The first file is held back for its restart number, and must survive too.
	files := []txtar.File{text(podFolder+"/app/0.log", "held\n"), text("a.log", "whole\n"), {Name: "b.log", Data: numbered(20_000)}}
	for name, data := range map[string][]byte{
		"tar":        tarOf(t, files...),
		"tar.gz":     compressed(t, gzipFormat, tarOf(t, files...)),
		"tar.xz":     compressed(t, xzFormat, tarOf(t, files...)),
		"tar.zst":    compressed(t, zstdFormat, tarOf(t, files...)),
		"zip":        zipOf(t, zip.Deflate, files...),
		"stored zip": zipOf(t, zip.Store, files...),
	} {
		t.Run(name, func(t *testing.T) {
			r := piped(t, data[:len(data)*3/4], Options{})
			count := map[string]int{}
			for _, l := range r.lines {
				count[filepath.Base(l.origin.Source)]++
			}
			if count["0.log"] != 1 || count["in!a.log"] != 1 || count["in!b.log"] < 10_000 {
				t.Errorf("lines read: %v", count)
			}
			if !slices.ContainsFunc(r.notes, func(n logs.Note) bool {
				return n.Input == "in" && n.Path == "in" && strings.Contains(n.Problem, "cut off")
			}) {
				t.Errorf("no warning in %v", r.outcome(""))
			}
		})
	}
}

func TestWrongChecksumIsReported(t *testing.T) {
	data := compressed(t, gzipFormat, tarOf(t, text("a.log", "one\n")))
	data[len(data)-8]++
	expect(t, piped(t, data, Options{}).outcome(""), "in!a.log: lines of program=a", "in: problem: gzip: invalid checksum")
}

func TestBadMembersLoseNothingElse(t *testing.T) {
	files := []txtar.File{
		{Name: "a.log.gz", Data: compressed(t, gzipFormat, []byte("lost\n"))[:5]},
		{Name: "core", Data: bytes.Repeat([]byte("\x7fELF\x02\x01\x00\x00\x00\x00\x03\x80"), 500)},
		text("z.log", "kept\n"),
	}
	want := []string{"a.log.gz: problem: it is cut off before its end", "core: skipped: binary data", "z.log: lines of program=z"}
	folder := folderOf(t, files...)
	expect(t, record(t, Open(folder, Options{})).outcome(folder+string(filepath.Separator)), want...)
	expect(t, piped(t, tarOf(t, files...), Options{}).outcome("in!"), want...)
}

func TestFileThatVanishesIsReported(t *testing.T) {
	folder := folderOf(t, text("a.log", "one\n"), text("b.log", "two\n"))
	rotate := func(int, int64) { _ = os.Remove(filepath.Join(folder, "b.log")) }
	expect(t, record(t, Open(folder, Options{Progress: rotate})).outcome(folder+string(filepath.Separator)),
		"a.log: lines of program=a", "b.log: problem: no such file or directory")
}

func TestLinksAndDotsStayInside(t *testing.T) {
	outside := saved(t, "outside.log", []byte("not part of the bundle\n"))
	want := []string{"a.log: lines of program=a", "file.log: skipped: " + skippedOuterLink, "folder: skipped: " + skippedOuterLink}

	folder := folderOf(t, text("a.log", "one\n"))
	must(t, os.Symlink(outside, filepath.Join(folder, "file.log")))
	must(t, os.Symlink(filepath.Dir(outside), filepath.Join(folder, "folder")))
	expect(t, record(t, Open(folder, Options{})).outcome(folder+string(filepath.Separator)), want...)

	named := filepath.Join(folder, "folder")
	expect(t, record(t, Open(named, Options{})).outcome(named+string(filepath.Separator)), "outside.log: lines of program=outside")

	var links bytes.Buffer
	w := tar.NewWriter(&links)
	must(t, w.WriteHeader(&tar.Header{Name: "file.log", Typeflag: tar.TypeLink, Linkname: outside}))
	must(t, w.WriteHeader(&tar.Header{Name: "folder", Typeflag: tar.TypeSymlink, Linkname: filepath.Dir(outside)}))
	links.Write(tarOf(t, text("../../a.log", "one\n")))
	expect(t, piped(t, links.Bytes(), Options{}).outcome("in!"), want...)
}

func TestALinkWithinTheInputIsReadOnceInEveryPacking(t *testing.T) {
	want := []string{"d/a.log: lines of program=a", "d/current.log: skipped: " + skippedInnerLink, "d/up.log: skipped: " + skippedOuterLink}
	folder := folderOf(t, text("d/a.log", "one\n"))
	var tarred, zipped bytes.Buffer
	tw, zw := tar.NewWriter(&tarred), zip.NewWriter(&zipped)
	for name, target := range map[string]string{"d/current.log": "../d/a.log", "d/up.log": "../../a.log"} {
		must(t, os.Symlink(target, filepath.Join(folder, name)))
	}
	must(t, errors.Join(tw.AddFS(os.DirFS(folder)), tw.Close()))
	for name, data := range map[string]string{"d/a.log": "one\n", "d/current.log": "../d/a.log", "d/up.log": "../../a.log"} {
		header := &zip.FileHeader{Name: name}
		if name != "d/a.log" {
			header.SetMode(fs.ModeSymlink)
		}
		w, err := zw.CreateHeader(header)
		must(t, err)
		_, err = w.Write([]byte(data))
		must(t, err)
	}
	must(t, zw.Close())
	expect(t, record(t, Open(folder, Options{})).outcome(folder+string(filepath.Separator)), want...)
	expect(t, piped(t, tarred.Bytes(), Options{}).outcome("in!"), want...)
	expect(t, piped(t, zipped.Bytes(), Options{}).outcome("in!"), want...)
}

func TestTheKubeletsLinksAreFollowedToContainerLogsOnly(t *testing.T) {
	pod := "log/pods/shop_web-0_0b1c2d3e-0000-4000-8000-123456789abc/app/"
	link := func(id string) string { return "web-0_shop_app-" + strings.Repeat(id, 64) + ".log" }
	root := folderOf(t, text(pod+"0.log", "one\n"), text("docker/b/b-json.log", "two\n"), text("secret.log", "no\n"), text("log/containers/.DS_Store", ""))
	for name, target := range map[string]string{
		pod + "1.log": "docker/b/b-json.log", "log/containers/" + link("a"): pod + "0.log",
		"log/containers/" + link("b"): pod + "1.log", "log/containers/" + link("c"): "secret.log",
	} {
		must(t, os.Symlink(filepath.Join(root, target), filepath.Join(root, name)))
	}
	lines := func(folder string) (got []string) {
		for _, l := range record(t, Open(filepath.Join(root, folder), Options{})).lines {
			got = append(got, l.text+whose(l.origin))
		}
		slices.Sort(got)
		return got
	}
	for _, folder := range []string{"log", "log/containers", "log/pods"} {
		expect(t, lines(folder), "one of namespace=shop pod=web-0 container=app previous", "two of namespace=shop pod=web-0 container=app")
	}
}

func TestLimits(t *testing.T) {
	first, big := text("a.log", "one\n"), txtar.File{Name: "b.log", Data: numbered(2000)}
	nested := tarOf(t, txtar.File{Name: "inner", Data: tarOf(t, big)}, first)
	for name, c := range map[string]struct {
		data    []byte
		options Options
		flag    string
	}{
		"depth":         {nested, Options{MaxArchiveDepth: 1}, "--max-archive-depth"},
		"layers":        {tarOf(t, first, txtar.File{Name: "b", Data: compressed(t, gzipFormat, bzip2Sample(t))}), Options{MaxArchiveDepth: 1}, "--max-archive-depth"},
		"tar entries":   {tarOf(t, first, big), Options{MaxEntries: 1}, "--max-entries"},
		"zip entries":   {zipOf(t, zip.Deflate, first, big), Options{MaxEntries: 1}, "--max-entries"},
		"expanded gzip": {compressed(t, gzipFormat, tarOf(t, first, big)), Options{MaxExpandedBytes: 5000}, "--max-expanded-bytes"},
		"expanded zip":  {zipOf(t, zip.Deflate, first, big), Options{MaxExpandedBytes: 5000}, "--max-expanded-bytes"},
		"YAML object":   {tarOf(t, first, text("b.yaml", "items:\n"+benchEvent)), Options{MaxObjectBytes: 256}, "--max-object-bytes"},
		"JSON object":   {tarOf(t, first, text("b.json", "{\n\"apiVersion\": \"v1\",\n\"kind\": \"Pod\",\n\"data\": \""+strings.Repeat("x", 1000)+"\"}")), Options{MaxObjectBytes: 256}, "--max-object-bytes"},
		"description":   {tarOf(t, first, text("b.txt", "Name: a\nNamespace: b\nLabels: a=b\n"+strings.Repeat("        c=d\n", 100))), Options{MaxObjectBytes: 256}, "--max-object-bytes"},
		"held":          {tarOf(t, first, text(podFolder+"/app/0.log.1", "zero\n"), text(podFolder+"/app/0.log", "one\n"), text(podFolder+"/app/1.log", "two\n")), Options{MaxHeldBytes: 1}, "--max-held-bytes"},
		"line too long": {tarOf(t, first, text("b.log", strings.Repeat("long ", 1000)+"\n")), Options{MaxLineBytes: 1000}, "--max-line-bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			r := piped(t, c.data, c.options)
			outcome := strings.Join(r.outcome("in!"), "\n")
			if strings.Count(outcome, c.flag) != 1 || !strings.Contains(outcome, "a.log: lines") || len(r.lines) > 100 {
				t.Errorf("want a.log, little else and one mention of %s; got %d lines and\n%s", c.flag, len(r.lines), outcome)
			}
			if outcome := strings.Join(piped(t, c.data, Options{}).outcome(""), "\n"); strings.Contains(outcome, "problem") {
				t.Errorf("with the defaults:\n%s", outcome)
			}
		})
	}
	folder := folderOf(t, first, big)
	expect(t, record(t, Open(folder, Options{MaxEntries: 1})).outcome(folder), "/a.log: lines of program=a",
		": problem: it holds more than 1 entries, and the rest was not read; raise --max-entries")
}

func TestLargeZipOnAStreamLeavesNoFile(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	data := zipOf(t, zip.Store, txtar.File{Name: "big.db", Data: make([]byte, maxZipInMemory)}, text("a.log", "one\n"))
	expect(t, piped(t, data, Options{}).outcome("in!"), "a.log: lines of program=a", "big.db: skipped: binary file")
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestNothingReadIsAnError(t *testing.T) {
	stream := func(data []byte) logs.Source { return FromReader("in", bytes.NewReader(data), Options{}) }
	for want, source := range map[string]logs.Source{
		"it holds no logs":        Open(t.TempDir(), Options{}),
		"in: empty":               stream(nil),
		"cut off":                 stream(compressed(t, gzipFormat, numbered(10))[:12]),
		"configuration (2 files)": stream(tarOf(t, text("a.conf", "x\n"), text("b.pem", "y\n"))),
	} {
		if err := source.Read(t.Context(), &recorder{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := Open(filepath.Join(t.TempDir(), "missing"), Options{}).Read(t.Context(), &recorder{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a missing file", err)
	}
}

func TestProgress(t *testing.T) {
	var files int
	var size int64
	piped(t, tarOf(t, text("a.log", "one\n"), text("b.log", "three\n")), Options{Progress: func(f int, b int64) { files, size = f, b }})
	if files != 2 || size != 10 {
		t.Errorf("got %d files and %d bytes", files, size)
	}
}

type refusing struct {
	recorder
	calls int
}

func (r *refusing) Receive(context.Context, logs.Batch) error {
	r.calls++
	return io.ErrClosedPipe
}

func TestReceiverErrorEndsTheScan(t *testing.T) {
	data := tarOf(t, text(podFolder+"/app/0.log", "held\n"), text("a.log", "one\n"), txtar.File{Name: "b.log", Data: numbered(100_000)})
	var to refusing
	err := FromReader("in", bytes.NewReader(compressed(t, zstdFormat, data)), Options{}).Read(t.Context(), &to)
	if !errors.Is(err, io.ErrClosedPipe) || to.calls != 1 || len(to.notes) > 0 {
		t.Errorf("got %v after %d calls, and %v", err, to.calls, to.notes)
	}
}

func TestCancelDoesNotWaitForASilentPipe(t *testing.T) {
	data := compressed(t, gzipFormat, numbered(1000))
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		defer w.Close()
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			_, _ = w.Write(data[:len(data)/2])
			synctest.Wait()
			cancel()
		}()
		if err := FromReader("in", r, Options{}).Read(ctx, &recorder{}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func FuzzRead(f *testing.F) {
	files := []txtar.File{text(podFolder+"/app/0.log", "one\n"), text("sos_commands/host/hostname", "n\n"), text("a.json", `{"items":[]}`)}
	f.Add(tarOf(f, files...))
	f.Add(zipOf(f, zip.Deflate, files...))
	f.Add(zipOf(f, zip.Store, files...)[:200])
	f.Add(bzip2Sample(f))
	for _, format := range []format{gzipFormat, xzFormat, zstdFormat} {
		f.Add(compressed(f, format, tarOf(f, files...)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var r recorder
		err := FromReader("in", bytes.NewReader(data), Options{MaxExpandedBytes: 1 << 20, MaxEntries: 100}).Read(t.Context(), &r)
		if err != nil && len(r.lines) > 0 {
			t.Errorf("failed with %v, although it read %d lines", err, len(r.lines))
		}
		for _, l := range r.lines {
			if source := l.origin.Source; !strings.HasPrefix(source, "in") || strings.Contains(source, "/../") {
				t.Errorf("cited %q", source)
			}
		}
	})
}
