package printed

import (
	"cmp"
	"net"
	"slices"
	"strings"
	"time"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/kinds"
)

var columnName = lazy.Regexp(`ACCESS MODES|RECLAIM POLICY|NODE SELECTOR|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS|LAST SCHEDULE|CREATED AT|\S+`)

// A table is what a header of kubectl get says about rows that are not pods', nodes' or events'.
type table struct {
	kind    string
	columns []word
}

func tableOf(header string) *table {
	t := &table{}
	for _, at := range columnName().FindAllStringIndex(header, -1) {
		t.columns = append(t.columns, word{header[at[0]:at[1]], at[0]})
	}
	for _, k := range [][]string{
		{"DaemonSet", "DESIRED", "NODE SELECTOR"}, {"Deployment", "READY", "UP-TO-DATE", "AVAILABLE"}, {"ReplicaSet", "DESIRED", "CURRENT", "READY"},
		{"Job", "COMPLETIONS"}, {"CronJob", "SCHEDULE", "SUSPEND"}, {"Service", "CLUSTER-IP"}, {"EndpointSlice", "ADDRESSTYPE"},
		{"PersistentVolumeClaim", "VOLUME", "CAPACITY"}, {"PersistentVolume", "CLAIM", "CAPACITY"}, {"StorageClass", "PROVISIONER"},
		{"ResourceQuota", "REQUEST", "LIMIT"}, {"PodDisruptionBudget", "ALLOWED DISRUPTIONS"}, {"Ingress", "HOSTS", "ADDRESS"},
		{"APIService", "SERVICE", "AVAILABLE"}, {"PriorityClass", "GLOBAL-DEFAULT"}, {"Route", "HOST/PORT", "SERVICES"},
	} {
		if !slices.ContainsFunc(k[1:], func(name string) bool {
			return !slices.ContainsFunc(t.columns, func(w word) bool { return w.text == name })
		}) {
			t.kind = cmp.Or(t.kind, k[0])
		}
	}
	// These have no column of their own, so they must have no other.
	var telling []string
	for _, column := range t.columns {
		if !slices.Contains([]string{"NAMESPACE", "NAME", "AGE", "LABELS", "CONTAINERS", "IMAGES"}, column.text) {
			telling = append(telling, column.text)
		}
	}
	t.kind = cmp.Or(t.kind, map[string]string{
		"READY": "StatefulSet", "ENDPOINTS": "Endpoints", "STATUS": "Namespace", "SECRETS": "ServiceAccount", "DATA": "ConfigMap", "TYPE DATA": "Secret",
	}[strings.Join(telling, " ")])
	if t.kind == "" {
		return nil
	}
	return t
}

// cells cuts a row at its header's columns, since some may be empty. Where pasting has squeezed it, there must be a word for each.
func (t *table) cells(text string) map[string]string {
	cells, aligned := map[string]string{}, true
	for i, column := range t.columns {
		end := len(text)
		if i+1 < len(t.columns) {
			end = min(end, t.columns[i+1].at)
		}
		aligned = aligned && (i == 0 || column.at >= len(text) || strings.HasSuffix(text[:column.at], "  "))
		cells[column.text] = strings.TrimSpace(text[min(column.at, end):end])
	}
	if !aligned || len(t.columns) > 1 && len(text) <= t.columns[1].at {
		words := strings.Fields(strings.ReplaceAll(text, " (", "\x00("))
		if len(words) != len(t.columns) {
			return nil
		}
		for i, column := range t.columns {
			cells[column.text] = strings.ReplaceAll(words[i], "\x00", " ")
		}
	}
	for name, cell := range cells {
		cells[name] = known(cell)
	}
	return cells
}

// row returns nil unless text is a sound row of the table.
func (t *table) row(text, namespace string, at kube.Cite) *kube.Object {
	cell := t.cells(text)
	k, _ := kinds.Of("", t.kind)
	name, isDefault := strings.CutSuffix(cell["NAME"], " (default)")
	if prefix, bare, ok := strings.Cut(name, "/"); ok {
		if named, ok := kinds.Called(prefix); !ok || named.Name != k.Name {
			return nil
		}
		name = bare
	}
	created, aged := age(cell["AGE"])
	if _, has := cell["AGE"]; !objectName().MatchString(name) || has && !aged {
		return nil
	}
	o := &kube.Object{Kind: k.Name, Group: k.Group, Name: name, Form: kube.Row, Created: kube.Moment{Ago: created}, Labels: labelsOf(commas(cell["LABELS"])), Cite: at}
	if !k.ClusterWide {
		o.Namespace = cmp.Or(cell["NAMESPACE"], namespace)
	}
	switch k.Name {
	case "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob":
		return workloadRow(o, cell)
	case "Service":
		o.Service = serviceRow(cell, at)
	case "Endpoints", "EndpointSlice":
		o.Endpoints = endpointsRow(o, cell)
	case "Namespace":
		if o.Phase = cell["STATUS"]; o.Phase != "Active" && o.Phase != "Terminating" {
			return nil
		}
	case "PersistentVolumeClaim", "PersistentVolume", "StorageClass":
		o.Phase, o.Reason, o.Storage = cell["STATUS"], cell["REASON"], &kube.Storage{
			Class: cell["STORAGECLASS"], Size: cell["CAPACITY"], AccessModes: accessModes(cell["ACCESS MODES"]), VolumeMode: cell["VOLUMEMODE"],
			Bound: bound(cell["VOLUME"], cell["CLAIM"]), Provisioner: cell["PROVISIONER"], BindingMode: cell["VOLUMEBINDINGMODE"], Default: isDefault,
		}
	case "ResourceQuota":
		o.Quota = &kube.Quota{Hard: kube.Resources{}, Used: kube.Resources{}}
		for _, m := range quotaUse().FindAllStringSubmatch(text, -1) {
			o.Quota.Used[m[1]], o.Quota.Hard[m[1]] = m[2], m[3]
		}
	case "PodDisruptionBudget":
		// Without its selector it would seem to cover every pod, so Budget stays nil.
	case "APIService":
		if namespace, service, ok := strings.Cut(cell["SERVICE"], "/"); ok {
			o.Backends = []kube.Backend{{Service: kube.Ref{Kind: "Service", Namespace: namespace, Name: service}, Cite: at}}
		}
		status, reason, _ := strings.Cut(cell["AVAILABLE"], " ")
		o.Conditions = []kube.Condition{{Type: "Available", Status: status, Reason: strings.Trim(reason, "()"), Cite: at}}
	case "Route":
		for _, service := range commas(cell["SERVICES"]) {
			service, _, _ = strings.Cut(service, "(")
			o.Backends = append(o.Backends, kube.Backend{Name: cell["HOST/PORT"] + cell["PATH"], Service: kube.Ref{Kind: "Service", Name: service}, Cite: at})
		}
	}
	return o
}

