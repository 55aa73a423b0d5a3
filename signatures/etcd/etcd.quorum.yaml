version: 1
signatures:
  - id: etcd.no-leader
    title: etcd has no leader, because it has lost quorum
    component: etcd
    severity: critical
    precedence: general
    scope: cluster
    match:
      text:
        - 'etcdserver: no leader'
        - failed to publish local member to cluster through raft
        - 'publish error: etcdserver: request timed out'
        - RAFT NO LEADER
        - /health error; no leader
        - serving /health false; no leader
        - stepped down to follower since quorum is not active
        - ; dropping index reading msg
    for: 15s
    recovery:
      - {text: [elected leader, became leader at term], scope: cluster, settle: 10s}
    causes:
      - etcd.not-responding
      - etcd.slow-requests
      - etcd.read-index-slow
      - apiserver.storage-unavailable
      - apiserver.not-responding
      - leader-election.lost
    explanation: >-
      This member cannot reach a majority of the cluster, so no leader is elected and nothing can be written. The other
      members are down, not started yet, cut off on the peer port 2380, or listed under addresses that no longer exist.
      A cluster of two stops when either member does.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl endpoint status -w table # on each member, since --cluster can need a quorum'
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
    fixes:
      - Bring back enough members for a majority, and open port 2380 between them.
      - >-
        Only if they are gone for good: back up a survivor's data, then restore a snapshot or start it with
        `--force-new-cluster`, which drops all other members and can lose recent writes.
    references: [https://etcd.io/docs/v3.5/op-guide/failures/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 watcher.go:335] watch chan error: etcdserver: no leader
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 watcher.go:335] watch chan error: etcdserver: no leader
          {"level":"info","logger":"raft","msg":"raft.node: 5d1c elected leader 77ab at term 9"}
      - fires: true
        log: |
          {"level":"info","logger":"raft","msg":"5b1f0c7a9d3e2a41 no leader at term 7; dropping index reading msg"}
      - fires: false
        quiet: true
        because: a read meets the first election
        log: |
          {"level":"info","logger":"raft","msg":"5b1f0c7a9d3e2a41 no leader at term 1; dropping index reading msg"}
          {"level":"info","logger":"raft","msg":"raft.node: 5b1f0c7a9d3e2a41 elected leader 5b1f0c7a9d3e2a41 at term 2"}

  - id: etcd.elections-failing
    title: etcd holds election after election without reaching quorum
    component: etcd
    severity: critical
    precedence: general
    scope: cluster
    match:
      text: is starting a new election at term
    for: 15s
    threshold: {count: 3, within: 1m}
    recovery:
      - {text: [elected leader, became leader at term], scope: cluster, settle: 10s}
    causes: [etcd.no-leader]
    caused_by:
      - etcd.peer-unreachable
      - etcd.peer-tls-failed
      - etcd.cluster-id-mismatch
      - etcd.quorum-lost
      - etcd.peer-cert-address-mismatch
    explanation: >-
      This member keeps asking for votes and no majority answers, so the cluster has no leader. The other members are
      down, or unreachable on the peer port 2380.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl endpoint status -w table # on each member, since --cluster can need a quorum'
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
    fixes:
      - Bring back enough members for a majority, and open port 2380 between them.
    references: [https://etcd.io/docs/v3.5/op-guide/failures/]
    tests:
      - fires: true
        log: |
          raft INFO: 5d1c is starting a new election at term 6
          raft INFO: 5d1c is starting a new election at term 7
          raft INFO: 5d1c is starting a new election at term 8
      - fires: false
        quiet: true
        because: every start holds one election
        log: |
          raft INFO: 5d1c is starting a new election at term 1

  - id: etcd.peer-unreachable
    title: An etcd member is down or unreachable{{ with .addr }} at {{ . }}{{ end }}
    component: etcd
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'dial tcp (?<addr>%{HOST}:2380): (?:connect: |getsockopt: |i/o timeout)'
        - 'health check for peer \w+ could not connect: (?:dial|read|EOF)'
        - 'prober detected unhealthy status.*?(?:dial tcp|i/o timeout|EOF)'
        - 'failed to reach the peer ?URL'
        - 'failed to get cluster response.*?(?:EOF|timeout|deadline exceeded|connection reset)'
        - '(?:cannot get the version of member|could not get cluster response from) .*?(?:EOF|timeout|deadline exceeded|connection reset)'
        - 'health check for peer \w+ could not connect: (?:net/http|context deadline|write tcp|unexpected EOF)'
        - 'prober detected unhealthy status.*?(?:TLS handshake timeout|connection reset|deadline exceeded)'
    for: 20s
    recovery:
      - {pattern: ['peer became active', 'peer \w+ became active'], settle: 10s}
      - {text: [removed remote peer, removed member]}
    causes: [etcd.no-leader, etcd.peer-lost, etcd.leader-changes, etcd.unreachable, etcd.cannot-fetch-cluster]
    explanation: >-
      The other members cannot connect to this peer. It is stopped or crash-looping, its host is down or has a new IP, a
      firewall blocks port 2380, or it was retired without being removed from the member list. The cluster loses quorum
      once a majority of members is missing. Handshakes that time out on an open port point to an overloaded peer, a
      proxy in between, or the MTU.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
    fixes:
      - Start the member again, or open port 2380 between the members.
      - >-
        If it is gone for good, remove it with `etcdctl member remove` before adding a replacement. That cannot be
        undone.
    references: [https://etcd.io/docs/v3.5/op-guide/failures/]
    tests:
      - fires: true
        log: |
          rafthttp: health check for peer 77ab could not connect: dial tcp 10.4.0.13:2380: connect: no route to host
      - fires: false
        because: it recovered
        log: |
          rafthttp: health check for peer 77ab could not connect: dial tcp 10.4.0.13:2380: connect: no route to host
          {"level":"info","msg":"peer became active","peer-id":"77ab"}
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 W | etcdserver: could not get cluster response from https://10.20.0.5:2380: Get https://10.20.0.5:2380/members: EOF
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 W | rafthttp: health check for peer 5b1f0c7a9d3e2a41 could not connect: net/http: TLS handshake timeout

  - id: etcd.quorum-lost
    title: etcd has lost quorum, because a majority of its members is down or unreachable
    component: etcd
    severity: critical
    scope: cluster
    match: {finding: etcd.no-leader}
    with: [{signature: etcd.peer-unreachable, as: peer}]
    explanation: >-
      The remaining member cannot connect to its peers{{ with .peer_addr }}, among them {{ . }},{{ end }} and cannot
      elect a leader alone. Until a majority is back, the API server can neither read nor write. The peers are stopped,
      have new addresses, or are cut off on port 2380. Running pods keep running.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl endpoint status -w table # on each member, since --cluster can need a quorum'
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
    fixes:
      - Start the missing members with their data intact, or restore the network between them.
      - >-
        Only if they are gone for good: back up the survivor's data, then restore a snapshot or start it with
        `--force-new-cluster`, which drops all other members and can lose recent writes.
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          rafthttp: health check for peer 77ab could not connect: dial tcp 10.4.0.13:2380: connect: connection refused
          etcdserver: publish error: etcdserver: request timed out
      - fires: false
        because: the others still have a leader
        log: |
          rafthttp: health check for peer 77ab could not connect: dial tcp 10.4.0.13:2380: connect: connection refused

  - id: etcd.peer-lost
    title: An etcd member lost its connection to a peer
    component: etcd
    severity: info
    precedence: general
    scope: cluster
    match:
      text:
        - lost TCP streaming connection with remote peer
        - lost the TCP streaming connection with peer
        - peer became inactive
    recovery:
      - {pattern: ['peer became active', 'peer \w+ became active']}
    explanation: >-
      A stream to another member broke, as it does whenever that member restarts. It matters only if the peer does not
      come back.
    checks:
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
    fixes:
      - Nothing to do once all members answer.
    references: [https://etcd.io/docs/v3.5/op-guide/failures/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"77ab","error":"EOF"}
      - fires: false
        because: it recovered
        log: |
          {"level":"warn","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"77ab","error":"EOF"}
          {"level":"info","msg":"peer became active","peer-id":"77ab"}

  - id: etcd.leader-changes
    title: etcd's leader keeps changing
    component: etcd
    severity: warning
    precedence: general
    scope: cluster
    match:
      text:
        - 'etcdserver: leader changed'
        - possibly due to previous leader failure
      except: 'Health check error|/readyz'
    for: 2m
    threshold: {count: 3}
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster}
    causes: [etcd.not-responding, leader-election.lost]
    explanation: >-
      Requests fail because a leader election interrupts them. One is normal when a member restarts. Repeated elections
      mean that heartbeats come late, through a slow disk, an overloaded host or network latency between the members.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
      - 'curl -s http://127.0.0.1:2381/metrics | grep -E ''leader_changes|wal_fsync_duration'' # on a control-plane node'
    fixes:
      - >-
        Give etcd a fast disk and enough CPU. Across slow links, raise `--heartbeat-interval` and `--election-timeout`.
    references: [https://etcd.io/docs/v3.5/tuning/]
    tests:
      - fires: true
        log: |
          Error from server: etcdserver: leader changed
          Error from server: etcdserver: leader changed
          Error from server: etcdserver: leader changed
      - fires: false
        because: an ordinary election
        log: |
          raft INFO: raft.node: 5d1c elected leader 77ab at term 3
      - fires: false
        quiet: true
        because: a probe met the first election
        log: |
          {"level":"error","msg":"Health check error","path":"/readyz","reason":"[-]linearizable_read failed: etcdserver: leader changed"}
      - fires: false
        quiet: true
        because: a request met one election
        log: |
          E0301 10:00:00.000000 1 status.go:71] apiserver received an error that is not an metav1.Status: etcdserver: leader changed

  - id: etcd.clock-drift
    title: The clocks of the etcd members are out of sync
    component: etcd
    severity: warning
    scope: cluster
    match:
      text:
        - prober found high clock drift
        - the clock difference against peer
    for: 1m
    explanation: >-
      Two members' clocks differ by more than a second. Time synchronisation (NTP) is off or failing on one of the
      nodes, which also upsets leases, tokens and certificate checks.
    checks:
      - 'timedatectl; chronyc tracking  # on each member'
    fixes:
      - Run chrony or systemd-timesyncd against the same time source on all control-plane nodes.
    references: [https://etcd.io/docs/v3.5/faq/]
    tests:
      - fires: true
        log: |
          rafthttp: the clock difference against peer 77ab is too high [4.2s > 1s]
      - fires: false
        because: a healthy peer
        log: |
          rafthttp: established a TCP streaming connection with peer 77ab (stream Message reader)

  - id: etcd.peer-network-congested
    title: etcd drops messages to a peer that cannot keep up
    component: etcd
    severity: warning
    scope: cluster
    match:
      text:
        - sending buffer is full
        - receiving buffer is full
      pattern: 'raft|dropped Msg\w+'
    for: 1m
    causes: [etcd.leader-changes, etcd.not-responding, etcd.read-index-slow]
    caused_by: [etcd.peer-unreachable]
    explanation: >-
      The queue of Raft messages for another member overflows. The network between them is slow or congested, or that
      member is overloaded or down.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
      - 'curl -s http://127.0.0.1:2381/metrics | grep peer_round_trip_time # on a control-plane node'
    fixes:
      - Fix the link or the slow member, and give peer traffic priority over client traffic.
    references: [https://etcd.io/docs/v3.5/tuning/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"dropped internal Raft message since sending buffer is full (overloaded network)","message-type":"MsgHeartbeat"}
      - fires: false
        because: another program's buffer
        log: |
          exporter: sending buffer is full, dropping spans
