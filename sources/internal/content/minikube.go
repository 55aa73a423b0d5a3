package content

import (
	"cmp"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
)

var (
	// A row of crictl ps, and one of docker ps, which minikube falls back on.
	criRow    = lazy.Regexp(`(?m)^(?:\* )?([0-9a-f]{12})[0-9a-f]* .* (Running|Exited|Created|Unknown) +(\S+) +\d+ +[0-9a-f]+(?: +(\S+))?(?: +(\S+))? *\r?$`)
	dockerRow = lazy.Regexp(`(?m)^(?:\* )?([0-9a-f]{12}) .* (Up|Exited|Created) .*k8s_([^_\s]+)_([^_\s]+)_([^_\s]+)_`)
	systemPod = lazy.Regexp(`^(?:etcd|coredns|kindnet|storage-provisioner|kube-(?:apiserver|controller-manager|scheduler|proxy))(?:-|$)`)
)

// containersIn reads the "container status" section of minikube logs, whose later sections name a
// container only by its id. They are keyed by its first 12 digits.
func containersIn(table string) map[string]logs.Origin {
	containers, node := map[string]logs.Origin{}, ""
	for _, m := range append(criRow().FindAllStringSubmatch(table, -1), dockerRow().FindAllStringSubmatch(table, -1)...) {
		o := logs.Origin{Previous: m[2] == "Exited", Container: m[3], Pod: m[4], Namespace: m[5]}
		if o.Namespace == "" && systemPod().MatchString(o.Pod) {
			o.Namespace = "kube-system"
		}
		if name, static := strings.CutPrefix(o.Pod, o.Container+"-"); static && (o.Container == "etcd" || o.Container == "kube-apiserver") {
			node = cmp.Or(node, name)
		}
		containers[m[1]] = o
	}
	for id, o := range containers {
		o.Node = node
		containers[id] = o
	}
	return containers
}

// A firstBytes keeps the start of what is written to it.
type firstBytes struct{ strings.Builder }

func (b *firstBytes) Write(p []byte) (int, error) {
	const most = 1 << 20 // thousands of containers
	b.Builder.Write(p[:min(len(p), most-b.Len())])
	return len(p), nil
}
