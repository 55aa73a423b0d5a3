package rule

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"analyzer/internal/text/pattern"
	"analyzer/internal/text/prefilter"
	"analyzer/pipeline/logs"
)

// The kinds of record that the matcher makes of several lines.
const (
	LastWords = logs.Socket + 1 // a log's closing lines
	Exception = logs.Object + 1 // a stack trace
)

// A Probe is a compiled Condition on records.
type Probe struct {
	Rule *Rule // nil under quotations and handled
	Line int
	// Wording numbers its first alternative among all of the rule's.
	Wording int

	Texts, Patterns, Excepts []*pattern.Pattern
	Fields                   []Field
	Where                    *Where
	Fatal                    bool
	Query                    Query
	Timeout                  time.Duration

	kinds uint8
	where string
}

// A Field is a value that a line has at one of some paths.
type Field struct {
	Name  string
	Paths []string
}

// Summarises reports whether p's hits have the values words and innermost, which cost a second reading of the line.
func (p *Probe) Summarises() bool { return p.Fatal || len(p.Fields) > 0 }

// Takes reports whether p applies to a kind of record.
func (p *Probe) Takes(kind logs.Kind) bool { return p.kinds&(1<<kind) != 0 }

// Literals returns literals of which every line that p matches holds one, or nil if there are
// none.
func (p *Probe) Literals() []string {
	var best []string
	for _, alternatives := range [][]*pattern.Pattern{p.Texts, p.Patterns} {
		var union []string
		for _, a := range alternatives {
			if len(a.Needs()) == 0 {
				union = nil
				break
			}
			union = append(union, a.Needs()[0]...)
		}
		if union != nil && (best == nil || prefilter.Cost(union) < prefilter.Cost(best)) {
			best = union
		}
	}
	return best
}

// RecordKinds returns the names of the kinds of record, by logs.Kind.
func RecordKinds() []string {
	return []string{"log", "event", "pod", "node", "socket", "last-words", "", "exception"}
}

// RecordNames returns the kinds that a condition's record can name.
func RecordNames() []string {
	return slices.DeleteFunc(RecordKinds(), func(name string) bool { return name == "" })
}

func fieldsOf(kind logs.Kind) []string {
	switch kind {
	case logs.Event:
		return []string{"type", "reason", "object", "from"}
	case logs.Pod:
		return []string{"status", "ready", "restarts", "age", "exit_code", "last_reason", "ip"}
	case logs.Node:
		return []string{"condition", "status", "reason", "ready", "ip"}
	case logs.Socket:
		return []string{"host", "port", "process"}
	case LastWords:
		return append(fieldsOf(Exception), "previous", "known", "lines", "after")
	case Exception:
		return []string{"words", "exception", "outer", "frame", "language", "logged", "next", "pause"}
	}
	return nil
}

// ValueNames returns the values that a hit of p can have.
func (p *Probe) ValueNames() []string {
	const usual = 28
	names := append(make([]string, 0, usual), "node", "namespace", "pod", "container", "program", "component", "workload", "level")
	for kind := range Exception + 1 {
		if p.Takes(kind) {
			names = append(names, fieldsOf(kind)...)
		}
	}
	for _, pat := range p.Patterns {
		names = append(names, pat.Names...)
	}
	for _, field := range p.Fields {
		names = append(names, field.Name)
	}
	if p.Summarises() {
		names = append(names, "words", "innermost")
	}
	if slices.Contains(names, "object_kind") && slices.Contains(names, "object_name") {
		names = append(names, "object")
	}
	return names
}

func (b *builder) compileProbes(r *Rule) {
	wordings := 0
	for _, c := range r.Match {
		if !c.onRecords() {
			continue
		}
		p, err := b.probe(c, r.from.Trusted)
		if b.refuse(r, c.Line, err); err == nil {
			p.Rule, p.Wording = r, wordings
			r.Probes = append(r.Probes, p)
			wordings += max(len(p.Texts), len(p.Patterns), 1)
		}
	}
	for _, s := range r.FollowedBy {
		r.Followers = append(r.Followers, b.step(r, s.Condition, Follower))
	}
	for _, s := range r.NotFollowedBy {
		r.Cancellers = append(r.Cancellers, b.step(r, s.Condition, Canceller))
	}
	for _, s := range r.Recovery {
		r.Recoverers = append(r.Recoverers, b.step(r, s.Condition, Recoverer))
	}
	b.compileWindow(r)
}

