package objects

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml/kyaml"

	"analyzer/pipeline/logs"
)

func read(text string, firstLine int) (entries []logs.Entry, err error) {
	err = ReadFile(strings.NewReader(text), File{FirstLine: firstLine}, func(e logs.Entry) error {
		if e.Kind != logs.Object {
			entries = append(entries, e)
		}
		return nil
	})
	return entries, err
}

// summary renders all of an entry but its line and quote.
func summary(e logs.Entry) string {
	o := e.Origin
	text := fmt.Sprintf("%s|%s/%s/%s|%s|", o.Node, o.Namespace, o.Pod, o.Container, e.Text)
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(e.Fields)) {
		parts = append(parts, name+"="+e.Fields[name])
	}
	if !e.Time.IsZero() {
		parts = append(parts, "time="+e.Time.Format(time.TimeOnly))
	}
	if !e.Since.IsZero() {
		parts = append(parts, "since="+e.Since.Format(time.TimeOnly))
	}
	if e.Count > 0 {
		parts = append(parts, fmt.Sprint("count=", e.Count))
	}
	return text + strings.Join(parts, " ")
}

// renderings writes an object, given as flow YAML, in each form that collectors use.
func renderings(t testing.TB, flow string) map[string]string {
	t.Helper()
	var object map[string]any
	if err := yaml.Unmarshal([]byte(flow), &object); err != nil {
		t.Fatal(err)
	}
	kindless := maps.Clone(object)
	if kind := object["kind"]; object["apiVersion"] == "v1" && (kind == "Pod" || kind == "Node" || kind == "Event") {
		delete(kindless, "kind")
		delete(kindless, "apiVersion")
	}
	secret := map[string]any{"apiVersion": "v1", "kind": "Secret", "data": map[string]any{"message": "a\n---\nb"}}
	out := map[string]string{}
	for name, document := range map[string]any{
		"object": object,
		"list":   map[string]any{"apiVersion": "v1", "kind": "List", "items": []any{secret, object, secret}},
		"items":  map[string]any{"items": []any{kindless}, "metadata": map[string]any{}},
		"array":  []any{kindless},
	} {
		compact, _ := json.Marshal(document)
		indented, _ := json.MarshalIndent(document, "", "    ")
		deep, _ := yaml.Marshal(document)
		var flat strings.Builder
		encoder := yaml.NewEncoder(&flat)
		encoder.SetIndent(2)
		encoder.CompactSeqIndent() // as kubectl writes it
		if err := encoder.Encode(document); err != nil {
			t.Fatal(err)
		}
		out[name+" compact"], out[name+" JSON"] = string(compact), string(indented)
		out[name+" YAML"], out[name+" indented YAML"] = flat.String(), string(deep)
		out[name+" CRLF"] = strings.ReplaceAll(flat.String(), "\n", "\r\n")
		if name == "object" || name == "list" { // only kubectl writes it
			out[name+" KYAML"] = asKYAML(t, document)
			out[name+" second KYAML"] = strings.ReplaceAll(asKYAML(t, secret)+out[name+" KYAML"], "\n", "\r\n")
		}
		out[name+" second JSON"] = "{\n\"items\": []\n}\n" + string(indented)
		out[name+" second YAML"] = "---\napiVersion: v1\nkind: ConfigMap\n---\n" + flat.String()
	}
	return out
}

