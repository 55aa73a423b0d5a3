version: 1
signatures:
  - id: aws-cni.no-free-address
    title: The AWS VPC CNI has no free IP address for pods on {{ or .node "the node" }}
    component: aws-node
    severity: critical
    scope: node
    match:
      - pattern: '(?:AssignPodIPv4Address|assignPodIPv4AddressUnsafe): no available IP'
      - text:
          - failed to assign an IP address to container
          - no available IP/Prefix addresses
      - text: 'DataStore has no available IP addresses'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The node's pool of addresses is exhausted. Either its subnet has no free IPs, the instance type's ENI and address
      limit is below max-pods, or ipamd cannot attach more (IAM, EC2 throttling, a wrong ENIConfig).
    checks:
      - aws ec2 describe-subnets --query 'Subnets[].[SubnetId,AvailableIpAddressCount]'
      - 'sudo grep -i error /var/log/aws-routed-eni/ipamd.log | tail # on the node'
    fixes:
      - Add subnet space or lower WARM_ENI_TARGET; or enable prefix delegation, or set max-pods to the instance's limit.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container
      - fires: false
        because: a burst of pods waits briefly for a new interface
        excerpt: false
        log: |
          {"level":"error","ts":"2025-03-01T10:00:00.000Z","msg":"assignPodIPv4AddressUnsafe: no available IP addresses"}
      - fires: true
        log: |
          2025-04-12T08:15:02Z [INFO] DataStore has no available IP addresses

  - id: aws-cni.subnet-exhausted
    title: The VPC subnet has run out of IP addresses or free prefixes
    component: aws-node
    severity: critical
    precedence: exact
    scope: cluster
    match:
      text:
        - InsufficientFreeAddressesInSubnet
        - InsufficientCidrBlocks
    for: 1m
    causes:
      - {signature: [aws-cni.no-free-address, cilium.addresses-exhausted], scope: cluster}
    explanation: >-
      EC2 cannot give the node's interfaces more addresses. The subnet is full, or with prefix delegation too fragmented
      to hold a contiguous /28.
    checks:
      - aws ec2 describe-subnets --query 'Subnets[].[SubnetId,CidrBlock,AvailableIpAddressCount]'
    fixes:
      - Add a larger subnet or a secondary CIDR, reserve space for prefixes, or lower the warm targets.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Failed to allocate private IP addresses: InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses to satisfy the request."}
      - fires: false
        because: addresses were added
        log: |
          {"level":"info","msg":"Allocated 9 private IP addresses"}

  - id: aws-cni.ipamd-not-starting
    title: The AWS VPC CNI's ipamd daemon does not come up
    component: aws-node
    severity: critical
    confidence: medium
    precedence: general
    match:
      - pattern: 'timeout: failed to connect service ":50051"'
      - text:
          - Retrying waiting for IPAM-D
          - Timed out waiting for IPAM daemon to start
          - Failed to wait for IPAM daemon to complete
      - text: 'Initialization failure: ipamd'
    for: 1m
    recovery:
      text:
        - Successfully copied CNI plugin binary and config file
        - Copying config file
    causes:
      - {signature: [pod.probe-failed, pod.not-ready], scope: pod}
      - {signature: cni.agent-down, scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      aws-node waits for ipamd until it is restarted, so the node has no pod network. The reason is in ipamd.log on the
      node: usually the role lacks AmazonEKS_CNI_Policy, the API server cannot be reached because kube-proxy is down, or
      EC2 or instance metadata cannot be reached.
    checks:
      - 'sudo tail -50 /var/log/aws-routed-eni/ipamd.log # on the node'
      - kubectl -n kube-system get pods -l k8s-app=kube-proxy -o wide
    fixes:
      - Attach AmazonEKS_CNI_Policy to the node or IRSA role, or repair kube-proxy or the route to EC2, as that log shows.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          {"level":"info","ts":"2025-03-01T10:00:00.000Z","caller":"entrypoint.sh","msg":"Retrying waiting for IPAM-D"}
      - fires: false
        because: it came up
        log: |
          {"level":"info","ts":"2025-03-01T10:00:00.000Z","caller":"entrypoint.sh","msg":"Retrying waiting for IPAM-D"}
          {"level":"info","ts":"2025-03-01T10:00:02.000Z","caller":"entrypoint.sh","msg":"Copying config file ... "}
      - fires: true
        log: |
          {"level":"error","ts":"2025-04-12T08:15:02Z","caller":"aws-k8s-agent/main.go:28","msg":"Initialization failure: ipamd init: failed to retrieve attached ENIs info"}

  - id: aws-cni.ipamd-silent
    title: aws-node hangs while it waits for its ipamd daemon
    component: aws-node
    severity: critical
    confidence: medium
    precedence: general
    match:
      text: Checking for IPAM connectivity
    lasts: 15m
    not_followed_by: {text: [Copying config file, Successfully copied CNI, Retrying waiting for IPAM-D], within: 1m}
    recovery:
      text: Copying config file
    causes:
      - {signature: [aws-cni.ipamd-not-starting, pod.probe-failed], scope: pod}
      - {signature: cni.agent-down, scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The log stops before the CNI configuration is copied, so ipamd has not finished starting. Its own log on the node
      says why: missing IAM permissions (AmazonEKS_CNI_Policy), or no way to the API server (kube-proxy) or to EC2.
    checks:
      - 'sudo tail -50 /var/log/aws-routed-eni/ipamd.log # on the node'
    fixes:
      - Attach AmazonEKS_CNI_Policy to the node or IRSA role, or repair kube-proxy or the route to EC2.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Checking for IPAM connectivity... "
      - fires: false
        because: it answered
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Checking for IPAM connectivity... "
          time="2025-03-01T10:00:01Z" level=info msg="Copying config file... "

  - id: aws-cni.ipamd-unreachable
    title: The AWS VPC CNI plugin cannot reach ipamd on {{ or .node "the node" }}
    component: aws-node
    severity: critical
    precedence: general
    scope: node
    match:
      pattern:
        - Error received from (?:Add|Del)Network gRPC call
        - '(?:add|del) cmd: .*?127\.0\.0\.1:50051: connect: connection refused'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    caused_by:
      - {signature: aws-cni.ipamd-not-starting, scope: node}
    explanation: >-
      ipamd, in the aws-node pod, does not answer on port 50051, so pods get no address. The pod is crashing or still
      starting, or it was removed and 10-aws.conflist stayed on the node.
    checks:
      - kubectl -n kube-system get pods -l k8s-app=aws-node -o wide
      - 'sudo tail -50 /var/log/aws-routed-eni/ipamd.log # on the node'
    fixes:
      - >-
        Restart the node's aws-node pod, and if it fails again restore what ipamd.log names, usually
        AmazonEKS_CNI_Policy or kube-proxy. If the VPC CNI was removed, move 10-aws.conflist out of /etc/cni/net.d.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: add cmd: Error received from AddNetwork gRPC call: rpc error: code = Unavailable
      - fires: false
        because: the call worked
        log: |
          {"level":"info","msg":"Received add network response from ipamd for container 7c1e"}

  - id: aws-cni.iam-denied
    title: The AWS VPC CNI's IAM role may not manage network interfaces
    component: aws-node
    severity: critical
    precedence: exact
    match:
      - pattern:
          - '(?:ipamd init|Initialization failure|failed to call ec2:\w+|Failed to CreateNetworkInterface).*?(?:UnauthorizedOperation|WebIdentityErr|NoCredentialProviders|AccessDenied)'
          - 'not authorized to perform: ec2:(?:DescribeNetworkInterfaces|AssignPrivateIpAddresses|CreateNetworkInterface|AttachNetworkInterface)'
      - text: MissingIAMPermissions
    for: 30s
    causes:
      - {signature: [aws-cni.ipamd-not-starting, aws-cni.ipamd-silent, aws-cni.no-free-address, cni.agent-down], scope: node}
    explanation: >-
      EC2 denies ipamd's calls, so it cannot attach ENIs or addresses. The node role or the aws-node service account's
      role lacks the permissions of AmazonEKS_CNI_Policy, or its IRSA trust policy is wrong.
    checks:
      - kubectl -n kube-system get serviceaccount aws-node -o yaml
    fixes:
      - Attach AmazonEKS_CNI_Policy to the role in use, and check its trust policy.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/cni-iam-role.html
    tests:
      - fires: true
        log: |
          Warning  MissingIAMPermissions  5s (x9 over 4m)  aws-node  Unauthorized operation: failed to call ec2:DescribeNetworkInterfaces due to missing permissions.
      - fires: false
        because: the subnet is full
        log: |
          {"level":"error","msg":"Failed to CreateNetworkInterface InsufficientFreeAddressesInSubnet"}

  - id: aws-cni.eniconfig-missing
    title: Custom networking is on, but {{ or .node "the node" }} has no {{ with .wanted }}ENIConfig named {{ . }}{{ else }}matching ENIConfig{{ end }}
    component: aws-node
    severity: critical
    scope: node
    match:
      text:
        - eniconfig is not available
        - error while retrieving eniconfig
        - Failed to get pod ENI config
      pattern: '^(?:.*?amazonaws\.com "(?<wanted>[^"]+)" not found)?'
    for: 1m
    causes:
      - {signature: [aws-cni.no-free-address, aws-cni.ipamd-not-starting, aws-cni.ipamd-silent], scope: node}
    explanation: >-
      With AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG, ipamd takes the pods' subnet from the ENIConfig named by a node label,
      usually the zone. None has that name.
    checks:
      - kubectl get eniconfigs; kubectl -n kube-system describe daemonset aws-node | grep ENI_CONFIG
    fixes:
      - Create an ENIConfig for each zone, and set ENI_CONFIG_LABEL_DEF to topology.kubernetes.io/zone.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/cni-custom-network.html
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"error while retrieving eniconfig: ENIConfig.crd.k8s.amazonaws.com \"default\" not found"}
      - fires: false
        because: it was found
        log: |
          {"level":"info","msg":"Found ENI Config Name: eu-north-1a"}

  - id: aws-cni.metadata-unreachable
    title: The AWS VPC CNI cannot reach instance metadata or the EC2 API
    component: aws-node
    severity: critical
    precedence: exact
    match:
      - pattern: '(?:ipamd init|Initialization failure|Failed to call ec2:\w+).*?(?:RequestError: send request failed|EC2MetadataError|request send failed)'
      - text:
          - 'get instance metadata: failed to retrieve'
          - Failed to get primary IF
    for: 30s
    causes:
      - {signature: [aws-cni.ipamd-not-starting, aws-cni.ipamd-silent, cni.agent-down], scope: node}
    explanation: >-
      ipamd reads the node's interfaces from the metadata service (IMDS) and from EC2. Metadata is disabled or sent to a
      proxy, or a private subnet has no NAT gateway or VPC endpoint for EC2 and STS.
    checks:
      - 'sudo tail -50 /var/log/aws-routed-eni/ipamd.log # on the node'
    fixes:
      - Enable the metadata endpoint and exempt it from the proxy, or add the VPC endpoints.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Initialization failure: ipamd: can not initialize with AWS SDK interface: get instance metadata: failed to retrieve availability zone"}
      - fires: false
        because: it was read
        log: |
          {"level":"debug","msg":"Found availability zone: eu-north-1a"}

  - id: aws-cni.policy-agent-unreachable
    title: The AWS VPC CNI cannot reach its network policy agent
    component: aws-node
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - failed to setup network policy
        - Failed to setup default network policy
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The plugin asks aws-eks-nodeagent to attach policies to each new pod. That container is missing from a hand-edited
      aws-node DaemonSet, is crashing, or is of another version than the plugin.
    checks:
      - kubectl -n kube-system get daemonset aws-node -o wide
      - 'kubectl get networkpolicies -A'
    fixes:
      - >-
        Apply the complete manifest or add-on of this version. Remove NETWORK_POLICY_ENFORCING_MODE only if there is no
        agent and you rely on no NetworkPolicy, since none is then enforced.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/cni-network-policy.html
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to setup network policy
      - fires: false
        because: addresses ran out
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: add cmd: failed to assign an IP address to container

  - id: aws-cni.prefix-delegation-unsupported
    title: Prefix delegation is enabled on an instance type that does not support it
    component: aws-node
    severity: critical
    match:
      text: Prefix delegation is not supported on non-nitro instance
      except: falling back
    fatal: true
    causes:
      - {signature: [aws-cni.ipamd-not-starting, aws-cni.ipamd-silent, cni.agent-down], scope: node}
    explanation: Only Nitro and bare metal instances can take address prefixes, which IPv6 clusters require.
    checks:
      - kubectl get nodes -L node.kubernetes.io/instance-type
    fixes:
      - Use Nitro instance types, or turn ENABLE_PREFIX_DELEGATION off.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/cni-increase-ip-addresses.html
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Prefix delegation is not supported on non-nitro instance m4.large. IPv6 is only supported in Prefix delegation Mode."}
      - fires: false
        because: it falls back
        log: |
          {"level":"warn","msg":"Prefix delegation is not supported on non-nitro instance m4.large hence falling back to default (secondary IP) mode"}

  - id: aws-cni.interface-not-attached
    title: The AWS VPC CNI cannot add an interface or addresses to {{ or .node "the node" }}
    component: aws-cni
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      text:
        - Failed to increase pool size due to not able to allocate ENI
        - Failed to allocate a private IP/Prefix addresses on ENI
        - Failed to allocate IPv6 Prefixes on ENI
    for: 3m
    causes:
      - aws-cni.no-free-address
    explanation: >-
      EC2 refuses the request, so the node's pool of pod addresses cannot grow. The instance type's interface limit or
      the account's is reached, the subnet is full or fragmented, or the role lacks a permission.
    checks:
      - 'sudo grep -i error /var/log/aws-routed-eni/ipamd.log | tail # on the node'
    fixes:
      - >-
        Raise the account's interface quota, add subnet space or grant the permission, as EC2's error says. At the
        instance type's limit, lower the node's max-pods.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Failed to increase pool size due to not able to allocate ENI AllocENI: error attaching ENI: NetworkInterfaceLimitExceeded"}
      - fires: false
        quiet: true
        because: the pool grew
        log: |
          {"level":"debug","msg":"Successfully increased IP pool"}

  - id: aws-cni.setting-invalid
    title: 'aws-node refuses one of its environment variables{{ with .setting }}, {{ . }}{{ end }}'
    component: aws-node
    severity: critical
    match:
      pattern:
        - '(?<setting>AWS_VPC_K8S_CNI_VETHPREFIX) cannot be '
        - '(?<setting>POD_SECURITY_GROUP_ENFORCING_MODE) must be set to either'
        - Setting (?<setting>WARM_PREFIX_TARGET) = 0 is not supported
        - '(?<setting>AWS_VPC_ENI_MTU|POD_MTU) cannot be less than \d+ or greater'
        - '(?<setting>IP_COOLDOWN_PERIOD) MUST be a valid'
    fatal: true
    causes:
      - {signature: [cni.agent-down, cni.not-ready], scope: node}
    explanation: >-
      The VPC CNI checks its settings before it starts and exits on a bad one, so the node gets no pod network.
    checks:
      - kubectl -n kube-system set env daemonset/aws-node --list
    fixes:
      - Correct the variable in the aws-node DaemonSet, or in the add-on's configuration if EKS manages it.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        says: WARM_PREFIX_TARGET
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="Setting WARM_PREFIX_TARGET = 0 is not supported while WARM_IP_TARGET/MINIMUM_IP_TARGET is not set."
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="AWS_VPC_K8S_CNI_VETHPREFIX cannot be longer than 4 characters"
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="POD_SECURITY_GROUP_ENFORCING_MODE must be set to either 'strict' or 'standard'"
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="AWS_VPC_ENI_MTU cannot be less than 576 or greater than 9001 in IPv4. 9100 is invalid"
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="IP_COOLDOWN_PERIOD MUST be a valid positive integer. 1m is invalid"
      - fires: false
        because: it starts
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Starting IPAM daemon... "

  - id: aws-cni.trunk-missing
    title: A pod with its own security groups cannot start, because {{ or .node "the node" }} has no trunk interface
    component: aws-node
    severity: warning
    scope: node
    match:
      pattern: No trunk ENI (?:Link Index )?found, cannot add a pod ENI
    for: 3m
    causes: [aws-cni.no-free-address, pod.sandbox-failed]
    explanation: >-
      Security groups for pods need a trunk ENI, which EKS attaches once ENABLE_POD_ENI is true. The instance type does
      not support trunking, it has no free ENI slot, or the cluster's role lacks AmazonEKSVPCResourceController.
    checks:
      - 'kubectl describe node {{ .node }} | grep -iE "trunk|pod-eni|instance-type"'
    fixes:
      - Attach AmazonEKSVPCResourceController to the cluster's role, and use new nodes of a type that supports trunking.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          {"level":"warn","ts":"2025-03-01T10:00:00.000Z","caller":"ipamd/rpc_handler.go:90","msg":"Send AddNetworkReply: No trunk ENI found, cannot add a pod ENI"}
      - fires: false
        because: the trunk is still being attached
        excerpt: false
        log: |
          {"level":"warn","ts":"2025-03-01T10:00:00.000Z","caller":"ipamd/rpc_handler.go:90","msg":"Send AddNetworkReply: No trunk ENI found, cannot add a pod ENI"}

  - id: aws-cni.windows-address-missing
    title: A Windows pod got no IP address from the VPC resource controller
    component: aws-cni
    severity: critical
    scope: node
    match:
      pattern:
        - 'pod does not have label vpc\.amazonaws\.com/PrivateIPv4Address'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      On EKS the control plane assigns Windows pods their addresses. Windows IPAM is not enabled, the cluster role lacks
      AmazonEKSVPCResourceController, or the pod has no nodeSelector for Windows and so was not given one.
    checks:
      - kubectl -n kube-system get configmap amazon-vpc-cni -o yaml
    fixes:
      - >-
        Set enable-windows-ipam to true, attach AmazonEKSVPCResourceController to the cluster's role, give the pod the
        selector kubernetes.io/os=windows, and recreate it.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/windows-support.html
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="vpc-bridge" failed (add): failed to parse Kubernetes args: pod does not have label vpc.amazonaws.com/PrivateIPv4Address
      - fires: false
        because: the pod started after all
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="vpc-bridge" failed (add): failed to parse Kubernetes args: pod does not have label vpc.amazonaws.com/PrivateIPv4Address
          Normal  Started  5s  kubelet  Started container web

  - id: aws-cni.instance-type-unknown
    title: The AWS VPC CNI does not know this instance type's interface limits
    component: aws-cni
    severity: critical
    scope: node
    match:
      pattern:
        - '\(eni ip limit\): unknown instance type'
        - 'Failed to get ENI limits from file'
    fatal: true
    causes: [aws-cni.ipamd-not-starting]
    explanation: >-
      The instance type is newer than this release of the CNI, and asking EC2 for its limits failed, so ipamd does not
      start and the node has no pod network.
    checks:
      - kubectl -n kube-system get daemonset aws-node -o wide
    fixes:
      - Upgrade the VPC CNI add-on, and allow its role ec2:DescribeInstanceTypes.
    references:
      - https://docs.aws.amazon.com/eks/latest/userguide/managing-vpc-cni.html
    tests:
      - fires: true
        log: |
          {"level":"error","ts":"2025-03-01T10:00:00.000Z","msg":"Failed to get ENI limits from file:vpc_ip_limits or EC2 for m9.large"}
      - fires: false
        because: EC2 is asked instead
        log: |
          {"level":"debug","ts":"2025-03-01T10:00:00.000Z","msg":"Instance type limits are missing from vpc_ip_limits.go hence making an EC2 call to fetch the limits"}
