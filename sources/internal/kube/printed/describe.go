package printed

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/paste/repair"
)

var (
	describeKey   = lazy.Regexp(`^([A-Z][\w-]*(?: [A-Za-z][\w-]*){0,3}):(?:\s+(.*))?$`)
	containerName = lazy.Regexp(`^([a-z0-9][a-z0-9-]*):$`)
	conditionRow  = lazy.Regexp(`^([A-Z][\w./-]+)\s+(True|False|Unknown)(?:\s+(\w{3}, \d\d \w{3} \d{4} \S+ \S+)\s+(\w{3}, \d\d \w{3} \d{4} \S+ \S+)\s*(\S*)\s*(.*))?$`)
	// What a spec's lines look like once their indentation is lost.
	specItem = lazy.Regexp(`^(?:[-/{]|\S+$|[\w./-]+=|[A-Z][A-Z0-9_]+:|[\w.-]+[./][\w./-]+:|(?:cpu|memory|pods|ephemeral-storage|hugepages-\w+):)`)
	ruleLine = lazy.Regexp(`^(?:(?:[-─]+\s+)+[-─]+|Type\s+Status(?:\s.*)?|\.{3,4})$`)
)

// Keys that show a description, even a fragment of one, and the values they must have to do so.
var openingKey = lazy.Regexp(`^(?:Name:\s+[\w.:*-]+|(?:Last )?State:\s+(?:Waiting|Running|Terminated)|Status:\s+(?:Pending|Failed|Running|Terminating.*)|` +
	`Reason:\s+[A-Z]\w+|InternalIP:\s+\S+|Container ID:.*|Annotations:.*|Events:\s*(?:<none>)?|` +
	`(?:Conditions|Addresses|Containers|Init Containers|Command|Args|Environment):)$`)

// Keys whose values, and the lines below them, are specification and not evidence.
const specKeys = "|Labels|Annotations|Command|Args|Environment|Environment Variables from|Mounts|Volume Mounts|Volumes|Tolerations|Limits|Requests|" +
	"Liveness|Readiness|Startup|Node-Selectors|Selector|Taints|Capacity|Allocatable|System Info|Non-terminated Pods|Allocated resources|Lease|" +
	"Pod Template|Spec|Metadata|Topology Spread Constraints|IPs|Parameters|Rules|"

// Keys of one line that say nothing of health.
const dullKeys = "|Priority|PriorityClassName|Priority Class Name|Service Account|Controlled By|Container ID|Image|Image ID|Port|Ports|Host Port|" +
	"Host Ports|QoS Class|CreationTimestamp|Unschedulable|Hostname|ExternalIP|PodCIDR|PodCIDRs|ProviderID|Start Time|SeccompProfile|"

// A Description reads kubectl describe, a line at a time. Keys steer it and indentation only
// helps, so fragments and flattened pastes read the same.
type Description struct {
	Context Context

	pod  podDescription
	node nodeDescription

	section    string // the last of Containers, Init Containers, Conditions and Events
	specKey    string // set while inside its value
	specIndent int
	inData     bool // inside a ConfigMap or Secret
	afterData  bool // the last line was the title of that

	lines  []repair.Line // all above the events, but for a ConfigMap's or Secret's data
	room   int           // the bytes that lines may still take; negative once the object is too large
	other  bool          // it is known to be neither a pod nor a node
	stated int           // the number of lines that an object was last stated from

	changed  bool // since the last call of News
	reported map[string]bool
}

// NewDescription starts at a line. kubectl does not print the kind, so the keys below must tell it.
// Of one that is larger than maxBytes, only the events are read.
func NewDescription(c Context, first repair.Line, below []repair.Line, maxBytes int) *Description {
	d := &Description{Context: c, room: maxBytes}
	d.Context.table = nil
	if !strings.HasPrefix(strings.TrimSpace(first.Text), "Name:") {
		return d
	}
	keys := []repair.Line{first}
	for _, line := range below {
		text := strings.TrimSpace(line.Text)
		if text == "" || line.Indent() > first.Indent() {
			continue
		}
		if line.Stamped || line.Text == repair.Fence || strings.HasPrefix(text, "Name:") || strings.HasPrefix(text, "Events:") || text == "====" {
			break
		}
		keys = append(keys, line)
	}
	if kind := kindOf(outline(keys)); kind != "" && (kind != "ReplicaSet" || c.Kind != "rc" && c.Kind != "replicationcontroller") {
		d.other, d.Context.Kind = true, strings.ToLower(kind)
	}
	return d
}

