version: 1
signatures:
  - id: network.conntrack-full
    title: The connection tracking table is full on {{ or .node "a node" }}, and packets are dropped
    component: kernel
    severity: critical
    scope: node
    match:
      - pattern: 'conntrack: (?:nf_conntrack: )?table full'
      - text: table full, dropping packet
    lasts: 10m
    causes:
      - {signature: [dns.lookup-failed, pod.probe-failed], scope: node}
    explanation: >-
      The node tracks as many connections as nf_conntrack_max allows, so new ones are dropped at random: timeouts,
      failed DNS lookups and failed probes. A traffic peak, a client that leaks connections or a low limit fills the
      table.
    checks:
      - 'sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max # on the node'
      - 'sudo conntrack -L | grep -o ''src=[^ ]*'' | sort | uniq -c | sort -rn | head # on the node'
    fixes:
      - >-
        Raise the limit through kube-proxy's `conntrack.maxPerCore`, which overrides the sysctl, and make the busiest
        client reuse connections.
    references:
      - https://docs.kernel.org/networking/nf_conntrack-sysctl.html
    tests:
      - fires: true
        log: |
          [81234.100200] nf_conntrack: nf_conntrack: table full, dropping packet
      - fires: false
        because: the module merely loaded
        log: |
          [4.100200] nf_conntrack version 0.5.0 (65536 buckets, 262144 max)

  - id: network.neighbour-table-full
    title: The ARP (neighbour) table is full on {{ or .node "a node" }}
    component: kernel
    severity: critical
    scope: node
    match:
      pattern: neighbou?r table overflow
    lasts: 10m
    causes:
      - {signature: [dns.lookup-failed, pod.probe-failed], scope: node}
    explanation: >-
      The node has more neighbours than net.ipv4.neigh.default.gc_thresh3 allows (1,024 by default), so it cannot
      resolve further pods and nodes and drops their traffic. Large or dense clusters outgrow the default ARP cache.
    checks:
      - 'ip neigh | wc -l; sysctl net.ipv4.neigh.default.gc_thresh3 # on the node'
    fixes:
      - >-
        On every node, run `sudo sysctl net.ipv4.neigh.default.gc_thresh1=4096 net.ipv4.neigh.default.gc_thresh2=8192
        net.ipv4.neigh.default.gc_thresh3=16384`, and keep the values in /etc/sysctl.d.
    references:
      - https://docs.kernel.org/networking/ip-sysctl.html
    tests:
      - fires: true
        log: |
          [81234.100200] neighbour: arp_cache: neighbor table overflow!
      - fires: false
        because: a routine link message
        log: |
          [4.100200] IPv6: ADDRCONF(NETDEV_CHANGE): eth0: link becomes ready

  - id: network.br-netfilter-missing
    title: The br_netfilter kernel module is not loaded, or bridged traffic bypasses iptables
    component: kernel
    severity: critical
    scope: node
    match:
      - pattern:
          - 'bridge-nf-call-ip6?tables(?: does not exist| contents are not set to 1)'
          - '(?:stat|open) /proc/sys/net/bridge/bridge-nf-call-ip6?tables: no such file'
        except:
          - '\[WARNING FileContent'
          - Failed to set sysctl
      - text: Failed to check br_netfilter
        except:
          - '\[WARNING FileContent'
          - Failed to set sysctl
    fatal: true
    recovery:
      text: Wrote subnet file to
    causes:
      - {signature: [cni.agent-down, kubeadm.phase-failed], scope: node}
    explanation: >-
      Bridge-based pod networks need br_netfilter and net.bridge.bridge-nf-call-iptables=1, or Service traffic between
      pods of one node is not translated. Flannel and kubeadm's preflight refuse to go on without it; since 1.30 kubeadm
      no longer checks.
    checks:
      - 'lsmod | grep br_netfilter; sysctl net.bridge.bridge-nf-call-iptables # on the node'
    fixes:
      - >-
        Run `sudo modprobe br_netfilter` and `sudo sysctl net.bridge.bridge-nf-call-iptables=1`, and persist both in
        /etc/modules-load.d and /etc/sysctl.d.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:268] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory
      - fires: false
        because: the module is loaded
        log: |
          level=info msg="Module br_netfilter was already loaded"
      - fires: false
        because: kubeadm was told to ignore it
        log: |
          [WARNING FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist

  - id: network.ip-forwarding-off
    title: IP forwarding is disabled on {{ or .node "the node" }}
    component: kernel
    severity: critical
    scope: node
    match:
      text:
        - ip_forward contents are not set to 1
        - IPv4 forwarding is disabled. Networking will not work
        - conf/default/forwarding contents are not set to 1
      except: '\[WARNING FileContent'
    fatal: true
    causes:
      - {signature: kubeadm.phase-failed, scope: node}
    explanation: >-
      The sysctl net.ipv4.ip_forward (or its IPv6 counterpart) is 0, so the node does not route packets to and from its
      pods. Hardening profiles often reset it.
    checks:
      - 'sysctl net.ipv4.ip_forward; grep -r ip_forward /etc/sysctl.conf /etc/sysctl.d # on the node'
    fixes:
      - Run `sudo sysctl -w net.ipv4.ip_forward=1` and persist it in /etc/sysctl.d.
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
    tests:
      - fires: true
        log: |
          [ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1
      - fires: false
        because: it is being switched on
        log: |
          level=info msg="Set sysctl 'net/ipv4/conf/all/forwarding' to 1"

  - id: network.ipset-full
    title: An ipset has reached its maximum size
    severity: critical
    scope: node
    match:
      text: Hash is full, cannot add more elements
    for: 1m
    causes:
      - kube-proxy.sync-failed
      - calico.dataplane-failed
      - kube-router.policy-sync-failed
    explanation: >-
      The set holds as many addresses as its maxelem allows, so further pods or Services are left out of the rules that
      use it.
    checks:
      - 'sudo ipset list -terse # on the node'
    fixes:
      - Raise the limit in the network agent's settings (Felix's maxIpsetSize), or narrow the selectors.
    references:
      - https://ipset.netfilter.org/ipset.man.html
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] cannot update the set: ipset v7.15: Hash is full, cannot add more elements
      - fires: false
        because: a version mismatch
        log: |
          E0301 10:00:00.000000 1 main.go:40] ipset v7.1: Kernel and userspace incompatible: settype hash:ip with revision 6 not supported by userspace.

  - id: network.route-cache-full
    title: 'The kernel''s route cache is full on {{ or .node "a node" }}, and packets are dropped'
    component: kernel
    severity: warning
    scope: node
    match:
      text: 'Route cache is full: consider increasing'
    lasts: 15m
    explanation: >-
      The kernel cannot allocate another route entry, so some connections fail as unreachable. Older kernels allow only
      4,096 for IPv6, which a node with many pods or peers outgrows.
    checks:
      - 'sysctl net.ipv6.route.max_size; cat /proc/net/rt6_stats # on the node'
    fixes:
      - Raise `net.ipv6.route.max_size`, or upgrade the kernel.
    references:
      - https://docs.kernel.org/networking/ip-sysctl.html
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: Route cache is full: consider increasing sysctl net.ipv6.route.max_size.
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: Route cache is full: consider increasing sysctl net.ipv[4|6].route.max_size.
      - fires: false
        because: it is an application's own cache
        quiet: true
        log: |
          2025-03-01T10:00:00Z WARN planner: route cache is full, evicting the oldest entry

  - id: network.tunnel-loop
    title: 'Packets loop through the virtual device {{ .link }} and are dropped'
    component: kernel
    severity: warning
    scope: node
    match:
      pattern: 'Dead loop on virtual device (?<link>[\w.-]+), fix it'
    for: 2m
    explanation: >-
      The route to a tunnel's far end leads back into the tunnel. Usually the pod range overlaps the nodes' own network,
      or two tunnels (an overlay and a VPN) are each routed through the other.
    checks:
      - 'ip route; ip -d link show {{ .link }} # on the node'
    fixes:
      - Route the nodes' addresses outside the tunnel, and keep the pod range apart from them.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/networking/
    tests:
      - fires: true
        says: flannel.1
        log: |
          Mar 01 10:00:00 worker-2 kernel: Dead loop on virtual device flannel.1, fix it urgently!
      - fires: false
        because: one packet looped while routes changed
        excerpt: false
        log: |
          Mar 01 10:00:00 worker-2 kernel: Dead loop on virtual device flannel.1, fix it urgently!
