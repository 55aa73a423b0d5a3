package redact

import (
	"strings"

	"analyzer/internal/text/lazy"
)

// In a dump of an environment, of headers or of a Secret, any value may be a secret whatever its
// name. So there the default is turned round: a value is hidden unless it is plainly harmless.

var (
	opensList = lazy.Regexp(`^["']?(?: ?[:=]>? ?|\(| )(?:map\[string\](?:\[\])?\w+|map|\[\]\*?[\w.]+|http\.Header|Headers\()?[\[{]`)
	// Go prints an http.Header as map[Accept:[*/*]].
	headerMap = lazy.Regexp(`^\[[A-Z][\w-]*:\[`)
	// What env prints: at least three variables in a row.
	variables = lazy.Regexp(`\b(?:(?:export |declare -x )?[A-Z][A-Z0-9_]+=(?:"[^"\n]*"|\S*),?(?:\s+|$)){3,}|(?:\b[A-Z][A-Z0-9_]+=[^\n]*(?:\n|$)){3,}`)
	// Go prints an EnvVar without the names of its fields as {NAME value nil}.
	bareEnvVar = lazy.Regexp(`\{([A-Z][A-Z0-9_]+) ([^\n{]+?) <?nil>?\}`)
	secretKind = lazy.Regexp(`\bSecret\{|[Kk]ind["']?: ?["']?Secret\b`)
)

// dumps returns the parts of the text that list names with values. It judges lists of arguments itself.
func (s *search) dumps() (lists []span) {
	t, inside, variablesSeen := s.text, 0, 0
	isSecret := strings.Contains(t, "Secret") && secretKind().MatchString(t)
	for start, end := 0, 0; start < len(t); start = end + 1 {
		for end = start; end < len(t) && (isLetter(t[end]) || t[end] == '_'); {
			end++
		}
		if end == len(t) || end-start < 2 || start < inside {
			continue
		}
		if t[end] == '=' && isVariable(t[start:end]) {
			variablesSeen++
		}
		if strings.IndexByte(`"':=( [{`, t[end]) < 0 {
			continue
		}
		name := lastWord(t[start:end])
		isList := oneOf(name, "env", "envs", "environ", "environment", "header", "headers") || oneOf(name, "data") && (isSecret || t[start:end] == "stringData")
		var list span
		switch {
		case name == "map" && t[end] == '[' && headerMap().MatchString(s.after(end)), name == "Header" && t[end] == '{':
			list, isList = span{from: end, to: s.closing(end)}, true
		case isList || oneOf(name, "args", "argv", "command", "cmd", "entrypoint"):
			list = s.listAfter(start, end)
		}
		if inside = max(inside, list.to); isList && list.from < list.to {
			lists = append(lists, list)
		} else {
			s.arguments(list.from, list.to)
		}
	}
	if variablesSeen >= 3 {
		lists = append(lists, s.variableRuns()...)
	}
	s.bareEnvVars()
	return merged(lists)
}

func (s *search) variableRuns() (runs []span) {
	for _, m := range variables().FindAllStringIndex(s.text, -1) {
		if strings.Contains(s.text[m[0]:m[1]], "_") { // not the kernel's IN=eth0 OUT= PROTO=TCP
			runs = append(runs, span{from: m[0], to: m[1]})
		}
	}
	return runs
}

func (s *search) bareEnvVars() {
	if !containsAny(s.text, " nil}", " <nil>}") {
		return
	}
	for _, m := range bareEnvVar().FindAllStringSubmatchIndex(s.text, -1) {
		name := s.text[m[2]:m[3]]
		s.judge(&assignment{name: name, kind: classify(name, false), from: m[4], to: m[5], closed: true, listed: true})
	}
}

// listAfter returns the list that a name introduces, in brackets or as indented lines.
func (s *search) listAfter(start, end int) span {
	if n := len(opensList().FindString(s.after(end))); n > 0 {
		return span{from: end + n, to: s.closing(end + n - 1)}
	}
	if s.text[end] == ':' && s.endsLine(end+1) {
		column, _ := s.indent(start)
		line := s.until(end, "\n")
		return span{from: line, to: s.blockEnd(line, column)}
	}
	return span{}
}

