package objects

import (
	"cmp"
	"slices"

	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/kinds"
)

// applied tells an object that exists from a manifest. Generators give those a status of zeros.
func applied(v *value) bool {
	return v.text("metadata", "uid") != "" || !v.time("metadata", "creationTimestamp").IsZero() || says(v.at("status"))
}

func says(v *value) bool {
	return v != nil && (v.scalar != "" && v.scalar != "0" || slices.ContainsFunc(v.children, says))
}

// readCommon reads what every kind has.
func readCommon(v *value, kind, group string) *kube.Object {
	metadata, status := v.at("metadata"), v.at("status")
	o := &kube.Object{
		Kind: kind, Group: group, Namespace: metadata.text("namespace"), Name: metadata.text("name"), Form: kube.Manifest,
		Labels: metadata.pairs("labels"), Finalizers: metadata.texts("finalizers"),
		Created: metadata.moment("creationTimestamp"), Deleting: metadata.moment("deletionTimestamp"),
		Phase: status.text("phase"), Reason: status.text("reason"), Message: status.text("message"),
		Conditions: readConditions(cmp.Or(status.at("conditionStatus"), status).list("conditions")), // Kyverno nests them
		Cite:       cite(status.at("message"), status.at("reason"), metadata.at("deletionTimestamp"), status.at("phase"), metadata.at("name")),
	}
	if owner := metadata.at("ownerReferences").with("controller", "true"); owner != nil {
		o.Owner = kube.Ref{Kind: owner.text("kind"), Name: owner.text("name")}
	}
	return o
}

func readConditions(items []*value) []kube.Condition {
	return slices.DeleteFunc(each(items, func(c *value) kube.Condition {
		return kube.Condition{
			Type: c.text("type"), Status: c.text("status"), Reason: c.text("reason"), Message: c.text("message"),
			Since: c.moment("lastTransitionTime"), Cite: cite(c.at("message"), c.at("reason"), c.at("type")),
		}
	}), func(c kube.Condition) bool { return c.Type == "" })
}

// readTyped returns nil for an object whose status was cut off, since zeros would say that it is down.
func readTyped(v *value, k kinds.Kind, before *siblings) *kube.Object {
	o := readCommon(v, k.Name, k.Group)
	spec, status := v.at("spec"), v.at("status")
	switch k.Name {
	case "Pod":
		if o.Phase == "" {
			return nil
		}
		readPod(o, v, before.containers(o, spec))
	case "Node":
		if status == nil {
			return nil
		}
		o.Node = readNode(spec, status)
	case "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob":
		if status == nil {
			return nil
		}
		readWorkload(o, v)
	case "Namespace":
		o.Finalizers = append(o.Finalizers, spec.texts("finalizers")...)
	case "PersistentVolumeClaim", "PersistentVolume", "StorageClass":
		o.Storage = readStorage(v)
	case "ResourceQuota":
		o.Quota = &kube.Quota{Hard: cmp.Or(status.at("hard"), spec.at("hard")).pairs(), Used: status.pairs("used")}
		o.Cite = cmp.Or(cite(status.at("used"), spec.at("hard")), o.Cite)
	case "LimitRange":
		limits := spec.at("limits").with("type", "Container")
		o.Quota = &kube.Quota{Hard: limits.pairs("max"), Least: limits.pairs("min")}
		o.Cite = cmp.Or(cite(limits.at("max"), limits.at("min")), o.Cite)
	case "PodDisruptionBudget":
		o.Budget = &kube.Budget{Selector: readSelector(spec.at("selector")), Allowed: status.number("disruptionsAllowed")}
		o.Cite = cmp.Or(cite(status.at("disruptionsAllowed")), o.Cite)
	default:
		readNetwork(o, v)
	}
	if k.NameOnly() {
		o.Labels = nil
	}
	return o
}

func readNode(spec, status *value) *kube.Node {
	return &kube.Node{
		IP:            cmp.Or(status.at("addresses").with("type", "InternalIP").text("address"), "none"),
		Version:       status.text("nodeInfo", "kubeletVersion"),
		Heartbeat:     status.at("conditions").with("type", "Ready").moment("lastHeartbeatTime"),
		Unschedulable: spec.is("unschedulable"), Taints: each(spec.list("taints"), readTaint), Allocatable: status.pairs("allocatable"),
	}
}

