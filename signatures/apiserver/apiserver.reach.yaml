version: 1
signatures:
  - id: apiserver.unreachable
    title: >-
      The API server{{ with .addr }} at {{ . }}{{ end }} {{ if .refused }}refuses
      connections{{ else if .timeout }}cannot be reached: connections time out{{ else if .no_route }}cannot be
      reached: there is no route to it{{ else }}cannot be reached{{ end }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    precedence: general
    # The API server's own informers dial it before it listens and while it stops.
    match:
      pattern:
        - '%{API_URL}.*?%{WAY}'
        - 'dial tcp (?<addr>%{HOST:host}:%{API_PORT:port}): .{0,90}?%{WAY}'
        - 'dial tcp (?<addr>%{HOST:host}:(?<port>6443)): (?:connect|getsockopt):'
        - 'The connection to the server (?<addr>%{HOST:host}(?::%{PORT:port})?) (?<refused>was refused)'
        - 'Unable to connect to the server: (?:dial tcp (?<addr>%{HOST:host}:%{PORT:port}))?.*?%{WAY}'
        - 'Failed to connect to (?<host>%{HOST}) port (?<port>6443).*?%{WAY}'
        - 'Failed to connect to %{HOST}/%{HOST:host}:(?<port>6443)\b'
        - '(?:failed to (?:list|watch) \*|Unable to register node|retrieving resource lock|ensure lease exists|Failed to get status for pod).*?%{API_URL}\S* dial tcp \S+(?: (?:con|get|i/)[a-z/ :]*)?[>$.…]*\s*$'
        - 't read version from server: Get \S+ dial tcp (?<addr>%{HOST:host}:%{PORT:port}): .{0,20}?%{WAY}'
      except:
        - '%{NOT_AN_API_CALL}'
        - '%{API_SERVICE_URL}'
        - 'read (?:tcp|udp)\s'
      where: component != "kube-apiserver" || !(loopback(host) || host in ["localhost", "[::1]"])
    by: [addr]
    for: 25s
    recovery:
      - {pattern: '%{API_BACK}', scope: cluster, settle: 10s}
      - pattern: '%{API_CLIENT_WORKS}'
      - {pattern: 'Serving securely on (?:\[::\]|0\.0\.0\.0):(?:6443|16443|8443|443)\b', scope: cluster, settle: 10s}
      - {pattern: 'Serving securely on (?<addr>%{HOST}:(?:%{API_PORT}|8443|443))', scope: cluster, settle: 10s}
    causes: [network.api-service-unreachable, apiserver.connection-dropped, leader-election.lost,
        leader-election.lock-unavailable, controller.cache-sync-timeout, kubelet.node-not-registered, node.not-ready,
        cni.not-ready, kubeadm.phase-failed, pod.crash-loop, pod.not-ready, pod.probe-failed, pod.pending]
    explanation: >-
      {{ or .component "A client" }} cannot connect to the Kubernetes API. {{ if .refused }}The host answers but
      nothing listens on that port: kube-apiserver is down or restarting (often because of etcd, an expired
      certificate or a stopped kubelet), the load balancer or local proxy in front of it is not running, or the
      kubeconfig names the wrong address.{{ else if .timeout }}Packets get no answer: a firewall or security group
      drops them, the endpoint is private or limited to authorized networks, the control-plane host or its load
      balancer is down, or the kubeconfig holds an old address.{{ else }}The control-plane host is down or has changed
      its IP address, no node holds the virtual IP, a route is missing, or a host firewall such as firewalld rejects
      the port.{{ end }} Credentials play no part, as the connection is never made.
    checks:
      - >-
        curl -k --max-time 5 {{ if eq .addr "<addr>" }}"$(kubectl config view --minify -o jsonpath='{..server}')"{{ else }}https://{{ .addr }}{{ end }}/livez # from the client's host, then from a control-plane node
      - 'sudo crictl ps -a --name kube-apiserver # on a control-plane node; read an exited one with crictl logs'
      - 'sudo ss -ltnp | grep kube-apiserver # on a control-plane node'
    fixes:
      - >-
        If kube-apiserver is not running, fix what its last log lines name, and make sure that the kubelet and etcd
        are up.
      - >-
        If it answers locally, open the port in the firewall, repair the load balancer, or correct `server:` in the
        client's kubeconfig.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    tests:
      - fires: true
        says: at 10.20.0.5:6443 refuses
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/apis/apps/v1/deployments?limit=500": dial tcp 10.20.0.5:6443: connect: connection refused
      - fires: true
        says: time out
        log: |
          Unable to connect to the server: dial tcp 198.51.100.9:443: i/o timeout
      - fires: true
        says: no route
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://api.shop.test/api/v1/nodes/w1": dial tcp 10.20.0.5:443: connect: no route to host
      - fires: false
        because: another program's API
        log: |
          E0301 10:00:00.000000 1 main.go:40] Post "https://metrics.shop.test/api/v1/write": dial tcp 10.20.0.9:443: connect: connection refused
      - fires: false
        quiet: true
        because: it came up
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/api/v1/pods": dial tcp 10.20.0.5:6443: connect: connection refused
          I0301 10:00:03.000000 1 main.go:40] successfully acquired lease kube-system/kube-scheduler
      - fires: true
        says: 10.20.0.4:6443
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to list *v1.Node: Get https://10.20.0.4:6443/api/v1/nodes: dial tcp 10.20.0.4:6443: conne
      - fires: false
        quiet: true
        because: the API server's own informers start before it listens
        log: |
          Mar 01 10:00:00 node-a kube-apiserver[700]: E0301 10:00:00.000000 1 main.go:40] Failed to list *api.Secret: Get http://127.0.0.1:8080/api/v1/secrets: dial tcp 127.0.0.1:8080: connection refused
      - fires: true
        says: refuses
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to list *v1.Pod: Get https://10.20.0.4:6443/api/v1/pods?fieldSelector=spec.no...ection refused
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] Failed to list *v1.Node: Get "https://<control plane>:6443/api/v1/nodes?limit=500": dial tcp <control plane>:6443: connect: connection refused

  - id: apiserver.listening
    match:
      - record: socket
        where: process startsWith "kube-apiserve" || port == "6443" && process == ""
      - pattern: 'Serving securely on (?:\[(?<host>[^\]]+)\]|(?<host>[\d.]+)):(?<port>6443|8443|443)\b'
        where: port == "6443" || component == "kube-apiserver"
    hidden: true
    scope: node
    by: [host, port]
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] Serving securely on 10.20.0.5:6443
      - fires: false
        because: that is the scheduler
        log: |
          I0301 10:00:00.000000 1 main.go:40] Serving securely on 127.0.0.1:10259

  # One side must be loopback: otherwise the listener may simply be another member of the control plane.
  - id: apiserver.wrong-address
    title: >-
      {{ or .component "A client" }} dials the API server at {{ .addr }}, but it listens only on {{ .listener_host }}
    severity: critical
    scope: node
    match:
      finding: apiserver.unreachable
      where: refused != "" && host != ""
    with:
      - signature: apiserver.listening
        as: listener
        scope: node
        same: [port]
        within: 720h
        where: >-
          listener_host != host && !(host in ["localhost", "[::1]"] && loopback(listener_host)) &&
          (loopback(host) || host == "localhost" || loopback(listener_host))
    without:
      - {signature: apiserver.listening, scope: node, same: [host, port], within: 720h}
      - signature: apiserver.listening
        as: wide
        scope: node
        same: [port]
        within: 720h
        where: wide_host in ["*", "::", "[::]", "0.0.0.0"]
    lasts: 5m
    explanation: >-
      The API server is up, but its --bind-address is {{ .listener_host }}, so nothing listens at the different
      address that the client's kubeconfig names.
    checks:
      - 'sudo ss -ltnp | grep kube-apiserver # on a control-plane node'
      - 'sudo grep -r ''server:'' /etc/kubernetes/*.conf # on the node'
      - kubectl -n kube-system get configmap kube-proxy -o yaml | grep 'server:'
    fixes:
      - >-
        Point the client's kubeconfig at {{ .listener_host }}, or start kube-apiserver with `--bind-address=0.0.0.0`,
        which exposes it on every interface.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        says: only on 10.20.0.5
        log: |
          I0301 10:00:00.000000 1 main.go:40] Serving securely on 10.20.0.5:6443
          E0301 10:00:03.000000 1 main.go:40] Get "https://127.0.0.1:6443/api/v1/nodes/cp-a": dial tcp 127.0.0.1:6443: connect: connection refused
      - fires: false
        because: it listens on every address
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://127.0.0.1:6443/api/v1/nodes/cp-a": dial tcp 127.0.0.1:6443: connect: connection refused
          $ ss -ltnp
          LISTEN 0 4096 *:6443 *:* users:(("kube-apiserver",pid=90,fd=3))

  - id: apiserver.not-responding
    title: The API server{{ with .addr }} at {{ . }}{{ end }} does not answer in time
    component: kube-apiserver
    severity: critical
    scope: cluster
    precedence: general
    match:
      pattern:
        - '%{API_URL}.*?%{WAY_NO_ANSWER}'
        - 'Unable to connect to the server: (?:net/http: )?%{WAY_NO_ANSWER}'
        - '%{API_URL}.*?an error on the server \('
        - 'the server was unable to return a response in the time allotted'
        - 'Timeout: request did not complete within'
        - 'Unable to connect to the server: net/http: request canceled \(Client\.Timeout'
      except:
        - '%{NOT_AN_API_CALL}'
        - requested timeout - context canceled
        - 'while waiting for connection|dial tcp |metrics\.k8s\.io|/metrics\b'
    for: 25s
    lasts: 2m
    recovery:
      - {pattern: '%{API_BACK}', scope: cluster, settle: 10s}
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [leader-election.lost, leader-election.lock-unavailable, controller.cache-sync-timeout,
        apiserver.connection-dropped, apiserver.requests-abandoned,
        apiserver.health-check-failed, kubelet.node-not-registered, node.not-ready,
        kubeadm.phase-failed, pod.probe-failed]
    explanation: >-
      Requests or TLS handshakes time out although the port is not closed. Usually etcd is slow or down, or the
      control-plane node is overloaded and short of memory or CPU. If only some clients suffer, look at their path: a
      load balancer with a dead backend, an HTTP proxy, a firewall, or an MTU that drops large packets.
    checks:
      - kubectl get --raw '/readyz?verbose' --request-timeout=10s
      - 'uptime; free -m # on the control-plane node'
      - >-
        sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name '^etcd$' --latest)" # on a control-plane node
    fixes:
      - >-
        Restore etcd first if its check fails. Otherwise give the control plane more memory and CPU, or stop the
        client that floods it.
      - If the API answers on the node itself, repair the load balancer, NO_PROXY or MTU on the client's path.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    tests:
      - fires: true
        log: |
          Unable to connect to the server: net/http: TLS handshake timeout
      - fires: false
        quiet: true
        because: a slow start that ended
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/api/v1/pods": context deadline exceeded
          I0301 10:00:03.000000 1 main.go:40] successfully acquired lease kube-system/kube-scheduler
      - fires: true
        log: |
          Unable to connect to the server: net/http: request canceled (Client.Timeout exceeded while awaiting headers)
      - fires: false
        because: the client hung up
        quiet: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Unhandled Error" err="Timeout: request did not complete within requested timeout - context canceled"

  - id: apiserver.connection-dropped
    title: Connections to the API server{{ with .addr }} at {{ . }}{{ end }} are cut before it answers
    component: kube-apiserver
    severity: warning
    scope: cluster
    precedence: general
    confidence: medium
    match:
      pattern:
        - '%{API_URL}.*?(?:connection reset by peer|http2: client connection lost|use of closed network connection|read: connection timed out)'
        - 'Unable to connect to the server: (?:EOF|unexpected EOF|read tcp )'
        - 'get current server API group list: Get "%{API_URL}\S* EOF'
        - '\?timeout=(?:32s|10s|5s)": EOF'
        - '(?:failed to (?:list|watch) \*|Unable to register node|retrieving resource lock|certificate signing request: |ensure lease exists|Failed to get status for pod|Kubernetes cluster unreachable|Failed to contact API server).*?%{API_URL}\S*: (?:unexpected )?EOF\b'
        - '(?:failed to setup network for sandbox|failed \(add\): |cni failed to set up pod).*?%{API_URL}\S* (?:unexpected )?EOF\b'
      except:
        - '%{NOT_AN_API_CALL}'
        - '%{WAY_REFUSED}|watch=true|watch of .* ended with|read udp'
    for: 45s
    lasts: 2m
    recovery:
      - {pattern: '%{API_BACK}', scope: cluster, settle: 10s}
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - leader-election.lost
      - leader-election.lock-unavailable
      - kubelet.node-not-registered
      - kubeadm.phase-failed
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      Something accepts the connection and then resets or closes it. That is how a load balancer or port forward behaves
      when no API server behind it is up, and how an API server that keeps restarting looks. A firewall, proxy or VPN on
      the way can do the same. For a CNI plugin, check that the runtime's NO_PROXY covers the Service range.
    checks:
      - >-
        curl -kv --max-time 5 {{ if eq .addr "<addr>" }}"$(kubectl config view --minify -o jsonpath='{..server}')"{{ else }}https://{{ .addr }}{{ end }}/livez # then against each control-plane node directly
      - 'sudo crictl ps -a --name kube-apiserver # on a control-plane node'
    fixes:
      - Bring up the API servers behind the load balancer, or correct its backend list and health check.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    tests:
      - fires: true
        log: |
          Unable to connect to the server: EOF
      - fires: false
        quiet: true
        because: a watch is simply opened again
        log: |
          W0301 10:00:00.000000 1 main.go:40] watch of *v1.Pod ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to watch *v1.Node: failed to list *v1.Node: Get "https://10.20.0.100:8443/api/v1/nodes?limit=500": EOF
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="multus" failed (add): Get "https://10.96.0.1:443/api/v1/namespaces/shop/pods/cart-0": EOF

  - id: apiserver.name-not-resolved
    title: The API server's name {{ .name }} does not resolve
    severity: critical
    scope: cluster
    match:
      pattern:
        - '%{API_URL}\S* dial tcp: lookup %{NAME:name}'
        - 'Unable to connect to the server: dial tcp: lookup %{NAME:name}'
      except: 'calling (?:admission )?webhook|conversion webhook|kubernetes\.default|operation was canceled'
    by: [name]
    for: 30s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [kubelet.node-not-registered, leader-election.lost, controller.cache-sync-timeout, kubeadm.phase-failed]
    explanation: >-
      DNS gives no address for the control-plane endpoint in the kubeconfig, so the API is never contacted. The DNS
      record or /etc/hosts entry is missing, the name lives in a private zone that this host's resolver cannot see,
      the resolver is down, or the cluster was deleted and the kubeconfig is stale.
    checks:
      - 'getent hosts {{ .name }}; cat /etc/resolv.conf # on the node'
      - kubectl config view --minify | grep 'server:'
    fixes:
      - Add the record, use a resolver that knows the private zone, or fetch a current kubeconfig.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
    tests:
      - fires: true
        says: api.shop.test
        log: |
          Unable to connect to the server: dial tcp: lookup api.shop.test on 10.0.0.2:53: no such host
      - fires: false
        because: not the API server
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://db.shop.test/ping": dial tcp: lookup db.shop.test: no such host

  - id: apiserver.proxy-in-the-way
    title: Calls to the API server are sent to an HTTP proxy that does not deliver them
    severity: critical
    scope: node
    match:
      pattern:
        - '%{API_URL}\S* proxyconnect tcp'
        - 'Unable to connect to the server: (?:proxyconnect tcp|Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out|Proxy Authentication Required|Access denied)'
        - '%{API_URL}\S*"?: (?:Proxy Authentication Required|Service Unavailable|Gateway Timeout|Forbidden port)'
    for: 30s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [kubelet.node-not-registered, kubeadm.phase-failed, controller.cache-sync-timeout]
    explanation: >-
      The answer comes from a proxy, not from Kubernetes. HTTP_PROXY or HTTPS_PROXY is set for this client, and
      NO_PROXY does not cover the API server's address or the Service range.
    checks:
      - 'env | grep -i _proxy # where the error was logged'
      - 'sudo systemctl show kubelet containerd -p Environment # on the node'
    fixes:
      - >-
        Add the API server's name and address, the Service and pod ranges, and `.svc,.cluster.local` to NO_PROXY, then
        restart the client.
    references:
      - https://pkg.go.dev/golang.org/x/net/http/httpproxy
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/api/v1/nodes": proxyconnect tcp: dial tcp 10.1.1.1:3128: i/o timeout
      - fires: false
        because: not the API server
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://shop.test/": proxyconnect tcp: dial tcp 10.1.1.1:3128: i/o timeout

  - id: apiserver.wrong-scheme
    title: A client and the API server's port disagree about TLS
    severity: warning
    match:
      pattern:
        - '%{API_URL}.*?(?:server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|malformed HTTP response)'
        - 'Unable to connect to the server: .*?(?:server gave HTTP response|first record does not look like|oversized record received|malformed HTTP response)'
    for: 30s
    causes: [kubelet.node-not-registered]
    explanation: >-
      One side speaks plain HTTP and the other HTTPS. The kubeconfig has the wrong scheme or port, or the load
      balancer runs in HTTP mode where it must pass TCP through.
    checks:
      - kubectl config view --minify | grep 'server:'
      - >-
        curl -kv -m 5 {{ if eq .addr "<addr>" }}"$(kubectl config view --minify -o jsonpath='{..server}')"{{ else }}https://{{ .addr }}{{ end }}/version # where the error was logged
    fixes:
      - Use `https://` with the secure port, and set the load balancer to TCP passthrough.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    tests:
      - fires: true
        log: |
          Unable to connect to the server: http: server gave HTTP response to HTTPS client
      - fires: false
        because: a registry
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://reg.shop.test:5000/v2/": http: server gave HTTP response to HTTPS client

  - id: apiserver.not-ready
    title: The API server answers with errors instead of serving requests
    component: kube-apiserver
    severity: critical
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - text:
          - 'Error from server (ServiceUnavailable): apiserver not ready'
          - 'Error from server (ServiceUnavailable): starting'
      - pattern:
          - 'Error from server \(ServiceUnavailable\): the server is currently unable to handle the request(?: \(get (?:nodes|pods|namespaces|services)\)|\s*$)'
          - 'Error from server \(InternalError\): an error on the server \("(?:|apiserver not ready|unknown)"\)'
          - 'get current server API group list: (?:the server is currently unable to handle|an error on the server|apiserver not ready)'
    for: 1m
    lasts: 2m
    recovery:
      - {pattern: '%{API_BACK}', scope: cluster, settle: 10s}
      - {pattern: '%{API_CLIENT_WORKS}'}
    caused_by:
      - etcd.unreachable
      - etcd.no-leader
      - etcd.not-responding
      - apiserver.storage-unavailable
      - apiserver.start-failed
      - haproxy.no-backend
    explanation: >-
      The endpoint accepts the connection but returns 503 or an empty error. The API server is starting or restarting,
      often because etcd is unavailable, or the load balancer or proxy in front of it has no healthy backend.
    checks:
      - kubectl get --raw '/readyz?verbose'
      - 'sudo crictl ps -a --name ''kube-apiserver|etcd'' # on a control-plane node'
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-apiserver --latest)" # on a control-plane node'
    fixes:
      - >-
        If it has just restarted, wait a minute. If the etcd check fails, restore etcd. If the API server answers on its
        own node, correct the load balancer's backends and health check.
    references:
      - https://kubernetes.io/docs/reference/using-api/health-checks/
    tests:
      - fires: true
        log: |
          Error from server (ServiceUnavailable): the server is currently unable to handle the request
      - fires: false
        because: only an aggregated API is down
        log: |
          Error from server (ServiceUnavailable): the server is currently unable to handle the request (get pods.metrics.k8s.io)
