version: 1
signatures:
  - id: volume.mount-not-permitted
    title: The kubelet or storage driver lacks the privilege to mount
    severity: warning
    confidence: medium
    match:
      pattern: '%{CSI_MOUNT_FAILED}.*?\bmount: (?:/\S+ )?(?:permission denied|only root can|must be superuser)'
      where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The mount system call itself is refused. The node is an unprivileged LXC or rootless container, AppArmor or
      SELinux confines it, or the CSI plugin's container is not privileged. A bind mount from a root-squashed share
      fails the same way.
    checks:
      - 'systemd-detect-virt; sudo dmesg -T | grep -i denied # on the node'
    fixes:
      - >-
        If the share squashes root, change its export. Run the node plugin privileged only if it is the vendor's and its
        manifest asks for that. For a node in a container, allow mounts in the outer profile, which weakens its
        isolation, or use a virtual machine.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 Output: mount: /var/lib/kubelet/pods/41c0/mount: permission denied.
      - fires: false
        because: the server refuses it
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 Output: mount error(13): Permission denied

  - id: volume.source-malformed
    title: The address or handle in {{ with .volume }}the PersistentVolume {{ . }}{{ else }}a PersistentVolume{{ end }} is malformed
    severity: warning
    match:
      - pattern:
          - remote share not in 'host:dir' format
          - 'mount\.cifs: bad UNC'
          - '%{VOLUME_MOUNT_FAILED}.*?(?:volume ID (?:''[^'']*'' )?is invalid|missing required field|is a required parameter|field is missing, current context|could not (?:parse|decode) volume ?(?:ID|handle))'
      - pattern: '/kubelet/\S+ can.t find in /etc/fstab'
      - pattern: '%{VOLUME_ATTACH_FAILED}.*?invalid disk URI'
      - pattern: 'Access Point ID \S+ is malformed'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The driver cannot make sense of the PV's volumeHandle, server, share or volumeAttributes. This is typical of a
      hand-written (static) PV.
    checks:
      - kubectl get pv{{ if ne .volume "<volume>" }} {{ .volume }}{{ end }} -o yaml
    fixes:
      - >-
        Recreate the PV in the format that the driver documents. Set its reclaim policy to Retain first, so that
        deleting it keeps the data.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#csi']
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = InvalidArgument desc = volume ID 'shared' is invalid: Expected a file system ID of the form 'fs-...'
      - fires: false
        because: the address is well formed
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount.nfs: Connection timed out
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "share" : mount failed: exit status 1
          Output: mount: /var/lib/kubelet/pods/51c0/mount: can't find in /etc/fstab.
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : invalid disk URI: /subscriptions/7be1/disks/data/
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 32
          Output: Access Point ID fsap-63 is malformed

  - id: volume.mode-mismatch
    title: A raw block volume is used as a filesystem, or the other way round
    severity: warning
    match:
      text:
        - has volumeMode Block, but is specified in volumeMounts
        - has volumeMode Filesystem, but is specified in volumeDevices
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      A claim with volumeMode Block belongs under the container's volumeDevices, and one with Filesystem under
      volumeMounts.
    checks:
      - kubectl -n {{ .namespace }} get pvc -o wide
    fixes:
      - >-
        In the pod's spec, list a Block claim under `volumeDevices` and a Filesystem one under `volumeMounts`, or use a
        claim with the other volumeMode.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#raw-block-volume-support']
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  Unable to attach or mount volumes: unmounted volumes=[data]: volume data has volumeMode Block, but is specified in volumeMounts
      - fires: false
        because: a block volume is mapped
        log: |
          Normal  SuccessfulMountVolume  5s  kubelet  MapVolume.MapPodDevice succeeded for volume "pvc-51c0"

  - id: volume.being-deleted
    title: '{{ with .volume }}The volume {{ . }}{{ else }}The pod''s PersistentVolume or claim{{ end }} is being deleted'
    severity: warning
    match:
      pattern: PersistentVolume "(?<volume>[^"]+)" is marked for deletion
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: The PV is Terminating, and only its finalizer keeps it. Such a volume is never attached again.
    checks:
      - kubectl get pv{{ if ne .volume "<volume>" }} {{ .volume }}{{ end }} -o yaml
    fixes:
      - >-
        Set its reclaim policy to Retain first, or the data goes with it. Then let the deletion finish and create a new
        PV for the same disk.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#storage-object-in-use-protection']
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x9 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : PersistentVolume "pvc-51c0" is marked for deletion
      - fires: false
        because: a pod is deleted
        log: |
          Pod "cart-0" is marked for deletion

  - id: volume.tool-missing
    title: A program that the storage driver runs is not installed
    severity: warning
    precedence: general
    match:
      - pattern: '%{CSI_CALL_FAILED}.*?(?:exit status 127\b|"code":127\b|: command not found|" executable not found in \$PATH|could not find tool at)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed]
    explanation: >-
      The command was not found, which is what exit status 127 means; a missing shared library ends the same way.
      Drivers run mount helpers, mkfs, cryptsetup, LVM and ZFS tools from their own image or from the host, and minimal
      node images lack many of them.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - 'kubectl get pods -A -o wide | grep -i csi # then read the log of the plugin on the pod''s node'
    fixes:
      - Install the driver's prerequisites on every node, or correct the path at which it looks for the tool.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/#csi
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 127
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = sh: zfs: command not found
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = "blkid" executable not found in $PATH
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = could not find tool at "/lib/udev_containerized/scsi_id", unable to verify device paths
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = {"code":127,"stdout":"","stderr":""}
      - fires: true
        log: |
          {"level":"error","msg":"error on grpc call","method":"/csi.v1.Node/NodePublishVolume","error":"rpc error: code = Internal desc = mount failed: exit status 127"}
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 127
          Normal  Started  2s  kubelet  Started container cart
      - fires: false
        because: the program ran
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 32

  - id: volume.directory-not-writable
    title: The directory {{ or .path "for a volume" }} cannot be created on the node
    severity: warning
    precedence: general
    match:
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?\bmkdir (?<path>/\S*): (?:(?<ro>read-only file system)|permission denied)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    caused_by: [{signature: node.filesystem-read-only, scope: node}]
    explanation: >-
      {{ if .ro }}Its filesystem is read-only: the path lies on an immutable part of the node or in a read-only mount,
      or the disk was remounted so after errors.{{ else }}Permission is denied: the driver's plugin is not privileged,
      SELinux forbids it, or the path lies on a share that squashes root.{{ end }}
    checks:
      - 'findmnt -T "$(dirname {{ .path }})" # on the node'
    fixes:
      - Point the volume at a writable path, or restore write access to that one.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : mkdir /data: read-only file system
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mkdir /var/lib/kubelet/pods/7be1/volumes/data: permission denied
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : mkdir /data: read-only file system
          Normal  Started  2s  kubelet  Started container cart
