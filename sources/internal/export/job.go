package export

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"time"

	"analyzer/internal/text/lazy"
)

var (
	// GitHub Actions and Azure Pipelines, with gh's job and step before it; GitLab; Jenkins.
	jobStamp = lazy.Regexp(`^(?:[^\t]*\t[^\t]*\t\x{feff}?)?\[?(\d{4}-\d\d-\d\dT[\d:.]+Z)\]?(?: [0-9a-f]{2}[OE][ +]| |$)`)
	jobSign  = lazy.Regexp(`Z\]? (?:##\[(?:group|section)\]|\[Pipeline\] |00O )`)
	jobMark  = lazy.Regexp(`^(?:##\[\w+\]|\[command\]|section_(?:start|end):\d+:\S+\r?)`)
)

// IsJob reports whether head starts the log of a CI job, and when the job began.
func IsJob(head []byte) (began time.Time, ok bool) {
	m := jobStamp().FindSubmatch(head[:min(len(head), 512)])
	if m == nil || !jobSign().Match(head[:min(len(head), 8<<10)]) {
		return time.Time{}, false
	}
	began, err := time.Parse(time.RFC3339, string(m[1]))
	return began, err == nil
}

// Job returns the log of a CI job as a terminal showed it, line for line. The times go: they say
// when a table or an old log was printed, not when anything in it happened. So does each step's
// script, which may name the very errors that it looks for.
func Job(r io.Reader) io.Reader { return &job{lines: bufio.NewReaderSize(r, 64<<10)} }

type job struct {
	lines    *bufio.Reader
	out      bytes.Buffer
	midLine  bool
	inScript bool
	script   []string
}

func (j *job) Read(p []byte) (int, error) {
	for j.out.Len() < len(p) && (j.out.Len() == 0 || j.lines.Buffered() > 0) {
		part, more, err := j.lines.ReadLine()
		if err != nil {
			return 0, err
		}
		if j.midLine {
			j.out.Write(part)
		} else {
			j.out.WriteString(j.shown(string(part)))
		}
		if j.midLine = more; !more {
			j.out.WriteByte('\n')
		}
	}
	return j.out.Read(p)
}

func (j *job) shown(line string) string {
	line = line[len(jobStamp().FindString(line)):]
	switch {
	case strings.HasPrefix(line, "##[group]Run "):
		j.inScript, j.script = true, nil
	case j.inScript && strings.HasPrefix(line, "##[endgroup]"):
		if j.inScript = false; len(j.script) == 1 {
			return "$ " + j.script[0]
		}
		return "$" // whose output follows is unknown
	case !j.inScript:
		line = plain(line)
		return line[len(jobMark().FindString(line)):]
	case strings.HasPrefix(line, "\x1b[36;1m") && len(j.script) < 2:
		j.script = append(j.script, plain(line))
	}
	return ""
}
