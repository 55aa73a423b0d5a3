version: 1
signatures:
  - id: docker.request-denied
    title: The Docker daemon's own policy refuses a container
    severity: warning
    match:
      - text:
          - 'authorization denied by plugin'
          - 'privileged mode is incompatible with user namespaces'
          - namespace when user namespaces are enabled
    scope: node
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      Docker runs with an authorization plugin or with userns-remap, which forbids privileged containers and host
      namespaces. kube-proxy and network add-ons need both.
    checks:
      - >-
        sudo docker info | grep -iE 'userns|authorization' # on the node
    fixes:
      - >-
        Allow the request in the plugin's policy. Remove the plugin or userns-remap from daemon.json only if the node
        may do without that protection. Restarting Docker stops its containers, and turning remapping off hides the
        present images.
    references:
      - https://docs.docker.com/engine/security/userns-remap/
    tests:
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: Error response from daemon: privileged mode is incompatible with user namespaces
      - fires: false
        because: the container has started since
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: Error response from daemon: privileged mode is incompatible with user namespaces
          Normal  Started  2s  kubelet  Started container cart

  - id: docker.config-invalid
    title: Docker rejects its daemon.json
    component: docker
    severity: critical
    scope: node
    match:
      text: unable to configure the Docker daemon with file
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.start-failed]
    explanation: >-
      /etc/docker/daemon.json is not valid JSON, has an unknown key, or sets an option that the systemd unit also passes
      as a flag.
    checks:
      - 'sudo dockerd --validate; systemctl cat docker # on the node'
    fixes:
      - Correct /etc/docker/daemon.json or remove the duplicate option, then restart Docker.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character '}' looking for beginning of object key string
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: level=info msg="Daemon has completed initialization"

  - id: docker.network-init-failed
    title: Docker cannot set up its bridge network or NAT rules
    component: docker
    severity: critical
    precedence: exact
    scope: node
    match:
      text: Error initializing network controller
    fatal: true
    recovery:
      - pattern: '%{RUNTIME_STARTED}'
    causes: [runtime.start-failed]
    explanation: >-
      dockerd could not create docker0 or its iptables chains. The NAT kernel modules are missing (often a kernel update
      without a reboot), the iptables backend or firewalld conflicts, or no private address range is free.
    checks:
      - 'sudo iptables -t nat -L -n | head; ls /lib/modules/"$(uname -r)"; ip route # on the node'
    fixes:
      - >-
        Drain the node and reboot into the installed kernel, choose the matching iptables backend, or set `bip` to a
        free range.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: failed to start daemon: Error initializing network controller: failed to create NAT chain DOCKER: iptables failed
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: level=info msg="Loading containers: done."

  - id: docker.api-version-mismatch
    title: Docker and its client have no API version in common
    component: docker
    severity: critical
    precedence: exact
    scope: node
    match:
      - text:
          - docker API version is older than
          - client is newer than server
      - pattern:
          - Minimum supported API version is [\d.]+
          - is too new\. Maximum supported API version
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [runtime.unreachable, runtime.start-failed, kubelet.start-failed]
    explanation: >-
      Docker Engine was upgraded past what cri-dockerd, the kubelet or another client speaks, or is too old for it.
      Docker 29 dropped API versions below 1.44.
    checks:
      - 'sudo docker version; cri-dockerd --version # on the node'
    fixes:
      - Upgrade whichever of Docker and its client is older, or pin Docker to a release that both support.
    references: [https://github.com/Mirantis/cri-dockerd]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44, please upgrade your client
      - fires: false
        because: a version listing
        log: |
          API version: 1.47 (minimum version 1.24)

  - id: docker.image-size-missing
    title: Docker is too new for cri-dockerd or the kubelet's dockershim, which cannot inspect its images
    component: docker
    severity: critical
    precedence: exact
    scope: node
    match:
      pattern: 'Id or size of image "[^"]*" is not set'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed]
    explanation: >-
      Docker 25 (API version 1.44) dropped the VirtualSize field. Older releases of cri-dockerd, and the dockershim in
      old kubelets, read only that field, so every image seems to have no size and no container starts. The images
      themselves are whole.
    checks:
      - 'sudo docker version; cri-dockerd --version; kubelet --version # on the node'
    fixes:
      - >-
        Upgrade cri-dockerd, or the distribution that bundles it. With dockershim, go back to Docker 24 or move to
        containerd. Clearing Docker's storage does not help.
    references: [https://github.com/Mirantis/cri-dockerd/issues/299]
    tests:
      - fires: true
        log: |
          Warning  InspectFailed  20s (x9 over 6m)  kubelet  Failed to inspect image "web:1": Id or size of image "web:1" is not set
      - fires: false
        because: another reason not to inspect an image
        log: |
          Warning  InspectFailed  20s (x9 over 6m)  kubelet  Failed to apply default image tag "Web:1": invalid reference format

  - id: docker.dockershim-removed
    title: 'The kubelet has no CRI endpoint: it can no longer talk to Docker directly'
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - using dockershim is not supported
        - the container runtime endpoint address was not
        - 'unsupported CRI runtime:'
        - the containerRuntimeEndpoint was not specified or empty
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [runtime.unreachable, kubelet.start-failed]
    explanation: >-
      Kubernetes 1.24 removed dockershim. The kubelet now needs the socket of containerd, CRI-O or cri-dockerd as its
      container runtime endpoint.
    checks:
      - 'sudo cat /var/lib/kubelet/kubeadm-flags.env # on the node'
    fixes:
      - Install a CRI runtime or cri-dockerd and set `--container-runtime-endpoint` to its socket.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "command failed" err="failed to run Kubelet: using dockershim is not supported, please consider using a full-fledged CRI implementation"
      - fires: false
        because: only a notice
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Using dockershim is deprecated, please consider using a full-fledged CRI implementation"
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kubelet[812]: E0301 10:00:00.000000 812 main.go:120] "command failed" err="failed to validate kubelet flags: the container runtime endpoint address was not sp>

  - id: docker.name-conflict
    title: A leftover Docker container holds the name that the kubelet wants to use
    component: docker
    severity: warning
    scope: node
    match:
      pattern: Conflict\. The (?:container )?name "/k8s_
    for: 2m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      An earlier attempt to create the container timed out or was cut off by a restart of Docker, and was never removed.
    checks:
      - 'sudo docker ps -a --filter name=k8s_ --filter status=created # on the node'
    fixes:
      - Once the check shows that the container in the message is not running, remove it with `sudo docker rm`.
    references: [https://github.com/Mirantis/cri-dockerd]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: Error response from daemon: Conflict. The container name "/k8s_web_web-0_shop_41_2" is already in use by container "9f3c"
      - fires: false
        because: not a pod's container
        log: |
          Error response from daemon: Conflict. The container name "/redis" is already in use

  - id: docker.thin-pool-full
    title: Docker's devicemapper thin pool is out of disk space
    component: docker
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern: 'devmapper: Thin Pool has \d+ free (?:meta)?data blocks'
      - text: switching pool to out-of-data-space
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed]
    explanation: >-
      The pool that stores images and containers is below its minimum of free blocks, whatever `df` shows, so no
      container can be created.
    checks:
      - 'sudo docker info | grep -i space; sudo lvs # on the node'
    fixes:
      - Remove unused images or extend the pool. Moving to overlay2 discards local images.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: devmapper: Thin Pool has 812 free data blocks which is less than minimum required 4000 free data blocks.
      - fires: false
        because: only a notice
        log: |
          Mar 01 10:00:00 worker-2 dockerd[640]: level=warning msg="devmapper: Usage of loopback devices is strongly discouraged for production use."

  - id: docker.chains-missing
    title: Docker's iptables chains have been flushed
    component: docker
    severity: warning
    scope: node
    match:
      pattern: 'driver failed programming external connectivity.*?No chain/target/match by that name'
    for: 30s
    causes:
      - pod.start-failed
      - pod.sandbox-failed
    explanation: >-
      Docker creates its DOCKER chains only when it starts. A firewall reload (firewalld, iptables-restore) removed
      them, so no port can be published.
    checks:
      - 'sudo iptables -t nat -S DOCKER # on the node'
    fixes:
      - Restart Docker, which restarts its containers unless live-restore is on.
    references:
      - https://docs.docker.com/engine/network/packet-filtering-firewalls/
    tests:
      - fires: true
        log: |
          Error response from daemon: driver failed programming external connectivity on endpoint cart (4f2a): iptables: No chain/target/match by that name.
      - fires: false
        because: the port is taken
        log: |
          Error response from daemon: driver failed programming external connectivity on endpoint cart (4f2a): Bind for 0.0.0.0:80 failed: port is already allocated

  - id: docker.storage-driver-failed
    title: Docker's storage driver fails
    component: docker
    severity: critical
    scope: node
    match:
      - pattern:
          - 'devmapper: (?:Error activating devmapper device|Error mounting|Unable to take ownership of thin-pool|Base Device UUID and Filesystem verification failed)'
          - 'devicemapper: (?:Error running|Can''t set cookie)'
      - text: '[graphdriver] prior storage driver'
      - text:
          - contains several valid graphdrivers
          - SELinux is not supported with the overlay
    for: 30s
    causes:
      - runtime.start-failed
      - pod.start-failed
      - pod.sandbox-failed
    explanation: >-
      Images and containers cannot be mounted. The devicemapper thin pool is damaged, full or out of semaphores, or the
      driver that wrote /var/lib/docker is no longer available on this kernel or release. It also stops if its data
      directory holds the data of two drivers, or if this kernel cannot combine overlay with SELinux.
    checks:
      - 'sudo docker info | grep -A10 ''Storage Driver''; sudo lvs # on the node'
    fixes:
      - >-
        Fix what the line names: extend or activate the thin pool, load the driver's module, or name the driver that
        wrote the data as `storage-driver` in daemon.json.
      - >-
        Only if that driver is gone for good: drain the node, move /var/lib/docker aside and start with overlay2. Local
        images, containers and Docker volumes stay behind in the old directory.
    references:
      - https://docs.docker.com/engine/storage/drivers/select-storage-driver/
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="[graphdriver] prior storage driver aufs failed: driver not available"
      - fires: false
        quiet: true
        because: it is reused
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="[graphdriver] using prior storage driver: overlay2"
      - fires: true
        log: |
          Mar 01 10:00:00 node-a dockerd[812]: failed to start daemon: error initializing graphdriver: /var/lib/docker contains several valid graphdrivers: devicemapper, overlay2

  - id: docker.log-driver-failed
    title: 'Docker cannot start containers, because its logging driver fails{{ with .why }}: {{ . }}{{ end }}'
    component: docker
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: 'failed to initialize logging driver(?:: (?<why>[^"\n]{1,160}))?'
    for: 30s
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The log driver in daemon.json (fluentd, syslog, gelf, awslogs) cannot reach its destination or has invalid
      options, and Docker starts no container without it.{{ with .why }} It reports: {{ . }}{{ end }}
    checks:
      - >-
        sudo docker info --format json | grep -o '"LoggingDriver":"[^"]*"' # on the node
    fixes:
      - Bring the log collector back, or return to the json-file driver, which `kubectl logs` needs anyway.
    references: [https://docs.docker.com/engine/logging/configure/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to start container "cart": Error response from daemon: failed to initialize logging driver: dial tcp 127.0.0.1:24224: connect: connection refused
      - fires: false
        because: the driver works
        log: |
          level=info msg="Default logging driver is json-file"

  - id: docker.socket-activation-failed
    title: Docker is started with -H fd://, but systemd hands it no socket
    component: docker
    severity: critical
    precedence: exact
    scope: node
    match:
      text: no sockets found via socket activation
    fatal: true
    recovery: {pattern: '%{RUNTIME_STARTED}'}
    causes: [runtime.start-failed]
    explanation: >-
      The docker.socket (or cri-docker.socket) unit is stopped, masked or failing, often because the docker group does
      not exist, or the daemon was started by hand.
    checks:
      - 'systemctl status docker.socket cri-docker.socket; getent group docker # on the node'
    fixes:
      - Start the socket unit, creating the group if it is missing, or use `-H unix://` in ExecStart.
    references: [https://docs.docker.com/engine/daemon/troubleshoot/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a dockerd[812]: failed to load listeners: no sockets found via socket activation: make sure the service was started by systemd
      - fires: false
        because: it has its socket
        log: |
          Mar 01 10:00:00 node-a dockerd[812]: level=info msg="API listen on /run/docker.sock"
