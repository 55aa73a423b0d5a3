version: 1
# What stands in front of the API servers.
signatures:
  - id: haproxy.cannot-bind
    title: HAProxy cannot bind its listening address{{ with .addr }} {{ . }}{{ end }}
    component: haproxy
    severity: critical
    precedence: exact
    match:
      pattern: 'cannot bind socket(?:[^\[\n]*\[(?<addr>[^\]]+)\])?'
    fatal: true
    recovery:
      - {text: [Loading success, Started HAProxy Load Balancer]}
    causes:
      - {signature: [apiserver.unreachable], scope: cluster}
    explanation: >-
      HAProxy exits because it cannot listen there. The port is already in use (often by the API server on the same
      host), the address is a virtual IP that this node does not hold right now, or SELinux or a missing privilege
      forbids the port.
    checks:
      - 'sudo ss -ltnp; ip -brief address # on the node'
      - 'sysctl net.ipv4.ip_nonlocal_bind; getsebool haproxy_connect_any # on the node'
    fixes:
      - >-
        Use another front-end port, such as 8443. For a virtual IP, set `net.ipv4.ip_nonlocal_bind=1`. Under SELinux,
        run `sudo setsebool -P haproxy_connect_any 1`.
    references: [https://github.com/kubernetes/kubeadm/blob/main/docs/ha-considerations.md]
    tests:
      - fires: true
        log: |
          [ALERT] (812) : Starting frontend k8s-api: cannot bind socket (Address already in use) [0.0.0.0:6443]
      - fires: false
        because: it started later
        log: |
          [ALERT] (812) : Starting frontend k8s-api: cannot bind socket [0.0.0.0:6443]
          [NOTICE] (830) : Loading success.

  - id: haproxy.no-backend
    title: HAProxy has no healthy server in its backend {{ .backend }}
    component: haproxy
    severity: critical
    precedence: general
    match:
      pattern: '(?:backend|proxy) ''?(?<backend>[\w.:-]+)''? has no server available'
      where: lower(backend) matches "api|kube|k8s|k3s|rke|master|control|6443"
    lasts: 15m
    by: [backend]
    recovery:
      - {pattern: 'Server (?<backend>[\w.:-]+)/\S+ is UP, reason'}
    causes:
      - {signature: [apiserver.unreachable, apiserver.not-responding], scope: cluster}
    caused_by: [apiserver.storage-unavailable, apiserver.start-failed]
    explanation: >-
      Every server behind this load balancer fails its health check, so clients get a closed connection or EOF. The API
      servers are down or not yet started, a firewall or SELinux blocks HAProxy, or the check uses the wrong port or
      protocol.
    checks:
      - 'sudo journalctl -u haproxy --no-pager | grep ''is DOWN'' | tail # on the node'
    fixes:
      - >-
        Start the servers, or correct their addresses and the check in haproxy.cfg. Before the first `kubeadm init`,
        this is expected.
    references: [https://github.com/kubernetes/kubeadm/blob/main/docs/ha-considerations.md]
    tests:
      - fires: true
        log: |
          haproxy[812]: backend k8s-api has no server available!
      - fires: false
        because: a server came back
        log: |
          haproxy[812]: backend k8s-api has no server available!
          haproxy[812]: Server k8s-api/cp-1 is UP, reason: Layer4 check passed
      - fires: false
        because: an application's backend
        log: |
          haproxy[812]: backend shop has no server available!

  - id: haproxy.config-invalid
    title: HAProxy's configuration file is invalid
    component: haproxy
    severity: critical
    match:
      text:
        - Fatal errors found in configuration
        - Error(s) found in configuration file
    fatal: true
    quote_before: 2
    recovery:
      - {text: [Loading success, Started HAProxy Load Balancer]}
    explanation: >-
      HAProxy refuses to start over a syntax error, an unknown keyword or a server name that does not resolve. The ALERT
      lines above give the line number.
    checks:
      - 'sudo haproxy -c -f /etc/haproxy/haproxy.cfg # on the node'
    fixes:
      - Correct the line of haproxy.cfg that the check names, then run `sudo systemctl restart haproxy`.
    references: [https://github.com/kubernetes/kubeadm/blob/main/docs/ha-considerations.md]
    tests:
      - fires: true
        log: |
          [ALERT] (812) : config : Fatal errors found in configuration.
      - fires: false
        because: the file is fine
        log: |
          Configuration file is valid

  - id: haproxy.connect-denied
    title: The host forbids HAProxy to connect to its backend servers
    component: haproxy
    severity: critical
    match:
      pattern: 'is DOWN, reason: Layer4 connection problem.{0,60}?Permission denied'
    lasts: 15m
    recovery: {text: 'is UP, reason'}
    causes:
      - haproxy.no-backend
      - haproxy.server-down
      - apiserver.unreachable
      - apiserver.connection-dropped
    explanation: >-
      Its health checks fail with "permission denied" before a packet is sent. SELinux allows HAProxy only well-known
      web ports, and 6443 is not one of them.
    checks:
      - 'getsebool haproxy_connect_any # on the node'
    fixes:
      - Run `sudo setsebool -P haproxy_connect_any 1`.
    references:
      - https://www.haproxy.org/#docs
    tests:
      - fires: true
        log: |
          Server api/cp-a is DOWN, reason: Layer4 connection problem, info: "General socket error (Permission denied)", check duration: 0ms.
      - fires: false
        because: the server refuses
        log: |
          Server api/cp-a is DOWN, reason: Layer4 connection problem, info: "Connection refused", check duration: 0ms.

  - id: haproxy.server-down
    title: HAProxy has taken {{ .server }} out of its backend {{ .backend }}
    component: haproxy
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: 'Server (?<backend>[\w.:-]+)/(?<server>\S+) is DOWN, reason: Layer'
      where: lower(backend) matches "api|kube|k8s|k3s|rke|master|control|6443"
    by: [backend, server]
    lasts: 15m
    recovery: {pattern: 'Server (?<backend>[\w.:-]+)/(?<server>\S+) is UP, reason'}
    caused_by:
      - haproxy.no-backend
      - apiserver.storage-unavailable
      - apiserver.start-failed
    explanation: >-
      That API server fails the load balancer's health check. A Layer4 reason means that it is down or firewalled;
      Layer6 or Layer7, that it is not ready or the check uses the wrong protocol or lacks credentials.
    checks:
      - >-
        curl -k -m 5 https://{{ .server }}:6443/readyz # on HAProxy's host; use the address from haproxy.cfg if the name does not resolve
    fixes:
      - Start that API server, or correct the check in haproxy.cfg.
    references:
      - https://www.haproxy.org/#docs
    tests:
      - fires: true
        says: cp-b
        log: |
          Server kube-api/cp-b is DOWN, reason: Layer4 timeout, check duration: 2001ms. 2 active and 0 backup servers left.
      - fires: false
        quiet: true
        because: it came back
        log: |
          Server kube-api/cp-b is DOWN, reason: Layer4 timeout, check duration: 2001ms.
          Server kube-api/cp-b is UP, reason: Layer4 check passed, check duration: 0ms.
