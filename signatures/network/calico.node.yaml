version: 1
signatures:
  - id: calico.start-failed
    title: calico-node exits during start-up
    component: calico
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      - pattern: '(?:startup|utils)\.go \d+: Terminating'
      - text: Calico node failed to start
    fatal: true
    quote_before: 3
    recovery:
      text: Calico node started successfully
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable], scope: pod}
    explanation: >-
      calico-node gave up before it started Felix and BIRD, so the node has no pod network. The lines just above name
      the reason, most often the datastore connection, IP address autodetection or the IP pool settings.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c calico-node --previous
    fixes:
      - >-
        Correct the datastore's address, IP_AUTODETECTION_METHOD or the IP pool, whichever the last warning before the
        exit names.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Calico node failed to start
      - fires: false
        because: the next start worked
        log: |
          Calico node failed to start
          Calico node started successfully

  - id: calico.datastore-unauthorized
    title: The API server rejects calico-node's credentials
    component: calico
    severity: critical
    precedence: exact
    match:
      text: Connection to the datastore is unauthorized
    fatal: true
    recovery:
      text: Datastore connection verified
    causes: [calico.start-failed]
    explanation: >-
      The API server answers, but does not authenticate or authorise calico-node's service account token. The token is
      stale after the signing key or the ServiceAccount was replaced, the clocks differ, or the calico-node ClusterRole
      is not bound.
    checks:
      - kubectl auth can-i get nodes --as system:serviceaccount:{{ .namespace }}:calico-node
      - 'timedatectl # on the node and the control plane'
    fixes:
      - >-
        Delete the calico-node pod so that it gets a fresh token, and reapply Calico's RBAC. All API servers must share
        one service account key.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][8] startup/startup.go 470: Connection to the datastore is unauthorized
      - fires: false
        because: the next start connected
        log: |
          2025-03-01 10:00:00.000 [WARNING][8] startup/startup.go 470: Connection to the datastore is unauthorized
          2025-03-01 10:00:30.000 [INFO][8] startup/startup.go 480: Datastore connection verified

  - id: calico.duplicate-node-address
    title: Two Calico nodes claim the same IP address{{ with .ip }}, {{ . }}{{ end }}
    component: calico
    severity: critical
    match:
      pattern: 'is already using the IPv[46] address(?: (?<ip>%{IPV4}))?'
    fatal: true
    recovery:
      text: Calico node started successfully
    causes: [calico.start-failed]
    explanation: >-
      calico-node stops because another node has registered this address. Either IP autodetection chose an interface
      that is alike on every host (a Docker bridge, a NAT adapter, a VIP), or a deleted or renamed node's record still
      holds it.
    checks:
      - kubectl get nodes -o yaml | grep projectcalico.org/IPv4Address
    fixes:
      - >-
        Set IP_AUTODETECTION_METHOD to `kubernetes-internal-ip` or `interface=<name>`, or delete the stale node once you
        are sure that it is gone.
    references:
      - https://docs.tigera.io/calico/latest/networking/ipam/ip-autodetection
    tests:
      - fires: true
        says: '172.19.0.1'
        log: |
          2025-03-01 10:00:00.000 [WARNING][8] startup/startup.go 1074: Calico node 'node-a' is already using the IPv4 address 172.19.0.1.
      - fires: false
        because: no conflict was found
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/startup.go 560: Node IPv4 changed, will check for conflicts

  - id: calico.autodetection-failed
    title: calico-node finds no interface that matches its IP autodetection method
    component: calico
    severity: critical
    match:
      - pattern:
          - Couldn't autodetect an IPv[46] address
          - Unable to auto-detect an IPv4 address
      - pattern: 'Invalid IP autodetection method|no IPv4 or IPv6 addresses configured or detected'
    fatal: true
    recovery:
      text:
        - Calico node started successfully
        - Using autodetected IPv4 address
    causes: [calico.start-failed]
    explanation: >-
      The interface name, CIDR or can-reach target in IP_AUTODETECTION_METHOD (or its IPv6 counterpart) fits no address
      on this host, so Calico has no node address. Interface names often differ between machines.
    checks:
      - 'ip -brief addr # on the node'
    fixes:
      - Use `kubernetes-internal-ip`, or an interface pattern that fits every node.
    references:
      - https://docs.tigera.io/calico/latest/networking/ipam/ip-autodetection
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][8] startup/autodetection_methods.go 113: Unable to auto-detect an IPv4 address using interface regexes [eth9]: no valid host interfaces found
      - fires: false
        because: an address was found
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface ens3: 10.7.0.4/24
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/daemon.go 120: Invalid IP autodetection method: eth0

  - id: calico.pool-invalid
    title: Calico's IP pool is invalid or does not match the cluster's pod CIDR
    component: calico
    severity: critical
    match:
      text:
        - Invalid CIDR specified in
        - Invalid CIDR specified for
        - CIDR overlaps with IPPool(
        - IPPool CIDR overlaps with
        - is not within the platform's configured pod network CIDR
        - kubeadm configuration is missing required podSubnet field
        - Could not resolve CalicoNetwork IPPool and kubeadm configuration
    fatal: true
    causes:
      - calico.start-failed
      - {signature: cni.not-ready, scope: cluster}
    explanation: >-
      The pool in CALICO_IPV4POOL_CIDR or the operator's Installation is malformed, overlaps another pool, or lies
      outside the --pod-network-cidr (podSubnet) that the cluster was created with, so Calico is not rolled out.
    checks:
      - kubectl -n kube-system get configmap kubeadm-config -o yaml | grep podSubnet
      - kubectl get installation default -o yaml; kubectl get ippools -o yaml
    fixes:
      - Set the pool's `cidr` to the cluster's pod subnet. Changing a pool that is in use means recreating its pods.
    references:
      - https://docs.tigera.io/calico/latest/networking/ipam/migrate-pools
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Could not resolve CalicoNetwork IPPool and kubeadm configuration: IPPool 192.168.0.0/16 is not within the platform's configured pod network CIDR(s) [10.60.0.0/16]"}
      - fires: false
        because: the pool was created
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/startup.go 900: Created default IPv4 pool (10.60.0.0/16) with NAT outgoing true
      - fires: true
        log: |
          2026-03-01 10:00:00.000 [ERROR][9] startup/startup.go 900: Failed to create default IPv4 IP pool error=error with field IPPool.Spec.CIDR = '10.42.0.0/16' (IPPool(second) CIDR overlaps with IPPool(first) CIDR 10.42.0.0/20)

  - id: calico.no-matching-pool
    title: No enabled Calico IP pool fits the pod or its node
    component: calico
    severity: warning
    scope: cluster
    match:
      - text:
          - cannot find a qualified ippool
          - does not exist, or is not enabled
          - no pools match the required use
          - is not in a configured pool
      - pattern: '%{CNI_FAILED}.*?error parsing pool "'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    explanation: >-
      The IPPool that the annotation or the CNI configuration asks for is missing or disabled, or no pool's nodeSelector
      matches this node, so the pod gets no address.
    checks:
      - kubectl get ippools.crd.projectcalico.org -o yaml
    fixes:
      - Create or enable the pool, or correct its nodeSelector or the pod's annotation.
    references:
      - https://docs.tigera.io/calico/latest/reference/resources/ippool
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): the given pool (10.50.0.0/16) does not exist, or is not enabled
      - fires: false
        because: the pool is full
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): Assigned 0 out of 1 requested IPv4 addresses; No more free affine blocks
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error parsing pool "blue": invalid CIDR address: blue

  - id: calico.setting-invalid
    title: Calico refuses one of its settings{{ with .setting }} ({{ . }}){{ end }}
    component: calico
    severity: critical
    match:
      pattern:
        - 'Invalid \(required\) config value(?:.*?config parameter (?<setting>\w+))?'
        - 'Failed to parse Felix environments(?:.*?config parameter (?<setting>\w+))?'
        - 'Failed to parse/validate configuration from datastore'
        - 'Unrecognized (?:IPIP|VXLAN) mode specified in (?<setting>\w+)'
        - 'The AS number specified in the environment'
        - 'Invalid configuration with NO_DEFAULT_POOLS defined'
    fatal: true
    recovery: {text: Calico node started successfully}
    causes: [calico.start-failed, calico.felix-not-ready]
    explanation: >-
      An environment variable of calico-node, or a field of the FelixConfiguration, has a value that this release does
      not accept, so the agent does not start.
    checks:
      - kubectl get felixconfigurations -o yaml
      - kubectl set env -n {{ .namespace }} daemonset/calico-node --list
    fixes:
      - >-
        Correct the variable in the calico-node DaemonSet or the field in the FelixConfiguration. With the operator,
        change the Installation, since it overwrites the DaemonSet.
    references: [https://docs.tigera.io/calico/latest/reference/configure-calico-node]
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/daemon.go 120: Invalid (required) config value. error=Failed to parse config parameter DatastoreType; value "kube": unknown option
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [ERROR][60] felix/daemon.go 120: Unrecognized IPIP mode specified in CALICO_IPV4POOL_IPIP 'yes'
      - fires: false
        because: Felix falls back to the default
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/daemon.go 120: Replacing invalid value with default error=Failed to parse config parameter LogSeverityFile

  - id: calico.installation-refused
    title: The Tigera operator refuses the Calico installation as it is configured
    component: calico
    severity: critical
    precedence: general
    scope: cluster
    match:
      text:
        - Invalid Installation provided
        - error validating IP pool configuration
        - Existing Calico installation can not be managed by Tigera Operator
    for: 1m
    causes:
      - {signature: cni.not-ready, scope: cluster}
    explanation: >-
      The Installation resource holds settings that do not go together, or a Calico installed from manifests has
      settings that the operator cannot take over. It deploys and changes nothing until they are corrected.
    checks:
      - kubectl get tigerastatus -o yaml
      - kubectl get installation default -o yaml
    fixes:
      - Correct the setting that the TigeraStatus names, with `kubectl edit installation default`.
    references:
      - https://docs.tigera.io/calico/latest/operations/operator-migration
    tests:
      - fires: true
        log: |
          {"level":"error","ts":"2025-03-01T10:00:00Z","logger":"controller_installation","msg":"Invalid Installation provided","error":"BGP is not supported when using non-Calico CNI"}
      - fires: true
        log: |
          {"level":"error","ts":"2025-03-01T10:00:00Z","logger":"controller_installation","msg":"error validating IP pool configuration","error":"bad block size"}
      - fires: true
        log: |
          {"level":"error","ts":"2025-03-01T10:00:00Z","logger":"controller_installation","msg":"Existing Calico installation can not be managed by Tigera Operator as it is configured in a way that Operator does not currently support.","error":"unexpected env vars"}
      - fires: false
        because: it reconciles
        log: |
          {"level":"info","logger":"controller_installation","msg":"Reconciling Installation.operator.tigera.io"}
