version: 1
signatures:
  - id: cni.binary-missing
    title: The CNI plugin binary {{ with .plugin }}{{ . }} {{ end }}is missing{{ with .dir }} from {{ . }}{{ end }} on {{ or .node "a node" }}
    component: cni
    severity: critical
    scope: node
    match:
      pattern:
        - 'failed to find plugin "(?<plugin>[^"]+)"(?: in path \[(?<dir>[^\]]*))?'
        - 'fork/exec /opt/cni/bin/(?<plugin>[\w.-]+): no such file'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.not-ready, cni.teardown-failed], scope: node}
    explanation: >-
      The network configuration names a plugin that is not installed in {{ or .dir "/opt/cni/bin" }}, so no pod gets a
      network. Either the standard CNI plugins (loopback, bridge, portmap) were never installed, the add-on put its
      binary in another directory than the runtime's bin_dir, or the configuration is left over from a removed add-on.
    checks:
      - 'sudo ls -l /opt/cni/bin /etc/cni/net.d # on the node'
      - 'sudo containerd config dump | grep bin_dir # on the node'
    fixes:
      - >-
        Install the CNI plugins (the kubernetes-cni or containernetworking-plugins package), or make the add-on and the
        runtime agree on the directory.
      - If the add-on was removed, move its file out of /etc/cni/net.d.
    references:
      - https://github.com/containernetworking/plugins
    tests:
      - fires: true
        says: bridge
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/usr/lib/cni]
      - fires: false
        because: the add-on may still be copying its binaries
        excerpt: false
        log: |
          E0301 10:00:00.000000 812 cni.go:202] failed to find plugin "flannel" in path [/opt/cni/bin]

  - id: cni.binary-not-executable
    title: A CNI plugin binary cannot be executed on {{ or .node "a node" }}
    component: cni
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'fork/exec /(?:opt|usr/libexec|usr/lib|var/lib)/cni/\S+ (?:permission denied|exec format error)'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.not-ready], scope: node}
    explanation: >-
      The runtime finds the plugin but cannot run it. The file is empty or corrupt after a power loss or full disk, is
      built for another CPU architecture, or lacks execute permission (file mode, a noexec mount, SELinux).
    checks:
      - 'file /opt/cni/bin/*; findmnt -T /opt/cni/bin # on the node'
    fixes:
      - Reinstall the plugins for the node's architecture; restarting the network add-on's pod copies its own again.
    references:
      - https://github.com/containernetworking/plugins
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: fork/exec /opt/cni/bin/loopback: exec format error
      - fires: false
        because: the file is absent
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/opt/cni/bin]

  - id: cni.plugin-killed
    title: The CNI plugin crashes or is killed before it finishes on {{ or .node "a node" }}
    component: cni
    severity: critical
    confidence: medium
    scope: node
    precedence: general
    match:
      text:
        - netplugin failed with no error message
        - netplugin failed but error parsing its diagnostic message
      except: fork/exec
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The plugin ended without a result. Its binary is corrupt or panics, or it hangs until the runtime's timeout ends
      it, or is killed for lack of memory. A hanging plugin usually waits on an overloaded node, its own agent, an IPAM
      lock or a slow API server.
    checks:
      - 'sudo dmesg -T | grep -i ''killed process''; uptime # on the node'
    fixes:
      - Relieve the node, then restart the network add-on's pod on it, which also reinstalls the binary.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: netplugin failed with no error message: signal: killed
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: fork/exec /opt/cni/bin/loopback: exec format error

  - id: cni.version-incompatible
    title: The CNI configuration asks for a cniVersion that the installed plugins do not support
    component: cni
    severity: critical
    scope: node
    match:
      - text:
          - incompatible CNI versions
          - does not support config version
          - unsupported CNI result version
      - text: no converter for CNI result version
      - pattern: 'cannot convert version (?:\["|0\.\d\.x).{0,40}? to "?[01]\.\d'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.not-ready, cni.teardown-failed], scope: node}
    explanation: >-
      The cniVersion in the file under /etc/cni/net.d is missing, or is newer than the plugin binaries or the runtime
      understand. This version mismatch often follows an upgrade of containerd or Kubernetes that left old plugins or an
      old Flannel manifest in place.
    checks:
      - 'sudo grep -r cniVersion /etc/cni/net.d; /opt/cni/bin/bridge --version # on the node'
    fixes:
      - Upgrade the CNI plugins, or set cniVersion to one that they support.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/opt/cni/bin]
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 6m)  kubelet  Failed to create pod sandbox: failed to get network status for pod sandbox: cannot convert version ["" "0.1.0" "0.2.0"] to 0.4.0
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 6m)  kubelet  Failed to create pod sandbox: plugin type="portmap" failed (add): could not convert result to current version: no converter for CNI result version 1.1.0 to 0.2.0

  - id: cni.config-invalid
    title: '{{ with .file }}The CNI configuration {{ . }}{{ else }}A CNI configuration file{{ end }} is empty or malformed on {{ or .node "a node" }}'
    component: cni
    severity: critical
    scope: node
    match:
      - pattern:
          - '(?:failed to load CNI config (?:list )?file|Error loading CNI config (?:list )?file) (?<file>%{PATH})?'
          - 'failed \(add\): (?:missing network name|invalid CIDR address|failed to load netconf|failed to parse (?:network )?config|IPAM config missing|no IP ranges specified)'
      - text: error parsing configuration list
      - text:
          - 'has host bits set. For a subnet mask'
          - 'too small to allocate from'
    for: 2m
    causes:
      - {signature: [cni.not-ready, pod.sandbox-failed], scope: node}
    explanation: >-
      The runtime cannot parse {{ or .file "a file in /etc/cni/net.d" }}, so the node has no pod network. The file is
      truncated, holds invalid JSON or an invalid subnet, or has the wrong extension (.conf for a list of plugins, which
      needs .conflist).
    checks:
      - 'sudo sh -c ''tail -n +1 /etc/cni/net.d/*'' # on the node'
    fixes:
      - Correct the file, or move it away and restart the network add-on's pod, which writes it again.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          level=error msg="failed to reload cni configuration" error="cni config load failed: failed to load CNI config list file /etc/cni/net.d/10-pods.conflist: error parsing configuration list: unexpected end of JSON input"
      - fires: false
        because: there is no file at all
        log: |
          level=error msg="cni config load failed: no network config found in /etc/cni/net.d"
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="bridge" failed (add): Network 10.60.1.1/24 has host bits set. For a subnet mask of length 24 the network address is 10.60.1.0

  - id: cni.config-awaited
    title: The container runtime started before any CNI configuration existed
    component: cni
    severity: info
    match:
      text: failed to load cni during init
    explanation: >-
      containerd logs this once when it starts on a node whose network add-on has not run yet. It picks the
      configuration up as soon as the file appears.
    checks:
      - kubectl get nodes
    fixes:
      - Nothing, if the node becomes Ready. Otherwise install or repair the network add-on.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized"
      - fires: false
        because: the kubelet reports a lasting lack
        log: |
          E0301 10:00:00.000000 812 kubelet.go:2900] network plugin is not ready: cni config uninitialized

  - id: cni.bridge-address-conflict
    title: '{{ or .node "The node" }}''s pod bridge still has an address from an earlier pod subnet{{ with .subnet }}, and cannot take {{ . }}{{ end }}'
    component: cni
    severity: critical
    scope: node
    match:
      pattern: 'already has an IP address different from(?: (?<subnet>[\d./]+))?'
    for: 30s
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The cni0 bridge is left over from a previous cluster, CNI or podCIDR, and its stale address conflicts with the
      subnet that the node has now{{ with .subnet }} ({{ . }}){{ end }}. kubeadm reset does not remove the bridge, so
      this follows a reset and rejoin.
    checks:
      - 'ip addr show cni0; cat /run/flannel/subnet.env; sudo ls /etc/cni/net.d # on the node'
    fixes:
      - >-
        Drain the node, then delete the bridge with `sudo ip link delete cni0` (or reboot). This cuts off the pods
        attached to it; the plugin recreates it.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to set bridge addr: "cni0" already has an IP address different from 10.60.3.1/24
      - fires: false
        because: another bridge failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to set bridge addr: could not add IP address to "cni0": permission denied

  - id: cni.ipv6-disabled
    title: The CNI configuration needs IPv6, which is disabled on {{ or .node "the node" }}
    component: cni
    severity: critical
    scope: node
    match:
      - pattern:
          - 'could not add IP address (?:\S+ )?to "[^"]*": permission denied'
          - 'failed to add IP addr .*?:.*? to "[^"]*": permission denied'
          - '(?:failed to set|Failed to enable|failed to enable).{0,80}?/proc/sys/net/ipv6/conf/\S+ no such file'
      - pattern: 'failed to enable keep_addr_on_down for interface.*?no such file'
    for: 30s
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The plugin tries to give the bridge or pod an IPv6 address, and the kernel refuses because IPv6 is switched off.
      The default bridge configuration of CRI-O and Podman includes an IPv6 range.
    checks:
      - 'sysctl net.ipv6.conf.default.disable_ipv6; sudo grep -r ''::'' /etc/cni/net.d # on the node'
    fixes:
      - >-
        Enable IPv6 with `sudo sysctl net.ipv6.conf.default.disable_ipv6=0`, or remove the IPv6 range (or the whole
        default bridge file) from /etc/cni/net.d.
    references:
      - https://docs.kernel.org/networking/ip-sysctl.html
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to set bridge addr: could not add IP address to "cni0": permission denied
      - fires: false
        because: the bridge has a stale address
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: "cni0" already has an IP address different from 10.60.3.1/24
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="flannel" failed (add): failed to enable keep_addr_on_down for interface "eth0": no such file or directory
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 6m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address fd00:7::1/64 to "cni0": permission denied

  - id: cni.bridge-full
    title: The pod bridge has reached the kernel's limit of 1,024 ports
    component: cni
    severity: critical
    scope: node
    match:
      pattern: 'failed to connect "[^"]*" to bridge \S+ exchange full'
    for: 30s
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      A Linux bridge takes at most 1,024 interfaces. Either the node runs that many pods, or veth interfaces of dead
      sandboxes have leaked.
    checks:
      - 'bridge link | wc -l; sudo crictl pods -q | wc -l # on the node'
    fixes:
      - Drain and reboot the node to clear leaked interfaces, and keep maxPods below 1,000.
    references:
      - https://www.cni.dev/plugins/current/main/bridge/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to connect "veth1a2b" to bridge cni0: exchange full
      - fires: false
        because: another bridge failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: "cni0" already has an IP address different from 10.60.3.1/24

  - id: cni.leftover-interface
    title: A leftover interface or route blocks the pod's network set-up
    component: cni
    severity: warning
    scope: node
    match:
      - pattern:
          - 'container veth name (?:provided )?\(?"?[\w.-]+"?\)? (?:peer provided \S+ )?already exists'
          - 'error adding host side routes for interface.*?(?:already exists|file exists)'
          - 'failed to rename link.*?file exists'
          - '%{CNI_FAILED}.*?(?:failed to add (?:default )?route|could not add (?:IP address|route)|failed to add (?:IP addr|rule)|failed to set bridge addr|failed to create (?:veth|endpoint)).*?file exists'
      - pattern: 'failed to (?:move veth to host netns|make veth pair)[^"]{0,60}?file exists'
      - pattern:
          - already exists but is not a bridge
          - 'setup NS network: failed to add default (?:gateway|route): file exists'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The interface or route that the plugin wants to create exists already. An earlier attempt was not cleaned up, two
      CNI configurations both set up eth0, or the same pod address was handed out twice. Where it is the bridge (cni0)
      that already has the address, two pods raced to set it up, and the retry succeeds.
    checks:
      - 'sudo ls /etc/cni/net.d; ip route # on the node'
    fixes:
      - >-
        Keep one CNI configuration, then delete the pod so that it gets a fresh sandbox. Reboot the node if stale routes
        remain.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: container veth name provided (eth0) already exists
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/opt/cni/bin]
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="aws-cni" failed (add): setup NS network: failed to add default route: file exists
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="ptp" failed (add): failed to move veth to host netns: file exists
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to create bridge "cni0": "cni0" already exists but is not a bridge
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="aws-cni" failed (add): add command: failed to setup network: setup NS network: failed to add default gateway: file exists

  - id: cni.no-pod-interface
    title: The CNI configuration in use gives pods no network interface
    component: cni
    severity: critical
    scope: node
    match:
      text: failed to find network info for sandbox
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The plugins succeed but return no eth0 with an address. The runtime takes the first file in /etc/cni/net.d, and
      that is only a loopback configuration or a leftover, because the real network add-on has not written its own.
    checks:
      - 'sudo sh -c ''tail -n +1 /etc/cni/net.d/*'' # on the node'
    fixes:
      - Install or repair the network add-on, move the stray file away, and restart containerd.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to setup network for sandbox "7c1e": failed to find network info for sandbox "7c1e"
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/opt/cni/bin]

  - id: cni.namespace-gone
    title: The sandbox dies before its network is set up
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern: 'failed to (?:Statfs|open netns) "/proc/\d+/ns/net": .{0,60}?no such file'
    for: 3m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The pause container's network namespace is gone when the CNI plugin enters it. The sandbox was killed at once,
      usually by a pod memory limit that is far too low (a unit such as m for Mi), or the pod was deleted meanwhile.
    checks:
      - 'sudo dmesg -T | grep -i ''killed process'' # on the node'
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{..resources}'
    fixes:
      - >-
        Raise the pod's memory limit, with a unit such as Mi: `128m` is less than one byte.
    references:
      - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: NetworkPlugin cni failed to set up pod "web-0_shop" network: failed to Statfs "/proc/4242/ns/net": no such file or directory
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to find plugin "bridge" in path [/opt/cni/bin]

  - id: cni.windows-network-failed
    title: The Host Network Service of a Windows node cannot create the pod network
    component: cni
    severity: critical
    confidence: medium
    scope: node
    match:
      - pattern:
          - 'hcnCreate(?:Network|Endpoint|LoadBalancer) failed in Win32'
          - '(?:HNS failed with error|Failed to create HNS|failed to create HNSNetwork|hcnCreateNamespace failed)'
      - text:
          - hnsCall failed in Win32
          - Unable to find HNS Network specified
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, kube-proxy.sync-failed], scope: node}
    explanation: >-
      HNS rejects the network, endpoint or load balancer. Its state is stale after a reboot, the named network or
      adapter does not exist, ephemeral ports are exhausted, or Windows lacks an update that overlay networks need.
    checks:
      - 'Get-HnsNetwork # in PowerShell on the node'
    fixes:
      - >-
        Drain the node, remove the stale HNS network, which briefly cuts the node's connections, and restart the CNI and
        kube-proxy.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/windows/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: hcnCreateEndpoint failed in Win32: The object already exists. (0x1392)
      - fires: false
        because: it was found
        log: |
          I0301 10:00:00.000000 4100 proxier.go:700] "Hns Network loaded" name="pods"

  - id: cni.teardown-failed
    title: The CNI cannot tear down pod networks on {{ or .node "a node" }}
    component: cni
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      text:
        - failed to destroy network for sandbox
        - failed to destroy network for pod sandbox
        - NetworkPlugin cni failed to teardown pod
    for: 5m
    caused_by:
      - {signature: [pod.sandbox-failed, network.api-service-unreachable, apiserver.unreachable], scope: node}
    explanation: >-
      The network plugin fails when asked to release a sandbox, so pods stay in Terminating and their addresses are not
      freed. Its agent is down, its credentials have expired, or the add-on was removed while its configuration stayed
      in /etc/cni/net.d.
    checks:
      - kubectl get events -A --field-selector reason=FailedKillPod
    fixes:
      - Repair the network add-on on the node, or move a removed add-on's file out of /etc/cni/net.d.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          Warning  FailedKillPod  5s (x40 over 9m)  kubelet  error killing pod: failed to destroy network for sandbox "7c1e": plugin type="acme" failed (delete): fabric is draining
      - fires: false
        because: the teardown worked
        log: |
          level=info msg="TearDown network for sandbox \"7c1e\" successfully"

  - id: cni.status-of-dead-sandbox
    title: The kubelet asked for the address of a sandbox that had already exited
    component: cni
    severity: info
    match:
      text:
        - failed on the status hook for pod
        - CNI failed to retrieve network namespace path
    explanation: >-
      With dockershim the kubelet logs this while pods are deleted or restarted. It is a harmless race, unless the same
      pod also fails to start.
    checks:
      - kubectl get pods -A --field-selector status.phase=Pending
    fixes:
      - Nothing.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 812 docker_sandbox.go:394] failed to read pod IP from plugin/docker: NetworkPlugin cni failed on the status hook for pod "web-0_shop": CNI failed to retrieve network namespace path
      - fires: false
        because: set-up failed
        log: |
          E0301 10:00:00.000000 812 cni.go:331] NetworkPlugin cni failed to set up pod "web-0_shop" network
