package objects

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
)

func stated(t *testing.T, text string, f File) (objects []*kube.Object, listings []string) {
	t.Helper()
	f.FirstLine = 1
	err := ReadFile(strings.NewReader(text), f, func(e logs.Entry) error {
		if o := e.Object; o != nil && o.Form == kube.List {
			listings = append(listings, o.Kind+" "+o.Namespace)
		} else if o != nil && !slices.Contains(objects, o) {
			objects = append(objects, o)
		}
		return nil
	})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return objects, listings
}

var cited = regexp.MustCompile(`,?cite:\{line:(\d+)\}`)

// brief renders an object without quotes or cites, and returns the lines that it cites.
func brief(o *kube.Object, text string) (rendered, lines string) {
	raw, _ := json.Marshal(o)
	rendered = strings.ReplaceAll(string(raw), `"`, "")
	for _, m := range cited.FindAllStringSubmatch(rendered, -1) {
		n, _ := strconv.Atoi(m[1])
		lines += strings.Split(text, "\n")[n-1] + "\n"
	}
	return cited.ReplaceAllString(rendered, ""), lines
}

func object(apiVersion, kind, metadata, rest string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: web, namespace: shop, uid: u%s}, %s}", apiVersion, kind, metadata, rest)
}

const template = `template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:2"}]}}`

