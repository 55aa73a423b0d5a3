package transcript

import (
	"fmt"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/printed"
	"analyzer/sources/internal/paste/repair"
)

var typedName = lazy.Regexp(`^\s*[a-z.0-9]+/\S`)

// readTable takes a table's header or row.
func (p *parser) readTable(line repair.Line) bool {
	s := &p.section
	if line.Stamped || s.description != nil && s.description.Hides(line) {
		return false
	}
	context := &s.context
	if s.description != nil {
		context = &s.description.Context
	}
	if printed.IsHeader(line.Text) {
		if context.HasRows() && s.description == nil { // another command's, which was not copied
			namespace := context.Namespace
			if *context = (printed.Context{}); len(p.lines) > 0 && typedName().MatchString(p.lines[0].Text) { // or the next of kubectl get all
				context.Namespace = namespace
			}
		}
		p.endLog()
		if s.description != nil && strings.HasPrefix(strings.TrimSpace(line.Text), "NAME") {
			p.endDescription()
			s.context = printed.Context{}
			context = &s.context
		}
		*context = context.Under(line.Text)
		if len(p.lines) > 0 && strings.Trim(p.lines[0].Text, "-─ \t") == "" && strings.Contains(p.lines[0].Text, "-") {
			p.lines = p.lines[1:]
		}
		return true
	}
	entry, ok := printed.Row(line, *context)
	if !ok {
		return false
	}
	p.endLog()
	p.reportDescription(true)
	if entry.Kind == logs.Event {
		p.continueEvent(&entry)
	}
	if listing, ok := context.Listing(entry); ok {
		p.out.addEntry(listing)
	}
	*context = context.After(entry)
	if p.out.addEntry(entry); printed.Speaks(entry) {
		p.out.addLine(line)
	}
	return true
}

// Lines that start a message of their own, though they have no timestamp.
var freshMessage = lazy.Regexp(`^(?:Error from server|error: |Unable to connect|The connection to|exec \S+: |standard_init_linux|#|\.\.\.|Name:|[A-Z][^:]* [^:]*:$)`)

// An event's message is at most a kilobyte or so.
const maxEventLines = 40

// continueEvent adds the lines of a message that has line breaks: those up to the table's next row,
// or those directly below a warning that ends the table.
func (p *parser) continueEvent(entry *logs.Entry) {
	n, direct := 0, true
	for i, line := range p.lines[:min(maxEventLines, len(p.lines))] {
		// A probe's or a mount's output can look like anything, but is not set off as a pasted log is.
		if isEvent(line) && entry.Fields["type"] == "Warning" && !p.lines[0].Blank() && !p.lines[0].Stamped {
			n = i
		}
		if line.Text == repair.Fence || standsAlone(line) {
			break
		}
		direct = direct && !line.Blank() && !line.Stamped && !freshMessage().MatchString(line.Text) && !opensDocument(line)
		if direct && entry.Fields["type"] == "Warning" {
			n = i + 1
		}
	}
	var more strings.Builder
	for _, line := range p.lines[:n] {
		if !line.Blank() {
			more.WriteString("\n" + strings.TrimSpace(line.Text))
		}
	}
	entry.Text, entry.Quote, p.lines = entry.Text+more.String(), entry.Quote+more.String(), p.lines[n:]
}

func isEvent(line repair.Line) bool {
	entry, ok := printed.Row(line, printed.Context{})
	return ok && entry.Kind == logs.Event
}

// readDescription takes a line of kubectl describe.
func (p *parser) readDescription(line repair.Line) bool {
	s := &p.section
	if s.description != nil && s.description.StartsAnother(line, p.lines) {
		p.endDescription()
		s.context.Name = ""
	}
	// Data that was cut short must not hide the log pasted below it.
	if s.description != nil && s.description.InData() && line.Stamped && !p.ahead(maxDataLines, isEventsKey) {
		p.endDescription()
	}
	if s.description == nil {
		// A container may print "Name: x" or "Command:" too.
		if line.Stamped || !printed.OpensDescription(line.Text) || (p.out.open || p.out.origin != logs.Origin{}) && !p.describesBelow() {
			return false
		}
		p.endLog()
		s.description = printed.NewDescription(s.context, line, p.lines, p.maxObjectBytes)
	}
	fitted := !s.description.TooLarge()
	understood := s.description.Read(line)
	if fitted && s.description.TooLarge() {
		p.problems = append(p.problems, fmt.Sprintf("at line %d a description grows larger than %d bytes, and its object was not read; raise --max-object-bytes",
			line.Number, p.maxObjectBytes))
	}
	if understood {
		return true
	}
	if s.description.Context.HasRows() && len(p.lines) > 0 && isEvent(p.lines[0]) {
		return false // a probe's output, between two events
	}
	if line.Stamped || line.Indent() == 0 && !printed.HasKey(line.Text) && !p.ahead(10, opensDescription) {
		p.endDescription()
		s.context = printed.Context{}
	}
	return false
}

func opensDescription(line repair.Line) bool {
	return printed.OpensDescription(line.Text) && !strings.HasPrefix(line.Text, "Name:")
}

// describesBelow reports whether the next line, if it has come, fits a description.
func (p *parser) describesBelow() bool {
	if len(p.lines) == 0 {
		return p.out.origin == logs.Origin{}
	}
	next := p.lines[0]
	return !next.Stamped && (next.Indent() > 0 || printed.HasKey(next.Text) || standsAlone(next) || strings.HasPrefix(next.Text, "Type "))
}

func (p *parser) reportDescription(ended bool) {
	if d := p.section.description; d != nil {
		for _, entry := range d.News(ended) {
			p.out.addEntry(entry)
		}
	}
}

func (p *parser) endDescription() {
	p.reportDescription(true)
	p.section.description = nil
}

// readUnit looks at a line of systemctl status, and takes it if it says nothing of health.
func (p *parser) readUnit(line repair.Line) bool {
	if p.section.unit == nil {
		return false
	}
	dull, done := p.section.unit.Read(line)
	if done {
		p.endUnit()
	}
	return dull
}

func (p *parser) endUnit() {
	if u := p.section.unit; u != nil {
		for _, entry := range entries.Of(u.Object()) {
			p.out.addEntry(entry)
		}
	}
	p.section.unit = nil
}

// kubectl shows at most 80 lines of a container's log as its termination message.
const maxLastWords = 90

// readLastWords takes the further lines of a termination message, as that container's log.
func (p *parser) readLastWords(line repair.Line) bool {
	s := &p.section
	if s.description == nil {
		return false
	}
	if isExitCode(line) {
		if s.inLastWords {
			p.endLog()
		}
		return false
	}
	if !s.inLastWords {
		origin, ok := s.description.LastWords()
		if !ok || !p.ahead(maxLastWords, isExitCode) {
			return false
		}
		p.out.endStream(origin)
		s.inLastWords = true
	}
	p.out.addLine(line)
	return true
}

func isExitCode(line repair.Line) bool {
	return strings.HasPrefix(line.Text[line.Indent():], "Exit Code:")
}
