package objects

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// A jsonParser picks the wanted parts out of JSON in one pass.
type jsonParser struct {
	tokens   jsontext.Decoder
	lines    *lineCounter // nil if no lines are cited
	pool     *pool
	unquoted []byte
}

func (p *jsonParser) reset(in io.Reader) {
	p.tokens.Reset(in, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// line returns the line on which the last token ended.
func (p *jsonParser) line() int {
	if p.lines == nil {
		return 0
	}
	return p.lines.at(p.tokens.InputOffset())
}

// more reports whether the open object or array goes on. After an error, the next read returns it.
func (p *jsonParser) more() bool {
	kind := p.tokens.PeekKind()
	return kind != '}' && kind != ']' && kind != 0
}

// pass reads one token, such as a bracket.
func (p *jsonParser) pass() error {
	_, err := p.tokens.ReadToken()
	return err
}

// skip passes over a value faster than its tokens could be read, but buffers it.
func (p *jsonParser) skip() error {
	_, err := p.tokens.ReadValue()
	return err
}

// text reads a key or a scalar, which is valid until the next read.
func (p *jsonParser) text() ([]byte, error) {
	raw, err := p.tokens.ReadValue()
	switch {
	case err != nil || raw[0] != '"':
		return raw, err
	case bytes.IndexByte(raw, '\\') < 0:
		return raw[1 : len(raw)-1], nil
	}
	p.unquoted, _ = jsontext.AppendUnquote(p.unquoted[:0], raw) // it mends what is not UTF-8
	return p.unquoted, nil
}

func (p *jsonParser) value(want *shape, depth int) (*value, error) {
	kind := p.tokens.PeekKind()
	if want == nil || kind == 'n' || depth > maxDepth {
		return nil, p.skip()
	}
	v := p.pool.value()
	if kind != '{' && kind != '[' {
		text, err := p.text()
		v.scalar, v.line = p.pool.bytes(text), p.line()
		return v, err
	}
	err := p.pass()
	for v.line = p.line(); err == nil && p.more(); {
		if kind == '{' {
			err = p.member(v, want, depth)
			continue
		}
		var item *value
		item, err = p.value(want, depth+1)
		v.add("", item)
	}
	if err != nil {
		return nil, err
	}
	return v, p.pass()
}

func (p *jsonParser) member(of *value, want *shape, depth int) error {
	key, err := p.text()
	if err != nil {
		return err
	}
	if want = want.child(key); want == nil {
		return p.skip()
	}
	name := want.name
	if name == "" {
		name = p.pool.bytes(key)
	}
	child, err := p.value(want, depth+1)
	of.add(name, child)
	return err
}

// A jsonReader walks a stream of JSON documents.
type jsonReader struct {
	jsonParser
	to *emitter
}

func readJSON(in io.Reader, firstLine, maxBytes int, to *emitter) error {
	r := jsonReader{jsonParser{lines: &lineCounter{in: in, line: firstLine, limit: maxBytes}, pool: &to.pool}, to}
	for r.reset(r.lines); ; {
		err := r.document(0)
		if err == nil {
			err = to.endList()
		}
		syntax, broken := errors.AsType[*jsontext.SyntacticError](err)
		switch {
		case err == nil:
		case r.lines.failure != nil && errors.Is(err, r.lines.failure):
			return r.lines.failure
		case errors.Is(err, io.ErrUnexpectedEOF):
			return fmt.Errorf("JSON is cut off after line %d", r.line())
		case broken:
			return fmt.Errorf("JSON is broken near line %d: %w", r.lines.at(syntax.ByteOffset), syntax.Err)
		case errors.Is(err, io.EOF):
			return nil
		default:
			return err
		}
	}
}

// begin starts a value that the limit on size applies to.
func (r *jsonReader) begin() {
	r.lines.began, r.lines.beganOn = r.tokens.InputOffset(), r.line()
}

// document reads an object, a list or a bare array.
func (r *jsonReader) document(depth int) error {
	r.begin()
	switch kind := r.tokens.PeekKind(); {
	case depth > maxDepth || kind != '{' && kind != '[':
		return r.skipLarge()
	case kind == '{':
		return r.object(depth)
	}
	r.to.inList = true
	err := r.pass()
	for err == nil && r.more() {
		err = r.document(depth + 1)
	}
	if err != nil {
		return err
	}
	return r.pass()
}

func (r *jsonReader) object(depth int) error {
	if err := r.pass(); err != nil {
		return err
	}
	object, root := r.pool.value(), typedShape
	for object.line = r.line(); r.more(); {
		text, err := r.text()
		key, want := r.pool.bytes(text), root.child(text)
		switch r.begin(); {
		case err != nil:
		case key == "Items" && depth == 0:
			err = errors.New("it is in the internal form that kubectl printed before 1.14, whose objects are not read; dump the cluster with a later kubectl")
		case key == "items":
			r.to.inList = true
			r.to.noteList(object)
			err = r.document(depth + 1)
		case want == nil && depth == 0:
			err = r.skipLarge()
		default:
			var child *value
			child, err = r.value(want, 0)
			if object.add(key, child); key == "apiVersion" || key == "kind" {
				root = rootShape(object.text("apiVersion"), object.text("kind"))
			}
		}
		if err != nil {
			return err
		}
	}
	if err := r.pass(); err != nil {
		return err
	}
	defer r.pool.release(object)
	return r.to.take(object)
}

// skipLarge passes over a value that may be most of the file.
func (r *jsonReader) skipLarge() error {
	for depth := r.tokens.StackDepth(); ; r.begin() {
		if err := r.pass(); err != nil || r.tokens.StackDepth() <= depth {
			return err
		}
	}
}

// A lineCounter gives the line of an offset in what was read through it.
type lineCounter struct {
	in      io.Reader
	failure error
	ahead   bytes.Buffer // what was read beyond offset
	offset  int64
	line    int // 0 stays so

	// No more than limit is read of the value that began at an offset, on a line.
	began          int64
	beganOn, limit int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	if c.offset+int64(c.ahead.Len())-c.began > int64(c.limit) {
		c.failure = fmt.Errorf("the JSON value after line %d is larger than %d bytes, and the rest was not read; raise --max-object-bytes", c.beganOn, c.limit)
	}
	if c.failure != nil {
		return 0, c.failure
	}
	n, err := c.in.Read(p[:min(len(p), bufferSize, c.limit/2+1)])
	if c.ahead.Write(p[:n]); !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		c.failure = err
	}
	return n, err
}

// at counts and drops what lies before offset. One that goes back gives the latest line.
func (c *lineCounter) at(offset int64) int {
	passed := c.ahead.Next(int(max(offset-c.offset, 0)))
	if c.offset += int64(len(passed)); c.line > 0 {
		c.line += bytes.Count(passed, []byte{'\n'})
	}
	return c.line
}
