package layout

import (
	"path"
	"strconv"
	"strings"

	"analyzer/internal/text/lazy"
)

// split cuts a path into segments. A file is the same file when compressed.
func split(name string) []string {
	return strings.Split(uncompressed(name), "/")
}

func uncompressed(name string) string {
	switch extension := path.Ext(name); extension {
	case ".gz", ".xz", ".zst", ".bz2":
		return strings.TrimSuffix(name, extension)
	}
	return name
}

var (
	earlierRun = lazy.Regexp(`(?:^|[-_.])(?:prev|previous|exited)(?:\.insecure)?$`)
	// Names that say nothing of whose log it is.
	genericName = lazy.Regexp(`^(?:\d{1,4}|current|logs?|stdout|stderr|output)?$`)
	numberedRun = lazy.Regexp(`^(0|[1-9]\d{0,4})\.log(?:\.|$)`)
)

// Program returns the name of the program that a log file is named after. For 0.log or
// current.log that is its folder's.
func Program(name string) string {
	program := earlierRun().ReplaceAllString(stem(name), "")
	if folder := path.Dir(name); (program == "" || program == "current" || numberedRun().MatchString(path.Base(name))) && folder != "." {
		return path.Base(folder)
	}
	return program
}

// saysPrevious reports whether a file is named as the log of an earlier run.
func saysPrevious(name string) bool { return earlierRun().MatchString(stem(name)) }

// runOf returns the N of N.log, which is how the kubelet counts a container's restarts.
func runOf(name string) (int, bool) {
	m := numberedRun().FindStringSubmatch(path.Base(name))
	if m == nil {
		return 0, false
	}
	run, err := strconv.Atoi(m[1])
	return run, err == nil
}

// stem returns a file's base name without extensions and rotation suffixes. Other dots stay, as in
// snap.kubelet.daemon.
func stem(name string) string {
	base := uncompressed(path.Base(name))
	for {
		extension := path.Ext(base)
		switch strings.ToLower(strings.Trim(extension, ".-_0123456789")) {
		case "", "log", "logs", "txt", "text", "out", "err", "json", "jsonl", "ndjson", "yaml", "yml", "old", "service", "md":
			if extension != "" && extension != base {
				base = strings.TrimSuffix(base, extension)
				continue
			}
		}
		return base
	}
}
