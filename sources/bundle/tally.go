package bundle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/content"
	"analyzer/sources/internal/layout"
)

// A tally stands before the Receiver, to learn what became of an input as a whole.
// Only the scan's own goroutine uses it.
type tally struct {
	input string
	to    logs.Receiver
	pods  *layout.Pods

	refused    error // the Receiver's
	understood bool  // something was read
	complaints int   // Notes of a skipped file or a problem
	skipped    map[string]int
	problem    logs.Note // the first
	problems   int
	held       []logs.Note     // until something is understood: otherwise the error says it all
	layouts    map[string]bool // found by their paths
	inner      []string        // layouts found within a file
}

func (t *tally) Receive(ctx context.Context, batch logs.Batch) error {
	if len(batch.Text) > 0 || len(batch.Entries) > 0 {
		t.understand()
	}
	for i := range batch.Entries {
		if entry := &batch.Entries[i]; entry.Kind != logs.Log {
			t.pods.Add(entry.Origin)
		}
	}
	if batch.Origin.Container != "" {
		batch.Origin.Program = "" // a section of a dump is not from the program that the file is named after
	}
	if t.refused == nil {
		t.refused = t.to.Receive(ctx, batch)
	}
	return t.refused
}

func (t *tally) Note(note logs.Note) {
	if note.Skipped == content.NoState {
		t.understand()
	}
	switch {
	case note.Layout != "":
		if !slices.Contains(t.inner, note.Layout) {
			t.inner = append(t.inner, note.Layout)
		}
		if note.Layout = ""; note.Collected.IsZero() && note.Zone == nil {
			return
		}
	case note.Skipped != "":
		if t.skipped == nil {
			t.skipped = map[string]int{}
		}
		t.complaints++
		t.skipped[note.Skipped]++
	case note.Problem != "":
		t.complaints++
		t.problems++
		t.problem = cmp.Or(t.problem, note)
	}
	if note.Input = t.input; t.understood {
		t.to.Note(note)
	} else {
		t.held = append(t.held, note)
	}
}

func (t *tally) understand() {
	for _, note := range t.held {
		t.to.Note(note)
	}
	t.understood, t.held = true, nil
}

// found records the layouts in a folder or archive.
func (t *tally) found(catalog *layout.Catalog, index *layout.Index) {
	if t.layouts == nil {
		t.layouts = map[string]bool{}
	}
	for _, l := range catalog.Layouts {
		t.layouts[l.Name] = t.layouts[l.Name] || index.Has(l)
	}
}

// finish ends a scan that stopped with err, and fails if it read nothing.
func (t *tally) finish(catalog *layout.Catalog, err error) error {
	switch {
	case t.understood:
	case err != nil:
		return fmt.Errorf("cannot read %s: %w", t.input, described{err})
	default:
		return fmt.Errorf("%s: %s", t.input, t.whyNothing())
	}
	if err != nil {
		t.Note(logs.Note{Path: t.input, Problem: describe(err)})
	}
	for _, name := range t.layoutNames(catalog) {
		t.to.Note(logs.Note{Input: t.input, Layout: name})
	}
	return nil
}

// layoutNames leaves out what is only a part of another bundle.
func (t *tally) layoutNames(catalog *layout.Catalog) []string {
	var whole, parts []string
	for _, l := range catalog.Layouts {
		if t.layouts[l.Name] && l.Part {
			parts = append(parts, l.Name)
		} else if t.layouts[l.Name] {
			whole = append(whole, l.Name)
		}
	}
	if len(whole) > 0 {
		return whole
	}
	return append(parts, t.inner...)
}

func (t *tally) whyNothing() string {
	var reasons []string
	if t.problem.Path == t.input {
		reasons = append(reasons, t.problem.Problem)
	} else if t.problem.Problem != "" {
		reasons = append(reasons, t.problem.Path+": "+t.problem.Problem)
	}
	if t.problems > 1 {
		reasons = append(reasons, fmt.Sprintf("other problems (%d)", t.problems-1))
	}
	for _, reason := range slices.Sorted(maps.Keys(t.skipped)) {
		if count := t.skipped[reason]; count > 1 {
			reason = fmt.Sprintf("%s (%d files)", reason, count)
		}
		reasons = append(reasons, reason)
	}
	return cmp.Or(strings.Join(reasons, "; "), "it holds no logs")
}

// described words an error for a message that already names the file.
type described struct{ error }

func (d described) Error() string { return describe(d.error) }
func (d described) Unwrap() error { return d.error }

func describe(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && err.Error() == pathErr.Error() {
		return pathErr.Err.Error()
	}
	return strings.Replace(err.Error(), io.ErrUnexpectedEOF.Error(), "it is cut off before its end", 1)
}
