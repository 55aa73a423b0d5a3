version: 1
signatures:
  - id: coredns.forwarding-loop
    title: CoreDNS forwards queries to itself, and exits on the loop
    component: coredns
    severity: critical
    match:
      pattern: 'plugin/loop: (?:Loop|Seen|Forwarding loop)'
    fatal: true
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      Its upstream resolver leads back to CoreDNS. Nearly always the node's /etc/resolv.conf names a loopback stub
      (127.0.0.53 of systemd-resolved, or dnsmasq) or the cluster DNS address, and the pod inherits that file.
    checks:
      - 'cat /etc/resolv.conf; sudo grep resolvConf /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - >-
        Set the kubelet's `resolvConf` to /run/systemd/resolve/resolv.conf, or forward to real resolvers in the
        Corefile, then restart CoreDNS. Removing the loop plugin only hides it.
    references:
      - https://coredns.io/plugins/loop/#troubleshooting
    tests:
      - fires: true
        log: |
          [FATAL] plugin/loop: Loop (127.0.0.1:40112 -> :53) detected for zone "."
      - fires: false
        because: a normal start
        log: |
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.upstream-unreachable
    title: CoreDNS gets no answer from its upstream resolver{{ with .upstream }} {{ . }}{{ end }}
    component: coredns
    severity: warning
    confidence: medium
    match:
      - pattern:
          - 'plugin/errors: \d+ .*?(?:read|write|dial) (?:udp|tcp) (?:\S+->)?(?<upstream>%{HOST}):\d+: (?:i/o timeout|\w+: (?:connection refused|no route to host|network is unreachable|operation not permitted))'
          - 'unreachable backend: (?:read udp \S+->(?<upstream>%{HOST}):53|no upstream host)'
          - 'plugin/errors: \d+ .*?no healthy proxies'
          - 'skydns: failure to forward request'
      - pattern: 'plugin/errors: \d+ .*?(?:does not look like a TLS handshake|x509: certificate)'
    for: 2m
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    caused_by:
      - {signature: network.api-service-unreachable, scope: pod}
    explanation: >-
      Queries for names outside the cluster time out or are refused, so pods get SERVFAIL. The upstream DNS server from
      the node's resolv.conf or the Corefile is down or wrong, or pods cannot get out to it: a firewall, a network
      policy, or missing masquerading in the pod network. With a tls:// upstream, the port or tls_servername may be
      wrong.
    checks:
      - kubectl -n kube-system get configmap coredns -o yaml
      - 'dig {{ if ne .upstream "<upstream>" }}@{{ .upstream }} {{ end }}kubernetes.io # on the node, then from a pod'
    fixes:
      - >-
        If only pods fail, repair forwarding and NAT on the node (firewalld, ufw, the CNI). Otherwise point `forward` at
        a working resolver.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    tests:
      - fires: true
        says: '10.7.0.2'
        log: |
          [ERROR] plugin/errors: 2 pay.example.com. A: read udp 10.60.0.3:40112->10.7.0.2:53: i/o timeout
          [ERROR] plugin/errors: 2 pay.example.com. AAAA: read udp 10.60.0.3:40113->10.7.0.2:53: i/o timeout
      - fires: false
        because: one lost packet
        excerpt: false
        log: |
          [ERROR] plugin/errors: 2 pay.example.com. A: read udp 10.60.0.3:40112->10.7.0.2:53: i/o timeout
      - fires: true
        log: |
          [ERROR] plugin/errors: 2 shop.example. A: dial tcp 10.20.0.2:853: i/o timeout
      - fires: true
        under: network.api-service-unreachable
        log: |
          [INFO] plugin/kubernetes: failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services": dial tcp 10.96.0.1:443: i/o timeout
          [ERROR] plugin/errors: 2 shop.example. A: read udp 10.244.1.4:40100->10.20.0.2:53: i/o timeout
      - fires: true
        log: |
          [ERROR] plugin/errors: 2 shop.example. A: tls: first record does not look like a TLS handshake

  - id: coredns.corefile-invalid
    title: 'CoreDNS cannot load its Corefile{{ with .why }}: {{ . }}{{ end }}'
    component: coredns
    severity: critical
    match:
      - pattern:
          - 'Error during parsing: (?<why>(?:Unknown directive|unknown property|Wrong argument count|Unexpected)[^\n]{0,100})'
          - '/etc/coredns/Corefile:\d+ - (?<why>[^\n]{1,120})'
          - 'plugin/forward: (?<why>not an IP address or file[^\n]{0,60})'
          - 'cannot serve dns://\S+ - it is already defined'
      - text:
          - this plugin can only be used once per Server Block
          - loading Caddyfile via flag
          - Corefile changed but reload failed
      - pattern:
          - 'plugin/forward: (?<why>more than \d+ TOs configured)'
          - '(?<why>wrong value for pods: \w+), +must be one of'
          - 'plugin/file: .{0,80}?(?<why>file "[^"]*" has no SOA record)'
    fatal: true
    recovery:
      text: Reloading complete
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      The configuration in the coredns ConfigMap has a syntax error, or a plugin or option that this version does not
      have. After an upgrade that is usually proxy (now forward), upstream or federation. New pods exit; running ones
      keep the old configuration until they restart.
    checks:
      - kubectl -n kube-system get configmap coredns -o yaml
      - kubectl -n kube-system logs -l k8s-app=kube-dns --tail=5
    fixes:
      - >-
        Correct or remove the directive with `kubectl -n kube-system edit configmap coredns`, before the remaining
        CoreDNS pods restart.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
    tests:
      - fires: true
        says: proxy
        log: |
          /etc/coredns/Corefile:9 - Error during parsing: Unknown directive 'proxy'
      - fires: false
        because: an optional import is empty
        log: |
          [WARNING] No files matching import glob pattern: custom/*.server
      - fires: true
        log: |
          plugin/forward: more than 15 TOs configured: 17
      - fires: true
        log: |
          plugin/kubernetes: wrong value for pods: secure,  must be one of: disabled, verified, insecure
      - fires: true
        log: |
          plugin/file: file "/etc/coredns/shop.db" has no SOA record for origin shop.example.

  - id: coredns.no-upstream
    title: CoreDNS has no upstream resolver, because the node's resolv.conf lists none
    component: coredns
    severity: critical
    match:
      pattern: 'plugin/(?:forward|proxy): no nameservers found'
    fatal: true
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      The Corefile forwards to /etc/resolv.conf, which the pod takes from the node, and that file is empty or has no
      nameserver line.
    checks:
      - 'cat /etc/resolv.conf; sudo grep resolvConf /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Add a nameserver on the node or name one after `forward`, then delete the CoreDNS pods.
    references:
      - https://coredns.io/plugins/forward/
    tests:
      - fires: true
        log: |
          plugin/forward: no nameservers found
      - fires: false
        because: a normal start
        log: |
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.cannot-bind
    title: The DNS server cannot bind its port
    component: coredns
    severity: critical
    precedence: exact
    match:
      - pattern:
          - 'Listen: listen (?:tcp|udp) \S*:53: bind: (?:permission denied|address already in use|cannot assign)'
          - 'listen (?:tcp|udp) 169\.254\.\d+\.10:\d+: bind: address already'
      - text:
          - 'listen tcp :53: bind: permission denied'
          - 'exec /coredns: operation not permitted'
    fatal: true
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      Either the container runs as non-root without the NET_BIND_SERVICE capability, which CoreDNS needs for port 53
      from 1.11 on, or, on the host network (NodeLocal DNSCache), another process such as dnsmasq or systemd-resolved
      already uses the port.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 securityContext
      - 'sudo ss -lntup | grep -E '':(53|8080) '' # on the node'
    fixes:
      - Add NET_BIND_SERVICE to the container, or keep the other resolver off the wildcard address.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/nodelocaldns/
    tests:
      - fires: true
        log: |
          Listen: listen tcp :53: bind: permission denied
      - fires: false
        because: a normal start
        log: |
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.overloaded
    title: CoreDNS rejects queries, because too many are waiting for its upstream
    component: coredns
    severity: warning
    match:
      text: concurrent queries exceeded maximum
    for: 1m
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      The forward plugin has reached max_concurrent. The upstream resolver is slow, or a client floods the cluster DNS.
    checks:
      - kubectl -n kube-system top pods -l k8s-app=kube-dns
    fixes:
      - Add replicas or NodeLocal DNSCache, repair the upstream, or raise `max_concurrent`.
    references:
      - https://coredns.io/plugins/forward/
    tests:
      - fires: true
        log: |
          [ERROR] plugin/errors: 5 pay.example.com. A: concurrent queries exceeded maximum 1000
      - fires: false
        because: a normal start
        log: |
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.oversized-answer
    title: An upstream resolver sends DNS answers that are too large for UDP
    component: coredns
    severity: warning
    match:
      text:
        - 'dns: overflow unpacking'
        - 'dns: buffer size too small'
        - 'dns: overflowing header size'
    for: 2m
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      The upstream ignores the size limit instead of truncating its reply, so CoreDNS cannot parse it and those names
      fail.
    checks:
      - kubectl -n kube-system get configmap coredns -o yaml
    fixes:
      - Add `force_tcp` to the forward block or set `bufsize`, or upgrade CoreDNS.
    references:
      - https://coredns.io/plugins/bufsize/
    tests:
      - fires: true
        log: |
          [ERROR] plugin/errors: 2 login.example.com. A: dns: overflow unpacking uint16
      - fires: false
        because: a normal start
        log: |
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.starved
    title: CoreDNS is too slow to answer its own health check
    component: coredns
    severity: warning
    confidence: medium
    precedence: exact
    match:
      pattern: 'plugin/health: Local health request to \S+ (?:took more than|failed)'
    for: 3m
    threshold: {count: 2}
    causes:
      - {signature: pod.probe-failed, scope: pod}
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      A request to itself takes over a second, so DNS queries are slow too. The pod is throttled by its CPU limit, or
      the node is overloaded.
    checks:
      - kubectl -n kube-system top pods -l k8s-app=kube-dns; kubectl top nodes
    fixes:
      - Raise or remove the CPU limit, add replicas, or relieve the node.
    references:
      - https://coredns.io/plugins/health/
    tests:
      - fires: true
        log: |
          [WARNING] plugin/health: Local health request to "http://:8080/health" took more than 1s: 1.9s
          [WARNING] plugin/health: Local health request to "http://:8080/health" took more than 1s: 1.9s
      - fires: false
        because: one slow check is a blip
        excerpt: false
        log: |
          [WARNING] plugin/health: Local health request to "http://:8080/health" took more than 1s: 1.9s

  - id: coredns.optional-import-empty
    title: CoreDNS found no optional custom configuration
    component: coredns
    severity: info
    match:
      text: No files matching import glob pattern
    explanation: >-
      k3s and AKS import the coredns-custom ConfigMap if there is one. Without it CoreDNS logs this at every reload
      check and works normally.
    checks:
      - kubectl -n kube-system get configmap coredns-custom
    fixes:
      - Nothing.
    references:
      - https://coredns.io/plugins/import/
    tests:
      - fires: true
        log: |
          [WARNING] No files matching import glob pattern: /etc/coredns/custom/*.server
      - fires: false
        because: the Corefile is broken
        log: |
          /etc/coredns/Corefile:9 - Error during parsing: Unknown directive 'proxy'

  - id: coredns.watch-retried
    title: CoreDNS retried a watch of the API server
    component: coredns
    severity: info
    match:
      pattern: '\[ERROR\] plugin/kubernetes: (?:Unhandled Error|Failed to watch)\s*$'
    explanation: >-
      This line carries no reason: the INFO line before it does. It is usual for a while after a start, when CoreDNS is
      up before the Service network.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=kube-dns
    fixes:
      - Nothing, if the pods are Ready.
    references:
      - https://coredns.io/plugins/kubernetes/
    tests:
      - fires: true
        log: |
          [ERROR] plugin/kubernetes: Unhandled Error
      - fires: false
        because: this one gives its reason
        log: |
          [ERROR] plugin/kubernetes: Failed to watch *v1.Service: failed to list *v1.Service: Unauthorized

  - id: coredns.no-forwarder
    title: 'CoreDNS has no plugin that answers some names: its Corefile lacks a forward for them'
    component: coredns
    severity: warning
    match:
      text:
        - no next plugin found
        - no forwarder defined
    for: 1m
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    explanation: >-
      A query passed every plugin of its server block without being answered, so the client gets SERVFAIL. The Corefile
      has no `forward` line for names outside the cluster, or a plugin falls through with nothing after it.
    checks:
      - kubectl -n kube-system get configmap coredns -o yaml
    fixes:
      - Add `forward . /etc/resolv.conf`, or an upstream of your own, to that server block.
    references:
      - https://coredns.io/plugins/forward/
    tests:
      - fires: true
        log: |
          [ERROR] plugin/errors: 2 shop.example. AAAA: plugin/kubernetes: no next plugin found
      - fires: false
        quiet: true
        because: an ordinary miss along the search path
        log: |
          [INFO] 10.244.1.4:40100 - 7 "A IN shop.example.cluster.local. udp 44 false 512" NXDOMAIN qr,aa,rd 137 0.0001s

  - id: coredns.not-ready
    title: CoreDNS is not ready, because it has not loaded Services from the API server
    component: coredns
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      - pattern: 'plugin/ready: (?:Still waiting on|Plugins not ready)'
      - text:
          - starting server with unsynced Kubernetes API
          - Waiting for services and endpoints to be initialized from apiserver
    for: 2m
    recovery:
      text:
        - Initialized services and endpoints from apiserver
        - 'plugin/reload: Running configuration'
    causes:
      - {signature: [pod.not-ready, pod.probe-failed], scope: pod}
      - {signature: dns.lookup-failed, scope: cluster}
    caused_by:
      - {signature: ['*', network.api-service-unreachable], scope: pod}
    explanation: >-
      The kubernetes plugin of the cluster DNS has not finished its first sync, so the pod stays unready and names do
      not resolve. Mostly it cannot reach the API server through the kubernetes Service address (kube-proxy, the pod
      network or a host firewall); otherwise its ClusterRole lacks a permission such as listing EndpointSlices.
    checks:
      - kubectl -n kube-system logs -l k8s-app=kube-dns --tail=100 | grep -v plugin/ready
      - 'kubectl -n kube-system get pods -o wide # kube-proxy and the CNI on the same node'
    fixes:
      - >-
        Repair kube-proxy, the CNI or the firewall on the pod's node, or update the system:coredns ClusterRole, as the
        other lines of its log show.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    tests:
      - fires: true
        log: |
          [INFO] plugin/ready: Still waiting on: "kubernetes"
      - fires: false
        because: every start waits a moment
        excerpt: false
        log: |
          [INFO] plugin/ready: Still waiting on: "kubernetes"
      - fires: false
        because: it synced and began to serve
        log: |
          [INFO] plugin/ready: Still waiting on: "kubernetes"
          .:53
          [INFO] plugin/reload: Running configuration SHA512 = 1f2e

  - id: coredns.malformed-answer
    title: CoreDNS cannot parse its upstream resolver's answers
    component: coredns
    severity: warning
    match:
      pattern:
        - 'plugin/errors: .*?dns: (?:bad rdata|bad rdlength|bad question name|id mismatch|too many compression pointers|short read)'
    for: 5m
    explanation: >-
      The upstream DNS server, often a home router or a hypervisor's or VPN's DNS proxy, sends malformed replies, and
      pods get SERVFAIL for those names.
    checks:
      - kubectl -n kube-system get configmap coredns -o yaml
    fixes:
      - Forward to another resolver, or set force_tcp in the forward block.
    references:
      - https://coredns.io/plugins/forward/
    tests:
      - fires: true
        log: |
          [ERROR] plugin/errors: 2 pay.example. A: dns: bad rdata
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          [ERROR] plugin/errors: 2 pay.example. A: dns: bad rdata
