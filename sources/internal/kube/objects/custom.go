package objects

import (
	"strconv"
	"strings"

	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/harmless"
	"analyzer/sources/internal/kube/kinds"
)

// readCustom reads a kind with no typed form, or returns nil if it has no status.
func readCustom(v *value, kind string) *kube.Object {
	if len(v.list("status")) == 0 && v.at("metadata", "deletionTimestamp") == nil || v.text("metadata", "name") == "" {
		return nil
	}
	o := readCommon(v, kind, kinds.Group(v.text("apiVersion")))
	if o.Group == kinds.Gateway {
		o.Conditions = entries.WithListeners(o.Conditions, conditionsOfAll(v.list("status", "listeners")))
	}
	o.Fields = map[string]kube.Field{}
	addFields(o.Fields, "status", v.at("status"))
	addFields(o.Fields, "spec", v.at("spec"))
	return o
}

// addFields adds the plain values below parent. The items of a list have no path. The matcher
// keeps those that a signature reads, and masks them.
func addFields(fields map[string]kube.Field, parentPath string, parent *value) {
	for _, child := range parent.list() {
		switch path := parentPath + "." + child.key; {
		case child.key == "":
		case child.scalar == "":
			addFields(fields, path, child)
		case strings.HasPrefix(path, "status.") || isSetting(child):
			fields[path] = kube.Field{Value: child.scalar, Cite: cite(child)}
		}
	}
}

// isSetting reports whether a value of a specification is a switch, a count or a reference. Others may be secrets.
func isSetting(v *value) bool {
	if _, err := strconv.Atoi(v.scalar); err == nil {
		return harmless.Variable(v.key, v.scalar) != ""
	}
	return v.scalar == "true" || v.scalar == "false" || len(v.scalar) <= 253 && (v.key == "name" || v.key == "kind" || v.key == "secretName")
}