// closing returns the place of the bracket that closes the one at i, or the end of a text that was cut.
func (s *search) closing(i int) int {
	for depth := 0; i < len(s.text); i++ {
		switch s.text[i] {
		case '"':
			_, i, _ = s.quoted(i)
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(s.text)
}

// isStructure knows the fields of a pod's env that are not variables.
func isStructure(name string) bool {
	return strings.HasSuffix(name, "Ref") || oneOf(name, "name", "valueFrom", "key", "optional", "apiVersion", "fieldPath", "resource", "divisor",
		"containerName", "localObjectReference", "format", "s", "i", "d")
}

var (
	nameBefore = lazy.Regexp(`(?i)\b(name|key)["']? ?[:=]>? ?["']?([\w.-]+)["']?(?:,?\s*|[ \t]*\n[^\n]{0,100}\s)["']?$`)
	nameAfter  = lazy.Regexp(`^(?:"[^"]*"|[^\n,"]*),?\s*"?(name)"?: ?"?([\w.-]+)`)
)

// nameByPair names a, which is a field called value, after the name field beside it. It reports
// whether there is one, or a has a line of YAML to itself whose name is out of sight.
func (s *search) nameByPair(a *assignment, sep int) bool {
	m := nameBefore().FindStringSubmatch(s.before(a.start))
	if m == nil {
		m = nameAfter().FindStringSubmatch(s.after(s.skip(sep+1, " ")))
	}
	if m == nil {
		column, startsLine := s.indent(a.start)
		a.listed = a.listed || startsLine && column > 0 && a.start == column || strings.Contains(s.after(sep), "ValueFrom:")
		return a.listed
	}
	a.name = m[2]
	// Tolerations, sysctls and DNS options are pairs too.
	a.listed = a.listed || isVariable(a.name) || oneOf(m[1], "name") && (isHeader(a.name) || strings.Contains(s.after(sep), "ValueFrom:"))
	return true
}

// goValueEnd returns the end of the Value of an EnvVar or an HTTPHeader, which Go prints without quotes, or -1.
func (s *search) goValueEnd(i int) int {
	const longest = 32 << 10
	rest := s.text[i:min(i+longest, len(s.text))]
	rest, _, _ = strings.Cut(rest, "{Name:")
	if n := strings.Index(rest, "ValueFrom:"); n > 0 && !strings.HasSuffix(rest[:n], `", `) {
		return i + n - 1
	}
	if n := strings.Index(s.after(i), ",}"); n >= 0 && !isQuote(s.text[i]) {
		return i + n
	}
	return -1
}

// isUnknown reports whether nothing shows the value of a listed name to be harmless.
func (s *search) isUnknown(a *assignment) bool {
	v := s.text[a.from:a.to]
	switch {
	case isPlain(v) || isPublicHeader(a.name):
		return false
	case strings.HasPrefix(v, "--") || strings.HasPrefix(v, "-X") || strings.HasPrefix(v, "-D"): // JAVA_OPTS
		s.arguments(a.from, a.to)
		return false
	}
	word := lastWord(a.name)
	return !describes(word) || strings.ContainsAny(v, ":@=") && !oneOf(word, "image", "digest") || isToken(v) && !isUUID(v) && !all(v, isHex)
}

// arguments hides what may be a password in a list of arguments. Words, flags and plain values stay.
func (s *search) arguments(from, end int) {
	const separators = " \t\n\"',;()[]{}"
	for from = s.skip(from, separators); from < end; from = s.skip(from, separators) {
		to := min(s.until(from, separators), end)
		word := s.text[from:to]
		if n := strings.IndexByte(word, '='); n >= 0 && n < len(strings.TrimRight(word, "=")) {
			word = word[n+1:]
		}
		if word[0] != '-' && word[0] != '$' && isGenerated(word) && !isPlain(word) && !isName(word) {
			s.add(span{to - len(word), to, true})
		}
		from = to
	}
}
