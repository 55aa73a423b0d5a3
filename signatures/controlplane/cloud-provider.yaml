version: 1
signatures:
  - id: cloud-provider.in-tree-removed
    title: The built-in cloud provider{{ with .provider }} {{ . }}{{ end }} has been removed from this Kubernetes version
    severity: critical
    precedence: exact
    match:
      pattern:
        - 'cloud provider "(?<provider>\w+)" was specified, but built-in cloud providers are disabled'
        - 'unknown cloud provider "(?<provider>\w+)"'
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [controller-manager.start-failed, kubelet.start-failed]
    explanation: >-
      --cloud-provider still names an in-tree provider, and the component exits. Cloud support now runs as an external
      cloud-controller-manager.
    checks:
      - 'sudo grep -r cloud-provider /etc/kubernetes/manifests /var/lib/kubelet/kubeadm-flags.env # on the node'
    fixes:
      - Set `--cloud-provider=external`, and install your cloud's controller manager and CSI driver.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="cloud provider \"aws\" was specified, but built-in cloud providers are disabled. Please set --cloud-provider=external"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="cloud provider \"aws\" was specified, but built-in cloud providers are disabled. Please set --cloud-provider=external"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: cloud-provider.cluster-tag-missing
    title: The AWS instances lack the cluster tag that the cloud provider needs
    component: cloud-controller-manager
    severity: critical
    precedence: exact
    match:
      text:
        - AWS cloud failed to find ClusterID
        - no ClusterID found.
      except: '^W\d{4} '
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [controller-manager.start-failed, cloud-provider.init-failed]
    explanation: >-
      The provider learns which cluster it belongs to from the tag kubernetes.io/cluster/NAME on its EC2 instance, and
      the tag is missing.
    checks:
      - aws ec2 describe-tags --filters 'Name=key,Values=kubernetes.io/cluster/*' --output table
    fixes:
      - Tag the instances, subnets and security group with `kubernetes.io/cluster/NAME=owned`.
    references: [https://cloud-provider-aws.sigs.k8s.io/prerequisites/]
    tests:
      - fires: true
        log: |
          could not init cloud provider "aws": AWS cloud failed to find ClusterID
      - fires: false
        because: it recovered
        log: |
          could not init cloud provider "aws": AWS cloud failed to find ClusterID
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: cloud-provider.init-failed
    title: 'The cloud provider cannot start{{ with .reason }}: {{ . }}{{ end }}'
    component: cloud-controller-manager
    severity: critical
    precedence: general
    confidence: medium
    match:
      - text:
          - Cloud provider could not be initialized
          - Couldn't open cloud provider configuration
      - pattern: 'could not init cloud provider "\w+"(?:: (?<reason>[^\n]{1,160}))?'
    fatal: true
    recovery:
      - {text: successfully acquired lease}
    causes: [controller-manager.start-failed, pod.unschedulable]
    caused_by: ['*']
    explanation: >-
      The cloud-config file is missing or wrong, its credentials are refused, or the cloud's API or metadata service is
      unreachable. Until this is fixed, new nodes keep their uninitialized taint and load balancers are not created.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=20 # the cloud controller's pod
      - kubectl -n kube-system get pods,secrets | grep -i cloud
    fixes:
      - Correct the file or Secret behind `--cloud-config`, and the permissions of its identity.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/]
    tests:
      - fires: true
        log: |
          Cloud provider could not be initialized: could not init cloud provider "openstack": Authentication failed
      - fires: false
        because: it recovered
        log: |
          Cloud provider could not be initialized: could not init cloud provider "openstack": Authentication failed
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler

  - id: cloud-provider.instance-not-found
    title: The cloud provider cannot match {{ with .name }}the node {{ . }}{{ else }}a node{{ end }} to a machine
    component: cloud-controller-manager
    severity: warning
    scope: cluster
    match:
      - text: failed to get instance ID from cloud provider
      - pattern: 'failed to get (?:instance metadata|provider ID) for node (?<name>[\w.-]+).*?not found'
      - pattern: '(?:current node name|external ID|node address) from cloud provider.*?(?:instance not found|No VM found)'
    for: 2m
    recovery:
      - {text: Successfully initialized node}
    causes: [pod.unschedulable]
    explanation: >-
      The cloud controller looks a node up by its name or providerID and finds no instance, so the node stays
      uninitialized or is deleted. The host name differs from the instance's name, or the region, project or credentials
      are another's.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} --tail=200 | grep -iE 'error|fail' | tail -5 # the cloud controller's pod
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
    fixes:
      - Name the node as the cloud names the instance, or set the kubelet's `--provider-id`, and register it again.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/]
    tests:
      - fires: true
        log: |
          error syncing 'w1': failed to get instance metadata for node w1: instance not found, requeuing
      - fires: false
        because: it was found later
        log: |
          error syncing 'w1': failed to get instance metadata for node w1: instance not found, requeuing
          Successfully initialized node w1 with cloud provider
      - fires: true
        log: |
          F0412 08:15:02.000000       1 main.go:71] failed to run Kubelet: could not get current node name from cloud provider: instance not found

  - id: cloud-provider.throttled
    title: The cloud provider's API is rate limiting the cluster
    severity: warning
    scope: cluster
    match:
      text:
        - azure cloud provider throttled for operation
        - cloud provider rate limited
        - 'RequestLimitExceeded: Request limit exceeded'
        - SubscriptionRequestsThrottled
        - The server rejected the request because too many requests have been received for this subscription
        - 'Throttling: Rate exceeded'
        - 'ThrottlingException: Rate exceeded'
        - (rate_limit_exceeded
        - RATE_LIMIT_EXCEEDED
    for: 5m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - volume.mount-failed
      - volume.provision-failed
      - csi.attach-timeout
      - load-balancer.sync-failed
      - cloud-provider.init-failed
    explanation: >-
      Too many requests come from this account, so the provider throttles them. Attaching disks, creating load balancers
      and adding nodes are slow or fail. Several clusters or autoscalers sharing one account, or a controller in a retry
      loop, use up the limit.
    checks:
      - kubectl get events -A --field-selector type=Warning | grep -iE 'throttl|rate ?limit|limitexceeded|toomany'
    fixes:
      - Find the busiest caller in the provider's audit log and slow it down, or ask for a higher limit.
    references:
      - https://kubernetes.io/docs/concepts/architecture/cloud-controller/
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : azure cloud provider throttled for operation VMSSVMUpdate
      - fires: false
        quiet: true
        because: the client paces itself
        log: |
          I0301 10:00:00.000000 1 main.go:40] Throttling request took 1.2s, request: GET:https://10.96.0.1:443/apis/apps/v1?timeout=32s

  - id: cloud-provider.route-failed
    title: The cloud has no route to the pod range of {{ or .target "a node" }}
    component: cloud-controller-manager
    severity: critical
    scope: cluster
    match:
      text:
        - Could not create route
        - RouteController failed to create a route
        - Node created without a route
        - Couldn't reconcile node routes
      pattern: '^(?:.*?for node (?<target>%{NAME}))?'
    for: 3m
    causes:
      - node.not-ready
      - scheduling.nodes-not-ready
    explanation: >-
      The route controller cannot add the node's pod CIDR to the network's route table, so the node stays
      NetworkUnavailable and its pods cannot be reached. The table is full (quota), missing or untagged, the range
      overlaps another, or the credentials lack the permission.
    checks:
      - kubectl get events -A --field-selector reason=FailedToCreateRoute
    fixes:
      - >-
        Raise the route quota, tag the route table, or let the controller's identity write routes, as the provider's
        error says. Only with an overlay CNI, which needs no cloud routes, set `--configure-cloud-routes=false`.
    references:
      - https://kubernetes.io/docs/concepts/architecture/cloud-controller/#route-controller
    tests:
      - fires: true
        says: node-c
        log: |
          E0301 10:00:00.000000 1 main.go:40] Could not create route 7f1 10.244.3.0/24 for node node-c after 1.2s: RouteLimitExceeded
      - fires: false
        quiet: true
        because: it was created
        log: |
          I0301 10:00:00.000000 1 main.go:40] Created route for node node-c 10.244.3.0/24 with hint 7f1 after 1.2s

  - id: cloud-provider.node-lookup-failed
    title: The cloud controller cannot read a node's machine from the provider
    component: cloud-controller-manager
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      text:
        - failed to get instance metadata for node
        - failed to get node modifiers from cloud provider
        - 'failed to get node address from cloud provider:'
        - failed to get external ID from cloud provider
    for: 3m
    recovery: {text: Successfully initialized node}
    causes:
      - scheduling.nodes-uninitialized
      - kubelet.node-not-registered
    explanation: >-
      The provider's API or metadata service is unreachable or refuses the credentials, or knows no instance of that
      name. New nodes keep the uninitialized taint and get no addresses.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} --tail=200 | grep -iE 'error|fail' | tail -5 # the cloud controller's pod
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
    fixes:
      - Correct the cloud controller's credentials, region or network path, as the end of the line says.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] error syncing 'node-c': failed to get instance metadata for node node-c: unable to authenticate, requeuing
      - fires: false
        quiet: true
        because: it worked
        log: |
          I0301 10:00:00.000000 1 main.go:40] Successfully initialized node node-c with cloud provider
