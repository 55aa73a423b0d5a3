version: 1
# Handshakes as etcd's clients and peers see them.
signatures:
  - id: etcd.client-cert-refused
    title: etcd refuses the client certificate that it is shown
    component: etcd
    severity: critical
    scope: cluster
    match:
      text:
        - 'remote error: tls: bad certificate'
        - 'remote error: tls: unknown certificate'
        - 'remote error: tls: certificate required'
        - 'remote error: tls: unsupported certificate'
      pattern: '%{ETCD_TARGET}'
      except: 'rejected connection'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes: [apiserver.storage-unavailable, etcd.client-connect-failed, etcd.not-responding]
    explanation: >-
      etcd ended the TLS handshake because of the client's certificate, usually the API server's. It is missing,
      expired, or not signed by the CA that etcd trusts. etcd's own log gives the exact reason.
    checks:
      - 'sudo openssl verify -purpose sslclient -CAfile /etc/kubernetes/pki/etcd/ca.crt /etc/kubernetes/pki/apiserver-etcd-client.crt # on a control-plane node'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Reissue it from etcd's CA (`sudo kubeadm certs renew apiserver-etcd-client`), set `--etcd-certfile` and
        `--etcd-keyfile`, and restart the client.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: connection error: desc = "error reading server preface: remote error: tls: unknown certificate authority"
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: connection error: desc = "error reading server preface: remote error: tls: unknown certificate authority"
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443

  - id: etcd.server-cert-wrong-name
    title: etcd's certificate has no SAN for {{ or .name "the address that is dialled" }}
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text:
        - 'x509: certificate is valid for'
        - 'x509: cannot validate certificate for'
        - 'x509: certificate is not valid for any names'
        - 'x509: certificate relies on legacy Common Name'
      pattern: '(?:%{ETCD_TARGET}|:2380\b|remote-peer-id|health check for peer)(?:.*?(?:, not|validate certificate for|wanted to match) (?<name>[\w.:-]*\w))?'
      except: 'rejected connection'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes:
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.not-responding
      - etcd.server-cert-rejected
      - etcd.peer-tls-failed
      - etcd.no-leader
    explanation: >-
      The client dials etcd by a name or IP that is not among the subject alternative names of etcd's server or peer
      certificate, and so refuses the connection. The address was left out when the certificate was made, or has changed
      since.
    checks:
      - 'sudo openssl x509 -noout -ext subjectAltName -in /etc/kubernetes/pki/etcd/server.crt # on a control-plane node; also peer.crt'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Dial an address that the certificate lists, or reissue it with the missing one (kubeadm:
        `etcd.local.serverCertSANs` and `peerCertSANs`) and restart etcd.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        says: 10.4.0.11
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: x509: certificate is valid for 10.4.0.9, not 10.4.0.11
      - fires: false
        because: not about etcd
        log: |
          Get "https://10.4.0.11:8443/": x509: certificate is valid for 10.4.0.9, not 10.4.0.11

  - id: etcd.server-cert-unknown-authority
    title: A client or peer does not trust the CA that signed etcd's certificate
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text: 'x509: certificate signed by unknown authority'
      pattern: '%{ETCD_TARGET}|:2380\b|remote-peer-id|health check for peer'
      except: 'rejected connection'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes:
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.not-responding
      - etcd.server-cert-rejected
      - etcd.peer-tls-failed
      - etcd.no-leader
    explanation: >-
      etcd's server certificate is not signed by the CA in the caller's CA file. The caller has the wrong CA (often the
      cluster CA instead of the etcd CA) or none, or etcd's certificates were regenerated under a different CA.
    checks:
      - 'sudo openssl verify -CAfile /etc/kubernetes/pki/etcd/ca.crt /etc/kubernetes/pki/etcd/server.crt # on a control-plane node'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Point `--etcd-cafile` (etcdctl: `--cacert`; members: `--peer-trusted-ca-file`) at the CA that signed etcd's
        certificate, the same on every node.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: x509: certificate signed by unknown authority
      - fires: false
        because: not about etcd
        log: |
          Get "https://shop.test/": x509: certificate signed by unknown authority

  - id: etcd.server-cert-expired
    title: etcd's own certificate has expired
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text: 'x509: certificate has expired'
      pattern: '%{ETCD_TARGET}|:2380\b|remote-peer-id|health check for peer'
      except: 'rejected connection|is before'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
      - {pattern: '%{ETCD_SERVING}', scope: cluster}
    causes:
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.not-responding
      - etcd.server-cert-rejected
      - etcd.peer-tls-failed
      - etcd.no-leader
      - etcd.client-cert-expired
    explanation: >-
      etcd's server or peer certificate is past its end date, so the API server and other members refuse to talk to it.
      The control plane's certificates are usually issued together for one year, so expect the others to have expired
      too.
    checks:
      - 'sudo kubeadm certs check-expiration # on a control-plane node'
      - 'sudo openssl x509 -noout -dates -in /etc/kubernetes/pki/etcd/server.crt; date -u # on a control-plane node'
    fixes:
      - >-
        Renew them on every control-plane node (`sudo kubeadm certs renew all`, or your installer's rotation), then
        restart etcd and the API server, one node at a time. For static pods, run `sudo crictl ps -q --name
        '^(etcd|kube-apiserver)$' | xargs sudo crictl stop`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-06-01T00:00:00Z is after 2025-05-01T00:00:00Z
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-06-01T00:00:00Z is after 2025-05-01T00:00:00Z
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443

  - id: etcd.scheme-mismatch
    title: etcd and its client disagree about TLS, one using http and the other https
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text:
        - first record does not look like a TLS handshake
        - server gave HTTP response to HTTPS client
        - malformed HTTP response
      pattern: '%{ETCD_TARGET}|:2380\b|remote-peer-id'
      except: 'rejected connection'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes: [apiserver.storage-unavailable, etcd.client-connect-failed, etcd.not-responding, etcd.no-leader]
    explanation: >-
      One side speaks TLS and the other plain HTTP (plaintext). The scheme in the client's endpoint does not match the
      one that etcd listens with.
    checks:
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Use the same scheme in `--etcd-servers` and `--listen-client-urls`, and in every peer URL. https also needs the
        CA, certificate and key.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: tls: first record does not look like a TLS handshake
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: authentication handshake failed: tls: first record does not look like a TLS handshake
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443

  - id: etcd.hangs-up
    title: etcd closes every connection at once, during the handshake
    component: etcd
    severity: critical
    precedence: general
    confidence: medium
    scope: cluster
    match:
      text:
        - 'error reading server preface: EOF'
        - connection closed before server preface received
        - 'authentication handshake failed: EOF'
      pattern: '%{ETCD_TARGET}'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}'}
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
    causes: [apiserver.storage-unavailable, etcd.client-connect-failed, etcd.not-responding]
    caused_by: [etcd.unreachable]
    explanation: >-
      The port accepts connections and hangs up without an answer. Most often the client uses TLS (https://) while etcd
      serves plain HTTP (plaintext), or the reverse. A proxy or load balancer with no etcd behind it does the same.
    checks:
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Use the same scheme in `--etcd-servers` and `--listen-client-urls`. https also needs the CA, certificate and
        key.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: connection error: desc = "transport: authentication handshake failed: EOF"
      - fires: false
        because: it recovered
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "10.4.0.11:2379", }. Err: connection error: desc = "transport: authentication handshake failed: EOF"
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443

  - id: etcd.peer-tls-failed
    title: Another etcd member refuses this member's peer certificate
    component: etcd
    severity: critical
    scope: cluster
    match:
      text: 'remote error: tls:'
      pattern: 'health check for peer|prober detected unhealthy|:2380\b|failed to dial \w+ on stream'
      except: 'rejected connection'
    for: 20s
    recovery:
      - {pattern: ['peer became active', 'peer \w+ became active']}
    causes: [etcd.peer-unreachable, etcd.no-leader, etcd.quorum-lost]
    explanation: >-
      The TLS handshake between members fails, so they cannot replicate and may lose quorum. The peer certificate is
      expired, from a different CA, or lacks this member's address or the clientAuth usage. The other member's log gives
      the reason.
    checks:
      - 'sudo openssl verify -purpose sslclient -CAfile /etc/kubernetes/pki/etcd/ca.crt /etc/kubernetes/pki/etcd/peer.crt # on a control-plane node'
    fixes:
      - >-
        If the peer certificate has expired or is from another CA, run `sudo kubeadm certs renew etcd-peer` and restart
        this member.
      - >-
        If it lacks the member's address, renewing keeps the fault: move peer.crt and peer.key aside, run `sudo kubeadm
        init phase certs etcd-peer`, and restart this member.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          rafthttp: health check for peer 77ab could not connect: remote error: tls: bad certificate
      - fires: false
        because: it recovered
        log: |
          rafthttp: health check for peer 77ab could not connect: remote error: tls: bad certificate
          {"level":"info","msg":"peer became active","peer-id":"77ab"}
