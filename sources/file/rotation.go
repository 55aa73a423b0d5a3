package file

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
)

// A volume may be mounted late, so a cursor whose path is missing is kept this long.
const bookmarkLife = 10 * time.Minute

// A bookmark is a cursor whose file is not open: it was stored by an earlier run, or its file was
// truncated and may live on as a copy. At offset 0 it stands for any rotation written after its time.
type bookmark struct {
	cursor
	since  time.Time
	stored bool
	sought bool // under other names
}

func homeOf(path string) uint64 { return xxhash.Sum64String(layoutName(path)) }

// claim moves a file that is at its start to a bookmark's cursor, if it is that file.
func (t *tail) claim(b bookmark) bool {
	if t.cursor.offset > 0 || b.offset == 0 {
		return false
	}
	ok, _ := b.within(t.file) // a file that cannot be read says so on its turn
	if ok {
		b.home = t.cursor.home
		t.cursor = b.cursor
	}
	return ok
}

// adopt finds the bookmarks' files: at their old paths, under another that is followed, or beside the old.
func (f *follower) adopt(opened []*tail, files []found) {
	if len(f.bookmarks) == 0 {
		return
	}
	f.bookmarks = slices.DeleteFunc(f.bookmarks, func(b bookmark) bool {
		return slices.ContainsFunc(opened, func(t *tail) bool { return t.cursor.home == b.home && t.claim(b) })
	})
	homes := map[uint64]*tail{}
	for _, file := range files {
		homes[homeOf(file.path)] = f.tailOf(file.info)
	}
	var waiting []bookmark
	lost := map[*tail][]bookmark{}
	newer := map[*tail]time.Time{} // by the file that has taken their place, the rotations to read
	readAfter := func(successor *tail, after time.Time) {
		if other, ok := newer[successor]; !ok || after.Before(other) {
			newer[successor] = after
		}
	}
	for _, b := range f.bookmarks {
		successor := homes[b.home]
		if !b.sought && slices.ContainsFunc(opened, func(t *tail) bool { return t.claim(b) }) {
			continue
		}
		if successor == nil {
			if b.sought = true; time.Since(b.since) < bookmarkLife {
				waiting = append(waiting, b)
			}
		} else if b.offset == 0 {
			readAfter(successor, time.Unix(0, b.unread))
		} else if t := f.beside(successor, b); t != nil {
			readAfter(successor, t.info.ModTime())
		} else if b.stored {
			lost[successor] = append(lost[successor], b)
		}
	}
	for successor, sought := range lost {
		missed := f.unpack(successor, slices.Clone(sought))
		if len(missed) < len(sought) { // the oldest are compressed first, so the others are all later
			readAfter(successor, time.Time{})
		}
		for _, b := range missed {
			f.note(fmt.Sprintf("%s was replaced while it was not followed; any lines after its line %d were missed", successor.origin.Source, b.lines))
		}
	}
	f.bookmarks = waiting
	for successor, after := range newer {
		f.openRotations(successor, after)
	}
}

// beside opens a bookmark's file among the rotations of the file that has taken its place.
func (f *follower) beside(successor *tail, b bookmark) *tail {
	for _, sibling := range siblings(successor.origin.Source) {
		t := f.openRotation(sibling.found, successor)
		if t == nil {
			continue
		}
		if t.claim(b) {
			f.tails = append(f.tails, t)
			return t
		}
		t.file.Close()
	}
	return nil
}

// openRotations opens the files that were written after a time, and rotated away before they could be read.
func (f *follower) openRotations(successor *tail, after time.Time) {
	for _, sibling := range siblings(successor.origin.Source) {
		if !isRotationOf(sibling.path, sibling.of) || !sibling.info.ModTime().After(after) {
			continue
		}
		if t := f.openRotation(sibling.found, successor); t != nil && t.isCopyOf(successor) {
			t.file.Close()
		} else if t != nil {
			f.tails = append(f.tails, t)
		}
	}
}

func (f *follower) openRotation(file found, successor *tail) *tail {
	if f.tailOf(file.info) != nil {
		return nil
	}
	t := f.open(file.path, successor.origin)
	if t != nil {
		t.gone, t.cursor.home = true, successor.cursor.home
	}
	return t
}

// A sibling is a file that another may have been rotated to, such as app.log.1 or app-2026-03-01.log.
type sibling struct {
	found
	of string // the other's path
}

// siblings looks beside a path and, if it is a link as Docker's logs are, beside its target.
func siblings(path string) []sibling {
	target, err := filepath.EvalSymlinks(path)
	folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil || filepath.Dir(target) == folder {
		return filesBeside(path)
	}
	return append(filesBeside(path), filesBeside(target)...)
}

func filesBeside(path string) []sibling {
	folder, name := filepath.Split(path)
	stem, _, _ := strings.Cut(name, ".")
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // it may have gone with its pod
	var files []sibling
	for _, entry := range entries {
		if entry.Name() == name || !strings.HasPrefix(entry.Name(), stem) {
			continue
		}
		if info, err := os.Stat(folder + entry.Name()); err == nil && info.Mode().IsRegular() {
			files = append(files, sibling{found{path: folder + entry.Name(), info: info}, path})
		}
	}
	return files
}

// isRotationOf reports whether a path is another's with a number or a date added.
func isRotationOf(path, original string) bool {
	suffix, ok := strings.CutPrefix(path, original)
	return ok && len(suffix) > 1 && strings.ContainsAny(suffix[:1], ".-_") && strings.Trim(suffix, ".-_0123456789") == ""
}

// isCopyOf reports whether t is the copy that logrotate makes before it truncates the original.
func (t *tail) isCopyOf(original *tail) bool {
	if !isRotationOf(t.origin.Source, original.origin.Source) {
		return false
	}
	// The original may have been truncated since it was last looked at.
	if same, _ := original.cursor.within(t.file); (same && original.cursor.offset > 0) || t.info.Size() == 0 {
		return true
	}
	ours, err := fingerprint(t.file, t.info.Size())
	same, _ := cursor{offset: t.info.Size(), sum: ours}.within(original.file)
	return err == nil && same
}
