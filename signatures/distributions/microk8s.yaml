version: 1
signatures:
  - id: microk8s.join-refused
    title: The MicroK8s cluster refuses this node's join request
    component: microk8s
    severity: critical
    scope: node
    match:
      - text: Failed to join cluster. Error code
      - pattern: 'Connection failed\. (?<reason>Invalid token|The hostname \([^)]*\) of the joining node does not resolve)'
    fatal: true
    recovery:
      - {text: Successfully joined the cluster}
    explanation: >-
      A join token is valid once and for a limited time, so it may be used up or expired. The control-plane node must
      also be able to resolve the joining node's host name to its IP.
    checks:
      - 'sudo journalctl -u snap.microk8s.daemon-cluster-agent --no-pager -n 30 # on the node that it joins'
    fixes:
      - Run `sudo microk8s add-node` again for a fresh token, and add the node to DNS or /etc/hosts.
    references: [https://microk8s.io/docs/clustering]
    tests:
      - fires: true
        log: |
          Connection failed. Invalid token (500).
      - fires: false
        because: it joined
        log: |
          Successfully joined the cluster.

  - id: microk8s.not-running
    title: MicroK8s is not running
    component: microk8s
    severity: critical
    precedence: fallback
    confidence: medium
    scope: node
    match:
      - text: microk8s is not running
      - pattern: 'FAIL: +Service snap\.microk8s\.daemon-(?:kubelite|k8s-dqlite|containerd|apiserver|kubelet) is not running'
    lasts: 15m
    recovery:
      - {text: microk8s is running}
    caused_by:
      - apiserver.storage-unavailable
      - kubelet.start-failed
      - {signature: '*', scope: node}
    explanation: >-
      One of its services is down, so its API server does not answer or the node is NotReady. It was stopped, or
      kubelite, containerd or the dqlite datastore fails to start, often after a crash, a changed IP address or a snap
      refresh.
    checks:
      - 'sudo snap services microk8s # on the node'
      - 'sudo journalctl -u snap.microk8s.daemon-kubelite -u snap.microk8s.daemon-k8s-dqlite --no-pager | tail -50 # on the node'
    fixes:
      - >-
        Run `sudo microk8s start`. If a service stops again, restore what its log names, such as disk space, the node's
        former IP address or the datastore.
    references: [https://microk8s.io/docs/troubleshooting]
    tests:
      - fires: true
        log: |
          microk8s is not running. Use microk8s inspect for a deeper inspection.
      - fires: false
        because: it runs
        log: |
          microk8s is running
      - fires: true
        log: |
           FAIL:  Service snap.microk8s.daemon-kubelite is not running
