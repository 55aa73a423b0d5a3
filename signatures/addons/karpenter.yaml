version: 1
# Node classes are read through '*', where the input has them. A live cluster is not asked for them, since NodePools report on theirs.
signatures:
  - id: karpenter.node-not-joining
    title: Karpenter's new machines do not join the cluster
    component: karpenter
    severity: warning
    scope: cluster
    match:
      - text:
          - Node not registered with cluster
          - terminating due to registration ttl
      - pattern: 'terminating due to timeout.*?registration_timeout'
      - object: NodeClaim.karpenter.sh
        message: Registered
        where: deleted == 0 && condition("Launched").status == "True" && condition("Launched").since > 600
      - object: NodePool.karpenter.sh
        where: 'let c = condition("NodeRegistrationHealthy"); c.reason == "RegistrationFailed" && c.since < 86400'
        cite: condition("NodeRegistrationHealthy")
    for: 10m
    causes:
      - pod.unschedulable
    explanation: >-
      The instance starts but its kubelet never registers, so it is terminated and replaced. The node role has no access
      entry or aws-auth mapping, the subnets or security groups do not reach the API server, or the user data does not
      fit the AMI.
    checks:
      - kubectl get nodeclaims -o wide
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on one such instance'
    fixes:
      - >-
        If the kubelet is answered Unauthorized, give the node role an access entry or aws-auth mapping. If it times
        out, correct the subnets or security groups in the EC2NodeClass.
    references:
      - https://karpenter.sh/docs/troubleshooting/#node-not-created
    tests:
      - fires: true
        log: |
          {"level":"DEBUG","logger":"controller","message":"terminating due to registration ttl","NodeClaim":{"name":"default-x2k4q"},"ttl":"15m0s"}
      - fires: false
        quiet: true
        because: it joined
        log: |
          {"level":"INFO","logger":"controller","message":"registered nodeclaim","NodeClaim":{"name":"default-x2k4q"}}
      - fires: true
        log: |
          {"level":"DEBUG","time":"2026-03-01T10:00:00Z","logger":"controller","message":"terminating due to timeout","controller":"nodeclaim.lifecycle","timeout":"15m0s","reason":"registration_timeout"}
      - fires: false
        because: no machine was launched
        log: |
          {"level":"DEBUG","time":"2026-03-01T10:00:00Z","logger":"controller","message":"terminating due to timeout","controller":"nodeclaim.lifecycle","timeout":"5m0s","reason":"launch_timeout"}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "True", reason: Launched, message: '',
                lastTransitionTime: '2026-03-01T09:48:00Z'}
            - {type: Registered, status: "Unknown", reason: NodeNotFound, message: 'Node not registered with cluster',
                lastTransitionTime: '2026-03-01T09:48:00Z'}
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
            - {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed, message: 'Failed to register node',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it has just been launched
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "True", reason: Launched, message: '',
                lastTransitionTime: '2026-03-01T09:57:00Z'}
            - {type: Registered, status: "Unknown", reason: NodeNotFound, message: 'Node not registered with cluster',
                lastTransitionTime: '2026-03-01T09:57:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the pool last failed days ago
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed, message: 'Failed to register node',
                lastTransitionTime: '2026-02-20T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: karpenter.node-class-unresolved
    title: Karpenter's node class matches no subnet, security group or image
    component: karpenter
    severity: warning
    scope: cluster
    match:
      - text:
          - SubnetSelector did not match any Subnets
          - SecurityGroupSelector did not match any SecurityGroups
          - AMISelector did not match any AMIs
          - no subnets matched selector
          - no security groups exist given constraints
          - no amis exist given constraints
          - ignoring nodepool, not ready
          - '"error":"no subnets found'
          - no subnets are discovered
      - {object: '*', state: failing, message: SubnetsReady}
      - {object: '*', state: failing, message: SecurityGroupsReady}
      - {object: '*', state: failing, message: AMIsReady}
      - object: NodePool.karpenter.sh
        state: failing
        where: condition("NodeClassReady").message matches "(Subnets|SecurityGroups|AMIs)Ready=False"
        cite: condition("NodeClassReady")
    for: 2m
    causes:
      - pod.unschedulable
      - autoscaler.no-scale-up
    explanation: >-
      The EC2NodeClass is not ready, so its NodePool launches nothing. The discovery tags are missing from the subnets
      or security groups, the AMI selector finds nothing, or the controller may not describe them.
    checks:
      - kubectl describe ec2nodeclasses | grep -A20 Conditions
    fixes:
      - Tag the resources or correct the selector terms that the condition names.
    references:
      - https://karpenter.sh/docs/concepts/nodeclasses/
    tests:
      - fires: true
        log: |
          {"level":"ERROR","logger":"controller","message":"ignoring nodepool, not ready","NodePool":{"name":"default"}}
      - fires: false
        quiet: true
        because: it launches
        log: |
          {"level":"INFO","logger":"controller","message":"launched nodeclaim","NodePool":{"name":"default"}}
      - fires: true
        log: |
          apiVersion: karpenter.k8s.aws/v1
          kind: EC2NodeClass
          metadata: {name: default}
          status:
            conditions:
            - {type: SubnetsReady, status: "False", reason: SubnetsNotFound, message: 'SubnetSelector did not match any Subnets'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'SubnetsReady=False'}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: 'ValidationSucceeded=False, SubnetsReady=False'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'NodeClassReady=False'}
      - fires: false
        quiet: true
        because: the class is a minute old, and its subnets are being tagged
        log: |
          apiVersion: karpenter.k8s.aws/v1
          kind: EC2NodeClass
          metadata:
            name: default
            creationTimestamp: '2026-03-01T09:59:00Z'
          status:
            conditions:
            - {type: SubnetsReady, status: "False", reason: SubnetsNotFound, message: 'SubnetSelector did not match any Subnets'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'SubnetsReady=False'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: karpenter.not-authorized
    title: AWS does not allow Karpenter {{ or .action "to launch machines" }}
    component: karpenter
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern: '(?:launching nodeclaim|creating nodeclaim|creating instance|"controller":"nodeclass|"controller":"nodeclaim|assumed-role/[\w-]{0,60}karpenter).*?is not authorized to perform: (?<action>(?:ec2|iam|ssm|eks|pricing):\w+)'
      - text:
          - 't authorized to call ec2:'
          - User is not authorized to perform this operation
      - object: NodeClaim.karpenter.sh
        message: Launched
        where: deleted == 0 && condition("Launched").since > 120
      - {object: NodePool.karpenter.sh, message: NodeRegistrationHealthy, where: condition("NodeRegistrationHealthy").since < 86400}
      - {object: '*', state: failing, message: ValidationSucceeded}
      - object: NodePool.karpenter.sh
        state: failing
        where: >-
          condition("NodeClassReady").message == "ValidationSucceeded=False" &&
          any(objects("EC2NodeClass"), .condition("ValidationSucceeded").reason endsWith "AuthCheckFailed")
        cite: condition("NodeClassReady")
    for: 2m
    explanation: >-
      The controller's IAM policy lacks the action, or a condition on tags, a permission boundary or a service control
      policy denies it. New releases need new permissions.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=500 | grep -E 'not authorized|UnauthorizedOperation|AccessDenied' | tail -3
      - kubectl describe ec2nodeclasses | grep -A30 Conditions
    fixes:
      - Update the controller's policy to the one of this release, with iam:PassRole for the node role.
    references: [https://karpenter.sh/docs/reference/cloudformation/]
    tests:
      - fires: true
        says: iam:PassRole
        log: |
          {"level":"ERROR","logger":"controller","message":"failed launching nodeclaim","error":"creating instance, UnauthorizedOperation: User: arn:aws:sts::111122223333:assumed-role/nodes/1 is not authorized to perform: iam:PassRole on resource"}
      - fires: false
        quiet: true
        because: it launched
        log: |
          {"level":"INFO","logger":"controller","message":"launched nodeclaim"}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "Unknown", reason: Unauthorized, message: 'User is not authorized to perform this operation due to a service control policy',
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
            - {type: NodeRegistrationHealthy, status: "False", reason: Unauthorized, message: 'User is not authorized to perform this operation due to a service control policy',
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
            - {type: Launched, status: "Unknown", reason: Unauthorized, message: 'User is not authorized to perform this operation due to a service control policy',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: karpenter.k8s.aws/v1
          kind: EC2NodeClass
          metadata: {name: default}
          status:
            conditions:
            - {type: ValidationSucceeded, status: "False", reason: RunInstancesAuthCheckFailed, message: 'Controller isn''t authorized to call ec2:RunInstances'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'ValidationSucceeded=False'}
          ---
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: 'ValidationSucceeded=False'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'NodeClassReady=False'}

  - id: karpenter.spot-role-missing
    title: Karpenter cannot launch Spot machines, because the account has no service-linked role for them
    component: karpenter
    severity: warning
    scope: cluster
    match:
      - text:
          - AuthFailure.ServiceLinkedRoleCreationNotPermitted
          - permission to create the Spot ServiceLinkedRole
      - object: NodeClaim.karpenter.sh
        message: Launched
        where: deleted == 0 && condition("Launched").since > 120
      - {object: NodePool.karpenter.sh, message: NodeRegistrationHealthy, where: condition("NodeRegistrationHealthy").since < 86400}
    for: 2m
    explanation: >-
      An account needs the role AWSServiceRoleForEC2Spot before its first Spot launch, and the controller may not create
      it.
    checks:
      - aws iam get-role --role-name AWSServiceRoleForEC2Spot
    fixes:
      - Run `aws iam create-service-linked-role --aws-service-name spot.amazonaws.com`.
    references: [https://karpenter.sh/docs/troubleshooting/]
    tests:
      - fires: true
        log: |
          {"level":"ERROR","logger":"controller","message":"failed launching nodeclaim","error":"with fleet error(s), AuthFailure.ServiceLinkedRoleCreationNotPermitted: The provided credentials do not have permission"}
      - fires: false
        quiet: true
        because: it launched
        log: |
          {"level":"INFO","logger":"controller","message":"launched nodeclaim","capacity-type":"spot"}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "Unknown", reason: SpotSLRCreationFailed, message: 'User does not have sufficient permission to create the Spot ServiceLinkedRole to launch spot instances',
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
            - {type: NodeRegistrationHealthy, status: "False", reason: SpotSLRCreationFailed, message: 'User does not have sufficient permission to create the Spot ServiceLinkedRole to launch spot instances',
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
            - {type: Launched, status: "Unknown", reason: SpotSLRCreationFailed, message: 'User does not have sufficient permission to create the Spot ServiceLinkedRole to launch spot instances',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: karpenter.launch-refused
    title: 'EC2 refuses Karpenter''s launch: {{ .why }}'
    component: karpenter
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern:
          - 'with fleet error\(s\), (?<why>[^"\n]{1,200})'
          - '(?<why>Security groups and subnets must be in the same VPC|Rendered user data exceeds the EC2 user data size limit|Instance profile name used from EC2NodeClass status does not exist|AMI used for instance launch (?:is invalid|either does not exist)|There are not enough free IP addresses to launch an instance)'
      - object: NodeClaim.karpenter.sh
        message: Launched
        where: deleted == 0 && condition("Launched").since > 120
      - {object: NodePool.karpenter.sh, message: NodeRegistrationHealthy, where: condition("NodeRegistrationHealthy").since < 86400}
    for: 2m
    explanation: >-
      The node class resolves, but EC2 rejects the machine that it describes, so pending pods get no node.
    checks:
      - kubectl describe nodeclaims | grep -A20 Conditions
    fixes:
      - Correct the subnet, security group, image or instance profile that the error names in the EC2NodeClass.
    references: [https://karpenter.sh/docs/troubleshooting/]
    tests:
      - fires: true
        says: InvalidParameterValue
        log: |
          {"level":"ERROR","logger":"controller","message":"failed launching nodeclaim","error":"creating instance, with fleet error(s), InvalidParameterValue: Security group sg-1 and subnet subnet-2 belong to different networks."}
      - fires: false
        quiet: true
        because: it launched
        log: |
          {"level":"INFO","logger":"controller","message":"launched nodeclaim"}
      - fires: true
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Launched, status: "Unknown", reason: SecurityGroupSubnetVPCMismatch, message: 'Security groups and subnets must be in the same VPC.',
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
            - {type: NodeRegistrationHealthy, status: "False", reason: SecurityGroupSubnetVPCMismatch, message: 'Security groups and subnets must be in the same VPC.',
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
            - {type: Launched, status: "Unknown", reason: SecurityGroupSubnetVPCMismatch, message: 'Security groups and subnets must be in the same VPC.',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: karpenter.no-nodepool-fits
    title: 'No Karpenter NodePool can make a node for a pending pod{{ with .why }}: {{ . }}{{ end }}'
    component: karpenter
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern:
        - '(?:could not schedule pod|Failed to schedule pod, ).*?(?<why>did not tolerate [^;"]{1,100}|incompatible requirements, (?:label "[^"]*" does not have known values|key [^;"]{1,140})|no instance type (?:met|has the required|which)[^,"]{1,80}|unsatisfiable topology constraint)'
        - '(?<why>nodepool requirements filtered out all (?:compatible )?(?:available )?instance types)'
    for: 3m
    explanation: >-
      The pod's selectors, tolerations or volume zone contradict every NodePool, or a NodePool's own requirements leave
      no instance type.
    checks:
      - kubectl get nodepools -o yaml | grep -A25 -E 'requirements:|taints:'
    fixes:
      - Widen a NodePool's requirements, or give the pod the toleration or label that one offers.
    references: [https://karpenter.sh/docs/concepts/scheduling/]
    tests:
      - fires: true
        says: did not tolerate gpu
        log: |
          {"level":"ERROR","logger":"controller","message":"could not schedule pod","error":"incompatible with nodepool \"gpu\", daemonset overhead={}, did not tolerate gpu=true:NoSchedule"}
      - fires: false
        quiet: true
        because: it found one
        log: |
          {"level":"INFO","logger":"controller","message":"found provisionable pod(s)"}

  - id: karpenter.node-not-initialized
    title: >-
      A node of Karpenter's never becomes initialised, because {{ if .taint }}it keeps the taint
      {{ .taint }}{{ else }}it does not offer {{ .resource }}{{ end }}
    component: karpenter
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '(?:StartupTaint|KnownEphemeralTaint) "(?<taint>[^"]+)" still exists'
          - 'Resource "(?<resource>[^"]+)" was requested but not registered'
      - object: NodeClaim.karpenter.sh
        message: Initialized
        where: deleted == 0 && condition("Initialized").since > 900
    for: 15m
    explanation: >-
      The DaemonSet that removes the taint, or the device plugin that registers the resource, does not run on the node.
      Karpenter neither consolidates it nor counts it as a replacement.
    checks:
      - kubectl get nodeclaims -o wide; kubectl get daemonsets -A
    fixes:
      - Get that DaemonSet running on the node, with a toleration for the NodePool's taints.
    references: [https://karpenter.sh/docs/troubleshooting/]
    tests:
      - fires: true
        says: nvidia.com/gpu
        log: |
          Message: Resource "nvidia.com/gpu" was requested but not registered
      - fires: false
        quiet: true
        because: it is ready
        log: |
          {"level":"INFO","logger":"controller","message":"initialized nodeclaim"}
      - fires: true
        says: nvidia.com/gpu
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Initialized, status: "Unknown", reason: ResourceNotRegistered, message: 'Resource "nvidia.com/gpu" was requested but not registered',
                lastTransitionTime: '2026-03-01T09:30:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the device plugin is still starting
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodeClaim
          metadata: {name: general-x2k4q}
          status:
            conditions:
            - {type: Initialized, status: "Unknown", reason: ResourceNotRegistered, message: 'Resource "nvidia.com/gpu" was requested but not registered',
                lastTransitionTime: '2026-03-01T09:55:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: karpenter.drain-stuck
    title: Karpenter cannot drain a node, on which {{ .pods }} pods wait to be evicted
    component: karpenter
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: 'Failed to drain node, (?<pods>\d+) pods are waiting to be evicted'
    for: 30m
    explanation: >-
      A PodDisruptionBudget, a karpenter.sh/do-not-disrupt annotation or a long grace period holds the pods. Every drain
      says this for a moment.
    checks:
      - kubectl get poddisruptionbudgets -A
    fixes:
      - >-
        Let the budget allow a disruption, or set `terminationGracePeriod` on the NodePool, after which pods are deleted
        whatever their budget.
    references: [https://karpenter.sh/docs/concepts/disruption/]
    tests:
      - fires: true
        says: 3 pods
        log: |
          Warning  FailedDraining  40s (x31 over 62m)  karpenter  Failed to drain node, 3 pods are waiting to be evicted
      - fires: false
        quiet: true
        because: it only leaves the node alone
        log: |
          Normal  Unconsolidatable  40s  karpenter  Can't replace with a cheaper node

  - id: karpenter.interruption-queue
    title: Karpenter cannot read its interruption queue
    component: karpenter
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern: '(?:getting messages from queue|receiving sqs messages|failed to create SQS provider).*?(?:NonExistentQueue|QueueDoesNotExist|AccessDenied)'
    for: 3m
    explanation: >-
      The SQS queue in `settings.interruptionQueue` does not exist in this region, or the controller may not read it.
      Spot machines then go without being drained.
    checks:
      - aws sqs list-queues
    fixes:
      - Create the queue and allow the controller to read it, or correct its name.
    references:
      - https://karpenter.sh/docs/concepts/disruption/#interruption
    tests:
      - fires: true
        log: |
          {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"getting messages from queue, receiving sqs messages, AWS.SimpleQueueService.NonExistentQueue"}
      - fires: false
        quiet: true
        because: it got a notice
        log: |
          {"level":"INFO","logger":"controller","message":"initiating delete from interruption message"}

  - id: karpenter.crds-outdated
    title: Karpenter's CRD {{ .crd }} is not that of its release
    component: karpenter
    severity: warning
    scope: cluster
    match:
      pattern: 'custom resource "(?<crd>\w+\.karpenter\.[\w.]+)" isn''t configured for webhook conversion'
    for: 2m
    explanation: >-
      Helm installs the CRDs with the chart, but never upgrades them.
    checks:
      - kubectl get crd {{ .crd }} -o jsonpath='{.spec.conversion}'
    fixes:
      - Install the karpenter-crd chart of the same version, with the controller's namespace for its webhook.
    references: [https://karpenter.sh/docs/upgrading/upgrade-guide/]
    tests:
      - fires: true
        says: nodepools.karpenter.sh
        log: |
          {"level":"ERROR","logger":"controller","message":"Reconcile error","error":"custom resource \"nodepools.karpenter.sh\" isn't configured for webhook conversion"}
      - fires: false
        quiet: true
        because: it started
        log: |
          {"level":"INFO","logger":"controller","message":"Starting Controller"}

  - id: karpenter.node-class-missing
    title: A NodePool refers to {{ with .class }}the node class {{ . }}, which{{ else }}a node class that{{ end }} does not exist
    component: karpenter
    severity: warning
    scope: cluster
    match:
      - pattern: 'NodeClass\.karpenter\.[\w.]+ "%{QUOTED:class}" not found'
      - object: NodePool.karpenter.sh
        state: failing
        where: condition("NodeClassReady").reason == "NodeClassNotFound"
        cite: condition("NodeClassReady")
    by: [class]
    for: 2m
    causes: [autoscaler.at-maximum, karpenter.no-nodepool-fits, pod.unschedulable, autoscaler.no-scale-up]
    explanation: >-
      Without its node class the pool has no instance types, so Karpenter launches nothing, and may blame the pool's limits.
    checks:
      - kubectl get nodepools -o wide
    fixes:
      - Create the node class, or correct `nodeClassRef` in the NodePool.
    references: [https://karpenter.sh/docs/concepts/nodeclasses/]
    tests:
      - fires: true
        says: batch
        log: |
          {"level":"ERROR","message":"resolving node class, EC2NodeClass.karpenter.k8s.aws \"batch\" not found"}
      - fires: false
        because: a machine has just gone
        log: |
          {"level":"ERROR","message":"NodeClaim.karpenter.sh \"batch-x2k4q\" not found"}
      - fires: true
        says: a node class that does not exist
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeClassReady, status: "False", reason: NodeClassNotFound, message: 'NodeClass not found on cluster'}
            - {type: Ready, status: "False", reason: UnhealthyDependents, message: 'NodeClassReady=False'}
      - fires: false
        quiet: true
        because: it has its class
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata: {name: general}
          status:
            conditions:
            - {type: NodeClassReady, status: "True", reason: NodeClassReady, message: ''}
            - {type: Ready, status: "True", reason: Ready, message: ''}