func (b *builder) probe(c Condition, trusted bool) (*Probe, error) {
	p := &Probe{Line: c.Line, Fatal: c.Level != "", Query: c.Query, Timeout: b.timeout, where: c.Where}
	switch {
	case len(c.Finding) > 0:
		return nil, errors.New("finding can only stand under match")
	case len(c.Object) > 0:
		return nil, errors.New("object can only stand under match")
	case len(c.State)+len(c.Each)+len(c.Message)+len(c.Cite) > 0:
		return nil, errors.New("state, each, message and cite need an object; add one, such as `object: Pod`")
	case c.Level != "" && c.Level != "fatal":
		return nil, errors.New(`level can only be fatal; for others write where: level == "error"`)
	case len(c.Text)+len(c.Pattern)+len(c.Record) == 0 && c.Level == "" && c.Where == "":
		return nil, errors.New("a condition needs text, pattern, record or level")
	case slices.Contains(c.Text, "") || slices.Contains(c.Pattern, ""):
		return nil, errors.New("an empty text or pattern matches every line; remove it")
	}
	if len(c.Record) == 0 {
		p.kinds = 1<<logs.Log | 1<<logs.Event | 1<<logs.Pod | 1<<logs.Node
	}
	for _, name := range c.Record {
		kind := slices.Index(RecordKinds(), name)
		if kind < 0 || name == "" {
			return nil, unknown("record", name, RecordNames()...)
		}
		p.kinds |= 1 << kind
	}
	for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
		paths := c.Fields[name]
		if !token.IsIdentifier(strings.ToUpper(name)) || len(paths) == 0 || slices.Contains(paths, "") {
			return nil, fmt.Errorf("fields: give %q a name of letters, digits and _, and a path, as in `status: http.status`", name)
		}
		p.Fields = append(p.Fields, Field{name, paths})
	}
	for _, text := range c.Text {
		p.Texts = append(p.Texts, pattern.Text(text, c.CaseSensitive))
	}
	var err error
	if p.Patterns, err = b.patterns(c.Pattern, c.CaseSensitive, false); err != nil {
		return nil, err
	}
	p.Excepts, err = b.patterns(c.Except, c.CaseSensitive, trusted)
	return p, err
}

func (b *builder) patterns(sources []string, caseSensitive, lazily bool) ([]*pattern.Pattern, error) {
	var patterns []*pattern.Pattern
	for _, source := range sources {
		expanded, err := b.lib.expand(source, 0)
		if err != nil {
			return nil, err
		}
		if lazily {
			patterns = append(patterns, pattern.Trust(expanded, caseSensitive, b.timeout))
			continue
		}
		p, err := b.parse(expanded, caseSensitive)
		if err != nil {
			return nil, fmt.Errorf("pattern '%s': %w; put \\ before a bracket that is meant literally, or use text", source, err)
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

// parse gives equal patterns one Pattern. Recoveries and exceptions repeat all over the library.
func (b *builder) parse(source string, caseSensitive bool) (p *pattern.Pattern, err error) {
	key := keyOf(source, caseSensitive)
	b.mu.Lock()
	p = b.parsed[key]
	b.mu.Unlock()
	if p != nil {
		return p, nil
	}
	if analysis, ok := b.index.analysis(key); ok {
		p = pattern.Analysed(source, caseSensitive, b.timeout, analysis)
	} else {
		p, err = pattern.Parse(source, caseSensitive, b.timeout)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.parsed[key] = p
	return p, err
}

// A patternKey is a hash, since written-out patterns would be half of the index.
type patternKey uint64

func keyOf(source string, caseSensitive bool) patternKey {
	key := patternKey(xxhash.Sum64String(source))
	if caseSensitive {
		return ^key
	}
	return key
}

// Expand returns a pattern with its shared patterns written out.
func (l *Library) Expand(source string) (string, error) { return l.expand(source, 0) }

// expand replaces %{NAME} and %{NAME:capture} with shared patterns.
func (l *Library) expand(source string, depth int) (string, error) {
	const maxDepth, maxBytes = 16, 1 << 16
	if !strings.Contains(source, "%{") {
		return source, nil
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(source, "%{")
		out.WriteString(before)
		if !found {
			return out.String(), nil
		}
		reference, rest, closed := strings.Cut(rest, "}")
		name, capture, _ := strings.Cut(reference, ":")
		shared, ok := l.shared[name]
		switch {
		case !closed:
			return "", errors.New("close %{ with }")
		case !ok:
			return "", unknown("shared pattern", name, slices.Collect(maps.Keys(l.shared))...)
		case depth > maxDepth || out.Len() > maxBytes:
			return "", fmt.Errorf("shared pattern %s contains itself or grows too large; write it out", name)
		}
		inner, err := l.expand(shared, depth+1)
		if err != nil {
			return "", err
		}
		if capture == "" {
			out.WriteString("(?:")
		} else {
			out.WriteString("(?<" + capture + ">")
		}
		out.WriteString(inner)
		out.WriteByte(')')
		source = rest
	}
}
