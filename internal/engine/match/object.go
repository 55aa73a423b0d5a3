package match

import (
	"regexp"
	"strings"

	"analyzer/internal/text/logline"
	"analyzer/pipeline/logs"
)

// objectOf returns the kind/name that a hit is about, unless that is a pod or a node, and the
// namespace where only a controller's line gives that.
func (m *Matcher) objectOf(h *hit) (namespace, object string) {
	r, of := &m.record, h.probe.Rule
	if of == nil { // a condition under quotations or handled
		return "", ""
	} else if len(of.Users) > 0 {
		of = of.Users[0]
	}
	switch own, message := m.ownOrigin(), logline.Borrow(m.subject.Text); {
	case r.kind == logs.Event:
		return "", r.fields["object"]
	case h.capture("object") != nil:
		if kind, name, ok := strings.Cut(logline.Borrow(h.capture("object")), "/"); ok {
			return "", strings.ToLower(kind) + "/" + name
		}
	case r.kind != logs.Log || !of.Alerts() || r.about != nil && r.about != own:
	case strings.HasPrefix(message, "Event(v1.ObjectReference{"):
		if found := eventObject.FindStringSubmatch(message); found != nil {
			return objectNamed(found[1], found[2], found[3])
		}
	case strings.HasPrefix(message, `"Event occurred"`), of.Component == "" && (own.Pod == "" || own.printer.Component != ""):
		return namedObject(message)
	}
	return "", ""
}

var (
	// The controller-manager's sync "shop/web-5d4b7c9f8", and its structured logs' deployment="shop/web" and object="shop/web".
	reconciled = regexp.MustCompile(`\b(?:sync |(deployment|replicaSet|statefulSet|daemonSet|job|cronjob|service|[pP][vV][cC]|object)=)"([a-z0-9-]+)/([a-z0-9.-]+)"`)
	// client-go logs each event that a controller sends, in this form or as "Event occurred".
	eventObject = regexp.MustCompile(`^[^{]+\{Kind:"(\w+)", Namespace:"([a-z0-9-]+)", Name:"([a-z0-9.-]+)"`)
	kindField   = regexp.MustCompile(` kind="(\w+)"`)
)

func namedObject(message string) (namespace, object string) {
	found := reconciled.FindStringSubmatch(fromObjectKey(message))
	if found == nil {
		return "", ""
	}
	kind := strings.Replace(strings.ToLower(found[1]), "pvc", "persistentvolumeclaim", 1)
	if field := kindField.FindStringSubmatch(message); kind == "object" && field != nil {
		kind = field[1]
	}
	if kind == "" || kind == "object" { // ReplicaSets are what it fails to sync most, and any other workload goes by its name too
		kind = "replicaset"
	}
	return objectNamed(kind, found[2], found[3])
}

func objectNamed(kind, namespace, name string) (string, string) {
	if kind = strings.ToLower(kind); kind == "pod" || kind == "node" {
		return "", ""
	}
	return namespace, kind + "/" + name
}

// fromObjectKey returns a message from the first word at which reconciled could match, or nothing.
// That pattern has no literal to start from, and this runs on every hit.
func fromObjectKey(message string) string {
	for at := 0; ; at++ {
		n := strings.IndexByte(message[at:], '"')
		if n < 0 {
			return ""
		}
		if at += n; at < len("job=") {
			continue
		}
		switch key := message[:at]; key[at-len("ob="):] {
		case "nc ", "nt=", "et=", "ob=", "ce=", "ct=": // how the keys end
		default:
			if key[at-1] != '=' || !strings.EqualFold(key[at-len("pvc="):], "pvc=") {
				continue
			}
		}
		if value, _, _ := strings.Cut(message[at+1:], `"`); strings.Count(value, "/") != 1 {
			continue
		}
		return message[strings.LastIndexByte(message[:at-1], ' ')+1:]
	}
}