func asKYAML[T any](t testing.TB, document T) string {
	t.Helper()
	var out strings.Builder
	if err := new(kyaml.Encoder).FromObject(document, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func pod(metadata, status string) string {
	return `{apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, creationTimestamp: "2026-03-01T09:00:00Z",
		labels: {name: other}` + metadata + `}, spec: {nodeName: n1, containers: [{args: ["a: b", c], name: app}]}, status: {` + status + `}}`
}

const (
	isReady  = `conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-01T09:30:00Z"}]`
	running  = `{name: proxy, ready: true, restartCount: 1, state: {running: {startedAt: "2026-03-01T09:01:00Z"}}}`
	starting = `{name: app, ready: false, state: {waiting: {reason: PodInitializing}}}`
	killed   = `lastState: {terminated: {containerID: x, exitCode: 137, reason: OOMKilled, finishedAt: "2026-03-01T09:20:00Z"}}`
)

func TestEntries(t *testing.T) {
	for name, c := range map[string]struct {
		object string
		kind   logs.Kind
		cites  string // a word on the line of the first entry
		want   []string
	}{
		"core event": {`{apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, message: "probe failed: \"x\"\nkind: y\n", count: 4,
			involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: web-0, fieldPath: "spec.containers{app}"}, metadata: {name: e},
			source: {component: kubelet, host: n1}, firstTimestamp: "2026-03-01T09:00:00Z", lastTimestamp: "2026-03-01T09:05:00Z"}`,
			logs.Event, "message", []string{"n1|shop/web-0/app|Warning Unhealthy: probe failed: \"x\"\nkind: y|" +
				"from=kubelet object=pod/web-0 reason=Unhealthy type=Warning time=09:05:00 since=09:00:00 count=4"}},
		"new event": {`{apiVersion: events.k8s.io/v1, kind: Event, type: Warning, reason: FailedCreate, note: quota exceeded,
			regarding: {apiVersion: apps/v1, kind: ReplicaSet, namespace: shop, name: web}, reportingController: replicaset-controller,
			eventTime: "2026-03-01T09:00:00.000000Z", deprecatedLastTimestamp: null, series: {count: 7, lastObservedTime: "2026-03-01T09:09:00.000000Z"}}`,
			logs.Event, "quota", []string{"|shop//|Warning FailedCreate: quota exceeded|" +
				"from=replicaset-controller object=replicaset/web reason=FailedCreate type=Warning time=09:09:00 since=09:00:00 count=7"}},
		"node event": {`{apiVersion: v1, kind: Event, type: Normal, reason: NodeNotReady, involvedObject: {kind: Node, name: n2},
			metadata: {namespace: default}, lastTimestamp: null, eventTime: "2026-03-01T09:00:00.000000Z"}`,
			logs.Event, "NodeNotReady", []string{"n2|//|Normal NodeNotReady|object=node/n2 reason=NodeNotReady type=Normal time=09:00:00 since=09:00:00"}},
		"healthy": {pod("", `phase: Running, podIP: 10.8.0.4, `+isReady+`, containerStatuses: [`+running+`, {name: app, ready: true, restartCount: 2, `+killed+`}]`),
			logs.Pod, "Running", []string{"n1|shop/web-0/|Running|exit_code=137 ip=10.8.0.4 last_reason=OOMKilled ready=true restarts=3 status=Running since=09:30:00"}},
		"completed": {pod("", `phase: Succeeded`), logs.Pod, "Succeeded", []string{"n1|shop/web-0/|Completed|ready=true restarts=0 status=Completed"}},
		"two troubled containers": {pod("", `phase: Running, containerStatuses: [`+running+`,
			{name: app, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s}}, `+killed+`},
			{name: db, ready: false, state: {running: {}}}]`),
			logs.Pod, "back-off", []string{
				"n1|shop/web-0/app|CrashLoopBackOff: back-off 5m0s|exit_code=137 last_reason=OOMKilled ready=false restarts=5 status=CrashLoopBackOff time=09:00:00",
				"n1|shop/web-0/db|Running|ready=false restarts=0 status=Running time=09:00:00"}},
		"termination message": {pod("", `phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff, message: back-off}},
			lastState: {terminated: {exitCode: 128, message: no such file}}}]`),
			logs.Pod, "back-off", []string{"n1|shop/web-0/app|CrashLoopBackOff: back-off\nlast exit: no such file|exit_code=128 ready=false restarts=0 status=CrashLoopBackOff time=09:00:00"}},
		"failed init": {pod("", `phase: Pending, containerStatuses: [`+starting+`],
			initContainerStatuses: [`+running+`, {name: migrate, state: {terminated: {exitCode: 2, reason: Error}}}]`),
			logs.Pod, "Error", []string{"n1|shop/web-0/migrate|Init:Error|exit_code=2 ready=false restarts=0 status=Init:Error time=09:00:00"}},
		"slow init": {pod("", `phase: Pending, containerStatuses: [`+starting+`], initContainerStatuses: [{name: wait, ready: false, state: {running: {}}}]`),
			logs.Pod, "ready", []string{"n1|shop/web-0/wait|Init:0/1|ready=false restarts=0 status=Init:0/1 time=09:00:00"}},
		"unschedulable": {pod("", `phase: Pending, conditions: [{lastProbeTime: null, type: PodScheduled, status: "False", reason: Unschedulable, message: 0/3 nodes are available}]`),
			logs.Pod, "0/3", []string{"n1|shop/web-0/|Pending: 0/3 nodes are available|ready=false restarts=0 status=Pending time=09:00:00"}},
		"evicted": {pod("", `phase: Failed, reason: Evicted, message: low on memory`),
			logs.Pod, "low on", []string{"n1|shop/web-0/|Evicted: low on memory|ready=false restarts=0 status=Evicted time=09:00:00"}},
		"terminating": {pod(`, deletionTimestamp: "2026-03-01T09:40:00Z"`, `phase: Running, `+isReady),
			logs.Pod, "deletionTimestamp", []string{"n1|shop/web-0/|Terminating: deletion was due at 2026-03-01T09:40:00Z|ready=false restarts=0 status=Terminating time=09:00:00"}},
		"on a lost node": {pod("", `phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [`+running+`]`),
			logs.Pod, "Ready", []string{"n1|shop/web-0/|Running|ready=false restarts=1 status=Running time=09:00:00"}},
		"node": {`{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {nodeInfo: {kubeletVersion: v1.33.0}, images: [{names: [a]}],
			addresses: [{type: Hostname, address: n1}, {type: InternalIP, address: 10.0.0.4}], conditions: [
			{type: DiskPressure, status: "True", reason: KubeletHasDiskPressure},
			{type: Ready, status: "False", reason: KubeletNotReady, message: PLEG is not healthy, lastTransitionTime: "2026-03-01T09:10:00Z"}]}}`,
			logs.Node, "KubeletHasDiskPressure", []string{
				"n1|//|DiskPressure=True KubeletHasDiskPressure|condition=DiskPressure ip=10.0.0.4 ready=false reason=KubeletHasDiskPressure status=True since=09:10:00",
				"n1|//|Ready=False KubeletNotReady: PLEG is not healthy|condition=Ready ip=10.0.0.4 ready=false reason=KubeletNotReady status=False since=09:10:00"}},
		"node with no address": {`{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {nodeInfo: {kubeletVersion: v1}, conditions: [{type: Ready, status: "True"}]}}`,
			logs.Node, "Ready", []string{"n1|//|Ready=True|condition=Ready ip=none ready=true status=True"}},
		"manifest":             {object: pod("", "")},
		"another group's Node": {object: `{apiVersion: longhorn.io/v1beta2, kind: Node, status: {conditions: [{type: Ready, status: "False"}]}}`},
		"volume claim":         {object: `{apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending}}`},
	} {
		for form, text := range renderings(t, c.object) {
			const firstLine = 100
			entries, err := read(text, firstLine)
			var got []string
			for _, e := range entries {
				got = append(got, summary(e))
				if e.Kind != c.kind || strings.Contains(e.Quote, "\n") || !strings.Contains(e.Quote, e.Origin.Pod) {
					t.Errorf("%s, %s: kind %d, quote %q", name, form, e.Kind, e.Quote)
				}
			}
			if err != nil || !slices.Equal(got, c.want) {
				t.Fatalf("%s, %s: %v\ngot  %q\nwant %q\nin\n%s", name, form, err, got, c.want, text)
			}
			if len(entries) > 0 {
				if cited := strings.Split(text, "\n")[entries[0].Line-firstLine]; !strings.Contains(cited, c.cites) {
					t.Errorf("%s, %s: cites %q", name, form, cited)
				}
				if !Sniff([]byte(text)) || !Sniff([]byte(text[:len(text)-5])) {
					t.Errorf("%s, %s: not sniffed:\n%s", name, form, text)
				}
			}
		}
	}
}

const (
	yamlEvent = "- involvedObject:\n    kind: Pod\n    name: web-0\n  message: 'probe failed: dial\n    tcp: refused'\n  reason: Unhealthy\n  type: Warning\n"
	jsonEvent = `{"involvedObject": {"kind": "Pod", "name": "web-0"}, "message": "probe failed: dial tcp: refused", "reason": "Unhealthy", "type": "Warning"}`
)

func TestDamageLosesOnlyTheDamagedObject(t *testing.T) {
	for text, want := range map[string]struct {
		entries int
		says    string
	}{
		"items:\n" + yamlEvent + "- message: 'open\n" + yamlEvent: {2, "object at line 9"},
		"[\n" + jsonEvent + ",\n" + jsonEvent[:60]:                {1, "cut off after line 3"},
		"[\n" + jsonEvent + ",\n":                                 {1, "cut off after line 2"},
		"[\n" + jsonEvent + "\n--More--":                          {1, "broken near line 3"},
	} {
		entries, err := read(text, 1)
		if len(entries) != want.entries || err == nil || !strings.Contains(err.Error(), want.says) {
			t.Errorf("got %d entries and %v, want %v, from\n%s", len(entries), err, want, text)
		}
		for _, e := range entries {
			if e.Quote != "pod web-0: Warning Unhealthy: probe failed: dial tcp: refused" {
				t.Errorf("quote %q", e.Quote)
			}
		}
	}
}

func TestOversizedObjectIsRefused(t *testing.T) {
	huge := strings.Repeat("x", DefaultMaxBytes+2*bufferSize)
	for _, text := range []string{yamlEvent + "- message: " + huge, "[" + jsonEvent + `,{"data":"` + huge + `"}]`} {
		if entries, err := read(text, 1); len(entries) != 1 || err == nil || !strings.Contains(err.Error(), "larger than") {
			t.Errorf("got %d entries and %v", len(entries), err)
		}
	}
}

func TestErrorsPassThrough(t *testing.T) {
	failure := errors.New("failure")
	for _, text := range []string{yamlEvent + yamlEvent, "[" + jsonEvent + ","} {
		if err := ReadFile(strings.NewReader(text), File{FirstLine: 1}, func(logs.Entry) error { return failure }); !errors.Is(err, failure) {
			t.Errorf("from emit: got %v", err)
		}
		in := io.MultiReader(strings.NewReader(text), iotest.ErrReader(failure))
		emitted := 0
		if err := ReadFile(in, File{FirstLine: 1}, func(logs.Entry) error { emitted++; return nil }); !errors.Is(err, failure) || emitted != 1 {
			t.Errorf("from the reader: got %v after %d entries", err, emitted)
		}
	}
}

func TestEntriesComeBeforeTheListEnds(t *testing.T) {
	for _, text := range []string{"items:\n" + strings.Repeat(yamlEvent, 5000), `{"items": [` + strings.Repeat(jsonEvent+",\n", 5000) + "{}]}"} {
		in := strings.NewReader(text)
		left := in.Len()
		err := ReadFile(in, File{FirstLine: 1}, func(logs.Entry) error {
			if left-in.Len() > 4*bufferSize {
				return fmt.Errorf("read %d bytes for one entry", left-in.Len())
			}
			left = in.Len()
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestSniff(t *testing.T) {
	for text, want := range map[string]bool{
		"{\n  \"major\": \"1\",\n  \"minor\": \"33\"\n}\n": true,
		"[]\n":                             true,
		jsonEvent + "\n" + jsonEvent:       true,
		"replicas: 2\nimage:\n  tag: v1\n": true,
		"# note\napiVersion: v1\nkind: ConfigMap\ndata:\n  a: |\n    panic: x\n": true,

		"":      false,
		"'':\n": false,
		`{"message":"synced","items":[1],"kind":"Pod","apiVersion":"v1"}`:        false,
		`{"items":[1],"metadata2":{},"status":200}` + "\n{}\n":                   false,
		`{"level":"info","msg":"x","kind":"Pod","apiVersion":"v1"}`:              false,
		`{"log":"x\n","stream":"stderr"}`:                                        false,
		`{"a":1}` + "\n" + `{"a":2}` + "\n":                                      false,
		"{\n  \"level\": \"error\",\n  \"msg\": \"x\"\n}\n":                      false,
		`{"kind":"Event","apiVersion":"audit.k8s.io/v1","stage":"Panic"}`:        false,
		`{"kind":"Status","apiVersion":"v1","message":"forbidden"}`:              false,
		"[INFO] plugin/reload: Running\n":                                        false,
		"[    0.000000] Linux version 6.8.0\n":                                   false,
		"[2026-03-01 10:00:00] started\n":                                        false,
		"[1]\n[2] started\n":                                                     false,
		"Name:   web-0\nLabels:\n  app: web\n":                                   false,
		"error: no such host\nerror: giving up\n":                                false,
		"panic: oops\n\ngoroutine 1 [running]:\n":                                false,
		"apiVersion: v1\nkind: Pod\nE0301 10:00:00.000000 1 a.go:1] failed\n":    false,
		"apiVersion: v1\nkind: Pod\nE0301 10:00:00.000000 1 a.go:1] failed":      false,
		"- first I ran this\n- then:\n  note: it broke\nE0301 10:00:00 failed\n": false,
	} {
		if Sniff([]byte(text)) != want {
			t.Errorf("Sniff(%q) is not %v", text, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("items:\n" + yamlEvent)
	f.Add("[" + jsonEvent + "]")
	forms := renderings(f, pod("", `phase: Running, containerStatuses: [`+running+`, `+starting+`]`))
	f.Add(forms["list YAML"])
	f.Add(forms["list JSON"])
	f.Add(forms["list KYAML"])
	f.Add("status:\n  containerStatuses:\n  - image: web\n  phase: Running")
	f.Fuzz(func(t *testing.T, text string) {
		Sniff([]byte(text))
		entries, _ := read(text, 1)
		for _, e := range entries {
			if e.Line < 1 || e.Line > strings.Count(text, "\n")+1 || strings.ContainsAny(e.Quote, "\r\n") {
				t.Errorf("line %d, quote %q", e.Line, e.Quote)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"YAML": "items:\n" + strings.Repeat(yamlEvent, 1000),
		"JSON": "[" + strings.Repeat(jsonEvent+",\n", 1000) + "{}]",
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if err := ReadFile(strings.NewReader(text), File{FirstLine: 1}, func(logs.Entry) error { return nil }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheListsOfAnOldKubectlAreRefusedByName(t *testing.T) {
	const list = `{"selfLink": "/api/v1/events", "Items": [{"Reason": "Failed"}]}`
	if err := ReadFile(strings.NewReader(list), File{FirstLine: 1}, func(logs.Entry) error { return nil }); !OldList([]byte(list)) || err == nil || !strings.Contains(err.Error(), "before 1.14") {
		t.Errorf("got %v", err)
	}
}
