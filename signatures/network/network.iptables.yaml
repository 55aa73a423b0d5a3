version: 1
signatures:
  - id: network.iptables-table-missing
    title: iptables cannot use the kernel's {{ or .table "netfilter" }} table
    component: kernel
    severity: critical
    scope: node
    match:
      - pattern:
          - 'can''t initialize iptables table [`''"](?<table>\w+)'
          - 'unable to initialize table [`''"](?<table>\w+)'
        except:
          - 'ip6tables'
          - 'Permission denied'
          - 'istio'
      - text:
          - 'Failed to initialize nft: Protocol not supported'
          - Could not fetch rule set generation id
          - iptables is not available on this host
          - iptables is not supported for primary IP family
          - No iptables support for primary IP family
          - no support for primary IP family
          - Module ip_tables not found
          - Module iptable_nat not found
        except:
          - 'ip6tables'
          - 'Permission denied'
          - 'istio'
    for: 1m
    causes:
      - {signature: [kube-proxy.sync-failed, calico.dataplane-failed, pod.sandbox-failed, cni.agent-down], scope: node}
    explanation: >-
      The kernel modules behind this iptables backend (ip_tables and iptable_nat for legacy, nf_tables for nft) are not
      loaded, so no Service or pod rules can be written. The host supports only the other backend, as RHEL 8 and later
      do with nftables, or its kernel was upgraded without a reboot.
    checks:
      - 'iptables --version; lsmod | grep -E ''ip_tables|iptable_|nf_tables''; ls /lib/modules/$(uname -r) # on the node'
    fixes:
      - >-
        Load the modules with `modprobe`, drain the node and reboot into the installed kernel, or switch the component
        to the host's backend.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        says: nat
        log: |
          E0301 10:00:00.000000 1 proxier.go:838] "Failed to ensure chain exists" err="iptables v1.8.7 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)"
      - fires: false
        because: only IPv6 is absent
        log: |
          I0301 10:00:00.000000 1 iptables.go:221] ip6tables v1.8.7 (legacy): can't initialize ip6tables table `nat': Table does not exist
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:40] "Error running ProxyServer" err="no support for primary IP family \"IPv4\""

  - id: network.iptables-not-permitted
    title: A container may not change iptables rules
    severity: critical
    match:
      text: Permission denied (you must be root)
    for: 30s
    causes:
      - {signature: [kube-proxy.sync-failed, istio.init-failed, calico.dataplane-failed], scope: pod}
    explanation: >-
      It lacks root or the NET_ADMIN and NET_RAW capabilities. A security policy dropped them, a pod-wide runAsUser
      overrides an init container such as istio-init, or SELinux keeps it from loading the modules.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 securityContext
    fixes:
      - Let that container run as root with NET_ADMIN and NET_RAW. For a service mesh, its CNI plugin removes the need.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
    tests:
      - fires: true
        log: |
          iptables v1.8.7 (nf_tables): Could not fetch rule set generation id: Permission denied (you must be root)
      - fires: false
        because: a module is missing
        log: |
          iptables v1.8.7 (legacy): can't initialize iptables table `nat': Table does not exist

  - id: network.iptables-extension-missing
    title: >-
      An iptables extension {{ with .extension }}({{ . }}) {{ end }}has no kernel module on {{ or .node "the node" }}
    component: kernel
    severity: critical
    scope: node
    match:
      - pattern:
          - 'Couldn''t load (?:match|target) [`''"](?!KUBE-|CNI-|cali|DOCKER|CILIUM|FLANNEL|WEAVE|AWS-|ISTIO)(?<extension>\w+)'
          - 'Extension (?<extension>\w+) (?:revision \d+|is) not supported, missing kernel module'
          - 'unknown option "--(?:set-mark|xor-mark|set-xmark|to-destination|dport|to-ports)"'
          - 'RULE_(?:APPEND|INSERT) failed \(No such file or directory\)'
        # kube-proxy programs IPv6 rules on every cluster, whether or not anything uses them.
        except: ip6tables-restore
      - pattern: '(?m)(?<![:("=] ?)iptables: No chain/target/match by that name\.?\s*$'
        where: component == "" || component contains "istio" || component contains "linkerd"
    for: 1m
    causes:
      - {signature: [kube-proxy.sync-failed, calico.dataplane-failed, pod.sandbox-failed, cni.agent-down, istio.init-failed], scope: node}
    explanation: >-
      A rule needs a netfilter match or target whose xt_ module (xt_comment, xt_mark, xt_multiport, xt_statistic,
      xt_set) the running kernel lacks, so the whole rule set is rejected. Minimal and vendor kernels leave these out or
      ship them in an extra package, and a few kernel releases broke them.
    checks:
      - 'uname -r; lsmod | grep xt_ # on the node'
    fixes:
      - >-
        Install the kernel's extra modules (linux-modules-extra, kernel-modules-extra) or another kernel, then drain and
        reboot the node.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: false
        quiet: true
        because: only the rules for IPv6 fail, which most clusters do not use
        log: |
          E0301 10:00:00.000000 1 proxier.go:1553] "Failed to execute iptables-restore" err="exit status 2: Warning: Extension MARK revision 0 not supported, missing kernel module? ip6tables-restore v1.8.9 (nf_tables): unknown option"
      - fires: true
        says: comment
        log: |
          E0301 10:00:00.000000 1 proxier.go:838] "Failed to execute iptables-restore" err="iptables-restore v1.8.7 (legacy): Couldn't load match `comment':No such file or directory"
      - fires: false
        because: a chain is missing, not a module
        log: |
          iptables v1.8.7 (legacy): Couldn't load target `KUBE-MARK-DROP':No such file or directory
      - fires: true
        log: |
          + iptables -t nat -A MESH_OUT -p tcp -j REDIRECT --to-port 15001
          iptables: No chain/target/match by that name.
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="portmap" failed (add): unable to setup DNAT: iptables v1.8.7 (nf_tables): unknown option "--dport"

  - id: network.iptables-version-conflict
    title: Different iptables versions or backends on {{ or .node "the node" }} cannot read each other's rules
    severity: critical
    scope: node
    match:
      - pattern: is incompatible, use 'nft' tool
      - text:
          - iptables-save failed because there are incompatible nft rules
          - Parsing nftables rule failed
    for: 1m
    causes:
      - {signature: [kube-proxy.sync-failed, calico.dataplane-failed, pod.sandbox-failed, cni.agent-down], scope: node}
    explanation: >-
      The host, or another container, wrote nftables rules with a newer iptables or with nft itself, and the older
      iptables in this component cannot parse them. This mismatch stops it from updating its own rules.
    checks:
      - 'iptables --version; sudo nft list ruleset | head -50 # on the node'
    fixes:
      - >-
        Upgrade the component so that its iptables is as new as the host's, or move the foreign rules to a table of
        their own.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          iptables v1.8.4 (nf_tables): table `filter' is incompatible, use 'nft' tool.
      - fires: false
        because: a hint that both backends have rules
        log: |
          # Warning: iptables-legacy tables present, use iptables-legacy to see them

  - id: network.iptables-lock-contended
    title: Programs on {{ or .node "the node" }} are blocking each other on the iptables lock
    severity: warning
    scope: node
    match:
      text:
        - holding the xtables lock
        - failed to acquire new iptables lock
        - failed to acquire old iptables lock
    for: 3m
    causes:
      - {signature: [kube-proxy.sync-failed, calico.dataplane-failed, pod.sandbox-failed], scope: node}
    explanation: >-
      Only one program at a time may change legacy iptables rules. kube-proxy, the CNI or a firewall holds the lock so
      long that the others time out, usually because the rule set is very large or a process hangs.
    checks:
      - 'sudo fuser -v /run/xtables.lock; sudo iptables-save | wc -l # on the node'
    fixes:
      - >-
        If the check shows the same process holding the lock for minutes, restart its pod or service. With thousands of
        Services, move kube-proxy to nftables mode.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 proxier.go:838] Failed to execute iptables-restore: exit status 4 (Another app is currently holding the xtables lock. Stopped waiting after 5s.)
      - fires: false
        because: one collision is retried
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 proxier.go:838] Failed to execute iptables-restore: exit status 4 (Another app is currently holding the xtables lock. Stopped waiting after 5s.)

  - id: network.tool-missing
    title: The {{ .tool }} program is not installed on {{ or .node "the node" }}
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'exec: "(?<tool>iptables|iptables-save|iptables-restore|ipset|conntrack)": executable file not found'
        - failed to locate (?<tool>iptables)
        - 'unable to do port forwarding: (?<tool>socat|nsenter) not found'
        - error looking for path of (?<tool>conntrack)
      except: level=info
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [kube-proxy.sync-failed, pod.sandbox-failed], scope: node}
    explanation: >-
      Kubernetes networking runs this host program, and it is missing from the PATH. Minimal operating system images
      leave the package out.
    checks:
      - 'command -v iptables ipset conntrack socat # on the node'
    fixes:
      - Install the {{ .tool }} package on every node.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
    tests:
      - fires: true
        says: iptables
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): failed to locate iptables: exec: "iptables": executable file not found in $PATH
      - fires: false
        because: k3s brings its own
        log: |
          level=info msg="Host iptables-save/iptables-restore tools not found"

  - id: network.nftables-unsupported
    title: '{{ or .node "The node" }}''s kernel lacks an nftables module that a rule needs'
    component: kernel
    severity: critical
    scope: node
    match:
      text:
        - 'Could not process rule: No such file or directory'
        - 'Could not process rule: Operation not supported'
        - 'Could not process rule: Not supported'
      except: 'delete (?:table|chain|element|set)|cleaning up|flush (?:table|chain|set)'
    for: 1m
    causes:
      - kube-proxy.sync-failed
      - kube-proxy.start-failed
      - calico.dataplane-failed
      - pod.sandbox-failed
      - cni.agent-down
    explanation: >-
      nft marks the expression that the kernel refuses (fib, numgen, ct, masquerade, reject), and rejects the whole rule
      set. Vendor and minimal kernels leave such modules out, and kube-proxy's nftables mode needs Linux 5.13.
    checks:
      - 'uname -r; zgrep -h CONFIG_NFT_ /proc/config.gz "/boot/config-$(uname -r)" 2>/dev/null # on the node'
    fixes:
      - Install a kernel with those modules, or use the iptables mode.
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/#proxy-mode-nftables
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "nftables sync failed" err="/dev/stdin:40:60-73: Error: Could not process rule: Operation not supported"
      - fires: false
        quiet: true
        because: it clears a table that was never made
        log: |
          I0301 10:00:00.000000 1 main.go:40] "Error cleaning up nftables rules" err="Error: Could not process rule: Operation not supported"

  - id: network.ruleset-too-large
    title: '{{ or .node "The node" }}''s iptables rules are too large for one netlink message'
    severity: critical
    scope: node
    match:
      text: 'sendmsg() failed: Message too long'
    for: 1m
    causes: [kube-proxy.sync-failed, kube-router.policy-sync-failed]
    explanation: >-
      iptables-nft sends a whole update as one message, and could not make its socket's buffer large enough. That
      happens where the node is an unprivileged container or runs rootless. The old rules stay, so Services and policies
      go stale.
    checks:
      - 'sysctl net.core.wmem_default net.core.wmem_max; systemd-detect-virt # on the node'
    fixes:
      - Raise `net.core.wmem_default` and `net.core.wmem_max` on the host.
    references:
      - https://man7.org/linux/man-pages/man7/netlink.7.html
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to execute iptables-restore" err="exit status 4: sendmsg() failed: Message too long"
      - fires: false
        because: one failed sync is retried
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to execute iptables-restore" err="exit status 4: sendmsg() failed: Message too long"
