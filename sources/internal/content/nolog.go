package content

import (
	"bytes"
	"encoding/json"
	"net/http"
	"path"

	"analyzer/internal/text/lazy"
	"analyzer/internal/text/logline"
	"analyzer/sources/internal/kube/objects"
)

// How programs and scripts begin, after any comments.
var sourceCode = lazy.Regexp(`\A(?:\s|//.*|/\*(?s:.*?)\*/|#(?: .*|#*)\n)*` +
	`(?:#!/|<\?php|#include [<"]|(?:package [a-z][\w.]*;?|import [\w.]+(?: as \w+)?|from [\w.]+ import .+|import .+ from ['"].+)\r?\n)`)

// noLog says what a file is that quotes messages without being a log, or returns "".
func (f file) noLog(in *input) string {
	// A container may print a page that it fetched, and a paste may show a script above its output.
	if f.origin.Pod != "" || f.origin.Container != "" {
		return ""
	}
	top := in.head[:min(len(in.head), headBytes)]
	switch http.DetectContentType(top) {
	case "text/html; charset=utf-8", "text/xml; charset=utf-8":
		end := bytes.ToLower(bytes.TrimSpace(in.head[max(len(in.head)-64, 0):]))
		if !f.small(in) || in.ended() && bytes.HasSuffix(end, []byte("</html>")) {
			return "web page or XML"
		}
	}
	if m := sourceCode().Find(top); m != nil && (!f.options.Paste || in.ended() && !bytes.HasSuffix(m, []byte("#!/")) && !hasStamp(top)) {
		return "source code"
	}
	return ""
}

// isDocument reports whether in, which is no export, is one JSON document and not JSON lines. The
// messages in such a file are quotations, unless it is an API's answer that the user asks about.
func (f file) isDocument(in *input) bool {
	text := bytes.TrimSpace(in.head)
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return false
	}
	saved := path.Ext(f.origin.Source) == ".json"
	if f.options.Paste {
		return saved && in.ended() && json.Valid(text) && objects.Sniff(text[:min(len(text), 2*headBytes)])
	}
	first, _, more := bytes.Cut(text, []byte("\n"))
	if !in.ended() {
		return saved && len(bytes.TrimSpace(first)) == 1
	}
	var l logline.Line
	new(logline.Decoder).Decode(first, &l)
	return json.Valid(text) && (more || text[0] == '[' || saved && l.Stamp.Form == 0)
}

func hasStamp(text []byte) bool {
	for line := range bytes.Lines(text) {
		if logline.Stamped(line) {
			return true
		}
	}
	return false
}
