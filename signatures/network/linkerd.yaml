version: 1
signatures:
  - id: linkerd.destination-unavailable
    title: Linkerd's proxy has no usable endpoint for a destination
    component: linkerd
    severity: warning
    confidence: medium
    precedence: general
    match:
      text:
        - Service entering failfast after
        - service in fail-fast
    for: 3m
    recovery: {text: Service has recovered}
    caused_by:
      - {signature: [linkerd.control-plane-unreachable, linkerd.identity-failed], scope: pod}
    explanation: >-
      The proxy waited for an endpoint, got none, and now fails requests at once with 503 or 504. The Service has no
      ready pods, they cannot be reached, or linkerd-destination does not answer.
    checks:
      - >-
        kubectl get endpointslices -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,READY:.endpoints[*].conditions.ready' | grep -v true # those with no ready pod
      - linkerd check --proxy
    fixes:
      - Make the destination's pods ready, or repair linkerd-destination.
    references:
      - https://linkerd.io/2/tasks/troubleshooting/
    tests:
      - fires: true
        log: |
          [   412.100000s]  WARN ThreadId(01) outbound:proxy{addr=10.8.0.40:80}: linkerd_stack::failfast: Service entering failfast after 3s
      - fires: true
        log: |
          [   412.100000s]  INFO ThreadId(01) outbound: linkerd_app_core::errors::respond: HTTP/1.1 request failed error=logical service 10.8.0.40:80: service in fail-fast
      - fires: false
        because: it recovered
        log: |
          [   412.100000s]  WARN ThreadId(01) outbound:proxy{addr=10.8.0.40:80}: linkerd_stack::failfast: Service entering failfast after 3s
          [   415.100000s]  INFO ThreadId(01) outbound: linkerd_stack::failfast: Service has recovered

  - id: linkerd.authorization-denied
    title: A Linkerd policy refuses a client
    component: linkerd
    severity: warning
    match:
      pattern:
        - 'unauthorized connection on \w+/'
        - unauthorized request on route
        - direct connections must be mutually authenticated
    for: 5m
    explanation: >-
      The port is covered by a Server or a restrictive default policy and no AuthorizationPolicy admits this client, or
      the client is not meshed and so has no identity.
    checks:
      - kubectl get servers,authorizationpolicies,httproutes -A
    fixes:
      - If the client should be let in, mesh it and authorize its identity.
    references:
      - https://linkerd.io/2/tasks/troubleshooting/
    tests:
      - fires: true
        log: |
          [   412.100000s]  INFO ThreadId(01) inbound: linkerd_app_core::serve: Connection closed error=unauthorized connection on server/web
      - fires: true
        log: |
          [   412.100000s]  INFO ThreadId(01) inbound: linkerd_app_core::serve: Connection closed error=unauthorized request on route
      - fires: true
        log: |
          [   412.100000s]  INFO ThreadId(01) inbound: linkerd_app_core::serve: Connection closed error=direct connections must be mutually authenticated
      - fires: false
        because: one stray client was refused
        excerpt: false
        log: |
          [   412.100000s]  INFO ThreadId(01) inbound: linkerd_app_core::serve: Connection closed error=unauthorized connection on server/web

  - id: linkerd.identity-failed
    title: Linkerd proxies cannot get their identity certificate
    component: linkerd
    severity: critical
    match:
      text:
        - Failed to certify identity
        - Failed to obtain identity
        - Failed to verify issuer credentials
        - Failed to initialize identity service
        - 'issuer cert is within its validity period: issuer certificate is not valid'
    for: 2m
    recovery:
      text: Certified identity
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
    explanation: >-
      Without a certificate a meshed pod never becomes ready. The issuer certificate or trust anchor has expired (after
      one year by default) or they do not match, or linkerd-identity cannot be reached.
    checks:
      - linkerd check --proxy
    fixes:
      - Replace the expired issuer certificate or trust anchor, then restart the control plane and the workloads.
    references:
      - https://linkerd.io/2/tasks/replacing_expired_certificates/
    tests:
      - fires: true
        log: |
          [  12.000000s] ERROR ThreadId(02) identity: linkerd_proxy_identity_client::certify: Failed to obtain identity error=invalid peer certificate: Expired
      - fires: false
        because: it got one
        log: |
          [  12.000000s] ERROR ThreadId(02) identity: linkerd_proxy_identity_client::certify: Failed to obtain identity error=invalid peer certificate: Expired
          [  22.000000s]  INFO ThreadId(02) daemon:identity: linkerd_app: Certified identity id=web.shop.serviceaccount.identity.linkerd.cluster.local

  - id: linkerd.control-plane-unreachable
    title: Linkerd proxies cannot reach the control plane
    component: linkerd
    severity: critical
    confidence: medium
    precedence: general
    match:
      text:
        - Failed to resolve control-plane component
        - Waiting for identity to be initialized
        - linkerd-proxy failed to become ready within
    for: 3m
    recovery:
      text: Certified identity
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
    caused_by:
      - {signature: ['*', dns.lookup-failed], scope: pod}
    explanation: >-
      Proxies need the identity, destination and policy services before their pod can start. Those pods are not ready,
      cluster DNS fails or uses another domain, or the network between nodes blocks them.
    checks:
      - linkerd check; kubectl -n linkerd get pods -o wide
    fixes:
      - >-
        Get the linkerd-identity and linkerd-destination pods ready, restore cluster DNS, or set `clusterDomain` to the
        cluster's own.
    references:
      - https://linkerd.io/2/tasks/troubleshooting/
    tests:
      - fires: true
        log: |
          [  15.000000s]  WARN ThreadId(01) linkerd_app: Waiting for identity to be initialized...
      - fires: false
        because: it got one
        log: |
          [  15.000000s]  WARN ThreadId(01) linkerd_app: Waiting for identity to be initialized...
          [  22.000000s]  INFO ThreadId(02) daemon:identity: linkerd_app: Certified identity id=web
