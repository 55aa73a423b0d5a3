version: 1
signatures:
  - id: registry.rate-limited
    title: Image pulls have hit the rate limit of {{ or .registry (and .origin "Docker Hub") "a registry" }}
    component: registry
    severity: warning
    scope: cluster
    match:
      - pattern: '%{PULL_FAILED}.*?(?:toomanyrequests|429 Too Many Requests|pull rate limit)'
      - text:
          - 'toomanyrequests:'
          - pull rate limit
        except: '%{PULL_FAILED}'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The registry throttles this address or account, so new pods wait in ImagePullBackOff{{ with .image }} (last for
      {{ . }}){{ end }}. Anonymous pulls from all nodes behind one NAT address share a single allowance, which refills
      only after some hours.
    checks:
      - kubectl get pods -A | grep -E 'ImagePull|ErrImage'
    fixes:
      - Authenticate the pulls with imagePullSecrets, or pull through a mirror or cache.
      - >-
        Use `imagePullPolicy: IfNotPresent` with fixed tags, so that restarts do not count.
    references: [https://docs.docker.com/docker-hub/usage/]
    tests:
      - fires: true
        says: redis:7
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "redis:7": failed to pull and unpack image "docker.io/library/redis:7": 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/exporter:1" in 1s
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "redis:7": failed to pull and unpack image "docker.io/library/redis:7": 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/exporter:1" in 1s
          Normal  Pulled  5s  kubelet  Successfully pulled image "docker.io/library/redis:7" in 2.1s
      - fires: false
        because: this is the API server's throttling
        log: |
          E0301 10:00:00.000000 1 sync.go:40] update failed: 429 Too Many Requests

  - id: registry.unauthorized
    title: >-
      The registry{{ with .registry }} {{ . }}{{ end }} {{ if .anonymous }}wants credentials, and no pull secret gives any,{{ else
      }}refuses the node's credentials{{ end }} for {{ or .image "an image" }}
    component: registry
    severity: warning
    scope: cluster
    match:
      - pattern: '%{PULL_FAILED}.*?(?:(?<anonymous>fetch anonymous token.*?40[13] \w+|no basic auth credentials)|401 Unauthorized|403 Forbidden|unauthorized: |authentication required|denied: |access forbidden|invalid username/password|authorization token has expired)'
        except: 'pull access denied(?!.*no basic auth)|requested access to the resource is denied|toomanyrequests|: not found'
      - pattern: '%{PULL_FAILED}.*?(?:error parsing HTTP 40[13] response|tls: certificate required|Your authorization token has expired)'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The image is in a private registry, and the pull carries no valid login. The pod's imagePullSecrets are missing,
      in another namespace, expired or for another host; on ECR, ACR or Artifact Registry, the node's IAM identity lacks
      the pull permission. Some registries answer the same for a repository that does not exist.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.imagePullSecrets}'
      - kubectl get secrets -n {{ .namespace }} --field-selector type=kubernetes.io/dockerconfigjson
    fixes:
      - >-
        Create a pull secret in the pod's namespace with `kubectl create secret docker-registry` and name it in the pod
        or its service account.
      - For a cloud registry, give the node's role read access (such as AcrPull).
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/]
    tests:
      - fires: true
        says: registry.example.com
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": Error response from daemon: error parsing HTTP 403 response body: invalid character 'x'

  - id: registry.cert-unknown-authority
    title: The container runtime does not trust the certificate of {{ or .registry "the registry" }}
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern:
        - '%{PULL_FAILED}.*?(?:certificate signed by unknown authority|certificate is not trusted)'
        - '%{PULL_FAILED}.*?open /etc/docker/certs\.d/\S+ no such file'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The registry's TLS certificate is self-signed, comes from a private CA, lacks its intermediate, or was replaced by
      an inspecting proxy. Pulls use the trust store of the node's runtime; no Secret or pod setting changes that.
    checks:
      - 'curl -skv -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ 2>&1 | grep issuer # on the node'
    fixes:
      - >-
        Install the CA certificate on every node (the system trust store, /etc/containerd/certs.d/HOST/hosts.toml, or
        registries.yaml on k3s) and restart the runtime.
    references: [https://github.com/containerd/containerd/blob/main/docs/hosts.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to do request: Head "https://registry.example.com/v2/cart/manifests/2.4": x509: certificate signed by unknown authority
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to do request: Head "https://registry.example.com/v2/cart/manifests/2.4": x509: certificate signed by unknown authority
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.cert-dates-invalid
    title: The certificate of {{ or .registry "the registry" }} has expired or is not valid yet, by the node's clock
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?certificate has expired or is not yet valid'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The node's time lies outside the validity of the registry's TLS certificate. For a public registry, suspect the
      node's clock (NTP); for your own, a missed renewal.
    checks:
      - 'timedatectl # on the node'
      - >-
        curl -skv -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ 2>&1 | grep -E '(start|expire) date' # on the node
    fixes:
      - Synchronise the clock, or renew the registry's certificate.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": x509: certificate has expired or is not yet valid
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": x509: certificate has expired or is not yet valid
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.cert-wrong-name
    title: The certificate of {{ or .registry "the registry" }} does not cover the name that images are pulled from
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?x509: (?:certificate is valid for|certificate is not valid for any|cannot validate certificate for|certificate relies on legacy Common Name)'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The host in the image name is not among the certificate's subject alternative names (SANs). Either the certificate
      was issued without it, or DNS, a proxy or an ingress's default certificate answers in the registry's place.
    checks:
      - >-
        curl -skv -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ 2>&1 | grep -E 'Connected|subject' # on the node
    fixes:
      - Reissue the certificate with that name or IP address as a SAN, or correct what the name resolves to.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": x509: certificate is valid for ingress.local, not registry.example.com
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": x509: certificate is valid for ingress.local, not registry.example.com
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.plain-http
    title: '{{ or .registry "The registry" }} speaks plain HTTP, but the runtime insists on HTTPS'
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:server gave HTTP response to HTTPS client|does not look like a TLS handshake|tls: oversized record)'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      Runtimes use TLS for every registry that is not configured as insecure. This one has no TLS, and the node's
      runtime has no such entry for it, or has not loaded it.
    checks:
      - 'sudo grep -r {{ if eq .registry "<registry>" }}-e insecure -e http://{{ else }}{{ .registry }}{{ end }} /etc/containerd /etc/containers /etc/docker /etc/rancher # on the node'
    fixes:
      - >-
        Give the registry a certificate. Only on a network that you trust, declare an http:// endpoint for it on every
        node instead (hosts.toml with config_path for containerd, insecure-registries for Docker) and restart the
        runtime. Images and logins then travel unprotected.
    references: [https://github.com/containerd/containerd/blob/main/docs/hosts.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": http: server gave HTTP response to HTTPS client
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": http: server gave HTTP response to HTTPS client
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s
      - fires: true
        log: |
          FATA[0001] pulling image: rpc error: code = Unknown desc = failed to do request: Head "https://registry.shop.example:5000/v2/cart/manifests/2.4": http: server gave HTTP response to HTTPS client
      - fires: true
        log: |
          no available registry endpoint: failed to do request: Head "https://10.7.0.9:5000/v2/cart/manifests/4": http: server gave HTTP response to HTTPS client

  - id: registry.name-not-resolved
    title: The node cannot resolve the name of the registry{{ with .registry }} {{ . }}{{ end }}, so it cannot pull {{ or .image "images" }}
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:lookup [\w.*-]+(?: on |: )|Temporary failure in name resolution)'
    by: [origin]
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The DNS lookup for the registry fails on the node, so no image can be pulled from it. Pulls use the host's
      /etc/resolv.conf, not cluster DNS: the name is misspelt or known only inside the cluster, or the node's nameserver
      does not answer.
    checks:
      - 'curl -sSI -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ # on the node'
      - 'cat /etc/resolv.conf # on the node'
    fixes:
      - Give the node a working nameserver, or use a registry name that it can resolve.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": dial tcp: lookup registry.example.com on 127.0.0.53:53: read udp 127.0.0.1:40112->127.0.0.53:53: i/o timeout
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": dial tcp: lookup registry.example.com on 127.0.0.53:53: read udp 127.0.0.1:40112->127.0.0.53:53: i/o timeout
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.unreachable
    title: The node cannot reach {{ or .registry "the registry" }} over the network
    component: registry
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '%{PULL_FAILED}.*?(?:i/o timeout|connection refused|no route to host|network is unreachable|connection timed out|TLS handshake timeout|while waiting for connection|Client\.Timeout exceeded|connection reset by peer|proxyconnect|Proxy Authentication Required|": EOF)'
          - '%{PULL_FAILED}.*?(?:Head|Get) "?https?://\S+ (?:Forbidden|remote error: tls: handshake failure)'
        except: 'lookup [\w.*-]+(?: on |: )|dial unix'
      - pattern: '%{PULL_FAILED}.*?(?:stream error: stream ID|http2: server sent GOAWAY|tls: bad record MAC)'
      - pattern: '%{PULL_FAILED}.*?download failed after attempts=\d+: EOF'
    by: [origin]
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      Connections to the registry time out, or are refused or cut, so {{ or .image "the image" }} cannot be pulled. The
      node has no internet egress (NAT gateway, route, firewall), the runtime's HTTP proxy setting is missing or wrong,
      or the registry is down or blocked from this network.
    checks:
      - 'curl -sSI -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ # on the node; 401 means reachable'
      - 'systemctl show containerd --property Environment # on the node'
    fixes:
      - >-
        Open the path to the registry, set HTTPS_PROXY and NO_PROXY in the runtime's unit, or pull from a mirror that
        the node can reach.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": dial tcp 203.0.113.9:443: i/o timeout
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": dial tcp 203.0.113.9:443: i/o timeout
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to copy: stream error: stream ID 3; INTERNAL_ERROR; received from peer
      - fires: true
        log: |
          Warning  Failed  9s (x4 over 6m)  kubelet  Failed to pull image "cart:2.4": error pulling image configuration: download failed after attempts=6: EOF

  - id: registry.server-error
    title: '{{ or .registry "The registry" }} answers pulls with server errors'
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)'
    by: [origin]
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The registry, or a proxy or mirror in front of it, is down or overloaded. Running containers are not affected, but
      a pod that needs a new image cannot start.
    checks:
      - 'curl -sSI -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ # on the node'
    fixes:
      - Restore the registry and its storage, or switch to a mirror. Avoid restarting pods that always pull.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": unexpected status from HEAD request: 503 Service Unavailable
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": unexpected status from HEAD request: 503 Service Unavailable
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.not-a-registry
    title: A web page answers in place of {{ or .registry "the registry" }}
    component: registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:unexpected media type text/html|invalid character ''<'' looking for beginning)'
    by: [origin]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The runtime asked for an image manifest and got HTML. A proxy, login portal or wrongly configured mirror
      intercepts the request, or the image name points at the registry's web interface.
    checks:
      - 'curl -sSi -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ | head -20 # on the node'
    fixes:
      - Correct the registry host or mirror path, or exempt it from the proxy.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to unpack image on snapshotter overlayfs: unexpected media type text/html for sha256:41ab: not found
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to unpack image on snapshotter overlayfs: unexpected media type text/html for sha256:41ab: not found
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: registry.pull-secret-malformed
    title: The registry credentials on the node or in the pull secret cannot be decoded
    severity: warning
    match:
      pattern: '%{PULL_FAILED}.*?(?:illegal base64 data|unable to parse auth field|invalid auth configuration file)'
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.image-pull-failed]
    explanation: >-
      The `auth` value in the image pull secret or the node's Docker config is not the base64 of user:password. It was
      encoded twice or not at all, or holds a line break.
    checks:
      - kubectl -n {{ .namespace }} get secrets --field-selector type=kubernetes.io/dockerconfigjson
    fixes:
      - Recreate the secret with `kubectl create secret docker-registry`.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": illegal base64 data at input byte 4
      - fires: false
        because: they are read and refused
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to authorize: 401 Unauthorized

  - id: registry.policy-blocks
    title: The registry's policy forbids pulling {{ or .image "the image" }}
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:412 Precondition Failed|cannot be pulled due to configured policy|The image is not signed)'
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.image-pull-failed]
    explanation: >-
      Harbor and similar registries refuse an image that is unsigned, not yet scanned, or has vulnerabilities above the
      project's threshold.
    checks:
      - 'skopeo inspect --raw docker://{{ .image }} # with a login to the registry; prints its whole answer'
    fixes:
      - Sign or rebuild the image, or have the project's policy or allowlist changed.
    references: [https://goharbor.io/docs/main/working-with-projects/project-configuration/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": unexpected status from HEAD request to https://registry.example.com/v2/cart/manifests/2.4: 412 Precondition Failed
      - fires: false
        because: the login is refused
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to authorize: 401 Unauthorized

  - id: registry.request-refused
    title: The registry{{ with .registry }} {{ . }}{{ end }} or its mirror answers the pull with 400 or 405
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern:
        - '%{PULL_FAILED}.*?(?:400 Bad Request|405 Method Not Allowed)'
    by: [origin]
    for: 1m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [origin]}]
    explanation: >-
      The server does not take the request as a registry request. Plain HTTP is sent to its HTTPS port, the mirror's
      path is wrong (Nexus, Artifactory and Harbor need the repository in it), a proxy interferes, or the login is
      malformed.
    checks:
      - 'curl -sSi -m 10 https://{{ if eq .registry "docker.io" }}registry-1.{{ end }}{{ .registry }}/v2/ | head -20 # on the node'
      - 'cat /etc/containerd/certs.d/*/hosts.toml # on the node'
    fixes:
      - Correct the scheme, port and path of the registry's endpoint, or re-create the pull secret.
    references: [https://github.com/containerd/containerd/blob/main/docs/hosts.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:1": failed to resolve reference "registry.example.com/cart:1": pulling from host registry.example.com failed with status code [manifests 1]: 400 Bad Request
      - fires: false
        because: the tag is missing
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:1": registry.example.com/cart:1: not found

  - id: registry.blocked-on-node
    title: The node's CRI-O is configured to refuse the registry {{ .registry }}
    severity: warning
    precedence: exact
    match:
      pattern: 'registry (?<registry>\S+) is blocked in /'
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.image-pull-failed]
    explanation: registries.conf marks it as blocked, so no request is sent. On OpenShift the cluster's Image config writes that file.
    checks:
      - 'grep -r -B3 blocked /etc/containers/registries.conf /etc/containers/registries.conf.d # on the node'
    fixes:
      - Pull the image from an allowed registry or mirror, or lift the block.
    references: [https://github.com/cri-o/cri-o]
    tests:
      - fires: true
        says: registry.example
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": registry registry.example is blocked in /etc/containers/registries.conf or /etc/containers/registries.conf.d
      - fires: false
        because: it was pulled
        log: |
          Normal  Pulled  20s  kubelet  Successfully pulled image "registry.example/shop/cart:4" in 2s

  - id: registry.client-cert-refused
    title: The registry{{ with .registry }} {{ . }}{{ end }} asks the node for a client certificate, and accepts none
    severity: warning
    precedence: exact
    match:
      pattern: '%{PULL_FAILED}.*?remote error: tls: (?:bad certificate|certificate required|unknown certificate|expired certificate)'
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.image-pull-failed]
    explanation: >-
      The registry, or a proxy before it, requires mutual TLS. The runtime has no client certificate for this host, or
      one that has expired or is from another CA.
    checks:
      - 'ls -R /etc/containerd/certs.d /etc/containers/certs.d /etc/docker/certs.d # on the node'
    fixes:
      - Install a valid client certificate and key in the runtime's directory for this registry, on every node.
    references: [https://github.com/containerd/containerd/blob/main/docs/hosts.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": failed to do request: Head "https://registry.example/v2/shop/cart/manifests/4": remote error: tls: bad certificate
      - fires: false
        because: the node distrusts the registry
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": failed to do request: Head "https://registry.example/v2/shop/cart/manifests/4": x509: certificate signed by unknown authority
