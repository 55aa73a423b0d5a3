version: 1
signatures:
  - id: device.unhealthy
    title: The kubelet rejects a pod because its device plugin has no healthy device
    severity: warning
    scope: node
    match:
      pattern: 'Allocate failed due to (?:no healthy devices present|requested number of devices unavailable|can.t allocate unregistered|.*?cannot allocate unregistered device)'
    lasts: 15m
    causes:
      - {signature: scheduling.extended-resource, scope: cluster}
    explanation: >-
      The pod ends in UnexpectedAdmissionError. After a reboot or kubelet restart, pods are admitted before the GPU or
      other device plugin has registered again; otherwise a device has failed.
    checks:
      - kubectl describe node {{ .node }} | grep -A12 Allocatable
    fixes:
      - Make sure that the device plugin runs, then delete the failed pods so that they are replaced.
    references: [https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/device-plugins/]
    tests:
      - fires: true
        log: |
          Warning  UnexpectedAdmissionError  40s (x6 over 4m)  kubelet  Allocate failed due to no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected
      - fires: false
        because: this is the scheduler's refusal
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 Insufficient nvidia.com/gpu.

  - id: device.plugin-cannot-register
    title: A device plugin cannot register with the kubelet
    severity: warning
    scope: node
    match:
      - text:
          - Could not register device plugin
          - Could not contact Kubelet
          - cannot register to kubelet service
          - failed to register device plugin
      - pattern: 'device-plugins/kubelet\.sock: connect: (?:no such file|connection refused|permission denied)'
    for: 2m
    recovery: {text: Registered device plugin}
    causes:
      - {signature: scheduling.extended-resource, scope: cluster}
    explanation: >-
      The plugin gets no answer on kubelet.sock, so the node offers none of its devices. The kubelet is down, keeps its
      device-plugins directory elsewhere than the pod's hostPath, or SELinux denies the socket.
    checks:
      - 'sudo ls -lZ /var/lib/kubelet/device-plugins # on the node'
    fixes:
      - >-
        Mount the kubelet's real device-plugins directory into the pod. Run it privileged only if SELinux refuses it the
        socket, since it then has full control of the node.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/device-plugins/#device-plugin-registration
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Could not register device plugin: dial unix /var/lib/kubelet/device-plugins/kubelet.sock: connect: connection refused
      - fires: false
        quiet: true
        because: it registers at the second try
        log: |
          E0301 10:00:00.000000 1 main.go:40] Could not register device plugin: context deadline exceeded
          I0301 10:00:05.000000 1 main.go:44] Registered device plugin for 'nvidia.com/gpu' with Kubelet

  - id: device.claim-not-prepared
    title: The DRA driver{{ with .driver }} {{ . }}{{ end }} cannot prepare a claimed device on {{ or .node "the node" }}
    severity: warning
    match:
      pattern: 'Failed to prepare dynamic resources(?:.*?(?:DRA driver|plugin name) %{NAME:driver} (?<absent>is not registered|not found))?'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.stuck-creating]
    explanation: >-
      The scheduler allocated a device to the pod's ResourceClaim, but the pod cannot start with it:
      {{ if .absent }}the driver's kubelet plugin is not running on this node.{{ else }}the driver's kubelet plugin
      returns an error, usually about the device or its host driver.{{ end }}
    checks:
      - kubectl get resourceslices; kubectl get resourceclaims -n {{ .namespace }}
    fixes:
      - Get the DRA driver's pod running on this node. If it runs, repair the device or host driver that its log names.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/]
    tests:
      - fires: true
        says: is not running on this node
        log: |
          Warning  FailedPrepareDynamicResources  20s (x9 over 6m)  kubelet  Failed to prepare dynamic resources: prepare dynamic resources: DRA driver gpu.example is not registered
      - fires: false
        quiet: true
        because: the plugin registered a moment later
        log: |
          Warning  FailedPrepareDynamicResources  50s  kubelet  Failed to prepare dynamic resources: prepare dynamic resources: DRA driver gpu.example is not registered
          Normal   Started                        20s  kubelet  Started container train
