version: 1
# Open vSwitch and OVN, under OVN-Kubernetes, Kube-OVN and Antrea.
signatures:
  - id: ovs.main-loop-stalled
    title: 'An Open vSwitch or OVN daemon stalls for {{ .ms }} ms at a time'
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern: 'Unreasonably long (?<ms>\d+)ms poll interval'
      # Busy nodes log shorter stalls. From five seconds on, peers begin to drop the connection.
      where: number(ms) >= 5000
    for: 3m
    causes: [ovn.port-not-bound, kube-ovn.pod-network-not-ready]
    explanation: >-
      The daemon's single main loop does nothing else for that long, so new pods wait for their flows and database
      connections time out. If the user time in the line is close to the interval, it is CPU-bound, usually recomputing
      all flows of a large cluster. If not, it is starved by a CPU limit or a slow disk.
    checks:
      - 'top -b -n1 | grep -E ''ovn|ovs'' # on the node'
      - kubectl get networkpolicies -A --no-headers | wc -l
    fixes:
      - >-
        Raise or remove the pod's CPU limit, lengthen the inactivity probes, and cut the number of policies and ports or
        upgrade OVN.
    references:
      - https://docs.openvswitch.org/en/latest/faq/issues/
    tests:
      - fires: true
        says: '14200'
        log: |
          2025-03-01T10:00:00.000Z|00412|timeval|WARN|Unreasonably long 14200ms poll interval (13900ms user, 210ms system)
      - fires: false
        because: a short stall is routine
        quiet: true
        log: |
          2025-03-01T10:00:00.000Z|00412|timeval|WARN|Unreasonably long 1204ms poll interval (900ms user, 40ms system)
      - fires: false
        because: it stalled once
        excerpt: false
        log: |
          2025-03-01T10:00:00.000Z|00412|timeval|WARN|Unreasonably long 14200ms poll interval (13900ms user, 210ms system)

  - id: ovs.kernel-module-unusable
    title: '{{ or .node "The node" }}''s Open vSwitch kernel module is missing or too old'
    severity: critical
    scope: node
    match:
      pattern:
        - Failed to load the OVS kernel module
        - 'the required OVS DP feature ''\w+'' is not supported'
    fatal: true
    causes: [cni.agent-down, cni.not-ready, ovs.unreachable]
    explanation: >-
      Antrea forwards pod traffic through the kernel's openvswitch module, with connection tracking and NAT. This kernel
      has no such module, or one that lacks a feature, so the agent cannot start.
    checks:
      - 'modinfo openvswitch; uname -r # on the node'
    fixes:
      - Install the kernel's extra modules and run `sudo modprobe openvswitch`, or upgrade the kernel.
    references:
      - https://github.com/antrea-io/antrea/blob/main/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          Failed to load the OVS kernel module from the container, try running 'modprobe openvswitch' on your Nodes
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] Error running agent: error initializing agent: the required OVS DP feature 'CTStateNAT' is not supported
      - fires: false
        because: the module loaded
        log: |
          Mar 01 10:00:00 worker-2 kernel: openvswitch: Open vSwitch switching datapath

  - id: ovs.unreachable
    title: Open vSwitch is not running on {{ or .node "the node" }}, or its bridge is missing
    component: openvswitch
    severity: critical
    scope: node
    match:
      pattern:
        - 'dial unix \S*/openvswitch/(?:db\.sock|[\w-]+\.mgmt): connect: '
        - '\.mgmt: (?:connection failed|failed to open socket)'
        - '(?:is not a bridge or a socket|ovs-vsctl: no bridge named)'
    for: 1m
    causes:
      - pod.sandbox-failed
      - ovn.port-not-bound
      - cni.agent-down
      - kube-ovn.pod-network-not-ready
    recovery: {text: '.mgmt: connected'}
    explanation: >-
      Nothing answers on the OVS socket, so no flows or pod ports can be programmed. ovs-vswitchd or ovsdb-server has
      crashed or was killed for memory, the openvswitch kernel module is missing, or the socket's directory is not
      shared with this container.
    checks:
      - 'sudo ovs-vsctl show; lsmod | grep openvswitch # on the node'
    fixes:
      - >-
        Restart Open vSwitch (its pod or service) after reading why it stopped, and raise its memory limit if it was
        killed.
    references:
      - https://docs.openvswitch.org/en/latest/faq/issues/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000Z|00012|rconn|WARN|unix:/run/openvswitch/br-ex.mgmt: connection failed (Connection refused)
      - fires: false
        quiet: true
        because: it connects
        log: |
          2025-03-01T10:00:00.000Z|00012|rconn|INFO|unix:/run/openvswitch/br-int.mgmt: connected
