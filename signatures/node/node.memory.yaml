version: 1
signatures:
  - id: node.out-of-memory
    title: '{{ or .node "The node" }} ran out of memory, and the kernel''s OOM killer ended {{ or .victim "a process" }}'
    component: kernel
    severity: critical
    scope: node
    match:
      - text:
          - Out of memory and no killable processes
          - System is deadlocked on memory
      - pattern:
          - 'System OOM encountered(?:, victim process: (?<victim>[^,]+))?'
          - '(?<!cgroup )Out of memory: Kill(?:ed)? process(?: \d+ \((?<victim>[^)]+))?'
          - 'oom-kill:constraint=CONSTRAINT_NONE(?:.*?task=(?<victim>[^,]+))?'
          - 'Killed /\S+ due to memory (?:pressure|used)'
    lasts: 15m
    causes:
      - node.oom-killer
      - pod.oom-killed
      - node.not-ready
      - node.stopped-reporting
      - node.memory-pressure
      - runtime.not-responding
      - node.hung-task
    explanation: >-
      The whole machine, not one container's limit, was exhausted before the kubelet could evict anything. Pods without
      memory limits, or too little reserved for the system, let this happen; the node often freezes or flaps NotReady
      meanwhile.
    checks:
      - 'sudo journalctl -k | grep -A40 ''invoked oom-killer'' | tail -80 # on the node'
      - kubectl top pods -A --sort-by=memory | head
    fixes:
      - Set memory limits and honest requests, raise systemReserved and the eviction threshold, or use larger nodes.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: Out of memory: Killed process 4121 (java) total-vm:9000000kB, anon-rss:7000000kB
      - fires: false
        because: one container's limit
        log: |
          Mar 01 10:00:00 worker-2 kernel: Memory cgroup out of memory: Killed process 4121 (java) total-vm:900000kB

  - id: node.oom-killer
    title: The kernel's OOM killer ended a process for lack of memory
    component: kernel
    severity: warning
    precedence: general
    confidence: medium
    scope: node
    match:
      text:
        - invoked oom-killer
        - has been killed by the OOM killer
        - Failed with result 'oom-kill'
        - 'oom_reaper: reaped process'
        - or sacrifice child
    lasts: 10m
    causes: [pod.oom-killed, systemd.unit-failing]
    explanation: >-
      Either a container reached its memory limit or the whole node ran out. The kernel's report that follows says
      which: CONSTRAINT_MEMCG is a limit, CONSTRAINT_NONE the node.
    checks:
      - 'sudo journalctl -k | grep -i -e oom-kill: -e ''out of memory'' # on the node'
    fixes:
      - >-
        For CONSTRAINT_MEMCG, raise the memory limit of the container that was killed. For CONSTRAINT_NONE, move pods
        off the node or give it more memory.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=985
      - fires: false
        because: start-up
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Starting OOM watcher"

  - id: node.page-allocation-failed
    title: The kernel cannot allocate memory for itself
    component: kernel
    severity: warning
    confidence: medium
    scope: node
    match:
      - text:
          - 'SLUB: Unable to allocate memory on node'
          - vmap allocation for size
          - 'percpu: allocation failed'
          - possible memory allocation deadlock
      - pattern: 'page allocation failure[:.] order'
    lasts: 10m
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      Memory is short, or too fragmented for a contiguous block, so creating network namespaces and containers can fail
      while `free` looks fine. On 3.10 kernels, leaked kmem cgroup accounting does this.
    checks:
      - 'cat /proc/buddyinfo; sudo slabtop -o | head -15 # on the node'
    fixes:
      - Write 1 to /proc/sys/vm/compact_memory and raise vm.min_free_kbytes, or drain and reboot. Update an old kernel.
    references: [https://docs.kernel.org/admin-guide/sysctl/vm.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: runc:[1:CHILD]: page allocation failure: order:6, mode:0x10c0d0
      - fires: false
        because: boot
        log: |
          Mar 01 10:00:00 worker-2 kernel: SLUB: HWalign=64, Order=0-3, MinObjects=0, CPUs=4, Nodes=1

  - id: node.map-count-too-low
    title: '{{ or .node "The node" }}''s vm.max_map_count is too low for this workload'
    component: kernel
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: vm\.max_map_count \[\d+\] (?:is|likely) too low
    fatal: true
    explanation: >-
      Elasticsearch and OpenSearch map many files and refuse to start below 262144. The sysctl belongs to the node and
      cannot be set per pod.
    checks:
      - 'sysctl vm.max_map_count # on the node'
    fixes:
      - Run `sudo sysctl vm.max_map_count=262144` on the nodes, and keep it in /etc/sysctl.d.
    references: [https://docs.kernel.org/admin-guide/sysctl/vm.html]
    tests:
      - fires: true
        log: |
          [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      - fires: false
        because: a setting
        log: |
          vm.max_map_count = 262144

  - id: node.allocation-refused
    title: 'A process cannot get memory: {{ or .node "the node" }} or its container is out of it'
    severity: warning
    precedence: general
    scope: node
    match:
      - text:
          - 'fatal error: runtime: out of memory'
          - 'fatal error: out of memory'
          - 'runtime: cannot allocate memory'
          - There is insufficient memory for the Java Runtime Environment
      - pattern: '(?:fork/exec \S+|\bfork|\bmmap): cannot allocate memory'
    for: 30s
    causes:
      - {signature: [process.fatal-error, pod.sandbox-failed, pod.start-failed], scope: pod}
    caused_by:
      - node.out-of-memory
      - node.memory-pressure
    explanation: >-
      The kernel refused an allocation or a fork. The node's RAM is exhausted, strict overcommit
      (vm.overcommit_memory=2) or an address-space limit applies, or a 32-bit process has reached its ceiling.
    checks:
      - 'free -m; sysctl vm.overcommit_memory; ps -eo rss,comm --sort=-rss | head # on the node'
    fixes:
      - Free or add memory on the node, and set memory limits so that one pod cannot take it all.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] failed to run the hook: fork/exec /usr/sbin/iptables: cannot allocate memory
      - fires: false
        because: the process limit
        log: |
          E0301 10:00:00.000000 1 main.go:40] failed to run the hook: fork/exec /usr/sbin/iptables: resource temporarily unavailable
