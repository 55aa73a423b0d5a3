package repair

import (
	"strings"

	"analyzer/internal/text/lazy"
)

// A status message in YAML, other than a block scalar. The group is what stands before its key.
var yamlMessage = lazy.Regexp(`^( *(?:- )?)message: [^|>\s]`)

// unfold joins the long messages that `kubectl get -o yaml` folds, so that they can be read where
// too little of the object was pasted to parse it.
func unfold(lines []Line) []Line {
	out := lines[:0]
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if key := yamlMessage().FindStringSubmatch(line.Text); key != nil {
			parts := []string{line.Text}
			for ; i+1 < len(lines) && folded(lines[i], lines[i+1], len(key[1])); i++ {
				parts = append(parts, strings.TrimSpace(lines[i+1].Text))
			}
			line.Text = strings.Join(parts, " ")
		}
		out = append(out, line)
	}
	return out
}

// folded reports whether below continues a value whose key stands at the given column. A break
// after a backslash takes the place of no blank, and is left to the YAML parser.
func folded(above, below Line, column int) bool {
	return !below.Blank() && below.Indent() == column+2 && length(above) >= minWidth && !strings.HasSuffix(above.Text, `\`)
}
