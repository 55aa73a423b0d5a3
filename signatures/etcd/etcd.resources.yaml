version: 1
signatures:
  - id: etcd.disk-failing
    title: etcd exits, because its disk fails or has turned read-only
    component: etcd
    severity: critical
    match:
      pattern:
        - '(?:failed to save Raft (?:hard state|snapshot)|failed to commit tx|raft save state and entries error|cannot commit tx|failed to purge (?:wal|snap db|snap) file).*?(?:input/output error|read-only file system)'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      A write to the log or database returned an I/O error. The disk or network volume under the data directory is
      failing or detached, or its filesystem was remounted read-only.
    checks:
      - 'sudo dmesg -T | tail -50 # on the node'
      - 'findmnt -T /var/lib/etcd # on the node'
    fixes:
      - >-
        Repair or replace the disk. Copy the data directory before any fsck; if it is damaged, replace the member or
        restore a snapshot.
    references:
      - https://etcd.io/docs/v3.5/op-guide/hardware/
    tests:
      - fires: true
        log: |
          {"level":"fatal","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/raft.go:230","msg":"failed to save Raft hard state and entries","error":"input/output error"}
      - fires: false
        because: the disk is full
        log: |
          {"level":"fatal","ts":"2025-03-01T10:00:00.000Z","msg":"failed to save Raft hard state and entries","error":"no space left on device"}

  - id: etcd.descriptors-low
    title: etcd is running out of file descriptors
    component: etcd
    severity: warning
    match:
      pattern:
        - '80% of (?:the file descriptor limit is|file descriptors are) used'
    lasts: 15m
    explanation: >-
      At the limit of open files etcd accepts no connections and cannot open a new log file. The limit is too low, or a
      client leaks connections.
    checks:
      - >-
        ss -Htn 'sport = :2379' | awk '{sub(/:[0-9]+$/, "", $5); print $5}' | sort | uniq -c | sort -rn | head # on the node: connections by client
      - >-
        grep 'open files' "/proc/$(pgrep -xo etcd)/limits" # on the node
    fixes:
      - Raise LimitNOFILE for etcd, and find the client that holds the connections.
    references:
      - https://etcd.io/docs/v3.5/op-guide/hardware/
    tests:
      - fires: true
        log: |
          {"level":"warn","ts":"2025-03-01T10:00:00.000Z","msg":"80% of file descriptors are used","used":900,"limit":1024}
      - fires: false
        because: it only failed to count them
        log: |
          {"level":"warn","ts":"2025-03-01T10:00:00.000Z","msg":"failed to get file descriptor usage"}

  - id: etcd.response-too-large
    title: A list from etcd is larger than a gRPC message may be
    component: etcd
    severity: critical
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'trying to send message larger than max \(\d+ vs\. 2147483647\)'
    lasts: 30m
    explanation: >-
      One resource type has so many objects that an unpaged list exceeds 2 GiB. Usually events, Secrets, Jobs or a
      controller's reports have piled up.
    checks:
      - kubectl get --raw /metrics | grep '^apiserver_storage_objects' | sort -k2 -g | tail
    fixes:
      - Stop whatever creates the objects. Take an etcd snapshot first, then delete the surplus a namespace at a time.
    references:
      - https://etcd.io/docs/v3.5/dev-guide/limit/
    tests:
      - fires: true
        log: |
          Error from server: rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (2300000000 vs. 2147483647)
      - fires: false
        because: it is another service's limit
        log: |
          rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (5000000 vs. 4194304)

  - id: etcd.future-revision
    title: etcd is asked for a revision that it has not reached
    component: etcd
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'required revision is a future revision'
    for: 2m
    caused_by: [etcd.members-diverged]
    explanation: >-
      A client remembers a newer revision than etcd holds. etcd was restored from a snapshot or lost data while the API
      servers kept running, or its members have diverged.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
    fixes:
      - >-
        Restart the API servers and controllers after a restore. If one member's revision lags for good, replace that
        member.
    references:
      - https://etcd.io/docs/v3.5/op-guide/recovery/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 compact.go:124] etcd: endpoint ([https://10.8.0.2:2379]) compact failed: etcdserver: mvcc: required revision is a future revision
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 compact.go:124] etcd: endpoint ([https://10.8.0.2:2379]) compact failed: etcdserver: mvcc: required revision is a future revision
