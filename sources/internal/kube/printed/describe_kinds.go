package printed

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/kinds"
)

// kindOf tells a description's kind by a key that only that kind has. It leaves out pods and nodes.
func kindOf(root *item) string {
	row := func(start string) bool {
		return slices.ContainsFunc(root.below, func(it *item) bool { return strings.HasPrefix(strings.Join(strings.Fields(it.value), " "), start) })
	}
	switch status := root.text("Status"); {
	case !root.has("Name"), root.has("Node", "Roles", "Containers", "Start Time") && !root.has("Pod Template"):
		return ""
	case root.has("API Version"):
		return root.text("Kind")
	case root.has("Type") && row("Data"):
		return "Secret"
	case row("Data"):
		return "ConfigMap"
	case !root.has("Namespace") && root.has("Labels") && !root.has("Claim") && (status == "Active" || status == "Terminating"):
		return "Namespace"
	case row("Resource Used Hard"):
		return "ResourceQuota"
	case row("Type Resource Min Max"):
		return "LimitRange"
	}
	for _, k := range [][]string{
		{"Deployment", "StrategyType"}, {"DaemonSet", "Desired Number of Nodes Scheduled"}, {"StatefulSet", "Update Strategy"},
		{"CronJob", "Concurrency Policy"}, {"Job", "Pods Statuses"}, {"ReplicaSet", "Pods Status"},
		{"Service", "Session Affinity", "TargetPort", "IP Families"}, {"Endpoints", "Subsets"}, {"EndpointSlice", "AddressType"},
		{"PersistentVolume", "Reclaim Policy"}, {"PersistentVolumeClaim", "Volume"}, {"StorageClass", "IsDefaultClass"},
		{"PodDisruptionBudget", "Min available", "Max unavailable"}, {"Ingress", "Default backend"}, {"Route", "Requested Host"},
		{"ServiceAccount", "Image pull secrets"}, {"PriorityClass", "GlobalDefault"},
	} {
		if root.has(k[1:]...) {
			return k[0]
		}
	}
	return ""
}

// described returns what every kind's description has.
func described(kind string, root *item) *kube.Object {
	k, _ := kinds.Of("", kind)
	o := &kube.Object{
		Kind: kind, Group: k.Group, Namespace: root.text("Namespace"), Name: root.text("Name"), Form: kube.Description,
		Labels: labelsOf(root.at("Labels").texts()), Finalizers: strings.Fields(strings.Trim(root.text("Finalizers"), "[]")),
		Created: kube.Moment{At: describedTime(cmp.Or(root.text("CreationTimestamp"), root.text("Start Time")))},
		Cite:    cmp.Or(root.at("Status"), root.at("Name")).cite(),
	}
	o.Owner.Kind, o.Owner.Name, _ = strings.Cut(root.text("Controlled By"), "/")
	if lasts, ok := strings.CutPrefix(root.text("Status"), "Terminating (lasts "); ok {
		o.Deleting.Ago, _ = age(strings.TrimSuffix(lasts, ")"))
	}
	return o
}

// describedOther reads the description of anything but a pod or a node.
func describedOther(kind string, root *item) *kube.Object {
	o := described(kind, root)
	o.Phase, o.Message, o.Conditions = firstField(root.text("Status")), root.text("Message"), conditionTable(root.list("Conditions"))
	switch {
	case root.has("API Version"):
		readGeneric(o, root)
	case root.has("Pod Template") || root.has("Replicas", "Pods Status", "Pods Statuses"):
		readWorkload(o, root)
	case kind == "Service":
		o.Service = readService(root)
	case kind == "Endpoints" || kind == "EndpointSlice":
		o.Endpoints = readEndpoints(o, root)
	case kind == "PersistentVolumeClaim" || kind == "PersistentVolume" || kind == "StorageClass":
		o.Storage = readStorage(root)
	case kind == "ResourceQuota" || kind == "LimitRange":
		readQuota(o, root)
	case kind == "PodDisruptionBudget":
		allowed := root.at("Status", "Allowed disruptions")
		o.Budget, o.Cite = &kube.Budget{Selector: root.at("Selector").selector(), Allowed: number(allowed.text())}, cmp.Or(allowed.cite(), o.Cite)
	case kind == "Ingress":
		o.Backends = ingressBackends(root)
	case kind == "Route":
		o.Backends = []kube.Backend{{Name: root.text("Requested Host"), Service: kube.Ref{Kind: "Service", Name: root.text("Service")}, Cite: root.at("Service").cite()}}
	case kind != "Namespace":
		o.Labels = nil
	}
	return o
}

var tableCondition = lazy.Regexp(`^([A-Z][\w./-]+)\s+(True|False|Unknown)(?:\s+(\w{3}, \d\d \w{3} \d{4} \S+ \S+))*\s*(\S*)\s*(.*)$`)

func conditionTable(rows []*item) []kube.Condition {
	var all []kube.Condition
	for _, row := range rows {
		if m := tableCondition().FindStringSubmatch(row.cite().Text); m != nil {
			all = append(all, kube.Condition{Type: m[1], Status: m[2], Reason: known(m[4]), Message: m[5], Since: kube.Moment{At: describedTime(m[3])}, Cite: row.cite()})
		}
	}
	return all
}

