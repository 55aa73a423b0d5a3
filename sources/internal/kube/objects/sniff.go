package objects

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
)

// Sniff reports whether a file that begins with head holds Kubernetes objects, or another JSON or
// YAML document that is not a log. A few kilobytes are enough. In doubt it says no, so that the
// lines are still searched.
func Sniff(head []byte) bool {
	if opensKYAML(head) {
		return true
	}
	if opensJSON(head) {
		return sniffJSON(bytes.TrimSpace(head))
	}
	return sniffYAML(head)
}

// OldList reports whether head starts a list in the form that kubectl cluster-info dump had before 1.14.
func OldList(head []byte) bool {
	head = head[:min(len(head), 512)]
	return opensJSON(head) && bytes.Contains(head, []byte(`"selfLink"`)) && bytes.Contains(head, []byte(`"Items"`))
}

func opensJSON(head []byte) bool {
	head = bytes.TrimSpace(head)
	return len(head) > 0 && (head[0] == '{' || head[0] == '[')
}

func sniffJSON(head []byte) bool {
	keys, end, ok := firstKeys(head)
	has := func(names ...string) bool {
		for _, name := range names {
			if _, ok := keys[name]; ok {
				return true
			}
		}
		return false
	}
	switch {
	case !ok, keys["kind"] == "Status", strings.HasPrefix(keys["apiVersion"], "audit.k8s.io/"):
		return false
	case keys["involvedObject"] == "{", keys["regarding"] == "{":
		return true
	case has("message", "error", "err", "time", "timestamp"):
		return false
	case has("apiVersion") && has("kind"), keys["metadata"] == "{" && (keys["spec"] == "{" || keys["status"] == "{"):
		return true
	case keys["items"] == "[" && (len(keys) == 1 || has("apiVersion", "kind", "metadata")):
		return true
	case bytes.Contains(head[:end], []byte("\n")):
		return true
	}
	// One line of an unknown shape is a document if it is all there is, and empty or long.
	return end == len(head) && (end == len("[]") || end > 1000 || head[0] == '[' && has("metadata"))
}

// firstKeys returns the keys of the first object in head, each with its string or its opening
// bracket, and where the first document ends. It fails if that is not JSON as far as head goes,
// or at a key that only logs have.
func firstKeys(head []byte) (keys map[string]string, end int, ok bool) {
	keys = map[string]string{}
	var p jsonParser
	p.reset(bytes.NewBuffer(head))
	keyDepth := 1
	if head[0] == '[' {
		keyDepth = 2
	}
	var key string
	for isKey := true; ; {
		depth := p.tokens.StackDepth()
		token, err := p.tokens.ReadToken()
		if err != nil {
			return keys, len(head), errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
		kind := token.Kind()
		if depth == keyDepth && (kind == '"' || !isKey) {
			var text string
			if strings.IndexByte(`"{}[]`, byte(kind)) >= 0 {
				text = token.String()
			}
			if isKey {
				if key, text = text, ""; isLogKey(key) {
					return nil, 0, false
				}
			}
			keys[key], isKey = text, !isKey
		}
		if kind == '{' || kind == '[' {
			isKey = isKey || depth+1 == keyDepth
		}
		if p.tokens.StackDepth() == 0 {
			return keys, int(p.tokens.InputOffset()), true
		}
	}
}

func isLogKey(key string) bool {
	return slices.Contains([]string{"msg", "MESSAGE", "log", "level", "severity", "ts", "@timestamp", "__CURSOR", "textPayload", "jsonPayload"}, key)
}

// sniffYAML wants keys in lower camel case, unlike those of kubectl describe, and either the keys
// of an object or a nested mapping, unlike a run of "error: …" lines.
func sniffYAML(head []byte) bool {
	root, nested, opened, marks := -1, false, false, 0
	for line := range bytes.Lines(head) {
		whole := bytes.ContainsAny(line, " \n") // head may end within a key
		line = bytes.TrimRight(line, " \r\n")
		indent := indentOf(line)
		if indent == len(line) || line[indent] == '#' || isSeparator(line) {
			continue
		}
		if root < 0 {
			root = indent
		}
		text, dash := bytes.CutPrefix(line[indent:], []byte("- "))
		key, scalar, isKey := cutKey(text)
		switch string(key) {
		case "apiVersion", "kind", "metadata", "items", "involvedObject":
			marks++
		case "error", "warning", "panic", "fatal":
			isKey = false
		}
		nested = nested || opened && isKey && (indent > root || dash)
		if indent == root && !dash && whole && (!isKey || key[0] < 'a' || key[0] > 'z') {
			return false
		}
		opened = isKey && len(scalar) == 0
	}
	return marks >= 2 || nested
}
