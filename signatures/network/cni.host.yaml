version: 1
# A CNI plugin is configured well, and something on the node stands in its way.
signatures:
  - id: cni.not-permitted
    title: The CNI plugin is not allowed to change {{ or .node "the node" }}'s network
    component: cni
    severity: critical
    precedence: general
    scope: node
    match:
      pattern:
        - '%{CNI_FAILED}.*?open /proc/sys/net/\S+ (?:read-only file system|permission denied)'
        - '%{CNI_FAILED}.*?(?:failed to create (?:bridge|macvlan|ipvlan)|failed to make veth pair|Error switching to ns).{0,120}?: operation not permitted'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The kernel refuses to create an interface, enter a namespace or write a network sysctl for the plugin. The node is
      itself an unprivileged or rootless container (LXC, Docker), or the runtime or the plugin's daemon runs without
      NET_ADMIN and SYS_ADMIN or with /proc/sys read-only.
    checks:
      - 'systemd-detect-virt; findmnt /proc/sys # on the node'
    fixes:
      - >-
        Give the node's container or the plugin's daemon NET_ADMIN, SYS_ADMIN and a writable /proc/sys. Run it
        privileged only if that is not enough, since it then has full control of its host.
    references:
      - https://www.cni.dev/plugins/current/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to create bridge "cni0": could not add "cni0": operation not permitted
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to enable forwarding: open /proc/sys/net/ipv4/ip_forward: read-only file system
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="ptp" failed (add): failed to make veth pair: operation not permitted
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to create bridge "cni0": could not add "cni0": operation not permitted
          Normal  Started  2s  kubelet  Started container web

  - id: cni.kernel-out-of-memory
    title: The kernel has no memory for a pod's network interface
    component: kernel
    severity: critical
    scope: node
    match:
      pattern: '%{CNI_FAILED}.*?(?:veth|bridge|macvlan|ipvlan|qdisc|link).{0,120}?: cannot allocate memory'
      except: fork/exec
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The kernel cannot allocate what a new interface needs. The node's memory is nearly full or too fragmented, or
      leaked network namespaces and memory cgroups have used up its per-CPU memory.
    checks:
      - 'grep -E "MemAvailable|Percpu|SUnreclaim" /proc/meminfo; cat /proc/buddyinfo; ip netns | wc -l # on the node'
    fixes:
      - Free memory on the node. If the kernel has leaked it, drain and reboot the node, which restarts its pods.
    references:
      - https://www.cni.dev/plugins/current/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to make veth pair: cannot allocate memory
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to make veth pair: cannot allocate memory
          Normal  Started  2s  kubelet  Started container web

  - id: cni.namespace-not-mounted
    title: A pod's network namespace is not mounted where the CNI plugin looks for it
    component: cni
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern:
        - unknown FS magic on "/(?:host/)?(?:var/)?run/
        - 'failed \(add\): .*?failed to Statfs "/(?:var/)?run/netns/[^"]*": no such file'
      except: level=(?:info|warn)
    for: 3m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, cni.teardown-failed]
    explanation: >-
      The path under /run/netns is missing, or is a plain file and no namespace. A plugin that runs in a pod (Multus's
      daemon, for one) sees new namespaces only if that directory is mounted with HostToContainer propagation. Otherwise
      the mount was lost when the runtime or the node restarted, and a stale sandbox still names it.
    checks:
      - 'findmnt -o TARGET,FSTYPE,PROPAGATION | grep netns # on the node'
      - 'sudo crictl pods --state NotReady # on the node'
    fixes:
      - 'Mount the host''s /run/netns into the plugin''s pod with `mountPropagation: HostToContainer`.'
      - For a stale sandbox, `sudo crictl rmp -f <id>` deletes it with its containers.
    references:
      - https://www.cni.dev/docs/spec/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="loopback" failed (add): unknown FS magic on "/var/run/netns/cni-4be1": 1021994
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="multus-shim" failed (add): failed to open netns "/var/run/netns/cni-4be1": failed to Statfs "/var/run/netns/cni-4be1": no such file or directory
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="loopback" failed (add): unknown FS magic on "/var/run/netns/cni-4be1": 1021994
          Normal  Started  2s  kubelet  Started container web

  - id: cni.iptables-failed
    title: The CNI plugin cannot write its iptables rules
    component: cni
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern: '%{CNI_FAILED}.*?running \[\S*ip6?tables [^\]]*\]: exit status'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    caused_by: [{signature: 'network.iptables-*', scope: node}]
    explanation: >-
      The plugin calls the node's iptables for masquerading or host ports, and the command fails. A kernel module for
      the table or match is missing, the binary's backend (legacy or nft) does not suit the kernel, or the plugins are
      too old for this iptables release.
    checks:
      - 'iptables --version; sudo iptables -t nat -S | head # on the node'
    fixes:
      - Load the missing module or switch the iptables backend, and update the CNI plugins.
    references:
      - https://www.cni.dev/plugins/current/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="portmap" failed (add): unable to create chain CNI-HOSTPORT-SETMARK: running [/usr/sbin/iptables -t nat -S CNI-HOSTPORT-SETMARK 1 --wait]: exit status 1: iptables: No chain/target/match by that name.
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="portmap" failed (add): unable to create chain CNI-HOSTPORT-SETMARK: running [/usr/sbin/iptables -t nat -S CNI-HOSTPORT-SETMARK 1 --wait]: exit status 1: iptables: No chain/target/match by that name.
          Normal  Started  2s  kubelet  Started container web

  - id: cni.kubeconfig-unusable
    title: The CNI plugin's kubeconfig is missing or empty
    component: cni
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - 'GetK8sClient: failed to get context for the kubeconfig'
        - 'error creating calico client: invalid configuration: no configuration'
        - you have not configured the storage engine
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The plugin needs the API server and cannot load the kubeconfig that its configuration names. The add-on's pod has
      not written it, writes it to another directory (k3s, RKE2 and MicroK8s have their own), or was uninstalled and
      left its configuration behind.
    checks:
      - 'sudo grep -r kubeconfig /etc/cni/net.d; sudo ls -lR /etc/cni/net.d # on the node'
    fixes:
      - >-
        Restart the add-on's pod on the node, or correct the path. If the add-on is gone for good, move its file out of
        /etc/cni/net.d.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/docs/how-to-use.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="multus" failed (add): Multus: error getting k8s client: GetK8sClient: failed to get context for the kubeconfig /etc/cni/net.d/multus.d/multus.kubeconfig: stat /etc/cni/net.d/multus.d/multus.kubeconfig: no such file or directory
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error creating calico client: invalid configuration: no configuration has been provided
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="macvlan" failed (add): you have not configured the storage engine (looks like you're using an invalid `kubernetes.kubeconfig` parameter in your config)
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="multus" failed (add): Multus: error getting k8s client: GetK8sClient: failed to get context for the kubeconfig /etc/cni/net.d/multus.d/multus.kubeconfig: stat /etc/cni/net.d/multus.d/multus.kubeconfig: no such file or directory
          Normal  Started  2s  kubelet  Started container web
