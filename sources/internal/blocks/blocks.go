// Package blocks cuts a stream of bytes into batches of whole lines, with no work for each line.
package blocks

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// The defaults of Options.
const (
	DefaultSize         = 256 << 10
	DefaultMaxLineBytes = 1 << 20
)

// A live reader returns one of these to have pending lines sent. It can be read again afterwards.
var (
	// ErrFlush asks for every record that is known to be complete.
	ErrFlush = errors.New("lines have waited long enough")
	// ErrPause asks for the last record too, since nothing has come to continue it.
	ErrPause = errors.New("the input has paused")
)

// IsLull reports whether err only says that a live input has nothing more for now.
func IsLull(err error) bool {
	return errors.Is(err, ErrFlush) || errors.Is(err, ErrPause)
}

// Options tune a Cutter. The zero value reads a stream from its start with the defaults.
type Options struct {
	Size         int   // of a block, in bytes
	MaxLineBytes int   // longer lines are cut to this
	Line         int   // the number of the first line
	Offset       int64 // the position of the first byte
}

// Read sends all of r, and marks the end with Last. After a read error it sends what it has and
// returns the error. Once ctx is cancelled it sends nothing more.
func Read(ctx context.Context, r io.Reader, origin logs.Origin, o Options, to logs.Receiver) error {
	c := NewCutter(origin, o, to)
	err := c.Fill(ctx, r)
	if c.refused || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	return errors.Join(err, c.Close(ctx))
}

// A Cutter turns one stream into batches. It is for one goroutine, and of no use after its
// Receiver has refused a batch.
type Cutter struct {
	origin  logs.Origin
	to      logs.Receiver
	size    int
	maxLine int

	buffer  *buffer
	pending []byte // read and not yet sent; lies in buffer
	checked int    // pending[:checked] is whole lines within the limit
	line    int    // the number of pending's first line
	offset  int64  // the position of pending in the stream
	before  []byte
	started bool // a batch has been sent
	refused bool

	skipping bool // inside the excess of a line that was cut
	cutLines int  // since the last note
	firstCut int
}

// NewCutter returns a Cutter that sends the lines of origin to a Receiver.
func NewCutter(origin logs.Origin, o Options, to logs.Receiver) *Cutter {
	return &Cutter{
		origin:  origin,
		to:      to,
		size:    cmp.Or(max(o.Size, 0), DefaultSize),
		maxLine: cmp.Or(max(o.MaxLineBytes, 0), DefaultMaxLineBytes),
		line:    cmp.Or(o.Line, 1),
		offset:  o.Offset,
	}
}

