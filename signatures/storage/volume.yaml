version: 1
signatures:
  - id: volume.backend-user-unprivileged
    title: The driver's user on the storage server has no permission to manage ZFS datasets
    severity: warning
    scope: cluster
    match:
      - pattern: '%{CSI_PROVISION_FAILED}.*?(?:cannot create ''[^'']+'': permission denied|is not allowed to execute ''\S*zfs )'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The driver logs in, but the server refuses its zfs command. The user is not root, and sudo is off in the driver or
      does not allow it.
    checks:
      - 'zfs list -H -o name -d 1 | xargs -n1 zfs allow; sudo -l # on the server, as that user'
    fixes:
      - >-
        Delegate the dataset to the driver's user with `zfs allow`. Only if that is not enough, give it passwordless
        sudo and turn sudo on in the driver's configuration, which makes the driver root on that server.
    references:
      - https://github.com/democratic-csi/democratic-csi/blob/master/README.md
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: cannot create 'tank/k8s/pvc-63e1': permission denied
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: Sorry, user csi is not allowed to execute '/usr/sbin/zfs create tank/k8s/pvc-63e1' as root on nas.
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: cannot create 'tank/k8s/pvc-63e1': permission denied
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1

  - id: volume.backend-unavailable
    title: The storage backend's API answers that it is unavailable
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern: '%{CSI_CALL_FAILED}.*?(?:502 Bad Gateway|503 Service Unavailable|504 Gateway Time-?out|googleapi: Error 50[234])'
        except: 'secrets store|failed to fetch token'
        where: driver_log == "" || pod == ""
    for: 3m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The driver reaches the API, or a proxy in front of it, and gets a 502, 503 or 504. The storage service is down,
      restarting or overloaded, or the proxy cannot reach it.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - 'kubectl get pods -A | grep -i csi # then read the controller''s log'
    fixes:
      - Bring the storage service back, or correct the driver's proxy settings. The call is retried.
    references:
      - https://kubernetes.io/docs/concepts/storage/storage-classes/
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Bad response statusCode [503]. Status [503 Service Unavailable]
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = googleapi: Error 503: backendError
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Bad response statusCode [503]. Status [503 Service Unavailable]
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1
      - fires: false
        because: some backends wrap every refusal in a 500
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = Bad response statusCode [500]. Status [500 Internal Server Error]

  - id: volume.bucket-denied
    title: A pod's identity has no permission on the bucket behind {{ or .volume "its volume" }}
    severity: warning
    match:
      pattern:
        - '%{CSI_MOUNT_FAILED}.*?(?:failed to get GCS bucket.*?(?:403|denied)|Failed to create S3 client.*?(?:Forbidden|Access Denied|No signing credentials))'
        - '%{CSI_MOUNT_FAILED}.*?failed to authenticate credentials for azstorage'
      where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The Cloud Storage FUSE or Mountpoint for S3 driver is refused by the object store. The service account has no IAM
      role on the bucket, or workload identity is not set up for it. For Azure Blob, the account key, SAS token or the
      account's firewall is at fault.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.serviceAccountName}'
    fixes:
      - Grant that identity list and read access to the bucket, and check the bucket's name.
    references: [https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = PermissionDenied desc = failed to get GCS bucket "media": googleapi: Error 403
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = PermissionDenied desc = failed to get GCS bucket "media": googleapi: Error 403
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : Mount failed with error: failed to initialize new pipeline [failed to authenticate credentials for azstorage]

  - id: volume.bucket-missing
    title: The bucket behind {{ or .volume "a volume" }} does not exist
    severity: warning
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?bucket does(?:n.t| not) exist'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The object store knows no bucket of that name. The name in the volume is misspelt or includes a path, the bucket
      was deleted, or the driver asks the wrong endpoint.
    checks:
      - kubectl get pv -o yaml | grep -E 'volumeHandle|bucketName'
    fixes:
      - Create the bucket, or correct its name in the volume.
    references:
      - https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver/blob/main/docs/troubleshooting.md
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = NotFound desc = failed to get GCS bucket "media": storage: bucket doesn't exist
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Unknown desc = The specified bucket does not exist
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = NotFound desc = failed to get GCS bucket "media": storage: bucket doesn't exist
          Normal  Started  2s  kubelet  Started container cart

  - id: volume.mount-helper-missing
    title: '{{ or .node "The node" }} lacks the NFS or CIFS client tools'
    severity: warning
    scope: node
    match:
      - text:
          - you might need a /sbin/mount.
          - need a /sbin/mount.<type> helper
          - unknown filesystem type 'nfs
          - unknown filesystem type 'cifs
          - unknown filesystem type 'glusterfs
          - unknown filesystem type 'ceph
          - unknown filesystem type 'lustre
          - unknown filesystem type 'efs
          - unknown filesystem type 'xfs
          - 'fail to check rbd image status with: (executable file not found'
          - bad option; for several filesystems
          - mount program didn't pass remote address
      - pattern:
          - 'wrong fs type, bad option, bad superblock on (?://|[\w.-]+:/)'
          - '%{CSI_MOUNT_FAILED}.*?(?:executable file not found|failed to execute cryptsetup: No such)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The kubelet mounts network shares with the host's own mount helper (mount.nfs, mount.cifs), which is not installed
      on this node. Ceph RBD volumes likewise need the rbd command from ceph-common. Formatting needs the filesystem's
      mkfs tool (xfsprogs, e2fsprogs) on the node or in the driver's image. Encryption needs cryptsetup.
    checks:
      - 'ls /sbin/mount.* # on the node'
    fixes:
      - Install nfs-common (Debian, Ubuntu), nfs-utils (RHEL, SUSE) or cifs-utils on every node.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Output: mount: /var/lib/kubelet/pods/5b1e/volumes/media: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
      - fires: false
        because: the helper ran
        log: |
          Output: mount.nfs: Connection timed out
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : format failed: executable file not found in $PATH
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = Internal desc = nsenter: failed to execute cryptsetup: No such file or directory
      - fires: true
        log: |
          Output: mount: /var/lib/kubelet/pods/5b1e/volumes/media: fsconfig system call failed: NFS: mount program didn't pass remote address.

  - id: volume.target-gives-no-disk
    title: The node gets no disk from its iSCSI or NVMe-oF target
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:failed to get any path for iscsi disk|unable to attach (?:any|all) (?:iscsi|nvme) devices)'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    caused_by: ['*']
    explanation: >-
      No path to the target produced a device. The portal cannot be reached, the target does not admit this node's
      initiator name or CHAP secret, the LUN is not mapped, or the node's initiator is not running.
    checks:
      - 'sudo iscsiadm -m session -P 3; sudo nvme list-subsys # on the node'
    fixes:
      - >-
        Compare the volume's portal, target name and LUN with the storage system, and allow the node's initiator there.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : failed to get any path for iscsi disk, last err seen:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Unknown desc = unable to attach any nvme devices
      - fires: true
        log: |
          {"level":"error","message":"handler error - driver: FreeNASApiDriver method: NodeStageVolume error: unable to attach any iscsi devices"}
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : failed to get any path for iscsi disk, last err seen:
          Normal  Started  2s  kubelet  Started container cart

  - id: volume.mount-failed
    title: '{{ or .pod "A pod" }} cannot start because a volume{{ with .volume }} ({{ . }}){{ end }} does not attach or mount'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - pattern:
          - '(?:%{VOLUME_MOUNT_FAILED}|%{VOLUME_ATTACH_FAILED})(?:.*? : (?<why>.{1,240}))?'
          - '(?:NodeStageVolume|NodePublishVolume) failed(?:.*?desc = (?<why>.{1,240}))?'
        except: 'failed to sync \w+ cache|couldn.t propagate object cache|" not registered|UnmountVolume|pods? "[^"]+" not found|does not match the UID'
      - pattern: '(?:Unable to attach or mount volumes|Unable to mount volumes for pod|timeout expired waiting for volumes|unmounted volumes=)(?:.*?volumes=\[(?<volume>[^\]]+))?'
        except: 'context canceled|unmounted volumes=\[\]'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [pod.stuck-creating, pod.pending, pod.not-ready]
    explanation: >-
      The kubelet starts no container until all of the pod's volumes are mounted, so the pod waits in ContainerCreating.
      A bare timeout is only the summary: the reason is in an earlier FailedMount or FailedAttachVolume event, or in the
      log of the storage (CSI) driver. Most often the disk is still attached to another node, the driver's node plugin
      is not running, the node cannot reach the storage server or lacks its client tools, or a Secret or ConfigMap is
      missing.{{ with .why }} The last error: {{ . }}{{ end }}
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }}
      - kubectl get volumeattachments
    fixes:
      - >-
        As the pod's earlier events say, create the missing Secret or ConfigMap, free the disk from its old node, start
        the driver's node plugin, or open the path to the storage. The kubelet retries by itself.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        says: (data)
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data tmp]: timed out waiting for the condition
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data tmp]: timed out waiting for the condition
          Normal  Started  5s  kubelet  Started container cart
      - fires: false
        because: the next attempt attached it
        quiet: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Internal desc = the disk is not available yet
          Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"
      - fires: true
        log: |
          Normal  SuccessfulAttachVolume  5m  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : exit status 1

  - id: volume.provision-failed
    title: No volume can be provisioned{{ with .class }} from StorageClass {{ . }}{{ end }}
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      pattern: '%{VOLUME_PROVISION_FAILED}(?:: (?<why>.{1,240}))?'
      except: 'the object has been modified'
    by: [class]
    for: 2m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [scheduling.claim-unbound]
    explanation: >-
      The storage provisioner fails to create the volume, so the claim (PVC) and its pod stay Pending. Usually a
      StorageClass parameter is wrong, the driver's credentials or permissions are missing, or the backend is
      unreachable or out of capacity or quota.{{ with .why }} The driver reports: {{ . }}{{ end }}
    checks:
      - kubectl get events -A --field-selector reason=ProvisioningFailed
      - kubectl describe storageclass{{ if ne .class "<class>" }} {{ .class }}{{ end }}
    fixes:
      - >-
        As the event says, correct the StorageClass's parameters, renew the driver's credentials, or restore the backend
        or its capacity. The provisioner retries by itself.
    references: [https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/]
    tests:
      - fires: true
        says: fast
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unknown desc = array is in maintenance
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unknown desc = array is in maintenance
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
