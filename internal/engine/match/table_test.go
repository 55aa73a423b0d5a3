package match

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"analyzer/internal/rule/library"
	"analyzer/pipeline/logs"
	"analyzer/signatures"
)

func TestTheStoredTableIsTheOneThatARunWouldMake(t *testing.T) {
	loaded, err := signatures.Load(signatures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	lib := library.Rules(loaded)
	stored, err := decodeTable(lib.Table)
	if err != nil || !reflect.DeepEqual(stored, newTable(lib)) {
		t.Errorf("the stored table is stale or missing (%v); run: make generate", err)
	}
}

func TestAnOwnSignatureIsLookedForBesideTheBuiltInOnes(t *testing.T) {
	own := filepath.Join(t.TempDir(), "shop.yaml")
	// Its id comes first, so it moves every built-in probe from its place in the stored table.
	const signature = "{version: 1, signatures: [{id: a.ledger, title: The ledger refuses, severity: warning, match: ledger refused}]}"
	if err := os.WriteFile(own, []byte(signature), 0o600); err != nil {
		t.Fatal(err)
	}
	loaded, err := signatures.Load(signatures.Options{Paths: []string{own}})
	if err != nil {
		t.Fatal(err)
	}
	batch := &logs.Batch{Text: []byte("ledger refused\nThrottling request took 1.2s\n"), Line: 1}
	got := map[string]bool{}
	for key := range NewPlan(library.Rules(loaded)).NewMatcher(Options{}).Match("", batch).Series {
		got[key.Signature] = true
	}
	if want := map[string]bool{"a.ledger": true, "client.throttled": true}; !reflect.DeepEqual(got, want) {
		t.Errorf("matched %v, want %v", got, want)
	}
}
