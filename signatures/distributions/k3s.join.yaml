version: 1
# k3s and RKE2 share this code, and so these messages.
signatures:
  - id: k3s.token-malformed
    title: The k3s or RKE2 cluster token is empty or malformed
    component: k3s
    severity: critical
    match:
      - text:
          - failed to normalize token
          - failed to normalize server token
          - invalid token CA hash length
      # Many programs use these words, so k3s's own must come first.
      - pattern: '(?:Failed to validate connection to cluster at \S+|preparing server: .*?failed to validate token:) (?:token must not be empty|invalid token format)'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      The token cannot be parsed. The token file in the server's data directory is empty or truncated, often after a
      power cut or a full disk, or the configured value has the wrong format. A bootstrap token cannot start a server.
    checks:
      - 'sudo sh -c ''wc -c /var/lib/rancher/*/server/token'' # on the node'
    fixes:
      - >-
        Restore the original token from another server or a backup, since the datastore is encrypted with it. On a
        server that never started, delete the empty file.
    references: [https://docs.k3s.io/cli/token]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: failed to normalize server token; must be in format K10<CA-HASH>::<USERNAME>:<PASSWORD> or <PASSWORD>"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: failed to normalize server token; must be in format K10<CA-HASH>::<USERNAME>:<PASSWORD> or <PASSWORD>"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          level=error msg="Failed to validate connection to cluster at https://10.4.0.11:6443: token must not be empty"
      - fires: true
        log: |
          level=fatal msg="Error: preparing server: failed to bootstrap cluster data: failed to check if bootstrap data has been initialized: failed to validate token: invalid token format"
      - fires: false
        because: another program's token
        log: |
          level=error msg="failed to validate token: invalid token format"

  - id: k3s.token-missing
    title: The k3s or RKE2 node has no token or server address to join with
    component: k3s
    severity: critical
    match:
      text:
        - --token is required
        - --server is required
        - token is required to join a cluster
      except: 'invalid flag use; '
    printed_by: k3s
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      An agent, or a server that joins others, needs both the server's URL and the cluster token, and one of them is not
      set.
    checks:
      - >-
        sudo grep -rhoE '^(server|token(-file)?):|K3S_(URL|TOKEN)' /etc/rancher /etc/systemd/system # on the node: both must be there
    fixes:
      - >-
        Set `server` and `token` in config.yaml (or K3S_URL and K3S_TOKEN). The token is in server/node-token under a
        server's data directory.
    references: [https://docs.k3s.io/cli/token]
    tests:
      - fires: true
        log: |
          level=fatal msg="--token is required"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="--token is required"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: K3S_TOKEN is required to join a cluster"
      - fires: false
        because: another program has a flag of that name
        log: |
          [pod/cart-0/cart] Error: --token is required
      - fires: false
        because: the flags conflict
        log: |
          level=fatal msg="invalid flag use; --server is required with --disable-etcd"

  - id: k3s.token-differs-from-datastore
    title: The k3s or RKE2 server's token is not the one that its datastore was created with
    component: k3s
    severity: critical
    match:
      text: encrypted with different token
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      The datastore's bootstrap data is encrypted with the first server's token, and this server has a different one or
      none. That happens when a database is reused, a snapshot is restored on a new host, or the token is changed.
    checks:
      - 'sudo sh -c ''ls -l /var/lib/rancher/*/server/token'' # on the node'
    fixes:
      - Start it with the original `--token`. Emptying the datastore also works, but destroys the cluster.
    references: [https://docs.k3s.io/cli/token]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.token-rejected
    title: The k3s or RKE2 server rejects this node's join token
    component: k3s
    severity: critical
    precedence: exact
    match:
      - text: token CA hash does not match the Cluster CA
      - pattern:
          - 'token does not match the server \S+ != '
          - 'token is not valid: https://\S+ 401 '
      - text:
          - 401 Unauthorized
          - not authorized
        pattern: '/v1-(?:k3s|rke2)/|Waiting to retrieve agent configuration|failed to retrieve configuration from server|preparing server'
    for: 30s
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.server-unreachable, k3s.server-not-ready]
    explanation: >-
      The token is wrong for this cluster. It was copied wrongly or has expired, or the server was reinstalled and now
      has a different token and CA.
    checks:
      - >-
        sudo sh -c 'cat /var/lib/rancher/*/server/node-token' # on a server; compare with the node's token, and keep it secret
    fixes:
      - Give the node the current token from a server, and restart it.
    references: [https://docs.k3s.io/cli/token]
    tests:
      - fires: true
        log: |
          level=error msg="token CA hash does not match the Cluster CA certificate hash: 1f2e != 9a8b"
      - fires: false
        because: it recovered
        log: |
          level=error msg="token CA hash does not match the Cluster CA certificate hash: 1f2e != 9a8b"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="token does not match the server 4f2a != 9b1c"
      - fires: true
        log: |
          level=error msg="token is not valid: https://127.0.0.1:6444/apis: 401 Unauthorized"
      - fires: true
        log: |
          level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized"
      - fires: false
        because: old releases blame the token for any failed request
        log: |
          level=error msg="token is not valid: https://127.0.0.1:6444/apis: 503 Service Unavailable"
      - fires: false
        because: another program's token
        log: |
          level=warning msg="the API token does not match the server key"

  - id: k3s.node-password-rejected
    title: The k3s or RKE2 node password does not match the one stored for this node name
    component: k3s
    severity: critical
    precedence: exact
    match:
      - text: Node password rejected
      - pattern: 'unable to verify (?:hash|password) for node.*?hash does not match'
    for: 30s
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.server-not-ready]
    explanation: >-
      The server remembers a password for each node name. Either two machines have the same hostname, or this one was
      reinstalled and lost /etc/rancher/node/password while its old entry remained.
    checks:
      - kubectl -n kube-system get secrets | grep node-password
      - kubectl get nodes -o wide
      - 'hostname # on the node'
    fixes:
      - >-
        Give the node a unique name (`--node-name` or `--with-node-id`). If it replaces the old one, delete that Node
        and its node-password Secret.
    references: [https://docs.k3s.io/architecture]
    tests:
      - fires: true
        log: |
          level=error msg="Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not match server node-passwd entry"
      - fires: false
        because: it recovered
        log: |
          level=error msg="Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not match server node-passwd entry"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.server-unreachable
    title: This node cannot reach the k3s or RKE2 server that it should join
    component: k3s
    severity: critical
    match:
      text: failed to get CA certs
      except: 'x509: '
    for: 1m
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.server-not-ready, k3s.tunnel-down]
    explanation: >-
      The first request to the server's supervisor port fails. An address of 127.0.0.1:6444 is only the node's own load
      balancer relaying that. The server is down, the URL is wrong, or a firewall or proxy blocks the port: 6443 for
      k3s, 9345 for RKE2.
    checks:
      - >-
        sudo grep -rE '^server:|K3S_URL' /etc/rancher /etc/systemd/system # on the node
      - 'curl -k --max-time 5 https://<server>:6443/cacerts # on the node, with the server that it prints; RKE2 uses port 9345'
    fixes:
      - Correct `server` (K3S_URL), open the port from this node, and add the server to NO_PROXY.
    references: [https://docs.k3s.io/installation/requirements]
    tests:
      - fires: true
        log: |
          level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:40112->127.0.0.1:6444: read: connection reset by peer"
      - fires: false
        because: it recovered
        log: |
          level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:40112->127.0.0.1:6444: read: connection reset by peer"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.server-not-ready
    title: The k3s or RKE2 control plane does not become ready
    component: k3s
    severity: warning
    precedence: general
    confidence: medium
    match:
      text:
        - Waiting to retrieve agent configuration; server is not ready
        - Waiting to retrieve kube-proxy configuration; server is not ready
        - Waiting to retrieve etcd cluster member list
        - Waiting for etcd server to become available
        - Waiting for API server to become available
        - runtime core not ready
        - Pod for etcd not synced
        - Pod for kube-apiserver not synced
        - Failed to test data store connection
        - Failed to test etcd connection
        - Failed to test temporary data store connection
        - failed to get etcd MemberList
    for: 5m
    threshold: {count: 3, within: 5m}
    recovery:
      - {text: [is up and running, Running kube-proxy --, API server is now running, ETCD server is now running]}
    caused_by: ['*', etcd.*, apiserver.storage-unavailable, kubelet.start-failed]
    explanation: >-
      The supervisor answers, but etcd or the API server behind it is not up. That is normal for the first minutes. If
      it lasts, the static pods do not start (images, kubelet, runtime) or etcd has no quorum.
    checks:
      - 'sudo journalctl -u k3s -u rke2-server --no-pager -n 50 # on the server'
      - >-
        sudo sh -c 'tail -n 20 /var/lib/rancher/rke2/agent/logs/kubelet.log /var/log/pods/kube-system_etcd-*/*/*.log /var/log/pods/kube-system_kube-apiserver-*/*/*.log' # on an RKE2 server
    fixes:
      - >-
        In the first minutes, wait. If images cannot be pulled, correct registries.yaml or the proxy. If etcd has no
        quorum, start the other servers and open ports 2379 and 2380 between them.
    references: [https://docs.rke2.io/reference/logging]
    tests:
      - fires: true
        log: |
          level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
          level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
          level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
      - fires: false
        quiet: true
        because: every start logs it
        log: |
          level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
      - fires: true
        log: |
          Mar 01 10:00:00 node-a k3s[900]: time="2025-03-01T10:00:00Z" level=info msg="Waiting for API server to become available"
          Mar 01 10:00:30 node-a k3s[900]: level=info msg="Waiting for API server to become available"
          Mar 01 10:01:00 node-a k3s[900]: level=info msg="Waiting for API server to become available"
      - fires: false
        quiet: true
        because: one wait while etcd starts
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Failed to test data store connection: context deadline exceeded"
      - fires: false
        quiet: true
        because: the waits of an ordinary start
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Waiting for API server to become available"
          time="2025-03-01T10:00:00Z" level=info msg="Waiting for control-plane node cp-a startup: nodes \"cp-a\" not found"
          time="2025-03-01T10:00:00Z" level=info msg="Waiting for cloud-controller-manager privileges to become available"
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Failed to test temporary data store connection: context deadline exceeded"
          time="2025-03-01T10:00:10Z" level=info msg="Failed to test temporary data store connection: context deadline exceeded"
          time="2025-03-01T10:00:20Z" level=info msg="Failed to test temporary data store connection: context deadline exceeded"
      - fires: true
        log: |
          Apr 12 08:15:02 edge-1 k3s[904]: time="2025-04-12T08:15:02Z" level=error msg="Failed to get etcd MemberList for 10.7.0.5:44508: EOF"
          Apr 12 08:15:02 edge-1 k3s[904]: time="2025-04-12T08:15:02Z" level=error msg="Failed to get etcd MemberList for 10.7.0.5:44510: EOF"
          Apr 12 08:15:02 edge-1 k3s[904]: time="2025-04-12T08:15:02Z" level=error msg="Failed to get etcd MemberList for 10.7.0.5:44512: EOF"
      - fires: true
        log: |
          level=error msg="Sending HTTP/1.1 500 response to 10.4.0.12:40100: failed to get etcd MemberList: context deadline exceeded"
          level=error msg="Sending HTTP/1.1 500 response to 10.4.0.12:40102: failed to get etcd MemberList: context deadline exceeded"
          level=error msg="Sending HTTP/1.1 500 response to 10.4.0.12:40104: failed to get etcd MemberList: context deadline exceeded"
      - fires: true
        log: |
          level=info msg="Waiting to retrieve etcd cluster member list: failed to get MemberList from server: Internal error occurred"
          level=info msg="Waiting to retrieve etcd cluster member list: failed to get MemberList from server: Internal error occurred"
          level=info msg="Waiting to retrieve etcd cluster member list: failed to get MemberList from server: Internal error occurred"

  - id: k3s.tunnel-down
    title: A k3s or RKE2 agent cannot open its tunnel to a server
    component: k3s
    severity: warning
    precedence: general
    match:
      pattern:
        - 'Failed to connect to proxy(?:\. Empty dialer|\. Response status|"| +error=)'
        - Remotedialer proxy error
      except: 'close 1006|context canceled'
    printed_by: k3s
    for: 2m
    recovery:
      - {text: Remotedialer connected to proxy}
    causes:
      - {signature: [kubelet.unreachable], scope: cluster}
    caused_by: [apiserver.unreachable]
    explanation: >-
      Each agent keeps a websocket to every server, through which logs and exec pass. The server is down or gone,
      advertises an address that this node cannot reach, or a firewall blocks its port. An x509 error means that the
      server's certificate has expired, lacks that address (--tls-san), or comes from a rebuilt cluster.
    checks:
      - 'kubectl -n default get endpointslices kubernetes # the addresses that agents dial'
    fixes:
      - >-
        Open port 6443 (9345 for RKE2) to every server, or set the server's `--advertise-address` or
        `--node-external-ip` to a reachable address.
    references: [https://docs.k3s.io/installation/requirements]
    tests:
      - fires: true
        log: |
          level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 10.4.0.11:9345: connect: no route to host"
      - fires: false
        because: it reconnected
        log: |
          level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 10.4.0.11:9345: connect: no route to host"
          level=info msg="Remotedialer connected to proxy" url="wss://10.4.0.11:9345/v1-rke2/connect"
      - fires: true
        log: |
          level=error msg="Failed to connect to proxy" error="dial tcp 10.4.0.11:9345: i/o timeout"
      - fires: true
        log: |
          level=error msg="Failed to connect to proxy. Response status: 502 - 502 Bad Gateway. Response body: " error="websocket: bad handshake"
      - fires: false
        because: curl names an HTTP proxy
        log: |
          curl: (7) Failed to connect to proxy.example port 3128: Connection refused
      - fires: false
        because: Rancher's agent dials Rancher with the same library
        log: |
          [pod/cattle-cluster-agent-6d5f8b7c9d-x2x4z/cluster-register] level=error msg="Remotedialer proxy error" error="dial tcp 10.4.0.80:443: i/o timeout"

  - id: k3s.server-settings-differ
    title: This k3s or RKE2 server's critical settings differ from those of the cluster that it joins
    component: k3s
    severity: critical
    match:
      text:
        - critical configuration value mismatch
        - critical configuration mismatched
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      Flags such as cluster-cidr, service-cidr, cluster-dns, the flannel backend and secrets-encryption must be the same
      on every server, and they do not match.
    checks:
      - >-
        sudo grep -rE 'cidr|cluster-dns|cluster-domain|flannel|secrets-encryption|disable-|egress-selector' /etc/rancher /etc/systemd/system --include='*.yaml' --include='k3s*.service' # on this server and on the first
    fixes:
      - Give this server the first one's values for the settings that differ, and start it again.
    references: [https://docs.k3s.io/datastore/ha-embedded]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: failed to validate server configuration: critical configuration value mismatch between servers"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: failed to validate server configuration: critical configuration value mismatch between servers"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.server-has-no-etcd
    title: The k3s or RKE2 server does not run embedded etcd, so it cannot be joined by another or take etcd snapshots
    component: k3s
    severity: critical
    precedence: exact
    match:
      - text:
          - etcd datastore disabled
          - 'failed to bootstrap cluster data: etcd disabled'
      - pattern: '/server-bootstrap: 400 Bad Request'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      The first server uses SQLite or an external database. Joining by --server, and etcd snapshots, work only with
      embedded etcd.
    checks:
      - 'sudo ls /var/lib/rancher/k3s/server/db # on the node'
    fixes:
      - >-
        Back up the first server and restart it with `--cluster-init`, which converts SQLite to etcd for good. Or give
        every server the same `--datastore-endpoint`.
    references: [https://docs.k3s.io/datastore/ha-embedded]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: https://10.4.0.11:6443/v1-k3s/server-bootstrap: 400 Bad Request"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: https://10.4.0.11:6443/v1-k3s/server-bootstrap: 400 Bad Request"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          level=fatal msg="Error: preparing server: failed to bootstrap cluster data: etcd disabled"
      - fires: false
        because: embedded etcd is in use and has no client yet
        log: |
          level=info msg="Failed to test data store connection: etcd datastore is not started"

  - id: k3s.routine-warning
    title: k3s notes that the token does not pin the cluster's CA, which is harmless
    component: k3s
    severity: info
    scope: cluster
    match:
      text: Cluster CA certificate is not trusted by the host CA bundle
    explanation: >-
      A short token carries no CA hash, so the node trusts the server's CA on first sight. The join goes on.
    checks:
      - kubectl get nodes
    fixes:
      - Use the full token from server/node-token to have the CA verified.
    references: [https://docs.k3s.io/cli/token]
    tests:
      - fires: true
        log: |
          level=warning msg="Cluster CA certificate is not trusted by the host CA bundle, but the token does not include a CA hash."
      - fires: false
        because: the hash is wrong
        log: |
          level=error msg="token CA hash does not match the Cluster CA certificate hash: 1f2e != 9a8b"

  - id: k3s.flannel-interface-missing
    title: The interface {{ .interface }} that --flannel-iface names does not exist
    component: k3s
    severity: critical
    precedence: exact
    match:
      pattern: 'server is not ready: unable to find interface (?<interface>[^\s:]+): '
    for: 1m
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.server-not-ready]
    explanation: >-
      The line blames the server, but the fault is on this node, which retries until the interface appears. The name is
      wrong for this machine, or the VPN or VLAN that provides it is not up.
    checks:
      - 'ip -brief link; sudo grep -r flannel-iface /etc/rancher /etc/systemd/system # on the node'
    fixes:
      - Bring the interface up, or correct `flannel-iface` and restart the service.
    references: [https://docs.k3s.io/cli/agent]
    tests:
      - fires: true
        says: wg0
        log: |
          level=info msg="Waiting to retrieve agent configuration; server is not ready: unable to find interface wg0: route ip+net: no such network interface"
      - fires: false
        because: the interface came up
        log: |
          level=info msg="Waiting to retrieve agent configuration; server is not ready: unable to find interface wg0: route ip+net: no such network interface"
          level=info msg="Running kubelet --address=0.0.0.0"
