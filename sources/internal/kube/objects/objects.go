// Package objects turns Kubernetes objects, as JSON or YAML, into entries.
package objects

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path/filepath"

	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/kinds"
)

const bufferSize = 32 << 10

// DefaultMaxBytes bounds one object. etcd stores none above 1.5 MiB.
const DefaultMaxBytes = 16 << 20

// A File is what is known of an input before it is read.
type File struct {
	// FirstLine is the number of its first line, or 0 for JSON that nobody could open.
	FirstLine int
	// Numbers, if set, has the number of each line from the first, where repair has joined or split some.
	Numbers []int
	// Path may tell the kind, and Namespace the scope, of a list that does not say.
	Path, Namespace string
	// MaxBytes bounds one object. The default is DefaultMaxBytes.
	MaxBytes int
}

// ReadFile emits the entries for every object in r, and a listing for each whole list. It holds
// one object in memory at a time. An error from emit or r is returned as it is; damaged input
// gives an error that names the line, after the sound objects were emitted.
func ReadFile(r io.Reader, f File, emit func(logs.Entry) error) error {
	maxBytes := cmp.Or(f.MaxBytes, DefaultMaxBytes)
	in := bufio.NewReaderSize(r, bufferSize)
	head, err := in.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		in = bufio.NewReader(io.MultiReader(bytes.NewReader(head), failing{err}))
	}
	to := &emitter{emit: emit, path: filepath.ToSlash(f.Path), named: kindOfFile(filepath.ToSlash(f.Path)), namespace: f.Namespace, numbers: f.Numbers}
	if opensKYAML(head) {
		return readJSON(&kyamlReader{in: in, limit: maxBytes}, f.FirstLine, maxBytes, to)
	}
	if opensJSON(head) {
		return readJSON(in, f.FirstLine, maxBytes, to)
	}
	return readYAML(in, max(f.FirstLine, 1), maxBytes, to)
}

// A Decoder reads objects that come one at a time, as from a watch or a shipper. What they have in
// common is kept once. The zero value is ready, and is for one goroutine.
type Decoder struct {
	parser   jsonParser
	pool     pool
	siblings siblings
}

// Entries returns the entries for one object's JSON, which cite no lines. kind stands in where the
// object does not say its own. The entries of a pod or a node all carry the same Object.
func (d *Decoder) Entries(text []byte, kind string) ([]logs.Entry, error) {
	if text = bytes.TrimSpace(text); len(text) == 0 || text[0] != '{' {
		return nil, errNoObject
	}
	head, err := d.parse(text, headShape)
	if err != nil || d.parser.tokens.InputOffset() < int64(len(text)) {
		return nil, errNoObject
	}
	defer d.pool.release(head)
	kind = cmp.Or(head.text("kind"), kind)
	object, err := d.parse(text, rootShape(head.text("apiVersion"), kind))
	defer d.pool.release(object)
	return d.entries(object, kind), err
}

var errNoObject = errors.New("not a JSON object")

func (d *Decoder) parse(text []byte, want *shape) (*value, error) {
	d.parser.pool = &d.pool
	d.parser.reset(bytes.NewBuffer(text))
	return d.parser.value(want, 0)
}

// entries goes by an object's shape where nothing tells its kind.
func (d *Decoder) entries(v *value, kind string) []logs.Entry {
	kind = cmp.Or(v.text("kind"), kind, kindByShape(v))
	k, typed := kinds.Of(v.text("apiVersion"), kind)
	switch {
	case typed && kind == "Event":
		return eventEntries(v)
	case kind == "" || !applied(v):
		return nil
	case !typed:
		return entries.Of(readCustom(v, kind))
	}
	return entries.Of(d.siblings.share(readTyped(v, k, &d.siblings)))
}

// failing repeats the error that Peek consumed.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
