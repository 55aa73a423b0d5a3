package main

import (
	"fmt"
	"os"
	"time"
)

// progress shows on a terminal how far a long scan has come.
type progress struct {
	due   time.Time
	shown bool
}

func (p *progress) show(files int, bytes int64) {
	now := time.Now()
	if p.due.IsZero() {
		p.due = now.Add(500 * time.Millisecond)
	} else if now.After(p.due) {
		p.due, p.shown = now.Add(100*time.Millisecond), true
		fmt.Fprintf(os.Stderr, "\r%-50s", fmt.Sprintf("Reading: %d files, %d MB", files, bytes/1e6))
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprintf(os.Stderr, "\r%50s\r", "")
	}
}
