version: 1
signatures:
  - id: node.hung-task
    title: Processes{{ with .task }} such as {{ . }}{{ end }} hang in the kernel
    component: kernel
    severity: critical
    confidence: medium
    scope: node
    match:
      pattern: (?:task (?<task>\S+):\d+ )?blocked for more than \d+ seconds
    lasts: 10m
    causes:
      - runtime.not-responding
      - kubelet.pleg-unhealthy
      - node.not-ready
      - node.stopped-reporting
      - etcd.slow-disk
      - runtime.stop-failed
    explanation: >-
      A task has been in uninterruptible sleep (D state) for minutes. It usually waits for a saturated or failing disk
      or a dead NFS, iSCSI or Ceph server, and sometimes for a kernel deadlock. The call trace says which.
    checks:
      - 'sudo dmesg -T | grep -A20 ''blocked for more'' | tail -40; iostat -x 1 3 # on the node'
    fixes:
      - Restore the storage. Such tasks cannot be killed, so otherwise drain and reboot the node.
    references: [https://docs.kernel.org/admin-guide/sysctl/kernel.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: INFO: task containerd:911 blocked for more than 120 seconds.
      - fires: false
        because: a setting
        log: |
          kernel.hung_task_timeout_secs = 120

  - id: node.cpu-lockup
    title: A CPU is stuck in the kernel (lockup or RCU stall), freezing {{ or .node "the node" }}
    component: kernel
    severity: critical
    scope: node
    match:
      - text:
          - Watchdog detected hard LOCKUP
          - 'BUG: workqueue lockup'
          - 'BUG: soft lockup'
          - soft lockup - CPU
          - 'NMI watchdog: BUG:'
          - rcu_sched kthread starved for
          - rcu_preempt kthread starved for
      - pattern: 'rcu_(?:sched|preempt|bh) (?:self-)?detected (?:expedited )?stall'
    lasts: 15m
    causes: [node.hung-task, runtime.not-responding, node.not-ready, node.stopped-reporting, etcd.slow-disk]
    explanation: >-
      A CPU did not schedule for many seconds. On a virtual machine the host is usually overcommitted or paused the
      guest; otherwise a kernel or driver bug is spinning.
    checks:
      - >-
        sudo dmesg -T | grep -A30 -i -e lockup -e 'detected stall' | tail -60; vmstat 1 5 # on the node; st is stolen time
    fixes:
      - Relieve the hypervisor, or update the kernel or the driver in the trace. Drain and reboot if it persists.
    references: [https://docs.kernel.org/admin-guide/lockup-watchdogs.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 26s! [kworker/3:1:88]
      - fires: false
        because: boot
        log: |
          Mar 01 10:00:00 worker-2 kernel: NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: watchdog: BUG: soft lockup

  - id: node.kernel-crash
    title: '{{ or .node "The node" }}''s kernel crashed (oops or panic)'
    component: kernel
    severity: critical
    scope: node
    match:
      - text:
          - Kernel panic - not syncing
          - Unable to handle kernel NULL pointer
          - Unable to handle kernel paging request
          - kernel BUG at
      - pattern:
          - 'BUG: (?:unable to handle (?:kernel|page fault)|kernel NULL pointer dereference)'
          - 'general protection fault(?:, probably for|: 0000)'
    lasts: 1h
    causes: [node.rebooted, node.hung-task, node.cpu-lockup, node.not-ready, node.stopped-reporting]
    caused_by:
      - {signature: [node.out-of-memory, node.memory-errors], scope: node}
    explanation: >-
      A bug in the kernel or a module, or faulty hardware, made it fault. Kubernetes nodes are set to reboot on an oops;
      one that did not is no longer reliable.
    checks:
      - 'sudo journalctl -k -b -1 | tail -80; ls /var/crash # on the node'
    fixes:
      - Update or roll back the kernel or the module named in the trace.
    references: [https://docs.kernel.org/admin-guide/bug-hunting.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: BUG: kernel NULL pointer dereference, address: 0000000000000010
      - fires: false
        because: a user program
        log: |
          Mar 01 10:00:00 worker-2 kernel: traps: web[41] general protection fault ip:7f00 sp:7ffe error:0 in libc.so.6

  - id: node.memory-errors
    title: '{{ or .node "The node" }}''s hardware reports uncorrectable memory or CPU errors'
    component: hardware
    severity: critical
    scope: node
    match:
      - text: Uncorrected hardware memory error
      - pattern:
          - 'EDAC MC\d+: \d+ UE .*?(?:memory read error|memory scrubbing error|on unknown memory)'
          - 'Memory failure: 0x'
          - '\[Hardware Error\]: (?:CPU \d+: Machine Check Exception|event severity: fatal)'
    lasts: 1h
    causes: [node.rebooted, node.not-ready]
    explanation: >-
      A DIMM or processor is failing and ECC could not repair the data. Processes are killed, and the machine may crash.
    checks:
      - 'sudo ras-mc-ctl --errors; sudo ipmitool sel list | tail # on the node'
    fixes:
      - Drain the node and have the part replaced.
    references: [https://docs.kernel.org/driver-api/edac.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: mce: Uncorrected hardware memory error in user-access at 3f2a9b000
      - fires: false
        because: a corrected error
        log: |
          Mar 01 10:00:00 worker-2 kernel: EDAC MC0: 1 CE memory read error on CPU_SrcID#0_Channel#1_DIMM#0

  - id: node.corrected-errors
    title: The hardware corrected a memory or CPU error
    component: hardware
    severity: info
    scope: node
    match:
      - text:
          - Machine check events logged
          - It has been corrected by h/w
      - pattern: CE memory (?:read|scrubbing) error
    explanation: No data was lost. A count that keeps rising on one DIMM predicts its failure.
    checks:
      - 'sudo ras-mc-ctl --error-count # on the node'
    fixes:
      - Plan a replacement if the errors recur.
    references: [https://docs.kernel.org/driver-api/edac.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: EDAC MC0: 1 CE memory read error on CPU_SrcID#0_Channel#1_DIMM#0
      - fires: false
        because: boot
        log: |
          Mar 01 10:00:00 worker-2 kernel: EDAC MC: Ver: 3.0.0

  - id: node.power-or-heat
    title: '{{ or .node "The node" }} is throttled by overheating or a weak power supply'
    component: hardware
    severity: warning
    scope: node
    match:
      text:
        - temperature above threshold, cpu clock throttled
        - temperature is above threshold, cpu clock is throttled
        - critical temperature reached
        - Under-voltage detected
        - Undervoltage detected
    for: 5m
    recovery:
      - text: temperature/speed normal
      - text: Voltage normalised
    explanation: >-
      The CPU is slowed to protect the hardware, so timeouts follow, and the machine may switch off or corrupt its
      storage.
    checks:
      - 'sensors; sudo dmesg -T | grep -i -e temperature -e voltage | tail # on the node'
    fixes:
      - Repair the cooling or use a stronger power supply.
    references: [https://docs.kernel.org/driver-api/thermal/sysfs-api.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: CPU2: Core temperature above threshold, cpu clock throttled (total events = 41)
      - fires: false
        because: it cooled down
        log: |
          Mar 01 10:00:00 worker-2 kernel: CPU2: Core temperature above threshold, cpu clock throttled (total events = 1)
          Mar 01 10:00:03 worker-2 kernel: CPU2: Core temperature/speed normal
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: CPU3: Package temperature is above threshold, cpu clock is throttled (total events = 4100)

  - id: node.nic-hung
    title: '{{ or .node "The node" }}''s network card has stopped transmitting'
    component: hardware
    severity: critical
    scope: node
    match:
      - text:
          - Detected Hardware Unit Hang
          - Detected Tx Unit Hang
          - Found a Tx that wasn't completed on time
          - Keep alive watchdog timeout
          - TX timeout detected
      - pattern: 'NETDEV WATCHDOG: .*?timed out'
    lasts: 10m
    causes: [node.not-ready, node.stopped-reporting, apiserver.unreachable]
    explanation: >-
      The NIC's transmit queue hung and the driver resets the adapter, cutting the node off each time. A driver or
      firmware bug is the usual reason, often in segmentation offload.
    checks:
      - 'sudo dmesg -T | grep -iE ''unit hang|watchdog|tx timeout'' | tail; ip -s link # on the node'
    fixes:
      - Update the driver and firmware. Turning off TSO and GSO with `sudo ethtool -K` often avoids it.
    references: [https://docs.kernel.org/networking/segmentation-offloads.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: e1000e 0000:00:1f.6 eno1: Detected Hardware Unit Hang:
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 kernel: e1000e 0000:00:1f.6 eno1: NIC Link is Up 1000 Mbps Full Duplex

  - id: node.link-down
    title: A network link of the node went down
    component: hardware
    severity: info
    scope: node
    match:
      text:
        - NIC Link is Down
        - link status definitely down
        - now running without any active interface
    recovery:
      - text: NIC Link is Up
      - text: link status definitely up
    causes: [node.stopped-reporting]
    explanation: >-
      The interface lost its carrier: a cable, transceiver or switch port. That is harmless on an unused or redundant
      port.
    checks:
      - 'ip -br link # on the node'
    fixes:
      - Check the cable and the switch port.
    references: [https://docs.kernel.org/networking/operstates.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: ixgbe 0000:3b:00.0 ens1f0: NIC Link is Down
      - fires: false
        because: it came back
        log: |
          Mar 01 10:00:00 worker-2 kernel: ixgbe 0000:3b:00.0 ens1f0: NIC Link is Down
          Mar 01 10:00:03 worker-2 kernel: ixgbe 0000:3b:00.0 ens1f0: NIC Link is Up 10 Gbps

  - id: node.problem-detected
    title: The node problem detector reports {{ or .condition "a fault" }}
    component: node
    severity: warning
    precedence: general
    confidence: medium
    scope: node
    match:
      record: node
      where: status == "True" && condition in ["KernelDeadlock", "FrequentKubeletRestart", "FrequentContainerdRestart", "FrequentDockerRestart", "FrequentUnregisterNetDevice", "CorruptDockerOverlay2", "FilesystemCorruptionProblem", "KubeletUnhealthy", "ContainerRuntimeUnhealthy", "KubeletProblem", "ContainerRuntimeProblem"]
    lasts: 10m
    causes: [node.not-ready]
    caused_by:
      - scope: node
        signature:
          - node.hung-task
          - node.filesystem-corrupt
          - kubelet.start-failed
          - runtime.unreachable
          - runtime.not-responding
    explanation: >-
      The detector found a lasting fault on the node, such as a kernel deadlock, a read-only filesystem, or a runtime or
      kubelet that keeps restarting. Kubernetes goes on scheduling pods there regardless.
    checks:
      - kubectl describe node {{ .node }}
    fixes:
      - Run `kubectl cordon {{ .node }}` and read the node's journal. Then drain it, and reboot or replace it.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Name:   worker-2
          Conditions:
            Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason       Message
            ----             ------  -----------------                 ------------------                ------       -------
            KernelDeadlock   True    Sun, 01 Mar 2026 09:50:00 +0000   Sun, 01 Mar 2026 09:50:00 +0000   DockerHung   the runtime hangs
      - fires: false
        because: no fault
        log: |
          KernelDeadlock   False   Sun, 01 Mar 2026 09:50:00 +0000   Sun, 01 Mar 2026 09:50:00 +0000   KernelHasNoDeadlock   kernel has no deadlock

  - id: node.netdev-leak
    title: The kernel cannot release a network device, which blocks network namespaces
    component: kernel
    severity: warning
    scope: node
    match:
      text: 'unregister_netdevice: waiting for'
    threshold: {count: 2, within: 1m}
    for: 2m
    causes:
      - node.hung-task
      - runtime.not-responding
      - pod.sandbox-failed
      - kubelet.pleg-unhealthy
    explanation: >-
      A kernel bug has leaked a reference to a deleted pod's interface. A few such lines are harmless; while they go on,
      creating and removing pod networks can hang.
    checks:
      - 'uname -r; sudo dmesg -T | grep -c unregister_netdevice # on the node'
    fixes:
      - Drain and reboot the node, and upgrade its kernel.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
          Mar 01 10:00:10 worker-2 kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 kernel: device veth41 left promiscuous mode
      - fires: false
        because: the kernel repeats the line every ten seconds while it waits
        quiet: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1

  - id: node.tcp-memory-exhausted
    title: The kernel has run out of memory for TCP sockets
    component: kernel
    severity: warning
    scope: node
    match:
      text:
        - 'TCP: out of memory'
        - too many orphaned sockets
    lasts: 10m
    causes: [pod.probe-failed]
    explanation: >-
      Socket buffers have reached net.ipv4.tcp_mem, so every connection on the node slows down or drops. Usually one
      process leaks sockets or does not read them.
    checks:
      - 'cat /proc/net/sockstat; sudo ss -tmp | head -40 # on the node'
    fixes:
      - Restart the process whose sockets hold the most, and raise net.ipv4.tcp_mem if the load is legitimate.
    references: [https://docs.kernel.org/networking/ip-sysctl.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: TCP: out of memory -- consider tuning tcp_mem
      - fires: false
        because: boot
        log: |
          Mar 01 10:00:00 worker-2 kernel: TCP: Hash tables configured (established 65536 bind 65536)
