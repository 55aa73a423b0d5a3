package redact

import (
	"strings"

	"analyzer/internal/text/lazy"
)

// An assignment is name=value, name: value, --name value, or a name and a value in a sentence.
type assignment struct {
	name     string
	kind     kind
	start    int  // of the name
	sep      byte // what follows the name
	from, to int  // the value, without its quotes
	closed   bool // quotes or a structure say where the value ends
	inQuery  bool // it is a parameter of a URL
	loose    bool // only a space, or a colon and a space, lead to the value: it may be prose
	listed   bool // it is an item of an environment, of headers or of a Secret's data
}

func (s *search) assignments(dumps []span) {
	t, judged := s.text, 0 // all before judged is inside a value
	for start, end := 0, 0; start < len(t); start = end + 1 {
		for end = start; end < len(t) && isNameByte(t[end]); {
			end++
		}
		if end == start || end == len(t) {
			continue
		}
		for len(dumps) > 0 && dumps[0].to <= start {
			dumps = dumps[1:]
		}
		a := assignment{name: t[start:end], start: start, listed: start >= judged && len(dumps) > 0 && dumps[0].from <= start}
		if !s.read(&a, end) {
			continue
		}
		if s.judge(&a) {
			end = max(end, a.to-1)
		} else if a.listed {
			judged = a.to
		}
	}
}

// read finds the value of the name that ends at i, if the two may be a secret.
func (s *search) read(a *assignment, i int) bool {
	t := s.text
	sep := s.skip(s.skip(i, `"']`), " \t")
	if a.sep = ' '; sep < len(t) && (t[sep] == '=' || t[sep] == ':') {
		a.sep = t[sep]
	}
	lead := byte(0)
	if a.start > 0 {
		lead = t[a.start-1]
	}
	if a.sep == ' ' {
		return lead != '/' && s.readSpaced(a, i)
	}
	if a.sep == ':' && (lead == '/' || strings.HasPrefix(t[sep:], "://")) {
		return false // the end of a path: "open /etc/passwd: denied"
	}
	if oneOf(a.name, "value") {
		if !s.nameByPair(a, sep) {
			return false
		}
	} else {
		a.listed = a.listed && !isStructure(a.name)
	}
	a.inQuery = lead == '?' || lead == '&'
	a.kind = classify(a.name, a.inQuery)
	if a.kind == harmless && !a.listed && !a.inQuery && !isVariable(a.name) && !strings.HasPrefix(a.name, "X-") {
		return false
	}
	from := sep + 1
	if a.sep == '=' && strings.HasPrefix(t[from:], "> ") || a.sep == '=' && strings.HasPrefix(t[from:], `>"`) || a.sep == ':' && strings.HasPrefix(t[from:], "= ") {
		from = s.skip(from+1, " ")
	} else if a.sep != '=' || t[sep-1] == ' ' {
		from = s.skip(from, " \t")
	}
	a.loose = a.sep == ':' && from > sep+1 && !isQuote(t[sep-1]) && !a.listed && (!isHeader(a.name) || a.kind > password)
	if strings.HasPrefix(t[i:], `""`) && strings.HasPrefix(t[from:], `""`) {
		from++ // CSV doubles its quotes
	}
	s.readValue(a, from)
	return a.from < a.to
}

// What may stand between a flag and its value, and between a noun and its value in a sentence.
var (
	flagGap     = lazy.Regexp(`^` + gap)
	sentenceGap = lazy.Regexp(`^[ \t]+(?:(?:is|was|provided|given|used|value|set to|for (?:user )?\S+(?: is)?):? +)?`)
	tupleGap    = lazy.Regexp(`^["'], ?b?["']`)
)

func (s *search) readSpaced(a *assignment, i int) bool {
	t, isFlag := s.text, a.name[0] == '-'
	if c := t[i]; c != ' ' && c != '\t' && !isQuote(c) && (!isFlag || c != '\n' && c != ',') {
		return false
	}
	a.listed = false
	if a.kind = classify(a.name, false); a.kind == lookupKey && !isFlag {
		if words := strings.TrimRight(s.before(a.start), " "); oneOf(words[strings.LastIndexAny(words, ` "'`)+1:], "api", "access", "secret", "license", "private", "encryption") {
			a.kind = token
		}
	}
	if a.kind == harmless || !isFlag && a.kind < token {
		return false
	}
	if !isFlag && strings.HasSuffix(strings.TrimRight(s.before(a.start), `"'b`), "(") && tupleGap().MatchString(s.after(i)) {
		s.readValue(a, s.until(i+1, `"'`))
		return a.from < a.to
	}
	between := sentenceGap
	if isFlag {
		between = flagGap
	}
	n := len(between().FindString(s.after(i)))
	if n == 0 || !startsArgument(strings.TrimLeft(t[i+n:], `"'`)) || isFlag && t[i] == ',' && !isQuote(t[min(i+n, len(t)-1)]) && t[i+1] == ' ' {
		return false
	}
	s.readValue(a, i+n)
	if v := t[a.from:a.to]; !isFlag {
		const shortest = 8
		if a.kind == authorization || a.kind == cookies {
			a.kind = token
		}
		return a.closed && a.kind == password && v != "" && !strings.ContainsAny(v[:1], " ,") && !strings.Contains(a.name, "_") ||
			len(v) >= shortest && isGenerated(v) && !isObjectName(v) && !isPlain(v) && !strings.ContainsAny(strings.TrimRight(v, "="), "=:(")
	}
	return a.from < a.to
}

