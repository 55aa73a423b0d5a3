package repair

import (
	"regexp"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
)

// A header is the start of a record. It holds a time of day this many bytes in.
type header struct {
	clock   int
	pattern func() *regexp.Regexp
}

// These are stricter than logline.Stamped, since a message may well mention a time.
var headers = []header{
	{len("E0526 "), lazy.Regexp(`^[IWEF]\d{4} [\d:]{8}\.\d+ +\d+ [\w.-]+:\d+\]`)},
	{len("Aug 03 "), lazy.Regexp(`^[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15} [\w.-]+ [\w.@/()-]+(?:\[\d+\])?: `)},
	{len("Aug 3 "), lazy.Regexp(`^[A-Z][a-z]{2} \d [\d:.]{8,15} [\w.-]+ [\w.@/()-]+(?:\[\d+\])?: `)},
	{len(`time="2024-10-29T`), lazy.Regexp(`^time="[\d-]{10}[T ][^"]+" level=`)},
	{len("2024/10/29 "), lazy.Regexp(`^\d{4}/\d\d/\d\d [\d:.]{8,15} `)},
	{len("2024-10-29T"), lazy.Regexp(`^\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}(?:Z|[+-][\d:]{4,5})?\s+` +
		`(?:\[[A-Za-z]+\]|[DINWEC] \| |std(?:out|err) [FP] |[IWEF]\d{4} |(?i:info|warn|warning|error|debug|fatal)\s|time="|[\w.-]+ [\w.-]+\[\d+\]: )`)},
}

func hasHeader(text string) bool {
	return slices.ContainsFunc(headers, func(h header) bool { return h.pattern().MatchString(text) })
}

func sameHeader(a, b string) bool {
	return slices.ContainsFunc(headers, func(h header) bool { return h.pattern().MatchString(a) && h.pattern().MatchString(b) })
}

// separate gives a line to each of several records that have run together.
func separate(lines []Line) []Line {
	out := make([]Line, 0, len(lines))
	for _, line := range lines {
		from := 0
		for _, at := range recordStarts(line.Text) {
			out = append(out, Line{Number: line.Number, Text: strings.TrimRight(line.Text[from:at], " "), Stamped: line.Stamped})
			from, line.Stamped = at, true
		}
		line.Text = strings.TrimRight(line.Text[from:], " \t")
		out = append(out, line)
	}
	return out
}

// recordStarts finds the later headers of the same kind as a line's first. One of another kind is
// nested in it, and so is one in quotes or after a colon.
func recordStarts(text string) []int {
	if strings.HasPrefix(text, `{"`) {
		return objectStarts(text)
	}
	var starts []int
	kinds, from := headers, -1
	for clock := nextClock(text, 0); clock >= 0; clock = nextClock(text, clock+8) {
		if from < 0 && nextClock(text, clock+8) < 0 {
			break
		}
		for i, kind := range kinds {
			at := clock - kind.clock
			if at <= from || at < 0 || !kind.pattern().MatchString(text[at:min(len(text), at+200)]) {
				continue
			}
			if from < 0 {
				kinds, from = kinds[i:i+1], at
			} else if !nested(text[max(from, at-maxRecordBytes):at]) {
				starts, from = append(starts, at), at
			}
			break
		}
	}
	return starts
}

// How far back an open quote is looked for, which keeps one huge line from taking quadratic time.
const maxRecordBytes = 8 << 10

func nested(before string) bool {
	if inQuotes(before) {
		return true
	}
	before = strings.TrimRight(before, " ")
	return strings.HasSuffix(before, `\n`) || strings.HasSuffix(before, ":") || strings.HasSuffix(before, "=")
}

func inQuotes(text string) bool {
	return (strings.Count(text, `"`)-strings.Count(text, `\"`))%2 == 1
}

// OpensQuote reports whether text ends inside a quotation that it began, unlike the rest of a wrapped line that only closes one.
func OpensQuote(text string) bool {
	last := strings.LastIndexByte(text, '"')
	return inQuotes(text) && (last == 0 || strings.IndexByte(" =:", text[last-1]) >= 0)
}

// nextClock returns where the next hh:mm:ss starts, or -1.
func nextClock(text string, from int) int {
	for at := from + 2; at+6 <= len(text); at++ {
		colon := strings.IndexByte(text[at:len(text)-5], ':')
		if colon < 0 {
			break
		}
		at += colon
		if text[at+3] == ':' && isDigit(text[at-2]) && isDigit(text[at-1]) && isDigit(text[at+1]) && isDigit(text[at+5]) {
			return at - 2
		}
	}
	return -1
}

// objectStarts finds the JSON objects that follow a complete one.
func objectStarts(text string) []int {
	var starts []int
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{':
			if depth == 0 && i > 0 && strings.HasSuffix(strings.TrimRight(text[:i], " "), "}") {
				starts = append(starts, i)
			}
			depth++
		case c == '}':
			depth--
		}
	}
	return starts
}
