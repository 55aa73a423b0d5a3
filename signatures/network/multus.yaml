version: 1
signatures:
  - id: multus.sriov-function-held
    title: An SR-IOV virtual function is still held by an earlier pod
    component: multus
    severity: warning
    scope: node
    match:
      pattern: 'pci address [\da-f:.]+ is already allocated'
    for: 3m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The device plugin handed out a virtual function that the SR-IOV plugin still records as in use, because the
      network namespace of its last pod has not been torn down.
    checks:
      - 'sudo crictl pods --state NotReady; ip netns # on the node'
    fixes:
      - Let the earlier pod finish terminating, or repair what blocks its teardown.
    references:
      - https://github.com/k8snetworkplumbingwg/sriov-cni
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="sriov" failed (add): SRIOV-CNI failed to load netconf: pci address 0000:3b:02.1 is already allocated
      - fires: false
        because: the pod has started since
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="sriov" failed (add): SRIOV-CNI failed to load netconf: pci address 0000:3b:02.1 is already allocated
          Normal  Started  2s  kubelet  Started container web

  - id: multus.annotation-invalid
    title: Multus cannot parse the pod's networks annotation
    component: multus
    severity: warning
    scope: node
    match:
      pattern:
        - 'parsePodNetworkAnnotation: (?:failed to|pod annotation does not|parsePodNetworkObjectName)'
        - 'parsePodNetworkObjectName: (?:Invalid network|Failed to parse)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      The k8s.v1.cni.cncf.io/networks annotation is malformed: it must be a comma-separated list of names, or valid JSON
      with well-formed MAC and IP addresses.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.metadata.annotations}'
    fixes:
      - Correct the annotation in the pod's template.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/docs/how-to-use.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: Multus: parsePodNetworkAnnotation: failed to parse pod Network Attachment Selection Annotation JSON format: unexpected end of JSON input
      - fires: false
        because: it only traces the call
        log: |
          2025-03-01T10:00:00Z [debug] parsePodNetworkAnnotation: lan, shop

  - id: multus.namespace-isolated
    title: Multus forbids a pod to use another namespace's network
    component: multus
    severity: warning
    scope: node
    match:
      pattern:
        - 'namespace isolation (?:enabled, annotation violates|violation)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      With namespaceIsolation on, a pod may refer only to NetworkAttachmentDefinitions in its own namespace or a global
      one.
    checks:
      - kubectl get network-attachment-definitions -A -o yaml
    fixes:
      - Copy the definition into the pod's namespace, or add its namespace to globalNamespaces.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/docs/how-to-use.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: Multus: GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace net
      - fires: false
        because: the pod started after all
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: Multus: GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace net
          Normal  Started  5s  kubelet  Started container web

  - id: multus.token-rejected
    title: The API server rejects the token in Multus's kubeconfig on {{ or .node "a node" }}
    component: multus
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'error (?:getting|waiting for) pod: Unauthorized'
        - error setting the networks status.*?Unauthorized
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.teardown-failed], scope: node}
    explanation: >-
      Multus copies its service account token to the node once, at start. Those credentials have expired or their
      ServiceAccount was recreated, so it cannot read pods and every sandbox fails. A removed Multus that left
      00-multus.conf behind does the same.
    checks:
      - 'sudo ls -l /etc/cni/net.d /etc/cni/net.d/multus.d # on the node'
    fixes:
      - >-
        Restart the Multus pod to write a fresh token, and upgrade to a release that renews it. If Multus is gone,
        remove its configuration.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: Multus: [shop/web-0/1f2e]: error getting pod: Unauthorized
      - fires: false
        because: the pod was deleted meanwhile
        log: |
          E0301 10:00:00.000000 812 cni.go:366] Multus: [shop/web-0/1f2e]: error getting pod: pods "web-0" not found

  - id: multus.attachment-missing
    title: A pod asks for a NetworkAttachmentDefinition{{ with .network }}, {{ . }},{{ end }} that does not exist
    component: multus
    severity: warning
    match:
      pattern:
        - 'cannot find a network-attachment-definition(?: \((?<network>[^)]+)\))?'
        - 'network-attachment-definitions\.k8s\.cni\.cncf\.io "(?<network>[^"]+)" not found'
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: pod}
    explanation: The k8s.v1.cni.cncf.io/networks annotation names a network that is not defined in the pod's namespace.
    checks:
      - kubectl get network-attachment-definitions -A
    fixes:
      - Create it in the pod's namespace, or refer to it as namespace/name.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni
    tests:
      - fires: true
        says: storage
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: Multus: [shop/web-0]: error loading k8s delegates k8s args: cannot find a network-attachment-definition (storage) in namespace (shop)
      - fires: false
        because: it was attached
        log: |
          Normal  AddedInterface  5s  multus  Add net1 [172.30.4.10/24] from shop/storage

  - id: multus.master-interface-missing
    title: The host interface{{ with .link }} {{ . }}{{ end }} behind a secondary network does not exist on {{ or .node "the node" }}
    component: multus
    severity: warning
    scope: node
    match:
      - pattern:
          - failed to lookup master "(?<link>[^"]*)"
          - 'error adding container to network "[^"]*": Link not found'
      - text: 'failed to find host device: '
    for: 1m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The macvlan, ipvlan or host-device attachment names an interface{{ with .link }} ({{ . }}){{ end }} that this node
      lacks. Interface names often differ between machines.
    checks:
      - 'ip -brief link # on the node'
    fixes:
      - Correct `master` in the NetworkAttachmentDefinition, or keep the pod on nodes that have the interface.
    references:
      - https://www.cni.dev/plugins/current/main/macvlan/
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: error adding container to network "storage": failed to lookup master "eth9": Link not found
      - fires: false
        because: it was attached
        log: |
          Normal  AddedInterface  5s  multus  Add net1 [172.30.4.10/24] from shop/storage
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "7be1": plugin type="host-device" failed (add): failed to find host device: Link not found

  - id: multus.default-network-missing
    title: Multus is waiting for the primary CNI on {{ or .node "the node" }}
    component: multus
    severity: critical
    precedence: general
    scope: node
    match:
      text:
        - still waiting for readinessindicatorfile
        - waiting for ReadinessIndicatorFile
        - failed to find the primary CNI plugin
        - cannot find valid master CNI config
    for: 3m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: [pod.sandbox-failed, cni.not-ready], scope: node}
    caused_by:
      - {signature: ['*', cni.agent-down], scope: node}
    explanation: >-
      Multus only delegates, and the default network (OVN-Kubernetes, Calico, Cilium) has not written its configuration.
      That add-on's pod is failing on this node, or uses another directory.
    checks:
      - kubectl get pods -A -o wide --field-selector spec.nodeName={{ .node }}
    fixes:
      - >-
        Get the primary CNI's pod running on this node, or point Multus at the directory where it writes its
        configuration.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: Multus: [shop/web-0]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf
      - fires: false
        because: it is ready
        log: |
          2025-03-01T10:00:00Z [verbose] Readiness Indicator file check done!

  - id: multus.delegate-config-missing
    title: Multus cannot find the CNI configuration of a network that the pod asks for
    component: multus
    severity: warning
    scope: node
    match:
      text:
        - err in GetCNIConfigFromFile
        - no network available in the name
        - failed getting the delegate
        - failed to get clusterNetwork
        - 'cannot find network:'
      except: 'network-attachment-definition'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - {signature: pod.sandbox-failed, scope: node}
    explanation: >-
      The NetworkAttachmentDefinition has an empty or invalid spec.config, so Multus looks for a config file of that
      name in its directory (/etc/cni/multus/net.d, or confDir), and the file is missing there or not mounted.
    checks:
      - kubectl get network-attachment-definitions -A -o yaml
      - 'sudo ls -R /etc/cni # on the node'
    fixes:
      - Put the plugin's JSON into spec.config, or place a file whose "name" matches in Multus's confDir.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/docs/how-to-use.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: Multus: GetCNIConfig: err in GetCNIConfigFromFile: no network available in the name storage in cni dir /etc/cni/multus/net.d
      - fires: false
        because: the definition itself is missing
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: Multus: failed getting the delegate: cannot find a network-attachment-definition (storage) in namespace (shop)

  - id: multus.secondary-network-failed
    title: A pod's additional network cannot be set up on its host interface
    component: multus
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      text:
        - SRIOV-CNI failed to
        - 'failed to create macvlan:'
        - 'failed to create ipvlan:'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
    explanation: >-
      The secondary CNI plugin fails. For SR-IOV the pod got no virtual function, usually because the attachment lacks
      its resourceName annotation or the pod does not request the resource. For macvlan and ipvlan the master interface
      is busy (in a bridge or bond, or used by the other kind), or the module is missing.
    checks:
      - kubectl get network-attachment-definitions -A -o yaml
    fixes:
      - >-
        For SR-IOV, give the NetworkAttachmentDefinition its `k8s.v1.cni.cncf.io/resourceName` annotation, and have the
        pod request that resource. For macvlan or ipvlan, choose a `master` interface that is free, or load the module.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/docs/how-to-use.md
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: error adding container to network "lan": failed to create macvlan: device or resource busy
      - fires: false
        because: the interface is missing
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: error adding container to network "lan": Link not found
