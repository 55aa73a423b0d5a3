package pattern

import (
	"errors"
	"sync/atomic"
	"time"

	"github.com/dlclark/regexp2/v2"

	"analyzer/internal/text/needle"
)

// ErrTooSlow is the answer of a pattern that has used up its time on earlier lines.
var ErrTooSlow = errors.New("the pattern is too slow, and is skipped on most lines")

// A Capture is a named part of a Subject's Text.
type Capture struct {
	Name  string
	Value []byte
}

// Find returns where p first matches s, or -1, and appends its captures. An error, such as a
// timeout, means that the answer is not known.
func (p *Pattern) Find(s *Subject, captures *[]Capture) (at int, err error) {
	p.needlesOnce.Do(p.prepareNeedles)
	if p.plain {
		if !p.sensitive && !s.MayHold(p.text.Key) {
			return -1, nil
		}
		return p.text.In(s.view(p.sensitive)), nil
	}
	for _, set := range p.needles {
		if !s.mayHold(set) {
			return -1, nil
		}
	}
	if len(p.needles) > 0 && !s.holds(p.needles[0]) {
		return -1, nil
	}
	if p.shortcutOnce.Do(p.prepareShortcut); p.shortcut != nil && s.ascii {
		sieve := &s.sieve
		if p.sensitive {
			sieve = nil
		}
		if at, settled := s.walk.find(p.shortcut, s.view(p.sensitive), sieve); settled {
			for i := 0; at >= 0 && captures != nil && i < len(p.Names); i++ {
				if start, end := s.walk.group(p.shortcut.groups[i]); end > start {
					*captures = append(*captures, Capture{p.Names[i], s.Text[start:end]})
				}
			}
			return at, nil
		}
	}
	for _, set := range p.needles {
		if !s.holds(set) {
			return -1, nil
		}
	}
	if !p.debt.allows(p.timeout) {
		return -1, ErrTooSlow
	}
	start := time.Now()
	at, err = p.Search(s, captures)
	p.debt.charge(time.Since(start), len(s.Text))
	return at, err
}

// Search is Find by regexp2 alone, with no shortcut.
func (p *Pattern) Search(s *Subject, captures *[]Capture) (at int, err error) {
	if p.plain {
		return p.Find(s, captures)
	}
	if p.regexpOnce.Do(p.compile); p.err != nil {
		return -1, p.err
	}
	at = -1
	err = p.re.FindRunesMatches(s.runes(p.sensitive), 0, func(m regexp2.MatchView) bool {
		start, _, _ := m.GroupRange(0)
		at = s.byteAt(start)
		for i, group := range p.groups {
			if start, n, ok := m.GroupRange(group); ok && n > 0 && captures != nil {
				*captures = append(*captures, Capture{p.Names[i], s.Text[s.byteAt(start):s.byteAt(start+n)]})
			}
		}
		return false
	})
	return at, err
}

func (p *Pattern) prepareNeedles() {
	if p.plain {
		p.text = needle.New(p.source)
		return
	}
	needs := p.Needs()
	for _, set := range needs {
		p.needles = append(p.needles, needles(set))
	}
	if len(needs) > 1 && !p.unparsed { // the prefilter has most likely seen the first already
		p.needles = append(p.needles[1:], p.needles[0])
	}
}

func needles(set []string) []needle.Needle {
	out := make([]needle.Needle, len(set))
	for i, literal := range set {
		out[i] = needle.New(literal)
	}
	return out
}

// prepareShortcut parses p again, since few patterns are ever run and a tree is large.
func (p *Pattern) prepareShortcut() {
	if tree, err := p.parse(); err == nil {
		p.shortcut = newShortcut(tree.Root)
		for _, name := range p.Names {
			p.shortcut.groups = append(p.shortcut.groups, tree.Capnames[name])
		}
	}
}

func (p *Pattern) compile() {
	if p.re, p.err = regexp2.Compile(p.expression(), options); p.err == nil {
		p.re.MatchTimeout = p.timeout
		for _, name := range p.Names {
			p.groups = append(p.groups, p.re.GroupNumberFromName(name))
		}
	}
}

// A debt is the time that a pattern has spent in regexp2 beyond a fair share. A timeout alone would
// let it take that long on every line.
type debt struct{ nanos atomic.Int64 }

const (
	fairPerLine, fairPerByte = 200 * time.Microsecond, 2 * time.Microsecond
	timeoutsOnCredit         = 3
	repaidPerSkippedLine     = 10 * time.Microsecond
)

func (d *debt) allows(timeout time.Duration) bool {
	if time.Duration(d.nanos.Load())/timeoutsOnCredit < timeout {
		return true
	}
	d.nanos.Add(-int64(repaidPerSkippedLine))
	return false
}

func (d *debt) charge(spent time.Duration, bytes int) {
	if d.nanos.Add(int64(spent-fairPerLine-fairPerByte*time.Duration(bytes))) < 0 {
		d.nanos.Store(0)
	}
}
