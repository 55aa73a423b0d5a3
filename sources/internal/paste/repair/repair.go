// Package repair undoes what terminals, chat tools and editors do to a log on its way into a paste.
package repair

import (
	"strings"

	"analyzer/internal/text/logline"
)

// A Line is a line as its program printed it.
type Line struct {
	Number  int // of the pasted line on which it starts
	Text    string
	Stamped bool // it starts, after any indentation, with a timestamp or a log header

	verbatim bool // its marks are its own
}

// Indent is the number of blanks that the line starts with.
func (l Line) Indent() int { return indent(l.Text) }

// Blank reports whether the line has no text.
func (l Line) Blank() bool { return l.Indent() == len(l.Text) }

// Lines repairs text, whose first line has the number first. standsAlone tells the lines other
// than stamped ones that never continue the line above, such as commands and table rows.
func Lines(text string, first int, standsAlone func(Line) bool) []Line {
	lines := split(text, first)
	for i := range lines {
		lines[i].Text = plain(lines[i].Text)
	}
	markVerbatim(lines)
	unquote(lines)
	lines = singleSpace(lines)
	unnumber(lines)
	dedent(lines)
	lines = unmark(unfold(lines))
	for i := range lines {
		lines[i].Stamped = stamped(lines[i].Text)
	}
	return separate(unglue(unwrap(lines, standsAlone)))
}

// split cuts text at its line breaks. A lone carriage return starts a new line too, which keeps its
// number unless the text has no other kind of break.
func split(text string, number int) []Line {
	if !strings.Contains(strings.TrimRight(text, "\r\n"), "\n") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	lines := make([]Line, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		for part := range strings.SplitSeq(strings.Trim(line, "\r\n"), "\r") {
			lines = append(lines, Line{Number: number, Text: part})
		}
		number++
	}
	return lines
}

func stamped(text string) bool { return logline.Stamped([]byte(text[indent(text):])) }

func indent(text string) int {
	n := 0
	for n < len(text) && (text[n] == ' ' || text[n] == '\t') {
		n++
	}
	return n
}

// singleSpace removes blank lines if they follow every line, as where CR and LF each became a break.
func singleSpace(lines []Line) []Line {
	for i := 1; i < len(lines); i += 2 {
		if !lines[i].Blank() {
			return lines
		}
	}
	if len(lines) < 5 {
		return lines
	}
	single := make([]Line, 0, len(lines)/2+1)
	for i := 0; i < len(lines); i += 2 {
		single = append(single, lines[i])
	}
	return single
}

// dedent removes the indentation that all lines share.
func dedent(lines []Line) {
	shared, seen := "", false
	for _, line := range lines {
		if line.Blank() {
			continue
		}
		if !seen {
			shared, seen = line.Text[:line.Indent()], true
		}
		for !strings.HasPrefix(line.Text, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for i := range lines {
		lines[i].Text = strings.TrimPrefix(lines[i].Text, shared)
	}
}
