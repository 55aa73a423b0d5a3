package entries

import (
	"slices"

	"analyzer/pipeline/kube"
)

// Worst keeps one condition of each type, where several gateways or routers each say how a route is. One that refuses it counts.
func Worst(conditions []kube.Condition) []kube.Condition {
	var all []kube.Condition
	for _, c := range conditions {
		if at := slices.IndexFunc(all, func(other kube.Condition) bool { return other.Type == c.Type }); at < 0 {
			all = append(all, c)
		} else if c.Status == "False" && c.Type != conflicted || c.Status == "True" && c.Type == conflicted {
			all[at] = c
		}
	}
	return all
}

const conflicted = "Conflicted"

// WithListeners adds to a Gateway's conditions those that only its listeners have the reason for.
func WithListeners(own, listeners []kube.Condition) []kube.Condition {
	return Worst(append(own, slices.DeleteFunc(listeners, func(c kube.Condition) bool { return c.Type != "ResolvedRefs" && c.Type != conflicted })...))
}
