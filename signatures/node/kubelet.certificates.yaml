version: 1
signatures:
  - id: kubelet.client-cert-expired
    title: The kubelet's client certificate has expired
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - existing bootstrap client certificate
        - Current certificate is expired
        - certificate has expired and the server is responsive
    fatal: true
    printed_by: kubelet
    recovery:
      - text: Starting kubelet main sync loop
    causes:
      - kubelet.bootstrap-config-missing
      - kubelet.bootstrap-rejected
      - kubelet.anonymous
      - kubelet.node-not-registered
      - apiserver.unauthorized
      - kubelet.start-failed
    explanation: >-
      The certificate was not rotated in time: the node was off, rotation is disabled, or kubelet.conf embeds a fixed
      certificate. The kubelet falls back to bootstrap-kubelet.conf, which kubeadm deletes after joining, so the
      complaint about that file is only a consequence.
    checks:
      - 'sudo openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem # on the node'
      - 'sudo kubeadm certs check-expiration # on a control-plane node: the others may have expired too'
    fixes:
      - >-
        On a control-plane node, run `sudo kubeadm kubeconfig user --org system:nodes --client-name
        system:node:{{ .node }} > kubelet.conf`, and check the `server:` in that file.
      - >-
        On the node, move /etc/kubernetes/kubelet.conf and /var/lib/kubelet/pki/kubelet-client* to a backup folder, put
        the new kubelet.conf in place, and restart the kubelet.
      - >-
        Once kubelet-client-current.pem is back, point `client-certificate` and `client-key` in kubelet.conf at it, or
        it expires again in a year.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2026-02-11 08:00:00 +0000 UTC
          E0301 10:00:03.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"
      - fires: false
        because: it is valid
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Certificate expiration is 2027-02-11 08:00:00 +0000 UTC, rotation deadline is 2026-12-01 03:00:00 +0000 UTC

  - id: kubelet.bootstrap-config-missing
    title: The kubelet has no usable kubeconfig, and no bootstrap file to obtain one
    component: kubelet
    severity: critical
    confidence: medium
    scope: node
    match:
      - text: unable to load bootstrap kubeconfig
      - pattern: 'failed to run Kubelet: unable to load boot[a-z ]{0,16}>?\s*$'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The kubelet reads bootstrap-kubelet.conf only when kubelet.conf is missing or its client certificate is unusable.
      On a node that used to work, that certificate has most likely expired or been deleted. On a new one, the join
      never completed.
    checks:
      - 'sudo ls -l /etc/kubernetes/kubelet.conf /var/lib/kubelet/pki # on the node'
      - 'sudo openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem # on the node'
    fixes:
      - >-
        On a node that used to work, run `sudo kubeadm kubeconfig user --org system:nodes --client-name
        system:node:{{ .node }}` on a control-plane node, save its output as this node's /etc/kubernetes/kubelet.conf,
        and restart the kubelet.
      - Join a new node with a fresh token from `sudo kubeadm token create --print-join-command`.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"
      - fires: false
        because: a normal start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Client rotation is on, will bootstrap in background"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: unable to load bootstra>

  - id: kubelet.client-cert-unreadable
    title: The kubelet's certificate or key file is missing, empty or damaged
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern:
        - unable to read client-(?:cert|key) \S*kubelet-client
        - could not convert data from "\S*kubelet-(?:client|server)
        - failed to initialize (?:client |server )?certificate (?:store|manager)
        - failed to construct kubelet dependencies.*?(?:PEM data|private key does not match)
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.bootstrap-config-missing, kubelet.start-failed]
    explanation: >-
      A file in /var/lib/kubelet/pki was deleted, is a dangling link, or was left empty by a crash or a full disk, so
      the kubelet cannot load its credentials.
    checks:
      - 'sudo ls -lL /var/lib/kubelet/pki # on the node'
    fixes:
      - >-
        Point the `-current.pem` link at the newest intact certificate. If there is none, issue a new kubelet.conf with
        `sudo kubeadm kubeconfig user` on a control-plane node, or join the node again.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] unable to read existing bootstrap client config: invalid configuration: unable to read client-cert /var/lib/kubelet/pki/kubelet-client-current.pem for default-auth
      - fires: false
        because: it loads
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Loading cert/key pair from "/var/lib/kubelet/pki/kubelet-client-current.pem".

  - id: kubelet.ca-missing
    title: The kubelet cannot read the cluster's CA certificate
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: unable to load client CA file /
      - pattern: failed to construct kubelet dependencies.*?unable to load client CA file
      - pattern: 'kubelet dependencies: unable to load client[a-z ]{0,8}>?\s*$'
    fatal: true
    printed_by: kubelet
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The clientCAFile, normally /etc/kubernetes/pki/ca.crt, is missing or unreadable. The node has not finished
      joining, or a reset removed the file.
    checks:
      - 'sudo ls -l /etc/kubernetes/pki/ca.crt # on the node'
    fixes:
      - Join the node, or copy ca.crt (never ca.key) from a control-plane node and restart the kubelet.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to construct kubelet dependencies: unable to load client CA file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory"
      - fires: false
        because: it loads
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Starting controller" name="client-ca-bundle::/etc/kubernetes/pki/ca.crt"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to construct kubelet dependencies: unable to load client CA fi>

  - id: kubelet.kubeconfig-missing
    title: The kubelet's kubeconfig is missing or empty
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern:
        - 'failed to run Kubelet: (?:invalid kubeconfig|no client provided, cannot use webhook)'
        - 'invalid kubeconfig: stat \S*kubelet'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      Without `--kubeconfig` or a bootstrap kubeconfig the kubelet has no API client, and cannot authenticate requests
      or register. The node was never joined, or the unit lost kubeadm's drop-in.
    checks:
      - 'systemctl cat kubelet; sudo ls -l /etc/kubernetes/kubelet.conf # on the node'
    fixes:
      - Restore 10-kubeadm.conf and kubelet.conf, or join the node.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: no client provided, cannot use webhook authentication"
      - fires: false
        because: a normal start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Client rotation is on, will bootstrap in background"

  - id: kubelet.bootstrap-rejected
    title: The API server rejects the kubelet's request for a certificate
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'cannot create certificate signing request: (?:Unauthorized|the server has asked for|certificatesigningrequests\S* is forbidden)'
      except: system:serviceaccount:(?!\S*node-bootstrapper)
    for: 30s
    printed_by: kubelet
    recovery:
      - text: Successfully registered node
    causes:
      - kubelet.start-failed
      - kubelet.anonymous
      - kubelet.node-not-registered
      - apiserver.unauthorized
      - rbac.forbidden
    explanation: >-
      TLS bootstrap cannot submit its CSR. Unauthorized or anonymous means that the bootstrap token or the old client
      certificate is wrong or expired. Forbidden for a named user means that the RBAC binding to
      system:node-bootstrapper is missing.
    checks:
      - 'sudo kubeadm token list # on a control-plane node'
      - kubectl get clusterrolebindings -o wide | grep node-bootstrapper
    fixes:
      - Join with a fresh token from `sudo kubeadm token create --print-join-command`, or restore the binding.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Unauthorized
      - fires: false
        because: the API server is not up
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Post "https://192.0.2.4:6443/apis": EOF

  - id: kubelet.serving-csr-pending
    title: The kubelet has no serving certificate, because its signing request (CSR) is not approved
    component: kubelet
    severity: warning
    precedence: exact
    scope: node
    match:
      - text: no serving certificate available for the kubelet
      - pattern:
          - 'TLS handshake error from \S+ no certificate available'
          - 'kubernetes\.io/kubelet-serving\s+system:node:%{NAME:node}\s.*?Pending'
          - '(?:error dialing backend:|:10250/(?:containerLogs|exec/|attach/|portForward|metrics|stats/|pods|healthz)\S*) remote error: tls: internal error'
    for: 2m
    printed_by: kubelet
    recovery:
      - pattern: Loading cert/key pair from "\S*kubelet-server-current
      - pattern: certificate signing request \S+ is issued
    causes: [kubelet.unreachable]
    explanation: >-
      With serverTLSBootstrap the kubelet asks the cluster for its serving certificate, and Kubernetes never approves
      these requests by itself. Until someone does, `kubectl logs`, `exec` and metrics-server fail with a TLS internal
      error.
    checks:
      - kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
    fixes:
      - >-
        Check the requester and its addresses, then `kubectl certificate approve` the request. Run an approver for
        future rotations.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/]
    tests:
      - fires: true
        log: |
          cannot list static pods: Get "https://10.8.0.4:10250/pods": remote error: tls: internal error
      - fires: true
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] http: TLS handshake error from 192.0.2.4:51512: no serving certificate available for the kubelet
      - fires: false
        because: a port probe
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] http: TLS handshake error from 192.0.2.4:51512: EOF
      - fires: true
        log: |
          Error from server: error dialing backend: remote error: tls: internal error

  - id: kubelet.csr-not-signed
    title: The kubelet's certificate request is not being approved or signed
    component: kubelet
    severity: warning
    confidence: medium
    scope: node
    match:
      text: Certificate request was not signed
    lasts: 20m
    printed_by: kubelet
    recovery:
      - pattern: certificate signing request \S+ is issued
    causes: [kubelet.anonymous, kubelet.serving-csr-pending]
    explanation: >-
      The kubelet waited for its CSR in vain. Nobody approved it, it was denied, or kube-controller-manager is down or
      has no signing key. The node stops working when its present certificate expires.
    checks:
      - kubectl get csr --sort-by=.metadata.creationTimestamp
    fixes:
      - >-
        Approve a pending request that you recognise. If it is approved but not issued, check the controller manager's
        `--cluster-signing-*` flags.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] kubernetes.io/kube-apiserver-client-kubelet: certificate request was not signed: timed out waiting for the condition
      - fires: false
        because: it was issued
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] certificate signing request csr-x7k2p is issued
