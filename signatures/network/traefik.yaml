version: 1
signatures:
  - id: traefik.backend-missing
    title: Traefik drops a route, because its Service, port or endpoints are missing
    component: traefik
    severity: warning
    match:
      - text:
          - kubernetes service not found
          - 'Skipping service: no endpoints found'
      # Fields come in any order, before or after the message.
      - text: Cannot create service
        pattern: '(?:error"?[=:] ?"|create service: )(?:service|service port|endpointslices|endpoints|subset) not found'
    for: 5m
    explanation: >-
      The Ingress or IngressRoute names a Service or port that does not exist in its namespace, or that has no ready
      pods. Requests get 404 or 503.
    checks:
      - kubectl get services,endpointslices -A
    fixes:
      - Correct the backend's name and port, or make its pods ready.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/providers/kubernetes/kubernetes-ingress/
    tests:
      - fires: true
        log: |
          level=error msg="Cannot create service: service not found" providerName=kubernetes serviceName=web namespace=shop
      - fires: false
        because: the Ingress was applied just before its Service
        excerpt: false
        log: |
          level=error msg="Cannot create service: service not found" providerName=kubernetes serviceName=web namespace=shop
      - fires: true
        log: |
          {"level":"error","providerName":"kubernetes","ingress":"web","namespace":"shop","serviceName":"cart","error":"service not found","time":"2026-03-01T10:00:00Z","message":"Cannot create service"}
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="Cannot create service" ingress=web namespace=shop error="service port not found"

  - id: traefik.middleware-missing
    title: A Traefik route refers to {{ with .middleware }}the middleware {{ . }}, which{{ else }}a middleware, entry point or resolver that{{ end }} does not exist
    component: traefik
    severity: warning
    match:
      pattern:
        - middleware "(?<middleware>[^"]+@(?:kubernetescrd|kubernetes|file))" does not exist
        - '@kubernetescrd" does not exist'
        - entryPoint "[^"]+" doesn't exist
        - uses a non-?existent (?:certificate )?resolver
    for: 2m
    explanation: >-
      The router is disabled or left without its certificate. A middleware must be written as
      namespace-name@kubernetescrd, and entry points and resolvers must be defined in the static configuration.
    checks:
      - kubectl get middlewares.traefik.io -A
    fixes:
      - Correct the reference, or create what it names.
    references:
      - https://doc.traefik.io/traefik/providers/overview/
    tests:
      - fires: true
        says: redirect@kubernetescrd
        log: |
          level=error msg="middleware \"redirect@kubernetescrd\" does not exist" routerName=shop-web@kubernetes
      - fires: false
        because: a normal start
        log: |
          level=info msg="Configuration loaded from flags."

  - id: traefik.crds-missing
    title: Traefik's CRDs are missing or belong to another version
    component: traefik
    severity: critical
    precedence: exact
    match:
      pattern: 'could not find the requested resource \(get \w+\.traefik\.(?:io|containo\.us)'
    for: 1m
    explanation: >-
      Traefik serves no custom routes until it can list all its resource types. Helm does not upgrade CRDs, and version
      3 moved them from traefik.containo.us to traefik.io.
    checks:
      - kubectl get crd | grep traefik
    fixes:
      - Apply the CRDs and RBAC of the Traefik version that runs.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/providers/kubernetes/kubernetes-crd/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 reflector.go:140] Failed to watch *v1alpha1.Middleware: failed to list *v1alpha1.Middleware: the server could not find the requested resource (get middlewares.traefik.io)
      - fires: false
        because: a normal start
        log: |
          level=info msg="Configuration loaded from flags."

  - id: traefik.acme-storage-permissions
    title: Traefik turned its ACME resolver off, because acme.json has the wrong permissions
    component: traefik
    severity: warning
    match:
      pattern:
        - 'permissions \d+ for \S+ are too open, please use 600'
        - 'unable to get ACME account: open \S+ permission denied'
    lasts: 24h
    explanation: >-
      The file must have mode 600 and belong to Traefik's user. An fsGroup widens the mode at every mount, after which
      no certificate is issued or renewed.
    checks:
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- ls -l /data
    fixes:
      - 'Set `fsGroupChangePolicy: OnRootMismatch`, and `chmod 600` the file from an init container.'
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/tls/certificate-resolvers/acme/
    tests:
      - fires: true
        log: |
          level=error msg="The ACME resolver \"le\" is skipped from the resolvers list because: unable to get ACME account: permissions 660 for /data/acme.json are too open, please use 600"
      - fires: false
        because: a normal start
        log: |
          level=info msg="Starting provider *acme.Provider"

  - id: traefik.acme-failed
    title: Traefik cannot get a certificate{{ with .domains }} for {{ . }}{{ end }} from its ACME issuer
    component: traefik
    severity: warning
    confidence: medium
    precedence: general
    match:
      text: Unable to obtain ACME certificate for domains
      pattern: '^(?:.*?for domains \[?"(?<domains>[^"]+)")?'
    lasts: 30m
    explanation: >-
      The challenge failed, so Traefik serves its default certificate. The domain's DNS does not point here, port 80 or
      443 is not reachable from the internet, the DNS provider's credentials are wrong, or a rate limit was hit.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep -i acme | tail
    fixes:
      - >-
        Point the domain at Traefik and open port 80 or 443, or correct the DNS provider's credentials, as the issuer's
        error says. Test against its staging server, since failures count towards a rate limit.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/tls/certificate-resolvers/acme/
    tests:
      - fires: true
        log: |
          level=error msg="Unable to obtain ACME certificate for domains \"shop.example.com\": one or more domains had a problem"
      - fires: false
        because: a routine check
        log: |
          level=info msg="Testing certificate renew..." providerName=le.acme

  - id: traefik.tls-secret-unusable
    title: Traefik serves its default certificate, because it cannot use {{ with .secret }}the TLS Secret {{ . }}{{ else }}a route's TLS Secret{{ end }}
    component: traefik
    severity: warning
    match:
      text: Error configuring TLS
      pattern: 'secret (?<secret>\S+) (?:does not exist|is missing the following TLS|contains the following empty TLS)'
    for: 5m
    caused_by:
      - {signature: 'cert-manager.*', via: related}
    explanation: >-
      The Secret must be in the route's own namespace and hold tls.crt and tls.key. It is normally absent for a minute
      while cert-manager issues it.
    checks:
      - kubectl get secrets -A --field-selector type=kubernetes.io/tls
    fixes:
      - >-
        Correct `secretName`, or create the Secret in the route's namespace. If cert-manager should issue it, `kubectl
        describe certificates -A` says why it has not.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/providers/kubernetes/kubernetes-crd/
    tests:
      - fires: true
        says: shop/web-tls
        log: |
          2025-03-01T10:00:00Z ERR Error configuring TLS error="secret shop/web-tls does not exist" ingress=web namespace=shop providerName=kubernetescrd
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR Error configuring TLS error="secret shop/web-tls is missing the following TLS data entries: tls.key" ingress=web namespace=shop providerName=kubernetescrd
      - fires: false
        because: the certificate is still being issued
        excerpt: false
        log: |
          2025-03-01T10:00:00Z ERR Error configuring TLS error="secret shop/web-tls does not exist" ingress=web namespace=shop providerName=kubernetescrd

  - id: traefik.reference-not-allowed
    title: Traefik drops a route that refers to another namespace or to an ExternalName Service
    component: traefik
    severity: warning
    match:
      text:
        - not in the parent resource namespace
        - is not in the IngressRoute namespace
        - externalName services not allowed
    lasts: 30m
    explanation: >-
      Both are turned off by default, because they let one tenant route to the Services of another. The route is left
      out, and its requests get 404.
    checks:
      - kubectl get ingressroutes -A -o yaml | grep -E "name:|namespace:"
    fixes:
      - >-
        Move the object into the route's namespace. Set the provider's `allowCrossNamespace` or
        `allowExternalNameServices` only if everyone who can create a route may reach every Service.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/providers/kubernetes/kubernetes-crd/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR error="service billing/ledger not in the parent resource namespace shop" ingress=web namespace=shop providerName=kubernetescrd
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR Failed to create middleware keys error="middleware billing/auth is not in the IngressRoute namespace shop" ingress=web namespace=shop providerName=kubernetescrd
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR Cannot create service error="externalName services not allowed: shop/ledger" ingress=web namespace=shop providerName=kubernetescrd
      - fires: false
        because: it only announces the setting
        quiet: true
        log: |
          2025-03-01T10:00:00Z WRN Cross-namespace reference between IngressRoutes and resources is enabled providerName=kubernetescrd

  - id: traefik.rule-invalid
    title: Traefik cannot parse a route's rule
    component: traefik
    severity: warning
    match:
      pattern:
        - 'error while parsing rule !?\(*(?:Host|Path|Header|Method|Query|ClientIP)'
        - error while adding rule (?:Host|Path|Header|Method|Query|ClientIP)
    lasts: 30m
    explanation: >-
      The router is left out, so its requests get 404. Values go in backticks, and version 3 takes one value for each
      matcher and has renamed several of them.
    checks:
      - 'kubectl get ingressroutes -A -o yaml | grep match:'
    fixes:
      - Rewrite the rule in this release's syntax.
    references:
      - https://doc.traefik.io/traefik/reference/install-configuration/providers/kubernetes/kubernetes-crd/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR error="error while parsing rule HostHeader(`shop.example.com`): unsupported function: HostHeader" ingress=web namespace=shop providerName=kubernetescrd
      - fires: true
        log: |
          2025-03-01T10:00:00Z ERR error="error while adding rule Host(`a.example.com`,`b.example.com`): unexpected number of parameters; got 2, expected one of [1]" ingress=web namespace=shop providerName=kubernetescrd
      - fires: false
        because: it is the rule of another program
        log: |
          E0301 10:00:00.000000 1 main.go:40] error while parsing rule high-latency: bad duration
