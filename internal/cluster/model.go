// Package cluster is the model of one cluster: what exists, how it is, and what it depends on. It
// knows how Kubernetes objects relate, and nothing about failures.
package cluster

import (
	"cmp"
	"slices"
	"strings"

	"analyzer/pipeline/kube"
)

// A Model is one cluster's objects. It is not safe for concurrent use.
type Model struct {
	// Now gives the time on a node's clock, or with no node on the control plane's.
	Now func(node string) int64

	// Two namesakes show a name to be ambiguous. Those of further namespaces are in namesakes instead of byName.
	byName    map[name][]*Object
	namesakes map[placedName]*Object
	byKind    map[name][]*Object // by kind and namespace, and with no namespace all of a kind
	byAddress map[string]*Object // nil where several have it
	// listed has the kinds and namespaces of which every object is known.
	listed      map[name]bool
	lastCreated int64
	memo        memo
}

type name struct{ kind, name string }

type placedName struct {
	name
	namespace string
}

// An Object is all that was said of one thing.
type Object struct {
	// Object is the fullest statement, completed from the others. File is where it stands.
	*kube.Object
	File string
	// Latest is the statement whose status to believe.
	Latest Statement

	// Controller is its owner, if that is known too, and Owned the reverse.
	Controller *Object
	Owned      []*Object

	model    *Model
	selected []*Object
	resolved bool // selected is filled in
}

// New builds a model. The order of the statements does not matter.
func New(statements []Statement) *Model {
	statements = podsOfContainers(statements)
	m := &Model{
		byName: make(map[name][]*Object, len(statements)), namesakes: map[placedName]*Object{}, byKind: map[name][]*Object{},
		byAddress: map[string]*Object{}, listed: map[name]bool{},
	}
	statements = m.current(statements)
	slices.SortFunc(statements, fullestFirst)
	all := make([]*Object, 0, len(statements))
	inFile := map[string]int{}
	namespaceOf := map[string]string{} // of each table that leaves it out, as its other rows show
	for _, s := range statements {
		if o := m.same(s); o != nil {
			if o.add(s); s.Namespace == "" {
				namespaceOf[s.File] = o.Namespace
			}
			if s.Form == kube.Row && s.Seen == 0 && (o.Namespace != "" || o.Node != nil) { // the table lists them, whatever else describes them
				m.listed[name{kindOf(o.Kind), o.Namespace}] = true
			}
			continue
		}
		o := &Object{Object: s.Object, File: s.File, Latest: s, model: m}
		m.indexName(o)
		all = append(all, o)
		inFile[o.File]++
	}
	for _, o := range all {
		if namespace := namespaceOf[o.File]; o.Namespace == "" && o.Form == kube.Row && namespace != "" && (o.Pod != nil || o.Workload != nil || o.Service != nil) {
			placed := *o.Object
			placed.Namespace, o.Object = namespace, &placed
		}
		// One object by itself may be all that somebody asked for, and a live source says what it has listed.
		m.index(o, o.Latest.Seen == 0 && (o.Form == kube.Row || o.Form == kube.Manifest && inFile[o.File] > 1))
	}
	for _, o := range all {
		m.adopt(o)
	}
	return m
}

func fullestFirst(a, b Statement) int {
	switch {
	case a.Form != b.Form:
		return cmp.Compare(b.Form, a.Form)
	case a.Namespace != b.Namespace:
		return strings.Compare(b.Namespace, a.Namespace)
	case a.Name != b.Name:
		return strings.Compare(a.Name, b.Name)
	}
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Host(), b.Host()))
}

// current notes the listings, and drops what a live watch has seen deleted or no longer lists.
func (m *Model) current(statements []Statement) []Statement {
	listings := map[name]Statement{}
	for _, s := range statements {
		if s.Form == kube.List {
			listings[name{s.Kind, s.Namespace}], m.listed[name{kindOf(s.Kind), s.Namespace}] = s, !s.Gone
		}
	}
	return slices.DeleteFunc(statements, func(s Statement) bool {
		return s.Form == kube.List || s.Gone || listings[name{s.Kind, s.Namespace}].Omits(s) || listings[name{s.Kind, ""}].Omits(s)
	})
}

// same returns the object that an earlier statement was about too.
func (m *Model) same(s Statement) *Object {
	if s.Unit != nil {
		return nil
	}
	o := m.Get(s.Kind, s.Namespace, s.Name)
	if o == nil || (o.Group != s.Group && o.Form == s.Form) {
		return nil
	}
	return o
}

// add completes o from a statement that says less.
func (o *Object) add(s Statement) {
	if s.Compare(o.Latest) > 0 {
		o.Latest = s
	}
	full := *o.Object
	full.Namespace, full.Created, full.Owner = cmp.Or(full.Namespace, s.Namespace), cmp.Or(s.Created, full.Created), cmp.Or(full.Owner, s.Owner)
	if full.Pod != nil && s.Pod != nil {
		pod := *full.Pod
		pod.Node, pod.IP, full.Pod = cmp.Or(pod.Node, s.Pod.Node), cmp.Or(pod.IP, s.Pod.IP), &pod
	}
	if full.Node != nil && s.Node != nil && full.Node.Requested == nil {
		node := *full.Node
		node.IP, node.Requested, full.Node = cmp.Or(node.IP, s.Node.IP), s.Node.Requested, &node
	}
	if full.Workload != nil && s.Workload != nil && full.Form == kube.Description { // it counts running pods, and a row ready ones
		workload := *full.Workload
		workload.Ready, full.Workload = s.Workload.Ready, &workload
	}
	o.Object = &full
}

