package repair

import (
	"html"
	"strings"
	"unicode/utf8"

	"analyzer/internal/text/lazy"
)

var (
	// Copying often turns the escape character into ^[ or a placeholder, or loses it.
	escape     = lazy.Regexp(`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(?:\a|\x1b\\)|[()][A-Z0-9]|[=>])|(?:\^\[|␛|\x{fffd})\[[0-9;]*[mK]`)
	lostEscape = lazy.Regexp(`\[[0-9;]{1,16}m`)
	// Only with the semicolon: HTML also allows "&times", which would eat "&timestamps=true".
	entity   = lazy.Regexp(`&(?:quot|apos|lt|gt|amp|nbsp|#\d{2,4}|#x[0-9A-Fa-f]{2,4});`)
	flagDash = lazy.Regexp(`(^|\s)[–—]([a-z]{2})`)
)

// plain returns a line in the characters that programs print.
func plain(text string) string {
	if strings.Contains(text, "\x1b") || strings.Contains(text, "^[") || strings.Contains(text, "␛[") || strings.Contains(text, "\ufffd[") {
		text = escape().ReplaceAllString(text, "")
	}
	if strings.Contains(text, "[0m") {
		text = lostEscape().ReplaceAllString(text, "")
	}
	if strings.Contains(text, "&") && strings.Contains(text, ";") {
		text = entity().ReplaceAllStringFunc(strings.ReplaceAll(text, "&amp;quot;", "&quot;"), html.UnescapeString)
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	if strings.Contains(text, "–") || strings.Contains(text, "—") {
		text = flagDash().ReplaceAllString(text, "$1--$2")
	}
	return strings.Map(typewriter, text)
}

func typewriter(r rune) rune {
	switch r {
	case '\u00a0', '\u2002', '\u2003', '\u2007', '\u2009', '\u202f', '\u3000':
		return ' '
	case '“', '”', '„':
		return '"'
	case '‘', '’':
		return '\''
	case '\u2010', '\u2011', '\u2212':
		return '-'
	case '\ufeff', '\u200b', '\u200e', '\u200f', '\u2060', '\u00ad':
		return -1
	}
	return r
}
