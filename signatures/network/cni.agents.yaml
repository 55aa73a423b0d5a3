version: 1
signatures:
  # Only a wildcard: a named cause would reach the whole node through this signature, from any pod.
  - id: cni.agent-down
    title: The pod network agent {{ .pod }} keeps failing
    component: cni
    severity: critical
    confidence: medium
    precedence: fallback
    scope: node
    match:
      record: [pod]
      where: pod matches "^(calico-node|canal|rke2-canal|kube-flannel(-ds)?(-amd64|-arm64|-arm)?|cilium|weave-net|aws-node|kube-router|antrea-agent|ovnkube-node)-[a-z0-9]{5}$" && (status contains "CrashLoopBackOff" || status endsWith "Error")
    for: 2m
    causes:
      - {signature: [cni.not-ready, pod.sandbox-failed, pod.stuck-creating, calico.not-running, flannel.not-running, cilium.not-running, weave.not-running, aws-cni.ipamd-unreachable], scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The DaemonSet pod that provides the CNI on this node crashes, so new pods there get no network. Its previous log
      holds the reason: most often it cannot reach the API server through the kubernetes Service address, the node has
      no podCIDR or the wrong interface was detected, or a kernel module is missing.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --ignore-errors --previous
    fixes:
      - >-
        If it began with an upgrade or a change of settings, roll the network add-on back. Otherwise supply what its log
        names, such as a path to the API server, a podCIDR or a kernel module. The waiting pods then start by
        themselves.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          NAME                    READY   STATUS              RESTARTS   AGE
          kube-flannel-ds-x7k2p   0/1     CrashLoopBackOff    9          25m
          coredns-5d78c9869d-4b8zt   0/1     ContainerCreating   0          25m
      - fires: false
        because: the agent runs
        log: |
          NAME                    READY   STATUS    RESTARTS   AGE
          kube-flannel-ds-x7k2p   1/1     Running   0          25m

  - id: cni.agent-exits
    title: The network agent {{ .pod }} exits with an error, and its node has no working pod network
    component: cni
    severity: critical
    confidence: low
    precedence: fallback
    match:
      finding: process.fatal-error
      where: pod matches "^(calico-node|canal|rke2-canal|kube-flannel|cilium|weave-net|aws-node|kube-router|antrea-agent|ovnkube-node|kube-proxy)(-ds)?(-amd64|-arm64|-arm)?-[a-z0-9]{5}$"
    causes:
      - {signature: [cni.agent-down, kube-proxy.not-running], scope: pod}
    caused_by:
      - {signature: ['*', network.api-service-unreachable], scope: pod}
    explanation: >-
      Other pods on the node depend on this DaemonSet pod, which crashes. No signature knows its error, so the quoted
      line is the best evidence of the reason.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --ignore-errors --previous
    fixes:
      - >-
        If it began with an upgrade or a change of settings, roll the network add-on back. Otherwise supply what its log
        names, such as a path to the API server, a podCIDR or a kernel module. The waiting pods then start by
        themselves.
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
    tests:
      - fires: true
        log: |
          NAME                       READY   STATUS              RESTARTS   AGE
          coredns-5d78c9869d-4b8zt   0/1     ContainerCreating   0          25m
          kube-flannel-ds-x7k2p      0/1     CrashLoopBackOff    9          25m
          $ kubectl logs kube-flannel-ds-x7k2p
          F0301 10:00:00.000000 1 main.go:330] the lease table is inconsistent
      - fires: false
        because: an ordinary pod exits
        log: |
          $ kubectl logs web-x7k2p
          F0301 10:00:00.000000 1 main.go:330] the lease table is inconsistent

  - id: cni.agent-image-unavailable
    title: The image of the network agent {{ .pod }} cannot be pulled, so its node has no working pod network
    severity: critical
    precedence: general
    match:
      finding: pod.image-pull-failed
      where: pod matches "^(calico-node|canal|rke2-canal|kube-flannel|cilium|weave-net|aws-node|kube-router|antrea-agent|ovnkube-node|kube-proxy)(-ds)?(-amd64|-arm64|-arm)?-[a-z0-9]{5}$"
    causes:
      - {signature: cni.agent-down, scope: node}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Other pods on the node depend on this DaemonSet pod. Its registry cannot be reached or limits pulls, or the
      image's tag does not exist; the pod's events say which.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
    fixes:
      - Make the registry reachable, or point the DaemonSet at a mirror of the image.
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
    tests:
      - fires: true
        log: |
          NAME                       READY   STATUS                  RESTARTS   AGE
          calico-node-x7k2p          0/1     Init:ImagePullBackOff   0          15m
          coredns-5d78c9869d-4b8zt   0/1     Pending                 0          25m
      - fires: false
        because: an ordinary pod's image is missing
        log: |
          NAME        READY   STATUS             RESTARTS   AGE
          web-x7k2p   0/1     ImagePullBackOff   0          15m
