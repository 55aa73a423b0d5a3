package telemetry

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"analyzer/internal/serve/config"
)

const secret = "plain-words-only"

func open(t *testing.T, yaml string, log io.Writer) *Telemetry {
	file := filepath.Join(t.TempDir(), "c.yaml")
	base := "version: 1\nlisten: {token: " + secret + "}\nsources: [{name: a, stdin: {}}]\nsinks: [{name: b, ndjson: {}}]\n"
	must(t, os.WriteFile(file, []byte(base+yaml), 0o600))
	c, err := config.Load(file)
	must(t, err)
	tel, err := New(c, log)
	must(t, err)
	return tel
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheManualListsEveryMetric(t *testing.T) {
	tel := open(t, "", io.Discard)
	all := reflect.ValueOf(tel.Metrics)
	for _, field := range all.Fields() {
		switch m := field.Interface().(type) {
		case *Counter:
			m.Add(1)
		case *Timer:
			m.Record(time.Second)
		case *Gauge:
			m.Observe(func(report Report) { report(1) })
		}
	}
	page := httptest.NewRecorder()
	tel.Prometheus.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	names := regexp.MustCompile(`# TYPE (analyzer_\w+)`).FindAllStringSubmatch(page.Body.String(), -1)
	if len(names) != all.NumField() {
		t.Errorf("%d of %d instruments are served", len(names), all.NumField())
	}
	manual, err := os.ReadFile("../../../docs/monitoring.md")
	must(t, err)
	for _, name := range names {
		if !strings.Contains(string(manual), "`"+name[1]+"`") {
			t.Errorf("docs/monitoring.md lacks %s", name[1])
		}
	}
}

func TestTheLogHoldsNoSecretOrControl(t *testing.T) {
	var log strings.Builder
	open(t, "", &log).Log.With("a", secret).Warn("refused "+secret, "error", errors.New("\x1b[31m"+secret+" password=hunter2hunter2"))
	if got := log.String(); strings.Contains(got, secret) || strings.Contains(got, "hunter2") || strings.Contains(got, "31m") || !strings.Contains(got, "refused") {
		t.Error(got)
	}
}

func TestThrottle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		var troubles Throttle
		tel := open(t, "", &log)
		for i := range 100 {
			troubles.Warn(tel.Log, fmt.Sprint("trouble ", i/2))
		}
		time.Sleep(2 * time.Minute)
		troubles.Warn(tel.Log, "trouble 0")
		if got := log.String(); strings.Count(got, "\n") != 11 || !strings.HasSuffix(got, "not_logged=81\n") {
			t.Error(got)
		}
	})
}

func TestOTLPExport(t *testing.T) {
	var bodies sync.Map
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies.Store(r.URL.Path+" "+r.Header.Get("X-Key"), string(body))
	}))
	defer collector.Close()
	tel := open(t, "telemetry: {otlp: {url: '"+collector.URL+"/base/', headers: {X-Key: k}, sample_batches: 1}}", io.Discard)
	tel.Lines.Add(3, "fleet")
	_, span := tel.Tracer.Start(t.Context(), "deliver")
	tel.End(span, errors.New("refused "+secret))
	must(t, tel.Close(t.Context()))
	for request, want := range map[string]string{"/base/v1/metrics k": "analyzer.lines", "/base/v1/traces k": "refused [REDACTED]"} {
		if body, _ := bodies.Load(request); !strings.Contains(fmt.Sprint(body), want) || !tel.SampleBatch() {
			t.Errorf("%s: %q", request, body)
		}
	}
}