// Fill reads r to its present end and sends each block that fills. The rest stays pending, so a
// growing file can be filled from again.
func (c *Cutter) Fill(ctx context.Context, r io.Reader) error {
	for ctx.Err() == nil {
		if err := c.makeRoom(ctx); err != nil {
			return err
		}
		n, err := r.Read(c.pending[len(c.pending):cap(c.pending)])
		c.pending = c.pending[:len(c.pending)+n]
		if err := c.limitLines(ctx); err != nil {
			return err
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, ErrFlush):
			err = c.Flush(ctx)
		case errors.Is(err, ErrPause):
			err = c.Drain(ctx)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// Flush sends the pending lines, except a last record that more lines might continue.
func (c *Cutter) Flush(ctx context.Context) error {
	c.noteCuts()
	return c.send(ctx, logline.LastRecordStart(c.wholeLines()), false)
}

// Drain sends every pending line that has its line break.
func (c *Cutter) Drain(ctx context.Context) error {
	c.noteCuts()
	return c.send(ctx, len(c.wholeLines()), false)
}

// Close sends whatever is pending as the Last batch. An empty stream sends none.
func (c *Cutter) Close(ctx context.Context) error {
	c.noteCuts()
	err := c.send(ctx, len(c.pending), c.started || len(c.pending) > 0)
	c.Discard()
	return err
}

// Discard drops whatever is pending, and gives up the Cutter's memory.
func (c *Cutter) Discard() {
	c.buffer.release()
	c.buffer, c.pending = nil, nil
}

func (c *Cutter) wholeLines() []byte {
	return c.pending[:bytes.LastIndexByte(c.pending, '\n')+1]
}

// makeRoom leaves space after pending, by sending a block or moving to another buffer.
func (c *Cutter) makeRoom(ctx context.Context) error {
	if len(c.pending) < cap(c.pending) {
		return nil
	}
	if len(c.pending) >= c.size {
		whole := c.wholeLines()
		n := logline.LastRecordStart(whole)
		if n == 0 && len(c.pending) > c.maxLine {
			n = len(whole) // no record is held back for longer than a line may be
		}
		if err := c.send(ctx, n, false); err != nil {
			return err
		}
	}
	if len(c.pending) == cap(c.pending) {
		c.move().release()
	}
	return nil
}

// move puts pending at the start of a new buffer with room to spare, and returns the old one.
func (c *Cutter) move() *buffer {
	size := c.size
	if len(c.pending) >= size {
		size = 2 * len(c.pending)
	}
	old := c.buffer
	c.buffer = newBuffer(size)
	c.pending = append(c.buffer.bytes[:0], c.pending...)
	return old
}

// send passes on the first n pending bytes.
func (c *Cutter) send(ctx context.Context, n int, last bool) error {
	if n == 0 && !last {
		return nil
	}
	batch := logs.Batch{Origin: c.origin, Text: c.pending[:n:n], Line: c.line, Offset: c.offset, Before: c.before, Last: last}
	c.pending, c.checked = c.pending[n:], max(c.checked-n, 0)
	c.offset += int64(n)
	c.started = true
	if n <= c.size/8 {
		// A few lines must not tie up a whole buffer while they wait in the pipeline.
		both := append(append(make([]byte, 0, len(c.before)+n), c.before...), batch.Text...)
		batch.Text = both[len(c.before):]
		c.before = logline.Lookback(both)
	} else {
		lent := c.buffer
		if last {
			c.buffer = nil
		} else {
			c.move()
			c.before = bytes.Clone(logline.Lookback(batch.Text))
		}
		batch.Done = func(error) { lent.release() }
	}
	c.line += bytes.Count(batch.Text, []byte{'\n'})
	err := c.to.Receive(ctx, batch)
	c.refused = err != nil
	return err
}

// limitLines cuts over-long lines. It looks at one line break in each stretch of the limit's length.
func (c *Cutter) limitLines(ctx context.Context) error {
	for c.skipExcess(); len(c.pending)-c.checked > c.maxLine; c.skipExcess() {
		end := c.checked + c.maxLine
		if i := bytes.LastIndexByte(c.pending[c.checked:end+1], '\n'); i >= 0 {
			c.checked += i + 1
			continue
		}
		for least := max(c.checked, end-utf8.UTFMax+1); end > least && !utf8.RuneStart(c.pending[end]); {
			end--
		}
		// The block ends here, so that the offsets of later ones stay true.
		c.pending[end] = '\n'
		if err := c.send(ctx, end+1, false); err != nil {
			return err
		}
		if c.cutLines++; c.cutLines == 1 {
			c.firstCut = c.line - 1
		}
		c.skipping = true
	}
	return nil
}

func (c *Cutter) skipExcess() {
	if !c.skipping {
		return
	}
	n := bytes.IndexByte(c.pending, '\n') + 1
	if c.skipping = n == 0; c.skipping {
		n = len(c.pending)
	}
	c.pending = c.pending[n:]
	c.offset += int64(n)
}

func (c *Cutter) noteCuts() {
	if c.cutLines == 0 {
		return
	}
	which := fmt.Sprintf("line %d was", c.firstCut)
	if c.cutLines > 1 {
		which = fmt.Sprintf("%d lines, the first of them line %d, were", c.cutLines, c.firstCut)
	}
	c.to.Note(logs.Note{
		Path:    c.origin.Source,
		Problem: fmt.Sprintf("%s cut to %d bytes; raise --max-line-bytes to read the rest", which, c.maxLine),
	})
	c.cutLines = 0
}
