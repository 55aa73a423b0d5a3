version: 1
signatures:
  - id: kind.node-does-not-boot
    title: systemd inside the kind node does not start
    component: kind
    severity: critical
    scope: node
    match:
      text: could not find a log line that matches
    fatal: true
    recovery:
      - {text: Set kubectl context to}
    explanation: >-
      The node container exits or hangs while it boots. With several nodes or clusters, the host's inotify limits are
      usually exhausted. Otherwise its cgroup setup does not suit the node image.
    checks:
      - 'sysctl fs.inotify.max_user_instances fs.inotify.max_user_watches # on the host'
      - 'docker logs kind-control-plane  # after `kind create cluster --retain`'
    fixes:
      - >-
        Run `sudo sysctl fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288`, and use a current kind
        with cgroup v2.
    references: [https://kind.sigs.k8s.io/docs/user/known-issues/]
    tests:
      - fires: true
        log: |
          ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"
      - fires: false
        because: it recovered
        log: |
          ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"
          Set kubectl context to "kind-dev"

  - id: kind.rootless-not-delegated
    title: Rootless kind needs cgroup v2 with delegation
    component: kind
    severity: critical
    scope: node
    match:
      text: running kind with rootless provider requires
    fatal: true
    recovery:
      - {text: Set kubectl context to}
    explanation: >-
      With rootless Docker or Podman, systemd must delegate the cgroup controllers to the user, and it does not.
    checks:
      - 'systemctl show user@$(id -u).service -p Delegate # on the host'
    fixes:
      - Add a drop-in for user@.service with `Delegate=yes`, and log in again.
    references: [https://kind.sigs.k8s.io/docs/user/rootless/]
    tests:
      - fires: true
        log: |
          ERROR: failed to create cluster: running kind with rootless provider requires setting systemd property "Delegate=yes"
      - fires: false
        because: it recovered
        log: |
          ERROR: failed to create cluster: running kind with rootless provider requires setting systemd property "Delegate=yes"
          Set kubectl context to "kind-dev"

  - id: kind.create-failed
    title: 'kind cannot create the cluster: {{ .reason }}'
    component: kind
    severity: critical
    precedence: fallback
    confidence: medium
    scope: node
    match:
      pattern: 'ERROR: failed to create cluster: (?<reason>[^\n]{1,160})'
    fatal: true
    recovery:
      - {text: Set kubectl context to}
    caused_by:
      - kubeadm.phase-failed
      - kubeadm.kubelet-not-healthy
      - kubeadm.control-plane-timeout
      - {signature: '*', scope: node}
    explanation: >-
      A step failed inside or around the node containers. Common reasons are a cluster of that name or a mapped port
      that already exists, too little memory, low inotify limits, and a node image made for another kind release.
    checks:
      - kind get clusters; docker ps -a
    fixes:
      - >-
        Choose another `--name` if the cluster exists, free the mapped port, or give Docker more memory. For another
        error, run it again with `--retain` and read what `kind export logs` collects.
    references: [https://kind.sigs.k8s.io/docs/user/known-issues/]
    tests:
      - fires: true
        log: |
          ERROR: failed to create cluster: node(s) already exist for a cluster with the name "dev"
      - fires: false
        because: it recovered
        log: |
          ERROR: failed to create cluster: node(s) already exist for a cluster with the name "dev"
          Set kubectl context to "kind-dev"