func TestEveryKindReadsTheSameInEveryForm(t *testing.T) {
	for _, c := range []struct {
		object     string
		has, cites []string
	}{
		{object("v1", "Pod", `, ownerReferences: [{kind: ReplicaSet, name: web-1, controller: true}], finalizers: [a/b]`, `spec: {
			serviceAccountName: runner, priorityClassName: high, imagePullSecrets: [{name: pull}], nodeSelector: {disk: ssd},
			tolerations: [{key: gpu, operator: Exists, effect: NoSchedule}],
			affinity: {nodeAffinity: {`+required+`: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a, b]}]}]}},
				podAntiAffinity: {`+required+`: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}},
			volumes: [{name: data, persistentVolumeClaim: {claimName: data-0}}, {name: extra, configMap: {name: x, optional: true}},
				{name: kube-api-access-x, projected: {sources: [{configMap: {name: ca}}]}}],
			initContainers: [{name: setup, command: [sh, -c, "echo one\nkind: two\n", "a: b"]}],
			containers: [{name: app, image: "web:2", ports: [{name: http, containerPort: 8080}], resources: {limits: {memory: 256Mi}},
				env: [{name: DB, value: "db:5432"}, {name: PASSWORD, value: hunter2}, {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: k}}}],
				envFrom: [{configMapRef: {name: settings}}], volumeMounts: [{name: data, mountPath: /data}],
				livenessProbe: {httpGet: {path: /healthz, port: 8081}, initialDelaySeconds: 5}}]}, status: {phase: Pending}`),
			[]string{"finalizers:[a/b],owner:{kind:ReplicaSet,name:web-1}", "service_account:runner,priority_class:high,pull_secrets:[pull]",
				"volumes:[{name:data,from:{kind:PersistentVolumeClaim,name:data-0}},{name:extra}]", "node_selector:{terms:[{key:disk,operator:In,values:[ssd]}]}",
				"node_affinity:[{terms:[{key:zone,operator:In,values:[a,b]}]}]", "topology:host", "tolerations:[{key:gpu,effect:NoSchedule,any_value:true}]",
				`{name:setup,init:true,command:[sh,-c,echo one\nkind: two\n,a: b]}`, "ports:[{name:http,number:8080,protocol:TCP}]", "limits:{memory:256Mi}",
				"env:[{from:{kind:ConfigMap,name:settings}},{name:DB,value:db:5432},{name:PASSWORD},{name:KEY,from:{kind:Secret,name:keys}}]",
				"probes:[{type:liveness,scheme:http,port:8081,path:/healthz,delay:5,timeout:1,period:10,failures:3}],mounts:[{volume:data,path:/data}]"},
			[]string{"Pending", "ssd", "zone", "gpu", "8080", "8081", "db:5432", "keys"}},
		{object("v1", "Node", "", `spec: {unschedulable: true, taints: [{key: gpu, value: "yes", effect: NoSchedule}]}, status: {nodeInfo: {kubeletVersion: v1.33.0},
			allocatable: {cpu: "4"}, conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2026-03-01T09:00:00Z"}]}`),
			[]string{"version:v1.33.0,heartbeat:{at:2026-03-01T09:00:00Z},unschedulable:true,taints:[{key:gpu,value:yes,effect:NoSchedule}],allocatable:{cpu:4}"}, []string{"gpu"}},
		{object("apps/v1", "Deployment", `, annotations: {deployment.kubernetes.io/revision: "7", other: hunter2}`, `spec: {replicas: 3, progressDeadlineSeconds: 60,
			selector: {matchLabels: {app: web}}, `+template+`}, status: {replicas: 4, readyReplicas: 2, updatedReplicas: 1}`),
			[]string{"kind:Deployment,group:apps", "desired:3,current:4,ready:2,updated:1,selector:{terms:[{key:app,", "image:web:2}]},labels:{app:web},revision:7,deadline:60"}, []string{"readyReplicas"}},
		{object("apps/v1", "ReplicaSet", "", `spec: {replicas: 0, selector: {matchLabels: {app: web}}, `+template+`}, status: {replicas: 0}`), []string{"kind:ReplicaSet", "workload:{selector"}, []string{"replicas"}},
		{object("apps/v1", "DaemonSet", "", `spec: {`+template+`}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberReady: 5}`), []string{"desired:6,current:6,ready:5"}, []string{"numberReady"}},
		{object("batch/v1", "Job", "", `spec: {backoffLimit: 2, `+template+`}, status: {failed: 3}`), []string{"desired:1,failed:3"}, []string{"failed"}},
		{object("batch/v1", "CronJob", "", `spec: {schedule: "0 * * * *", suspend: true, jobTemplate: {spec: {`+template+`}}}, status: {}`), []string{"image:web:2", "paused:true,schedule:0 * * * *"}, nil},
		{object("v1", "Service", "", `spec: {clusterIP: 10.96.0.7, selector: {app: web}, ports: [{port: 80, targetPort: http}]}`),
			[]string{"type:ClusterIP,ips:[10.96.0.7],ports:[{number:80,protocol:TCP,target:http}],selector:{terms:[{key:app,operator:In,values:[web]}]}"}, []string{"targetPort", "app"}},
		{object("v1", "Endpoints", "", `subsets: [{addresses: [{ip: 10.8.0.1}], notReadyAddresses: [{ip: 10.8.0.2}]}]`), []string{"service:web,ready:[10.8.0.1],not_ready:[10.8.0.2]"}, nil},
		{object("discovery.k8s.io/v1", "EndpointSlice", ", labels: {kubernetes.io/service-name: api}", `addressType: IPv4, endpoints: [{addresses: [10.8.0.1]}, {addresses: [10.8.0.2], conditions: {ready: false}}]`),
			[]string{"service:api,ready:[10.8.0.1],not_ready:[10.8.0.2]"}, nil},
		{object("v1", "PersistentVolumeClaim", "", `spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 5Gi}}}, status: {phase: Pending}`),
			[]string{"class:fast,size:5Gi,access_modes:[ReadWriteOnce]"}, []string{"Pending"}},
		{object("v1", "PersistentVolume", "", `spec: {accessModes: [ReadWriteMany], capacity: {storage: 1Gi}, claimRef: {namespace: shop, name: data}}`),
			[]string{"size:1Gi", "bound:{kind:PersistentVolumeClaim,namespace:shop,name:data}"}, nil},
		{object("storage.k8s.io/v1", "StorageClass", `, annotations: {storageclass.kubernetes.io/is-default-class: "true"}`, `provisioner: disk.example, volumeBindingMode: Immediate`),
			[]string{"provisioner:disk.example,binding_mode:Immediate,default:true"}, nil},
		{object("v1", "ResourceQuota", "", `spec: {hard: {pods: "2"}}, status: {hard: {pods: "2"}, used: {pods: "1"}}`), []string{"hard:{pods:2},used:{pods:1}"}, nil},
		{object("v1", "LimitRange", "", `spec: {limits: [{type: Container, max: {cpu: "1"}, min: {cpu: 10m}}]}`), []string{"hard:{cpu:1},least:{cpu:10m}"}, nil},
		{object("policy/v1", "PodDisruptionBudget", "", `spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1}`), []string{"values:[web]}]},allowed:1"}, []string{"disruptionsAllowed"}},
		{object("v1", "Namespace", `, deletionTimestamp: "2026-03-01T09:00:00Z"`, `spec: {finalizers: [kubernetes]}, status: {phase: Terminating}`), []string{"finalizers:[kubernetes],deleting:{at:2026"}, []string{"deletionTimestamp"}},
		{object("networking.k8s.io/v1", "Ingress", "", `spec: {rules: [{host: a.example, http: {paths: [{path: /v1, backend: {service: {name: api, port: {number: 80}}}}]}}]}`),
			[]string{"backends:[{name:a.example/v1,service:{kind:Service,name:api},port:80}]"}, []string{"api"}},
		{object("gateway.networking.k8s.io/v1", "HTTPRoute", "", `spec: {hostnames: [a.example], rules: [{backendRefs: [{name: api, namespace: data, port: 80}, {kind: Bucket, name: b}]}]},
			status: {parents: [{conditions: [{type: ResolvedRefs, status: "True"}]}, {conditions: [{type: ResolvedRefs, status: "False", reason: BackendNotFound}]}]}`),
			[]string{"conditions:[{type:ResolvedRefs,status:False,", "backends:[{name:a.example,service:{kind:Service,namespace:data,name:api},port:80}]"}, []string{"BackendNotFound"}},
		{object("route.openshift.io/v1", "Route", "", `spec: {host: a.example, to: {kind: Service, name: api}, tls: {key: hunter2}}`), []string{"backends:[{name:a.example,service:{kind:Service,name:api}}]"}, nil},
		{object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "", `webhooks: [{name: a.example, failurePolicy: Ignore, clientConfig: {service: {namespace: policy, name: hook, port: 443}}}]`),
			[]string{"service:{kind:Service,namespace:policy,name:hook},port:443,optional:true"}, []string{"hook"}},
		{object("apiregistration.k8s.io/v1", "APIService", "", `spec: {groupPriorityMinimum: 1, service: {namespace: metrics, name: server}}`), []string{"namespace:metrics,name:server"}, nil},
		{object("v1", "Secret", "", `data: {message: hunter2}, stringData: {a: hunter2}`), []string{"{kind:Secret,namespace:shop,name:web,form:3}"}, nil},
		{object("serving.knative.dev/v1", "Service", "", `spec: {suspend: true, values: {pass: hunter2}, ref: {name: chart}}, status: {sync: {status: OutOfSync},
			conditions: [{type: Ready, status: "False", message: it broke}]}`),
			[]string{"group:serving.knative.dev", "message:it broke}],fields:{spec.ref.name:{value:chart},spec.suspend:{value:true},", "status.sync.status:{value:OutOfSync}}}"}, []string{"OutOfSync", "it broke"}},
	} {
		forms := renderings(t, c.object)
		if !regexp.MustCompile(`kind: (Ingress|\w*Route|Mutating|Secret)|knative`).MatchString(c.object) {
			forms["kindless"] = "items:\n- " + strings.ReplaceAll(regexp.MustCompile(`(?m)^(apiVersion|kind): .*\n`).ReplaceAllString(forms["object YAML"], ""), "\n", "\n  ")
		}
		for form, text := range forms {
			objects, _ := stated(t, text, File{})
			if len(objects) != 1 {
				t.Fatalf("%s: %d objects in\n%s", form, len(objects), text)
			}
			got, lines := brief(objects[0], text)
			for _, want := range c.has {
				if !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
					t.Fatalf("%s: want %s in\n%s", form, want, got)
				}
			}
			for _, word := range c.cites {
				if !strings.Contains(lines, word) {
					t.Fatalf("%s: %s is not among the cited lines\n%s", form, word, lines)
				}
			}
		}
		entries, err := new(Decoder).Entries([]byte(forms["object JSON"]), "")
		if err != nil || len(entries) == 0 {
			t.Fatalf("%v, %d entries of %s", err, len(entries), c.object)
		}
		if got, lines := brief(entries[0].Object, ""); !strings.Contains(got, c.has[0]) || lines != "" {
			t.Errorf("the Decoder gives %s", got)
		}
	}
}

