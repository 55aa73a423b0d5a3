version: 1
signatures:
  - id: ingress-nginx.workers-exhausted
    title: NGINX's workers run out of connections, threads or memory
    component: ingress-nginx
    severity: critical
    printed_by: [ingress-nginx]
    match:
      - pattern:
          - 'worker process \d+ exited (?:on signal 9|with fatal code)'
          - 'pthread_create\(\) failed \(11: Resource'
          - '(?:socketpair|fork)\(\) failed while spawning "worker process"'
      - text: worker_connections are not enough
    for: 1m
    causes:
      - {signature: pod.probe-failed, scope: pod}
    explanation: >-
      Workers hit max-worker-connections, or are killed. With worker-processes left at auto, NGINX starts one
      for each core of the host, which can exceed the pod's memory or process limit.
    checks:
      - kubectl -n {{ .namespace }} top pod {{ .pod }}
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=1000 | grep -E 'worker_connections|exited on signal|pthread_create' | tail -3
    fixes:
      - Set `worker-processes` to fit the pod's limits, raise those limits or `max-worker-connections`, or add replicas.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/#worker-processes
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [alert] 41#41: 16384 worker_connections are not enough
      - fires: false
        because: a reload retires workers
        log: |
          2025/03/01 10:00:00 [notice] 20#20: worker process 41 exited with code 0
      - fires: true
        log: |
          2025/03/01 10:00:00 [alert] 40#40: pthread_create() failed (11: Resource temporarily unavailable)

  - id: ingress-nginx.system-call-refused
    title: The node does not let NGINX start its workers
    severity: critical
    match:
      - pattern:
          - 'socketpair\(\) failed while spawning "worker process" \((?:13|1):'
          - 'io_setup\(\) failed \((?:38|1):'
    precedence: exact
    for: 1m
    causes: [ingress-nginx.workers-exhausted, pod.probe-failed, pod.crash-loop]
    explanation: >-
      A system call that every worker needs is denied or missing, so nothing serves traffic. Permission denied points to
      an AppArmor or seccomp profile that does not suit the kernel, as on Proxmox and in LXC. Function not implemented
      means a kernel without asynchronous I/O, or an image run under CPU emulation.
    checks:
      - 'sudo journalctl -k | grep -i ''apparmor.*denied'' | tail # on the node'
    fixes:
      - >-
        Update the runtime's AppArmor or seccomp profile, or run the image built for this CPU.
    references:
      - https://kubernetes.io/docs/tutorials/security/apparmor/
    tests:
      - fires: true
        log: |
          2025/04/12 08:15:02 [alert] 27#27: socketpair() failed while spawning "worker process" (13: Permission denied)
      - fires: false
        because: that is a limit on descriptors
        log: |
          2025/04/12 08:15:02 [alert] 27#27: socketpair() failed while spawning "worker process" (24: Too many open files)

  - id: ingress-nginx.snippets-refused
    title: ingress-nginx refuses an Ingress for its snippet annotations
    component: ingress-nginx
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text:
        - Snippet directives are disabled by the Ingress administrator
        - contains risky annotation
    lasts: 15m
    explanation: >-
      Snippets are off by default since controller 1.9, and from 1.12 annotations above annotations-risk-level are
      refused too. An Ingress that worked before the upgrade is now rejected or ignored.
    checks:
      - kubectl get ingress -A -o yaml | grep snippet
    fixes:
      - >-
        Replace the snippet with ordinary annotations, or set `allow-snippet-annotations: "true"` and
        `annotations-risk-level: Critical`. Those let whoever writes an Ingress read the controller's secrets.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/#allow-snippet-annotations
    tests:
      - fires: true
        log: |
          admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: nginx.ingress.kubernetes.io/server-snippet annotation cannot be used. Snippet directives are disabled by the Ingress administrator
      - fires: false
        because: it was accepted
        log: |
          I0301 10:00:00.000000 7 main.go:107] "successfully validated configuration, accepting" ingress="shop/web"

  - id: ingress-nginx.route-duplicate
    title: '{{ with .other }}An Ingress claims the same host and path as {{ . }}{{ else }}Two Ingresses claim the same host and path{{ end }}'
    component: ingress-nginx
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern: 'is already defined in ingress(?: (?<other>[\w./-]+))?'
    lasts: 15m
    explanation: >-
      The admission webhook rejects the new Ingress as a duplicate, because {{ or .other "another one" }} already routes
      that host and path. A renamed release often leaves the old one behind.
    checks:
      - kubectl get ingress -A
    fixes:
      - >-
        Use another host or path. Delete or change the older Ingress only once you know that its traffic may move, since
        it is the one that serves now.
    references:
      - https://kubernetes.github.io/ingress-nginx/how-it-works/
    tests:
      - fires: true
        log: |
          admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: host "shop.example.com" and path "/" is already defined in ingress shop/web
      - fires: false
        because: it was accepted
        log: |
          I0301 10:00:00.000000 7 main.go:107] "successfully validated configuration, accepting" ingress="shop/web"

  - id: ingress-nginx.version-unsupported
    title: This ingress-nginx release is too new for the cluster
    component: ingress-nginx
    severity: critical
    match:
      pattern: 'ingress-nginx requires Kubernetes v[\d.]+ or higher'
    fatal: true
    explanation: >-
      The controller needs the networking.k8s.io/v1 Ingress API, which this Kubernetes version does not serve, so it
      exits.
    checks:
      - kubectl version; kubectl api-resources | grep -i ingress
    fixes:
      - Upgrade the cluster, or install a controller release that supports its version.
    references:
      - https://github.com/kubernetes/ingress-nginx#supported-versions-table
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 7 main.go:110] ingress-nginx requires Kubernetes v1.19.0 or higher
      - fires: false
        because: the API is only deprecated
        log: |
          W0301 10:00:00.000000 7 warnings.go:70] networking.k8s.io/v1beta1 Ingress is deprecated in v1.19+, unavailable in v1.22+

  - id: ingress-nginx.own-service-missing
    title: ingress-nginx exits, because {{ with .service }}the Service {{ . }} that its flags name{{ else }}a Service named in its flags{{ end }} does not exist
    component: ingress-nginx
    severity: critical
    match:
      pattern: 'No service with name (?<service>\S+) found'
    fatal: true
    explanation: >-
      The Service given in --default-backend-service or --publish-service ({{ .service }}) is missing or in another
      namespace.
    checks:
      - kubectl -n {{ .namespace }} get services
    fixes:
      - Create the Service, or correct `--publish-service` or `--default-backend-service`.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/cli-arguments/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 7 main.go:83] No service with name ingress/default-http-backend found: services "default-http-backend" not found
      - fires: false
        because: it exists
        log: |
          I0301 10:00:00.000000 7 main.go:87] "Valid default backend" service="ingress/default-http-backend"

  - id: ingress-nginx.files-not-writable
    title: ingress-nginx cannot write its own files
    component: ingress-nginx
    severity: critical
    match:
      - pattern: could not create PEM certificate file .*?(?:permission denied|read-only)
      - text: unexpected error storing fake SSL Cert
    fatal: true
    explanation: >-
      The container runs as another user than the image expects (101, and 33 before release 0.27), or its root file
      system is read-only, so it lacks permission to write its certificates.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A12 securityContext
    fixes:
      - 'Set `runAsUser: 101`, or mount an emptyDir over /etc/ingress-controller and /tmp.'
    references:
      - https://kubernetes.github.io/ingress-nginx/troubleshooting/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 7 ssl.go:389] unexpected error storing fake SSL Cert: could not create PEM certificate file /etc/ingress-controller/ssl/default-fake-certificate.pem: permission denied
      - fires: false
        because: it was written
        log: |
          I0301 10:00:00.000000 7 main.go:101] "SSL fake certificate created"

  - id: ingress-nginx.start-failed
    title: ingress-nginx cannot start
    component: ingress-nginx
    severity: critical
    confidence: medium
    precedence: general
    match:
      text:
        - Unexpected error obtaining ingress-nginx pod
        - Invalid NGINX configuration template
        - Error creating prometheus collector
    fatal: true
    recovery:
      text: Backend successfully reloaded
    caused_by:
      - {signature: ['*', rbac.forbidden, network.api-service-unreachable], scope: pod}
    explanation: >-
      The controller exits before NGINX runs. It must read its own pod (POD_NAME, POD_NAMESPACE and RBAC), parse its
      template and open its metrics socket. A custom template must match the controller's version.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | tail
    fixes:
      - >-
        Restore POD_NAME, POD_NAMESPACE, the controller's RBAC or its own template, whichever the error names, or roll
        the release back.
    references:
      - https://kubernetes.github.io/ingress-nginx/troubleshooting/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 7 nginx.go:170] Invalid NGINX configuration template: template: nginx.tmpl:41: function "buildOpentracing" not defined
      - fires: false
        because: a normal start
        log: |
          I0301 10:00:00.000000 7 nginx.go:307] "Starting NGINX process"

  - id: ingress-nginx.path-refused
    title: ingress-nginx refuses a path that is not valid for its pathType
    component: ingress-nginx
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text: cannot be used with pathType
    lasts: 15m
    explanation: >-
      With strict-validate-path-type, the default from 1.12, Exact and Prefix paths may hold only plain characters.
      Regular expressions, and in some releases the dot in cert-manager's challenge path, are rejected.
    checks:
      - kubectl get ingress -A -o yaml | grep -B1 pathType
    fixes:
      - 'Use `pathType: ImplementationSpecific`, or set `strict-validate-path-type: "false"`.'
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/#strict-validate-path-type
    tests:
      - fires: true
        log: |
          admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress contains invalid paths: path /api(/|$)(.*) cannot be used with pathType Prefix
      - fires: false
        because: it was accepted
        log: |
          I0301 10:00:00.000000 7 main.go:107] "successfully validated configuration, accepting" ingress="shop/web"

  - id: ingress-nginx.backends-not-updated
    title: ingress-nginx cannot hand new endpoints to NGINX
    component: ingress-nginx
    severity: critical
    confidence: medium
    match:
      - text:
          - Dynamic reconfiguration failed
          - Unexpected failure reconfiguring NGINX
      - text: 'could not parse backends data'
    for: 2m
    recovery:
      text:
        - Dynamic reconfiguration succeeded
        - Backend successfully reloaded
    causes:
      - {signature: pod.probe-failed, scope: pod}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The controller posts backends to NGINX on a local port, and that fails, so traffic goes to old pods. NGINX is not
      running or is starved of CPU, or a Lua shared dictionary is too small for the number of backends or certificates.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep -E 'emerg|alert|no memory'
    fixes:
      - Raise the pod's resources or `lua-shared-dicts`, or lower `worker-processes`.
    references:
      - https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/#lua-shared-dicts
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 7 controller.go:236] Dynamic reconfiguration failed: unexpected error code: 400
      - fires: false
        because: NGINX was still starting
        excerpt: false
        log: |
          W0301 10:00:00.000000 7 controller.go:236] Dynamic reconfiguration failed: unexpected error code: 400
      - fires: true
        log: |
          2025/03/01 10:00:00 [error] 31#31: *7 stream [lua] tcp_udp_balancer.lua:104: could not parse backends data: Expected value but found invalid token at character 1

  - id: ingress-nginx.routine-warning
    title: ingress-nginx logged a routine warning
    component: ingress-nginx
    severity: info
    printed_by: [ingress-nginx]
    match:
      - pattern: 'SSL_do_handshake\(\) failed .*?while SSL handshaking, client'
      - text:
          - SSL certificate chain completion is disabled
          - No IngressClass resource with name nginx found
          - is buffered to a temporary file
    explanation: >-
      The controller mentions its defaults at start, buffers large bodies on disk, and logs scanners and old clients
      whose TLS handshake fails. None of this is a fault of the controller.
    checks:
      - kubectl get pods -A -l app.kubernetes.io/name=ingress-nginx
    fixes:
      - Nothing.
    references:
      - https://kubernetes.github.io/ingress-nginx/troubleshooting/
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [warn] 41#41: *901 a client request body is buffered to a temporary file /tmp/client-body/0000000001
      - fires: false
        because: an upload was refused
        log: |
          2025/03/01 10:00:00 [error] 41#41: *901 client intended to send too large body: 5242880 bytes

  - id: ingress-nginx.hash-too-small
    title: NGINX's {{ .table }} table is too small for the configured names
    component: ingress-nginx
    severity: warning
    match:
      pattern:
        - 'could not build (?<table>\w+_hash), you should increase'
    for: 1m
    recovery: {text: Backend successfully reloaded}
    causes: [ingress-nginx.reload-failed]
    explanation: >-
      A very long host name, or very many, exceed the hash's bucket or total size. NGINX rejects the configuration, so
      no Ingress change takes effect.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} | grep 'could not build' | tail -3 # names the setting to raise
    fixes:
      - Raise `server-name-hash-bucket-size`, `map-hash-bucket-size` or the matching maximum in the controller's ConfigMap.
    references: [https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/]
    tests:
      - fires: true
        log: |
          nginx: [emerg] could not build server_names_hash, you should increase server_names_hash_bucket_size: 64
      - fires: false
        because: NGINX carries on
        log: |
          nginx: [warn] could not build optimal proxy_headers_hash, you should increase either proxy_headers_hash_max_size: 512 or proxy_headers_hash_bucket_size: 64; ignoring proxy_headers_hash_bucket_size

  - id: ingress-nginx.template-mismatch
    title: The custom NGINX template does not fit this version of ingress-nginx
    component: ingress-nginx
    severity: critical
    match:
      pattern: 'template: nginx\.tmpl:(?<line>\d+):\d+: executing'
    for: 1m
    recovery: {text: Backend successfully reloaded}
    causes: [ingress-nginx.reload-failed]
    explanation: >-
      Line {{ .line }} of nginx.tmpl uses a field or function that the controller lacks, so no configuration can be
      rendered. A mounted copy of the template was kept across an upgrade.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -B2 -A2 /etc/nginx/template
    fixes:
      - Apply your changes to the template that ships with this version, or stop mounting one.
    references: [https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/custom-template/]
    tests:
      - fires: true
        says: Line 410
        log: |
          E0301 10:00:00.000000 7 controller.go:205] Unexpected failure reloading the backend:
          template: nginx.tmpl:410:14: executing "nginx.tmpl" at <$cfg.EnableOpentracing>: can't evaluate field EnableOpentracing in type config.Configuration
      - fires: false
        because: it reloaded
        log: |
          I0301 10:00:00.000000 7 controller.go:210] "Backend successfully reloaded"
