package printed

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
)

var (
	repeats   = lazy.Regexp(`^(\S+)(?:\s+\(x(\d+) over (\S+)\))?\s*`)
	container = lazy.Regexp(`^spec\.\w+\{(.+)\}\s*`)
	// "kubelet", "kubelet, node-1" or "{kubelet node-1}".
	reporter    = lazy.Regexp(`^(?:\{(\S+) ?(\S*)\}|([a-z][\w./-]*)(?:, (\S+))?)(?:\s+|$)`)
	wideEnding  = lazy.Regexp(`\s+(\S+)\s+(\d+)\s+\S+\.[0-9a-f]{16}$`)
	eventSuffix = lazy.Regexp(`\.[0-9a-f]{16}$`)
	assigned    = lazy.Regexp(`^Normal Scheduled: Successfully assigned (?:(\S+)/)?(\S+) to (\S+)$`)
)

// An event is the columns of a row, as they are printed.
type event struct {
	namespace, kind, name, container string
	from, node                       string
	last, first, count               string
	message                          string
}

// eventRow reads every layout by what stands around the type and the reason, which all print side by side.
func eventRow(text string, words []word, c Context) (logs.Entry, bool) {
	t := slices.IndexFunc(words, func(w word) bool { return w.text == "Normal" || w.text == "Warning" })
	if t < 0 || t+2 >= len(words) || !camelCase().MatchString(words[t+1].text) {
		return logs.Entry{}, false
	}
	e := event{namespace: c.Namespace, kind: c.Kind, name: c.Name}
	before, after := text[:words[t].at], text[words[t+2].at:]
	var ok bool
	if t == 0 {
		ok = e.described(after)
	} else {
		if _, aged := age(words[0].text); !aged && objectName().MatchString(words[0].text) {
			e.namespace, before = words[0].text, text[words[1].at:words[t].at]
		}
		ok = e.listed(before, after, c.header)
	}
	if !ok {
		return logs.Entry{}, false
	}
	if e.kind == c.Kind && e.name == c.Name && e.from == "kubelet" {
		e.node = cmp.Or(e.node, c.Node)
	}
	return e.entry(words[t].text, words[t+1].text), true
}

// described reads what follows the reason in kubectl describe: "5m (x3 over 9m) from message".
func (e *event) described(text string) bool {
	text, ok := e.cutAge(text)
	if !ok {
		return e.cutObject(text) // a row of kubectl get whose start was not copied
	}
	e.message = e.cutReporter(text)
	return true
}

// listed reads the layouts that start with ages.
func (e *event) listed(before, after, header string) bool {
	before, ok := e.cutAge(before)
	columns := strings.Fields(before)
	switch {
	case !ok:
		return false
	case len(columns) == 0: // kubectl get events, kubectl events
		if !e.cutObject(after) {
			kind, message, _ := strings.Cut(after, " ") // 1.12 and 1.13 print the kind alone
			e.kind, e.name, e.message = strings.ToLower(kind), "", strings.TrimSpace(message)
		}
		wide := wideEnding().FindStringSubmatch(e.message)
		if wide != nil {
			e.first, e.count, e.message = wide[1], wide[2], strings.TrimSuffix(e.message, wide[0])
		}
		if wide != nil || strings.Contains(header, "SOURCE") {
			e.message = e.cutReporter(e.cutContainer(e.message))
		}
		return true
	case len(columns) < 3 || !ageText().MatchString(columns[0]) || !isNumber(columns[1]):
		return false
	}
	// Old versions print both ages and a count, in either order.
	e.first, e.count = columns[0], columns[1]
	last, _ := age(e.last)
	if first, _ := age(e.first); first < last {
		e.first, e.last = e.last, e.first
	}
	if len(columns) >= 4 && camelCase().MatchString(columns[3]) { // get: name, kind, subobject; then the source
		e.kind, e.name = strings.ToLower(columns[3]), eventSuffix().ReplaceAllString(columns[2], "")
		e.cutContainer(columns[len(columns)-1])
		e.message = e.cutReporter(after)
		return true
	}
	e.cutContainer(e.cutReporter(strings.Join(columns[2:], " ")))
	e.message = after
	return true
}

func (e *event) cutAge(text string) (rest string, ok bool) {
	m := repeats().FindStringSubmatch(text)
	if m == nil || !ageText().MatchString(m[1]) {
		return text, false
	}
	e.last, e.count, e.first = m[1], m[2], m[3]
	return text[len(m[0]):], true
}

// cutObject reads "kind/name message".
func (e *event) cutObject(text string) bool {
	object := firstField(text)
	kind, name, ok := strings.Cut(object, "/")
	if !ok || !objectName().MatchString(kind) {
		return false
	}
	e.kind, e.name, e.message = strings.ToLower(kind), name, strings.TrimSpace(text[len(object):])
	return true
}

func (e *event) cutContainer(text string) string {
	m := container().FindStringSubmatch(firstField(text))
	if m == nil {
		return text
	}
	e.container = m[1]
	return strings.TrimSpace(text[len(m[0]):])
}

func firstField(text string) string {
	if end := strings.IndexAny(text, " \t"); end >= 0 {
		return text[:end]
	}
	return text
}

func (e *event) cutReporter(text string) string {
	m := reporter().FindStringSubmatch(text)
	// The column can be empty, and then a message starts here.
	if m == nil || slices.Contains([]string{"failed", "error", "unable", "no", "cannot", "pod", "waiting", "running", "skip"}, m[3]) {
		return text
	}
	e.from, e.node = m[1]+m[3], m[2]+m[4]
	return text[len(m[0]):]
}

func (e *event) entry(severity, reason string) logs.Entry {
	entry := logs.Entry{
		Origin: logs.Origin{Namespace: e.namespace},
		Kind:   logs.Event,
		Text:   entries.Sentence(severity+" "+reason, e.message),
		Fields: entries.Fields("type", severity, "reason", reason, "from", e.from),
	}
	if e.from == "kubelet" || e.from == "kube-proxy" { // other reporters give their own instance
		entry.Origin.Node = e.node
	}
	if e.kind != "" {
		entry.Fields["object"] = e.kind + "/" + e.name
	}
	switch e.kind {
	case "pod":
		entry.Origin.Pod, entry.Origin.Container = e.name, e.container
	case "node":
		entry.Origin = logs.Origin{Node: cmp.Or(e.name, entry.Origin.Node)}
	}
	entry.Age, _ = age(e.last)
	entry.Span, _ = age(e.first)
	entry.Count, _ = strconv.Atoi(e.count) // none means once
	return entry
}

// After returns the context of the rows below one. In a description that has lost its top,
// only the scheduler's event names the pod and its node.
func (c Context) After(entry logs.Entry) Context {
	c.hasRows = true
	m := assigned().FindStringSubmatch(entry.Text)
	described := strings.HasPrefix(entry.Quote, "Normal")
	if m == nil || !described || entry.Origin.Pod != "" && c.Name != m[2] {
		return c
	}
	c.Namespace, c.Kind, c.Name, c.Node = cmp.Or(m[1], c.Namespace), "pod", m[2], m[3]
	return c
}
