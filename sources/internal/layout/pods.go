package layout

import (
	"path"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
)

// Pods are those that an input's paths and state name. They tell whose log a file is where its own
// path leaves something out, as in a folder that somebody's script filled.
type Pods struct {
	namespaces map[string]string // by pod; "" if unknown, and ambiguous if there are several
	containers map[[2]string]bool
}

const ambiguous = "*"

// NewPods returns an empty set.
func NewPods() *Pods {
	return &Pods{namespaces: map[string]string{}, containers: map[[2]string]bool{}}
}

// Add records the pod of an origin, if it has one.
func (p *Pods) Add(o logs.Origin) {
	if o.Pod == "" {
		return
	}
	switch known := p.namespaces[o.Pod]; {
	case known == "":
		p.namespaces[o.Pod] = o.Namespace
	case o.Namespace != "" && o.Namespace != known:
		p.namespaces[o.Pod] = ambiguous
	}
	p.containers[[2]string{o.Pod, o.Container}] = true
}

// A generated suffix or an ordinal, which ends the name of most pods.
var podSuffix = lazy.Regexp(`[a-z0-9]-(?:[b-df-hj-np-tv-xz24-9]{5}|\d{1,3})(?:[-_./]|$)`)

// tail is as much of a path as can name a pod: POD/CONTAINER/RUN.log at most.
func tail(name string) string {
	segments := split(name)
	return strings.Join(segments[max(len(segments)-3, 0):], "/")
}

func mayBePodLog(name string) bool {
	name = tail(name)
	return strings.Contains(name, "log") && !strings.Contains(name, "describe") && podSuffix().MatchString(name)
}

// Complete adds what is known of the pod to the origin of a file whose turn is AfterState.
func (p *Pods) Complete(name string, o logs.Origin) logs.Origin {
	if o.Pod == "" {
		name = tail(name)
		from, to := p.find(name)
		if to == 0 {
			return o
		}
		o.Pod, o.Container, o.Program = name[from:to], p.containerAfter(name[from:to], name[to:]), ""
	}
	if namespace := p.namespaces[o.Pod]; o.Namespace == "" && namespace != ambiguous {
		o.Namespace = namespace
	}
	return o
}

// find returns where the longest known name of a pod stands in a path, as whole words.
func (p *Pods) find(name string) (from, to int) {
	starts := []int{0}
	for i := 0; i <= len(name); i++ {
		if i < len(name) && strings.IndexByte("-_./", name[i]) < 0 {
			continue
		}
		for _, start := range starts {
			if _, known := p.namespaces[name[start:i]]; known && i-start > to-from && podSuffix().MatchString(name[start:i]) {
				from, to = start, i
			}
		}
		starts = append(starts, i+1)
	}
	return from, to
}

// containerAfter reads the rest of a path as a container's name. Within the pod's folder that is a
// safe guess; in a file's name it may as well be a date.
func (p *Pods) containerAfter(pod, rest string) string {
	name := Program(strings.TrimLeft(rest, "-_./"))
	if inFolder := path.Dir(rest) != "."; p.containers[[2]string{pod, name}] || inFolder && !genericName().MatchString(name) {
		return name
	}
	return ""
}
