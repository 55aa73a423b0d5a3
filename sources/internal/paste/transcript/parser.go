package transcript

import (
	"strings"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/printed"
	"analyzer/sources/internal/paste/heading"
	"analyzer/sources/internal/paste/repair"
)

// A parser decides what each line is. Whatever it does not recognise is a log line.
type parser struct {
	out      batcher
	lines    []repair.Line // of this batch, still to be read
	problems []string      // of this batch

	section section
	fenced  bool

	dropsComplaints bool
	maxObjectBytes  int
}

// A section is the output of one command, or the text between two fences.
type section struct {
	heading heading.Heading
	context printed.Context
	quoted  bool // the command was in a fence that has closed since

	log         logState
	description *printed.Description
	document    *document
	schema      *schema
	unit        *printed.Unit
	inUsage     bool
	inLastWords bool
}

func (p *parser) read(lines []repair.Line, last bool) {
	for p.lines = lines; len(p.lines) > 0; {
		line := p.lines[0]
		p.lines = p.lines[1:]
		p.readLine(line)
	}
	if last {
		p.begin(heading.Heading{})
	}
	p.reportDescription(false)
}

func (p *parser) inLog() bool {
	s := p.section
	return s.description == nil && s.unit == nil && s.document == nil && s.schema == nil && s.heading.Output == heading.Text && !s.inUsage
}

// begin ends the section and starts the one below h.
func (p *parser) begin(h heading.Heading) {
	p.endDocument()
	p.reportDescription(true)
	p.endUnit()
	p.out.endStream(h.Origin)
	p.section = section{heading: h, context: printed.Context{Namespace: h.Namespace, Kind: h.Kind, Name: h.Name}}
}

// endLog ends the stream of log lines, so that its origin does not reach later ones.
func (p *parser) endLog() {
	p.out.endStream(logs.Origin{})
	p.section.log, p.section.inLastWords = logState{}, false
}

func (p *parser) readLine(line repair.Line) {
	switch {
	case p.hidesSchema(line):
	case line.Text == repair.Fence:
		p.readFence()
	case p.continuesCommand(line):
	case p.continuesDocument(line):
	case p.readHeading(line):
	case p.hides(line):
	case p.readUnit(line):
	case p.dropsComplaint(line):
	case p.readLastWords(line):
	case p.readTable(line):
	case p.readDescription(line):
	case p.beginDocument(line):
	default:
		p.readLog(line)
	}
}

// readFence ends the section, unless its command has yet to show any output.
func (p *parser) readFence() {
	p.fenced = !p.fenced
	if s := &p.section; p.out.open || s.description != nil || s.document != nil || s.context.HasRows() || s.heading.Output != heading.Text && !p.fenced {
		p.begin(heading.Heading{})
		return
	}
	p.section.quoted = !p.fenced
	p.section.heading.Continues, p.section.heading.Until = false, ""
}

func (p *parser) continuesCommand(line repair.Line) bool {
	h := &p.section.heading
	switch {
	case h.Until != "":
		if strings.TrimSpace(line.Text) == h.Until {
			h.Until, h.Continues = "", false
		}
		// People cut a long here-document short, with its last line.
		if _, ok := headingOf(line); (ok || line.Stamped) && line.Indent() == 0 && !strings.HasPrefix(line.Text, "#") {
			h.Until = ""
			return false
		}
		return true
	case h.Continues && !line.Stamped:
		h.Continues = strings.HasSuffix(line.Text, `\`)
		return true
	}
	h.Continues = false
	return false
}

func (p *parser) readHeading(line repair.Line) bool {
	// A script in a container's Args or a ConfigMap has commands too.
	if d := p.section.description; d != nil && line.Indent() > 0 && d.Hides(line) {
		return false
	}
	h, ok := headingOf(line)
	if !ok {
		return false
	}
	if d := p.section.description; d != nil && d.InData() && !h.Prompted && p.ahead(maxDataLines, isEventsKey) {
		return false
	}
	p.begin(h)
	if h.Rest != "" {
		p.lines = append(linesOf(h.Rest, line.Number), p.lines...)
	}
	return true
}

// How far below a ConfigMap's data its Events line is looked for.
const maxDataLines = 1000

func isEventsKey(line repair.Line) bool { return strings.HasPrefix(line.Text, "Events:") }

// ahead reports whether one of the next n lines, before any fence or prompt, is as wanted.
func (p *parser) ahead(n int, wanted func(repair.Line) bool) bool {
	for _, line := range p.lines[:min(n, len(p.lines))] {
		if wanted(line) {
			return true
		}
		if h, ok := headingOf(line); ok && h.Prompted || line.Text == repair.Fence {
			break
		}
	}
	return false
}
