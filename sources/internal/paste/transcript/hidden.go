package transcript

import (
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/sources/internal/paste/heading"
	"analyzer/sources/internal/paste/repair"
)

var (
	usageStart = lazy.Regexp(`^(?:Usage:|Usage of \S+:$|USAGE:$|(?:\w+ )?[Ff]lags:$|Options:$)`)
	// A flag with its help, a process in systemctl status or ps, and a flag in a list of arguments.
	commandLike = lazy.Regexp(`^\s+(?:-\w, )?--[\w.-]+(?: \w+)?\s{2,}\S|^[\s│]*[├└]─ ?\d+ \S|` +
		`^\S+\s+\d+\s+[\d.]+\s+[\d.]+\s.*\s\d+:\d\d(?::\d\d)? \S|^\s*(?:- )?"?--[\w.-]+=\S*(?: \\)?$`)
	// A line of YAML, TOML, INI, JSON or shell settings.
	setting = lazy.Regexp(`^(?:\s|[#;\[\]{}"]|- |---|[\w./-]+ ?=|[a-z][\w./-]*:(?: \S+| ["'].*)?$|\S+ \{$)`)
)

// hides reports whether a line is help text or settings. Those name failures without being one.
func (p *parser) hides(line repair.Line) bool {
	s := &p.section
	if s.heading.Output == heading.Hidden && (!line.Stamped || line.Indent() > 0) {
		return true
	}
	if line.Blank() {
		return s.inUsage || s.heading.Output == heading.Config
	}
	if s.heading.Output == heading.Config && !line.Stamped && (setting().MatchString(line.Text) || commandLike().MatchString(line.Text)) {
		return true
	}
	s.heading.Output = heading.Text
	if line.Stamped || s.description != nil {
		s.inUsage = false
		return false
	}
	s.inUsage = usageStart().MatchString(line.Text) || s.inUsage && (line.Indent() > 0 || isUsageTitle(line.Text))
	return s.inUsage || commandLike().MatchString(line.Text)
}

func (p *parser) dropsComplaint(line repair.Line) bool {
	if !p.dropsComplaints || p.out.open {
		return false
	}
	_, complains := heading.Complaint(line.Text)
	return complains
}

func isUsageTitle(text string) bool {
	return strings.HasPrefix(text, "-") || text == "Examples:" || text == "Aliases:" || strings.HasSuffix(text, "Commands:")
}
