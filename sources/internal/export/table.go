package export

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"analyzer/internal/text/alias"
	"analyzer/internal/text/lazy"
	"analyzer/internal/text/logline"
)

// A table is CSV or TSV, as a tool or a spreadsheet saves it.
type table struct {
	comma    rune
	above    int // the lines before its first row
	header   []string
	returns  bool // its lines end in a carriage return alone, as Excel for Mac has it
	unquoted bool // a quote is just a character, as in the TSV of command lines
}

const maxTitleLines = 12

var title = lazy.Regexp(`^ *(?:[\pL@_#$][^"{}=,;\t]{0,99})?$`)

// sniffTable looks for a header among the first lines. It is sure if the file's name or a
// column's says that this is a table of messages.
func sniffTable(file string, head []byte, messageField string) (best table, sure, ok bool) {
	extension := strings.ToLower(path.Ext(strings.TrimSuffix(file, ".gz")))
	saved := extension == ".csv" || extension == ".tsv"
	if bytes.IndexByte(head, '\n') < 0 && bytes.IndexByte(head, '\r') >= 0 {
		best, sure, ok = sniffTable(file, bytes.ReplaceAll(head, []byte("\r"), []byte("\n")), messageField)
		best.returns = true
		return best, sure, ok
	}
	bestScore := 0
	for at, n := 0, 0; at < len(head) && n < maxTitleLines; n++ {
		line, next := logline.LineAt(head, at)
		for _, comma := range ",;\t|" {
			if comma != ',' && !bytes.ContainsRune(line, comma) {
				continue
			}
			t := table{comma: comma, above: n + 1, unquoted: bytes.HasPrefix(line, []byte("| ")) && comma == '|'}
			t.header, _, _ = t.rows(bytes.NewReader(line))()
			score, known := t.score(messageField)
			if score > bestScore && t.fits(head[next:], known) {
				best, bestScore, sure = t, score, known || saved
			}
		}
		if sure && bestScore >= knownScore || len(line) > 40 && logline.Stamped(line) {
			break
		}
		at = next
	}
	if bestScore == 0 && saved {
		return headless(head, extension), true, true
	}
	return best, sure, bestScore > 0
}

const knownScore = 1000

// score is 0 for a row that is no header. known says that one of its columns is the message.
func (t *table) score(messageField string) (score int, known bool) {
	for _, cell := range t.header {
		if !title().MatchString(cell) {
			return 0, false
		}
		if strings.TrimSpace(cell) == "" {
			continue
		}
		n := (&name{names: &names{message: alias.Fold(messageField)}}).child(cell)
		known = known || n.Plain == alias.Line || n.Plain == alias.Message
		if score++; n.Plain != alias.None {
			score += knownScore
		}
	}
	if score%knownScore < 2 && !known {
		return 0, false
	}
	return score, known
}

// fits reports whether the rows below have the header's columns, and learns how they are quoted.
func (t *table) fits(below []byte, known bool) bool {
	const sampled = 20
	if len(bytes.TrimSpace(below)) == 0 {
		return known && len(t.header) > 2
	}
	below = below[:bytes.LastIndexByte(below, '\n')+1+lastLine(below)]
	strict := t.reader(bytes.NewReader(below))
	strict.LazyQuotes = false
	for range sampled {
		if _, err := strict.Read(); errors.Is(err, csv.ErrBareQuote) && t.comma != ',' && t.comma != ';' {
			t.unquoted = true
		}
	}
	next, rows, full := t.rows(bytes.NewReader(below)), 0, 0
	for range sampled {
		cells, _, err := next()
		if err != nil {
			break
		}
		if rows++; len(cells) == len(t.header) || known && len(cells) > len(t.header) && len(t.header) > 1 {
			full++
		}
	}
	// One column is a table only if it had to be quoted. Else it is a log below a caption.
	return 2*full >= rows && full > 0 && (len(t.header) > 1 || bytes.HasPrefix(below, []byte(`"`)) || bytes.Contains(below, []byte("\n\"")))
}

