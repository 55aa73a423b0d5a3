package file

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/cespare/xxhash/v2"
)

// A cursor is how far a file has been passed on. The file is known by its content, since names
// change, inode numbers are used again, and a copy has neither.
type cursor struct {
	home   uint64 // a hash of the path at which it was found
	offset int64
	lines  int    // that start before offset
	sum    uint64 // the fingerprint at offset
	// unread stands in for the fingerprint at offset 0: all that the file holds was written after this time.
	unread int64
	ended  bool // its container has been replaced, and its last words were passed on
}

// fingerprint hashes the first bytes of a file, and the last before an offset.
func fingerprint(r io.ReaderAt, offset int64) (uint64, error) {
	var ends [1024]byte
	n := min(offset, int64(len(ends)/2))
	if _, err := r.ReadAt(ends[:n], 0); err != nil {
		return 0, err
	}
	if _, err := r.ReadAt(ends[n:2*n], offset-n); err != nil {
		return 0, err
	}
	return xxhash.Sum64(ends[:2*n]), nil
}

// within reports whether r starts with what was read up to c.
func (c cursor) within(r io.ReaderAt) (bool, error) {
	if c.offset == 0 {
		return true, nil
	}
	sum, err := fingerprint(r, c.offset)
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return err == nil && sum == c.sum, err
}

// A position is this byte, and then each cursor.
const positionVersion = 1

func (c cursor) appendTo(b []byte) []byte {
	if c.offset == 0 {
		c.sum = uint64(c.unread)
	}
	b = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, c.home), c.sum)
	b = binary.AppendUvarint(binary.AppendUvarint(b, uint64(c.offset)), uint64(c.lines))
	if c.ended {
		return append(b, 1)
	}
	return append(b, 0)
}

var errDamaged = errors.New("it is damaged")

func decodeCursors(b []byte) ([]cursor, error) {
	if len(b) == 0 {
		return nil, errDamaged
	}
	if b[0] != positionVersion {
		return nil, fmt.Errorf("it has version %d, and this analyzer reads version %d", b[0], positionVersion)
	}
	var cursors []cursor
	for b = b[1:]; len(b) > 0; b = b[1:] {
		if len(b) < 16 {
			return nil, errDamaged
		}
		c := cursor{home: binary.BigEndian.Uint64(b), sum: binary.BigEndian.Uint64(b[8:])}
		b = b[16:]
		var numbers [2]uint64
		for i := range numbers {
			number, n := binary.Uvarint(b)
			if n <= 0 || n == len(b) || number > 1<<62 {
				return nil, errDamaged
			}
			numbers[i], b = number, b[n:]
		}
		c.offset, c.lines, c.ended = int64(numbers[0]), int(numbers[1]), b[0] == 1
		if c.offset == 0 {
			c.sum, c.unread = 0, int64(c.sum)
		}
		cursors = append(cursors, c)
	}
	return cursors, nil
}
