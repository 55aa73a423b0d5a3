package bundle

import (
	"fmt"
	"strings"
	"testing"

	"analyzer/pipeline"
)

// The help in a schema is Markdown, and its rules are folded anywhere.
const schemaAlone = `openAPIV3Schema:
  properties:
    spec:
      description: |-
        Listeners are taken in this order:

        1. the oldest
        2. by namespace
        3. by name
        ` + "```" + `
        reason: HostnameConflict
        ` + "```" + `
        ` + "`BackendNotFound`" + `
      x-kubernetes-validations:
      - rule: size(self.listeners)
          > 0
    status:
      default:
        conditions:
        - message: Waiting for controller
          reason: Pending
`

const describedDefinition = `Name:         gateways.gateway.networking.k8s.io
Namespace:
API Version:  apiextensions.k8s.io/v1
Kind:         CustomResourceDefinition
Spec:
  Versions:
    Schema:
      openAPIV3Schema:
        Description:  A Gateway has listeners.

Where two conflict, they have
` + "```" + `
reason: HostnameConflict
` + "```" + `
        Properties:
          Status:
            Default:
              Conditions:
                Message:  Waiting for controller
                Reason:   Pending
Status:
  Stored Versions:
    v1
Events:  <none>
`

const waitingGateway = `apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: web
  namespace: shop
  creationTimestamp: "2026-03-01T10:00:00Z"
status:
  conditions:
  - message: Waiting for controller
    reason: Pending
    status: Unknown
    type: Accepted
`

func causes(t *testing.T, path string) string {
	t.Helper()
	lib, err := builtIn()
	must(t, err)
	report, err := pipeline.New(lib, pipeline.Options{}).Scan(t.Context(), Open(path, Options{}))
	must(t, err)
	var ids []string
	for _, in := range report.Incidents {
		ids = append(ids, in.Cause.Signature)
	}
	return strings.Join(ids, " ")
}

func indented(text string, blanks int) string {
	margin := strings.Repeat(" ", blanks)
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}

func TestASchemaIsNoEvidenceAndHidesNone(t *testing.T) {
	const definition = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: gateways\nspec:\n  versions:\n  - schema:\n"
	for name, schema := range map[string]string{"alone": schemaAlone, "defined": definition + indented(schemaAlone, 6), "described": describedDefinition} {
		t.Run(name, func(t *testing.T) {
			paste := func(below string) string {
				return saved(t, "paste.txt", []byte("$ kubectl get crd gateways\n"+schema+"$ kubectl get gateway web\n"+below))
			}
			if got := causes(t, paste("No resources found\n")); got != "" {
				t.Errorf("the schema alone gives %s", got)
			}
			for form, path := range map[string]string{
				"a paste":          paste(waitingGateway),
				"a pasted status":  paste("    Message:  Waiting for controller\n"),
				"a folder of YAML": folderOf(t, text("crd.txt", schema), text("gateway.yaml", waitingGateway)),
				"a folder of JSON": folderOf(t, text("crd.txt", schema), text("gateway.json", asJSON(t, waitingGateway))),
			} {
				if got := causes(t, path); got != "gateway.no-controller" {
					t.Errorf("%s with a waiting Gateway gives %q", form, got)
				}
			}
		})
	}
}

func TestAGatewayWaitsTenMinutesForItsController(t *testing.T) {
	for minute, want := range map[int]string{5: "", 15: "gateway.no-controller"} {
		log := text("a.log", fmt.Sprintf("2026-03-01T10:%02d:00Z all is well\n", minute))
		if got := causes(t, folderOf(t, log, text("gateway.yaml", waitingGateway))); got != want {
			t.Errorf("after %d minutes: got %q, want %q", minute, got, want)
		}
	}
}

func TestASchemaThatAProgramLogsIsNoWaitingGateway(t *testing.T) {
	for blanks, want := range map[int]string{2: "gateway.no-controller", 16: ""} {
		var log string
		for minute := range 20 {
			log += fmt.Sprintf("2026-03-01T10:%02d:00Z stdout F %*s- message: Waiting for controller\n", minute, blanks, "")
		}
		if got := causes(t, folderOf(t, text("operator.log", log))); got != want {
			t.Errorf("%d blanks deep: got %q, want %q", blanks, got, want)
		}
	}
}
