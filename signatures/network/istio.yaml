version: 1
signatures:
  - id: istio.cni-agent-down
    title: Istio's CNI plugin cannot reach its agent on {{ or .node "the node" }}
    component: istio
    severity: critical
    scope: node
    match:
      pattern: 'failed to contact node Istio CNI agent: failed to send event request'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      In ambient mode the plugin hands each new pod to the istio-cni-node pod, and fails the sandbox rather than let a
      pod start outside the mesh. That pod is not running on this node, or Istio was removed and its plugin is still in
      the CNI configuration.
    checks:
      - kubectl get pods -A -o wide -l k8s-app=istio-cni-node
      - 'sudo sh -c ''grep -l istio-cni /etc/cni/net.d/*'' # on the node'
    fixes:
      - Repair the istio-cni-node pod. If Istio is gone for good, take its entry out of the CNI configuration.
    references:
      - https://istio.io/latest/docs/setup/additional-setup/cni/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): istio-cni cmdAdd failed to contact node Istio CNI agent: failed to send event request: Post "http://unix/cmdadd": dial unix /var/run/istio-cni/pluginevent.sock: connect: no such file or directory
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): istio-cni cmdAdd failed to contact node Istio CNI agent: failed to send event request: Post "http://unix/cmdadd": dial unix /var/run/istio-cni/pluginevent.sock: connect: no such file or directory
          Normal  Started  2s  kubelet  Started container web

  - id: istio.capture-annotation-invalid
    title: 'Istio''s CNI plugin refuses a pod''s traffic annotation for {{ .setting }}'
    component: istio
    severity: warning
    scope: node
    match:
      pattern: 'annotation value error for value (?<setting>\w+); annotationFound'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The traffic.sidecar.istio.io annotations take ports or CIDR ranges separated by commas. With any other value the
      redirection cannot be set up, and the pod does not start.
    checks:
      - kubectl get pods -A -o yaml | grep sidecar.istio.io/
    fixes:
      - Correct the annotation in the workload's pod template.
    references:
      - https://istio.io/latest/docs/setup/additional-setup/cni/
    tests:
      - fires: true
        says: excludeInboundPorts
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): annotation value error for value excludeInboundPorts; annotationFound = true: portList "80;443" invalid: failed parsing port "80;443"
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): annotation value error for value excludeInboundPorts; annotationFound = true: portList "80;443" invalid: failed parsing port "80;443"
          Normal  Started  2s  kubelet  Started container web

  - id: istio.gateway-secret-missing
    title: istiod cannot load a Gateway's TLS Secret{{ with .secret }}, {{ . }}{{ end }}
    component: istio
    severity: warning
    match:
      pattern:
        - 'failed to fetch (?:key and|ca) certificate for (?:kubernetes[\w-]*://%{NAME:secret})?'
    for: 3m
    explanation: >-
      The Secret that credentialName names is missing, lacks its certificate or key, or is not in the namespace of the
      gateway's pods. The gateway resets HTTPS connections for that host.
    checks:
      - istioctl analyze -A
    fixes:
      - Create the Secret in the gateway workload's namespace, or correct credentialName.
    references:
      - https://istio.io/latest/docs/tasks/traffic-management/ingress/secure-ingress/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn ads failed to fetch key and certificate for kubernetes://shop-tls: secret istio-system/shop-tls not found
      - fires: false
        because: the certificate is still being issued
        excerpt: false
        log: |
          2025-03-01T10:00:00.000000Z warn ads failed to fetch key and certificate for kubernetes://shop-tls: secret istio-system/shop-tls not found

  - id: istio.jwks-unavailable
    title: Istio cannot fetch a JWT issuer's public keys, so tokens are rejected
    component: istio
    severity: warning
    match:
      pattern:
        - 'Failed to (?:fetch|refresh) (?:JWT )?public key from (?:jwks URI )?"http'
        - 'JWKS fetch failed for issuer'
        - 'Jwks remote fetch is failed'
        - 'Jwks doesn''t have key to match kid or alg'
    for: 3m
    explanation: >-
      Requests with a valid JWT get 401. The jwksUri of a RequestAuthentication is wrong, unreachable from istiod or
      served with an untrusted certificate, or the issuer has rotated its keys since they were fetched.
    checks:
      - kubectl get requestauthentications -A -o yaml | grep -E 'issuer|jwksUri'
    fixes:
      - Correct jwksUri, and let istiod reach and trust it.
    references:
      - https://istio.io/latest/docs/ops/common-problems/security-issues/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z error model Failed to fetch public key from "https://login.example/keys": context deadline exceeded
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          2025-03-01T10:00:00.000000Z error model Failed to fetch public key from "https://login.example/keys": context deadline exceeded

  - id: istio.authorization-denied
    title: An Istio AuthorizationPolicy denies requests
    component: istio
    severity: warning
    confidence: medium
    match:
      pattern:
        - 'RBAC: access denied'
        - 'enforced denied, matched policy'
        - '(?:dst\.service="(?<service>[^"]+)".*?)?connection closed due to policy rejection'
      except: 'shadow denied|Azure|Microsoft'
    for: 5m
    explanation: >-
      The proxy answers 403 because a DENY policy matches, or the workload has ALLOW policies and none matches. Rules on
      principals or namespaces match only over mutual TLS. If the denial is intended, nothing is wrong.
    checks:
      - kubectl get authorizationpolicies -A
    fixes:
      - Add an ALLOW rule for the caller, and check that the caller is in the mesh.
    references:
      - https://istio.io/latest/docs/ops/common-problems/security-issues/
    tests:
      - fires: true
        log: |
          call to ledger failed: 403 RBAC: access denied
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          call to ledger failed: 403 RBAC: access denied

  - id: istio.no-healthy-upstream
    title: Envoy has no healthy endpoint for a route
    component: istio
    severity: warning
    confidence: low
    precedence: general
    match:
      pattern:
        - 'no healthy upstream\b'
    for: 5m
    caused_by: ['*']
    explanation: >-
      Requests end in 503. The Service has no ready pods, a DestinationRule's subset selects labels that no pod has, or
      outlier detection has ejected every endpoint.
    checks:
      - >-
        kubectl get endpointslices -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,READY:.endpoints[*].conditions.ready' | grep -v true # those with no ready pod
      - istioctl analyze -A
    fixes:
      - Make the Service's pods ready, or correct the subset's labels.
    references:
      - https://istio.io/latest/docs/ops/common-problems/network-issues/
    tests:
      - fires: true
        log: |
          call to ledger failed: rpc error: code = Unavailable desc = no healthy upstream
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          call to ledger failed: rpc error: code = Unavailable desc = no healthy upstream

  - id: istio.hbone-blocked
    title: ztunnel's connections to port 15008 of other pods time out
    component: istio
    severity: warning
    confidence: medium
    match:
      text: maybe a NetworkPolicy is blocking HBONE port
    for: 2m
    explanation: >-
      In ambient mode traffic between pods travels in an HBONE tunnel to port 15008, whatever port the application uses.
      A NetworkPolicy, security group or firewall that allows only the application's ports drops it. A dead destination
      node looks the same.
    checks:
      - kubectl describe networkpolicies -A | grep -E '^Name|To Port'
    fixes:
      - Allow TCP port 15008 in the policies of both pods, and between the nodes.
    references:
      - https://istio.io/latest/docs/ambient/usage/troubleshoot-ztunnel/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z error access connection complete src.addr=10.8.1.4:40112 dst.addr=10.8.2.7:15008 direction="outbound" error="connection timed out, maybe a NetworkPolicy is blocking HBONE port 15008: deadline has elapsed"
      - fires: false
        because: one pod went away
        excerpt: false
        log: |
          2025-03-01T10:00:00.000000Z error access connection complete src.addr=10.8.1.4:40112 dst.addr=10.8.2.7:15008 direction="outbound" error="connection timed out, maybe a NetworkPolicy is blocking HBONE port 15008: deadline has elapsed"

  - id: istio.wasm-not-fetched
    title: Istio's proxy cannot download {{ with .module }}the Wasm plugin {{ . }}{{ else }}a Wasm plugin{{ end }}
    component: istio
    severity: warning
    match:
      text: cannot fetch Wasm module
      pattern: '^(?:.*?Wasm module (?<module>\S*\w))?'
    for: 2m
    causes: [istio.config-rejected]
    explanation: >-
      The proxy's agent fetches a WasmPlugin's module itself. The URL is wrong, the pod cannot reach it, or the pull
      secret is missing. Unless the plugin may fail open, the traffic that it covers is refused.
    checks:
      - kubectl get wasmplugins -A -o yaml | grep -E "url|imagePullSecret|failStrategy"
    fixes:
      - Correct the plugin's `url` or `imagePullSecret`.
    references:
      - https://github.com/istio/istio/blob/master/pkg/wasm/convert.go
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z error wasm error in converting the wasm config to local: cannot fetch Wasm module oci://registry.example.com/filter:1: could not fetch manifest
      - fires: false
        because: one download failed
        excerpt: false
        log: |
          2025-03-01T10:00:00.000000Z error wasm error in converting the wasm config to local: cannot fetch Wasm module oci://registry.example.com/filter:1: could not fetch manifest

  - id: istio.istiod-unreachable
    title: Istio proxies get no configuration from istiod
    component: istio
    severity: critical
    confidence: medium
    precedence: general
    match:
      - pattern: '(?:StreamAggregatedResources|DeltaAggregatedResources) gRPC config stream (?:to \S+ )?closed(?: since [^:]+)?: 14, .*?(?:connection error|no healthy upstream|connect error)'
      - text:
          - Envoy proxy is NOT ready
          - failed to warm certificate
      - text: 'XDS client connection error: gRPC connection error'
    for: 2m
    recovery:
      text:
        - Envoy proxy is ready
        - connected to upstream XDS server
        - connected to delta upstream XDS server
        - Stream established
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
    caused_by:
      - {signature: ['*', dns.lookup-failed], scope: pod}
    explanation: >-
      The sidecar, gateway or ztunnel has not received its configuration or certificate, so the pod stays unready.
      istiod (Pilot) is down, its name does not resolve, a firewall or NetworkPolicy blocks port 15012, or Envoy
      rejected what it was sent.
    checks:
      - kubectl -n istio-system get pods,endpoints -l app=istiod
      - istioctl proxy-status
    fixes:
      - >-
        Get istiod running and reachable on 15012 from this pod. If updates were rejected, correct the EnvoyFilter or
        Gateway at fault.
    references:
      - https://istio.io/latest/docs/ops/diagnostic-tools/proxy-cmd/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn Envoy proxy is NOT ready: config not received from XDS server (is Istiod running?): cds updates: 0 successful, 0 rejected
      - fires: false
        because: it became ready
        log: |
          2025-03-01T10:00:00.000000Z warn Envoy proxy is NOT ready: config not received from XDS server (is Istiod running?): cds updates: 0 successful, 0 rejected
          2025-03-01T10:00:02.000000Z info Envoy proxy is ready
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn xds::client:xds{id=3} XDS client connection error: gRPC connection error connecting to https://istiod.istio-system.svc:15012: status: Unknown, message: "client error (Connect)", source: tcp connect error: Connection refused (os error 111), retrying in 15s
      - fires: false
        because: ztunnel has connected again
        log: |
          2025-03-01T10:00:00.000000Z warn xds::client:xds{id=3} XDS client connection error: gRPC connection error connecting to https://istiod.istio-system.svc:15012: status: Unknown, message: "client error (Connect)", source: tcp connect error: Connection refused (os error 111), retrying in 15s
          2025-03-01T10:00:09.000000Z info xds::client:xds{id=3} Stream established

  - id: istio.routine-reconnect
    title: An Istio proxy renewed its connection to istiod
    component: istio
    severity: info
    precedence: exact
    match:
      pattern: 'gRPC config stream (?:to \S+ )?closed: (?:(?:0|13),|14, .*?received prior goaway: code: NO_ERROR)'
    explanation: >-
      istiod closes each configuration stream about every 30 minutes to spread the load, and the proxy reconnects at
      once.
    checks:
      - istioctl proxy-status
    fixes:
      - Nothing.
    references:
      - https://istio.io/latest/docs/ops/diagnostic-tools/proxy-cmd/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warning envoy config StreamAggregatedResources gRPC config stream closed: 0, 
      - fires: false
        because: istiod is away
        log: |
          2025-03-01T10:00:00.000000Z warning envoy config StreamAggregatedResources gRPC config stream closed: 14, connection error
      - fires: true
        log: |
          warning envoy config StreamAggregatedResources gRPC config stream to xds-grpc closed: 14, closing transport due to: connection error: desc = "error reading from server: EOF", received prior goaway: code: NO_ERROR

  - id: istio.root-cert-mismatch
    title: Istio proxies do not trust istiod's certificate
    component: istio
    severity: critical
    precedence: exact
    match:
      - pattern: '(?:gRPC config stream|failed to warm certificate|failed to sign CSR|failed to generate workload certificate).*?x509: certificate signed by unknown authority'
      - pattern: 'XDS client connection error: .*?invalid peer certificate: UnknownIssuer'
    for: 1m
    recovery:
      text: Envoy proxy is ready
    causes:
      - {signature: istio.istiod-unreachable, scope: pod}
    explanation: >-
      The root CA in the namespace's istio-ca-root-cert ConfigMap is not the one that signed istiod's certificate. The
      CA was replaced or Istio reinstalled, or two control planes overwrite that ConfigMap.
    checks:
      - >-
        kubectl -n {{ .namespace }} get configmap istio-ca-root-cert -o jsonpath='{.data.root-cert\.pem}' | openssl x509 -noout -subject -dates -fingerprint # compare with istio-system's
    fixes:
      - Give all control planes one root, restart istiod, then restart the workloads.
    references:
      - https://istio.io/latest/docs/tasks/security/cert-management/plugin-ca-cert/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn sds failed to warm certificate: authentication handshake failed: x509: certificate signed by unknown authority
      - fires: false
        because: it got its certificate
        log: |
          2025-03-01T10:00:00.000000Z info cache generated new workload certificate
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn xds::client:xds{id=3} XDS client connection error: gRPC connection error connecting to https://istiod.istio-system.svc:15012: status: Unknown, message: "client error (Connect)", source: invalid peer certificate: UnknownIssuer, retrying in 15s

  - id: istio.token-rejected
    title: istiod does not accept a proxy's service account token
    component: istio
    severity: critical
    precedence: exact
    match:
      - pattern: 'gRPC config stream (?:to \S+ )?closed.{0,30}?: 16, authentication failure'
      - text: request authenticate failure
      - pattern: 'XDS client (?:connection )?error: .*?message: "authentication failure'
    for: 1m
    recovery:
      text: Envoy proxy is ready
    causes:
      - {signature: istio.istiod-unreachable, scope: pod}
    explanation: >-
      The proxy gets no certificate, because istiod cannot authenticate it. The token has expired or has the wrong
      audience or issuer, the clocks differ, or in a multi-cluster mesh the cluster id or remote secret is wrong.
    checks:
      - kubectl -n istio-system logs deploy/istiod | grep -i authenticat | tail
    fixes:
      - >-
        Restart the pod, for a fresh token. If istiod still refuses it, correct the token's audience, the clocks, or the
        cluster id and remote secret, as its log says.
    references:
      - https://istio.io/latest/docs/ops/common-problems/security-issues/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn sds failed to warm certificate: create certificate: rpc error: code = Unauthenticated desc = request authenticate failure
      - fires: false
        because: it got its certificate
        log: |
          2025-03-01T10:00:00.000000Z info cache generated new workload certificate
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warn xds::client:xds{id=3} XDS client connection error: gRPC connection error connecting to https://istiod.istio-system.svc:15012: status: Unauthenticated, message: "authentication failure", retrying in 15s

  - id: istio.config-rejected
    title: Envoy rejects the configuration that its control plane sends
    component: istio
    severity: warning
    match:
      - pattern: 'gRPC config for type\.googleapis\.com/\S+ rejected'
      - text: 'DS: ACK ERROR'
    for: 1m
    causes:
      - {signature: istio.istiod-unreachable, scope: pod}
    explanation: >-
      Proxies keep their old listeners or clusters, and new ones never become ready. An EnvoyFilter does not fit this
      Envoy version, Gateways or ServiceEntries conflict, or a listener needs a privileged port.
    checks:
      - istioctl analyze -A; istioctl proxy-status # with Istio
      - kubectl get gateways,httproutes,envoypatchpolicies -A # with Envoy Gateway
    fixes:
      - Correct or remove the resource that the rejection names.
    references:
      - https://istio.io/latest/docs/ops/diagnostic-tools/proxy-cmd/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z warning envoy config gRPC config for type.googleapis.com/envoy.config.listener.v3.Listener rejected: Error adding/updating listener(s) 0.0.0.0_8443: duplicate filter chain
      - fires: false
        because: a routine push
        log: |
          2025-03-01T10:00:00.000000Z info ads LDS: PUSH for node:web-0.shop resources:20

  - id: istio.init-failed
    title: The iptables nat table cannot be used, so a sidecar's traffic redirection is not installed
    component: istio
    severity: critical
    precedence: exact
    match:
      - text: ['Command error output: xtables', 'Command error: xtables']
      - text: unable to initialize table 'nat'
        where: component == "" || component contains "istio" || component contains "linkerd"
    fatal: true
    explanation: >-
      istio-init or linkerd-init must write NAT rules in the pod, as kube-proxy must on the node. The node has not
      loaded the kernel modules for that (iptable_nat, xt_REDIRECT, xt_owner), as on RHEL 8 and later with nftables and
      SELinux, or the container lacks root and the NET_ADMIN and NET_RAW capabilities.
    checks:
      - 'lsmod | grep -E ''iptable_nat|xt_REDIRECT|xt_owner'' # on the node'
    fixes:
      - >-
        Run `sudo modprobe -a iptable_nat xt_REDIRECT xt_owner` on every node, let the init container have NET_ADMIN and
        NET_RAW, or use the mesh's CNI plugin.
    references:
      - https://istio.io/latest/docs/ops/deployment/platform-requirements/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z error Command error output: xtables parameter problem: iptables-restore: unable to initialize table 'nat'
      - fires: false
        because: it is being applied
        log: |
          2025-03-01T10:00:00.000000Z info Running command: iptables-restore --noflush
      - fires: true
        log: |
          2026-03-01T10:00:00.000000Z	error	Command error: xtables parameter problem: iptables-restore: line 9 failed

  - id: istio.cni-not-applied
    title: A pod started without the mesh CNI's traffic redirection
    component: istio
    severity: critical
    match:
      - pattern: 'Error connecting to 127\.0\.0\.6:15002'
      - text:
          - iptables validation failed; workload is not ready for Istio
          - Failed to validate networking configuration
    for: 1m
    explanation: >-
      The validation init container finds no redirection rules. The pod was scheduled before the istio-cni or
      linkerd-cni agent was ready on its node, or another CNI (Cilium with cni.exclusive) removed it from the plugin
      chain.
    checks:
      - >-
        sudo grep -rlE 'istio|linkerd' /etc/cni/net.d # on the node
    fixes:
      - Get the mesh's CNI agent running on the node, then delete the pod. With Cilium set `cni.exclusive=false`.
    references:
      - https://istio.io/latest/docs/setup/additional-setup/cni/
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000000Z error iptables validation failed; workload is not ready for Istio.
      - fires: false
        because: it passed
        log: |
          2025-03-01T10:00:00.000000Z info Validation passed, iptables rules established

  - id: istio.cni-token-rejected
    title: The API server rejects the token of the mesh's CNI plugin on {{ or .node "a node" }}
    component: istio
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'plugin type="(?:istio|linkerd)-cni" (?:name="[^"]*" )?failed \(add\): .{0,80}?Unauthorized'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The credentials in the plugin's kubeconfig on the node have expired, or belong to an agent pod that is gone, so no
      pod can start there.
    checks:
      - kubectl get pods -A -o wide | grep -E 'istio-cni|linkerd-cni'
    fixes:
      - >-
        Restart the mesh's CNI agent on the node. If it cannot start either, remove its entry from the file in
        /etc/cni/net.d first.
    references:
      - https://istio.io/latest/docs/setup/additional-setup/cni/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" name="istio-cni" failed (add): Unauthorized
      - fires: false
        because: another plugin fails
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized

  - id: istio.gateway-not-injected
    title: An Istio gateway was created without injection, so its placeholder image stayed
    component: istio
    severity: critical
    precedence: exact
    match:
      pattern: (?:Failed to pull image|Back-off pulling image) "auto"
    for: 1m
    causes:
      - {signature: pod.image-pull-failed, scope: pod}
    explanation: >-
      The image name auto is replaced by istiod's injection webhook. The pod was created before istiod was ready, or its
      namespace has injection disabled or names another revision.
    checks:
      - kubectl get namespace {{ .namespace }} --show-labels; kubectl get mutatingwebhookconfigurations
    fixes:
      - Correct the namespace's labels, wait for istiod, and delete the pod.
    references:
      - https://istio.io/latest/docs/setup/additional-setup/gateway/
    tests:
      - fires: true
        log: |
          Normal  BackOff  5s (x40 over 9m)  kubelet  Back-off pulling image "auto"
      - fires: false
        because: another image
        log: |
          Normal  BackOff  5s (x40 over 9m)  kubelet  Back-off pulling image "autoscaler:1.2"

  - id: istio.backend-unreachable
    title: Envoy cannot reach the backend of a route
    component: istio
    severity: warning
    confidence: low
    precedence: general
    match:
      pattern: 'upstream connect error or disconnect/reset before headers\..{0,40}?reset reason: (?:connection (?:failure|timeout)|connection termination|remote (?:connection failure|reset)|protocol error|overflow)'
    for: 3m
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Requests end in 503. The application is down or listens only on localhost or another port, the Service's port name
      declares the wrong protocol, mutual TLS is expected on one side only, or a circuit breaker's limit is reached.
    checks:
      - istioctl proxy-config endpoints {{ .pod }} -n {{ .namespace }}; istioctl analyze -A
    fixes:
      - Correct the backend's port and protocol, or its DestinationRule.
    references:
      - https://istio.io/latest/docs/ops/common-problems/network-issues/
    tests:
      - fires: true
        log: |
          upstream connect error or disconnect/reset before headers. reset reason: connection failure
      - fires: false
        because: one pod was restarting
        excerpt: false
        log: |
          upstream connect error or disconnect/reset before headers. reset reason: connection failure

  - id: istio.upstream-tls-mismatch
    title: Envoy's TLS handshake with a backend fails
    component: istio
    severity: warning
    match:
      pattern: 'transport failure reason: TLS[ _]error'
    for: 2m
    explanation: >-
      Requests end in 503. One side expects mutual TLS and the other plain text (a DestinationRule against a
      PeerAuthentication, or a pod without a sidecar), or the certificate has expired or comes from another root CA.
    checks:
      - istioctl x describe pod {{ .pod }} -n {{ .namespace }}
    fixes:
      - Make the DestinationRule's TLS mode fit the backend, or restart workloads whose certificates are stale.
    references:
      - https://istio.io/latest/docs/ops/common-problems/network-issues/
    tests:
      - fires: true
        log: |
          upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268435703:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER
      - fires: false
        because: the backend only closed
        log: |
          upstream connect error or disconnect/reset before headers. reset reason: connection termination

  - id: istio.ztunnel-unavailable
    title: Istio's CNI agent has no connection to ztunnel on {{ or .node "the node" }}
    component: istio
    severity: critical
    scope: node
    match:
      text: no ztunnel connection
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    explanation: >-
      In ambient mode a pod starts only after ztunnel has taken it on. The ztunnel pod on this node is missing or
      crashing, or cannot open the agent's socket.
    checks:
      - kubectl -n istio-system get pods -l app=ztunnel -o wide
    fixes:
      - >-
        Delete the node's ztunnel pod if it is stuck. If there is none, give the DaemonSet a toleration for the node's
        taints.
    references:
      - https://istio.io/latest/docs/ambient/usage/troubleshoot-ztunnel/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): unable to push CNI event (status code 500): no ztunnel connection
      - fires: false
        because: a stale token
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): Unauthorized
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="istio-cni" failed (add): unable to push CNI event (status code 500): no ztunnel connection
          Normal  Started  5s  kubelet  Started container cart

  - id: istio.caller-rejected
    title: An Istio AuthorizationPolicy rejects the callers of {{ .service }}, whose connections are reset
    component: istio
    severity: warning
    match: {finding: istio.authorization-denied, where: service != ""}
    with:
      - {signature: upstream.unreachable, as: caller, where: caller_host == service}
    explanation: >-
      In ambient mode ztunnel closes a connection that no ALLOW policy of the destination matches. A caller outside the
      mesh has no identity, and one that goes through a waypoint arrives with the waypoint's.
    checks:
      - kubectl get authorizationpolicies -A
    fixes:
      - Allow the identity in ztunnel's `src.identity`, or add the caller's namespace to the mesh.
    references: [https://istio.io/latest/docs/ambient/usage/l4-policy/]
    tests:
      - fires: true
        says: ledger.shop.svc.cluster.local
        log: |
          error access connection complete dst.service="ledger.shop.svc.cluster.local" direction="inbound" error="connection closed due to policy rejection: allow policies exist, but none allowed"
          ERROR Get "http://ledger.shop.svc.cluster.local/": read tcp 10.44.0.7:54648->10.100.8.8:80: read: connection reset by peer
      - fires: false
        because: the caller fails to reach another Service
        log: |
          error access connection complete dst.service="ledger.shop.svc.cluster.local" direction="inbound" error="connection closed due to policy rejection: allow policies exist, but none allowed"
          ERROR Get "http://mail.shop.svc.cluster.local/": read tcp 10.44.0.7:54648->10.100.8.9:80: read: connection reset by peer
