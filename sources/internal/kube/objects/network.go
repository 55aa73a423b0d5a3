package objects

import (
	"cmp"
	"slices"

	"analyzer/pipeline/kube"
	"analyzer/sources/internal/kube/entries"
	"analyzer/sources/internal/kube/kinds"
)

// readNetwork completes a Service, its endpoints, or something that calls one.
func readNetwork(o *kube.Object, v *value) {
	spec := v.at("spec")
	call := func(name string, namespace, service, port *value) {
		if service.text() != "" {
			ref := kube.Ref{Kind: "Service", Namespace: namespace.text(), Name: service.text()}
			o.Backends = append(o.Backends, kube.Backend{Name: name, Service: ref, Port: port.text(), Cite: cite(service)})
		}
	}
	switch {
	case o.Kind == "Service":
		o.Service = readService(spec)
	case o.Kind == "Endpoints" || o.Kind == "EndpointSlice":
		o.Endpoints = readEndpoints(o, v)
	case o.Kind == "Ingress":
		backend := func(name string, b *value) {
			call(name, nil, cmp.Or(b.at("service", "name"), b.at("serviceName")),
				cmp.Or(b.at("service", "port", "number"), b.at("service", "port", "name"), b.at("servicePort")))
		}
		backend("", cmp.Or(spec.at("defaultBackend"), spec.at("backend")))
		for _, rule := range spec.list("rules") {
			for _, path := range rule.list("http", "paths") {
				backend(rule.text("host")+path.text("path"), path.at("backend"))
			}
		}
	case o.Group == kinds.Gateway:
		host := cmp.Or(spec.texts("hostnames")...)
		for _, rule := range spec.list("rules") {
			for _, b := range rule.list("backendRefs") {
				if b.text("group") == "" && cmp.Or(b.text("kind"), "Service") == "Service" {
					call(host, b.at("namespace"), b.at("name"), b.at("port"))
				}
			}
		}
		o.Conditions = entries.Worst(conditionsOfAll(currentParents(v)))
	case o.Kind == "Route":
		for _, to := range append([]*value{spec.at("to")}, spec.list("alternateBackends")...) {
			call(spec.text("host")+spec.text("path"), nil, to.at("name"), nil) // its targetPort is the pod's, not the Service's
		}
		o.Conditions = entries.Worst(conditionsOfAll(v.list("status", "ingress")))
	case o.Kind == "APIService":
		call("", spec.at("service", "namespace"), spec.at("service", "name"), spec.at("service", "port"))
	default:
		for _, hook := range v.list("webhooks") {
			if s := hook.at("clientConfig", "service"); s.text("name") != "" {
				call(hook.text("name"), s.at("namespace"), s.at("name"), s.at("port"))
				o.Backends[len(o.Backends)-1].Optional = hook.text("failurePolicy") == "Ignore"
			}
		}
	}
}

// conditionsOfAll lists the conditions of each item of a status, such as a route's parents.
func conditionsOfAll(items []*value) (all []kube.Condition) {
	for _, item := range items {
		all = append(all, readConditions(item.list("conditions"))...)
	}
	return all
}

// currentParents leaves out the status that a Gateway's controller left behind when the route moved to another.
func currentParents(route *value) []*value {
	wanted := route.at("spec", "parentRefs")
	return slices.DeleteFunc(slices.Clone(route.list("status", "parents")), func(parent *value) bool {
		return wanted != nil && wanted.with("name", parent.text("parentRef", "name")) == nil
	})
}

func readService(spec *value) *kube.Service {
	ips := spec.texts("clusterIPs")
	if ips == nil {
		ips = []string{spec.text("clusterIP")}
	}
	if ips[0] == "None" || ips[0] == "" {
		ips = nil
	}
	return &kube.Service{
		Type: cmp.Or(spec.text("type"), "ClusterIP"), IPs: ips, ExternalName: spec.text("externalName"), Selector: readSelector(spec.at("selector")),
		Ports: each(spec.list("ports"), func(p *value) kube.Port {
			target := cmp.Or(p.at("targetPort"), p.at("port"))
			return kube.Port{Name: p.text("name"), Number: p.number("port"), Protocol: cmp.Or(p.text("protocol"), "TCP"), Target: target.text(), Cite: cite(target)}
		}),
	}
}

func readEndpoints(o *kube.Object, v *value) *kube.Endpoints {
	e := &kube.Endpoints{Service: o.Name}
	if o.Kind == "EndpointSlice" {
		e.Service = o.Labels["kubernetes.io/service-name"]
	}
	ip := func(address *value) string { return address.text("ip") }
	for _, subset := range v.list("subsets") {
		e.Ready = append(e.Ready, each(subset.list("addresses"), ip)...)
		e.NotReady = append(e.NotReady, each(subset.list("notReadyAddresses"), ip)...)
	}
	for _, endpoint := range v.list("endpoints") {
		if endpoint.text("conditions", "ready") == "false" {
			e.NotReady = append(e.NotReady, endpoint.texts("addresses")...)
		} else {
			e.Ready = append(e.Ready, endpoint.texts("addresses")...)
		}
	}
	return e
}
