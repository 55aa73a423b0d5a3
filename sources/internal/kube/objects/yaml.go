package objects

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A yamlReader cuts block-style YAML into objects by indentation, and parses only the lines
// under wanted keys. A YAML parser would hold a whole list in memory.
type yamlReader struct {
	to     *emitter
	broken error // the first object that did not parse
	others int   // how many more did not

	rootIndent int  // of the document's own keys; -1 before the first
	inItems    bool // within a list of objects
	itemIndent int  // of that list's dashes; -1 before the first
	object     yamlObject
}

// A yamlObject gathers the wanted lines of one object.
type yamlObject struct {
	limit int // on text
	text  []byte
	lines []int // the number in the file of each line of text

	apiVersion, kind string
	root             *shape
	open             []openKey // the wanted keys that the next line may be under

	// Lines indented beyond block belong to the last key, and are kept or dropped as it was.
	block   int
	inBlock bool
	keep    bool
}

type openKey struct {
	column int
	shape  *shape
}

func readYAML(in *bufio.Reader, number, maxBytes int, to *emitter) error {
	r := yamlReader{to: to, rootIndent: -1, object: yamlObject{limit: maxBytes}}
	var long []byte
	for ; ; number++ {
		line, err := in.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			long = append(long[:0], line...)
			for errors.Is(err, bufio.ErrBufferFull) {
				if line, err = in.ReadSlice('\n'); len(long) <= maxBytes {
					long = append(long, line...)
				}
			}
			line = long
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err // without the last object, whose missing half could change its meaning
		}
		if err := r.take(bytes.TrimRight(line, "\r\n"), number); err != nil {
			return err
		}
		if err != nil {
			break
		}
	}
	if err := r.endDocument(); err != nil {
		return err
	}
	if r.others > 0 {
		return fmt.Errorf("%w; %d more objects were not read either", r.broken, r.others)
	}
	return r.broken
}

func (r *yamlReader) take(line []byte, number int) error {
	indent := indentOf(line)
	rest := line[indent:]
	if r.object.continues(line, indent, number) || len(rest) == 0 || rest[0] == '#' {
		return nil
	}
	if indent == 0 && isSeparator(rest) {
		r.rootIndent, r.inItems = -1, false
		return r.endDocument()
	}
	dash := isDash(rest)
	if r.rootIndent < 0 {
		r.rootIndent, r.inItems, r.itemIndent = indent, dash, -1
	}
	var ends bool
	switch key, _, _ := cutKey(rest); {
	case r.inItems && dash && (r.itemIndent < 0 || indent == r.itemIndent):
		r.itemIndent, ends = indent, true
		line[indent] = ' ' // the item is parsed as a document
	case indent > r.rootIndent:
	case string(key) == "items":
		r.inItems, r.itemIndent = true, -1
		if header, err := r.object.parse(&r.to.pool); err == nil {
			r.to.noteList(header)
		}
		r.to.inList = true
		r.object.reset()
		return nil
	case r.inItems:
		r.inItems, ends = false, true
	case string(key) == "apiVersion" && (r.object.apiVersion != "" || r.to.inList):
		// Outputs joined with no separator: the key cannot come twice in one object.
		if err := r.endDocument(); err != nil {
			return err
		}
	}
	if ends {
		if err := r.flush(); err != nil {
			return err
		}
	}
	r.object.take(line, number)
	return nil
}

func (r *yamlReader) endDocument() error {
	if err := r.flush(); err != nil {
		return err
	}
	// YAML has no closing bracket, so only the kind that kubectl prints last shows that a list is whole.
	r.to.partial = r.to.partial || r.broken != nil || r.to.listKind == ""
	return r.to.endList()
}

func (r *yamlReader) flush() error {
	o := &r.object
	defer o.reset()
	if len(o.lines) == 0 {
		return nil
	}
	object, err := o.parse(&r.to.pool)
	if err == nil {
		return r.to.take(object)
	}
	if r.broken == nil {
		r.broken = fmt.Errorf("the YAML object at line %d cannot be read: %w", o.lines[0], err)
	} else {
		r.others++
	}
	return nil // the other objects are still read
}

func (o *yamlObject) parse(pool *pool) (*value, error) {
	if len(o.lines) == 0 {
		return nil, nil
	}
	if len(o.text) > o.limit {
		return nil, fmt.Errorf("it is larger than %d bytes; raise --max-object-bytes", o.limit)
	}
	if object, ok := parseSimple(o.text, o.lines, pool); ok {
		return object, nil
	}
	return o.parseFully()
}

