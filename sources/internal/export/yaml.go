package export

import (
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"analyzer/internal/text/lazy"
)

// yamlDocuments are a record each, as gcloud logging read prints them unless told otherwise.
type yamlDocuments struct{}

var yamlStart = lazy.Regexp(`\A---\r?\n[a-z]\w*:`)

func (yamlDocuments) read(r io.Reader, p *parser) error {
	in := p.newScanner(r)
	// Each is parsed by itself, so that a broken one loses no other.
	for in.window() != nil {
		var text strings.Builder
		r := record{line: in.line}
		for in.window() != nil {
			line := in.restOfLine()
			if line == "---" {
				break
			}
			if text.WriteString(line + "\n"); text.Len() > p.maxBytes {
				return tooLong(r.line, p.maxBytes)
			}
		}
		var document yaml.Node
		if yaml.Unmarshal([]byte(text.String()), &document) != nil {
			p.problems.add("a record is not valid YAML, and was not read", r.line)
		} else if len(document.Content) > 0 {
			p.setYAML(&r, p.root, document.Content[0])
		}
		if err := p.finish(&r); err != nil {
			return err
		}
	}
	return ignoreEOF(in.err)
}

func (p *parser) setYAML(r *record, n *name, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		p.set(r, n, node.Value, true)
	}
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		p.setYAML(r, n.child(node.Content[i].Value), node.Content[i+1])
	}
}
