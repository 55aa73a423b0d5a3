version: 1
signatures:
  - id: talos.not-bootstrapped
    title: etcd on this Talos node waits to be bootstrapped or to join
    component: talos
    severity: warning
    scope: cluster
    match:
      - text: etcd is waiting to join the cluster
      - pattern: 'service "etcd" not in expected state "Running": current state \[Preparing\]'
    for: 10m
    recovery:
      - {pattern: 'service\[etcd\]\(Running\): Health check successful'}
    causes: [etcd.unreachable, apiserver.unreachable]
    explanation: >-
      A new Talos cluster does nothing until one control-plane node is bootstrapped. If that was done, this node cannot
      reach the others or the cluster endpoint.
    checks:
      - talosctl -n {{ .node }} service etcd; talosctl -n {{ .node }} etcd members
    fixes:
      - >-
        For a new cluster, run `talosctl bootstrap` once, against one node. Never run it where a cluster already exists.
    references: [https://github.com/siderolabs/talos]
    tests:
      - fires: true
        log: |
          [talos] etcd is waiting to join the cluster, if this node is the first node in the cluster, please run `talosctl bootstrap` against one of the following IPs:
      - fires: false
        because: it joined
        log: |
          [talos] etcd is waiting to join the cluster, if this node is the first node in the cluster
          [talos] service[etcd](Running): Health check successful
      - fires: true
        log: |
          * 10.8.0.10: service "etcd" not in expected state "Running": current state [Preparing] Running pre state

  - id: talos.time-not-synced
    title: This Talos node cannot reach {{ with .server }}the time server {{ . }}{{ else }}a time server{{ end }}
    component: talos
    severity: warning
    scope: node
    match:
      pattern: 'time query error(?: with server(?: "(?<server>[^"]+)")?|\s+\{|",)'
    for: 3m
    recovery:
      - {text: [adjusting time (slew), adjusting time (jump)]}
    explanation: >-
      Talos starts etcd and the kubelet only after its clock is synchronised. NTP (UDP 123) is blocked, or the server's
      name does not resolve.
    checks:
      - talosctl -n {{ .node }} time; talosctl -n {{ .node }} get timeservers
    fixes:
      - Set a reachable NTP server in `machine.time.servers`.
    references: [https://github.com/siderolabs/talos]
    tests:
      - fires: true
        says: 192.0.2.123
        log: |
          [talos] time query error with server "192.0.2.123" {"component": "controller-runtime", "controller": "time.SyncController", "error": "i/o timeout"}
      - fires: false
        because: it is in sync
        log: |
          [talos] adjusting time (slew) by 4ms via 192.0.2.123
      - fires: true
        log: |
          [talos] time query error {"component": "controller-runtime", "controller": "time.SyncController", "server": "192.0.2.123", "error": "read udp 10.7.0.4:40112->192.0.2.123:123: i/o timeout"}

  - id: talos.install-failed
    title: Talos cannot install or upgrade itself on the machine's disk
    component: talos
    severity: critical
    scope: node
    match:
      pattern:
        - '(?:install|upgrade) sequence: failed'
        - 'specified install disk does not exist'
        - 'no disks matched the expression'
    lasts: 30m
    explanation: >-
      The installer image cannot be pulled, or the disk named in machine.install does not exist, is too small or is in
      use. The node reboots and tries again.
    checks:
      - talosctl -n {{ .node }} get disks
    fixes:
      - >-
        Correct machine.install.disk or the installer image, and apply the configuration again. Installing wipes that
        disk.
    references:
      - https://docs.siderolabs.com/talos/v1.13/troubleshooting/troubleshooting
    tests:
      - fires: true
        log: |
          [talos] install sequence: failed
      - fires: false
        quiet: true
        because: it finished
        log: |
          [talos] install sequence: done: 41.2s
      - fires: true
        log: |
          [talos] task install (1/1): failed: no disks matched the expression: disk.size > 500000000000u

  - id: talos.service-restarting
    title: 'Talos cannot keep {{ or .service "a system service" }} running{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    precedence: fallback
    confidence: medium
    scope: node
    match:
      pattern:
        - 'Error running \w+\((?<service>[^)]{1,60})\), going to restart forever(?:: (?<why>[^\n]{1,160}))?'
    by: [service]
    for: 2m
    recovery: {pattern: 'service\[(?<service>[\w-]+)\]\(Running\): Health check successful'}
    caused_by: [{signature: '*', scope: node}]
    explanation: >-
      The service fails each time that Talos starts it. If its task exits, the reason is in its own log, usually a bad
      setting in the machine configuration. If the task cannot even be created, the EPHEMERAL partition (/var) is full,
      damaged or has dropped off the bus.
    checks:
      - talosctl -n {{ .node }} logs {{ .service }}
      - talosctl -n {{ .node }} dmesg
    fixes:
      - Correct the machine configuration, or repair the disk.
    references: [https://docs.siderolabs.com/talos/v1.13/troubleshooting/troubleshooting]
    tests:
      - fires: true
        log: |
          [talos] service[kubelet](Waiting): Error running Containerd(kubelet), going to restart forever: task "kubelet" failed: exit code 1
      - fires: false
        because: it came up
        log: |
          [talos] service[kubelet](Waiting): Error running Containerd(kubelet), going to restart forever: task "kubelet" failed: exit code 1
          [talos] service[kubelet](Running): Health check successful

  - id: talos.volume-not-provisioned
    title: Talos finds no disk with room for one of its volumes
    component: talos
    severity: critical
    scope: node
    match:
      text:
        - no disks matched for volume
        - no disks matched selector for volume
    for: 2m
    explanation: >-
      No disk satisfies the volume's diskSelector with enough unpartitioned space for its minSize. If the volume is
      EPHEMERAL, the kubelet and etcd wait for it and the node never boots fully.
    checks:
      - talosctl -n {{ .node }} get volumestatus; talosctl -n {{ .node }} get disks
    fixes:
      - >-
        Correct `diskSelector` or `minSize` in the volume's VolumeConfig. Wiping a used disk frees it, and destroys its
        data.
    references: [https://docs.siderolabs.com/talos/v1.13/configure-your-talos-cluster/storage-and-disk-management/disk-management/overview]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: [talos] volume status {"volume": "EPHEMERAL", "phase": "waiting -> failed", "error": "no disks matched for volume"}
      - fires: false
        because: it is ready
        log: |
          Mar 01 10:00:00 node-a kernel: [talos] volume status {"volume": "EPHEMERAL", "phase": "provisioned -> ready"}
