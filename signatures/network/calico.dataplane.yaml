version: 1
signatures:
  # BIRD must run to report this, so a refused socket beside it dates from a start.
  - id: calico.bgp-not-established
    title: Calico's BGP sessions to other nodes{{ with .peers }} ({{ . }}){{ end }} are down
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      pattern:
        - 'BGP not established with(?: (?<peers>[\da-f.:,]{7,80}?)(?=\d{4}-\d\d-|[^\da-f.:,]|$))?'
        - 'BGP: Unexpected connect from unknown address (?<peers>[\da-f.:]+)'
        - '(?:Mesh|Node|Global)_\w+: Socket error: bind: (?:Address not available|Cannot assign requested)'
        - '(?:Mesh|Node|Global)_\w+: (?:Received|Error): (?:Hold timer expired|Bad peer AS|Bad BGP identifier|Required capability missing)'
    for: 3m
    causes:
      - {signature: [calico.bird-down, pod.probe-failed, pod.not-ready], scope: pod}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      BIRD cannot peer, so routes to the pods of those nodes are missing and calico-node stays unready. Either IP
      autodetection picked the wrong interface on one side, a firewall or security group blocks TCP port 179, or the
      peer node is down. With a router as the peer, the AS numbers or the password may differ.
    checks:
      - 'kubectl get nodes -o yaml | grep projectcalico.org/IPv4Address # the expected network on every node?'
      - 'sudo calicoctl node status # on the node'
    fixes:
      - >-
        Set IP_AUTODETECTION_METHOD to `kubernetes-internal-ip` or the right interface, and allow TCP 179 and IP-in-IP
        between nodes.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        says: '10.7.0.5'
        log: |
          Warning  Unhealthy  4s (x60 over 10m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.7.0.5
      - fires: false
        because: the peers are up
        log: |
          2025-03-01 10:00:00.000 [INFO][210] health.go 156: Number of node(s) with BGP peering established = 3
      - fires: true
        log: |
          bird: BGP: Unexpected connect from unknown address 10.20.0.9 (port 41234)
      - fires: true
        log: |
          bird: Global_10_20_0_1: Error: Bad peer AS: 65010

  - id: calico.bird-down
    title: Calico's BGP daemon, BIRD, is not running
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      - pattern:
          - unable to connect to BIRDv[46] socket
          - Unable to open configuration file /etc/calico/confd/config/bird
      - text:
          - Failed to stat() nodename file
          - bird/confd is not live
    for: 3m
    recovery:
      - text: [State changed to up, 'bird: Started', 'bird: Reconfigured']
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
    caused_by:
      - {signature: ['*', calico.typha-unreachable, network.api-service-unreachable], scope: pod}
    explanation: >-
      The readiness probe cannot reach BIRD, which is normal only in the first seconds. If it lasts, confd cannot read
      the datastore to write BIRD's configuration, the node address was autodetected on the wrong interface, another BGP
      daemon holds port 179, or BGP is disabled (VXLAN) while the probe still has -bird-ready.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c calico-node | grep -iE 'bird|confd|autodetect'
    fixes:
      - >-
        Restore confd's path to the datastore, free port 179, or set IP_AUTODETECTION_METHOD. With VXLAN only, remove
        `-bird-ready` and `-bird-live` from the probes.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  4s (x60 over 10m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: Error querying BIRD: unable to connect to BIRDv4 socket: dial unix /var/run/calico/bird.ctl: connect: connection refused
      - fires: false
        because: BIRD starts after the first probe
        excerpt: false
        log: |
          bird: Unable to open configuration file /etc/calico/confd/config/bird.cfg: No such file or directory
      - fires: false
        quiet: true
        because: BIRD starts before confd has written its file
        log: |
          bird: Unable to open configuration file /etc/calico/confd/config/bird.cfg: No such file or directory
          bird: Mesh_10_4_0_12: State changed to up
      - fires: false
        quiet: true
        because: BIRD starts before confd has written its file
        log: |
          bird: Unable to open configuration file /etc/calico/confd/config/bird.cfg: No such file or directory
          bird: Started

  - id: calico.felix-not-ready
    title: Calico's Felix agent is not ready
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      text:
        - felix is not ready
        - Felix is not live
        - 'Reporter is not live: timed out'
    for: 3m
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
      - {signature: calico.bird-down, scope: pod}
    caused_by:
      - {signature: ['*', calico.dataplane-failed], scope: pod}
    explanation: >-
      Felix has not synced with the datastore or cannot program the node, so routes and network policy are stale. The
      usual reasons are an unreachable Typha (TCP 5473) or API server, failing iptables or ipset commands, CPU
      starvation, and a localhost name that does not resolve to loopback.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c calico-node | grep -E 'WARN|ERROR|FATAL|PANIC' | tail
    fixes:
      - >-
        As Felix's log says, restore its path to Typha (TCP 5473) or the API server, set FELIX_IPTABLESBACKEND to match
        the host, or give it more CPU. Then restart the pod.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  4s (x60 over 10m)  kubelet  Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503
      - fires: false
        because: it reports health
        log: |
          2025-03-01 10:00:00.000 [INFO][60] felix/health.go 336: Overall health status changed: live=true ready=true
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/health.go 280: Reporter is not live: timed out. name="InternalDataplaneMainLoop"

  - id: calico.typha-unreachable
    title: calico-node cannot reach Typha{{ with .typha }} at {{ . }}{{ end }}
    component: calico
    severity: critical
    precedence: exact
    match:
      text:
        - Failed to connect to Typha
        - Failed to connect to typha endpoint
        - Didn't find any ready Typha instances
        - Typha discovery enabled but discovery failed
      pattern: '^(?:.*?typha endpoint (?<typha>%{ADDR}))?'
    for: 1m
    recovery:
      text: Connected to Typha
    causes:
      - {signature: [calico.felix-not-ready, calico.bird-down], scope: pod}
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      Felix and confd get all their data from Typha, and no instance answers. Either no calico-typha pod is ready or
      schedulable, a firewall or security group blocks TCP port 5473 between nodes, or their certificates do not match.
    checks:
      - kubectl get pods,endpoints -A -l k8s-app=calico-typha -o wide
    fixes:
      - Get a Typha pod running, and allow TCP 5473 between all nodes.
    references:
      - https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
    tests:
      - fires: true
        says: 10.7.0.5:5473
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/sync_client.go 158: Failed to connect to typha endpoint 10.7.0.5:5473 error=dial tcp 10.7.0.5:5473: i/o timeout
      - fires: false
        because: it connected
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/sync_client.go 158: Failed to connect to typha endpoint 10.7.0.5:5473 error=dial tcp 10.7.0.5:5473: i/o timeout
          2025-03-01 10:00:10.000 [INFO][60] felix/sync_client.go 300: Connected to Typha.

  - id: calico.ipset-incompatible
    title: The ipset tool in the container does not match the host kernel's set revision
    severity: critical
    match:
      - pattern: 'ipset v[\d.]+: Kernel error received: (?:Invalid argument|ipset protocol error|set type not supported)'
      - text: Kernel and userspace incompatible
    for: 30s
    causes:
      - {signature: [calico.dataplane-failed, calico.felix-not-ready, kube-proxy.sync-failed], scope: pod}
    explanation: >-
      A newer ipset on the host or in another pod created sets in a revision that this image's older ipset cannot read,
      or the kernel lacks the set type. The agent (Felix, kube-proxy or kube-router) cannot sync its IP sets and never
      becomes ready.
    checks:
      - >-
        sudo ipset version; sudo ipset list -t | grep -E 'Name|Revision'; uname -r # on the node
    fixes:
      - >-
        Upgrade the component to a release with a newer ipset. After a downgrade, drain and reboot the node to clear the
        newer sets.
    references:
      - https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/ipsets.go 574: Bad return code from 'ipset list'. error=exit status 1 stderr="ipset v7.1: Kernel and userspace incompatible: settype hash:net with revision 7 not supported by userspace."
      - fires: false
        because: a routine resync
        log: |
          2025-03-01 10:00:00.000 [INFO][60] felix/ipsets.go 306: Finished resync family="inet"

  - id: calico.dataplane-failed
    title: Felix cannot program iptables or IP sets on the node
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      - pattern: 'iptables(?:-nft|-legacy)?-save command failed'
      - text:
          - Failed to program iptables
          - Failed to update IP sets
          - Bad return code from 'ipset
          - Failed to read ipset
          - Failed to resync with dataplane
          - iptables save failed error=
          - Failed to apply policy to interface
      - pattern: 'Failed to program nftables|nftables command failed after retries'
    for: 2m
    causes:
      - {signature: calico.felix-not-ready, scope: pod}
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      Calico's iptables or ipset commands keep failing, so policy and pod connectivity are not updated. Usually Felix
      uses the wrong iptables backend (legacy or nft) for the host, or the kernel lacks a module such as ip_set or
      xt_set.
    checks:
      - 'iptables --version; lsmod | grep -E ''ip_set|xt_set|nf_tables'' # on the node'
    fixes:
      - Set FELIX_IPTABLESBACKEND to match the host, or load the missing kernel modules.
    references:
      - https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [PANIC][60] felix/table.go 945: Failed to program iptables, giving up after retries error=exit status 2
      - fires: false
        because: one attempt is retried
        excerpt: false
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/table.go 930: Failed to program iptables, will retry error=exit status 1
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [PANIC][60] felix/daemon.go 120: Failed to program nftables, giving up after retries error=exit status 1

  - id: calico.rp-filter-loose
    title: Felix refuses to run with loose reverse path filtering
    component: calico
    severity: critical
    match:
      text: RPF check is set to 'loose'
    fatal: true
    causes:
      - {signature: calico.felix-not-ready, scope: pod}
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      The host sets net.ipv4.conf.all.rp_filter to 2, which would let pods spoof addresses, and Calico before 3.12 exits
      on that.
    checks:
      - 'sysctl net.ipv4.conf.all.rp_filter # on the node'
    fixes:
      - Run `sudo sysctl net.ipv4.conf.all.rp_filter=1`, set FELIX_IGNORELOOSERPF=true, or upgrade Calico.
    references:
      - https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
    tests:
      - fires: true
        log: |
          2020-03-01 10:00:00.000 [FATAL][60] int_dataplane.go 1035: Kernel's RPF check is set to 'loose'.  This would allow endpoints to spoof their IP address.
      - fires: false
        because: a routine line
        log: |
          2020-03-01 10:00:00.000 [INFO][60] int_dataplane.go 600: Started internal iptables dataplane driver loop

  - id: calico.felix-exits
    title: 'Felix shuts down on a fatal error{{ with .why }}: {{ . }}{{ end }}'
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      - pattern: 'Shutting down due to fatal error error=(?<why>[^\n]{1,140})'
      - text:
          - Felix is shutting down reason="fatal error"
          - Exiting. reason="fatal error"
      - pattern: '(?<why>Unable to detect (?:host MTU|kube-proxy nftables mode)), shutting down|(?<why>Failed to create BPF endpoint manager|failed to attach connect-time load balancer)'
    for: 1m
    causes:
      - {signature: [calico.felix-not-ready, process.fatal-error], scope: pod}
      - {signature: cni.agent-down, scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Calico's dataplane agent cannot go on, so routes and policy on this node are no longer updated. Netlink, iptables
      or eBPF calls to the kernel fail, often because the kernel and this Calico release do not suit each other.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c calico-node | grep -B5 'fatal error'
    fixes:
      - Upgrade Calico or the kernel. If the error returns at every start, drain and reboot the node.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/daemon.go 411: Shutting down due to fatal error error=failed to list links: interrupted system call
      - fires: false
        because: it restarts to apply a setting
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/daemon.go 777: Felix is shutting down reason="config changed"
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [FATAL][60] felix/daemon.go 120: Unable to detect host MTU, shutting down
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [PANIC][60] felix/daemon.go 120: Failed to create BPF endpoint manager.

  - id: calico.felix-reconfigured
    title: Felix restarted to apply a changed setting
    component: calico
    severity: info
    precedence: exact
    match:
      text:
        - Felix is shutting down reason="config changed"
        - Exiting. reason="config changed"
    explanation: >-
      Felix exits and is started again inside the same container when its configuration or the node's tunnel address
      changes. Existing routes and rules stay in place.
    checks:
      - kubectl get pods -A -l k8s-app=calico-node
    fixes:
      - Nothing, unless it happens all the time.
    references:
      - https://docs.tigera.io/calico/latest/reference/felix/configuration
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/daemon.go 777: Felix is shutting down reason="config changed"
      - fires: false
        because: it failed
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/daemon.go 777: Felix is shutting down reason="fatal error"

  - id: calico.tunnel-device-failed
    title: Felix cannot set up its VXLAN or IP-in-IP tunnel device
    component: calico
    severity: critical
    match:
      - pattern: 'Failed (?:to )?configure (?:VXLAN |IPIP )?tunnel device'
        except: operation not supported|unknown device type
      - text:
          - Unable to find parent interface with address
          - Failed to set tunnel device up
    for: 2m
    causes:
      - {signature: calico.felix-not-ready, scope: pod}
    recovery:
      - text: 'Set tunnel admin up'
    explanation: >-
      Without vxlan.calico or tunl0, pods cannot reach other nodes. Another overlay holds the same VNI and port, the
      node address that Calico recorded is on no interface, or the vxlan or ipip kernel module is missing.
    checks:
      - 'ip -d link show type vxlan; ip -brief addr; lsmod | grep -E ''vxlan|ipip'' # on the node'
    fixes:
      - Remove the other overlay's leftover device, correct IP autodetection, or load the module.
    references:
      - https://docs.tigera.io/calico/latest/networking/configuring/vxlan-ipip
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/vxlan_mgr.go 430: Failed configure VXLAN tunnel device, retrying... error=file exists
      - fires: false
        because: one attempt is retried
        excerpt: false
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/vxlan_mgr.go 430: Failed configure VXLAN tunnel device, retrying... error=file exists
      - fires: false
        because: the retry succeeded
        quiet: true
        log: |
          2025-04-12 08:15:02.000 [WARNING][61] felix/ipip_mgr.go 88: Failed configure IPIP tunnel device, retrying... error=exit status 1
          2025-04-12 08:15:03.000 [INFO][61] felix/ipip_mgr.go 150: Set tunnel admin up
      - fires: true
        log: |
          2026-03-01 10:00:00.000 [WARNING][71] felix/route_mgr.go 530: Failed to configure tunnel device, retrying... error=file exists ipVersion=0x4

  - id: calico.port-in-use
    title: A port that Calico needs on the host is already in use
    component: calico
    severity: critical
    match:
      pattern:
        - Health endpoint failed, trying to restart.*?address already in use
        - 'bird: .*?Cannot open listening socket'
        - 'Socket error: bind: Address (?:already )?in use'
    for: 1m
    causes:
      - {signature: [calico.felix-not-ready, calico.bird-down, calico.bgp-not-established], scope: pod}
    explanation: >-
      Felix's health port (9099) or BIRD's BGP port (179) is held by another process: an orphaned calico-node from
      before a runtime restart, or another BGP speaker such as MetalLB or FRR.
    checks:
      - 'sudo ss -lntp | grep -E '':(179|9099)'' # on the node'
    fixes:
      - Stop the other process, or move Calico to another port.
    references:
      - https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/health.go 360: Health endpoint failed, trying to restart it... error=listen tcp 127.0.0.1:9099: bind: address already in use
      - fires: false
        because: it is starting
        log: |
          2025-03-01 10:00:00.000 [INFO][60] felix/health.go 340: Health enabled.  Starting server. host="localhost" port=9099

  - id: calico.routes-rejected
    title: The kernel rejects the routes that BIRD learns from other nodes
    component: calico
    severity: warning
    confidence: medium
    match:
      pattern:
        - 'bird: Netlink: Network is (?:down|unreachable)'
        - 'Failed to add route.{0,40}?error=network is (?:down|unreachable)'
    for: 5m
    explanation: >-
      BIRD cannot install routes to other nodes' pods: tunl0 is down (often by NetworkManager), or the next hop is not
      on a directly connected network because the wrong interface was autodetected or encapsulation is off across
      subnets.
    checks:
      - 'ip link show tunl0; ip route | grep bird # on the node'
    fixes:
      - Make NetworkManager ignore Calico's interfaces, correct IP_AUTODETECTION_METHOD, or enable IP-in-IP on the pool.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          bird: Netlink: Network is down
      - fires: false
        because: a peer came up
        log: |
          bird: Mesh_10_7_0_5: State changed to up

  - id: calico.bpf-unsupported
    title: The kernel is too old for Calico's eBPF dataplane
    component: calico
    severity: warning
    scope: node
    match:
      pattern:
        - 'BPF dataplane mode enabled but not supported by the kernel'
    lasts: 1h
    explanation: >-
      Felix falls back to iptables on this node. If kube-proxy was removed in favour of eBPF, nothing serves Service
      addresses here.
    checks:
      - 'uname -r # on the node'
    fixes:
      - Turn bpfEnabled off and run kube-proxy, until the kernel is upgraded.
    references: [https://docs.tigera.io/calico/latest/operations/ebpf/enabling-ebpf]
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/daemon.go 120: BPF dataplane mode enabled but not supported by the kernel.  Disabling BPF mode.
      - fires: false
        because: it is supported
        log: |
          2025-03-01 10:00:00.000 [INFO][60] felix/daemon.go 120: BPF enabled, starting BPF endpoint manager and map manager.
