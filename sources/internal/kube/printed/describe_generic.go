package printed

import (
	"cmp"
	"strings"
	"time"

	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/kinds"
)

// readGeneric reads the layout that kubectl gives kinds that it does not know. A list has no dashes
// there, but its keys are in alphabetical order.
func readGeneric(o *kube.Object, root *item) {
	stamp := func(text string) kube.Moment {
		at, _ := time.Parse(time.RFC3339, text)
		return kube.Moment{At: at}
	}
	status := root.at("Status")
	o.Group, o.Finalizers = kinds.Group(root.text("API Version")), root.at("Metadata", "Finalizers").texts()
	o.Created, o.Deleting = stamp(root.text("Metadata", "Creation Timestamp")), stamp(root.text("Metadata", "Deletion Timestamp"))
	o.Phase, o.Reason, o.Message = status.text("Phase"), status.text("Reason"), status.text("Message")
	o.Cite = cmp.Or(status.at("Message"), status.at("Phase"), root.at("Metadata", "Deletion Timestamp"), root.at("Name")).cite()
	conditionsOf := func(holders ...*item) (all []kube.Condition) {
		for _, holder := range holders {
			for _, c := range records(holder.at("Conditions")) {
				all = append(all, kube.Condition{
					Type: c.text("Type"), Status: c.text("Status"), Reason: c.text("Reason"), Message: c.text("Message"),
					Since: stamp(c.text("Last Transition Time")), Cite: cmp.Or(c.at("Message"), c.at("Reason"), c.at("Type")).cite(),
				})
			}
		}
		return all
	}
	if o.Conditions = conditionsOf(status, status.at("Condition Status")); o.Conditions == nil {
		o.Conditions = entries.Worst(conditionsOf(records(status.at("Parents"))...))
	} else if o.Group == kinds.Gateway {
		o.Conditions = entries.WithListeners(o.Conditions, conditionsOf(records(status.at("Listeners"))...))
	}
	call := func(name string, s *item, optional bool) {
		if s.text("Name") != "" && cmp.Or(s.text("Kind"), "Service") == "Service" {
			ref := kube.Ref{Kind: "Service", Namespace: s.text("Namespace"), Name: s.text("Name")}
			o.Backends = append(o.Backends, kube.Backend{Name: name, Service: ref, Port: s.text("Port"), Optional: optional, Cite: s.at("Name").cite()})
		}
	}
	if _, typed := kinds.Of(root.text("API Version"), o.Kind); !typed {
		o.Fields = map[string]kube.Field{}
		addFields(o.Fields, "status", status)
		return
	}
	call("", root.at("Spec", "Service"), false)
	for _, hook := range records(root.at("Webhooks")) {
		call(hook.text("Name"), hook.at("Client Config", "Service"), hook.text("Failure Policy") == "Ignore")
	}
	for _, rule := range records(root.at("Spec", "Rules")) {
		for _, backend := range records(rule.at("Backend Refs")) {
			call(cmp.Or(root.at("Spec", "Hostnames").texts()...), backend, false)
		}
	}
}

// records cuts a list into its items, each of which starts where the alphabet does anew.
func records(list *item) []*item {
	var all []*item
	last := ""
	for _, it := range list.list() {
		key := manifestKey(it.key)
		if all == nil || key <= last {
			all = append(all, &item{})
		}
		all[len(all)-1].below, last = append(all[len(all)-1].below, it), key
	}
	return all
}

// manifestKey turns "Operation State" back into operationState, by which kubectl has sorted it.
func manifestKey(label string) string {
	first, rest, _ := strings.Cut(label, " ")
	return strings.ToLower(first) + strings.ReplaceAll(rest, " ", "")
}

// addFields adds the plain values below parent, unless that is a list.
func addFields(fields map[string]kube.Field, path string, parent *item) {
	if len(records(parent)) != 1 {
		return
	}
	for _, it := range parent.below {
		switch key := manifestKey(it.key); {
		case key == "" || key == "conditions":
		case it.value == "":
			addFields(fields, path+"."+key, it)
		default:
			fields[path+"."+key] = kube.Field{Value: it.value, Cite: kube.Cite{Line: it.line.Number, Text: it.key + ":  " + it.value}}
		}
	}
}
