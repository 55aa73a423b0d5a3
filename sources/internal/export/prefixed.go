package export

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/internal/text/logline"
)

// A prefixed export is lines, each behind a prefix whose groups are named as fields are. A line
// with no prefix goes on with the one above.
type prefixed struct {
	prefix func() *regexp.Regexp
	titled bool // other logs have the prefix too, so it takes Grafana's title to tell
}

const rfc3339 = `\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)`

var (
	prefixes = []prefixed{
		{prefix: lazy.Regexp(`^(?P<time>\d{13})\t` + rfc3339 + `\t`)},                                           // Grafana
		{prefix: lazy.Regexp(`^(?P<time>\d{4}-\d\d-\d\d[ T][\d:.+Z-]+)\t`), titled: true},                       // older Grafana
		{prefix: lazy.Regexp(`^(?P<time>` + rfc3339 + `) (?P<labels>\{(?:\w+="(?:[^"\\]|\\.)*"(?:, )?)*\}) +`)}, // logcli
		// aws logs tail, and aws logs filter-log-events --output text
		{prefix: lazy.Regexp(`^(?P<time>` + rfc3339 + `) (?P<logStream>[\w.-]+-[0-9a-f]{32}|\S*var\.log\.containers\.\S+) `)},
		{prefix: lazy.Regexp(`^EVENTS\t\d+\t\d{13}\t(?P<logStream>\S+)\t(?P<line>.*)\t(?P<time>\d{13})$`)},
		{prefix: lazy.Regexp(`^(?:[a-z0-9-]+_)?(?P<container>[a-z][\w.-]*?)(?:[-_]\d+ +| {2,})\|(?: |$)`)}, // docker compose
	}
	// What these tools print above their lines.
	caption = lazy.Regexp(`^(?:[\d/]{10} [\d:]{8} )?(?:Common labels: (.*)|https?://\S+$|Attaching to |(?:Line limit|Total bytes processed|` +
		`Deduplication count|(?:Ignoring|Print only) labels key):|(?:Limit)?: "|\$ |$)`)
	levelWord = lazy.Regexp(`^(?:trace|debug|info|warn|warning|error|fatal) `)
	colour    = lazy.Regexp("\x1b\\[[0-9;]*[a-zA-Z]")
)

func sniffPrefixed(head []byte) (prefixed, bool) {
	var lines []string
	titled := bytes.HasPrefix(head, []byte("\n\n"))
	for at := 0; at < len(head) && len(lines) < 10; {
		var raw []byte
		raw, at = logline.LineAt(head, at)
		line := plain(string(raw[:min(len(raw), 4<<10)]))
		if len(lines) == 0 && caption().MatchString(line) {
			titled = titled || strings.HasPrefix(line, "Common labels") || strings.HasPrefix(line, "Line limit")
			continue
		}
		lines = append(lines, line)
	}
	for _, f := range prefixes {
		if len(lines) == 0 || f.titled && !titled || !f.prefix().MatchString(lines[0]) || levelWord().MatchString(lines[0]) {
			continue
		}
		// A prefix with a time leaves no doubt. A name and a bar may be a table.
		matched := 0
		for _, line := range lines {
			if f.prefix().MatchString(line) {
				matched++
			}
		}
		return f, f.prefix().SubexpIndex("time") > 0 || 3*matched > 2*len(lines)
	}
	return prefixed{}, false
}

func plain(line string) string {
	if line = strings.TrimRight(line, "\r\n"); strings.Contains(line, "\x1b") {
		return colour().ReplaceAllString(line, "")
	}
	return line
}

func (f prefixed) read(r io.Reader, p *parser) error {
	in := p.newScanner(r)
	var common, above record
	for in.window() != nil {
		r := common.child(in.line)
		line := plain(in.restOfLine())
		if m := f.prefix().FindStringSubmatch(line); m != nil {
			r.message, r.whole = line[len(m[0]):], true
			for i, group := range f.prefix().SubexpNames()[1:] {
				p.set(&r, p.root.child(group), m[i+1], true)
			}
			above = r
		} else if m := caption().FindStringSubmatch(line); m != nil {
			p.set(&common, p.root.child("labels"), m[1], true)
		} else if r.message = line; above.when.dated {
			r.place, r.when, r.continues = above.place, above.when, true
		}
		if err := p.finish(&r); err != nil {
			return err
		}
	}
	return ignoreEOF(in.err)
}
