// Package kinds lists the kinds of object that have a typed form, and the names that people and tools give them.
package kinds

import (
	"slices"
	"strings"
)

// A Kind is one kind of object.
type Kind struct {
	Name, Group string
	// Resource is the plural that the API and RBAC use.
	Resource    string
	ClusterWide bool
	aliases     []string
}

// HoldsData reports whether the objects of a kind have data, which must never be fetched.
func (k Kind) HoldsData() bool { return k.Name == "Secret" || k.Name == "ConfigMap" }

// All returns every kind that has a typed form.
func All() []Kind { return slices.Clone(all) }

var all = []Kind{
	{"Pod", "", "pods", false, []string{"po"}},
	{"Event", "", "events", false, []string{"ev"}},
	{"Node", "", "nodes", true, []string{"no"}},
	{"Namespace", "", "namespaces", true, []string{"ns"}},
	{"Deployment", "apps", "deployments", false, []string{"deploy"}},
	{"ReplicaSet", "apps", "replicasets", false, []string{"rs"}},
	{"StatefulSet", "apps", "statefulsets", false, []string{"sts"}},
	{"DaemonSet", "apps", "daemonsets", false, []string{"ds"}},
	{"Job", "batch", "jobs", false, nil},
	{"CronJob", "batch", "cronjobs", false, []string{"cj"}},
	{"Service", "", "services", false, []string{"svc"}},
	{"Endpoints", "", "endpoints", false, []string{"ep"}},
	{"EndpointSlice", "discovery.k8s.io", "endpointslices", false, nil},
	{"PersistentVolumeClaim", "", "persistentvolumeclaims", false, []string{"pvc", "pvcs"}},
	{"PersistentVolume", "", "persistentvolumes", true, []string{"pv", "pvs"}},
	{"StorageClass", "storage.k8s.io", "storageclasses", true, []string{"sc"}},
	{"ResourceQuota", "", "resourcequotas", false, []string{"quota"}},
	{"LimitRange", "", "limitranges", false, []string{"limits"}},
	{"PodDisruptionBudget", "policy", "poddisruptionbudgets", false, []string{"pdb"}},
	{"Ingress", "networking.k8s.io", "ingresses", false, []string{"ing"}},
	{"HTTPRoute", Gateway, "httproutes", false, nil},
	{"GRPCRoute", Gateway, "grpcroutes", false, nil},
	{"TLSRoute", Gateway, "tlsroutes", false, nil},
	{"TCPRoute", Gateway, "tcproutes", false, nil},
	{"UDPRoute", Gateway, "udproutes", false, nil},
	{"Route", "route.openshift.io", "routes", false, nil},
	{"ValidatingWebhookConfiguration", "admissionregistration.k8s.io", "validatingwebhookconfigurations", true, nil},
	{"MutatingWebhookConfiguration", "admissionregistration.k8s.io", "mutatingwebhookconfigurations", true, nil},
	{"APIService", "apiregistration.k8s.io", "apiservices", true, nil},
	{"ServiceAccount", "", "serviceaccounts", false, []string{"sa"}},
	{"PriorityClass", "scheduling.k8s.io", "priorityclasses", true, []string{"pc"}},
	{"ConfigMap", "", "configmaps", false, []string{"cm"}},
	{"Secret", "", "secrets", false, nil},
}

// Gateway is the group of the Gateway API.
const Gateway = "gateway.networking.k8s.io"

// Of finds the kind that an object's apiVersion and kind name. The apiVersion may be missing.
// Other groups reuse names: Longhorn has a Node, and Knative a Service.
func Of(apiVersion, kind string) (Kind, bool) {
	for _, k := range all {
		if k.Name == kind {
			return k, apiVersion == "" || k.servedBy(Group(apiVersion))
		}
	}
	return Kind{}, false
}

func (k Kind) servedBy(group string) bool {
	return group == k.Group || group == "extensions" && k.Group != "" || group == "events.k8s.io" && k.Name == "Event"
}

// Group returns the group in an apiVersion, which is empty for the core group.
func Group(apiVersion string) string { return apiVersion[:max(strings.IndexByte(apiVersion, '/'), 0)] }

// Called finds a kind by what kubectl or a file's name calls it: deploy, deployments.apps, storage-classes.
func Called(word string) (Kind, bool) {
	word, group, qualified := strings.Cut(strings.ToLower(word), ".")
	word = strings.ReplaceAll(word, "-", "")
	for _, k := range all {
		if word == k.Resource || strings.EqualFold(word, k.Name) || slices.Contains(k.aliases, word) {
			return k, !qualified || k.servedBy(group)
		}
	}
	return Kind{}, false
}

// Qualified returns the name by which kubectl cannot mistake the kind for another group's.
func (k Kind) Qualified() string { return strings.TrimSuffix(k.Resource+"."+k.Group, ".") }

// NameOnly reports whether nothing is kept of such an object but that it exists.
func (k Kind) NameOnly() bool {
	return k.Name == "ServiceAccount" || k.Name == "PriorityClass" || k.Name == "ConfigMap" || k.Name == "Secret"
}
