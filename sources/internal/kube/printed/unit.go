package printed

import (
	"strings"
	"time"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/sources/internal/paste/repair"
)

var (
	unitActive  = lazy.Regexp(`^Active: (\w+) \((?:Result: )?([\w-]+)\)(?:.* since \w+ (\S+ \S+) ?(\S*); (.+) ago)?`)
	unitSpan    = lazy.Regexp(`(\d{1,4}) ?(ms|min|month|year|week|day|h|s)`)
	unitDetail  = lazy.Regexp(`^(?:Docs|Tasks|Memory|CPU|CGroup|Invocation|IO|IP|Mem peak): `)
	journalHost = lazy.Regexp(`^(?:\S{3,6} [ \d]?\d [\d:.]{8,15}|\d{4}-\S+) (\S+) [^\s:]+: `)
)

// A Unit reads what systemctl status says of one service, a line at a time.
type Unit struct {
	object  kube.Object
	unit    kube.Unit
	missing bool
}

// NewUnit starts below the line that names a service.
func NewUnit(name string) *Unit {
	return &Unit{object: kube.Object{Kind: "Unit", Name: name, Form: kube.Description}}
}

// Read takes a line. It reports whether the line says nothing of health, and whether it is of the
// journal, which ends the state.
func (u *Unit) Read(line repair.Line) (dull, done bool) {
	text := strings.TrimSpace(line.Text)
	if m := journalHost().FindStringSubmatch(text); m != nil {
		u.unit.Node = m[1]
		return false, true
	}
	if strings.HasPrefix(text, "Loaded: ") {
		u.missing, u.unit.Disabled = strings.HasPrefix(text, "Loaded: not-found"), strings.Contains(text, ".service; disabled")
	}
	if m := unitActive().FindStringSubmatch(text); m != nil && u.object.Phase == "" {
		u.object.Phase, u.object.Reason, u.object.Cite = m[1], m[2], cite(line)
		// Other zones' abbreviations are ambiguous.
		if at, err := time.Parse(time.DateTime, m[3]); err == nil && m[4] == "UTC" {
			u.unit.Since.At = at
		} else {
			u.unit.Since.Ago = span(m[5])
		}
	}
	return unitDetail().MatchString(text), line.Stamped && u.object.Phase != ""
}

// span reads systemd's "1h 3min".
func span(text string) (sum time.Duration) {
	const day = 24 * time.Hour
	units := map[string]time.Duration{"ms": time.Millisecond, "s": time.Second, "min": time.Minute, "h": time.Hour, "day": day, "week": 7 * day, "month": 30 * day, "year": 365 * day}
	for _, m := range unitSpan().FindAllStringSubmatch(text, 2) {
		sum += time.Duration(min(number(m[1]), 100)) * units[m[2]]
	}
	return sum
}

// Object returns the unit, or nil if no state was read or there is no such unit.
func (u *Unit) Object() *kube.Object {
	if u.object.Phase == "" || u.missing {
		return nil
	}
	o, unit := u.object, u.unit
	o.Unit = &unit
	return &o
}
