version: 1
signatures:
  - id: volume.multi-attach
    title: The volume {{ or .volume "of a pod" }} is still attached to another node
    severity: warning
    match:
      pattern: 'Multi-Attach error(?: for volume "(?<volume>[^"]+))?'
    by: [volume]
    for: 7m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', 'Attach succeeded for volume "(?<volume>[^"]+)']}
    causes: [volume.mount-failed]
    explanation: >-
      A ReadWriteOnce volume can be attached to one node at a time, and the previous node has not let go. Either the old
      pod still runs (a rolling update, or several replicas on one claim), or its node died and cannot confirm the
      unmount.
    checks:
      - kubectl get volumeattachments{{ if ne .volume "<volume>" }} | grep {{ .volume }}{{ end }}
      - kubectl get pods -n {{ .namespace }} -o wide
    fixes:
      - Stop the old pod; for a Deployment, use the Recreate strategy.
      - >-
        If the old node is certainly powered off, taint it `node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`.
        Forcing a detach from a live node can corrupt data.
    references: [https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/]
    tests:
      - fires: true
        says: pvc-51c0
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  Multi-Attach error for volume "pvc-51c0" Volume is already exclusively attached to one node and can't be attached to another
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  Multi-Attach error for volume "pvc-51c0" Volume is already exclusively attached to one node and can't be attached to another
          Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"

  - id: volume.held-by-other-instance
    title: The disk behind {{ or .volume "a volume" }} is still attached to another node
    severity: warning
    match:
      - pattern:
          - '%{CSI_ATTACH_FAILED}.*?(?:VolumeInUse|already being used by|RESOURCE_IN_USE_BY_ANOTHER|currently attached to|attached to a different|status must be ''?available|is in use|already attached)'
          - '%{CSI_ATTACH_FAILED}.*?(?:Failed to lock the file|already published (?:to|on)|is attached to (?:another|the wrong)|(?:The volume \S+|(?<=: )volume) is attached|still has VolumeAttachments on node)'
        where: driver_log == "" || pod == ""
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:still mounted on node|is (?:already|still) (?:attached|mounted|staged) (?:on|to|at) (?:another|a different) (?:node|host))'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    explanation: >-
      The provider still shows the disk as in use by an earlier instance, although Kubernetes wants it here. A detach
      failed or is stuck, or something outside this cluster attached it.
    checks:
      - kubectl get volumeattachments{{ if ne .volume "<volume>" }} | grep {{ .volume }}{{ end }}
    fixes:
      - >-
        Make sure that the other machine has it unmounted or is off, then detach it with the provider's tools. Detaching
        a mounted disk can corrupt it.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : googleapi: Error 400: RESOURCE_IN_USE_BY_ANOTHER_RESOURCE
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : googleapi: Error 400: RESOURCE_IN_USE_BY_ANOTHER_RESOURCE
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x9 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : Failed to add disk 'scsi0:1'. Failed to lock the file
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x9 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = FailedPrecondition desc = Volume is already published to node node-b
      - fires: false
        because: the next attempt attached it
        quiet: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : googleapi: Error 400: RESOURCE_IN_USE_BY_ANOTHER_RESOURCE
          Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = Volume pvc-52d0 still mounted on node worker-1
      - fires: true
        log: |
          Warning  FailedAttachVolume  9s (x14 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-52d0" : rpc error: code = Aborted desc = The volume pvc-52d0 is attached
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "GRPC error" err="rpc error: code = Internal desc = Could not attach volume \"vol-0a1\" to node \"i-0b2\": api error VolumeInUse: vol-0a1 is already attached to an instance"
      - fires: true
        log: |
          level=error component=grpc-server msg="handler failed" err="rpc error: code = FailedPrecondition desc = failed to publish volume: volume is attached"
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = FailedPrecondition desc = volume /disks/pvc-63e1 still has VolumeAttachments on node worker-1, refusing dangling detach
      - fires: true
        log: |
          Warning  FailedAttachVolume  8m (x3 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = failed to publish volume: server is locked
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = failed to publish volume: volume is already attached to a server
      - fires: false
        because: a deletion waits for the detach
        log: |
          E0412 08:15:02.000000       1 driver.go:71] GRPC error: rpc error: code = Internal desc = disk(/disks/pvc-63e1) already attached to node(worker-1), could not be deleted

  - id: volume.disk-gone
    title: The disk behind {{ or .volume "a PersistentVolume" }} no longer exists
    severity: warning
    match:
      - pattern: '%{CSI_ATTACH_FAILED}.*?(?:InvalidVolume\.NotFound|Could not find disk|volume (?:\S+ )?(?:was |is )?not found|disk \S+ (?:was |is )?not found|ResourceNotFound|could not be found|volumes?\.longhorn\.io "[^"]+" not found)'
        except: 'could not be found on node|persistentvolumes? "[^"]+" not found'
        where: driver_log == "" || pod == ""
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:code = NotFound desc = (?:the )?volume|RBD image not found|subvolume not found)'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    explanation: >-
      The PV points at a disk that the storage backend cannot find. It was deleted outside Kubernetes, or its id, region
      or account is wrong.
    checks:
      - 'kubectl get pv{{ if ne .volume "<volume>" }} {{ .volume }}{{ end }} -o custom-columns=NAME:.metadata.name,CLAIM:.spec.claimRef.name,DISK:.spec.csi.volumeHandle # look that disk up at the provider'
    fixes:
      - >-
        Restore the disk from a snapshot and recreate the PV with the new id. Recreating the claim gives an empty
        volume.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : InvalidVolume.NotFound: The volume 'vol-0a1b' does not exist.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : InvalidVolume.NotFound: The volume 'vol-0a1b' does not exist.
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "GRPC error" err="rpc error: code = Internal desc = Could not attach volume \"vol-0a1\" to node \"i-0b2\": api error InvalidVolume.NotFound: The volume 'vol-0a1' does not exist."
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] GRPC error: rpc error: code = NotFound desc = [ControllerPublishVolume] Volume 63e1 not found
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = volume.longhorn.io "pvc-63e1" not found
      - fires: false
        because: any call may say so after a deletion
        quiet: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] GRPC error: rpc error: code = NotFound desc = Volume 63e1 not found
      - fires: false
        because: the disk exists, but is not on the VM
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = disk(pvc-63e1) could not be found on node(worker-2), vmState: Succeeded
      - fires: false
        because: the object is gone, which says nothing of the disk
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : persistentvolume "pvc-63e1" not found

  - id: volume.wrong-zone
    title: A volume's disk is in another availability zone than the node
    severity: warning
    match:
      pattern: '(?:InvalidVolume\.ZoneMismatch|not in the same availability zone as|because it is not in (?:the same )?zone|not in the same zone as the VM)'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    explanation: >-
      A zonal disk attaches only to machines in its own zone. The PV has no node affinity to say so, and the pod was
      scheduled elsewhere.
    checks:
      - kubectl get nodes -L topology.kubernetes.io/zone
      - >-
        kubectl get pv -o custom-columns=NAME:.metadata.name,DISK:.spec.csi.volumeHandle,AFFINITY:.spec.nodeAffinity # the provider's console gives the disk's zone
    fixes:
      - Pin the pod or the PV to the disk's zone, and use WaitForFirstConsumer for new volumes.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "reports" : InvalidVolume.ZoneMismatch: The volume 'vol-0a1b' is not in the same availability zone as instance 'i-0c2d'
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "reports" : InvalidVolume.ZoneMismatch: The volume 'vol-0a1b' is not in the same availability zone as instance 'i-0c2d'
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.disk-type-unsupported
    title: The node's machine type cannot attach {{ with .volume }}the disk type of {{ . }}{{ else }}this type of disk{{ end }}
    severity: warning
    match:
      text:
        - requires a VM size that supports premium storage
        - is not supported for VM size
        - disk type cannot be used by
        - features are not compatible for creating instance
        - disk to VM with managed disks is not supported
        - managed disk to a VM with blob based disks is not supported
      pattern: '^(?:.*?for volume "(?<volume>[^"]+)")?'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    explanation: >-
      The StorageClass creates a disk type (such as Premium SSD, or pd-standard on a newer machine series) that the
      node's VM size does not support. Azure also cannot mix managed and unmanaged disks on one VM.
    checks:
      - kubectl get nodes -L node.kubernetes.io/instance-type
    fixes:
      - Run the pod on a machine type that supports the disk, or use another StorageClass.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        says: pvc-51c0
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : googleapi: Error 400: pd-standard disk type cannot be used by n4-standard-4 machine type., badRequest
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : googleapi: Error 400: pd-standard disk type cannot be used by n4-standard-4 machine type., badRequest
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x9 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : Code="BadRequest" Message="Addition of a blob based disk to VM with managed disks is not supported."

  - id: volume.delete-failed
    title: A released volume cannot be deleted
    severity: info
    scope: cluster
    match:
      text: VolumeFailedDelete
    explanation: >-
      The backend refuses to delete the disk, most often because it is still attached for a moment or has snapshots. No
      pod is affected, but a disk that stays behind keeps costing money.
    checks:
      - kubectl get pv | grep -E 'Released|Failed'
    fixes:
      - >-
        If it persists, detach the disk; the deletion is retried. Remove its snapshots only if none is a backup that you
        need.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  VolumeFailedDelete  40s (x6 over 4m)  persistentvolume-controller  persistentvolume pvc-51c0 is still attached to node worker-2
      - fires: false
        because: it was deleted
        log: |
          Normal  VolumeDelete  5s  persistentvolume-controller  volume deleted
