version: 1
signatures:
  - id: ingress-nginx.rate-limited
    title: The ingress controller rejects requests that exceed a rate limit
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'limiting requests, excess: [\d.]+ by zone'
        - 'limiting connections by zone'
    for: 10m
    explanation: >-
      Clients get 503 or 429 from NGINX itself, because of the Ingress's limit-rps, limit-rpm or limit-connections
      annotation. Behind a load balancer that hides client addresses, all clients share one allowance. If the client is
      abusive, the limit works as meant.
    checks:
      - kubectl get ingress -A -o yaml | grep 'ingress.kubernetes.io/limit-'
    fixes:
      - 'Raise the limit, or preserve client addresses with `externalTrafficPolicy: Local` or the PROXY protocol.'
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 limiting requests, excess: 5.200 by zone "shop_web_rps", client: 10.8.0.1, server: shop.example
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 limiting requests, excess: 5.200 by zone "shop_web_rps", client: 10.8.0.1, server: shop.example

  - id: ingress-nginx.source-denied
    title: The ingress controller's allow list refuses a private client address, {{ .client }}
    component: ingress-nginx
    severity: warning
    confidence: medium
    printed_by: [ingress-nginx]
    match:
      pattern:
        - 'access forbidden by rule, client: (?<client>(?:10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+)'
    for: 10m
    explanation: >-
      Requests get 403 because their source address is outside whitelist-source-range, or a deny rule covers it. A
      node's or load balancer's address here means that the real client IP is lost to source NAT on the way in.
    checks:
      - kubectl get ingress -A -o yaml | grep source-range
    fixes:
      - >-
        Preserve the client IP with `externalTrafficPolicy: Local`, the PROXY protocol or use-forwarded-headers, or
        widen the range.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 access forbidden by rule, client: 10.8.0.1, server: shop.example
      - fires: false
        because: an outsider is turned away, as intended
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 access forbidden by rule, client: 203.0.113.9, server: shop.example

  - id: ingress-nginx.external-name-not-resolved
    title: ingress-nginx cannot resolve an ExternalName Service's host, {{ .name }}
    component: ingress-nginx
    severity: warning
    match:
      - pattern:
          - 'failed to query the DNS server for %{NAME:name}'
      - pattern: 'error while setting current upstream peer \[?%{NAME:name}\]?:\d+: no host allowed'
    for: 3m
    caused_by:
      - {signature: [coredns.not-ready, dns.lookup-failed], scope: cluster}
    explanation: >-
      The controller looks up the target of an ExternalName Service itself, and its DNS query fails, so the route
      answers 502 or 503. The name is misspelt, gone or not fully qualified, or cluster DNS does not answer.
    checks:
      - kubectl get services -A | grep ExternalName
    fixes:
      - Correct the Service's externalName, or repair cluster DNS.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#externalname
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] dns.lua:152: dns_lookup(): failed to query the DNS server for pay.example:
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] dns.lua:152: dns_lookup(): failed to query the DNS server for pay.example:
      - fires: true
        says: ledger.example.com
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 [lua] balancer.lua:348: balance(): error while setting current upstream peer ledger.example.com:443: no host allowed while connecting to upstream

  - id: ingress-nginx.cert-not-loaded
    title: NGINX cannot load a TLS Secret's certificate or key during handshakes
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'failed to set DER (?:private key|cert): '
        - 'failed to convert (?:certificate chain|private key) from PEM to DER'
    for: 2m
    explanation: >-
      OpenSSL refuses the certificate or private key, so HTTPS fails for that host. The PEM data is malformed, the key
      is too small or of an unsupported type, or it does not match the certificate.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=1000 | grep certificate.lua | tail -3
      - kubectl get secrets -A --field-selector type=kubernetes.io/tls
    fixes:
      - Issue the certificate again with an RSA key of 2048 bits or more, or an ECDSA key, and replace the Secret.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/tls/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] certificate.lua:259: call(): failed to set DER cert: SSL_use_certificate() failed, context: ssl_certificate_by_lua*
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] certificate.lua:259: call(): failed to set DER cert: SSL_use_certificate() failed, context: ssl_certificate_by_lua*

  - id: ingress-nginx.shared-memory-full
    title: ingress-nginx's Lua shared memory is too small for its certificates or backends
    component: ingress-nginx
    severity: warning
    match:
      - pattern:
          - 'certificate_(?:data|servers) dictionary is full'
          - 'error updating configuration: no memory'
      - pattern:
          - 'error setting (?:certificate for \S+|general config:) no memory'
          - 'balancer_ewma\w*:set failed no memory'
    lasts: 30m
    causes: [ingress-nginx.backends-not-updated]
    explanation: >-
      A Lua shared dictionary is full. Evicted certificates are replaced by the default fake one, and new endpoints are
      not stored.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} --tail=1000 | grep -iE 'no memory|is full|LRU' | tail -3 # names the dictionary
    fixes:
      - Enlarge the dictionary with lua-shared-dicts in the controller's ConfigMap.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/#lua-shared-dicts
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] configuration.lua:140: handle_servers(): certificate_data dictionary is full, LRU entry has been removed to store 4f1c
      - fires: false
        because: there is room
        log: |
          2025/03/01 10:00:00 [error] 31#31: *70 [lua] configuration.lua:140: handle_servers(): stored 4f1c
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 [lua] configuration.lua:126: handle_servers(): error setting certificate for shop.example.com: no memory
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 [lua] configuration.lua:170: error setting general config: no memory
      - fires: true
        log: |
          2025/03/01 10:00:00 [warn] 41#41: *77 [lua] ewma.lua:70: store_stats(): balancer_ewma:set failed no memory

  - id: ingress-nginx.annotation-invalid
    title: ingress-nginx refuses the value of an Ingress annotation
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'ingress contains invalid annotation value'
        - 'annotation \S+ contains invalid value(?!, defaulting)'
    lasts: 30m
    causes: [webhook.denied]
    explanation: >-
      Annotation validation, on by default since release 1.12, does not accept this value. The Ingress is rejected or
      the annotation has no effect, so a route that worked before an upgrade can answer 404 or 503.
    checks:
      - 'kubectl -n {{ .namespace }} logs {{ .pod }} --tail=1000 | grep -i annotation | tail -5 # names the Ingress and the annotation'
    fixes:
      - Rewrite the annotation without the characters or variables that validation forbids.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 7 annotations.go:193] "ingress contains invalid annotation value" err="annotation nginx.ingress.kubernetes.io/auth-url contains invalid value"
      - fires: false
        because: a default takes its place
        log: |
          W0301 10:00:00.000000 7 main.go:150] annotation mirror-host contains invalid value, defaulting

  - id: ingress-nginx.worker-crashed
    title: NGINX's worker processes crash with a segmentation fault
    component: ingress-nginx
    severity: critical
    printed_by: [ingress-nginx]
    match:
      pattern:
        - 'worker process \d+ exited on signal (?:11|6|4)\b'
    for: 1m
    causes: [pod.probe-failed]
    explanation: >-
      Workers crash and drop their connections. This is a bug in the controller's release or in a module that is
      switched on (ModSecurity, OpenTelemetry, LuaJIT, GeoIP), or an image that does not suit the CPU.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=1000 | grep -B3 'exited on signal' | tail -20
    fixes:
      - Upgrade or roll back the controller, or turn off the module that was enabled last.
    references:
      - https://kubernetes.github.io/ingress-nginx/troubleshooting/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [alert] 25#25: worker process 41 exited on signal 11 (core dumped)
      - fires: false
        because: it was killed
        log: |
          2025/03/01 10:00:00 [alert] 25#25: worker process 41 exited on signal 9

  - id: ingress-nginx.client-cert-rejected
    title: 'ingress-nginx rejects clients'' certificates{{ with .why }}: {{ . }}{{ end }}'
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'client SSL certificate verify error: \(\d+:(?<why>[^)]{1,80})\)'
    for: 10m
    explanation: >-
      The Ingress requires mutual TLS and answers 400. The CA in its auth-tls-secret did not sign the client's
      certificate or lacks an intermediate, auth-tls-verify-depth is too small, or the certificate has expired.
    checks:
      - 'openssl verify -CAfile <ca.crt> <client.crt> # with the CA from the auth-tls-secret'
    fixes:
      - Put the whole CA chain in the Secret's ca.crt, or reissue the client's certificate.
    references: [https://kubernetes.github.io/ingress-nginx/examples/auth/client-certs/]
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [info] 31#31: *7 client SSL certificate verify error: (21:unable to verify the first certificate) while reading client request headers, client: 10.8.0.99
      - fires: false
        because: a scanner fails the handshake
        log: |
          2025/03/01 10:00:00 [crit] 31#31: *7 SSL_do_handshake() failed (SSL: error:0A00006C:SSL routines::bad key share) while SSL handshaking, client: 10.8.0.99

  - id: ingress-nginx.resolver-failed
    title: 'NGINX cannot resolve {{ .name }} while it serves a request{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    match:
      pattern: '\d %{NAME:name} could not be resolved \(\d+: (?<why>[^)]{1,40})\)'
      except: while requesting certificate status
    for: 3m
    caused_by:
      - {signature: [coredns.not-ready, dns.lookup-failed], scope: cluster}
    explanation: >-
      The lookup of an authentication URL's or proxy target's host failed ({{ .why }}), so the request gets 500 or 502.
      NGINX's resolver uses no search domains, so a Service needs its full name. A timeout means that the DNS server
      does not answer.
    checks:
      - 'kubectl -n {{ .namespace }} exec {{ .pod }} -- nslookup {{ .name }}'
    fixes:
      - Write the name in full, as service.namespace.svc.cluster.local, or repair cluster DNS.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#external-authentication
    tests:
      - fires: true
        says: login.example.com
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 login.example.com could not be resolved (110: Operation timed out), client: 10.8.0.4, server: shop.example.com
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 login could not be resolved (3: Host not found), client: 10.8.0.4
      - fires: false
        because: one lookup failed
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 41#41: *77 login.example.com could not be resolved (110: Operation timed out), client: 10.8.0.4, server: shop.example.com
      - fires: false
        because: only OCSP stapling is lost
        log: |
          2025/03/01 10:00:00 [error] 41#41: ocsp.example.com could not be resolved (110: Operation timed out) while requesting certificate status

  - id: ingress-nginx.auth-secret-unusable
    title: An Ingress's authentication Secret cannot be used, so its requests are refused
    component: ingress-nginx
    severity: warning
    printed_by: [ingress-nginx]
    match:
      pattern:
        - 'the secret \S+ does not contain a key with value auth'
        - cross namespace usage of secrets is not allowed
        - 'unexpected error reading secret \S+ no object matching key'
    lasts: 30m
    explanation: >-
      The Secret that an annotation names is missing, has no `auth` key, or lies in another namespace. ingress-nginx
      refuses the Ingress's requests, usually with 503, rather than serve them unprotected.
    checks:
      - kubectl get ingresses -A -o yaml | grep -E "auth-(tls-)?secret|proxy-ssl-secret"
    fixes:
      - >-
        Create the Secret in the Ingress's namespace, for basic authentication with the htpasswd file under the key
        `auth`.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "error reading Ingress annotation" name="BasicDigestAuth" err="the secret logins does not contain a key with value auth"
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "error reading Ingress annotation" err="cross namespace usage of secrets is not allowed"
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "error reading Ingress annotation" err="unexpected error reading secret shop/logins: no object matching key \"shop/logins\" in local store"
      - fires: false
        because: it reloaded without complaint
        log: |
          I0301 10:00:09.000000 1 main.go:40] "Backend successfully reloaded"

  - id: ingress-nginx.request-header-too-big
    title: NGINX refuses requests whose headers are too large
    component: ingress-nginx
    severity: warning
    match:
      pattern: 'client sent too long header line: "(?:Cookie|Authorization)'
    for: 5m
    explanation: >-
      A cookie or token is longer than one of `large-client-header-buffers` (8 kB by default), so the client gets 400.
    checks:
      - kubectl get configmaps -A -o yaml | grep large-client-header-buffers
    fixes:
      - Raise `large-client-header-buffers` in the controller's ConfigMap, or shrink the cookie.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [info] 41#41: *77 client sent too long header line: "Cookie: cart=aaaa..." while reading client request headers, client: 10.8.0.4
      - fires: false
        because: one client did it once
        excerpt: false
        log: |
          2025/03/01 10:00:00 [info] 41#41: *77 client sent too long header line: "Cookie: cart=aaaa..." while reading client request headers, client: 10.8.0.4
