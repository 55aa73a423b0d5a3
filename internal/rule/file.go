package rule

import (
	"hash/crc32"
	"io"
	"io/fs"
)

// A File is the text of a signature file.
type File struct {
	Name string
	Data []byte
	// Open stands in for Data in a built-in file. The index has all that a run needs of those, so their text stays out of memory.
	Open func() (fs.File, error)
	// Trusted marks a built-in file. The project's tests check it, so it is taken from the index,
	// and its expressions and templates are compiled on first use.
	Trusted bool
	// Layer orders files: a signature replaces one with its id in a lower layer.
	Layer int
	// Translated stands in for Data where the file is in another format, and Warnings say what that left out.
	Translated []Document
	Warnings   []string
}

func (f *File) text() ([]byte, error) {
	if f.Open == nil {
		return f.Data, nil
	}
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

func (f *File) checksum() (uint32, error) {
	if f.Open == nil {
		return crc32.ChecksumIEEE(f.Data), nil
	}
	r, err := f.Open()
	if err != nil {
		return 0, err
	}
	defer r.Close()
	sum := crc32.NewIEEE()
	_, err = io.CopyBuffer(sum, r, make([]byte, 1024))
	return sum.Sum32(), err
}
