package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"analyzer/internal/engine"
	"analyzer/internal/engine/match"
	"analyzer/internal/rule/library"
	"analyzer/internal/serve/wire"
	"analyzer/internal/testbed/scenario"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
	"analyzer/signatures"
	"analyzer/sources/bundle"
)

func builtInPlan(t *testing.T) *match.Plan {
	t.Helper()
	loaded, err := signatures.Load(signatures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return match.NewPlan(library.Rules(loaded))
}

func logged(second int, text string) string {
	return scenario.Start.Add(time.Duration(second)*time.Second).Format("2006-01-02 15:04:05,000 ") + text + "\n"
}

func thrown(function, exception string) string {
	return "Traceback (most recent call last):\n  File \"/app/main.py\", line 8, in " + function + "\n" + exception + "\n"
}

func thrownIn(function string) string {
	return thrown(function, "ModuleNotFoundError: No module named 'orjson'")
}

func scanPiped(t *testing.T, plan *match.Plan, text string, o engine.Options) incident.Report {
	t.Helper()
	source := bundle.FromReader("app", strings.NewReader(text), bundle.Options{})
	d, err := engine.Scan(t.Context(), plan, []logs.Source{source}, o, scenario.Start.Add(time.Hour))
	if err != nil {
		t.Fatal(err)
	}
	return d.Report()
}

func causes(r incident.Report) (all []string) {
	for _, in := range r.Alerts(incident.Warning) {
		all = append(all, in.Cause.Signature)
	}
	return all
}

func TestHandledExceptions(t *testing.T) {
	plan := builtInPlan(t)
	const asJSON = `{"level":"error","msg":"no codec","exc_info":%q}` + "\n"
	for name, c := range map[string]struct {
		text string
		dies bool
	}{
		"under a warning":                       {text: logged(0, "WARNING no codec") + thrownIn("load")},
		"under a warning, at a module's top":    {text: logged(0, "WARNING no codec") + thrownIn("<module>") + logged(0, "INFO serving")},
		"under an error, and it goes on":        {text: logged(0, "ERROR no codec") + thrownIn("load") + logged(2, "INFO serving")},
		"in JSON, and it goes on":               {text: fmt.Sprintf(asJSON, thrownIn("load")) + `{"level":"info","msg":"serving"}` + "\n"},
		"in JSON, at the end":                   {fmt.Sprintf(asJSON, thrownIn("load")), true},
		"under a warning that is unrelated":     {logged(0, "WARNING no cache") + thrownIn("<module>"), true},
		"the next run follows such a warning":   {logged(0, "WARNING no cache") + thrownIn("<module>") + logged(3, "INFO loading"), true},
		"under a warning that it is uncaught":   {logged(0, "WARNING uncaught exception") + thrownIn("load") + logged(0, "INFO serving"), true},
		"under an error, and it leaves":         {logged(0, "ERROR no codec") + thrownIn("load") + logged(0, "INFO Shutting down"), true},
		"under an error, and then the next run": {logged(0, "ERROR no codec") + thrownIn("load") + logged(12, "INFO loading"), true},
		"handled once, and then not":            {logged(0, "WARNING no codec") + thrownIn("load") + logged(1, "INFO serving") + thrownIn("<module>"), true},
		"without its trace":                     {"ModuleNotFoundError: No module named 'orjson'\n", true},
	} {
		t.Run(name, func(t *testing.T) {
			var want []string
			if c.dies {
				want = []string{"container.code-missing"}
			}
			if got := causes(scanPiped(t, plan, c.text, engine.Options{})); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestHandledExceptionsMustKeepComing(t *testing.T) {
	plan := match.NewPlan(scenario.Library(t, `
  - {id: shop.login, title: The login is refused, severity: warning, match: {text: login refused}}
  - {id: shop.jam, title: The till jams, severity: warning, fatal: true, match: {text: till jammed}}
  - {id: shop.full, title: The disk is full, severity: critical, match: {text: disk full}}
handled:
  - {record: exception, where: 'level == "warning" || next != ""'}
`))
	survives := func(exception string, seconds ...int) (text string) {
		for _, second := range seconds {
			text += logged(second, "ERROR no luck") + thrown("pay", exception) + logged(second, "INFO served")
		}
		return text
	}
	const login, jam = "OSError: login refused", "OSError: till jammed"
	for name, c := range map[string]struct {
		text              string
		pasted, inCluster []string
	}{
		"once":                  {text: survives(login, 0)},
		"once, though fatal":    {text: survives(jam, 0)},
		"once, but critical":    {survives("OSError: disk full", 0), []string{"shop.full"}, []string{"shop.full"}},
		"in a burst":            {text: survives(login, 0, 1, 2), pasted: []string{"shop.login"}},
		"again and again":       {survives(login, 0, 15, 30, 45), []string{"shop.login"}, []string{"shop.login"}},
		"and then it dies":      {survives(jam, 0) + thrown("<module>", jam), []string{"shop.jam"}, []string{"shop.jam"}},
		"the log ends on it":    {logged(0, "WARNING no luck") + thrown("pay", login), []string{"shop.login"}, []string{"shop.login"}},
		"a line below the last": {logged(0, "WARNING no luck") + thrown("pay", "KeyError: 7") + "till jammed\n" + logged(0, "INFO bye"), []string{"shop.jam"}, []string{"shop.jam"}},
	} {
		t.Run(name, func(t *testing.T) {
			pasted := scanPiped(t, plan, c.text, engine.Options{})
			if got := causes(pasted); !slices.Equal(got, c.pasted) {
				t.Errorf("a paste gives %q, want %q", got, c.pasted)
			}
			if c.pasted == nil && !slices.ContainsFunc(pasted.Unexplained, func(u incident.Unexplained) bool { return strings.HasPrefix(u.Message, "OSError") }) {
				t.Errorf("the exception is no lead: %+v", pasted.Unexplained)
			}
			if got := causes(scanPiped(t, plan, c.text, engine.Options{ExcerptLines: -1})); !slices.Equal(got, c.inCluster) {
				t.Errorf("a snapshot gives %q, want %q", got, c.inCluster)
			}
		})
	}
}

// A pipe is a live run that is given text at whole seconds. It passes each summary through its stored form.
type pipe struct {
	t       *testing.T
	live    *engine.Live
	matcher *match.Matcher
	wall    time.Time
	text    string
	sent    []string
}

func newPipe(t *testing.T, plan *match.Plan) *pipe {
	return &pipe{t: t, live: engine.NewLive(plan.Library(), engine.Options{}), matcher: plan.NewMatcher(match.Options{Live: true}), wall: scenario.Start}
}

func (p *pipe) until(second int) {
	for ; p.wall.Before(scenario.Start.Add(time.Duration(second) * time.Second)); p.wall = p.wall.Add(time.Second) {
		for _, in := range p.live.Tick(p.wall) {
			p.sent = append(p.sent, string(in.Change)+" "+in.Cause.Signature)
		}
	}
}

func (p *pipe) write(text string) {
	batch := logs.Batch{Text: []byte(text), Before: []byte(p.text), Offset: int64(len(p.text)), Line: strings.Count(p.text, "\n") + 1}
	delta, err := wire.DecodeSummary(wire.EncodeSummary(p.matcher.Match("pipe", &batch)))
	if err != nil {
		p.t.Fatal(err)
	}
	p.text += text
	p.live.Add(engine.Matched{Source: "pipe", Progress: logs.CaughtUp, Summary: delta}, p.wall)
}

func (p *pipe) counts() map[string]int {
	counts := map[string]int{}
	for key, series := range p.live.Summary.Counted() {
		counts[key.Signature] += series.Buckets.Count()
	}
	return counts
}

func TestHandledExceptionsLive(t *testing.T) {
	plan := builtInPlan(t)
	atTop, logs := logged(0, "WARNING no codec")+thrownIn("<module>"), logged(0, "ERROR no codec")+thrownIn("load")
	dies := []string{"opened container.code-missing"}
	for name, c := range map[string]struct {
		writes map[int]string // by second
		hits   int
		sent   []string
	}{
		"under a warning":                  {writes: map[int]string{0: logged(0, "WARNING no codec") + thrownIn("load")}},
		"it goes on in a next batch":       {writes: map[int]string{0: logs, 2: logged(2, "INFO serving")}},
		"at a module's top, and goes on":   {writes: map[int]string{0: atTop, 3: logged(0, "INFO serving")}},
		"at a module's top, and no more":   {map[int]string{0: atTop}, 1, dies},
		"the next run starts":              {writes: map[int]string{0: logs, 12: logged(12, "INFO loading")}, hits: 1},
		"under an error, and no more":      {writes: map[int]string{0: logs}, hits: 1},
		"it gives up, and no more":         {map[int]string{0: logged(0, "ERROR Exception in worker process") + thrownIn("load")}, 1, dies},
		"it goes on, and dies at once":     {map[int]string{0: atTop, 1: logged(0, "INFO serving") + thrownIn("<module>")}, 1, dies},
		"it dies, and the next run copes":  {map[int]string{0: thrownIn("<module>"), 40: logged(40, "WARNING no codec") + thrownIn("<module>"), 41: logged(40, "INFO serving")}, 1, dies},
		"it dies three times, with no end": {map[int]string{0: thrownIn("<module>"), 10: thrownIn("<module>"), 30: thrownIn("<module>")}, 3, dies},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPipe(t, plan)
			for second := range 60 {
				if p.until(second); c.writes[second] != "" {
					p.write(c.writes[second])
				}
			}
			if got := p.counts()["container.code-missing"]; got != c.hits || !slices.Equal(p.sent, c.sent) {
				t.Errorf("%d hits send %q, want %d and %q", got, p.sent, c.hits, c.sent)
			}
		})
	}
}

func TestTracesCountAlikeWhereverTheyAreCut(t *testing.T) {
	plan := builtInPlan(t)
	text := logged(0, "WARNING no codec") + thrownIn("<module>") + logged(0, "INFO serving") +
		logged(1, "ERROR no database") + thrown("pay", `psycopg2.OperationalError: FATAL:  password authentication failed for user "shop"`) + logged(1, "INFO served") +
		thrown("<module>", "KeyError: 'a'") + "\nDuring handling of the above exception, another exception occurred:\n\n" + thrownIn("<module>") +
		logged(20, "INFO loading") + thrown("<module>", "KeyError: 'RATES_URL'")
	whole := newPipe(t, plan)
	whole.write(text)
	want := fmt.Sprint(whole.counts())
	if n := len(whole.counts()); n < 3 {
		t.Fatalf("only %d signatures match: %s", n, want)
	}
	lines := slices.Collect(strings.Lines(text))
	for size := 1; size < len(lines); size++ {
		p := newPipe(t, plan)
		for part := range slices.Chunk(lines, size) {
			p.write(strings.Join(part, ""))
		}
		if got := fmt.Sprint(p.counts()); got != want {
			t.Errorf("in batches of %d lines the hits are %s, want %s", size, got, want)
		}
	}
}
