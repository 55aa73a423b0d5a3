version: 1
signatures:
  - id: runtime-class.handler-missing
    title: '{{ or .node "The node" }}''s runtime has no handler {{ or .handler "of that name" }} for a pod''s RuntimeClass'
    severity: warning
    scope: node
    match:
      pattern:
        - 'no runtime for "(?<handler>[^"]*)" is configured'
        - 'failed to find runtime handler (?<handler>\S+)|RuntimeHandler "(?<handler>[^"]+)" not supported'
        - '(?:Unknown runtime specified|unknown or invalid runtime name:) (?<handler>[\w.-]+)'
    for: 3m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      The RuntimeClass names a handler that is not in the configuration of containerd or CRI-O on this node. For nvidia,
      the container toolkit is not installed, is still waiting for the driver, or wrote to a file that this containerd
      does not read (k3s, RKE2 and MicroK8s have their own).
    checks:
      - 'sudo crictl info | grep -i {{ .handler }} # on the node; no output means that it is missing'
      - kubectl get runtimeclasses
    fixes:
      - >-
        Add the handler (for GPUs, `sudo nvidia-ctk runtime configure --runtime=containerd`) and restart the runtime, or
        keep the pod on nodes that have it.
    references: [https://kubernetes.io/docs/concepts/containers/runtime-class/]
    tests:
      - fires: true
        says: runsc
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured
          Normal  Started  5s  kubelet  Started container cart