// startsArgument tells a flag's value from the next flag, and from a sentence about the flag.
func startsArgument(s string) bool {
	word, _, _ := strings.Cut(s[:min(len(s), 16)], " ")
	return !strings.HasPrefix(word, "-") && !oneOf(word, "is", "or", "and", "not", "to", "for", "if", "was", "has", "in", "on", "with",
		"via", "when", "must", "can", "cannot", "should", "flag", "option", "argument", "required", "requires", "string")
}

var (
	// How languages open a list or wrap a string.
	wrapper = lazy.Regexp(`^(?:\[\](?:string|byte|uint8)\{|\[ ?|Some\(|(?:[bu]|\w+\()["'])`)
	// Bytes as Go prints them.
	byteList = lazy.Regexp(`^(?:(?:0x[0-9a-f]+|\d+),? )+(?:0x[0-9a-f]+|\d+)`)
	// What ends a value that may have blanks in it: in a Go struct, a connection string and a generated String method.
	structField = lazy.Regexp(`^([^\n:{}\[\]"=,]*?)(?: [A-Z]\w*:|\})`)
	dsnField    = lazy.Regexp(`^(\{[^}]*\}|[^\n;="]*);`)
)

// readValue finds the value that starts at i, or whose quotes or brackets do.
func (s *search) readValue(a *assignment, i int) {
	t := s.text
	if strings.HasPrefix(t[a.start:], "Value:") {
		if end := s.goValueEnd(i); end >= 0 {
			a.from, a.to, a.closed = i, end, true
			return
		}
	}
	if i < len(t) && strings.IndexByte("[Sbu", t[i]) >= 0 && !strings.HasPrefix(t[i:], Mask) {
		if opening := strings.TrimRight(wrapper().FindString(s.after(i)), `"'`); opening != "" {
			if i += len(opening); t[i-1] == '[' && !a.loose && i < len(t) && !isQuote(t[i]) {
				a.from, a.to, a.closed = i, s.closing(i-1), true
				return
			}
			if n := len(byteList().FindString(t[i:])); n > 0 {
				a.from, a.to, a.closed = i, i+n, true
				return
			}
		}
	}
	if a.from, a.to, a.closed = s.quoted(i); a.closed {
		if a.sep != ' ' && a.from < a.to && t[i-1] == a.sep && !isQuote(t[i-2]) && strings.IndexByte(" ,}\n", t[a.from]) >= 0 {
			a.to = a.from // the quote closes a message, as in msg="Enter password:"
		}
		return
	}
	s.readBare(a, i)
}

// readBare finds the end of a value without quotes: its first blank, unless what it stands in says otherwise.
func (s *search) readBare(a *assignment, i int) {
	t := s.text
	a.from, a.to = i, bareValueEnd(t[:min(len(t), i+sight)], i, a.inQuery)
	end := func(to int) { a.to, a.closed = max(to, a.from), true }
	column, startsLine := s.indent(a.start)
	switch v := t[a.from:a.to]; {
	case a.sep == ':' && oneOf(v, "|", "|-", "|+", ">", ">-") && s.endsLine(a.to):
		line := s.until(i, "\n")
		a.from = s.skip(line, "\n \t")
		end(s.blockEnd(line, max(column, a.from-line-2)))
	case a.sep == '=' && a.start > 0 && isQuote(t[a.start-1]) && (a.listed || a.name[0] == '-' || isVariable(a.name)) && strings.ContainsAny(t[max(a.start-3, 0):a.start], "[,"):
		_, to, _ := s.quoted(a.start - 1) // an item of a list, "NAME=two words"
		end(to)
	case a.sep != ' ' && startsLine && (a.listed || a.kind == password && a.sep == ':' && column > 0) && !strings.Contains(s.after(a.to)[:min(s.until(a.to, "\n")-a.to, len(s.after(a.to)))], "="):
		end(s.until(i, "\n"))
	case a.name[0] == '-' && startsLine && strings.HasSuffix(s.before(a.start), "- ") && (a.sep == '=' || strings.HasSuffix(s.before(i), "- ")):
		end(s.until(i, "\n")) // an item of a list in YAML
	case a.kind == password && a.sep == '=' && strings.HasSuffix(strings.TrimRight(s.before(a.start), " "), ";"):
		if m := dsnField().FindStringSubmatch(s.after(i)); m != nil && i+len(m[1]) > a.to {
			end(i + len(m[1]))
		}
	case a.kind == password && a.sep == ':' && !a.loose && isUpper(a.name[0]) && v != "":
		if m := structField().FindStringSubmatch(s.after(i)); m != nil && i+len(m[1]) > a.to {
			end(i + len(m[1]))
		}
	}
}

