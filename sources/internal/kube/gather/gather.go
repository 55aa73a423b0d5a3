// Package gather says what to read of a live cluster: which kinds, which logs, and what a target
// depends on. It reads nothing itself.
package gather

import (
	"cmp"
	"slices"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/kinds"
)

// Kinds returns the kinds to list. A cluster need not serve the routes, and a user need not be
// allowed any but pods. Of a kind that is NameOnly, ask for no more than the names.
func Kinds() []kinds.Kind {
	// Endpoints repeats what EndpointSlice says, and is deprecated.
	return slices.DeleteFunc(kinds.All(), func(k kinds.Kind) bool {
		return slices.Contains([]string{"Endpoints", "TLSRoute", "TCPRoute", "UDPRoute"}, k.Name)
	})
}

func succeeded(c kube.Container) bool {
	return c.State.Phase == kube.Terminated && cmp.Or(c.State.ExitCode, "0") == "0"
}

// Trouble is how badly a pod's containers fare. Where not every log can be read, the highest come first.
type Trouble int

// The degrees of Trouble.
const (
	Untroubled Trouble = iota
	Restarted
	NotReady
)

// TroubleOf returns the worst of a pod's containers.
func TroubleOf(pod *kube.Object) Trouble {
	worst := Untroubled
	for _, c := range pod.Pod.Containers {
		switch {
		case succeeded(c) || c.State.Phase == "":
		case c.Ready != "True":
			return NotReady
		case c.Last.Phase == kube.Terminated:
			worst = Restarted
		}
	}
	return worst
}

// Logs returns the logs of a pod that are worth reading, and those of containers that succeeded,
// which are not. A container that is waiting has only that of its last run.
func Logs(pod *kube.Object) (read, passed []logs.Origin) {
	for _, c := range pod.Pod.Containers {
		run := logs.Origin{Source: pod.Namespace + "/" + pod.Name + "/" + c.Name, Node: pod.Pod.Node, Namespace: pod.Namespace, Pod: pod.Name, Container: c.Name}
		if succeeded(c) {
			passed = append(passed, run)
			continue
		}
		if c.State.Phase == kube.Running || c.State.Phase == kube.Terminated {
			read = append(read, run)
		}
		if c.Last.Phase == kube.Terminated {
			run.Source, run.Previous = run.Source+" (previous)", true
			read = append(read, run)
		}
	}
	return read, passed
}
