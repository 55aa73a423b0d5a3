package redact

import (
	"bytes"
	"encoding/base64"
	"slices"
	"strings"
	"unicode/utf8"

	"analyzer/internal/text/lazy"
)

var (
	// A structure, a Go pointer, a shell variable, a <placeholder> or somebody's mask.
	standIn = lazy.Regexp(`^(?:\[REDACTED|[\[{(]$|\{\{|\[\]|\(\*|&[\w.]+\{|[\[{]+[\w.]+:|map\[|\$[({]|\$[A-Z_]+$|<[\w .-]+>|<[a-z]+$|(?:\*+|x{3,}|\.{3}|…|%[sqv])$|-----BEGIN )`)
	path    = lazy.Regexp(`^(?:/[a-z]*|[.~]{0,2}/[a-z0-9._-]+/[\w./-]*|[\w./-]+\.(?:key|pem|crt|json|ya?ml|conf|txt)):?$`)
	// Kubernetes object names, with or without a namespace. One word with digits in it could be anything.
	objectName = lazy.Regexp(`^[a-z0-9]+(?:[-./][a-z0-9]+)+[.:]?$`)
	// A number with its unit, a version, a URL, or a host that has a domain or a port.
	plain = lazy.Regexp(`^(?:[-+v]?\d{1,12}(?:\.\d+)*(?:[a-zA-Z%]{1,3})?|(?:\d+[hms])+|[a-zA-Z][\w+:-]*://\S*|` +
		`(?:(?:\.?[a-z0-9*-]+\.)+[a-z]+\.?|[\d.]{7,15}|localhost|(?:[a-z0-9.-]*|\[[0-9a-f:]+\]):\d{1,5}|[0-9a-f:]*::[0-9a-f:]*)(?:/[\w./:-]*)?)$`)
	uuid = lazy.Regexp(`^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$`)
	// Words, each with perhaps a number after it, such as python3, s3-backup or nginx:1.25.
	words = lazy.Regexp(`^(?:[a-zA-Z]+[0-9]?|[0-9]+)(?:[-_./:=@]+[a-zA-Z0-9]+)*/?$`)
)

// isLiteral reports whether v is a value, and not something that stands where a value would.
func isLiteral(v string) bool {
	return !oneOf(v, "true", "false", "yes", "no", "null", "nil", "none", "redacted", "masked", "eof", "unauthorized", "forbidden") &&
		!standIn().MatchString(v)
}

func isPath(v string) bool       { return path().MatchString(v) && !isScrambled(v) }
func isObjectName(v string) bool { return objectName().MatchString(v) }
func isUUID(v string) bool       { return uuid().MatchString(v) }
func isName(v string) bool       { return words().MatchString(v) && !isMixed(v) }

// isPlain reports whether v is numbers, addresses and paths. The secrets of a URL are found apart.
func isPlain(v string) bool {
	for item := range strings.SplitSeq(v, ",") {
		item = strings.TrimSpace(item)
		if !plain().MatchString(item) && !isPath(item) && !oneOf(item, "", "on", "off") && (item[0] != '/' || !isName(item[1:])) {
			return false
		}
	}
	return true
}

// isWord reports whether v could be a word in a sentence.
func isWord(v string) bool {
	return all(v, func(c byte) bool { return isLetter(c) || strings.IndexByte("-.'[(", c) >= 0 })
}

// isGenerated tells a credential from the next word of a sentence.
func isGenerated(v string) bool {
	if len(v) < 6 || strings.Contains(v, "://") || strings.Contains(v, " ") || !strings.ContainsFunc(v, isLetterRune) {
		return len(v) >= 12 && all(v, isDigit)
	}
	if strings.ContainsAny(v, "0123456789") {
		return !strings.Contains(v, "/") || !isObjectName(v) // k8s.io/client-go
	}
	capitals := 0
	for i := range len(v) {
		if isUpper(v[i]) {
			capitals++
		}
	}
	return len(v) >= 16 && capitals*4 >= len(v) && capitals < len(v)
}

// isAnnounced reports whether what follows a sentence about a password is one, and not the reason for a failure.
func isAnnounced(v string) bool {
	return isGenerated(v) && isLiteral(v) && !isName(v) && !isPlain(v) && !strings.HasSuffix(v, ":") && !isQuote(v[0])
}

