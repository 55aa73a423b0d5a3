version: 1
signatures:
  - id: kubelet.node-not-registered
    title: The kubelet cannot register its node or update its status with the API server
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - Unable to register node
          - Unable to update node status
          - Error updating node status, will retry
          - Failed to ensure lease exists
          - failed to ensure node lease exists
        except: 'the object has been modified|namespaces "kube-system" not found|leases/(?:kube-)?apiserver-'
      - pattern:
          - 'Failed to update (?:node )?lease(?:" err=|, error)'
          - 'Error getting node(?! addresses).*?not found'
          - 'Error getting the current node from lister.*?not found'
          - 'kubelet\.go:\d+\] node "[^"]+" not found'
        except: 'the object has been modified|namespaces "kube-system" not found|leases/(?:kube-)?apiserver-'
    for: 2m
    printed_by: kubelet
    recovery:
      - text: Successfully registered node
        settle: 30s
      - text: was previously registered
        settle: 30s
      - text: just became ready
    causes: [node.not-ready, kubeadm.phase-failed]
    caused_by:
      - scope: node
        signature:
          - apiserver.unreachable
          - apiserver.not-responding
          - apiserver.unauthorized
          - runtime.unreachable
    explanation: >-
      The kubelet has no Node object that it can read and write. This is nearly always a consequence: the API server is
      down or unreachable from this node, or rejects the kubelet's credentials. Otherwise the Node was deleted, or the
      hostname changed and no longer matches the registered name.
    checks:
      - 'hostname; sudo journalctl -u kubelet | grep -i ''register node'' | tail -3 # on the node: its name, and the reason'
      - kubectl get nodes
      - 'sudo crictl ps -a # on a control-plane node: is kube-apiserver running?'
    fixes:
      - >-
        Restore the API server or the route to it. If the Node was deleted, restart the kubelet; if the host was
        renamed, set `--hostname-override` to the old name.
    references: [https://kubernetes.io/docs/concepts/architecture/nodes/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Error getting node" err="node \"worker-2\" not found"
      - fires: false
        because: the API server's own lease at its first start
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to ensure lease exists, will retry" err="namespaces \"kube-system\" not found"
      - fires: false
        because: it registered
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Error getting node" err="node \"worker-2\" not found"
          I0301 10:00:03.000000 812 kubelet.go:90] "Successfully registered node" node="worker-2"
      - fires: true
        log: |
          E0301 10:00:00.000000 900 kubelet.go:2200] node "node-a" not found
      - fires: false
        because: the cloud controller's cache is still filling
        log: |
          E0301 10:00:00.000000 812 main.go:120] Error getting node addresses for node "cp-1": error fetching node by provider ID: unimplemented, and error by node name: node "cp-1" not found

  - id: kubelet.node-name-mismatch
    title: The kubelet's node name{{ with .wanted }} {{ . }}{{ end }} differs from the name in its credentials
    component: kubelet
    severity: critical
    scope: node
    match:
      - text:
          - can only access node lease with the same name as the requesting node
          - can only access CSINode with the same name as the requesting node
      - pattern:
          - is not allowed to modify node "(?<wanted>[^"]*)
          - 'node "?[\w.-]+"? cannot modify node "?(?<wanted>[\w.-]*)'
    for: 30s
    recovery:
      - text: Successfully registered node
    causes: [kubelet.node-not-registered, rbac.forbidden]
    explanation: >-
      The kubelet runs under one node name{{ with .wanted }} ({{ . }}){{ end }} but its client certificate was issued
      for another, and the NodeRestriction rules let a node change only itself. The hostname was changed,
      has upper-case letters, or `--hostname-override` and the cloud provider disagree on it.
    checks:
      - 'hostname; sudo openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem # on the node'
    fixes:
      - >-
        Restore the old hostname or set `--hostname-override` to the certificate's name. To keep the new name, drain and
        delete the node and join it again.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/node/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Unable to register node with API server" err="nodes \"db-7\" is forbidden: node \"worker-2\" is not allowed to modify node \"db-7\""
      - fires: false
        because: it registered
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Successfully registered node" node="db-7"
      - fires: true
        says: worker-2
        log: |
          E0301 10:00:00.000000 1 server.go:40] Unable to register node "worker-2" with API server: nodes "worker-2" is forbidden: node Worker-2 cannot modify node worker-2

  - id: kubelet.anonymous
    title: The kubelet has no client certificate and talks to the API server anonymously
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern:
        - Unable to register node.*?User "system:anonymous"
        - '(?:csinodes|leases\.coordination)\.(?:storage\.)?k8s\.io "%{QUOTED}" is forbidden: User "system:anonymous"'
    for: 2m
    recovery:
      - text: Successfully registered node
        settle: 30s
    causes: [kubelet.node-not-registered, rbac.forbidden]
    explanation: >-
      The kubelet presents no credentials, so it is forbidden to register. That is normal for the first seconds of TLS
      bootstrap. When it lasts, its certificate signing request (CSR) was not approved or not signed, or its kubeconfig
      holds no valid certificate.
    checks:
      - kubectl get csr --sort-by=.metadata.creationTimestamp
      - 'sudo ls -l /var/lib/kubelet/pki # on the node'
    fixes:
      - >-
        Approve the node's pending CSR if you recognise it. If it is approved but not issued, repair
        kube-controller-manager's signer.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope"
      - fires: false
        because: bootstrap finished
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\""
          I0301 10:00:03.000000 812 kubelet.go:90] "Successfully registered node" node="worker-2"

  - id: kubelet.restricted-label
    title: The kubelet is started with a node label that it may not set on itself
    component: kubelet
    severity: critical
    scope: node
    match:
      - text:
          - unknown 'kubernetes.io' or 'k8s.io' labels specified
          - is not allowed to set the following labels
      - pattern: --node-labels in the 'kubernetes\.io' namespace must begin
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.node-not-registered, kubelet.start-failed]
    explanation: >-
      Labels under kubernetes.io and k8s.io, such as node-role.kubernetes.io/worker, are reserved, and the kubelet
      rejects them in `--node-labels`.
    checks:
      - 'systemctl cat kubelet; sudo cat /var/lib/kubelet/kubeadm-flags.env # on the node'
    fixes:
      - Remove the label from `--node-labels`, restart the kubelet, and apply it with `kubectl label node`.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#noderestriction]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/edge]"
      - fires: false
        because: an allowed label
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --node-labels="tier=edge"

  - id: kubelet.csinode-init-failed
    title: The kubelet exits because it cannot create its CSINode object
    component: kubelet
    severity: critical
    precedence: general
    scope: node
    match:
      text:
        - Failed to initialize CSINode after retrying
        - Failed to initialize CSINodeInfo after retrying
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    caused_by:
      - scope: node
        signature:
          - apiserver.unreachable
          - apiserver.unauthorized
          - rbac.forbidden
          - kubelet.node-not-registered
    explanation: >-
      The kubelet gave up publishing its CSINode. Either the node could not register, or the kubelet's version is newer
      than the API server's and asks for an API that it does not serve.
    checks:
      - kubectl version
      - 'kubelet --version # on the node'
    fixes:
      - Keep the kubelet no newer than the control plane, and fix any registration error logged before this one.
    references: [https://kubernetes.io/releases/version-skew-policy/]
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 812 kubelet.go:90] Failed to initialize CSINode after retrying: timed out waiting for the condition
      - fires: false
        because: a single retry
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Failed to contact API server when waiting for CSINode publishing

  - id: kubelet.pleg-unhealthy
    title: The container runtime is too slow for the kubelet's PLEG, which takes {{ or .node "the node" }} out of service
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern: 'PLEG is not healthy(?!: pleg has yet)'
      except: 'last seen active 2562047h'
    for: 30s
    recovery:
      - text: just became ready
      - pattern: 'Node %{NAME:node} status is now: NodeReady'
        scope: node
    causes: [node.not-ready]
    explanation: >-
      The kubelet's pod lifecycle event generator has not finished listing containers for three minutes, because the
      runtime (containerd, CRI-O or Docker) hangs or answers slowly. Look for one stuck container or shim, stalled disk
      or NFS I/O, an overloaded node, or thousands of dead containers.
    checks:
      - 'time sudo crictl ps -a | wc -l # on the node'
      - >-
        ps -eo state,pid,wchan:30,cmd | grep '^D' # on the node: processes stuck in I/O
    fixes:
      - >-
        Remove the stuck container or restart the runtime. Restarting Docker without live-restore stops every container,
        so drain first.
    references: [https://github.com/kubernetes/kubernetes/tree/master/pkg/kubelet]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 4m2.1s ago; threshold is 3m0s"
      - fires: false
        because: every start prints this
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"

  - id: kubelet.housekeeping-slow
    title: The kubelet's periodic work is running late
    component: kubelet
    severity: info
    scope: node
    match:
      text:
        - Housekeeping took longer than
        - 'fs: disk usage and inodes count on following dirs took'
        - du and find on following dirs took
    explanation: >-
      Clean-up or disk accounting took longer than usual. Now and then this is harmless; if it is constant, the node's
      CPU or disk is saturated.
    checks:
      - 'iostat -x 1 3; uptime # on the node'
    fixes:
      - Nothing, unless the node also turns NotReady.
    references: [https://github.com/kubernetes/kubernetes/tree/master/pkg/kubelet]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.4s"
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "SyncLoop (housekeeping)"

  - id: kubelet.dead-connection
    title: The kubelet keeps using a dead connection to the API server
    component: kubelet
    severity: critical
    scope: node
    match:
      - pattern: (?:Error updating node status|failed to ensure (?:node )?lease exists|Unable to write event|Failed to get status for pod).*?use of closed network connection
      - pattern: 'Error updating node status.*?http2: no cached connection was available'
    for: 1m
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.node-not-registered, node.not-ready, node.stopped-reporting, apiserver.connection-dropped]
    explanation: >-
      After a network blip or a load balancer change, kubelets before 1.19.4 never redial their closed HTTP/2
      connection, a Go client bug. The node stays NotReady although the API server is reachable.
    checks:
      - 'kubelet --version # on the node'
    fixes:
      - Restart the kubelet, and upgrade it.
    references: [https://github.com/kubernetes/kubernetes/tree/master/pkg/kubelet]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] Error updating node status, will retry: error getting node "worker-2": Get "https://192.0.2.4:6443/api/v1/nodes/worker-2": write tcp 192.0.2.7:41000->192.0.2.4:6443: use of closed network connection
      - fires: false
        because: a log stream ended
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] Error copying data from client to backend: read tcp 127.0.0.1:41000->127.0.0.1:35000: use of closed network connection
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 kubelet[904]: E0412 08:15:02.000000     904 kubelet.go:71] "Error updating node status, will retry" err="error getting node \"worker-2\": http2: no cached connection was available"

  - id: kubelet.node-name-invalid
    title: The host's name is not a valid node name
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'Unable to register node.*?is invalid: .?metadata\.(?:name|labels)'
    for: 30s
    recovery:
      - text: Successfully registered node
    causes: [kubelet.node-not-registered]
    explanation: >-
      A node's name must be a lower-case DNS name without underscores, and fit a 63-character label. The API server
      rejects this one, or one of the node's labels.
    checks:
      - 'hostname # on the node'
    fixes:
      - Rename the host or set `--hostname-override`, and correct `--node-labels`.
    references: [https://kubernetes.io/docs/concepts/overview/working-with-objects/names/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Unable to register node with API server" err="Node \"rack_7\" is invalid: metadata.name: Invalid value: \"rack_7\""
      - fires: false
        because: it registered
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Successfully registered node" node="rack-7"

  - id: kubelet.newer-than-control-plane
    title: The kubelet's version is newer than the API server's
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - '(?:field label not supported: spec\.clusterIP|"spec\.clusterIP" is not a known field selector)'
        - 'failed to list \*v1\.(?:CSIDriver|CSINode|RuntimeClass): the server could not find the requested resource'
        - 'Failed to initialize CSINode.*?the server could not find the requested resource'
    for: 30s
    printed_by: kubelet
    causes: [kubelet.csinode-init-failed, kubelet.node-not-registered, pod.start-failed]
    explanation: >-
      It asks for an API or field that the older control plane does not have, so it cannot load what it needs to start
      pods. This version skew usually comes from an unpinned package update.
    checks:
      - kubectl version
      - 'kubelet --version # on the node'
    fixes:
      - Downgrade the kubelet and hold its package, or upgrade the control plane first.
    references: [https://kubernetes.io/releases/version-skew-policy/]
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 812 kubelet.go:90] failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Caches populated for *v1.Service
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to initialize CSINode: error updating CSINode annotation: timed out waiting for the condition; caused by: the server could not find the requested resource
