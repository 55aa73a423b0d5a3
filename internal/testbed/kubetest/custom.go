package kubetest

import (
	"fmt"
	"strings"
)

// Plural returns the resource that a custom kind usually has.
func Plural(kind string) string {
	if stem, ok := strings.CutSuffix(kind, "y"); ok && strings.TrimRight(stem, "aeou") == stem { // policies, but gateways
		kind = stem + "ie"
	}
	return strings.ToLower(kind) + "s"
}

// Define installs a custom kind whose scope is Namespaced or Cluster. No controller sets its status, so a manifest can.
func (c *Cluster) Define(apiVersion, kind, scope string) {
	c.t.Helper()
	group, version, _ := strings.Cut(apiVersion, "/")
	name := Plural(kind) + "." + group
	definition := fmt.Sprintf(`# %s
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]s}, spec: {
  group: %s, scope: %s, names: {kind: %s, plural: %s},
  versions: [{name: %s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`,
		name, group, scope, kind, Plural(kind), version)
	if _, err := c.Kubectl(definition, "create", "--filename=-"); err != nil {
		c.t.Fatal(err)
	}
	c.Await(name, "api-resources", "--output=name")
}
