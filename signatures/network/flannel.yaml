version: 1
signatures:
  - id: flannel.start-failed
    title: 'Flannel cannot start{{ with .why }}: {{ . }}{{ end }}'
    component: flannel
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      pattern:
        - '(?:Error registering network|failed to register network|Failed to create SubnetManager|flannel exited)(?:: (?<why>[^\n]{1,140}))?'
        - 'Lease has been revoked\. Shutting down'
    fatal: true
    recovery:
      text:
        - Wrote subnet file to
        - Wrote flannel subnet file
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable], scope: pod}
    explanation: >-
      flanneld exits before it has a subnet, so the node has no pod network. It needs the API server and the right to
      read its own pod (RBAC, POD_NAME), a free podCIDR on its Node inside the Network of net-conf.json, and a usable
      interface.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous
    fixes:
      - >-
        Restore what the error names: the path to the API server, Flannel's RBAC, a podCIDR inside the Network of
        net-conf.json, or `--iface`. Then delete the Flannel pod.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to configure interface flannel.1: link is busy
      - fires: false
        because: the next start worked
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to configure interface flannel.1: link is busy
          I0301 10:00:20.000000 1 main.go:410] Wrote subnet file to /run/flannel/subnet.env

  - id: flannel.not-running
    title: Flannel has not written its subnet file on {{ or .node "the node" }}
    component: flannel
    severity: critical
    precedence: general
    scope: node
    match:
      pattern: 'flannel/subnet\.env(?:: no such file| is missing FLANNEL_)'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    caused_by:
      - {signature: [flannel.start-failed, network.api-service-unreachable], scope: node}
    explanation: >-
      The flannel plugin reads /run/flannel/subnet.env, which the kube-flannel pod writes after each boot. That pod is
      not running or crashes on this node, most often because the cluster has no matching --pod-network-cidr or
      br_netfilter is not loaded; or Flannel was removed and its CNI configuration stayed.
    checks:
      - kubectl get pods -A -l app=flannel -o wide
      - kubectl -n kube-flannel logs -l app=flannel --tail=20
    fixes:
      - >-
        Install the Flannel DaemonSet if it is missing. If it crashes, load br_netfilter or set Network in
        kube-flannel-cfg to the cluster's pod CIDR, as its log says. A hand-written subnet.env lasts only until the next
        reboot.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory
      - fires: false
        because: a first start has no earlier subnet
        log: |
          W0301 10:00:00.000000 1 main.go:540] no subnet found for key: FLANNEL_SUBNET in file: /run/flannel/subnet.env
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="flannel" failed (add): /run/flannel/subnet.env is missing FLANNEL_NETWORK, FLANNEL_SUBNET

  - id: flannel.network-mismatch
    title: Flannel's network{{ with .network }} {{ . }}{{ end }} does not contain the node's podCIDR{{ with .cidr }} {{ . }}{{ end }}
    component: flannel
    severity: critical
    match:
      - pattern: subnet "(?<network>[^"]*)" specified in the flannel net config doesn(?:.t contain "(?<cidr>[^"]*)")?
      - text: specified in the flannel net config
    fatal: true
    recovery:
      text: Wrote subnet file to
    causes: [flannel.start-failed]
    explanation: >-
      The Network in net-conf.json (10.244.0.0/16 unless edited) differs from the --pod-network-cidr that the cluster
      was created with. On this mismatch Flannel refuses the node's subnet.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
      - kubectl -n kube-flannel get configmap kube-flannel-cfg -o yaml
    fixes:
      - Set Network in kube-flannel-cfg to the cluster's pod CIDR, and restart the Flannel pods.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        says: 10.244.0.0/16
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain "10.60.0.0/24" PodCIDR of the "node-a" node
      - fires: false
        because: the configuration was read
        log: |
          I0301 10:00:00.000000 1 main.go:230] Found network config - Backend type: vxlan

  - id: flannel.interface-not-found
    title: Flannel finds no usable network interface on the node
    component: flannel
    severity: critical
    match:
      - pattern:
          - flannel-iface.*?no such network interface
          - 'unable to find interface: route ip\+net'
      - text:
          - Failed to find any valid interface to use
          - Could not find valid interface matching
          - Failed to find interface to use that matches
    fatal: true
    recovery:
      text: Using interface with name
    causes:
      - flannel.start-failed
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      The interface in --iface (or k3s's --flannel-iface) does not exist on this host or has no address, or there is no
      default route to choose one by.
    checks:
      - 'ip -brief addr; ip route show default # on the node'
    fixes:
      - Give `--iface` an interface that exists on every node, or use `--iface-regex`.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:250] Could not find valid interface matching eth9: error looking up interface eth9: route ip+net: no such network interface
      - fires: false
        because: a later choice fitted
        log: |
          I0301 10:00:00.000000 1 main.go:250] Could not find valid interface matching eth9: error looking up interface eth9: route ip+net: no such network interface
          I0301 10:00:00.100000 1 match.go:264] Using interface with name ens3 and address 10.7.0.4

  - id: flannel.device-conflict
    title: Another VXLAN device or a stale address conflicts with flannel.1
    component: flannel
    severity: critical
    match:
      - pattern: 'failed to configure interface flannel[.\w-]*: .*?(?:address already in use|incompatible addresses)'
      - text: link has incompatible addresses
    fatal: true
    recovery:
      text: Wrote subnet file to
    causes: [flannel.start-failed]
    explanation: >-
      flannel.1 cannot be brought up. A leftover overlay device of another CNI (cilium_vxlan, vxlan.calico) already uses
      UDP port 8472, or flannel.1 carries a second address.
    checks:
      - 'ip -d addr show type vxlan # on the node'
    fixes:
      - >-
        Delete the leftover device with `sudo ip link delete`, which interrupts any traffic still using it, and restart
        Flannel.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to configure interface flannel.1: failed to set interface flannel.1 to UP state: address already in use
      - fires: false
        because: the device is reused
        log: |
          I0301 10:00:00.000000 1 device.go:90] Returning existing device

  - id: flannel.etcd-config-missing
    title: Flannel cannot read its network configuration from etcd
    component: flannel
    severity: critical
    match:
      text:
        - Couldn't fetch network config
        - failed to retrieve network config
    for: 1m
    recovery:
      text: Found network config
    causes:
      - {signature: [cni.agent-down, flannel.not-running], scope: node}
    explanation: >-
      flanneld runs with the etcd subnet manager and finds no configuration key. It was never written, lies under
      another prefix, was written with the other etcd API version (v2 or v3), or etcd cannot be reached.
    checks:
      - >-
        etcdctl get /coreos.com/network/config # with the endpoints, certificates and prefix of flanneld's --etcd-* flags
    fixes:
      - Write the key with the API version that this Flannel uses, or run it with `--kube-subnet-mgr`.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/configuration.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:349] Couldn't fetch network config: 100: Key not found (/coreos.com) [12]
      - fires: false
        because: it appeared
        log: |
          E0301 10:00:00.000000 1 main.go:349] Couldn't fetch network config: 100: Key not found (/coreos.com) [12]
          I0301 10:00:05.000000 1 main.go:356] Found network config - Backend type: vxlan

  - id: flannel.peer-route-failed
    title: Flannel cannot add the route to another node's pods
    component: flannel
    severity: warning
    printed_by: [flannel]
    match:
      - pattern: 'Error adding route to .*?network is unreachable'
      - text:
          - failed to add vxlanRoute
          - failed to add v6 vxlanRoute
          - 'AddFDB failed:'
          - 'AddARP failed:'
      - pattern: 'Failed to add route to \S+ via \S+ network is unreachable'
    lasts: 30m
    explanation: >-
      Pods on that node cannot be reached from here. The host-gw backend needs all nodes on one layer 2 network; with
      VXLAN, flannel.1 is down or has lost its address, or a local route overlaps the pod subnet.
    checks:
      - 'ip route; ip addr show flannel.1 # on the node'
    fixes:
      - Use the vxlan backend across subnets, or restart the Flannel pod to restore its device.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/backends.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 route_network.go:114] Error adding route to 10.60.2.0/24 via 10.9.0.5 dev index 2: network is unreachable
      - fires: false
        because: a route was added
        log: |
          I0301 10:00:00.000000 1 route_network.go:92] Subnet added: 10.60.2.0/24 via 10.7.0.5
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] Failed to add route to 10.60.1.0/24 via 10.7.0.5: network is unreachable

  - id: flannel.rules-failed
    title: Flannel cannot write its masquerading and forwarding rules
    component: flannel
    severity: warning
    confidence: medium
    precedence: general
    match:
      text:
        - Failed to ensure iptables rules
        - Failed to bootstrap IPTables
        - Failed to setup masq rules
        - Failed to setup IPTables.
    for: 2m
    caused_by:
      - {signature: network.iptables-*, scope: node}
    explanation: >-
      Without these iptables rules pods cannot reach anything outside the cluster. The image's iptables backend (legacy
      or nft) does not suit the host, or a kernel module is missing.
    checks:
      - 'iptables --version; sudo iptables -t nat -S | grep -i flannel # on the node'
    fixes:
      - >-
        Upgrade Flannel, so that its iptables suits the host's. If the error names a kernel module, load it with `sudo
        modprobe`.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 iptables.go:320] Failed to ensure iptables rules: error checking rule existence: exit status 4
      - fires: false
        because: it restores them by itself
        log: |
          I0301 10:00:00.000000 1 iptables.go:145] Some iptables rules are missing; deleting and recreating rules

  - id: flannel.first-start
    title: Flannel found no subnet file from an earlier run
    component: flannel
    severity: info
    match:
      text:
        - 'no subnet found for key: FLANNEL_'
        - Couldn't fetch previous FLANNEL_
    explanation: /run is emptied at boot, so Flannel logs this at its first start and then writes the file.
    checks:
      - kubectl get pods -A -l app=flannel
    fixes:
      - Nothing.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:540] no subnet found for key: FLANNEL_SUBNET in file: /run/flannel/subnet.env
      - fires: false
        because: the plugin finds no file
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: open /run/flannel/subnet.env: no such file or directory

  - id: flannel.config-invalid
    title: 'Flannel''s network configuration is invalid{{ with .why }}: {{ . }}{{ end }}'
    component: flannel
    severity: critical
    precedence: exact
    match:
      pattern:
        - 'error parsing subnet config: (?<why>[^\n]{1,120})'
        - 'Error fetching backend: (?<why>[^\n]{1,120})'
        - 'failed to read net conf: (?<why>[^\n]{1,120})'
    fatal: true
    recovery: {text: Wrote subnet file to}
    causes:
      - flannel.start-failed
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      net-conf.json in the kube-flannel-cfg ConfigMap is not mounted, is not valid JSON, names an unknown backend, or
      has a Network too small for its SubnetLen. flanneld exits, so the node has no pod network.
    checks:
      - kubectl get configmap -n kube-flannel kube-flannel-cfg -o yaml
    fixes:
      - Correct net-conf.json and restart the flannel pods.
    references: [https://github.com/flannel-io/flannel/blob/master/Documentation/configuration.md]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] Failed to create SubnetManager: error parsing subnet config: invalid character '}' looking for beginning of object key string
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] Error fetching backend: unknown backend type: vlan
      - fires: false
        because: it was read
        log: |
          I0301 10:00:00.000000 812 main.go:120] Found network config - Backend type: vxlan

  - id: flannel.host-gw-behind-nat
    title: Flannel's host-gw backend cannot work through NAT
    component: flannel
    severity: critical
    match:
      pattern:
        - 'your PublicIP differs from interface IP'
    fatal: true
    recovery: {text: Wrote subnet file to}
    causes:
      - flannel.start-failed
      - {signature: cni.agent-down, scope: node}
    explanation: >-
      host-gw routes straight to the other nodes' addresses, but this node's public IP (--public-ip, or an external node
      IP) is not on its interface.
    checks:
      - 'ip -brief address # on the node'
    fixes:
      - Use the vxlan or wireguard backend, or drop the public IP. Changing the backend interrupts pod traffic.
    references: [https://github.com/flannel-io/flannel/blob/master/Documentation/backends.md]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] Error registering network: your PublicIP differs from interface IP, meaning that probably you're on a NAT, which is not supported by host-gw backend
      - fires: false
        because: the addresses agree
        log: |
          I0301 10:00:00.000000 812 main.go:120] Defaulting external address to interface address (10.8.0.12)

  - id: flannel.backend-mismatch
    title: Nodes use different Flannel backends{{ with .backend }} (one uses {{ . }}){{ end }}, so their pods cannot reach each other
    component: flannel
    severity: critical
    match:
      pattern:
        - 'ignoring non-(?:vxlan|host-gw|wireguard|ipip|ipsec|extension) (?:v4Subnet|subnet|event).*?type[=:] ?(?<backend>[\w-]+)'
    lasts: 30m
    explanation: >-
      Flannel adds no route to a node that announces another backend type, here {{ .backend }}. The backend was changed
      and not every node was restarted, or the nodes are configured differently.
    checks:
      - kubectl get nodes -o yaml | grep backend-type
    fixes:
      - Use one backend everywhere, and restart Flannel on every node.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 vxlan_network.go:145] ignoring non-vxlan v4Subnet(10.8.1.0/24) v6Subnet(::/0): type=host-gw
      - fires: false
        because: the backends agree
        log: |
          I0301 10:00:00.000000 1 vxlan_network.go:100] Received Subnet Event with VxLan: BackendType: vxlan

  - id: flannel.lease-undecodable
    title: Flannel cannot read another node's backend data
    component: flannel
    severity: warning
    match:
      pattern:
        - 'error decoding subnet lease JSON'
    lasts: 30m
    explanation: >-
      That node's backend-data annotation has no valid VTEP MAC address, so no VXLAN route to its pods is added. Its
      flannel.1 device came up without one, or the annotation is left from another backend.
    checks:
      - kubectl get nodes -o yaml | grep backend-data
    fixes:
      - Run `sudo ip link delete flannel.1` on that node, which interrupts its pod traffic, and restart Flannel there.
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 vxlan_network.go:145] error decoding subnet lease JSON: invalid MAC address
      - fires: false
        because: nothing failed
        log: |
          I0301 10:00:00.000000 1 vxlan_network.go:65] watching for new subnet leases
