version: 1
signatures:
  - id: kubelet.cpu-manager-checkpoint
    title: The kubelet's CPU or memory manager checkpoint no longer matches its policy or the hardware
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - differs from state checkpoint policy
        - current set of available CPUs
        - 'not all reserved cpus:'
        - invalid state, please drain node and remove policy state file
        - the expected machine state is different from the real one
        - Memory states for the NUMA node and resource are different
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.checkpoint-corrupt, kubelet.start-failed]
    explanation: >-
      The manager's policy, the reserved CPUs or memory, or the machine's size changed while the old state file stayed
      on disk. The memory of a NUMA node can differ slightly after a reboot. The kubelet exits rather than guess.
    checks:
      - 'sudo cat /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/memory_manager_state # on the node'
    fixes:
      - >-
        Drain the node, delete the stale cpu_manager_state or memory_manager_state file in /var/lib/kubelet, and restart
        the kubelet. Pinned pods lose their assignment.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/cpu-management-policies/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 policy_static.go:700] "Memory states for the NUMA node and resource are different" node=1 resource="memory"
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="start cpu manager error: current set of available CPUs \"0-7\" doesn't match with CPUs in state \"0-3\""
      - fires: false
        because: a normal start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Starting CPU manager" policy="static"

  - id: kubelet.checkpoint-corrupt
    title: 'A checkpoint file of the kubelet is corrupt{{ with .file }}: {{ . }}{{ end }}'
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: please drain node and remove policy state file
      - pattern:
          - could not restore state from checkpoint(?:.*?checkpoint file "(?<file>[^"]+))?
          - (?:failed to run Kubelet|Failed to start ContainerManager|failed to get checkpoint).*?checkpoint is corrupted
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      A state file under /var/lib/kubelet was cut short by a crash or a full disk, or written by another version. The
      kubelet cannot read it and dies at each start.
    checks:
      - 'sudo sh -c ''ls -l /var/lib/kubelet/*_state'' # on the node'
    fixes:
      - Drain the node, move the named file aside, and restart the kubelet, which writes a new one.
    references: [https://kubernetes.io/docs/reference/node/kubelet-files/]
    tests:
      - fires: true
        log: |
          panic: could not restore state from checkpoint: checkpoint is corrupted, please drain this node and delete pod allocation checkpoint file "/var/lib/kubelet/allocated_pods_state" before restarting Kubelet
      - fires: false
        because: a first start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Failed to read data from checkpoint" checkpoint="kubelet_internal_checkpoint" err="checkpoint is not found"

  - id: kubelet.reservation-too-large
    title: The kubelet's reserved resources do not fit this machine
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - invalid Node Allocatable configuration
          - requires systemreserved.cpu + kubereserved.cpu to be greater than zero
          - unable to determine reserved CPU resources
      - pattern: the total amount .{0,40}?is not equal to the value
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      kubeReserved, systemReserved and the eviction threshold add up to more than the node's capacity, or do not agree
      with what the static CPU or memory manager needs.
    checks:
      - 'sudo grep -iA4 -e reserved -e evictionHard /var/lib/kubelet/config.yaml; free -m; nproc # on the node'
    fixes:
      - Size the reservations for this machine, or give it more memory or disk.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="invalid Node Allocatable configuration. Resource \"memory\" has a reservation of 3Gi, capacity of 2Gi"
      - fires: false
        because: routine
        log: |
          Normal  NodeAllocatableEnforced  20s (x6 over 4m)  kubelet  Updated Node Allocatable limit across pods

  - id: kubelet.port-in-use
    title: Another process holds the kubelet's port{{ with .port }} {{ . }}{{ end }}
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: ':(?<port>10250|10248|10255): bind: address already'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The kubelet cannot listen, because its port is already in use. A second kubelet is the usual holder: one started
      by hand, or left by k3s, MicroK8s or minikube.
    checks:
      - 'sudo ss -ltnp ''sport = :{{ .port }}'' # on the node'
    fixes:
      - Stop and disable the other kubelet or distribution, then restart this one.
    references: [https://kubernetes.io/docs/reference/networking/ports-and-protocols/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to listen and serve" err="listen tcp 0.0.0.0:10250: bind: address already in use"
      - fires: false
        because: it listens
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Starting to listen" address="0.0.0.0" port=10250

  - id: kubelet.rootfs-unknown
    title: The kubelet cannot identify the filesystem that holds its data directory
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern: 'failed to get rootfs info: (?:failed to get (?:device|mount point)|cannot find filesystem info|unable to find data)'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      cAdvisor finds no device for /var/lib/kubelet among the mounts. This happens on btrfs subvolumes, ZFS, tmpfs or
      overlay roots, and in nested containers that cannot see the device.
    checks:
      - 'findmnt -T /var/lib/kubelet # on the node'
    fixes:
      - Put /var/lib/kubelet on ext4 or XFS, or bind-mount it onto itself. In a nested node, expose the backing device.
    references: [https://github.com/google/cadvisor]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="failed to get rootfs info: failed to get device for dir \"/var/lib/kubelet\": could not find device with major: 0, minor: 41 in cached partitions map"
      - fires: false
        because: statistics are not collected yet
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to get the info of the filesystem with mountpoint" err="unable to find data in memory cache"

  - id: kubelet.mounts-unparsable
    title: The kubelet cannot parse a line of /proc/mounts
    component: kubelet
    severity: critical
    scope: node
    match:
      text: system validation failed - wrong number of fields
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      A mount has an unescaped space in its options, and the kubelet's system check stops on it. Docker Desktop's WSL 2
      integration adds such a mount at /Docker/host.
    checks:
      - 'awk ''NF != 6'' /proc/mounts # on the node'
    fixes:
      - Unmount that entry, or turn off the integration that adds it.
    references: [https://github.com/kubernetes/kubernetes/tree/master/pkg/kubelet]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="system validation failed - wrong number of fields (expected 6, got 7)"
      - fires: false
        because: a normal start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Creating Container Manager object based on Node Config"

  - id: kubelet.resolv-conf-missing
    title: The resolver file that the kubelet is configured with does not exist
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: Could not open resolv conf file
      - pattern:
          - 'open /run/systemd/resolve/resolv\.conf: no such file'
          - 'open /etc/resolv\.conf: no such file'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
      - {signature: [apiserver.unreachable, kubelet.node-not-registered], scope: node}
    explanation: >-
      The kubelet builds every pod's DNS settings from its resolvConf file, so no sandbox can be created. Usually it
      points at systemd-resolved's file on a node where that service is disabled or not installed.
    checks:
      - 'sudo grep resolvConf /var/lib/kubelet/config.yaml; systemctl status systemd-resolved # on the node'
    fixes:
      - Start systemd-resolved, or point resolvConf at a file that exists and restart the kubelet.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory
      - fires: false
        because: a setting
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --resolv-conf="/run/systemd/resolve/resolv.conf"

  - id: kubelet.credential-provider-broken
    title: The kubelet cannot load its image credential provider plugin
    component: kubelet
    severity: critical
    scope: node
    match:
      text: Failed to register CRI auth plugins
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The credential provider's configuration is missing or invalid, or the plugin binary that it names is not in the
      bin directory, so the kubelet exits.
    checks:
      - 'systemctl cat kubelet | grep -i credential-provider # on the node'
    fixes:
      - >-
        Install the plugin binary or correct `--image-credential-provider-config` and
        `--image-credential-provider-bin-dir`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-credential-provider/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to register CRI auth plugins" err="plugin binary executable /opt/bin/registry-login did not exist"
      - fires: false
        because: a setting
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --image-credential-provider-bin-dir="/opt/bin"

  - id: kubelet.data-dir-unwritable
    title: The kubelet cannot write to its data directory
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern: '(?:failed to run Kubelet|failed to construct kubelet dependencies|Failed to initialize internal modules|error creating root directory).*?/var/lib/kubelet\S*: (?:permission denied|read-only file system|not a directory|file exists)'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      It does not run as root, or /var/lib/kubelet is read-only, mislabelled for SELinux, or a link to a disk that is
      not mounted.
    checks:
      - 'sudo ls -ldZ /var/lib/kubelet; findmnt -T /var/lib/kubelet # on the node'
    fixes:
      - Run the kubelet as root through systemd, and restore the directory or its mount.
    references: [https://kubernetes.io/docs/reference/node/kubelet-files/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to construct kubelet dependencies: mkdir /var/lib/kubelet/pki: permission denied"
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --root-dir="/var/lib/kubelet"

  - id: kubelet.stats-unavailable
    title: The kubelet cannot read filesystem statistics, so eviction and image clean-up do not work
    component: kubelet
    severity: warning
    precedence: general
    confidence: medium
    scope: node
    match:
      pattern:
        - failed to get summary stats.*?failed to get (?:imageFs|rootFs) (?:stats|info)
        - Image garbage collection failed multiple times.*?(?:invalid capacity 0|failed to get imageFs|non-existent label)
        - failed to get HasDedicatedImageFs.*?(?:no imagefs label|missing image stats)
    for: 5m
    caused_by:
      - {signature: [runtime.unreachable, runtime.not-responding], scope: node}
    explanation: >-
      The kubelet or cAdvisor cannot map the runtime's image directory to a filesystem. The kubelet started before the
      runtime, the directory was moved, or its snapshotter is not understood. The disk can fill unnoticed.
    checks:
      - 'sudo crictl imagefsinfo # on the node'
    fixes:
      - Restart the kubelet after the runtime, and order the units that way.
    references: [https://kubernetes.io/docs/concepts/architecture/garbage-collection/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: failed to get summary stats" err="failed to get imageFs stats: non-existent label \"crio-images\""
      - fires: false
        because: the node is not registered yet
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: failed to get summary stats" err="failed to get node info: node \"worker-2\" not found"
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Eviction manager: failed to get HasDedicatedImageFs" err="missing image stats: nil"