func (o *yamlObject) parseFully() (*value, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(o.text, &document); err != nil {
		// The parser's line number would count only the wanted lines.
		cause := err.Error()
		return nil, errors.New(strings.TrimSpace(cause[strings.LastIndex(cause, ": ")+1:]))
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return o.convert(document.Content[0], 0), nil
}

func (o *yamlObject) reset() {
	*o = yamlObject{limit: o.limit, text: o.text[:0], lines: o.lines[:0], open: o.open[:0]}
}

// continues takes a line that belongs to the value of the last key.
func (o *yamlObject) continues(line []byte, indent, number int) bool {
	// A sequence may stand at the indentation of its key.
	o.inBlock = o.inBlock && (indent > o.block || indent == len(line) || indent == o.block && !o.keep && isDash(line[indent:]))
	if o.inBlock && o.keep {
		o.add(line, number)
	}
	return o.inBlock
}

func (o *yamlObject) take(line []byte, number int) {
	indent := indentOf(line)
	column := indent
	for isDash(line[column:]) {
		column += 1 + indentOf(line[column+1:])
	}
	key, scalar, isKey := cutKey(line[column:])
	if !isKey {
		if column < len(line) || column > indent {
			o.add(line, number)
		}
		if indent < column && column < len(line) { // a list's scalar, whose further lines may look like keys
			o.block, o.inBlock, o.keep = indent, true, true
		}
		return
	}
	for len(o.open) > 0 && o.open[len(o.open)-1].column >= column {
		o.open = o.open[:len(o.open)-1]
	}
	parent := cmp.Or(o.root, typedShape)
	if len(o.open) > 0 {
		parent = o.open[len(o.open)-1].shape
	} else if text := bytes.Trim(scalar, `"'`); string(key) == "apiVersion" {
		o.apiVersion, o.root = string(text), rootShape(string(text), o.kind)
	} else if string(key) == "kind" {
		o.kind, o.root = string(text), rootShape(o.apiVersion, string(text))
	}
	want := parent.child(key)
	o.keep = want != nil
	o.block, o.inBlock = column, !o.keep || len(scalar) > 0
	switch {
	case o.keep:
		o.add(line, number)
		o.open = append(o.open, openKey{column, want})
	case column > indent:
		o.add(line[:column], number) // the dash still opens an item
	}
}

func (o *yamlObject) add(line []byte, number int) {
	if len(o.text) <= o.limit {
		o.text = append(append(o.text, line...), '\n')
		o.lines = append(o.lines, number)
	}
}

func (o *yamlObject) convert(node *yaml.Node, depth int) *value {
	if node.Tag == "!!null" || depth > maxDepth {
		return nil
	}
	v := &value{scalar: node.Value, line: o.lines[min(max(node.Line, 1), len(o.lines))-1]}
	if node.Kind == yaml.MappingNode {
		for i := 0; i+1 < len(node.Content); i += 2 {
			v.add(node.Content[i].Value, o.convert(node.Content[i+1], depth+1))
		}
		return v
	}
	for _, item := range node.Content {
		v.add("", o.convert(item, depth+1))
	}
	return v
}

func indentOf[T string | []byte](line T) int {
	n := 0
	for n < len(line) && line[n] == ' ' {
		n++
	}
	return n
}

func isDash[T string | []byte](text T) bool {
	return len(text) > 0 && text[0] == '-' && (len(text) == 1 || text[1] == ' ')
}

func isSeparator(line []byte) bool {
	word, _, _ := bytes.Cut(line, []byte(" "))
	return string(word) == "---" || string(word) == "..."
}

// cutKey splits "key: scalar" or "key:", where the key is one word.
func cutKey(text []byte) (key, scalar []byte, ok bool) {
	word, scalar, _ := bytes.Cut(text, []byte(" "))
	key, ok = bytes.CutSuffix(word, []byte(":"))
	if len(key) > 0 && (key[0] == '"' || key[0] == '\'') && key[len(key)-1] != key[0] {
		return nil, nil, false // a quoted scalar with a colon in it
	}
	if key = bytes.Trim(key, `"'`); !ok || len(key) == 0 || key[0] == '{' || key[0] == '[' {
		return nil, nil, false
	}
	return key, bytes.TrimSpace(scalar), true
}
