version: 1
signatures:
  - id: etcd.cluster-id-mismatch
    title: etcd members belong to different clusters (cluster ID mismatch)
    component: etcd
    severity: critical
    scope: cluster
    match:
      text: cluster ID mismatch
    for: 20s
    causes: [etcd.no-leader, etcd.quorum-lost, etcd.peer-unreachable, etcd.not-responding, etcd.unreachable]
    explanation: >-
      A member's data directory belongs to a different cluster than its peers', so they ignore each other. It was
      bootstrapped as a new cluster instead of joining the existing one, kept stale data from an earlier install, or was
      restored alone from a snapshot.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl endpoint status -w json  # against each member; compare cluster_id'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Decide which side has the data to keep, and back it up. On the member that differs, stop etcd, move its data
        directory aside, add it with `etcdctl member add` and start it with `--initial-cluster-state=existing`.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          rafthttp: request cluster ID mismatch (got 3f1a want 9c42)
      - fires: false
        because: an ordinary start
        log: |
          etcdserver: restarting member 5d1c in cluster 9c42 at commit index 8812

  - id: etcd.member-removed
    title: This etcd member was removed from the cluster and cannot rejoin with its old data
    component: etcd
    severity: critical
    match:
      text:
        - has been permanently removed from the cluster
        - data-dir used by this member must be removed
        - rejected Raft message from removed member
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The other members no longer list this member's ID, so it shuts down at every start. It was removed by hand, by
      `kubeadm reset` or when its node was deleted, and its data directory still holds the stale identity.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
    fixes:
      - >-
        Find the member that is missing from the list first: a healthy member logs this too, when it turns the removed
        one away. If that one should still be a member, move its data directory aside, add it again with `etcdctl member
        add` and start it with `--initial-cluster-state=existing`.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          etcdserver: the member has been permanently removed from the cluster
      - fires: false
        because: it recovered
        log: |
          etcdserver: the member has been permanently removed from the cluster
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.already-bootstrapped
    title: An etcd member has lost its data and tries to bootstrap again
    component: etcd
    severity: critical
    match:
      - pattern: 'member \w+ has already been bootstrapped'
      - pattern: 'has previously registered with discovery service'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The cluster already knows this member, but it starts with an empty data directory and --initial-cluster-state=new.
      Its data was wiped, is not on a persistent volume, or --data-dir points somewhere else. A discovery token, too, is
      good for one bootstrap only.
    checks:
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member. The others must be a healthy majority'
    fixes:
      - >-
        Point it at its old data if that exists. If the other members are healthy, remove this one (`etcdctl member
        remove`), move its data directory aside, add it back and start it with `--initial-cluster-state=existing`.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: member 5d1c has already been bootstrapped
      - fires: false
        because: it recovered
        log: |
          etcdmain: member 5d1c has already been bootstrapped
          {"level":"info","msg":"ready to serve client requests"}
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 E | etcdmain: member "cp-1" has previously registered with discovery service token (https://discovery.example.com/51c0).

  - id: etcd.member-list-mismatch
    title: etcd's --initial-cluster does not match the cluster's member list
    component: etcd
    severity: critical
    match:
      text:
        - member count is unequal
        - error validating peerURLs
        - unmatched member while checking PeerURLs
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The joining member names different peers than the running cluster has. It was not announced with `etcdctl member
      add` first, a stale member is still listed, or a peer URL differs.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Add the member on the running cluster, and start it with exactly the `--initial-cluster` value that `etcdctl
        member add` prints.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: error validating peerURLs {ClusterID:9c42 Members:[] RemovedMemberIDs:[]}: member count is unequal
      - fires: false
        because: it recovered
        log: |
          etcdmain: error validating peerURLs {ClusterID:9c42 Members:[] RemovedMemberIDs:[]}: member count is unequal
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.cannot-fetch-cluster
    title: A joining etcd member cannot reach any existing member
    component: etcd
    severity: critical
    match:
      text:
        - cannot fetch cluster info from peer urls
        - could not retrieve cluster information from the given
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable], scope: cluster}
    explanation: >-
      With --initial-cluster-state=existing, etcd first asks its peers for the member list, and none answered. They are
      down, blocked on port 2380 or refuse the TLS handshake, or there is no existing cluster yet.
    checks:
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
    fixes:
      - Make a peer reachable on port 2380. Use `--initial-cluster-state=new` only for a cluster that has never run.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: cannot fetch cluster info from peer urls: could not retrieve cluster information from the given urls
      - fires: false
        because: it recovered
        log: |
          etcdmain: cannot fetch cluster info from peer urls: could not retrieve cluster information from the given urls
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.member-change-refused
    title: etcd refuses a membership change that would endanger quorum
    component: etcd
    severity: warning
    scope: cluster
    match:
      text:
        - 'etcdserver: unhealthy cluster'
        - re-configuration failed due to not enough started members
        - 'etcdserver: too many learner members'
        - rejecting member add request
        - rejecting member remove request
    for: 2m
    caused_by: [etcd.peer-unreachable]
    explanation: >-
      A member cannot be added or removed while another is down, unstarted or still a learner. Usually a dead node or an
      earlier, failed join has left a stale member in the list.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
    fixes:
      - >-
        Bring the unhealthy member back, or remove the stale entry with `etcdctl member remove` once you are sure that
        it is dead. Then join one node at a time.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          Error: etcdserver: unhealthy cluster
      - fires: false
        because: an accepted change
        log: |
          Member 77ab added to cluster 9c42

  - id: etcd.member-exists
    title: etcd still lists an old member with this node's name or peer URL
    component: etcd
    severity: warning
    scope: cluster
    match:
      text:
        - Peer URLs already exists
        - duplicate node name found
        - 'etcdserver: member ID already exist'
    for: 1m
    explanation: >-
      The node was an etcd member before and was rebuilt or reset without being removed. The stale, duplicate entry
      stops it from joining again.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
    fixes:
      - >-
        Make sure that the old member is gone, remove it (`etcdctl member remove`; on k3s and RKE2, `kubectl delete
        node`), and join again.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          level=fatal msg="etcd cluster join failed: duplicate node name found, please use a unique name for this node"
      - fires: false
        because: an accepted change
        log: |
          Member 77ab added to cluster 9c42

  - id: etcd.learner-not-ready
    title: A new etcd member is still a learner and has not caught up
    component: etcd
    severity: warning
    precedence: general
    scope: cluster
    match:
      text:
        - can only promote a learner member which is in sync with leader
        - rpc not supported for learner
    for: 5m
    recovery:
      - {text: [was promoted as a voting member, Promoted learner, This node has joined the cluster]}
    explanation: >-
      A joining member starts as a non-voting learner and is promoted once it has the leader's data, normally within
      seconds. If that never happens, it has not started or the leader cannot reach its peer URL on port 2380.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table  # on a healthy member'
    fixes:
      - Read the new member's log, correct its advertised address, and open port 2380 in both directions.
    references: [https://etcd.io/docs/v3.5/learning/design-learner/]
    tests:
      - fires: true
        log: |
          etcdserver: can only promote a learner member which is in sync with leader
      - fires: false
        because: it was promoted
        log: |
          etcdserver: can only promote a learner member which is in sync with leader
          [etcd] The learner was promoted as a voting member: 77ab

  - id: etcd.version-mismatch
    title: This etcd version does not fit the cluster or its data
    component: etcd
    severity: critical
    match:
      text:
        - cluster cannot be downgraded
        - invalid downgrade; server version is lower
        - incompatible with current running cluster
        - illegal v2store content
        - detected disallowed custom content in v2store
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The data directory or the other members are at an etcd version that this binary cannot work with. etcd was
      downgraded or rolled back, an upgrade skipped a minor version, or v2 data remains that 3.6 no longer accepts.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
      - 'sudo grep image: /etc/kubernetes/manifests/etcd.yaml || etcd --version # on the member that fails'
    fixes:
      - >-
        Run the version that last wrote the data, and upgrade one minor version at a time. To go back, restore a
        snapshot from before the upgrade, losing later writes.
    references: [https://etcd.io/docs/v3.5/upgrades/]
    tests:
      - fires: true
        log: |
          etcdserver/membership: cluster cannot be downgraded (current version: 3.3.10 is lower than determined cluster version: 3.4).
      - fires: false
        because: it recovered
        log: |
          etcdserver/membership: cluster cannot be downgraded (current version: 3.3.10 is lower than determined cluster version: 3.4).
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.peer-name-not-resolved
    title: etcd cannot resolve the DNS name of a member{{ with .peer }}, {{ . }}{{ end }}
    component: etcd
    severity: critical
    scope: cluster
    match:
      - text: failed to resolve URL Host
        pattern: '^(?:.*?"url":"https?://(?<peer>[\w.-]+))?'
      - pattern:
          - '(?:failed resolving host|could not resolve host) \S+:2380\b'
          - '(?:health check for peer|prober detected unhealthy status|failed to get cluster response|could not get cluster response).*?%{LOOKUP_FAILED}'
    for: 1m
    causes:
      - etcd.no-leader
      - etcd.peer-unreachable
      - etcd.start-failed
      - etcd.initial-cluster-wrong
      - etcd.cannot-fetch-cluster
      - dns.name-not-found
    explanation: >-
      A peer URL names a host that DNS does not know, so that member cannot start or be reached. In a StatefulSet the
      headless Service is missing or lacks publishNotReadyAddresses, the pod does not exist yet, or cluster DNS is down.
    checks:
      - 'getent hosts {{ .peer }} # where etcd runs'
    fixes:
      - 'Restore the name, or set `publishNotReadyAddresses: true` on the headless Service.'
    references:
      - https://etcd.io/docs/v3.5/op-guide/clustering/
    tests:
      - fires: true
        says: kv-0.kv
        log: |
          {"level":"warn","ts":"2025-03-01T10:00:00.000Z","msg":"failed to resolve URL Host","url":"http://kv-0.kv:2380","error":"lookup kv-0.kv on 10.96.0.10:53: no such host"}
      - fires: false
        quiet: true
        because: it resolved
        log: |
          {"level":"info","ts":"2025-03-01T10:00:00.000Z","msg":"resolved URL Host","url":"http://kv-0.kv:2380"}
      - fires: true
        log: |
          {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"8e9e05c52164694d","error":"dial tcp: lookup etcd-2.example on 10.96.0.10:53: read udp 10.4.0.11:40112->10.96.0.10:53: i/o timeout"}
      - fires: false
        because: the lookup was cancelled
        log: |
          {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"8e9e05c52164694d","error":"dial tcp: lookup etcd-2.example: operation was canceled"}

  - id: etcd.unknown-member
    title: An etcd peer connects that is not in this member's list
    component: etcd
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'failed to find member \w+ in cluster'
        - 'failed to find remote peer in cluster'
        - 'peer \w+ failed to find local node'
    for: 1m
    causes:
      - etcd.no-leader
      - etcd.peer-unreachable
    explanation: >-
      The members disagree about the membership. One was removed or rebuilt with a new ID and still runs on its old
      data, or this member has fallen behind and missed an addition.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on each member. The others must be a healthy majority'
    fixes:
      - >-
        A member that has only fallen behind catches up by itself. Only if the lists still differ, and the others are a
        healthy majority: back up that member's data directory, remove that member, and add it again with an empty
        directory and `--initial-cluster-state=existing`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 E | rafthttp: failed to find member 5b1f0c7a9d3e2a41 in cluster 7c3d9e1f5a2b4c60
      - fires: false
        quiet: true
        because: it was added
        log: |
          2025-03-01 10:00:00.000000 I | etcdserver/membership: added member 5b1f0c7a9d3e2a41 [https://10.20.0.5:2380] to cluster 7c3d9e1f5a2b4c60

  - id: etcd.restored-as-other-member
    title: etcd's restored data does not list this member
    component: etcd
    severity: critical
    match:
      pattern:
        - 'failed to update; member unknown'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The raft log names a member that the database's membership lacks. The snapshot was restored without this member's
      --name, --initial-cluster and --initial-advertise-peer-urls, or a db file was put under another member's log.
    checks:
      - 'sudo grep -E ''name=|initial-|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - 'Restore the snapshot again with `etcdutl snapshot restore` into a new directory, passing the name and peer URL that etcd starts with. Keep the old directory: everything written after the snapshot is lost.'
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          {"level":"panic","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/server.go:500","msg":"failed to update; member unknown","local-member-id":"51c0"}
      - fires: false
        because: a normal change
        log: |
          {"level":"info","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/server.go:500","msg":"updated member"}
