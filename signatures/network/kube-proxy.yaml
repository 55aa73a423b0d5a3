version: 1
signatures:
  - id: kube-proxy.sync-failed
    title: kube-proxy cannot program its Service rules
    component: kube-proxy
    severity: critical
    confidence: medium
    precedence: general
    printed_by: [kube-proxy]
    match:
      - pattern:
          - '"Sync failed" (?:ipFamily="\w+" )?retryingTime'
          - 'Sync failed; retrying in'
        except: ['iptables-restore for (?:nat|filter|mangle)\b', 'ipFamily="IPv6"']
      - text:
          - Failed to execute iptables-restore
          - Failed to ensure chain exists
          - Failed to ensure chain jumps
          - Failed to ensure that filter chain
          - Failed to ensure that nat chain
          - nftables sync failed
          - Failed to sync endpoint for service
          - Failed to make sure ip set
          - Failed to list IPVS destinations
          - Failed to bind service address
          - Failed to add IPVS service
          - Failed to create dummy interface
        except: ['iptables-restore for (?:nat|filter|mangle)\b', 'missing kernel module.*?ip6tables-restore']
    for: 1m
    causes:
      - {signature: network.api-service-unreachable, scope: node}
    explanation: >-
      kube-proxy fails to write its iptables, IPVS or nftables rules, so ClusterIP and NodePort Services on this node
      are stale or dead. The usual reasons are a missing kernel module, an iptables version or backend (legacy or nft)
      that does not suit the host, or one Service that yields an invalid rule.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=50
      - 'iptables --version; lsmod | grep -E ''ip_tables|nf_tables|xt_|ip_vs'' # on the node'
    fixes:
      - Load the module or correct the Service that the error names, then restart the kube-proxy pod.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 proxier.go:1546] "Failed to execute iptables-restore" err="exit status 1: iptables-restore: line 88 failed"
      - fires: false
        because: one failed sync is retried
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 proxier.go:1546] "Failed to execute iptables-restore" err="exit status 1: iptables-restore: line 88 failed"
      - fires: false
        quiet: true
        because: it clears another mode's leftovers once, at start-up
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to execute iptables-restore for filter: exit status 1 (iptables-restore: line 4 failed)

  - id: kube-proxy.nftables-too-old
    title: The node's kernel or nft tool is too old for kube-proxy's nftables mode
    component: kube-proxy
    severity: critical
    match:
      - text: kube-proxy in nftables mode requires kernel
      - pattern: unable to create proxier.*?(?:nft version must be v|could not find nftables binary)
    fatal: true
    recovery: {text: Starting service config controller}
    causes: [kube-proxy.start-failed]
    explanation: >-
      The nftables mode needs Linux 5.13 and nft 1.0.1 or later. kube-proxy exits, and no Service works on this node.
    checks:
      - 'uname -r; nft --version # on the node'
      - kubectl -n kube-system get configmap kube-proxy -o yaml
    fixes:
      - >-
        Set `mode: iptables` in the kube-proxy ConfigMap, and restart kube-proxy. Go back to nftables once every node is
        upgraded.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/#proxy-mode-nftables
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Error running ProxyServer" err="unable to create proxier: kube-proxy in nftables mode requires kernel 5.13 or later"
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Error running ProxyServer" err="unable to create proxier: nft version must be v1.0.1 or later (got v0.9.8)"
      - fires: false
        because: it has started since
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Error running ProxyServer" err="unable to create proxier: kube-proxy in nftables mode requires kernel 5.13 or later"
          I0301 10:00:09.000000 1 main.go:40] "Starting service config controller"

  - id: kube-proxy.ip-family-mismatch
    title: kube-proxy's address ranges are of another IP family than the node
    component: kube-proxy
    severity: critical
    match:
      pattern: 'kube-proxy configuration is incorrect: .*?cluster is \S+ but \w+ contains only IPv'
    fatal: true
    recovery: {text: Starting service config controller}
    causes: [kube-proxy.start-failed]
    explanation: >-
      kube-proxy takes the node's first address as the cluster's primary family, and a range in its configuration has
      only the other one. Often the kubelet registered an IPv4 address in an IPv6 cluster.
    checks:
      - kubectl get nodes -o wide
      - kubectl -n kube-system get configmap kube-proxy -o yaml
    fixes:
      - Set the kubelet's `--node-ip` to an address of the cluster's family, or correct `clusterCIDR`.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Error running ProxyServer" err="kube-proxy configuration is incorrect: cluster is IPv4 but clusterCIDRs contains only IPv6 addresses"
      - fires: false
        because: it only warns, and runs on
        quiet: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Kube-proxy configuration may be incomplete or incorrect" err="cluster is IPv4 but nodePortAddresses contains only IPv6 addresses"

  - id: kube-proxy.conntrack-sysctl-denied
    title: kube-proxy exits because it is not allowed to set the conntrack limits
    component: kube-proxy
    severity: critical
    match:
      pattern:
        - '/proc/sys/net/netfilter/nf_conntrack_\w+: (?:permission denied|read-only file system|no such file)'
        - '/sys/module/nf_conntrack/parameters/hashsize: (?:permission denied|operation not supported|read-only|no such file)'
        - 'can''t set sysctl net/\S+.*?(?:read-only file system|permission denied)'
      except: 'level=(?:error|warn\w*) msg="Failed to set sysctl'
    fatal: true
    recovery:
      text: Starting service config controller
    causes:
      - {signature: network.api-service-unreachable, scope: node}
    explanation: >-
      At start kube-proxy raises nf_conntrack_max, and the kernel does not permit the write. In a node that is itself a
      container (kind, minikube, k3d, LXC), the setting is read-only from Linux 5.12.2 on; otherwise the pod is not
      privileged or nf_conntrack is not loaded.
    checks:
      - 'uname -r; sysctl net.netfilter.nf_conntrack_max # on the host'
    fixes:
      - >-
        Set `conntrack.maxPerCore: 0` in the kube-proxy ConfigMap, or raise the value on the host first. Newer kind,
        minikube and k3d releases do so.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:556] "Error running ProxyServer" err="open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"
      - fires: false
        because: the write worked
        log: |
          I0301 10:00:00.000000 1 conntrack.go:100] Set sysctl 'net/netfilter/nf_conntrack_max' to 131072

  # On a new node kube-proxy may start first, and asks for less than a minute.
  - id: kube-proxy.node-name-mismatch
    title: kube-proxy cannot find its Node, because its host name{{ with .wanted }} {{ . }}{{ end }} differs from the node's name
    component: kube-proxy
    severity: warning
    match:
      - pattern: Failed to retrieve node info.{0,12}?nodes? "(?<wanted>[^"]+)" not found
      - pattern: '(?:timeout|Timed out) waiting for node "(?<wanted>[^"]+)" to exist'
    for: 2m
    recovery:
      text:
        - Successfully retrieved node IP
        - Successfully retrieved NodeIPs
    causes: [kube-proxy.node-ip-unknown]
    explanation: >-
      kube-proxy looks for a Node called {{ .wanted }}, and the kubelet registered under another name (short against
      fully qualified, or the cloud's), or has not registered at all. It then does not know which endpoints are local,
      so externalTrafficPolicy Local and load balancer health checks fail.
    checks:
      - kubectl get nodes
      - 'hostname # on the node'
    fixes:
      - Start kube-proxy with `--hostname-override=$(NODE_NAME)`, taken from spec.nodeName.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:1039] "Failed to retrieve node info" err="nodes \"worker-4\" not found"
      - fires: false
        because: the node registered a moment later
        log: |
          E0301 10:00:00.000000 1 server.go:1039] "Failed to retrieve node info" err="nodes \"worker-4\" not found"
          I0301 10:00:02.000000 1 server.go:1050] "Successfully retrieved node IP(s)" IPs=["10.7.0.4"]
      - fires: false
        because: kube-proxy started before the kubelet registered
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 node.go:152] Failed to retrieve node info: nodes "worker-4" not found
          E0301 10:00:09.000000 1 node.go:152] Failed to retrieve node info: nodes "worker-4" not found
          E0301 10:00:27.000000 1 node.go:152] Failed to retrieve node info: nodes "worker-4" not found
          I0301 10:03:00.000000 1 proxier.go:820] "Syncing iptables rules"
      - fires: true
        says: worker-4
        log: |
          E0301 10:00:00.000000 1 server.go:40] "Timed out waiting for node \"worker-4\" to exist"

  - id: kube-proxy.node-ip-unknown
    title: kube-proxy does not know its node's address and assumes loopback
    component: kube-proxy
    severity: info
    precedence: general
    match:
      text:
        - invalid nodeIP, initializing kube-proxy with
        - determine this node's IP, assuming
    explanation: >-
      kube-proxy could not read its Node's address at start. Ordinary Services still work; NodePorts in IPVS mode and
      local traffic policies may not.
    checks:
      - kubectl get nodes -o wide
    fixes:
      - If NodePorts or health checks fail, set `--hostname-override` to the Node's name and restart kube-proxy.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 proxier.go:463] invalid nodeIP, initializing kube-proxy with 127.0.0.1 as nodeIP
      - fires: false
        because: it found the address
        log: |
          I0301 10:00:00.000000 1 node.go:163] Successfully retrieved node IP: 10.7.0.4

  - id: kube-proxy.ipvs-modules-missing
    title: kube-proxy cannot use IPVS mode, because the ip_vs kernel modules are missing
    component: kube-proxy
    severity: warning
    match:
      text:
        - IPVS proxier will not be used because
        - Can't use the IPVS proxier
        - can't use ipvs proxier
        - can't determine whether to use ipvs proxy
        - Ipvs not supported
    lasts: 1h
    recovery:
      text: Using ipvs Proxier
    causes: [kube-proxy.start-failed]
    explanation: >-
      IPVS mode needs ip_vs, its schedulers (ip_vs_rr, ip_vs_wrr, ip_vs_sh), nf_conntrack and ipset on the node. Older
      kube-proxy releases fall back to iptables, and newer ones exit. Releases before 1.13 also ask for
      nf_conntrack_ipv4, which Linux 4.19 renamed.
    checks:
      - 'lsmod | grep -E ''ip_vs|nf_conntrack'' # on the node'
    fixes:
      - >-
        Run `sudo modprobe -a ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack`, list them in /etc/modules-load.d, and
        restart kube-proxy.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:558] "Error running ProxyServer" err="can't use the IPVS proxier: Ipvs not supported"
      - fires: false
        because: IPVS is in use
        log: |
          I0301 10:00:00.000000 1 server_others.go:269] "Using ipvs Proxier"

  - id: kube-proxy.routine-warning
    title: kube-proxy logged a routine start-up warning
    component: kube-proxy
    severity: info
    precedence: exact
    match:
      text:
        - Could not get ipvs family information from the kernel
        - Running modprobe ip_vs failed
        - You can ignore this message when kube-proxy is running inside container
        - assuming iptables proxy
        - Failed to load kernel module ip_vs
        - Failed to read builtin modules file
        - nodePortAddresses is unset
        - Error cleaning up nftables rules
        - but no IPv6 cluster CIDR defined
        - clusterCIDR not specified, unable to distinguish
        - No iptables support for family
        - Not using `--random-fully` in the MASQUERADE rule
        - Failed to execute iptables-restore for nat
        - Failed to execute iptables-restore for filter
        - Error removing iptables rules in ipvs proxier
        - Error removing pure-iptables proxy rule
        - Error removing userspace rule
    explanation: >-
      kube-proxy probes for IPVS, nftables and IPv6 whatever its mode, and mentions the defaults that it takes. None of
      this keeps it from serving Services in iptables mode.
    checks:
      - kubectl -n kube-system logs -l k8s-app=kube-proxy --tail=-1 | grep -i proxier
    fixes:
      - Nothing, if the mode that it reports is the one you want.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:234] "Kube-proxy configuration may be incomplete or incorrect" err="nodePortAddresses is unset; NodePort connections will be accepted on all local IPs"
      - fires: false
        because: IPVS was asked for
        log: |
          E0301 10:00:00.000000 1 server.go:558] "Error running ProxyServer" err="can't use the IPVS proxier: Ipvs not supported"

  - id: kube-proxy.chain-missing
    title: kube-proxy's rules refer to an iptables chain that does not exist
    component: kube-proxy
    severity: critical
    match:
      pattern:
        - Couldn't (?:load|find) target [`'"]KUBE-MARK
        - Chain 'KUBE-MARK-(?:DROP|MASQ)' does not exist
      except: Error removing
    for: 1m
    causes: [kube-proxy.sync-failed]
    explanation: >-
      The kubelet creates the KUBE-MARK chains, and kube-proxy does not see them. The two use different iptables
      backends (legacy and nft), or a firewall reload flushed the chains.
    checks:
      - 'sudo iptables-legacy-save | grep -c KUBE; sudo iptables-nft-save | grep -c KUBE # on the node'
    fixes:
      - Make the host and kube-proxy use one backend, or upgrade kube-proxy, then restart the kubelet.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 proxier.go:1402] Failed to execute iptables-restore: exit status 2 (iptables-restore v1.6.0: Couldn't load target `KUBE-MARK-DROP':No such file or directory
      - fires: false
        because: a module is missing
        log: |
          iptables-restore v1.8.7 (legacy): Couldn't load match `comment':No such file or directory

  - id: kube-proxy.ipvs-kernel-too-old
    title: kube-proxy's IPVS library does not work with this old kernel
    component: kube-proxy
    severity: critical
    match:
      text: parseIP Error ip=
    for: 1m
    causes: [kube-proxy.sync-failed]
    explanation: >-
      kube-proxy 1.18 expects an address family that 3.10 kernels (CentOS 7) do not report, so it cannot read the IPVS
      destinations. Services keep pointing at pods that are gone.
    checks:
      - 'uname -r; sudo ipvsadm -Ln # on the node'
    fixes:
      - 'Set `mode: iptables` in the kube-proxy ConfigMap and restart kube-proxy, or upgrade the kernel or kube-proxy.'
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 proxier.go:1950] Failed to list IPVS destinations, error: parseIP Error ip=[10 60 0 3 0 0 0 0 0 0 0 0 0 0 0 0]
      - fires: false
        because: a routine removal
        log: |
          I0301 10:00:00.000000 1 graceful_termination.go:93] lw: remote out of the list: 10.8.0.4:80/TCP/10.60.0.3:80

  - id: kube-proxy.port-in-use
    title: kube-proxy cannot bind its health or metrics port
    component: kube-proxy
    severity: critical
    match:
      pattern: 'listen tcp[46]? \S*:(?:10249|10256): bind: address already'
    for: 30s
    explanation: >-
      Port 10249 or 10256 is already in use, nearly always by a second kube-proxy: a systemd unit beside the DaemonSet,
      an orphaned container, or another distribution on the same host.
    checks:
      - 'sudo ss -lntp | grep -E ''10249|10256'' # on the node'
    fixes:
      - Stop the duplicate, or change metricsBindAddress and healthzBindAddress.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:480] starting metrics server failed: listen tcp 127.0.0.1:10249: bind: address already in use
      - fires: false
        because: it started
        log: |
          I0301 10:00:00.000000 1 config.go:317] "Starting service config controller"

  - id: kube-proxy.conntrack-cleanup-failed
    title: kube-proxy cannot clear stale UDP connections
    component: kube-proxy
    severity: warning
    confidence: medium
    match:
      text:
        - Failed to delete stale service
        - error deleting conntrack entries
        - error deleting connection tracking state for
      except: 0 flow entries have been deleted
    for: 10m
    explanation: >-
      UDP clients, DNS above all, keep being sent to pods that are gone. The conntrack tool is missing, or the kernel
      lacks nf_conntrack_netlink.
    checks:
      - 'command -v conntrack; lsmod | grep nf_conntrack_netlink # on the node'
    fixes:
      - Install the conntrack package and run `sudo modprobe nf_conntrack_netlink`.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 proxier.go:1600] Failed to delete stale service IP 10.8.0.10 connections, error: conntrack command returned: Operation failed: invalid parameters
      - fires: false
        because: one failure does no lasting harm
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 proxier.go:1600] Failed to delete stale service IP 10.8.0.10 connections, error: conntrack command returned: Operation failed: invalid parameters
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:40] "Failed to clear conntrack entries" err="error deleting conntrack entries, error: operation not permitted"

  - id: kube-proxy.not-running
    title: kube-proxy keeps failing on {{ or .node "a node" }}
    component: kube-proxy
    severity: critical
    confidence: medium
    precedence: fallback
    scope: node
    match:
      record: [pod]
      where: pod matches "^kube-proxy-" && status == "CrashLoopBackOff"
    for: 2m
    causes:
      - {signature: [network.api-service-unreachable, cni.agent-down], scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Without kube-proxy nothing forwards Service addresses on this node, so the CNI and CoreDNS cannot reach the API
      server either. Its previous log holds the reason; if that log is clean, check that containerd and the kubelet use
      the same cgroup driver.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous
    fixes:
      - >-
        Correct the kube-proxy ConfigMap or load the kernel module that its log names, then delete its pod. The other
        pods recover after it.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          NAME               READY   STATUS             RESTARTS   AGE
          kube-proxy-x7k2p   0/1     CrashLoopBackOff   9          25m
      - fires: false
        because: it runs
        log: |
          NAME               READY   STATUS    RESTARTS   AGE
          kube-proxy-x7k2p   1/1     Running   0          25m

  - id: kube-proxy.start-failed
    title: 'kube-proxy cannot start{{ with .why }}: {{ . }}{{ end }}'
    component: kube-proxy
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      pattern:
        - 'Error running ProxyServer(?:" err="(?<why>[^"\n]{1,160}))?'
        - 'unable to create proxier(?:: (?<why>[^"\n]{1,160}))?'
        - 'Unable to create proxer(?:: (?<why>[^"\n]{1,160}))?'
        - '(?<why>KubeProxyConfiguration\.[\w.]+: (?:Invalid|Required) value[^\n]{0,120})'
    fatal: true
    recovery:
      text: Starting service config controller
    causes:
      - {signature: network.api-service-unreachable, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by: ['*']
    explanation: >-
      kube-proxy exits before it programs any Service rules on this node. Its configuration (mode, clusterCIDR, feature
      gates) is invalid for this release, or the kernel lacks what the chosen iptables, IPVS or nftables mode needs.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=20
      - kubectl -n kube-system get configmap kube-proxy -o yaml
    fixes:
      - Correct the setting or load the module that the error names, then restart the DaemonSet.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:558] "Error running ProxyServer" err="unable to create proxier: kernel version too old"
      - fires: false
        because: it started at the next try
        log: |
          E0301 10:00:00.000000 1 server.go:558] "Error running ProxyServer" err="unable to create proxier: kernel version too old"
          I0301 10:00:20.000000 1 config.go:317] "Starting service config controller"

  - id: kube-proxy.ipset-failed
    title: kube-proxy cannot create or fill the ipsets that IPVS mode needs
    component: kube-proxy
    severity: critical
    scope: node
    match:
      text:
        - error creating ipset
        - Failed to add entry to ip set
        - Failed to list ip set entries
        - error getting ipset version
    for: 1m
    causes:
      - {signature: [kube-proxy.sync-failed, kube-proxy.start-failed], scope: pod}
    explanation: >-
      The ipset tool fails, so Service rules are incomplete. The ip_set modules are missing, or the tool in the image is
      too old or too new for the host's kernel.
    checks:
      - 'sudo ipset version; lsmod | grep ip_set # on the node'
    fixes:
      - >-
        Run `sudo modprobe -a ip_set ip_set_hash_ipport` and restart kube-proxy. If it still fails, upgrade kube-proxy,
        or set `mode: iptables` in its ConfigMap.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/#proxy-mode-ipvs
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to make sure ip set exist: error creating ipset KUBE-CLUSTER-IP, error: exit status 1
      - fires: false
        because: another sync failure
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to execute iptables-restore" err="exit status 1"

  - id: kube-proxy.addresses-not-listed
    title: kube-proxy cannot list the node's addresses, and leaves its NodePort rules out
    component: kube-proxy
    severity: warning
    match:
      text: error listing all interfaceAddrs from host
    for: 2m
    explanation: >-
      An interface, usually a pod's, was deleted while kube-proxy listed the host's addresses, so the list failed and
      that sync found no node address. NodePorts on this node refuse connections until a later sync succeeds. Nodes with
      many short-lived pods meet this race most.
    checks:
      - 'sudo iptables -t nat -S KUBE-SERVICES | grep NODEPORTS # on the node'
      - kubectl -n kube-system get configmap kube-proxy -o yaml
    fixes:
      - Restart the kube-proxy pod to bring the rules back at once, and upgrade Kubernetes.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to get node IP address matching nodeport cidr" err="error listing all interfaceAddrs from host, error: route ip+net: no such network interface"
      - fires: false
        because: the next sync restores the rules
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to get node IP address matching nodeport cidr" err="error listing all interfaceAddrs from host, error: route ip+net: no such network interface"

  - id: kube-proxy.stopped
    title: '{{ .name }} is stopped{{ with .node }} on {{ . }}{{ end }}{{ with .lasted }}, and has been for {{ . }}{{ end }}'
    component: kube-proxy
    severity: critical
    scope: node
    # A pod, or the network plugin, may have taken its place.
    match:
      object: Unit
      state: failing
      where: >-
        phase == "inactive" && since > 0 && name == "kube-proxy" &&
        none(node.pods, .name matches "^(kube-proxy|cilium|kube-router)-" && .state == "well")
    let:
      lasted: span(since)
    by: [name]
    for: 1m
    causes:
      - {signature: [upstream.unreachable, upstream.proxy-cannot-connect, network.api-service-unreachable, container.database-unreachable], scope: node}
    explanation: >-
      Somebody or something stopped the unit, so systemd does not restart it.
      The node's Service rules are frozen, so its pods cannot reach a Service or a pod that was made since.
    checks:
      - 'sudo journalctl -u {{ .name }} --no-pager -n 30 # on {{ .node }}'
    fixes:
      - Unless it is down for maintenance, run `sudo systemctl enable --now {{ .name }}` on {{ .node }}.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        says: kube-proxy is stopped on node-a
        log: |
          $ systemctl status kube-proxy
          ● kube-proxy.service - kube-proxy
               Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped kube-proxy.
      - fires: false
        quiet: true
        because: it runs
        log: |
          $ systemctl status kube-proxy
          ● kube-proxy.service - kube-proxy
               Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled; vendor preset: enabled)
               Active: active (running) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Started kube-proxy.
