version: 1
signatures:
  - id: node.inotify-instances-exhausted
    title: '{{ or .node "The node" }}''s inotify instance limit is used up, so programs cannot watch files'
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - on the number of inotify instances has been reached
          - inotify instance limit reached
        except: 'accept4?:|socket:'
      - pattern:
          - 'inotify_init1?(?:\(\))?(?: failed)?: too many open files'
          - (?:watch|inotify|fsnotify|cAdvisor).{0,60}?too many open files
          - too many open files.{0,40}?(?:inotify|watcher)
          - 'Failed to (?:allocate manager object|create control group inotify object): Too many open files'
        except: 'accept4?:|socket:'
    lasts: 10m
    causes: [node.files-exhausted]
    explanation: >-
      All containers that run as one user share fs.inotify.max_user_instances, which is only 128 by default. The error
      speaks of open files, but raising the file descriptor limit rarely helps.
    checks:
      - 'sysctl fs.inotify.max_user_instances; sudo find /proc/*/fd -lname anon_inode:inotify 2>/dev/null | wc -l # on the node'
    fixes:
      - >-
        Set `fs.inotify.max_user_instances=8192` in /etc/sysctl.d on the node (the host, for kind) and run `sudo sysctl
        --system`.
    references: [https://kind.sigs.k8s.io/docs/user/known-issues/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to create fsnotify watcher: too many open files"
      - fires: false
        because: sockets ran out
        log: |
          http: Accept error: accept tcp [::]:8080: accept4: too many open files; retrying in 1s

  - id: node.inotify-watches-exhausted
    title: '{{ or .node "The node" }}''s inotify watch limit is used up; the disk is not full'
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - System limit for number of file watchers reached
          - inotify watch limit reached
          - inotify resources exhausted
          - inotify cannot be used, reverting to polling
        except: (?:write|mkdir|open) /
      - pattern: (?:inotify|watch).{0,300}?no space left on
        except: (?:write|mkdir|open) /
      - pattern: 'Failed to start cAdvisor"? (?:err=")?inotify_add_watch [^\s:]*>\s*$'
    lasts: 10m
    explanation: >-
      The kernel reports an exhausted fs.inotify.max_user_watches as a lack of space. The kubelet watches every cgroup,
      and log shippers and development servers take many more.
    checks:
      - >-
        sysctl fs.inotify.max_user_watches; sudo sh -c 'grep -c ^inotify /proc/[0-9]*/fdinfo/*' 2>/dev/null | sort -t: -k2 -n | tail -3 # on the node
    fixes:
      - Set `fs.inotify.max_user_watches=1048576` in /etc/sysctl.d and run `sudo sysctl --system`.
    references: [https://kind.sigs.k8s.io/docs/user/known-issues/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device"
      - fires: false
        because: a full disk
        log: |
          write /var/log/watchdog.log: no space left on device
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/dev>

  - id: node.files-exhausted
    title: '{{ or .component "A process" }} has run out of file descriptors'
    severity: critical
    confidence: medium
    match:
      pattern: too many open files(?! in system)
    for: 30s
    causes:
      - pod.sandbox-failed
      - pod.start-failed
      - kubelet.pleg-unhealthy
    explanation: >-
      It has reached its open file limit (ulimit nofile), through load or a leak of sockets or files. If this happens
      right at start-up, the node's fs.inotify.max_user_instances is the likelier limit.
    checks:
      - 'sudo find /proc -maxdepth 3 -path ''/proc/*/fd/*'' 2>/dev/null | cut -d/ -f3 | uniq -c | sort -n | tail -3 # on the node: open files and PID; compare with /proc/PID/limits'
      - 'sysctl fs.inotify.max_user_instances # on the node'
    fixes:
      - Raise LimitNOFILE of the service or the runtime, or the inotify limit. Restart a process that leaks.
    references: [https://docs.kernel.org/admin-guide/sysctl/fs.html]
    tests:
      - fires: true
        log: |
          http: Accept error: accept tcp [::]:8080: accept4: too many open files; retrying in 1s
      - fires: false
        because: a setting
        log: |
          Max open files 1048576 1048576 files

  - id: node.file-table-full
    title: '{{ or .node "The node" }} has run out of file descriptors for all processes'
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: too many open files in system
      - pattern: 'VFS: file-max limit \d+ reached'
    lasts: 10m
    causes: [node.files-exhausted, runtime.not-responding, pod.sandbox-failed, pod.start-failed, node.not-ready]
    explanation: The kernel-wide fs.file-max is reached, usually because one process leaks sockets or files.
    checks:
      - 'cat /proc/sys/fs/file-nr; sudo find /proc/*/fd -type l 2>/dev/null | cut -d/ -f3 | uniq -c | sort -n | tail -3 # on the node'
    fixes:
      - Restart the process that holds most of them, and raise fs.file-max.
    references: [https://docs.kernel.org/admin-guide/sysctl/fs.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: VFS: file-max limit 400000 reached
      - fires: false
        because: a setting
        log: |
          fs.file-max = 400000

  - id: node.pids-exhausted
    title: 'No more processes or threads can be created: a PID limit is reached'
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - failed to create new OS thread
          - fork rejected by pids controller
          - 'The node was low on resource: pids'
      - pattern:
          - '(?:fork/exec \S+|\bfork(?:: retry)?|Failed to fork|can''t fork|pthread_create failed): resource temporarily unavailable'
          - unable to create (?:new )?native thread
          - '(?:The node had condition: |nodeCondition=)\["?PIDPressure'
          - 'Node %{NAME:node} status is now: NodeHasInsufficientPID'
      - record: node
        where: condition == "PIDPressure" && status == "True"
      - pattern: 'runtime: program exceeds \d+-thread limit'
      - pattern: 'exec user process caused:? "?resource temporarily unavailable'
    lasts: 10m
    recovery:
      - pattern: 'Node %{NAME:node} status is now: NodeHasSufficientPID'
        scope: node
    causes:
      - pod.evicted
      - pod.probe-failed
      - pod.sandbox-failed
      - pod.start-failed
      - runc.crashed
      - runtime.not-responding
      - kubelet.pleg-unhealthy
      - node.not-ready
    explanation: >-
      A workload leaks threads or zombie processes, and has used up kernel.pid_max, its pod's podPidsLimit or a unit's
      TasksMax. Every fork then fails, those of runc and exec probes included.
    checks:
      - 'ps -eo nlwp,pid,cmd --sort=-nlwp | head; sysctl kernel.pid_max # on the node'
    fixes:
      - Restart the workload that holds them and contain it with podPidsLimit. Raise the limit if the use is legitimate.
    references: [https://kubernetes.io/docs/concepts/policy/pid-limiting/]
    tests:
      - fires: true
        log: |
          runtime: failed to create new OS thread (have 14 already; errno=11)
      - fires: false
        because: a lock is held
        log: |
          flock /run/xtables.lock: resource temporarily unavailable
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: runtime: program exceeds 10000-thread limit
      - fires: true
        log: |
          standard_init_linux.go:228: exec user process caused: resource temporarily unavailable

  - id: node.keyring-exhausted
    title: The kernel's keyring quota is used up, so no container can start
    component: kernel
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: '(?:could not create session key|unable to (?:join|create) session key(?:ring)?|create keyring \S+): .{0,40}?(?:disk quota exceeded|no space left)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      Each container takes a session key, and kernel.keys.maxkeys allows a user only 200. Despite the wording, no disk
      is involved.
    checks:
      - 'cat /proc/key-users # on the node'
    fixes:
      - Raise kernel.keys.maxkeys and kernel.keys.maxbytes (root_maxkeys for root) on the host.
    references: [https://docs.kernel.org/security/keys/core.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: unable to join session keyring: unable to create session key: disk quota exceeded: unknown
      - fires: false
        because: a real quota
        log: |
          write /data/a: disk quota exceeded

  - id: node.mounts-exhausted
    title: '{{ or .node "The node" }}''s mount table or namespace limit is full'
    component: kernel
    severity: critical
    precedence: exact
    confidence: medium
    scope: node
    match:
      pattern:
        - '(?:error mounting|failed to mount).*?no space left on'
        - '(?:unshare|failed to create netns|nsenter).{0,60}?no space left on'
        - 'failed to (?:setup netns|create namespace).{0,60}?no space left on'
      except: '(?:mkdir|write|open) /'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed, volume.mount-failed]
    explanation: >-
      mount and unshare report fs.mount-max (100,000) and the user.max_*_namespaces limits as a lack of space. Leaked
      mounts, doubled by Bidirectional propagation at each restart, are the usual reason.
    checks:
      - 'wc -l /proc/mounts; sysctl fs.mount-max user.max_mnt_namespaces user.max_user_namespaces # on the node'
    fixes:
      - Fix the pod that leaks mounts, then drain and reboot the node. Raise a namespace limit that is zero.
    references: [https://docs.kernel.org/admin-guide/sysctl/fs.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: error during container init: error mounting "/var/lib/kubelet" to rootfs at "/host": no space left on device: unknown
      - fires: false
        because: a full disk
        log: |
          mkdir /var/lib/kubelet/pods/41: no space left on device

  - id: node.shm-too-small
    title: '{{ or .pod "The container" }}''s shared memory (/dev/shm) is too small'
    severity: warning
    precedence: exact
    match:
      - text: insufficient shared memory (shm)
      - pattern:
          - could not resize shared memory segment.*?No space left
          - '/dev/shm/\S*: no space left on'
    lasts: 10m
    explanation: >-
      Containers get 64 MiB of /dev/shm, which databases and data loaders soon fill. The node's disk is not full.
    checks:
      - kubectl exec -n {{ .namespace }} {{ .pod }} -- df -h /dev/shm
    fixes:
      - 'Mount an emptyDir with `medium: Memory` at /dev/shm. It counts against the memory limit.'
    references: [https://kubernetes.io/docs/concepts/storage/volumes/#emptydir]
    tests:
      - fires: true
        log: |
          ERROR:  could not resize shared memory segment "/PostgreSQL.41" to 8388608 bytes: No space left on device
      - fires: false
        because: a full disk
        log: |
          write /data/a: no space left on device

  - id: node.aio-exhausted
    title: '{{ or .node "The node" }}''s asynchronous I/O limit (fs.aio-max-nr) is used up'
    component: kernel
    severity: warning
    precedence: exact
    scope: node
    match:
      - text: Could not setup Async I/O
      - pattern: io_setup(?:\(\))? failed with EAGAIN
    lasts: 10m
    explanation: Databases on one node share the kernel's AIO contexts, and the next one cannot start.
    checks:
      - 'sysctl fs.aio-nr fs.aio-max-nr # on the node'
    fixes:
      - >-
        Run `sudo sysctl fs.aio-max-nr=1048576` on the node, or more if it is that already, and keep it in
        /etc/sysctl.d.
    references: [https://docs.kernel.org/admin-guide/sysctl/fs.html]
    tests:
      - fires: true
        log: |
          [ERROR] InnoDB: io_setup() failed with EAGAIN after 5 attempts.
      - fires: false
        because: routine
        log: |
          [Note] InnoDB: Using Linux native AIO

  - id: node.nofile-too-high
    title: '{{ or .pod "The container" }} inherits so high an open file limit that the program runs out of memory'
    component: runtime
    severity: warning
    precedence: exact
    match:
      text: unable to allocate file descriptor table
    fatal: true
    causes: [pod.oom-killed, pod.crash-loop]
    explanation: >-
      With `LimitNOFILE=infinity` in the runtime's unit, newer systemd grants about a billion descriptors, and programs
      that size a table by that limit exhaust their memory.
    checks:
      - 'systemctl show containerd -p LimitNOFILE # on the node'
    fixes:
      - Set `LimitNOFILE=1048576` in a drop-in for the runtime and restart it.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          library initialization failed - unable to allocate file descriptor table - out of memory
      - fires: false
        because: a setting
        log: |
          LimitNOFILE=1048576