// OpensDescription reports whether a line can be the first that was copied from a description.
func OpensDescription(line string) bool {
	line = strings.TrimSpace(line)
	m := conditionRow().FindStringSubmatch(line)
	return openingKey().MatchString(line) || m != nil && m[3] != ""
}

// HasKey reports whether a line has the form "Some Key: value".
func HasKey(line string) bool { return describeKey().MatchString(strings.TrimSpace(line)) }

// InData reports whether the last line was in a ConfigMap's or Secret's data.
func (d *Description) InData() bool { return d.inData }

// TooLarge reports whether the description has outgrown its limit.
func (d *Description) TooLarge() bool { return d.room < 0 }

// StartsAnother reports whether a line is the top of the next object's description.
func (d *Description) StartsAnother(line repair.Line, below []repair.Line) bool {
	if text := strings.TrimSpace(line.Text); !strings.HasPrefix(text, "Name:") {
		return d.Context.hasRows && strings.HasPrefix(text, "State:") // events come last
	}
	if d.other && len(d.lines) > 0 && line.Indent() > d.lines[0].Indent() {
		return false
	}
	if len(below) == 0 || line.Indent() > 0 && d.Hides(line) {
		return line.Indent() == 0 && !d.inData
	}
	key, _, _ := strings.Cut(strings.TrimSpace(below[0].Text), ":")
	return key == "Namespace" || key == "Roles" || key == "Labels" || key == "IsDefaultClass" || key == "Value" || d.section == "Events"
}

// Hides reports whether a line is part of a specification or of a ConfigMap's or Secret's data.
func (d *Description) Hides(line repair.Line) bool {
	text := strings.TrimSpace(line.Text)
	switch {
	case d.inData:
		return !strings.HasPrefix(text, "Events:")
	case d.specKey == "" || text == "":
		return false
	case line.Indent() != d.specIndent:
		return line.Indent() > d.specIndent
	case line.Stamped || text == "Data" || strings.HasPrefix(text, "Events:"):
		return false
	case d.specKey == "Volumes": // each has a name and keys of its own
		return containerName().MatchString(text) || HasKey(text) && !strings.HasPrefix(text, "Error")
	case OpensDescription(text):
		return false
	}
	return specItem().MatchString(text) && !containerName().MatchString(text) && !strings.HasSuffix(text, ":")
}

// Read takes a line, and reports whether it understood it.
func (d *Description) Read(line repair.Line) bool {
	text := strings.TrimSpace(line.Text)
	if text != "" && !d.inData && d.section != "Events" && !d.TooLarge() && (!line.Stamped || d.Hides(line)) {
		d.lines, d.room = append(d.lines, line), d.room-len(line.Text)-len("\n")
	}
	if text == "" || d.Hides(line) {
		return true
	}
	d.inData, d.specKey, d.pod.inMessage = d.afterData && text == "====", "", false
	d.afterData, d.changed = text == "Data", true
	if d.inData || d.afterData {
		return true
	}
	if d.other && d.section != "Events" {
		return d.readOther(line, text)
	}
	if m := conditionRow().FindStringSubmatch(text); m != nil {
		return d.readCondition(line, m)
	}
	if m := containerName().FindStringSubmatch(text); m != nil && (strings.HasSuffix(d.section, "Containers") || len(d.pod.Containers) > 0 && d.section == "") {
		d.pod.begin(m[1], d.section == "Init Containers")
		return true
	}
	if m := describeKey().FindStringSubmatch(text); m != nil {
		return d.readKey(m[1], m[2], line)
	}
	return ruleLine().MatchString(text)
}

// What a description says in words is searched like a log, and so are conditions that may be bad news.
var (
	speaks   = lazy.Regexp(`^(?:Message|Reason|Error|Warning)\b.*: +\S|<error: |^\S+\s+(?:True|False|Unknown)\s+\S`)
	goodNews = lazy.Regexp(`^(?:Available|Progressing)\s+True\s`)
)

// readOther takes a line of anything but a pod or a node, which is only made sense of at the end.
func (d *Description) readOther(line repair.Line, text string) bool {
	top := line.Indent() <= d.lines[0].Indent()
	key, value, isKey := strings.Cut(text, ":")
	const topKeys = specKeys + "Name|Namespace|Events|"
	if top && isKey && strings.Contains(topKeys, "|"+key+"|") {
		return d.readKey(key, strings.TrimSpace(value), line)
	}
	if line.Stamped || speaks().MatchString(text) && !goodNews().MatchString(text) {
		return false
	}
	return !top || otherKey().MatchString(text) || strings.Contains(text, "  ") || ruleLine().MatchString(text)
}

