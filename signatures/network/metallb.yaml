version: 1
signatures:
  - id: metallb.no-address
    title: MetalLB has no address to give {{ with .balanced }}the Service {{ . }}{{ else }}a LoadBalancer Service{{ end }}
    component: metallb
    severity: warning
    scope: cluster
    match:
      - pattern:
          - (?:IP allocation failed|Failed to allocate IP for(?:\s"(?<balanced>[^"]+)")?).*?no available IPs
          - no available IPs.*?IP allocation failed
      - pattern: '"error":"no available IPs'
    lasts: 30m
    recovery:
      - text: IP address assigned by controller
      - record: event
        text: IPAllocated
    explanation: >-
      No address pool can serve the Service, so its external IP stays pending. There is no IPAddressPool (since 0.13 the
      ConfigMap is ignored), the pools are used up, or they have autoAssign off, another IP family or a selector that
      excludes it.
    checks:
      - kubectl get ipaddresspools -A; kubectl get services -A | grep LoadBalancer
    fixes:
      - Create or widen an IPAddressPool in MetalLB's namespace, or name a pool in the Service's annotation.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        says: shop/web
        log: |
          Warning  AllocationFailed  5s  metallb-controller  Failed to allocate IP for "shop/web": no available IPs
      - fires: false
        because: it got one
        log: |
          {"event":"ipAllocated","ip":["10.7.0.240"],"level":"info","msg":"IP address assigned by controller"}
      - fires: false
        because: the Service has got an address since
        quiet: true
        log: |
          Warning  AllocationFailed  3m  metallb-controller  Failed to allocate IP for "shop/web": no available IPs
          Normal  IPAllocated  2m  metallb-controller  Assigned IP ["10.7.0.50"]
      - fires: true
        log: |
          2m  Warning  AllocationFailed  service/web  Failed to allocate IP for "shop/web": no available IPs
          1m  Normal  IPAllocated  service/cart  Assigned IP ["10.7.0.50"]

  - id: metallb.requested-address-refused
    title: MetalLB cannot give a Service the address that it asks for
    component: metallb
    severity: warning
    scope: cluster
    match:
      - pattern: Failed to allocate IP for .*?unknown pool
      - text:
          - is not allowed in config
          - can't change sharing key
          - address also in use by
    lasts: 30m
    recovery:
      text: IP address assigned by controller
    explanation: >-
      The requested loadBalancerIP lies outside every address pool, the named pool does not exist, or another Service
      already uses the address without a matching allow-shared-ip annotation.
    checks:
      - kubectl get ipaddresspools -A; kubectl get services -A | grep LoadBalancer
    fixes:
      - Ask for a free address inside a pool, or give both Services the same sharing key and different ports.
    references:
      - https://metallb.io/usage/
    tests:
      - fires: true
        log: |
          Warning  AllocationFailed  5s  metallb-controller  Failed to allocate IP for "shop/web": ["10.9.0.5"] is not allowed in config
      - fires: false
        because: the pool is empty
        log: |
          Warning  AllocationFailed  5s  metallb-controller  Failed to allocate IP for "shop/web": no available IPs

  - id: metallb.bgp-session-down
    title: MetalLB cannot establish its BGP session with the router
    component: metallb
    severity: critical
    precedence: exact
    match:
      # The keys come in any order.
      - text: failed to connect to peer
        pattern: '\bop"?[=:] ?"?connect\b'
      - text:
          - peer sent notification, closing session
          - failed to create BGP session
    for: 2m
    recovery:
      text: BGP session established
    explanation: >-
      Addresses are assigned but not advertised. The peer's address, AS number or password is wrong, TCP port 179 is
      blocked, or Calico already holds the node's only session with that router.
    checks:
      - kubectl get bgppeers -A -o yaml
      - 'nc -zv -w 5 <peer-address> 179 # on the node'
    fixes:
      - >-
        Open TCP port 179 from the nodes to the router, and make the BGPPeer's address, AS numbers and password agree
        with the router's.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"caller":"native.go:90","error":"dial \"10.7.0.1:179\": timeout","level":"error","msg":"failed to connect to peer","op":"connect","peerASN":64512}
      - fires: false
        because: it came up
        log: |
          {"caller":"native.go:90","error":"dial \"10.7.0.1:179\": timeout","level":"error","msg":"failed to connect to peer","op":"connect","peerASN":64512}
          {"caller":"native.go:99","event":"sessionUp","level":"info","msg":"BGP session established"}
      - fires: true
        log: |
          {"level":"error","op":"connect","error":"dial \"10.4.0.1:179\": timeout","msg":"failed to connect to peer"}
      - fires: false
        because: another program speaks of its peers
        log: |
          {"level":"error","msg":"failed to connect to peer","peer":"cache-1"}

  - id: metallb.speakers-partitioned
    title: MetalLB's speakers cannot reach each other
    component: metallb
    severity: warning
    match:
      pattern:
        - '"msg":"partial join"'
        - 'memberlist: failed to receive: No installed keys could decrypt'
    for: 3m
    explanation: >-
      Speakers agree on who announces each address over port 7946. A firewall blocks it, or they hold different
      memberlist secrets, so an address may be announced twice or not at all.
    checks:
      - kubectl -n metallb-system get pods -o wide
    fixes:
      - Allow TCP and UDP 7946 between nodes, and restart all speakers after a change of the secret.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"caller":"speakerlist.go:274","expected":2,"joined":0,"level":"error","msg":"partial join","op":"memberDiscovery"}
      - fires: false
        because: one node was rebooting
        excerpt: false
        log: |
          {"caller":"speakerlist.go:274","expected":2,"joined":0,"level":"error","msg":"partial join","op":"memberDiscovery"}

  - id: metallb.config-invalid
    title: MetalLB rejects its configuration
    component: metallb
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '(?:configuration|config) \(re\)load failed'
          - failed to parse the configuration(?=")
          - '"msg":"new configuration rejected"'
      - text:
          - overlaps with already defined CIDR
          - configuration is missing, MetalLB will not function
    lasts: 30m
    recovery:
      text:
        - config reloaded
        - config (re)loaded
    causes: [metallb.no-address]
    explanation: >-
      An address pool or peer is malformed, or two pools overlap, so MetalLB keeps its previous configuration or has
      none.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=200 | grep -i error | tail -3
      - kubectl get ipaddresspools,l2advertisements,bgppeers -A -o yaml
    fixes:
      - Correct the IPAddressPool, advertisement or BGPPeer that the error names. Pools must not overlap.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"level":"error","controller":"ConfigReconciler","error":"CIDR \"10.7.0.240/28\" in pool \"b\" overlaps with already defined CIDR \"10.7.0.0/24\""}
      - fires: false
        because: it was accepted
        log: |
          {"level":"info","controller":"ConfigReconciler","event":"config reloaded"}

  - id: metallb.interface-skipped
    title: MetalLB cannot announce on one of the node's interfaces
    component: metallb
    severity: info
    match:
      pattern:
        - failed to make gratuitous (?:IP|ARP|NDP) announcement
        - failed to create (?:ARP|NDP) responder
    explanation: >-
      The speaker tries every interface, including tunnels and short-lived pod interfaces that cannot carry ARP or NDP.
      That is harmless while the address answers on the node's real network.
    checks:
      - kubectl get l2advertisements -A -o yaml
    fixes:
      - Nothing. To silence it, list the real interfaces in the L2Advertisement.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"error":"invalid hardware address","ip":"10.7.0.240","msg":"failed to make gratuitous ARP announcement","op":"gratuitousAnnounce"}
      - fires: false
        because: no address was assigned
        log: |
          {"error":"no available IPs","level":"error","msg":"IP allocation failed","op":"allocateIPs"}

  - id: metallb.address-outside-pools
    title: A Service holds an address that is in none of MetalLB's pools, so it is not announced
    component: metallb
    severity: warning
    scope: cluster
    match:
      text:
        - IP allocated by controller not allowed by config
        - assigned IP not allowed by config
        - allocated IP has no matching address pool
    for: 2m
    explanation: >-
      Another load-balancer controller (k3s's ServiceLB, a cloud provider, kube-vip) writes the Service's status too, or
      the pool was changed after the address was assigned.
    checks:
      - kubectl get ipaddresspools -A; kubectl get pods -A | grep svclb
    fixes:
      - >-
        Run only one controller (on k3s, `--disable servicelb`), or restart MetalLB's controller so that it assigns a
        new address.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"IP allocated by controller not allowed by config","op":"setBalancer","service":"shop/cart"}
      - fires: false
        quiet: true
        because: it is announced
        log: |
          {"level":"info","event":"serviceAnnounced","msg":"service has IP, announcing","service":"shop/cart"}

  - id: metallb.interface-missing
    title: MetalLB does not announce {{ or .address "an address" }}, because the chosen node lacks the named interfaces
    component: metallb
    severity: warning
    match:
      text:
        - the interfaces specified by LB IP
        - the specified interfaces used to announce LB IP
      pattern: '^(?:.*?LB IP "(?<address>[^"]+)")?'
    lasts: 30m
    explanation: >-
      The L2Advertisement lists interfaces, and the node elected for this address has none of them. The election does
      not look at interfaces, so nobody answers ARP for the address.
    checks:
      - kubectl get l2advertisements -A -o yaml
      - 'ip -br link # on the node'
    fixes:
      - Correct `interfaces`, or add `nodeSelectors` for the nodes that have them.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          Warning  announceFailed  5s (x9 over 12m)  metallb-speaker  the interfaces specified by LB IP "10.4.0.240" doesn't exist in assigned node "worker-2" with protocol "layer2"
      - fires: true
        log: |
          {"level":"warn","op":"SetBalancer","protocol":"layer2","service":"shop/web","msg":"the specified interfaces used to announce LB IP don't exist"}
      - fires: false
        because: it is announced
        log: |
          Normal  nodeAssigned  5s  metallb-speaker  announcing from node "worker-2" with protocol "layer2"

  - id: metallb.node-excluded
    title: MetalLB does not announce from a node labelled exclude-from-external-load-balancers
    component: metallb
    severity: info
    match:
      pattern:
        - 'speaker''s node has labeled ''node\.kubernetes\.io/exclude-from-external'
        - 'nodeLabeledExcludeBalancers'
    explanation: >-
      kubeadm and Talos put this label on control-plane nodes. That is harmless while a worker announces the address.
      Where there are only control-plane nodes, the Service gets its IP but nobody answers ARP or advertises it over
      BGP.
    checks:
      - kubectl get nodes -L node.kubernetes.io/exclude-from-external-load-balancers
    fixes:
      - If no other node can announce, remove the label or start the speaker with `--ignore-exclude-lb`.
    references:
      - https://metallb.io/troubleshooting/
    tests:
      - fires: true
        log: |
          {"event":"skipping should announce bgp","level":"warn","reason":"speaker's node has labeled 'node.kubernetes.io/exclude-from-external-load-balancers'"}
      - fires: false
        because: it announces
        log: |
          {"event":"serviceAnnounced","level":"info","protocol":"layer2"}
