version: 1
# The request is sound, and the cloud or the controller behind it cannot carry it out.
signatures:
  - id: load-balancer.api-not-served
    title: The load balancer controller uses an API that the cluster does not serve
    severity: warning
    scope: cluster
    match:
      pattern: '%{LB_FAILED}.*?(?:the server could not find the requested resource|no matches for kind)'
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The controller keeps its load balancers as custom resources, here or in the cluster that hosts this one, and that
      API server does not serve them. The CRD is not installed, or the controller and the CRD are of different releases.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
      - kubectl api-resources | grep -iE 'balancer|targetgroup'
    fixes:
      - Install the CRDs of this controller release, or run the release that matches them. Helm does not upgrade CRDs.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: create lb shop/web failed: the server could not find the requested resource (post loadbalancers.lb.example.com)
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to no matches for kind "TargetGroupBinding" in version "elbv2.k8s.aws/v1beta1"
      - fires: false
        because: a later attempt worked
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: create lb shop/web failed: the server could not find the requested resource (post loadbalancers.lb.example.com)
          Normal  EnsuredLoadBalancer  2s  service-controller  Ensured load balancer

  - id: load-balancer.cloud-unreachable
    title: 'The load balancer controller cannot reach the cloud''s API at {{ .host }}'
    severity: warning
    scope: cluster
    match:
      pattern: '%{LB_FAILED}.*?https://(?<host>[\w.-]*(?:amazonaws\.com|management\.azure\.com|googleapis\.com|api\.hetzner\.cloud))\b.*?dial tcp %{ADDR}: (?:connect: )?%{WAY}'
    for: 3m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The controller's connections to the cloud fail. A private cluster has no NAT gateway or private endpoint for this
      service, or a firewall or NetworkPolicy blocks the way out. On AWS the controller also calls Shield and WAF unless
      they are turned off.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - Open a way to that host, through NAT, a private endpoint or a proxy.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        says: elasticloadbalancing
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to RequestError: send request failed caused by: Post "https://elasticloadbalancing.eu-west-1.amazonaws.com/": dial tcp 198.51.100.9:443: i/o timeout
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Get "https://management.azure.com/subscriptions/0": dial tcp 198.51.100.9:443: connect: no route to host
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to RequestError: send request failed caused by: Post "https://elasticloadbalancing.eu-west-1.amazonaws.com/": dial tcp 198.51.100.9:443: i/o timeout
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.change-forbidden
    title: A lock or account restriction in the cloud forbids the change to a load balancer
    severity: warning
    scope: cluster
    match:
      pattern:
        - deletion_protection is enabled, cannot delete the
        - '%{LB_FAILED}.*?(?:ScopeLocked|RequestDisallowedByPolicy)'
        - account currently does not support creating load balancers
    for: 1m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The refusal is deliberate, and no permission lifts it: the load balancer has deletion protection, its Azure
      resource group has a lock or a policy against this resource, or AWS has not enabled load balancers for the
      account.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - >-
        Have the lock's or policy's owner lift it, or ask AWS support to enable the account. Turning deletion protection
        off lets the load balancer be deleted.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to deletion_protection is enabled, cannot delete the ingress: web
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Code="ScopeLocked" Message="The scope cannot perform write operation"
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Code="RequestDisallowedByPolicy"
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: OperationNotPermitted: This AWS account currently does not support creating load balancers.
      - fires: false
        because: a later attempt worked
        log: |
          Warning  FailedDeployModel  5s (x9 over 12m)  ingress  Failed deploy model due to deletion_protection is enabled, cannot delete the ingress: web
          Normal  SuccessfullyReconciled  2s  ingress  Successfully reconciled

  - id: load-balancer.resource-failed
    title: The load balancer, or a resource that it uses, is in a failed state in the cloud
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'loadbalancer \S+ (?:has gone into|is in) ERROR state'
        - 'is not ACTIVE, current provisioning status: ERROR'
        - '%{LB_FAILED}.*?ReferencedResourceNotProvisioned.*?is in Failed state'
    for: 3m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      The cloud accepted the request and then failed to provision it, and refuses further changes. The reason is in the
      cloud's own records: Octavia's log on OpenStack, the activity log on Azure.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'balancer|model'
    fixes:
      - >-
        Repair the failed resource in the cloud. Deleting it so that it is made again interrupts its traffic and may
        change its address.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    tests:
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: loadbalancer 4be1 has gone into ERROR state, please check Octavia for details.
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: load balancer 4be1 is not ACTIVE, current provisioning status: ERROR
      - fires: true
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: Code="ReferencedResourceNotProvisioned" Message="Cannot proceed with operation because resource edge-ip is not in Succeeded state. Resource is in Failed state"
      - fires: false
        because: it is still being provisioned
        log: |
          Warning  SyncLoadBalancerFailed  5s (x9 over 12m)  service-controller  Error syncing load balancer: failed to ensure load balancer: load balancer 4be1 is not ACTIVE, current provisioning status: PENDING_CREATE

  - id: load-balancer.pods-outside-vpc
    title: The load balancer targets pod addresses that no interface in the VPC holds
    component: aws-load-balancer-controller
    severity: warning
    scope: cluster
    match:
      text: cannot resolve pod ENI for pods
    for: 5m
    recovery: {pattern: '%{LB_SYNCED}'}
    causes: [load-balancer.sync-failed]
    explanation: >-
      With the target type ip, each pod's address must be on an ENI in the controller's VPC. The pods are on an overlay
      network (Calico, Cilium, Flannel), or the controller was given another VPC's id.
    checks:
      - >-
        kubectl get pods -A -o wide | head -20 # are their addresses in the VPC's range?
      - kubectl get targetgroupbindings -A
    fixes:
      - Use the target type instance with an overlay network, or correct the controller's `vpcId`.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/targetgroupbinding/targetgroupbinding.md
    tests:
      - fires: true
        log: |
          Warning  FailedNetworkReconcile  5s (x9 over 12m)  targetGroupBinding  cannot resolve pod ENI for pods: [shop/web-0]
      - fires: false
        because: a pod that has just gone is reported once
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 main.go:40] cannot resolve pod ENI for pods: [shop/web-0]
