version: 1
signatures:
  - id: k3s.cloud-setup-enabled
    title: k3s or RKE2 refuses to start while nm-cloud-setup is enabled
    component: k3s
    severity: critical
    scope: node
    match:
      pattern:
        - 'nm-cloud-setup\.service.{0,20}?\(code=exited, status=1/'
    fatal: true
    causes: [systemd.unit-failing]
    explanation: >-
      NetworkManager's cloud-setup service, enabled on RHEL cloud images, adds routing rules that break the pod network,
      so the unit checks for it and fails.
    checks:
      - 'systemctl is-enabled nm-cloud-setup.service nm-cloud-setup.timer # on the node'
    fixes:
      - Run `sudo systemctl disable nm-cloud-setup.service nm-cloud-setup.timer`, then drain and reboot the node.
    references:
      - https://docs.rke2.io/known_issues
    tests:
      - fires: true
        log: |
          Process: 912 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, status=1/FAILURE)
      - fires: false
        because: the check passed
        log: |
          Process: 912 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, status=0/SUCCESS)

  - id: k3s.runtime-image-unavailable
    title: RKE2 cannot pull its runtime image
    component: k3s
    severity: critical
    match:
      pattern:
        - 'failed to get runtime image \S+'
    fatal: true
    recovery:
      - {text: [rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.start-failed, systemd.unit-failing]
    explanation: >-
      RKE2 unpacks containerd and the kubelet from the rke2-runtime image. It is in no local tarball and the registry
      does not deliver it: the node is air-gapped or needs a proxy, the mirror or its credentials are wrong, or the
      tarball is of another version.
    checks:
      - 'sudo ls -l /var/lib/rancher/rke2/agent/images # on the node'
    fixes:
      - >-
        Put this version's image tarball in /var/lib/rancher/rke2/agent/images, or correct registries.yaml and the proxy
        settings.
    references:
      - https://docs.rke2.io/install/airgap
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="failed to get runtime image registry.example/rancher/rke2-runtime:v1.31.1-rke2r1: Get \"https://registry.example/v2/\": dial tcp 203.0.113.9:443: i/o timeout"
      - fires: false
        because: it is pulling
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Pulling runtime image registry.example/rancher/rke2-runtime:v1.31.1-rke2r1"

  - id: k3s.no-supervisor
    title: The k3s installer finds neither systemd nor OpenRC
    component: k3s
    severity: critical
    match:
      pattern:
        - 'Can not find systemd or openrc'
    fatal: true
    explanation: >-
      The script installs k3s as a service, and this system has no init system that it knows: typically a container, or
      WSL without systemd.
    checks:
      - 'ps -p 1 -o comm= # on the node'
    fixes:
      - Enable systemd, use k3d inside containers, or run `k3s server` directly.
    references:
      - https://docs.k3s.io/installation/configuration
    tests:
      - fires: true
        log: |
          [ERROR]  Can not find systemd or openrc to use as a process supervisor for k3s
      - fires: false
        because: it found systemd
        log: |
          [INFO]  systemd: Starting k3s

  - id: k3s.download-failed
    title: The k3s installer cannot download the release
    component: k3s
    severity: critical
    match:
      pattern: 'Downloading (?:hash|binary) https://github\.com/(?:k3s-io|rancher)/k3s/'
    # Other installers print the same two words.
    followed_by:
      - {pattern: '\[ERROR\] +Download failed', within: 10m}
    fatal: true
    explanation: >-
      The script fetches the checksum and the binary from GitHub, and hides the reason when that fails. The host has no
      route, DNS or proxy setting for GitHub, or the version in the address does not exist: INSTALL_K3S_VERSION needs
      the form v1.31.1+k3s1, and a failed channel look-up leaves the channel's name there.
    checks:
      - 'curl -sSIL --max-time 10 https://update.k3s.io/v1-release/channels/stable # on the node'
    fixes:
      - Correct the version or set HTTPS_PROXY. Without a route to GitHub, use the air-gap installation.
    references: [https://docs.k3s.io/installation/airgap]
    tests:
      - fires: true
        log: |
          [INFO]  Downloading hash https://github.com/k3s-io/k3s/releases/download/v1.31.1/sha256sum-amd64.txt
          [ERROR]  Download failed
      - fires: false
        quiet: true
        because: the download worked
        log: |
          [INFO]  Downloading binary https://github.com/k3s-io/k3s/releases/download/v1.31.1+k3s1/k3s
          [INFO]  Verifying binary download
      - fires: false
        because: it is another program's installer
        log: |
          [INFO]  Downloading binary https://downloads.example/ledger.tar.gz
          [ERROR]  Download failed

  - id: k3s.selinux-policy-missing
    title: The k3s installer stops because the SELinux policy for k3s is not installed
    component: k3s
    severity: critical
    match:
      pattern: '\[ERROR\] +Failed to (?:find the k3s-selinux policy|apply container_runtime_exec_t to)'
    fatal: true
    explanation: >-
      A host with SELinux needs the container-selinux and k3s-selinux packages, and the script did not install them: the
      host is air-gapped, the step was skipped, or the distribution has no such package.
    checks:
      - 'getenforce; rpm -q container-selinux k3s-selinux # on the node'
    fixes:
      - Install the packages container-selinux and k3s-selinux, and run the script again.
    references: [https://docs.k3s.io/advanced]
    tests:
      - fires: true
        log: |
          [ERROR]  Failed to find the k3s-selinux policy, please install:
      - fires: false
        because: INSTALL_K3S_SELINUX_WARN lets the script go on
        log: |
          [WARN]  Failed to find the k3s-selinux policy, please install:

  - id: k3s.not-root
    title: k3s was started without root privileges
    component: k3s
    severity: critical
    match:
      text:
        - must run as root, or with --rootless
        - requires additional privilege if not run with --rootless
    fatal: true
    recovery:
      - {text: [k3s is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      The kubelet and the container runtime need root, so k3s exits at once for any other user unless it runs in
      rootless mode.
    checks:
      - 'id; systemctl show -p User k3s k3s-agent # on the node'
    fixes:
      - Start it with sudo or through its service, or set up rootless mode.
    references: [https://docs.k3s.io/advanced]
    tests:
      - fires: true
        log: |
          level=fatal msg="server must run as root, or with --rootless and/or --disable-agent"
      - fires: true
        log: |
          level=fatal msg="Error: agent requires additional privilege if not run with --rootless: not running as root"
      - fires: false
        because: it was started again as root
        log: |
          level=fatal msg="server must run as root, or with --rootless and/or --disable-agent"
          level=info msg="k3s is up and running"
