package heading

import (
	"path"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/labels"
)

var (
	dumpMarker     = lazy.Regexp(`^==== (START|END) logs for (?:container (\S+) of pod )?([^/\s]+)/(\S+) ====$`)
	titleMarker    = lazy.Regexp(`^(?:\* )?==> (.+) <==$`)
	containerTitle = lazy.Regexp(`^(\S+) \["?([0-9a-f]{12})[0-9a-f]*"?\]$`)
	k9sTitle       = lazy.Regexp(`^[┌╭╔][─═ ]*(Previous )?Logs\(([^/)]+)/([^:)]+)(?::([^)]+))?\)`)
)

// Marker reads a line that a tool prints between logs: those of kubectl cluster-info dump,
// minikube logs and tail, and the frame of a k9s view.
func Marker(line string) (Heading, bool) {
	line = strings.TrimSpace(line)
	if m := dumpMarker().FindStringSubmatch(line); m != nil {
		if m[1] == "END" {
			return Heading{}, true
		}
		return Heading{Origin: logs.Origin{Container: m[2], Namespace: m[3], Pod: m[4]}}, true
	}
	if m := titleMarker().FindStringSubmatch(line); m != nil {
		return title(m[1]), true
	}
	if m := k9sTitle().FindStringSubmatch(line); m != nil {
		return Heading{Origin: logs.Origin{Previous: m[1] != "", Namespace: name(m[2]), Pod: name(m[3]), Container: name(m[4])}}, true
	}
	return Heading{}, strings.HasPrefix(line, "┌─") || strings.HasPrefix(line, "└──") && strings.HasSuffix(line, "┘")
}

// IsMinikube reports whether text has a title that only minikube logs prints.
func IsMinikube(text string) bool {
	for _, title := range []string{"Audit", "Last Start", "container status", "describe nodes", "Docker", "CRI-O"} {
		if strings.Contains(text, "==> "+title+" <==") {
			return true
		}
	}
	return false
}

func title(text string) Heading {
	if m := containerTitle().FindStringSubmatch(text); m != nil {
		return Heading{Origin: logs.Origin{Container: m[1]}, ContainerID: m[2]}
	}
	switch text {
	case "Audit":
		return Heading{Output: Hidden} // a table of the user's command lines
	case "Last Start":
		return Heading{Origin: logs.Origin{Program: "minikube"}}
	case "dmesg":
		return Heading{Origin: logs.Origin{Program: "kernel"}}
	case "container status":
		return Heading{ListsContainers: true}
	case "Docker", "CRI-O", "describe nodes", "kernel", "standard input":
		return Heading{}
	}
	return Heading{Origin: fileOrigin(text)}
}

// fileOrigin is what the path of a log file says about its lines.
func fileOrigin(file string) logs.Origin {
	if o := labels.OfPath(file); name(o.Pod) != "" {
		return logs.Origin{Namespace: name(o.Namespace), Pod: o.Pod, Container: name(o.Container)}
	}
	switch program := strings.TrimSuffix(path.Base(file), ".log"); program {
	case "syslog", "messages", "journal":
		return logs.Origin{}
	default:
		return logs.Origin{Program: name(program)}
	}
}