func TestWhatWasNeverAppliedOrIsCutShortStatesNothing(t *testing.T) {
	for _, text := range []string{
		`{apiVersion: v1, kind: Service, metadata: {name: web, creationTimestamp: null}, spec: {selector: {a: b}}, status: {loadBalancer: {}}}`,
		`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: web}, spec: {` + template + `}, status: {numberReady: 0}}`,
		object("apps/v1", "Deployment", "", `spec: {replicas: 3}`),
		object("rbac.authorization.k8s.io/v1", "Role", "", `rules: []`),
	} {
		for form, text := range renderings(t, text) {
			if objects, listings := stated(t, text, File{}); len(objects)+len(listings) > 0 {
				t.Fatalf("%s states something:\n%s", form, text)
			}
		}
	}
}

func TestOnlyAWholeListOfAKnownScopeIsAListing(t *testing.T) {
	const account, class = "- metadata:\n    name: a\n    namespace: shop\n    uid: u\n", "- metadata:\n    name: a\n    uid: u\n  provisioner: p\n"
	for _, c := range []struct {
		text string
		file File
		want string
	}{
		{`{"kind": "ServiceList", "apiVersion": "v1", "items": []}`, File{Namespace: "shop"}, "Service shop"},
		{`{"kind": "ServiceList", "apiVersion": "v1", "items": null}`, File{}, ""},
		{`{"kind": "PodList", "apiVersion": "v1", "items": []}`, File{Path: "dump/shop/pods.json"}, "Pod shop"},
		{`{"kind": "ServiceList", "apiVersion": "serving.knative.dev/v1", "items": []}`, File{Path: "services.json", Namespace: "shop"}, ""},
		{"apiVersion: v1\nitems: []\nkind: PersistentVolumeList\n", File{}, "PersistentVolume "},
		{"apiVersion: v1\nitems: []\nkind: List\n", File{Path: "jobs/services.yaml", Namespace: "jobs"}, "Service jobs"},
		{"[]", File{Path: "pvcs/shop.json", Namespace: "shop"}, "PersistentVolumeClaim shop"},
		{"apiVersion: v1\nitems:\n" + account + "kind: ServiceAccountList\n", File{Path: "core_v1_serviceaccounts.yaml"}, "ServiceAccount shop"},
		{"kind: ServiceAccountList\nitems:\n" + account, File{}, "ServiceAccount shop"},
		{"apiVersion: v1\nitems:\n" + class + "kind: List\napiVersion: v1\nitems: []\nkind: NodeList\n", File{}, "StorageClass ,Node "},
		{"apiVersion: v1\nitems:\n" + class, File{}, ""},
		{"apiVersion: v1\nitems:\n" + class + "kind: List\nmetadata:\n  continue: more\n", File{}, ""},
	} {
		if _, listings := stated(t, c.text, c.file); strings.Join(listings, ",") != c.want {
			t.Errorf("got %q, want %q, from %+v\n%s", listings, c.want, c.file, c.text)
		}
	}
}

