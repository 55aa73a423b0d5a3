version: 1
signatures:
  - id: kubelet.shutdown-manager-failed
    title: Graceful node shutdown is not in effect on this node
    component: kubelet
    severity: info
    scope: node
    match:
      text: Failed to start node shutdown manager
    explanation: >-
      The kubelet could not get a long enough inhibitor lock from systemd-logind. It runs normally, but pods get no
      grace period when the machine powers off. Another logind drop-in often overrides InhibitDelayMaxSec.
    checks:
      - 'systemd-analyze cat-config systemd/logind.conf | grep InhibitDelayMaxSec # on the node'
    fixes:
      - >-
        Raise InhibitDelayMaxSec to at least shutdownGracePeriod in the last drop-in, then restart systemd-logind and
        the kubelet.
    references: [https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start node shutdown manager" err="node shutdown manager was unable to update logind InhibitDelayMaxSec to 60s"
      - fires: false
        because: it works
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Creating node shutdown manager"

  - id: kubelet.orphaned-pod
    title: The kubelet cannot clean up the volume directory of a deleted pod
    component: kubelet
    severity: info
    scope: node
    match:
      pattern:
        - 'orphaned pod "?(?<uid>[\w-]*)"? found, but'
        - 'Failed to remove orphaned pod.*?device or resource busy'
    for: 30m
    explanation: >-
      A pod is gone but left files or mounts under /var/lib/kubelet/pods, usually after a hard reboot or a CSI driver
      failure. The kubelet will not delete what may be data, and retries every two seconds. Running pods are not
      affected.
    checks:
      - 'findmnt | grep {{ .uid }}; sudo ls -lR /var/lib/kubelet/pods/{{ .uid }}/volumes # on the node'
    fixes:
      - >-
        Unmount what is still mounted, then remove the empty volume directories with `rmdir`. Never use `rm -r` while a
        volume is mounted there, which destroys that volume's data.
    references: [https://github.com/kubernetes/kubernetes/tree/master/pkg/kubelet]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "There were many similar errors. Turn up verbosity to see them." err="orphaned pod \"7d1f0c52-aa\" found, but error not a directory occurred when trying to remove the volumes dir" numErrs=1
      - fires: false
        because: the clean-up worked
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Cleaned up orphaned pod volumes dir" podUID="7d1f0c52-aa"

  - id: kubelet.static-pod-invalid
    title: A static pod manifest{{ with .file }} ({{ . }}){{ end }} is invalid, so the kubelet does not run it
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern:
        - (?:Could not process manifest file|Can't process (?:manifest|config) file|Unable to process watch event)(?:.*?(?<file>/[\w/.-]+\.(?:ya?ml|json)))?.*?(?:parse as pod|invalid pod|yaml:)
        - couldn't parse as pod\(
    for: 30s
    causes: [kubeadm.phase-failed, apiserver.unreachable]
    explanation: >-
      A file in the static pod directory is not a valid Pod: a YAML syntax or indentation error after an edit, or a
      stray file. If it is the manifest of kube-apiserver or etcd, that component stays down and leaves no container
      log.
    checks:
      - 'sudo ls -la /etc/kubernetes/manifests # on the node'
      - 'sudo journalctl -u kubelet --no-pager | grep -i manifest | tail -3 # on the node: the file and line'
    fixes:
      - Correct the line that the error names, and keep backups outside the manifests directory.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd.yaml: couldn't parse as pod(yaml: line 18: did not find expected key), please check config file"
      - fires: false
        because: a worker has no manifests
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"

  - id: kubelet.admission-failed
    title: The kubelet rejects {{ or .pod "a pod" }} because a device or its CPU and memory placement cannot be allocated
    component: kubelet
    severity: warning
    match:
      - text:
          - Resources cannot be allocated with Topology locality
          - SMT Alignment Error
          - not enough cpus available to satisfy request
          - failed to get the default NUMA affinity
      - record: pod
        where: status in ["TopologyAffinityError", "SMTAlignmentError"] && number(age) < 3600
    lasts: 10m
    explanation: >-
      The scheduler counts only totals. On the node, the topology, CPU or memory manager cannot find exclusive whole
      cores and memory in one NUMA zone, so admission fails and the controller keeps creating new pods.
    checks:
      - 'lscpu | grep -i numa; sudo cat /var/lib/kubelet/cpu_manager_state # on the node'
    fixes:
      - Size the pod to fit a NUMA node in whole cores, or relax topologyManagerPolicy.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/topology-manager/]
    tests:
      - fires: true
        log: |
          Warning  TopologyAffinityError  20s (x6 over 4m)  kubelet  Resources cannot be allocated with Topology locality
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Topology Admit Handler" podName="web-0"
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   TopologyAffinityError   0   40s

  - id: kubelet.sysctl-forbidden
    title: The kubelet rejects {{ or .pod "a pod" }}, which sets an unsafe sysctl{{ with .sysctl }} ({{ . }}){{ end }}
    component: kubelet
    severity: warning
    match:
      - pattern: 'forbidden sysctl: "?(?<sysctl>[\w./-]*)'
      - record: pod
        where: status == "SysctlForbidden" && number(age) < 172800
    lasts: 10m
    explanation: >-
      The pod asks for a sysctl that is not in this node's allowedUnsafeSysctls, or for a network sysctl while it uses
      the host network.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext.sysctls}'
    fixes:
      - Drop the sysctl, or allow it in the kubelet configuration of the nodes that run this pod.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/]
    tests:
      - fires: true
        log: |
          Warning  SysctlForbidden  20s (x6 over 4m)  kubelet  forbidden sysctl: "net.core.somaxconn" not allowlisted
      - fires: false
        because: an allowed one
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --allowed-unsafe-sysctls="[net.core.somaxconn]"
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   SysctlForbidden   0   10s

  - id: kubelet.admission-error
    title: 'The kubelet rejected {{ or .pod "a pod" }} on an unexpected error{{ with .why }}: {{ . }}{{ end }}'
    component: kubelet
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern: '(?:Update plugin resources|Allocate) failed due to (?<why>.{1,200}?), which is unexpected'
      - record: pod
        where: status endsWith "UnexpectedAdmissionError" && number(age) < 3600
    lasts: 10m
    explanation: >-
      The pod was scheduled, but the kubelet could not allocate its devices or write its checkpoint, and marked it
      UnexpectedAdmissionError. A device plugin is restarting or failing, or the node's disk is full or read-only.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
    fixes:
      - Repair the device plugin or the disk, then delete the rejected pod.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/device-plugins/
    tests:
      - fires: true
        log: |
          Warning  UnexpectedAdmissionError  20s (x9 over 10m)  kubelet  Allocate failed due to rpc error: code = Unavailable desc = transport is closing, which is unexpected
      - fires: false
        because: the node is simply full
        log: |
          Warning  OutOfcpu  20s (x9 over 10m)  kubelet  Node didn't have enough resource: cpu, requested: 500, used: 1900, capacity: 2000
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-0   0/1   UnexpectedAdmissionError   0   3m

  - id: kubelet.stopped
    title: '{{ .name }} is stopped{{ with .node }} on {{ . }}{{ end }}{{ with .lasted }}, and has been for {{ . }}{{ end }}'
    component: kubelet
    severity: critical
    scope: node
    # A node that stays Ready has a kubelet that runs in some other way.
    match:
      object: Unit
      state: failing
      where: >-
        phase == "inactive" && since > 0 && name matches "^(kubelet|k3s|k3s-agent|rke2-server|rke2-agent)$" &&
        (node.state != "well" || since < 60) && none(units, .name matches "kubelet|^(k3s|rke2|k0s)" && .state == "well")
    let:
      lasted: span(since)
    by: [name]
    for: 1m
    causes:
      - {signature: [node.stopped-reporting, node.not-ready, kubelet.unreachable, pod.stuck-creating, pod.pending], scope: node}
    explanation: >-
      Somebody or something stopped the unit, so systemd does not restart it.
      The node turns NotReady and starts no pods, and those on it are evicted after five minutes.
    checks:
      - 'sudo journalctl -u {{ .name }} --no-pager -n 30 # on {{ .node }}'
    fixes:
      - Unless it is down for maintenance, run `sudo systemctl enable --now {{ .name }}` on {{ .node }}.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        says: kubelet is stopped on node-a
        log: |
          $ systemctl status kubelet
          ● kubelet.service - kubelet
               Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped kubelet.
      - fires: false
        quiet: true
        because: it runs
        log: |
          $ systemctl status kubelet
          ● kubelet.service - kubelet
               Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: enabled)
               Active: active (running) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Started kubelet.
