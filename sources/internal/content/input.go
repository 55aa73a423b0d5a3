package content

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"analyzer/sources/internal/blocks"
)

// An input is a reader that can be looked into first. Unlike a bufio.Reader it grows as needed,
// and hands a live reader's blocks.ErrFlush and blocks.ErrPause on after the bytes ahead of them.
type input struct {
	r    io.Reader
	head []byte // read from r and not yet consumed
	err  error  // what r returned after head
	room []byte // the array that head lies in
}

// peek reads until head has n bytes, the input ends, or a live input has a lull.
func (in *input) peek(n int) []byte {
	for len(in.head) < n && in.err == nil {
		in.readMore(headBytes)
	}
	return in.head
}

// readMore reads once, into a space of at least the given size if it has to make some.
func (in *input) readMore(space int) {
	if len(in.head) == cap(in.head) {
		size := len(in.head) + max(len(in.head), space) // however much room an earlier input has left
		in.room = slices.Grow(in.room[:0], size)
		in.head = append(in.room[:0:size], in.head...)
	}
	n, err := in.r.Read(in.head[len(in.head):cap(in.head)])
	in.head, in.err = in.head[:len(in.head)+n], err
}

// wait forgets a lull so that peek reads on, and reports whether there was one.
func (in *input) wait() bool {
	if !blocks.IsLull(in.err) {
		return false
	}
	in.err = nil
	return true
}

// ended reports whether head is all that is left.
func (in *input) ended() bool { return in.err != nil && !blocks.IsLull(in.err) }

// failure is the error that ended the input, unless it simply ran out.
func (in *input) failure() error {
	if !in.ended() || errors.Is(in.err, io.EOF) {
		return nil
	}
	return in.err
}

// peekLines is peek, but sits out lulls until there is a line to judge the input by.
func (in *input) peekLines(n int) []byte {
	for {
		head := in.peek(n)
		whole := head[:bytes.LastIndexByte(head, '\n')+1]
		if len(head) >= n || len(bytes.TrimSpace(whole)) > 0 || !in.wait() {
			return head
		}
	}
}

func (in *input) Read(p []byte) (int, error) {
	if len(in.head) > 0 {
		n := copy(p, in.head)
		in.head = in.head[n:]
		return n, nil
	}
	if err := in.err; err != nil {
		in.wait()
		return 0, err
	}
	return in.r.Read(p)
}

// blocking hides a live reader's lulls from code that would take them for failures. It calls lull
// at each.
type blocking struct {
	r    io.Reader
	lull func() error
}

func (p blocking) Read(b []byte) (int, error) {
	for {
		n, err := p.r.Read(b)
		if !blocks.IsLull(err) {
			return n, err
		}
		if err := p.lull(); n > 0 || err != nil {
			return n, err
		}
	}
}
