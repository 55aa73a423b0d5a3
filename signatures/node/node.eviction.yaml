version: 1
# Evicted pods stay listed for weeks, so those more than two days old say nothing about the node today.
signatures:
  - id: node.disk-pressure
    title: '{{ or .node "The node" }} is low on disk space, so the kubelet evicts pods and admits no new ones'
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: kubelet has disk pressure
        where: number(age) < 172800
      - pattern:
          - 'The node was low on resource: \[?(?:ephemeral-storage|nodefs|imagefs|DiskPressure)(?!Inodes)'
          - '(?:The node had condition: |nodeCondition=|node has conditions:? )\["?DiskPressure'
          - '(?:attempting|must evict pod\(s\)) to reclaim(?:" resourceName=")? ?(?:ephemeral-storage|nodefs|imagefs)(?!Inodes)'
          - 'Node %{NAME:node} status is now: NodeHasDiskPressure'
          - 'Taints: +node\.kubernetes\.io/disk-pressure'
        where: number(age) < 172800
      - record: node
        where: condition == "DiskPressure" && status == "True"
    lasts: 10m
    recovery:
      - pattern: 'Node %{NAME:node} status is now: NodeHasNoDiskPressure'
        scope: node
      - text: able to reduce resource pressure without evicting
        except: unable to
      - {record: node, where: condition == "DiskPressure" && status == "False", scope: node}
    causes: [pod.evicted]
    explanation: >-
      Free ephemeral storage fell below the eviction threshold (10% of the root filesystem, 15% of the image
      filesystem). The node is tainted with DiskPressure, so replacements may stay Pending. Images, container logs and
      emptyDir volumes are the usual consumers.
    checks:
      - 'df -h /var/lib/kubelet /var/lib/containerd # on the node'
      - 'sudo sh -c ''du -xsh /var/log/pods/* /var/lib/kubelet/pods/*'' | sort -h | tail # on the node'
    fixes:
      - >-
        Free space or enlarge the disk, and set ephemeral-storage limits. `sudo crictl rmi --prune` deletes unused
        images, so run it only if they can be pulled again.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          Warning  Evicted  20s (x6 over 4m)  kubelet  The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi, available: 1Gi.
      - fires: false
        because: there is room
        log: |
          Normal  NodeHasNoDiskPressure  20s (x6 over 4m)  kubelet  Node worker-2 status is now: NodeHasNoDiskPressure
      - fires: true
        log: |
          Taints:             node.kubernetes.io/disk-pressure:NoSchedule

  - id: node.image-gc-failed
    title: '{{ or .node "The node" }}''s image disk is nearly full, and garbage collection cannot free enough space'
    component: kubelet
    severity: warning
    scope: node
    match:
      - text:
          - failed to garbage collect required amount of images
          - Insufficient free disk space on the node
          - Disk usage on image filesystem is
        except: 'over the high threshold, trying to free'
      - pattern:
          - 'wanted to free \d+ bytes, but freed'
          - 'Image garbage collection failed.*?wanted to free'
        except: 'over the high threshold, trying to free'
    for: 4m
    lasts: 15m
    recovery:
      - text: [Image garbage collection succeeded, Removing image to free bytes]
    causes: [node.disk-pressure]
    explanation: >-
      Disk usage is above imageGCHighThresholdPercent (85%), and deleting unused images does not bring it down. The rest
      is in use, or is not images at all: logs, volumes or other data on the same filesystem. Evictions come next.
    checks:
      - 'df -h /var/lib/containerd; sudo du -xh --max-depth=2 /var | sort -h | tail # on the node'
    fixes:
      - >-
        Enlarge the disk, or remove or move what fills it. Never delete files under the kubelet's or the runtime's
        directory by hand.
    references: [https://kubernetes.io/docs/concepts/architecture/garbage-collection/]
    tests:
      - fires: true
        log: |
          Warning  FreeDiskSpaceFailed  20s (x6 over 4m)  kubelet  failed to garbage collect required amount of images. Wanted to free 4100000000 bytes, but freed 0 bytes
      - fires: false
        because: statistics are not collected yet
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"
      - fires: false
        quiet: true
        because: a routine collection
        log: |
          I0301 10:00:00.000000 1 main.go:40] "Disk usage on image filesystem is over the high threshold, trying to free bytes down to the low threshold" usage=85

  - id: node.inodes-exhausted
    title: '{{ or .node "The node" }}''s filesystem is running out of inodes'
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: Directory index full!
        where: number(age) < 172800
      - pattern:
          - 'The node was low on resource: (?:inodes|nodefsInodes|imagefsInodes)'
          - (?:attempting|must evict pod\(s\)) to reclaim(?:" resourceName=")? ?(?:inodes|nodefsInodes|imagefsInodes)
        where: number(age) < 172800
    lasts: 10m
    recovery:
      - pattern: 'Node %{NAME:node} status is now: NodeHasNoDiskPressure'
        scope: node
    causes: [node.disk-pressure, node.disk-full, pod.evicted]
    explanation: >-
      Very many small files have used up the inodes, so files cannot be created and pods are evicted although the disk
      shows free space.
    checks:
      - 'df -i; sudo du --inodes -x /var/lib | sort -n | tail # on the node'
    fixes:
      - >-
        Find out whose the small files are before you delete any: those under the kubelet's or the runtime's directory
        may be a volume's data. Or remove unused images, or move the data to a larger or XFS filesystem.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          Warning  Evicted  20s (x6 over 4m)  kubelet  The node was low on resource: inodes.
      - fires: false
        because: routine
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: starting control loop"

  - id: node.memory-pressure
    title: '{{ or .node "The node" }} is low on memory, so the kubelet evicts pods'
    component: kubelet
    severity: critical
    scope: node
    match:
      - text: kubelet has insufficient memory available
        where: number(age) < 172800
      - pattern:
          - 'The node was low on resource: \[?memory'
          - '(?:The node had condition: |nodeCondition=|node has conditions:? )\["?MemoryPressure'
          - '(?:attempting|must evict pod\(s\)) to reclaim(?:" resourceName=")? ?memory'
          - 'Node %{NAME:node} status is now: NodeHasInsufficientMemory'
          - 'Taints: +node\.kubernetes\.io/memory-pressure'
        where: number(age) < 172800
      - record: node
        where: condition == "MemoryPressure" && status == "True"
    lasts: 10m
    recovery:
      - {record: node, where: condition == "MemoryPressure" && status == "False", scope: node}
      - pattern: 'Node %{NAME:node} status is now: NodeHasSufficientMemory'
        scope: node
    causes: [pod.evicted]
    explanation: >-
      Available memory fell below the eviction threshold. Pods that use more than they request go first, and the node is
      tainted with MemoryPressure. It is overcommitted, or something on it leaks.
    checks:
      - kubectl describe node {{ .node }} | grep -E 'MemoryPressure|  memory'
      - 'ps -eo rss,pid,comm --sort=-rss | head # on the node'
      - kubectl top pods -A --sort-by=memory | head
    fixes:
      - Set memory requests to real use, add limits, reserve memory for the system, or add capacity.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          Warning  Evicted  20s (x6 over 4m)  kubelet  The node was low on resource: memory. Container web was using 900Mi, which exceeds its request of 0.
      - fires: false
        because: there is room
        log: |
          Normal  NodeHasSufficientMemory  20s (x6 over 4m)  kubelet  Node worker-2 status is now: NodeHasSufficientMemory

  - id: node.disk-full
    title: 'A disk is full{{ with .path }}: {{ . }} cannot be written{{ end }}'
    severity: critical
    scope: node
    match:
      pattern:
        - '(?<path>%{PATH})"?: no space left on'
        - 'no space left on'
        - 'not enough space to allocate \d+ bytes'
        - 'database or disk is full'
        - 'There is not enough space on the disk'
        - '(?<path>/var/(?:lib|log)/\S+): disk quota exceeded'
      except: '/etcd/|/member/(?:wal|snap)|inotify|watcher|/sys/fs/cgroup|session key|keyring|/dev/shm|shared memory|sem(?:get|aphore)|bpf|\bmap\b|error mounting|failed to mount|unshare|namespace.*clone'
      where: pod == "" || reason != "" || component in ["kubelet", "hyperkube", "k3s"]
    for: 30s
    causes:
      - node.disk-pressure
      - node.image-gc-failed
      - pod.image-pull-failed
      - pod.sandbox-failed
      - pod.start-failed
      - volume.mount-failed
      - {signature: [k3s.start-failed, kine.query-failed], scope: node}
    explanation: >-
      The filesystem has run out of free space or of inodes. Under /var/lib, /var/log or /run it is the node's own, and
      image pulls and new pods fail there; under a pod's mount path it is that volume.
    checks:
      - 'sudo df -h{{ if ne .path "<path>" }} {{ .path }}{{ end }}; sudo df -i{{ if ne .path "<path>" }} {{ .path }}{{ end }} # on the node, or in the pod for one of its mounts'
    fixes:
      - >-
        Free space or enlarge the disk or volume. `sudo crictl rmi --prune` deletes unused images, so run it only if
        they can be pulled again. Never delete the runtime's files by hand.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 kubelet.go:90] "Failed to make pod data directories" err="mkdir /var/lib/kubelet/pods/41: no space left on device"
      - fires: false
        because: an inotify limit
        log: |
          inotify_add_watch /var/log/pods: no space left on device
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: database or disk is full"

  - id: node.nothing-to-evict
    title: '{{ or .node "The node" }} is short of disk or memory, and has no pod left that may be evicted'
    component: kubelet
    severity: warning
    precedence: general
    confidence: medium
    scope: node
    match:
      text:
        - unable to evict any pods from the node
        - cannot evict a critical pod
        - eviction thresholds have been met, but no pods are active to evict
    for: 1m
    caused_by:
      - {signature: [node.disk-pressure, node.memory-pressure, node.pids-exhausted], scope: node}
    explanation: >-
      An eviction threshold is still crossed with only critical pods running, so the host itself uses the space or
      memory, or the threshold is too high for this machine.
    checks:
      - 'df -h / /var/lib/kubelet; free -m # on the node'
    fixes:
      - >-
        Free disk space or memory that the host's own files and services use, or lower the threshold in the kubelet's
        `evictionHard`.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/]
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: unable to evict any pods from the node"
      - fires: false
        because: start-up
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] "Eviction manager: starting control loop"
