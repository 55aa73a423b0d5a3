package objects

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"analyzer/internal/text/lazy"
)

var (
	kyamlStart = lazy.Regexp(`^\s*(?:---\s+)?\{\r?\n\s*(?:apiVersion|kind): "`)
	// A line's key, bare or quoted, and its value.
	kyamlLine = lazy.Regexp(`(?s)^(?:(?:([^\s"]+)|("(?:[^"\\]|\\.)*")): )?(.*)$`)
)

func opensKYAML(head []byte) bool {
	return bytes.Contains(head[:min(len(head), 64)], []byte("{")) && kyamlStart().Match(head)
}

// A kyamlReader reads `kubectl get -o kyaml` as JSON with the same lines, so that a list of any size streams.
// KYAML is JSON but for bare keys, trailing commas, YAML's escapes and strings folded over several lines.
type kyamlReader struct {
	in    *bufio.Reader
	limit int // on one value
	out   bytes.Buffer
	comma bool // is owed, unless a bracket closes next
	err   error
}

func (r *kyamlReader) Read(p []byte) (int, error) {
	for r.out.Len() < len(p) && r.err == nil && (r.out.Len() == 0 || r.in.Buffered() > 0) {
		var text []byte
		text, r.err = r.nextValue()
		r.translate(text)
	}
	if r.out.Len() == 0 {
		return 0, r.err
	}
	return r.out.Read(p)
}

// nextValue returns a line, with those that its string is folded over.
func (r *kyamlReader) nextValue() (text []byte, err error) {
	for {
		part, err := r.in.ReadSlice('\n')
		if text = append(text, part...); len(text) > r.limit {
			return nil, fmt.Errorf("a value is larger than %d bytes; raise --max-object-bytes", r.limit)
		}
		if folded := err == nil && bytes.HasSuffix(bytes.TrimRight(text, "\r\n"), []byte(`\`)); !folded && !errors.Is(err, bufio.ErrBufferFull) {
			return text, err
		}
	}
}

func (r *kyamlReader) translate(text []byte) {
	if line := bytes.TrimSpace(text); len(line) > 0 && line[0] != '#' && !isSeparator(line) {
		if r.comma && line[0] != '}' && line[0] != ']' {
			r.out.WriteByte(',')
		}
		line, r.comma = bytes.CutSuffix(line, []byte(","))
		parts := kyamlLine().FindSubmatch(line)
		if bare, quoted := parts[1], parts[2]; bare != nil {
			fmt.Fprintf(&r.out, `"%s":`, bare)
		} else if quoted != nil {
			fmt.Fprintf(&r.out, "%s:", asJSON(quoted))
		}
		r.out.Write(asJSON(parts[3]))
	}
	r.out.Write(bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n"))))
}

// asJSON rewrites a string that has escapes or tabs. What is damaged is left for the JSON parser to report.
func asJSON(value []byte) []byte {
	var text string
	if !bytes.ContainsAny(value, "\\\t") || yaml.Unmarshal(value, &text) != nil {
		return value
	}
	quoted, _ := json.Marshal(text) // no string fails
	return quoted
}
