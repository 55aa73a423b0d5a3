version: 1
patterns:
  KUBEADM_UPGRADED: '(?:SUCCESS! Your cluster was upgraded|control plane node of your cluster was upgraded|configuration for this node was successfully up)'
  KUBEADM_SUCCEEDED: '(?:has initialized successfully|This node has joined the cluster|%{KUBEADM_UPGRADED})'
signatures:
  - id: kubeadm.phase-failed
    title: kubeadm fails{{ with .phase }} in its {{ . }} phase{{ end }}
    component: kubeadm
    severity: critical
    precedence: fallback
    confidence: medium
    scope: node
    match:
      - text:
          - Some fatal errors occurred
          - '[upgrade/apply] FATAL'
          - '[upgrade/config] FATAL'
          - '[upgrade/health] FATAL'
          - 'preflight check errors:'
      - pattern: 'error execution phase (?<phase>[\w/-]+)(?:: (?<reason>[^\n]{1,200}))?'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      kubeadm stopped part of the way{{ with .reason }}: {{ . }}{{ end }}. The lines above this one, or the kubelet's
      log, hold the underlying error. Most often the kubelet or the API server is not running or not reachable, files of
      an earlier attempt remain, or a setting differs from the existing cluster's.
    checks:
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on the node'
      - 'sudo crictl ps -a # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - Fix the error and run kubeadm again with `--v=5`. A failed upgrade or renewal needs no reset.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          error execution phase addon/coredns: unable to create deployment
      - fires: false
        because: it recovered
        log: |
          error execution phase addon/coredns: unable to create deployment
          Your Kubernetes control-plane has initialized successfully!
      - fires: false
        because: the second attempt upgraded the node
        log: |
          error execution phase preflight: [preflight] Some fatal errors occurred:
          [upgrade] SUCCESS! A control plane node of your cluster was upgraded to "v1.34.3".

  - id: kubeadm.kubelet-not-healthy
    title: kubeadm times out waiting for the kubelet, which is not running
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - It seems like the kubelet isn't running or healthy
          - The kubelet is not healthy after
      - pattern:
          - 'localhost:10248/healthz.{1,3} (?:failed with|returned) error'
          - '127\.0\.0\.1:10248/healthz.{1,3} (?:failed with|returned) error'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.control-plane-timeout, kubeadm.phase-failed, kubeadm.node-not-registered]
    caused_by:
      - kubelet.start-failed
      - {signature: '*', scope: node}
    explanation: >-
      The kubelet's health port does not answer, so it fails to start or exits at once. The usual reasons are swap being
      on, a cgroup driver that differs from the runtime's, a runtime that is down, and a removed flag. Only the
      kubelet's log says which.
    checks:
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on the node'
      - 'swapon --show; systemctl status containerd # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - >-
        Turn swap off, start the runtime, match the cgroup drivers or remove the flag, as the kubelet's journal says,
        and try again.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          [kubelet-check] The kubelet is not healthy after 4m0.001s
      - fires: false
        because: it is healthy
        log: |
          [kubelet-check] The kubelet is healthy after 1.002s

  - id: kubeadm.control-plane-timeout
    title: The control plane does not come up, and kubeadm times out waiting for it
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      text:
        - couldn't initialize a Kubernetes cluster
        - The API server is not healthy after
        - kube-apiserver is not healthy after
        - kube-controller-manager is not healthy after
        - kube-scheduler is not healthy after
        - failed while waiting for the control plane to start
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by:
      - kubelet.start-failed
      - runtime.unreachable
      - pod.sandbox-failed
      - pod.image-pull-failed
      - apiserver.storage-unavailable
      - etcd.start-failed
      - {signature: '*', scope: node}
    explanation: >-
      The API server never became healthy. Either the kubelet cannot start the static pods (cgroup driver, pause image,
      runtime), etcd or the API server crashes, or the advertise address or control-plane endpoint does not lead to this
      node.
    checks:
      - 'sudo crictl ps -a # on the node'
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - >-
        If a container has exited, correct what `sudo crictl logs` shows for it. If there is none, match the cgroup
        drivers or make the pause image available, as the kubelet's journal says. Then try again.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
      - fires: false
        because: only slow
        log: |
          [kubelet-check] Initial timeout of 40s passed.
      - fires: true
        log: |
          [control-plane-check] kube-scheduler is not healthy after 4m0.000811s

  - id: kubeadm.node-not-registered
    title: The kubelet did not register this node under the name that kubeadm expects
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - error uploading crisocket
          - Error writing Crisocket information
      - pattern:
          - 'error execution phase (?:control-plane-join/)?mark-control-plane: .*?nodes "[^"]+" not found'
          - 'failed to get corresponding node: nodes "[^"]+" not found'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      kubeadm cannot find or annotate the Node object. The kubelet is not running, uses another host name, or still has
      stale credentials from an earlier cluster.
    checks:
      - 'sudo journalctl -u kubelet --no-pager | tail -50 # on the node'
      - 'hostname; sudo ls /var/lib/kubelet/pki # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - >-
        Make `--node-name` agree with the kubelet's, and try again.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          error execution phase kubelet-start: error uploading crisocket: timed out waiting for the condition
      - fires: false
        because: it recovered
        log: |
          error execution phase kubelet-start: error uploading crisocket: timed out waiting for the condition
          Your Kubernetes control-plane has initialized successfully!
      - fires: true
        log: |
          error execution phase mark-control-plane: nodes "cp-1" not found

  - id: kubeadm.join-unreachable
    title: The joining node cannot reach the API server{{ with .addr }} at {{ . }}{{ end }}
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: '(?:couldn''t validate the identity of the API Server|Failed to request cluster.info)(?:.*?https://(?<addr>%{ADDR}))?.*?(?:request canceled|i/o timeout|no route to host|connection refused|deadline exceeded|network is unreachable|no such host|connection timed out)'
      except: 'rate limiter Wait|rate: Wait|JWS'
    for: 30s
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed, kubeadm.discovery-failed]
    explanation: >-
      kubeadm join gets no answer from the address in the join command. A timeout or a missing route means that a
      firewall or security group blocks port 6443, a proxy is in the way, or the address is wrong (a NAT or private
      interface). A refusal means that no API server is listening there.
    checks:
      - 'curl -k --max-time 5 https://{{ .addr }}/healthz  # from the joining node'
      - 'env | grep -i _proxy # where the error was logged'
    fixes:
      - >-
        Open TCP 6443 from the node to the control plane, add the address to NO_PROXY, and use the one that `sudo
        kubeadm token create --print-join-command` prints.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/]
    tests:
      - fires: true
        log: |
          [discovery] Failed to request cluster-info, will try again: Get "https://10.4.0.11:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.4.0.11:6443: connect: no route to host
      - fires: false
        because: an ordinary join
        log: |
          [discovery] Requesting info from "https://10.4.0.11:6443"

  - id: kubeadm.token-invalid
    title: The join token has expired or is unknown to the cluster
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - could not find a JWS signature in the cluster-info
        - does not yet contain a JWS signature for token
        - is invalid for this cluster or it has expired
        - there is no JWS signed token in the cluster-info
    for: 1m
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed, kubeadm.discovery-failed]
    explanation: >-
      The cluster has no signature for this bootstrap token. Tokens expire after 24 hours, so an old join command stops
      working. If a fresh token fails too, the controller-manager, which signs them, is not running.
    checks:
      - 'sudo kubeadm token list # on a control-plane node'
    fixes:
      - Make a new one with `sudo kubeadm token create --print-join-command`.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/]
    tests:
      - fires: true
        log: |
          error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "q7x2ab"
      - fires: false
        because: it recovered
        log: |
          error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "q7x2ab"
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.ca-hash-mismatch
    title: The CA hash in the join command is not this cluster's
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: cluster CA found in cluster-info ConfigMap is invalid
      - pattern: 'none of the public keys "[^"]*" are pinned'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed, kubeadm.discovery-failed]
    explanation: >-
      --discovery-token-ca-cert-hash does not match the cluster's CA certificate. The command is from before a
      re-initialisation, belongs to a different cluster, or was copied wrongly.
    checks:
      - 'sudo openssl x509 -pubkey -noout -in /etc/kubernetes/pki/ca.crt | openssl pkey -pubin -outform der | sha256sum # on a control-plane node'
    fixes:
      - Get the current command with `sudo kubeadm token create --print-join-command`.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/]
    tests:
      - fires: true
        log: |
          couldn't validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:1f2e" are pinned
      - fires: false
        because: it recovered
        log: |
          couldn't validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:1f2e" are pinned
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.discovery-failed
    title: kubeadm join cannot verify the cluster
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      text: couldn't validate the identity of the API Server
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      Discovery did not finish. The bootstrap token has expired, the API server is unreachable (firewall, proxy or wrong
      address), the clocks differ, or anonymous users may not read the cluster-info ConfigMap.
    checks:
      - 'sudo kubeadm token list # on a control-plane node'
      - kubectl -n kube-public get configmap cluster-info -o yaml
    fixes:
      - >-
        Join again with a fresh `sudo kubeadm token create --print-join-command`, adding `--v=5` to see each attempt's
        error.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/]
    tests:
      - fires: true
        log: |
          error execution phase preflight: couldn't validate the identity of the API Server: abort connecting to API servers after timeout of 5m0s
      - fires: false
        because: it recovered
        log: |
          error execution phase preflight: couldn't validate the identity of the API Server: abort connecting to API servers after timeout of 5m0s
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.node-name-taken
    title: Another node in the cluster already has {{ with .taken }}the name {{ . }}{{ else }}this name{{ end }}
    component: kubeadm
    severity: critical
    scope: node
    match:
      text: You must delete the existing Node or change the name
      pattern: '^(?:.*?Node with name "(?<taken>[^"]+)")?'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      A Ready node with the same host name is registered. Cloned machines often have duplicate host names.
    checks:
      - kubectl get nodes -o wide
      - 'hostname # on the node'
    fixes:
      - Give this machine a unique host name or `--node-name`. Delete the old Node only if it really is this machine.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/]
    tests:
      - fires: true
        says: the name worker
        log: |
          a Node with name "worker" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node
      - fires: false
        because: it recovered
        log: |
          a Node with name "worker" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.no-control-plane-endpoint
    title: The cluster has no controlPlaneEndpoint, so it cannot take a second control-plane node
    component: kubeadm
    severity: critical
    scope: node
    match:
      text: have a stable controlPlaneEndpoint address
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      The cluster was initialised without --control-plane-endpoint, the shared load balancer address or DNS name that
      high availability needs.
    checks:
      - kubectl -n kube-system get configmap kubeadm-config -o yaml | grep controlPlaneEndpoint
    fixes:
      - >-
        Set `controlPlaneEndpoint` in that ConfigMap, add it to the API server certificate's SANs, and update
        cluster-info and the kubeconfig files.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/]
    tests:
      - fires: true
        log: |
          unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address
      - fires: false
        because: it recovered
        log: |
          unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.shared-certs-missing
    title: The joining control-plane node cannot get the cluster's CA certificates
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - failure loading certificate for CA
          - failure loading key for service account
          - error downloading certs
          - error decoding secret data with provided key
      - pattern: 'Secret "kubeadm-certs" was not found'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    explanation: >-
      A new control-plane node needs the shared CA files. They were not copied, the uploaded kubeadm-certs Secret has
      expired (it lasts two hours), or --certificate-key is missing or wrong.
    checks:
      - kubectl -n kube-system get secret kubeadm-certs
    fixes:
      - >-
        On a working control-plane node, run `sudo kubeadm init phase upload-certs --upload-certs`, and join with the
        key that it prints.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/]
    tests:
      - fires: true
        log: |
          error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace
      - fires: false
        because: it recovered
        log: |
          error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.existing-certs-mismatch
    title: Certificates or kubeconfig files already on {{ or .node "this node" }} do not fit kubeadm's configuration
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - exists already but has got the wrong
          - is not signed by corresponding CA
          - not signed by CA certificate
      - pattern: 'certificate [\w/-]+ is invalid: x509: certificate is valid for'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    explanation: >-
      kubeadm reuses what it finds under /etc/kubernetes, and these files belong to a different CA, host name or
      address. They are left over from an earlier cluster, the node's IP changed, or more than the shared CA files were
      copied from another node.
    checks:
      - 'sudo openssl x509 -noout -issuer -ext subjectAltName -in /etc/kubernetes/pki/apiserver.crt # on the node'
    fixes:
      - >-
        Move the named file and its key to a backup folder, and run kubeadm again to have them reissued. Keep the CA
        files and sa.key.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/]
    tests:
      - fires: true
        log: |
          error execution phase kubeconfig/admin: a kubeconfig file "/etc/kubernetes/admin.conf" exists already but has got the wrong CA cert
      - fires: false
        because: the file fits
        log: |
          [kubeconfig] Using existing kubeconfig file: "/etc/kubernetes/admin.conf"

  - id: kubeadm.certs-expired
    title: The control plane's certificates have expired
    component: kubeadm
    severity: critical
    precedence: exact
    scope: node
    match:
      text: the certificate has expired
      pattern: 'failure loading|failed to write or validate|error execution phase certs'
    fatal: true
    recovery:
      - {text: Done renewing certificates}
    causes: [kubeadm.phase-failed, apiserver.unreachable, apiserver.unauthorized, apiserver.storage-unavailable]
    explanation: >-
      kubeadm issues its certificates for one year and renews them only during an upgrade. These are past their end
      date, so the components and kubectl can no longer authenticate.
    checks:
      - 'sudo kubeadm certs check-expiration; date -u # on a control-plane node'
    fixes:
      - >-
        Back up /etc/kubernetes, run `sudo kubeadm certs renew all` on every control-plane node, and copy the new
        admin.conf to ~/.kube/config.
      - >-
        Then restart the static pods, one node at a time, with `sudo crictl ps -q --name
        '^(kube-(apiserver|controller-manager|scheduler)|etcd)$' | xargs sudo crictl stop`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/]
    tests:
      - fires: true
        log: |
          error execution phase certs/apiserver: failed to write or validate certificate "apiserver": failure loading apiserver certificate: failed to load certificate: the certificate has expired
      - fires: false
        because: they are valid
        log: |
          apiserver                  May 01, 2031 10:00 UTC   212d            ca                      no

  - id: kubeadm.etcd-check-failed
    title: kubeadm stops because the etcd cluster is not healthy
    component: etcd
    severity: critical
    precedence: general
    scope: cluster
    match:
      - text:
          - etcd cluster is not healthy
          - error syncing endpoints with etc
          - timeout waiting for etcd cluster to be available
          - error creating local etcd static pod manifest file
      - pattern: 'the etcd member \w+ is not started'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by: [etcd.*]
    explanation: >-
      A member on etcd's list does not answer. Most often it is a stale member, left by a control-plane node that was
      deleted or rebuilt without being removed from etcd. Otherwise ports 2379 and 2380 are blocked, or a member
      advertises the wrong address.
    checks:
      - 'etcdctl() { p=/etc/kubernetes/pki/etcd; sudo crictl exec "$(sudo crictl ps -q --name ''^etcd$'')" etcdctl --cacert=$p/ca.crt --cert=$p/peer.crt --key=$p/peer.key "$@"; } # first, on a kubeadm control-plane node'
      - 'etcdctl member list -w table; etcdctl endpoint health --cluster # on a healthy member'
    fixes:
      - >-
        Open ports 2379 and 2380, or bring the member back. Remove it with `etcdctl member remove` only once you are
        sure that it is gone, and join again.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/]
    tests:
      - fires: true
        log: |
          error execution phase check-etcd: etcd cluster is not healthy: context deadline exceeded
      - fires: false
        because: the check is only starting
        log: |
          [check-etcd] Checking that the etcd cluster is healthy
      - fires: true
        log: |
          error execution phase etcd-join: the etcd member 51c0 is not started

  - id: kubeadm.upgrade-rolled-back
    title: The upgrade failed, because a new control-plane pod did not come up
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - couldn't upgrade control plane. kubeadm has tried to recover
          - fatal error when trying to upgrade the etcd cluster
      - pattern: 'static Pod hash for component \S+ on Node \S+ did not change'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      kubeadm wrote a new static pod manifest, timed out waiting for the pod, and tried to roll back. The new container
      crashes (often on a removed flag), its image is missing, or the kubelet did not pick up the change.
    checks:
      - 'sudo crictl ps -a; sudo ls -a /etc/kubernetes/manifests /etc/kubernetes/tmp # on the node'
    fixes:
      - >-
        Read the failed container's log, move stray backup files out of the manifests folder, and run the upgrade again.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/]
    tests:
      - fires: true
        log: |
          [upgrade/apply] FATAL: couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition
      - fires: false
        because: it recovered
        log: |
          [upgrade/apply] FATAL: couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.cluster-config-unreadable
    title: kubeadm cannot read the cluster's stored configuration
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - unable to fetch the kubeadm-config ConfigMap
          - used for getting configuration information was not found
      - text:
          - 'failed to get APIEndpoint information for this node'
          - 'have kubeadm.alpha.kubernetes.io/cri-socket annotation'
          - 'could not retrieve API endpoints for node'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.phase-failed]
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      The kubeadm-config or kubelet-config ConfigMap is missing, forbidden or unreadable for this kubeadm. Usually
      kubeadm's version differs from the cluster's, the token has expired, or the first init never finished. Where the
      line is about this node's API endpoint or CRI socket, the node was renamed or has lost the annotation that kubeadm
      left on it.
    checks:
      - kubectl version
      - 'kubeadm version -o short # on the node'
      - kubectl -n kube-system get configmap | grep -E 'kubeadm|kubelet'
    fixes:
      - >-
        Use the cluster's kubeadm version and a fresh token. Recreate the ConfigMaps with `sudo kubeadm init phase
        upload-config all`.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to decode cluster configuration data
      - fires: false
        because: it recovered
        log: |
          error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to decode cluster configuration data
          Your Kubernetes control-plane has initialized successfully!
      - fires: true
        log: |
          [upgrade/config] FATAL: failed to getAPIEndpoint: failed to get APIEndpoint information for this node

  - id: kubeadm.ca-hash-missing
    title: kubeadm join was given a token but no valid hash of the cluster's CA
    component: kubeadm
    severity: critical
    scope: node
    match:
      text:
        - using token-based discovery without
        - byte SHA-256 hash, found
        - invalid discovery token CA certificate hash
      except: 'WARNING: using token'
    fatal: true
    causes:
      - kubeadm.phase-failed
      - kubeadm.discovery-failed
    explanation: >-
      The joining node must pin the CA's public key to know that it talks to the right cluster.
      --discovery-token-ca-cert-hash is missing, or was cut short when the command was copied.
    checks:
      - 'sudo openssl x509 -pubkey -noout -in /etc/kubernetes/pki/ca.crt | openssl pkey -pubin -outform der | sha256sum # on a control-plane node: the hash to give'
    fixes:
      - >-
        Run `sudo kubeadm token create --print-join-command` on a control-plane node, and use the whole command that it
        prints.
    references:
      - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/#token-based-discovery-with-ca-pinning
    tests:
      - fires: true
        log: |
          discovery.bootstrapToken: Invalid value: "": using token-based discovery without caCertHashes can be unsafe
      - fires: false
        because: the hash is another cluster's
        log: |
          error execution phase preflight: cluster CA found in cluster-info ConfigMap is invalid
