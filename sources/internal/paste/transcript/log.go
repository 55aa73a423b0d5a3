package transcript

import (
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/printed"
	"analyzer/sources/internal/paste/heading"
	"analyzer/sources/internal/paste/repair"
)

// logState is what the lines of a log so far say about its next one.
type logState struct {
	indent  string // of the last stamped line
	formats format // those seen
	gap     bool   // the last line was blank
	inValue bool   // inside klog's err=< … >
}

var (
	defaulted = lazy.Regexp(`^Default(?:ed container "([^"]+)" out of|ing container name to ([a-z0-9-]+))`)
	// What the command prints when it cannot get the log is not from that log's program.
	clientError = lazy.Regexp(`^\s*(?:Error from server|Unable to connect|The connection to the server|error: You must|` +
		`Error response from daemon|Cannot connect to the Docker|E\d{4} .* memcache\.go:)`)
	unitStatus = lazy.Regexp(`^[●○×*] ([\w@.-]+)\.service(?: - |$)`)
	// A Markdown heading, or a sentence that announces some other output.
	caption = lazy.Regexp(`(?i)^(?:#{1,6} \w|[\w ,'()/.-]{0,80}\b(?:logs?|output|journal|events|shows?|says?|see|following|below)\b[\w ,'()/.-]{0,80}:$|` +
		`(?:[\w-]+ ){1,4}logs?$|logs? (?:of|from|for) [\w ./-]{1,60}$)`)
	label      = lazy.Regexp(`^[A-Za-z][\w ,'()/.-]{0,120}:$`)
	journalled = lazy.Regexp(`^\S{3,6} [ \d]?\d [\d:.]{8,15} \S+ [^\s:]+: `)
)

func (p *parser) readLog(line repair.Line) {
	s := &p.section
	if !line.Stamped && !line.Blank() && p.readAside(line) {
		return
	}
	if !p.out.open && p.out.origin != (logs.Origin{}) && clientError().MatchString(line.Text) {
		p.endLog()
	}
	if line.Stamped && !s.log.inValue {
		p.checkFormat(line)
		s.log.indent = line.Text[:line.Indent()]
	}
	line.Text = strings.TrimPrefix(line.Text, s.log.indent)
	s.log.gap = line.Blank()
	s.log.inValue = strings.HasSuffix(line.Text, "=<") || s.log.inValue && line.Indent() > 0 && !strings.HasPrefix(line.Text, " >")
	p.out.addLine(line)
}

// readAside takes a line that tells where the next ones are from.
func (p *parser) readAside(line repair.Line) bool {
	text := strings.TrimSpace(line.Text)
	if m := defaulted().FindStringSubmatch(text); m != nil {
		origin := p.out.origin
		if p.out.open { // it opens a log, so the command above is another one's
			origin = logs.Origin{}
			p.endLog()
		}
		origin.Container = m[1] + m[2]
		p.out.endStream(origin)
		return true
	}
	if m := unitStatus().FindStringSubmatch(text); m != nil {
		p.endUnit()
		p.endLog()
		p.out.endStream(logs.Origin{Program: m[1]})
		p.section.unit = printed.NewUnit(m[1])
		return false
	}
	if h, ok := heading.Mention(text); ok {
		p.begin(heading.Heading{})
		p.out.addLine(line)
		p.begin(h)
		return true
	}
	if p.out.origin == (logs.Origin{}) {
		return false
	}
	if p.section.quoted || p.out.open && line.Indent() == 0 && (caption().MatchString(text) || p.section.log.gap && label().MatchString(text)) {
		p.endLog()
	}
	return false
}

// A format is a set of the families of log header.
type format uint8

const (
	klog format = 1 << iota
	journal
	object
	logfmt
	dated
)

func formatOf(text string) format {
	switch {
	case len(text) < 6:
		return 0
	case text[0] == '{':
		return object
	case strings.HasPrefix(text, "time=") || strings.HasPrefix(text, "level=") || strings.HasPrefix(text, "ts="):
		return logfmt
	case strings.IndexByte("IWEF", text[0]) >= 0 && text[1] >= '0' && text[1] <= '1':
		return klog
	case strings.HasPrefix(text, "20"):
		return dated
	case journalled().MatchString(text):
		return journal
	}
	return 0
}

// checkFormat ends a log where another one has plainly been pasted below it: at a journal's line in
// a container's log or the reverse, or at a new format after a blank line.
func (p *parser) checkFormat(line repair.Line) {
	origin, log := p.out.origin, &p.section.log
	if origin == (logs.Origin{}) {
		return
	}
	f := formatOf(line.Text[line.Indent():])
	changed := f != 0 && log.formats != 0 && log.formats&f == 0
	if changed && (log.gap || f == journal || log.formats == journal) {
		p.endLog()
	}
	log.formats |= f
}
