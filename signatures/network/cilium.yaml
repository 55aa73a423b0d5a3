version: 1
signatures:
  - id: cilium.start-failed
    title: 'The Cilium agent cannot start{{ with .why }}: {{ . }}{{ end }}'
    component: cilium
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      - pattern: '(?:Error while creating daemon|daemon creation failed|Error while initializing daemon|unable to run agent(?=: failed to))(?:(?:" error="|: )(?<why>[^"\n]{1,160}))?'
      - pattern: 'msg="(?:Start hook failed|Failed to start hive)'
        where: component in ["", "cilium"]
        except: cilium-operator|module=operator
      - level: fatal
        except: subsys=cilium-operator
        pattern:
          - 'subsys=(?:daemon|cilium-[\w-]+|datapath[\w-]*|linux-datapath|nodediscovery|ipam|iptables|bpf|sysctl|node)\b'
          - ' module=agent\.(?:controlplane|datapath|infra)\b'
    fatal: true
    recovery:
      text: Daemon initialization completed
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable], scope: pod}
    explanation: >-
      The agent exits during initialisation, so the node has no pod network. Usually a setting in cilium-config is
      invalid or conflicts with another (masquerading, kube-proxy replacement, routing mode, IPAM), the kernel lacks a
      module or BPF feature that it needs, or it cannot reach the API server or, for cloud IPAM, the provider's API.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c cilium-agent --previous | grep -E 'level=(fatal|error)'
    fixes:
      - Correct the Helm value or kernel requirement that the error names, and restart the DaemonSet.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=fatal msg="Error while creating daemon" error="invalid daemon configuration: option a needs option b" subsys=daemon
      - fires: false
        because: it started
        log: |
          level=info msg="Daemon initialization completed" bootstrapTime=9s subsys=daemon
      - fires: true
        says: unable to restore endpoints
        log: |
          level=fatal msg="unable to run agent: failed to start: daemon configuration failed: unable to restore endpoints" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="Unable to open the map" module=agent.datapath.maps error="bad value"
      - fires: false
        because: it is some other agent
        log: |
          level=error msg="unable to run agent: no task was given"

  - id: cilium.not-running
    title: The Cilium agent is not running on {{ or .node "the node" }}, yet Cilium is its configured CNI
    component: cilium
    severity: critical
    precedence: general
    scope: node
    match:
      - pattern: 'cilium/cilium\.sock: connect: (?:no such file|connection refused)'
      - text:
          - unable to connect to Cilium daemon
          - unable to connect to Cilium agent
          - failed to create cilium agent client
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    caused_by:
      - {signature: [cilium.start-failed, network.api-service-unreachable], scope: node}
    explanation: >-
      The plugin gets no answer on the agent's socket. The cilium pod on this node is crashing or still starting, or
      Cilium was uninstalled and its leftover 05-cilium.conflist is still in /etc/cni/net.d.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=cilium -o wide
      - kubectl -n kube-system logs -l k8s-app=cilium -c cilium-agent --prefix --tail=20 | grep -E 'level=(fatal|error)'
    fixes:
      - >-
        Get the cilium pod on this node running, by undoing the setting or supplying what its log names. If Cilium was
        removed, move 05-cilium.conflist out of /etc/cni/net.d.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to connect to Cilium daemon: failed to create cilium agent client after 30.000000 seconds timeout
      - fires: false
        because: the agent serves
        log: |
          level=info msg="Serving cilium API at unix:///var/run/cilium/cilium.sock" subsys=daemon

  - id: cilium.kernel-unsupported
    title: The node's kernel lacks eBPF features that Cilium needs
    component: cilium
    severity: critical
    match:
      - pattern:
          - 'kernel version: NOT OK'
          - 'Require support for .{0,80}?\(Linux [\d.]+ or newer'
          - '(?:Failed to initialize datapath|endpoint BPF program).*?no BTF found for kernel version'
      - text:
          - minimal supported kernel version is
          - 'requirements failed: Require'
      - text: 'mkdir /sys/fs/bpf: operation not permitted'
    fatal: true
    causes: [cilium.start-failed, cilium.datapath-retrying]
    explanation: >-
      The kernel is too old for this Cilium release, or was built without a required BPF option or BTF type information.
      The agent probes for features, so the version that it names may be older than the one that is running.
    checks:
      - 'uname -r # on the node'
    fixes:
      - Upgrade the kernel, or install a Cilium release that supports it.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          level=fatal msg="kernel version: NOT OK: minimal supported kernel version is >= 4.8.0; kernel version that is running is: 3.10.0" subsys=linux-datapath
      - fires: false
        because: only the configuration file is absent
        log: |
          level=info msg="BPF system config check: NOT OK." error="Kernel Config file not found" subsys=linux-datapath
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "bpf-maps" : mkdir /sys/fs/bpf: operation not permitted
      - fires: true
        log: |
          level=error msg="Start hook failed" function="datapath.initDatapath.func1" error="requirements failed: Require support for bpf() (CONFIG_BPF_SYSCALL=y)"
      - fires: true
        log: |
          level=warn msg="Failed to initialize datapath, retrying later" module=agent.datapath.orchestrator error="program cil_sock4_connect: apply CO-RE relocations: load kernel spec: no BTF found for kernel version 6.6.20: not supported"

  - id: cilium.datapath-load-failed
    title: Cilium cannot compile or load its eBPF programs
    component: cilium
    severity: critical
    confidence: medium
    match:
      - text:
          - Failed to compile bpf_
          - BPF program is too large
          - Error while reloading endpoint BPF program
          - Error while rewriting endpoint BPF program
          - 'Verifier analysis:'
          - failed to compile template program
        except:
          - 'context canceled'
          - 'Link not found'
          - 'no such device'
      - pattern: '(?:Regeneration of endpoint failed|JoinEP: Failed to load program).*?(?:Failed to load tc filter|Failed to load prog with tc)'
    printed_by: cilium
    for: 2m
    causes:
      - cilium.start-failed
      - {signature: [pod.sandbox-failed, cilium.endpoint-timeout], scope: node}
    explanation: >-
      The kernel's verifier or the compiler rejects the datapath, so endpoints are not regenerated and pods get no
      connectivity. This kernel and Cilium version do not suit each other with the enabled features, or a traffic
      control module (sch_ingress, cls_bpf) is missing.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- cilium-dbg endpoint list
      - 'uname -r # on the node'
    fixes:
      - Move to a kernel and Cilium release that are supported together, or turn off the feature last enabled.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          level=error msg="Error while reloading endpoint BPF program" error="loading eBPF collection into the kernel: program cil_from_container: load program: invalid argument" subsys=endpoint
      - fires: false
        because: the pod went away meanwhile
        log: |
          level=error msg="Error while reloading endpoint BPF program" error="context canceled" subsys=endpoint
      - fires: true
        log: |
          level=warning msg="Regeneration of endpoint failed" error="Failed to load tc filter: exit status 1" subsys=endpoint
      - fires: false
        because: another program loads eBPF too
        log: |
          [pod/tracer-0/tracer] load program: BPF program is too large. Processed 1000001 insn
      - fires: true
        log: |
          level=warning msg="JoinEP: Failed to load program" endpointID=812 error="Failed to load tc filter: exit status 1" subsys=datapath-loader

  - id: cilium.crds-missing
    title: Cilium agents are waiting for cilium-operator to create their CRDs
    component: cilium
    severity: critical
    scope: cluster
    match:
      text:
        - Still waiting for Cilium Operator to register
        - Unable to find all Cilium CRDs necessary
    for: 3m
    recovery:
      text: All Cilium CRDs have been found
    causes:
      - {signature: [cilium.start-failed, cni.agent-down, cni.not-ready], scope: cluster}
    explanation: >-
      The operator registers the custom resources, and it is not running: it is Pending (taints, anti-affinity, a host
      port), crashing, older than the agents, or was not restarted after a feature was enabled.
    checks:
      - kubectl -n kube-system get pods -l io.cilium/app=operator -o wide
    fixes:
      - Get cilium-operator running at the agents' version, and restart it after a change of configuration.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=info msg="Still waiting for Cilium Operator to register the following CRDs: [crd:ciliumnodes.cilium.io]" subsys=k8s
      - fires: false
        because: they arrived
        log: |
          level=info msg="Still waiting for Cilium Operator to register the following CRDs: [crd:ciliumnodes.cilium.io]" subsys=k8s
          level=info msg="All Cilium CRDs have been found and are available" subsys=k8s

  - id: cilium.device-not-detected
    title: Cilium cannot tell which network device to use
    component: cilium
    severity: critical
    match:
      text:
        - unable to determine direct routing device
        - Unable to determine BPF NodePort devices
        - external facing device could not be determined
        - 'daemon creation failed: failed to detect devices'
        - 'error="failed to detect devices: '
      # Where no feature depends on a device, the agent goes on without one.
      except: 'disabling BPF NodePort'
    fatal: true
    causes: [cilium.start-failed]
    explanation: >-
      Kube-proxy replacement and BPF masquerading attach to the interface that holds the node's InternalIP or default
      route. None qualifies, or several do.
    checks:
      - 'ip -brief addr; ip route show default # on the node'
    fixes:
      - Set the Helm values `devices` and `nodePort.directRoutingDevice`, or correct the kubelet's `--node-ip`.
    references:
      - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
    tests:
      - fires: true
        log: |
          level=fatal msg="daemon creation failed: unable to determine direct routing device. Use --direct-routing-device to specify it" subsys=daemon
      - fires: false
        because: it found one
        log: |
          level=info msg="Direct routing device detected" direct-routing-device=ens3 subsys=linux-datapath
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: failed to detect devices: no route to the node address" subsys=daemon
      - fires: false
        because: the agent goes on
        log: |
          level=warning msg="failed to detect devices, disabling BPF NodePort" error="unable to determine direct routing device. Use --direct-routing-device to specify it" subsys=daemon

  - id: cilium.device-has-no-address
    title: Cilium's direct routing device has no {{ .family }} address
    component: cilium
    severity: critical
    scope: node
    match:
      pattern: '(?<family>IPv[46]) direct routing device IP not found'
    for: 1m
    causes: [cilium.datapath-retrying, cilium.datapath-init-failed, cilium.start-failed]
    explanation: >-
      The agent builds the address of that device into its datapath, and cannot load it without one. The link is down or
      has lost its lease, or Cilium chose a device that carries only the other IP family.
    checks:
      - 'ip -brief address # on the node'
    fixes:
      - Restore the link and its address, or name the right device in `nodePort.directRoutingDevice`.
    references:
      - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
    tests:
      - fires: true
        says: no IPv4 address
        log: |
          level=error msg="Unable to write node config header" error="failed to write node configuration file at node_config.h: IPv4 direct routing device IP not found" subsys=datapath-loader
      - fires: false
        because: the address was late once
        excerpt: false
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="Unable to write node config header" error="IPv4 direct routing device IP not found" subsys=datapath-loader

  - id: cilium.native-routing-misconfigured
    title: Cilium's native routing settings do not fit the network
    component: cilium
    severity: critical
    match:
      - text:
          - native routing cidr must be configured
          - auto-direct-node-routes cannot be used with tunneling
      - pattern: 'contains gateway \S+, must be directly reachable'
    for: 1m
    causes: [cilium.start-failed]
    explanation: >-
      Without a tunnel, Cilium needs ipv4NativeRoutingCIDR to know what not to masquerade, and autoDirectNodeRoutes
      works only when tunnelling is off and all nodes share one layer 2 network.
    checks:
      - kubectl -n kube-system get configmap cilium-config -o yaml | grep -E 'routing|tunnel|direct'
    fixes:
      - 'Set `ipv4NativeRoutingCIDR`, or use `routingMode: tunnel` where a router lies between nodes.'
    references:
      - https://docs.cilium.io/en/stable/network/concepts/routing/
    tests:
      - fires: true
        log: |
          level=warning msg="Unable to install direct node route" error="route to destination 10.9.0.5 contains gateway 10.7.0.1, must be directly reachable" subsys=linux-datapath
      - fires: false
        because: a routine setting
        log: |
          level=info msg="  --auto-direct-node-routes='false'" subsys=daemon
      - fires: false
        because: another program's advice
        log: |
          level=warning msg="the callback address must be directly reachable"

  - id: cilium.addresses-exhausted
    title: Cilium has no free pod IP address on {{ or .node "the node" }}
    component: cilium
    severity: critical
    scope: node
    match:
      - pattern: 'postIpamFailure\W+(?:range is full|no more IPs|No IPs currently available|all pod CIDR ranges|all CIDR ranges)'
      - text:
          - No more IPs available
          - no IPs currently available on the node
          - all pod CIDR ranges are exhausted
          - all CIDR ranges are exhausted
          - No matching subnet available for interface creation
      - pattern: 'unable to allocate (?:router|health|ingress) IP(?:s|v[46])?\b.*?range is full'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The node's pod range or ENI pool is exhausted. The per-node CIDR is too small for its pods, the cloud subnet or
      the instance's interface limit is used up, or cilium-operator is not allocating more.
    checks:
      - kubectl get ciliumnode {{ .node }} -o yaml
      - kubectl -n kube-system logs deploy/cilium-operator --tail=50
    fixes:
      - Add subnet space, enable prefix delegation or lower maxPods. Restarting the agent frees leaked addresses.
    references:
      - https://docs.cilium.io/en/stable/network/concepts/ipam/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure  range is full
      - fires: false
        because: the agent is only slow
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to create endpoint: Cilium API client timeout exceeded
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: unable to allocate router IP for family ipv4: range is full" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: unable to allocate health IPv4: range is full" subsys=daemon
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure "range is full"

  - id: cilium.endpoint-timeout
    title: The Cilium agent on {{ or .node "the node" }} is too slow to create pod endpoints
    component: cilium
    severity: warning
    confidence: medium
    scope: node
    match:
      - text:
          - putEndpointIdTooManyRequests
          - Cilium API client timeout exceeded
          - timeout while waiting for initial endpoint generation
      - pattern: 'unable to create endpoint: Put \S+/v1/endpoint/\S+ context deadline exceeded'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The agent rate-limits or times out endpoint creation. Too many pods start on the node at once, the agent is short
      of CPU, or it is stuck allocating identities or regenerating policy.
    checks:
      - kubectl -n kube-system top pods -l k8s-app=cilium
    fixes:
      - Give the agent more CPU, start fewer pods at once or raise `api-rate-limit`. Restart an agent that is stuck.
    references:
      - https://docs.cilium.io/en/stable/configuration/api-rate-limiting/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to create endpoint: [PUT /endpoint/{id}][429] putEndpointIdTooManyRequests
      - fires: false
        because: an endpoint was created
        log: |
          level=info msg="Successful endpoint creation" subsys=daemon
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 12m)  kubelet  Failed to create pod sandbox: plugin type="cilium-cni" failed (add): unable to create endpoint: Put "http://localhost/v1/endpoint/cilium-local:0": context deadline exceeded

  - id: cilium.map-full
    title: One of Cilium's eBPF maps is full
    component: cilium
    severity: critical
    match:
      - pattern:
          - Failed to add PolicyMap key.*?(?:argument list too long|no space left)
          - (?:Unable to update element for|unable to update service entry|update map cilium_).*?(?:argument list too long|no space left|map is full)
      - text:
          - 'CT: Map insertion failed'
          - Unable to update element for LB bpf map
    for: 1m
    explanation: >-
      The policy, load balancer or connection tracking map has reached its size limit, so new entries are lost and their
      traffic is dropped. Broad policies over many identities, or very many Services or connections, fill them.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- cilium-dbg metrics list | grep map_pressure
    fixes:
      - >-
        Raise `bpf.policyMapMax`, `bpf.lbMapMax` or `bpf.mapDynamicSizeRatio`. Resizing restarts agents and can break
        open connections.
    references:
      - https://docs.cilium.io/en/stable/network/ebpf/maps/
    tests:
      - fires: true
        log: |
          level=warning msg="Failed to add PolicyMap key" error="update: argument list too long" subsys=endpoint
      - fires: false
        because: a routine setting
        log: |
          level=info msg="  --bpf-policy-map-max='16384'" subsys=daemon
      - fires: true
        log: |
          level=error msg="Error while inserting service in LB map" error="Unable to update service entry 10.96.4.2:80 => 7 0 (12): Unable to update element for LB bpf map: You can resize it with the flag \"--bpf-lb-map-max\"." subsys=k8s-watcher

  - id: cilium.host-access-denied
    title: Cilium's containers lack the privileges that they need on the host
    component: cilium
    severity: critical
    precedence: exact
    match:
      - pattern: 'cannot create regular file ''/hostbin/cilium-\w+'': (?:Permission denied|Read-only file system)'
        where: component in ["", "cilium", "kubelet", "containerd"] && (pod == "" || pod contains "cilium")
      - text:
          - Failed to set memlock rlimit
          - Unable to mount BPF filesystem
        where: component in ["", "cilium", "kubelet", "containerd"] && (pod == "" || pod contains "cilium")
      - pattern: '%{CAPS_REFUSED}'
        where: pod contains "cilium"
      - pattern: '%{CAPS_REFUSED}'
        text: cilium
    for: 30s
    causes:
      - {signature: [cni.agent-down, pod.start-failed, cni.not-ready], scope: node}
    explanation: >-
      The host refuses a capability or a write that the pod asks for. Talos does not grant SYS_MODULE, nested nodes
      cannot raise memlock, and /opt/cni/bin must be writable and belong to root for the init containers to copy into
      it.
    checks:
      - 'ls -ld /opt/cni/bin # on the node'
    fixes:
      - >-
        Run `sudo chown root:root /opt/cni/bin`, or drop SYS_MODULE from `securityContext.capabilities` in the Helm
        values.
      - Where that directory is read-only, point `cni.binPath` and the runtime at a writable one.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          cp: cannot create regular file '/hostbin/cilium-mount': Permission denied
      - fires: false
        because: the mount worked
        log: |
          level=info msg="Mounted cgroupv2 filesystem at /run/cilium/cgroupv2" subsys=cgroups
      - fires: true
        log: |
          LAST SEEN  TYPE     REASON  OBJECT            MESSAGE
          40s        Warning  Failed  pod/cilium-x2x4z  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: unable to apply caps: operation not permitted: unknown
      - fires: false
        because: nothing shows that the pod is Cilium's
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: unable to apply caps: operation not permitted: unknown
      - fires: true
        log: |
          cp: cannot create regular file '/hostbin/cilium-mount': Read-only file system

  - id: cilium.kernel-module-missing
    title: The kernel lacks a networking module that Cilium needs
    component: cilium
    severity: critical
    match:
      - pattern:
          - '(?:netlink handle|NewHandleAt).{0,60}?protocol not supported'
          - '(?:replacing clsact qdisc|creating clsact qdisc|replacing qdisc for \S+ failed).*?(?:no such file|operation not supported)'
          - '(?:listing routing rules|failed to ensure local IP rules|replace local ipv[46] rule|ipv[46] proxy routing rule).*?(?:not supported|invalid argument)'
          - 'RTNETLINK answers: (?:Operation not supported|No such file or directory).{0,6}subsys=d'
          - '(?:Specified qdisc (?:kind is unknown|not found)|TC classifier not found|Unknown device type).{0,6}subsys=d'
        except: 'type="calico"|failed to create host netlink handle'
      - text: WireGuard not supported by the Linux kernel
        # Antrea's ending.
        except: 'make sure the WireGuard kernel module is loaded'
      - pattern: 'failed to initialize wireguard.{0,120}?not supported'
      - text:
          - 'unable to setup device manager: protocol not supported'
          - 'Error while creating daemon" error="protocol not supported'
          - 'unable to run agent: failed to start: protocol not supported'
          - 'Policy routing:NOT OK'
    for: 30s
    causes: [cilium.start-failed, cilium.datapath-retrying, process.kernel-feature-missing]
    explanation: >-
      Cilium needs xfrm_user, sch_ingress, cls_bpf and policy routing, and wireguard for that encryption. Raspberry Pi,
      Jetson, WSL and other vendor kernels leave some out.
    checks:
      - 'uname -r; modinfo xfrm_user sch_ingress cls_bpf | grep filename # on the node'
    fixes:
      - Install the extra kernel modules, or a kernel built with the required options.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          level=fatal msg="Error while creating daemon" error="replacing clsact qdisc for interface cilium_host: no such file or directory" subsys=daemon
      - fires: false
        because: it started
        log: |
          level=info msg="Daemon initialization completed" subsys=daemon
      - fires: true
        log: |
          level=warning msg="Error: Specified qdisc not found." subsys=datapath-loader
      - fires: true
        log: |
          level=fatal msg="failed to start: failed to initialize wireguard: operation not supported" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: unable to setup device manager: protocol not supported" subsys=daemon
      - fires: true
        log: |
          level=warning msg="Regeneration of endpoint failed" error="netlink: Replacing qdisc for lxc1a2b failed: no such file or directory" subsys=endpoint
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: error while initializing daemon: failed to ensure local IP rules: could not replace IPv4 local rule: operation not supported" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: error while initializing daemon: ensuring local routing rule: replace local ipv6 rule: address family not supported by protocol" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: failed while reinitializing datapath: removing ipv6 proxy routing rule: address family not supported by protocol" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="unable to run agent: failed to start: protocol not supported" subsys=daemon
      - fires: true
        log: |
          level=error msg="Policy routing:NOT OK. Please enable kernel configuration item CONFIG_IP_MULTIPLE_TABLES" error="address family not supported by protocol"
      - fires: false
        because: Antrea says so
        log: |
          F0301 10:00:00.000000 1 main.go:54] Error running agent: WireGuard not supported by the Linux kernel (netlink: operation not supported), make sure the WireGuard kernel module is loaded
      - fires: true
        log: |
          level=fatal msg="Error while creating daemon" error="protocol not supported" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: error while initializing daemon: failed while reinitializing datapath: listing routing rules: address family not supported by protocol" subsys=daemon

  - id: cilium.kvstore-unreachable
    title: Cilium cannot reach its key-value store or a remote cluster
    component: cilium
    severity: critical
    match:
      text:
        - Unable to connect to kvstore
        - failed to establish connection to kvstore
        - Unable to establish etcd connection to remote cluster
        - Waiting for all etcd configuration files to be available
    for: 3m
    causes: [cilium.start-failed]
    explanation: >-
      Identities and nodes are shared through etcd or the clustermesh-apiserver, and it does not answer. Its address is
      wrong or blocked, or the client certificates are missing, expired or from another CA.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- cilium-dbg status --verbose
    fixes:
      - Restore the store or the route to it, and give all clusters certificates from one CA.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=fatal msg="Unable to connect to kvstore" error="timed out while waiting for etcd session" subsys=kvstore
      - fires: false
        because: it connected
        log: |
          level=info msg="Initial etcd connection established" subsys=kvstore
      - fires: true
        log: |
          level=fatal msg="unable to run agent: failed to start: failed to establish connection to kvstore: timed out while waiting for etcd connection. Ensure that etcd is running on [https://10.4.0.9:2379]" subsys=daemon

  - id: cilium.hubble-peers-unreachable
    title: Hubble Relay cannot reach the Cilium agents
    component: cilium
    severity: warning
    precedence: exact
    match:
      pattern: Failed to create peer (?:notify )?client for peers
    for: 5m
    explanation: >-
      The relay finds the agents through the hubble-peer Service. Cluster DNS is down or uses another domain than
      cluster.local, a firewall blocks TCP port 4244, or the Hubble certificates do not match. Pod traffic is not
      affected by the relay itself.
    checks:
      - kubectl -n kube-system get endpointslices | grep hubble-peer
    fixes:
      - Allow TCP 4244 between nodes, and set `hubble.peerService.clusterDomain` to the cluster's domain.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=warning msg="Failed to create peer client for peers synchronization; will try again after the timeout has expired" error="context deadline exceeded" subsys=hubble-relay
      - fires: false
        because: the agents were restarting
        excerpt: false
        log: |
          level=warning msg="Failed to create peer client for peers synchronization; will try again after the timeout has expired" error="context deadline exceeded" subsys=hubble-relay

  - id: cilium.gateway-crds-missing
    title: Cilium's Gateway API support is on, but the Gateway API CRDs are missing
    component: cilium
    severity: warning
    match:
      text: Required GatewayAPI resources are not found
    lasts: 1h
    explanation: >-
      The operator checks for the CRDs once at start, and ignores all Gateways if one is absent or of the wrong version.
    checks:
      - kubectl get crd | grep gateway.networking
    fixes:
      - Install the Gateway API version that this Cilium release names, then restart cilium-operator.
    references:
      - https://docs.cilium.io/en/stable/network/servicemesh/gateway-api/gateway-api/
    tests:
      - fires: true
        log: |
          level=error msg="Required GatewayAPI resources are not found, please refer to docs for installation instructions" subsys=gateway-api
      - fires: false
        because: it only checks
        log: |
          level=info msg="Checking for required GatewayAPI resources" subsys=gateway-api

  - id: cilium.routine-warning
    title: Cilium logged a routine warning
    component: cilium
    severity: info
    match:
      text:
        - Unable to restore endpoint, ignoring
        - Kernel Config file not found
        - 'UpdateIdentities: Skipping Delete of a non-existing identity'
    explanation: >-
      After a restart the agent drops endpoints whose pods are gone, and it probes the kernel when it finds no kernel
      configuration file. Neither affects running pods.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=cilium
    fixes:
      - Nothing, if the agent is ready.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=warning msg="Unable to restore endpoint, ignoring" endpointID=412 error="interface lxc1a2b could not be found" subsys=daemon
      - fires: false
        because: the agent exits
        log: |
          level=fatal msg="Error while creating daemon" error="exit status 2" subsys=daemon

  - id: cilium.identities-exhausted
    title: Cilium has run out of security identities
    component: cilium
    severity: critical
    scope: cluster
    match:
      text: no more available IDs in configured space
    for: 1m
    causes:
      - pod.sandbox-failed
      - cilium.endpoint-timeout
    explanation: >-
      Each distinct set of pod labels takes one of about 65,000 identities. Labels that are unique to each pod or job
      used them up, or the operator is not collecting old ones. New pods get no network.
    checks:
      - kubectl get ciliumidentities --no-headers | wc -l
    fixes:
      - Exclude such labels with Cilium's `labels` setting, and make sure that cilium-operator runs.
    references:
      - https://docs.cilium.io/en/stable/operations/performance/scalability/identity-relevant-labels/
    tests:
      - fires: true
        log: |
          level=warning msg="Key allocation attempt failed" error="no more available IDs in configured space" subsys=allocator
      - fires: false
        quiet: true
        because: it got one
        log: |
          level=info msg="Allocated new global key" subsys=allocator

  - id: cilium.encryption-failed
    title: Cilium cannot set up encryption between the nodes
    component: cilium
    severity: critical
    scope: node
    match:
      text:
        - unable to setup encryption
        - Failed to load IPsec key
        - missing IPSec key or invalid format
        - too many fields in the IPsec secret
        - the first argument of the IPsec secret is not a number
        - invalid IPsec key
        - failed to initialize wireguard
      except: 'not supported'
    for: 1m
    causes:
      - {signature: [cilium.start-failed, cni.agent-down], scope: pod}
    printed_by: cilium
    explanation: >-
      The cilium-ipsec-keys Secret is missing or malformed, or the WireGuard device cannot be created because its port
      or name is taken.
    checks:
      - kubectl -n kube-system get secret cilium-ipsec-keys
      - >-
        sudo ss -lunp 'sport = :51871' # on the node, for WireGuard
    fixes:
      - Create the key in the documented format, or free UDP port 51871.
    references:
      - https://docs.cilium.io/en/stable/security/network/encryption/
    tests:
      - fires: true
        log: |
          level=fatal msg="unable to setup encryption: open /etc/ipsec/keys: no such file or directory" subsys=daemon
      - fires: false
        quiet: true
        because: it is off
        log: |
          level=info msg="  --enable-ipsec='false'" subsys=daemon
      - fires: true
        log: |
          level=error msg="Failed to load IPsec keyfile" error="ICV length is invalid or missing" subsys=ipsec
      - fires: true
        log: |
          level=fatal msg="unable to run agent: failed to start: missing IPSec key or invalid format" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: invalid format: too many fields in the IPsec secret" subsys=daemon
      - fires: true
        log: |
          level=fatal msg="failed to start: failed to parse SPI: the first argument of the IPsec secret is not a number. Attempted \"x\"" subsys=daemon

  - id: cilium.iptables-failed
    title: Cilium cannot install its iptables rules
    component: cilium
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      text:
        - iptables rules full reconciliation failed
        - cannot install static proxy rules
        - Failed to install iptables rules
    for: 1m
    causes:
      - {signature: cilium.start-failed, scope: pod}
    explanation: >-
      Masquerading and the DNS and layer 7 proxies depend on those rules. The kernel lacks a netfilter module
      (xt_socket, xt_TPROXY, xt_CT, xt_mark, iptable_raw), or the host's iptables backend or version conflicts with the
      image's. If it fails to remove old backup rules, it cannot read back or delete what is in its OLD_CILIUM chains.
    checks:
      - 'lsmod | grep -E ''xt_socket|TPROXY|iptable_raw''; iptables --version # on the node'
    fixes:
      - Install and load the kernel's netfilter modules.
      - Drain and reboot a node whose old rules cannot be removed.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          level=error msg="iptables rules full reconciliation failed, will retry another one later" error="exit status 2" subsys=iptables
      - fires: false
        quiet: true
        because: it succeeded
        log: |
          level=info msg="iptables rules installed" subsys=iptables

  - id: cilium.datapath-init-failed
    title: The Cilium agent cannot initialise its BPF datapath
    component: cilium
    severity: critical
    confidence: medium
    scope: node
    match:
      text: failed while reinitializing datapath
    fatal: true
    causes:
      - {signature: [cilium.start-failed, cni.agent-down, process.fatal-error], scope: pod}
    caused_by:
      - {signature: [cilium.datapath-load-failed, cilium.kernel-module-missing, cilium.kernel-unsupported, cilium.iptables-failed], scope: pod}
    explanation: >-
      Creating its devices or compiling and loading its base programs failed. If the step was killed or cancelled, the
      pod hit its memory limit or was stopped by a probe while it compiled; otherwise the kernel lacks a feature.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A6 'Last State'
    fixes:
      - Raise the agent's memory and CPU limits, or use a kernel that meets Cilium's requirements.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        log: |
          level=fatal msg="Error while creating daemon" error="failed while reinitializing datapath: exit status 1" subsys=daemon
      - fires: false
        quiet: true
        because: it starts
        log: |
          level=info msg="Setting up BPF datapath" subsys=datapath-loader

  - id: cilium.datapath-retrying
    title: 'The Cilium agent keeps failing to load its BPF datapath{{ with .why }}: {{ . }}{{ end }}'
    component: cilium
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern: 'Failed to initialize datapath, retrying later(?:.*? error="(?<why>[^"\n]{1,160}))?'
    for: 1m
    causes:
      - {signature: [cilium.endpoint-timeout, cni.agent-down, pod.sandbox-failed], scope: node}
    caused_by:
      - {signature: [cilium.datapath-load-failed, cilium.tunnel-port-taken, cilium.xdp-unsupported], scope: pod}
    explanation: >-
      The agent stays up and tries again every few seconds, but new pods get no network meanwhile. It cannot create its
      tunnel or host devices, or the kernel rejects its base programs.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c cilium-agent | grep -m3 'Failed to initialize datapath'
    fixes:
      - Provide the kernel feature or device that the error names, or turn off the setting that needs it.
    references:
      - https://docs.cilium.io/en/stable/operations/system_requirements/
    tests:
      - fires: true
        says: creating device cilium_geneve
        log: |
          level=warn msg="Failed to initialize datapath, retrying later" module=agent.datapath.orchestrator error="creating device cilium_geneve: invalid argument" retryDelay=10s
      - fires: false
        quiet: true
        because: one retry while the agent starts
        excerpt: false
        log: |
          time=2025-03-01T10:00:00Z level=warn msg="Failed to initialize datapath, retrying later" module=agent.datapath.orchestrator error="Link not found" retryDelay=10s

  - id: cilium.tunnel-port-taken
    title: Another VXLAN or Geneve device holds Cilium's tunnel port
    component: cilium
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern: '(?:setting up|creating|failed to setup) (?:vxlan|geneve) (?:tunnel )?device.{0,160}?address already in use'
      # Older agents set the device up from a script, and log its output.
      - pattern: 'RTNETLINK answers: Address already in use.*?subsys=(?:daemon|datapath-loader)'
    fatal: true
    recovery: {text: Daemon initialization completed}
    causes: [cilium.start-failed, cilium.datapath-init-failed, cni.agent-down]
    explanation: >-
      Only one tunnel device can own the UDP port. A flannel.1 or vxlan.calico left by the previous network plugin has
      it, or k3s still runs its built-in Flannel.
    checks:
      - 'ip -details link show type vxlan # on the node'
    fixes:
      - Disable the other plugin (`--flannel-backend=none` on k3s) and delete its device, which cuts off pods that still use it; or change Cilium's tunnelPort.
    references: [https://docs.cilium.io/en/stable/installation/k8s-install-migration/]
    tests:
      - fires: true
        log: |
          level=warning msg="RTNETLINK answers: Address already in use" subsys=datapath-loader
      - fires: true
        log: |
          level=fatal msg="failed to start: daemon creation failed: failed to setup vxlan tunnel device: setting up vxlan device: address already in use" subsys=daemon
      - fires: false
        because: a TCP port is taken instead
        log: |
          level=fatal msg="listen tcp :4244: bind: address already in use" subsys=daemon

  - id: cilium.dns-proxy-timeout
    title: Cilium's DNS proxy gets no answer from the DNS server
    component: cilium
    severity: warning
    confidence: medium
    match:
      pattern:
        - 'Timeout waiting for response to forwarded proxied DNS lookup'
        - 'Cannot forward proxied DNS lookup'
    for: 5m
    caused_by:
      - {signature: [coredns.not-ready, coredns.upstream-unreachable], scope: cluster}
    explanation: >-
      Pods under a DNS or toFQDNs policy resolve names through the agent, and its forwarded queries fail. CoreDNS is
      down or slow, or the agent cannot reach it across nodes.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=kube-dns -o wide
      - kubectl -n {{ .namespace }} exec {{ .pod }} -c cilium-agent -- cilium-health status
    fixes:
      - Repair CoreDNS or the path to it from this node.
    references:
      - https://docs.cilium.io/en/stable/operations/troubleshooting/
    tests:
      - fires: true
        log: |
          level=error msg="Timeout waiting for response to forwarded proxied DNS lookup" dnsName=pay.example. error="read udp 10.8.0.1:40112->10.8.1.2:53: i/o timeout" subsys=fqdn/dnsproxy
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          level=error msg="Timeout waiting for response to forwarded proxied DNS lookup" dnsName=pay.example. error="read udp 10.8.0.1:40112->10.8.1.2:53: i/o timeout" subsys=fqdn/dnsproxy

  - id: cilium.xdp-unsupported
    title: Cilium cannot attach its XDP program to the network device
    component: cilium
    severity: critical
    match:
      pattern:
        - 'attaching XDP program to interface.*?(?:not supported|invalid argument|numerical result out of range)'
      except: 'best-effort|level=info'
    for: 30s
    causes: [cilium.start-failed, cilium.datapath-load-failed]
    explanation: >-
      Load balancer acceleration is set to native, but the NIC's driver does not support XDP, or not with this MTU or
      number of queues.
    checks:
      - >-
        ip -br link # on the node; then ethtool -i for the device's driver
    fixes:
      - Set loadBalancer.acceleration to best-effort or disabled, or lower the MTU and the number of channels.
    references:
      - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
    tests:
      - fires: true
        log: |
          level=fatal msg="Failed to compile XDP program" error="attaching XDP program to interface eth0: operation not supported" subsys=datapath-loader
      - fires: false
        because: it attached
        log: |
          level=info msg="Program cil_xdp_entry attached to device eth0 using bpf_link" subsys=datapath-loader
