package notify

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"analyzer/internal/serve/config"
	"analyzer/pipeline/incident"
	"analyzer/sinks/alertmanager"
)

// Test opens and closes a sample incident at the named sinks, or at all. It tells progress of each
// success, and the error joins the failures.
func Test(ctx context.Context, c *config.Config, names []string, stdout, progress io.Writer) error {
	if err := c.CheckSinkNames(names); err != nil {
		return err
	}
	if len(c.Sinks) == 0 {
		return fmt.Errorf("%s names no sink", c.File)
	}
	var errs []error
	for _, sink := range c.Sinks {
		if len(names) > 0 && !slices.Contains(names, sink.Name) {
			continue
		}
		if outcome, err := try(ctx, sink, stdout); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", sink.Name, err))
		} else {
			fmt.Fprintf(progress, "%s: %s\n", sink.Name, outcome)
		}
	}
	return errors.Join(errs...)
}

func try(ctx context.Context, c config.Sink, stdout io.Writer) (outcome string, err error) {
	if c.Alertmanager != nil {
		brief := *c.Alertmanager
		brief.LapseAfter, c.Alertmanager = 4*time.Minute, &brief
		brief.Resend = 0
	}
	sink, err := New(c, Options{Stdout: stdout, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return "", err
	}
	in := sample(time.Now().UTC())
	if err := sink.Send(ctx, in); err != nil {
		return "", err
	}
	// Alertmanager tells nobody of an alert that resolves within its group_wait.
	if _, lapses := sink.(*alertmanager.Sink); lapses {
		return "sent a sample alert, which resolves by itself", nil
	}
	in.Revision, in.Change, in.Status = 2, incident.Recovered, incident.Resolved
	return "opened and closed a sample incident", sink.Send(ctx, in)
}

func sample(now time.Time) incident.Incident {
	id := "test" + strings.ToLower(rand.Text()[:12]) // receivers drop an id that they know
	return incident.Incident{
		Version: incident.Version, ID: id, Fingerprint: "test", Revision: 1, Change: incident.Opened, Status: incident.Active,
		Severity: incident.Warning, Confidence: incident.High, Symptoms: []incident.Finding{},
		Cause: incident.Finding{
			Signature: "analyzer.test", Title: "Test notification: nothing is wrong", Severity: incident.Warning, Component: "analyzer",
			Explanation: "Somebody ran `analyzer notify test` to check that notifications arrive here.",
			Fixes:       []string{"Nothing needs doing."},
			Count:       1, FirstSeen: now, LastSeen: now,
			Evidence: []incident.Evidence{{Source: "analyzer notify test", Text: "The log lines that show the cause appear here."}},
		},
	}
}
