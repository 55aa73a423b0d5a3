package repair

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"analyzer/internal/text/lazy"
)

// Terminals are no narrower or wider than this.
const minWidth, maxWidth = 60, 400

// Nor does anything that wraps at words go wider than this.
const maxWordWidth = 160

// Lines that programs print under a log line by themselves: stack traces, rules and list items.
var ownLine = lazy.Regexp(`^(?:\t|\s*/\S+\.go:\d+(?: \+0x\w+)?$|goroutine \d|created by |exit status \d|Trace\[|[-=*]{4}|-- [A-Z]|\.\.\.|[\w.-]+\.\w+/\S+\.\S+\)?(?:\(.*\))?$|[\w./]+\(.*\)$)`)

// How a message without a header tends to start.
var opening = lazy.Regexp(`^(?:[\w./-]{4,}: |\[[\w-]+\] |[#*+-] |(?i:error|failed|unable|fatal|exec|cannot|could|warning|unexpected|starting|using|waiting) )`)

// A paragraph is lines between blank ones or fences. All of it was copied from one window.
type paragraph struct {
	lines []Line
	width int    // of its longest record line
	loose []bool // for each line, whether it looks as if it continued the one above

	standsAlone func(Line) bool
}

// unwrap joins the lines that a terminal or mail program has wrapped. Nothing marks those, so it
// goes by their lengths: several lines must stop at one margin, with loose text below them.
func unwrap(lines []Line, standsAlone func(Line) bool) []Line {
	out := make([]Line, 0, len(lines))
	for len(lines) > 0 {
		n := slices.IndexFunc(lines, func(l Line) bool { return l.Blank() || l.Text == Fence })
		if n < 0 {
			n = len(lines)
		}
		if n < 2 {
			out, lines = append(out, lines[0]), lines[1:]
			continue
		}
		out, lines = measure(lines[:n], standsAlone).appendJoined(out), lines[n:]
	}
	return out
}

func measure(lines []Line, standsAlone func(Line) bool) paragraph {
	p := paragraph{lines: lines, loose: make([]bool, len(lines)), standsAlone: standsAlone}
	widest, head := 0, lines[0]
	for i, line := range lines {
		widest = max(widest, length(line))
		above := lines[max(i-1, 0)]
		if i > 0 && !line.Stamped && length(above) >= minWidth/3 && !isRule(above) && !alike(line, head) && !alike(line, above) &&
			!strings.Contains(strings.TrimRight(line.Text, " "), "   ") && !ownLine().MatchString(line.Text) && !standsAlone(line) {
			p.loose[i] = true
		} else {
			head = line
		}
		if line.Stamped || p.loose[i] && head.Stamped {
			p.width = max(p.width, length(line))
		}
	}
	if p.width < minWidth {
		p.width = widest
	}
	return p
}

func isRule(line Line) bool { return strings.Trim(line.Text, "-=*_─ ") == "" }

func length(line Line) int { return utf8.RuneCountInString(line.Text) }

// alike reports whether two lines start the same way but for digits, as records of one log do.
func alike(a, b Line) bool {
	const n = 8
	if len(a.Text) < n || len(b.Text) < n {
		return false
	}
	for i := range n {
		if a.Text[i] != b.Text[i] && (!isDigit(a.Text[i]) || !isDigit(b.Text[i])) {
			return false
		}
	}
	return true
}

// A wrap is a way of breaking long lines.
type wrap uint8

const (
	unwrapped  wrap = iota
	atMargin        // wherever the margin falls, as terminals do
	atWords         // before the word that does not fit, as mail programs and fold -s do
	atOnePlace      // one of those two, with too few breaks to tell which
)

// overflows reports whether the first word of line i would not have fitted on the line above.
func (p paragraph) overflows(i int) bool {
	word, _, _ := strings.Cut(p.lines[i].Text, " ")
	return length(p.lines[i-1])+1+utf8.RuneCountInString(word) >= p.width
}

func (p paragraph) wrap() wrap {
	if p.width < minWidth || p.width > maxWidth {
		return unwrapped
	}
	var full, short, early, torn int
	var record Line
	breaks := map[string]bool{} // a record that repeats is broken at the same place each time
	for i, below := range p.lines {
		if !p.loose[i] {
			record = below
			continue
		}
		above := p.lines[i-1]
		switch n := length(above); {
		case n == p.width:
			full++
			breaks[lastWord(above.Text)] = true
			if p.torn(record, above, below) {
				torn++
			}
		case n == p.width-1 || n > p.width:
		case !above.Stamped && length(below) == p.width && !inQuotes(above.Text): // only a longer line, as below a command
		case p.overflows(i) && runsOn(above, below):
			short++
		case record.Stamped && !p.overflows(i):
			early++
		}
	}
	switch {
	case short > 0 && 2*short >= len(breaks) && 4*early <= short && p.width <= maxWordWidth:
		return atWords
	case len(breaks) >= 2:
		return atMargin
	case full >= 2 && p.lines[0].Stamped || torn > 0:
		return atOnePlace
	}
	return unwrapped
}

