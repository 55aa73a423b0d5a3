package repair

import (
	"analyzer/internal/text/lazy"
)

var holdsTexts = lazy.Regexp(`^(?:spec|data|stringData|annotations|openAPIV3Schema):$`)

// markVerbatim finds the lines deep inside a YAML object. A fence, a list or a > there belongs to
// one of its texts, and taking it for damage would cut the object in two. The last of them is left
// out, since a paste's own closing mark may be stuck to it.
func markVerbatim(lines []Line) {
	key, above := -1, -1 // the indentation of the key that the line is under, and the last line that was
	for i, line := range lines {
		switch n := line.Indent(); {
		case line.Blank():
		case key >= 0 && n > key:
			if above >= 0 && lines[above].Indent() >= key+4 {
				lines[above].verbatim = true
			}
			above = i
		case holdsTexts().MatchString(line.Text[n:]):
			key, above = n, -1
		default:
			key, above = -1, -1
		}
	}
}
