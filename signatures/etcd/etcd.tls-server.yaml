version: 1
# Handshakes as etcd sees them. `x509:` is etcd's own verdict on the caller; `remote error:` is the caller's on etcd.
# Any stray client can provoke these lines, so most are notes until something that matters fails with them.
patterns:
  ETCD_REJECT: 'rejected connection(?: from "|",| on (?:client|peer) endpoint|\s+\{)(?:.{0,24}?(?<from>%{IPV4}):\d)?'
signatures:
  - id: etcd.client-cert-unknown-authority
    title: etcd rejects a client certificate signed by a CA that it does not trust
    component: etcd
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?x509: certificate signed by unknown auth'
    causes:
      - etcd.client-cert-refused
      - etcd.handshakes-failing
      - apiserver.storage-unavailable
      - etcd.peer-tls-failed
    explanation: >-
      A client or peer{{ with .from }} at {{ . }}{{ end }} presented a certificate from a different CA than etcd's
      --trusted-ca-file or --peer-trusted-ca-file, so the TLS handshake failed. From a stray client this is harmless.
      From the API server it means that its etcd client certificate was issued by the wrong CA, or that the CA was
      regenerated; between members it can cost quorum.
    checks:
      - 'sudo openssl verify -CAfile /etc/kubernetes/pki/etcd/ca.crt /etc/kubernetes/pki/apiserver-etcd-client.crt # on a control-plane node'
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
    fixes:
      - >-
        Reissue the caller's certificate from etcd's CA (`sudo kubeadm certs renew apiserver-etcd-client`) and restart
        it. All members must share one CA.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.4.0.12:40112","error":"tls: failed to verify certificate: x509: certificate signed by unknown authority"}
          E0501 10:00:00.000000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
      - fires: false
        because: a port probe
        log: |
          {"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.4.0.12:40112","error":"EOF"}

  - id: etcd.client-cert-expired
    title: A client certificate for etcd has expired
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      - pattern: '%{ETCD_REJECT}.*?x509: certificate has expired'
        except: 'is before|rejected connection.*remote error'
      - text: 'remote error: tls: expired certificate'
        pattern: '%{ETCD_TARGET}'
        except: 'is before|rejected connection.*remote error'
    for: 15s
    recovery:
      - {pattern: '%{API_SERVING}', scope: cluster}
    causes:
      - etcd.client-cert-refused
      - etcd.handshakes-failing
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.peer-tls-failed
      - etcd.server-cert-rejected
    explanation: >-
      etcd turns away a client or peer{{ with .from }} at {{ . }}{{ end }} whose certificate is past its end date. That
      is usually the API server's apiserver-etcd-client certificate or a member's peer certificate; both last one year
      by default. If the dates look right, a clock is wrong.
    checks:
      - 'sudo kubeadm certs check-expiration # on a control-plane node'
      - 'sudo openssl x509 -noout -dates -in /etc/kubernetes/pki/apiserver-etcd-client.crt; date -u # on a control-plane node'
    fixes:
      - >-
        Renew the certificates on every control-plane node (`sudo kubeadm certs renew all`, or your installer's
        rotation), then restart etcd and the API server, one node at a time. For static pods, run `sudo crictl ps -q
        --name '^(etcd|kube-apiserver)$' | xargs sudo crictl stop`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "tls: failed to verify client's certificate: x509: certificate has expired or is not yet valid", ServerName "")
      - fires: false
        because: the clock is behind
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "x509: certificate has expired or is not yet valid: current time 2024-01-01T00:00:00Z is before 2024-05-01T00:00:00Z")

  - id: etcd.cert-not-yet-valid
    title: An etcd certificate is not valid{{ with .start }} until {{ . }}{{ else }} yet{{ end }}, because a clock is wrong
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text: 'is not yet valid: current time'
      pattern: '(?:%{ETCD_REJECT}|%{ETCD_TARGET}|:2380\b|remote-peer-id).*?current time (?<now>\S+) is before (?<start>[\dTZ:-]+)'
    for: 15s
    causes:
      - etcd.client-cert-refused
      - etcd.handshakes-failing
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.peer-tls-failed
      - etcd.server-cert-rejected
      - etcd.client-cert-expired
      - etcd.not-responding
    explanation: >-
      The client, peer or server certificate starts in the future, at {{ .start }}, while the host that checks it
      believes that it is {{ .now }}. That host's clock is behind, or the certificate was issued on a machine whose
      clock was ahead.
    checks:
      - 'timedatectl  # on each control-plane node'
    fixes:
      - Synchronise the clocks with NTP. If the issuer's clock was the wrong one, issue the certificate again.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "x509: certificate has expired or is not yet valid: current time 2024-01-01T00:00:00Z is before 2024-05-01T00:00:00Z")
      - fires: false
        because: it has expired
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "x509: certificate has expired or is not yet valid: current time 2025-06-01T00:00:00Z is after 2025-05-01T00:00:00Z")

  - id: etcd.cert-wrong-key-usage
    title: A certificate used with etcd lacks the extended key usage for its role
    component: etcd
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text: certificate specifies an incompatible key usage
      pattern: '%{ETCD_REJECT}|%{ETCD_TARGET}|:2380\b'
    for: 15s
    causes:
      - etcd.client-cert-refused
      - etcd.handshakes-failing
      - apiserver.storage-unavailable
      - etcd.client-connect-failed
      - etcd.peer-tls-failed
      - etcd.server-cert-rejected
      - etcd.not-responding
    explanation: >-
      A certificate made only for server authentication is being used as a client certificate, or the reverse. Clients
      need clientAuth. etcd's peer and server certificates need both serverAuth and clientAuth, since etcd also dials
      itself and its peers with them.
    checks:
      - >-
        sudo openssl x509 -noout -ext extendedKeyUsage -in /etc/kubernetes/pki/etcd/server.crt # on a control-plane node; also peer.crt and the client's
    fixes:
      - Reissue the certificate with both usages (in cfssl, `server auth` and `client auth`) and restart its user.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "127.0.0.1:40112" (error "tls: failed to verify client's certificate: x509: certificate specifies an incompatible key usage", ServerName "")
      - fires: false
        because: not about etcd
        log: |
          Get "https://shop.test/": x509: certificate specifies an incompatible key usage

  - id: etcd.peer-cert-address-mismatch
    title: An etcd peer connects from an address that its certificate does not cover
    component: etcd
    severity: critical
    precedence: exact
    scope: cluster
    match:
      pattern:
        - 'does not match any of DNSNames'
        - '%{ETCD_REJECT}.*?(?:x509: certificate is valid for|doesn''t contain any IP SANs|client certificate authentication failed)'
    for: 20s
    recovery:
      - {pattern: ['peer became active', 'peer \w+ became active']}
    causes:
      - etcd.peer-tls-failed
      - etcd.peer-unreachable
      - etcd.no-leader
      - etcd.quorum-lost
      - etcd.handshakes-failing
    explanation: >-
      etcd compares a peer's source IP with the SANs (subject alternative names) of its peer certificate, through DNS if
      need be, and they do not match. The member's IP changed, its traffic passes through NAT or another interface, or
      its DNS records are missing. A --peer-cert-allowed-cn that names another certificate has the same effect.
    checks:
      - 'sudo openssl x509 -noout -subject -ext subjectAltName -in /etc/kubernetes/pki/etcd/peer.crt # on the calling member'
    fixes:
      - >-
        Reissue the peer certificate with the address that the member really connects from, or fix forward and reverse
        DNS.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.13:50020" (error "tls: \"10.4.0.13\" does not match any of DNSNames [\"cp-3\"]", ServerName "")
      - fires: false
        because: it recovered
        log: |
          embed: rejected connection from "10.4.0.13:50020" (error "tls: \"10.4.0.13\" does not match any of DNSNames [\"cp-3\"]", ServerName "")
          {"level":"info","msg":"peer became active","peer-id":"77ab"}

  - id: etcd.client-cert-missing
    title: A client calls etcd without a client certificate
    component: etcd
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?client didn''t provide a certificate'
    causes: [etcd.client-cert-refused, etcd.handshakes-failing, apiserver.storage-unavailable]
    explanation: >-
      etcd demands mutual TLS, and a client{{ with .from }} at {{ . }}{{ end }} sent no certificate. From a scanner or a
      health check this is harmless. A real client is missing its certificate and key settings, or holds a certificate
      from a different CA, which Go then withholds.
    checks:
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Give the client a certificate from etcd's CA: `--etcd-certfile` and `--etcd-keyfile`, or `--cert` and `--key`
        for etcdctl. Point probes at the metrics port, 2381.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "tls: client didn't provide a certificate", ServerName "")
      - fires: false
        because: a port probe
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "EOF", ServerName "")

  - id: etcd.plain-http-client
    title: A client speaks plain HTTP to etcd's TLS port
    component: etcd
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?(?:first record does not look like a TLS|oversized record received)'
    causes: [etcd.handshakes-failing, apiserver.storage-unavailable, etcd.hangs-up]
    explanation: >-
      A client or peer{{ with .from }} at {{ . }}{{ end }} connects without TLS, because its endpoint says http:// where
      etcd serves https://, or it was given no certificates. From a scanner or a health check this is harmless.
    checks:
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - Use https:// in the client's endpoints and in `--initial-cluster`, together with the CA, certificate and key.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "tls: first record does not look like a TLS handshake", ServerName "")
      - fires: false
        because: a port probe
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "EOF", ServerName "")

  - id: etcd.server-cert-rejected
    title: A client or peer refuses etcd's certificate
    component: etcd
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?remote error: tls: '
    causes: [etcd.handshakes-failing, apiserver.storage-unavailable]
    explanation: >-
      The caller{{ with .from }} at {{ . }}{{ end }} broke off the TLS handshake, because etcd's certificate is expired,
      comes from a CA that the caller does not trust, or has no SAN for the address dialled. Only the caller's log says
      which. One stray client is harmless. If the API server cannot reach its storage too, check quorum as well: members
      that refuse each other cannot elect a leader.
    checks:
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
      - 'sudo openssl x509 -noout -dates -issuer -ext subjectAltName -in /etc/kubernetes/pki/etcd/server.crt # on a control-plane node; also peer.crt'
    fixes:
      - If no member is leader, bring a majority of them back first.
      - Reissue the certificate at fault from the CA that all members and clients share, and restart that member.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "remote error: tls: bad certificate", ServerName "kv-1")
          E0501 10:00:00.000000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
      - fires: false
        because: a port probe
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "EOF", ServerName "")

  - id: etcd.handshake-rejected
    title: etcd rejects a client's TLS handshake
    component: etcd
    severity: info
    precedence: general
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}'
      except: 'EOF|connection reset|broken pipe|i/o timeout|closed network connection'
    causes: [etcd.client-connect-failed, apiserver.storage-unavailable]
    explanation: >-
      A connection{{ with .from }} from {{ . }}{{ end }} failed during the TLS handshake. If it was the API server's,
      the two disagree about certificates, the CA, TLS versions and ciphers, or http against https. The error at the end
      of the full line says which.
    checks:
      - 'sudo journalctl -u etcd --no-pager | grep ''rejected connection'' | tail # on the node'
      - 'sudo grep -E ''etcd-(servers|cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Give the API server a client certificate from etcd's CA, and put every address that it dials into etcd's server
        certificate.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"rejected connection","remote-addr":"10.4.0.12:40112","error":"tls: no cipher suite supported by both client and server"}
      - fires: false
        because: a port probe
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "EOF", ServerName "")

  - id: etcd.port-probed
    title: Something opens and closes connections to etcd, which is harmless
    component: etcd
    severity: info
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?(?:EOF|connection reset by peer|broken pipe)'
    explanation: >-
      The caller hung up before the TLS handshake. TCP health checks do that, and so does the API server with its spare
      connections. No certificate was refused.
    checks:
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
    fixes:
      - Nothing to do. To keep it out of the log, probe /health on etcd's metrics port.
    references: [https://etcd.io/docs/v3.5/op-guide/monitoring/]
    tests:
      - fires: true
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "EOF", ServerName "")
      - fires: false
        because: a certificate was refused
        log: |
          embed: rejected connection from "10.4.0.12:40112" (error "remote error: tls: bad certificate", ServerName "")

  # A misconfigured member or API server retries in bursts; a stray client calls now and then.
  - id: etcd.handshakes-failing
    title: TLS handshakes with etcd fail in a steady stream
    component: etcd
    severity: warning
    precedence: general
    confidence: medium
    scope: cluster
    match:
      pattern: '%{ETCD_REJECT}.*?(?:x509: |remote error: tls: |didn''t provide a certificate|first record does not look like)'
    for: 5m
    threshold: {count: 2, within: 2s}
    causes: [etcd.client-connect-failed, etcd.no-leader, etcd.elections-failing]
    explanation: >-
      A client or peer retries without pause and never gets through, so something that depends on etcd has the wrong
      certificate, CA or scheme.
    checks:
      - 'sudo ss -tnp | grep -E '':(2379|2380)'' # on the calling host'
    fixes:
      - Find the caller by its address and correct its TLS settings.
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        under: etcd.server-cert-rejected
        log: |
          2024-05-01 10:00:00.100000 I | embed: rejected connection from "10.4.0.12:40112" (error "remote error: tls: bad certificate", ServerName "")
          2024-05-01 10:00:00.200000 I | embed: rejected connection from "10.4.0.12:40114" (error "remote error: tls: bad certificate", ServerName "")
      - fires: false
        quiet: true
        because: a single stray client
        log: |
          2024-05-01 10:00:00.100000 I | embed: rejected connection from "10.4.0.12:40112" (error "remote error: tls: bad certificate", ServerName "")
