version: 1
# Certificate failures against any target. The side that logs "x509:" is the one that checks.
patterns:
  # A server that turns a client away is working as it should.
  TLS_SERVER_SIDE: '(?:rejected connection|TLS handshake error from|Unable to authenticate the request|ServerHandshake)'
  # The server that a Go client names before its error, with the port if the address has one.
  TLS_HOST: '(?<server>%{HOST}(?<has_port>:%{PORT})?)'
  TLS_SERVER: '(?:https://%{TLS_HOST}[^"\s]*"?: (?:tls: [a-z ]+: )?)?'
signatures:
  - id: tls.cert-unknown-authority
    title: '{{ or .component "A client" }} does not trust the CA that signed the certificate of {{ or .server "its peer" }}'
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern:
        - '%{TLS_SERVER}%{X509_UNKNOWN_CA}'
        - 'unable to get local issuer certificate'
        - 'PKIX path building failed'
        - 'self[- ]signed certificate in certificate chain'
      except: '%{TLS_SERVER_SIDE}'
    for: 2m
    causes:
      - {signature: pod.sandbox-failed, scope: pod}
      - {signature: tls.rejected-by-peer, via: related}
    explanation: >-
      The certificate's issuer is not in this process's trust store. The server uses a private or self-signed CA that
      was never installed here, omits an intermediate certificate, or had its CA replaced; or a TLS-inspecting proxy
      is in the way, or the image has no CA bundle.
    checks:
      - openssl s_client -showcerts -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null
    fixes:
      - Add the issuing CA to the client's trust store or CA setting, or have the server send its full chain.
    references:
      - https://pkg.go.dev/crypto/x509#UnknownAuthorityError
    tests:
      - fires: true
        says: certificate of ledger.shop.test
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://ledger.shop.test/": tls: failed to verify certificate: x509: certificate signed by unknown authority
      - fires: false
        because: a server turning away one stray client
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: tls: failed to verify certificate: x509: certificate signed by unknown authority

  - id: tls.cert-expired
    title: '{{ or .component "A client" }} was shown a certificate{{ with .server }} of {{ . }}{{ end }} that has expired{{ with .expiry }} ({{ . }}){{ end }}'
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern:
        - '%{TLS_SERVER}%{X509_EXPIRED}'
        - 'certificate verify failed: certificate has expired'
        - 'CertificateExpiredException'
      except: '%{TLS_SERVER_SIDE}'
    for: 1m
    causes:
      - {signature: pod.sandbox-failed, scope: pod}
      - {signature: tls.rejected-by-peer, via: related}
    explanation: >-
      The peer's certificate, or a CA in its chain, is past its end date. It was not renewed, or it was renewed and
      the server has not reloaded it. If the date should still be valid, this host's clock is wrong.
    checks:
      - 'date -u; openssl s_client -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null 2>/dev/null | openssl x509 -noout -dates # where the error was logged'
    fixes:
      - Renew the certificate and restart the server that presents it.
    references:
      - https://pkg.go.dev/crypto/x509#CertificateInvalidError
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://ledger.shop.test/": x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z
      - fires: false
        because: the clock is behind
        log: |
          E0301 10:00:00.000000 1 main.go:40] x509: certificate has expired or is not yet valid: current time 2020-03-01T10:00:00Z is before 2024-02-20T08:00:00Z

  - id: tls.cert-not-yet-valid
    title: 'A clock is wrong: {{ or .component "a client" }} was shown a certificate dated in the future'
    severity: warning
    scope: node
    precedence: general
    match:
      pattern: '%{X509_NOT_YET_VALID}'
      except: 'rejected connection|TLS handshake error from'
    for: 1m
    causes:
      - {signature: [webhook.call-failed, pod.sandbox-failed, apiserver.unauthorized], scope: pod}
    explanation: >-
      The certificate has not expired: this host's time, {{ .now }}, is earlier than the start of its validity. The
      clock is behind, or the issuer's ran ahead.
    checks:
      - >-
        timedatectl # on the client's node
    fixes:
      - Synchronize the clocks with NTP. Reissue the certificate if it was made with the wrong time.
    references:
      - https://pkg.go.dev/crypto/x509#CertificateInvalidError
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] x509: certificate has expired or is not yet valid: current time 2020-03-01T10:00:00Z is before 2024-02-20T08:00:00Z
      - fires: false
        because: it has expired
        log: |
          E0301 10:00:00.000000 1 main.go:40] x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z

  - id: tls.cert-wrong-name
    title: A server's certificate does not cover {{ or .name "the name that was dialled" }}
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern: '%{X509_WRONG_NAME}'
      except: '%{TLS_SERVER_SIDE}'
    for: 2m
    causes:
      - {signature: tls.rejected-by-peer, via: related}
    explanation: >-
      The name or IP address is not among the certificate's subject alternative names (SANs). Either the certificate
      was issued without it, or DNS or a proxy led the client to another server, such as an ingress controller's
      default certificate.
    checks:
      - >-
        openssl s_client -connect {{ .name }}:443 </dev/null 2>/dev/null | openssl x509 -noout -ext subjectAltName # with the client's port, if that is not 443
    fixes:
      - >-
        Reissue the certificate with that SAN, or dial a name that it lists. If it is a stranger's certificate, check
        DNS and the search domains.
    references:
      - https://pkg.go.dev/crypto/x509#HostnameError
    tests:
      - fires: true
        says: ledger.shop.test
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://ledger.shop.test/": x509: certificate is valid for ingress.local, not ledger.shop.test
      - fires: false
        because: only a report of its dates
        log: |
          I0301 10:00:00.000000 1 main.go:40] the certificate is valid for 300 more days

  - id: tls.cert-common-name-only
    title: The certificate{{ with .server }} of {{ . }}{{ end }} names its host only in the Common Name, which Go no longer accepts
    severity: warning
    match:
      text: certificate relies on legacy Common Name field
      pattern: '^(?:.*?https://%{TLS_HOST})?'
    for: 30s
    causes: [webhook.call-failed]
    explanation: >-
      Programs built with Go 1.15 or later, Kubernetes 1.19 among them, require subject alternative names (SANs). The
      server's certificate, often a webhook's or a registry's, has none.
    checks:
      - openssl s_client -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null 2>/dev/null | openssl x509 -noout -subject -ext subjectAltName
    fixes:
      - Reissue the certificate with the host name as a DNS SAN, and restart the server.
    references:
      - https://go.dev/doc/go1.15#commonname
    tests:
      - fires: true
        says: of ledger.shop.test
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://ledger.shop.test/": x509: certificate relies on legacy Common Name field, use SANs instead
      - fires: false
        because: it has SANs
        log: |
          E0301 10:00:00.000000 1 main.go:40] x509: certificate is valid for a.test, not b.test

  - id: tls.cert-wrong-key-usage
    title: A certificate{{ with .server }} in a call to {{ . }}{{ end }} is used for a purpose that it was not issued for
    severity: warning
    precedence: general
    match:
      text: certificate specifies an incompatible key usage
      except: 'rejected connection|TLS handshake error from'
      pattern: '^(?:.*?https://%{TLS_HOST})?'
    for: 30s
    causes: [apiserver.unauthorized]
    explanation: >-
      Its extended key usage lacks clientAuth or serverAuth: a server certificate is being presented by a client, or
      the other way round.
    checks:
      - openssl s_client -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null 2>/dev/null | openssl x509 -noout -ext extendedKeyUsage
    fixes:
      - Use the right certificate, or reissue it with the missing usage.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://ledger.shop.test/": x509: certificate specifies an incompatible key usage
      - fires: false
        because: a server turning away one stray client
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: x509: certificate specifies an incompatible key usage

  - id: tls.rejected-by-peer
    title: The other side of a TLS connection rejected this side's certificate
    severity: info
    precedence: fallback
    match:
      pattern: 'remote error: tls: (?:bad certificate|unknown certificate|expired certificate|certificate required)'
    explanation: >-
      This is only the echo of a check that failed elsewhere; the peer logs the x509 reason. From a stray client or a
      scanner it is harmless. From a real component, that component lacks the right CA, or this certificate has
      expired or has the wrong names.
    checks:
      - 'kubectl get pods -A -o wide # whose address is the peer''s?'
    fixes:
      - If something is failing, read the peer's log for a line with `x509:`.
    references:
      - https://www.rfc-editor.org/rfc/rfc8446#section-6.2
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: remote error: tls: bad certificate
      - fires: false
        quiet: true
        because: a health probe
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: EOF

  - id: tls.handshake-abandoned
    title: A client connected and left without completing a TLS handshake
    severity: info
    precedence: general
    match:
      pattern: 'TLS handshake error from \S+ (?:EOF|(?:read|write) tcp |tls: first record does not look|client sent an HTTP request|tls: client offered only|tls: no cipher suite|tls: unsupported SSLv2)'
    explanation: >-
      Load balancers' TCP health checks, port scanners and clients that drop a spare connection all cause this line.
      The server is working.
    checks:
      - 'kubectl get pods,nodes -A -o wide # whose address is it?'
    fixes:
      - Nothing is needed. An HTTPS health check in place of the TCP one silences it.
    references:
      - https://pkg.go.dev/net/http#Server
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: EOF
      - fires: false
        because: the client refused the certificate
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40112: remote error: tls: bad certificate

  - id: tls.cert-malformed
    title: 'Go refuses the certificate{{ with .server }} of {{ . }}{{ end }} as malformed{{ with .flaw }}: {{ . }}{{ end }}'
    severity: warning
    match:
      pattern:
        - '%{TLS_SERVER}x509: (?<flaw>cannot parse (?:dnsName|URI|IP address)|negative serial number|unhandled critical extension|malformed (?:certificate|extension)|invalid (?:certificate policies|basic constraints)|certificate contains duplicate extension|SAN dNSName is malformed)'
    for: 30s
    causes: [webhook.call-failed, pod.image-pull-failed]
    explanation: >-
      The certificate is refused before its trust or dates are checked. It has a subject alternative name (SAN) with a
      trailing dot or stray characters, a negative serial number (refused since Go 1.23), a repeated or unknown critical
      extension, or the file is damaged. Home-made CAs and TLS-inspecting proxies issue such certificates.
    checks:
      - openssl s_client -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null 2>/dev/null | openssl x509 -noout -text
    fixes:
      - Reissue the certificate with valid names and extensions, and restart what serves it.
    references: [https://pkg.go.dev/crypto/x509#ParseCertificate]
    tests:
      - fires: true
        says: '10.8.0.10:6443 as malformed: cannot parse dnsName'
        log: |
          E0301 10:00:00.000000 812 main.go:120] Failed to list *v1.Service: Get "https://10.8.0.10:6443/api/v1/services": tls: failed to parse certificate from server: x509: cannot parse dnsName "api.example.com."
      - fires: true
        log: |
          Unable to connect to the server: x509: unhandled critical extension
      - fires: false
        because: it has expired instead
        log: |
          E0301 10:00:00.000000 812 main.go:120] Get "https://ledger.example.com": x509: certificate has expired or is not yet valid

  - id: tls.cert-weak-signature
    title: 'A certificate is signed with {{ or .algorithm "an algorithm" }}, which Go no longer accepts'
    severity: warning
    match:
      - pattern: 'cannot verify signature: insecure algorithm (?<algorithm>[\w-]+)'
    precedence: exact
    for: 30s
    causes: [webhook.call-failed, pod.image-pull-failed]
    explanation: >-
      The CA may well be the right one, but it signed the certificate with SHA-1 or MD5. Programs built with Go 1.18 or
      later refuse such signatures and report an unknown authority, so the failure starts with an upgrade.
    checks:
      - >-
        openssl x509 -noout -text -in <certificate> | grep -m1 Signature # for the server's certificate and each intermediate
    fixes:
      - >-
        Issue the certificate, and any intermediate CA, again with SHA-256.
    references:
      - https://go.dev/doc/go1.18#sha1
    tests:
      - fires: true
        log: |
          Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "x509: cannot verify signature: insecure algorithm SHA1-RSA" while trying to verify candidate authority certificate "corp-ca")
      - fires: false
        because: the CA is unknown
        log: |
          Unable to connect to the server: x509: certificate signed by unknown authority

  - id: tls.no-common-protocol
    title: '{{ or .component "A client" }} and {{ or .server "its server" }} share no TLS version or cipher suite'
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern:
        - '(?:Unable to connect to the server|(?:Get|Post|Put|Head|Patch) "?https://%{TLS_HOST}\S*): (?:remote error: tls: (?:protocol version not supported|handshake failure|insufficient security level)|tls: server selected unsupported protocol version)'
    for: 1m
    causes: [webhook.call-failed]
    explanation: >-
      The server ends the handshake. Its minimum TLS version or cipher suites (--tls-min-version, --tls-cipher-suites,
      FIPS mode) exclude what the client offers, or a proxy or load balancer in between has no certificate for the
      requested name.
    checks:
      - openssl s_client -brief -connect {{ .server }}{{ if eq .has_port "<has_port>" }}:443{{ end }} </dev/null
    fixes:
      - Upgrade the older side, or allow a version and a cipher suite that both support.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/]
    tests:
      - fires: true
        log: |
          Unable to connect to the server: remote error: tls: protocol version not supported
      - fires: false
        because: a scanner probes the server
        log: |
          I0301 10:00:00.000000 812 main.go:120] http: TLS handshake error from 10.8.0.99:41234: tls: no cipher suite supported by both client and server
