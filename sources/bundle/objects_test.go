package bundle

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"analyzer/pipeline"
	"analyzer/signatures"
)

func repeated(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func asJSON(t *testing.T, manifest string) string {
	t.Helper()
	var object map[string]any
	must(t, yaml.Unmarshal([]byte(manifest), &object))
	data, err := json.MarshalIndent(object, "", "  ")
	must(t, err)
	return string(data)
}

// What the signature tests stands behind 25,000 lines of history and 500 other fields, and its message is long.
func TestALargeCustomResourceKeepsWhatSignaturesTest(t *testing.T) {
	message := repeated(100, "Deployment web-%d is invalid, ") + "and so is the last"
	manifest := "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: shop\n  namespace: argocd\nstatus:\n" +
		repeated(500, "  count%03d: 1\n") + "  history:\n" + repeated(25_000, "  - id: %d\n") +
		"  operationState:\n    message: '" + message + "'\n    phase: Failed\n  sourceType: Helm\n  sources: 2\n"
	described := "Name:         shop\nNamespace:    argocd\nAPI Version:  argoproj.io/v1alpha1\nKind:         Application\nStatus:\n" +
		repeated(500, "  count%03d:  1\n") + "  History:\n" + repeated(25_000, "    Id:  %d\n") +
		"  Operation State:\n    Message:  " + message + "\n    Phase:    Failed\n  Source Type:  Helm\n  Sources:      2\nEvents:  <none>\n"
	for name, data := range map[string]string{"app.yaml": manifest, "app.json": asJSON(t, manifest), "app.txt": described} {
		t.Run(name, func(t *testing.T) {
			cause := diagnose(t, Open(folderOf(t, text(name, data)), Options{}))[0].Cause
			if cause.Signature != "gitops.application-failing" || !strings.Contains(cause.Explanation, "Deployment web-0 is invalid") {
				t.Errorf("got %s: %s", cause.Signature, cause.Explanation)
			}
		})
	}
}

func TestAFieldThatASignatureQuotesIsMasked(t *testing.T) {
	lib, err := signatures.Load(signatures.Options{Paths: []string{saved(t, "own.yaml", []byte(`version: 1
signatures:
  - id: shop.backup-failed
    title: The backup failed with {{ .said }}
    severity: warning
    match:
      object: Backup
      where: field("status.result").text == "Failed"
      cite: [field("status.password"), field("status.target")]
    let:
      said: '[field("status.password").text, field("status.target").text]'
`))}})
	must(t, err)
	const target = "postgres://app:hunter2@db:5432"
	for name, data := range map[string]string{
		"backup.yaml": "apiVersion: example.com/v1\nkind: Backup\nmetadata:\n  name: a\nstatus:\n  password: hunter2\n  result: Failed\n  target: " + target + "\n",
		"backup.txt":  "Name:  a\nNamespace:  b\nAPI Version:  example.com/v1\nKind:  Backup\nStatus:\n  Password:  hunter2\n  Result:  Failed\n  Target:  " + target + "\n",
	} {
		report, err := pipeline.New(lib, pipeline.Options{}).Scan(t.Context(), Open(folderOf(t, text(name, data)), Options{}))
		must(t, err)
		got, err := json.Marshal(report)
		must(t, err)
		if !strings.Contains(string(got), "@db:5432") || strings.Contains(string(got), "hunter2") {
			t.Errorf("%s gives %s", name, got)
		}
	}
}
