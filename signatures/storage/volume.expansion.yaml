version: 1
signatures:
  - id: volume.expansion-not-allowed
    title: A claim cannot be resized, because its storage does not allow expansion
    severity: warning
    scope: cluster
    match:
      text: only dynamically provisioned pvc can be resized
    lasts: 10m
    explanation: >-
      Its StorageClass lacks allowVolumeExpansion, or the volume was created by hand.
    checks:
      - kubectl get storageclass
    fixes:
      - >-
        Set `allowVolumeExpansion: true` on the StorageClass if the driver supports it; otherwise copy the data to a
        larger claim.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims']
    tests:
      - fires: true
        log: |
          error: persistentvolumeclaims "data" could not be patched: persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
      - fires: false
        because: the change was accepted
        log: |
          persistentvolumeclaim/data patched

  - id: volume.external-expansion
    title: A resize was handed to the volume's CSI driver
    severity: info
    scope: cluster
    match:
      text: [t find a plugin capable of expanding the volume, waiting for an external controller to expand]
    explanation: >-
      Kubernetes says this about every CSI volume that grows, and the driver's resizer does the work. It matters only if
      no Resizing event follows, which means that the driver cannot expand volumes.
    checks:
      - kubectl describe pvc -n {{ .namespace }}
    fixes:
      - Wait for the resize. If none begins, check that the driver runs a csi-resizer.
    references: [https://kubernetes-csi.github.io/docs/volume-expansion.html]
    tests:
      - fires: true
        log: |
          Warning  ExternalExpanding  40s (x6 over 4m)  volume_expand  Ignoring the PVC: didn't find a plugin capable of expanding the volume; waiting for an external controller to process this PVC.
      - fires: false
        because: this resize failed
        log: |
          Warning  VolumeResizeFailed  40s (x6 over 4m)  external-resizer  resize volume "pvc-51c0" by resizer "ebs.csi.aws.com" failed: rpc error: code = Internal
      - fires: true
        log: |
          Normal  ExternalExpanding  20s  volume_expand  waiting for an external controller to expand this PVC

  - id: volume.resize-failed
    title: 'The expansion of {{ or .volume "a volume" }} fails{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'resize volume "(?<volume>[^"]+)" by resizer "[^"]+" failed(?:: (?<why>.{1,200}))?'
          - '(?:NodeExpandVolume failed|NodeExpandVolume returned error|error expanding volume)(?:.*?desc = (?<why>.{1,200}))?'
        except: 'the object has been modified'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?<why>(?:Could not resize volume|resize of device \S+ failed).{0,200})'
      - pattern: 'Expander\.NodeExpand failed to expand the volume(?:.*?desc = (?<why>.{1,200}))?'
    for: 3m
    recovery: {text: [FileSystemResizeSuccessful, VolumeResizeSuccessful]}
    causes: [volume.mount-failed]
    explanation: >-
      The driver could not grow the disk or its filesystem. The backend may limit how often or how far a volume grows,
      need it detached first, or be out of space.{{ with .why }} It reports: {{ . }}{{ end }}
    checks:
      - kubectl describe pvc -n {{ .namespace }}
    fixes:
      - >-
        Add space or quota in the backend, or wait out its limit on changes; the resize is retried. If the driver
        expands only offline, stop the pod for a while.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims']
    tests:
      - fires: true
        log: |
          Warning  VolumeResizeFailed  40s (x6 over 4m)  external-resizer  resize volume "pvc-51c0" by resizer "ebs.csi.aws.com" failed: rpc error: code = Internal desc = VolumeModificationRateExceeded
      - fires: false
        because: it recovered
        log: |
          Warning  VolumeResizeFailed  40s (x6 over 4m)  external-resizer  resize volume "pvc-51c0" by resizer "ebs.csi.aws.com" failed: rpc error: code = Internal desc = VolumeModificationRateExceeded
          Normal  FileSystemResizeSuccessful  5s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-51c0"
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = Internal desc = Could not resize volume "vol-0a41": resize of device /dev/nvme1n1 failed: exit status 1
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.Setup failed while expanding volume for volume "pvc-63e1" : Expander.NodeExpand failed to expand the volume : rpc error: code = Internal desc = block device size did not match requested size

  - id: volume.resize-refused-by-kernel
    title: The kernel refuses to grow the mounted filesystem of {{ or .volume "a volume" }}
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - text:
          - Permission denied to resize filesystem
          - There are errors in the filesystem, so online resizing is not allowed
        pattern: '^(?:.*?for volume "(?<volume>[^"]+)")?'
    for: 2m
    recovery: {text: [FileSystemResizeSuccessful, VolumeResizeSuccessful]}
    causes: [volume.resize-failed, volume.mount-failed]
    explanation: >-
      The disk has grown, but resize2fs is refused. ext4 does not grow online once it has recorded an error, until it
      has been checked. The same message appears if the driver lacks CAP_SYS_RESOURCE.
    checks:
      - 'sudo dmesg | grep EXT4-fs # on the node'
    fixes:
      - >-
        Take a snapshot first, since a repair can discard data. Then stop the workload and run `sudo e2fsck -f` and
        `resize2fs` on the unmounted device.
    references:
      - https://man7.org/linux/man-pages/man8/e2fsck.8.html
    tests:
      - fires: true
        says: pvc-63e1
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = resize of device /dev/sdc failed: exit status 1. resize2fs: Permission denied to resize filesystem
      - fires: true
        log: |
          [ 8120.410233] EXT4-fs warning (device sdc): There are errors in the filesystem, so online resizing is not allowed
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = resize of device /dev/sdc failed: exit status 1. resize2fs: Permission denied to resize filesystem
          Normal  FileSystemResizeSuccessful  2s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-63e1"

  - id: volume.resize-needs-detach
    title: '{{ with .volume }}The volume {{ . }}{{ else }}A volume{{ end }} can be expanded only while it is detached'
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:resize volume "(?<volume>[^"]+)".*?)?Volume is attached to (?:node|pod).{0,80}?(?:Only offline volume expansion is supported|Online volume expansion is not supported)'
    for: 2m
    recovery: {text: [FileSystemResizeSuccessful, VolumeResizeSuccessful]}
    causes: [volume.resize-failed]
    explanation: >-
      This storage does not grow a disk that is in use, so the resize waits for as long as a pod has the claim.
    checks:
      - kubectl describe pvc -n {{ .namespace }} | grep -A2 'Used By'
    fixes:
      - Scale the workload to zero until the claim shows its new size or FileSystemResizePending, then scale it up.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims
    tests:
      - fires: true
        says: pvc-63e1
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = FailedPrecondition desc = failed to expand volume: "63e1". Volume is attached to node. Online volume expansion is not supported
      - fires: true
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = FailedPrecondition desc = failed to expand volume: "63e1". Volume is attached to pod. Only offline volume expansion is supported
      - fires: false
        because: it recovered
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = FailedPrecondition desc = failed to expand volume: "63e1". Volume is attached to node. Online volume expansion is not supported
          Normal  FileSystemResizeSuccessful  2s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-63e1"

  - id: volume.resize-too-soon
    title: '{{ with .volume }}The EBS volume {{ . }}{{ else }}An EBS volume{{ end }} was modified too recently to be changed again'
    severity: warning
    scope: cluster
    match:
      - text:
          - maximum modification rate per volume limit
          - in OPTIMIZING state, cannot currently modify
        pattern: '^(?:.*?resize volume "(?<volume>[^"]+)")?'
    for: 2m
    recovery: {text: [FileSystemResizeSuccessful, VolumeResizeSuccessful]}
    causes: [volume.resize-failed]
    explanation: >-
      AWS limits how often a volume is modified, and takes no change while the last one is still being applied. The
      volume stays usable at its present size.
    checks:
      - aws ec2 describe-volumes-modifications
    fixes:
      - Wait; the resize is retried. Grow the claim in larger steps.
    references:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/docs/modify-volume.md
    tests:
      - fires: true
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = Internal desc = You've reached the maximum modification rate per volume limit.
      - fires: true
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = Internal desc = volume "vol-0a1" in OPTIMIZING state, cannot currently modify
      - fires: false
        because: it recovered
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = Internal desc = You've reached the maximum modification rate per volume limit.
          Normal  FileSystemResizeSuccessful  2s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-63e1"

  - id: volume.resize-no-space
    title: The storage backend has no space or quota left to expand {{ or .volume "a volume" }}
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:(?:resize volume "(?<volume>[^"]+)" )?by resizer "[^"]+" failed|error expanding volume|unable to expand volume).*?(?:cannot schedule \d+ more bytes to disk|no enough space left|capacity limit exceeded|QUOTA_EXCEEDED|VolumeModificationSizeLimitExceeded)'
    for: 2m
    recovery: {text: [FileSystemResizeSuccessful, VolumeResizeSuccessful]}
    causes: [volume.resize-failed]
    explanation: >-
      The disk, volume group or account that holds the volume cannot supply the added capacity. With Longhorn, every
      disk that has a replica needs the room. The volume keeps its present size.
    checks:
      - kubectl describe pvc -n {{ .namespace }}
    fixes:
      - Add capacity or raise the quota; the resize is retried.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims
    tests:
      - fires: true
        says: pvc-63e1
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = OutOfRange desc = cannot schedule 10737418240 more bytes to disk 7be1
      - fires: true
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = ResourceExhausted desc = no enough space left on VG: free=1024, requested=4096
      - fires: true
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = Internal desc = volume/snapshot capacity limit exceeded
      - fires: false
        because: it recovered
        log: |
          Warning  VolumeResizeFailed  15s (x11 over 9m)  external-resizer  resize volume "pvc-63e1" by resizer "disk.example.com" failed: rpc error: code = OutOfRange desc = cannot schedule 10737418240 more bytes to disk 7be1
          Normal  FileSystemResizeSuccessful  2s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-63e1"
