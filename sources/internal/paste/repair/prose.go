package repair

import (
	"strings"

	"analyzer/internal/text/lazy"
)

var (
	// Words of a person who writes about a problem, and seldom of a program that has one.
	personal = lazy.Regexp(`(?i)\b(?:i|i'm|i've|we|my|our|you|here|here's|this|these|that|and|but|then|also|should|any|what|why|` +
		`following|below|see|shows?|says?|prints?|gives?|looks?|logs?|output|thanks)\b`)
	sentence = lazy.Regexp(`^\.? ?[A-Z][\pL\d ,.'’()?!/-]*:?$`)
	// A shell's prompt with its command, after the end of the output above.
	laterPrompt = lazy.Regexp(`(?:\[[\w.-]+@[\w.-]+ [^\]\s]+\][$#]|(?:ec2-user|[a-z][a-z_]*)@[\w.-]+:[~/][^\s$#]*[$#]) [a-z]|\$ (?:kubectl|oc|k) [a-z-]`)
)

// IsProse reports whether text is a person's sentence.
func IsProse(text string) bool {
	return strings.Count(text, " ") > 0 && sentence().MatchString(text) && personal().MatchString(text)
}

// unglue parts what a tracker has run together: a sentence from the log line that it introduces,
// and output from the next prompt.
func unglue(lines []Line) []Line {
	out := make([]Line, 0, len(lines))
	for _, line := range lines {
		if lead, rest, ok := strings.Cut(line.Text, ": "); ok && !line.Stamped && hasHeader(rest) && IsProse(lead) {
			out = append(out, Line{Number: line.Number, Text: lead + ":"})
			line.Text, line.Stamped = rest, true
		}
		text, from := line.Text, 0
		if strings.Contains(text, "$ ") || strings.Contains(text, "# ") {
			for _, at := range laterPrompt().FindAllStringIndex(text, -1) {
				if root := strings.Index(text[at[0]:at[1]], "root@"); root > 0 && text[at[0]] != '[' {
					at[0] += root // the output's last word has run into it
				}
				// One word before it is a part of the prompt.
				before := text[from:at[0]]
				if strings.Contains(strings.TrimSpace(before), " ") && !inQuotes(before) && !strings.HasSuffix(before, "`") && endsOutput(before, line.Stamped) {
					out = append(out, Line{Number: line.Number, Text: strings.TrimRight(before, " "), Stamped: line.Stamped})
					from, line.Stamped = at[0], false
				}
			}
		}
		line.Text = text[from:]
		out = append(out, line)
	}
	return out
}

// endsOutput reports whether a prompt after text starts a new line. It does not within a longer
// prompt, or where a log line quotes a command.
func endsOutput(text string, stamped bool) bool {
	if stamped {
		return !strings.HasSuffix(strings.TrimSpace(text), ":")
	}
	return strings.Count(text, " ") > 3 || IsProse(strings.TrimSpace(text))
}