// lastLine is the length of text's unfinished line, if that is all there is.
func lastLine(text []byte) int {
	if bytes.IndexByte(text, '\n') < 0 {
		return len(text)
	}
	return 0
}

// headless numbers the columns of a table that has no header.
func headless(head []byte, extension string) table {
	best := table{comma: ','}
	if extension == ".tsv" {
		best.comma = '\t'
	}
	for _, comma := range string(best.comma) + ";" {
		t := table{comma: comma}
		cells, _ := t.reader(bytes.NewReader(head)).Read()
		for i := range cells {
			t.header = append(t.header, strconv.Itoa(i+1))
		}
		if t.fits(head, false) && len(t.header) > len(best.header) {
			best = t
		}
	}
	if best.header == nil {
		best.header = []string{"1"}
	}
	return best
}

func (t table) reader(r io.Reader) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma, rows.LazyQuotes, rows.FieldsPerRecord, rows.ReuseRecord = t.comma, true, -1, true
	return rows
}

// rows returns a function that reads the next row, and tells on which line of r it starts.
func (t table) rows(r io.Reader) func() ([]string, int, error) {
	if t.unquoted {
		lines, n := bufio.NewReader(r), 0
		return func() ([]string, int, error) {
			line, err := lines.ReadString('\n')
			if n++; line == "" {
				return nil, n, err
			}
			line = strings.TrimRight(line, "\r\n")
			if inside, markdown := strings.CutPrefix(line, "| "); markdown && t.comma == '|' {
				return strings.SplitN(strings.TrimSuffix(inside, " |"), " | ", cmp.Or(len(t.header), -1)), n, nil
			}
			return strings.Split(line, string(t.comma)), n, nil
		}
	}
	rows := t.reader(r)
	return func() ([]string, int, error) {
		cells, err := rows.Read()
		if err != nil {
			return nil, 0, err
		}
		line, _ := rows.FieldPos(0)
		return cells, line, nil
	}
}

func (t table) read(r io.Reader, p *parser) error {
	if t.returns {
		r = transform.NewReader(r, runes.Map(func(c rune) rune {
			if c == '\r' {
				return '\n'
			}
			return c
		}))
	}
	limit := &io.LimitedReader{R: r, N: int64(p.maxBytes)}
	in := bufio.NewReaderSize(limit, 64<<10)
	for range t.above {
		if _, err := in.ReadString('\n'); err != nil {
			return ignoreEOF(err)
		}
	}
	columns := make([]*name, len(t.header))
	for i, cell := range t.header {
		if columns[i] = p.root.child(cell); p.root.message == strconv.Itoa(i+1) {
			columns[i] = p.root.child(p.root.message)
		}
	}
	for next := t.rows(in); ; {
		limit.N = int64(p.maxBytes) + 1
		cells, line, err := next()
		line += p.first - 1 + t.above
		switch {
		case limit.N == 0:
			return tooLong(line, p.maxBytes)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case slices.Equal(cells, t.header), strings.HasPrefix(cells[0], "---"): // a second export's header, or Markdown's rule
			continue
		}
		if err := t.readRow(cells, columns, &record{line: line}, p); err != nil {
			return err
		}
	}
}

func (t table) readRow(cells []string, columns []*name, r *record, p *parser) error {
	if len(cells) == 1 && len(columns) > 1 {
		r.message, r.loose = strings.TrimSpace(cells[0]), true
		return p.finish(r)
	}
	if last := len(columns) - 1; len(cells) > len(columns) { // the last one was not quoted
		cells[last] = strings.TrimRight(strings.Join(cells[last:], string(t.comma)), string(t.comma))
	}
	for i, cell := range cells[:min(len(cells), len(columns))] {
		if n := columns[i]; strings.HasPrefix(cell, "{") && n.Plain < alias.Line && (n.Object == alias.Wrapper || n.Object == alias.Payload) {
			p.setJSON(r, n, cell)
		} else {
			p.set(r, n, cell, true)
		}
	}
	return p.finish(r)
}
