version: 1
patterns:
  # What stands before the provider's own error, and what follows a good attempt.
  LB_FAILED: '(?:failed to ensure load balancer|Error syncing load balancer|Failed (?:build|deploy) model due to|Error syncing to GCP)'
  LB_SYNCED: '(?:Ensured load balancer|SuccessfullyReconciled|successfully deployed model)'
signatures:
  - id: load-balancer.sync-failed
    title: 'A cloud load balancer cannot be created or updated{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:Error syncing load balancer|Error creating load balancer \(will retry\)|Failed (?:build|deploy) model due to|Error syncing to GCP)(?:: | )(?:failed to ensure load balancer: )?(?<why>[^\n]{1,160})?'
      - text:
          - SyncLoadBalancerFailed
          - CreatingLoadBalancerFailed
          - failed to ensure load balancer
    for: 3m
    recovery:
      text:
        - Ensured load balancer
        - SuccessfullyReconciled
        - successfully deployed model
    caused_by: ['*']
    explanation: >-
      The controller's call to the cloud fails, so the Service or Ingress stays without an external address or keeps
      stale backends. The usual reasons are permissions, quotas, subnet tags and invalid annotations.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - >-
        Grant the permission, raise the quota, tag the subnets or correct the annotation, whichever the cloud's error
        names. The controller retries by itself.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: backend pool is locked
      - fires: false
        because: the retry worked
        log: |
          E0301 10:00:00.000000 1 controller.go:310] error processing service shop/web (will retry): failed to ensure load balancer: backend pool is locked
          I0301 10:00:09.000000 1 event.go:294] "Event occurred" object="shop/web" reason="EnsuredLoadBalancer" message="Ensured load balancer"

  - id: load-balancer.pending
    title: A LoadBalancer Service has no external address
    severity: warning
    confidence: low
    precedence: fallback
    scope: cluster
    match:
      pattern: 'LoadBalancer +[\d.]+ +<pending> +\S+ +(?:\d+[hd]|(?:[3-9]|\d\d+)m)'
    lasts: 15m
    caused_by:
      - {signature: load-balancer.*, via: related}
      - {signature: metallb.*, scope: cluster}
    explanation: >-
      Kubernetes does not provide load balancers itself. On bare metal, kind or minikube, nothing assigns the address
      until MetalLB or a similar controller is installed and has a pool; in a cloud, the Service's events say why the
      provider fails.
    checks:
      - kubectl get services -A | grep '<pending>'
      - 'kubectl get events -A --field-selector involvedObject.kind=Service # why the controller fails, if there is one'
    fixes:
      - Install or repair a load balancer controller, or expose the Service as a NodePort.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          web   LoadBalancer   10.8.0.40   <pending>   80:30080/TCP   25m
      - fires: false
        because: it was just created
        log: |
          web   LoadBalancer   10.8.0.40   <pending>   80:30080/TCP   20s

  - id: load-balancer.no-nodes
    title: A load balancer has no nodes to send traffic to
    severity: warning
    scope: cluster
    match:
      text: There are no available nodes for LoadBalancer
    for: 2m
    explanation: >-
      Every node is unready or excluded. kubeadm labels control-plane nodes with
      node.kubernetes.io/exclude-from-external-load-balancers, which leaves none in a cluster without workers.
    checks:
      - kubectl get nodes -L node.kubernetes.io/exclude-from-external-load-balancers
    fixes:
      - >-
        Add a ready worker, or remove the label node.kubernetes.io/exclude-from-external-load-balancers from the nodes
        that should take traffic.
    references:
      - https://kubernetes.io/docs/reference/labels-annotations-taints/
    tests:
      - fires: true
        log: |
          Warning  UnAvailableLoadBalancer  5s (x9 over 12m)  service-controller  There are no available nodes for LoadBalancer
      - fires: false
        because: it worked
        log: |
          Normal  EnsuredLoadBalancer  5s  service-controller  Ensured load balancer

  - id: load-balancer.cert-missing
    title: The load balancer's TLS certificate cannot be found in ACM
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      - pattern: (?:no|none) certificate found for host
      - text:
          - 'CertificateNotFound: Certificate'
          - A certificate must be specified for HTTPS listeners
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      No issued certificate in this region and account covers the Ingress's host, or the certificate-arn annotation
      names one that does not exist, so the HTTPS listener is not created.
    checks:
      - aws acm list-certificates --certificate-statuses ISSUED
    fixes:
      - Issue the certificate in the cluster's region, or correct the ARN.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/
    tests:
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: no certificate found for host: shop.example.com
      - fires: false
        because: it worked
        log: |
          Normal  SuccessfullyReconciled  5s  ingress  Successfully reconciled

  - id: load-balancer.static-address-unusable
    title: The static address that a Service asks for does not exist or is in use
    severity: warning
    scope: cluster
    match:
      - pattern: 'user supplied IP Address \S+ was not found in resource group'
      - text:
          - is neither static nor assigned to the LB
          - Specified IP address is in-use and would result in a conflict
          - PublicIPReferencedByMultipleIPConfigs
          - PublicIPAndLBSkuDoNotMatch
      - pattern: '%{LB_FAILED}.*?(?:PrivateIPAddressNotInSubnet|PrivateIPAddressInReservedRange|cannot find public IP with IP address|floating IP \S+ is not available|LoadBalancerIP cannot be specified for AWS)'
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      The loadBalancerIP must be a reserved, unattached address in the cluster's region, or for an internal load
      balancer a free one in its subnet. On Azure it must also have the load balancer's SKU and lie in the node resource
      group or the annotated one. AWS takes no loadBalancerIP, only Elastic IPs by annotation.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get services -A -o yaml | grep -iE 'loadBalancerIP|resource-group'
    fixes:
      - Reserve a regional address of the right kind, or name its resource group in the Service's annotation.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: user supplied IP Address 198.51.100.9 was not found in resource group nodes
      - fires: false
        because: it worked
        log: |
          Normal  EnsuredLoadBalancer  5s  service-controller  Ensured load balancer
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Code="PrivateIPAddressNotInSubnet"
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: getExpectedPIPFromListByIPAddress: cannot find public IP with IP address 198.51.100.9
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: floating IP 198.51.100.9 is not available
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: LoadBalancerIP cannot be specified for AWS ELB

  - id: load-balancer.subnets-not-found
    title: No suitable subnets are tagged for the AWS load balancer
    severity: warning
    scope: cluster
    match:
      - pattern: failed to resolve 2 qualified subnet
        except: UnauthorizedOperation|AccessDenied|WebIdentityErr|NoCredentialProviders
      - text:
          - could not find any suitable subnets for creating the ELB
          - couldn't auto-discover subnets
          - unable to resolve at least one subnet
          - unable to discover at least one subnet
          - subnets count less than minimal required count
        except: UnauthorizedOperation|AccessDenied|WebIdentityErr|NoCredentialProviders
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      Subnet discovery needs the tag kubernetes.io/role/elb on public subnets or kubernetes.io/role/internal-elb on
      private ones, with free addresses, and for an ALB in two zones.
    checks:
      - aws ec2 describe-subnets --query 'Subnets[].[SubnetId,AvailabilityZone,Tags]'
    fixes:
      - >-
        Tag the subnets, or list them in the subnets annotation. Check that the scheme (internal or internet-facing) is
        the intended one.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/deploy/subnet_discovery/
    tests:
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to couldn't auto-discover subnets: unable to resolve at least one subnet
      - fires: false
        because: it worked
        log: |
          Normal  SuccessfullyReconciled  5s  ingress  Successfully reconciled

  - id: load-balancer.permission-denied
    title: 'The load balancer controller''s cloud identity lacks a permission{{ with .action }}: {{ . }}{{ end }}'
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern:
          - 'not authorized to perform: (?<action>elasticloadbalancing:\w+)'
          - (?:Failed (?:build|deploy) model due to|failed to ensure load balancer|couldn't auto-discover subnets).*?(?:AccessDenied|UnauthorizedOperation|AuthorizationFailed|WebIdentityErr|NoCredentialProviders)
      - pattern: '%{LB_FAILED}.*?Required ''(?<action>compute\.[\w.]+)'' permission'
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      The cloud denies the controller's request. Its IAM policy is missing or older than the controller, its role's
      trust policy (IRSA, OIDC) does not match the service account, or on Azure the cluster identity lacks Network
      Contributor on the subnet or address.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'denied|authoriz'
    fixes:
      - Attach the policy published for this controller version, or grant the role that the error names.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/
    tests:
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to AccessDenied: User: lb-controller is not authorized to perform: elasticloadbalancing:AddTags
      - fires: false
        because: it worked
        log: |
          Normal  SuccessfullyReconciled  5s  ingress  Successfully reconciled
      - fires: true
        says: compute.forwardingRules.create
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: googleapi: Error 403: Required 'compute.forwardingRules.create' permission for 'projects/shop', forbidden

  - id: load-balancer.quota-reached
    title: A cloud quota stops the load balancer from being created
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:failed to ensure load balancer|Error syncing to GCP).*?(?:QUOTA_EXCEEDED|Quota ''\w+'' exceeded|quotaExceeded)'
      - text:
          - TooManyLoadBalancers
          - RulesPerSecurityGroupLimitExceeded
          - PublicIPCountLimitReached
          - TooManyTargetGroups
      - pattern: '%{LB_FAILED}.*?(?:Quota exceeded for resources|TooManyRules|TooManyTargets|TooManyUniqueTargetGroupsPerLoadBalancer)'
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      The account has reached its limit of load balancers, public addresses, forwarding rules or security group rules.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -iE 'quota|limit|toomany' # which quota?
      - kubectl get services -A | grep LoadBalancer
    fixes:
      - Raise the quota, remove unused load balancers, or share one through an Ingress.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account
      - fires: false
        because: it worked
        log: |
          Normal  EnsuredLoadBalancer  5s  service-controller  Ensured load balancer
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: error creating LB floatingip: Quota exceeded for resources: ['floatingip'].
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to TooManyUniqueTargetGroupsPerLoadBalancer: limit reached
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to failed to create listener rule: TooManyRules: limit reached

  - id: load-balancer.security-group-ambiguous
    title: Nodes do not have exactly one security group with the cluster's tag
    severity: warning
    scope: cluster
    match:
      - text:
          - Multiple tagged security groups found for instance
          - expect exactly one securityGroup tagged with
          - expected exactly one securityGroup tagged with
      - text: Multiple untagged security groups found for instance
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      The controller opens the load balancer's ports in the one group tagged kubernetes.io/cluster/<name>. With none or
      several on an instance, it cannot register targets.
    checks:
      - aws ec2 describe-security-groups --filters 'Name=tag-key,Values=kubernetes.io/cluster/*' --query 'SecurityGroups[].[GroupId,GroupName]' --output text
      - aws ec2 describe-instances --query 'Reservations[].Instances[].[InstanceId,join(`" "`,SecurityGroups[].GroupId)]' --output text
    fixes:
      - Leave the kubernetes.io/cluster tag on just one of each node's security groups.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Multiple tagged security groups found for instance i-0abc
      - fires: false
        because: it worked
        log: |
          Normal  EnsuredLoadBalancer  5s  service-controller  Ensured load balancer
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Multiple untagged security groups found for instance i-0abc; ensure the k8s security group is tagged

  - id: load-balancer.target-type-mismatch
    title: An ALB in instance mode points at a Service without a node port
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:InvalidParameter: \d+ validation error|minimum field value of 1, ).*?CreateTargetGroupInput\.Port'
      - text: service type must be either 'NodePort' or 'LoadBalancer'
      - text:
          - TargetGroup port is empty
          - for load balancer target type "instance"
          - unable to support instance target type with an unallocated NodePort
    for: 1m
    causes: [load-balancer.sync-failed]
    explanation: >-
      The default target type, instance, sends traffic to a NodePort, and this backend is a ClusterIP Service.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get services -A
    fixes:
      - 'Annotate the Ingress with `alb.ingress.kubernetes.io/target-type: ip`, or make the Service a NodePort.'
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/
    tests:
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to InvalidParameter: 1 validation error(s) found. - minimum field value of 1, CreateTargetGroupInput.Port.
      - fires: false
        because: it worked
        log: |
          Normal  SuccessfullyReconciled  5s  ingress  Successfully reconciled
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: TargetGroup port is empty. When using Instance targets, your service be must of type 'NodePort' or 'LoadBalancer'
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to unsupported service type "ClusterIP" for load balancer target type "instance"
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to unable to support instance target type with an unallocated NodePort

  - id: load-balancer.metadata-unreachable
    title: The AWS Load Balancer Controller cannot learn its VPC or region from instance metadata
    component: aws-load-balancer-controller
    severity: critical
    precedence: exact
    match:
      pattern:
        - failed to introspect (?:vpcID|region) from EC2Metadata
        - unable to initialize AWS cloud.*?(?:failed to get VPC ID|instance metadata)
    fatal: true
    explanation: >-
      Pods cannot reach the metadata service (IMDS) on Fargate, or where IMDSv2 has a hop limit of 1, so the controller
      exits.
    checks:
      - kubectl -n kube-system get deployment aws-load-balancer-controller -o yaml | grep aws-
    fixes:
      - Set the Helm values `region` and `vpcId`, or raise the instances' hop limit to 2.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/
    tests:
      - fires: true
        log: |
          {"level":"error","logger":"setup","msg":"unable to initialize AWS cloud","error":"failed to introspect vpcID from EC2Metadata or Node name, specify --aws-vpc-id instead if EC2Metadata is unavailable"}
      - fires: false
        because: it started
        log: |
          {"level":"info","logger":"setup","msg":"starting manager"}
