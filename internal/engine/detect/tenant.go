package detect

import (
	"slices"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/pipeline/logs"
)

// An instance is one pod of a control-plane component. object is nil if only its log is known.
type instance struct {
	namespace string
	object    *cluster.Object
}

func (d *detector) instancesOf(component string) []instance {
	if d.instances != nil {
		return d.instances[component]
	}
	d.instances = map[string][]instance{}
	named := map[string]string{} // a big cluster has thirty pods to a workload
	add := func(workload, container string, i instance) {
		component, ok := named[workload+"/"+container]
		if !ok {
			component = d.lib.Printer(logs.Origin{Pod: workload, Container: container}).Component
			named[workload+"/"+container] = component
		}
		if d.lib.ControlPlane(component) {
			d.instances[component] = append(d.instances[component], i)
		}
	}
	for c := range d.podLogs {
		add(c.workload, c.name, instance{namespace: c.namespace})
	}
	for _, pod := range d.model.All("Pod", "") {
		add(rule.Workload(pod.Name), "", instance{pod.Namespace, pod})
	}
	for _, all := range d.series {
		for _, s := range all {
			if key := *s.key; d.lib.Tenant(key.Component, key.Origin.Namespace) && !onHost(key) {
				add("", key.Component, instance{namespace: key.Origin.Namespace})
			}
		}
	}
	return d.instances[component]
}

// onHost reports whether a series is from a program outside any pod. Its namespace is then only one that its lines name.
func onHost(key summary.Key) bool {
	return key.Origin.Program != "" && key.Stream.Origin.Namespace == ""
}

// ofTenant reports whether a run is about a tenant's own copy of a control-plane component: it comes
// from that copy, or from a client beside it. Milvus and APISIX bring an etcd, and a virtual cluster all of them.
func (d *detector) ofTenant(x *run) bool {
	namespace, about := x.place.Namespace, x.rule.Component
	if len(x.rule.Users) > 0 {
		about = x.rule.Users[0].Component
	}
	if x.key.Kind != logs.Log && x.key.Kind != rule.LastWords {
		return false
	}
	if d.lib.Tenant(x.key.Component, namespace) && !onHost(x.key) || d.lib.Tenant(x.key.Printer, x.key.Stream.Origin.Namespace) {
		return true
	}
	// Any pod may be a client of the cluster's API server, but none is of its etcd.
	return d.lib.Tenant(about, namespace) && x.key.Printer == "" &&
		slices.ContainsFunc(d.instancesOf(about), func(i instance) bool { return i.namespace == namespace })
}
