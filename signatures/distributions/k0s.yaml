version: 1
signatures:
  - id: k0s.preflight-failed
    title: '{{ or .node "This host" }} does not pass k0s''s pre-flight checks'
    component: k0s
    severity: critical
    scope: node
    match:
      text: pre-flight checks failed
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      A requirement is not met, most often a missing cgroup controller (memory on a Raspberry Pi), too little RAM or
      disk, or an old kernel.
    checks:
      - 'sudo k0s sysinfo # on the node'
    fixes:
      - >-
        Supply what `k0s sysinfo` marks as rejected. For the memory cgroup, add `cgroup_enable=memory cgroup_memory=1`
        to the kernel's command line and reboot.
    references: [https://docs.k0sproject.io/stable/system-requirements/]
    tests:
      - fires: true
        log: |
          Error: pre-flight checks failed, check out `k0s sysinfo`
      - fires: false
        because: they are only starting
        log: |
          [preflight] Running pre-flight checks

  - id: k0s.token-invalid
    title: The k0s join token is malformed or of the wrong kind
    component: k0s
    severity: critical
    scope: node
    match:
      text:
        - failed to decode join token
        - failed to decode token
        - wrong token type
        - failed to create join client
        - normal kubelet kubeconfig does not exist and no join-token given
    fatal: true
    printed_by: k3s
    causes:
      - {signature: systemd.unit-failing, scope: pod}
    explanation: >-
      The token file is missing, empty or truncated, holds other text than the token, or was created for the other role
      (worker or controller).
    checks:
      - 'sudo systemctl cat k0sworker k0scontroller | grep token # on the node'
    fixes:
      - Create a new one with `sudo k0s token create --role=worker` (or controller), and copy it whole.
    references:
      - https://docs.k0sproject.io/stable/k0s-multi-node/
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a k0s[900]: Error: failed to decode join token: gzip: invalid header
      - fires: false
        quiet: true
        because: it joined
        log: |
          Mar 01 10:00:00 node-a k0s[900]: time="2025-03-01T10:00:00Z" level=info msg="Kubelet bootstrap kubeconfig written"