func readWorkload(o *kube.Object, v *value) {
	spec, status := v.at("spec"), v.at("status")
	template := cmp.Or(spec.at("template"), spec.at("jobTemplate", "spec", "template"))
	desired := cmp.Or(spec.at("replicas"), spec.at("completions"), status.at("desiredNumberScheduled"))
	ready := cmp.Or(status.at("readyReplicas"), status.at("numberReady"), status.at("ready"))
	w := &kube.Workload{
		Desired: desired.number(), Ready: ready.number(), Succeeded: status.number("succeeded"), Failed: status.number("failed"),
		Current:  max(status.number("replicas"), status.number("currentNumberScheduled"), status.number("active"), len(status.list("active"))),
		Updated:  max(status.number("updatedReplicas"), status.number("updatedNumberScheduled")),
		Selector: readSelector(spec.at("selector")), Labels: template.pairs("metadata", "labels"),
		Revision: v.number("metadata", "annotations", "deployment.kubernetes.io/revision"), Deadline: spec.number("progressDeadlineSeconds"),
		Paused: spec.is("paused") || spec.is("suspend"), Schedule: spec.text("schedule"),
	}
	if desired == nil && o.Kind != "CronJob" && o.Kind != "DaemonSet" {
		w.Desired = max(w.Current, 1)
	}
	if template != nil {
		w.Template = readPodSpec(template.at("spec"), readContainers(template.at("spec")))
	}
	if o.Workload = w; o.Deleting.IsZero() {
		o.Cite = cmp.Or(cite(status.at("failed")), cite(ready), cite(desired), cite(spec.at("schedule")), o.Cite)
	}
	if w.Desired == 0 && desired != nil {
		o.Cite = cite(desired)
	}
}

func readStorage(v *value) *kube.Storage {
	spec, annotations := v.at("spec"), v.at("metadata", "annotations")
	s := &kube.Storage{
		Class:       cmp.Or(annotations.text("volume.beta.kubernetes.io/storage-class"), spec.text("storageClassName")),
		Size:        cmp.Or(spec.text("capacity", "storage"), spec.text("resources", "requests", "storage")),
		AccessModes: spec.texts("accessModes"), VolumeMode: spec.text("volumeMode"), Selector: readSelector(spec.at("selector")),
		NodeAffinity: each(spec.list("nodeAffinity", "required", "nodeSelectorTerms"), readSelector),
		Provisioner:  v.text("provisioner"), BindingMode: v.text("volumeBindingMode"),
		Default: annotations.is("storageclass.kubernetes.io/is-default-class") || annotations.is("storageclass.beta.kubernetes.io/is-default-class"),
	}
	if name := spec.text("volumeName"); name != "" {
		s.Bound = kube.Ref{Kind: "PersistentVolume", Name: name}
	} else if claim := spec.at("claimRef"); claim != nil {
		s.Bound = kube.Ref{Kind: "PersistentVolumeClaim", Namespace: claim.text("namespace"), Name: claim.text("name")}
	}
	return s
}

// readSelector reads a label selector, or the plain pairs that a Service and a nodeSelector have.
func readSelector(v *value) kube.Selector {
	var s kube.Selector
	for _, pair := range slices.Concat(v.list(), v.list("matchLabels")) {
		if pair.key != "matchLabels" && pair.key != "matchExpressions" {
			s.Terms, s.Cite = append(s.Terms, kube.Term{Key: pair.key, Operator: "In", Values: []string{pair.scalar}}), cmp.Or(s.Cite, cite(pair))
		}
	}
	for _, term := range v.list("matchExpressions") {
		s.Terms = append(s.Terms, kube.Term{Key: term.text("key"), Operator: term.text("operator"), Values: term.texts("values")})
		s.Cite = cmp.Or(s.Cite, cite(term.at("key")))
	}
	slices.SortStableFunc(s.Terms, func(a, b kube.Term) int { return cmp.Compare(a.Key, b.Key) })
	return s
}
