version: 1
signatures:
  - id: kubeadm.coredns-not-migratable
    title: kubeadm cannot migrate the installed CoreDNS version or Corefile
    component: kubeadm
    severity: warning
    scope: node
    match:
      pattern:
        - 'ERROR CoreDNS(?:UnsupportedPlugins|Migration)\]'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    explanation: >-
      The upgrade stops before it changes anything. CoreDNS runs a version that this kubeadm does not know, usually
      after a manual upgrade or with a custom image tag, or its Corefile has plugins that kubeadm cannot convert.
    checks:
      - kubectl -n kube-system get deployment coredns -o wide
    fixes:
      - >-
        Go back to the CoreDNS version that kubeadm installed, or save the Corefile and pass
        `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
    tests:
      - fires: true
        log: |
          [preflight] Some fatal errors occurred:
            [ERROR CoreDNSUnsupportedPlugins]: start version '1.12.9' not supported
      - fires: false
        because: the check was waived
        log: |
          [WARNING CoreDNSUnsupportedPlugins]: start version '1.12.9' not supported

  - id: kubeadm.health-job-failed
    title: kubeadm's upgrade health check cannot run a pod
    component: kubeadm
    severity: warning
    scope: node
    match:
      pattern:
        - 'ERROR CreateJob\]'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    explanation: >-
      Before an upgrade kubeadm runs a Job with the pause image and waits briefly for it. No node is schedulable (all
      are cordoned, drained or tainted), the image cannot be pulled, an admission policy refuses the pod, or the pod
      network is down.
    checks:
      - kubectl get nodes
      - kubectl -n kube-system get events | grep upgrade-health-check
    fixes:
      - Uncordon a node or make the image available, or pass `--ignore-preflight-errors=CreateJob`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
    tests:
      - fires: true
        log: |
          [ERROR CreateJob]: Job "upgrade-health-check-x1" in the namespace "kube-system" did not complete in 15s: no condition of type Complete
      - fires: false
        because: the check is only starting
        log: |
          [upgrade] Running cluster health checks

  - id: kubeadm.external-etcd-unusable
    title: kubeadm cannot use the external etcd cluster
    component: kubeadm
    severity: critical
    scope: node
    match:
      pattern:
        - 'ERROR ExternalEtcd(?:Version|ClientCertificates)\]'
      except: 'x509: |dial tcp|tls: '
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    explanation: >-
      kubeadm asks each external etcd endpoint for its version. etcd is older than this Kubernetes release supports, the
      endpoint cannot be reached, or the CA and client certificate files are missing or refused.
    checks:
      - 'curl -m 5 --cacert <caFile> --cert <certFile> --key <keyFile> <endpoint>/version # on the node, as root, with the values of etcd.external'
    fixes:
      - Upgrade etcd first, or correct etcd.external in the ClusterConfiguration.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/setup-ha-etcd-with-kubeadm/
    tests:
      - fires: true
        log: |
          [ERROR ExternalEtcdVersion]: this version of kubeadm only supports external etcd version >= 3.5.21. Current version: 3.4.13
      - fires: false
        because: nothing failed
        log: |
          [etcd] External etcd mode: Skipping the creation of a manifest for local etcd

  - id: kubeadm.node-name-invalid
    title: The host name is not a valid Kubernetes node name
    component: kubeadm
    severity: critical
    scope: node
    match:
      pattern:
        - 'nodeRegistration\.name: Invalid value'
        - 'Node "[^"]*" is invalid: metadata\.name: Invalid value'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed, kubelet.node-not-registered]
    explanation: >-
      A node's name must be a lower-case DNS name, without underscores or spaces. By default it is the machine's
      hostname.
    checks:
      - 'hostname # on the node'
    fixes:
      - Rename the host with `sudo hostnamectl set-hostname`, or pass `--node-name`.
    references:
      - https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    tests:
      - fires: true
        log: |
          nodeRegistration.name: Invalid value: "node_a": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters
      - fires: false
        because: it is no node
        log: |
          The Service "web_a" is invalid: metadata.name: Invalid value: "web_a"

  - id: kubeadm.apiserver-lost
    title: kubeadm started the control plane, but cannot get an answer from the API server
    component: kubeadm
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern:
        - 'unable to create ClusterRoleBinding: client rate limiter Wait returned an error'
        - 'error execution phase (?:addon|upload-config|bootstrap-token|mark-control-plane)\S* .*?(?:client rate limiter Wait|unexpected EOF|Client\.Timeout exceeded|context deadline exceeded)'
      except: 'Crisocket'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by: ['*']
    explanation: >-
      Its requests time out or are cut off. Either the control-plane endpoint's load balancer or virtual IP is not up
      (kube-vip needs super-admin.conf during the first init since 1.29), or etcd and the API server keep restarting,
      typically because the cgroup drivers of containerd and the kubelet differ.
    checks:
      - 'sudo crictl ps -a # on the node'
      - 'sudo containerd config dump | grep SystemdCgroup # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - >-
        Bring up the endpoint, or set SystemdCgroup = true and restart containerd, and try again.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
    tests:
      - fires: true
        log: |
          error execution phase upload-config/kubeadm: could not bootstrap the admin user in file admin.conf: unable to create ClusterRoleBinding: client rate limiter Wait returned an error: context deadline exceeded
      - fires: false
        because: the phase passed
        log: |
          [addons] Applied essential addon: CoreDNS

  - id: kubeadm.control-plane-not-ready
    title: kubeadm will not upgrade while a control-plane node is not Ready
    component: kubeadm
    severity: warning
    scope: node
    match:
      pattern:
        - 'there are NotReady control-planes in the cluster'
        - 'there are NotReady masters in the cluster'
    fatal: true
    recovery: {pattern: '%{KUBEADM_UPGRADED}'}
    causes: [kubeadm.phase-failed, kubeadm.preflight-failed]
    explanation: >-
      The upgrade's health check found a control-plane Node that is down, has no pod network, or was removed without its
      Node object being deleted.
    checks:
      - kubectl get nodes -l node-role.kubernetes.io/control-plane
    fixes:
      - Repair the node. If it is gone for good, remove its etcd member and its Node; check first that the other members keep a quorum.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/]
    tests:
      - fires: true
        log: |
          [upgrade/health] FATAL: [preflight] Some fatal errors occurred:
                  [ERROR ControlPlaneNodesReady]: there are NotReady control-planes in the cluster: [cp-2]
      - fires: false
        because: the check passes
        log: |
          [upgrade] Running cluster health checks
