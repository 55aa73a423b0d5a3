package rule

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"

	"analyzer/internal/text/pattern"
	"analyzer/internal/text/strictyaml"
)

// An index holds the work on the built-in files that is the same at every start. Each entry is
// found by the text that it was made from, so a file that was edited since is simply read anew.
type index struct {
	Files    []indexedFile
	Patterns []indexedPattern // by Key
	// Table is the Library.Table of these very files.
	Table []byte
}

type indexedFile struct {
	Name      string
	Checksum  uint32
	Documents []Document // without tests
}

type indexedPattern struct {
	Key patternKey
	pattern.Analysis
}

// BuildIndex returns the Options.Index for some files. If old holds the same, it returns old,
// because equal maps are not always encoded alike.
func BuildIndex(files []File, old []byte, tableOf func(*Library) ([]byte, error)) ([]byte, error) {
	var built index
	files = slices.Clone(files)
	for i, file := range files {
		files[i].Trusted = true
		text, err := file.text()
		if err != nil {
			return nil, err
		}
		docs, err := strictyaml.Decode[Document](file.Name, text)
		if err != nil {
			return nil, err
		}
		for _, doc := range docs {
			for j := range doc.Signatures {
				doc.Signatures[j].Tests = nil
			}
		}
		built.Files = append(built.Files, indexedFile{file.Name, crc32.ChecksumIEEE(text), docs})
	}
	b := newBuilder(files, Options{})
	lib, err := b.compile()
	if err != nil {
		return nil, err
	}
	if built.Table, err = tableOf(lib); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(b.parsed)) {
		built.Patterns = append(built.Patterns, indexedPattern{key, b.parsed[key].Analysis})
	}
	encoded, err := built.encode()
	if err != nil {
		return nil, err
	}
	fresh, err := readIndex(encoded)
	if err != nil {
		return nil, err
	}
	if kept, err := readIndex(old); err == nil && reflect.DeepEqual(kept, fresh) {
		return old, nil
	}
	return encoded, nil
}

// indexParts is how many pieces an index is stored in, to be decoded side by side.
const indexParts = 4

// encode writes the table and then each part, all after their lengths.
func (x index) encode() ([]byte, error) {
	out := append(binary.AppendUvarint(nil, uint64(len(x.Table))), x.Table...)
	for i := range indexParts {
		var part bytes.Buffer
		if err := gob.NewEncoder(&part).Encode(index{Files: share(x.Files, i), Patterns: share(x.Patterns, i)}); err != nil {
			return nil, err
		}
		out = append(binary.AppendUvarint(out, uint64(part.Len())), part.Bytes()...)
	}
	return out, nil
}

func share[T indexedFile | indexedPattern](all []T, part int) []T {
	return all[len(all)*part/indexParts : len(all)*(part+1)/indexParts]
}

func readIndex(data []byte) (index, error) {
	var encoded [][]byte
	for len(data) > 0 {
		size, n := binary.Uvarint(data)
		if n <= 0 || size > uint64(len(data)-n) {
			return index{}, errors.New("the index of the built-in signatures is cut short")
		}
		encoded, data = append(encoded, data[n:][:size]), data[n:][size:]
	}
	if len(encoded) == 0 {
		return index{}, nil
	}
	table, encoded := encoded[0], encoded[1:]
	parts, errs := make([]index, len(encoded)), make([]error, len(encoded))
	inParallel(len(parts), func(i int) { errs[i] = gob.NewDecoder(bytes.NewReader(encoded[i])).Decode(&parts[i]) })
	if err := errors.Join(errs...); err != nil {
		return index{}, fmt.Errorf("reading the index of the built-in signatures: %w", err)
	}
	files, patterns := make([][]indexedFile, len(parts)), make([][]indexedPattern, len(parts))
	for i, part := range parts {
		files[i], patterns[i] = part.Files, part.Patterns
	}
	return index{slices.Concat(files...), slices.Concat(patterns...), table}, nil
}

func (x index) analysis(key patternKey) (pattern.Analysis, bool) {
	at, found := slices.BinarySearchFunc(x.Patterns, key, func(p indexedPattern, key patternKey) int { return cmp.Compare(p.Key, key) })
	if !found {
		return pattern.Analysis{}, false
	}
	return x.Patterns[at].Analysis, true
}

// documents returns what a file holds, and whether the index had it.
func (x index) documents(file File) (docs []Document, indexed bool, err error) {
	if file.Data == nil && file.Open == nil {
		return file.Translated, false, nil
	}
	at := slices.IndexFunc(x.Files, func(f indexedFile) bool { return f.Name == file.Name })
	if file.Trusted && at >= 0 {
		if sum, err := file.checksum(); err != nil || sum == x.Files[at].Checksum {
			return x.Files[at].Documents, true, err
		}
	}
	text, err := file.text()
	if err != nil {
		return nil, false, err
	}
	docs, err = strictyaml.Decode[Document](file.Name, text)
	return docs, false, err
}
