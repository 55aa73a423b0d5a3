package transcript

import (
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/objects"
	"analyzer/sources/internal/paste/repair"
)

// A document is pasted JSON or YAML, gathered until it ends.
type document struct {
	lines  []repair.Line
	json   bool
	depth  int // of JSON's brackets
	indent int // of its first line
	scalar int // the indentation beyond which lines are in a YAML block scalar, or -1
}

var (
	yamlStart = lazy.Regexp(`^(?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+|(?:metadata|spec|status|data|stringData|items|containers|initContainers|` +
		`containerStatuses|initContainerStatuses|args|command|env|annotations|livenessProbe|readinessProbe|startupProbe):)$`)
	yamlLine     = lazy.Regexp(`^(?:#|- |---$|\.\.\.|[a-z][\w./-]*:(?: \S+| ["'].*| \{\w+: .*| \[[\w"'{].*[],])?$|(?:message|note|reason): )`)
	blockScalar  = lazy.Regexp(`: [|>][+-]?\d?$`)
	jsonString   = lazy.Regexp(`"(?:[^"\\]|\\.)*"`)
	objectKey    = lazy.Regexp(`^\s*"?(?:apiVersion|metadata|spec|containerStatuses)"?: ?`)
	statusKey    = lazy.Regexp(`^(?:- )?"?(?:message|reason|error|note)"?: `)
	privateKey   = lazy.Regexp(`^(?:- )?"?(?:spec|openAPIV3Schema|data|stringData|binaryData|metadata|annotations|containers|initContainers|args|command|env)"?:(?: [{\[])?$`)
	listKind     = lazy.Regexp(`^\s*"?kind"?: "?\w*List"?,?$`)
	statusesOnly = lazy.Regexp(`^(?:status|(?:initC|c)ontainerStatuses):$`)
)

func opensDocument(line repair.Line) bool {
	text := line.Text[line.Indent():]
	if strings.HasPrefix(text, `{"apiVersion"`) || strings.HasPrefix(text, `{"kind"`) {
		return objects.Sniff([]byte(text))
	}
	return text == "{" || text == "[" || yamlStart().MatchString(text)
}

func (p *parser) beginDocument(line repair.Line) bool {
	if !opensDocument(line) || p.section.log.inValue {
		return false
	}
	first := line.Text[line.Indent()]
	d := &document{json: first == '{' || first == '[', indent: line.Indent(), scalar: -1}
	p.section.document = d
	if d.add(line); d.json && d.depth <= 0 {
		p.endDocument()
	}
	return true
}

func (p *parser) continuesDocument(line repair.Line) bool {
	d := p.section.document
	if d == nil {
		return false
	}
	if !d.takes(line) {
		p.endDocument()
		return false
	}
	if d.add(line); d.json && d.depth <= 0 || line.Text == "---" {
		p.endDocument()
	}
	return true
}

func (d *document) takes(line repair.Line) bool {
	text := line.Text[line.Indent():]
	switch {
	case text == "" || d.scalar >= 0 && line.Indent() > d.scalar:
		return true
	case line.Indent() > d.indent:
		return !line.Stamped || d.json || line.Indent() > d.indent+4 // deeper than a Markdown code block
	case d.json:
		return !line.Stamped && strings.IndexByte(`"{}[].`, text[0]) >= 0
	}
	if _, ok := headingOf(line); ok || line.Stamped {
		return false
	}
	return yamlLine().MatchString(text)
}

func (d *document) add(line repair.Line) {
	d.lines = append(d.lines, line)
	switch {
	case d.json && strings.HasSuffix(line.Text, `\`): // within one of KYAML's folded strings
	case d.json:
		bare := jsonString().ReplaceAllString(line.Text, "")
		d.depth += strings.Count(bare, "{") + strings.Count(bare, "[") - strings.Count(bare, "}") - strings.Count(bare, "]")
	case line.Blank() || d.scalar >= 0 && line.Indent() > d.scalar:
	case blockScalar().MatchString(line.Text):
		d.scalar = line.Indent()
	default:
		d.scalar = -1
	}
}

func (p *parser) endDocument() {
	d := p.section.document
	if d == nil {
		return
	}
	p.section.document = nil
	isObject := func(line repair.Line) bool { return objectKey().MatchString(line.Text) }
	if d.json && len(d.lines) > 1 && !slices.ContainsFunc(d.lines, isObject) {
		for _, line := range d.lines { // a log record or an answer, printed over several lines
			p.out.addLine(line)
		}
		return
	}
	entries, sound := d.entries()
	if len(entries) > 0 || slices.ContainsFunc(d.lines, isObject) {
		p.endLog()
	}
	for _, entry := range entries {
		p.out.addEntry(entry)
	}
	// Nobody picked the objects of a list, so they are judged by their state alone, as in a file of any size.
	if sound && len(entries) > 0 && slices.ContainsFunc(d.lines, func(line repair.Line) bool { return listKind().MatchString(line.Text) }) {
		return
	}
	// Other kinds and damaged objects still say what is wrong with them.
	if !slices.ContainsFunc(entries, func(e logs.Entry) bool { return e.Kind != logs.Object }) {
		for _, line := range d.statusLines() {
			p.out.addLine(line)
		}
	}
}

// entries returns the cluster state in the document, as far as it is sound, and whether all of it is.
func (d *document) entries() (entries []logs.Entry, sound bool) {
	var text strings.Builder
	added, margin := 0, ""
	// A pod's status is often copied without the pod.
	if first := strings.TrimSpace(d.lines[0].Text); statusesOnly().MatchString(first) && first != "status:" {
		text.WriteString("status:\n  phase: Running\n")
		added, margin = 2, "  "
	}
	for _, line := range d.lines {
		text.WriteString(margin + line.Text[min(d.indent, line.Indent()):] + "\n")
	}
	numbers := slices.Repeat([]int{d.lines[0].Number}, added)
	for _, line := range d.lines {
		numbers = append(numbers, line.Number)
	}
	// Damage is expected in a paste, and statusLines salvages what this cannot read.
	damage := objects.ReadFile(strings.NewReader(text.String()), objects.File{FirstLine: 1, Numbers: numbers}, func(entry logs.Entry) error {
		entries = append(entries, entry)
		return nil
	})
	return entries, damage == nil
}

// statusLines returns the messages and reasons outside the specification, each on one line.
func (d *document) statusLines() []repair.Line {
	var lines []repair.Line
	private, value := -1, -1 // the indentation of the key that the line is under
	for _, line := range d.lines {
		text := strings.TrimSpace(line.Text)
		switch {
		case text == "":
		case private >= 0 && (line.Indent() > private || line.Indent() == private && text[0] == '-'):
		case value >= 0 && line.Indent() > value:
			lines[len(lines)-1].Text += " " + text
		case privateKey().MatchString(text):
			private, value = keyIndent(line), -1
		case statusKey().MatchString(text):
			private, value = -1, keyIndent(line)
			lines = append(lines, repair.Line{Number: line.Number, Text: text})
		default:
			private, value = -1, -1
		}
	}
	return lines
}

// keyIndent is the column of a line's key, past the dash of a list item.
func keyIndent(line repair.Line) int {
	if strings.HasPrefix(line.Text[line.Indent():], "- ") {
		return line.Indent() + 2
	}
	return line.Indent()
}