var otherKey = lazy.Regexp(`^(?:[A-Z][\w -]{0,60}:(?:  |$| \d+$| \S+$)|No (?:[Rr]esource [Qq]uota|LimitRange)|Resource (?:Quotas|Limits)$)`)

func (d *Description) readKey(key, value string, line repair.Line) bool {
	switch key {
	case "Name":
		if d.section != "" || d.Context.Name != "" && d.pod.named {
			return false
		}
		d.Context.Name, d.pod.named = value, true
	case "Namespace":
		d.Context.Namespace = value
	case "Node":
		d.Context.Kind = "pod"
		if node, _, _ := strings.Cut(value, "/"); objectName().MatchString(node) {
			d.Context.Node = node
		}
	case "Roles", "Addresses":
		if key == "Roles" || d.Context.Kind == "" && value == "" {
			d.Context.Kind = "node"
		}
		d.node.listsAddresses = d.node.listsAddresses || key == "Addresses" && value == ""
	case "InternalIP":
		if d.node.address.Text == "" {
			d.node.address, d.node.ip = line, value
		}
	case "Containers", "Init Containers", "Ephemeral Containers", "Conditions", "Events":
		d.section = key
	default:
		d.node.addressesEnded = d.node.addressesEnded || d.node.listsAddresses && key == "Capacity"
		if strings.Contains(specKeys, "|"+key+"|") {
			if value != "<none>" {
				d.specKey, d.specIndent = key, line.Indent()
			}
			return true
		}
		return strings.Contains(dullKeys, "|"+key+"|") || d.pod.read(key, value, line, d.Context.Kind, d.section) || key == "Finished"
	}
	return true
}

func (d *Description) readCondition(line repair.Line, m []string) bool {
	if m[3] == "" { // a pod's, which has no more columns
		d.pod.conditions = append(d.pod.conditions, kube.Condition{Type: m[1], Status: m[2]})
		return d.section == "Conditions"
	}
	if d.Context.Kind != "" && d.Context.Kind != "node" {
		return false
	}
	d.Context.Kind = "node"
	entry := condition(m[1], m[2], m[5], m[6])
	entry.Line, entry.Quote, entry.Since = line.Number, strings.TrimSpace(line.Text), describedTime(m[4])
	d.node.conditions = append(d.node.conditions, entry)
	d.node.typed = append(d.node.typed, kube.Condition{Type: m[1], Status: m[2], Reason: m[5], Message: m[6], Since: kube.Moment{At: entry.Since}, Cite: cite(line)})
	if m[1] == "Ready" {
		d.node.heartbeat.At = describedTime(m[3])
	}
	return true
}

func describedTime(text string) time.Time {
	t, err := time.Parse(time.RFC1123Z, text)
	if err != nil || t.Unix() <= 0 {
		return time.Time{}
	}
	return t
}

// News returns the entries that the lines so far make, except those that it has returned before.
// ended says that no more will come. Until then half a Service would seem to have no ports.
func (d *Description) News(ended bool) []logs.Entry {
	whole := (ended || d.section == "Events") && d.stated < len(d.lines)
	if d.TooLarge() || !whole && (d.other || !d.changed) {
		return nil
	}
	root := outline(d.lines)
	if whole {
		d.stated = len(d.lines)
	}
	if kind := kindOf(root); kind != "" && (d.other || d.Context.Kind == "") {
		if d.changed = false; !whole {
			return nil
		}
		d.Context.Kind = strings.ToLower(kind)
		return entries.Of(describedOther(kind, root))
	}
	var news []logs.Entry
	var object *kube.Object
	all := map[string]bool{}
	for _, entry := range slices.Concat(d.pod.entries(d.Context, root), d.node.entries(d.Context, root)) {
		key := fmt.Sprint(entry.Line, entry.Text, entry.Fields)
		if all[key], object = true, entry.Object; !d.reported[key] {
			news = append(news, entry)
		}
	}
	if len(news) == 0 && object != nil && whole { // its status was sent before the rest had come
		news = append(news, entries.Stating(object))
	}
	d.reported, d.changed = all, false
	return news
}

// LastWords returns the origin of the lines that continue a container's termination message, if
// that was the last key read. They are the end of its log.
func (d *Description) LastWords() (logs.Origin, bool) {
	if !d.pod.inMessage {
		return logs.Origin{}, false
	}
	return logs.Origin{Node: d.Context.Node, Namespace: d.Context.Namespace, Pod: d.Context.Name, Container: d.pod.container().Name, Previous: d.pod.inLast}, true
}
