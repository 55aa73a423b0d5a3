version: 1
# A Service or Ingress asks for a load balancer that cannot be built as written.
signatures:
  - id: load-balancer.annotation-invalid
    title: 'A Service or Ingress has a load balancer setting that is invalid{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?<why>failed to parse (?:bool|int64|int32|json|stringMap) annotation, [\w./-]+)'
        - '(?<why>failed to parse listen-ports configuration)'
        - '(?<why>load balancer name cannot be longer than 32 characters)'
        - '(?<why>count of (?:EIP allocations|private IPv4 addresses) \(\d+\) and subnets \(\d+\) must match)'
        - '(?<why>EIP allocations can only be set for internet facing load balancers)'
        - '(?<why>(?:prefix|exact) path shouldn''t contain wildcards)'
        - '(?<why>listener does not exist for SSLRedirect port)'
        - '(?<why>missing actions\.\S+ configuration)'
        - '(?<why>unknown targetType: \w+)'
        - '(?<why>unsupported IPv6 configuration, lb not dual-stack)'
        - '(?<why>Unused port in ssl-ports annotation)'
        - '(?<why>error parsing service annotation: [\w./-]+)'
        - '(?<why>idle timeout value must be a whole number)'
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The controller cannot turn the object's annotations and rules into a load balancer, so it changes nothing in the
      cloud. In an Ingress group, one such Ingress holds up all the others.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get services,ingresses -A -o yaml | grep -E "load-balancer|alb.ingress"
    fixes:
      - Correct the annotation or path that the error names.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md
    tests:
      - fires: true
        says: actions.redirect
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to failed to parse json annotation, alb.ingress.kubernetes.io/actions.redirect: unexpected end of JSON input
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to failed to parse stringMap annotation, alb.ingress.kubernetes.io/tags: team
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to failed to parse listen-ports configuration: `[{HTTP: 80}]`
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to load balancer name cannot be longer than 32 characters
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to count of EIP allocations (1) and subnets (3) must match
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to EIP allocations can only be set for internet facing load balancers
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: prefix path shouldn't contain wildcards: /*
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to listener does not exist for SSLRedirect port: 443
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: missing actions.redirect configuration
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: unknown targetType: pod
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: unsupported IPv6 configuration, lb not dual-stack
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to Unused port in ssl-ports annotation [8443]
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: error parsing service annotation: service.beta.kubernetes.io/aws-load-balancer-connection-idle-timeout=1m
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: idle timeout value must be a whole number representing minutes between 4 and 100, actual value: 1
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to failed to parse json annotation, alb.ingress.kubernetes.io/actions.redirect: unexpected end of JSON input
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.group-conflict
    title: 'Ingresses that share a load balancer disagree{{ with .setting }} on its {{ . }}{{ end }}'
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:Failed build model due to |"error": ?")(?:failed to merge listenPort config for port: \d+: )?conflicting (?<setting>scheme|subnets|securityGroups|IPAddressType|load balancer (?:name|attributes)|sslPolicy|sslRedirect port|inbound-cidrs|WAFv2 WebACL|tag)\b'
        - multiple ingress defined (?<setting>default backend)
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      Ingresses with the same group.name are served by one ALB, so its own settings must be the same on all that state
      them. Until they are, no Ingress of the group is updated.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get ingresses -A -o yaml | grep alb.ingress
    fixes:
      - >-
        Give the setting one value across the group, or move an Ingress to a group of its own, which gives it a new
        address.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md
    tests:
      - fires: true
        says: scheme
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to conflicting scheme: map[internal:{} internet-facing:{}]
      - fires: true
        log: |
          {"level":"error","msg":"Reconciler error","controller":"ingress","name":"shop","error":"conflicting subnets: [subnet-0a] | [subnet-0b]"}
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to failed to merge listenPort config for port: 443: conflicting sslPolicy, shop/web: a | shop/api: b
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to multiple ingress defined default backend: [shop/web shop/api]
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to conflicting scheme: map[internal:{} internet-facing:{}]
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.backend-missing
    title: A load balancer's backend names a Service or port that does not exist
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'unable to find port \S+ on (?:service|pod) '
        - 'Failed build model due to .*?Service "[^"]+" not found'
        - 'backend not found: Service "[^"]+" not found'
    for: 3m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The Ingress or TargetGroupBinding refers to a Service that is not in its namespace, to a port that the Service
      does not list, or to a named target port that the pods do not declare. No targets are registered for it.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get ingresses -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,SERVICES:..service.name,PORTS:..service.port'
      - kubectl get targetgroupbindings,services -A
    fixes:
      - In the Ingress or TargetGroupBinding, use the Service's name and its `port`, not the container's port.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/targetgroupbinding/targetgroupbinding.md
    tests:
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: unable to find port 8080 on service shop/web
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: Service "web" not found
      - fires: true
        log: |
          Warning  BackendNotFound  5s (x9 over 12m)  targetGroupBinding  backend not found: Service "web" not found
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to ingress: shop/web: unable to find port 8080 on service shop/web
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.class-invalid
    title: An Ingress names an IngressClass that is missing or unusable
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      pattern: 'invalid ingress class: (?:IngressClass|namespaceSelector)'
    for: 3m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The AWS Load Balancer Controller cannot load the Ingress's class, so it builds no ALB. The IngressClass or its
      IngressClassParams does not exist, or their namespace selector leaves this namespace out.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get ingressclasses,ingressclassparams
    fixes:
      - Create the class, or correct `ingressClassName`.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/ingress_class.md
    tests:
      - fires: true
        log: |
          Warning  FailedLoadGroupID  5s (x9 over 12m)  ingress  failed load groupID due to invalid ingress class: IngressClass.networking.k8s.io "alb" not found
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to invalid ingress class: namespaceSelector of IngressClassParams alb mismatch
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedLoadGroupID  5s (x9 over 12m)  ingress  failed load groupID due to invalid ingress class: IngressClass.networking.k8s.io "alb" not found
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.protocol-unsupported
    title: The load balancer does not support the Service's protocols or session affinity
    severity: warning
    scope: cluster
    match:
      pattern:
        - mixed protocol is not supported for LoadBalancer
        - '%{LB_FAILED}.*?Protocol \w+ not supported by LoadBalancer'
        - Only TCP LoadBalancer is supported
        - unsupported load balancer affinity
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      This kind of load balancer cannot carry UDP, TCP and UDP together, or ClientIP affinity, so the Service gets no
      address.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get services -A | grep LoadBalancer
    fixes:
      - >-
        Use one Service for each protocol, drop `sessionAffinity`, or choose a kind that supports it, such as an NLB for
        UDP.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: mixed protocol is not supported for LoadBalancer
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Protocol UDP not supported by LoadBalancer
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Only TCP LoadBalancer is supported for AWS ELB
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: unsupported load balancer affinity: ClientIP
      - fires: false
        because: a later attempt worked
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: mixed protocol is not supported for LoadBalancer
          Normal  EnsuredLoadBalancer  2s  service-controller  Ensured load balancer

  - id: load-balancer.location-missing
    title: A Hetzner load balancer has no location
    severity: warning
    scope: cluster
    match:
      text: neither load-balancer.hetzner.cloud/location nor
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      Hetzner needs a location or network zone to create a load balancer, and neither the Service nor the controller
      names one.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - >-
        Annotate the Service with `load-balancer.hetzner.cloud/location`, or set HCLOUD_LOAD_BALANCERS_LOCATION on the
        controller.
    references:
      - https://github.com/hetznercloud/hcloud-cloud-controller-manager/blob/main/docs/guides/load-balancer/configuration.md
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: hcloud/loadBalancers.EnsureLoadBalancer: hcops/LoadBalancerOps.Create: neither load-balancer.hetzner.cloud/location nor load-balancer.hetzner.cloud/network-zone set
      - fires: false
        because: a later attempt worked
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: hcloud/loadBalancers.EnsureLoadBalancer: hcops/LoadBalancerOps.Create: neither load-balancer.hetzner.cloud/location nor load-balancer.hetzner.cloud/network-zone set
          Normal  EnsuredLoadBalancer  2s  service-controller  Ensured load balancer

  - id: load-balancer.resource-missing
    title: A subnet, security group or other cloud resource that the load balancer needs does not exist
    severity: warning
    scope: cluster
    match:
      pattern:
        - couldn't find all (?:security ?groups|subnets)
        - couldn't find WAFv2 WebACL with name
        - '%{LB_FAILED}.*?(?:Invalid(?:Group|SubnetID|AllocationID)\.NotFound|ResourceGroupNotFound)'
        - 'lb\([^)]*\) - failed to get subnet: '
        - '"error": ?"[^"]{0,200}?\bTargetGroupNotFound: '
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      An annotation, a TargetGroupBinding or the cloud configuration names something that the cloud does not find. It is
      misspelt, was deleted, or is in another network, region or resource group. On AWS a name means the Name tag.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - Correct the name or id that the error gives, or create the resource again.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to couldn't find all security groups, requested names [edge] but found []
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to couldn't find all subnets, want: [a b], found: 1
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to couldn't find WAFv2 WebACL with name: edge
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to InvalidGroup.NotFound: The security group 'sg-0a' does not exist
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Code="ResourceGroupNotFound"
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: ensure(shop/web): lb(kubernetes-internal) - failed to get subnet: core/edge
      - fires: true
        log: |
          {"level":"error","msg":"Reconciler error","controller":"targetGroupBinding","error":"TargetGroupNotFound: One or more target groups not found"}
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to couldn't find all security groups, requested names [edge] but found []
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.subnets-unsuitable
    title: 'The chosen subnets cannot hold this load balancer{{ with .why }}: {{ . }}{{ end }}'
    precedence: exact
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'InvalidSubnet: (?<why>VPC \S+ has no internet gateway)'
        - '(?<why>multiple subnets in same Availability Zone)'
        - '(?<why>subnets in multiple locales)'
        - '(?<why>subnets \[[^\]]*\] do not have an associated IPv6 CIDR block)'
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      An AWS load balancer takes one subnet in each zone, all of one kind (ordinary zones, Local Zones or Outposts). An
      internet-facing one needs an internet gateway in the VPC, and a dual-stack one needs IPv6 ranges.
    checks:
      - 'aws ec2 describe-subnets --query ''Subnets[].[SubnetId,AvailabilityZone,VpcId]'''
    fixes:
      - List suitable subnets in the subnets annotation, or change the scheme or address type.
    references:
      - https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/deploy/subnet_discovery/
    tests:
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to InvalidSubnet: VPC vpc-0a1b has no internet gateway
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to multiple subnets in same Availability Zone eu-west-1a: [subnet-0a subnet-0b]
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to subnets in multiple locales: [availabilityZone localZone]
      - fires: true
        log: |
          Warning  FailedBuildModel  5s (x9 over 12m)  ingress  Failed build model due to subnets [subnet-0a] do not have an associated IPv6 CIDR block, which is required for dualstack load balancers
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to InvalidSubnet: VPC vpc-0a1b has no internet gateway
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.already-taken
    title: The name or port that a load balancer asks for belongs to another
    severity: warning
    scope: cluster
    match:
      pattern:
        - '%{LB_FAILED}.*?Duplicate(?:LoadBalancer|TargetGroup)Name'
        - '"error": ?"[^"]{0,200}?\bDuplicate(?:LoadBalancer|TargetGroup)Name'
        - 'there is an existing service \S+ consuming the DNS label'
        - 'checkLoadBalancerResourcesConflicts: service port'
        - '%{LB_FAILED}.*?the listener port \d+ already exists'
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      Another Service or Ingress, or a load balancer left by an earlier cluster, already has this name or DNS label, or
      this port on the address that they share.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl get services -A | grep LoadBalancer
    fixes:
      - Choose another name or port. Delete a leftover load balancer only once you know that it carries no traffic.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to DuplicateLoadBalancerName: A load balancer with the same name 'shop' exists, but with different settings
      - fires: true
        log: |
          {"level":"error","msg":"Reconciler error","error":"DuplicateTargetGroupName: A target group with the same name exists"}
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: ensurePublicIPExists for service(shop/web): pip(edge) - there is an existing service shop/api consuming the DNS label on the public IP
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: checkLoadBalancerResourcesConflicts: service port https is trying to consume the port 443 which is being referenced by an existing loadBalancing rule
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: the listener port 443 already exists
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to DuplicateLoadBalancerName: A load balancer with the same name 'shop' exists, but with different settings
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled
