package printed

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/harmless"
)

var (
	probeText    = lazy.Regexp(`^(\S+) (.*?) ?delay=(\d+)s timeout=(\d+)s period=(\d+)s #success=\d+ #failure=(\d+)`)
	probeTarget  = lazy.Regexp(`^(?:(https?)://)?[^/ ]*:([\w-]+)(/\S*)?`)
	mountText    = lazy.Regexp(`^(.+) from (\S+) \((r[ow])`)
	variableFrom = lazy.Regexp(`^<set to the key '.*' (?:in (secret)|of config map) '(.+)'>\s+Optional: false`)
	portText     = lazy.Regexp(`(\d+)/(\w+)(?: \(([\w-]+)\))?`)
	taintText    = lazy.Regexp(`^([^=: ]*)(?:=([^: ]*))?(?::(\w+))?`)
)

// specify adds to a pod, or to a template, what its description specifies.
func specify(p *kube.Pod, root *item) {
	p.ServiceAccount = root.text("Service Account")
	p.PriorityClass = cmp.Or(root.text("Priority Class Name"), root.text("PriorityClassName"))
	p.NodeSelector, p.Tolerations = root.at("Node-Selectors").selector(), taints(root.at("Tolerations"))
	_, hostIP, _ := strings.Cut(root.text("Node"), "/")
	p.HostNetwork = p.IP != "" && p.IP == hostIP
	for _, section := range []string{"Init Containers", "Containers"} {
		for _, it := range root.list(section) {
			at := slices.IndexFunc(p.Containers, func(c kube.Container) bool { return c.Name == it.key })
			if !it.has("Image") {
				continue
			} else if at < 0 {
				at, p.Containers = len(p.Containers), append(p.Containers, kube.Container{Name: it.key, Init: section != "Containers"})
			}
			specifyContainer(&p.Containers[at], it)
		}
	}
	for _, it := range root.list("Volumes") {
		v := kube.Volume{Name: it.key}
		switch kind := firstField(it.text("Type")); {
		case it.key == "" || entries.IsTokenVolume(it.key):
			continue
		case kind == "HostPath":
			v.HostPath = it.text("Path")
		case it.text("Optional") == "true":
		case kind == "PersistentVolumeClaim" || kind == "ConfigMap" || kind == "Secret":
			v.From = kube.Ref{Kind: kind, Name: cmp.Or(it.text("ClaimName"), it.text("SecretName"), it.text("Name"))}
		}
		p.Volumes = append(p.Volumes, v)
	}
}

func taints(list *item) []kube.Taint {
	var all []kube.Taint
	for _, it := range list.values() {
		m := taintText().FindStringSubmatch(strings.TrimPrefix(it.value, "op=Exists"))
		all = append(all, kube.Taint{Key: m[1], Value: m[2], Effect: m[3], AnyValue: strings.Contains(it.value, "op=Exists"), Cite: it.cite()})
	}
	return all
}

func specifyContainer(c *kube.Container, it *item) {
	c.Image, c.Command = it.text("Image"), harmless.Command(slices.Concat(it.at("Command").texts(), it.at("Args").texts()))
	c.Requests, c.Limits = it.at("Requests").resources(), it.at("Limits").resources()
	ports := cmp.Or(it.at("Port"), it.at("Ports"))
	for _, m := range portText().FindAllStringSubmatch(ports.text(), -1) {
		c.Ports = append(c.Ports, kube.Port{Name: m[3], Number: number(m[1]), Protocol: m[2], Cite: ports.cite()})
	}
	for _, from := range it.list("Environment Variables from") {
		if words := strings.Fields(from.line.Text); len(words) > 2 && words[len(words)-1] == "false" {
			c.Env = append(c.Env, kube.Variable{From: kube.Ref{Kind: words[1], Name: words[0]}, Cite: from.cite()})
		}
	}
	for _, v := range it.list("Environment") {
		if v.key != "" {
			c.Env = append(c.Env, variable(v))
		}
	}
	for _, text := range it.at("Mounts").texts() {
		if m := mountText().FindStringSubmatch(text); m != nil && !entries.IsTokenVolume(m[2]) {
			c.Mounts = append(c.Mounts, kube.Mount{Volume: m[2], Path: m[1], ReadOnly: m[3] == "ro"})
		}
	}
	for _, kind := range []string{"Liveness", "Readiness", "Startup"} {
		if m := probeText().FindStringSubmatch(it.text(kind)); m != nil {
			c.Probes = append(c.Probes, probe(kind, m, it.at(kind).line.Number))
		}
	}
}

// variable cites only what is kept of the line.
func variable(it *item) kube.Variable {
	v := kube.Variable{Name: it.key, Value: harmless.Variable(it.key, it.value)}
	v.Cite = kube.Cite{Line: it.line.Number, Text: strings.TrimSpace(it.key + ":  " + v.Value)}
	if m := variableFrom().FindStringSubmatch(it.value); m != nil {
		v.From, v.Cite = kube.Ref{Kind: "ConfigMap", Name: m[2]}, it.cite()
		if m[1] != "" {
			v.From.Kind = "Secret"
		}
	}
	return v
}

func probe(kind string, m []string, line int) kube.Probe {
	p := kube.Probe{
		Type: strings.ToLower(kind), Scheme: strings.TrimSuffix(m[1], "-socket"), Delay: number(m[3]), Timeout: number(m[4]), Period: number(m[5]),
		Failures: number(m[6]), Cite: kube.Cite{Line: line, Text: kind + ":  " + harmless.Text(m[0])},
	}
	if target := probeTarget().FindStringSubmatch(m[2]); target != nil && p.Scheme != "exec" {
		p.Scheme, p.Port, p.Path = cmp.Or(target[1], p.Scheme), target[2], harmless.Text(target[3])
	}
	return p
}

// specifyNode reads all of a node but its address and conditions, which fragments have too.
func specifyNode(n *kube.Node, root *item) {
	n.Version, n.Unschedulable = root.text("System Info", "Kubelet Version"), root.text("Unschedulable") == "true"
	n.Taints, n.Allocatable = taints(root.at("Taints")), root.at("Allocatable").resources()
	if renewed := describedTime(root.text("Lease", "RenewTime")); renewed.After(n.Heartbeat.At) {
		n.Heartbeat.At = renewed
	}
	for _, row := range root.list("Non-terminated Pods") {
		if words := strings.Fields(row.value); len(words) > 3 && isNumber(words[2][:1]) {
			n.Pods = append(n.Pods, kube.Ref{Kind: "Pod", Namespace: words[0], Name: words[1]})
		}
	}
	for _, row := range root.list("Allocated resources") {
		if words := strings.Fields(row.value); len(words) > 2 && isNumber(words[1][:1]) && !isNumber(words[0][:1]) {
			if n.Requested == nil {
				n.Requested = kube.Resources{}
			}
			n.Requested[words[0]] = words[1]
		}
	}
}
