version: 1
signatures:
  - id: weave.not-running
    title: Weave Net is not running on {{ or .node "the node" }}, yet it is the configured CNI
    component: weave
    severity: critical
    precedence: general
    scope: node
    match:
      - pattern: '127\.0\.0\.1:6784: (?:connect|getsockopt): connection refused'
      - text: '127.0.0.1:6784: i/o timeout'
      - pattern: '127\.0\.0\.1:6784/ip/\S+ EOF'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
      - {signature: pod.probe-failed, scope: pod}
    explanation: >-
      Nothing answers on Weave's local port 6784. The weave-net pod is crashing, or Weave was removed and its leftover
      10-weave.conflist is still in /etc/cni/net.d.
    checks:
      - kubectl -n kube-system logs -l name=weave-net -c weave --tail=20
    fixes:
      - Repair the weave-net pod, or move the leftover configuration away and restart the runtime.
    references:
      - https://github.com/weaveworks/weave
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: unable to allocate IP address: Post "http://127.0.0.1:6784/ip/7c1e": dial tcp 127.0.0.1:6784: connect: connection refused
      - fires: false
        because: it listens
        log: |
          INFO: 2025/03/01 10:00:00.000000 Listening for HTTP control messages on 127.0.0.1:6784
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="weave-net" failed (add): unable to allocate IP address: Post "http://127.0.0.1:6784/ip/7be1": EOF

  - id: weave.range-overlaps
    title: Weave's address range{{ with .range }} {{ . }}{{ end }} overlaps {{ with .route }}the host's route {{ . }}{{ else }}a route that the host already has{{ end }}
    component: weave
    severity: critical
    match:
      text: overlaps with existing route
      pattern: '^(?:.*?Network (?<range>\S+) overlaps with existing route (?<route>[\d./]+))?'
    fatal: true
    causes:
      - {signature: [cni.agent-down, weave.not-running], scope: node}
    explanation: >-
      Weave refuses to start because its pod range (10.32.0.0/12 by default) conflicts with the host's own network or a
      leftover bridge.
    checks:
      - 'ip route # on the node'
    fixes:
      - Set IPALLOC_RANGE in the weave-net DaemonSet to a range that is unused.
    references:
      - https://github.com/weaveworks/weave
    tests:
      - fires: true
        log: |
          Network 10.32.0.0/12 overlaps with existing route 10.40.0.0/16 on host
      - fires: false
        because: it started
        log: |
          INFO: 2025/03/01 10:00:00.000000 Discovered local MAC 7a:11:22:33:44:55

  - id: weave.ipam-split
    title: Weave peers disagree about who owns which addresses
    component: weave
    severity: critical
    match:
      text:
        - IP allocation was seeded by different peers
        - Received update for IP range I own
        - Inconsistent entries for
        - Incompatible IP allocation ranges
    for: 1m
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      A node carries IPAM data from another cluster or from a split start, so its peers drop the connection and its pods
      are cut off.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -c weave -- /home/weave/weave --local status ipam
    fixes:
      - >-
        Find the node that disagrees with the rest first. Drain it, delete /var/lib/weave/weave-netdata.db there and
        reboot it. Its pods get new addresses.
    references:
      - https://github.com/weaveworks/weave
    tests:
      - fires: true
        log: |
          INFO: 2025/03/01 10:00:00.000000 ->[10.7.0.5:6783] connection shutting down due to error: IP allocation was seeded by different peers
      - fires: false
        because: a duplicate connection is closed
        log: |
          INFO: 2025/03/01 10:00:00.000000 ->[10.7.0.5:6783] connection shutting down due to error: Multiple connections to 7a:11:22:33:44:55

  - id: weave.peer-name-collision
    title: Two Weave nodes have the same peer name
    component: weave
    severity: critical
    match:
      pattern: local "[^"]*" and remote "[^"]*" peer names collision
    for: 1m
    explanation: Weave derives its name from the machine id, and cloned machines share one, so they refuse to connect.
    checks:
      - 'cat /etc/machine-id # on both nodes'
    fixes:
      - Give each clone a new /etc/machine-id, then drain and reboot it.
    references:
      - https://github.com/weaveworks/weave
    tests:
      - fires: true
        log: |
          INFO: 2025/03/01 10:00:00.000000 connection shutting down due to error: local "7a:11:22:33:44:55(node-a)" and remote "7a:11:22:33:44:55(node-b)" peer names collision
      - fires: false
        because: every peer tries itself once
        log: |
          INFO: 2025/03/01 10:00:00.000000 connection shutting down due to error: cannot connect to ourself

  - id: weave.peers-unknown
    title: Weave cannot get its list of peers from the API server
    component: weave
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      - pattern: 'Failed to get peers\s*$'
      - text: '[kube-peers] Could not get peers'
    fatal: true
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable], scope: pod}
    explanation: >-
      Weave lists the nodes through the kubernetes Service address and exits when that fails. kube-proxy is not
      forwarding the address, the route to it leaves by the wrong interface, or Weave's RBAC is missing.
    checks:
      - kubectl -n kube-system logs -l k8s-app=kube-proxy --tail=20
    fixes:
      - Repair kube-proxy or the route to the Service range on this node.
    references:
      - https://github.com/weaveworks/weave
    tests:
      - fires: true
        log: |
          Failed to get peers
      - fires: false
        because: it has them
        log: |
          INFO: 2025/03/01 10:00:00.000000 Launch detected - using supplied peer list: [10.7.0.5]

  - id: weave.peer-unreachable
    title: Weave Net cannot connect to a peer node
    component: weave
    severity: warning
    scope: node
    match:
      pattern:
        - ':6783\] error during connection attempt'
        - 'connection shutting down due to error: (?:Connection limit reached|timed out waiting for UDP heartbeat)'
        - 'connection shutting down due to error: (?:no working forwarders|read tcp\S* \S+ (?:i/o timeout|read: connection timed out))'
    for: 3m
    explanation: >-
      Pods on the two nodes cannot reach each other. The peer is down or was removed, a firewall blocks TCP 6783 or UDP
      6783 and 6784, or the cluster has more nodes than CONN_LIMIT.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -c weave -- /home/weave/weave --local status connections
    fixes:
      - Open TCP 6783 and UDP 6783 and 6784 between the nodes, raise CONN_LIMIT, or forget a peer that is gone.
    references:
      - https://github.com/weaveworks/weave/blob/master/site/troubleshooting.md
    tests:
      - fires: true
        log: |
          INFO: 2025/03/01 10:00:00.000000 ->[10.20.0.6:6783] error during connection attempt: dial tcp :0->10.20.0.6:6783: connect: no route to host
      - fires: false
        quiet: true
        because: a duplicate connection is closed
        log: |
          INFO: 2025/03/01 10:00:00.000000 ->[10.20.0.6:6783|7a:11(node-b)]: connection shutting down due to error: Multiple connections to 7a:11(node-b) added to 7a:22(node-a)
