package heading

import (
	"strings"

	"analyzer/internal/text/lazy"
)

var complaint = lazy.Regexp(`(?i)^(?:\[?"?|error: )(unable to retrieve container logs|Request log error|` +
	`a container name must be specified|-- No entries --|No resources found|No journal files were found|expected 'logs |` +
	`failed to try resolving symlinks|previous terminated container|container \S+ is not valid for pod|Error from server(?: \(\w+\))?|` +
	`Unable to connect to the server|The connection to the server|You must be logged in to the server|` +
	`the server doesn't have a resource type|Metrics API not available|unable to upgrade connection|command terminated with exit code)|` +
	`^E\d{4} \S+ +\d+ memcache\.go:\d+\] .*(couldn't get [a-z ]*list)`)

// Complaint returns the first words of a line that kubectl, journalctl or a collector prints in
// place of what it was asked for.
func Complaint(line string) (words string, ok bool) {
	m := complaint().FindStringSubmatch(strings.TrimSpace(line))
	if m == nil {
		return "", false
	}
	return strings.TrimSpace(m[1] + m[2]), true
}