// What is said of a password, as in "the password is wrong" and "with password authentication".
var remark = lazy.Regexp(`(?i)^(?:[a-z-]{2,}(?:ed|ing|[ai]ble|[ae]nt|[ao]ry|ive|ion|al|ly|less)|(?:in|un)?(?:valid|correct|secure|safe|set|known)|` +
	`wrong|right|empty|blank|weak|strong|short|long|bad|good|okay|old|new|stale|obsolete|reset|given|hidden|not|also|now|still|due|there|here|` +
	`sent|read|kept|held|lost|gone|found|shown|taken|written|chosen|same|similar|close|about|expire|` +
	`default|mismatch|auth|policy|access|support|(?:login|prompt|file|hash|check|grant|field|pair|credential|variable|parameter)s?)$`)

func isNoRemark(v string) bool {
	return isLiteral(v) && !isPath(v) && !strings.HasSuffix(v, ":") && !remark().MatchString(v)
}

// isRandom reports whether v looks like key material in hex or base64.
func isRandom(v string) bool {
	return len(v) >= 20 && all(v, func(c byte) bool { return isBase64(c) || c == '=' }) && (all(v, isHex) || isScrambled(v) || isMixed(v) && strings.ContainsAny(v, "0123456789="))
}

// isToken reports whether v is long and random, in whatever alphabet. Names have dashes between their words.
func isToken(v string) bool {
	if len(v) < 16 || isScrambled(v) || isMixed(v) && strings.ContainsAny(v, "0123456789") && !strings.ContainsAny(v, " :") {
		return len(v) >= 16
	}
	changes := 0
	for i := 1; i < len(v); i++ {
		if isDigit(v[i]) != isDigit(v[i-1]) {
			changes++
		}
	}
	return (changes >= 4 || changes > 0 && isRandom(v)) && all(v, func(c byte) bool { return isLetter(c) || isDigit(c) })
}

// isMixed reports whether v changes between capitals and the rest as often as random text does.
// That is enough where a name or a place already suggests a secret.
func isMixed(v string) bool {
	changes, inWords, _ := texture(v)
	return changes*4 >= len(v) && inWords*4 < len(v)*3 && strings.ToUpper(v) != v
}

// isScrambled is stricter, for text with nothing else against it: it must not read as CamelCase.
func isScrambled(v string) bool {
	changes, inWords, numbers := texture(v)
	return (changes > inWords+1 || numbers >= 3 && inWords*2 < len(v)) && isMixed(v) &&
		strings.ContainsFunc(v, func(r rune) bool { return r > 'F' && r <= 'Z' })
}

// texture counts the changes to and from capitals, the letters of what could be words, and the runs of digits.
func texture(v string) (changes, inWords, numbers int) {
	run, vowels := 0, 0
	for i := range len(v) + 1 {
		if i > 0 && i < len(v) {
			if isUpper(v[i]) && isLowerOrDigit(v[i-1]) || isUpper(v[i-1]) && isLowerOrDigit(v[i]) {
				changes++
			}
			if isDigit(v[i]) && isLetter(v[i-1]) {
				numbers++
			}
		}
		if i < len(v) && isLower(v[i]) {
			if run++; strings.IndexByte("aeiouy", v[i]) >= 0 {
				vowels++
			}
			continue
		}
		if run >= 3 && vowels*7 >= run {
			inWords += run + 1
		}
		run, vowels = 0, 0
	}
	return changes, inWords, numbers
}

func isBasicCredential(v string) bool {
	pair, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(v, "="))
	return err == nil && bytes.IndexByte(pair, ':') > 0 && utf8.Valid(pair)
}

func all(s string, is func(byte) bool) bool {
	for i := range len(s) {
		if !is(s[i]) {
			return false
		}
	}
	return true
}

func oneOf(s string, words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(s) && strings.EqualFold(s, w) })
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

func containsFold(s, lower string) bool { return strings.Contains(strings.ToLower(s), lower) }

func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
func isUpper(c byte) bool        { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool       { return isUpper(c &^ 0x20) }
func isLetterRune(r rune) bool   { return r < utf8.RuneSelf && isLetter(byte(r)) }
func isHex(c byte) bool          { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }
func isLowerOrDigit(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'z' }
func isNameByte(c byte) bool     { return isLetter(c) || isDigit(c) || c == '_' || c == '-' || c == '.' }
func isLower(c byte) bool        { return 'a' <= c && c <= 'z' }
func isQuote(c byte) bool        { return c == '"' || c == '\'' }
func isBase64(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '+' || c == '/' || c == '_' || c == '-'
}
