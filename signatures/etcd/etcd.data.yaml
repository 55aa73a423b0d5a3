version: 1
signatures:
  - id: etcd.db-corrupt
    title: etcd's database file is corrupt
    component: etcd
    severity: critical
    precedence: exact
    printed_by: [etcd]
    match:
      - text:
          - 'freepages: failed to get all reachable pages'
          - invalid freelist page
          - 'assertion failed: Page expected to be'
          - range failed to find revision pair
          - 'cannot unmarshal event: proto'
          - failed to unmarshal mvccpb.KeyValue
        except: 'containerd|dockerd|meta\.db|metadata\.db|influx|cri-o'
      - pattern: 'panic: (?:invalid page type|page \d+ already freed)'
        except: 'containerd|dockerd|meta\.db|metadata\.db|influx|cri-o'
      - text:
          - invalid database
          - checksum error
          - file size too small
        pattern: 'member/snap/db|cannot open database at|failed to open database'
        except: 'containerd|dockerd|meta\.db|metadata\.db|influx|cri-o'
      - text: 'unexpected smaller revision'
      - text:
          - 'failed to nodeToMember'
          - 'lease ID must be 8-byte'
          - 'failed to unmarshal lease proto item'
      - pattern: 'signal SIGBUS: bus error.*?bbolt.*?mvcc/backend'
      - pattern: 'panic: runtime error: (?:index|slice bounds) out of range.{0,200}?\[running\]:\s+\S*bolt\.\(.*?mvcc/backend'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The bbolt file member/snap/db has damaged pages, and etcd crashes on opening it. That follows a power cut, a hard
      reset, a full disk or failing storage. Restarting does not fix it.
    checks:
      - 'sudo dmesg -T | grep -iE ''i/o error|ext4|xfs'' # on the node'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member. The others must be a healthy majority'
    fixes:
      - >-
        If the other members are healthy, remove this one (`etcdctl member remove`), move its data directory aside, add
        it back and start it with `--initial-cluster-state=existing`.
      - >-
        If it is the only member, copy the data directory somewhere safe, then restore a backup with `etcdutl snapshot
        restore`. Everything written since that backup is lost.
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          panic: freepages: failed to get all reachable pages (page 811: multiple references)
      - fires: false
        because: it recovered
        log: |
          panic: freepages: failed to get all reachable pages (page 811: multiple references)
          {"level":"info","msg":"ready to serve client requests"}
      - fires: true
        log: |
          {"level":"panic","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/server.go:500","msg":"'put' with an unexpected smaller revision"}
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 C | mvcc: store.keyindex: put with unexpected smaller revision [{5 0} / {9 0}]
      - fires: true
        log: |
          {"level":"panic","ts":"2025-04-12T08:15:02Z","caller":"membership/storev2.go:90","msg":"failed to nodeToMember","error":"raftAttributes key doesn't exist"}
      - fires: true
        log: |
          fatal error: fault
          [signal SIGBUS: bus error code=0x2 addr=0x7f3a1c pc=0x8a41c2]

          goroutine 1 [running]:
          go.etcd.io/bbolt.(*DB).meta(0xc000212000)
          go.etcd.io/etcd/server/v3/mvcc/backend.newBackend(0x0)
      - fires: true
        log: |
          panic: runtime error: index out of range [0] with length 0

          goroutine 1 [running]:
          go.etcd.io/bbolt.(*freelist).read(0xc000212000)
          go.etcd.io/etcd/server/v3/mvcc/backend.newBackend(0x0)

  - id: etcd.wal-corrupt
    title: etcd's write-ahead log is corrupt or truncated
    component: etcd
    severity: critical
    precedence: exact
    match:
      - text:
          - 'wal: crc mismatch'
          - 'walpb: crc mismatch'
          - 'wal: max entry size limit exceeded'
          - 'wal: file not found'
          - 'wal: snapshot not found'
          - 'wal: slice bounds out of range'
          - failed to read WAL, cannot be repaired
          - 'wal: snapshot mismatch'
          - failed to repair WAL
      - pattern:
          - 'read wal error.*?cannot be repaired'
          - 'open wal error: (?!.*(?:locked|permission denied|no space left|read-only file system|too many open files))'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      A WAL file under member/wal is damaged, partly written or missing, so etcd cannot replay it. That follows a power
      cut, a full disk, failing storage or files deleted by hand.
    checks:
      - 'sudo ls -l /var/lib/etcd/member/wal # on the node; for k3s and RKE2, server/db/etcd under /var/lib/rancher'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member. The others must be a healthy majority'
    fixes:
      - >-
        If the other members are healthy, remove this one (`etcdctl member remove`), move its data directory aside, add
        it back and start it with `--initial-cluster-state=existing`.
      - >-
        If it is the only member, copy the data directory somewhere safe, then restore a backup with `etcdutl snapshot
        restore`. Everything written since that backup is lost. On k3s and RKE2, use `--cluster-reset
        --cluster-reset-restore-path`.
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired
      - fires: false
        because: it recovered
        log: |
          etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired
          {"level":"info","msg":"ready to serve client requests"}
      - fires: false
        because: the disk cannot be written, and the log may be whole
        log: |
          2025-03-01 10:00:00.000000 C | etcdserver: open wal error: open /var/lib/etcd/member/wal/0-0.wal: read-only file system

  - id: etcd.snapshot-missing
    title: etcd's data directory is inconsistent, and the snapshot it needs is missing
    component: etcd
    severity: critical
    precedence: exact
    match:
      - text:
          - recovering backend from snapshot error
          - failed to recover v3 backend from snapshot
          - failed to find database snapshot file
          - 'snap: snapshot file doesn''t exist'
      - pattern:
          - 'database file \(.*?\) of the backend is missing'
          - 'database file \(.*?\) does not match with snapshot'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The database is older than the log says it should be, and the snapshot file that would close the gap is gone. The
      data was corrupted by a power cut or an unclean shutdown, or copied while etcd ran.
    checks:
      - 'sudo ls -l /var/lib/etcd/member/snap /var/lib/etcd/member/wal # on the node'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member. The others must be a healthy majority'
    fixes:
      - >-
        If the other members are healthy, remove this one (`etcdctl member remove`), move its data directory aside, add
        it back and start it with `--initial-cluster-state=existing`.
      - >-
        If it is the only member, copy the data directory somewhere safe, then restore a backup with `etcdutl snapshot
        restore`. Everything written since that backup is lost.
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          {"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}
      - fires: false
        because: it recovered
        log: |
          {"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.raft-log-lost
    title: An etcd member has lost part of its Raft log
    component: etcd
    severity: critical
    precedence: exact
    match:
      - text: Was the raft log corrupted, truncated, or lost
      - pattern:
          - 'tocommit\(\d+\) is out of range'
          - 'state\.commit \d+ is out of range'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      The cluster remembers this member as having entries that its data directory no longer holds. The data was wiped,
      rolled back or corrupted, and the member came back under its old identity.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member. The others must be a healthy majority'
    fixes:
      - >-
        If the other members are healthy, remove this one (`etcdctl member remove`), move its data directory aside, add
        it back and start it with `--initial-cluster-state=existing`.
    references: [https://etcd.io/docs/v3.5/op-guide/runtime-configuration/]
    tests:
      - fires: true
        log: |
          panic: tocommit(8812) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?
      - fires: false
        because: it recovered
        log: |
          panic: tocommit(8812) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.members-diverged
    title: etcd members hold different data, and one of them is corrupt
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      pattern:
        - 'etcdserver: corrupt cluster'
        - alarm:CORRUPT
        - found data inconsistency with peers
        - 'alarm raised",.*?"alarm":"CORRUPT"'
        - ALARM CORRUPT
      except: 'disarm'
    lasts: 1h
    causes: [etcd.not-responding, etcd.unreachable, apiserver.storage-unavailable]
    explanation: >-
      The corruption check found that the members' hashes differ at the same revision, and etcd stops serving. Failing
      storage can cause this inconsistency, as could a crash of etcd 3.5.0 to 3.5.2.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint hashkv --cluster -w table
      - etcdctl alarm list
    fixes:
      - >-
        Back up every member first, and find the one whose hash differs: it need not be the one that logged this. If the
        others agree and are healthy, remove it (`etcdctl member remove`), move its data directory aside, add it back
        and start it with `--initial-cluster-state=existing`. Then run `etcdctl alarm disarm`.
    references: [https://etcd.io/docs/v3.5/op-guide/data_corruption/]
    tests:
      - fires: true
        log: |
          Error from server: etcdserver: corrupt cluster
      - fires: false
        because: the check passed
        log: |
          {"level":"info","msg":"initial corruption checking passed; no corruption"}

  - id: etcd.data-dir-unusable
    title: etcd cannot use its data directory{{ with .why }} ({{ . }}){{ end }}
    component: etcd
    severity: critical
    match:
      - text: invalid datadir. Both member and proxy
        except: 'no space left'
      - pattern:
          - '(?:cannot access data directory|error listing data dir|failed to list data directory|cannot access member directory|cannot write to member directory|failed to create snapshot directory|create snapshot directory error)(?:.*?(?<why>permission denied|read-only file system|not a directory|input/output error))?'
          - 'member/(?:snap/db|wal/\S+|snap|wal): (?<why>permission denied|read-only file system|input/output error)'
        except: 'no space left'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      etcd cannot read or write the path in --data-dir. It has the wrong owner or permissions (often after a restore as
      root), is not a directory, sits on a read-only or failing filesystem, or is blocked by SELinux.
    checks:
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
      - 'sudo ls -ldZ /var/lib/etcd; findmnt -T /var/lib/etcd # on the node'
    fixes:
      - Correct the path, or give the directory to the user that runs etcd, with mode 0700. In a pod, set `fsGroup`.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: cannot access data directory: mkdir /var/lib/etcd/member: permission denied
      - fires: false
        because: it recovered
        log: |
          etcdmain: cannot access data directory: mkdir /var/lib/etcd/member: permission denied
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.data-dir-locked
    title: Another etcd process holds the data directory
    component: etcd
    severity: critical
    match:
      text:
        - db file is flocked by another process
        - another etcd process is using
        - another etcd process is running with the same data dir
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable], scope: cluster}
    explanation: >-
      The database file is locked, so this etcd waits. An old instance is still running, or a systemd unit and a static
      pod share one data directory. A very large database can also take this long to open.
    checks:
      - 'pgrep -a etcd; sudo fuser -v /var/lib/etcd/member/snap/db # on the node'
    fixes:
      - Stop the duplicate instance, and keep only one way of starting etcd.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          {"level":"info","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db"}
      - fires: false
        because: it recovered
        log: |
          {"level":"info","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db"}
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.restore-failed
    title: An etcd snapshot cannot be restored
    component: etcd
    severity: warning
    match:
      - text: snapshot missing hash but --skip-hash-check=false
      - pattern:
          - 'Error: (?:data-dir| data-dir) "[^"]*" (?:exists|not empty)'
          - 'Error: +expected sha256 \['
    lasts: 1h
    explanation: >-
      The restore stops if its target data directory already exists, or if the snapshot's integrity hash is missing or
      wrong. A db file copied from a member has no hash; a wrong one means a damaged backup.
    checks:
      - 'etcdutl snapshot status <snapshot> -w table # where the restore ran'
    fixes:
      - Restore into a new, empty `--data-dir`. Use `--skip-hash-check` only for a copied db file.
    references: [https://etcd.io/docs/v3.5/op-guide/recovery/]
    tests:
      - fires: true
        log: |
          Error: data-dir "/var/lib/etcd" not empty or could not be read
      - fires: false
        because: it worked
        log: |
          {"level":"info","msg":"restored snapshot","path":"backup.db"}

  - id: etcd.object-undecodable
    title: An object stored in etcd is corrupt and cannot be decoded
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      - text:
          - 'proto: illegal wireType'
          - 'proto: wrong wireType'
          - 'proto: Unknown: illegal tag'
          - object not decodable
        pattern: 'cacher|storage/cacher|/registry/|StorageError'
      - pattern: 'unexpected ListAndWatch error.*?(?:illegal tag|illegal base64 data|invalid character|unexpected end of JSON|cannot unmarshal)'
        except: 'conversion webhook|transform|decrypt'
    for: 1m
    causes: [apiserver.not-responding, controller.cache-sync-timeout]
    explanation: >-
      The API server reads a value from etcd that is not a valid object, so every list of that kind fails. The value was
      damaged on disk, or written to etcd directly.
    checks:
      - 'kubectl api-resources --verbs=list -o name | xargs -n1 kubectl get -A -o name >/dev/null # prints the error of the kind that fails'
    fixes:
      - >-
        Make sure first that all API servers have the same release and encryption configuration, since a whole object
        can look damaged to the wrong one. Then take a snapshot, delete that one key with `etcdctl del`, which cannot be
        undone, and create the object again.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 cacher.go:470] cacher (configmaps): unexpected ListAndWatch error: failed to list *core.ConfigMap: proto: illegal wireType 7; reinitializing...
      - fires: false
        because: another program's protobuf
        log: |
          collector: cannot read the batch: proto: illegal wireType 7
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] cacher (*core.Pod): unexpected ListAndWatch error: failed to list *core.Pod: proto: Pod: illegal tag 0 (wire type 0); reinitializing...
