version: 1
signatures:
  - id: apiserver.admission-not-ready
    title: The API server refuses writes, because its admission caches have not synced
    component: kube-apiserver
    severity: critical
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern:
        - 'is forbidden: not yet ready to handle request'
    for: 5m
    recovery:
      - {pattern: '%{API_CLIENT_WORKS}'}
    caused_by: ['etcd.*', {signature: api.client-outdated, scope: pod}]
    explanation: >-
      This is no RBAC denial. Admission plugins wait for their informers after a start; if it lasts, the API server
      cannot list some resource from etcd, or an enabled plugin needs an API that is turned off.
    checks:
      - kubectl get --raw '/readyz?verbose'
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=500 | grep -i 'failed to list'
    fixes:
      - Wait a minute after a restart. Otherwise repair what the API server's log says that it fails to list.
    references:
      - https://kubernetes.io/docs/reference/using-api/health-checks/
    tests:
      - fires: true
        log: |
          Error from server (Forbidden): pods "web" is forbidden: not yet ready to handle request
      - fires: false
        because: every start has such a moment
        excerpt: false
        log: |
          I0412 08:15:01.000000       1 deploy.go:40] applying the manifests
          Error from server (Forbidden): pods "web" is forbidden: not yet ready to handle request

  - id: apiserver.ip-family-not-configured
    title: A Service asks for an IP family that the cluster does not have
    component: kube-apiserver
    severity: warning
    match:
      pattern:
        - '"IPv[46]": not configured on this cluster'
        - 'this cluster is not configured for dual-stack services'
    lasts: 30m
    explanation: >-
      The cluster is single-stack: the API server's --service-cluster-ip-range has no range of that family, so it
      rejects the Service.
    checks:
      - kubectl -n kube-system get pods -l component=kube-apiserver -o yaml | grep service-cluster-ip-range
      - >-
        kubectl -n default get service kubernetes -o jsonpath='{.spec.ipFamilies}' # the first family, also on a managed cluster
    fixes:
      - Use ipFamilyPolicy PreferDualStack without ipFamilies, or make the cluster dual-stack.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dual-stack/
    tests:
      - fires: true
        log: |
          The Service "web" is invalid: spec.ipFamilies[0]: Invalid value: "IPv6": not configured on this cluster
      - fires: false
        because: it was accepted
        log: |
          service/web configured

  - id: apiserver.storage-unavailable
    title: The API server exits because it cannot reach etcd, its storage
    component: kube-apiserver
    severity: critical
    precedence: general
    scope: cluster
    match:
      - text:
          - Unable to create storage backend
          - error creating storage factory
          - error waiting for etcd connection
      - pattern: '"command failed" err="context deadline exceeded"'
      - {pattern: 'Error: context deadline exceeded\s*$', where: component == "kube-apiserver"}
      - pattern: 'problem initializing API group.*?context deadline exceeded'
    fatal: true
    printed_by: [kube-apiserver]
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes: [apiserver.unreachable, apiserver.not-responding, network.api-service-unreachable]
    explanation: >-
      The API server got no usable connection to etcd in time and gave up. etcd is down or unreachable, has lost quorum
      and has no leader, or the TLS handshake with it fails over an expired or untrusted certificate. etcd's own log
      tells these apart.
    checks:
      - 'sudo crictl ps -a --name etcd; systemctl status etcd; sudo kubeadm certs check-expiration # on each control-plane node'
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - etcdctl endpoint status --cluster -w table
    fixes:
      - Bring etcd back to health first. The API server then starts by itself.
      - If etcd is healthy, correct `--etcd-servers`, `--etcd-cafile`, `--etcd-certfile` and `--etcd-keyfile`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] "command failed" err="problem initializing API group \"apps\": context deadline exceeded"

  - id: apiserver.endpoints-not-published
    title: The API server cannot publish its address in the kubernetes Service
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: 'Endpoints "kubernetes" is invalid: '
    for: 1m
    causes: [network.api-service-unreachable]
    explanation: >-
      Its --advertise-address is a loopback or link-local address, which an endpoint may not be. The Service has no
      endpoints, so no pod can reach the API.
    checks:
      - kubectl get endpoints kubernetes -n default
    fixes:
      - Set `--advertise-address` to an address of the node that the other nodes can reach.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] unable to sync kubernetes service: Endpoints "kubernetes" is invalid: subsets[0].addresses[0].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8)
      - fires: false
        quiet: true
        because: it published them
        log: |
          W0301 10:00:00.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]

  - id: apiserver.endpoints-flapping
    title: The API servers keep rewriting the endpoints of the kubernetes Service
    component: kube-apiserver
    severity: warning
    scope: cluster
    confidence: medium
    match:
      text: Resetting endpoints for master service
    threshold: {count: 9, within: 2m}
    causes: [network.api-service-unreachable]
    explanation: >-
      Once per start is normal. Every few seconds means that they disagree: they use different secure ports or
      endpoint reconcilers, --apiserver-count is wrong, or one keeps losing its lease in etcd. Pods' connections to
      the API break at each change.
    checks:
      - kubectl get endpoints kubernetes -n default --watch --request-timeout=30s
    fixes:
      - >-
        Give every API server the same `--secure-port` and `--endpoint-reconciler-type=lease`, and its own
        `--advertise-address`.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]
          W0301 10:00:03.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.6]
          W0301 10:00:06.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]
          W0301 10:00:09.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.6]
          W0301 10:00:12.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]
          W0301 10:00:15.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.6]
          W0301 10:00:18.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]
          W0301 10:00:21.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.6]
          W0301 10:00:24.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]
      - fires: false
        quiet: true
        because: one start
        log: |
          W0301 10:00:00.000000 1 main.go:40] Resetting endpoints for master service "kubernetes" to [10.20.0.5]

  - id: apiserver.upgrade-stripped
    title: A proxy in front of the API server breaks exec and port-forward
    severity: warning
    match:
      text: Upgrade request required
    for: 1m
    explanation: >-
      These commands switch the connection to SPDY or WebSocket, and a load balancer or reverse proxy on the way drops
      the Upgrade and Connection headers.
    checks:
      - kubectl config view --minify | grep 'server:'
    fixes:
      - Pass the API server's traffic through as TCP, or have the proxy forward those headers.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/get-shell-running-container/
    tests:
      - fires: true
        log: |
          error: unable to upgrade connection: Upgrade request required
      - fires: false
        because: a kubelet refused
        log: |
          error: unable to upgrade connection: Unauthorized

  - id: apiserver.service-proxy-failed
    title: The API server cannot proxy a request to a Service or pod
    severity: warning
    scope: cluster
    precedence: general
    confidence: medium
    match:
      - text: error trying to reach service
        except: 'metrics\.k8s\.io|loading OpenAPI|failed to download'
      - pattern: 'Error: ''(?:dial tcp|EOF|read tcp|net/http).*?Trying to reach: '''
    for: 3m
    explanation: >-
      The control plane has to open a connection to the pod's address, and cannot. A firewall or security group blocks
      that port, the pod network does not extend to the control plane, or the pod does not listen there.
    checks:
      - 'kubectl get pods -A -o wide # whose address is it, and on which node?'
    fixes:
      - >-
        Allow traffic from the control plane to the pod's port, or use `kubectl port-forward`, which goes through the
        kubelet.
    references:
      - https://kubernetes.io/docs/tasks/access-application-cluster/access-cluster-services/
    tests:
      - fires: true
        log: |
          Error: error trying to reach service: dial tcp 10.44.1.9:8443: i/o timeout
      - fires: false
        because: a plain client
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp 10.44.1.9:8443: i/o timeout
      - fires: true
        log: |
          Error: 'dial tcp 10.244.2.5:9090: getsockopt: no route to host' Trying to reach: 'http://10.244.2.5:9090/'