func (m *Model) indexName(o *Object) {
	if o.Kind == "Node" && o.Node == nil { // Longhorn has a Node too
		return
	}
	key := nameOf(o.Kind, o.Name)
	if o.Namespace == "" || len(m.byName[key]) < 2 || m.Get(o.Kind, "", o.Name) != nil {
		m.byName[key] = append(m.byName[key], o)
	} else if first := m.Get(o.Kind, o.Namespace, o.Name); first == nil || first.Namespace == "" {
		m.namesakes[placedName{key, o.Namespace}] = o
	}
}

func (m *Model) index(o *Object, listed bool) {
	if !o.Created.At.IsZero() {
		m.lastCreated = max(m.lastCreated, o.Created.At.UnixNano())
	}
	kind := kindOf(o.Kind)
	if m.byKind[name{kind, ""}] = append(m.byKind[name{kind, ""}], o); o.Namespace != "" {
		m.byKind[name{kind, o.Namespace}] = append(m.byKind[name{kind, o.Namespace}], o)
		m.listed[name{kind, o.Namespace}] = m.listed[name{kind, o.Namespace}] || listed
	}
	var addresses []string
	switch {
	case o.Pod != nil && !o.Pod.HostNetwork && o.Phase != "Succeeded" && o.Phase != "Failed": // a finished pod's address is reused
		addresses = []string{o.Pod.IP}
	case o.Node != nil:
		addresses = []string{o.Node.IP}
		m.listed[name{kind, ""}] = m.listed[name{kind, ""}] || listed
	case o.Service != nil:
		addresses = o.Service.IPs
	}
	for _, ip := range addresses {
		// A table does not say which pods are on the host's network, and share its address.
		switch other, taken := m.byAddress[ip]; {
		case ip == "", other != nil && other.Node != nil:
		case !taken || o.Node != nil:
			m.byAddress[ip] = o
		default:
			m.byAddress[ip] = nil
		}
	}
}

func kindOf(kind string) string {
	switch kind { // these are asked for so often that a copy shows
	case "Pod":
		return "pod"
	case "Node":
		return "node"
	case "Service":
		return "service"
	case "ReplicaSet":
		return "replicaset"
	}
	return strings.ToLower(kind)
}

func nameOf(kind, object string) name {
	if kind = kindOf(kind); kind == "node" {
		object = ShortNode(object)
	}
	return name{kind, object}
}

// ShortNode drops a node's domain, since the journal has only the host's short name.
func ShortNode(node string) string {
	if node != "" && node[0] <= '9' && strings.Trim(node, "0123456789.") == "" {
		return node
	}
	short, _, _ := strings.Cut(node, ".")
	return strings.ToLower(short)
}

// Get finds an object, or returns nil. The kind's case does not matter. A table may have left the
// namespace out, and so may a log: then the name must be unique.
func (m *Model) Get(kind, namespace, object string) *Object {
	key := nameOf(kind, object)
	found := m.namesakes[placedName{key, namespace}]
	if found != nil {
		return found
	}
	for _, o := range m.byName[key] {
		switch {
		case o.Namespace == namespace && namespace != "":
			return o
		case o.Namespace != "" && namespace != "":
		case found == nil || found.Namespace == "":
			found = o
		case o.Namespace != "":
			return nil
		}
	}
	return found
}

// All returns the objects of a kind in a namespace, or with no namespace in the whole cluster.
func (m *Model) All(kind, namespace string) []*Object { return m.byKind[name{kindOf(kind), namespace}] }

// Kinds returns the kinds that there are objects of, in lower case.
func (m *Model) Kinds() []string {
	var kinds []string
	for key := range m.byKind {
		if key.name == "" {
			kinds = append(kinds, key.kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

// Listed reports whether every object of a kind in a namespace is known, so that a missing one does not exist.
func (m *Model) Listed(kind, namespace string) bool {
	return m.listed[name{kindOf(kind), namespace}] || m.listed[name{kindOf(kind), ""}]
}

// LastCreated returns when the API server last made an object, or 0. Its clock reads no earlier than that.
func (m *Model) LastCreated() int64 { return m.lastCreated }

// Len returns the number of objects.
func (m *Model) Len() int {
	n := 0
	for _, kind := range m.Kinds() {
		n += len(m.All(kind, ""))
	}
	return n
}

// Empty reports whether no object is known.
func (m *Model) Empty() bool { return len(m.byKind) == 0 }

// Model returns the model that o is in.
func (o *Object) Model() *Model { return o.model }

// String returns kind/name, with the kind in lower case.
func (o *Object) String() string { return kube.Ref{Kind: o.Kind, Name: o.Name}.String() }
