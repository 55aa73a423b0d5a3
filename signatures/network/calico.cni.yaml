version: 1
signatures:
  - id: calico.not-running
    title: calico-node is not running on {{ or .node "the node" }}, yet Calico is its configured CNI
    component: calico
    severity: critical
    precedence: general
    scope: node
    match:
      text:
        - '/var/lib/calico/nodename: no such file'
        - Calico is currently not ready to process requests
        - 'calico-kubeconfig: no such file'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    caused_by:
      - {signature: [calico.start-failed, network.api-service-unreachable], scope: node}
    explanation: >-
      The Calico plugin needs the nodename file that calico-node writes at start. Either that pod is failing or absent
      on this node, or Calico was uninstalled and its leftover configuration in /etc/cni/net.d still takes precedence
      over the new CNI.
    checks:
      - kubectl get pods -A -l k8s-app=calico-node -o wide
      - 'sudo ls /etc/cni/net.d # on the node'
    fixes:
      - >-
        Repair calico-node. If Calico was removed, move 10-calico.conflist and calico-kubeconfig away and restart the
        runtime.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running
      - fires: false
        because: the file is written
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/startup.go 200: Using node name: node-a

  - id: calico.cni-token-rejected
    title: The API server rejects the token of Calico's CNI plugin on {{ or .node "a node" }}
    component: calico
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern:
          - 'error getting ClusterInformation: (?:connection is unauthorized: )?Unauthorized'
          - 'plugin type="calico" (?:name="[^"]*" )?failed \(\w+\): .{0,80}?Unauthorized'
        except: is forbidden
      - text: 'error getting ClusterInformation: connection is unauthorized'
        except: is forbidden
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    explanation: >-
      The service account token in /etc/cni/net.d/calico-kubeconfig has expired or is invalid, so pods can be neither
      created nor deleted. calico-node should refresh these credentials; it fails to after clock jumps, when its
      ServiceAccount was recreated, or when Calico was uninstalled and the file stayed.
    checks:
      - 'sudo ls -l /etc/cni/net.d/calico-kubeconfig; timedatectl # on the node'
    fixes:
      - >-
        Delete the node's calico-node pod, which writes a new token. If Calico is gone, remove its files from
        /etc/cni/net.d.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      - fires: false
        because: the token is renewed
        log: |
          2025-03-01 10:00:00.000 [INFO][70] cni-config-monitor/token_watch.go 225: Update of CNI kubeconfig triggered based on elapsed time.

  - id: calico.cni-forbidden
    title: Calico lacks an RBAC permission on {{ or .resource "its own resources" }}
    component: calico
    severity: critical
    precedence: exact
    scope: cluster
    match:
      pattern: 'connection is unauthorized: (?<resource>[\w.]+)(?: "[^"]*")? is forbidden'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed, calico.start-failed, calico.felix-not-ready, calico.datastore-unauthorized], scope: cluster}
    explanation: >-
      Calico's service account may not access {{ .resource }}. Its ClusterRole or binding belongs to another Calico
      version than the images, as after a partial upgrade, or was deleted by an uninstall.
    checks:
      - kubectl get clusterroles calico-node calico-cni-plugin -o yaml | grep -F "$(echo {{ .resource }} | cut -d. -f1)"
      - kubectl get clusterrolebindings -o wide | grep calico
    fixes:
      - Apply the complete manifest of the Calico version that runs, then restart calico-node.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: connection is unauthorized: clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot get resource
      - fires: false
        because: the token is at fault
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: connection is unauthorized: Unauthorized

  - id: calico.cni-stale-ca
    title: Calico's CNI kubeconfig on {{ or .node "a node" }} trusts another cluster's CA
    component: calico
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'error getting ClusterInformation: .*?x509: certificate signed by unknown'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    explanation: >-
      The plugin cannot verify the API server's certificate. Its kubeconfig in /etc/cni/net.d is left over from before a
      kubeadm reset or CA change, or an HTTPS proxy in the runtime's environment intercepts the Service address.
    checks:
      - 'sudo ls -l /etc/cni/net.d; systemctl show containerd -p Environment # on the node'
    fixes:
      - >-
        Restart calico-node to rewrite the file, or remove the stale Calico files if another CNI is in use. Add the
        Service range to NO_PROXY.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: Get "https://10.8.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": x509: certificate signed by unknown authority
      - fires: false
        because: the token is at fault
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: connection is unauthorized: Unauthorized

  - id: calico.cni-behind-proxy
    title: Calico's CNI plugin sends its API requests to an HTTP proxy
    component: calico
    severity: critical
    confidence: medium
    precedence: exact
    scope: node
    match:
      pattern: 'error getting ClusterInformation: Get \S+ (?:proxyconnect|Service Unavailable|Forbidden|Bad Gateway|Gateway Time-?out|cannotconnect)'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    explanation: >-
      The plugin inherits HTTPS_PROXY from the container runtime, and NO_PROXY does not cover the kubernetes Service
      address, so the proxy answers in place of the API server.
    checks:
      - 'systemctl show containerd crio -p Environment # on the node'
    fixes:
      - Add the Service and pod ranges to the runtime's NO_PROXY, and restart it.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: Get "https://10.8.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": Service Unavailable
      - fires: false
        because: the token is at fault
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: connection is unauthorized: Unauthorized

  - id: calico.datastore-uninitialised
    title: Calico's resources or CRDs are missing from the datastore
    component: calico
    severity: critical
    scope: cluster
    match:
      - pattern: 'the server could not find the requested resource \((?:get|post) \w+\.crd\.projectcalico\.org'
        except: 'Global(?:Felix|BGP)Configs'
      - text: 'failed to look up reserved IPs: the server could not find'
      - text: 'resource does not exist: ClusterInformation(default)'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed, calico.start-failed], scope: cluster}
    explanation: >-
      The ClusterInformation object, which calico-node creates at its first start, or a Calico CRD does not exist.
      calico-node has never run, the CRDs are older than the images, or Calico was uninstalled while its CNI
      configuration stayed on the nodes.
    checks:
      - kubectl get crd | grep projectcalico; kubectl get pods -A -l k8s-app=calico-node
    fixes:
      - Apply the full Calico manifest again, or remove the leftover files from /etc/cni/net.d.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: resource does not exist: ClusterInformation(default) with error: clusterinformations.crd.projectcalico.org "default" not found
      - fires: false
        because: it is being created
        log: |
          2025-03-01 10:00:00.000 [INFO][1] main.go 120: Ensuring Calico datastore is initialized
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): failed to look up reserved IPs: the server could not find the requested resource
      - fires: false
        because: calico-node only looks for data of Calico 2 to migrate
        quiet: true
        log: |
          2025-03-01 10:00:00.000 [INFO][9] startup/customresource.go 101: Error getting resource error=the server could not find the requested resource (get GlobalFelixConfigs.crd.projectcalico.org calicoversion)

  - id: calico.pool-exhausted
    title: Calico has no free pod IP address to assign
    component: calico
    severity: critical
    scope: cluster
    match:
      - pattern:
          - 'failed to request (?:\d+ )?IPv[46] addresses\W+(?:IPAM allocated only|Assigned 0)'
          - 'Assigned 0 out of \d+ requested IPv[46] addresses'
      - text:
          - No more free affine blocks
          - no configured Calico pools
          - cannot allocate new block due to per host block limit
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, calico.start-failed], scope: cluster}
    explanation: >-
      The IP pools that this node may use are exhausted, disabled or absent. Every block may be claimed by other nodes
      (a pool too small for its blockSize), or addresses have leaked from deleted pods and nodes.
    checks:
      - calicoctl ipam show --show-blocks; calicoctl ipam check
    fixes:
      - >-
        Add an IPPool. Release the addresses that `calicoctl ipam check` reports as leaked only once you are sure that
        no pod uses them.
    references:
      - https://docs.tigera.io/calico/latest/reference/calicoctl/ipam/check
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses; No IPs available in pools
      - fires: false
        because: an address was assigned
        log: |
          2025-03-01 10:00:00.000 [INFO][900] ipam/ipam.go 847: Auto-assigned 1 out of 1 IPv4s: [10.60.3.9/26]

  - id: calico.etcd-endpoints-wrong
    title: Calico is configured for an etcd datastore that it has no address for
    component: calico
    severity: critical
    precedence: exact
    match:
      text: no etcd endpoints specified
    for: 1m
    causes:
      - {signature: calico.start-failed, scope: pod}
      - {signature: pod.sandbox-failed, scope: node}
    explanation: Calico takes etcd as its datastore unless DATASTORE_TYPE says otherwise, and etcd_endpoints is empty.
    checks:
      - kubectl -n kube-system get configmap calico-config -o yaml
    fixes:
      - Set `etcd_endpoints`, or use the manifest for the Kubernetes datastore (DATASTORE_TYPE=kubernetes).
    references:
      - https://docs.tigera.io/calico/latest/reference/configure-calico-node
    tests:
      - fires: true
        log: |
          ERROR: Error accessing the Calico datastore: no etcd endpoints specified
      - fires: false
        because: it connected
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/startup.go 480: Datastore connection verified

  - id: calico.controllers-datastore-failed
    title: calico-kube-controllers cannot reach its datastore
    component: calico
    severity: critical
    confidence: medium
    precedence: general
    match:
      text:
        - Failed to initialize Calico datastore
        - Failed to verify datastore
        - Error verifying datastore
        - Failed to reach apiserver
        - Error accessing the Calico datastore
        - Unable to access datastore to query node configuration
    for: 2m
    causes:
      - {signature: [pod.probe-failed, pod.crash-loop, pod.not-ready], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable, apiserver.not-responding, apiserver.unauthorized, etcd.unreachable], scope: pod}
    explanation: >-
      Calico's request to the API server (through the kubernetes Service address) or to etcd gets no answer. This pod is
      often the first to use the pod network, so it exposes a broken kube-proxy, a host firewall, or a pod CIDR that
      overlaps the nodes' network.
    checks:
      - kubectl get ippools -o yaml | grep cidr; kubectl get nodes -o wide
      - kubectl -n kube-system logs -l k8s-app=kube-proxy --tail=20
    fixes:
      - Repair kube-proxy or the firewall on the pod's node, or move the IP pool off the nodes' network.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [FATAL][1] main.go 118: Failed to initialize Calico datastore error=context deadline exceeded
      - fires: false
        because: it is starting
        log: |
          2025-03-01 10:00:00.000 [INFO][1] main.go 120: Ensuring Calico datastore is initialized

  - id: calico.install-failed
    title: Calico's install-cni container cannot set up the plugin
    component: calico
    severity: critical
    confidence: medium
    precedence: fallback
    match:
      text:
        - Unable to create token for CNI kubeconfig
        - found no writeable directory, exiting
    for: 1m
    causes:
      - {signature: cni.agent-down, scope: node}
      - {signature: [cni.agent-exits, process.fatal-error, process.last-words, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable, apiserver.unreachable], scope: pod}
    explanation: >-
      The init container must copy the binaries to /opt/cni/bin and get a token for the plugin from the API server. The
      directory is read-only, the kubernetes Service address cannot be reached, or the calico-cni-plugin ServiceAccount
      or its RBAC is missing.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} -c install-cni
    fixes:
      - >-
        Make /opt/cni/bin writable, restore the node's path to the kubernetes Service, or apply the complete manifest of
        this Calico version, as the log says.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [FATAL][1] cni-installer/<nil> <nil>: Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" not found
      - fires: false
        because: an optional directory is skipped
        log: |
          level=info msg="/host/secondary-bin-dir is not writeable, skipping"

  - id: calico.node-name-mismatch
    title: Calico knows this host under {{ with .wanted }}the name {{ . }}, not that of{{ else }}another name than{{ end }} its Kubernetes Node
    component: calico
    severity: critical
    match:
      pattern: 'resource does not exist: Node\((?<wanted>[^)]+)\)'
      except: '(?:ipam|node_deleter|controller)\w*\.go \d+'
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, calico.start-failed], scope: node}
    explanation: >-
      Calico looks for a node called {{ .wanted }}, and there is none. The host name changed, the Node was deleted, or
      /var/lib/calico/nodename was copied from another machine.
    checks:
      - kubectl get nodes
      - 'cat /var/lib/calico/nodename; hostname # on the node'
    fixes:
      - Set NODENAME from spec.nodeName, or restore the host name, and restart calico-node.
    references:
      - https://docs.tigera.io/calico/latest/reference/configure-calico-node
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): resource does not exist: Node(node-x) with error: nodes "node-x" not found
      - fires: false
        because: the name is found
        log: |
          2025-03-01 10:00:00.000 [INFO][8] startup/startup.go 418: Determined node name: node-a

  - id: calico.xdp-unusable
    title: Felix cannot use XDP acceleration on this kernel
    component: calico
    severity: warning
    match:
      text:
        - failed to wipe the XDP state
        - Applying XDP actions did not succeed
    for: 2m
    causes:
      - {signature: calico.felix-not-ready, scope: pod}
    explanation: >-
      Calico's bpftool does not work with the host's kernel or its lockdown mode, so Felix keeps retrying and may never
      become ready.
    checks:
      - 'uname -r; cat /sys/kernel/security/lockdown # on the node'
    fixes:
      - Set FELIX_XDPENABLED=false, or upgrade Calico.
    references:
      - https://docs.tigera.io/calico/latest/reference/felix/configuration
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/int_dataplane.go 1400: failed to wipe the XDP state error=failed to load BPF program try=0
      - fires: false
        because: Felix gives XDP up after a few tries
        excerpt: false
        log: |
          2025-03-01 10:00:00.000 [WARNING][60] felix/int_dataplane.go 1400: failed to wipe the XDP state error=failed to load BPF program try=0

  - id: calico.routine-warning
    title: Calico logged a routine warning
    component: calico
    severity: info
    match:
      text:
        - secondary-bin-dir is not writeable
        - Failed to auto-detect host MTU
        - Asked to release address but it doesn't exist
        - don't delete WEP
        - Failed to access interface because it doesn't exist
        - 'bird: KIF: Received address message for unknown interface'
    explanation: >-
      Calico prints these while pods come and go, or when it skips something optional. They do not affect pod
      networking.
    checks:
      - kubectl get pods -A -l k8s-app=calico-node
    fixes:
      - Nothing, if calico-node is ready.
    references:
      - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 [WARNING][900] ipam_plugin.go 432: Asked to release address but it doesn't exist. Ignoring
      - fires: false
        because: start-up failed
        log: |
          Calico node failed to start
