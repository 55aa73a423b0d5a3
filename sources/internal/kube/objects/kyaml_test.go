package objects

import (
	"bufio"
	"encoding/json"
	"io"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"analyzer/pipeline/logs"
)

func TestKYAMLReadsAsTheSameJSONOnTheSameLines(t *testing.T) {
	words := rapid.StringOf(rapid.SampledFrom([]rune("ab /.-:,#{}[]\"'\\\n\t\r\x00\x1bé\u00a0😀")))
	rapid.Check(t, func(rt *rapid.T) {
		text := asKYAML(t, []map[string][]string{rapid.MapOfN(words, rapid.SliceOfN(words, 0, 3), 0, 3).Draw(rt, "first"), {}})
		var got, want []map[string][]string
		if yaml.Unmarshal([]byte(text), &want) != nil { // the encoder garbles a few strings, so a parser says what the text means
			rt.Skip()
		}
		translated, err := io.ReadAll(&kyamlReader{in: bufio.NewReaderSize(strings.NewReader(text), 16), limit: len(text)})
		if err == nil {
			err = json.Unmarshal(translated, &got)
		}
		if err != nil || !reflect.DeepEqual(got, want) || strings.Count(string(translated), "\n") != strings.Count(text, "\n") {
			rt.Fatalf("%v: %s became\n%s", err, text, translated)
		}
	})
}

func TestDamagedKYAMLLosesOnlyWhatFollows(t *testing.T) {
	const event = "{\n    involvedObject: {\n      kind: \"Pod\",\n    },\n    message: \"failed\",\n    type: \"Warning\",\n  }, "
	const list = "---\n{\n  apiVersion: \"v1\",\n  items: [" + event
	for rest, says := range map[string]string{
		event[:30]: "cut off after line 11",
		"{\n    message: \"\\\n" + strings.Repeat("      folded\\\n", 100): "raise --max-object-bytes",
	} {
		read := 0
		err := ReadFile(strings.NewReader(list+rest), File{FirstLine: 1, MaxBytes: 500}, func(logs.Entry) error { read++; return nil })
		if read != 1 || err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %d entries and %v, want 1 and %q", read, err, says)
		}
	}
}
