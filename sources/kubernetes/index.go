package kubernetes

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/gather"
	"analyzer/sources/internal/kube/kinds"
)

const (
	// A pod that is not ready may simply be starting, for this long.
	startGrace = time.Minute
	// A container that has died is in trouble for this long, even if it runs again.
	deathLasts = 10 * time.Minute
	// Replicas fail alike, and 500 of them must not take the place of everything else.
	replicasRead = 3
)

// An index keeps the little that it takes to choose logs. It is safe for concurrent use.
type index struct {
	options *Options

	mu       sync.Mutex // guards the fields below
	pods     map[name]*pod
	services map[name]*kube.Service
	slices   map[name]*kube.Endpoints
	nodes    map[string]node
	changed  bool
}

type node struct {
	ready bool
	beat  time.Time
	ahead time.Duration // of this machine's clock
}

// A pod does not change once it is in the index.
type pod struct {
	name
	node, workload string
	created        int64
	labels         map[string]string
	calls          []string // the addresses in its environment
	containers     []container

	system, daemon bool
	// It is failing from one time until another, in seconds.
	failingFrom, failingUntil int64
}

// A container has runs, which count from 0.
type container struct {
	name string
	// previous and current are the runs whose logs the kubelet has, or -1.
	previous, current int
	ended             bool // of the current run
}

func newIndex(o *Options) *index {
	return &index{options: o, pods: map[name]*pod{}, services: map[name]*kube.Service{}, slices: map[name]*kube.Endpoints{}, nodes: map[string]node{}}
}

func keep[V any](in map[name]*V, at name, value *V) {
	if in[at] = value; value == nil {
		delete(in, at)
	}
}

func (x *index) put(o *kube.Object) {
	if k, _ := kinds.Of("", o.Kind); k.Group != o.Group || x.options.NoLogs && o.Kind != "Node" { // Knative has a Service too
		return
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	switch at := (name{o.Namespace, o.Name}); o.Kind {
	case "Pod":
		keep(x.pods, at, x.digest(o))
	case "Service":
		keep(x.services, at, o.Service)
	case "EndpointSlice":
		keep(x.slices, at, o.Endpoints)
	case "Node":
		n := x.nodes[o.Name]
		n.ready = o.Condition("Ready").Status == "True"
		if x.nodes[o.Name] = n; o.Gone {
			delete(x.nodes, o.Name)
		}
		return
	default:
		return
	}
	x.changed = true
}

// heartbeat learns a node's clock from a status that it has just posted.
func (x *index) heartbeat(called string, at, now time.Time) {
	x.mu.Lock()
	defer x.mu.Unlock()
	n := x.nodes[called]
	if !n.beat.IsZero() && at.After(n.beat) {
		n.ahead = at.Sub(now).Truncate(time.Minute)
	}
	n.beat = at
	x.nodes[called] = n
}

// digest returns nil for a pod that is gone, or that is an analyzer, whose log quotes its evidence.
func (x *index) digest(o *kube.Object) *pod {
	if o.Pod == nil || o.Labels["app.kubernetes.io/name"] == "analyzer" {
		return nil
	}
	p := &pod{
		name: name{o.Namespace, o.Name}, node: o.Pod.Node, workload: o.Owner.Name, created: o.Created.At.Unix(),
		labels: o.Labels, calls: gather.Addresses(o.Pod), daemon: o.Owner.Kind == "DaemonSet",
		system: strings.HasPrefix(o.Pod.PriorityClass, "system-") || slices.ContainsFunc(x.options.SystemNamespaces, func(glob string) bool {
			fits, _ := path.Match(glob, o.Namespace) // New has checked it
			return fits
		}),
	}
	if o.Owner.Kind == "Node" || p.workload == "" {
		p.workload = o.Name
	}
	runs, _ := gather.Logs(o)
	var died time.Time
	for _, c := range o.Pod.Containers {
		kept := container{name: c.Name, previous: -1, current: -1, ended: c.State.Phase == kube.Terminated}
		for _, run := range runs { // the current one comes first
			switch {
			case run.Container != c.Name:
			case !run.Previous:
				kept.current = c.Restarts
			case kept.current >= 0:
				kept.previous = c.Restarts - 1
			default:
				kept.previous = c.Restarts
			}
		}
		if max(kept.previous, kept.current) >= 0 {
			p.containers = append(p.containers, kept)
			died = slices.MaxFunc([]time.Time{died, c.State.Finished.At, c.Last.Finished.At}, time.Time.Compare)
		}
	}
	p.failingFrom, p.failingUntil = failing(o, died)
	return p
}

func failing(o *kube.Object, died time.Time) (from, until int64) {
	const always = 1 << 62
	trouble := gather.TroubleOf(o)
	switch {
	case !o.Deleting.IsZero():
		return 0, 0
	case o.Phase == "Failed" || trouble == gather.Restarted:
		return 0, died.Add(deathLasts).Unix()
	case trouble == gather.NotReady && !died.IsZero():
		return 0, always
	case o.Unready():
		return cmp.Or(o.Condition("Ready").Since, o.Created).At.Add(startGrace).Unix(), always
	}
	return 0, 0
}

func (p *pod) failing(now time.Time) bool {
	return p.failingFrom <= now.Unix() && now.Unix() < p.failingUntil
}

// A need is why a pod's logs are read. The lowest comes first.
type need int

const (
	isFailing need = iota
	callsFailing
	isSystem
	wasWanted
	isSystemDaemon
)

type candidate struct {
	*pod
	need need
	// replica counts the pods of its workload that come before it.
	replica int
}

// candidates returns the pods whose logs are worth reading, the most needed first. lingers names
// those that were wanted a moment ago, whose next lines may show that they have recovered.
func (x *index) candidates(now time.Time, lingers map[name]bool) []candidate {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.changed = false
	down := x.servicesDown(now)
	var all []candidate
	for _, p := range x.pods {
		switch {
		case len(p.containers) == 0:
		case p.failing(now):
			all = append(all, candidate{pod: p, need: isFailing})
		case len(down) > 0 && slices.ContainsFunc(p.calls, func(address string) bool { return gather.Calls(address, p.namespace, down.has) }):
			all = append(all, candidate{pod: p, need: callsFailing})
		case p.system && !p.daemon:
			all = append(all, candidate{pod: p, need: isSystem})
		case p.system:
			all = append(all, candidate{pod: p, need: isSystemDaemon})
		case lingers[p.name]:
			all = append(all, candidate{pod: p, need: wasWanted})
		}
	}
	slices.SortFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.need, b.need), cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.created, b.created), cmp.Compare(a.name.name, b.name.name))
	})
	replicas := map[name]int{}
	for i, c := range all {
		all[i].replica = replicas[name{c.namespace, c.workload}]
		replicas[name{c.namespace, c.workload}]++
	}
	// Each node's daemon has its own story, so those take whatever room is left.
	all = slices.DeleteFunc(all, func(c candidate) bool { return c.replica >= replicasRead && (!c.daemon || !c.system) })
	slices.SortStableFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.replica/replicasRead, b.replica/replicasRead), cmp.Compare(a.need, b.need), cmp.Compare(a.replica, b.replica))
	})
	return all
}

