package export

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/buger/jsonparser"

	"analyzer/internal/text/alias"
	"analyzer/internal/text/lazy"
	"analyzer/internal/text/logline"
)

// A document is JSON: records one after another, in an array, or in arrays anywhere in a response.
type document struct{}

var (
	jsonStart = lazy.Regexp(`\A(?:\[\s*){0,2}(?:\{\s*"|\[\s*")`)
	// Comments, fences and the command that made the export.
	remarks = lazy.Regexp(`\A(?:\s|(?:#|//|\$ |\x60{3}).*)*`)
)

func opensJSON(head []byte) bool { return jsonStart().Match(head) }

type walker struct {
	*parser
	in       *scanner
	columns  []*name // of rows that are arrays
	byColumn bool    // each array is a column instead
	depth    int
}

// No tool nests its records deeper. What lies below is passed over.
const maxDepth = 16

func (document) read(r io.Reader, p *parser) error {
	in := p.newScanner(r)
	w := &walker{parser: p, in: in}
	for {
		switch c := in.peek(); c {
		case 0:
			return ignoreEOF(in.err)
		case '{':
			w.record(record{line: in.line})
		case '[':
			in.skip(1)
			w.list(&record{})
		case '}', ']':
			in.skip(1)
		default:
			r := record{line: in.line, loose: true}
			if r.message = in.restOfLine(); remarks().FindString(r.message) == "" {
				w.end(&r)
			}
			continue
		}
		switch {
		case errors.Is(in.err, errBroken):
			p.problems.add(errBroken.Error(), in.line)
			in.err = nil
			in.restOfLine()
		case errors.Is(in.err, io.EOF):
			return errCutOff
		}
	}
}

// end hands on a record, also one that damage has cut short.
func (w *walker) end(r *record) {
	if err := w.finish(r); err != nil {
		w.in.err = err
	}
}

func (w *walker) record(r record) {
	w.object(&r, w.root)
	w.end(&r)
}

// list reads the items of an array that has been entered.
func (w *walker) list(outer *record) {
	for outer.holds = true; w.in.more(); {
		switch r := outer.child(w.in.line); w.in.peek() {
		case '{':
			w.record(r)
		case '[':
			w.row(r)
		default:
			if message, text := unquote(w.in.raw()); text {
				r.message = message
				w.end(&r)
			}
		}
	}
}

// row reads a record that is an array: of pairs, of the columns named above, or else Loki's.
func (w *walker) row(r record) {
	w.in.skip(1)
	columns := w.columns
	if columns == nil {
		columns = []*name{w.root.child("tsNs"), w.root.child("line"), w.root.child("labels")}
	}
	pairs := w.columns == nil && w.in.peek() == '{'
	for i := 0; w.in.more(); i++ {
		switch {
		case pairs:
			w.pair(&r, w.root, w.in.raw())
		case i < len(columns):
			w.value(&r, columns[i])
		default:
			w.in.raw()
		}
	}
	w.end(&r)
}

// frame reads the columns of one of Grafana's data frames, which has a few thousand rows at most.
func (w *walker) frame(outer *record) {
	type cell struct {
		line int
		raw  []byte
	}
	var columns [][]cell
	rows, size := 0, 0
	for outer.holds, w.byColumn = true, false; w.in.more(); {
		var column []cell
		for w.in.skip(1); w.in.more(); {
			column = append(column, cell{w.in.line, bytes.Clone(w.in.raw())})
			if size += len(w.in.value) + rowBytes/2; size > w.maxBytes {
				w.in.err = tooLong(w.in.line, w.maxBytes)
			}
		}
		columns, rows = append(columns, column), max(rows, len(column))
	}
	for row := range rows {
		r := outer.child(0)
		for i, column := range columns[:min(len(columns), len(w.columns))] {
			if n := w.columns[i]; row < len(column) {
				value, text := unquote(column[row].raw)
				if w.set(&r, n, value, text || n.Object == alias.Labels); r.line == 0 && r.message != "" {
					r.line = column[row].line
				}
			}
		}
		w.end(&r)
	}
}

// setJSON reads a cell that holds some of a record's fields.
func (p *parser) setJSON(r *record, n *name, cell string) {
	in := &scanner{r: bufio.NewReaderSize(strings.NewReader(cell), len(cell)), line: r.line, maxBytes: p.maxBytes}
	(&walker{parser: p, in: in}).value(r, n)
}

func (w *walker) object(r *record, n *name) {
	for w.in.skip(1); w.in.more(); {
		key := w.in.raw()
		if len(key) < 2 || key[0] != '"' {
			if w.in.err == nil {
				w.in.err = errBroken
			}
			return
		}
		w.value(r, n.child(logline.Borrow(key[1:len(key)-1])))
	}
}

func (w *walker) value(r *record, n *name) {
	c := w.in.peek()
	within := w.depth < maxDepth && n.scope != inPayload && n.Plain != alias.Detail
	w.depth++
	switch {
	case c == '{' && within:
		w.object(r, n)
	case c == '[' && within:
		w.array(r, n)
	default:
		if raw := w.in.raw(); n.Plain != alias.None || n.Object != alias.None || n.own() || w.see != nil {
			value, text := unquote(raw)
			w.set(r, n, value, text)
		}
	}
	w.depth--
}

func (w *walker) array(r *record, n *name) {
	w.in.skip(1)
	first := w.in.peek()
	// Only a response's own arrays are worth a guess: a record's may hold messages that are not log lines.
	guessed := n.Array == alias.None && n.Object == alias.None && !r.listed && r.message == "" && n.scope == inRecord && (first == '{' || first == '[')
	if w.byColumn && n.Array == alias.List {
		w.frame(r)
		return
	}
	if guessed || n.Array == alias.List {
		w.list(r)
		return
	}
	if n.Array == alias.Columns {
		w.columns, w.byColumn = nil, strings.HasPrefix(n.path, "schema.")
	}
	for i := 0; w.in.more(); i++ {
		raw := w.in.raw()
		value, text := unquote(raw)
		switch {
		case n.Array == alias.Columns:
			if !text {
				value = firstString(raw, "name", "text")
			}
			column := w.root.child(value)
			w.columns = append(w.columns, column)
			w.framed = w.framed || w.byColumn && column.Plain == alias.Line
		case !text && n.Object != alias.None:
			w.pair(r, n, raw)
		case n.Object == alias.Labels || i == 0 && n.Plain != alias.None: // Elasticsearch puts each of its "fields" in an array
			w.set(r, n, value, text)
		}
	}
}

// pair reads {"field": …, "value": …}, and OpenTelemetry's {"key": …, "value": {"stringValue": …}}.
func (w *walker) pair(r *record, n *name, raw []byte) {
	key := firstString(raw, "field", "key", "name")
	value, _, _, _ := jsonparser.Get(raw, "value")
	w.set(r, n.child(key), cmp.Or(firstString(raw, "value"), firstString(value, "stringValue", "intValue")), true)
}

func firstString(object []byte, keys ...string) string {
	for _, key := range keys {
		if value, err := jsonparser.GetString(object, key); err == nil && bytes.HasPrefix(object, []byte("{")) {
			return value
		}
	}
	return ""
}
