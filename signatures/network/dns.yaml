version: 1
signatures:
  - id: dns.resolver-list-trimmed
    title: The node's resolv.conf has more nameservers or search domains than a pod can use
    component: kubelet
    severity: info
    scope: node
    match:
      text:
        - Nameserver limits were exceeded
        - Nameserver limits exceeded
        - Search Line limits were exceeded
    explanation: >-
      The kubelet passes on only the first three nameservers, and a limited search list. Names still resolve through
      those that it keeps.
    checks:
      - 'cat /etc/resolv.conf /run/systemd/resolve/resolv.conf # on the node'
    fixes:
      - To silence it, shorten the list, or give the kubelet a `resolvConf` of its own.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/#known-issues
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted"
      - fires: false
        because: the file is missing
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory

  - id: dns.cluster-dns-unset
    title: The kubelet on {{ or .node "a node" }} does not know the cluster's DNS address
    component: kubelet
    severity: warning
    scope: node
    match:
      text: kubelet does not have ClusterDNS IP configured
    for: 2m
    causes:
      - {signature: dns.lookup-failed, scope: node}
    explanation: clusterDNS is not set, so pods get the node's resolver and cannot resolve Service names.
    checks:
      - 'sudo grep -A2 clusterDNS /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Set `clusterDNS` (`--cluster-dns`) to the kube-dns Service's address, restart the kubelet and recreate the pods.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
    tests:
      - fires: true
        log: |
          Warning  MissingClusterDNS  5s (x20 over 9m)  kubelet  kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy.
      - fires: false
        because: the list is only long
        log: |
          E0301 10:00:00.000000 812 dns.go:153] "Nameserver limits exceeded"

  - id: dns.reply-not-translated
    title: DNS replies come from the CoreDNS pod's own address instead of the Service's
    severity: critical
    scope: node
    match:
      text: 'reply from unexpected source:'
    causes:
      - {signature: dns.lookup-failed, scope: cluster}
    for: 30s
    explanation: >-
      Replies between pods on one bridge skip iptables, so the Service address is not translated back and the client
      drops them. The br_netfilter module is not loaded on the node, or bridge-nf-call-iptables is 0.
    checks:
      - 'sysctl net.bridge.bridge-nf-call-iptables # on the node'
    fixes:
      - >-
        Run `sudo modprobe br_netfilter` and `sudo sysctl net.bridge.bridge-nf-call-iptables=1`, and make both permanent
        in /etc/modules-load.d and /etc/sysctl.d.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
    tests:
      - fires: true
        log: |
          ;; reply from unexpected source: 10.244.0.5#53, expected 10.96.0.10#53
      - fires: false
        because: no reply at all
        log: |
          ;; connection timed out; no servers could be reached

  - id: dns.lookup-failed
    title: DNS lookups{{ with .resolver }} at {{ . }}{{ end }} fail{{ with .name }}, for example of {{ . }}{{ end }}
    severity: warning
    scope: cluster
    precedence: general
    match:
      pattern:
        - 'lookup %{NAME:name}(?: on %{ADDR:resolver})?: (?:(?:read|write|dial) (?:udp|tcp) \S+ (?:\w+: )?)?(?:%{WAY}|(?<servfail>server misbehaving)|Temporary failure in name resolution)'
        - 'Temporary failure in name resolution'
        - 'no servers could be reached'
        - 'getaddrinfo EAI_AGAIN(?: %{NAME:name})?'
        - 'Temporary failure resolving ''%{NAME:name}'
        - 'communications error to \S+#53: (?:(?<refused>connection refused)|timed out)'
        - 'server can''t find (?<name>[\w.-]*(?:cluster\.local|kubernetes\.default)): (?<servfail>SERVFAIL|REFUSED)'
      except: '\[WARNING Hostname\]|could not fetch a Kubernetes version'
    by: [resolver]
    for: 2m
    caused_by:
      - {signature: coredns.not-ready, scope: cluster}
    explanation: >-
      {{ if .servfail }}The DNS server answers with a failure (SERVFAIL), so its own upstream resolver is broken or
      unreachable.{{ else if .refused }}No DNS server listens at the nameserver's address: CoreDNS has no ready pod,
      or the host's resolv.conf is empty or names a local resolver that is not running.{{ else }}The DNS server does
      not answer, so no name resolves. In a pod that means CoreDNS is down or unreachable: a broken pod network or
      kube-proxy, or a NetworkPolicy or firewall that blocks port 53. On a node, the nameserver in resolv.conf is
      wrong or unreachable.{{ end }}
    checks:
      - kubectl -n kube-system get pods -l k8s-app=kube-dns -o wide
      - 'cat /etc/resolv.conf; nslookup {{ .name }} # where the error was logged'
    fixes:
      - Restore CoreDNS or the node's resolver, and allow UDP and TCP port 53 to it.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    tests:
      - fires: true
        says: 10.100.0.10:53
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp: lookup db.shop.svc on 10.100.0.10:53: read udp 10.44.0.7:41000->10.100.0.10:53: i/o timeout
      - fires: false
        quiet: true
        because: the caller gave up
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp: lookup db.shop.svc: operation was canceled
      - fires: true
        log: |
          ** server can't find cart.shop.svc.cluster.local: SERVFAIL

  - id: dns.name-not-found
    title: '{{ with .name }}The name {{ . }}{{ else }}A host name{{ end }} does not resolve'
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern:
        - 'lookup %{NAME:name}(?: on %{ADDR:resolver})?: no such host'
        - 'java\.net\.UnknownHostException: %{NAME:name}'
        - 'getaddrinfo ENOTFOUND %{NAME:name}'
        - 'Could not resolve host: %{NAME:name}'
        - 'could not translate host name "%{NAME:name}'
        - 'host not found in upstream "%{NAME:name}'
        - 'wget: bad address ''%{NAME:name}'
        - 'nslookup: can''t resolve ''(?!\(null\))%{NAME:name}'
        - 'getaddrinfo (?:for %{NAME:name} )?failed: Name (?:or service not known|does not resolve)'
        - 'gaierror: \[Errno -[25]\] (?:Name or service not known|Name does not resolve|No address associated)'
        - 'Failed to establish a new connection: \[Errno -2\] Name'
        - 'Unknown MySQL server host ''%{NAME:name}'
      except: '\[WARNING Hostname\]|could not fetch a Kubernetes version'
    let:
      host: value("name") # so that whatever is wrong with that address explains it
    for: 5m
    caused_by:
      - {signature: coredns.not-ready, scope: cluster}
      - {signature: dns.lookup-failed, scope: pod}
    explanation: >-
      DNS has no record of it. The name is misspelt, the Service is missing or in another namespace, a headless
      Service has no ready pod, or the client asks the wrong resolver: nodes and hostNetwork pods do not use cluster
      DNS by default.
    checks:
      - 'nslookup {{ .name }} # where the error was logged'
      - kubectl get services -A
    fixes:
      - >-
        Correct the name or create the Service or record. For a hostNetwork pod set `dnsPolicy:
        ClusterFirstWithHostNet`.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
    tests:
      - fires: true
        says: db.shop.svc
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp: lookup db.shop.svc on 10.100.0.10:53: no such host
      - fires: false
        because: the resolver did not answer
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp: lookup db.shop.svc: i/o timeout
      - fires: true
        log: |
          wget: bad address 'cart.shop'
      - fires: false
        quiet: true
        because: kubeadm only warns
        log: |
          [WARNING Hostname]: hostname "cp-a": lookup cp-a on 10.20.0.2:53: no such host
