package main

import (
	"fmt"
	"os"

	"golang.org/x/term"

	"analyzer/internal/text/redact"
	"analyzer/sinks/terminal"
)

// The values of --output.
const (
	outputText     = "text"
	outputJSON     = "json"
	outputMarkdown = "markdown"
	outputHTML     = "html"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func newTerminal(f *os.File, why bool) *terminal.Sink {
	o := terminal.Options{Why: why, Color: isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
	o.Width, _, _ = term.GetSize(int(f.Fd()))
	return terminal.New(f, o)
}

func show(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}

// warn says on standard error what a command has passed over, or why it failed.
func warn(problem string) {
	fmt.Fprintln(os.Stderr, "analyzer:", redact.Text(redact.Printable(problem)))
}
