// Package printed reads cluster state from what kubectl get, kubectl describe, crictl ps, systemctl
// status, ss and netstat print. It goes by words where it can, since pasting squeezes blanks.
package printed

import (
	"net/netip"
	"strconv"
	"strings"
	"time"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/paste/repair"
)

// Context is what a command, a table's header or a description says about the rows below it.
type Context struct {
	Namespace, Kind, Name, Node string

	header  string
	table   *table
	hasRows bool
}

// HasRows reports whether a row has been read in this context.
func (c Context) HasRows() bool { return c.hasRows }

var tableHeader = lazy.Regexp(`^(?:(?:NAMESPACE|NAME|LAST ?SEEN|FIRST ?SEEN|CONTAINER(?: ID)?|POD ID)(?:\s+[A-Z%][A-Z()%/_↑↓-]*)+$|` +
	`Type\s+Reason\s+Age\s+From\s+Message$|FirstSeen\s+LastSeen\s|(?:Netid\s+)?State\s+Recv-Q|Proto\s+Recv-Q)`)

// IsHeader reports whether a line is the header of a table.
func IsHeader(line string) bool { return tableHeader().MatchString(strings.TrimSpace(line)) }

// Under returns the context of the rows below a table's header.
func (c Context) Under(header string) Context {
	c.header, c.table, c.hasRows = header, tableOf(strings.TrimSpace(header)), c.hasRows && c.table == nil
	return c
}

// Row reads one row of a table of objects, events, containers or listening sockets.
func Row(line repair.Line, c Context) (logs.Entry, bool) {
	text := strings.TrimSpace(line.Text)
	o := runtimeRow(text, cite(line))
	if o == nil && c.table != nil {
		o = c.table.row(text, c.Namespace, cite(line))
	}
	if o != nil {
		return entries.Stating(o), true
	}
	words := firstWords(text)
	for _, read := range []func(string, []word, Context) (logs.Entry, bool){eventRow, podRow, nodeRow, socketRow} {
		if entry, ok := read(text, words, c); ok {
			if entry.Line, entry.Quote = line.Number, text; entry.Object != nil {
				completeRow(entry.Object, cite(line), c.header)
			}
			return entry, true
		}
	}
	return logs.Entry{}, false
}

func completeRow(o *kube.Object, at kube.Cite, header string) {
	o.Cite = at
	for i := range o.Conditions {
		o.Conditions[i].Cite = at
	}
	if strings.HasSuffix(strings.TrimSpace(header), " LABELS") {
		o.Labels = labelsOf(commas(textOfLast(strings.Fields(at.Text))))
	}
}

// Listing returns what the first row of a table proves of a kind that has no namespaces.
func (c Context) Listing(row logs.Entry) (logs.Entry, bool) {
	if row.Kind != logs.Object || c.table == nil || c.hasRows || c.table.kind != "PersistentVolume" && c.table.kind != "StorageClass" && c.table.kind != "PriorityClass" {
		return logs.Entry{}, false
	}
	return entries.Listing(c.table.kind, ""), true
}

// Speaks reports whether a row that states an object says something that signatures over lines look for too.
func Speaks(row logs.Entry) bool {
	o := row.Object
	return row.Kind == logs.Object && (o.Phase == "Pending" || o.Phase == "Terminating" || o.Phase == "Lost" || o.Phase == "Failed" || o.Condition("Available").Status == "False")
}

// A word is a stretch without blanks, and where in its line it starts.
type word struct {
	text string
	at   int
}

// No table has more columns before its free text.
const maxWords = 24

func firstWords(text string) []word {
	words := make([]word, 0, maxWords)
	for at := 0; at < len(text) && len(words) < maxWords; at++ {
		start := at
		for at < len(text) && text[at] != ' ' && text[at] != '\t' {
			at++
		}
		if at > start && text[start:at] != "●" { // k9s has a column of these
			words = append(words, word{text[start:at], start})
		}
	}
	return words
}

func textAt(words []word, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i].text
}

var (
	// Reporters mask parts of names, so this is wider than what Kubernetes allows.
	objectName = lazy.Regexp(`^[a-zA-Z0-9*][\w.*-]*$`)
	camelCase  = lazy.Regexp(`^[A-Z][A-Za-z0-9_]+$`)
	ageText    = lazy.Regexp(`^(?:(?:\d{1,5}[ydhms]){1,3}|<unknown>|<invalid>)$`)
)

// age reads kubectl's 5d3h. An age that kubectl did not know is zero.
func age(text string) (time.Duration, bool) {
	if !ageText().MatchString(text) {
		return 0, false
	}
	var seconds, n int64
	for _, c := range strings.TrimPrefix(strings.TrimPrefix(text, "<unknown>"), "<invalid>") {
		if unit := strings.IndexRune("smhdy", c); unit >= 0 {
			seconds, n = seconds+n*[...]int64{1, 60, 3600, 86400, 365 * 86400}[unit], 0
		} else {
			n = n*10 + int64(c-'0')
		}
	}
	const century = 100 * 365 * 86400 // a Duration holds little more
	return time.Duration(min(seconds, century)) * time.Second, true
}

func isNumber(text string) bool {
	_, err := strconv.ParseUint(text, 10, 31)
	return err == nil
}

func isIP(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}
