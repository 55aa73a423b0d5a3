// Package pattern wraps regexp2 for log messages: it derives the literals that a match must
// contain, compiles only on first use, and ignores ASCII case at no cost per pattern.
package pattern

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dlclark/regexp2/v2/syntax"

	"analyzer/internal/text/needle"
)

const options = regexp2.ExplicitCapture | regexp2.Singleline

// An Analysis is what parsing a pattern finds out.
type Analysis struct {
	// Literals holds the Needs in one string, a line for each set and tabs within it. Most are never asked for.
	Literals string
	// Names are the named captures.
	Names []string
}

// A Pattern is a regular expression or a plain text. It is safe for concurrent use.
type Pattern struct {
	Analysis

	source    string
	plain     bool
	unparsed  bool
	sensitive bool
	timeout   time.Duration

	// Each of these is made when a line first gets that far.
	needsOnce, needlesOnce, shortcutOnce, regexpOnce sync.Once

	needs    [][]string
	text     needle.Needle
	needles  [][]needle.Needle
	shortcut *shortcut
	re       *regexp2.Regexp
	groups   []int // of Names, in re
	err      error

	debt debt
}

// Text returns the Pattern that matches s itself.
func Text(s string, caseSensitive bool) *Pattern {
	p := &Pattern{source: s, plain: true, sensitive: caseSensitive}
	if !caseSensitive {
		lowered := []byte(s)
		needle.Lower(lowered, lowered)
		p.source = string(lowered)
	}
	return p
}

// Parse checks a regular expression. One search may take at most timeout.
func Parse(source string, caseSensitive bool, timeout time.Duration) (*Pattern, error) {
	p := Trust(source, caseSensitive, timeout)
	tree, err := p.parse()
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		problem, _, _ := strings.Cut(strings.TrimPrefix(bad.Error(), "error parsing regexp: "), " in `")
		return nil, errors.New(problem)
	} else if err != nil {
		return nil, err
	}
	p.Names, p.unparsed = nil, false
	for _, set := range ofNode(tree.Root).needs() {
		p.Literals += strings.Join(set, "\t") + "\n"
	}
	for name := range tree.Capnames {
		if name[0] > '9' {
			p.Names = append(p.Names, name)
		}
	}
	slices.Sort(p.Names)
	return p, nil
}

// Analysed is Parse for an expression that was parsed before.
func Analysed(source string, caseSensitive bool, timeout time.Duration, a Analysis) *Pattern {
	return &Pattern{Analysis: a, source: source, sensitive: caseSensitive, timeout: timeout}
}

// Trust is Parse for an expression that is known to be valid. It puts the work off until a line gets that far.
func Trust(source string, caseSensitive bool, timeout time.Duration) *Pattern {
	p := &Pattern{source: source, sensitive: caseSensitive, timeout: timeout, unparsed: true}
	for _, group := range strings.Split(source, "(?<")[1:] {
		if name, _, closed := strings.Cut(group, ">"); closed && name != "" && name[0] >= 'A' {
			p.Names = append(p.Names, name)
		}
	}
	p.Names = distinct(p.Names)
	return p
}

// Needs lists sets of lower-case literals. A match contains a member of every set. The first
// set is the best for the prefilter, and the others follow with the rarest first.
func (p *Pattern) Needs() [][]string {
	p.needsOnce.Do(func() {
		switch {
		case p.plain:
			p.needs = ofText(p.source).needs()
		case p.unparsed:
			if tree, err := p.parse(); err == nil {
				p.needs = ofNode(tree.Root).needs()
			}
		default:
			for set := range strings.Lines(p.Literals) {
				p.needs = append(p.needs, strings.Split(strings.TrimSuffix(set, "\n"), "\t"))
			}
		}
	})
	return p.needs
}

// expression returns what regexp2 is given.
func (p *Pattern) expression() string {
	if p.sensitive {
		return p.source
	}
	return lowerLiterals(p.source)
}

func (p *Pattern) parse() (*syntax.RegexTree, error) {
	return syntax.Parse(p.expression(), syntax.ParseOptions{RegexOptions: syntax.RegexOptions(options)})
}

// lowerLiterals lowers a pattern's letters, but not its escapes and group names. Run on a lowered
// subject, it then ignores case and keeps regexp2's fast searches for plain strings.
func lowerLiterals(source string) string {
	out := []byte(source)
	skipTo := func(i int, closers string) int {
		if n := strings.IndexAny(source[i:], closers); n >= 0 {
			return i + n
		}
		return len(source)
	}
	for i := 0; i < len(out); i++ {
		rest := source[i:]
		switch {
		case strings.HasPrefix(rest, `\p{`), strings.HasPrefix(rest, `\P{`), strings.HasPrefix(rest, `\k<`):
			i = skipTo(i, "}>")
		case rest[0] == '\\':
			i++
		case strings.HasPrefix(rest, "(?<") && len(rest) > 3 && rest[3] != '=' && rest[3] != '!':
			i = skipTo(i, ">")
		default:
			out[i] = lower(out[i])
		}
	}
	return string(out)
}
