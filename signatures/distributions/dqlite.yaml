version: 1
signatures:
  - id: dqlite.no-leader
    title: The dqlite datastore of MicroK8s has no leader
    component: dqlite
    severity: critical
    scope: cluster
    match:
      text: no available dqlite leader server found
    for: 1m
    causes: [apiserver.storage-unavailable, apiserver.unreachable, etcd.not-responding]
    explanation: >-
      No majority of the voting nodes is reachable on port 19001, so the datastore has lost quorum and the API server
      cannot work. Nodes are down, were removed without leaving, or changed their IP address.
    checks:
      - 'sudo cat /var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml # on the node'
      - 'nc -zv -w 5 <address> 19001 # on the node, for each address in that file'
    fixes:
      - >-
        Bring the missing nodes back. If they are gone, back up the backend folder and reconfigure dqlite with the
        surviving members, which can lose recent writes.
    references: [https://microk8s.io/docs/restore-quorum]
    tests:
      - fires: true
        log: |
          Error: failed to create dqlite connection: no available dqlite leader server found
      - fires: false
        because: a passing retry
        log: |
          attempt 1: server 10.4.0.11:19001: connected

  - id: dqlite.data-corrupt
    title: dqlite's Raft data is corrupt
    component: dqlite
    severity: critical
    match:
      pattern: 'raft_start\(\): io: '
      except: '(?i)permission denied|no space left|not enough space|read-only file system|too many open files'
    fatal: true
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes:
      - {signature: [apiserver.storage-unavailable, apiserver.unreachable], scope: cluster}
    explanation: >-
      A segment or snapshot file is damaged or missing, so the datastore does not start. That follows a power cut or a
      full disk.
    checks:
      - 'sudo ls -l /var/snap/microk8s/current/var/kubernetes/backend # on the node'
    fixes:
      - >-
        Copy the backend folder somewhere safe. Rejoin the node from healthy peers, or move the named segment and later
        ones aside, which loses the newest writes.
    references: [https://microk8s.io/docs/troubleshooting]
    tests:
      - fires: true
        log: |
          Failed to start dqlite: start node: raft_start(): io: load closed segment 0000000000008812-0000000000008840: entries batch 3 starting at byte 912: data checksum mismatch
      - fires: false
        because: it recovered
        log: |
          Failed to start dqlite: start node: raft_start(): io: load closed segment 0000000000008812-0000000000008840: entries batch 3 starting at byte 912: data checksum mismatch
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443
      - fires: false
        because: the files cannot be opened, and may be whole
        log: |
          Error: start node: raft_start(): io: open metadata1: permission denied
