version: 1
signatures:
  - id: scheduler.cache-corrupted
    title: The scheduler exits, because its cache disagrees with the API server
    component: kube-scheduler
    severity: warning
    match:
      pattern:
        - 'Scheduler ?cache is corrupted'
    fatal: true
    recovery:
      - {pattern: '%{API_CLIENT_WORKS}'}
    causes: [pod.crash-loop]
    explanation: >-
      A pod turned up on another node than the scheduler had recorded, typically after missed watch events or when a pod
      was recreated under the same name. It exits on purpose to rebuild its cache.
    checks:
      - kubectl -n kube-system get pods -l component=kube-scheduler
    fixes:
      - >-
        If it restarted only once, it has recovered. If it repeats, upgrade, and check that only one scheduler serves
        each scheduler name.
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 cache.go:500] Schedulercache is corrupted and can badly affect scheduling decisions
      - fires: false
        because: it synced
        log: |
          I0301 10:00:00.000000 1 shared_informer.go:320] Caches are synced for scheduler

  - id: scheduler.config-version-unsupported
    title: The scheduler's configuration file uses an unsupported API version{{ with .version }}, {{ . }}{{ end }}
    component: kube-scheduler
    severity: critical
    precedence: exact
    match:
      pattern: 'KubeSchedulerConfiguration" is registered for version(?: "(?<version>[^"]+))?'
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [pod.pending]
    explanation: >-
      The apiVersion in the file given by --config was removed from this release, or is too new for it. The scheduler
      exits, and new pods stay Pending.
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-scheduler --latest)" # on a control-plane node'
      - 'sudo grep -e --config /etc/kubernetes/manifests/kube-scheduler.yaml # on a control-plane node: the file to correct'
    fixes:
      - Move the file to `kubescheduler.config.k8s.io/v1` (1.25 and later), and drop plugins that no longer exist.
    references: [https://kubernetes.io/docs/reference/scheduling/config/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="no kind \"KubeSchedulerConfiguration\" is registered for version \"kubescheduler.config.k8s.io/v1beta2\" in scheme"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="no kind \"KubeSchedulerConfiguration\" is registered for version \"kubescheduler.config.k8s.io/v1beta2\" in scheme"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: scheduler.plugin-invalid
    title: The scheduler's configuration has an unknown or misconfigured plugin{{ with .plugin }}, {{ . }}{{ end }}
    component: kube-scheduler
    severity: critical
    precedence: exact
    match:
      - text: couldn't create scheduler from policy
      - pattern: 'initializing profiles: (?:.*?Plugin "(?<plugin>[^"]+)")?'
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [pod.pending]
    explanation: >-
      A profile in the KubeSchedulerConfiguration enables a plugin that this binary does not have, or gives it invalid
      arguments. It is misspelt, was removed, or belongs to a custom scheduler. The scheduler exits, and new pods stay
      Pending.
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-scheduler --latest)" # on a control-plane node'
      - 'sudo grep -e --config /etc/kubernetes/manifests/kube-scheduler.yaml # on a control-plane node: the file to correct'
    fixes:
      - Correct or remove the plugin in the config file, or run the image that contains it.
    references: [https://kubernetes.io/docs/reference/scheduling/config/]
    tests:
      - fires: true
        says: Packer
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin \"Packer\" does not exist"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin \"Packer\" does not exist"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: scheduler.config-invalid
    title: 'The scheduler''s configuration file is invalid{{ with .reason }}: {{ . }}{{ end }}'
    component: kube-scheduler
    severity: critical
    precedence: exact
    match:
      - pattern: '(?<reason>(?:percentageOfNodesToScore|podInitialBackoffSeconds|podMaxBackoffSeconds|\]\.schedulerName|\]\.pluginConfig\S*): (?:Invalid|Required|Duplicate) value[^\n]{0,120}(?<!"))'
      - {pattern: 'command failed" err="(?<reason>(?:strict decoding error|yaml: |error converting YAML|json: cannot|couldn''t get version|.{0,80}?Invalid value)[^\n]{0,160}(?<!"))', where: component == "kube-scheduler"}
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [pod.pending]
    explanation: >-
      The KubeSchedulerConfiguration given by --config has an unknown field, a bad value or broken YAML. The scheduler
      exits, and new pods stay Pending.
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-scheduler --latest)" # on a control-plane node'
      - 'sudo grep -e --config /etc/kubernetes/manifests/kube-scheduler.yaml # on a control-plane node'
    fixes:
      - Undo the last edit of the file that `--config` names, or correct the field in the error.
    references: [https://kubernetes.io/docs/reference/scheduling/config/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="percentageOfNodesToScore: Invalid value: 400: not in valid range [0-100]"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="percentageOfNodesToScore: Invalid value: 400: not in valid range [0-100]"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: scheduler.extender-failing
    title: '{{ with .url }}The scheduler extender at {{ . }}{{ else }}A scheduler extender{{ end }} fails, so pods cannot be placed'
    component: kube-scheduler
    severity: critical
    scope: cluster
    match:
      pattern: 'with extender at URL (?<url>[^\s,]+)'
      except: 'Skipping extender'
    for: 1m
    causes: [pod.pending, pod.unschedulable]
    explanation: >-
      The scheduler asks the extender at {{ .url }} about each pod, and it answers with an error.
    checks:
      - 'sudo grep -e --config /etc/kubernetes/manifests/kube-scheduler.yaml # on a control-plane node; then read `extenders` in that file'
    fixes:
      - 'Fix the extender, or mark it `ignorable: true` so that scheduling goes on without it.'
    references: [https://kubernetes.io/docs/reference/scheduling/config/]
    tests:
      - fires: true
        log: |
          "Error scheduling pod; retrying" err="failed filter with extender at URL http://10.4.0.30:8888/filter, code 500"
      - fires: false
        because: it is ignorable
        log: |
          "Skipping extender as it returned error and has ignorable flag set" err="failed filter with extender at URL http://10.4.0.30:8888/filter, code 500"

  - id: scheduler.not-scheduling
    title: No scheduler has looked at {{ .pod }}{{ with .waited }} in {{ . }}{{ end }}
    severity: warning
    confidence: medium
    precedence: general
    match:
      object: Pod
      state: failing
      where: form == "manifest" && status == "Pending" && host == "" && len(conditions) == 0 && (age == 0 || age > 60)
    let:
      waited: span(age)
    for: 2m
    causes: [pod.pending]
    caused_by: ['*']
    explanation: >-
      A scheduler that cannot place a pod says so in its PodScheduled condition within seconds, and this pod has no
      conditions. kube-scheduler is not running or holds no lease, or spec.schedulerName names one that is not installed.
    checks:
      - kubectl -n kube-system get lease kube-scheduler -o jsonpath='{.spec.renewTime}'
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.schedulerName}'
    fixes:
      - Start the scheduler, or correct the pod's schedulerName.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/]
    tests:
      - fires: true
        log: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            containers: [{name: cart}]
          status:
            phase: Pending
      - fires: false
        because: the scheduler has answered
        log: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/1 nodes are available: 1 Too many pods.'

  - id: scheduler.stopped
    title: '{{ .name }} is stopped{{ with .node }} on {{ . }}{{ end }}{{ with .lasted }}, and has been for {{ . }}{{ end }}'
    component: kube-scheduler
    severity: critical
    scope: node
    # A pod may have taken its place.
    match:
      object: Unit
      state: failing
      where: >-
        phase == "inactive" && since > 0 && name == "kube-scheduler" && none(node.pods, .name startsWith "kube-scheduler-" && .state == "well")
    let:
      lasted: span(since)
    by: [name]
    for: 1m
    causes:
      - {signature: [scheduler.not-scheduling, pod.pending], scope: cluster}
    explanation: >-
      Somebody or something stopped the unit, so systemd does not restart it.
      Unless another instance leads, new pods stay Pending with no events.
    checks:
      - 'sudo journalctl -u {{ .name }} --no-pager -n 30 # on {{ .node }}'
    fixes:
      - Unless it is down for maintenance, run `sudo systemctl enable --now {{ .name }}` on {{ .node }}.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        says: kube-scheduler is stopped on node-a
        log: |
          $ systemctl status kube-scheduler
          ● kube-scheduler.service - kube-scheduler
               Loaded: loaded (/etc/systemd/system/kube-scheduler.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped kube-scheduler.
      - fires: false
        quiet: true
        because: it runs
        log: |
          $ systemctl status kube-scheduler
          ● kube-scheduler.service - kube-scheduler
               Loaded: loaded (/etc/systemd/system/kube-scheduler.service; enabled; vendor preset: enabled)
               Active: active (running) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Started kube-scheduler.
