version: 1
patterns:
  RUNTIME_STARTED: '(?:containerd successfully booted|containerd is now running|Daemon has completed initialization|Started (?:crio.service - )?Container Runtime Interface for OCI)'
  # How the runtimes' sockets end. Each alternative is long enough to be searched for quickly.
  RUNTIME_SOCKET: '(?:containerd\.sock|crio/crio\.sock|run/docker\.sock|cri-dockerd\.sock|dockershim\.sock)'
signatures:
  - id: runtime.cgroup-driver-mismatch
    title: The kubelet and the container runtime use different cgroup drivers
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - expected cgroupsPath to be of format
          - cri-o configured with systemd cgroup manager, but did not receive slice
          - cri-o configured with cgroupfs cgroup manager, but received systemd slice
          - cgroup-parent for systemd cgroup should be a valid slice
      - text:
          - 'systemd not running on this host, can'
          - 'systemd cgroup flag passed, but systemd support for managing cgroups is not available'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - pod.sandbox-failed
      - pod.start-failed
      - kubeadm.phase-failed
      - kubelet.node-not-registered
      - apiserver.unreachable
    explanation: >-
      One side uses the systemd cgroup driver and the other cgroupfs, so the runtime rejects the cgroup path of every
      pod and no sandbox starts. The systemd driver also fails on a host that does not run systemd.
    checks:
      - 'sudo grep cgroupDriver /var/lib/kubelet/config.yaml; sudo crictl info | grep -i cgroup # on the node'
    fixes:
      - >-
        Set `cgroupDriver: systemd` for the kubelet and `SystemdCgroup = true` in containerd (`cgroup_manager` in
        CRI-O), then restart both on a drained node.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/besteffort/pod1" instead
      - fires: false
        because: they agree
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to create shim task: OCI runtime create failed: runc create failed: systemd not running on this host, cannot use systemd cgroups manager: unknown

  - id: runtime.confined
    title: The container runtime is confined, and may not inspect its own namespaces
    component: runtime
    severity: critical
    confidence: medium
    scope: node
    match:
      pattern:
        - 'stat /proc/\d+/ns/(?:pid|user|net|mnt): permission denied'
    for: 30s
    printed_by: [kubelet, containerd]
    causes: [runtime.reported-down, kubelet.start-failed, kubeadm.phase-failed, node.not-ready]
    explanation: >-
      An AppArmor or SELinux policy, or the unprivileged container that the node runs in, keeps containerd from reading
      namespaces under /proc. Its status call fails, so the kubelet and kubeadm take the runtime for broken.
    checks:
      - 'cat /proc/$(pidof containerd)/attr/current # on the node'
      - 'sudo dmesg | grep -iE ''apparmor=.DENIED|avc:'' # on the node'
    fixes:
      - >-
        Allow containerd ptrace read access in its profile. Run it unconfined only if the check shows that profile
        refusing it, since that removes a barrier between the runtime and the host.
    references: [https://man7.org/linux/man-pages/man7/namespaces.7.html]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Status from runtime service failed" err="rpc error: code = Unknown desc = stat /proc/700/ns/pid: permission denied: unknown"
      - fires: false
        because: the process has only exited
        log: |
          E0301 10:00:00.000000 812 main.go:120] stat /proc/700/ns/pid: no such file or directory

  - id: runtime.mount-not-shared
    title: A host path is not on a shared mount, which the pod's mount propagation needs
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern: but it is not a shared (?:or slave )?mount
      - text:
          - because MountPropagation is not set
          - Could not find source mount of
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed]
    explanation: >-
      The container asks for Bidirectional or HostToContainer propagation, but the host's mount is private. Alpine, WSL
      and nodes nested in containers start that way.
    checks:
      - 'findmnt -o TARGET,PROPAGATION / # on the node'
    fixes:
      - Run `sudo mount --make-rshared /` on the node, and at every boot.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/#mount-propagation]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: failed to generate spec: path "/sys/fs/bpf" is mounted on "/sys" but it is not a shared mount
      - fires: false
        because: a listing
        log: |
          /sys shared
      - fires: true
        log: |
          level=fatal msg="Error deploying driver: CSI cannot be deployed because MountPropagation is not set"

  - id: runtime.other-runtime-absent
    title: A client probed for a container runtime that this node does not use
    component: runtime
    severity: info
    scope: node
    match:
      - text: connect using default endpoints
      - pattern:
          - Registration of the \w+ container factory failed
          - 'dial unix \S*dockershim\.sock: connect: no such file'
    explanation: >-
      cAdvisor, and crictl without a configured endpoint, try every known socket in turn. Those that are absent are
      reported and skipped.
    checks:
      - 'cat /etc/crictl.yaml # on the node'
    fixes:
      - Set runtime-endpoint in /etc/crictl.yaml.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory
      - fires: false
        because: it is there
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Registration of the containerd container factory successfully

  - id: runtime.unreachable
    title: Nothing answers on the container runtime's socket{{ with .socket }} {{ . }}{{ end }}
    component: runtime
    severity: critical
    precedence: general
    scope: node
    match:
      - text:
          - Cannot connect to the Docker daemon
          - container runtime is not running
          - 'dial unix: missing address'
          - cannot connect to Docker endpoint
          - Is the docker daemon running
          - failed to get docker version
          - failed to connect to the docker API at
          - cannot connect to containerd
          - 'Error response from daemon: connection error'
          - 'unable to determine runtime API version: rpc error: code = Unavailable'
          - could not connect to the container runtime
        except:
          - 'using default endpoints|Registration of the \w+ container factory failed|unable to connect to (?:containerd|CRI-O|Docker)'
          - 'Waiting for containerd startup'
        where: pod == "" || reason != "" || component in ["kubelet", "hyperkube", "k3s"]
      - pattern:
          - 'dial unix:?/* ?(?<socket>/\S*?%{RUNTIME_SOCKET}): (?:connect: (?:no such file|connection refused)|timeout)'
          - 'failed to dial "\S*?%{RUNTIME_SOCKET}"'
          - 'Error response from daemon: (?:Cannot (?:stop|kill|start) container .{0,300}?)?(?:grpc: the connection is unavailable|transport is closing)'
          - 'error during connect: .*?(?:docker_engine|docker\.sock)'
          - '%{RUNTIME_SOCKET}: (?:read: connection reset|write: broken pipe)'
          - '(?:from runtime service failed|Container runtime sanity check failed|Unable to retrieve pods).{0,200}?code = Unavailable desc = (?:error reading from server|transport is closing)'
        except:
          - 'using default endpoints|Registration of the \w+ container factory failed|unable to connect to (?:containerd|CRI-O|Docker)'
          - 'Waiting for containerd startup'
        where: pod == "" || reason != "" || component in ["kubelet", "hyperkube", "k3s"]
    for: 30s
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
        scope: node
        settle: 30s
      - text: Container runtime initialized
        scope: node
      - text: just became ready
        scope: node
    causes:
      - runtime.reported-down
      - kubelet.start-failed
      - kubelet.pleg-unhealthy
      - node.not-ready
      - pod.sandbox-failed
      - kubeadm.phase-failed
    explanation: >-
      Nothing answers on the CRI socket, so the kubelet can neither start nor watch containers. containerd, CRI-O or
      Docker is stopped, has crashed or is not installed, or the configured endpoint belongs to another runtime.
    checks:
      - 'systemctl status containerd crio docker cri-docker # on the node'
      - 'sudo grep -r -i ''runtime.\?endpoint'' /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env /etc/crictl.yaml # on the node'
    fixes:
      - >-
        Start and enable the runtime, reading its journal if it fails, or point the runtime endpoint at the socket that
        exists.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Version from runtime service failed" err="rpc error: code = Unavailable desc = dial unix /run/containerd/containerd.sock: connect: connection refused"
      - fires: false
        because: it came back
        log: |
          Mar 01 10:00:00 worker-2 kubelet[640]: dial unix /run/containerd/containerd.sock: connect: connection refused
          Mar 01 10:00:03 worker-2 containerd[640]: level=info msg="containerd successfully booted in 0.05s"
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] GenericPLEG: Unable to retrieve pods: cannot connect to Docker endpoint
      - fires: false
        quiet: true
        because: k3s polls the runtime that it has just started
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Waiting for containerd startup: dial unix /run/k3s/containerd/containerd.sock: connect: no such file or directory"
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Version from runtime service failed" err="rpc error: code = Unavailable desc = error reading from server: EOF"
      - fires: true
        log: |
          [ERROR CRI]: could not connect to the container runtime: failed to create new CRI runtime service
      - fires: true
        log: |
          Warning  FailedKillPod  20s (x9 over 6m)  kubelet  error killing pod: failed to "KillContainer" for "cart" with KillContainerError: "Error response from daemon: Cannot stop container 9f3c: Cannot kill container 9f3c: rpc error: code = 14 desc = grpc: the connection is unavailable"

  - id: runtime.not-responding
    title: The container runtime hangs, and the kubelet's calls to it time out
    component: runtime
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text:
          - 'operation timeout: context deadline exceeded'
          - 'get state: context deadline exceeded'
        except: 'ExecSync|PullImage|plugin type=|setup network|destroy network|exec probe'
      - pattern:
          - '(?:from runtime service failed|from image service failed|PodSandboxStatus of sandbox|GenericPLEG: Unable to retrieve pods|Container runtime sanity check failed|Failed to list pod sandboxes).*?(?:DeadlineExceeded|context deadline exceeded|operation timeout)'
          - 'validate (?:CRI v1 \w+ API for endpoint|service connection).*?(?:DeadlineExceeded|context deadline exceeded)'
          - 'failed to connect: failed to connect, make sure you are running as root and the runtime has been started'
          - '(?:error determining status|ContainerGCFailed|ImageGCFailed|Failed to inspect image).{0,200}?(?:DeadlineExceeded|operation timeout)'
        except: 'ExecSync|PullImage|plugin type=|setup network|destroy network|exec probe'
      - pattern: '(?:Unable to get pod sandbox status|PLEG: Ignoring events for pod|PLEG: Write status).{0,200}?(?:DeadlineExceeded|operation timeout)'
    for: 1m
    recovery:
      - text: just became ready
        scope: node
    causes:
      - kubelet.start-failed
      - kubelet.pleg-unhealthy
      - node.not-ready
      - pod.sandbox-failed
      - pod.start-failed
      - runtime.stop-failed
      - runtime.reported-down
    explanation: >-
      containerd, CRI-O or Docker accepts requests but does not finish them. Stalled disk I/O, a node short of memory or
      CPU, or one deadlocked shim or runc process is the usual reason. After three minutes PLEG turns the node NotReady.
    checks:
      - 'time sudo crictl pods # on the node'
      - 'cat /proc/pressure/io /proc/pressure/memory; ps -eo state,pid,cmd | grep -e ''^D'' -e ''runc init'' # on the node'
    fixes:
      - >-
        Relieve the disk or the load, or end the stuck shim, which stops that pod. Otherwise drain the node and restart
        the runtime.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "ListContainers with filter from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"
      - fires: false
        because: a slow probe command
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = failed to exec in container: timeout 1s exceeded"
      - fires: true
        log: |
          Warning  FailedSync  20s (x9 over 10m)  kubelet  error determining status: rpc error: code = DeadlineExceeded desc = context deadline exceeded
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = DeadlineExceeded desc = context deadline exceeded"
      - fires: true
        log: |
          Warning  FailedPodSandBoxStatus  9s (x14 over 6m)  kubelet  Unable to get pod sandbox status: rpc error: code = DeadlineExceeded desc = context deadline exceeded

  - id: runtime.start-failed
    title: 'The container runtime fails to start{{ with .why }}: {{ . }}{{ end }}'
    component: runtime
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - pattern:
          - 'failed to start daemon: (?<why>[^"\n]{0,160})'
          - 'Error starting daemon: (?<why>(?:error initializing|error while opening|pid file|layer does|Devices cgroup|SELinux)[^"\n]{0,140})'
          - Failed to (?:start|run) (?:\S+ - )?(?:containerd container runtime|Docker Application Container Engine|Container Runtime Interface for OCI|CRI Interface for Docker|CRI service)
          - 'containerd exited: (?<why>[^"\n]{0,80})'
          - Job for (?:containerd|crio|docker|cri-docker)\.service failed
        where: pod == ""
      - pattern: 'failed to start containerd: (?<why>[^"\n]{1,80})'
        where: 'pod == ""'
      - pattern: 'level=fatal msg="containerd: (?<why>exit status \d+)'
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.unreachable, systemd.unit-failing]
    explanation: >-
      The runtime's service exits, so no container can be started on this node. Most often its configuration file
      (config.toml, daemon.json, crio.conf) was just changed and is invalid. Otherwise its data directory is full or was
      corrupted by a crash, the kernel lacks the overlay or netfilter modules after an upgrade, or a second instance
      holds its socket.
    checks:
      - 'sudo journalctl -u containerd -u crio -u docker -n 40 --no-pager # on the node'
    fixes:
      - >-
        If the configuration file was just changed, undo that. Otherwise free the runtime's disk, load the kernel module
        or stop the second instance, as its last error says. Then start the service again.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 systemd[640]: Failed to start containerd container runtime.
      - fires: false
        because: it started
        log: |
          Mar 01 10:00:00 worker-2 systemd[640]: Started containerd container runtime.
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 dockerd[771]: failed to start containerd: timeout waiting for containerd to start
      - fires: true
        log: |
          Apr 12 08:15:02 edge-1 k3s[904]: time="2025-04-12T08:15:02Z" level=fatal msg="containerd: exit status 1"

  - id: runtime.cri-not-served
    title: 'The container runtime does not serve the CRI API: its cri plugin is disabled or it is too old'
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - CRI v1 runtime API is not implemented
          - CRI v1 image API is not implemented
      - pattern: unknown service runtime\.
      - pattern: 'CRI v1 (?:runtime|image) API is not[a-z ]{0,12}>?\s*$'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
      - text: Container runtime initialized
        scope: node
    causes: [runtime.unreachable, kubeadm.phase-failed, kubelet.start-failed]
    explanation: >-
      The socket answers, but without the CRI service. Docker's containerd package ships `disabled_plugins = ["cri"]`,
      and an error in config.toml also keeps the plugin from loading. Otherwise the versions differ: Kubernetes 1.26 and
      later need CRI v1, which containerd has from 1.6.
    checks:
      - 'grep disabled_plugins /etc/containerd/config.toml; sudo ctr plugins ls | grep cri; containerd --version # on the node'
    fixes:
      - Remove cri from disabled_plugins, or upgrade containerd, then `sudo systemctl restart containerd`.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.ImageService"
      - fires: false
        because: it is served
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Validated CRI v1 runtime API"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: validate service connection: CRI v1 runtime API is not imp>

  - id: runtime.socket-denied
    title: The client has no permission to use the container runtime's socket
    component: runtime
    severity: warning
    scope: node
    match:
      - pattern: permission denied while trying to connect to the Docker (?:daemon|API)
      - pattern: '%{RUNTIME_SOCKET}: connect: permission denied'
    lasts: 5m
    causes: [kubeadm.phase-failed]
    explanation: >-
      The socket belongs to root, and the command or pod runs as another user or is confined by SELinux. The runtime
      itself is running.
    checks:
      - 'id; ls -lZ /run/containerd/containerd.sock /var/run/docker.sock # where the error was logged'
    fixes:
      - Run the command with sudo. Access to this socket equals root on the node, so grant it sparingly.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          FATA[0000] connect: dial unix /run/containerd/containerd.sock: connect: permission denied
      - fires: false
        because: the runtime is down
        log: |
          FATA[0000] connect: dial unix /run/containerd/containerd.sock: connect: connection refused
      - fires: true
        log: |
          permission denied while trying to connect to the docker API at unix:///var/run/docker.sock

  - id: runtime.name-reserved
    title: >-
      The container runtime is too slow to create containers, so the kubelet's retries collide with the first attempt
    component: runtime
    severity: warning
    scope: node
    match:
      - text: timing out in CRI-O due to system load
      - pattern:
          - failed to reserve (?:container|sandbox) name
          - error reserving (?:ctr|pod) name
          - pod sandbox with name "[^"]*" already exists
          - the container name "k8s_[^"]*" is already in use by
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed, runtime.not-responding, runtime.create-timeout]
    explanation: >-
      Creation takes longer than the kubelet's two-minute timeout, and the unfinished attempt still holds the name. The
      disk is overloaded or throttled, or SELinux is relabelling a volume with very many files. If the node has just
      crashed, the holder may be a stale record.
    checks:
      - 'iostat -x 1 3; sudo crictl ps -a{{ if ne .container "<container>" }} --name {{ .container }}{{ end }} # on the node'
    fixes:
      - >-
        Use a faster disk or start fewer pods at once; avoid recursive relabelling of large volumes. Remove a stale
        holder with `sudo crictl rm` or `sudo crictl rmp`.
    references: [https://github.com/cri-o/cri-o]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: failed to reserve container name "web_web-0_shop_41_0": name "web_web-0_shop_41_0" is reserved for "9f3c"
      - fires: false
        because: routine
        log: |
          Normal  Created  20s (x6 over 4m)  kubelet  Created container web
      - fires: false
        quiet: true
        because: the next attempt worked
        log: |
          Warning  Failed   3m  kubelet  Error: failed to reserve container name "cart_cart-0_shop_7d1f_0": name "cart_cart-0_shop_7d1f_0" is reserved for "9f3c"
          Normal   Started  2m  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = pod sandbox with name "k8s_cart-0_shop_7d1f_0" already exists
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: the container name "k8s_cart_cart-0_shop_7d1f_0" is already in use by 9f3c. You have to remove that container to be able to reuse that name: that name is already in use

  - id: runtime.create-timeout
    title: The container runtime does not finish creating a container in time
    component: runtime
    severity: warning
    precedence: general
    confidence: medium
    scope: node
    match:
      - record: event
        pattern: 'Failed: (?:\(combined from similar events\): )?Error: context deadline exceeded'
      - pattern: 'CreateContainerError: "?context deadline exceeded'
      - pattern: 'failed to create (?:shim task|containerd task): context deadline exceeded'
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed]
    explanation: >-
      The kubelet gave up after runtimeRequestTimeout. A slow or overloaded disk is the usual reason, or a volume with
      many files that is being relabelled.
    checks:
      - 'iostat -x 1 3; sudo journalctl -u containerd -u crio --since -10m # on the node'
    fixes:
      - Start fewer pods at once on the node or give it a faster disk, or move the pod to another node.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: context deadline exceeded
      - fires: false
        because: a probe
        log: |
          Warning  Unhealthy  20s (x6 over 4m)  kubelet  Readiness probe failed: context deadline exceeded
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: failed to create shim task: context deadline exceeded: unknown

  - id: runtime.stop-failed
    title: The container runtime cannot stop a container, so {{ or .pod "its pod" }} stays Terminating
    component: runtime
    severity: warning
    precedence: general
    confidence: medium
    match:
      - text:
          - tried to kill container, but did not receive an exit event
          - failed to exit within 10 seconds of kill
        except: 'destroy network|teardown pod|NotFound|No such container'
      - pattern:
          - 'error killing pod: .{0,3}failed to "?Kill(?:Container|PodSandbox)'
          - 'Stop(?:Container|PodSandbox) for .*?failed to (?:stop|kill) container'
          - '(?:failed to stop (?:sandbox )?container|an error occurs during waiting for container) .*?(?:to be killed|wait container).*?context deadline exceeded'
          - 'failed to handle container TaskExit event.*?context deadline exceeded'
        except: 'destroy network|teardown pod|NotFound|No such container'
    for: 2m
    explanation: >-
      The container's processes outlive SIGKILL or its shim does not answer. They are usually in uninterruptible sleep
      on a dead NFS mount or a failing disk.
    checks:
      - 'ps -eo state,pid,wchan:30,cmd | grep ''^D'' # on the node'
    fixes:
      - >-
        Restore the storage that the container's processes wait for, or drain and reboot the node. Force-deleting the
        pod leaves the processes running.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          Warning  FailedKillPod  20s (x6 over 4m)  kubelet  error killing pod: failed to "KillContainer" for "web" with KillContainerError: "rpc error: code = Unknown desc = an error occurs during waiting for container"
      - fires: false
        because: routine
        log: |
          Normal  Killing  20s (x6 over 4m)  kubelet  Stopping container web

  - id: runtime.message-too-large
    title: So many dead containers have piled up that the kubelet can no longer list them
    component: runtime
    severity: critical
    scope: node
    match:
      pattern:
        - '(?:ListPodSandbox|ListContainers|Unable to retrieve pods|garbage collection failed).*?message larger than max'
        - 'ContainerGCFailed.*?message larger than max'
        - Failed to list pod stats.*?message larger than max
    for: 30s
    causes: [kubelet.pleg-unhealthy, node.not-ready]
    explanation: >-
      The list of containers or sandboxes exceeds the gRPC message size limit. Garbage collection needs that same list,
      so the node cannot recover by itself. A failing Job or CronJob usually made them.
    checks:
      - 'sudo crictl pods -q | wc -l; sudo ctr -n k8s.io containers ls -q | wc -l # on the node'
    fixes:
      - >-
        Stop the Job or CronJob that creates them. Then remove the dead ones, whose logs go with them, with `sudo crictl
        pods --state NotReady -q | xargs sudo crictl rmp`. If crictl fails on the same limit, use `sudo ctr -n k8s.io
        containers rm`, which refuses running ones.
    references: [https://kubernetes.io/docs/concepts/architecture/garbage-collection/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "ListPodSandbox with filter from runtime service failed" err="rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (16790000 vs. 16777216)"
      - fires: false
        because: another service
        log: |
          rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] "Failed to list pod stats" err="rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (16794825 vs. 16777216)"

  - id: runtime.mount-busy
    title: '{{ or .pod "A container" }}''s filesystem or network namespace cannot be removed, because its mount has leaked into another namespace'
    component: runtime
    severity: warning
    match:
      - pattern: (?:failed to remove root filesystem|unable to remove filesystem|failed to unmount target /run/containerd|failed to remove sandbox root).*?device or resource busy
      - pattern: '(?:unlinkat|remove) (?:/var)?/run/netns/\S+ device or resource busy'
    for: 5m
    causes: [runtime.stop-failed]
    explanation: >-
      Another process, often a monitoring agent that mounts the host's root, still holds the mount, so the pod stays
      Terminating. On RHEL 7 kernels this needs fs.may_detach_mounts.
    checks:
      - 'sysctl fs.may_detach_mounts; sudo grep -l overlay /proc/*/mountinfo # on the node'
    fixes:
      - Set `fs.may_detach_mounts=1`, or restart the process that holds the mount.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] RemoveContainer failed: driver "overlay2" failed to remove root filesystem for 9f3c: remove /var/lib/docker/overlay2/9f3c/merged: device or resource busy
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "RemoveContainer" containerID="9f3c"
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 kubelet[904]: E0412 08:15:02.000000     904 kubelet.go:71] "StopPodSandbox from runtime service failed" err="failed to remove network namespace for sandbox \"7be1\": unlinkat /run/netns/cni-52d0: device or resource busy"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: level=error msg="Handler for DELETE returned error: unable to remove filesystem: unlinkat /var/lib/docker/containers/9f3c/mounts/shm: device or resource busy"

  - id: runtime.image-store-corrupt
    title: The runtime's local image store is damaged
    component: runtime
    severity: critical
    confidence: medium
    precedence: exact
    scope: node
    match:
      - text: layer not known
        except: 'collect filesystem stats'
      - pattern:
          - 'error creating overlay mount to .*?no such file'
          - '(?:readlink|lstat) /var/lib/(?:containers/storage|docker)/overlay.*?(?:invalid argument|no such file)'
          - 'failed to (?:create containerd container|stat parent|prepare extraction snapshot|create snapshot).*?(?:parent snapshot \S+ does not exist|missing parent|snapshots/\d+/fs: no such file)'
          - 'error unpacking image: .*?content digest \S+ not found'
          - 'error creating read-write layer with ID.*?no such file'
          - 'failed to rename: rename \S+/snapshots/new-\d+ \S+ file exists'
          - 'failed to get image from containerd .*?not found'
          - 'failed to (?:prepare extraction snapshot|commit snapshot|create snapshot).*?(?:bucket: not found|already exists)'
          - 'RWLayer of container \w+ is unexpectedly nil'
          - 'blob \S+ expected at /var/lib/\S+ blob not found'
        except: 'collect filesystem stats|Can not stat'
      - pattern:
          - 'failed to mount rootfs component.{0,400}?: no such file or directory'
          - error creating overlay mount to .*?too many levels of symbolic links
          - failed to get image(?:Fs)? (?:stats|info).*?layer does not exist
      - text: 'Error response from daemon: layer does not exist'
      - pattern: 'failed to create (?:prepare snapshot dir|temp dir).{0,200}?/snapshots(?:/\S+)?: no such file'
      - record: event
        pattern: 'Failed: Error: image not known'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed]
    explanation: >-
      The runtime's records name image layers or snapshots that are missing or corrupt on disk. That follows a power
      loss, a full disk, files deleted by hand from its data directory, or a data disk that was not mounted when the
      runtime started.
    checks:
      - 'sudo crictl images; sudo journalctl --list-boots | tail -3 # on the node'
      - 'findmnt -T /var/lib/containerd; findmnt -T /var/lib/containers; findmnt -T /var/lib/docker  # is the data disk there?'
    fixes:
      - >-
        If the data disk is not mounted, mount it and restart the runtime. Otherwise make sure that the image can still
        be pulled, then remove it and pull it again.
      - >-
        Only if that fails for several images: drain the node, stop the runtime and clear its storage (`sudo crio wipe
        -f` for CRI-O). That deletes all local images and containers, including any that no registry has.
    references: [https://github.com/cri-o/cri-o]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox with name "k8s_web": layer not known
      - fires: false
        because: routine
        log: |
          Normal  Pulled  20s (x6 over 4m)  kubelet  Container image "web:1" already present on machine
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to get image from containerd "sha256:4f2a": image "registry.example/cart:3": not found
      - fires: false
        quiet: true
        because: a container deleted a file while its size was being measured
        log: |
          level=error msg="Can not stat \"/var/lib/docker/overlay2/9c1e/merged/tmp/a\": lstat /var/lib/docker/overlay2/9c1e/merged/tmp/a: no such file or directory"
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create shim task: failed to mount rootfs component: no such file or directory: unknown
      - fires: true
        log: |
          Warning  Failed  9s (x4 over 6m)  kubelet  Failed to pull image "cart:2.4": failed to prepare extraction snapshot "extract-7be1": failed to rename: rename /var/lib/containerd/snapshots/new-41 /var/lib/containerd/snapshots/77: file exists
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: Error response from daemon: layer does not exist
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: failed to create containerd container: failed to create prepare snapshot dir: failed to create temp dir: stat /srv/runtime/io.containerd.snapshotter.v1.overlayfs/snapshots: no such file or directory
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: image not known
      - fires: false
        because: Docker is newer than its client, and the images are whole
        log: |
          Warning  InspectFailed  20s (x9 over 6m)  kubelet  Failed to inspect image "web:1": Id or size of image "web:1" is not set

  - id: runtime.overlay-unsupported
    title: The filesystem under the runtime's data directory cannot hold overlayfs
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - does not support d_type
          - snapshotter cannot be enabled for
          - 'error initializing graphdriver: driver not supported'
      - pattern:
          - 'overlayfs: (?:filesystem on ''\S+'' not supported as upperdir|upper fs does not support RENAME_WHITEOUT)'
          - '''overlay'' is not supported over'
          - failed to mount rootfs component.*?overlay.*?(?:invalid argument|no such device)
      - pattern:
          - 'error creating overlay mount to \S+ (?:invalid argument|no such device)'
          - 'failed to mount /var/lib/\S+/tmpmounts/\S+ (?:invalid argument|no such device)'
      - pattern: (?:failed to create server|failed to start daemon|error initializing graphdriver).*?formatted without d_type support
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [pod.sandbox-failed, pod.start-failed, runtime.cri-not-served, runtime.start-failed]
    explanation: >-
      The overlay snapshotter or storage driver needs ext4, or XFS made with ftype=1. It does not work on NFS, on older
      ZFS, on another overlay, or without the overlay kernel module.
    checks:
      - 'findmnt -T /var/lib/containerd; grep overlay /proc/filesystems # on the node'
    fixes:
      - >-
        Move the data directory to a supported filesystem, or choose the native, zfs or fuse-overlayfs snapshotter.
        Images are pulled again.
    references: [https://docs.docker.com/engine/storage/drivers/overlayfs-driver/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="failed to load plugin io.containerd.snapshotter.v1.overlayfs" error="/var/lib/containerd does not support d_type"
      - fires: false
        because: an unused snapshotter
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=info msg="skip loading plugin \"io.containerd.snapshotter.v1.zfs\"..." error="skip plugin"
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd container: failed to mount /var/lib/containerd/tmpmounts/containerd-mount41: invalid argument
      - fires: true
        log: |
          Mar 01 10:00:00 node-a crio[812]: level=fatal msg="failed to create server: overlay: the backing xfs filesystem is formatted without d_type support"
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 6m)  kubelet  Failed to create pod sandbox: failed to create containerd task: failed to mount rootfs component &{overlay overlay [workdir=/var/lib/containerd/snapshots/7/work]}: no such device: unknown

  - id: runtime.reported-down
    title: The kubelet reports that the container runtime is down or hung
    component: runtime
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      - text: container runtime is down
        except:
          - 'synchronization - \[container runtime is down(?:\]| PLEG.*?2562047h)|pleg has yet to be successful|2562047h'
          - 'network state unknown'
      - text: 'container runtime is not up'
    for: 30s
    recovery:
      - text: just became ready
        scope: node
      - pattern: 'Node %{NAME:node} status is now: NodeReady'
        scope: node
    causes: [kubelet.pleg-unhealthy, node.not-ready]
    explanation: >-
      Its status check of containerd, CRI-O or Docker has failed for 30 seconds, so it stops managing pods and marks the
      node NotReady. The runtime has crashed, is restarting, or does not respond.
    checks:
      - 'systemctl status containerd crio docker; time sudo crictl info # on the node'
      - 'sudo journalctl -u containerd -u crio -u docker --no-pager -n 40 # on the node'
    fixes:
      - >-
        Restart the runtime, as with `sudo systemctl restart containerd`, which leaves running containers alone.
        Restarting Docker without live-restore stops them all.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Skipping pod synchronization" err="container runtime is down"
      - fires: false
        because: old releases print this at every start
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] skipping pod synchronization - [container runtime is down]
      - fires: true
        log: |
          I0301 10:00:00.000000 812 main.go:120] Skipping pod synchronization, container runtime is not up.

  - id: runtime.log-file-corrupt
    title: A container's log file is corrupt
    severity: warning
    scope: node
    match:
      pattern:
        - '(?:Error streaming logs|error from daemon in stream: Error grabbing logs): (?:invalid character|unexpected EOF)'
        - 'failed to get parse function: unsupported log format'
    lasts: 10m
    explanation: >-
      The log file holds NUL bytes or a torn line, left by a power loss, a full disk or an outside log rotation that
      truncates it. The container runs, but its log cannot be read past that place.
    checks:
      - 'sudo grep -rlP ''\x00'' /var/log/pods /var/lib/docker/containers --include=''*.log'' # on the node'
    fixes:
      - >-
        Copy the file if you need it. Then delete the pod, which loses its emptyDir volumes, so that it gets a new log
        file. Leave rotation to the kubelet.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/logging/#log-rotation
    tests:
      - fires: true
        log: |
          failed to get parse function: unsupported log format: "\x00\x00\x00"
      - fires: false
        quiet: true
        because: the reader went away
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="Error streaming logs: write unix /run/docker.sock->@: write: broken pipe"

  - id: runtime.endpoint-not-set
    title: crictl tries the removed dockershim socket, because no runtime endpoint is set
    severity: warning
    scope: node
    match:
      level: fatal
      pattern: 'dial unix \S*dockershim\.sock: connect: no such file'
    lasts: 10m
    causes:
      - runtime.other-runtime-absent
      - process.fatal-error
    explanation: >-
      Without /etc/crictl.yaml it starts with the first of its default sockets, which has not existed since Kubernetes
      1.24. The runtime itself may be healthy.
    checks:
      - 'cat /etc/crictl.yaml; ls /run/containerd/containerd.sock /run/crio/crio.sock # on the node'
    fixes:
      - Run `sudo crictl config runtime-endpoint unix:///run/containerd/containerd.sock`, or name your runtime's socket.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
    tests:
      - fires: true
        log: |
          FATA[0000] listing containers: rpc error: code = Unavailable desc = "transport: Error while dialing dial unix /var/run/dockershim.sock: connect: no such file or directory"
      - fires: false
        quiet: true
        because: it goes on to the next socket
        log: |
          ERRO[0000] unable to determine runtime API version: "transport: Error while dialing dial unix /var/run/dockershim.sock: connect: no such file or directory"

  - id: runtime.stream-server-failed
    title: The runtime's streaming server cannot listen, so its CRI service exits
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'stream server error: listen tcp(?!.*address already in use)'
        - 'Failed to start streaming server.{0,20}listen tcp(?!.*address already in use)'
    fatal: true
    recovery: {pattern: '%{RUNTIME_STARTED}'}
    causes: [runtime.start-failed, runtime.unreachable]
    explanation: >-
      containerd serves exec and port-forward on stream_server_address. That name does not resolve or the address is not
      on this host: localhost is missing from /etc/hosts, the loopback interface is down, or the node's address changed.
    checks:
      - 'sudo containerd config dump | grep stream_server # on the node'
      - 'getent hosts localhost; ip address show lo # on the node'
    fixes:
      - Set stream_server_address to 127.0.0.1, or restore the localhost entry, and restart containerd.
    references: [https://github.com/containerd/containerd/blob/main/docs/cri/config.md]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="Failed to run CRI service" error="stream server error: listen tcp: lookup localhost on 10.8.0.2:53: no such host"
      - fires: false
        because: a normal start
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Start streaming server"

  - id: runtime.still-starting
    title: containerd has not finished starting, so it refuses CRI calls
    component: runtime
    severity: critical
    scope: node
    match:
      pattern:
        - 'desc = server is not initialized yet'
    for: 2m
    recovery: {text: [Starting kubelet main sync loop, just became ready], scope: node}
    causes: [kubelet.start-failed, runtime.reported-down, kubelet.pleg-unhealthy, node.not-ready]
    explanation: >-
      Before it serves, the CRI plugin reloads every sandbox and container. That takes seconds. If it goes on, a hung
      shim, thousands of dead containers or a slow disk hold it up, and the kubelet exits or the node stays NotReady.
    checks:
      - 'sudo journalctl -u containerd -n 50 # on the node'
      - 'sudo ctr -n k8s.io containers list -q | wc -l # on the node'
    fixes:
      - Wait for it. If it is stuck, end the shim that it waits for, which kills that pod, or reboot the node.
    references: [https://github.com/containerd/containerd/blob/main/docs/cri/architecture.md]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: unable to determine runtime API version: rpc error: code = Unknown desc = server is not initialized yet"
      - fires: false
        because: the next start worked
        log: |
          E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: unable to determine runtime API version: rpc error: code = Unknown desc = server is not initialized yet"
          I0301 10:00:11.000000 840 kubelet.go:2000] "Starting kubelet main sync loop"

  - id: runtime.already-running
    title: The container runtime cannot start, because another copy runs or left its files behind
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - pid file found, ensure docker is not running
          - ensure docker is not running or delete
          - error while opening volume store metadata database
      - pattern:
          - failed to get listener for main (?:ttrpc )?endpoint.*?(?:already in use|is a directory)
          - 'can''t create unix socket \S+: is a directory'
    fatal: true
    recovery: {pattern: '%{RUNTIME_STARTED}'}
    causes: [runtime.start-failed]
    explanation: >-
      A second daemon (a snap, a manual start, one bundled with the distribution) holds the socket, PID file or
      database, or a stale one remains after a crash. If the socket's path is a directory, a pod's hostPath mount
      created it while the runtime was down.
    checks:
      - 'pgrep -a ''dockerd|containerd$''; ls -ld /run/docker.* /run/containerd/*.sock* # on the node'
    fixes:
      - >-
        Stop the extra daemon. Only if the check shows none, remove the stale PID file, or the empty directory that has
        the socket's name, and start the service. Leave its data directory alone.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a dockerd[812]: failed to start daemon: pid file found, ensure docker is not running or delete /var/run/docker.pid
      - fires: true
        log: |
          Mar 01 10:00:00 node-a containerd[812]: containerd: failed to get listener for main ttrpc endpoint: is a directory
      - fires: false
        because: it is serving
        log: |
          Mar 01 10:00:00 node-a containerd[812]: level=info msg=serving... address=/run/containerd/containerd.sock

  - id: runtime.start-timeout
    title: '{{ .program }} hangs while starting, until systemd gives up on it'
    component: runtime
    severity: critical
    confidence: medium
    scope: node
    match:
      pattern: '(?<![\w.-])(?<program>containerd|crio|docker)\.service:? start operation timed out'
    fatal: true
    recovery:
      - {pattern: '%{RUNTIME_STARTED}', scope: node}
      # A unit that can time out is of Type=notify, so this means ready. Of other units it would not.
      - {pattern: 'Started (?:\w+\.service - )?(?:containerd container runtime|Docker Application Container Engine)', scope: node}
    causes: [runtime.start-failed, runtime.unreachable, systemd.unit-failing]
    caused_by: [{signature: [node.disk-stalled, node.hung-task, containerd.database-locked], scope: node}]
    explanation: >-
      The runtime did not report ready within TimeoutStartSec. It goes through the containers of its last run first, and
      waits there for a hung or dead shim, a stuck mount, a slow disk, or a lock that an older instance holds.
    checks:
      - 'sudo journalctl -u {{ .program }} -n 40 --no-pager # on the node'
      - 'ps -eo pid,stat,etime,cmd | grep -E ''shim|conmon| D'' # on the node'
    fixes:
      - >-
        Raise TimeoutStartSec if it is only slow. Otherwise drain the node and reboot it, which ends the old shims and
        empties the state under /run.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Mar 01 10:01:30 worker-2 systemd[1]: containerd.service: start operation timed out. Terminating.
          Mar 01 10:01:31 worker-2 systemd[1]: Failed to start containerd container runtime.
      - fires: false
        because: the next start worked
        log: |
          Mar 01 10:01:30 worker-2 systemd[1]: containerd.service: start operation timed out. Terminating.
          Mar 01 10:01:50 worker-2 systemd[1]: Started containerd.service - containerd container runtime.

  - id: runtime.stopped
    title: 'The container runtime {{ .name }} is stopped{{ with .node }} on {{ . }}{{ end }}{{ with .lasted }}, and has been for {{ . }}{{ end }}'
    component: runtime
    severity: critical
    scope: node
    # Hosts have runtimes that they do not use. A unit that never ran has no time.
    match:
      object: Unit
      state: failing
      where: >-
        phase == "inactive" && since > 0 && name matches "^(containerd|crio|docker|cri-docker)$" &&
        none(units, .name matches "^(containerd|crio|k3s|rke2|k0s)" && .state == "well" || .name == "docker" && name == "crio" && .state == "well") &&
        (node.state != "well" || since < 600 && any(node.pods, .state != "well" && .state != "finished"))
    let:
      lasted: span(since)
    by: [name]
    for: 1m
    causes:
      - {signature: [runtime.unreachable, runtime.reported-down, node.not-ready, pod.stuck-creating], scope: node}
    explanation: >-
      Somebody or something stopped the unit, so systemd does not restart it.
      The kubelet can neither start nor watch containers, and the node turns NotReady.
    checks:
      - 'sudo journalctl -u {{ .name }} --no-pager -n 30 # on {{ .node }}'
    fixes:
      - Unless it is down for maintenance, run `sudo systemctl enable --now {{ .name }}` on {{ .node }}.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/]
    tests:
      - fires: true
        says: containerd is stopped on node-a
        log: |
          $ systemctl status containerd
          ● containerd.service - containerd
               Loaded: loaded (/etc/systemd/system/containerd.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped containerd.
      - fires: false
        quiet: true
        because: the node uses another runtime
        log: |
          $ systemctl status docker
          ● docker.service - docker
               Loaded: loaded (/etc/systemd/system/docker.service; enabled; vendor preset: enabled)
               Active: inactive (dead) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Stopped docker.
          $ systemctl status containerd
          ● containerd.service - containerd
               Loaded: loaded (/etc/systemd/system/containerd.service; enabled; vendor preset: enabled)
               Active: active (running) since Sun 2026-03-01 09:56:00 UTC; 4min ago

          Mar 01 09:56:00 node-a systemd[1]: Started containerd.
