version: 1
signatures:
  - id: kubelet.start-failed
    title: 'The kubelet exits at start-up{{ with .why }}: {{ . }}{{ end }}'
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      pattern:
        - 'failed to run Kubelet(?:" err="(?:failed to run Kubelet: )?|: )?(?<why>[^\n]{0,160}?)"?(?:\n|$|(?<=[^\n]{160}))'
        - 'Failed to start ContainerManager(?:" err=")? ?(?<why>[^"\n]{0,160})'
        - '(?:Failed to start cAdvisor|failed to construct kubelet dependencies|failed to create kubelet|failed to validate kubelet flags)(?:" err="|: )?(?<why>[^"\n]{0,160})'
        - 'kubelet exited: (?<why>[^"\n]{0,160})'
        - '(?<why>Failed to initialize internal modules[^\n]{0,140})'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [node.not-ready, systemd.unit-failing, kubeadm.phase-failed, kubelet.unreachable, apiserver.unreachable]
    caused_by:
      - {signature: ['*'], scope: pod}
    explanation: >-
      The kubelet stops before it runs any pod, and is restarted in a loop. The node is NotReady; on a control-plane
      node the static pods, the API server among them, do not start either. The end of the line gives the reason.
      Usually the container runtime is down or uses another cgroup driver, the host lacks a cgroup controller, a flag or
      setting is invalid for this version, or a certificate, kubeconfig or state file under /var/lib/kubelet is missing
      or corrupt.
    checks:
      - 'sudo journalctl -u kubelet -n 50 --no-pager # on the node: the last error before each exit'
      - 'systemctl cat kubelet; sudo cat /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Correct the setting or the host condition that the error names, then `sudo systemctl restart kubelet`.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: could not prepare the plugin registry"
      - fires: false
        because: it started on the next try
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: could not prepare the plugin registry"
          I0301 10:00:03.000000 812 kubelet.go:90] "Starting kubelet main sync loop"

  - id: kubelet.swap-enabled
    title: The kubelet refuses to start because swap is enabled
    component: kubelet
    severity: critical
    scope: node
    match:
      text:
        - running with swap on is not supported
        - 'failed to run Kubelet: running with swap'
      except: \[WARNING Swap\]
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The host has active swap and failSwapOn is true, its default. This often shows after a reboot, when swap was
      turned off by hand but is still in /etc/fstab or provided by zram.
    checks:
      - 'swapon --show; grep swap /etc/fstab # on the node'
    fixes:
      - >-
        Run `sudo swapoff -a` (it needs enough free memory) and remove the swap entry or unit, or set `failSwapOn:
        false` in the kubelet configuration.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
      - fires: false
        because: swap is tolerated
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Swap is on" /proc/swaps contents="/dev/sda3 partition"

  - id: kubelet.unknown-flag
    title: 'The kubelet is started with a flag that this version does not know{{ with .flag }}: {{ . }}{{ end }}'
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern:
          - 'failed to parse kubelet flag(?:.*?unknown flag: (?<flag>--[\w-]+))?'
          - 'unknown flag: (?<flag>--(?:network-plugin|cni-conf-dir|cni-bin-dir|container-runtime|allow-privileged|require-kubeconfig|cadvisor-port|api-servers|image-pull-progress-deadline|dynamic-config-dir|pod-infra-container-image|docker-endpoint))(?![\w-])'
      - pattern: 'unknown flag: (?<flag>--[\w-]+)'
        where: component == "kubelet"
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      An upgrade removed the flag (or it is misspelt or has an invalid value), but the unit or kubeadm's environment
      file still passes it, so the kubelet exits at once.
    checks:
      - 'sudo grep -rn -e {{ .flag }} /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet /etc/sysconfig/kubelet /etc/systemd/system/kubelet.service* # on the node'
    fixes:
      - >-
        Remove {{ if eq .flag "<flag>" }}the flag{{ else }}{{ .flag }}{{ end }} or move its setting to the configuration
        file, then `sudo systemctl daemon-reload && sudo systemctl restart kubelet`.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"
      - fires: false
        because: deprecated but accepted
        log: |
          Flag --cgroup-driver has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.

  - id: kubelet.config-missing
    title: 'The kubelet''s configuration file is missing: {{ or .node "the node" }} has not been initialised or joined'
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern:
        - failed to (?:load|read) kubelet config file.*?(?:no such file|cannot find the)
        - 'open /var/lib/kubelet/config\.yaml: no such'
    fatal: true
    recovery:
      - text: [Starting kubelet main sync loop, Successfully registered node]
    causes: [kubelet.start-failed]
    explanation: >-
      kubeadm writes /var/lib/kubelet/config.yaml during `kubeadm init` or `kubeadm join`. Until one of them has run,
      and after a reset, the kubelet restarts every ten seconds by design. On a node that used to work, the file was
      deleted or its disk is not mounted.
    checks:
      - 'sudo ls -l /var/lib/kubelet/config.yaml /etc/kubernetes # on the node'
    fixes:
      - >-
        On a node that used to work, mount the disk of /var/lib/kubelet, or write the file again with `sudo kubeadm
        upgrade node phase kubelet-config`.
      - Only on a new node, run `sudo kubeadm join`, or `sudo kubeadm init` for a new cluster.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"
      - fires: false
        because: the node then joined
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to load kubelet config file, error: open /var/lib/kubelet/config.yaml: no such file or directory"
          I0301 10:00:03.000000 812 kubelet.go:90] "Starting kubelet main sync loop"

  - id: kubelet.config-unparsable
    title: The kubelet cannot parse its configuration file
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: failed to merge kubelet configs
        except: no such file|cannot find the
      - pattern: failed to load kubelet config file.*?(?:decod|yaml:|unmarshal|was empty|no kind|is missing)
        except: no such file|cannot find the
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The KubeletConfiguration file is empty or malformed: invalid YAML, a value of the wrong type, or a wrong kind or
      apiVersion.
    checks:
      - 'sudo cat /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Correct the field or line in the error, or restore the file from another node, then restart the kubelet.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to load kubelet config file, path: /etc/kubelet.yaml, error: failed to decode: yaml: line 12: mapping values are not allowed in this context"
      - fires: false
        because: the file is absent
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to load kubelet config file, error: open /etc/kubelet.yaml: no such file or directory"

  - id: kubelet.config-invalid
    title: 'The kubelet rejects a setting in its configuration{{ with .why }}: {{ . }}{{ end }}'
    component: kubelet
    severity: critical
    scope: node
    match:
      - pattern:
          - '(?:failed to validate kubelet configuration|invalid kubelet configuration)(?:, error: |: )?(?:invalid configuration: )?(?<why>[^"\n]{0,120})'
          - 'failed to run Kubelet: .{0,40}?(?<why>(?:invalid configuration|unsupported eviction signal|failed to parse).{0,100})'
        except: cgroup v1
      - pattern:
          - 'failed to run Kubelet: .{0,80}?(?<why>(?:invalid (?:Low|High)ThresholdPercent|LowThresholdPercent \d+ can not be|eviction (?:percentage )?threshold \S+ must).{0,100})'
      - level: fatal
        pattern: 'invalid configuration: (?<why>\w+ \(--[^\n]{0,110})'
        where: component == "kubelet"
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      A field has an invalid value, conflicts with another, or needs a feature gate that is off, so validation fails and
      the kubelet exits.
    checks:
      - 'sudo cat /var/lib/kubelet/config.yaml; systemctl cat kubelet # on the node'
    fixes:
      - Correct the named field for this kubelet version and restart it.
    references: [https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"
      - fires: false
        because: an unknown field is skipped
        log: |
          W0301 10:00:00.000000 812 kubelet.go:90] "Using lenient decoding as strict decoding failed" err="unknown field \"colour\""
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 kubelet[904]: E0412 08:15:02.000000     904 kubelet.go:71] "command failed" err="failed to run Kubelet: failed to create kubelet: invalid LowThresholdPercent 180, must be in range [0-100]"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: F0301 10:00:00.000000 812 server.go:215] invalid configuration: imageGCHighThresholdPercent (--image-gc-high-threshold) 500 must be between 0 and 100, inclusive

  - id: kubelet.feature-gate-rejected
    title: >-
      The kubelet is given a feature gate that this version has removed or locked{{ with .gate }}: {{ . }}{{ end }}
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern: failed to set feature gates from initial (?:flags-based )?config(?:.*?feature gate:? (?<gate>\w+))?
      - pattern: (?:unrecognized feature gate:|cannot set feature gate) (?<gate>\w+)
        where: component == "kubelet"
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      Feature gates are dropped a few releases after they graduate. One that is unknown, or set against its locked
      value, stops the kubelet, typically right after an upgrade.
    checks:
      - 'sudo grep -rn {{ .gate }} /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet # on the node'
    fixes:
      - Remove {{ .gate }} from the node's files and from the kubelet-config ConfigMap, then restart the kubelet.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: CSIMigration"
      - fires: false
        because: only a notice
        log: |
          W0301 10:00:00.000000 812 kubelet.go:90] Setting GA feature gate CSIMigration=true. It will be removed in a future release.

  - id: kubelet.kernel-defaults
    title: '{{ with .sysctl }}The sysctl {{ . }} differs{{ else }}The node''s sysctls differ{{ end }} from what the kubelet requires with protectKernelDefaults'
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: invalid kernel flag
        pattern: '^(?:.*?invalid kernel flag: (?<sysctl>[\w/]+))?'
      - pattern: 'Failed to start ContainerManager"? (?:err=")?\[?invalid kernel'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      With `protectKernelDefaults: true`, common in CIS-hardened profiles, the kubelet exits instead of tuning the
      kernel parameters itself.
    checks:
      - 'sysctl vm.overcommit_memory vm.panic_on_oom kernel.panic kernel.panic_on_oops kernel.keys.root_maxkeys kernel.keys.root_maxbytes # on the node'
    fixes:
      - >-
        Set the expected values (vm.overcommit_memory=1, kernel.panic=10, kernel.panic_on_oops=1) in /etc/sysctl.d and
        run `sudo sysctl --system`.
    references: [https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="invalid kernel flag: kernel/panic, expected value: 10, actual value: 0"
      - fires: false
        because: the kubelet tunes it
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Updating kernel flag" flag="kernel/panic" expectedValue=10 actualValue=0
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "Failed to start ContainerManager" err="invalid kernel fl>

  - id: kubelet.proc-sys-unwritable
    title: The kubelet cannot write kernel settings, because it runs in an unprivileged container
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern: 'open /proc/sys/(?:vm/overcommit_memory|kernel/panic(?:_on_oops)?|kernel/keys/root_max\w+): (?:read-only|permission denied|no such file)'
      except: ignoring
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The node is an LXC or rootless container whose /proc/sys is read-only or incomplete, so the kubelet cannot set its sysctls and
      exits.
    checks:
      - 'systemd-detect-virt; findmnt /proc/sys # on the node'
    fixes:
      - >-
        Enable the KubeletInUserNamespace feature gate, or set the values on the host. Mounting /proc/sys writable also
        works, but weakens isolation.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to start ContainerManager" err="open /proc/sys/kernel/panic: permission denied"
      - fires: false
        because: it is tolerated
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Updating kernel flag failed (running in UserNS, ignoring)" err="open /proc/sys/kernel/panic: permission denied"
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Failed to start ContainerManager" err="open /proc/sys/kernel/keys/root_maxkeys: no such file or directory"

  - id: kubelet.kmsg-missing
    title: The kubelet cannot open /dev/kmsg, which a node inside an LXC or rootless container lacks
    component: kubelet
    severity: critical
    scope: node
    match:
      pattern: (?:failed to create kubelet|failed to run Kubelet|Failed to start OOM watcher|Failed to create an oomWatcher).*?open /dev/kmsg
      except: ignoring
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      The kubelet reads the kernel log device to watch for OOM kills. The container that holds this node does not expose
      it, or denies access to it.
    checks:
      - 'ls -l /dev/kmsg; systemd-detect-virt # on the node'
    fixes:
      - >-
        Pass /dev/kmsg into the container, link it to /dev/console at boot, or enable the KubeletInUserNamespace feature
        gate.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"
      - fires: false
        because: a reader was closed
        log: |
          error reading from kmsg: read /dev/kmsg: file already closed

  - id: kubelet.config-not-loaded
    title: The kubelet cannot load its configuration file
    component: kubelet
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      pattern: failed to (?:load|read) kubelet config
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    caused_by:
      - {signature: [kubelet.config-missing, kubelet.config-unparsable], scope: node}
    explanation: >-
      Most often /var/lib/kubelet/config.yaml is missing, because `kubeadm init` or `kubeadm join` has not run on this
      node yet. Otherwise the file is unreadable or malformed; the end of the line says which.
    checks:
      - 'sudo journalctl -u kubelet -n 20 --no-pager; sudo ls -l /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - Initialise or join the node, or restore the file.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to load kubelet config file, path: /var/lib/kub>
      - fires: false
        because: a setting
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] FLAG: --config="/var/lib/kubelet/config.yaml"

  - id: kubelet.runtime-check-failed
    title: The kubelet exits because it cannot use the container runtime
    component: runtime
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      pattern:
        - 'failed to run Kubelet: (?:validate service connection|unable to determine runtime API version|failed to create kubelet: get remote runtime typed version)'
      except: DeadlineExceeded
    fatal: true
    recovery: {text: Starting kubelet main sync loop}
    causes: [kubelet.start-failed]
    caused_by: [runtime.*, containerd.*]
    explanation: >-
      The kubelet's first call to the CRI endpoint fails. containerd or CRI-O is not running, its CRI plugin is disabled
      (disabled_plugins in config.toml) or failed to load, it is too old for CRI v1, or containerRuntimeEndpoint names
      another socket. The end of the line, which pagers cut off, says which.
    checks:
      - 'sudo journalctl -u kubelet --no-pager -n 20 # on the node'
      - 'sudo crictl version; sudo ctr plugins ls | grep cri # on the node'
    fixes:
      - Start the runtime with its CRI plugin enabled, and point the kubelet at its socket.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///var/ru>
      - fires: false
        because: the check passed
        log: |
          I0301 10:00:00.000000 812 main.go:120] "Validated CRI v1 runtime API"
      - fires: false
        because: the runtime hangs, which has a signature of its own
        log: |
          E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = DeadlineExceeded desc = context deadline exceeded"
