version: 1
signatures:
  - id: kubelet.plugin-dir-read-only
    title: The FlexVolume plugin directory is on a read-only filesystem
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: '(?:creating driver directory|Error response from daemon|failed to mkdir).*?mkdir /usr/libexec/kubernetes\S*: read-only file system'
    for: 30s
    causes: [kubelet.start-failed, pod.start-failed]
    explanation: >-
      On Flatcar, Fedora CoreOS and other immutable systems /usr cannot be written, and the default volume plugin
      directory lies under it.
    checks:
      - 'findmnt -T /usr/libexec # on the node'
    fixes:
      - >-
        Point the kubelet's volumePluginDir and the controller-manager's --flex-volume-plugin-dir at a writable path,
        such as /opt/libexec/kubernetes/kubelet-plugins/volume/exec.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] Error initializing dynamic plugin prober: error (re-)creating driver directory: mkdir /usr/libexec/kubernetes: read-only file system
      - fires: false
        because: the directory is created
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] Flexvolume plugin directory at /usr/libexec/kubernetes/kubelet-plugins/volume/exec/ does not exist. Recreating.

  - id: kubelet.orphaned-container
    title: The kubelet exits on a leftover container whose pod sandbox is gone
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text: failed to build map of initial containers from runtime
    fatal: true
    recovery: {text: Starting kubelet main sync loop}
    causes: [kubelet.start-failed]
    explanation: >-
      At start-up the kubelet matches each container in the runtime with its sandbox. After a crash or a partial
      clean-up one is orphaned, and older kubelets refuse to go on.
    checks:
      - 'sudo crictl ps -a; sudo crictl pods # on the node'
    fixes:
      - >-
        Remove the containers of the sandbox that the message names (`sudo crictl rm`, or `sudo docker rm`), then
        restart the kubelet.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Failed to start ContainerManager" err="failed to build map of initial containers from runtime: no PodsandBox found with Id '9f2c'"
      - fires: false
        because: a routine clean-up race
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Container not found in pod's containers" containerID="9f2c"

  - id: kubelet.cadvisor-failed
    title: The kubelet's cAdvisor cannot read this machine's CPU or cgroup layout
    component: kubelet
    severity: critical
    confidence: medium
    precedence: exact
    scope: node
    match:
      - text: could not detect clock speed from output
      - pattern: 'Failed to start cAdvisor.*?/sys/fs/cgroup/\S+ no such file'
      - text: could not detect number of cpus
        case_sensitive: true
    fatal: true
    recovery: {text: Starting kubelet main sync loop}
    causes: [kubelet.start-failed]
    explanation: >-
      cAdvisor, which is built into the kubelet, expects a CPU frequency in /proc/cpuinfo and the cgroup controllers at
      their usual paths. Old releases fail on ARM and virtual CPUs that report none, and where the mount is cpu,cpuacct
      rather than cpuacct,cpu.
    checks:
      - 'grep -i mhz /proc/cpuinfo; ls -l /sys/fs/cgroup # on the node'
    fixes:
      - Upgrade the kubelet. If it runs in a container, mount the host's /sys/fs/cgroup into it.
    references: [https://github.com/google/cadvisor/blob/master/docs/running.md]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/cpuacct,cpu: no such file or directory"
      - fires: false
        because: a container's cgroup has just gone
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] Error while processing event ("/sys/fs/cgroup/cpu/run-41.scope": 0x40000100): inotify_add_watch /sys/fs/cgroup/cpu/run-41.scope: no such file or directory
      - fires: true
        log: |
          F0412 08:15:02.000000       1 main.go:71] failed to run Kubelet: could not detect number of cpus

  - id: kubelet.critical-pod-preemption
    title: '{{ or .node "The node" }} is too small for its critical pods, so the kubelet preempts others or rejects them'
    component: kubelet
    severity: warning
    scope: node
    match:
      text:
        - no set of running pods found to reclaim resources
        - Preempted in order to admit critical pod
    for: 2m
    causes: [pod.evicted, kubelet.admission-error]
    explanation: >-
      A static or system-critical pod requests more CPU or memory than is left of the node's allocatable resources. The
      kubelet evicts ordinary pods to make room, and refuses the pod if that is not enough.
    checks:
      - kubectl describe node {{ .node }} | grep -A12 'Allocated resources'
    fixes:
      - Give the node more CPU or memory, or lower the pod's requests or the kubelet's reservations.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/guaranteed-scheduling-critical-addon-pods/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Failed to admit pod" message="preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: cpu, q: 100), ]"
      - fires: false
        because: the scheduler preempted it
        log: |
          Normal  Preempted  40s  default-scheduler  Preempted by pod 41c0 on node node-a

  - id: kubelet.serving-cert-unreadable
    title: The kubelet cannot load its serving certificate and key
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'kubelet\S*\.(?:key|crt), certificate and key must be supplied as a pair'
        - 'Failed to listen and serve.{0,12}?(?:open \S+\.(?:crt|key|pem): |tls: )'
    fatal: true
    recovery: {text: Starting kubelet main sync loop}
    causes: [kubelet.start-failed, systemd.unit-failing, node.not-ready]
    explanation: >-
      One file of the pair, by default kubelet.crt and kubelet.key in /var/lib/kubelet/pki, is missing, empty or does
      not belong to the other.
    checks:
      - 'sudo ls -l /var/lib/kubelet/pki # on the node'
    fixes:
      - >-
        Restore both files. If they are the self-signed defaults, move both away and the kubelet makes new ones when it
        restarts.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "command failed" err="failed to run Kubelet: error reading /var/lib/kubelet/pki/kubelet.key, certificate and key must be supplied as a pair"
      - fires: false
        because: it makes its own
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] Generated self-signed cert (/var/lib/kubelet/pki/kubelet.crt, /var/lib/kubelet/pki/kubelet.key)
