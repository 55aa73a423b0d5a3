version: 1
signatures:
  - id: autoscaler.at-maximum
    title: The autoscaler cannot add nodes, because the node group is at its maximum size
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'trigger scale-up.*?(?:max node group size reached|max cluster [\w, ]+ limit reached|max total nodes)'
        - 'all available instance types exceed limits for'
    for: 3m
    causes: [scheduling.insufficient-resources, scheduling.extended-resource, scheduling.too-many-pods, pod.unschedulable, autoscaler.no-scale-up]
    explanation: >-
      Pods are Pending for lack of free capacity (CPU, memory or pod slots), and the node pool that could take them has
      reached its configured limit.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
    fixes:
      - Raise the node group's maximum or the NodePool's limits, or lower the pods' resource requests.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          Normal  NotTriggerScaleUp  40s (x6 over 4m)  cluster-autoscaler  pod didn't trigger scale-up: 1 max node group size reached
      - fires: false
        because: a node is on its way
        log: |
          Normal  TriggeredScaleUp  40s (x6 over 4m)  cluster-autoscaler  pod triggered scale-up: [{workers 3->4 (max: 6)}]

  - id: autoscaler.cloud-refuses
    title: The cloud provider refuses to start more nodes
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '(?:FailedScaleUp|Node scale up in zones|Failed adding \d+ nodes|Scale-up failed for group|Could not launch (?:On-Demand|Spot) Instances|insufficient capacity, with fleet error).*?(?:quota|out of resources|OutOfResource|Insufficient|RESOURCE_POOL_EXHAUSTED|IP.space.exhausted|LimitExceeded|AllocationFailed|SkuNotAvailable)'
          - '(?:creating instance|launching nodeclaim|with fleet error).*?(?:InsufficientInstanceCapacity|VcpuLimitExceeded|MaxSpotInstanceCountExceeded|UnfulfillableCapacity)'
      - {record: event, pattern: 'would exceed your (?:VCPU|spot instance|fleet request) quota'}
      - object: NodeClaim.karpenter.sh
        message: Launched
        where: deleted == 0 && condition("Launched").since > 120
      - {object: NodePool.karpenter.sh, message: NodeRegistrationHealthy, where: condition("NodeRegistrationHealthy").since < 86400}
    lasts: 15m
    causes: [scheduling.insufficient-resources, scheduling.extended-resource, scheduling.too-many-pods, pod.unschedulable, autoscaler.no-scale-up]
    explanation: >-
      The autoscaler asked for machines and got none. The account's quota is used up, the zone has no capacity for that
      instance type, or the subnet has run out of IP addresses.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml | grep -iA5 backoff
      - kubectl get events -A | grep -iE 'ScaleUp|capacity'
    fixes:
      - Raise the quota, or allow other instance types, zones or subnets.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          Warning  FailedScaleUp  40s (x6 over 4m)  cluster-autoscaler  Node scale up in zones europe-west1-b associated with this pod failed: GCE quota exceeded. Pod is at risk of not being scheduled.
      - fires: false
        because: a node is on its way
        log: |
          Normal  TriggeredScaleUp  40s (x6 over 4m)  cluster-autoscaler  pod triggered scale-up: [{workers 3->4 (max: 6)}]
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "Unknown", reason: VCPULimitExceeded, message: 'An instance was requested that would exceed your VCPU quota',
                lastTransitionTime: '2026-03-01T09:56:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeRegistrationHealthy, status: "False", reason: VCPULimitExceeded, message: 'An instance was requested that would exceed your VCPU quota',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is the first try
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "Unknown", reason: VCPULimitExceeded, message: 'An instance was requested that would exceed your VCPU quota',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: autoscaler.no-scale-up
    title: 'The autoscaler adds no node for {{ or .pod "a pending pod" }}{{ with .why }}: {{ . }}{{ end }}'
    component: cluster-autoscaler
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern:
        - 't trigger scale-up(?: \([^)]*\))?(?:: (?<why>.{1,200}))?'
        - 'no instance type (?:satisfied resources|which had enough resources|has enough resources)'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    caused_by: ['scheduling.*']
    explanation: >-
      No node group would fit the pod: its requests exceed the machine size, or its selectors, tolerations or volume
      zone match none. A group also rests for a while after a failed scale-up.{{ with .why }} The tally:
      {{ . }}{{ end }}
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }}
    fixes:
      - >-
        Add a node group that fits, or change the pod. A group that scales from zero needs its labels and taints
        declared.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          Normal  NotTriggerScaleUp  40s (x6 over 4m)  cluster-autoscaler  pod didn't trigger scale-up: 2 Insufficient memory
      - fires: false
        because: it recovered
        log: |
          Normal  NotTriggerScaleUp  40s (x6 over 4m)  cluster-autoscaler  pod didn't trigger scale-up: 2 Insufficient memory
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: autoscaler.nodes-not-registering
    title: New machines of the node group {{ .group }} do not join the cluster
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Scale-up timed out for node group (?<group>\S+) after'
        - 'Nodes added to group (?<group>\S+) failed to register within'
    by: [group]
    lasts: 30m
    explanation: >-
      The group was enlarged, but no node appeared in time. The cloud did not start the machines, or their kubelets
      cannot reach or log in to the API server. The autoscaler removes them and rests the group.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on one such machine, before it is removed'
    fixes:
      - >-
        If the group's activity in the cloud shows failed launches, raise the quota or correct the launch template. If
        the machines start, restore their path to the API server and their role's right to join.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        says: workers
        log: |
          W0301 10:00:00.000000 1 clusterstate.go:40] Scale-up timed out for node group workers after 15m4s
      - fires: false
        quiet: true
        because: they are on their way
        log: |
          I0301 10:00:00.000000 1 static_autoscaler.go:40] 2 unregistered nodes present

  - id: autoscaler.halted
    title: The autoscaler has stopped, because too many nodes are not ready
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      text: Cluster is not ready for autoscaling
    for: 3m
    explanation: >-
      More nodes are unready than --max-total-unready-percentage allows, 45% by default, so it neither adds nor removes
      any.
    checks:
      - kubectl get nodes
    fixes:
      - >-
        Repair or replace the unready nodes, or delete the Nodes whose machines are gone. The autoscaler then resumes by
        itself.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 clusterstate.go:40] Cluster is not ready for autoscaling
      - fires: false
        quiet: true
        because: it has nothing to do
        log: |
          I0301 10:00:00.000000 1 static_autoscaler.go:40] No unschedulable pods

  - id: autoscaler.cloud-unavailable
    title: 'The autoscaler cannot list its node groups in the cloud{{ with .why }}: {{ . }}{{ end }}'
    component: cluster-autoscaler
    severity: warning
    precedence: general
    match:
      text:
        - Failed to create AWS Manager
        - Failed to regenerate ASG cache
        - Failed to create Azure Manager
        - Failed to create GCE Manager
      pattern: '^(?:.*?(?:Manager|ASG cache): (?<why>[^"\n]{1,140}))?'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: ['*']
    explanation: >-
      It has no credentials, its role may not describe the groups, the region is wrong, or the cloud's API is out of
      reach.
    checks:
      - kubectl get serviceaccount -n {{ .namespace }} -o yaml | grep -i -E 'name:|role|identity'
    fixes:
      - Bind its service account to a cloud role that may describe and resize the node groups, and set the right region.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        says: MissingRegion
        log: |
          F0301 10:00:00.000000 1 aws_cloud_provider.go:40] Failed to create AWS Manager: MissingRegion: could not find region configuration
      - fires: false
        quiet: true
        because: it listed them
        log: |
          I0301 10:00:00.000000 1 aws_manager.go:40] Refreshed ASG list, next refresh after 2026-03-01 10:01:00

  - id: autoscaler.group-size-stuck
    title: The autoscaler has stopped, because it cannot correct the size of the node group {{ .group }}
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern: 'Failed to fix node group sizes: failed to decrease (?<group>[^\s"]+): '
    by: [group]
    for: 5m
    explanation: >-
      The group's size in the cloud is above the number of its registered nodes, and the cloud provider refuses to lower
      it. Each round ends on this error, so no group is scaled up or down.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
    fixes:
      - Restart the autoscaler. On AKS, turn it off and on again for the node pool.
      - If the error returns, find the group's machines that are no nodes, and repair or delete them in the cloud.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        says: node group workers-a
        log: |
          E0301 10:00:00.000000 1 static_autoscaler.go:440] Failed to fix node group sizes: failed to decrease workers-a: attempt to delete existing nodes
      - fires: false
        quiet: true
        because: it corrected the size
        log: |
          I0301 10:00:00.000000 1 static_autoscaler.go:444] Some node group target size was fixed, skipping the iteration

  - id: autoscaler.template-unknown
    title: The autoscaler cannot tell what a new node of the group {{ .group }} would be like
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Unable to build proper template node for (?<group>\S+): '
        - 'ASG "(?<group>[^"]+)" uses the unknown EC2 instance type'
    by: [group]
    for: 5m
    causes: [autoscaler.no-scale-up]
    explanation: >-
      With no running node to copy, it works that out from the group's instance type. It does not know the type, or
      cannot read it from the launch template. The group stays empty, and older releases stop scaling every group.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
    fixes:
      - Start one node in the group by hand, which the autoscaler then copies.
      - >-
        Upgrade the autoscaler. On AWS, leave `--aws-use-static-instance-list` off, and allow ec2:DescribeInstanceTypes
        and ec2:DescribeLaunchTemplateVersions.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        says: group gpu-a would
        log: |
          E0301 10:00:00.000000 1 mixed_nodeinfos_processor.go:153] Unable to build proper template node for gpu-a: ASG "gpu-a" uses the unknown EC2 instance type "g6e.xlarge"
      - fires: false
        quiet: true
        because: it picks a zone for the template
        log: |
          W0301 10:00:00.000000 1 aws_manager.go:194] Found multiple availability zones for ASG "gpu-a"; using eu-west-1a for failure-domain.beta.kubernetes.io/zone label

  - id: autoscaler.foreign-node
    title: The autoscaler has stopped, because a node's providerID is not in its cloud's format
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern: '(?:Failed to get node infos for groups|failed to build node infos for node groups): wrong id: expected format'
    for: 3m
    explanation: >-
      Each round ends on that node, so no group is scaled. It was registered without the cloud's controller, as k3s and
      RKE2 do by default, or is a hybrid or HyperPod node that this release does not know to skip.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
    fixes:
      - If the node is foreign on purpose, upgrade the autoscaler to a release that skips such nodes.
      - Otherwise replace it with one whose kubelet has the right `--provider-id`. A Node's providerID cannot be changed.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 static_autoscaler.go:363] Failed to get node infos for groups: wrong id: expected format aws:///<zone>/<name>, got k3s://worker-1
      - fires: false
        quiet: true
        because: this release skips the node
        log: |
          I0301 10:00:00.000000 1 aws_cloud_provider.go:136] Node edge-1 has unrecognized providerId: eks-hybrid:///eu-west-1/shop/mi-0a1b

  - id: autoscaler.group-unhealthy
    title: The autoscaler will not enlarge the node group {{ .group }}, which has too few ready nodes for its size
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern: 'Node group (?<group>\S+) is not ready for scaleup - unhealthy'
    by: [group]
    for: 10m
    causes: [autoscaler.no-scale-up]
    caused_by: [{signature: autoscaler.nodes-not-registering, same: [group]}]
    explanation: >-
      Many of the group's machines are not ready, or it can match none of them to a Node by providerID. Pods that fit
      only this group stay Pending.
    checks:
      - kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
      - kubectl get nodes -o custom-columns='NAME:.metadata.name,ID:.spec.providerID,READY:.status.conditions[?(@.type=="Ready")].status'
    fixes:
      - Repair or replace the group's unready machines. If all are ready, give their Nodes the cloud's providerID.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        says: node group workers-a
        log: |
          W0301 10:00:00.000000 1 orchestrator.go:664] Node group workers-a is not ready for scaleup - unhealthy
      - fires: false
        quiet: true
        because: it only leaves the group out while it balances others
        log: |
          I0301 10:00:00.000000 1 orchestrator.go:792] Ignoring node group workers-a when balancing: group is not ready for scaleup

  - id: autoscaler.drain-failing
    title: The autoscaler keeps failing to drain a node that it wants to remove
    component: cluster-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'failed to drain the node, aborting ScaleDown'
        - 'Failed to drain node /(?<drained>[\w.-]+)(?:: pods remaining after timeout|, due to following errors)'
    by: [drained]
    for: 30m
    lasts: 20m
    explanation: >-
      A pod's eviction is refused, by a disruption budget or a webhook, or the pod does not end in time. The node stays,
      and each new attempt evicts its other pods again.
    checks:
      - kubectl get events -A --field-selector reason=ScaleDownFailed
      - kubectl get poddisruptionbudgets -A
    fixes:
      - Annotate the node with cluster-autoscaler.kubernetes.io/scale-down-disabled=true to end the attempts.
      - See that only one budget selects the pod and that it allows an eviction, and that no finalizer holds the pod.
    references: [https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md]
    tests:
      - fires: true
        log: |
          Warning  ScaleDownFailed  4m (x20 over 3h)  cluster-autoscaler  failed to drain and delete node: Failed to drain node /worker-2: pods remaining after timeout
      - fires: false
        quiet: true
        excerpt: false
        because: one attempt ran out of time
        log: |
          Warning  ScaleDownFailed  4m  cluster-autoscaler  failed to drain and delete node: Failed to drain node /worker-2: pods remaining after timeout
