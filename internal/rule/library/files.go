// Package library gathers signature files, built-in and the user's.
package library

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"analyzer/internal/rule"
	"analyzer/internal/rule/cre"
)

// BuiltinPrefix starts the name of every built-in file.
const BuiltinPrefix = "builtin:"

// Files returns the built-in files and those under paths, each path a layer above the one before.
func Files(builtin fs.FS, paths []string, withTests bool) ([]rule.File, error) {
	names, err := fs.Glob(builtin, "*/*.yaml")
	if err != nil {
		return nil, err
	}
	var files []rule.File
	for _, name := range names {
		open := func() (fs.File, error) { return builtin.Open(name) }
		files = append(files, rule.File{Name: BuiltinPrefix + name, Open: open, Trusted: !withTests})
	}
	for i, root := range paths {
		own, err := read(root)
		if err != nil {
			return nil, fmt.Errorf("reading signatures: %w", err)
		}
		if len(own) == 0 {
			return nil, fmt.Errorf("reading signatures: %s holds no .yaml or .yml file", root)
		}
		if own, err = translate(own); err != nil {
			return nil, err
		}
		for _, file := range own {
			file.Layer = i + 1
			files = append(files, file)
		}
	}
	return files, nil
}

// translate turns the CRE rules among one path's files into signatures. Collections of those come
// with YAML of other kinds, which is passed over there and is a mistake anywhere else.
func translate(files []rule.File) ([]rule.File, error) {
	kinds, errs := make([]cre.Kind, len(files)), make([]error, len(files))
	for i := range files {
		if len(bytes.TrimSpace(files[i].Data)) == 0 {
			files[i].Warnings = []string{files[i].Name + ": the file is empty"}
		}
		files[i], kinds[i], errs[i] = cre.Read(files[i])
	}
	if slices.Contains(kinds, cre.Rules) {
		for i, kind := range kinds {
			if kind == cre.Other {
				files[i].Data, files[i].Warnings = nil, []string{files[i].Name + ": it holds neither `signatures` nor `rules`, so it is left out"}
			}
		}
	}
	return files, errors.Join(errs...)
}

// read follows links to files, but not into hidden folders: a mounted ConfigMap keeps a second
// copy of everything in those.
func read(root string) ([]rule.File, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		data, err := os.ReadFile(root)
		return []rule.File{{Name: root, Data: data}}, err
	}
	var files []rule.File
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch ext := strings.ToLower(path.Ext(name)); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || (ext != ".yaml" && ext != ".yml"):
			return nil
		}
		name = filepath.Join(root, name)
		data, err := os.ReadFile(name)
		files = append(files, rule.File{Name: name, Data: data})
		return err
	})
	return files, err
}

// Under reports whether a file, named as Files names it, was read from one of some paths.
func Under(file string, paths []string) bool {
	return !strings.HasPrefix(file, BuiltinPrefix) && slices.ContainsFunc(paths, func(root string) bool {
		rest, err := filepath.Rel(root, file)
		return err == nil && filepath.IsLocal(rest)
	})
}
