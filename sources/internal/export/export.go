// Package export reads logs as a log tool saves them: records in JSON or YAML, in a table, or behind a
// prefix on each line. It knows shapes and no vendor; package alias has the names. It sends each
// origin's lines as their program printed them, oldest first.
package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"analyzer/internal/text/alias"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/kube/objects"
)

// HeadBytes is how much of a file Sniff wants to see.
const HeadBytes = 128 << 10

// A DateOrder says how to read 03/01/2026.
type DateOrder string

// The orders.
const (
	MonthFirst DateOrder = "month-first"
	DayFirst   DateOrder = "day-first"
)

// Options say what an export does not. The zero value goes by the export alone.
type Options struct {
	MessageField string         // the name of the column or key that is the message, or a column's number
	DateOrder    DateOrder      // of numeric dates that could be either
	Zone         *time.Location // of times that have none

	MaxLineBytes   int // longer messages are cut
	MaxRecordBytes int // a longer row or value ends the reading
}

// A form is one way of writing records down.
type form interface {
	// read hands each record in r to a parser's take.
	read(r io.Reader, p *parser) error
}

// An Export is a file that Sniff has recognised.
type Export struct {
	form      form
	options   Options
	timeField string
	// Unreadable is set if no field can be told to be the message, and Wordless if that is
	// because it has only names and numbers.
	Unreadable error
	Wordless   bool
}

// Sniff reports whether a file that begins with head is an export. asked says that the user named
// the file, which makes it likelier to be a log.
func Sniff(name string, head []byte, asked bool, o Options) (*Export, bool) {
	o.MaxLineBytes = cmp.Or(o.MaxLineBytes, blocks.DefaultMaxLineBytes)
	o.MaxRecordBytes = cmp.Or(o.MaxRecordBytes, objects.DefaultMaxBytes)
	head = head[:min(len(head), HeadBytes)]
	if f, ok := sniffPrefixed(head); ok {
		o.MessageField = ""
		return &Export{form: f, options: o}, true
	}
	if start := head[len(remarks().Find(head)):]; opensJSON(start) {
		e := &Export{form: document{}, options: o}
		s := e.survey(head)
		if s.objects || s.loose > s.records/2 || isPlainLine(start, s) { // many other lines make it a paste
			return nil, false
		}
		return e, e.judge(s, asked) || s.timed > 1 && s.wordiest != "" && !isOneLine(start)
	}
	if yamlStart().Match(head) {
		if head = head[:min(len(head), 8<<10)]; bytes.Contains(head, []byte("\napiVersion: ")) { // thousands in a bundle, and slow to parse
			return nil, false
		}
		e := &Export{form: yamlDocuments{}, options: o}
		s := e.survey(head)
		return e, !s.objects && s.messages > 0 && s.timed > 0
	}
	t, sure, ok := sniffTable(name, head, o.MessageField)
	if !ok {
		return nil, false
	}
	e := &Export{form: t, options: o}
	s := e.survey(head)
	if !s.hasTimes && !sure {
		return nil, false
	}
	e.judge(s, asked || sure)
	if sure && s.messages > 0 {
		e.Unreadable = nil
	}
	return e, true
}

// judge reports whether the survey found a message, and otherwise says why not.
func (e *Export) judge(s *survey, asked bool) bool {
	timed := s.timed > 0 || s.timeField != ""
	if s.timed == 0 {
		e.timeField = s.timeField
	}
	switch wanted := e.options.MessageField; {
	case s.logs > 0 || s.messages > 0 && (timed || s.named):
		if wanted == "" || s.named || !asked {
			return true
		}
		fallthrough
	case wanted != "" && asked:
		e.Unreadable = fmt.Errorf("--message-field %q is none of its fields: %s", wanted, s.fieldNames())
	case len(s.fields) == 0:
		e.Wordless, e.Unreadable = true, errors.New("it has no records")
	case s.lineField != "" && (timed || asked):
		e.options.MessageField = s.lineField
		return true
	default:
		e.Wordless = s.wordiest == ""
		e.Unreadable = fmt.Errorf("none of its fields (%s) is known to be the log message; name it, as in --message-field %q",
			s.fieldNames(), cmp.Or(s.wordiest, "NAME"))
	}
	return false
}

// Read sends the export in r, whose first line has the number line. A live r may return
// blocks.ErrFlush and blocks.ErrPause. Damage is Noted, and an error is r's or the Receiver's.
func (e *Export) Read(ctx context.Context, r io.Reader, origin logs.Origin, line int, to logs.Receiver) error {
	problems := &problems{}
	p := e.newParser(line, problems)
	out := newStreams(origin, e.options, p.clock, problems, func(b logs.Batch) error { return cmp.Or(ctx.Err(), to.Receive(ctx, b)) })
	p.take = out.add
	in := &source{r: r, lull: func() error { return out.flush(false, 0) }}
	damage := e.form.read(in, p)
	if out.refused != nil {
		return out.refused
	}
	if damage != nil && in.err == nil {
		problems.add(damage.Error(), 0)
	}
	err := out.flush(true, 0)
	for _, problem := range problems.list() {
		to.Note(logs.Note{Path: origin.Source, Problem: problem})
	}
	return cmp.Or(err, in.err)
}

func (e *Export) newParser(line int, problems *problems) *parser {
	p := &parser{first: line, maxBytes: e.options.MaxRecordBytes, clock: &clock{order: e.options.DateOrder, zone: e.options.Zone}, problems: problems}
	p.root = &name{names: &names{message: alias.Fold(e.options.MessageField), time: alias.Fold(e.timeField)}}
	return p
}

// A source hides a live reader's lulls, and remembers its failure to tell that from damage.
type source struct {
	r    io.Reader
	lull func() error
	idle bool
	err  error
}

func (s *source) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		if s.idle { // by now the bytes before the lull are records
			err = s.lull()
		}
		if err == nil {
			n, err = s.r.Read(p)
		}
		if s.idle = blocks.IsLull(err); s.idle {
			err = nil
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}
