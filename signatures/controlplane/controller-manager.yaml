version: 1
signatures:
  - id: controller-manager.node-cidr-outside
    title: A node's pod CIDR{{ with .cidr }} {{ . }}{{ end }} lies outside the cluster CIDR{{ with .cluster_cidr }} {{ . }}{{ end }}
    component: kube-controller-manager
    severity: critical
    scope: cluster
    match:
      pattern: '(?:cidr (?<cidr>\S+) )?is out the range of cluster cidr(?: (?<cluster_cidr>[\w.:/]+))?'
    fatal: true
    recovery:
      - {text: successfully acquired lease, except: kube-scheduler}
    causes: [controller-manager.start-failed]
    explanation: >-
      A node holds the pod range {{ .cidr }}, which is not within --cluster-cidr {{ .cluster_cidr }}, so the node IPAM
      controller fails and the controller-manager exits. The cluster CIDR was changed after nodes had joined, or the
      node's podCIDR was set by hand.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDRs
      - 'sudo grep -E ''cidr|cluster-ip-range'' /etc/kubernetes/manifests/kube-controller-manager.yaml # on a control-plane node'
    fixes:
      - >-
        Set `--cluster-cidr` back to a range that covers every node. Or drain, delete and rejoin that node, since
        podCIDR cannot be edited.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          "Error starting controller" err="failed to mark cidr[10.9.1.0/24] at idx [0] as occupied for node: w1: cidr 10.9.1.0/24 is out the range of cluster cidr 10.32.0.0/16"
      - fires: false
        because: an ordinary allocation
        log: |
          "Set node PodCIDR" node="w1" podCIDRs=["10.32.1.0/24"]

  - id: controller-manager.node-cidrs-exhausted
    title: The cluster CIDR is exhausted, with no pod range left for new nodes
    component: kube-controller-manager
    severity: critical
    scope: cluster
    match:
      text:
        - there are no remaining CIDRs left to allocate
        - 'status is now: CIDRNotAvailable'
    lasts: 30m
    causes: [cni.not-ready]
    explanation: >-
      Each node gets a subnet of --cluster-cidr (a /24 by default), and all are taken. The pod network is too small for
      this many nodes, or overlaps the Service range. A CNI with its own IPAM, such as Calico, is not affected.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDRs
      - 'sudo grep -E ''cidr|cluster-ip-range'' /etc/kubernetes/manifests/kube-controller-manager.yaml # on a control-plane node'
    fixes:
      - >-
        Delete Node objects that no longer exist, or widen `--cluster-cidr`, together with the CNI's and kube-proxy's
        setting.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          failed to allocate cidr from cluster cidr at idx:0: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range
      - fires: false
        because: an ordinary allocation
        log: |
          "Set node PodCIDR" node="w1" podCIDRs=["10.32.1.0/24"]

  - id: controller-manager.cidr-settings-invalid
    title: The controller-manager's pod CIDR settings do not fit together
    component: kube-controller-manager
    severity: critical
    scope: cluster
    match:
      text:
        - mask size of cluster CIDR must be less than
        - Invalid --cluster-cidr
        - New CIDR set failed; the node CIDR size is too big
        - Must specify --cluster-cidr if --allocate-node-cidrs
        - usage of --node-cidr-mask-size is not allowed with dual-stack
    fatal: true
    recovery:
      - {text: successfully acquired lease, except: kube-scheduler}
    causes: [controller-manager.start-failed]
    explanation: >-
      --cluster-cidr is missing, is smaller than the subnet that each node should get (--node-cidr-mask-size), or is
      more than 16 bits larger. Dual-stack clusters need a mask size for each family.
    checks:
      - 'sudo grep -E ''cidr|cluster-ip-range'' /etc/kubernetes/manifests/kube-controller-manager.yaml # on a control-plane node'
    fixes:
      - Use a range such as a /16 with the default /24 for each node, or adjust the mask size.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          Controller: Invalid --cluster-cidr, mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size configured for CIDR family
      - fires: false
        because: it recovered
        log: |
          Controller: Invalid --cluster-cidr, mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size configured for CIDR family
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager

  - id: controller-manager.unknown-controller
    title: '--controllers names an unknown controller, {{ .name }}'
    component: kube-controller-manager
    severity: critical
    match:
      pattern: '"(?<name>[^"]+)" is not in the list of known controllers'
    fatal: true
    recovery:
      - {text: successfully acquired lease, except: kube-scheduler}
    explanation: >-
      The name is misspelt, or this version has removed or renamed that controller, so the controller-manager exits.
    checks:
      - 'sudo grep -e --controllers /etc/kubernetes/manifests/kube-controller-manager.yaml # on a control-plane node'
    fixes:
      - Remove or correct {{ .name }} in `--controllers`. `kube-controller-manager --help` lists the valid names.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="\"tokenclean\" is not in the list of known controllers"
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 run.go:72] "command failed" err="\"tokenclean\" is not in the list of known controllers"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager

  - id: controller-manager.signing-key-unusable
    title: The controller-manager cannot load its CA or service-account signing key
    component: kube-controller-manager
    severity: critical
    precedence: exact
    match:
      - text:
          - error reading key for service account token controller
          - error parsing root-ca-file at
        except: '^I\d{4} |\] Failed to start certificate controller: open /etc/kubernetes/ca/ca\.pem'
      - pattern:
          - 'error reading CA cert file "'
          - 'failed to start (?:kubernetes\.io/\S+ )?certificate controller: '
        except: '^I\d{4} |\] Failed to start certificate controller: open /etc/kubernetes/ca/ca\.pem'
    fatal: true
    recovery:
      - {text: successfully acquired lease, except: kube-scheduler}
    causes: [controller-manager.start-failed]
    explanation: >-
      A file named by --cluster-signing-cert-file, --cluster-signing-key-file, --service-account-private-key-file or
      --root-ca-file is missing, unreadable or not a matching PEM pair. Without it no certificates or tokens are issued.
    checks:
      - 'sudo grep -E ''signing|private-key|root-ca'' /etc/kubernetes/manifests/kube-controller-manager.yaml # on a control-plane node'
      - 'sudo ls -l /etc/kubernetes/pki # on the node'
    fixes:
      - >-
        Restore the file from another control-plane node or a backup. Do not generate a new CA or key, which would
        invalidate what is already issued.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        log: |
          "Error building controller" err="error reading key for service account token controller: open /etc/kubernetes/pki/sa.key: no such file or directory"
      - fires: false
        because: it recovered
        log: |
          "Error building controller" err="error reading key for service account token controller: open /etc/kubernetes/pki/sa.key: no such file or directory"
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager

  - id: controller-manager.start-failed
    title: The controller-manager cannot start one of its controllers
    component: kube-controller-manager
    severity: critical
    precedence: general
    confidence: medium
    match:
      pattern:
        - 'error starting controllers(?:(?:" err="|: )(?<reason>[^\n]{1,200}))?'
        - 'error building controller context(?:(?:" err="|: )(?<reason>[^\n]{1,200}))?'
    fatal: true
    recovery:
      - {text: successfully acquired lease, except: kube-scheduler}
    caused_by: ['*', apiserver.unreachable, apiserver.not-responding]
    explanation: >-
      One failing controller stops the whole process, so nothing creates pods or reacts to node failures.{{ with .reason
      }} Usually its cluster CIDR does not fit the nodes, its signing key or cloud configuration is unreadable, or an
      aggregated API is down. It gives this reason: {{ . }}{{ end }}
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-controller-manager --latest)" # on a control-plane node'
    fixes:
      - Correct the flag or file that the error names, in /etc/kubernetes/manifests/kube-controller-manager.yaml.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 controllermanager.go:213] error starting controllers: invalid resync period
      - fires: false
        because: it recovered
        log: |
          E0501 10:00:00.000000 1 controllermanager.go:213] error starting controllers: invalid resync period
          I0501 10:00:09.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager

  - id: controller-manager.routine-warning
    title: The controller-manager logs a routine condition as an error
    component: kube-controller-manager
    severity: info
    scope: cluster
    match:
      text:
        - Failed to update statusUpdateNeeded field in actual state of world
        - no cloud provider provided, services of type LoadBalancer will fail
        - 'failed to start cloud node lifecycle controller: no cloud provider'
        - EndpointSlice informer cache is out of date
    explanation: >-
      Without a cloud provider the cloud controllers are skipped, and caches lag for a moment at start-up or during
      churn. The controller-manager carries on.
    checks:
      - kubectl -n kube-system get lease kube-controller-manager
    fixes:
      - Nothing to do while the lease is being renewed.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 core.go:91] Failed to start service controller: WARNING: no cloud provider provided, services of type LoadBalancer will fail
      - fires: false
        because: a real failure
        log: |
          E0501 10:00:00.000000 1 controllermanager.go:213] error starting controllers: invalid resync period

  - id: controller-manager.tokens-not-issued
    title: No token is being created for service accounts, so pods are refused
    component: kube-controller-manager
    severity: critical
    scope: cluster
    match:
      text: No API token found for service account
    for: 2m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes:
      - workload.create-failed
    explanation: >-
      The token controller is not writing token Secrets. kube-controller-manager is down, or runs without
      --service-account-private-key-file, the key that signs them.
    checks:
      - kubectl -n kube-system get pods -l component=kube-controller-manager
    fixes:
      - >-
        Start the controller-manager with the signing key, and give the API server the matching
        `--service-account-key-file`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    tests:
      - fires: true
        log: |
          Warning  FailedCreate  20s (x9 over 10m)  replicaset-controller  Error creating: No API token found for service account "cart", retry after the token is automatically created
      - fires: false
        because: the account itself is missing
        log: |
          Warning  FailedCreate  20s (x9 over 10m)  replicaset-controller  Error creating: pods "cart-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found

  - id: controller-manager.garbage-collector-stuck
    title: The garbage collector cannot sync, so dependents of deleted objects stay
    component: kube-controller-manager
    severity: warning
    precedence: general
    scope: cluster
    match:
      pattern:
        - 'timed out waiting for dependency graph builder sync'
    for: 3m
    caused_by: [webhook.conversion-failed, apiservice.unavailable, apiserver.unreachable, rbac.forbidden]
    explanation: >-
      It must list every resource type before it works. One type cannot be listed, usually a CRD whose conversion
      webhook is down, or an unavailable aggregated API. Pods and ReplicaSets then outlive their owners.
    checks:
      - kubectl get apiservices | grep -v True
      - kubectl -n kube-system logs -l component=kube-controller-manager --tail=200 | grep 'failed to list'
    fixes:
      - Repair the conversion webhook or APIService that the list errors name.
    references:
      - https://kubernetes.io/docs/concepts/architecture/garbage-collection/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 garbagecollector.go:250] timed out waiting for dependency graph builder sync during GC sync (attempt 40)
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 garbagecollector.go:250] timed out waiting for dependency graph builder sync during GC sync (attempt 40)

  - id: controller-manager.csr-not-approved
    title: A node's client certificate request is not approved automatically
    component: kube-controller-manager
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'but subject access review was not approved'
    for: 5m
    causes: [kubelet.node-not-registered]
    explanation: >-
      The CSR stays Pending, so the kubelet cannot join or renew its certificate. No ClusterRoleBinding grants the
      bootstrap token's group nodeclient, or system:nodes selfnodeclient.
    checks:
      - kubectl get csr
    fixes:
      - >-
        Restore the bindings with `sudo kubeadm init phase bootstrap-token`, or check the request and run `kubectl
        certificate approve`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 certificate_controller.go:150] Sync csr-x7k2p failed with : recognized csr "csr-x7k2p" as [nodeclient] but subject access review was not approved
      - fires: false
        because: another approver may take it
        excerpt: false
        log: |
          E0301 10:00:00.000000 1 certificate_controller.go:150] Sync csr-x7k2p failed with : recognized csr "csr-x7k2p" as [nodeclient] but subject access review was not approved
