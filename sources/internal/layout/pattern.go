package layout

import (
	"fmt"
	"regexp"
	"strings"

	"analyzer/internal/text/lazy"
)

// A pattern matches the end of a path, one segment at a time. What it leaves in front is the
// bundle's root, so wrapper folders do not matter.
type pattern struct {
	segments []segment
	open     bool // it ends in **
}

type segment struct {
	literal string
	re      func() *regexp.Regexp // nil for a literal; few paths get far enough to need it
}

func compile(text string) (pattern, error) {
	text, open := strings.CutSuffix(text, "/**")
	p := pattern{open: open}
	for part := range strings.SplitSeq(text, "/") {
		if !strings.ContainsAny(part, "*{(?") {
			p.segments = append(p.segments, segment{literal: part})
			continue
		}
		source, err := translate(part)
		if err != nil {
			return p, fmt.Errorf("pattern %q: %w", text, err)
		}
		p.segments = append(p.segments, segment{re: lazy.Regexp("^(?:" + source + ")$")})
	}
	return p, nil
}

// translate turns one segment into a regular expression.
func translate(part string) (string, error) {
	var out strings.Builder
	for i := 0; i < len(part); i++ {
		switch c := part[i]; c {
		case '*':
			out.WriteString(".*")
		case '(':
			out.WriteString("(?:")
		case '|', ')', '?':
			out.WriteByte(c)
		case '{':
			length := closingBrace(part[i:])
			if length < 0 {
				return "", fmt.Errorf("%q has no closing brace", part[i:])
			}
			group, err := capture(part[i+1 : i+length])
			if err != nil {
				return "", err
			}
			out.WriteString(group)
			i += length
		default:
			out.WriteString(regexp.QuoteMeta(string(c)))
		}
	}
	return out.String(), nil
}

func closingBrace(text string) int {
	depth := 0
	for i, c := range text {
		switch c {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// capture translates "name", "name=expression" or "=expression".
func capture(text string) (string, error) {
	name, source, custom := strings.Cut(text, "=")
	var usual string
	switch name {
	case "":
		return "(?:" + source + ")", nil
	case "namespace", "pod", "container", "namespace_pod":
		usual = `[a-z0-9][a-z0-9.-]*?`
	case "node", "program":
		usual = `.+`
	default:
		return "", fmt.Errorf("unknown value {%s}", name)
	}
	if !custom {
		source = usual
	}
	return "(?P<" + name + ">" + source + ")", nil
}

// starts returns the range of segments at which p could begin in a path of n segments.
func (p pattern) starts(n int) (first, last int) {
	last = n - len(p.segments)
	if p.open {
		return 0, last - 1
	}
	return max(last, 0), last
}

func (p pattern) matchesAt(path []string, start int) bool {
	if first, last := p.starts(len(path)); start < first || start > last {
		return false
	}
	// Literals turn most paths away, at a fraction of an expression's cost.
	for i, s := range p.segments {
		if s.re == nil && s.literal != path[start+i] {
			return false
		}
	}
	for i, s := range p.segments {
		if s.re != nil && !s.re().MatchString(path[start+i]) {
			return false
		}
	}
	return true
}

// values returns what p captures from a path that it matches at start.
func (p pattern) values(path []string, start int) map[string]string {
	values := map[string]string{}
	for i, s := range p.segments {
		if s.re == nil || s.re().NumSubexp() == 0 {
			continue
		}
		for group, text := range s.re().FindStringSubmatch(path[start+i]) {
			if name := s.re().SubexpNames()[group]; name != "" {
				values[name] = text
			}
		}
	}
	return values
}
