version: 1
signatures:
  - id: control-plane.componentstatus-deprecated
    title: '`kubectl get cs` probes ports that no longer exist, which is harmless'
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: '127\.0\.0\.1:1025[12]/healthz.*?connection refused'
      except: 'probe failed'
    explanation: >-
      The deprecated ComponentStatus API checks the insecure ports 10251 and 10252, which are turned off. It shows
      Unhealthy while the scheduler and controller-manager work.
    checks:
      - kubectl -n kube-system get leases
    fixes:
      - Ignore it, and use `kubectl get --raw '/readyz?verbose'` and the leases instead.
    references: [https://kubernetes.io/docs/reference/using-api/health-checks/]
    tests:
      - fires: true
        log: |
          scheduler   Unhealthy   Get "http://127.0.0.1:10251/healthz": dial tcp 127.0.0.1:10251: connect: connection refused
      - fires: false
        because: the real health port
        log: |
          Get "https://127.0.0.1:10259/healthz": dial tcp 127.0.0.1:10259: connect: connection refused

  - id: control-plane.kubeconfig-unusable
    title: The kubeconfig {{ or .file "of a control-plane component" }} is missing or unusable
    severity: critical
    precedence: exact
    match:
      pattern: '(?:stat|open|read|file) "?(?<file>\S*?/(?:scheduler|controller-manager)\.(?:conf|kubeconfig))"?: (?:no such file|permission denied|is a directory|yaml: )'
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    explanation: >-
      The scheduler or controller-manager cannot read the file that tells it how to reach the API server, and exits. The
      file was deleted, has the wrong permissions, or is not mounted into the pod.
    checks:
      - 'sudo ls -l /etc/kubernetes/*.conf # on the node'
    fixes:
      - >-
        Recreate it with `sudo kubeadm init phase kubeconfig scheduler` (or `controller-manager`), or correct
        `--kubeconfig`.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="stat /etc/kubernetes/scheduler.conf: no such file or directory"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="stat /etc/kubernetes/scheduler.conf: no such file or directory"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: control-plane.file-missing
    title: '{{ or .component "A control-plane component" }} exits because it cannot read {{ .file }}'
    severity: critical
    match:
      pattern: 'command failed" err=".*?(?:open|stat) (?<file>[^\s:"]+): (?:no such file or directory|permission denied)'
      where: component in ["kube-scheduler", "kube-controller-manager", "cloud-controller-manager"]
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    explanation: >-
      A configuration, kubeconfig, certificate or key file named in its flags is missing or unreadable. In a static pod,
      the file must also be mounted from the host.
    checks:
      - 'ls -l {{ .file }}; sudo grep -r {{ .file }} /etc/kubernetes/manifests # on the node'
    fixes:
      - Restore the file or correct the flag, and add a hostPath volume and mount for it if there is none.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/]
    tests:
      - fires: true
        log: |
          May 01 10:00:00 cp-1 kube-scheduler[812]: E0501 10:00:00.000000 812 run.go:72] "command failed" err="open /etc/kubernetes/profiles.yaml: no such file or directory"
      - fires: false
        because: another program
        log: |
          May 01 10:00:00 cp-1 exporter[812]: E0501 10:00:00.000000 812 run.go:72] "command failed" err="open /etc/exporter.yaml: no such file or directory"

  - id: control-plane.port-in-use
    title: The port of the scheduler or controller-manager, {{ .port }}, is already in use
    severity: critical
    precedence: exact
    match:
      pattern: '(?<port>10251|10252|10257|10259): bind: address already'
    by: [port]
    fatal: true
    recovery:
      - {pattern: 'Serving securely on \S*:(?<port>1025[1279])\b'}
    explanation: >-
      Another process listens on the component's health port, so it exits. Usually that is an old instance that is still
      running, or a second Kubernetes distribution on the host.
    checks:
      - 'sudo ss -ltnp | grep :{{ .port }} # on the node'
    fixes:
      - Stop the other process, or give this one a different `--secure-port`.
    references: [https://kubernetes.io/docs/reference/networking/ports-and-protocols/]
    tests:
      - fires: true
        log: |
          failed to create listener: failed to listen on 127.0.0.1:10259: listen tcp 127.0.0.1:10259: bind: address already in use
      - fires: false
        because: it recovered
        log: |
          failed to create listener: failed to listen on 127.0.0.1:10259: listen tcp 127.0.0.1:10259: bind: address already in use
          I0501 10:00:09.000000 1 secure_serving.go:211] Serving securely on 127.0.0.1:10259

  - id: control-plane.unit-stopped
    title: '{{ .name }} is stopped{{ with .node }} on {{ . }}{{ end }}{{ with .lasted }}, and has been for {{ . }}{{ end }}'
    severity: critical
    scope: node
    # A static pod may have taken its place.
    match:
      object: Unit
      state: failing
      where: >-
        phase == "inactive" && since > 0 && name in ["etcd", "kube-apiserver", "kube-controller-manager"] &&
        none(node.pods, .name startsWith name + "-" && .state == "well")
    let:
      lasted: span(since)
    by: [name]
    for: 1m
    causes:
      - {signature: [apiserver.unreachable, etcd.unreachable], scope: node}
    explanation: >-
      Somebody or something stopped the unit, so systemd does not restart it.
      The control plane runs on its other instances, if it has any.
    checks:
      - 'sudo journalctl -u {{ .name }} --no-pager -n 30 # on {{ .node }}'
    fixes:
      - Unless it is down for maintenance, run `sudo systemctl enable --now {{ .name }}` on {{ .node }}.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        says: kube-controller-manager is stopped on node-a
        log: |
          $ systemctl status kube-controller-manager
          ● kube-controller-manager.service - kube-controller-manager
               Loaded: loaded (/etc/systemd/system/kube-controller-manager.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped kube-controller-manager.
      - fires: false
        quiet: true
        because: it runs
        log: |
          $ systemctl status etcd
          ● etcd.service - etcd
               Loaded: loaded (/etc/systemd/system/etcd.service; enabled; vendor preset: enabled)
               Active: active (running) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Started etcd.
