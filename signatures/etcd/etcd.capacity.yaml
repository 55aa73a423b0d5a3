version: 1
signatures:
  - id: etcd.quota-exceeded
    title: etcd's database has hit its space quota and refuses writes
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      - pattern:
          - database space exceeded
          - alarm:NOSPACE
          - alarm NOSPACE raised
          - ALARM NOSPACE
          - exceeded backend quota
          - 'alarm raised",.*?"alarm":"NOSPACE"'
        except: 'disarm|DEACTIVATE'
      - pattern: 'etcdserver: no space(?! left)'
    for: 10s
    recovery:
      - {text: alarm disarmed, scope: cluster, settle: 5s}
    causes:
      - etcd.not-responding
      - etcd.slow-requests
      - leader-election.lost
      - apiserver.not-responding
      - apiserver.storage-unavailable
    explanation: >-
      The database file has reached --quota-backend-bytes (2 GiB by default), so etcd raised the NOSPACE alarm and
      allows only reads and deletes. It is full of old revisions, free pages that were never defragmented, or too many
      or too large objects. The alarm stays until it is disarmed.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table; etcdctl alarm list
      - kubectl get --raw /metrics | grep ^apiserver_storage_objects | sort -k2 -g | tail
    fixes:
      - >-
        Take a snapshot first. Then run `etcdctl compact` with the revision from `etcdctl endpoint status -w json`
        (history before it is lost), `etcdctl defrag` on one member at a time, then `etcdctl alarm disarm`.
      - Delete what is piling up, or raise `--quota-backend-bytes` (8 GiB at most is advised).
    references: [https://etcd.io/docs/v3.5/op-guide/maintenance/]
    tests:
      - fires: true
        log: |
          Error from server: etcdserver: mvcc: database space exceeded
      - fires: false
        because: the alarm was cleared
        log: |
          Error from server: etcdserver: mvcc: database space exceeded
          {"level":"warn","msg":"alarm disarmed","alarm":"NOSPACE"}
      - fires: true
        log: |
          Error: etcdserver: no space

  - id: etcd.disk-full
    title: The disk under etcd's data directory is full
    component: etcd
    severity: critical
    precedence: exact
    scope: node
    match:
      text: no space left on
      pattern: 'etcdmain|etcdserver|/member/(?:wal|snap)|/etcd/|Raft hard state|failed to commit tx|cannot commit tx|new WAL file|wal: |raft save state'
    for: 10s
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes: [etcd.unreachable, etcd.peer-unreachable, etcd.not-responding]
    caused_by: [node.disk-full]
    explanation: >-
      etcd cannot write its log or database, because the filesystem has run out of disk space or inodes, and it exits.
      This is the disk, not etcd's own quota.
    checks:
      - 'df -h /var/lib/etcd; df -i /var/lib/etcd # on the node'
    fixes:
      - >-
        Free space (logs, images, old backups) or grow the volume, then start etcd. Never delete files under member/wal
        or member/snap.
    references: [https://etcd.io/docs/v3.5/op-guide/maintenance/]
    tests:
      - fires: true
        log: |
          etcdmain: cannot access data directory: write /var/lib/etcd/.touch: no space left on device
      - fires: false
        because: it recovered
        log: |
          etcdmain: cannot access data directory: write /var/lib/etcd/.touch: no space left on device
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.slow-disk
    title: etcd's disk is too slow
    component: etcd
    severity: warning
    scope: cluster
    match:
      - text:
          - slow fdatasync
          - failed to send out heartbeat on time
          - server is likely overloaded
      - pattern: 'sync duration of %{DURATION}, expected less than'
    for: 5m
    causes: [etcd.not-responding, etcd.slow-requests, etcd.read-index-slow, etcd.leader-changes, etcd.no-leader]
    explanation: >-
      etcd must sync every write to disk, and those syncs (fsync) or the heartbeats that wait for them are late. The
      disk has high I/O latency: a hard disk, SD card, throttled cloud volume, or one shared with busy neighbours. A
      host short of CPU also delays heartbeats. API timeouts, elections and lost leases follow.
    checks:
      - 'iostat -x 2 3 # on the node'
      - 'curl -s http://127.0.0.1:2381/metrics | grep wal_fsync_duration # where etcd runs; 99% should be under 10 ms'
    fixes:
      - Move etcd's data to an SSD of its own or a volume with more IOPS, and keep heavy workloads off the node.
    references: [https://etcd.io/docs/v3.5/op-guide/hardware/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"slow fdatasync","took":"3.4s","expected-duration":"1s"}
      - fires: false
        because: routine work
        log: |
          {"level":"info","msg":"finished scheduled compaction","took":"31ms"}

  - id: etcd.slow-requests
    title: etcd is slow, and takes seconds over requests
    component: etcd
    severity: warning
    precedence: general
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'apply request took too long.{1,12}took": ?"(?<took>%{DURATION})'
        - 'took too long \((?<took>%{DURATION})\) to execute'
        - 'apply entries took too long \[(?<took>%{DURATION})'
      where: seconds(took) >= 1
    for: 2m
    causes: [etcd.not-responding, etcd.read-index-slow]
    explanation: >-
      Requests that should need under 100 ms take {{ .took }}. The usual reason is a slow disk with high I/O latency.
      Others are a host short of CPU or memory, a slow network between members, and very large lists.
    checks:
      - 'iostat -x 2 3 # on the node'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
    fixes:
      - Give etcd an SSD of its own and enough CPU, and defragment a large database, one member at a time.
    references: [https://etcd.io/docs/v3.5/faq/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"apply request took too long","took":"4.2s","expected-duration":"100ms"}
      - fires: false
        quiet: true
        because: busy but healthy clusters log these
        log: |
          {"level":"warn","msg":"apply request took too long","took":"130ms","expected-duration":"100ms"}

  - id: etcd.slow-request-note
    title: etcd took a little longer than it likes over a request
    component: etcd
    severity: info
    precedence: fallback
    scope: cluster
    match:
      pattern:
        - 'apply request took too long'
        - 'took too long \(%{DURATION}\) to execute'
    caused_by: [etcd.slow-requests, etcd.slow-disk]
    explanation: >-
      etcd warns about every request above 100 ms. Now and then, and well under a second, that is normal.
    checks:
      - 'curl -s http://127.0.0.1:2381/metrics | grep wal_fsync_duration # on a control-plane node'
    fixes:
      - Nothing to do unless it becomes constant or API requests time out.
    references: [https://etcd.io/docs/v3.5/faq/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"apply request took too long","took":"130ms","expected-duration":"100ms"}
      - fires: false
        because: routine work
        log: |
          {"level":"info","msg":"finished scheduled compaction","took":"131ms"}

  - id: etcd.read-index-slow
    title: An etcd member waits too long for its leader
    component: etcd
    severity: warning
    precedence: general
    confidence: medium
    scope: cluster
    match:
      - text:
          - waiting for ReadIndex response took too long
          - timed out waiting for read index response
      - text: 'ignored out-of-date read index response'
    for: 2m
    threshold: {count: 3}
    causes: [etcd.not-responding]
    explanation: >-
      Before it answers a read, a member has the leader confirm it with a majority, and that is slow or never happens. A
      slow disk on some member, network latency between them, or lost quorum are the candidates.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
      - 'iostat -x 2 3 # on the node'
    fixes:
      - Bring back missing members, then look at disk and network latency on the leader.
    references: [https://etcd.io/docs/v3.5/tuning/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}
          {"level":"warn","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}
          {"level":"warn","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}
      - fires: false
        because: a trace of a normal read
        log: |
          {"level":"info","msg":"trace[41] linearizableReadLoop","steps":["trace[41] 'read index received'"]}
      - fires: true
        log: |
          {"level":"warn","ts":"2025-04-12T08:15:02Z","msg":"ignored out-of-date read index response; local node read indexes queueing up and waiting to be in sync with leader"}
          {"level":"warn","ts":"2025-04-12T08:15:04Z","msg":"ignored out-of-date read index response; local node read indexes queueing up and waiting to be in sync with leader"}
          {"level":"warn","ts":"2025-04-12T08:15:06Z","msg":"ignored out-of-date read index response; local node read indexes queueing up and waiting to be in sync with leader"}
