package logline

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/buger/jsonparser"
)

// Field returns the value at a dotted path in a message, or nil. It reads JSON, the key=value pairs of
// logfmt and klog, and the JSON that zap's console format ends with. The value is valid until Reset.
func (d *Decoder) Field(message []byte, path string) []byte {
	if hasPrefix(message, "{") {
		return d.member(message, path)
	}
	if at := bytes.Index(message, []byte("\t{\"")); at >= 0 {
		return d.member(message[at+1:], path)
	}
	for rest := message; len(rest) > 0; {
		var key, value []byte
		key, value, rest = nextPair(rest)
		inner, ok := within(path, key)
		if !ok {
			continue
		}
		if hasPrefix(value, `"`) {
			value = d.unquote(bytes.TrimSuffix(value[1:], []byte(`"`)), jsonparser.String)
		}
		if inner == "" {
			return value
		}
		if value = d.member(value, inner); value != nil {
			return value
		}
	}
	return nil
}

// FirstField returns the first of some fields that a message has.
func (d *Decoder) FirstField(message []byte, paths ...string) []byte {
	for _, path := range paths {
		if value := d.Field(message, path); len(value) > 0 {
			return value
		}
	}
	return nil
}

// within returns what is left of a path below a key, which may have dots of its own.
func within(path string, key []byte) (inner string, ok bool) {
	inner, ok = strings.CutPrefix(path, Borrow(key))
	if !ok || len(key) == 0 || inner == "" {
		return "", ok && len(key) > 0
	}
	return strings.CutPrefix(inner, ".")
}

var errFound = errors.New("found")

func (d *Decoder) member(object []byte, path string) (found []byte) {
	_ = jsonparser.ObjectEach(object, func(key, value []byte, kind jsonparser.ValueType, _ int) error {
		inner, ok := within(path, key)
		if !ok || kind == jsonparser.Null {
			return nil
		}
		if kind == jsonparser.String {
			value = d.unquote(value, kind)
		}
		if found = value; inner != "" {
			found = d.member(value, inner)
		}
		if found == nil {
			return nil
		}
		return errFound
	})
	return found
}

// nextPair reads one key=value, or one word or quotation that is none, whose key is then empty.
func nextPair(b []byte) (key, value, rest []byte) {
	b = bytes.TrimLeft(b, " \t\n")
	n := 0
	for n < len(b) && (isNameByte(b[n]) || b[n] == '@' || b[n] == '/') {
		n++
	}
	if hasPrefix(b, `"`) { // klogr quotes its keys
		if n = valueEnd(b); n > 1 {
			key = b[1 : n-1]
		}
	} else {
		key = b[:n]
	}
	if !hasPrefix(b[n:], "=") {
		return nil, nil, b[valueEnd(b):]
	}
	b = b[n+1:]
	if lines, ok := bytes.CutPrefix(b, []byte("<\n")); ok {
		value, rest, _ = bytes.Cut(lines, []byte("\n >"))
		return key, value, rest
	}
	n = valueEnd(b)
	return key, b[:n], b[n:]
}

// valueEnd returns the length of the quotation, object or word at the start of b.
func valueEnd(b []byte) int {
	quoted, depth := hasPrefix(b, `"`), 0
	if !quoted && !hasPrefix(b, `{"`) {
		if n := slices.IndexFunc(b, func(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }); n >= 0 {
			return n
		}
		return len(b)
	}
	if !quoted {
		depth = 1
	}
	for n := 1; n < len(b); n++ {
		switch c := b[n]; {
		case c == '\\':
			n++
		case c == '"':
			quoted = !quoted
		case c == '{' && !quoted:
			depth++
		case c == '}' && !quoted:
			depth--
		}
		if !quoted && depth == 0 {
			return n + 1
		}
	}
	return len(b)
}

// TraceIn returns the stack trace that a structured line holds in a field, or else the message.
func (d *Decoder) TraceIn(message []byte) (text []byte, found bool) {
	if (hasPrefix(message, "{") || isLogfmt(message)) && bytes.Contains(message, []byte(`\n`)) {
		for _, path := range [...]string{
			"stack_trace", "stack", "err.stack", "error.stack", "error.stack_trace", "exception.stacktrace", "stackTrace",
			"exc_info", "exception", "Exception", "@x", "traceback", "message", "msg",
		} {
			if key, _, _ := strings.Cut(path, "."); !strings.Contains(Borrow(message), key) {
				continue
			}
			if value := d.Field(message, path); bytes.IndexByte(value, '\n') >= 0 && !hasPrefix(value, "{") {
				return value, true
			}
		}
	}
	return message, false
}
