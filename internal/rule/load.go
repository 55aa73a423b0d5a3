package rule

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"analyzer/internal/text/pattern"
	"analyzer/internal/text/strictyaml"
)

// DefaultPatternTimeout is how long one pattern may take on one line.
const DefaultPatternTimeout = time.Second

// Options adjust Compile.
type Options struct {
	PatternTimeout time.Duration
	// Index is what BuildIndex made of the trusted files. It only saves time.
	Index []byte
	// CheckInquiry finds the mistakes in a signature's expressions over objects, which only the engine can read.
	CheckInquiry func(*Inquiry) (line int, err error)
}

// Compile builds a Library. The error joins every mistake, each with its file and line.
func Compile(files []File, o Options) (*Library, error) { return newBuilder(files, o).compile() }

func newBuilder(files []File, o Options) *builder {
	return &builder{
		lib:     &Library{byID: map[string]*Rule{}, components: components{}, shared: map[string]string{}, fields: map[string]bool{}, files: files, options: o},
		timeout: cmp.Or(o.PatternTimeout, DefaultPatternTimeout),
		parsed:  map[patternKey]*pattern.Pattern{},
	}
}

func (b *builder) compile() (*Library, error) {
	var err error
	if b.index, err = readIndex(b.lib.options.Index); err != nil {
		return nil, err
	}
	files := b.lib.files
	docs, indexed, errs := make([][]Document, len(files)), make([]bool, len(files)), make([]error, len(files))
	inParallel(len(files), func(i int) { docs[i], indexed[i], errs[i] = b.index.documents(files[i]) })
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if len(files) == len(b.index.Files) && !slices.Contains(indexed, false) {
		b.lib.Table = b.index.Table
	}
	for i, file := range files {
		for _, doc := range docs[i] {
			b.declare(file, doc)
		}
		b.lib.Warnings = append(b.lib.Warnings, file.Warnings...)
	}
	for i, file := range files {
		for _, doc := range docs[i] {
			b.lib.Quotations = b.appendProbes(b.lib.Quotations, file, "quotation", doc.Quotations)
			b.lib.Handled = b.appendProbes(b.lib.Handled, file, "handled", doc.Handled)
		}
	}
	return b.finish()
}

// With compiles the library's files again, with one more above them.
func (l *Library) With(file File) (*Library, error) {
	file.Layer = math.MaxInt
	return Compile(append(slices.Clip(l.files), file), l.options)
}

// A builder gathers the files of one Library.
type builder struct {
	lib     *Library
	index   index
	timeout time.Duration
	sorted  []*Rule // by id
	// overrides are applied last, in the order of their files.
	overrides []func()

	mu     sync.Mutex // guards errs and parsed
	parsed map[patternKey]*pattern.Pattern
	errs   []*strictyaml.Error
}

func (b *builder) fail(file string, line int, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.errs = append(b.errs, &strictyaml.Error{File: file, Line: line, Problem: err.Error()})
}

func (b *builder) refuse(r *Rule, line int, err error) {
	if err != nil {
		b.fail(r.File, line, fmt.Errorf("%s: %w", cmp.Or(r.ID, "signature"), err))
	}
}

func (b *builder) declare(file File, doc Document) {
	if doc.Version != Version {
		b.fail(file.Name, doc.Line, fmt.Errorf("start the file with `version: %d`, the only version that this release reads", Version))
		return
	}
	maps.Copy(b.lib.shared, doc.Patterns)
	for _, o := range doc.Overrides {
		b.overrides = append(b.overrides, func() { b.override(file.Name, o) })
	}
	for name, c := range doc.Components {
		if err := b.lib.components.add(name, c); err != nil {
			b.fail(file.Name, doc.Line, err)
		}
	}
	for _, s := range doc.Signatures {
		r := &Rule{Signature: s, File: file.Name, from: &file}
		if old := b.lib.byID[s.ID]; old != nil && old.from.Layer >= file.Layer {
			b.refuse(r, s.Line, fmt.Errorf("this id is already used at %s:%d; rename one of them", old.File, old.Line))
			continue
		}
		b.lib.byID[s.ID] = r
	}
}

// appendProbes compiles conditions that belong to no signature.
func (b *builder) appendProbes(probes []*Probe, file File, what string, conditions []Condition) []*Probe {
	for _, c := range conditions {
		p, err := b.probe(c, file.Trusted)
		if err == nil {
			p.Where, err = compileWhere(c.Where, p.ValueNames, file.Trusted)
		}
		if err != nil {
			b.fail(file.Name, c.Line, fmt.Errorf("%s: %w", what, err))
			continue
		}
		probes = append(probes, p)
	}
	return probes
}

func (b *builder) finish() (*Library, error) {
	rules := slices.SortedFunc(maps.Values(b.lib.byID), func(x, y *Rule) int { return cmp.Compare(x.ID, y.ID) })
	b.sorted = rules
	for _, r := range rules {
		b.check(r)
	}
	inParallel(len(rules), func(i int) {
		b.compileProbes(rules[i])
		b.resolveRelations(rules[i])
	})
	// Later steps would only repeat these mistakes in other words.
	var mistakes Mistakes
	if len(b.errs) == 0 {
		b.order(rules)
	}
	if len(b.errs) == 0 {
		for _, r := range b.lib.Rules {
			b.compileValues(r)
		}
		b.link()
		b.shareSteps()
		for _, apply := range b.overrides {
			apply()
		}
		mistakes.Library = b.lib
	}
	slices.SortStableFunc(b.errs, func(x, y *strictyaml.Error) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Line, y.Line))
	})
	for _, err := range b.errs {
		mistakes.errs = append(mistakes.errs, err)
	}
	if len(b.errs) > 0 {
		return nil, &mistakes
	}
	return b.lib, nil
}

// Mistakes is the error for files that are valid YAML but do not compile.
type Mistakes struct {
	// Library is set if it got far enough to be looked at, though not to be run.
	Library *Library

	errs []error
}

func (m *Mistakes) Error() string { return errors.Join(m.errs...).Error() }

// Unwrap returns each mistake.
func (m *Mistakes) Unwrap() []error { return m.errs }

// order lists each rule after those that it is built on.
func (b *builder) order(rules []*Rule) {
	const entered, done = 1, 2
	state := make(map[*Rule]int, len(rules))
	var visit func(r *Rule)
	visit = func(r *Rule) {
		if state[r] == entered {
			b.refuse(r, r.Line, errors.New("it is built on itself through finding, with or without; remove one of those"))
		}
		if state[r] != 0 {
			return
		}
		state[r] = entered
		for _, part := range r.parts() {
			visit(part)
		}
		state[r], r.Index = done, len(b.lib.Rules)
		b.lib.Rules = append(b.lib.Rules, r)
	}
	for _, r := range rules {
		visit(r)
	}
}

func inParallel(n int, do func(i int)) {
	var wg sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for w := range workers {
		wg.Go(func() {
			for i := w; i < n; i += workers {
				do(i)
			}
		})
	}
	wg.Wait()
}

func unknown(what, wrong string, valid ...string) error {
	return fmt.Errorf("unknown %s %q; %s", what, wrong, strictyaml.Suggest(wrong, valid))
}
