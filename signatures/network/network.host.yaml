version: 1
signatures:
  - id: network.link-type-unsupported
    title: The kernel lacks the module for a device of the pod network
    component: kernel
    severity: critical
    scope: node
    match:
      - pattern: (?:Error registering network|failed to register flannel network|failed to create vxlan device|Failed (?:to )?configure (?:VXLAN |IPIP )?tunnel device|failed to make veth pair|failed to setup vxlan|setting up vxlan device|could not add "cni0"|failed to create bridge).{0,160}?(?:operation not supported|unknown device type)
      - text: 'flannel exited: operation not supported'
      - pattern: 'Failed to (?:add non-existent|create dummy) interface.{0,60}?(?:operation not supported|unknown device type)'
    for: 30s
    causes:
      - {signature: [flannel.start-failed, cilium.start-failed], scope: pod}
      - {signature: [cni.agent-down, pod.sandbox-failed], scope: node}
    explanation: >-
      The running kernel does not support the interface type that the CNI needs. Ubuntu for Raspberry Pi ships vxlan in
      linux-modules-extra-raspi; elsewhere the kernel is minimal, or was upgraded without a reboot so that its modules
      are gone. NodeLocal DNSCache and kube-proxy in IPVS mode need the dummy module likewise.
    checks:
      - 'modinfo vxlan veth bridge | grep filename; uname -r # on the node'
    fixes:
      - >-
        Install the extra kernel modules, then drain and reboot the node, or choose a backend without encapsulation,
        such as host-gw.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: operation not supported
      - fires: false
        because: another failure
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to acquire lease
      - fires: true
        log: |
          [ERROR] Failed to add non-existent interface nodelocaldns: operation not supported
      - fires: true
        log: |
          2026-03-01 10:00:00.000 [WARNING][71] felix/route_mgr.go 530: Failed to configure tunnel device, retrying... error=operation not supported ipVersion=0x4

  - id: network.mtu-mismatch
    title: The pod network's MTU does not fit {{ or .node "the node" }}'s interface
    component: cni
    severity: warning
    confidence: medium
    scope: node
    match:
      - pattern:
          - 'dropped over-mtu packet'
          - 'invalid MTU \d+, must be \[0, master MTU'
          - 'failed to set (?:the )?MTU.{0,80}?(?:invalid argument|numerical result out of range)'
          - 'Frag needed and DF set'
          - 'local error: message too long, mtu'
          - '(?:sendmsg|sendto|write udp \S+ write|ping: local error): message too long'
      - text:
          - MTU greater than device maximum
          - Dropping too big frame
          - dropping too big DF broadcast frame
      - text: is too small for specified overlay MTU
    for: 1m
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      Packets or interfaces of the pod network are larger than the underlying link carries. Small requests work while
      large responses and TLS handshakes hang. The pod MTU must leave room for encapsulation: 50 bytes for VXLAN, 20 for
      IP-in-IP, 60 or 80 for WireGuard.
    checks:
      - 'ip link | grep mtu # on the node'
    fixes:
      - Lower the CNI's MTU to the link's MTU less the overhead, then recreate the pods.
    references:
      - https://docs.tigera.io/calico/latest/networking/configuring/mtu
    tests:
      - fires: true
        log: |
          [81234.100200] openvswitch: ovn-k8s-mp0: dropped over-mtu packet: 1500 > 1400
      - fires: false
        because: the MTU was detected
        log: |
          2025-03-01 10:00:00.000 [INFO][60] felix/int_dataplane.go 1100: Determined pod MTU mtu=1450
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] failed to start node network controller: MTU (1450) of network interface eth0 is too small for specified overlay MTU (1458)

  - id: network.host-port-taken
    title: '{{ with .port }}Port {{ . }} that{{ else }}A port that{{ end }} a pod or Service needs on {{ or .node "the node" }} is held by another process'
    severity: warning
    scope: node
    match:
      pattern:
        - 'cannot open hostport (?<port>\d+)'
        - 'can''t open (?:port )?"?(?:nodePort|externalIP) for'
        - 'can''t open port, skipping (?:it|this)'
        - 'Bind for \S*:(?<port>\d+) failed: port is already allocated'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The hostPort or nodePort{{ with .port }} {{ . }}{{ end }} is already in use on the host, by a daemon, a leftover
      sandbox or a second kube-proxy, so it cannot be bound.
    checks:
      - >-
        sudo ss -lntup{{ if ne .port "<port>" }} 'sport = :{{ .port }}'{{ end }} # on the node
    fixes:
      - Stop the process that listens there, or choose another port.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: cannot open hostport 8443 for pod web-0_shop: listen tcp :8443: bind: address already in use
      - fires: false
        because: the port was opened
        log: |
          I0301 10:00:00.000000 1 proxier.go:1609] Opened local port "nodePort for shop/web:http" (:30080/tcp)

  - id: network.port-forward-refused
    title: Port forwarding reaches the pod, but nothing listens on {{ with .port }}port {{ . }}{{ else }}that port{{ end }} inside it
    severity: warning
    precedence: exact
    match:
      pattern: 'error forwarding port (?<port>\d+) to pod .*?connection refused'
    lasts: 5m
    explanation: >-
      The forward connects to localhost in the pod. The application is not running, listens on another port than
      {{ .port }}, or binds only to the pod's own address.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- sh -c 'ss -lnt || netstat -lnt || cat /proc/net/tcp /proc/net/tcp6'
    fixes:
      - Forward to the port that the application listens on, and let it bind to all addresses.
    references:
      - https://kubernetes.io/docs/tasks/access-application-cluster/port-forward-access-application-cluster/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 900 portforward.go:409] an error occurred forwarding 8080 -> 80: error forwarding port 80 to pod 7c1e, uid : failed to connect to localhost:80 inside namespace: dial tcp4 127.0.0.1:80: connect: connection refused
      - fires: false
        because: the client hung up
        log: |
          E0301 10:00:00.000000 900 portforward.go:394] error copying from local connection to remote stream: connection reset by peer

  - id: network.kernel-chatter
    title: The kernel logged a routine message about pod networking
    component: kernel
    severity: info
    scope: node
    match:
      - pattern: ': TCP \S+ - no destination available'
      - text:
          - 'IPv4: martian source'
          - via arp/ip/ip6tables is no longer available by default
    explanation: >-
      These lines appear when pods come and go: a packet arrives for an address that has just moved, or for a Service
      that has no ready pod. They do not show a fault of the node.
    checks:
      - kubectl get endpointslices -A
    fixes:
      - Nothing, unless a Service that should have ready pods has none.
    references:
      - https://docs.kernel.org/networking/ip-sysctl.html
    tests:
      - fires: true
        log: |
          [81234.100200] IPv4: martian source 10.60.3.9 from 10.7.0.9, on dev eth0
      - fires: false
        because: packets are really dropped
        log: |
          [81234.100200] nf_conntrack: table full, dropping packet

  - id: network.netlink-failed
    title: '{{ or .component "A network agent" }} exits because the kernel fails its netlink request'
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      level: fatal
      pattern: '(?:message too long|no buffer space available|results may be incomplete or inconsistent|numerical result out of range|interrupted system call)'
    fatal: true
    causes:
      - {signature: [process.fatal-error, cni.agent-down, cilium.start-failed], scope: pod}
    explanation: >-
      It could not list or change the node's links, addresses or routes. With many interfaces or SR-IOV functions the
      answer outgrows the buffer of an older netlink library, or keeps changing while it is read.
    checks:
      - 'ip -o link | wc -l; uname -r # on the node'
    fixes:
      - Upgrade the agent, or reduce the number of interfaces on the node.
    references:
      - https://man7.org/linux/man-pages/man7/netlink.7.html
    tests:
      - fires: true
        log: |
          level=fatal msg="failed to list routes" error="no buffer space available"
      - fires: false
        quiet: true
        because: it tries again
        log: |
          level=warning msg="failed to list routes" error="results may be incomplete or inconsistent"

  - id: network.local-ports-exhausted
    title: '{{ or .component "A program" }} has run out of local ports for outgoing connections'
    severity: warning
    match:
      pattern:
        - 'connect: cannot assign requested address'
        - 'connect\(\) to \S+ failed \(99: (?:Address not available|Cannot assign)'
      except: '\[[0-9a-f]*:[0-9a-f:]*\]'
    for: 2m
    explanation: >-
      Every source port towards that address is in use or in TIME_WAIT. The program opens connections faster than they
      expire, or leaks them.
    checks:
      - 'ss -s; sysctl net.ipv4.ip_local_port_range # on the node'
    fixes:
      - Reuse connections (keep-alive, pools), widen the port range, or add replicas.
    references:
      - https://man7.org/linux/man-pages/man7/ip.7.html
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] ledger call failed: dial tcp 10.100.8.8:9000: connect: cannot assign requested address
      - fires: false
        because: IPv6 is switched off
        log: |
          E0301 10:00:00.000000 1 main.go:40] ledger call failed: dial tcp [::1]:9000: connect: cannot assign requested address
