version: 1
signatures:
  - id: pod.crash-loop
    title: >-
      {{ with .container }}Container {{ . }} of {{ end }}{{ with .pod }}pod {{ . }}{{ else }}a pod{{ end }} keeps
      crashing
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      - record: pod
        where: status endsWith "CrashLoopBackOff" || status in ["Error", "Init:Error"] && number(restarts) >= 2
      - pattern:
          - 'Back-off restarting failed (?:docker )?container(?: %{NAME:container} in pod %{NAME:pod}_%{NAME:namespace}\()?'
          - 'restarting failed container=%{NAME:container} pod=(?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)'
      # One that dies some minutes after each start is ready most of the time.
      - {object: Pod, state: failing, each: containers, where: 'status == "Running" && it.is_ready && it.restarts >= 3 && condition("Ready").status == "True"'}
    for: 1m
    lasts: 6m
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The container exits soon after each start{{ with .exit_code }} (exit code {{ . }}){{ end }}, and the kubelet waits
      longer before every restart (CrashLoopBackOff). The reason is in the log of the previous run. Exit code 137 means
      it was killed for memory or by a liveness probe, and 0 that its command simply finished. 126 and 127 mean that the
      command cannot be executed or found, and 139 is a segmentation fault.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --ignore-errors --previous --tail=50
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
    fixes:
      - >-
        If it began with a rollout, roll that back. Otherwise supply the setting, file or dependency that the previous
        run's last lines name.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
    tests:
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   CrashLoopBackOff   7 (40s ago)   15m
      - fires: false
        quiet: true
        because: it restarted long ago
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   1/1   Running   7 (2d ago)   15d

  - id: pod.not-ready
    title: '{{ with .pod }}Pod {{ . }}{{ else }}A pod{{ end }} runs but is not ready'
    severity: warning
    precedence: fallback
    confidence: low
    match:
      object: Pod
      state: failing
      where: status == "Running"
    for: 1m
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [pod.crash-loop, pod.probe-failed], scope: pod}
    explanation: >-
      A container fails its readiness probe or is between restarts, so Services send the pod no traffic. It is often
      waiting for something that it depends on.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=50
    fixes:
      - >-
        Restore the dependency that the container's log waits for, or correct the readiness probe's port and path if the
        application is up.
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
    tests:
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   1/2   Running   0   25m
      - fires: false
        quiet: true
        because: it has only just started
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   Running   0   9s

  - id: pod.stuck-creating
    title: '{{ with .pod }}Pod {{ . }}{{ else }}A pod{{ end }} is stuck before its containers start'
    severity: warning
    precedence: fallback
    confidence: low
    match:
      object: Pod
      state: failing
      where: status in ["ContainerCreating", "PodInitializing"] || status matches "^Init:[0-9]"
    for: 1m
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [pod.sandbox-failed, volume.mount-failed, pod.crash-loop], scope: pod}
      - {signature: [cni.not-ready, runtime.unreachable, runtime.not-responding], scope: node}
    explanation: >-
      The pod has a node, but is still waiting for its network (CNI), a volume, an image or an init container. Its
      events say which.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
    fixes:
      - >-
        Repair the network plugin, volume, image or init container that the latest Warning event names. The kubelet
        retries by itself.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
    tests:
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   ContainerCreating   0   12m
      - fires: false
        quiet: true
        because: it has only just been created
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   ContainerCreating   0   6s

  - id: pod.pending
    title: '{{ with .pod }}Pod {{ . }}{{ else }}A pod{{ end }} stays Pending'
    severity: warning
    precedence: fallback
    confidence: low
    match:
      object: Pod
      state: failing
      where: status == "Pending"
    for: 1m
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [cni.not-ready, node.not-ready], scope: cluster}
    explanation: >-
      No node has started the pod. Either none fits its requests, selectors, taints or volumes, or the scheduler is
      not running, in which case the pod has no events at all.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
      - kubectl get nodes
    fixes:
      - Remove the obstacle that the FailedScheduling event names, or add a node that fits.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
    tests:
      - fires: true
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   Pending   0   40m
      - fires: false
        quiet: true
        because: it has only just been created
        log: |
          NAME   READY   STATUS   RESTARTS   AGE
          cart-6d5f7c9b8d-x2k4q   0/1   Pending   0   2s

  - id: pod.probe-failed
    title: '{{ with .pod }}Pod {{ . }}{{ else }}A pod{{ end }} fails its {{ or .probe "health" }} probe'
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      pattern:
        - '(?<probe>Liveness|Readiness|Startup) probe (?:failed|errored)(?:.*?(?:%{WAY}|(?<slow>context deadline exceeded|Client\.Timeout|timed out)|statuscode: (?<code>\d+)))?'
        - '"Probe failed" probeType="(?<probe>\w+)"(?:.*?(?:%{WAY}|(?<slow>context deadline exceeded|Client\.Timeout|timed out)|statuscode: (?<code>\d+)))?'
        - 'failed (?<probe>liveness|startup) probe, will be restarted'
      except: 'container is in CONTAINER_EXITED|container not running|cannot exec in a stopped|no running task found|container is not created or running|container is stopping|failed to find container|errored.*?context canceled'
    without:
      - {signature: pod.unready-while-stopping, scope: pod, same: [pod, probe], within: 1m}
    for: 2m
    lasts: 3m
    causes:
      - {signature: pod.crash-loop, scope: pod}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      {{ if .refused }}Nothing listens on the probed port: the application is still starting, has crashed, binds only to
      localhost, or uses another port.{{ else if .code }}The application answers the health check with status {{ .code
      }}: a 5xx means that it calls itself unhealthy, a 4xx that the probe's path or credentials are wrong.{{ else if
      .no_route }}The kubelet has no route to the pod's address: the pod network (CNI) is broken on this node, a host
      firewall rejects the traffic, or the pod's sandbox is gone.{{ else if or .timeout .slow }}The health check times
      out: the application is too slow for timeoutSeconds (overload, CPU throttling), or the kubelet cannot reach the
      pod's address.{{ else }}The kubelet's health check does not succeed.{{ end }} A failing readiness probe takes the
      pod out of its Services; a failing liveness or startup probe gets the container killed and restarted.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=50
    fixes:
      - >-
        Fix the application's own error if it logs one. Otherwise correct the probe's port and path, raise
        timeoutSeconds, or add a startupProbe for a slow start.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
    tests:
      - fires: true
        says: status 503
        log: |
          Warning  Unhealthy  20s (x40 over 10m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503
      - fires: false
        because: it passed
        log: |
          I0301 10:00:00.000000 1 main.go:40] "Probe succeeded" probeType="Readiness" pod="shop/cart-0"
      - fires: false
        because: the probe raced with the container's exit
        quiet: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Readiness probe errored: rpc error: code = NotFound desc = failed to exec in container: failed to load task: no running task found: task 51c0 not found: not found
      - fires: false
        because: the container was being removed
        quiet: true
        log: |
          Warning  Unhealthy  9s  kubelet  Liveness probe errored: rpc error: code = NotFound desc = failed to exec in container: failed to find container "7be1" in store: not found
          Warning  Unhealthy  9s  kubelet  Readiness probe errored: rpc error: code = Canceled desc = context canceled
      - fires: false
        because: a container that is shutting down is not ready
        quiet: true
        log: |
          Normal  Killing  40s  kubelet  Stopping container cart
          Warning  Unhealthy  35s (x2 over 38s)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503
      - fires: true
        log: |
          40s  Normal  Killing  pod/cart-6d5f7c9b8d-x2k4q  Stopping container cart
          35s  Warning  Unhealthy  pod/cart-7c8b6d5f9b-m7w2z  Readiness probe failed: HTTP probe failed with statuscode: 503
      - fires: true
        log: |
          Normal  Killing  40s  kubelet  Stopping container cart
          Warning  Unhealthy  35s (x40 over 10m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503

  - id: pod.unready-while-stopping
    hidden: true
    match: {record: event, text: Stopping container}
    followed_by:
      - {record: event, pattern: '(?<probe>Readiness) probe (?:failed|errored)', within: 1m}
    without:
      - {signature: pod.often-unready, scope: pod, same: [pod]}
    by: [pod]
    tests:
      - fires: true
        log: |
          Normal  Killing  40s  kubelet  Stopping container cart
          Warning  Unhealthy  35s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503
      - fires: false
        because: nothing is stopping the container
        log: |
          Warning  Unhealthy  35s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503

  # More failures than fit into a grace period.
  - id: pod.often-unready
    hidden: true
    match: {record: event, text: Readiness probe failed}
    threshold: {count: 10}
    by: [pod]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  35s (x40 over 10m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503
      - fires: false
        because: it failed only twice
        log: |
          Warning  Unhealthy  35s (x2 over 38s)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503

  - id: pod.sandbox-failed
    title: >-
      Pod sandboxes cannot be created on {{ or .node "a node" }}{{ with .plugin }}: the {{ . }} network plugin
      fails{{ end }}
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      - pattern:
          - 'plugin type="(?<plugin>[\w.-]+)"(?: name="[^"]*")? failed \(add\)(?:: (?<why>[^"\n]{1,200}))?'
          - '(?:Failed to create pod sandbox|Failed create pod sandbox|CreatePodSandbox for pod failed|Failed to create sandbox for pod)(?:.*?desc = (?<why>.{1,240}))?'
          - 'RunPodSandbox (?:from runtime service failed|for .*? failed, error)'
          - 'error adding pod \S+ to CNI network'
      - text:
          - FailedCreatePodSandBox
          - CreatePodSandboxError
          - failed to setup network for sandbox
          - failed to create pod network sandbox
          - NetworkPlugin cni failed to set up pod
          - 'Error adding network:'
          - Error while adding to cni network
          - Failed to setup network for pod
      - record: event
        text: Pod sandbox changed, it will be killed
    for: 2m
    recovery:
      record: event
      pattern: '%{POD_STARTED}'
    causes:
      - {signature: pod.stuck-creating, scope: node}
    explanation: >-
      The runtime cannot set up the sandbox (the pause container and its network) that a pod needs before its containers
      start, so pods stay in ContainerCreating. The usual reason is the CNI network plugin on that node: its agent is
      down, its configuration or binary is missing, or it has no free IP address. The others are the pause image,
      cgroups and the runtime itself. A bare timeout means that the plugin or the runtime hung, or that the node is
      overloaded.{{ with .why }} The reason given: {{ . }}{{ end }}
    checks:
      - kubectl get events -A --field-selector reason=FailedCreatePodSandBox
      - kubectl get pods -n kube-system -o wide --field-selector spec.nodeName={{ .node }}
      - 'sudo journalctl -u containerd -u crio --since -15m # on the node'
    fixes:
      - >-
        Get the network add-on's pod running on the node, unless the error names the pause image, cgroups or the
        runtime. The kubelet retries by itself.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/
    tests:
      - fires: true
        says: acme
        log: |
          Warning  FailedCreatePodSandBox  9s (x31 over 7m)  kubelet  Failed to create pod sandbox: plugin type="acme" failed (add): fabric is draining
      - fires: false
        because: a new pod has no sandbox yet
        log: |
          I0301 10:00:00.000000 812 util.go:30] "No sandbox for pod can be found. Need to start a new one" pod="shop/web-0"
      - fires: false
        because: the pod started after a reboot
        log: |
          Normal  SandboxChanged  5m  kubelet  Pod sandbox changed, it will be killed and re-created.
          Normal  Started  4m  kubelet  Started container web

  - id: pod.evicted
    title: The kubelet evicted pods because {{ or .node "the node" }} ran short of a resource
    component: kubelet
    severity: warning
    precedence: general
    scope: node
    match:
      - record: pod
        where: status == "Evicted" && number(age) < 172800
      - record: event
        where: reason == "Evicted" && from != "" && not (from contains "descheduler") && not (from contains "karpenter")
      - pattern: 'Eviction manager: pods? .*?evicted'
      - text: Failed to admit pod to node
    lasts: 15m
    recovery:
      - {record: node, where: condition == "Ready" && status == "True", scope: node}
    explanation: >-
      The node crossed an eviction threshold for memory, disk or process ids, and the kubelet killed pods to recover.
      Evicted pods stay listed after the pressure has passed.
    checks:
      - 'kubectl describe pod -n {{ .namespace }} {{ .pod }} # Message names the resource'
    fixes:
      - >-
        Free the memory, disk space or process ids that the pod's message names on the node, and give pods requests that
        match their real use.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: pod is evicted successfully" pod="shop/web-0"
      - fires: true
        log: |
          Status:   Failed
          Reason:   Evicted
      - fires: false
        because: it was evicted long ago
        log: |
          NAME    READY   STATUS    RESTARTS   AGE
          web-0   0/1     Evicted   0          12d

  - id: pod.storage-limit-exceeded
    title: '{{ or .pod "A pod" }} was evicted for writing more than its own ephemeral storage limit'
    component: kubelet
    severity: warning
    match:
      - text:
          - ephemeral local storage usage exceeds the total limit
          - exceeded its local ephemeral storage limit
        where: number(age) < 172800
      - pattern: Usage of EmptyDir volume "%{QUOTED}" exceeds the limit
        where: number(age) < 172800
    lasts: 15m
    causes: [pod.evicted]
    explanation: >-
      Its logs, writable layer or emptyDir grew past the ephemeral-storage limit or sizeLimit in its spec. The node's
      disk itself need not be full.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -e ephemeral-storage -e sizeLimit
    fixes:
      - Raise the limit, clean up temporary files, or put the data on a persistent volume.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        log: |
          Warning  Evicted  20s (x6 over 4m)  kubelet  Usage of EmptyDir volume "scratch" exceeds the limit "500Mi".
      - fires: false
        because: the node is short
        log: |
          Warning  Evicted  20s (x6 over 4m)  kubelet  The node was low on resource: ephemeral-storage.

  - id: pod.disk-full
    title: '{{ or .pod "A pod" }} has run out of disk space{{ with .path }} at {{ . }}{{ end }}'
    severity: critical
    match:
      pattern:
        - '(?<path>%{PATH})"?: no space left on'
        - no space left on
      except: /etcd/|/member/(?:wal|snap)|inotify|watcher|/sys/fs/cgroup|/dev/shm|shared memory|sem(?:get|aphore)|bpf|\bmap\b
      where: pod != "" && reason == "" && component not in ["kubelet", "hyperkube", "k3s"]
    for: 30s
    caused_by:
      - {signature: [node.disk-full, node.inodes-exhausted], scope: node}
      - {signature: [volume.full], scope: pod}
    explanation: >-
      The filesystem that it writes to is full or out of inodes. That is its persistent volume if the path is on one,
      and otherwise the node's disk.
    checks:
      - kubectl exec -n {{ .namespace }} {{ .pod }} -- df -h
    fixes:
      - Expand the PersistentVolumeClaim, shorten the data's retention, or free space on the node.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims]
    tests:
      - fires: true
        log: |
          [pod/orders-0/db] write /data/segment-41: no space left on device
      - fires: false
        because: the node's own disk
        log: |
          Mar 01 10:00:00 worker-2 kubelet[640]: mkdir /var/lib/kubelet/pods/41: no space left on device

  - id: pod.memory-limit-exceeded
    title: A container exceeded its memory limit, and {{ or .victim "its process" }} was OOM-killed
    severity: warning
    scope: node
    match:
      - text: killed as a result of limit of
      - pattern:
          - 'Memory cgroup out of memory(?:: Kill(?:ed)? process \d+ \((?<victim>[^)]+))?'
          - oom-kill:constraint=CONSTRAINT_MEMCG(?:.*?task=(?<victim>[^,]+))?
    lasts: 10m
    causes: [node.oom-killer, pod.oom-killed]
    explanation: >-
      The kernel enforced the limit of the container's cgroup; the node itself may have plenty of memory. The limit is
      too low for the workload, or the program leaks or sizes its heap without regard to it.
    checks:
      - >-
        sudo journalctl -k | grep oom-kill: | tail -3 # on the node; the cgroup path holds the pod's UID
    fixes:
      - Raise resources.limits.memory, or reduce the program's heap and caches.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: Memory cgroup out of memory: Killed process 4121 (java) total-vm:900000kB
      - fires: false
        because: the whole node
        log: |
          Mar 01 10:00:00 worker-2 kernel: Out of memory: Killed process 4121 (java) total-vm:9000000kB

  - id: pod.oom-killed
    title: >-
      {{ with .killed }}Container {{ . }}{{ else }}A container{{ end }}{{ with .pod }} of {{ . }}{{ end }} was OOM-killed{{ with
      .limit }} at its memory limit of {{ . }}{{ else }}: it ran out of memory{{ end }}
    severity: warning
    match:
      - record: pod
        # Whoever pastes a container's state without its pod is asking about that kill.
        where: status endsWith "OOMKilled" || (last_reason == "OOMKilled" && (ready != "true" || pod == ""))
      - text: 'Reason:       OOMKilled'
      - text: 'reason: OOMKilled'
    let:
      killed: find(containers, .exit_reason == "OOMKilled").name
      limit: find(containers, .exit_reason == "OOMKilled").limit("memory")
    lasts: 10m
    causes: [pod.crash-loop, pod.not-ready, pod.probe-failed]
    explanation: >-
      The kernel killed it (exit code 137), nearly always because it used more than its memory limit. Without a limit,
      the node itself ran out.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -A6 -e 'Last State' -e Limits
    fixes:
      - Raise resources.limits.memory, or find the leak or oversized heap.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/]
    tests:
      - fires: true
        log: |
          Containers:
            cart:
              Image:          shop/cart:2
              State:          Running
              Last State:     Terminated
                Reason:       OOMKilled
                Exit Code:    137
              Ready:          True
              Restart Count:  2
      - fires: true
        log: |
          NAME    READY   STATUS      RESTARTS   AGE
          web-0   0/1     OOMKilled   4          9m
      - fires: false
        because: it runs
        log: |
          NAME    READY   STATUS    RESTARTS   AGE
          web-0   1/1     Running   0          9m
      - fires: true
        says: OOM-killed at its memory limit of 256Mi
        log: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            nodeName: node-a
            containers:
            - name: cart
              resources: {limits: {memory: 256Mi}}
          status:
            phase: Running
            containerStatuses:
            - name: cart
              ready: false
              restartCount: 4
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState:
                terminated: {reason: OOMKilled, exitCode: 137}

  - id: pod.memory-limit-too-low
    title: The memory limit of {{ or .pod "a pod" }}{{ with .limit }} ({{ . }}){{ end }} is too low for its container even to start
    component: runtime
    severity: warning
    precedence: exact
    match:
      - text:
          - container init was OOM-killed
          - unable to set memory limit to
      - pattern:
          - Minimum memory limit allowed is
          - set memory limit \d+ too low
          - 'memory\.limit_in_bytes"?: device or resource busy'
        except: Node Allocatable Limits
      - pattern: 'Memory cgroup out of memory: Kill(?:ed)? process \d+ \(runc:\['
    let:
      limit: map(containers, .limit("memory"))
    for: 15s
    causes: [pod.sandbox-failed, pod.start-failed, pod.oom-killed, pod.memory-limit-exceeded]
    explanation: >-
      The runtime's own start-up needs several megabytes inside the limit. The unit is often wrong: `128m` means 0.128
      bytes, and `128Mi` was meant.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{..resources}'
    fixes:
      - Write the limit in Mi or Gi, and raise it.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  20s (x6 over 4m)  kubelet  Failed to create pod sandbox: runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?): unknown
      - fires: false
        because: routine
        log: |
          Normal  Started  20s (x6 over 4m)  kubelet  Started container web
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 kernel: Memory cgroup out of memory: Killed process 4120 (runc:[2:INIT]) total-vm:1236kB, anon-rss:3100kB

  - id: pod.hostname-too-long
    title: '{{ or .pod "The pod" }}''s fully qualified host name is longer than Linux allows'
    severity: warning
    match:
      text: Failed to construct FQDN from pod hostname
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed]
    explanation: >-
      With setHostnameAsFQDN, the pod's name, subdomain, namespace and cluster domain must fit in 64 characters.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.hostname} {.spec.subdomain}'
    fixes:
      - Shorten the names, or turn setHostnameAsFQDN off.
    references: [https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: failed to construct FQDN from pod hostname and cluster domain, FQDN is too long (64 characters is the max, 70 characters requested)
      - fires: false
        because: the name was only shortened
        log: |
          E0301 10:00:00.000000 812 kubelet_pods.go:420] "Hostname for pod was too long, truncated it"

  - id: pod.node-affinity-failed
    title: The kubelet rejected a pod, because the node lacked the labels it selects
    severity: info
    match:
      text:
        - Predicate NodeAffinity failed
        - Predicate MatchNodeSelector failed
    explanation: >-
      This happens when a node restarts, as spot machines do, and admits its old pods before its labels are back. The
      controller has replaced the pod, and the failed one is only a record.
    checks:
      - kubectl get pods -A --field-selector status.phase=Failed
    fixes:
      - Delete the failed pods. If new ones fail too, compare their nodeSelector with the node's labels.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/]
    tests:
      - fires: true
        log: |
          Warning  NodeAffinity  40s (x6 over 4m)  kubelet  Predicate NodeAffinity failed
      - fires: false
        because: this is the scheduler's refusal
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.

  - id: pod.unschedulable
    title: The scheduler finds no node for {{ or .pod "a pod" }}
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - pattern: '0/\d+ nodes are available(?:: (?<why>.{1,200}?)(?:\. preemption|"|$))?'
        except: '%{SCHED_SIMULATED}'
      - text:
          - No nodes are available that match
          - failed to fit in any node
      - record: event
        pattern: 'FailedScheduling: (?<why>.{1,200})'
        except: 'skip schedule deleting pod|is being deleted|already assigned to node|pods "[^"]+" not found|the object has been modified'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.pending]
    explanation: >-
      The pod stays Pending, because every node fails one of its requirements: resources, taints, selectors, affinity or
      volumes.{{ with .why }} The scheduler's tally: {{ . }}{{ end }}
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }}
      - kubectl get nodes -o wide
    fixes:
      - Relax the requirement that rules out the nodes you meant the pod for, or add a node that meets it.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/]
    tests:
      - fires: true
        says: licence plugin
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/4 nodes are available: 4 node(s) were rejected by the licence plugin.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/4 nodes are available: 4 node(s) were rejected by the licence plugin.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: false
        because: the pod was deleted meanwhile
        quiet: true
        log: |
          Warning  FailedScheduling  3m  default-scheduler  Binding rejected: plugin "DefaultBinder" failed to bind pod "shop/cart-0": pods "cart-0" not found

  - id: pod.image-pull-failed
    title: The image {{ or .image "of a container" }} cannot be pulled
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern: '%{PULL_NAMED}'
        except: 'context canceled|pull QPS exceeded|failed to resolve image .*?(?:mirror|peer)'
      - text:
          - ImagePullBackOff
          - ErrImagePull
          - from image service failed
        pattern: '(?:ErrImagePull|ImagePullBackOff)(?:"|:|\s+\d|\s*$)|from image service failed'
        except: 'context canceled|pull QPS exceeded'
      - pattern: 'is waiting to start: (?:trying and failing to pull|image can.t be pulled)'
      - record: pod
        where: status endsWith "ImagePullBackOff" || status endsWith "ErrImagePull"
    for: 2m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.pending, pod.not-ready, pod.stuck-creating]
    explanation: >-
      The node cannot download the image, so the container never starts and the kubelet retries with a growing back-off.
      The usual reasons are a wrong image name or tag, missing registry credentials (imagePullSecrets), a rate limit, or
      a registry that the node cannot reach. The pod's first Failed event says which.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }}
      - skopeo inspect docker://{{ .image }}
    fixes:
      - Correct the image reference or the pull secret, or restore the node's access to the registry.
    references: ['https://kubernetes.io/docs/concepts/containers/images/#imagepullbackoff']
    tests:
      - fires: true
        says: shop/cart:2.4
        log: |
          Warning  BackOff  40s (x6 over 4m)  kubelet  Back-off pulling image "registry.example.com/shop/cart:2.4"
      - fires: false
        because: it recovered
        log: |
          Warning  BackOff  40s (x6 over 4m)  kubelet  Back-off pulling image "registry.example.com/shop/cart:2.4"
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/shop/cart:2.4" in 2.1s

  - id: pod.start-failed
    title: 'The runtime cannot create or start {{ or .container "a container" }}{{ with .pod }} of {{ . }}{{ end }}{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern: 'OCI runtime (?:create|start) failed(?:: (?<why>.{1,300}))?'
        except: 'sandbox|context canceled'
      - pattern: 'Error: (?:failed to create containerd (?:task|container)|failed to start container|failed to generate container|container create failed)(?:.*?: (?<why>.{1,300}))?'
        except: 'context canceled'
      - pattern: '(?:RunContainerError|CreateContainerError|CreateContainerConfigError|ContainerCannotRun)(?:"|:|\s+\d|\s*$)'
        except: 'context canceled|services have not yet been read'
      - record: pod
        where: status matches "(StartError|RunContainerError|CreateContainerError|CreateContainerConfigError|ContainerCannotRun)$"
      - record: event
        pattern: 'Failed: Error: (?!ErrImage|ImagePull|InvalidImage|ImageInspect|context |services have not yet|failed to sync \w+ cache|couldn.t propagate|object "|Registry|SignatureValidation)(?<why>.{1,300})'
        except: 'context canceled|sandbox'
      - pattern: 'Cannot start container \w+: (?<why>.{1,300})'
      - pattern: 'Container creation error: (?<why>.{1,300})'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.crash-loop, pod.not-ready, pod.pending]
    explanation: >-
      The container fails before its program runs, so it has no log of its own. Usually its command is missing or not
      executable, a volume cannot be mounted at that path, its user or security context is refused, or a ConfigMap or
      Secret is missing. If every pod on the node fails, the runtime (runc, containerd) is broken or does not suit the
      kernel and its cgroups.{{ with .why }} The runtime reports: {{ . }}{{ end }}
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }}
    fixes:
      - Correct the part of the pod spec that the event names. If every pod on the node fails alike, check its runtime.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: unable to set personality: invalid argument
      - fires: false
        because: a failed exec leaves the container running
        log: |
          OCI runtime exec failed: exec failed: cannot exec in a stopped container: unknown
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: Error response from daemon: unable to find a suitable isolation mode
      - fires: false
        because: the kubelet has only just started
        quiet: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"cart\" with CreateContainerConfigError: \"services have not yet been read at least once, cannot construct envvars\"" pod="shop/cart-0"

  - id: pod.stuck-terminating
    title: >-
      Pod {{ .pod }} is stuck in Terminating{{ with .overdue }} for {{ . }}{{ end }}{{ with .finalizers }}, held by the
      finalizer {{ . }}{{ end }}
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      object: Pod
      state: failing
      where: status == "Terminating" && deleted > 300
    let:
      overdue: span(deleted)
      finalizers: finalizers
    for: 1m
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [node.not-ready, node.stopped-reporting, runtime.unreachable, runtime.not-responding], scope: node}
    explanation: >-
      Its grace period is long over. {{ if .finalizers }}The controller that owns the finalizer has not removed it.{{ else
      }}The kubelet has not confirmed that its containers are gone: the node is down, or cannot stop them or unmount their
      volumes.{{ end }} A StatefulSet does not replace the pod until then.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
      - kubectl get node {{ .node }}
    fixes:
      - Repair the node or the finalizer's controller. Force the deletion only once the containers are known to have stopped.
    references: [https://kubernetes.io/docs/tasks/run-application/force-delete-stateful-set-pod/]
    tests:
      - fires: true
        says: held by the finalizer example.com/drain
        log: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            deletionTimestamp: '2026-03-01T09:00:00Z'
            finalizers: [example.com/drain]
          spec:
            nodeName: node-a
            containers: [{name: cart}]
          status:
            phase: Running
            conditions:
            - type: Ready
              status: "False"
              lastTransitionTime: '2026-03-01T10:00:00Z'
      - fires: false
        quiet: true
        because: a table does not say since when
        log: |
          NAME     READY   STATUS        RESTARTS   AGE
          cart-0   1/1     Terminating   0          9d

  - id: pod.ended-in-error
    title: Pod {{ .pod }} ended with the status {{ .status }}, and nothing runs it again
    severity: info
    precedence: fallback
    # A table does not show owners, but an owned pod has a generated name.
    match:
      object: Pod
      state: finished
      where: >-
        status in ["Error", "OOMKilled"] && owner_kind == "" && !(form == "row" && name matches "-[a-z0-9]{5}$")
    let:
      status: status
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      It has no owner and is not restarted, as with `kubectl run --restart=Never`. It matters only if its work does.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=50
    fixes:
      - Mend what its log ends on and run it again, or delete it.
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-phase
    tests:
      - fires: true
        says: migrate
        log: |
          NAME      READY   STATUS   RESTARTS   AGE
          migrate   0/1     Error    0          12m
      - fires: false
        quiet: true
        because: it has completed
        log: |
          NAME      READY   STATUS      RESTARTS   AGE
          migrate   0/1     Completed   0          12m

  - id: pod.failing
    title: Pod {{ .pod }} is failing{{ with .status }} with the status {{ . }}{{ end }}
    severity: warning
    precedence: fallback
    confidence: low
    match:
      object: Pod
      state: failing
      where: >-
        status != "" && !(status matches "^(Running|Pending|ContainerCreating|PodInitializing|Terminating|Init:[0-9].*)$") &&
        !(status matches "(BackOff|ErrImagePull|OOMKilled)$") && owner_kind != "Job" && workload.kind != "Job" && workload.kind != "CronJob"
    let:
      status: status
    for: 2m
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [pod.crash-loop, pod.probe-failed, process.last-words, process.fatal-error], scope: pod}
      - {signature: [node.not-ready, node.stopped-reporting], scope: node}
    explanation: It is neither ready, starting nor finished, and nothing in the input says more of why.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }}
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=50
    fixes:
      - >-
        If it began with a rollout, roll that back. Otherwise supply what its latest Warning event or its log says is
        missing.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/]
    tests:
      - fires: true
        says: status Unknown
        log: |
          NAME     READY   STATUS    RESTARTS   AGE
          cart-0   0/1     Unknown   0          9d
      - fires: false
        quiet: true
        because: it has finished
        log: |
          NAME           READY   STATUS      RESTARTS   AGE
          report-x2k4q   0/1     Completed   0          9d
