package printed

import (
	"regexp"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/sources/internal/paste/repair"
)

// A line with padded columns is taken for one row up to this length, which spares most lines the search.
const widestRow = 100

const anAge = `(?:(?:\d+[ydhms])+|<unknown>|<invalid>)`

var (
	// How each kind of row starts, after the blank that took the place of its line break.
	describedEvent = lazy.Regexp(`\s(?:Normal|Warning) +[A-Z]\w+ +(?:\d+[dhms]|<unknown>|<invalid>)`)
	rowStarts      = []func() *regexp.Regexp{
		lazy.Regexp(`\s[a-z0-9][\w./*-]* +\d{1,3}/\d{1,3} +[A-Z][\w:/-]+ +\d+ +(?:\(\S+ ago\) +)?` + anAge),
		lazy.Regexp(`\s[a-z0-9][\w./*-]* +(?:Ready|NotReady)\S* +\S+ +` + anAge + ` +v1\.`),
		lazy.Regexp(`\s` + anAge + `(?: \(x\d+ over \S+\))? +(?:Normal|Warning) +[A-Z]\w+ +\w+/\S`),
		lazy.Regexp(`\s(?:(?:tcp +)?LISTEN +\d+ +\d+|tcp6? +\d+ +\d+) +\S+:\d+\s`),
	}
	describedLine = lazy.Regexp(`^Name: +\S+ +(?:Namespace|Roles): `)
	describedKey  = lazy.Regexp(`\s(?:Namespace|Roles|Labels|Annotations|Taints|Node|Start Time|Status|IPs?|Controlled By|(?:Init )?Containers|` +
		`[a-z][\w-]*: +Container ID|Image|Image ID|Command|Args|(?:Last )?State|Reason|Message|Exit Code|Started|Finished|Ready|Restart Count|Limits|` +
		`Liveness|Readiness|Environment|Mounts|Conditions|Volumes|Tolerations|Addresses|InternalIP|ExternalIP|Hostname|Capacity|Events):(?:\s|$)`)
	// A sentence after the last column of a row of pods or nodes, with or without a blank before it.
	afterRow = lazy.Regexp(`[a-z0-9>] ?((?:I|[A-Z][a-z']+),? [a-z']+[ ,.?!:].*)$`)
)

// Separate gives a line to each row and each key of a description that were pasted as one line,
// and to prose that has run into the last row. A command is left whole, to be parted from its output first.
func Separate(lines []repair.Line, isCommand func(repair.Line) bool) []repair.Line {
	out := make([]repair.Line, 0, len(lines))
	for _, line := range lines {
		if line.Stamped || line.Blank() {
			out = append(out, line)
			continue
		}
		n := len(out)
		for _, part := range cutAt(line.Text, keyStarts(line.Text)) {
			for _, row := range cutAt(part, rowsIn(part)) {
				out = append(out, repair.Line{Number: line.Number, Text: row})
			}
		}
		if len(out) > n+1 && isCommand(line) {
			out = append(out[:n], line)
		}
	}
	return out
}

// cutAt cuts text before each position, other than one with only blanks before it.
func cutAt(text string, starts []int) []string {
	var parts []string
	from := 0
	for _, at := range starts {
		if at > from && strings.TrimSpace(text[from:at]) != "" {
			parts, from = append(parts, strings.TrimRight(text[from:at], " ")), at
		}
	}
	return append(parts, text[from:])
}

func startsOf(re func() *regexp.Regexp, text string) []int {
	var starts []int
	for _, at := range re().FindAllStringIndex(" "+text, -1) {
		starts = append(starts, at[0])
	}
	return starts
}

func keyStarts(text string) []int {
	if !describedLine().MatchString(text) {
		return nil
	}
	starts := startsOf(describedKey, text)
	for _, at := range starts {
		if name, rest, _ := strings.Cut(text[at:], ": "); strings.HasPrefix(strings.TrimSpace(rest), "Container ID") {
			starts = append(starts, at+len(name)+2)
		}
	}
	if at := strings.Index(text, "Events: Type "); at >= 0 {
		starts = append(starts, at+len("Events: "))
	}
	slices.Sort(starts)
	return starts
}

func rowsIn(text string) []int {
	if strings.Contains(text, "Warning ") || strings.Contains(text, "Normal ") {
		if starts := startsOf(describedEvent, text); starts != nil {
			if repair.OpensQuote(text[:starts[0]]) { // as an access log quotes what somebody searched for
				return nil
			}
			if rule := strings.Index(text[:starts[0]], " ----"); rule > 0 { // below the header
				starts = slices.Insert(starts, 0, rule+1)
			}
			return starts
		}
	}
	if strings.Contains(text, "   ") && len(text) < widestRow { // it still has its columns
		return nil
	}
	for kind, re := range rowStarts {
		starts := startsOf(re, text)
		if starts == nil {
			continue
		}
		before := strings.Fields(text[:starts[0]])
		// With -A, a namespace stands before each row.
		if n := len(before); n == 1 && objectName().MatchString(before[0]) || n > 1 && before[0] == "NAMESPACE" {
			for i, at := range starts {
				starts[i] = strings.LastIndexAny(strings.TrimRight(text[:at], " \t"), " \t") + 1
			}
		}
		// A message may quote a row.
		if lead := strings.TrimSpace(text[:starts[0]]); lead != "" && !IsHeader(lead) && !repair.IsProse(lead) {
			return nil
		}
		last := starts[len(starts)-1]
		if m := afterRow().FindStringSubmatchIndex(text[last:]); m != nil && kind < 2 && repair.IsProse(text[last+m[2]:]) {
			starts = append(starts, last+m[2])
		}
		return starts
	}
	return nil
}
