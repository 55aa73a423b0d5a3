version: 1
patterns:
  CERT_HTTP01_CHECK: '(?:propagation check failed|Waiting for HTTP-01 challenge propagation)'
  CERT_ISSUED: '(?:certificate has been successfully issued|verified with "(?:HTTP|DNS)-01" validation|Found status change for Certificate "[^"]+" condition "Ready": "False" -> "True"|Found status change for Certificate condition;.*?condition="Ready" oldStatus="False" status="True")'
# A Challenge or Order has its error in `reason`, and is named after its Certificate, with two or three more parts.
# Issuing takes up to five minutes, or 15 with DNS-01. A failed attempt is retried within 32 hours, so one that is
# over a week old, or has a later valid Order, is left over.
signatures:
  - id: cert-manager.issuance-failed
    title: cert-manager cannot issue a certificate
    component: cert-manager
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: '(?:certificate request has failed to complete and will be retried|Failed to wait for order resource|Accepting challenge authorization failed|Error accepting challenge|Failed to finalize Order|error waiting for authorization)(?<why>.{0,240})'
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    explanation: >-
      The request or its ACME order failed, and is retried after an hour or more. Until then the Secret is missing or
      keeps the old certificate. The CertificateRequest, Order and Challenge carry the reason.
    checks:
      - kubectl describe certificaterequests,orders,challenges -A
    fixes:
      - >-
        Correct the DNS record, solver or issuer that the Challenge, Order or CertificateRequest blames, then retry at
        once with `cmctl renew` and the Certificate's name.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  The certificate request has failed to complete and will be retried: order is in "invalid" state
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  The certificate request has failed to complete and will be retried: order is in "invalid" state
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued

  - id: cert-manager.not-issued
    title: cert-manager does not issue or renew the certificate {{ .certificate }}
    component: cert-manager
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - object: Certificate.cert-manager.io
        where: 'let c = condition("Issuing"); c.status == "False" && c.since < 604800 || c.status == "True" && c.since > 900'
        cite: condition("Issuing")
      - object: CertificateRequest.cert-manager.io
        where: owner_kind == "Certificate" && condition("Ready").reason == "Pending" && age > 900
        cite: condition("Ready")
      - object: Challenge.acme.cert-manager.io
        where: field("status.state").text == "pending" && reason != "" && age > 900
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          field("status.state").text in ["invalid", "errored"] &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
        cite: [self, field("status.state")]
    let:
      certificate: >-
        kind == "Certificate" ? name : kind == "CertificateRequest" && owner != nil ? owner.name :
        join(split(name, "-")[:kind == "Challenge" ? -3 : kind == "Order" ? -2 : -1], "-")
      signer: >-
        (field("spec.issuerRef.kind").text == "ClusterIssuer" ? "" : namespace + "/") + field("spec.issuerRef.name").text
    by: [namespace, certificate]
    for: 5m
    causes: [cert-manager.issuance-failed]
    caused_by:
      - {signature: ['*', cert-manager.dns01-provider-failed], scope: pod}
      - {signature: cert-manager.issuer-not-ready, scope: cluster, same: [signer]}
    explanation: >-
      Its latest request has failed, or has been pending for over 15 minutes. Its Secret is missing, or keeps the old
      certificate until that expires. The CertificateRequest, Order and Challenge carry the reason.
    checks:
      - kubectl -n {{ .namespace }} describe certificaterequests,orders,challenges
      - kubectl get issuers,clusterissuers -A
    fixes:
      - >-
        Correct the DNS record, solver or issuer that they blame. After a failure, retry at once with
        `cmctl renew -n {{ .namespace }} {{ .certificate }}`.
    references: [https://cert-manager.io/docs/troubleshooting/]
    tests:
      - fires: true
        says: the certificate web
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Ready, message: 'Certificate is up to date and has not expired'}
            - {type: Issuing, status: "False", reason: Failed, message: 'The certificate request has failed to complete and will be retried: Vault failed to sign certificate',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Ready, message: 'Certificate is up to date and has not expired'}
            - {type: Issuing, status: "True", reason: Renewing, message: 'Renewing certificate',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        says: the certificate web
        log: |
          apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          metadata:
            name: web-1
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
            ownerReferences: [{kind: Certificate, name: web, controller: true}]
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: Pending, message: 'Waiting on certificate issuance from order shop/web-1-77: "pending"'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: cert-manager.http01-misrouted
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: cert-manager.issuer-not-ready
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          metadata: {name: public}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ErrGetKeyPair, message: 'Error getting keypair for CA issuer: secret "root-ca" not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is being issued
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:54:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:54:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is being renewed
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Ready, message: 'Certificate is up to date and has not expired'}
            - {type: Issuing, status: "True", reason: Renewing, message: 'Renewing certificate',
                lastTransitionTime: '2026-03-01T09:54:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.http01-misrouted
    title: The HTTP-01 challenge URL does not lead to cert-manager's solver
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - pattern: '%{CERT_HTTP01_CHECK}.*?(?:wrong status code ''(?<status>\d+)|did not get expected response|presented key .*?did not match)'
      - object: Challenge.acme.cert-manager.io
        where: >-
          reason matches "HTTP-01 challenge propagation: .*(wrong status code|did not get expected response|presented key)" &&
          age > 300
    let:
      status: >-
        reason contains "wrong status code '" ? split(split(reason, "wrong status code '")[1], "'")[0] : ""
    for: 5m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The self check of /.well-known/acme-challenge/ gets another answer{{ with .status }} (HTTP {{ . }}){{ end }} than
      the token, so no certificate is issued. The solver's Ingress has the wrong ingress class, a redirect, login or
      other rule takes the path, or DNS points elsewhere.
    checks:
      - kubectl describe challenges -A
      - kubectl get ingress -A | grep cm-acme-http-solver
    fixes:
      - >-
        Set the issuer's ingressClassName to the controller that serves the domain, and let that path through on port
        80.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        says: HTTP 503
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="wrong status code '503', expected '200'"
      - fires: false
        because: it recovered
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="wrong status code '503', expected '200'"
          I0301 10:00:40.000000 1 conditions.go:192] Found status change for Certificate "shop" condition "Ready": "False" -> "True"
      - fires: false
        because: the certificate became ready
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="wrong status code '404', expected '200'"
          I0301 10:06:00.000000 1 conditions.go:192] "Found status change for Certificate condition; setting lastTransitionTime" logger="cert-manager" certificate="shop/web" condition="Ready" oldStatus="False" status="True"
      - fires: true
        says: HTTP 404
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the solver has only just been started
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:57:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:57:00Z'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:57:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.http01-unreachable
    title: cert-manager cannot reach the domain for its HTTP-01 self check
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - pattern: 'failed to perform self check GET request|failed to GET ''http://\S+/\.well-known/acme-challenge/'
        except: 'lookup \S+(?: on \S+)?: '
      - object: Challenge.acme.cert-manager.io
        where: >-
          reason contains "failed to perform self check GET request" &&
          !(reason contains ": lookup ") && age > 300
    for: 5m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      Before it asks for validation, cert-manager fetches the challenge URL from inside the cluster, and the connection
      fails. Port 80 is closed, the router or load balancer does no hairpin NAT (or expects the PROXY protocol), or DNS
      points at the wrong address.
    checks:
      - kubectl describe challenges -A
    fixes:
      - Open port 80 and make the public name reachable from pods, with split DNS if need be, or use a DNS-01 solver.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Reason: Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://shop.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.9:80: connect: connection timed out
      - fires: false
        because: it recovered
        log: |
          Reason: Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://shop.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.9:80: connect: connection timed out
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check GET request ''http://shop.example.com/.well-known/acme-challenge/x'': dial tcp 203.0.113.9:80: i/o timeout'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the load balancer is still being set up
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:58:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check GET request ''http://shop.example.com/.well-known/acme-challenge/x'': dial tcp 203.0.113.9:80: i/o timeout'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.domain-not-resolved
    title: The domain{{ with .domain }} {{ . }}{{ end }} of a certificate does not resolve in DNS
    component: cert-manager
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern:
          - 'failed to perform self check GET request.*?lookup (?<domain>[\w.-]+)(?: on \S+)?: '
          - 'acme:error:dns.*?(?:DNS problem|no valid A records)'
      - object: Challenge.acme.cert-manager.io
        where: 'reason matches "failed to perform self check GET request.*: lookup " && age > 300'
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          reason matches "acme:error:dns.*(DNS problem|no valid A records)" &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
      - {object: Certificate.cert-manager.io, message: Issuing, where: condition("Issuing").since < 604800}
    let:
      domain: >-
        reason contains ": lookup " ? trimSuffix(split(split(reason, ": lookup ")[1], " ")[0], ":") :
        reason contains "authorization error for " ? split(split(reason, "authorization error for ")[1], ":")[0] : ""
    for: 5m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The ACME challenge for {{ or .domain "the name" }} cannot be checked, because its DNS record is missing or has not
      propagated, or the cluster's resolver does not answer for it.
    checks:
      - dig +short {{ .domain }}
    fixes:
      - Create a public record that points at the ingress, and check that pods can resolve it.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Reason: failed to perform self check GET request 'http://shop.example.com/.well-known/acme-challenge/x': dial tcp: lookup shop.example.com on 10.96.0.10:53: no such host
      - fires: false
        because: it recovered
        log: |
          Reason: failed to perform self check GET request 'http://shop.example.com/.well-known/acme-challenge/x': dial tcp: lookup shop.example.com on 10.96.0.10:53: no such host
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        says: domain shop.example.com of
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check GET request ''http://shop.example.com/.well-known/acme-challenge/x'': dial tcp: lookup shop.example.com on 10.96.0.10:53: no such host'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        says: domain shop.example.com of
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: invalid, presented: true, reason: 'Error accepting authorization: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: NXDOMAIN looking up A for shop.example.com'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the record is being published
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:58:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check GET request ''http://shop.example.com/.well-known/acme-challenge/x'': dial tcp: lookup shop.example.com on 10.96.0.10:53: no such host'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.validation-refused
    title: The ACME server cannot validate {{ or .domain "the domain" }} from the internet
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - text:
          - urn:ietf:params:acme:error:connection
          - urn:ietf:params:acme:error:unauthorized
        pattern: '^(?:.*?authorization error for (?<domain>[\w.*-]*\w))?'
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          reason matches "acme:error:(connection|unauthorized)" &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
      - {object: Certificate.cert-manager.io, message: Issuing, where: condition("Issuing").since < 604800}
    let:
      domain: >-
        reason contains "authorization error for " ? split(split(reason, "authorization error for ")[1], ":")[0] : ""
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The challenge passed inside the cluster, but the certificate authority could not connect or got a wrong answer. A
      firewall blocks port 80 from outside, or a public A or AAAA record points elsewhere.
    checks:
      - kubectl describe challenges -A
    fixes:
      - Open port 80 to every source, and correct or remove stale DNS records.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Reason: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)
      - fires: false
        because: it recovered
        log: |
          Reason: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        says: validate shop.example.com
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: invalid, presented: true, reason: 'Error accepting authorization: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-api-1-5
            namespace: shop
            creationTimestamp: '2026-03-01T09:30:00Z'
          status: {state: valid}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: a later order has worked
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: invalid, presented: true, reason: 'Error accepting authorization: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-2-78
            namespace: shop
            creationTimestamp: '2026-03-01T09:30:00Z'
          status: {state: valid}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.dns01-not-propagated
    title: The TXT record of a DNS-01 challenge{{ with .domain }} for {{ . }}{{ end }} does not become visible
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - pattern: 'DNS record for "(?<domain>[^"]+)" not yet propagated'
      - object: Challenge.acme.cert-manager.io
        where: 'reason endsWith "not yet propagated" && age > 900'
    let:
      domain: >-
        reason contains 'DNS record for "' ? split(reason, '"')[1] : ""
    for: 15m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      cert-manager created the record for {{ .domain }}, but its nameservers do not return it. A few minutes are normal.
      Beyond that, it was written to the wrong zone, or split-horizon DNS shows the cluster a private one.
    checks:
      - dig +short TXT _acme-challenge.{{ .domain }}
    fixes:
      - Correct the zone, or start cert-manager with --dns01-recursive-nameservers-only and public resolvers.
    references: [https://cert-manager.io/docs/configuration/acme/dns01/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="DNS record for \"shop.example.com\" not yet propagated"
      - fires: false
        because: it recovered
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="DNS record for \"shop.example.com\" not yet propagated"
          I0301 10:00:40.000000 1 conditions.go:192] Found status change for Certificate "shop" condition "Ready": "False" -> "True"
      - fires: true
        says: for shop.example.com
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: ten minutes are normal
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:50:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:50:00Z'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:50:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.dns01-provider-failed
    title: 'cert-manager cannot set up an ACME challenge with its DNS provider or ingress{{ with .why }}: {{ . }}{{ end }}'
    component: cert-manager
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:Error presenting challenge|failed to change Route 53 record set|failed to determine Route 53 hosted zone|while attempting to find Zones for domain|Found no Zones for domain)(?:: (?<why>.{1,200}))?'
      - object: Challenge.acme.cert-manager.io
        where: >-
          field("status.state").text == "pending" &&
          field("status.presented").text != "true" && reason != "" && age > 300
    let:
      why: 'kind == "Challenge" ? (len(reason) > 200 ? reason[:200] + "…" : reason) : ""'
    for: 2m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    caused_by: ['*']
    explanation: >-
      For DNS-01, the provider's API token or IAM role is wrong or has no permission on the zone, or the zone was not
      found. For HTTP-01, the solver's pod or Ingress was rejected.{{ with .why }} The error: {{ . }}{{ end }}
    checks:
      - kubectl describe challenges -A
    fixes:
      - Correct the solver's credentials and zone in the issuer.
    references: [https://cert-manager.io/docs/configuration/acme/dns01/]
    tests:
      - fires: true
        log: |
          Warning  PresentError  40s (x6 over 4m)  cert-manager  Error presenting challenge: failed to change Route 53 record set: AccessDenied
      - fires: false
        because: it recovered
        log: |
          Warning  PresentError  40s (x6 over 4m)  cert-manager  Error presenting challenge: failed to change Route 53 record set: AccessDenied
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        says: AccessDenied
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: false, reason: 'failed to change Route 53 record set: AccessDenied'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is the first try
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:59:00Z'
          status: {state: pending, presented: false, reason: 'failed to change Route 53 record set: AccessDenied'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.rate-limited
    title: The ACME server (Let's Encrypt) is rate limiting certificate requests
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - text: acme:error:rateLimited
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          reason contains "acme:error:rateLimited" &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
      - {object: Certificate.cert-manager.io, message: Issuing, where: condition("Issuing").since < 604800}
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      Too many certificates were issued for these names, or too many validations failed, and new orders are refused
      until the window passes: an hour for failures, up to a week for duplicates.
    checks:
      - kubectl describe orders -A
    fixes:
      - >-
        Wait until the time that the Order's message gives. Meanwhile stop whatever deletes the Secret or fails the
        challenge, and test against the staging server. Deleting the Certificate does not reset the limit.
    references: [https://letsencrypt.org/docs/rate-limits/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued for this exact set of domains
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued for this exact set of domains
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-1-77
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Ready, message: 'Certificate is up to date and has not expired'}
            - {type: Issuing, status: "False", reason: Failed, message: 'The certificate request has failed to complete and will be retried: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: a later order has worked
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-1-77
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-2-78
            namespace: shop
            creationTimestamp: '2026-03-01T09:30:00Z'
          status: {state: valid}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: nothing has been tried for a month
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-1-77
            namespace: shop
            creationTimestamp: '2026-02-01T09:00:00Z'
          status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'}
          ---
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Ready, message: 'Certificate is up to date and has not expired'}
            - {type: Issuing, status: "False", reason: Failed, message: 'The certificate request has failed to complete and will be retried: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued',
                lastTransitionTime: '2026-02-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.name-rejected
    title: The certificate authority will not issue for this domain name
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - text:
          - acme:error:rejectedIdentifier
          - acme:error:caa
      - pattern: acme:error:(?:malformed|badCSR).*?(?:redundant with a wildcard|CN was longer than|short enough to fit in CN)
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          reason matches "acme:error:(rejectedIdentifier|caa|(malformed|badCSR).*(redundant with a wildcard|CN was longer than|fit in CN))" &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
      - {object: Certificate.cert-manager.io, message: Issuing, where: condition("Issuing").since < 604800}
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The name is not a public one (.local, .svc, a bare host), is forbidden by policy, or has a CAA record that names
      another authority. A common name over 64 bytes, or a name that a wildcard in the same request covers, is refused
      too.
    checks:
      - kubectl describe orders -A | grep -E '^Name:|Reason:'
    fixes:
      - Remove the name from the Certificate, correct the CAA record, or use a private CA issuer.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "cart.local"
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "cart.local"
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        log: |
          E0301 10:00:00.000000 1 sync.go:40] "failed to finalize Order" err="400 urn:ietf:params:acme:error:badCSR: Error finalizing order :: CN was longer than 64 bytes"
      - fires: true
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
            - {type: Issuing, status: "False", reason: Failed, message: 'The certificate request has failed to complete and will be retried: Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "cart.local"',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-1-77
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: errored, reason: 'Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "cart.local"'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: a later order has worked
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-1-77
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: errored, reason: 'Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "cart.local"'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-2-78
            namespace: shop
            creationTimestamp: '2026-03-01T09:30:00Z'
          status: {state: valid}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.no-solver
    title: The issuer has no solver for a certificate's domain
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      text: no configured challenge solvers can be used
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      No solver's selector matches the name, or it is a wildcard, which only DNS-01 can validate.
    checks:
      - kubectl get issuers,clusterissuers -A -o yaml | grep -A12 solvers
    fixes:
      - Add a solver that covers the name.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        log: |
          Warning  Solver  9s  cert-manager  Failed to determine a valid solver configuration for the set of domains on the Order: no configured challenge solvers can be used for this challenge
      - fires: false
        because: it recovered
        log: |
          Warning  Solver  9s  cert-manager  Failed to determine a valid solver configuration for the set of domains on the Order: no configured challenge solvers can be used for this challenge
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued

  - id: cert-manager.issuer-missing
    title: A certificate refers to {{ with .issuer }}the issuer {{ . }}, which{{ else }}an issuer that{{ end }} does not exist
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      - pattern: 'Referenced "(?:Cluster)?Issuer" does not exist|issuers?\.cert-manager\.io "(?<issuer>[^"]+)" not found'
        except: 'work queue no longer exists'
      - {object: CertificateRequest.cert-manager.io, message: Ready, where: age > 300}
    for: 2m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The issuerRef has the wrong name or kind. An Issuer serves only its own namespace, and a ClusterIssuer must be
      referred to as one.
    checks:
      - kubectl get issuers,clusterissuers -A
    fixes:
      - Create the issuer, or correct issuerRef or the Ingress annotation.
    references: [https://cert-manager.io/docs/troubleshooting/]
    tests:
      - fires: true
        log: |
          Normal  IssuerNotFound  9s  cert-manager  Referenced "Issuer" does not exist: issuer.cert-manager.io "letsencrypt" not found
      - fires: false
        because: it recovered
        log: |
          Normal  IssuerNotFound  9s  cert-manager  Referenced "Issuer" does not exist: issuer.cert-manager.io "letsencrypt" not found
          Normal  Issuing  5s  cert-manager  The certificate has been successfully issued
      - fires: true
        log: |
          E0301 10:00:00.000000 1 sync.go:40] "re-queuing item due to error processing" err="clusterissuers.cert-manager.io \"public\" not found"
      - fires: true
        says: the issuer public
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          metadata:
            name: web-1
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
            ownerReferences: [{kind: Certificate, name: web, controller: true}]
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: Pending, message: 'Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io "public" not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the issuer is being installed with it
        log: |
          apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          metadata:
            name: web-1
            namespace: shop
            creationTimestamp: '2026-03-01T09:58:00Z'
            ownerReferences: [{kind: Certificate, name: web, controller: true}]
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: Pending, message: 'Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io "public" not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.issuer-not-ready
    title: 'A cert-manager issuer cannot be initialised{{ with .why }}: {{ . }}{{ end }}'
    component: cert-manager
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:Failed to register ACME account|Failed to verify ACME account|failed to register an ACME account|Error initializing issuer|Error getting keypair for CA issuer|Referenced issuer does not have a Ready status)(?:: (?<why>.{1,200}))?'
      - pattern: 'Failed to update ACME account:? ?(?<why>.{0,200})'
      - pattern: 'acme:error:(?<why>accountDoesNotExist|invalidContact|invalidEmail|externalAccountRequired)'
      - {object: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io], state: failing, message: Ready}
    let:
      signer: 'kind == "ClusterIssuer" ? name : kind == "Issuer" ? namespace + "/" + name : ""'
    for: 2m
    recovery: {text: [ACME account was registered, verified existing registration, Signing CA verified]}
    causes: [cert-manager.issuance-failed]
    caused_by: ['*']
    explanation: >-
      It signs nothing until it is Ready. An ACME issuer needs a valid email address and a path to its server (DNS,
      egress, proxy); a ClusterIssuer's Secrets must be in cert-manager's own namespace.{{ with .why }} The error:
      {{ . }}{{ end }}
    checks:
      - kubectl describe issuers,clusterissuers -A
    fixes:
      - >-
        Create the Secret, correct the ACME email address, or open the path to the issuer's server, whichever its Ready
        condition names.
    references: [https://cert-manager.io/docs/troubleshooting/]
    tests:
      - fires: true
        log: |
          Warning  ErrInitIssuer  40s (x6 over 4m)  cert-manager  Error initializing issuer: secret "root-ca" not found
      - fires: false
        because: it recovered
        log: |
          Warning  ErrInitIssuer  40s (x6 over 4m)  cert-manager  Error initializing issuer: secret "root-ca" not found
          Normal  KeyPairVerified  5s  cert-manager  Signing CA verified
      - fires: true
        log: |
          Warning  ErrUpdateACMEAccount  40s (x6 over 4m)  cert-manager  Failed to update ACME account:400 urn:ietf:params:acme:error:invalidEmail: invalid contact domain
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] "failed to create Order" err="400 urn:ietf:params:acme:error:accountDoesNotExist: Account not found"
      - fires: true
        says: root-ca
        log: |
          apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          metadata: {name: public}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ErrGetKeyPair, message: 'Error getting keypair for CA issuer: secret "root-ca" not found'}
      - fires: false
        quiet: true
        because: it is ready
        log: |
          apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          metadata: {name: public}
          status:
            conditions:
            - {type: Ready, status: "True", reason: KeyPairVerified, message: 'Signing CA verified'}

  - id: cert-manager.dns01-lookup-failed
    title: cert-manager cannot query the domain's name servers for its DNS-01 check
    component: cert-manager
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern:
          - Could not (?:find the (?:SOA record|start of authority)|determine (?:the zone for|authoritative nameservers))
          - 'NS \S+ returned (?:REFUSED|SERVFAIL) for _acme-challenge'
          - When querying the SOA record for the domain
          - 'propagation check failed.{0,40}?(?:dial|read) (?:tcp|udp) \S+:53: '
      - object: Challenge.acme.cert-manager.io
        where: >-
          (reason matches "(?i)could not (find the (SOA record|start of authority)|determine (the zone|authoritative nameservers))" ||
          reason matches "returned (REFUSED|SERVFAIL) for _acme-challenge|When querying the SOA record" ||
          reason matches "DNS-01 challenge propagation: (dial|read) (tcp|udp) [^ ]+:53: ") && age > 300
    for: 5m
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed, cert-manager.dns01-provider-failed]
    explanation: >-
      It looks up the zone and asks its authoritative servers directly. Outbound DNS is blocked, a split-horizon
      resolver shows it a private zone, or the domain's delegation is broken.
    checks:
      - kubectl describe challenges -A
    fixes:
      - >-
        Start cert-manager with --dns01-recursive-nameservers-only and --dns01-recursive-nameservers set to a public
        resolver, or repair the NS records.
    references: [https://cert-manager.io/docs/configuration/acme/dns01/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com."
      - fires: false
        because: the servers answer and the record is not there yet
        log: |
          E0301 10:00:00.000000 1 sync.go:190] "propagation check failed" err="DNS record for \"shop.example.com\" not yet propagated"
      - fires: true
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for DNS-01 challenge propagation: NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the zone has only just been asked
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:58:00Z'
          status: {state: pending, presented: true, reason: 'Waiting for DNS-01 challenge propagation: NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.ca-not-injected
    title: cert-manager's webhook has no CA bundle, so its API cannot be used
    component: cert-manager
    severity: warning
    scope: cluster
    match:
      text: the cert-manager webhook CA bundle is not injected yet
    for: 3m
    recovery: {text: The cert-manager API is ready}
    causes: [webhook.cert-unknown-authority, helm.hook-failed]
    explanation: >-
      The cainjector copies the webhook's CA into its webhook configuration, normally within a minute. It is not
      running, or cannot take its leader lease in kube-system, as on GKE Autopilot.
    checks:
      - kubectl -n cert-manager logs deploy/cert-manager-cainjector --tail=30
    fixes:
      - Get the cainjector running; where kube-system is closed, set global.leaderElection.namespace to cert-manager.
    references: [https://cert-manager.io/docs/troubleshooting/webhook/]
    tests:
      - fires: true
        log: |
          Not ready: the cert-manager webhook CA bundle is not injected yet
      - fires: false
        because: it was injected
        log: |
          Not ready: the cert-manager webhook CA bundle is not injected yet
          The cert-manager API is ready

  - id: cert-manager.nameservers-failing
    title: The certificate authority's {{ .record }} lookup of {{ .domain }} fails at the domain's name servers
    component: cert-manager
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern: 'DNS problem: (?:SERVFAIL|REFUSED|query timed out) looking up (?<record>[A-Z]+) for (?<domain>[\w.-]*\w)'
      - object: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
        where: >-
          reason matches "DNS problem: (SERVFAIL|REFUSED|query timed out) looking up [A-Z]+ for " &&
          age < 604800 && none(objects("Order"), .field("status.state").text == "valid" && .age < age &&
          split(.name, "-")[:-2] == split(name, "-")[:kind == "Order" ? -2 : -3])
      - {object: Certificate.cert-manager.io, message: Issuing, where: condition("Issuing").since < 604800}
    let:
      record: >-
        reason contains " looking up " ? split(split(reason, " looking up ")[1], " ")[0] : ""
      domain: >-
        reason contains "authorization error for " ? split(split(reason, "authorization error for ")[1], ":")[0] : ""
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.domain-not-resolved, cert-manager.issuance-failed]
    explanation: >-
      The authoritative name servers time out or answer SERVFAIL or REFUSED. DNSSEC is broken, the delegation is wrong,
      or they mishandle this type of record. A CAA record need not exist, but the question for it must be answered.
    checks:
      - dig +trace {{ .record }} {{ .domain }}
    fixes:
      - Repair the zone's DNSSEC or delegation, or have the DNS provider answer such queries.
    references: [https://cert-manager.io/docs/troubleshooting/acme/]
    tests:
      - fires: true
        says: CAA lookup of shop.example.com
        log: |
          Reason: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for shop.example.com
      - fires: false
        because: the record does not exist
        log: |
          Reason: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: NXDOMAIN looking up A for shop.example.com
      - fires: true
        says: CAA lookup of shop.example.com
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: invalid, presented: true, reason: 'Error accepting authorization: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for shop.example.com - the nameservers may be malfunctioning'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: a later order has worked
        log: |
          apiVersion: acme.cert-manager.io/v1
          kind: Challenge
          metadata:
            name: web-1-77-31
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {state: invalid, presented: true, reason: 'Error accepting authorization: acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for shop.example.com - the nameservers may be malfunctioning'}
          ---
          apiVersion: acme.cert-manager.io/v1
          kind: Order
          metadata:
            name: web-2-78
            namespace: shop
            creationTimestamp: '2026-03-01T09:30:00Z'
          status: {state: valid}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cert-manager.ingress-misconfigured
    title: cert-manager makes no Certificate for an Ingress or Gateway whose TLS settings are invalid{{ with .object }} ({{ . }}){{ end }}
    component: cert-manager
    severity: warning
    match:
      text:
        - Could not determine issuer for ingress due to bad annotations
        - 'Skipped a TLS block: '
    lasts: 1h
    recovery: {text: Successfully created Certificate}
    explanation: >-
      Its issuer annotations contradict each other or are incomplete, or a TLS entry lacks hosts or secretName. The
      host is served with the controller's default certificate.
    checks:
      - kubectl get events -A --field-selector reason=BadConfig
    fixes:
      - Name one issuer, and give each TLS entry its hosts and a secretName.
    references: [https://cert-manager.io/docs/usage/ingress/]
    tests:
      - fires: true
        log: |
          Warning  BadConfig  40s  cert-manager-ingress-shim  Skipped a TLS block: spec.tls[0].secretName: Required value
      - fires: false
        quiet: true
        because: it was corrected
        log: |
          Warning  BadConfig          4m   cert-manager-ingress-shim  Skipped a TLS block: spec.tls[0].secretName: Required value
          Normal   CreateCertificate  40s  cert-manager-ingress-shim  Successfully created Certificate "web-tls"

  - id: cert-manager.key-cannot-change
    title: A Certificate asks for another kind of private key, but may not replace the one {{ with .secret }}in the Secret {{ . }}{{ else }}that it has{{ end }}
    component: cert-manager
    severity: warning
    match:
      text: 'User intervention required: existing private key in Secret'
      pattern: '^(?:.*?in Secret "(?<secret>[^"]+)")?'
    lasts: 1h
    recovery: {pattern: '%{CERT_ISSUED}', scope: cluster}
    causes: [cert-manager.issuance-failed]
    explanation: >-
      The key's algorithm or size was changed while rotationPolicy is Never, so the certificate is not renewed and will
      expire.
    checks:
      - kubectl get certificates -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,SECRET:.spec.secretName,KEY:.spec.privateKey
    fixes:
      - Set `spec.privateKey.rotationPolicy` to Always, unless a client pins the old key, or undo the change.
    references: [https://cert-manager.io/docs/usage/certificate/]
    tests:
      - fires: true
        says: web-tls
        log: |
          Warning  CannotRegenerateKey  40s  cert-manager-certificates-key-manager  User intervention required: existing private key in Secret "web-tls" does not match requirements on Certificate resource, mismatching fields: [spec.privateKey.algorithm]
      - fires: false
        because: the key is reused
        log: |
          Normal  Reused  40s  cert-manager-certificates-key-manager  Reusing private key stored in existing Secret resource "web-tls"