// readWorkload takes running pods for ready ones where a description counts no others. The pods say the rest.
func readWorkload(o *kube.Object, root *item) {
	replicas, pods := root.text("Replicas"), cmp.Or(root.text("Pods Status"), root.text("Pods Statuses"))
	w := &kube.Workload{
		Desired: counted(replicas, "desired"), Current: counted(replicas, "total") + counted(replicas, "current"), Updated: counted(replicas, "updated"),
		Ready: counted(replicas, "available") + counted(pods, "Running"), Selector: root.at("Selector").selector(),
		Labels: labelsOf(root.at("Pod Template", "Labels").texts()), Revision: number(root.annotation("deployment.kubernetes.io/revision")),
		Paused: strings.EqualFold(root.text("Suspend"), "true") || o.Condition("Progressing").Reason == "DeploymentPaused", Schedule: root.text("Schedule"),
	}
	switch o.Kind {
	case "DaemonSet":
		w.Desired, w.Current = number(root.text("Desired Number of Nodes Scheduled")), number(root.text("Current Number of Nodes Scheduled"))
		w.Ready = number(root.text("Number of Nodes Scheduled with Available Pods"))
		w.Updated = number(root.text("Number of Nodes Scheduled with Up-to-date Pods"))
	case "Job":
		w.Desired, w.Current = max(number(root.text("Completions")), 1), counted(pods, "Active")+counted(pods, "Running")
		w.Succeeded, w.Failed = counted(pods, "Succeeded"), counted(pods, "Failed")
	}
	if template := root.at("Pod Template"); template.has("Containers") {
		w.Template = &kube.Pod{}
		specify(w.Template, template)
	}
	o.Workload = w
	o.Cite = cmp.Or(root.at("Replicas"), root.at("Number of Nodes Scheduled with Available Pods"), root.at("Pods Statuses"), root.at("Name")).cite()
}

func readService(root *item) *kube.Service {
	s := &kube.Service{Type: root.text("Type"), ExternalName: root.text("External Name"), Selector: root.at("Selector").selector()}
	s.IPs = slices.DeleteFunc(commas(cmp.Or(root.text("IPs"), root.text("IP"))), func(ip string) bool { return !isIP(ip) })
	for _, it := range root.below {
		words := strings.Fields(it.value)
		switch port, protocol, _ := strings.Cut(textOfLast(words), "/"); {
		case it.key == "Port" && len(words) == 2:
			s.Ports = append(s.Ports, kube.Port{Name: known(words[0]), Number: number(port), Protocol: protocol, Cite: it.cite()})
		case it.key == "TargetPort" && len(s.Ports) > 0:
			s.Ports[len(s.Ports)-1].Target, s.Ports[len(s.Ports)-1].Cite = port, it.cite()
		}
	}
	return s
}

func textOfLast(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

func readEndpoints(o *kube.Object, root *item) *kube.Endpoints {
	e := &kube.Endpoints{Service: o.Name}
	for _, it := range root.list("Subsets") {
		switch it.key {
		case "Addresses":
			e.Ready = append(e.Ready, commas(it.value)...)
		case "NotReadyAddresses":
			e.NotReady = append(e.NotReady, commas(it.value)...)
		}
	}
	for _, it := range root.list("Endpoints") {
		if it.text("Conditions", "Ready") == "false" {
			e.NotReady = append(e.NotReady, commas(it.value)...)
		} else {
			e.Ready = append(e.Ready, commas(it.value)...)
		}
	}
	if o.Kind == "EndpointSlice" {
		e.Service = o.Labels["kubernetes.io/service-name"]
	}
	o.Cite = cmp.Or(root.at("Subsets", "Addresses").cite(), root.at("Subsets").cite(), o.Cite)
	return e
}

func readStorage(root *item) *kube.Storage {
	s := &kube.Storage{
		Class: root.text("StorageClass"), Size: root.text("Capacity"), AccessModes: accessModes(root.text("Access Modes")), VolumeMode: root.text("VolumeMode"),
		Bound: bound(root.text("Volume"), root.text("Claim")), Provisioner: root.text("Provisioner"), BindingMode: root.text("VolumeBindingMode"),
		Default: root.text("IsDefaultClass") == "Yes",
	}
	for _, term := range root.list("Node Affinity", "Required Terms") {
		s.NodeAffinity = append(s.NodeAffinity, term.selector())
	}
	return s
}

func readQuota(o *kube.Object, root *item) {
	q := &kube.Quota{Hard: kube.Resources{}, Used: kube.Resources{}, Least: kube.Resources{}}
	set := func(all kube.Resources, name, amount string) {
		if isNumber(amount[:1]) {
			all[name] = amount
		}
	}
	var rows []string
	for _, row := range root.below {
		switch words := strings.Fields(row.value); {
		case row.key != "" || len(words) < 3 || words[0][0] == '-':
			continue
		case len(words) == 3:
			set(q.Used, words[0], words[1])
			set(q.Hard, words[0], words[2])
		case words[0] == "Container":
			set(q.Least, words[1], words[2])
			set(q.Hard, words[1], words[3])
		}
		if rows = append(rows, row.value); len(rows) == 2 { // the first below the header
			o.Cite.Line = row.line.Number
		}
	}
	if o.Quota = q; len(rows) > 1 {
		o.Cite.Text = strings.Join(rows[1:], "\n")
	}
}

var ingressRule = lazy.Regexp(`^(?:(/\S*)\s+)?([a-z0-9-]+):([\w-]+) \(`)

func ingressBackends(root *item) []kube.Backend {
	var all []kube.Backend
	add := func(host string, it *item) {
		// Old versions name a default backend that the Ingress does not have.
		if m := ingressRule().FindStringSubmatch(strings.TrimSpace(strings.TrimPrefix(it.cite().Text, "Default backend:"))); m != nil && m[2] != "default-http-backend" {
			all = append(all, kube.Backend{Name: host + m[1], Service: kube.Ref{Kind: "Service", Name: m[2]}, Port: m[3], Cite: it.cite()})
		}
	}
	add("", root.at("Default backend"))
	for _, host := range root.list("Rules") {
		for _, path := range host.below {
			add(strings.TrimPrefix(host.value, "*"), path)
		}
	}
	return all
}
