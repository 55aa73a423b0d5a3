package repair

import (
	"strconv"
	"strings"

	"analyzer/internal/text/lazy"
)

// unquote removes reply marks and the sides of a box.
func unquote(lines []Line) {
	inValue := false // klog ends a multi-line value with a line that starts " >"
	for i := range lines {
		if lines[i].verbatim {
			continue
		}
		text := lines[i].Text
		for {
			n := indent(text)
			rest, quoted := strings.CutPrefix(text[n:], ">")
			if !quoted || n > 0 && inValue {
				break
			}
			text = strings.TrimPrefix(rest, " ")
		}
		text = unbox(text)
		body := strings.TrimSpace(text)
		inValue = strings.HasSuffix(body, "=<") || inValue && indent(text) > 0 && !strings.HasPrefix(body, ">")
		lines[i].Text = text
	}
}

func unbox(text string) string {
	for _, side := range []string{"│", "┃", "║", "|"} {
		inner, left := strings.CutPrefix(text[indent(text):], side)
		if !left {
			inner = text
		}
		inner, right := strings.CutSuffix(strings.TrimRight(inner, " "), side)
		if (left || right) && (side != "|" || left && stamped(inner)) {
			return strings.TrimRight(strings.TrimPrefix(inner, " "), " ")
		}
	}
	return text
}

var (
	lineNumber = lazy.Regexp(`^(?: *|[\w./-]*[A-Za-z][\w.]*[:-])(\d{1,8})(?:[:-]|\t|\.? \| |\.? {1,2}|$)`)
	fileName   = lazy.Regexp(`^(?:[\w./@-]*/[\w.@-]+|[\w.@-]+\.(?:log|txt)[\w.-]*|syslog|messages):`)
)

// unnumber removes the prefixes of grep -n, grep -H and cat -n.
func unnumber(lines []Line) {
	for i := 0; i < len(lines); {
		n := numberedRun(lines[i:])
		for j := i; j < i+n; j++ {
			lines[j].Text = lines[j].Text[len(lineNumber().FindString(lines[j].Text)):]
		}
		if text := lines[i].Text; n == 0 && !stamped(text) {
			if name := fileName().FindString(text); name != "" && stamped(text[len(name):]) {
				lines[i].Text = text[len(name):]
			}
		}
		i += max(n, 1)
	}
}

// numberedRun returns how many lines from the first carry line numbers. Logs start with numbers
// too, so it takes rising ones and either a log header behind one or three in the manner of a tool.
func numberedRun(lines []Line) int {
	n, last, headers, typical := 0, 0, 0, true
	for ; n < len(lines); n++ {
		text := lines[n].Text
		if text == "--" && n > 0 { // between grep's groups
			continue
		}
		if lines[n].verbatim || stamped(text) {
			break
		}
		m := lineNumber().FindStringSubmatch(text)
		// grep follows a file's name and a number with : or -, so worker-01 and a blank is a name.
		if m == nil || !isDigit(strings.TrimSpace(m[0])[0]) && !strings.ContainsAny(m[0][len(m[0])-1:], ":-") {
			break
		}
		number, _ := strconv.Atoi(m[1]) // at most eight digits
		header := stamped(text[len(m[0]):])
		if number <= last || !header && nextClock(text, 0) == 0 {
			break
		}
		if header {
			headers++
		} else if strings.HasSuffix(m[0], " ") || strings.HasSuffix(m[0], "-") {
			typical = typical && (n == 0 || number == last+1)
		}
		if last = number; n >= 100 && headers == 0 && !typical {
			break
		}
	}
	whole := n == len(lines) && n == 2 && !strings.HasSuffix(lineNumber().FindString(lines[0].Text), " ")
	if headers == 0 && (n < 3 && !whole || !typical) {
		return 0
	}
	return n
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
