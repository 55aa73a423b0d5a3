version: 1
signatures:
  - id: containerd.config-invalid
    title: containerd cannot parse its config.toml
    component: containerd
    severity: critical
    scope: node
    match:
      text:
        - failed to load TOML
        - Failure unmarshaling TOML
        - invalid disabled plugin URI
        - invalid required plugin URI
        - invalid plugin key URI
        - expected containerd config version equal to or less than
        - higher than root config version
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.start-failed]
    explanation: >-
      The file has a syntax error, a table that is declared twice, or plugin names that do not fit its `version`, so
      containerd exits.
    checks:
      - 'sudo containerd config dump >/dev/null # on the node'
    fixes:
      - >-
        Correct the line of /etc/containerd/config.toml that the check names, and restart containerd. Starting again
        from `containerd config default` loses SystemdCgroup and any mirrors, so keep the old file.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: containerd: failed to load TOML: /etc/containerd/config.toml: (41, 2): duplicated tables
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=info msg="starting containerd"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: containerd: invalid required plugin URI "cri" expect io.containerd.x.vx

  - id: containerd.cri-plugin-failed
    title: 'containerd''s CRI plugin failed to load{{ with .why }}: {{ . }}{{ end }}'
    component: containerd
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'failed to load plugin(?: io\.containerd\.(?:grpc\.v1\.cri|cri\.v1\.\w+))?" error="(?<why>(?:invalid plugin config|invalid cri image config|failed to create CRI service|unable to load CRI)[^"\n]{0,140})'
        - failed to load plugin io\.containerd\.(?:grpc\.v1\.cri|cri\.v1\.)
    fatal: true
    recovery:
      - text: Start subscribing containerd event
    causes: [runtime.cri-not-served]
    caused_by:
      - scope: pod
        signature:
          - node.inotify-instances-exhausted
          - node.inotify-watches-exhausted
          - node.disk-full
          - runtime.overlay-unsupported
    explanation: >-
      containerd runs, but without the plugin that Kubernetes talks to, because its part of config.toml is invalid.
      Common mistakes are `systemd_cgroup` in place of `SystemdCgroup`, `mirrors` beside `config_path`, and a default
      runtime or snapshotter that does not exist.
    checks:
      - 'sudo ctr plugins ls | grep -v '' ok'' # on the node'
      - 'sudo ctr plugins ls -d id==cri id==runtime id==images | grep -A3 Error # on the node'
    fixes:
      - Correct the setting in /etc/containerd/config.toml and restart containerd.
    references: [https://github.com/containerd/containerd/blob/main/docs/cri/config.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `mirrors` cannot be set when `config_path` is provided"
      - fires: false
        because: an unused snapshotter
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"

  - id: containerd.state-corrupt
    title: containerd's metadata is corrupt, and it cannot restore its containers
    component: containerd
    severity: critical
    scope: node
    match:
      - text: 'failed to recover state:'
        except: 'no space left|read-only file system|too many open files|permission denied|context (?:canceled|deadline exceeded)'
      - pattern:
          - failed to (?:load|create) (?:plugin io\.containerd\.metadata\.v1\.bolt|metadata store).*?(?:invalid database|checksum error|version mismatch)
          - 'panic: .*?go\.etcd\.io/bbolt.*?containerd/containerd'
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.name-reserved, runtime.start-failed]
    explanation: >-
      After a power loss or a full disk, meta.db is damaged or records two containers under one name, and containerd
      exits at each start.
    checks:
      - 'sudo journalctl -u containerd -n 30 --no-pager # on the node'
      - 'df -h /var/lib/containerd; findmnt -T /var/lib/containerd # on the node'
    fixes:
      - >-
        If the log names a container, start containerd with the cri plugin disabled and remove that one with `sudo ctr
        -n k8s.io containers rm`.
      - >-
        Only if it still exits, and the disk has room and is writable: move /var/lib/containerd aside, which loses all
        local images and containers.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to get metadata for stored sandbox \"9f3c\": not found"
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=info msg="Start recovering state"
      - fires: false
        because: the disk is full, and the metadata may be whole
        log: |
          level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to create directory: no space left on device"

  - id: containerd.shim-missing
    title: The runtime's {{ with .binary }}binary {{ . }}{{ else }}shim or runc binary{{ end }} is not installed
    component: containerd
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'binary not installed "(?<binary>containerd-shim[\w-]*)'
        - 'exec: "(?:docker-)?runc": executable file not found'
        - 'fork/exec \S*(?:/bin/runc|/sbin/runc|/bin/crun|containerd-shim[\w-]*): (?:no such file|permission denied|exec format)'
        - 'runc not installed on system'
        - 'fork/exec \S*-container-runtime[\w.-]*: no such file'
        - 'exec: "nvidia-container-runtime": executable file not found'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      containerd cannot execute the low-level runtime or its shim. The binary is missing from the service's PATH, is not
      executable, or was removed by an upgrade. A GPU node may still name nvidia-container-runtime after the toolkit has
      gone.
    checks:
      - 'command -v runc containerd-shim-runc-v2; sudo containerd config dump | grep -e runtime_type -e BinaryName # on the node'
    fixes:
      - Install the binary or correct runtime_type and BinaryName, then restart containerd.
    references: [https://github.com/containerd/containerd/blob/main/docs/getting-started.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: failed to start shim: runtime "io.containerd.runc.v2" binary not installed "containerd-shim-runc-v2": file does not exist
      - fires: false
        because: the application's binary
        log: |
          exec: "serve": executable file not found in $PATH
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = OCI runtime create failed: unable to retrieve OCI runtime error: fork/exec /usr/bin/nvidia-container-runtime: no such file or directory: unknown

  - id: containerd.shim-mismatch
    title: containerd and its shim are of different versions
    component: containerd
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - 'failed to create TTRPC connection: unsupported protocol'
          - unsupported shim version
          - type with url containerd.linux.runc
      - pattern: 'failed to create containerd task: dial unix \S*?/run/containerd/s/\w+: connect: connection refused'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The package was upgraded under a running daemon, or a second containerd installation comes first in PATH, so the
      daemon cannot talk to the shim that it starts.
    checks:
      - 'sudo ctr version; type -a containerd-shim-runc-v2; containerd-shim-runc-v2 -v # on the node'
    fixes:
      - >-
        Restart containerd, which leaves running containers alone. If the check shows two installations, remove the
        older one first.
    references: [https://github.com/containerd/containerd/blob/main/RELEASES.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: failed to start shim: failed to create TTRPC connection: unsupported protocol: Yunix
      - fires: false
        because: a container ended
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=info msg="shim disconnected" id=9f3c
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  9s (x14 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: dial unix \x00/run/containerd/s/7be1: connect: connection refused: unknown

  - id: containerd.shim-died
    title: containerd's shim dies while it creates containers
    component: containerd
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern:
        - 'failed to create (?:shim task|shim|containerd task): ttrpc: closed'
        - 'failed to start shim: start failed: .{0,80}?(?:signal: |exit status \d)'
        - 'failed to start shim: .*?connect: connection refused'
    for: 2m
    causes: [pod.sandbox-failed, pod.start-failed]
    explanation: >-
      The shim closed its connection in the middle of the request. It crashed or was killed, most often by the OOM
      killer or because it does not match the daemon's version.
    checks:
      - 'sudo journalctl -u containerd --since -10m | grep -i -e panic -e killed; sudo dmesg -T | tail # on the node'
    fixes:
      - Raise a very small memory limit, or update containerd and restart it.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: failed to create containerd task: failed to create shim task: ttrpc: closed
      - fires: false
        because: a container ended
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="cleaning up after shim disconnected" id=9f3c

  - id: containerd.nri-plugin-failed
    title: An NRI plugin blocks the creation of containers
    severity: warning
    match:
      - pattern:
          - 'failed to get NRI adjustment for container'
          - 'NRI RunPodSandbox failed'
    scope: node
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      containerd asks every Node Resource Interface plugin before it creates a container, and one of them answers with
      an error or has died. Such plugins manage CPU, memory, GPUs or network devices.
    checks:
      - 'sudo journalctl -u containerd | grep -i nri | tail # on the node'
      - 'ls /opt/nri/plugins /etc/nri/conf.d # on the node'
    fixes:
      - >-
        Restart or remove the plugin that containerd's log names.
    references:
      - https://github.com/containerd/containerd/blob/main/docs/NRI.md
    tests:
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to create containerd container: failed to get NRI adjustment for container: rpc error: code = Unknown desc = no balloon fits
      - fires: false
        because: the container has started since
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to create containerd container: failed to get NRI adjustment for container: rpc error: code = Unknown desc = no balloon fits
          Normal  Started  2s  kubelet  Started container cart

  - id: containerd.registry-config-invalid
    title: containerd cannot parse a registry's hosts.toml
    component: containerd
    severity: warning
    scope: node
    match:
      pattern: 'failed to decode (?:/\S+/)?hosts\.toml'
    for: 1m
    causes:
      - pod.image-pull-failed
      - registry.*
    explanation: >-
      The file under certs.d is ignored, so that registry's mirrors, CA and credentials are not used and pulls go to the
      default address.
    checks:
      - 'sudo grep -r '''' /etc/containerd/certs.d # on the node'
    fixes:
      - 'Correct the file: each mirror is a `[host."https://…"]` table. No restart is needed.'
    references:
      - https://github.com/containerd/containerd/blob/main/docs/hosts.md
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="failed to decode hosts.toml" error="invalid `host` tree"
      - fires: false
        quiet: true
        because: a mirror lacks the image
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="trying next host - response was http.StatusNotFound" host=mirror.example
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: time="2026-03-01T10:00:00Z" level=error msg="failed to decode /etc/containerd/certs.d/registry.example/hosts.toml" error="failed to parse TOML: toml: expected character ="

  - id: containerd.plugin-skipped
    title: containerd skipped optional plugins, which is normal
    component: containerd
    severity: info
    scope: node
    match:
      - text:
          - could not use snapshotter
          - skip loading plugin
          - failed to initialize a tracing processor
      - pattern: failed to load plugin io\.containerd\.snapshotter\.v1\.(?:aufs|btrfs|zfs|devmapper|blockfile|erofs)
      - pattern: 'failed to load plugin" error=.*?id=io\.containerd\.snapshotter\.v1\.(?:aufs|btrfs|zfs|devmapper|blockfile|erofs)'
    explanation: >-
      At start containerd probes every snapshotter and tracing plugin and leaves out those that the host lacks. Only the
      one in use, normally overlayfs, matters.
    checks:
      - 'sudo ctr plugins ls # on the node'
    fixes:
      - Nothing.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="could not use snapshotter devmapper in metadata plugin" error="devmapper not configured"
      - fires: false
        because: the plugin that Kubernetes needs
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: time="2026-03-01T10:00:00Z" level=warning msg="failed to load plugin" error="devmapper not configured" id=io.containerd.snapshotter.v1.devmapper type=io.containerd.snapshotter.v1

  - id: containerd.shim-exited
    title: A container ended and containerd cleaned up after its shim
    component: containerd
    severity: info
    scope: node
    match:
      text: cleaning up after shim disconnected
    explanation: containerd logs this warning whenever a container exits, for whatever reason.
    checks:
      - 'sudo crictl ps -a # on the node'
    fixes:
      - Nothing. If the container should not have ended, read its own log.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="cleaning up after shim disconnected" id=9f3c namespace=k8s.io
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=info msg="StartContainer for \"9f3c\" returns successfully"

  - id: containerd.snapshotter-unavailable
    title: 'containerd is set to use a snapshotter that is not loaded{{ with .snapshotter }}: {{ . }}{{ end }}'
    component: containerd
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'snapshotter not loaded: (?<snapshotter>[\w-]+)'
        - 'failed to find snapshotter "(?<snapshotter>[\w-]+)'
        - 'dial unix:?/* ?\S*-(?:snapshotter|grpc)\S*\.sock: (?:connect: |timeout).*?snapshot'
    for: 30s
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed, runtime.cri-not-served, containerd.cri-plugin-failed]
    explanation: >-
      The snapshotter that config.toml names was skipped at start-up, because the data directory is not on its
      filesystem (zfs, btrfs), it is not configured (devmapper), or its own daemon is down. No image can be unpacked.
    checks:
      - 'sudo ctr plugins ls | grep snapshotter # on the node'
    fixes:
      - >-
        Set `snapshotter` to one that is listed as ok, usually overlayfs, or provide what the chosen one needs. Then
        restart containerd.
    references: [https://github.com/containerd/containerd/blob/main/docs/snapshotters/README.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd container: error unpacking image: snapshotter not loaded: zfs: invalid argument
      - fires: false
        because: an unused snapshotter is skipped
        log: |
          level=info msg="skip loading plugin \"io.containerd.snapshotter.v1.zfs\"..." type=io.containerd.snapshotter.v1

  - id: containerd.runtime-type-invalid
    title: A runtime in containerd's configuration has no valid runtime_type
    component: containerd
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern:
        - 'invalid runtime name \S*, correct runtime name'
        - 'container\.Runtime\.Name required'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      A runtime section of config.toml was written without `runtime_type`. Overriding one option, such as SystemdCgroup,
      replaces the whole default section in some versions.
    checks:
      - 'sudo containerd config dump | grep -B8 runtime_type # on the node'
    fixes:
      - Add `runtime_type = "io.containerd.runc.v2"` to the section, and restart containerd.
    references: [https://github.com/containerd/containerd/blob/main/docs/cri/config.md]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd container: create container failed validation: container.Runtime.Name required: invalid argument
      - fires: false
        because: the type is valid and its shim is absent
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to start shim: runtime "io.containerd.kata.v2" binary not installed "containerd-shim-kata-v2": file does not exist
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x9 over 6m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd container: create container failed validation: container.Runtime.Name required: invalid argument
          Normal  Started  5s  kubelet  Started container cart

  - id: containerd.image-rejected
    title: This version of containerd cannot make a container from the image
    component: containerd
    severity: warning
    precedence: exact
    match:
      pattern:
        - '(?:etc/passwd|etc/group): path escapes from parent'
        - 'label key and value (?:length \(\d+ bytes\) )?greater than maximum size'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      Either the image's /etc/passwd or /etc/group is an absolute symlink, as in images built with Nix, which containerd
      2.2.0 refuses to follow; or one of its labels, as buildpacks write them, exceeds the 4096 bytes that old releases
      allow.
    checks:
      - 'containerd --version # on the node'
    fixes:
      - Upgrade containerd, or rebuild the image without that symlink or label.
    references: [https://github.com/containerd/containerd/releases]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd container: mount callback failed on /var/lib/containerd/tmpmounts/containerd-mount41: openat etc/passwd: path escapes from parent
      - fires: false
        because: the label is only left out
        log: |
          level=warning msg="unable to add image label with key io.buildpacks.build.metadata to the container"

  - id: containerd.database-locked
    title: containerd waits for its database, which another containerd process has locked
    component: containerd
    severity: critical
    scope: node
    match:
      text: waiting for response from boltdb open
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.start-failed]
    explanation: A second instance, or the previous one stuck in I/O, still holds meta.db, so the start hangs.
    checks:
      - 'pgrep -a ''containerd$''; sudo fuser /var/lib/containerd/io.containerd.metadata.v1.bolt/meta.db # on the node'
    fixes:
      - Stop the other instance. If it is in uninterruptible sleep, reboot the node.
    references: [https://github.com/containerd/containerd/blob/main/docs/ops.md]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="waiting for response from boltdb open" plugin=bolt
      - fires: false
        because: it got the lock
        log: |
          Mar 01 10:00:00 worker-2 containerd[640]: level=warning msg="waiting for response from boltdb open" plugin=bolt
          Mar 01 10:00:03 worker-2 containerd[640]: level=info msg="containerd successfully booted in 11.2s"
