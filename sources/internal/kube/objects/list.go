package objects

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/kinds"
)

// An emitter takes the objects of one input from its parser, and works out what its lists prove.
type emitter struct {
	Decoder
	emit             func(logs.Entry) error
	named, namespace string // the kind and the scope that the file's name tells
	path             string
	numbers          []int

	inList, partial bool
	listKind        string // such as PodList or List
	listVersion     string
	items           int
	listed          []kube.Ref
}

// noteList reads the keys that stand beside a list's items, and reports whether v is those.
func (to *emitter) noteList(v *value) bool {
	to.listVersion = cmp.Or(v.text("apiVersion"), to.listVersion)
	to.partial = to.partial || v.text("metadata", "continue") != ""
	if !strings.HasSuffix(v.text("kind"), "List") {
		return false
	}
	to.listKind = v.text("kind")
	return true
}

func (to *emitter) take(v *value) error {
	if v.text("metadata", "name") == "" && to.noteList(v) {
		return nil
	}
	if to.numbers != nil {
		to.renumber(v)
	}
	kind := strings.TrimSuffix(to.listKind, "List")
	if _, typed := kinds.Of(to.listVersion, kind); !typed && kind != "" && v.text("kind") == "" && v.text("apiVersion") == "" {
		v.add("apiVersion", &value{scalar: to.listVersion})
	}
	if v.text("metadata", "name") != "" {
		to.items++
		if kind == "" && v.text("kind") == "" && kindByShape(v) == "" {
			kind = to.named
		}
	}
	for _, e := range to.entries(v, kind) {
		if o := e.Object; o != nil && to.inList {
			to.note(kube.Ref{Kind: o.Kind, Namespace: o.Namespace}, o.Group)
		}
		if err := to.emit(e); err != nil {
			return err
		}
	}
	return nil
}

func (to *emitter) renumber(v *value) {
	if v != nil {
		v.line = to.numbers[min(max(v.line, 1), len(to.numbers))-1]
	}
	for _, child := range v.list() {
		to.renumber(child)
	}
}

// note adds a scope to those that the list covers. No namespace would mean all, which nothing here proves.
func (to *emitter) note(scope kube.Ref, group string) {
	k, typed := kinds.Of("", scope.Kind)
	if k.ClusterWide {
		scope.Namespace = ""
	}
	last := len(to.listed) - 1
	if typed && k.Group == group && k.Name != "Event" && (k.ClusterWide || scope.Namespace != "") && (last < 0 || to.listed[last] != scope) {
		to.listed = append(to.listed, scope)
	}
}

// endList emits the listings of the list that has ended, if any.
func (to *emitter) endList() error {
	if to.items == 0 {
		k, typed := kinds.Of(to.listVersion, strings.TrimSuffix(to.listKind, "List"))
		namespace := to.namespace
		if to.listKind == "" || to.listKind == "List" {
			k, typed = kinds.Of("", to.named)
		} else if folder, file := path.Split(to.path); folder != "" && strings.HasPrefix(file, k.Resource+".") {
			namespace = cmp.Or(namespace, path.Base(folder)) // as cluster-info dump lays them out
		}
		if typed {
			to.note(kube.Ref{Kind: k.Name, Namespace: namespace}, k.Group)
		}
	}
	listed, whole := to.listed, to.inList && !to.partial
	to.inList, to.partial, to.listKind, to.listVersion, to.items, to.listed = false, false, "", "", 0, nil
	if !whole {
		return nil
	}
	slices.SortFunc(listed, func(a, b kube.Ref) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace))
	})
	for _, scope := range slices.Compact(listed) {
		if err := to.emit(entries.Listing(scope.Kind, scope.Namespace)); err != nil {
			return err
		}
	}
	return nil
}

// kindOfFile reads services.json, core_v1_services.json and services/default.json.
func kindOfFile(file string) string {
	base := strings.TrimSuffix(path.Base(file), path.Ext(file))
	for _, word := range []string{path.Base(path.Dir(file)), base[strings.LastIndexByte(base, '_')+1:]} {
		// In a dump the folder is a namespace, which may be called like a kind.
		if _, both := kinds.Called(base); both && word != base {
			continue
		}
		if k, ok := kinds.Called(word); ok {
			return k.Name
		}
	}
	return ""
}

// kindByShape tells the kind of an item of a typed list by a key that only that kind has.
func kindByShape(v *value) string {
	spec, status := v.at("spec"), v.at("status")
	has := func(v *value, keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return v.at(key) != nil })
	}
	switch {
	case has(v, "involvedObject", "regarding"):
		return "Event"
	case has(status, "nodeInfo"):
		return "Node"
	case has(spec, "containers"), has(status, "containerStatuses"):
		return "Pod"
	case has(spec, "jobTemplate"):
		return "CronJob"
	case has(spec, "backoffLimit"):
		return "Job"
	case has(status, "desiredNumberScheduled"):
		return "DaemonSet"
	case has(spec, "podManagementPolicy"):
		return "StatefulSet"
	case has(spec, "template") && has(spec, "progressDeadlineSeconds", "strategy"):
		return "Deployment"
	case has(spec, "template") && has(spec.at("selector"), "matchLabels", "matchExpressions"):
		return "ReplicaSet"
	case has(spec, "clusterIP", "externalName"):
		return "Service"
	case has(v, "subsets"):
		return "Endpoints"
	case has(v, "addressType"):
		return "EndpointSlice"
	case has(spec, "accessModes") && has(spec, "capacity"):
		return "PersistentVolume"
	case has(spec, "accessModes"):
		return "PersistentVolumeClaim"
	case has(v, "provisioner"):
		return "StorageClass"
	case has(spec, "hard"):
		return "ResourceQuota"
	case has(spec, "limits"):
		return "LimitRange"
	case has(status, "disruptionsAllowed"):
		return "PodDisruptionBudget"
	case has(spec, "groupPriorityMinimum"):
		return "APIService"
	case has(spec, "finalizers"):
		return "Namespace"
	}
	return ""
}
