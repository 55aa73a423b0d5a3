//go:build integration

package deploy_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"analyzer/internal/testbed/kubetest"
	"analyzer/internal/testbed/servetest"
	"analyzer/signatures"
	"analyzer/sources/kubernetes"
)

func render(t *testing.T, flags ...string) string {
	t.Helper()
	helm := kubetest.Program(t, "helm")
	run(t, helm, append([]string{"lint", "--strict", "chart"}, flags...)...)
	return run(t, helm, append([]string{"template", "analyzer", "chart"}, flags...)...)
}

// shipped returns every set of manifests, by the file that it comes from.
func shipped(t *testing.T) map[string]string {
	examples, err := filepath.Glob("chart/examples/*.yaml")
	if err != nil || len(examples) == 0 {
		t.Fatal("no examples", err)
	}
	all := map[string]string{"sidecar.yaml": read(t, "sidecar.yaml")}
	for _, values := range append(examples, "chart/values.yaml", "testdata/other-values.yaml") {
		namespace := "restricted"
		if strings.Contains(values, "daemonset") {
			namespace = "default"
		}
		all[values] = render(t, "--values", values, "--namespace", namespace)
	}
	return all
}

// program is the analyzer, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "analyzer")
	if err == nil {
		defer os.RemoveAll(dir)
		program, err = servetest.Build(dir)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func TestEveryConfigPassesItsCheck(t *testing.T) {
	contains(t, run(t, program, "config", "check", "debian/analyzer.yaml"), "is valid")
	for name, manifests := range shipped(t) {
		t.Run(name, func(t *testing.T) {
			for _, p := range pods(t, parse(t, manifests)) {
				contains(t, command{env: p.environment()}.run(t, program, "config", "check", p.config()), "is valid")
			}
		})
	}
}

func TestEachServiceSelectsOneWorkload(t *testing.T) {
	objects := parse(t, render(t, "--values", "chart/examples/split.yaml"))
	var pairs []string
	for _, service := range objects {
		var selector map[string]string
		if service.Kind != "Service" || service.Spec.Selector.Decode(&selector) != nil {
			continue
		}
		for _, workload := range objects {
			selected := true
			for key, value := range selector {
				selected = selected && workload.Spec.Template.Metadata.Labels[key] == value
			}
			if selected {
				pairs = append(pairs, service.Metadata.Name+">"+workload.Metadata.Name)
			}
		}
	}
	if slices.Sort(pairs); strings.Join(pairs, " ") != "analyzer-correlate>analyzer-correlate analyzer-match>analyzer-match analyzer-watch>analyzer-watch" {
		t.Error(pairs)
	}
}

func TestTheRightsAreThoseThatTheSourceUses(t *testing.T) {
	rights := func(flags ...string) (all []string) {
		for _, o := range parse(t, render(t, flags...)) {
			for _, rule := range o.Rules {
				for _, resource := range rule.Resources {
					all = append(all, fmt.Sprint(o.Kind, rule.Groups, resource, rule.Verbs))
				}
			}
		}
		return slices.Sorted(slices.Values(all))
	}
	everywhere, oneNamespace := []string{"ClusterRole[]pods/log[get]"}, []string{}
	grant := func(group, resource string, clusterWide bool) {
		right := "Role[" + group + "]" + resource + "[list watch]"
		if everywhere = append(everywhere, "Cluster"+right); !clusterWide {
			oneNamespace = append(oneNamespace, right)
		}
	}
	builtin := map[string]bool{}
	for _, k := range kubernetes.Kinds() {
		grant(k.Group, k.Resource, k.ClusterWide)
		builtin[k.Name] = true
	}
	lib, err := signatures.Load(signatures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	clusterWide := []string{
		"ClusterOperator", "MachineConfigPool", "ClusterIssuer", "ClusterSecretStore", "NodePool", "NodeClaim",
		"ClusterPolicy", "ValidatingPolicy", "MutatingPolicy", "GeneratingPolicy", "ImageValidatingPolicy",
	}
	for _, written := range lib.Wanted().Kinds {
		if kind, group, _ := strings.Cut(written, "."); !builtin[kind] {
			grant(group, kubetest.Plural(kind), slices.Contains(clusterWide, kind))
		}
	}
	for flag, want := range map[string][]string{
		"--set=rbac.customResources={backups.example.com}": append(slices.Clone(everywhere), "ClusterRole[example.com]backups[list watch]"),
		"--set=clusterName=prod":                           everywhere, "--values=chart/examples/kafka.yaml": nil,
		`--set-json=config.sources=[{"name": "a", "kubernetes": {"namespaces": ["shop"], "logs": false}}]`: oneNamespace,
	} {
		if slices.Sort(want); !slices.Equal(rights(flag), want) {
			t.Errorf("%s: got %q, want %q", flag, rights(flag), want)
		}
	}
}

func TestChartRefusesMistakes(t *testing.T) {
	for set, want := range map[string]string{
		"mode=sidecar":                   "mode",
		"replicaCount=2":                 "replicaCount",
		"rbac.customResources={secrets}": "customResources",
		"mode=split":                     "needs config.hits",
		"mode=daemonset,config.sources[0].name=a,config.sources[0].kubernetes.logs=false":             "every node would watch",
		"mode=split,config.hits.brokers[0]=k:1,config.sources[0].name=a,config.sources[0].loki.url=u": "every matcher would poll",
	} {
		contains(t, command{code: 1}.run(t, kubetest.Program(t, "helm"), "template", "chart", "--set", set), want)
	}
}

func TestAPIServerAcceptsTheManifests(t *testing.T) {
	cluster := kubetest.Start(t, nil)
	kubectl := func(t *testing.T, stdin string, args ...string) string {
		t.Helper()
		out, err := cluster.Kubectl(stdin, args...)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	kubectl(t, "", "create", "--filename=testdata/operator.yaml")
	kubectl(t, "", "wait", "--for=condition=Established", "--filename=testdata/operator.yaml")
	kubectl(t, "", "create", "namespace", "restricted")
	kubectl(t, "", "create", "namespace", "shop")
	kubectl(t, "", "label", "namespace", "restricted", "pod-security.kubernetes.io/warn=restricted")
	for name, manifests := range shipped(t) {
		t.Run(name, func(t *testing.T) {
			args := []string{"apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "--filename=-"}
			if name == "sidecar.yaml" {
				args = append(args, "--namespace=restricted")
			}
			contains(t, kubectl(t, manifests, args...), ".apps/")
		})
	}
}

// start runs a pod's command, with only its address and its absolute paths moved.
func start(t *testing.T, p pod) servetest.Client {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	listener.Close()
	moved := strings.NewReplacer(":9480", address, "/var/log/", p.root+"/var/log/").Replace(read(t, p.config()))
	servetest.WriteFile(t, p.config(), moved+"state: "+p.root+"/var/lib/analyzer/state.db\n")
	command{env: p.environment()}.run(t, program, "config", "check", p.config()) // a mistake shows at once
	cmd := exec.CommandContext(t.Context(), program, append(slices.Clone(p.Args[:len(p.Args)-1]), p.config())...)
	cmd.Env, cmd.Stderr = p.environment(), t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	client := servetest.Client{T: t, URL: "http://" + address}
	for _, path := range []string{p.Liveness.Get.Path, p.Readiness.Get.Path, "/metrics"} {
		servetest.Eventually(t, path+" without a token", func() bool { status, _ := client.Get(path); return status == http.StatusOK })
	}
	if status, _ := client.Get("/api/v1/incidents"); status != http.StatusUnauthorized {
		t.Errorf("the API answers %d without a token", status)
	}
	client.Header = http.Header{"Authorization": {"Bearer " + read(t, p.root+"/etc/analyzer/auth/token")}}
	return client
}

func TestRenderedPodsDiagnose(t *testing.T) {
	own := []string{"--values", "chart/examples/otlp.yaml", "--set", "config.incidents.group_wait=0s,clusterName=prod"}
	await := func(t *testing.T, client servetest.Client, want string) {
		var got []string
		servetest.Eventually(t, "an incident", func() bool {
			for _, in := range client.Incidents() {
				got = append(got, strings.Join([]string{in.Cause.Title, in.Cluster, in.Cause.Node, in.Cause.Pod}, "/"))
			}
			return len(got) > 0
		})
		if !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	t.Run("deployment, fed as by Fluent Bit", func(t *testing.T) {
		client := start(t, pods(t, parse(t, render(t, append(own, "--set=kubernetes.enabled=false", "--set-json", "config.sources=[]")...)))[0])
		push := fmt.Sprintf(`{"streams": [{"stream": {"node": "n1", "namespace": "shop", "pod": "ledger-0", "container": "app"},
			"values": [["%d", "{\"stream\":\"stderr\",\"log\":\"ERROR ledger shard 7 is wedged\"}"]]}]}`, time.Now().UnixNano())
		if status, body := client.Do(http.MethodPost, "/loki/api/v1/push", "application/json", []byte(push)); status != http.StatusNoContent {
			t.Fatal(status, body)
		}
		await(t, client, "Ledger shard 7 is wedged/prod/n1/ledger-0")
	})
	t.Run("daemonset, which follows links and leaves out its own log", func(t *testing.T) {
		p := pods(t, parse(t, render(t, append(own, "--namespace", "ops", "--set", "mode=daemonset", "--set-json", "config.sources=[]")...)))[0]
		folders := []string{"ops_analyzer-x2x7k", "shop_ledger-0"}
		path := func(folder string) string {
			return p.root + "/var/log/pods/" + folder + "_0b1c2d3e-0000-4000-8000-000000000000/app/0.log"
		}
		// As under Docker. A pod has only the folders that are mounted.
		docker := p.root + "/var/lib/docker/containers"
		if err := errors.Join(os.Mkdir(docker+"/0123", 0o755), os.MkdirAll(filepath.Dir(path(folders[1])), 0o755),
			os.Symlink(docker+"/0123/0123-json.log", path(folders[1]))); err != nil {
			t.Fatal(err)
		}
		client := start(t, p)
		servetest.Eventually(t, "a line to be read", func() bool {
			for _, folder := range folders {
				appendLine(t, path(folder), "ERROR ledger shard 7 is wedged")
			}
			return client.Metric("analyzer_lines_total") > 0
		})
		await(t, client, "Ledger shard 7 is wedged/prod/from-node_name/ledger-0")
	})
}

func appendLine(t *testing.T, path, line string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	fmt.Fprintln(f, time.Now().UTC().Format(time.RFC3339Nano), "stderr F", line)
}

func TestAlertsFireWhenTheyShould(t *testing.T) {
	promtool := kubetest.Program(t, "promtool")
	contains(t, run(t, promtool, "check", "rules", "chart/alerts.yaml"), "SUCCESS")
	contains(t, run(t, promtool, "test", "rules", "testdata/alerts.yaml"), "SUCCESS")
}