var (
	quotaUse    = lazy.Regexp(`([\w./-]+): ([\w.]+)/([\w.]+)`)
	servicePort = lazy.Regexp(`(\d+)(?::\d+)?/(\w+)`)
)

func workloadRow(o *kube.Object, cell map[string]string) *kube.Object {
	ready, desired, isFraction := strings.Cut(cmp.Or(cell["READY"], cell["COMPLETIONS"]), "/")
	if o.Kind != "CronJob" && (!isNumber(ready) || !isFraction && cell["DESIRED"] == "") {
		return nil
	}
	w := &kube.Workload{
		Desired: number(cmp.Or(desired, cell["DESIRED"])), Ready: number(ready), Updated: number(cell["UP-TO-DATE"]), Current: number(cell["CURRENT"] + cell["ACTIVE"]),
		Selector: selectorOf(cell["SELECTOR"], o.Cite), Schedule: cell["SCHEDULE"], Paused: cell["SUSPEND"] == "True" || cell["STATUS"] == "Suspended",
	}
	if o.Workload = w; o.Kind == "Job" {
		w.Succeeded, w.Ready = w.Ready, 0
	}
	w.Current = max(w.Current, w.Ready, w.Updated)
	if status := cell["STATUS"]; status == "Complete" || status == "Failed" {
		o.Conditions = []kube.Condition{{Type: status, Status: "True", Cite: o.Cite}}
	}
	return o
}

func serviceRow(cell map[string]string, at kube.Cite) *kube.Service {
	s := &kube.Service{Type: cell["TYPE"], Selector: selectorOf(cell["SELECTOR"], at)}
	if isIP(cell["CLUSTER-IP"]) {
		s.IPs = []string{cell["CLUSTER-IP"]}
	}
	if s.Type == "ExternalName" {
		s.ExternalName = cell["EXTERNAL-IP"]
	}
	for _, m := range servicePort().FindAllStringSubmatch(cell["PORT(S)"], -1) {
		s.Ports = append(s.Ports, kube.Port{Number: number(m[1]), Protocol: m[2], Cite: at})
	}
	return s
}

// endpointsRow returns nil for a slice, whose row does not say which addresses are ready.
func endpointsRow(o *kube.Object, cell map[string]string) *kube.Endpoints {
	if o.Kind == "EndpointSlice" {
		return nil
	}
	e := &kube.Endpoints{Service: o.Name}
	for _, address := range commas(cell["ENDPOINTS"]) {
		if host, _, err := net.SplitHostPort(address); err == nil {
			address = host
		}
		if !slices.Contains(e.Ready, address) {
			e.Ready = append(e.Ready, address)
		}
	}
	return e
}

var containerRow = lazy.Regexp(`^([0-9a-f]{12,64})\s+(\S+)\s+(\d+|About an?|Less than a) (second|minute|hour|day|week|month|year)s? ago\s+` +
	`(Running|Exited|Created|Unknown)\s+(\S+)\s+(\d+)\s+[0-9a-f]{12,64}(?:\s+(\S+))?(?:\s+(\S+))?$`)

// runtimeRow reads a row of crictl ps.
func runtimeRow(text string, at kube.Cite) *kube.Object {
	m := containerRow().FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	const day = 24 * time.Hour
	unit := map[string]time.Duration{"second": time.Second, "minute": time.Minute, "hour": time.Hour, "day": day, "week": 7 * day, "month": 30 * day, "year": 365 * day}[m[4]]
	started := kube.Moment{Ago: time.Duration(min(max(number(m[3]), 1), 120)) * unit}
	phase := cmp.Or(map[string]kube.Phase{"Running": kube.Running, "Exited": kube.Terminated}[m[5]], kube.Waiting)
	c := kube.Container{Name: m[6], Image: m[2], Restarts: number(m[7]), State: kube.State{Phase: phase, Started: started, Cite: at}}
	o := &kube.Object{Kind: "Container", Name: m[1], Form: kube.Row, Cite: at, Pod: &kube.Pod{Containers: []kube.Container{c}}}
	if m[8] != "" && m[8] != "unknown" {
		o.Namespace, o.Owner = m[9], kube.Ref{Kind: "Pod", Name: m[8]}
	}
	return o
}
