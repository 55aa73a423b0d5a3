version: 1
# etcd as its clients see it.
patterns:
  # The client port; kOps uses 4001 and 4002.
  ETCD_ADDR: '%{HOST}:(?:2379|400[12])\b'
  # Something in the line says that the other end is etcd's client port.
  ETCD_TARGET: '(?::(?:2379|400[12])\b|etcd-endpoints://|etcd cluster is unavailable|etcd client)'
  ETCD_AUTH_REFUSED: 'etcdserver: (?:authentication failed, invalid user ID|user name is empty|permission denied|invalid auth token)'
  ETCD_AUTH_SET_UP: '(?:"msg":"(?:enabled authentication|granted a role to a user|granted/updated a permission)|auth: Authentication enabled)'
signatures:
  - id: etcd.unreachable
    title: etcd is down or unreachable{{ with .addr }} at {{ . }}{{ end }}
    component: etcd
    severity: critical
    precedence: general
    scope: cluster
    match:
      - text:
          - etcd cluster is unavailable or misconfigured
          - All the given peers are not reachable
          - 'Error from server: rpc error: code = Unavailable'
          - 'Error from server: grpc: the client connection is closing'
        except: 'x509: |remote error: tls|malformed HTTP response'
      - pattern:
          - 'dial tcp (?<addr>%{HOST}:(?:2379|4001|4002)): (?:connect|getsockopt): (?:connection refused|no route to host|network is unreachable|connection timed out)'
          - 'dial tcp (?<addr>%{HOST}:2379): i/o timeout'
          - 'dial tcp (?<addr>%{HOST}:2379): connect: conn'
        except: 'x509: |remote error: tls|malformed HTTP response'
      # On any other port, only the caller shows that it is etcd.
      - pattern: 'etcd-endpoints://.*?dial tcp %{ADDR:addr}: connect: (?:connection refused|no route to host)'
      - pattern: 'createTransport failed to connect to .*?dial tcp (?<addr>%{HOST}:(?!4317|813\d)%{PORT}): connect: connection refused'
        where: component == "kube-apiserver"
    for: 20s
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
    causes: [apiserver.storage-unavailable, etcd.not-responding, etcd.client-connect-failed]
    explanation: >-
      Clients cannot connect to etcd, so the API server cannot read or store anything through this member. A refused
      connection means that etcd is not running (stopped, killed or crash-looping) or not listening on that address. A
      timeout or a missing route means that its host is down or a firewall blocks the port. A wrong address in
      --etcd-servers looks the same.
    checks:
      - >-
        sudo crictl ps -a --name etcd; systemctl status etcd; sudo crictl logs --tail=20 "$(sudo crictl ps -aq --name '^etcd$' --latest)" # on each control-plane node
      - 'sudo ss -ltnp | grep -E '':(2379|400[12])'' # on the node'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Read the end of etcd's own log, fix what stopped it and start it again. Leave its data directory alone.
      - >-
        If etcd runs, make `--etcd-servers` agree with its `--listen-client-urls`, and open the client port between the
        control-plane nodes.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/]
    tests:
      - fires: true
        says: 10.4.0.11:2379
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", ServerName: "10.4.0.11:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 10.4.0.11:2379: connect: connection refused"
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", ServerName: "10.4.0.11:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 10.4.0.11:2379: connect: connection refused"
          {"level":"info","msg":"ready to serve client requests"}
      - fires: false
        because: etcd 3.4 says in its JSON log only that it has published itself
        log: |
          dial tcp 10.4.0.11:2379: connect: connection refused
          {"level":"info","msg":"published local member to cluster through raft"}
      - fires: true
        says: 10.4.0.11:7001
        log: |
          {"level":"warn","logger":"etcd-client","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc0004/10.4.0.11:7001","error":"rpc error: code = DeadlineExceeded desc = latest balancer error: dial tcp 10.4.0.11:7001: connect: connection refused"}
      - fires: true
        log: |
          Error from server: 501: All the given peers are not reachable
      - fires: false
        quiet: true
        because: RKE2 waited for its etcd to start
        log: |
          dial tcp 127.0.0.1:2379: connect: connection refused
          time="2026-03-01T10:00:11Z" level=info msg="etcd data store connection OK"

  - id: etcd.name-not-resolved
    title: The host name of etcd, {{ .host }}, does not resolve
    component: etcd
    severity: critical
    scope: cluster
    match:
      text: 'dial tcp: lookup'
      pattern: '(?:Addr: "|connect to \{"?(?:https?://)?)(?<host>[\w.-]+):2379\b.*?%{LOOKUP_FAILED}'
    for: 30s
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
    causes: [apiserver.storage-unavailable, etcd.not-responding, etcd.client-connect-failed]
    explanation: >-
      Clients are given a DNS name for etcd that their resolver does not know. The record is missing, the name is
      misspelt, or the Service behind it has no ready pod.
    checks:
      - 'getent hosts {{ .host }} # where the error was logged'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Correct the name in `--etcd-servers`, or restore its DNS record or /etc/hosts entry.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "kv-1.corp.test:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp: lookup kv-1.corp.test on 10.4.0.2:53: no such host"
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "kv-1.corp.test:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp: lookup kv-1.corp.test on 10.4.0.2:53: no such host"
          {"level":"info","msg":"ready to serve client requests"}
      - fires: true
        log: |
          W0301 10:00:00.000000 1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "etcd.example:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp: lookup etcd.example on 10.96.0.10:53: server misbehaving"
      - fires: false
        because: a healthy API server cancels spare dials
        quiet: true
        log: |
          W0301 10:00:00.000000 1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "etcd.example:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp: lookup etcd.example: operation was canceled"

  - id: etcd.not-responding
    title: etcd is not responding, and requests to it time out
    component: etcd
    severity: critical
    precedence: general
    scope: cluster
    match:
      - text:
          - '[-]etcd failed:'
          - '[-]etcd-readiness failed'
          - 'etcd check failed:'
          - 'is unhealthy: failed to commit proposal'
          - 'failed to get etcd status: context deadline'
          - 'etcd status for learner management: context deadline'
          - 'etcdserver: request timed out'
      - pattern: 'retrying of unary invoker failed.*?(?:DeadlineExceeded|deadline exceeded)'
      - text:
          - 'authentication handshake failed: context deadline exceeded'
          - error getting data from etcd
        pattern: '%{ETCD_TARGET}|from etcd'
    for: 20s
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
    causes:
      - apiserver.storage-unavailable
      - apiserver.not-responding
      - leader-election.lost
      - etcd.client-connect-failed
    explanation: >-
      Calls to etcd run out of time, so API requests hang and controllers lose their leases. etcd may be frozen or hung,
      stalled on a slow disk, starved of CPU or memory, or without quorum. If its own log has simply stopped, the
      process or its host is stuck.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
      - 'ps -o pid,stat,wchan,pcpu,cmd -C etcd; iostat -x 2 3 # on the node; T is stopped, D is waiting for the disk'
    fixes:
      - Restart a hung member, one at a time, and bring back any member that is down.
      - To restart a static pod, run `sudo crictl ps -q --name '^etcd$' | xargs sudo crictl stop` on its node.
      - If the disk is slow or shared, give etcd an SSD of its own.
    references: [https://etcd.io/docs/v3.5/op-guide/failures/]
    tests:
      - fires: true
        log: |
          {"level":"warn","logger":"etcd-client","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc0004/10.4.0.11:2379","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = context deadline exceeded"}
      - fires: true
        log: |
          Error from server: etcdserver: request timed out
      - fires: false
        quiet: true
        because: the caller gave up by itself
        log: |
          {"level":"warn","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Canceled desc = context canceled"}

  # Healthy API servers log the same line with "canceled" at its end, so one cut short proves nothing.
  - id: etcd.client-connect-failed
    title: Connections to etcd{{ with .addr }} at {{ . }}{{ end }} keep failing
    component: etcd
    severity: warning
    precedence: fallback
    confidence: medium
    scope: cluster
    match:
      pattern: 'createTransport failed to connect to .{0,30}?(?<addr>[\w.*-]+:(?:2379|400[12]))\b'
      except: 'cancell?ed|use of closed network connection|connection is closing'
    for: 30s
    threshold: {count: 3, within: 1m}
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
      - {pattern: '%{API_SERVING}'}
    causes: [apiserver.storage-unavailable]
    explanation: >-
      A client, usually the API server, cannot set up its connection to etcd. Either etcd is down, or the TLS handshake
      fails over a certificate, a CA or an http/https mismatch. The end of the line and etcd's own log say which.
    checks:
      - 'sudo crictl ps -a --name etcd; systemctl status etcd # on each control-plane node'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Start etcd if it is down. Otherwise give the client a certificate and CA file that belong to etcd's CA.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: write: broken pipe
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.client-dial-cancelled
    title: The API server drops spare connections to etcd, which is harmless
    severity: info
    scope: cluster
    match:
      text:
        - operation was canceled
        - 'authentication handshake failed: context canceled'
      pattern: 'createTransport failed to connect to .{0,30}?:(?:2379|400[12])\b'
    explanation: >-
      The API server opens a connection to etcd and abandons it before it is ready, at start-up and around health
      checks. gRPC logs that as a warning, but no request is lost.
    checks:
      - kubectl get --raw /readyz/etcd
    fixes:
      - Nothing to do while that check says ok.
    references: [https://github.com/kubernetes/kubernetes]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: connection error: desc = "transport: authentication handshake failed: context canceled"
      - fires: false
        because: a refusal is a real failure
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: dial tcp 10.4.0.11:2379: connect: connection refused

  - id: etcd.request-too-large
    title: An object is too large to be stored in etcd
    component: etcd
    severity: warning
    match:
      - text: ['etcdserver: request is too large', 'Request entity too large: limit is']
      - pattern: 'trying to send message larger than max \(\d+ vs\. 2097152\)'
    lasts: 15m
    explanation: >-
      A write exceeds etcd's size limit for one request, 1.5 MiB unless --max-request-bytes says otherwise, or the
      API server's of 3 MiB. The usual culprits are a big ConfigMap, Secret, Helm release or custom resource whose
      status keeps growing. etcd itself is healthy.
    checks:
      - 'wc -c *.yaml # in the manifest''s folder; etcd takes 1.5 MiB by default'
    fixes:
      - >-
        Make the object smaller or split it, and keep bulk data in a volume or an object store. Raising the limit slows
        etcd down.
    references: [https://etcd.io/docs/v3.5/dev-guide/limit/]
    tests:
      - fires: true
        log: |
          Error from server: error when creating "dashboards.yaml": etcdserver: request is too large
      - fires: false
        because: another gRPC server's limit
        log: |
          rpc error: code = ResourceExhausted desc = trying to send message larger than max (17000000 vs. 16777216)
      - fires: true
        log: |
          Error from server (RequestEntityTooLarge): Request entity too large: limit is 3145728

  - id: etcd.too-many-requests
    title: etcd is overloaded and turns requests away
    component: etcd
    severity: warning
    scope: cluster
    match:
      text: 'etcdserver: too many requests'
    for: 30s
    causes: [etcd.not-responding, etcd.slow-requests, apiserver.not-responding]
    caused_by: [etcd.slow-disk]
    explanation: >-
      More than 5,000 committed entries are waiting to be applied, so etcd refuses new writes. Clients write faster than
      its disk and CPU can keep up with.
    checks:
      - kubectl get --raw /metrics | grep -E '^apiserver_request_total.*(POST|PUT|PATCH)' | sort -k2 -g | tail
    fixes:
      - Find and slow down the client that floods the API, and give etcd a faster disk.
    references: [https://etcd.io/docs/v3.5/tuning/]
    tests:
      - fires: true
        log: |
          Failed to update lease: rpc error: code = ResourceExhausted desc = etcdserver: too many requests
      - fires: false
        because: the API server's own throttling
        log: |
          the server has received too many requests and has asked us to try again later

  - id: etcd.auth-failed
    title: etcd refuses a client's user name, password or role
    component: etcd
    severity: warning
    match:
      - pattern: '%{ETCD_AUTH_REFUSED}'
        where: level == "fatal"
      - finding: [etcd.auth-call-failed, etcd.auth-keeps-failing]
    for: 30s
    recovery:
      - pattern: '%{ETCD_AUTH_SET_UP}'
        settle: 10s
    causes:
      - {signature: [apiserver.storage-unavailable], scope: cluster}
    explanation: >-
      Authentication is enabled in etcd, and this client has no credentials, wrong or stale ones, or a role without
      permission for the keys it asks for. With client certificates, the common name is the etcd user.
    checks:
      - >-
        etcdctl --endpoints <endpoint> --cacert <ca> --user root user list # asks for root's password; then `user get` and `role get` for the client's
    fixes:
      - >-
        Give the client a valid user and grant its role the key range (`etcdctl role grant-permission`). Restart a
        client whose token has run out.
    references: [https://etcd.io/docs/v3.5/op-guide/authentication/]
    tests:
      - fires: true
        log: |
          rpc error: code = InvalidArgument desc = etcdserver: user name is empty
      - fires: false
        because: a file permission
        log: |
          open /srv/app/data: permission denied
      - fires: true
        excerpt: false
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"enabled authentication"}
          {"level":"warn","ts":"2026-03-01T10:00:20.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:30.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:40.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:50.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:01:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
      - fires: true
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"enabled authentication"}
          {"level":"warn","ts":"2026-03-01T10:00:20.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          time="2026-03-01T10:00:20Z" level=fatal msg="Unable to set local cluster config on kvstore" error="etcdserver: permission denied"
      - fires: false
        quiet: true
        because: a client is refused while the users and roles are being created
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"granted a role to a user"}
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"enabled authentication"}
          {"level":"warn","ts":"2026-03-01T10:00:01.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = InvalidArgument desc = etcdserver: user name is empty"}
          2026-03-01T10:00:01Z ERROR cannot read the status: etcdserver: user name is empty
      - fires: false
        quiet: true
        because: two warnings at start-up, with no word of the set-up
        log: |
          {"level":"warn","ts":"2026-03-01T10:00:01.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = InvalidArgument desc = etcdserver: user name is empty"}
          {"level":"warn","ts":"2026-03-01T10:00:02.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
      - fires: false
        quiet: true
        because: the client library renews its token each time that it runs out
        log: |
          {"level":"warn","ts":"2026-03-01T10:00:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unauthenticated desc = etcdserver: invalid auth token"}
          {"level":"warn","ts":"2026-03-01T10:05:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unauthenticated desc = etcdserver: invalid auth token"}
          {"level":"warn","ts":"2026-03-01T10:10:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unauthenticated desc = etcdserver: invalid auth token"}
          {"level":"warn","ts":"2026-03-01T10:15:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unauthenticated desc = etcdserver: invalid auth token"}
          {"level":"warn","ts":"2026-03-01T10:20:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unauthenticated desc = etcdserver: invalid auth token"}

  # The client library warns of each refusal, then gets a token and tries again. Only a run of them is a failure.
  - id: etcd.auth-keeps-failing
    hidden: true
    match:
      pattern: '%{ETCD_AUTH_REFUSED}'
    threshold: {count: 5, within: 5m}
    tests:
      - fires: true
        log: |
          {"level":"warn","ts":"2026-03-01T10:00:20.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:30.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:40.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:00:50.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
          {"level":"warn","ts":"2026-03-01T10:01:00.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = PermissionDenied desc = etcdserver: permission denied"}
      - fires: false
        because: one warning
        log: |
          {"level":"warn","ts":"2026-03-01T10:00:01.000Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = InvalidArgument desc = etcdserver: user name is empty"}

  # Whatever creates the users and roles is itself refused around the moment at which it turns authentication on.
  - id: etcd.auth-call-failed
    hidden: true
    match:
      pattern: '%{ETCD_AUTH_REFUSED}'
      where: level not in ["info", "warning"]
    without:
      - {signature: etcd.auth-set-up, scope: pod, within: 10s}
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:01Z ERROR cannot read the status: etcdserver: user name is empty
      - fires: false
        because: authentication has just been turned on
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"enabled authentication"}
          2026-03-01T10:00:01Z ERROR cannot read the status: etcdserver: user name is empty

  - id: etcd.auth-set-up
    hidden: true
    match:
      pattern: '%{ETCD_AUTH_SET_UP}'
    tests:
      - fires: true
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"enabled authentication"}
      - fires: false
        because: it is turned off
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00.000Z","caller":"auth/store.go:280","msg":"disabled authentication"}

  - id: etcd.revision-compacted
    title: A watch fell behind etcd's compaction, which is harmless
    component: etcd
    severity: info
    scope: cluster
    match:
      text: required revision has been compacted
    explanation: etcd discards old revisions every few minutes. A client that asks for one is told so, lists again and carries on.
    checks:
      - kubectl get --raw /readyz/etcd
    fixes:
      - Nothing to do. If it never stops after a restore from backup, restart the API servers.
    references: [https://etcd.io/docs/v3.5/op-guide/maintenance/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 watcher.go:229] watch chan error: etcdserver: mvcc: required revision has been compacted
      - fires: false
        because: an ordinary compaction
        log: |
          {"level":"info","msg":"finished scheduled compaction","compact-revision":8812}

  - id: etcd.stream-closed
    title: A client closed its stream to etcd, which is harmless
    component: etcd
    severity: info
    scope: cluster
    match:
      text:
        - failed to receive watch request from gRPC stream
        - failed to receive lease keepalive request from gRPC stream
        - Server.processUnaryRPC failed to write status
        - failed to send watch response to gRPC stream
    explanation: >-
      A client hung up while etcd was still serving it, as happens whenever one restarts or cancels a call.
    checks:
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
    fixes:
      - Nothing to do while the members are healthy.
    references: [https://etcd.io/docs/v3.5/faq/]
    tests:
      - fires: true
        log: |
          WARNING: grpc: Server.processUnaryRPC failed to write status: connection error: desc = "transport is closing"
      - fires: false
        because: ordinary start-up
        log: |
          {"level":"info","msg":"serving client traffic securely","address":"10.4.0.11:2379"}