func bareValueEnd(s string, from int, inQuery bool) int {
	to := from
	for ; to < len(s); to++ {
		c := s[to]
		closesString := isQuote(c) && (to == from || to+1 == len(s) || !isLetter(s[to+1]) && !isDigit(s[to+1]))
		if c <= ' ' || c == '`' || closesString || c == '&' && inQuery || (c == ',' || c == ';' || c == '&') && startsField(s[to+1:]) {
			break
		}
	}
	for to > from && strings.IndexByte(",;)]}", s[to-1]) >= 0 && !strings.HasSuffix(s[from:to], Mask) {
		to--
	}
	return to
}

func startsField(s string) bool {
	s = strings.TrimLeft(s[:min(len(s), sight)], `"'`)
	i := 0
	for i < len(s) && isNameByte(s[i]) {
		i++
	}
	rest := strings.TrimLeft(s[i:], `"'`)
	return i > 0 && rest != "" && (rest[0] == '=' || rest[0] == ':')
}

// judge hides the value of a if it is a secret, and reports whether it is.
func (s *search) judge(a *assignment) bool {
	switch a.kind {
	case authorization:
		s.narrowToCredential(a)
	case cookies:
		s.widenToCookies(a)
	}
	v := s.text[a.from:a.to]
	if !isLiteral(v) || isPath(v) {
		return false
	}
	named := a.suitsItsName(s, v)
	if !named && (!a.listed || !s.isUnknown(a)) {
		return false
	}
	if !a.closed {
		a.to = max(a.to, bareValueEnd(s.text, a.from, a.inQuery))
	}
	s.add(span{a.from, a.to, !named})
	return true
}

func (a *assignment) suitsItsName(s *search, v string) bool {
	prose := a.loose && !a.closed
	if prose && strings.HasSuffix(v, ":") {
		return false // the next link in a chain of errors
	}
	switch a.kind {
	case harmless: // a variable, header or parameter of somebody's own
		return (isToken(v) || len(v) >= 8 && isGenerated(v) && isMixed(v) && all(v, isBase64)) &&
			!describes(lastWord(a.name)) && !isPublicHeader(a.name) && !oneOf(a.name, "continue") || a.inQuery && a.name == "code" && len(v) >= 16 && !isWord(v)
	case lookupKey:
		return isRandom(v)
	case secretName:
		return isRandom(v) || !isObjectName(v) && !isPlain(v) && (isGenerated(v) || a.name[0] == '-' && strings.Contains(v, ":"))
	case token:
		return !prose && (len(v) > 3 || !all(v, isDigit)) || isGenerated(v)
	default:
		return !prose || s.endsLine(a.to) || s.text[a.to] == '"' || !isWord(v) && len(v) > 3
	}
}

var (
	scheme = lazy.Regexp(`^[A-Za-z][A-Za-z0-9-]{1,23} +`)
	// A list of parameters, as after Digest, OAuth and AWS4-HMAC-SHA256.
	parameters = lazy.Regexp(`^(?:[\w-]+=(?:"[^"]*"|[^\s,"'\]=]+)(?:, ?)?)+`)
)

// narrowToCredential leaves the scheme of an Authorization header, whichever it is, readable.
func (s *search) narrowToCredential(a *assignment) {
	a.kind = token
	rest := s.after(a.from)
	if a.closed {
		rest = s.text[a.from:a.to]
	}
	word := scheme().FindString(rest)
	if word == "" || isGenerated(strings.TrimSpace(word)) && word != strings.ToUpper(word) {
		a.loose, a.closed = true, a.closed && !isWord(rest) // authorization=Webhook
		return
	}
	a.from += len(word)
	// A header's scheme starts with a capital, as its name does. Other text is a sentence: "authorization: token expired".
	known := oneOf(strings.TrimSpace(word), "bearer", "basic", "token", "negotiate", "apikey")
	a.loose = !isUpper(word[0]) || !known && !isUpper(a.name[0])
	if a.closed {
		return
	}
	if from, to, ok := s.quoted(a.from); ok {
		a.from, a.to, a.closed = from, to, true
	} else if n := len(parameters().FindString(s.text[a.from:])); n > 0 {
		a.to, a.closed = a.from+n, true
	} else {
		a.to = bareValueEnd(s.text[:min(len(s.text), a.from+sight)], a.from, false)
	}
}

func (s *search) widenToCookies(a *assignment) {
	if a.kind = token; !strings.Contains(s.text[a.from:a.to], "=") {
		return
	}
	for a.kind = password; !a.closed; a.to = bareValueEnd(s.text, a.to+2, false) {
		if a.to = bareValueEnd(s.text, max(a.to-1, a.from), false); !strings.HasPrefix(s.text[a.to:], "; ") || !startsField(s.text[a.to+2:]) {
			a.closed = true
			return
		}
	}
}
