package printed

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
)

var (
	readyCount = lazy.Regexp(`^(\d{1,3})/(\d{1,3})$`)
	podStatus  = lazy.Regexp(`^[A-Z][A-Za-z]+(?::[\w/:-]+)?$`)
	nodeStatus = lazy.Regexp(`^(Ready|NotReady|Unknown)(?:,\w+)*$`)
	maskedIP   = lazy.Regexp(`^(?:[\dxX*]{1,3}\.){3}[\dxX*]{1,3}$`)
	ssProcess  = lazy.Regexp(`users:\(\("([^"]+)"`)
)

// podRow reads "[namespace] name 1/2 Status restarts [(2m ago)] age [ip node …]".
func podRow(_ string, words []word, c Context) (logs.Entry, bool) {
	origin := logs.Origin{Namespace: c.Namespace}
	if readyCount().MatchString(textAt(words, 2)) && objectName().MatchString(words[0].text) {
		origin.Namespace, words = words[0].text, words[1:]
	}
	count, status := readyCount().FindStringSubmatch(textAt(words, 1)), textAt(words, 2)
	origin.Pod = strings.TrimPrefix(strings.TrimPrefix(textAt(words, 0), "pod/"), "po/")
	restarts := textAt(words, 3)
	if count == nil || !podStatus().MatchString(status) || !objectName().MatchString(origin.Pod) || restarts != "" && !isNumber(restarts) {
		return logs.Entry{}, false
	}
	rest := words[min(4, len(words)):]
	if slices.ContainsFunc(rest, func(w word) bool { return strings.HasSuffix(w.text, ":") }) {
		return logs.Entry{}, false // a message has run into it
	}
	pod := kube.Pod{Row: &kube.PodRow{Status: status, AllReady: count[1] == count[2], Restarts: restarts}}
	o := kube.Object{Kind: "Pod", Namespace: origin.Namespace, Name: origin.Pod, Form: kube.Row, Pod: &pod}
	if textAt(rest, 1) == "ago)" {
		pod.Row.Restarted.Ago, _ = age(strings.TrimPrefix(rest[0].text, "("))
		rest = rest[2:]
	}
	if d, ok := age(textAt(rest, 0)); ok {
		o.Created.Ago, rest = d, rest[1:]
	}
	switch first := textAt(rest, 0); {
	case isIP(first):
		pod.IP, pod.Node = first, textAt(rest, 1)
	case first == "<none>" || maskedIP().MatchString(first):
		pod.Node = textAt(rest, 1)
	case strings.Contains(c.header, " NODE") && !strings.Contains(c.header, "CPU"): // the IP's column is empty
		pod.Node = first
	}
	if !objectName().MatchString(pod.Node) {
		pod.Node = ""
	}
	entry := entries.OfPod(&o)[0]
	if masked(textAt(rest, 0)) { // many pods may share it, so it is not the object's
		entry.Fields["ip"] = rest[0].text
	}
	return entry, true
}

// nodeRow reads "name Ready roles age version [internal-ip …]". Old versions print fewer columns.
func nodeRow(_ string, words []word, c Context) (logs.Entry, bool) {
	state := nodeStatus().FindStringSubmatch(textAt(words, 1))
	name := strings.TrimPrefix(textAt(words, 0), "node/")
	if state == nil || !objectName().MatchString(name) {
		return logs.Entry{}, false
	}
	version := slices.IndexFunc(words[2:min(5, len(words))], func(w word) bool { return strings.HasPrefix(w.text, "v1.") })
	_, aged := age(textAt(words, len(words)-1))
	bare := len(words) <= 4 && aged && (state[1] == "NotReady" || c.Kind == "node" || strings.Contains(c.header, "ROLES"))
	if version < 0 && !bare {
		return logs.Entry{}, false
	}
	status := map[string]string{"Ready": "True", "NotReady": "False", "Unknown": "Unknown"}[state[1]]
	entry := condition("Ready", status, "", "")
	entry.Origin.Node, entry.Fields["ready"] = name, strconv.FormatBool(status == "True")
	// Before 1.11 the column after the version was the external address.
	if version >= 0 && (c.header == "" || strings.Contains(c.header, "INTERNAL-IP")) {
		ip, external := textAt(words, version+3), textAt(words, version+4)
		switch both := c.header != "" || external == "<none>" || isIP(external) || maskedIP().MatchString(external); {
		case both && ip == "<none>":
			entry.Fields["ip"] = "none"
		case both && (isIP(ip) || masked(ip)):
			entry.Fields["ip"] = ip
		}
	}
	entry.Object = &kube.Object{
		Kind: "Node", Name: name, Form: kube.Row, Conditions: []kube.Condition{{Type: "Ready", Status: status}},
		Node: &kube.Node{IP: entry.Fields["ip"], Unschedulable: strings.Contains(state[0], "SchedulingDisabled")},
	}
	if entry.Object.Created.Ago, _ = age(textAt(words, len(words)-1)); version >= 0 {
		entry.Object.Node.Version = words[version+2].text
		entry.Object.Created.Ago, _ = age(words[version+1].text)
	}
	return entry, true
}

func condition(kind, status, reason, message string) logs.Entry {
	return logs.Entry{
		Kind:   logs.Node,
		Text:   entries.Sentence(kind+"="+status+" "+reason, message),
		Fields: entries.Fields("condition", kind, "status", status, "reason", reason),
	}
}

// socketRow reads ss's "[tcp] LISTEN 0 4096 address peer users:(…)" and netstat's
// "tcp 0 0 address peer LISTEN pid/name".
func socketRow(text string, words []word, _ Context) (logs.Entry, bool) {
	var address, process string
	switch state := slices.IndexFunc(words, func(w word) bool { return w.text == "LISTEN" }); {
	case (state == 0 || state == 1) && isNumber(textAt(words, state+1)) && isNumber(textAt(words, state+2)):
		address = textAt(words, state+3)
		if m := ssProcess().FindStringSubmatch(text); m != nil {
			process = m[1]
		}
	case state == 5 && strings.HasPrefix(words[0].text, "tcp"):
		address = words[3].text
		for _, w := range words[6:] {
			_, name, _ := strings.Cut(w.text, "/")
			process = cmp.Or(process, strings.TrimSuffix(name, ":"))
		}
	}
	colon := strings.LastIndexByte(address, ':')
	if colon < 0 {
		return logs.Entry{}, false
	}
	host, _, _ := strings.Cut(address[:colon], "%")
	host = strings.TrimPrefix(strings.Trim(host, "[]"), "::ffff:")
	return logs.Entry{Kind: logs.Socket, Text: text, Fields: entries.Fields("host", host, "port", address[colon+1:], "process", process)}, true
}

// masked reports whether text is an address with parts struck out, as in 88.99.XXX.XXX, of which
// enough is left to tell a private network from a public one.
func masked(text string) bool {
	parts := strings.Split(text, ".")
	return maskedIP().MatchString(text) && isNumber(parts[0]) && (isNumber(parts[1]) || !slices.Contains([]string{"100", "169", "172", "192"}, parts[0]))
}
