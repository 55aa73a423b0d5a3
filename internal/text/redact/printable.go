package redact

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"analyzer/internal/text/lazy"
)

// escape matches whole terminal sequences (CSI, then OSC and its relatives, then the short ones), so
// that their parameters do not stay behind as litter. An unfinished one loses only its opening.
var escape = lazy.Regexp(`(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]`)

// Printable removes terminal escapes and control and direction characters, and shows invalid UTF-8
// as U+FFFD. Newlines and tabs stay. Apply it before Text, since a colour code can split a secret's name.
func Printable(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, isHidden) {
		return s
	}
	s = escape().ReplaceAllLiteralString(strings.ToValidUTF8(s, "\uFFFD"), "")
	return strings.Map(func(r rune) rune {
		if isHidden(r) {
			return -1
		}
		return r
	}, s)
}

func isHidden(r rune) bool {
	if r < 0xa0 {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	const zeroWidthSpace, byteOrderMark = 0x200b, 0xfeff
	return r == zeroWidthSpace || r == byteOrderMark || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
