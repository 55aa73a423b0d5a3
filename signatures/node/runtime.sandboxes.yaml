version: 1
signatures:
  - id: runtime.sandbox-died
    title: '{{ or .pod "The pod" }}''s sandbox (pause container) dies as soon as it is created'
    component: runtime
    severity: warning
    confidence: medium
    match:
      - pattern: cannot join network (?:namespace )?of a non running container
      - pattern:
          - 'failed to get sandbox container task: no running task'
          - 'namespace path: lstat /proc/\d+/ns/\w+: no such file'
          - sandbox container "%{QUOTED}" is not running
      - pattern: 'running lstat on namespace path "/proc/\d+/ns/\w+" caused.{0,60}?no such file'
      - pattern:
          - 'failed to start sandbox container.*?cannot start a (?:stopped process|container that has stopped)'
          - 'rewrite resolv\.conf failed for pod.*?does not exist'
    for: 2m
    causes: [pod.start-failed, pod.sandbox-failed, pod.crash-loop]
    explanation: >-
      The pause process is gone before the pod's containers can join it. It was killed by a memory limit that is far too
      small, a cgroup driver mismatch (SystemdCgroup in containerd) or a second kubelet on the same runtime, or the
      runtime lost track of it in a restart.
    checks:
      - 'sudo dmesg -T | grep -i oom; sudo containerd config dump | grep SystemdCgroup; pgrep -a kubelet # on the node'
    fixes:
      - Raise the pod's memory limit, or use the systemd cgroup driver in both the kubelet and the runtime.
      - If it is one pod after a restart of the runtime, delete the pod so that it gets a new sandbox.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: failed to get sandbox container task: no running task found: task 9f3c not found
      - fires: false
        because: routine
        log: |
          Normal  Started  20s (x6 over 4m)  kubelet  Started container web
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: running lstat on namespace path "/proc/700/ns/ipc" caused "lstat /proc/700/ns/ipc: no such file or directory"
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to start sandbox container task "7be1": cannot start a stopped process: unknown
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: failed to start container "cart": Error response from daemon: cannot join network namespace of a non running container: container k8s_POD_cart-0 is exited

  - id: runtime.user-namespace-unsupported
    title: This node cannot run pods in user namespaces
    component: runtime
    severity: warning
    precedence: exact
    match:
      - text: runtime does not support user namespaces
      - pattern:
          - failed to set MOUNT_ATTR_IDMAP
          - doesn't support idmap mounts on this host
          - (?:runtime|RuntimeClass) handler .{0,60}?does not support user namespaces
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      `hostUsers: false` needs idmapped mounts on every volume's filesystem (Linux 6.3 or later, and no NFS), and
      containerd 2 or a recent CRI-O with runc 1.2 or crun.
    checks:
      - 'uname -r; runc --version; sudo crictl version # on the node'
    fixes:
      - 'Upgrade the node, or remove `hostUsers: false` from the pod.'
    references: [https://kubernetes.io/docs/concepts/workloads/pods/user-namespaces/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error during container init: failed to fulfil mount request: failed to set MOUNT_ATTR_IDMAP on /var/lib/kubelet/pods/41: invalid argument
      - fires: false
        because: a setting
        log: |
          hostUsers: false
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: failed to create containerd container: snapshotter "overlayfs" doesn't support idmap mounts on this host, configure `slow_chown` to allow a slower and expensive fallback

  - id: runtime.virtualization-missing
    title: A virtual-machine runtime such as Kata cannot use KVM on {{ or .node "this node" }}
    component: runtime
    severity: warning
    precedence: exact
    scope: node
    match:
      text:
        - Could not access KVM kernel module
        - failed to initialize kvm
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      /dev/kvm is missing or not accessible. Virtualization is off in the firmware, or the node is a virtual machine
      without nested virtualization.
    checks:
      - 'ls -l /dev/kvm; grep -cE ''vmx|svm'' /proc/cpuinfo # on the node'
    fixes:
      - Enable nested virtualization, or schedule these pods on bare metal.
    references: [https://github.com/kata-containers/kata-containers]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: failed to launch qemu: Could not access KVM kernel module: No such file or directory
      - fires: false
        because: it is there
        log: |
          Mar 01 10:00:00 worker-2 kernel: kvm: Nested Virtualization enabled

  - id: runtime.windows-version-mismatch
    title: The image was built for another Windows version than the node's
    component: runtime
    severity: warning
    precedence: exact
    match:
      text: The container operating system does not match the host operating system
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: Process-isolated Windows containers, the pause image included, must match the host's OS build.
    checks:
      - kubectl get nodes -L node.kubernetes.io/windows-build
    fixes:
      - Use an image built on the matching base, or select nodes by that label.
    references: [https://kubernetes.io/docs/concepts/windows/intro/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: hcs::CreateComputeSystem web: The container operating system does not match the host operating system.
      - fires: false
        because: routine
        log: |
          Normal  Started  20s (x6 over 4m)  kubelet  Started container web

  - id: runtime.socket-absent-in-pod
    title: '{{ or .pod "A pod" }} expects a Docker or runtime socket that is not there'
    severity: warning
    confidence: medium
    match:
      - text: Cannot connect to the Docker daemon
        except: container factory failed
        where: pod != "" && reason == "" && component not in ["kubelet", "hyperkube", "k3s"]
      - pattern: '%{RUNTIME_SOCKET}: connect: (?:no such file|connection refused)'
        except: container factory failed
        where: pod != "" && reason == "" && component not in ["kubelet", "hyperkube", "k3s"]
    for: 2m
    explanation: >-
      The pod mounts the socket of a runtime that this node does not use, typically Docker's after a move to containerd,
      or its Docker-in-Docker sidecar is not running. The node's own runtime may be fine.
    checks:
      - 'kubectl get nodes -o wide # CONTAINER-RUNTIME'
    fixes:
      - Point the pod at the node's real socket, repair its sidecar, or build images without a daemon.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/]
    tests:
      - fires: true
        log: |
          [pod/builder-0/build] Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
      - fires: false
        because: the node's own runtime
        log: |
          Mar 01 10:00:00 worker-2 kubelet[640]: dial unix /run/containerd/containerd.sock: connect: connection refused

  - id: runtime.sandbox-keeps-dying
    title: '{{ or .pod "A pod" }} keeps restarting because its sandbox is killed again and again'
    component: runtime
    severity: warning
    precedence: general
    confidence: medium
    match:
      record: event
      text: Pod sandbox changed, it will be killed
    threshold: {count: 3, within: 1h}
    with: [{signature: pod.crash-loop, scope: pod}]
    causes: [pod.sandbox-failed, pod.crash-loop]
    caused_by:
      - {signature: ['*'], scope: pod}
    explanation: >-
      The pause container dies, and the healthy containers are stopped with it. If all pods on the node do this, etcd
      and kube-proxy included, the cgroup drivers differ: containerd lacks `SystemdCgroup = true` on a cgroup v2 host.
      If only this pod does, suspect its memory limit.
    checks:
      - 'sudo containerd config dump | grep SystemdCgroup; sudo grep cgroupDriver /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - >-
        If only this pod restarts, raise its memory limit. If all on the node do, drain it, set `SystemdCgroup = true`
        in containerd's runc options and restart containerd.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Normal  SandboxChanged  3m (x9 over 40m)  kubelet  Pod sandbox changed, it will be killed and re-created.
          Warning  BackOff  20s (x90 over 38m)  kubelet  Back-off restarting failed container
      - fires: false
        because: once, after a reboot
        log: |
          Normal  SandboxChanged  3m  kubelet  Pod sandbox changed, it will be killed and re-created.
          Warning  BackOff  20s (x9 over 2m)  kubelet  Back-off restarting failed container
