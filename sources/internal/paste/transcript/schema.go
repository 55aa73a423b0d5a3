package transcript

import (
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/sources/internal/paste/repair"
)

var schemaKey = lazy.Regexp(`^"?openAPIV3Schema"?:(?: \{)?$`)

// A schema is that of a CustomResourceDefinition. Its defaults and its help read like the status of
// a resource that fails. Within a document it is passed over as the specification is.
type schema struct{ indent int }

// hidesSchema takes the lines of a schema that is described, or was copied without its definition.
func (p *parser) hidesSchema(line repair.Line) bool {
	s := &p.section
	if s.schema != nil && p.continuesSchema(line) {
		return true
	}
	if s.schema = nil; s.document == nil && schemaKey().MatchString(line.Text[line.Indent():]) {
		s.schema = &schema{line.Indent()}
	}
	return s.schema != nil
}

func (p *parser) continuesSchema(line repair.Line) bool {
	indent := p.section.schema.indent
	switch {
	case line.Blank():
		return true
	case line.Indent() > indent:
		return !line.Stamped || line.Indent() > indent+4 // deeper than a Markdown code block
	case p.section.description == nil || line.Stamped || line.Text == repair.Fence && p.fenced:
		return false
	}
	// kubectl describe indents only the first line of a text.
	if h, ok := headingOf(line); ok && h.Prompted {
		return false
	}
	return line.Text != "Status:" && !isEventsKey(line) && !strings.HasPrefix(line.Text, "Name:  ")
}
