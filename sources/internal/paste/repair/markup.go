package repair

import (
	"strings"

	"analyzer/internal/text/lazy"
)

// Fence is the text of every line that opens or closes a block of code, however it was written.
const Fence = "```"

var (
	openFence  = lazy.Regexp("^(?:(?:`{3,}|~~~)[\\w+-]{0,14}\\s*$|`{3,}|(?:</?(?:pre|code)>)+|\\{(?:code(?::\\w+)?|noformat)\\}|\\[/?code\\])")
	closeFence = lazy.Regexp("(?:`{3,}|(?:</(?:pre|code)>)+|\\{(?:code|noformat)\\}|\\[/code\\])$")
	pagerLine  = lazy.Regexp(`^(?:lines \d+-\d+\S*(?: \(END\)| \d+%)?|\(END\)|--More--(?:\(\d+%\))?|\.\.\.skipping\.\.\.|\^C)$`)
	autoLink   = lazy.Regexp(`\[([^\[\]\s]+)\]\((?:https?://|mailto:)[^()\s]+\)`)
)

// unmark removes Markdown's marks and a pager's status lines, and puts each fence on a line of its own.
func unmark(lines []Line) []Line {
	out := make([]Line, 0, len(lines))
	for _, line := range lines {
		body := strings.TrimSpace(line.Text)
		if body == "" || line.verbatim {
			out = append(out, line)
			continue
		}
		if strings.IndexByte("l(-.^", body[0]) >= 0 && pagerLine().MatchString(body) {
			continue
		}
		fence := Line{Number: line.Number, Text: Fence}
		if strings.IndexByte("`~<{[", body[0]) >= 0 {
			if mark := openFence().FindString(body); mark != "" {
				out = append(out, fence)
				if body = body[len(mark):]; body == "" {
					continue
				}
				line.Text = body
			}
		}
		closing := closeFence().FindString(body[max(0, len(body)-16):])
		if closing != "" {
			line.Text = line.Text[:strings.LastIndex(line.Text, closing)]
		}
		line.Text = unstyle(line.Text)
		out = append(out, line)
		if closing != "" {
			out = append(out, fence)
		}
	}
	return out
}

// unstyle removes bold marks, links, and the backticks or bullet around a whole line.
func unstyle(text string) string {
	if strings.Contains(text, "**") {
		text = unbold(text)
	}
	if strings.Contains(text, "](") {
		text = autoLink().ReplaceAllString(text, "$1")
	}
	text = strings.TrimSuffix(strings.TrimPrefix(text, "^C"), "<br>")
	body := strings.TrimSpace(text)
	switch ticks := strings.Count(body, "`"); {
	case ticks == 2 && body[0] == '`' && body[len(body)-1] == '`':
		return body[1 : len(body)-1]
	case ticks == 1 && body[0] == '`' && stamped(body[1:]):
		return body[1:]
	case (strings.HasPrefix(text, "* ") || strings.HasPrefix(text, "- ")) && stamped(text[2:]):
		return text[2:]
	}
	return text
}

// unbold drops pairs of asterisks that come in twos or at an end of the line. Longer runs stay:
// they are somebody's redaction.
func unbold(text string) string {
	var pairs []int
	for i := 0; i < len(text); i++ {
		start := i
		for i < len(text) && text[i] == '*' {
			i++
		}
		if i-start == 2 {
			pairs = append(pairs, start)
		}
	}
	var b strings.Builder
	from := 0
	for _, at := range pairs {
		if len(pairs)%2 == 0 || at == indent(text) || strings.TrimSpace(text[at+2:]) == "" {
			b.WriteString(text[from:at])
			from = at + 2
		}
	}
	return b.String() + text[from:]
}
