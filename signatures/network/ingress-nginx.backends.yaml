version: 1
signatures:
  - id: ingress-nginx.no-endpoints
    title: The Service {{ .service }} behind an Ingress has no ready pods
    component: ingress-nginx
    severity: warning
    match:
      pattern: 'Service "?(?<service>[\w./-]+)"? does not have any active Endpoint'
    by: [service]
    for: 5m
    explanation: >-
      The controller has no backend to send requests to, and answers 503. The Service's selector matches no pod, its
      pods are not ready, or the Ingress names a port that the Service lacks.
    checks:
      - 'kubectl -n "$(dirname {{ .service }})" describe service "$(basename {{ .service }})" # its selector, ports and endpoints'
    fixes:
      - Make the pods ready, or correct the Service's selector and targetPort.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
    tests:
      - fires: true
        says: shop/web
        log: |
          W0301 10:00:00.000000 7 controller.go:1216] Service "shop/web" does not have any active Endpoint.
      - fires: false
        because: a rollout leaves a short gap
        excerpt: false
        log: |
          W0301 10:00:00.000000 7 controller.go:1216] Service "shop/web" does not have any active Endpoint.

  - id: ingress-nginx.service-missing
    title: An Ingress points at the Service {{ .service }}, which does not exist
    component: ingress-nginx
    severity: warning
    match:
      pattern: Error obtaining Endpoints for Service "(?<service>[^"]+)"
    by: [service]
    for: 5m
    explanation: >-
      Requests for that path get 503. The backend's name is misspelt, or the Service is in another namespace than the
      Ingress.
    checks:
      - kubectl -n "$(dirname {{ .service }})" get ingress,services
    fixes:
      - Create the Service in the Ingress's namespace, or correct the backend.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/ingress/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 7 controller.go:1110] Error obtaining Endpoints for Service "shop/web": no object matching key "shop/web" in local store
      - fires: false
        because: the Ingress was applied just before its Service
        excerpt: false
        log: |
          W0301 10:00:00.000000 7 controller.go:1110] Error obtaining Endpoints for Service "shop/web": no object matching key "shop/web" in local store

  - id: ingress-nginx.cert-unusable
    title: ingress-nginx serves its fake default certificate, because it cannot use {{ with .secret }}the TLS Secret {{ . }}{{ else }}a TLS Secret{{ end }}
    component: ingress-nginx
    severity: warning
    match:
      - pattern:
          - 'Error getting SSL certificate "(?<secret>[^"]+)"'
          - 'SSL certificate "(?<secret>[^"]+)" does not contain a Common Name or Subject Alternative Name'
          - 'Error obtaining X\.?509 certificate'
          - 'Unexpected error validating SSL certificate "(?<secret>[^"]+)"'
          - 'SSL certificate for server "[^"]+" expired'
      - text: Error loading custom default certificate
      - pattern: 'SSL_CTX_use_(?:certificate|PrivateKey).{0,200}?(?:key too small|md too weak|key values mismatch)'
    for: 10m
    explanation: >-
      The Secret{{ with .secret }} {{ . }}{{ end }} in the Ingress's tls section does not exist in that namespace, is
      expired or not a valid key pair, or does not cover the host name. Clients see a certificate warning. OpenSSL also
      refuses RSA keys under 2048 bits and SHA-1 signatures.
    checks:
      - kubectl get certificates,secrets -A | grep -i tls
    fixes:
      - Create the Secret in the Ingress's namespace, or repair the cert-manager Certificate that should issue it.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/tls/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 7 controller.go:1457] Error getting SSL certificate "shop/web-tls": local SSL certificate shop/web-tls was not found. Using default certificate
      - fires: false
        because: every start creates the fallback
        log: |
          I0301 10:00:00.000000 7 main.go:101] "SSL fake certificate created" file="/etc/ingress-controller/ssl/default-fake-certificate.pem"
      - fires: true
        log: |
          nginx: [emerg] SSL_CTX_use_certificate("/etc/ingress-controller/ssl/shop-cart.pem") failed (SSL: error:0A00018F:SSL routines::ee key too small)

  - id: ingress-nginx.upstream-unreachable
    title: The ingress controller cannot connect to backend pods{{ with .upstream }} such as {{ . }}{{ end }}
    component: ingress-nginx
    severity: warning
    confidence: medium
    printed_by: [ingress-nginx]
    match:
      - pattern: '(?:connect\(\) failed|upstream timed out) \(\d+: [^)]+\) while connecting to upstream(?:.*?upstream: "\w+://(?<upstream>%{ADDR:addr}))?'
        except: 'upstream: "\w+://(?:127\.0\.0\.1|\[::1\])'
      - text: no live upstreams while connecting to upstream
        except: 'upstream: "\w+://(?:127\.0\.0\.1|\[::1\])'
    for: 2m
    explanation: >-
      Clients get 502 or 504. A refused connection means that the application does not listen on the Service's
      targetPort, or only on localhost. A timeout or no route means that the pod network between nodes, a firewall or a
      NetworkPolicy blocks the way.
    checks:
      - >-
        kubectl get pods -A -o wide | grep -wF "$(echo {{ .upstream }} | sed -E 's/:[0-9]+$//')" # which pod is it, and on which node?
      - kubectl get networkpolicies -A
    fixes:
      - Correct the targetPort or the listen address, or open the path from the controller to the pod.
    references:
      - https://kubernetes.github.io/ingress-nginx/troubleshooting/
    tests:
      - fires: true
        says: 10.60.3.9:8080
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 connect() failed (111: Connection refused) while connecting to upstream, client: 10.7.0.9, server: shop.example.com, upstream: "http://10.60.3.9:8080/"
      - fires: false
        because: one pod was shutting down
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 connect() failed (111: Connection refused) while connecting to upstream, client: 10.7.0.9, server: shop.example.com, upstream: "http://10.60.3.9:8080/"

  - id: ingress-nginx.upstream-slow
    title: A backend does not answer the ingress controller in time, or drops the connection
    component: ingress-nginx
    severity: warning
    confidence: medium
    printed_by: [ingress-nginx]
    match:
      - pattern:
          - 'upstream timed out \(\d+: [^)]+\) while reading response header'
          - 'recv\(\) failed \(104: [^)]+\) while reading response header from upstream'
      - text: upstream prematurely closed connection while reading response header
    for: 5m
    explanation: >-
      Clients get 504 or 502. The application takes longer than proxy-read-timeout (60 seconds by default), crashes
      during requests, or closes idle keep-alive connections sooner than NGINX does.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep 'while reading response' | tail
    fixes:
      - Repair the backend, or raise the `proxy-read-timeout` annotation for requests that are meant to be slow.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#custom-timeouts
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 upstream timed out (110: Operation timed out) while reading response header from upstream, client: 10.7.0.9
      - fires: false
        because: one request was slow
        excerpt: false
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 upstream timed out (110: Operation timed out) while reading response header from upstream, client: 10.7.0.9

  - id: ingress-nginx.header-too-big
    title: A backend's response headers exceed NGINX's proxy buffer
    component: ingress-nginx
    severity: warning
    printed_by: [ingress-nginx]
    match:
      text: upstream sent too big header
    for: 2m
    explanation: >-
      Large cookies or tokens, typically at an OAuth login, do not fit proxy-buffer-size (4k by default), so the client
      gets 502.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep 'too big header' | tail -3
    fixes:
      - 'Set the annotation `nginx.ingress.kubernetes.io/proxy-buffer-size: 16k` on that Ingress.'
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#proxy-buffer-size
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 upstream sent too big header while reading response header from upstream
      - fires: false
        because: buffering to disk is routine
        log: |
          2025/03/01 10:00:00 [warn] 41#41: *901 an upstream response is buffered to a temporary file

  - id: ingress-nginx.body-too-large
    title: Uploads exceed the ingress controller's body size limit
    component: ingress-nginx
    severity: warning
    printed_by: [ingress-nginx]
    match:
      text: client intended to send too large body
    for: 5m
    explanation: >-
      Requests larger than proxy-body-size (1 MB by default) are rejected with 413 before they reach the application.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep 'too large body' | tail -3
    fixes:
      - Raise the annotation `nginx.ingress.kubernetes.io/proxy-body-size` on that Ingress.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#custom-max-body-size
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 client intended to send too large body: 5242880 bytes
      - fires: false
        because: buffering to disk is routine
        log: |
          2025/03/01 10:00:00 [warn] 41#41: *901 a client request body is buffered to a temporary file

  - id: ingress-nginx.proxy-protocol-mismatch
    title: The ingress controller expects the PROXY protocol, and its clients do not send it
    component: ingress-nginx
    severity: critical
    printed_by: [ingress-nginx]
    match:
      text: while reading PROXY protocol
      except: 'broken header: ""'
    for: 2m
    explanation: >-
      use-proxy-protocol is on, but connections arrive without the header. The load balancer is not set to send it, or
      traffic from inside the cluster bypasses the load balancer.
    checks:
      - kubectl -n {{ .namespace }} get configmaps,services -o yaml | grep -i proxy.protocol
    fixes:
      - Enable the PROXY protocol on both the load balancer and the controller, or on neither.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/miscellaneous/#proxy-protocol
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 broken header: "GET / HTTP/1.1" while reading PROXY protocol, client: 10.7.0.9
      - fires: false
        because: a health check sends nothing
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 broken header: "" while reading PROXY protocol, client: 10.7.0.9

  - id: ingress-nginx.backend-protocol-mismatch
    title: The ingress controller and its backend disagree on the protocol
    component: ingress-nginx
    severity: warning
    printed_by: [ingress-nginx]
    match:
      - pattern: 'SSL_do_handshake\(\) failed.*?while SSL handshaking to upstream'
      - text: upstream sent no valid HTTP/1.0 header
    for: 2m
    explanation: >-
      The controller speaks HTTPS to a plain HTTP port, or HTTP to a TLS or gRPC port, or the backend rejects its TLS
      handshake. Clients get 502.
    checks:
      - kubectl get ingress -A -o yaml | grep backend-protocol
    fixes:
      - Set the `backend-protocol` annotation (HTTP, HTTPS or GRPC) to what the Service's port speaks.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#backend-protocol
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 SSL_do_handshake() failed (SSL: error:0A00010B:SSL routines::wrong version number) while SSL handshaking to upstream
      - fires: false
        because: a client's handshake failed
        log: |
          2025/03/01 10:00:00 [crit] 41#41: *901 SSL_do_handshake() failed (SSL: error:0A00006C:SSL routines::bad key share) while SSL handshaking, client: 10.7.0.9

  - id: ingress-nginx.malformed-response
    title: A backend sends responses that NGINX rejects as invalid HTTP
    component: ingress-nginx
    severity: warning
    printed_by: [ingress-nginx]
    match:
      text:
        - upstream sent invalid header
        - upstream sent duplicate header line
        - upstream sent invalid chunked response
        - upstream sent invalid "Content-Length" header
        - upstream sent "Content-Length" and "Transfer-Encoding" headers at the same time
    for: 2m
    explanation: >-
      The backend's response header is malformed, such as a name with a space in it or a repeated Transfer-Encoding, and
      clients get 502. NGINX has become stricter, so this often starts with an upgrade of the controller.
    checks:
      - 'kubectl -n {{ .namespace }} logs {{ .pod }} | grep ''upstream sent'' | tail -3 # then curl -v the upstream that it names'
    fixes:
      - Correct the header that the line quotes, in the application or in a proxy before it.
    references: [https://nginx.org/en/CHANGES]
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 upstream sent duplicate header line: "Transfer-Encoding: chunked", previous value: "Transfer-Encoding: chunked" while reading response header from upstream
      - fires: false
        because: the client's header is the invalid one
        log: |
          2025/03/01 10:00:00 [info] 41#41: *901 client sent invalid header line: "x y" while reading client request headers

  - id: ingress-nginx.auth-service-failed
    title: The external authentication service of an Ingress fails
    component: ingress-nginx
    severity: warning
    match:
      pattern: 'auth request unexpected status: (?<status>\d+)'
    for: 3m
    caused_by:
      - {signature: [ingress-nginx.upstream-unreachable, dns.name-not-found], scope: pod}
    explanation: >-
      NGINX asks the auth-url before each request and accepts only 2xx, 401 and 403. It got {{ .status }}, so clients
      get 500. The service is down, does not resolve from the controller, or redirects.
    checks:
      - kubectl get ingress -A -o yaml | grep auth-url
    fixes:
      - >-
        Bring the authentication service up if it is down. Otherwise point the `auth-url` annotation at its in-cluster
        address and its check endpoint.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/#external-authentication
    tests:
      - fires: true
        says: '502'
        log: |
          2025/03/01 10:00:00 [error] 40#40: *17 auth request unexpected status: 502 while sending to client, client: 10.20.0.9
      - fires: false
        quiet: true
        because: an ordinary refusal
        log: |
          10.20.0.9 - - [01/Mar/2025:10:00:00 +0000] "GET / HTTP/1.1" 401 172 "-" "curl/8.5.0"

  - id: ingress-nginx.canary-without-primary
    title: '{{ with .canary }}The canary backend {{ . }}{{ else }}A canary Ingress{{ end }} has no primary Ingress to share traffic with'
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'unable to find real backend for alternative backend(?: (?<canary>[\w-]+))?'
        - 'cannot find primary backend'
    for: 10m
    explanation: >-
      A canary only splits the traffic of an ordinary Ingress with the same host and path. There is none, so the
      controller drops the canary's backend.
    checks:
      - kubectl get ingress -A
    fixes:
      - Create the primary Ingress, or give the canary exactly its host and path.
    references: [https://kubernetes.github.io/ingress-nginx/examples/canary/]
    tests:
      - fires: true
        says: shop-cart-canary-80
        log: |
          W0301 10:00:00.000000 812 main.go:120] unable to find real backend for alternative backend shop-cart-canary-80. Deleting.
      - fires: false
        because: it was merged
        log: |
          I0301 10:00:00.000000 812 main.go:120] matching backend shop-cart-80 found for alternative backend shop-cart-canary-80