// A serviceSet has Services by their names, and by their addresses with no namespace.
type serviceSet map[name]bool

func (s serviceSet) has(namespace, service string) bool { return s[name{namespace, service}] }

// servicesDown returns those that select a failing pod, or have nothing ready behind them.
func (x *index) servicesDown(now time.Time) serviceSet {
	failing := map[string][]*pod{}
	for _, p := range x.pods {
		if p.failing(now) {
			failing[p.namespace] = append(failing[p.namespace], p)
		}
	}
	ready := map[name]bool{}
	for at, e := range x.slices {
		at.name = e.Service
		ready[at] = ready[at] || len(e.Ready) > 0
	}
	down := serviceSet{}
	for at, s := range x.services {
		selects := func(p *pod) bool { return len(s.Selector.Terms) > 0 && s.Selector.Matches(p.labels) }
		if up, known := ready[at]; known && !up || slices.ContainsFunc(failing[at.namespace], selects) {
			down[at] = true
			for _, ip := range s.IPs {
				down[name{"", ip}] = true
			}
		}
	}
	return down
}

func (x *index) hasChanged() bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.changed
}

func (x *index) hasPod(at name) bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.pods[at] != nil
}

// nodeTimes returns the time on each node that is ready.
func (x *index) nodeTimes(now time.Time) map[string]time.Time {
	x.mu.Lock()
	defer x.mu.Unlock()
	times := make(map[string]time.Time, len(x.nodes))
	for _, p := range x.pods { // with rights for one namespace, a node is known only by its pods
		if _, known := x.nodes[p.node]; !known && p.node != "" {
			times[p.node] = now
		}
	}
	for called, n := range x.nodes {
		if n.ready {
			times[called] = now.Add(n.ahead)
		}
	}
	return times
}
