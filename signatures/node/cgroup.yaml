version: 1
signatures:
  - id: cgroup.controller-missing
    title: A cgroup controller that Kubernetes needs is not enabled on {{ or .node "this host" }}
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - Following Cgroup subsystem not mounted
          - missing required cgroups
          - failed to find subsystem mount for required subsystem
        except:
          - 'Failed to delete cgroup|Cgroup does not exist'
          - 'level=warn\w* msg="Failed to find cpuset'
      - pattern:
          - 'failed to find (?:memory|cpuset|cpu|pids) cgroup'
          - 'CGROUPS_MEMORY: (?:.\[\S*?m)?missing'
          - 'has some missing (?:controllers|paths): .*?(?:memory|cpu|pids)'
          - 'the requested cgroup controller .\w+. is not available'
        except:
          - 'Failed to delete cgroup|Cgroup does not exist'
          - 'level=warn\w* msg="Failed to find cpuset'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The memory, cpu, cpuset or pids controller is switched off on the kernel command line, or not delegated to the
      container or user that runs the node. Raspberry Pi OS ships with the memory cgroup disabled.
    checks:
      - 'cat /sys/fs/cgroup/cgroup.controllers /proc/cgroups /proc/cmdline # on the node'
    fixes:
      - >-
        Add `cgroup_memory=1 cgroup_enable=memory` to the kernel command line (cmdline.txt on a Raspberry Pi) and
        reboot, after draining a node that is in use. For a rootless or nested node, delegate the controllers.
    references: [https://docs.k3s.io/installation/requirements]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=fatal msg="failed to find memory cgroup (v2)"
      - fires: false
        because: an optional controller
        log: |
          [WARNING SystemVerification]: missing optional cgroups: hugetlb

  - id: cgroup.v2-unsupported
    title: This kubelet or runtime looks for cgroup v1 mounts that the host does not have
    component: kubelet
    severity: critical
    confidence: medium
    scope: node
    match:
      - text:
          - cgroup mountpoint does not exist
          - cannot found cgroup mount destination
          - Devices cgroup isn't mounted
          - failed to find cgroup mounts
      - pattern: mountpoint for (?:cpu|memory|cpuset|devices) not found
      # containerd's shim loads the cgroup of a task that has started, only to watch it.
      - text: cannot find cgroup mount destination
        except: loading cgroup for
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
      - {record: event, pattern: '%{POD_STARTED}', scope: node}
    causes: [runtime.start-failed, pod.start-failed, pod.sandbox-failed, kubelet.start-failed]
    explanation: >-
      The host most likely boots with cgroup v2 only, as current distributions do, and the installed Kubernetes or
      Docker is too old for it. Otherwise the cgroup filesystems are not mounted at all.
    checks:
      - 'stat -fc %T /sys/fs/cgroup # on the node; cgroup2fs means v2'
    fixes:
      - Upgrade to versions that support cgroup v2, or boot with `systemd.unified_cgroup_hierarchy=0` for now.
    references: [https://kubernetes.io/docs/concepts/architecture/cgroups/]
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 812 kubelet.go:90] failed to run Kubelet: mountpoint for cpu not found
      - fires: false
        because: the container starts all the same
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="loading cgroup for 1768" error="cgroups: cannot find cgroup mount destination"
          time="2026-03-01T10:00:01Z" level=info msg="StartContainer for \"7be1\" returns successfully"
      - fires: false
        because: v2 is understood
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Creating Container Manager object based on Node Config" nodeConfig={"CgroupVersion":2}
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: cgroups: cannot find cgroup mount destination: unknown

  - id: cgroup.v1-refused
    title: The kubelet refuses to run on a host that uses cgroup v1
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text: kubelet is configured to not run on
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      failCgroupV1 is true, the default since Kubernetes 1.35, and this host still boots with the legacy cgroup
      hierarchy instead of cgroup v2.
    checks:
      - 'stat -fc %T /sys/fs/cgroup # on the node; tmpfs means v1'
    fixes:
      - 'Boot with `systemd.unified_cgroup_hierarchy=1` or move to a newer OS. `failCgroupV1: false` buys time.'
    references: [https://kubernetes.io/docs/concepts/architecture/cgroups/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1"
      - fires: false
        because: only a notice
        log: |
          Warning  CgroupV1  20s (x6 over 4m)  kubelet  cgroup v1 support is in maintenance mode, please migrate to cgroup v2
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a ho>

  - id: cgroup.qos-setup-failed
    title: The kubelet cannot create its kubepods cgroups
    component: kubelet
    severity: critical
    confidence: medium
    scope: node
    match:
      - text:
          - failed to initialize top level QOS containers
          - systemd version does not support ability to start a slice as transient unit
          - Cannot set property TasksAccounting
      - pattern:
          - 'invalid configuration: cgroup-root .*?doesn''t exist'
          - 'Failed to start ContainerManager.*?(?:Cannot set property TasksAccounting|Unit type slice does not support|cannot enter cgroupv2|mkdir /sys/fs/cgroup)'
      - pattern: 'failed to initialise top level QOS containers|Unit kubepods(?:-burstable|-besteffort)?\.slice already exists'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    caused_by:
      - {signature: [cgroup.controller-missing], scope: node}
    explanation: >-
      The top of the pod cgroup tree cannot be set up. systemd is too old for the systemd cgroup driver, /sys/fs/cgroup
      is read-only or not delegated to a nested node, or slices from another driver are left over. If the root container
      "doesn't exist", one of its controllers, usually cpuset, is missing or was taken away by systemd.
    checks:
      - 'systemctl --version; findmnt /sys/fs/cgroup; systemctl status kubepods.slice # on the node'
    fixes:
      - Update systemd or give the node a writable cgroup tree. After a change of driver, drain and reboot the node.
    references: [https://kubernetes.io/docs/concepts/architecture/cgroups/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="failed to initialize top level QOS containers: root container [kubepods] doesn't exist"
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Updated QoS cgroup configuration"
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Failed to start ContainerManager" err="Unit kubepods.slice already exists."
      - fires: true
        log: |
          F0301 10:00:00.000000 812 main.go:120] Failed to start ContainerManager failed to initialise top level QOS containers: root container /kubepods doesn't exist

  - id: cgroup.reserved-missing
    title: The cgroup for reserved resources does not exist or cannot be limited
    component: kubelet
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: Failed to enforce (?:System|Kube) Reserved Cgroup Limits
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      enforceNodeAllocatable includes system-reserved or kube-reserved, but the kubelet does not create those cgroups.
      The named one is missing, lacks a controller, or already uses more than the limit.
    checks:
      - 'sudo grep -i -e ReservedCgroup -A3 -e enforceNodeAllocatable /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Create the slice with all its controllers before the kubelet starts, or enforce only `pods`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="Failed to enforce Kube Reserved Cgroup Limits on \"/kube.slice\": [\"kube\"] cgroup does not exist"
      - fires: false
        because: routine
        log: |
          Normal  NodeAllocatableEnforced  20s (x6 over 4m)  kubelet  Updated limits on kube reserved cgroup /kube.slice

  - id: cgroup.memory-leak
    title: The kernel has run out of memory cgroups, which deleted containers have leaked
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'mkdir /sys/fs/cgroup/\S*: (?:cannot allocate memory|no space left on)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      Old kernels, above all 3.10 on RHEL and CentOS 7, never free a cgroup that used kernel memory (kmem) accounting.
      At 65,535 no container can be created, although memory and disk are free.
    checks:
      - 'uname -r; grep memory /proc/cgroups # on the node'
    fixes:
      - Drain and reboot the node. Upgrade the kernel or boot with `cgroup.memory=nokmem` to stop the leak.
    references: [https://docs.kernel.org/admin-guide/cgroup-v1/memory.html]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodContainer  20s (x6 over 4m)  kubelet  unable to ensure pod container exists: mkdir /sys/fs/cgroup/memory/kubepods/burstable/pod41: cannot allocate memory
      - fires: false
        because: a full disk
        log: |
          mkdir /var/lib/kubelet/pods/41: no space left on device

  - id: cgroup.systemd-unresponsive
    title: systemd does not answer over D-Bus, so no cgroup can be created for a pod
    component: systemd
    severity: critical
    scope: node
    match:
      - text:
          - Timeout waiting for systemd to create
          - Timed out while waiting for StartTransientUnit
          - 'Failed to activate service ''org.freedesktop.systemd1'': timed out'
          - Activation of org.freedesktop.systemd1 timed out
      - pattern:
          - '(?:unable to start unit|failed to create container for|unable to apply cgroup configuration).*?(?:connection closed by user|Argument list too long|maximum number of (?:pending replies|active connections)|Message recipient disconnected)'
          - 'Failed to start transient scope unit: (?:Connection timed out|Argument list too long|Activation of|Message did not receive)'
      - pattern:
          - 'container create failed: .{0,40}?sd-bus call: (?:Transport endpoint|Connection (?:timed out|reset))'
          - 'Failed to start transient scope unit: (?:Connection reset|Transport endpoint)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed, runtime.not-responding]
    explanation: >-
      With the systemd cgroup driver every container is a transient unit. systemd is overloaded (often by leaked mount
      units) or frozen, or dbus was restarted and the kubelet lost its connection.
    checks:
      - 'time systemctl list-units --all | wc -l; wc -l /proc/mounts # on the node'
    fixes:
      - Run `sudo systemctl daemon-reexec` and restart the kubelet. If systemd still hangs, drain and reboot the node.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodContainer  20s (x6 over 4m)  kubelet  unable to ensure pod container exists: Timeout waiting for systemd to create kubepods-besteffort-pod41.slice
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 systemd[640]: Created slice libcontainer container kubepods-besteffort-pod41.slice.
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: container create failed: sd-bus call: Transport endpoint is not connected

  - id: cgroup.cpu-quota-rejected
    title: The kernel rejects the container's CPU limit
    component: runtime
    severity: warning
    precedence: exact
    match:
      - pattern:
          - 'cpu\.cfs_quota_us"?: invalid argument'
          - 'cpu\.cfs_period_us"?: invalid argument'
      - pattern:
          - 'writing file .cpu\.max.: Invalid argument'
          - '\.scope/cpu\.max"?: invalid argument'
          - 'Range of CPUs is from 0\.01 to'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The CFS quota is below the minimum of 1 ms, or above that of its parent cgroup: the limit is tiny, larger than the
      nested node's own, or in conflict with a leftover cgroup.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{..resources}'
    fixes:
      - Set a CPU limit of at least 10m and no more than the node has, and recreate the pod.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: failed to write "400000": write /sys/fs/cgroup/cpu,cpuacct/kubepods/pod41/cpu.cfs_quota_us: invalid argument
      - fires: false
        because: a setting
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --cpu-cfs-quota="true"
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: container create failed: writing file `cpu.max`: Invalid argument

  - id: cgroup.file-missing
    title: The runtime sets a cgroup limit that this kernel does not offer{{ with .file }} ({{ . }}){{ end }}
    component: kernel
    severity: critical
    scope: node
    match:
      pattern: '(?:error setting cgroup config|setting cgroup config for procHooks|OCI runtime create failed|container create failed|failed to create container for).*?\b(?<file>(?:cpu|cpuset|memory|hugetlb|pids|io|blkio)\.[\w.]+)\W{0,2}: no such file'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The controller's file is absent: the kernel was built without it (CFS bandwidth, swap accounting, hugetlb), the
      controller is not delegated, or the kubelet and runtime use different cgroup drivers and systemd removed it.
    checks:
      - 'cat /sys/fs/cgroup/cgroup.subtree_control; sudo crictl info | grep -i cgroup # on the node'
    fixes:
      - Use the systemd driver on both sides, and enable or delegate the controller.
    references: [https://docs.kernel.org/admin-guide/cgroup-v2.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods/pod41/cpu.max: no such file or directory
      - fires: false
        because: a container that just ended
        log: |
          W0301 10:00:00.000000 812 kubelet.go:90] Error while processing event ("/sys/fs/cgroup/kubepods/pod41": 0x40000100): no such file or directory

  - id: cgroup.setting-refused
    title: The kernel refuses a cgroup setting of the container{{ with .file }} ({{ . }}){{ end }}
    component: runtime
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern:
        - 'setting cgroup config for \w+ process.*?/(?<file>(?:cpu|cpuset|memory|hugetlb|pids|io|blkio|devices)\.[\w.]+)\W{0,2}: (?:invalid argument|permission denied|operation not permitted|numerical result out of range)'
        - 'setting cgroup config for \w+ process.*?load program: (?:invalid argument|operation not permitted)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    caused_by: [{signature: '*', scope: pod}]
    explanation: >-
      The value is out of range or beyond what the parent cgroup allows: a CPU limit or CPU set that the node does not
      have, as after a resize, or device rules and their BPF filter on a nested node or an old kernel.
    checks:
      - 'nproc; uname -r; systemd-detect-virt # on the node'
    fixes:
      - Correct the container's limits. If the node's CPUs changed, drain and reboot it.
      - >-
        If the node is itself a container, delegate its cgroups to it. Run it privileged only if that is not enough,
        since it then has full control of its host.
    references: [https://docs.kernel.org/admin-guide/cgroup-v2.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: OCI runtime create failed: error setting cgroup config for procHooks process: failed to write "0-63": write /sys/fs/cgroup/cpuset/kubepods/pod41/cpuset.cpus: permission denied: unknown
      - fires: false
        because: the file does not exist
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: OCI runtime create failed: error setting cgroup config for procHooks process: open /sys/fs/cgroup/kubepods/pod41/cpu.max: no such file or directory

  - id: cgroup.setup-failed
    title: The cgroup of a pod or container cannot be set up
    component: runtime
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      text:
        - unable to ensure pod container exists
        - unable to apply cgroup configuration
        - applying cgroup configuration for process
        - 'failed to ensure that the pod:'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed, pod.stuck-creating]
    caused_by:
      - {signature: ['*'], scope: pod}
    explanation: >-
      The kubelet or runc failed to create or join a control group, so the pod does not start. The kubelet and the
      runtime may use different cgroup drivers, systemd may hold a stale slice, or a controller is missing.
    checks:
      - 'sudo grep cgroupDriver /var/lib/kubelet/config.yaml; sudo crictl info | grep -i cgroup; systemctl --failed # on the node'
    fixes:
      - Use the systemd driver on both sides and recreate the pod. If all pods fail, drain and reboot the node.
    references: [https://kubernetes.io/docs/concepts/architecture/cgroups/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodContainer  20s (x6 over 4m)  kubelet  unable to ensure pod container exists: failed to create container for [kubepods burstable pod41] : Unit kubepods-burstable-pod41.slice already exists.
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 systemd[640]: Created slice libcontainer container kubepods-burstable-pod41.slice.

  - id: cgroup.not-writable
    title: The cgroup filesystem is read-only or not delegated to {{ or .node "this node" }}
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: cannot enter cgroupv2
      - pattern:
          - 'mkdir /sys/fs/cgroup/\S*: (?:permission denied|read-only file system|operation not permitted)'
          - '/cgroup\.subtree_control: (?:permission denied|read-only file system|operation not supported|device or resource busy)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [cgroup.setup-failed, cgroup.qos-setup-failed, pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The kubelet or runtime runs rootless or inside another container, and does not own its part of the cgroup tree.
      Under cgroup v2 it also cannot use a cgroup that already holds processes.
    checks:
      - 'findmnt /sys/fs/cgroup; cat /proc/self/cgroup # on the node'
    fixes:
      - >-
        Give the outer container a private, writable cgroup namespace, or set `Delegate=yes` for the user's systemd
        session.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: unable to apply cgroup configuration: mkdir /sys/fs/cgroup/cpuset/kubepods: read-only file system: unknown
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Updated QoS cgroup configuration"

  - id: cgroup.freeze-failed
    title: runc cannot freeze a container's cgroup while it sets it up
    component: runtime
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: (?:setting cgroup config for|failed to set cgroup).{0,40}?unable to freeze
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      On cgroup v1, runc pauses a container to update its device rules. The freeze gives up when processes keep forking
      or are stuck in I/O, as on a loaded node.
    checks:
      - 'runc --version; stat -fc %T /sys/fs/cgroup # on the node'
    fixes:
      - Update runc, or move the node to cgroup v2.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error during container init: error setting cgroup config for procHooks process: unable to freeze: unknown
      - fires: false
        because: routine
        log: |
          Normal  Started  20s (x6 over 4m)  kubelet  Started container web
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error during container init: error setting cgroup config for procHooks process: unable to freeze: unknown
          Normal  Started  5s  kubelet  Started container cart

  - id: cgroup.device-access-lost
    title: Running containers have lost access to their devices after a systemd reload
    component: runtime
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: 'open /dev/(?:pts/\d+|ptmx|null): operation not permitted'
    lasts: 10m
    explanation: >-
      With the systemd cgroup driver, `systemctl daemon-reload` reapplies device rules that some runc versions, notably
      1.1.3, passed on incompletely. `kubectl exec -t` then fails in containers that were already running.
    checks:
      - 'runc --version # on the node'
    fixes:
      - Upgrade runc and restart the affected pods.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          OCI runtime exec failed: exec failed: unable to start container process: open /dev/pts/0: operation not permitted: unknown
      - fires: false
        because: a terminal closed
        log: |
          read /dev/ptmx: input/output error

  - id: cgroup.hierarchy-split
    title: The kubelet's CPU and memory cgroups are at different paths
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: (?:failed to run Kubelet|Failed to start ContainerManager).*?cpu and memory cgroup hierarchy not unified
    fatal: true
    recovery: {text: Starting kubelet main sync loop}
    causes: [kubelet.start-failed]
    explanation: >-
      On cgroup v1, systemd accounts for only one of the two for this service, and the kubelet needs both in the same
      place.
    checks:
      - 'grep -E ''cpu,|memory'' /proc/$(pidof kubelet)/cgroup # on the node'
    fixes:
      - Set CPUAccounting=true and MemoryAccounting=true in a drop-in for the kubelet's unit.
    references: [https://www.freedesktop.org/software/systemd/man/latest/systemd.resource-control.html]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] failed to run Kubelet: failed to get the kubelet's cgroup: cpu and memory cgroup hierarchy not unified.  cpu: /, memory: /system.slice/kubelet.service
      - fires: false
        because: it only loses its own metrics
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] failed to get the kubelet's cgroup: cpu and memory cgroup hierarchy not unified. Kubelet system container metrics may be missing.

  - id: cgroup.allocatable-not-enforced
    title: The kubelet cannot apply {{ or .node "the node" }}'s allocatable limits to the pods' cgroup
    component: kubelet
    severity: warning
    confidence: medium
    precedence: exact
    scope: node
    match:
      text: Failed to update Node Allocatable Limits
    for: 5m
    explanation: >-
      The kernel refuses the limit on the kubepods cgroup. The pods already use more memory than the reservations now
      leave them, or a controller such as hugetlb or pids is missing. Until it succeeds, pods can starve the node's own
      services.
    checks:
      - kubectl describe node {{ .node }} | grep -A8 Allocatable
    fixes:
      - Drain the node so that usage falls below the limit, or lower kubeReserved and systemReserved.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/]
    tests:
      - fires: true
        log: |
          Warning  FailedNodeAllocatableEnforcement  40s (x9 over 6m)  kubelet  Failed to update Node Allocatable Limits ["kubepods"]: failed to write 7340032000 to memory.limit_in_bytes: device or resource busy
      - fires: false
        because: it succeeded
        log: |
          Normal  NodeAllocatableEnforced  5s  kubelet  Updated Node Allocatable limit across pods
