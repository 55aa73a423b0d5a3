version: 1
signatures:
  - id: scheduling.insufficient-resources
    title: >-
      No eligible node has enough free {{ or .lacking "CPU or memory" }} for {{ or .pod "a pod" }}{{ with .asked }}: it
      requests {{ . }}{{ end }}{{ with .free }}, and the most that is free is {{ . }}{{ end }}
    severity: warning
    match:
      - pattern: '\d Insufficient (?<lacking>cpu|memory|ephemeral-storage)\b|Insufficient (?<lacking>cpu|memory) \(\d|fit failure on node \S+ Insufficient (?<lacking>cpu|memory)'
        except: '%{SCHED_PLACEMENT}|%{SCHED_SIMULATED}|Insufficient [\w.-]+/'
        case_sensitive: true
      - text:
          - PodExceedsFreeCPU
          - PodExceedsFreeMemory
      - pattern: 'fit failure (?:summary )?on node.*?Insufficient (?:cpu|memory)'
    let:
      asked: request(value("lacking"))
      free: >-
        let wanted = value("lacking"); let best = roomiest(wanted);
        best != nil && quantity(best.free(wanted)) < quantity(request(wanted)) ? best.free(wanted) + " on " + best.name : ""
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      The pod's resource requests exceed what is left of the allocatable CPU, memory or ephemeral storage on every node
      that it may use, so it stays Pending. The scheduler counts requests, not real usage: a node can look idle and
      still be full. Any taints and selectors in the message only narrow the choice of nodes.
    checks:
      - kubectl describe nodes | grep -E '^Name:|^  (cpu|memory|ephemeral-storage) '
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].resources}'
    fixes:
      - Lower the requests of this pod or of oversized neighbours, or add or enlarge nodes.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        says: free memory
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/5 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient memory.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/5 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient memory.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  Failed for reason PodExceedsFreeMemory and possibly others
      - fires: true
        log: |
          Warning  FailedScheduling  9s (x14 over 6m)  default-scheduler  pod (cart-0) failed to fit in any node fit failure summary on nodes : Insufficient memory (3)
      - fires: true
        says: it requests 3, and the most that is free is 2500m on node-a
        log: |
          apiVersion: v1
          kind: Node
          metadata:
            name: node-a
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: db-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: db
              resources: {requests: {cpu: 1500m}}
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            containers:
            - name: cart
              resources: {requests: {cpu: '3'}}
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/1 nodes are available: 1 Insufficient cpu.'

  - id: scheduling.extended-resource
    title: No node offers a free {{ or .lacking "device" }} for {{ or .pod "a pod" }}
    severity: warning
    match:
      pattern: 'Insufficient (?<lacking>[\w-]+\.[\w.-]+/[\w.-]*\w|hugepages-\w+)'
      except: '%{SCHED_VOLUME}|%{SCHED_SIMULATED}'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      The pod requests a GPU, another device or huge pages, and no node has one to allocate. Either all are taken, or
      the nodes advertise none, because the device plugin or its driver is not running or the pages were never reserved.
    checks:
      - 'kubectl describe nodes | grep -e ^Name: -e {{ .lacking }}'
      - kubectl get daemonsets -A | grep -i device-plugin
    fixes:
      - >-
        If the capacity is zero, repair the device plugin on those nodes. Otherwise free a device or add nodes that have
        one.
    references: [https://kubernetes.io/docs/tasks/manage-gpus/scheduling-gpus/]
    tests:
      - fires: true
        says: nvidia.com/gpu
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.too-many-pods
    title: The nodes have reached their limit of pods
    severity: warning
    match:
      pattern: '\d Too many pods|Insufficient pods\b'
      except: '%{SCHED_PLACEMENT}|%{SCHED_SIMULATED}'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      Eligible nodes already run as many pods as the kubelet's maxPods allows, whatever CPU and memory are free. On EKS
      the limit follows the instance type's network interfaces (ENIs) and IP addresses, and is very low on small
      instances.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,PODS:.status.allocatable.pods
    fixes:
      - Add or enlarge nodes, or raise max-pods where the pod network has addresses for it (prefix delegation on EKS).
    references: [https://kubernetes.io/docs/setup/best-practices/cluster-large/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 Too many pods.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 Too many pods.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.host-port-taken
    title: The host port that {{ or .pod "a pod" }} needs is in use on every eligible node
    severity: warning
    match:
      - text:
          - t have free ports for the requested
          - PodFitsHostPorts
        pattern: '%{SCHED_LACKING}'
        except: '%{SCHED_VOLUME}|%{SCHED_SIMULATED}'
      - text:
          - Predicate NodePorts failed
          - Predicate PodFitsHostPorts failed
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      The pod uses hostPort or hostNetwork, and another pod already holds that port. It is often the old replica in a
      rolling update, a second ingress controller or node exporter, or k3s's ServiceLB.{{ with .lacking }} Other nodes
      lack free {{ . }}.{{ end }}
    checks:
      - kubectl get pods -A -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName,PORTS:..hostPort' | grep -v 'none>$'
    fixes:
      - >-
        Remove the conflicting pod or change the port. For rolling updates set `maxSurge: 0`, and run at most one
        replica a node.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) didn't match Pod's node affinity/selector.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) didn't match Pod's node affinity/selector.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.pod-affinity
    title: >-
      {{ if .anti }}Pod anti-affinity{{ else if .near }}Pod affinity{{ else }}Pod affinity or anti-affinity{{ end }} leaves no
      node for {{ or .pod "a pod" }}{{ with .rule }} ({{ . }}){{ end }}
    severity: warning
    match:
      text:
        - t match pod affinity
        - t match pod anti-affinity
        - t satisfy existing pods anti-affinity
        - MatchInterPodAffinity
      pattern: '^(?=(?:.*?(?:(?<anti>(?:match pod|existing pods) anti-affinity)|(?<near>match pod affinity rules)))?).*?%{SCHED_LACKING}'
      except: '%{SCHED_VOLUME}|%{SCHED_SIMULATED}'
    let:
      rule: 'value("anti") != "" ? anti_affinity : value("near") != "" ? affinity : concat(affinity, anti_affinity)'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      A required rule keeps this pod away from its peers, or next to a pod that is not there. Typically there are more
      replicas than nodes or zones, or a rolling update's extra pod has no node of its own.{{ with .lacking }} The other
      nodes do not have enough free {{ . }} for its requests.{{ end }}
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.affinity}'
      - kubectl get pods -n {{ .namespace }} -o wide
    fixes:
      - Add a node, lower the replica count, or make the rule preferred rather than required.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/]
    tests:
      - fires: true
        says: free cpu
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't match pod anti-affinity rules.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't match pod anti-affinity rules.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: true
        says: Pod anti-affinity leaves
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules.

  - id: scheduling.topology-spread
    title: Topology spread constraints leave no node for {{ or .pod "a pod" }}
    severity: warning
    match:
      text: t match pod topology spread constraints
      pattern: '%{SCHED_LACKING}'
      except: '%{SCHED_VOLUME}|%{SCHED_SIMULATED}'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      Every usable node would exceed maxSkew, or lacks the label named in topologyKey. One zone without a usable node
      blocks the others when the constraint is DoNotSchedule.{{ with .lacking }} The other nodes do not have enough free
      {{ . }}.{{ end }}
    checks:
      - kubectl get nodes -L topology.kubernetes.io/zone
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.topologySpreadConstraints}'
    fixes:
      - >-
        Add capacity in the emptiest zone, label the nodes, or use `whenUnsatisfiable: ScheduleAnyway`.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) didn't match pod topology spread constraints (missing required label).
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) didn't match pod topology spread constraints (missing required label).
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.selector-unmatched
    title: >-
      {{ if .label }}No node has the label {{ .label }}, which the {{ .rule }} of {{ .pod }} asks for{{ else }}No usable node
      has the labels that the {{ or .rule "node selector or node affinity" }} of {{ or .pod "a pod" }} asks for{{ end }}
    severity: warning
    match:
      - text:
          - s node affinity/selector
          - t match node selector
          - t match Pod's node affinity
          - MatchNodeSelector (
        pattern: '%{SCHED_TALLY}'
        except: '%{SCHED_NODE_STATE}|%{SCHED_SIMULATED}'
      - object: Pod
        state: failing
        where: listed("Node") && condition("PodScheduled").status == "False" && best_fit.lacks != ""
        cite: [self, node_selector]
    about: >-
      value("cordoned") + value("any_taint") == "" ||
      (best_fit != nil && len(objects("Node")) >= number(value("total")) ? best_fit.lacks != "" || best_fit.open :
      value("cordoned") == "" || number(value("unmatched")) > number(value("cordoned")))
    let:
      label: 'len(objects("Node")) >= number(value("total")) ? best_fit.lacks : ""'
      rule: >-
        best_fit.lacks != "" && !best_fit.by_affinity ? "node selector" :
        best_fit.by_affinity || best_fit.open && len(objects("Node")) >= number(value("total")) ? "node affinity" : ""
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    explanation: >-
      The pod's nodeSelector or required node affinity matches no node that is open to it. A label is missing or
      misspelt, or that node pool is empty.{{ if not .label }}{{ with .cordoned }} The scheduler skipped {{ . }} more as
      cordoned; if the pod is meant for those, uncordon them.{{ end }}{{ with .any_taint }} Other nodes have a taint for
      which the pod has no toleration; if it is meant for those, that is the cause.{{ end }}{{ end }}
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.nodeSelector} {.spec.affinity.nodeAffinity}'
      - kubectl get nodes --show-labels
    fixes:
      - >-
        Correct the selector, or give the nodes that the pod is meant for {{ if eq .label "<label>" }}the labels that it
        asks for, with `kubectl label node`{{ else }}its label, with `kubectl label node <name> {{ .label }}`{{ end }}.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.
      - fires: false
        because: the selector only narrows the nodes
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't match Pod's node affinity/selector.
      - fires: true
        says: skipped 1 more as cordoned
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/4 nodes are available: 1 node(s) were unschedulable, 3 node(s) didn't match Pod's node affinity/selector.
      - fires: true
        says: No node has the label pool=gpu, which the node selector of cart-0
        log: |
          apiVersion: v1
          kind: Node
          metadata:
            name: cp-a
            labels: {node-role.kubernetes.io/control-plane: ''}
          spec:
            unschedulable: true
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Node
          metadata:
            name: node-a
            labels: {pool: main}
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            nodeSelector: {pool: gpu}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match Pod''s node affinity/selector.'
      - fires: false
        because: the node with that label is cordoned
        log: |
          apiVersion: v1
          kind: Node
          metadata:
            name: node-b
            labels: {pool: gpu}
          spec:
            unschedulable: true
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Node
          metadata:
            name: node-a
            labels: {pool: main}
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            nodeSelector: {pool: gpu}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match Pod''s node affinity/selector.'

  - id: scheduling.taint-not-tolerated
    title: >-
      The nodes that could take {{ or .pod "a pod" }} have a taint{{ with or .on_nodes .taint .first_taint }} ({{ . }}){{ end }}
      that it does not tolerate
    severity: warning
    match:
      - text:
          - had untolerated taint
          - node(s) had taint
          - PodToleratesNodeTaints
        pattern: '%{SCHED_TALLY}'
        except: '%{SCHED_NODE_STATE}|%{SCHED_SIMULATED}|taint\(s\)'
        where: any_taint != ""
      - object: Pod
        state: failing
        where: >-
          listed("Node") && condition("PodScheduled").status == "False" && best_fit.lacks == "" && !best_fit.cordoned &&
          best_fit.taint != "" && !(best_fit.taint matches "^node[.]|not-ready")
    about: >-
      value("cordoned") + value("unmatched") == "" ||
      (best_fit != nil && len(objects("Node")) >= number(value("total")) ?
      best_fit.lacks == "" && !best_fit.cordoned && best_fit.taint != "" :
      value("unmatched") == "" && number(value("tainted")) > number(value("cordoned")))
    let:
      on_nodes: best_fit.taint
      key: 'value("taint") != "" ? value("taint") : best_fit.taint != "" ? best_fit.taint : value("first_taint")'
      tainted_node: 'best_fit.taint == "" ? "" : first(best_fit.nodes).name'
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    explanation: >-
      The pod has no toleration for the taints on the nodes, so it stays Pending. With the control-plane (master) taint,
      the cluster has no worker node: it is a single-node cluster, or the workers have not joined.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
    fixes:
      - >-
        Join a worker or add a toleration. To open a node to all pods, run `kubectl taint node
        {{ if eq .tainted_node "<tainted_node>" }}<node>{{ else }}{{ .tainted_node }}{{ end }} {{ .key }}-`.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/]
    tests:
      - fires: true
        says: control-plane
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
      - fires: false
        because: the taint only narrows the nodes
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint {dedicated: batch}.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
          Warning  FailedScheduling  5s  default-scheduler  0/2 nodes are available: 1 Too many pods, 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
      - fires: false
        quiet: true
        because: the scheduler lists its predicates as it starts
        log: |
          I0301 10:00:00.000000 1 main.go:40] Creating scheduler with fit predicates 'map[MatchInterPodAffinity:{} NoVolumeZoneConflict:{} PodFitsHostPorts:{} PodToleratesNodeTaints:{}]'
      - fires: true
        says: (dedicated)
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/4 nodes are available: 1 node(s) were unschedulable, 3 node(s) had untolerated taint {dedicated: db}.
      - fires: true
        says: (dedicated=db:NoSchedule)
        log: |
          apiVersion: v1
          kind: Node
          metadata:
            name: node-b
            labels: {pool: db}
          spec:
            taints: [{key: dedicated, value: db, effect: NoSchedule}]
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Node
          metadata:
            name: node-a
            labels: {pool: main}
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            nodeSelector: {pool: db}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) didn''t match Pod''s node affinity/selector.'

  - id: scheduling.nodes-tainted
    title: Every node has a taint{{ with .on_nodes }} ({{ . }}){{ end }} that {{ or .pod "the pod" }} does not tolerate
    severity: warning
    confidence: medium
    precedence: general
    match:
      text: node(s) had untolerated taint(s)
      except: '%{SCHED_NODE_STATE}|%{SCHED_SIMULATED}|node affinity|node selector'
      pattern: '%{SCHED_TALLY}'
      where: number(tainted) > number(cordoned)
    let:
      on_nodes: best_fit.taint
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    caused_by:
      - signature: [node.not-ready, cni.not-ready, node.disk-pressure, node.memory-pressure, node.inodes-exhausted, node.pids-exhausted]
        scope: cluster
      - {signature: scheduling.nodes-uninitialized, scope: cluster}
      - {signature: scheduling.taint-not-tolerated, scope: pod}
    explanation: >-
      Recent schedulers do not say which taint. Either Kubernetes set it because the nodes are not ready (often no
      network plugin), are under disk or memory pressure, or wait for a cloud controller; or the only nodes are
      control-plane or dedicated ones, which need a toleration.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
    fixes:
      - A taint that starts with node.kubernetes.io goes by itself once the node is repaired; do not tolerate it.
      - For any other, join a worker or add a toleration.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint(s).
      - fires: true
        under: node.disk-pressure
        log: |
          Warning  EvictionThresholdMet  50s (x6 over 5m)  kubelet  Attempting to reclaim ephemeral-storage
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint(s).
      - fires: false
        because: the taint only narrows the nodes
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).
      - fires: false
        quiet: true
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint(s).
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.nodes-not-ready
    title: '{{ or .pod "A pod" }} cannot be scheduled because its nodes are not ready'
    severity: warning
    precedence: general
    match:
      - pattern:
          - '(?:had untolerated taint|node\(s\) had taint) \{(?<taint>node\.kubernetes\.io/(?:not-ready|unreachable|network-unavailable)|node\.cilium\.io/agent-not-ready)|node\(s\) were not ready'
          - 'node\(s\) had unavailable network'
        except: '%{SCHED_ROOM}|%{SCHED_SIMULATED}'
      - pattern:
          - 'nodes are available: \d+ NodeNotReady'
          - 'of the predicates: NodeNotReady \('
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    caused_by:
      - {signature: [node.not-ready, cni.not-ready], scope: cluster}
      - {signature: [scheduling.selector-unmatched, scheduling.taint-not-tolerated], scope: pod}
    explanation: >-
      The nodes that could take the pod are NotReady or unreachable, and Kubernetes has tainted them for
      it{{ with .taint }} ({{ . }}){{ end }}. On a new cluster the network plugin (CNI) is usually not installed or not
      running; otherwise the kubelet or the machine is down.
    checks:
      - kubectl describe nodes | grep -E '^Name:|^Taints:| Ready '
    fixes:
      - Repair the node or its network plugin. The taint goes by itself; do not tolerate it.
    references: ['https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-nodes-by-condition']
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  0/1 nodes are available: 1 NodeNotReady, 1 NodeOutOfDisk.

  - id: scheduling.nodes-under-pressure
    title: '{{ or .pod "A pod" }} cannot be scheduled because its nodes are under {{ or .resource "resource" }} pressure'
    severity: warning
    precedence: general
    match:
      - pattern:
          - '(?:had untolerated taint|node\(s\) had taint) \{node\.kubernetes\.io/(?<resource>disk|memory|pid)-pressure|node\(s\) had (?<resource>disk|memory|pid) pressure'
          - 'node\(s\) were out of (?<resource>disk) space'
        except: '%{SCHED_PLACEMENT}|%{SCHED_SIMULATED}|Insufficient \w'
      - pattern:
          - '(?:NodeUnder|CheckNode)(?<resource>Disk|Memory)Pressure \(\d'
          - '\d NodeUnder(?<resource>Disk|Memory)Pressure'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    caused_by:
      - {signature: [node.disk-pressure, node.memory-pressure, node.inodes-exhausted, node.pids-exhausted], scope: cluster}
      - {signature: [scheduling.selector-unmatched, scheduling.taint-not-tolerated], scope: pod}
    explanation: >-
      The kubelet found the node low on disk space, memory or process ids, and tainted it to keep new pods away. The
      taint stays until five minutes after usage is back within the eviction threshold.
    checks:
      - kubectl describe nodes | grep -E '^Name:|Pressure'
      - 'df -h /var/lib/kubelet /var/lib/containerd # on the node'
    fixes:
      - Free or add the resource on the node. Removing the taint by hand does not last.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        says: disk pressure
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  No nodes are available that match all of the predicates: NodeUnderDiskPressure (1).

  - id: scheduling.nodes-uninitialized
    title: The nodes wait for a cloud controller manager to initialise them
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:had untolerated taint|node\(s\) had taint) \{node\.cloudprovider\.kubernetes\.io/uninitialized'
        except: '%{SCHED_ROOM}|%{SCHED_SIMULATED}'
      - pattern: 'Taints: +node\.cloudprovider\.kubernetes\.io/uninitialized'
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    explanation: >-
      A kubelet started with --cloud-provider=external taints its node until the cloud-controller-manager has matched it
      to an instance. That controller is not installed, is failing, or cannot find the instance.
    checks:
      - kubectl get pods -A | grep cloud-controller
    fixes:
      - >-
        Install or repair the cloud controller manager, or drop `--cloud-provider=external` from the kubelets if the
        cluster has no cloud provider.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.nodes-cordoned
    title: The nodes that could take {{ or .pod "a pod" }} are cordoned{{ with .nodes }} ({{ . }}){{ end }}
    severity: warning
    match:
      text:
        - node(s) were unschedulable
        - had untolerated taint {node.kubernetes.io/unschedulable
        - had taint {node.kubernetes.io/unschedulable
      pattern: '%{SCHED_TALLY}'
      except: '%{SCHED_ROOM}|%{SCHED_SIMULATED}'
    about: >-
      value("unmatched") + value("any_taint") == "" ||
      (best_fit != nil && len(objects("Node")) >= number(value("total")) ? best_fit.lacks == "" && best_fit.cordoned :
      number(value("cordoned")) >= max(number(value("unmatched")), number(value("tainted"))))
    let:
      nodes: 'best_fit.cordoned ? map(best_fit.nodes, .name) : []'
      cordoned_node: 'best_fit.cordoned ? first(best_fit.nodes).name : ""'
    for: 3m
    recovery: {pattern: '%{SCHED_GOT_FURTHER}'}
    causes: [pod.unschedulable]
    explanation: >-
      They are marked SchedulingDisabled, usually by a drain or an upgrade that never finished.
    checks:
      - kubectl get nodes --field-selector spec.unschedulable=true
    fixes:
      - >-
        When their maintenance is over, run `kubectl uncordon {{ if eq .cordoned_node "<cordoned_node>" }}<node>` for
        each that the check lists{{ else }}{{ .cordoned_node }}`{{ end }}.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 node(s) were unschedulable.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 node(s) were unschedulable.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: true
        says: are cordoned (node-b)
        log: |
          apiVersion: v1
          kind: Node
          metadata:
            name: node-b
            labels: {pool: gpu}
          spec:
            unschedulable: true
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Node
          metadata:
            name: node-a
            labels: {pool: main}
          status:
            addresses: [{type: InternalIP, address: 10.0.0.4}]
            allocatable: {cpu: '4'}
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            nodeSelector: {pool: gpu}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match Pod''s node affinity/selector.'
      - fires: false
        because: most nodes object to something else
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/4 nodes are available: 1 node(s) were unschedulable, 3 node(s) had untolerated taint {dedicated: db}.

  - id: scheduling.no-nodes
    title: The cluster has no nodes to run pods on
    severity: warning
    precedence: general
    scope: cluster
    match:
      text: no nodes available to schedule pods
    for: 3m
    recovery: {pattern: ['%{POD_SCHEDULED}', '0/[1-9]\d* nodes are available']}
    causes: [pod.unschedulable]
    caused_by: [{signature: kubelet.node-not-registered, scope: cluster}]
    explanation: >-
      No worker node is registered. The node group is empty or scaled to zero, or its kubelets cannot join; on EKS with
      Fargate alone, no profile selects this pod.
    checks:
      - kubectl get nodes
    fixes:
      - >-
        Scale the node group up, or create a Fargate profile that selects the pod. If machines run but do not join,
        their kubelet's journal says why.
    references: [https://kubernetes.io/docs/concepts/architecture/nodes/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  no nodes available to schedule pods
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  no nodes available to schedule pods
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: scheduling.preempted
    title: '{{ or .pod "A pod" }} was preempted to make room for one of higher priority'
    severity: info
    match:
      record: event
      text: 'Preempted: Preempted by'
    explanation: >-
      This is priority working as designed. It matters only if the replacement pod finds no node.
    checks:
      - kubectl get priorityclasses
    fixes:
      - If it happens often, add capacity or raise this workload's priority.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/]
    tests:
      - fires: true
        log: |
          Normal  Preempted  40s (x6 over 4m)  default-scheduler  Preempted by pod 5b1e on node worker-2
      - fires: false
        because: nothing was preempted
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 Too many pods. preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod.

  - id: scheduling.rejected-by-kubelet
    title: The kubelet rejects {{ or .pod "a pod" }} because the node has no room for its requests
    severity: warning
    match:
      - pattern: 't have enough resource: (?<lacking>[\w./-]+)'
      - record: pod
        where: status startsWith "OutOf" && number(age) < 3600
    lasts: 10m
    explanation: >-
      The pod was assigned to a node whose {{ or .lacking "capacity" }} is already spoken for, and ends as OutOfcpu,
      OutOfmemory or OutOfpods. It bypassed the scheduler with nodeName, or raced with static pods or pods that were
      still terminating.
    checks:
      - kubectl describe node {{ .node }} | grep -A8 'Allocated resources'
    fixes:
      - Let the scheduler place the pod, or lower the requests on that node. Delete the failed pods afterwards.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/]
    tests:
      - fires: true
        log: |
          Warning  OutOfcpu  40s (x6 over 4m)  kubelet  Node didn't have enough resource: cpu, requested: 500, used: 1900, capacity: 2000
      - fires: false
        because: this is the scheduler's refusal
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 Insufficient cpu.
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-0   0/1   OutOfcpu   0   3m
      - fires: false
        because: it was rejected long ago
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-0   0/1   OutOfcpu   0   9d

  - id: scheduling.device-claim-unmet
    title: No node can satisfy {{ or .pod "the pod" }}'s ResourceClaims
    severity: warning
    match:
      - text:
          - cannot allocate all claims
          - resourceclaim not available on the node
      - pattern: 'request \S+ device class \S+ does not exist'
      - record: event
        pattern: 'FailedResourceClaimCreation: .*?resource claim template "[^"]*": .*?not found'
    for: 2m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      Dynamic resource allocation finds no free device that matches the claim. The devices are all in use, the DRA
      driver publishes none, or the claim's selectors fit none.
    checks:
      - kubectl get resourceslices,deviceclasses; kubectl get resourceclaims -A
    fixes:
      - Get the DRA driver running on the nodes, free a device, or relax the claim.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  0/3 nodes are available: 3 cannot allocate all claims.
      - fires: false
        because: it was placed
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  0/3 nodes are available: 3 cannot allocate all claims.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to node-a
      - fires: true
        log: |
          Warning  FailedScheduling  20s (x9 over 6m)  default-scheduler  0/3 nodes are available: request gpu: device class gpu.example does not exist.
      - fires: true
        log: |
          Warning  FailedResourceClaimCreation  20s (x9 over 6m)  resource_claim  PodResourceClaim gpu: resource claim template "one-gpu": resourceclaimtemplate.resource.k8s.io "one-gpu" not found

  - id: scheduling.fargate-refused
    title: 'EKS Fargate will not run {{ or .pod "the pod" }}{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    match:
      pattern: '(?:Misconfigured Fargate Profile|Pod not supported on Fargate): (?<why>.{1,200})'
    for: 2m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      The Fargate profile's pod execution role is missing from aws-auth or lacks permissions, or the pod uses what
      Fargate does not offer: EBS or hostPath volumes, host networking, privileges.{{ with .why }} The reason: {{ . }}{{
      end }}
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A5 ^Events
      - kubectl -n kube-system get configmap aws-auth -o yaml
    fixes:
      - Restore the role's mapping or recreate the profile. Run pods that need those features on EC2 nodes.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/fargate.html]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  Pod not supported on Fargate: fields not supported: HostNetwork
      - fires: false
        because: only logging is off
        log: |
          Warning  LoggingDisabled  40s (x9 over 6m)  kubelet  Disabled logging because aws-logging configmap was not found
