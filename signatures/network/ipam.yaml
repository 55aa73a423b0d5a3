version: 1
signatures:
  - id: ipam.range-exhausted
    title: '{{ or .node "A node" }} has run out of pod IP addresses{{ with .range }} in {{ . }}{{ end }}'
    component: cni
    severity: critical
    scope: node
    match:
      pattern: 'no IP addresses available in (?:range set|network)(?:: (?<range>[\w.:-]+))?'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      Every address of the node's pod range{{ with .range }} ({{ . }}){{ end }} is recorded as allocated, so the range
      is exhausted. Either the podCIDR is too small for maxPods, or host-local IPAM has leaked reservations of dead
      sandboxes in /var/lib/cni/networks, as happens after crashes and runtime restarts.
    checks:
      - 'sudo sh -c ''ls /var/lib/cni/networks/*/'' | wc -l; sudo crictl pods --state ready -q | wc -l # on the node'
      - kubectl get node {{ .node }} -o jsonpath='{.spec.podCIDR}'
    fixes:
      - >-
        If reservations far outnumber pods, drain the node and delete the stale files under /var/lib/cni/networks.
        Deleting one that is in use hands its address out twice.
      - Otherwise lower maxPods or give nodes a larger range.
    references:
      - https://www.cni.dev/plugins/current/ipam/host-local/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.60.3.1-10.60.3.254
      - fires: false
        because: another IPAM failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to allocate for range 0: 10.60.3.9 has been allocated to 7c1e, duplicate allocation is not allowed

  - id: ipam.stale-reservation
    title: A stale IPAM reservation blocks the pod's address
    component: cni
    severity: warning
    scope: node
    match:
      - pattern: 'requested IP address \S+ is not available in range set'
      - text: duplicate allocation is not allowed
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      host-local IPAM still holds a reservation for this sandbox or address from an attempt that was never cleaned up,
      or the pod asks for a fixed address that another pod uses.
    checks:
      - 'sudo grep -r . /var/lib/cni/networks # on the node'
    fixes:
      - >-
        Delete the pod so that it gets a new sandbox. Remove the reservation file only if no running pod has that
        address.
    references:
      - https://www.cni.dev/plugins/current/ipam/host-local/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: failed to allocate for range 0: 10.60.3.9 has been allocated to 7c1e, duplicate allocation is not allowed
      - fires: false
        because: the range is full
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: no IP addresses available in range set: 10.60.3.1-10.60.3.254

  - id: ipam.pod-cidr-missing
    title: '{{ or .node "The node" }} has no podCIDR, so the network plugin has no subnet to use'
    component: cni
    severity: critical
    match:
      - pattern: node "(?<node>[^"]+)" pod cidr not assigned
      - text:
          - pod cidr not assigned
          - required IPv4 PodCIDR not
          - required IPv6 PodCIDR not
          - no podCidr for node
          - Kubenet does not have netConfig
          - node.Spec.PodCIDR not set
          - Spec.PodCIDR is empty for Node
      - pattern: 'missing IPv[46] address on n\.Spec\.PodCIDRs'
    for: 30s
    recovery:
      - text:
          - Wrote subnet file to
          - Received own node information from API server
      - text: 'Daemon initialization completed'
    causes:
      - {signature: [flannel.start-failed, cilium.start-failed], scope: pod}
      - {signature: [cni.agent-down, pod.sandbox-failed], scope: node}
    caused_by:
      - {signature: [controller-manager.node-cidrs-exhausted, controller-manager.node-cidr-outside, controller-manager.cidr-settings-invalid], scope: cluster}
    explanation: >-
      The Node object has no spec.podCIDR. The controller-manager assigns one only with --allocate-node-cidrs and
      --cluster-cidr, which kubeadm sets only if it was given --pod-network-cidr (podSubnet). If just the newest nodes
      lack one, the cluster range is used up.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
      - kubectl -n kube-system get pods -l component=kube-controller-manager -o yaml | grep cidr
    fixes:
      - >-
        Give kube-controller-manager `--allocate-node-cidrs=true` and a `--cluster-cidr` that equals the network
        add-on's range.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        says: worker-4
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to acquire lease: node "worker-4" pod cidr not assigned
      - fires: false
        because: it got a subnet
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to acquire lease: node "worker-4" pod cidr not assigned
          I0301 10:00:20.000000 1 main.go:410] Wrote subnet file to /run/flannel/subnet.env
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] Error registering network: failed to acquire lease: missing IPv6 address on n.Spec.PodCIDRs
      - fires: false
        because: the range was assigned a moment later
        quiet: true
        log: |
          level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s
          level=info msg="Daemon initialization completed" subsys=daemon

  - id: ipam.whereabouts-exhausted
    title: The Whereabouts address range{{ with .range }} {{ . }}{{ end }} is used up
    component: whereabouts
    severity: critical
    scope: cluster
    match:
      text: Could not allocate IP in range
      pattern: '^(?:.*?in range: ip: (?<range>[\d./ -]*\d))?'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: cluster}
    explanation: >-
      Every address in the range of the NetworkAttachmentDefinition is allocated, often to pods that no longer exist:
      reservations leak when nodes reboot and the IP reconciler does not run.
    checks:
      - kubectl get ippools.whereabouts.cni.cncf.io -A -o yaml
    fixes:
      - Run the Whereabouts reconciler to free leaked addresses, or widen the range.
    references:
      - https://github.com/k8snetworkplumbingwg/whereabouts
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error at storage engine: Could not allocate IP in range: ip: 172.30.4.10 / - 172.30.4.20
      - fires: false
        because: another allocator
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: no IP addresses available in range set: 10.60.3.1-10.60.3.254

  - id: ipam.whereabouts-lock-timeout
    title: Whereabouts cannot get the lock that it needs to assign an address
    component: whereabouts
    severity: warning
    scope: node
    match:
      text: time limit exceeded while waiting to become leader
    for: 3m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      Whereabouts assigns addresses under a Lease, one pod at a time, and the wait ran out. Many pods are starting at
      once, the API server is slow, or its service account may not write Leases.
    checks:
      - kubectl get leases -A | grep whereabouts
    fixes:
      - Start fewer pods at a time, and check that Whereabouts' role allows Leases.
    references:
      - https://github.com/k8snetworkplumbingwg/whereabouts
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="macvlan" failed (add): error at storage engine: time limit exceeded while waiting to become leader
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="macvlan" failed (add): error at storage engine: time limit exceeded while waiting to become leader
          Normal  Started  2s  kubelet  Started container web
