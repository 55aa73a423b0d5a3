version: 1
signatures:
  - id: runc.libseccomp-old
    title: The host's libseccomp is too old for the installed runc
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: 'undefined symbol: seccomp_'
      - pattern:
          - 'error while loading shared libraries: libseccomp'
          - error adding seccomp (?:filter )?rule for syscall
      - pattern: 'error loading seccomp filter into kernel: (?:loading seccomp filter: )?invalid argument'
    for: 30s
    causes: [pod.sandbox-failed, pod.start-failed, runc.crashed]
    explanation: >-
      runc needs a newer seccomp library than the host has, so no container can be created. This is typical of CentOS 7
      and 8 with a recent containerd. A kernel without CONFIG_SECCOMP_FILTER refuses the filter too.
    checks:
      - 'runc --version; ldd "$(command -v runc)" # on the node'
    fixes:
      - Update libseccomp to 2.5 or later, or install the statically linked runc.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond
      - fires: false
        because: a version listing
        log: |
          libseccomp: 2.5.4
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: OCI runtime create failed: unable to init seccomp: error loading seccomp filter into kernel: invalid argument

  - id: runc.crashed
    title: runc or crun fails before it can report an error
    component: runtime
    severity: critical
    confidence: medium
    scope: node
    match:
      pattern:
        - unable to retrieve OCI runtime error.*?exit status (?:127|126|139|2)\b
        - 'OCI runtime create failed: (?:\S+ )?runc did not terminate successfully'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The low-level runtime binary itself cannot run. Exit status 127 means a missing shared library or symbol, nearly
      always an old libseccomp; otherwise the binary is damaged or incompatible.
    checks:
      - >-
        runc --version # on the node; shows the loader's error
    fixes:
      - Update libseccomp, or reinstall runc from a build made for this distribution.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: OCI runtime create failed: unable to retrieve OCI runtime error (open log.json: no such file or directory): runc did not terminate successfully: exit status 127: unknown
      - fires: false
        because: an exec probe
        log: |
          OCI runtime exec failed: runc did not terminate successfully: unknown

  - id: runc.too-old
    title: runc is too old for the container runtime that calls it
    severity: critical
    match:
      - pattern:
          - 'OCI runtime create failed.{0,80}?namespace \{"(?:time|cgroup)" ""\} does not exist'
          - '(?:OCI runtime create failed|oci runtime error).{0,40}?flag provided but not defined'
    precedence: exact
    scope: node
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      containerd or Docker passes an option or a namespace that this runc does not know, so no container starts. The
      runtime was upgraded without runc, or an older runc comes first in PATH.
    checks:
      - 'which -a runc; runc --version # on the node'
    fixes:
      - >-
        Install the runc version that the runtime's release asks for, and remove older copies.
    references:
      - https://github.com/containerd/containerd/blob/main/docs/RUNC.md
    tests:
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: Error response from daemon: OCI runtime create failed: flag provided but not defined: -console-socket
      - fires: false
        because: that is an application's own flag
        log: |
          flag provided but not defined: -listen

  - id: runc.bpf-jit-exhausted
    title: The kernel has no BPF JIT memory left for seccomp filters
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: error loading seccomp filter.*?errno 524
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed, pod.probe-failed]
    explanation: >-
      Each container and exec probe loads a seccomp filter. Some kernels leak their memory until net.core.bpf_jit_limit
      is reached, and then nothing new starts on the node.
    checks:
      - 'sysctl net.core.bpf_jit_limit; sudo grep bpf_jit /proc/vmallocinfo | awk ''{s+=$2} END {print s}'' # on the node'
    fixes:
      - Raise net.core.bpf_jit_limit for now, and update the kernel.
    references: [https://docs.kernel.org/admin-guide/sysctl/net.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: runc create failed: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524: unknown
      - fires: false
        because: a setting
        log: |
          net.core.bpf_jit_limit = 264241152

  - id: runc.rlimit-denied
    title: The runtime may not raise a container's resource limits
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - error setting rlimits? .*?operation not permitted
        - '(?:write /proc/self/oom_score_adj|failed to update /proc/self/oom_score_adj): permission denied.*?(?:unknown|container)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The requested ulimit or OOM score is beyond what the runtime itself has. The node is an unprivileged or rootless
      container, or LimitNOFILE is above fs.nr_open.
    checks:
      - 'sysctl fs.nr_open; systemctl show containerd -p LimitNOFILE; systemd-detect-virt # on the node'
    fixes:
      - Lower the limit or raise it on the host. In a user namespace set `restrict_oom_score_adj = true`.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: runc create failed: error setting rlimits for ready process: error setting rlimit type 7: operation not permitted: unknown
      - fires: false
        because: a setting
        log: |
          LimitNOFILE=1048576

  - id: runc.nested-denied
    title: '{{ or .node "The node" }} is itself a confined container, in which runc may not set up pods'
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - 'open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd'
          - bpf_prog_query(BPF_CGROUP_DEVICE) failed
      - pattern: error mounting "(?:proc|sysfs)" to rootfs.*?(?:operation not permitted|permission denied)
      - pattern: error mounting "(?:cgroup|devpts|mqueue)" to rootfs.*?(?:operation not permitted|permission denied)
      - pattern: '(?:failed to mount sandbox shm|mount --make-r?shared \S+ failed): "?(?:operation not permitted|permission denied)'
      - pattern: 'failed to create network namespace for sandbox.{0,200}?(?:permission denied|operation not permitted)'
      - pattern: 'container init.{0,60}?(?:can.t (?:make|mask) |mask path |read-?only path ).{0,60}?/(?:proc|sys)/.{0,100}?(?:permission denied|operation not permitted)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The outer LXC or Docker container forbids mounts, sysctls or the BPF device filter that runc needs; a host kernel
      without CONFIG_CGROUP_BPF does the same. Since runc's 2025 security fixes, older LXC AppArmor profiles on Proxmox
      and Incus also block it.
    checks:
      - 'systemd-detect-virt # on the node'
      - 'sudo dmesg | grep -i apparmor # on the host'
    fixes:
      - Enable nesting and update LXC on the host, or run the node in a virtual machine.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied
      - fires: false
        because: a setting
        log: |
          net.ipv4.ip_unprivileged_port_start = 0
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = OCI runtime create failed: error mounting "cgroup" to rootfs at "/sys/fs/cgroup": operation not permitted: unknown
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup sandbox files: failed to mount sandbox shm: operation not permitted
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create network namespace for sandbox "51c0": failed to setup netns: permission denied
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: can't make path "/proc/sys" read-only: permission denied: unknown

  - id: runc.pivot-root-failed
    title: Containers cannot start because {{ or .node "the node" }} runs from a RAM disk
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'pivot_root (?:\.: )?invalid argument'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: pivot_root is impossible when the host's root is an initramfs, as on diskless and live systems.
    checks:
      - 'findmnt / # on the node'
    fixes:
      - Switch the host to a real or tmpfs root. `NoPivotRoot = true` also works, but weakens isolation.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error during container init: error jailing process inside rootfs: pivot_root .: invalid argument: unknown
      - fires: false
        because: a setting
        log: |
          NoPivotRoot = false

  - id: runc.init-died
    title: The first process of {{ or .pod "a container" }} is killed while runc sets it up
    component: runtime
    severity: warning
    confidence: medium
    match:
      - text: 'read init-p: connection reset by peer'
      - pattern: (?:getting|can't get) (?:the )?final child's pid from pipe
      - pattern:
          - copying bootstrap data to pipe.*?broken pipe
          - 'running exec setns process for init(?: caused "|: )(?:exit status|signal)'
          - (?:failed to start containerd task|OCI runtime start failed).*?cannot start a (?:stopped process|container that has stopped)
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    caused_by:
      - scope: node
        signature:
          - node.page-allocation-failed
          - pod.memory-limit-exceeded
          - node.pids-exhausted
    explanation: >-
      runc's child vanished before the application ran. Check first for a memory limit with the wrong unit (`m` for
      `Mi`). If all pods on the node fail, its kernel memory is fragmented, or its process or namespace limits are used
      up.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{..resources}'
      - 'sudo dmesg -T | tail -30; sysctl user.max_user_namespaces kernel.pid_max # on the node'
    fixes:
      - Raise the pod's memory limit, with a unit such as Mi. If the node is at fault, drain and reboot it.
    references: [https://github.com/opencontainers/runc]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: unable to start container process: can't get final child's PID from pipe: EOF: unknown
      - fires: false
        because: routine
        log: |
          Normal  Started  20s (x6 over 4m)  kubelet  Started container web
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = OCI runtime create failed: starting container process caused "copying bootstrap data to pipe caused \"write init-p: broken pipe\"": unknown

  - id: runc.capability-unknown
    title: '{{ or .pod "The container" }} asks for a capability{{ with .capability }} ({{ . }}){{ end }} that the runtime does not know'
    component: runtime
    severity: warning
    precedence: exact
    match:
      pattern: '(?:unknown capability:? "|invalid CapAdd: .{0,30}?")(?<capability>CAP_\w+)'
      except: ignoring unknown
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The name is misspelt in securityContext.capabilities, or runc, Docker or the kernel is too old for it. BPF,
      PERFMON and CHECKPOINT_RESTORE need Linux 5.8 or 5.9 and a runtime of the same age.
    checks:
      - 'runc --version; uname -r # on the node'
    fixes:
      - Correct or remove the capability, or upgrade the node's runtime.
    references: [https://man7.org/linux/man-pages/man7/capabilities.7.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: starting container process caused: unknown capability "CAP_PERFMON": unknown
      - fires: false
        because: runc carries on without it
        log: |
          level=warning msg="ignoring unknown or unavailable capabilities: [CAP_BPF]"

  - id: runc.id-not-mapped
    title: A user or group id lies outside the range that the user namespace maps
    component: runtime
    severity: warning
    precedence: exact
    match:
      - pattern:
          - '(?:unable to setup user|setup user): (?:cannot set ?[ug]id to unmapped (?:user|[ug]id)|set(?:[ug]id|groups): invalid argument|invalid argument)'
          - failed to Lchown .*?invalid argument
          - potentially insufficient UIDs or GIDs available
          - '(?:Container|Host) ID \d+ cannot be mapped to a'
      - pattern: 'setres[ug]id to \S+ Invalid argument'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The runtime is rootless, the node is an unprivileged container, or the pod has `hostUsers: false`. Usually only
      65536 ids are mapped, and runAsUser, fsGroup or the owner of a file in the image is higher.
    checks:
      - 'cat /proc/self/uid_map /etc/subuid /etc/subgid # on the node'
    fixes:
      - Use UIDs and GIDs below 65536 in the pod and the image, or widen the subuid and subgid ranges.
    references: [https://kubernetes.io/docs/concepts/workloads/pods/user-namespaces/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error during container init: unable to setup user: setgid: invalid argument: unknown
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed to extract layer sha256:9f2c: failed to Lchown "/srv" for UID 1000700000, GID 0: lchown /srv: invalid argument
      - fires: false
        because: the id is mapped but has no name
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd container: unable to find user cart: no matching entries in passwd file
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: container create failed: cannot setresuid to `100000`: Invalid argument
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: runc create failed: unable to start container process: error during container init: unable to setup user: cannot setuid to unmapped uid 100000 in user namespace

  - id: runc.hook-failed
    title: 'An OCI hook on {{ or .node "the node" }} fails, so the runtime aborts the container{{ with .why }}: {{ . }}{{ end }}'
    component: runtime
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern: '(?:error running (?:\w+ )?hook #\d|running prestart hook \d|error executing hook )(?:.*?(?:stderr: |fork/exec )(?<why>[^"\n]{1,160}))?'
      # NVIDIA's hook prints its error on the line after its greeting.
      except: nvidia-container-cli|Auto-detected mode as
    for: 30s
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      A prestart or createContainer hook, added by a GPU toolkit, a CDI spec or a security agent, is missing or exits
      with an error. Hooks are often left behind when their software is removed.{{ with .why }} The hook reports: {{ .
      }}{{ end }}
    checks:
      - 'ls /etc/cdi /var/run/cdi /usr/share/containers/oci/hooks.d # on the node'
    fixes:
      - Reinstall the software that the hook belongs to, or remove its hook or CDI file.
    references: [https://github.com/opencontainers/runtime-spec/blob/main/config.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error during container init: error running createContainer hook #0: fork/exec /usr/bin/accel-ctk: no such file or directory
      - fires: false
        because: this is the pod's own lifecycle hook
        log: |
          Warning  FailedPostStartHook  40s (x9 over 6m)  kubelet  PostStartHook failed

  - id: runc.kernel-too-old
    title: '{{ or .node "The node" }}''s kernel lacks a feature that runc needs to set up containers'
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - namespaces aren't enabled in the kernel
        - OCI runtime create failed.*?(?:unsafe procfs detected|function not implemented)
        - error mounting "mqueue" to rootfs.*?no such device
        - 'OCI runtime create failed.*?/proc/self/ns/\w+: no such file'
    for: 30s
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The kernel is too old for this runtime, or was built without a namespace type, POSIX message queues, keyrings or a
      system call that it uses. Vendor kernels for boards and NAS boxes, OpenVZ, and sandboxes that emulate Linux do
      this.
    checks:
      - 'uname -r; runc --version; ls /proc/self/ns # on the node'
    fixes:
      - Boot a current distribution kernel, or go back to the runc version that worked.
    references: [https://github.com/opencontainers/runc/blob/main/README.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: OCI runtime create failed: cgroup namespaces aren't enabled in the kernel: unknown
      - fires: false
        because: the kernel has the feature and refuses it
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = OCI runtime create failed: error mounting "proc" to rootfs at "/proc": operation not permitted

  - id: runc.mount-inside-proc
    title: A volume is mounted under /proc, which runc forbids
    severity: warning
    precedence: exact
    match:
      text:
        - cannot be mounted because it is inside /proc
        - cannot be mounted because it is located inside
        - cannot be mounted because it is not of type proc
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      runc allows only a few files under /proc to be covered by a mount, since others would let the container deceive
      it.
    checks:
      - 'kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep ''mountPath: /proc'''
    fixes:
      - Mount the host's path elsewhere, such as /host/proc, and set kernel parameters with securityContext.sysctls.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error mounting "/proc/sys" to rootfs at "/proc/sys": "/run/c/rootfs/proc/sys" cannot be mounted because it is inside /proc: unknown
      - fires: false
        because: the mount is elsewhere
        log: |
          mounted /proc at /host/proc

  - id: runc.capability-refused
    title: '{{ or .pod "The container" }} asks for a Linux capability that the node does not grant'
    component: runtime
    severity: warning
    match:
      pattern:
        - '%{CAPS_REFUSED}'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The runtime cannot hand out a capability that it lacks itself. Talos withholds SYS_MODULE and SYS_BOOT, which
      charts such as Cilium's request by default; a node that is itself a container, or a runtime with a
      CapabilityBoundingSet, withholds others.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{..securityContext.capabilities}'
      - 'grep CapBnd /proc/$(pidof containerd)/status # on the node'
    fixes:
      - Remove the capability from the securityContext, or grant it to the runtime.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: unable to apply caps: operation not permitted: unknown
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: unable to apply caps: operation not permitted: unknown
          Normal  Started  5s  kubelet  Started container cart
