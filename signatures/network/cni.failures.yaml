version: 1
# Ways in which any CNI plugin fails.
patterns:
  CNI_FAILED: '(?:failed \(add\): |failed to setup network for sandbox|NetworkPlugin cni failed to set up pod|Error adding network|Error while adding to cni network|Error adding \S+ to network |to CNI network )'
signatures:
  - id: cni.plugin-crashed
    title: The CNI network plugin crashes with a panic
    component: cni
    severity: critical
    scope: node
    match:
      pattern: '%{CNI_FAILED}.*?(?:runtime error: |panic: |fatal error: |SIGSEGV)'
      except: 'out of memory|failed to create new OS thread'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
      - cni.plugin-killed
      - process.nil-pointer
    explanation: >-
      The plugin's binary hits a bug of its own while it sets up a pod, often set off by a damaged state file or an
      unexpected configuration. No pod gets a network on this node meanwhile.
    checks:
      - 'sudo ls -l /opt/cni/bin /etc/cni/net.d # on the node'
    fixes:
      - Upgrade or roll back the plugin, and report the stack trace to its maintainers.
    references:
      - https://www.cni.dev/docs/spec/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): netplugin failed: "panic: runtime error: index out of range [0] with length 0"
      - fires: false
        because: it reports an ordinary error
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): no IP addresses available in range set: 10.244.1.1-10.244.1.254

  - id: cni.kernel-refuses
    title: '{{ or .node "The node" }}''s kernel does not support what the CNI plugin asks of it'
    component: cni
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      - pattern: '%{CNI_FAILED}.*?(?:operation not supported|protocol not supported|address family not supported|function not implemented|unknown device type)'
      - pattern: 'create (?:ingress )?qdisc: (?:no such file|invalid argument|Specified qdisc)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    explanation: >-
      A kernel module or option that the plugin needs (veth, bridge, vxlan, a qdisc, IPv6) is missing, or the plugin is
      too old for this kernel. It typically starts after a kernel upgrade, or one that was installed without a reboot.
    checks:
      - 'uname -r; ls /lib/modules # on the node'
    fixes:
      - >-
        Install the running kernel's extra modules, drain the node and reboot into a matching kernel, or upgrade the
        plugin.
    references:
      - https://www.cni.dev/plugins/current/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="bandwidth" failed (add): create qdisc: operation not supported
      - fires: false
        because: a timeout
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="bandwidth" failed (add): context deadline exceeded
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "51c0": plugin type="bandwidth" failed (add): create qdisc: no such file or directory

  - id: cni.plugin-timeout
    title: The CNI network plugin hangs, or gets no answer from its agent or datastore
    component: cni
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern: '%{CNI_FAILED}.*?(?:context deadline exceeded|signal: killed|Client\.Timeout exceeded|connect: connection refused)'
      except: '%{API_SERVICE_URL}|%{API_URL}|:2379\b|:50051\b|\.sock\b'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      Setting up a pod's network times out or is refused. The plugin's agent on this node is down or overloaded, it
      cannot reach the API server or its datastore, or it waits for a lock (IPAM, iptables) while many pods start at
      once.
    checks:
      - kubectl get pods -A -o wide --field-selector spec.nodeName={{ .node }}
    fixes:
      - >-
        Delete the network add-on's pod on this node if it is stuck. If its log shows that it cannot reach the API
        server or its datastore, restore that path.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): context deadline exceeded
      - fires: false
        because: it answers with an error
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): missing network name

  - id: cni.no-free-address
    title: The CNI plugin has no free IP address for new pods
    component: cni
    severity: critical
    precedence: general
    scope: node
    match:
      - pattern: '%{CNI_FAILED}.*?(?:no (?:more |free |available )+(?:IP|address)|no IPs? (?:left|available)|addresses used out|range is full|pool is (?:full|exhausted)|exhausted IP|IP(?: address)?(?:es)? exhausted)'
      - text: 'InvalidVSwitchId.IpNotEnough'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    explanation: >-
      The address pool of the node or subnet is exhausted: it is too small for the pods, or addresses of deleted pods
      were never released.
    checks:
      - kubectl get pods -A --field-selector spec.nodeName={{ .node }} --no-headers | wc -l
    fixes:
      - Enlarge the pool, or release the leaked addresses with the plugin's own tools.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/networking/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="antrea" failed (add): failed to allocate IP: no available IP
      - fires: false
        because: it hangs
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="antrea" failed (add): context deadline exceeded
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="antrea" failed (add): failed to allocate IP: no available IP
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] Error adding shop_cart-0/7be1 to network terway/eth0: no available IP addresses
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="terway" failed (add): error allocating: InvalidVSwitchId.IpNotEnough
