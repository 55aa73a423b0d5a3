// Command generate writes the files that are derived from others: the JSON Schemas, the catalogue,
// the index of the built-in signatures and the Go types of the stored formats. `make generate` runs it from the project's root.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"

	"analyzer/internal/author/catalogue"
	"analyzer/internal/engine/match"
	"analyzer/internal/rule"
	"analyzer/internal/rule/library"
	"analyzer/internal/serve/config"
	"analyzer/signatures"
)

func main() {
	if err := write("."); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write(root string) error {
	files, err := generate(root)
	if err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

const (
	signaturesSchema = "internal/author/schema/signatures.schema.json"
	configSchema     = "internal/author/schema/config.schema.json"
	cataloguePage    = "docs/catalogue.md"
	signatureIndex   = "signatures/index.gob"
	storedSchema     = "internal/serve/wire/stored/stored.proto"
	storedTypes      = "internal/serve/wire/stored/stored.pb.go"
)

// generate returns the text of each file, by its path from root.
func generate(root string) (map[string]string, error) {
	lib, err := signatures.Load(signatures.Options{Tests: true})
	if err != nil {
		return nil, err
	}
	files := map[string]string{cataloguePage: catalogue.Page(catalogue.Entries(library.Rules(lib)))}
	if files[signaturesSchema], err = schemaOf(root, reflect.TypeFor[rule.Document](), "Analyzer signatures", signatureFacts()); err != nil {
		return nil, err
	}
	if files[signatureIndex], err = indexOf(root); err != nil {
		return nil, err
	}
	if files[storedTypes], err = goOfProto(root, storedSchema); err != nil {
		return nil, err
	}
	files[configSchema], err = schemaOf(root, reflect.TypeFor[config.Config](), "Analyzer config", configFacts())
	return files, err
}

func indexOf(root string) (string, error) {
	files, err := library.Files(os.DirFS(filepath.Join(root, "signatures")), nil, false)
	if err != nil {
		return "", err
	}
	old, err := os.ReadFile(filepath.Join(root, signatureIndex))
	if err != nil {
		return "", err
	}
	index, err := rule.BuildIndex(files, old, match.EncodeTable)
	return string(index), err
}

func signatureFacts() facts {
	var precedences []string
	for p := rule.Fallback; p <= rule.Exact; p++ {
		precedences = append(precedences, p.String())
	}
	return facts{
		version: rule.Version,
		choices: map[string][]string{"Signature.precedence": precedences, "Condition.record": rule.RecordNames(), "Condition.level": {"fatal"}, "Condition.state": rule.ObjectStates()},
		required: map[string][]string{
			"Document": {"version"}, "Signature": {"id", "match"}, "Override": {"signature"}, "Sequel": {"within"},
			"Threshold": {"count"}, "Link": {"signature"}, "Companion": {"signature"}, "Test": {"fires", "log"},
		},
	}
}

func configFacts() facts {
	return facts{
		version:  config.Version,
		choices:  map[string][]string{"Telemetry.log_level": {"debug", "info", "warn", "error"}},
		required: map[string][]string{"Config": {"version"}},
	}
}
