version: 1
signatures:
  - id: azure-cni.no-free-address
    title: Azure CNI has no free IP address for pods on {{ or .node "the node" }}
    component: azure-cni
    severity: critical
    scope: node
    match:
      - pattern: 'Failed to allocate (?:address|pool): .{0,60}?No available address'
      - text:
          - not enough IPs available
          - waiting on Azure CNS to allocate
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The addresses reserved for this node are exhausted. The subnet is full, or addresses of deleted pods have leaked
      in the plugin's IPAM state.
    checks:
      - kubectl get nodenetworkconfigs -n kube-system
    fixes:
      - Add a node pool in a larger subnet or move to overlay mode. Reimaging a drained node clears leaked addresses.
    references:
      - https://learn.microsoft.com/azure/aks/azure-cni-overview
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): IPAM Invoker Add failed with error: AllocateIPConfig failed: not enough IPs available, waiting on Azure CNS to allocate more
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): Failed to initialize key-value store of network plugin: timed out locking store

  - id: azure-cni.store-locked
    title: Azure CNI cannot lock or read its state file on {{ or .node "the node" }}
    component: azure-cni
    severity: critical
    scope: node
    match:
      text:
        - Failed to initialize key-value store of network plugin
        - timed out locking store
        - Timed out on locking store
        - Failed to lock store
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
      - {signature: cni.plugin-killed, scope: node}
    explanation: >-
      Calls to the plugin queue behind one lock. A crashed call left the lock behind, or too many pods start at once on
      a node with a slow disk.
    checks:
      - 'ls -l /var/run/azure-vnet*; pgrep -a azure-vnet # on the node'
    fixes:
      - Drain and reboot the node, and upgrade its image.
    references:
      - https://github.com/Azure/azure-container-networking
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: Failed to initialize key-value store of network plugin: timed out locking store
      - fires: false
        because: another failure
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: AllocateIPConfig failed: not enough IPs available

  - id: azure-cni.cns-unreachable
    title: Azure CNI cannot reach azure-cns, which hands out pod IP addresses
    component: azure-cni
    severity: critical
    scope: node
    match:
      pattern:
        - 'localhost:10090/network/\w+\S* .*?(?:connection refused|actively refused|context deadline exceeded|EOF)'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The Container Networking Service on this node is down or has not finished starting. It listens only after it has
      read the node's NodeNetworkConfig from the API server.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=azure-cns -o wide
      - kubectl -n kube-system get nodenetworkconfigs
    fixes:
      - Delete the node's azure-cns pod, so that it starts afresh. If it still fails, drain and reimage the node.
    references:
      - https://learn.microsoft.com/azure/aks/concepts-network-cni-overview
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): Failed to get IP address from CNS: Post "http://localhost:10090/network/requestipconfigs": dial tcp 127.0.0.1:10090: connect: connection refused
      - fires: false
        because: the pod started after all
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): Failed to get IP address from CNS: Post "http://localhost:10090/network/requestipconfigs": dial tcp 127.0.0.1:10090: connect: connection refused
          Normal  Started  5s  kubelet  Started container web

  - id: azure-cni.interface-not-found
    title: Azure CNI finds no host interface in the pod subnet
    component: azure-cni
    severity: critical
    scope: node
    match:
      pattern:
        - 'Failed to find the master interface'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      No interface of the node has an address in the subnet that IPAM chose. The NIC was renamed or lost its address, or
      the plugin's state file is stale after a reboot.
    checks:
      - 'ip -br address # on the node'
    fixes:
      - Restore the primary interface's address, or reimage the node.
    references:
      - https://learn.microsoft.com/azure/aks/concepts-network-cni-overview
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): Failed to find the master interface
      - fires: false
        because: the pod started after all
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="azure-vnet" failed (add): Failed to find the master interface
          Normal  Started  5s  kubelet  Started container web
