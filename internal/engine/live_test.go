package engine_test

import (
	"fmt"
	"testing"
	"time"

	"analyzer/internal/engine"
	"analyzer/internal/engine/detect"
	"analyzer/internal/engine/match"
	"analyzer/internal/testbed/scenario"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

const tills = `
  - {id: shop.jam, title: Jam, severity: warning, match: the till jams, lasts: 1m, recovery: the till works}
  - {id: shop.power, title: Power, severity: warning, match: the power is off, causes: [{signature: shop.jam, scope: cluster}]}
handled:
  - {record: exception, where: 'next != ""'}
`

// A till is a live run whose one pod logs at times after Start.
type till struct {
	*engine.Live
	matcher *match.Matcher
}

func newTill(t *testing.T) till {
	lib := scenario.Library(t, tills)
	return till{engine.NewLive(lib, engine.Options{}), match.NewPlan(lib).NewMatcher(match.Options{Live: true})}
}

func (l till) logs(at time.Duration, text string) {
	pod := scenario.Pod("w-1", "till-0")
	batch := logs.Batch{Origin: pod.Origin, Entries: pod.Logs(text, at)}
	l.Add(engine.Matched{Source: "live", Progress: logs.CaughtUp, Summary: l.matcher.Match("live", &batch)}, scenario.Start.Add(at))
}

func (l till) tick(at time.Duration) []incident.Incident { return l.Tick(scenario.Start.Add(at)) }

func TestAMessageThatFallsDueBetweenTicksKnowsTheNews(t *testing.T) {
	for line, want := range map[string]string{
		"the power is off": "[shop.power]",
		"the till works":   "[]",
		"the till jams":    "[shop.jam]",
	} {
		t.Run(line, func(t *testing.T) {
			l := newTill(t)
			l.logs(0, "the till jams")
			l.tick(0)
			due := l.Tracker.NextDue().Sub(scenario.Start)
			l.tick(due - 20*time.Millisecond)
			l.logs(due-10*time.Millisecond, line)
			var causes []string
			for _, in := range l.tick(due) {
				causes = append(causes, in.Cause.Signature)
			}
			if got := fmt.Sprint(causes); got != want {
				t.Errorf("it names %s, want %s", got, want)
			}
		})
	}
}

func TestTimeAloneEndsAFindingWithinSeconds(t *testing.T) {
	l := newTill(t)
	l.logs(0, "the till jams")
	for at := time.Second; at < 70*time.Second; at += time.Second {
		l.logs(at, "sold")
		switch state := l.Diagnose(scenario.Start.Add(at)).Findings[""][0].State; {
		case at <= time.Minute && state != detect.Active, at > 66*time.Second && state != detect.Faded:
			t.Fatalf("after %s its state is %d", at, state)
		}
	}
}

// What replaces a trace's hits may have their very count and time.
func TestARevisedTraceIsJudgedAnew(t *testing.T) {
	l := newTill(t)
	l.logs(0, "Traceback (most recent call last):\n  File \"/app/main.py\", line 8, in pay\nOSError: the till jams")
	state := func(at time.Duration) detect.State { return l.Diagnose(scenario.Start.Add(at)).Findings[""][0].State }
	before := state(0)
	l.logs(time.Second, "INFO sold")
	if after := state(time.Second); before != detect.Active || after != detect.Pending {
		t.Errorf("its state goes from %d to %d", before, after)
	}
}