// runsOn reports whether below reads like the rest of a sentence or of a quotation.
func runsOn(above, below Line) bool {
	if below.Indent() > 0 || strings.HasSuffix(above.Text, ">") {
		return false
	}
	return inQuotes(above.Text) || strings.HasSuffix(strings.TrimSpace(above.Text), ":") ||
		!unicode.IsUpper(rune(below.Text[0])) && !opening().MatchString(below.Text) && !strings.HasSuffix(above.Text, ".")
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

// betweenWords guesses whether a break at the margin took the place of a blank.
func betweenWords(above, below Line) bool {
	const common = " a the to of in on at for from with by is are was has have not no and or tcp dial failed error unable connection " +
		"refused certificate container pod node server service request client "
	end := lastWord(above.Text)
	start, _, _ := strings.Cut(below.Text, " ")
	if end == "" || start == "" {
		return false
	}
	known := func(word string) bool { return strings.Contains(common, " "+strings.Trim(word, `"':,.`)+" ") }
	if known(end + start) {
		return false
	}
	return len(end) > 2 && known(end) || len(start) > 2 && known(start) ||
		strings.ContainsAny(end[len(end)-1:], ":,") && unicode.IsLetter(rune(start[0])) && !strings.Contains(end, `"`)
}

// torn reports whether one break shows wrapping by itself: it falls inside quotes, or leaves a
// piece that no program would start a line with.
func (p paragraph) torn(record, above, below Line) bool {
	last, first := rune(above.Text[len(above.Text)-1]), rune(below.Text[0])
	switch {
	case last == '>': // cut off by a pager
		return false
	case inQuotes(above.Text) && strings.Contains(below.Text, `"`):
		return true
	case p.width < 80 || below.Indent() > 1 || opening().MatchString(below.Text):
		return false
	case slices.Contains([]int{80, 100, 120, 132, 160, 200}, p.width):
		return record.Stamped && (unicode.IsLetter(last) || !unicode.IsUpper(first)) ||
			strings.Count(above.Text, " ") > 3 && last != '.' && runsOn(above, below)
	}
	return record.Stamped && !unicode.IsUpper(first) && !strings.ContainsRune(`.!}"`, last)
}

// disguised reports whether line i is a piece of record although it looks like a line of its own,
// as where the break fell before a time. Only a known way of wrapping justifies that.
func (p paragraph) disguised(record Line, i int, style wrap) bool {
	above, below := p.lines[i-1], p.lines[i]
	if alike(below, record) || below.Text[0] == '\t' || p.standsAlone(below) {
		return false
	}
	if style == atWords {
		// A header after a colon is nested.
		nests := strings.HasSuffix(strings.TrimSpace(above.Text), ":") && !sameHeader(record.Text, below.Text)
		return hasHeader(record.Text) && (nests || !hasHeader(below.Text) && (isDigit(below.Text[0]) || !below.Stamped && below.Indent() == 0))
	}
	return style == atMargin && length(above) >= p.width-1 && !hasHeader(below.Text) && (!below.Stamped || below.Text[0] != '{')
}

// glue returns what joins line i to the one above, if it continues it.
func (p paragraph) glue(record Line, i int, style wrap) (string, bool) {
	above, below := p.lines[i-1], p.lines[i]
	if style == unwrapped || !p.loose[i] && !p.disguised(record, i, style) {
		return "", false
	}
	switch n := length(above); {
	case n > p.width:
		return "", false
	case style == atOnePlace && n == p.width && betweenWords(above, below):
		return " ", true
	case style != atWords && n == p.width:
		return "", true
	case style != atWords:
		return " ", n == p.width-1 // the blank in the last column was trimmed
	case strings.HasSuffix(above.Text, " "):
		return "", p.overflows(i)
	case n == p.width && len(above.Text)-strings.LastIndexByte(above.Text, ' ') > p.width/2:
		return "", true // a word longer than the line
	}
	return " ", p.overflows(i)
}

func (p paragraph) appendJoined(out []Line) []Line {
	style := p.wrap()
	for i := 0; i < len(p.lines); {
		line := p.lines[i]
		parts := []string{line.Text}
		for i++; i < len(p.lines); i++ {
			glue, ok := p.glue(line, i, style)
			if !ok {
				break
			}
			parts = append(parts, glue, p.lines[i].Text)
		}
		if len(parts) > 1 {
			line.Text = strings.Join(parts, "")
			line.Stamped = stamped(line.Text)
		}
		out = append(out, line)
	}
	return out
}