func TestReadyReplicasShareTheirSpecification(t *testing.T) {
	replica := func(ready string) string {
		return renderings(t, object("v1", "Pod", ", ownerReferences: [{kind: ReplicaSet, name: web-1, controller: true}]",
			`spec: {containers: [{name: app, env: [{name: A}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "`+ready+`"}]}`))["object JSON"]
	}
	pods, _ := stated(t, replica("True")+replica("True")+replica("False"), File{})
	env := func(i int) *kube.Variable { return &pods[i].Pod.Containers[0].Env[0] }
	if env(0) != env(1) || env(2).Cite.Line <= env(1).Cite.Line {
		t.Errorf("got %v, %v and %v", env(0), env(1), env(2))
	}
	if pods, _ = stated(t, replica("True")+strings.Replace(replica("True"), `"A"`, `"B"`, 1), File{}); env(1).Name != "B" {
		t.Errorf("a replica that differs was read as its sibling: %v", env(1))
	}
}

func TestOnlyAReplicaThatHasRunUndisturbedSharesItsContainers(t *testing.T) {
	replica := func(started string, restarts int) string {
		return renderings(t, object("v1", "Pod", ", ownerReferences: [{kind: ReplicaSet, name: web-1, controller: true}]", fmt.Sprintf(
			`spec: {containers: [{name: app, env: [{name: A}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: %[1]q}], `+
				`containerStatuses: [{name: app, ready: true, restartCount: %d, state: {running: {startedAt: %[1]q}}}]}`, started, restarts)))["object JSON"]
	}
	pods, _ := stated(t, replica("2026-03-01T10:00:00Z", 0)+replica("2026-03-01T10:00:01Z", 0)+replica("2026-03-01T10:00:02Z", 3), File{})
	app := func(i int) *kube.Container { return &pods[i].Pod.Containers[0] }
	if app(0) != app(1) || pods[1].ReadySince().At.Second() != 1 || app(2).State.Started.At.Second() != 2 {
		t.Errorf("got %v, %v and %v", app(0), app(1), app(2))
	}
}

func TestAFieldOfAStatusIsWholeAtAnyDepth(t *testing.T) {
	long := strings.Repeat("it broke ", 1000) + "at last"
	for _, text := range []string{
		"apiVersion: example.com/v1\nkind: Backup\nmetadata:\n  name: a\nstatus:\n  a:\n    b:\n      c:\n        d:\n          e: " + long,
		`{"apiVersion": "example.com/v1", "kind": "Backup", "metadata": {"name": "a"}, "status": {"a": {"b": {"c": {"d": {"e": "` + long + `"}}}}}}`,
	} {
		var got string
		err := ReadFile(strings.NewReader(text), File{}, func(e logs.Entry) error {
			got = e.Object.Fields["status.a.b.c.d.e"].Value
			return nil
		})
		if err != nil || got != long {
			t.Errorf("%.30q: got %d of %d bytes, %v", text, len(got), len(long), err)
		}
	}
}
