version: 1
signatures:
  - id: network.policy-drop
    title: A network policy drops {{ with .destination }}traffic from {{ $.source }} to {{ . }}{{ else }}the traffic{{ end }}
    severity: warning
    scope: cluster
    match:
      text:
        - Policy denied DROPPED
        - drop (Policy denied
        - Policy denied by denylist
        - policy-verdict:none INGRESS DENIED
        - policy-verdict:none EGRESS DENIED
      pattern: '^(?:.*?(?<source>\S+) \(\S+\) <> (?<destination>\S+) \()?'
    for: 5m
    causes:
      - dns.lookup-failed
      - network.api-service-unreachable
    explanation: >-
      A NetworkPolicy selects one of the two pods and no rule allows this connection, so its packets are denied. If that
      is intended, nothing is wrong.
    checks:
      - kubectl get networkpolicies,ciliumnetworkpolicies,ciliumclusterwidenetworkpolicies -A
    fixes:
      - Allow the source, destination and port in the line. Egress policies need a rule for DNS too.
    references:
      - https://docs.cilium.io/en/stable/security/policy/
    tests:
      - fires: true
        log: |
          shop/cart-0:40100 (ID:2101) <> shop/db-0:5432 (ID:2207) Policy denied DROPPED (TCP Flags: SYN)
      - fires: false
        quiet: true
        because: it is allowed
        log: |
          shop/cart-0:40100 (ID:2101) -> shop/db-0:5432 (ID:2207) to-endpoint FORWARDED (TCP Flags: SYN)

  - id: network.cloud-subnet-full
    title: The cloud subnet has no addresses left for more nodes or pods
    component: cloud-controller-manager
    severity: critical
    scope: cluster
    match:
      text:
        - SubnetIsFull
        - InsufficientSubnetSize
        - IP_SPACE_EXHAUSTED
    lasts: 30m
    explanation: >-
      Each node reserves addresses for its maximum number of pods, and the subnet or secondary pod range is exhausted,
      so scaling and upgrades fail.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,PODS:.status.capacity.pods
    fixes:
      - Add a pod range or a node pool in a larger subnet, or lower the maximum pods per node.
    references:
      - https://learn.microsoft.com/azure/aks/azure-cni-overview
    tests:
      - fires: true
        log: |
          Code="SubnetIsFull" Message="Subnet nodes with address prefix 10.7.0.0/24 does not have enough capacity for 31 IP addresses."
      - fires: false
        because: a node was added
        log: |
          I0301 10:00:00.000000 1 node_controller.go:484] Successfully initialized node node-b with cloud provider

  - id: network.firewall-blocks-cluster
    title: The host firewall on {{ or .node "a node" }} drops cluster traffic
    component: firewall
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern:
        - '(?:\[UFW BLOCK\]|FINAL_REJECT:|filter_(?:FWD|IN)_public_REJECT:) ?"?IN=(?:cni0|flannel|cali|cilium_|lxc[0-9a-f]|vxlan\.calico|tunl0|weave|kube-bridge).*?(?:PROTO=UDP| SYN )'
        - '(?:\[UFW BLOCK\]|FINAL_REJECT:|filter_IN_public_REJECT:) ?"?IN=.*?SRC=(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\..*?(?:PROTO=UDP SPT=\d+ DPT=(?:8472|4789)\b|DPT=(?:6443|10250|2379|2380|9345)\b.* SYN )'
    for: 3m
    causes: [network.api-service-unreachable, dns.lookup-failed, kubelet.unreachable]
    explanation: >-
      ufw or firewalld rejects packets from pods, or to a port that nodes need of each other (VXLAN, the API server, the
      kubelet, etcd). Pods then time out on Services, on DNS or on pods of other nodes.
    checks:
      - 'sudo ufw status verbose; sudo firewall-cmd --list-all-zones # on the node'
    fixes:
      - Allow the pod and Service ranges, forwarding, and the cluster's ports between the nodes.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: [UFW BLOCK] IN=cni0 OUT= SRC=10.8.0.5 DST=192.168.7.5 LEN=60 PROTO=TCP SPT=40112 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0
      - fires: false
        because: a scanner is kept out
        log: |
          Mar 01 10:00:00 node-a kernel: [UFW BLOCK] IN=eth0 OUT= SRC=203.0.113.9 DST=192.168.7.5 LEN=60 PROTO=TCP SPT=40112 DPT=6443 WINDOW=1024 RES=0x00 SYN URGP=0

  - id: network.envoy-address-space
    title: Envoy aborts, because the kernel's virtual address space is too small for its allocator
    component: envoy
    severity: critical
    match:
      pattern:
        - 'MmapAligned\(\) failed - unable to allocate with tag'
        - 'TCMalloc assumes a 48-bit virtual address'
    fatal: true
    causes: [cilium.start-failed, process.fatal-error, process.last-words, pod.crash-loop]
    explanation: >-
      Envoy, as in Cilium and Istio, is built with TCMalloc, which needs 48-bit virtual addresses. Raspberry Pi OS and
      other ARM kernels are built with 39 bits, so it crashes at start although memory is free.
    checks:
      - 'grep CONFIG_ARM64_VA_BITS /boot/config-$(uname -r) # on the node'
    fixes:
      - Boot a kernel with CONFIG_ARM64_VA_BITS=48, or turn off Cilium's L7 proxy.
    references:
      - https://github.com/google/tcmalloc/blob/master/docs/platforms.md
    tests:
      - fires: true
        log: |
          system-alloc.cc:614] MmapAligned() failed - unable to allocate with tag (hint, size, alignment) - is something limiting address placement?
      - fires: false
        because: it started
        log: |
          [info][main] starting main dispatch loop

  - id: network.api-service-unreachable
    title: Pods cannot reach the API server through its Service address{{ with .addr }} {{ . }}{{ end }}
    severity: critical
    scope: cluster
    precedence: general
    match:
      - pattern: '%{API_SERVICE_URL}.*?%{WAY}'
        except: '%{NOT_AN_API_CALL}'
      - pattern:
          - 'dial tcp (?<addr>%{API_SERVICE_IP}:443): .{0,20}?%{WAY}'
          - 'dial tcp (?<addr>(?!127\.)[\d.]+\.1:443): connect:'
        except: 'https?://(?!\[?%{API_SERVICE_IP}|kubernetes\.default)[^/\s]+/\S*"?: dial'
      - pattern:
          - 'HTTPSConnectionPool\(host=''(?<addr>%{API_SERVICE_IP}|kubernetes\.default[\w.]*)'', port=443\).*?(?:%{WAY}|(?<timeout>ConnectTimeoutError))'
          - '(?:connect ECONNREFUSED|connect ETIMEDOUT|Failed to connect to) [\w.]*/?(?<addr>%{API_SERVICE_IP}:443)\b'
    by: [addr]
    for: 30s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [cni.not-ready, coredns.not-ready, pod.crash-loop, pod.not-ready, pod.probe-failed], scope: node}
      - {signature: [leader-election.lost, leader-election.lock-unavailable, controller.cache-sync-timeout], scope:
          node}
      - {signature: pod.sandbox-failed, scope: pod}
    caused_by:
      - {signature: kube-proxy.sync-failed, scope: node}
    explanation: >-
      This is the virtual ClusterIP of the `kubernetes` Service: no process listens on it, and kube-proxy (or its
      replacement) must forward it to the API server. {{ if .refused }}Connections are refused, so the Service has no
      endpoints, the API server behind it is down, or kube-proxy has not programmed the node. In IPVS mode a pod with
      hostPort 443 captures the address on its node, and a mesh sidecar that is not up yet refuses it
      too.{{ else if .no_route }}There is no route: a host firewall such as firewalld rejects forwarded traffic, the
      node has no default route, or kube-proxy has written no rules.{{ else }}Connections time out: kube-proxy is
      missing or broken on the node, a firewall or NetworkPolicy drops the traffic, the pod network (CNI) is broken or
      overlaps the hosts' range, or the API server advertises an address that this node cannot reach.{{ end }}
    checks:
      - 'kubectl get endpointslices -n default -l kubernetes.io/service-name=kubernetes # try that address from the node'
      - kubectl -n kube-system logs -l k8s-app=kube-proxy --tail=30
      - >-
        sudo iptables-save | grep -E 'default/kubernetes|CNI-DN.*443' # on the node: Service and hostPort rules
    fixes:
      - >-
        Repair kube-proxy, the firewall or the API server's `--advertise-address`. Without kube-proxy, give the CNI
        the API server's real address (k8sServiceHost in Cilium).
      - If a hostPort rule catches port 443, upgrade the CNI portmap plugin or use hostNetwork for that pod.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
    tests:
      - fires: true
        says: hostPort
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.100.0.1:443/api/v1/pods?limit=500": dial tcp 10.100.0.1:443: connect: connection refused
      - fires: true
        says: time out
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://[fd00:20::1]:443/version": dial tcp [fd00:20::1]:443: i/o timeout
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://kubernetes.default.svc/apis/apps/v1/deployments": dial tcp 10.100.4.129:443: connect: no route to host
      - fires: false
        because: some other Service
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.100.0.11:443/orders": dial tcp 10.100.0.11:443: i/o timeout
