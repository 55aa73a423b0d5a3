package rule

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// An Inquiry is what a signature asks of the cluster's objects, as it was written. The engine's
// package inspect compiles and runs it.
type Inquiry struct {
	Line int
	// Conditions are those of its match that are on objects.
	Conditions []Condition
	Let        map[string]string
	About      string
	// Values are the names of the values that its findings can have.
	Values []string

	once     sync.Once
	compiled any
}

// Compiled returns what compile made of q the first time that it was asked.
func Compiled[T any](q *Inquiry, compile func(*Inquiry) T) T {
	q.once.Do(func() { q.compiled = compile(q) })
	compiled, _ := q.compiled.(T)
	return compiled
}

// ObjectStates returns what a condition's state can name.
func ObjectStates() []string {
	return []string{"well", "changing", "failing", "finished", "restarting", "deleting"}
}

// ObjectValues returns the values that every finding of a condition on objects can have.
func ObjectValues() []string {
	return []string{"kind", "name", "object", "namespace", "node", "pod", "container"}
}

// UsesField reports whether any signature reads a path of a custom resource.
func (l *Library) UsesField(path string) bool { return l.fields[path] }

func (c Condition) onRecords() bool { return len(c.Finding)+len(c.Object) == 0 }

func (c Condition) onObjects() bool { return len(c.Object) > 0 }

var fieldCall = regexp.MustCompile(`\bfield\(\s*(?:"([^"]+)"|'([^']+)')`)

func (b *builder) compileInquiry(r *Rule) {
	if len(r.Let)+len(r.About) == 0 && !slices.ContainsFunc(r.Match, Condition.onObjects) {
		return
	}
	q := &Inquiry{Line: r.Line, Let: r.Let, About: r.About}
	sources := append(slices.Collect(maps.Values(r.Let)), r.About)
	for _, c := range r.Match {
		if c.onObjects() {
			b.refuse(r, c.Line, checkOnObjects(r, c))
			q.Conditions, sources = append(q.Conditions, c), append(append(sources, c.Where), c.Cite...)
		}
	}
	for name := range r.Let {
		if !token.IsIdentifier(strings.ToUpper(name)) {
			b.refuse(r, r.Line, fmt.Errorf("let: give %q a name of letters, digits and _", name))
		}
	}
	for _, call := range fieldCall.FindAllStringSubmatch(strings.Join(sources, "\n"), -1) {
		b.lib.fields[call[1]+call[2]] = true
	}
	q.Values, r.Inquiry = r.ownValues(), q
	if check := b.lib.options.CheckInquiry; check != nil && !r.from.Trusted {
		line, err := check(q)
		b.refuse(r, line, err)
	}
}

func checkOnObjects(r *Rule, c Condition) error {
	switch {
	case len(c.Text)+len(c.Pattern)+len(c.Except)+len(c.Record)+len(c.Level)+len(c.Fields)+len(c.Finding) > 0:
		return errors.New("only state, each, message, where and cite can stand beside object")
	case c.Message != "" && len(r.Probes) == 0:
		return errors.New("message needs a condition with text or pattern beside this one, to test the message with")
	case len(r.FollowedBy)+len(r.NotFollowedBy) > 0 || r.Threshold != nil:
		return errors.New("an object has no hits to count or follow; remove threshold, followed_by and not_followed_by")
	}
	for _, state := range c.State {
		if err := oneOf("state", state, ObjectStates()...); err != nil {
			return err
		}
	}
	return nil
}
