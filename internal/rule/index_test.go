package rule

import (
	"bytes"
	"reflect"
	"testing"
)

func indexed(message string) []File {
	return []File{{Name: "shop.yaml", Trusted: true, Data: []byte(`version: 1
signatures:
  - id: shop.down
    title: The shop is down
    severity: warning
    match: {pattern: '` + message + ` (?<code>\d+)'}
    tests: [{fires: false, log: all is well}]
`)}}
}

func patternOf(lib *Library) ([]byte, error) { return []byte(lib.Rules[0].Match[0].Pattern[0]), nil }

func TestAnIndexServesOnlyTheTextItWasMadeFrom(t *testing.T) {
	index, err := BuildIndex(indexed("ledger refused"), nil, patternOf)
	if err != nil {
		t.Fatal(err)
	}
	for message, wantIndexed := range map[string]bool{"ledger refused": true, "ledger stopped": false} {
		quick, err := Compile(indexed(message), Options{Index: index})
		if err != nil {
			t.Fatal(err)
		}
		plain, err := Compile(indexed(message), Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, want := quick.Rules[0], plain.Rules[0]
		if !reflect.DeepEqual(got.Match, want.Match) || !reflect.DeepEqual(got.Probes[0].Patterns[0].Analysis, want.Probes[0].Patterns[0].Analysis) {
			t.Errorf("%s: with the index it matches %+v, without %+v", message, got.Match, want.Match)
		}
		if fromIndex := got.Tests == nil; fromIndex != wantIndexed {
			t.Errorf("%s: taken from the index: %t", message, fromIndex)
		}
		if hasTable := bytes.HasPrefix(quick.Table, []byte("ledger refused")); hasTable != wantIndexed {
			t.Errorf("%s: its table is %q", message, quick.Table)
		}
		if rebuilt, err := BuildIndex(indexed(message), index, patternOf); err != nil || bytes.Equal(rebuilt, index) != wantIndexed {
			t.Errorf("%s: the index should change only with its files: %v", message, err)
		}
	}
}

func TestATableServesOnlyAllTheFilesItWasMadeFrom(t *testing.T) {
	both := append(indexed("ledger refused"), File{Name: "empty.yaml", Trusted: true, Data: []byte("version: 1")})
	for made, files := range [][]File{both[:1], both} {
		index, err := BuildIndex(files, nil, patternOf)
		if err != nil {
			t.Fatal(err)
		}
		for loaded, files := range [][]File{both[:1], both} {
			if lib, err := Compile(files, Options{Index: index}); err != nil || (lib.Table != nil) != (made == loaded) {
				t.Errorf("made of %d files and loaded with %d: it has the table or not, wrongly: %v", made+1, loaded+1, err)
			}
		}
	}
}
