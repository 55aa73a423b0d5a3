version: 1
signatures:
  - id: kube-router.start-failed
    title: 'kube-router cannot start{{ with .why }}: {{ . }}{{ end }}'
    component: kube-router
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      - pattern: 'Failed to run kube-router(?:: (?<why>[^\n]{1,160}))?'
      - text:
          - Failed to get pod CIDR from node spec
          - Failed to start node BGP server
    fatal: true
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable], scope: pod}
    explanation: >-
      kube-router needs the API server, a Node that matches its host name, a podCIDR on that Node
      (--allocate-node-cidrs), and BGP port 179. One of them is missing, so the node has no pod routes.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
    fixes:
      - >-
        Give the Node a podCIDR, match `--hostname-override` to its name, or free port 179, as the error says. Without
        kube-proxy, give kube-router a kubeconfig with the API server's real address.
    references:
      - https://github.com/cloudnativelabs/kube-router
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 network_routes_controller.go:1100] Failed to get pod CIDR from node spec. kube-router relies on kube-controller-manager to allocate pod CIDR
      - fires: false
        because: it started
        log: |
          I0301 10:00:00.000000 1 network_routes_controller.go:300] Starting network route controller

  - id: kube-router.policy-sync-failed
    title: The network policy controller (kube-router, also built into k3s) cannot program {{ or .node "the node" }}'s firewall
    component: kube-router
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      text:
        - Aborting sync. Failed to
        - Failed to verify rule exists in
    for: 2m
    causes:
      - {signature: process.fatal-error, scope: pod}
    explanation: >-
      Its iptables or ipset calls fail, so NetworkPolicies are stale and traffic may be dropped or let through. The
      host's iptables version or backend conflicts with the bundled one, or an ipset or netfilter module is missing.
    checks:
      - 'iptables --version; sudo ipset version # on the node'
    fixes:
      - >-
        Install and load the kernel's ip_set, xt_set and nfnetlink_log modules. On k3s, start with
        `--prefer-bundled-bin`.
    references:
      - https://docs.k3s.io/known-issues#iptables
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Aborting sync. Failed to run iptables-restore: exit status 2
      - fires: false
        quiet: true
        because: it starts
        log: |
          I0301 10:00:00.000000 1 main.go:40] Starting network policy controller

  - id: kube-router.asn-missing
    title: kube-router cannot start BGP, because {{ or .node "the node" }} has no valid AS number
    component: kube-router
    severity: critical
    scope: node
    match:
      text:
        - could not find ASN number for the node
        - failed to parse ASN number specified for the
    for: 1m
    causes: [kube-router.start-failed]
    explanation: >-
      With the full mesh turned off, each node takes its AS number from the annotation kube-router.io/node.asn. Without
      it the node exchanges no pod routes.
    checks:
      - kubectl get nodes -o yaml | grep kube-router.io/
    fixes:
      - Annotate the node with `kube-router.io/node.asn`, or turn `--nodes-full-mesh` on.
    references:
      - https://github.com/cloudnativelabs/kube-router
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to start node BGP server: could not find ASN number for the node. Node needs to be annotated with ASN number details to start BGP server
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to start node BGP server: failed to parse ASN number specified for the the node
      - fires: false
        because: it found the number
        log: |
          I0301 10:00:00.000000 1 main.go:40] Found ASN for the node to be 64512 from the node annotations
