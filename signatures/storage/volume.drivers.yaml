version: 1
signatures:
  - id: volume.class-parameters-invalid
    title: The storage driver rejects the parameters of StorageClass {{ or .class "in use" }}
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '%{VOLUME_PROVISION_FAILED}.*?(?:Invalid parameter|invalid option|missing required parameter|InvalidParameter|unknown parameter|pool not found|pool \S+ (?:does not exist|not found)|Volume group "[^"]+" not found|Availability zone ''[^'']+'' is invalid|Invalid availability zone)'
          - '%{VOLUME_PROVISION_FAILED}.*?(?:File System does not exist|Volume type (?:with name )?\S+ could not be found|no pbm profile found|no storage policy found|Invalid volume type|Unknown disk type|is not supported sku)'
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?failed to find a matching storage account'
      - pattern: '%{CSI_PROVISION_FAILED}.*?(?:specified (?:node|disk) tag \S+ does not exist|device-class not found|specify either IOPS or IOPSPerGb|Storage policy name "[^"]+" not found|AccountPropertyIsInvalid)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      A parameter is unknown to the driver or out of range, or names a pool, volume group or availability zone that the
      backend does not have. No volume can be created from this class. The same goes for a volume type, storage policy,
      device class, Longhorn tag or EFS file system id that does not exist.
    checks:
      - kubectl get storageclass{{ if ne .class "<class>" }} {{ .class }}{{ end }} -o yaml
    fixes:
      - Recreate the class with corrected parameters; they cannot be edited, and existing volumes are not affected.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": rpc error: code = InvalidArgument desc = Invalid parameter key fsTyp for CreateVolume
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": rpc error: code = InvalidArgument desc = Invalid parameter key fsTyp for CreateVolume
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = InvalidArgument desc = File System does not exist: Resource was not found
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": failed to find a matching storage account
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = specified disk tag ssd does not exist
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = NotFound desc = device-class not found: nvme
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = invalid StorageClass parameters; specify either IOPS or IOPSPerGb, not both
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Storage policy name "gold" not found in VC "vc.example.com"
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": Code="AccountPropertyIsInvalid" Message="Account property kind is invalid for the request."

  - id: volume.driver-secret-missing
    title: The Secret{{ with .secret }} {{ . }}{{ end }} that holds a storage driver's credentials is missing
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern:
          - '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_MOUNT_FAILED}|%{VOLUME_ATTACH_FAILED}).*?(?:error getting secret|failed to find the secret|failed to load secret).*?secrets? "(?<secret>[^"]+)" not found'
          - '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_MOUNT_FAILED}).*?(?:failed to get (?:admin|user) secret from|provided secret is empty|secrets cannot be nil or empty|could not get account (?:key|name) from secret|missing ID field ''\w+'' in secrets)'
      - pattern: '%{VOLUME_MOUNT_FAILED} : Couldn''t get secret (?<secret>[\w./-]+)\s*$'
      - pattern: '%{VOLUME_PROVISION_FAILED}: failed to get secret from \["(?:[^"]+"/")?(?<secret>[^"]+)"'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?Error getting username and password from secret.*?secrets? "(?<secret>[^"]+)" not found'
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.mount-failed]
    explanation: >-
      The StorageClass or PersistentVolume refers to {{ with .secret }}the Secret {{ . }}, which{{ else }}a Secret
      that{{ end }} is not in the namespace that it names. With Rook, the operator creates these only once the Ceph
      cluster is up.
    checks:
      - kubectl get secrets -A{{ if ne .secret "<secret>" }} | grep {{ .secret }}{{ end }}
    fixes:
      - Create the Secret, or correct the secret name and namespace parameters.
    references: [https://kubernetes-csi.github.io/docs/secrets-and-credentials-storage-class.html]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "rbd": error getting secret rbd-admin in namespace ceph: secrets "rbd-admin" not found
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "rbd": error getting secret rbd-admin in namespace ceph: secrets "rbd-admin" not found
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = InvalidArgument desc = provided secret is empty
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "share" : Couldn't get secret shop/share-login
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": failed to get secret from ["storage"/"array-login"]
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = Error getting username and password from secret share-login in namespace shop: could not get secret(share-login): secrets "share-login" not found

  - id: volume.backend-login-refused
    title: The storage backend rejects the driver's credentials
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}|%{CSI_LOGGED}).*?(?:Authentication failed|401 Unauthorized|Unable to authenticate|request you have made requires authentication|code = Unauthenticated|AuthFailure)'
        where: driver_log == "" || pod == ""
      - pattern: '%{CSI_CALL_FAILED}.*?All configured authentication methods failed'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.mount-failed]
    explanation: >-
      The user, password or API token in the CSI driver's configuration (cloud.conf for OpenStack Cinder) is wrong,
      expired or revoked, so volumes are neither created nor attached.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get pods -A | grep -E 'csi.*(controller|provisioner)'
    fixes:
      - Put valid credentials into the driver's Secret and restart its controller.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "cinder": rpc error: code = Internal desc = CreateVolume failed with error Authentication failed
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "cinder": rpc error: code = Internal desc = CreateVolume failed with error Authentication failed
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] GRPC error: rpc error: code = Internal desc = CreateVolume failed with error Authentication failed
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: All configured authentication methods failed

  - id: volume.several-default-classes
    title: More than one StorageClass is marked as the default
    severity: warning
    scope: cluster
    match:
      pattern: 'Internal error occurred: \d+ default StorageClasses were found'
    lasts: 10m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      Before Kubernetes 1.26, a claim that names no class is rejected while there are several defaults.
    checks:
      - kubectl get storageclass
    fixes:
      - Remove the storageclass.kubernetes.io/is-default-class annotation from all but one.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/]
    tests:
      - fires: true
        log: |
          persistentvolumeclaims "data" is forbidden: Internal error occurred: 2 default StorageClasses were found
      - fires: false
        because: newer releases choose one
        log: |
          I0301 10:00:00.000000 1 storageclass.go:60] 2 default StorageClasses were found, choosing: fast

  - id: volume.format-failed
    title: The node cannot format a new volume{{ with .device }} on {{ . }}{{ end }}
    severity: warning
    confidence: medium
    match:
      - pattern: 'format of disk "(?<device>[^"]+)" failed'
        except: 'apparently in use|already mounted|does not exist and no size'
      - pattern: 'mkfs\.\w+: \S+ appears to contain an existing filesystem'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      mkfs fails on the attached device. The tool for this fsType is missing, the volume is too small for it (XFS needs
      300 MiB), the device still holds an old filesystem, or it returns I/O errors.
    checks:
      - >-
        kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A5 FailedMount # mkfs's own output
      - 'sudo dmesg | tail -20 # on the node'
    fixes:
      - >-
        Follow the mkfs output in the event: enlarge the claim, change fsType, or repair the backend.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : format of disk "/dev/sdc" failed: type:("xfs") output:(Filesystem must be larger than 300MB.)
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : format of disk "/dev/sdc" failed: type:("xfs") output:(Filesystem must be larger than 300MB.)
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  ProvisioningFailed  9s (x14 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unknown desc = mkfs.xfs: /dev/sdc appears to contain an existing filesystem (xfs).

  - id: volume.fsgroup-failed
    title: The kubelet cannot apply fsGroup to {{ or .volume "a volume" }}
    severity: warning
    match:
      - text: applyFSGroup failed for vol
        pattern: '%{VOLUME_NAMED}'
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:chown|chmod) /\S+ operation not permitted'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      It must change the group and permissions of every file, and the storage refuses. An NFS export squashes root, or
      the filesystem is read-only or damaged.
    checks:
      - kubectl get csidrivers -o custom-columns=NAME:.metadata.name,POLICY:.spec.fsGroupPolicy
    fixes:
      - Set the ownership on the server and drop fsGroup, or set the driver's fsGroupPolicy to None.
    references: [https://kubernetes-csi.github.io/docs/support-fsgroup.html]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : applyFSGroup failed for vol 41ab: open /var/lib/kubelet/pods/5b1e/volumes/mount: permission denied
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : applyFSGroup failed for vol 41ab: open /var/lib/kubelet/pods/5b1e/volumes/mount: permission denied
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : chown /var/lib/kubelet/pods/7be1/volumes/kubernetes.io~csi/data/mount: operation not permitted

  - id: volume.fuse-unavailable
    title: A FUSE volume cannot be mounted, because /dev/fuse is not available
    severity: warning
    match:
      text:
        - 'fuse: device not found, try'
        - fuse device not found, try
        - failed to open /dev/fuse
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The node has not loaded the fuse kernel module, or the container that mounts has no access to the device.
    checks:
      - 'ls -l /dev/fuse # on the node'
    fixes:
      - Run `sudo modprobe fuse` on the node, and mount through the CSI driver's privileged pod.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          fuse: device not found, try 'modprobe fuse' first
      - fires: false
        because: the module loaded
        log: |
          fuse: init (API version 7.37)
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = fuse: device not found, try 'modprobe fuse' first
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "media" : mount failed: fusermount3: fuse device not found, try 'modprobe fuse' first

  - id: volume.single-pod-claim-in-use
    title: Another pod holds the claim or disk that {{ or .pod "a pod" }} needs for itself
    severity: warning
    match:
      text:
        - ReadWriteOncePod access mode
        - node(s) had no available disk
      pattern: 'node\(s\)|node has pod using'
    for: 3m
    recovery: {pattern: '%{POD_SCHEDULED}'}
    causes: [pod.unschedulable]
    explanation: >-
      A ReadWriteOncePod claim serves one pod at a time. A second replica, or the new pod of a rolling update, stays
      Pending until the first is gone.
    checks:
      - kubectl describe pvc -n {{ .namespace }} | grep -A2 'Used By'
    fixes:
      - Use the Recreate strategy with one replica, or a StatefulSet with a claim for each pod.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/3 nodes are available: 3 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: volume.awaiting-attach
    title: The kubelet is waiting for {{ or .volume "a volume" }} to be attached
    severity: info
    match:
      text:
        - Volume not attached according to node status
        - Volume has not been added to the list of VolumesInUse
      pattern: '^(?:.*?for volume "(?<volume>[^"]+)")?'
    explanation: >-
      The kubelet polls until the controller reports the attachment, and logs an error each time. A few seconds of this
      accompany every pod with a disk.
    checks:
      - kubectl get volumeattachments
    fixes:
      - If the pod stays in ContainerCreating, read the log of the driver's csi-attacher.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 nestedpendingoperations.go:348] Error: Volume not attached according to node status for volume "pvc-51c0"
      - fires: false
        because: it is attached
        log: |
          I0301 10:00:00.000000 812 operation_generator.go:1555] Controller attach succeeded for volume "pvc-51c0"

  - id: volume.full
    title: The data volume of {{ or .pod "an application" }} is full
    severity: warning
    precedence: exact
    match:
      pattern:
        - '(?:could not (?:write to|extend|write lock|create|write) file "|could not write init file|write to WAL: log samples|opening storage failed: |write /prometheus/|Write error saving DB on disk|Write error while saving DB|Error writing to the AOF file|WiredTiger error).*?No space left on device'
        - '(?:Disk (?:is )?full|\[InnoDB\]|InnoDB: |KafkaStorageException|Error while (?:appending records|writing to checkpoint)|/(?:var/)?loki/).{0,400}?No space left on device'
    lasts: 15m
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The database cannot write, because the filesystem under its data directory, normally its PersistentVolume, has no
      free space. It stops or refuses writes until there is some.
    checks:
      - kubectl exec -n {{ .namespace }} {{ .pod }} -- df -h
      - kubectl get pvc -n {{ .namespace }}
    fixes:
      - >-
        Expand the claim (PVC), then shorten retention. Do not delete write-ahead log files by hand; that corrupts the
        database.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims']
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 UTC [31] PANIC:  could not write to file "pg_wal/xlogtemp.31": No space left on device
      - fires: false
        because: this is shared memory
        log: |
          ERROR:  could not resize shared memory segment "/PostgreSQL.41" to 8388608 bytes: No space left on device
