version: 1
signatures:
  - id: systemd.unit-failing
    title: '{{ with .program }}The {{ . }} service{{ else }}A service{{ end }} keeps failing'
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      pattern:
        - '(?<![\w.-])%{CLUSTER_UNIT:program}\.service: (?:Main process exited, code=(?:exited, status=(?!0/|143)|dumped)|Failed with result|Start request repeated too quickly|control process exited)'
        - 'Unit %{CLUSTER_UNIT:program}\.service entered failed state'
        - 'start request repeated too quickly for %{CLUSTER_UNIT:program}\.service'
        - 'Job for %{CLUSTER_UNIT:program}\.service failed because'
        - 'Active: (?:activating \(auto-restart\)|failed \(Result: )'
        - '(?<![\w.-])%{CLUSTER_UNIT:program}\.service:? (?:start operation timed out|start request repeated too quickly)'
    for: 30s
    quote_before: 3
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The process exits with an error, and systemd restarts it or has given up. systemd does not know why: the reason is
      in the service's own last lines before each exit. For a kubelet, that is most often a node on which kubeadm has
      not yet written the configuration, swap, a removed flag, an expired certificate, or a runtime that is down or uses
      another cgroup driver.
    checks:
      - 'sudo journalctl -u {{ .program }} --no-pager -n 60 # on the node'
      - 'sudo systemctl cat {{ .program }} # on the node'
    fixes:
      - >-
        Correct the setting, file or dependency that the service's last lines name, then run `sudo systemctl
        reset-failed {{ .program }}` and `sudo systemctl restart {{ .program }}`.
    references:
      - https://www.freedesktop.org/software/systemd/man/latest/systemd.service.html
    tests:
      - fires: true
        says: containerd
        log: |
          Mar 01 10:00:00 cp-a systemd[1]: containerd.service: Main process exited, code=exited, status=1/FAILURE
      - fires: false
        quiet: true
        because: the cluster does not need it
        log: |
          Mar 01 10:00:00 cp-a systemd[1]: dnf-makecache.service: Failed with result 'exit-code'.

  - id: systemd.cannot-execute
    title: systemd cannot run the program of {{ or .program "a service" }}
    severity: warning
    match:
      - pattern:
          - '(?<![\w.-])%{CLUSTER_UNIT:program}\.service: (?:Failed at step (?:EXEC|CHDIR)|Failed to (?:locate executable|execute)|Main process exited, code=exited, status=(?:203|200)/|Failed to load environment files)'
          - 'Process: \d+ ExecStart=\S*/%{CLUSTER_UNIT:program} .*?code=exited, status=203/EXEC'
      - pattern: 'code=exited, status=(?:200/CHDIR|217/USER|216/GROUP)'
        except: '(?<![\w.-])(?!%{CLUSTER_UNIT}\.service)[\w@.-]+\.service:'
    for: 30s
    explanation: >-
      The process never starts. The binary in ExecStart is missing, not executable, built for another architecture or
      blocked by SELinux, or the unit's WorkingDirectory, EnvironmentFile or User does not exist.
    checks:
      - 'sudo systemctl cat {{ .program }} # on the node; then ls -lZ each path in it'
    fixes:
      - Install the binary at that path or correct the unit, then run `sudo systemctl daemon-reload`.
    references:
      - https://www.freedesktop.org/software/systemd/man/latest/systemd.exec.html
    tests:
      - fires: true
        says: containerd
        log: |
          Mar 01 10:00:00 cp-a systemd[1]: containerd.service: Main process exited, code=exited, status=203/EXEC
      - fires: false
        because: it ran and failed
        log: |
          Mar 01 10:00:00 cp-a systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      - fires: true
        log: |
           Main PID: 812 (code=exited, status=200/CHDIR)
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 systemd[1]: etcd.service: Main process exited, code=exited, status=217/USER
      - fires: false
        because: the unit is no part of the cluster
        quiet: true
        log: |
          Mar 01 10:00:00 worker-2 systemd[1]: backup.service: Main process exited, code=exited, status=217/USER
      - fires: true
        says: nodeadm-run
        log: |
          Mar 01 10:00:00 localhost systemd[1]: nodeadm-run.service: Main process exited, code=exited, status=203/EXEC

  - id: systemd.unit-unavailable
    title: The {{ .program }} service is not installed or is masked
    severity: warning
    scope: node
    match:
      pattern: 'Failed to (?:start|restart|enable) (?:unit: Unit file )?%{CLUSTER_UNIT:program}\.service: Unit (?:\S+ )?(?:is masked|not found|failed to load)'
    causes:
      - kubeadm.phase-failed
      - runtime.unreachable
    lasts: 10m
    explanation: >-
      systemd has no usable unit of that name, or of one that it requires: the package is missing, the unit is masked,
      or its file was added without a reload.
    checks:
      - 'systemctl cat {{ .program }} # on the node'
    fixes:
      - Install the package, or run `sudo systemctl unmask {{ .program }}` and `sudo systemctl daemon-reload`.
    references:
      - https://www.freedesktop.org/software/systemd/man/latest/systemctl.html
    tests:
      - fires: true
        says: kubelet
        log: |
          Failed to start kubelet.service: Unit kubelet.service is masked.
      - fires: false
        quiet: true
        because: the cluster does not need it
        log: |
          Failed to start cups.service: Unit cups.service not found.

  - id: systemd.pre-start-exited
    hidden: true
    match:
      pattern: 'Process: \d+ ExecStartPre=(?<command>[^\n]{1,120}?) \(code=exited, status=(?!0/)'
    tests:
      - fires: true
        log: |
          Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=1/FAILURE)
      - fires: false
        because: it succeeded
        log: |
          Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)

  - id: systemd.main-process-ran
    hidden: true
    match:
      pattern: ['Process: \d+ ExecStart=', ' Main PID: \d', 'Active: active \(running\)']
    tests:
      - fires: true
        log: |
          Process: 915 ExecStart=/usr/bin/containerd (code=exited, status=1/FAILURE)
      - fires: false
        because: it is a preparation
        log: |
          Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)

  - id: systemd.pre-start-failed
    title: 'The service never starts, because its ExecStartPre command fails: {{ .pre_command }}'
    severity: warning
    confidence: medium
    precedence: general
    match: {finding: systemd.unit-failing}
    with:
      - {signature: systemd.pre-start-exited, as: pre, scope: node}
    # A unit may ignore such a failure, and then its program has run.
    without:
      - {signature: systemd.main-process-ran, scope: node}
    lasts: 10m
    explanation: >-
      systemd runs these commands first and gives up on the first that fails. After a reboot that is often a sysctl or
      mount whose kernel module or device is not there yet.
    checks:
      - 'sudo systemctl cat {{ .program }}; sudo journalctl -u {{ .program }} -n 30 --no-pager # on the node'
    fixes:
      - Run the command by hand to see its error, supply what it needs, and start the service again.
    references: [https://www.freedesktop.org/software/systemd/man/latest/systemd.service.html]
    tests:
      - fires: true
        says: modprobe br_netfilter
        log: |
          kubelet.service - Kubernetes node agent
             Active: failed (Result: exit-code) since Sun 2026-03-01 10:00:00 UTC; 9min ago
            Process: 912 ExecStartPre=/sbin/modprobe br_netfilter (code=exited, status=1/FAILURE)
      - fires: false
        because: the unit ignored that, and its program failed
        log: |
          containerd.service - containerd container runtime
             Active: failed (Result: exit-code) since Sun 2026-03-01 10:00:00 UTC; 9min ago
            Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=1/FAILURE)
            Process: 915 ExecStart=/usr/bin/containerd (code=exited, status=1/FAILURE)
      - fires: false
        because: the command belongs to another unit, which runs
        log: |
          containerd.service - containerd container runtime
             Active: active (running) since Sun 2026-03-01 09:00:00 UTC; 1h ago
            Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=1/FAILURE)
          Mar 01 10:00:00 worker-2 systemd[1]: kubelet.service: Failed with result 'exit-code'.
      - fires: false
        because: its program ran
        log: |
          containerd.service - containerd container runtime
             Active: activating (auto-restart) (Result: exit-code) since Sun 2026-03-01 10:00:00 UTC; 3s ago
            Process: 912 ExecStartPre=/sbin/modprobe overlay (code=exited, status=1/FAILURE)
           Main PID: 915 (code=exited, status=1/FAILURE)

  - id: systemd.unit-invalid
    title: systemd refuses the unit file of {{ .program }}
    severity: warning
    scope: node
    match:
      pattern: '%{CLUSTER_UNIT:program}\.service:? (?:Service )?(?:has more than one ExecStart= setting|has no ExecStart=|lacks both ExecStart=|has a bad unit file setting)'
    lasts: 10m
    causes: [systemd.unit-failing, runtime.unreachable, runtime.start-failed, kubeadm.phase-failed]
    explanation: >-
      The unit or one of its drop-ins is invalid, so the service is not started at all. Usually a drop-in sets ExecStart
      without first clearing it with an empty `ExecStart=` line.
    checks:
      - 'systemctl cat {{ .program }} # on the node'
    fixes:
      - Correct the drop-in, then run `sudo systemctl daemon-reload` and start the service.
    references: [https://www.freedesktop.org/software/systemd/man/latest/systemd.service.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a systemd[1]: docker.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.
      - fires: false
        because: the cluster does not need it
        log: |
          Mar 01 10:00:00 node-a systemd[1]: cups.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.

  - id: systemd.dependency-failed
    title: A Kubernetes service is not started, because a unit that it requires has failed
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern:
        - 'Dependency failed for (?:\S+ - )?(?:kubelet|Kubernetes Kubelet|Docker Application|containerd container|Container Runtime Interface|CRI Interface|Lightweight Kubernetes)'
        - 'A dependency job for %{CLUSTER_UNIT}\.service failed'
    lasts: 10m
    recovery: {text: Starting kubelet main sync loop, scope: node}
    causes: [runtime.unreachable, node.not-ready]
    caused_by: [{signature: [runtime.start-failed, systemd.unit-failing], scope: node}]
    explanation: >-
      systemd never ran the service. The dependency that failed is usually the container runtime, its socket unit, or
      the mount of a data disk.
    checks:
      - 'systemctl --failed # on the node'
    fixes:
      - >-
        Start the unit that the check lists, whose `systemctl status` says why it failed. Then start the Kubernetes
        service again.
    references: [https://www.freedesktop.org/software/systemd/man/latest/systemd.unit.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a systemd[1]: Dependency failed for kubelet: The Kubernetes Node Agent.
      - fires: false
        because: the cluster does not need it
        log: |
          Mar 01 10:00:00 node-a systemd[1]: Dependency failed for SSSD NSS Service responder socket.

  - id: systemd.watchdog-killed
    title: '{{ .program }} stopped responding, and the systemd watchdog killed it'
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern: '%{CLUSTER_UNIT:program}\.service:? Watchdog timeout \(limit'
    lasts: 10m
    causes: [systemd.unit-failing, node.not-ready, runtime.unreachable]
    caused_by: [{signature: [node.disk-stalled, node.hung-task, node.cpu-lockup, node.out-of-memory], scope: node}]
    explanation: >-
      The service missed its WatchdogSec health signal. It hung, or the whole node stalled for lack of memory, CPU or
      disk I/O.
    checks:
      - 'cat /proc/pressure/cpu /proc/pressure/io /proc/pressure/memory # on the node'
      - 'sudo journalctl -u {{ .program }} --no-pager -n 100 # on the node'
    fixes:
      - Relieve the node, and reserve resources for its services with systemReserved and kubeReserved.
    references: [https://kubernetes.io/docs/reference/node/systemd-watchdog/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a systemd[1]: kubelet.service: Watchdog timeout (limit 30s)!
      - fires: false
        because: the cluster does not need it
        log: |
          Mar 01 10:00:00 node-a systemd[1]: snapd.service: Watchdog timeout (limit 5min)!

  - id: systemd.manager-down
    title: systemd has crashed or fallen into emergency mode
    component: systemd
    severity: critical
    scope: node
    match:
      pattern:
        - 'Freezing execution\.'
        - 'You are in emergency mode\. After logging in'
    lasts: 1h
    causes: [cgroup.systemd-unresponsive, node.not-ready, node.stopped-reporting]
    explanation: >-
      PID 1 froze after a fatal error, or the boot stopped because a filesystem in /etc/fstab could not be checked or
      mounted. No service or container scope can be started.
    checks:
      - 'sudo journalctl -b -p err --no-pager | tail -40 # on the node'
    fixes:
      - Repair the mount that failed, or mark it `nofail`. A frozen systemd needs a reboot.
    references: [https://systemd.io/DEBUGGING/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a systemd[1]: Freezing execution.
      - fires: false
        because: it only reloads
        log: |
          Mar 01 10:00:00 node-a systemd[1]: Reexecuting.
