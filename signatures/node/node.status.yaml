version: 1
signatures:
  - id: node.not-ready
    title: '{{ with .node }}Node {{ . }}{{ else }}A node{{ end }} is NotReady'
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - record: node
        where: condition == "Ready" && status != "True"
      - pattern: 'Node %{NAME:node} status is now: NodeNotReady'
      - text: Node became not ready
        except: 'container runtime status check may not have completed|PLEG is not healthy: pleg has yet|CSINode is not yet initialized'
      - record: event
        where: reason == "NodeNotReady"
    for: 1m
    recovery:
      - pattern: 'Node %{NAME:node} status is now: NodeReady'
        scope: node
      - text: just became ready
        scope: node
      - pattern: Recording event message for node.*?event="NodeReady"
        scope: node
    causes: [pod.not-ready, pod.stuck-creating]
    explanation: >-
      The node's kubelet reports that it cannot run pods, or has stopped reporting. No new pods are scheduled there, and
      the present ones are evicted after five minutes. If the node is down they stay Terminating, and their volumes stay
      attached to it. The usual reasons are a container runtime that is down, a missing network plugin, exhausted memory
      or disk, or a lost connection to the API server.
    checks:
      - 'kubectl describe node {{ .node }} # the Ready condition gives the reason'
      - 'sudo journalctl -u kubelet --since -15m # on the node'
    fixes:
      - >-
        Start the container runtime or the kubelet, repair the network add-on's pod, or free memory or disk, as the
        Ready condition says. Scanning the node's journal names the cause.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        log: |
          Normal  NodeNotReady  20s (x6 over 4m)  kubelet  Node worker-2 status is now: NodeNotReady
      - fires: false
        because: the node is ready
        log: |
          Normal  NodeReady  20s (x6 over 4m)  kubelet  Node worker-2 status is now: NodeReady

  - id: node.stopped-reporting
    title: The kubelet{{ with .node }} on {{ . }}{{ end }} has stopped sending heartbeats, so the node is unreachable
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - Kubelet stopped posting node status
          - Kubelet never posted node status
      - record: pod
        where: status == "NodeLost"
      - pattern: 'Taints: +node\.kubernetes\.io/unreachable'
    lasts: 10m
    recovery:
      - pattern: 'Node %{NAME:node} status is now: NodeReady'
        scope: node
    causes: [node.not-ready]
    caused_by:
      - scope: node
        signature:
          - kubelet.start-failed
          - kubelet.node-not-registered
          - node.memory-pressure
    explanation: >-
      The control plane no longer hears from this node and has marked it NotReady. The machine is off or frozen (often
      by running out of memory), its kubelet is down, or the network between it and the API server is cut.
    checks:
      - 'kubectl get lease -n kube-node-lease {{ .node }} -o yaml # renewTime is the last heartbeat'
      - 'systemctl status kubelet # on the node, if it answers'
    fixes:
      - Start the kubelet or the machine. If it is frozen, save its console log before you reboot or replace it.
    references: [https://kubernetes.io/docs/concepts/architecture/nodes/]
    tests:
      - fires: true
        log: |
          Ready   Unknown   Sun, 01 Mar 2026 09:50:00 +0000   Sun, 01 Mar 2026 09:51:00 +0000   NodeStatusUnknown   Kubelet stopped posting node status.
      - fires: false
        because: a healthy node
        log: |
          Ready   True   Sun, 01 Mar 2026 09:50:00 +0000   Sun, 01 Mar 2026 09:51:00 +0000   KubeletReady   kubelet is posting ready status

  - id: node.pods-being-moved
    title: Pods are being evicted from a node that is NotReady, unreachable or tainted NoExecute
    component: kube-controller-manager
    severity: warning
    precedence: general
    confidence: medium
    scope: cluster
    match:
      pattern: TaintManagerEviction.*?Marking for deletion Pod
    lasts: 10m
    caused_by:
      - {signature: [node.not-ready, node.stopped-reporting], scope: cluster}
    explanation: >-
      Their toleration of the node's NoExecute taint, five minutes by default, has run out. They stay Terminating until
      that node's kubelet confirms, and StatefulSet pods are not replaced before then.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
    fixes:
      - Bring the node back. Delete the Node only once you are sure that it is powered off.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/]
    tests:
      - fires: true
        log: |
          Normal  TaintManagerEviction  20s  taint-controller  Marking for deletion Pod shop/web-0
      - fires: false
        because: the node came back
        log: |
          Normal  TaintManagerEviction  20s  taint-controller  Cancelling deletion of Pod shop/web-0
