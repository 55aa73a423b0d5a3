// Package heading reads the lines that say whose output follows: shell commands and section markers.
package heading

import (
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
)

// A Heading is what a line says about the lines below it.
type Heading struct {
	Origin logs.Origin // of log lines; empty unless the line leaves no doubt
	Output Output

	// What a kubectl command asked about, for tables and descriptions that leave it out.
	Namespace, Kind, Name string

	// In minikube logs, one section lists the containers, and the others name theirs by 12 digits of its id.
	ListsContainers bool
	ContainerID     string

	Prompted  bool   // a shell's prompt stood before the command
	Rest      string // output that has run into the command's line
	Continues bool   // the command goes on in the next line
	Until     string // the word that ends the command's here-document
}

// Output is the kind of text below a heading.
type Output uint8

// The kinds of output.
const (
	Text   Output = iota // logs, tables or errors
	Config               // settings or a process list, perhaps followed by logs
	Hidden               // nothing that is evidence, such as help
)

var (
	// user@host:~$, [root@host dir]#, bash-5.1$, host:~ #, / #, PS C:\>, C:\>, and fish's user@host ~>.
	namedPrompt = lazy.Regexp(`^(?:\([\w.@:|/⎈ -]+\) ?)?(?:` +
		`\[[\w.-]+@[^\]]+\] ?[$#%]|[\w.-]+@[\w.-]+(?:[: ] ?(?:MINGW\d+ )?[^\s$#]*)?(?: \([^)]*\))? ?[$#%]|[\w.-]+@[\w.-]+ [~/]\S*>|` +
		`(?:ba|z|a)?sh-[\d.]+[$#]|[\w.-]*:?[~/][^\s$#]* ?[$#]|[\w.-]+:[\w.~-]+ [\w.-]+\$|(?:PS )?[A-Z]:\\[^>]*>|PS [~/][^>]*>)`)
	// Signs that are a prompt whatever follows, and signs that also start comments and prose.
	surePrompt  = lazy.Regexp(`^(?:\$ +|(?:\S+ )?[❯➜λ] +|[└╰]─+[$#] +)`)
	maybePrompt = lazy.Regexp(`^(?:[\w.@:~/-]+ ?)?(?:[$#%]|[»›→▶~]|[└╰]─+>?|>{1,3}) *`)
	// How scripts announce a command: a trace of set -x, a banner, or a label.
	banner      = lazy.Regexp(`^(?:[-=#*+>]+ *\[? *)?(?:(?i:command|cmd|running|run|executing|output of):? +)?(?:\$ +)?(.+?)(?: +\]? *[-=#*<]{2,})?$`)
	programWord = lazy.Regexp(`^(?:[a-z./~][\w./~+-]*|[A-Z_]+=\S*)(?:\s|$)`)

	runInOutput = lazy.Regexp(`\s(?:Error from server|Unable to connect|The connection to the server|[Ee]rror(?: execution phase \S+)?: |` +
		`Defaulted container |[IWEF]\d{4} \d\d:\d\d:|FATA\[|time="\d|NAME(?:SPACE)?\s+[A-Z]{4}|\[(?:init|preflight)\] |[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+: |` +
		`(?:tcp +)?LISTEN +\d+ +\d|tcp6? +\d+ +\d+ +\S+:\d|(?:Netid +)?State +Recv-Q|Active Internet |LAST SEEN |Name: +\S|\{"(?:level|ts|time)":|` +
		`[a-z0-9][\w.-]* +\d+/\d+ +[A-Z]|\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d\S* +[^-\s|])`)
	hereDocument = lazy.Regexp(`<<-?\s*['"]?([A-Za-z_]+)`)
	inlineCode   = lazy.Regexp("`([^`]+)`")
	dnsName      = lazy.Regexp(`^[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$`)
)

// Command reads a command line, with or without a prompt.
func Command(line string) (Heading, bool) {
	text, ok := commandText(strings.TrimSpace(line))
	if !ok {
		return Heading{}, false
	}
	prompted := text != strings.TrimSpace(line)
	text, rest := cutOutput(text)
	h := interpret(text)
	h.Prompted = prompted
	h.Rest, h.Continues = rest, strings.HasSuffix(text, `\`)
	if m := hereDocument().FindStringSubmatch(text); m != nil {
		h.Until = m[1]
	}
	return h, true
}

// Mention reads prose that introduces a command's output, such as "Output of `kubectl logs x`:".
func Mention(line string) (Heading, bool) {
	if !strings.HasSuffix(line, ":") && !strings.HasSuffix(line, "`") {
		return Heading{}, false
	}
	spans := inlineCode().FindAllStringSubmatch(line, 2)
	if len(spans) != 1 {
		return Heading{}, false
	}
	h, ok := Command(spans[0][1])
	h.Output = Text
	return h, ok
}

// commandText returns a line without its prompt, if it is a command.
func commandText(line string) (string, bool) {
	if len(line) > 1<<14 {
		return "", false
	}
	if strings.ContainsAny(line, "$#%>") {
		if prompt := namedPrompt().FindString(line); prompt != "" {
			text := strings.TrimSpace(line[len(prompt):])
			// Without a user's name or a blank, it may be an address with a fragment.
			return text, text == "" || line[len(prompt)] == ' ' || strings.Contains(prompt, "@") && programWord().MatchString(text) || isBare(text)
		}
	}
	if prompt := surePrompt().FindString(line); prompt != "" {
		text := line[len(prompt):]
		// oh-my-zsh puts the directory and branch after its arrow.
		for skip, words := 1, strings.Fields(text); strings.HasPrefix(line, "➜") && skip < min(len(words), 5); skip++ {
			if later := strings.Join(words[skip:], " "); !isBare(text) && isBare(later) {
				return later, true
			}
		}
		return text, programWord().MatchString(text)
	}
	if isBare(line) {
		return line, true
	}
	if line != "" && strings.IndexByte("-=#*+>CcRrEeOo", line[0]) >= 0 && !strings.HasPrefix(line, "- ") {
		if m := banner().FindStringSubmatch(line); m != nil && len(m[1]) < len(line) && isBare(m[1]) {
			return m[1], true
		}
	}
	prompt := maybePrompt().FindString(line)
	return line[len(prompt):], line == "$" || prompt != "" && isBare(line[len(prompt):])
}

// cutOutput parts a command from output that lost the line break before it.
func cutOutput(text string) (command, rest string) {
	if !programWord().MatchString(text) { // a background job printed this at the prompt
		return "", text
	}
	at := runInOutput().FindStringIndex(text)
	if at == nil || strings.Count(text[:at[0]], `"`)%2 == 1 || strings.Count(text[:at[0]], `'`)%2 == 1 {
		return text, ""
	}
	return text[:at[0]], text[at[0]+1:]
}

// name returns s if it can be an object's name, unlike <pod>, $POD or kube-proxy-*.
func name(s string) string {
	if !dnsName().MatchString(s) {
		return ""
	}
	return s
}
