version: 1
signatures:
  - id: volume.access-mode-unsupported
    title: The storage driver does not support the access or volume mode that a claim asks for
    severity: warning
    scope: cluster
    match:
      - pattern: '%{CSI_PROVISION_FAILED}.*?(?:capabilities.{0,60}not supported|invalid AccessModes|supports ReadWriteOnce|access mode.{0,40}not supported|unsupported access mode|multi node access modes are only|multi writer with mount access|MULTI_NODE_MULTI_WRITER|does not support block volume)'
        where: driver_log == "" || pod == ""
      - pattern: '%{CSI_CALL_FAILED}.*?(?:multi-attach is only supported for io2|only filesystem volumes are supported|volume capability not supported|is not marked for shared use)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The claim most likely wants ReadWriteMany from block or node-local storage, which only one node can mount as a
      filesystem. No volume is created.
    checks:
      - kubectl get pvc -A -o custom-columns=NAME:.metadata.name,MODES:.spec.accessModes,CLASS:.spec.storageClassName
    fixes:
      - >-
        Recreate the Pending claim as ReadWriteOnce, or use a shared filesystem such as NFS, EFS, Azure Files or CephFS.
        Never delete a Bound claim for this, since its data goes with it.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes']
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "local-path": NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "local-path": NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = CreateDisk: multi-attach is only supported for io2 volumes
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = InvalidArgument desc = only filesystem volumes are supported
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = InvalidArgument desc = block volume capability not supported
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = FailedPrecondition desc = volume pvc-63e1 requires shared access but is not marked for shared use

  - id: volume.backend-full
    title: The storage backend has no quota or capacity for a new volume{{ with .class }} of the StorageClass {{ . }}{{ end }}
    severity: warning
    scope: cluster
    match:
      pattern:
        - '%{CSI_PROVISION_FAILED}.*?(?:QUOTA_EXCEEDED|Quota ''?\w+''? exceeded|QuotaExceeded|VolumeLimitExceeded|ExceedsAvailableQuota|not enough (?:free )?(?:space|capacity)|insufficient (?:free space|capacity|storage)|no enough space|volume limit|No space)'
        - '%{VOLUME_PROVISION_FAILED}.*?code = ResourceExhausted desc = (?!.*(?:rate|throttl|too many requests))'
        - '%{CSI_PROVISION_FAILED}.*?(?:ZONE_RESOURCE_POOL_EXHAUSTED|InsufficientVolumeCapacity|out of space)'
      where: driver_log == "" || pod == ""
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The cloud account's disk quota is used up, or the storage pool has too little free space for the requested size.
      New claims stay Pending.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get pv | grep Released
    fixes:
      - >-
        Raise the quota, add capacity or request less. Released volumes count too, but deleting them destroys their
        data.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "ssd": googleapi: Error 403: Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region europe-west1.
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "ssd": googleapi: Error 403: Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region europe-west1.
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted desc = no pool fits
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unavailable desc = CreateVolume failed: ZONE_RESOURCE_POOL_EXHAUSTED
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] GRPC error: rpc error: code = Internal desc = CreateVolume failed: not enough free space in pool tank
      - fires: false
        because: the claim's event reports it
        log: |
          [pod/csi-controller-6d5f7c9b8d-x2k4q/driver] E0412 08:15:02.000000       1 main.go:71] GRPC error: rpc error: code = Internal desc = CreateVolume failed: not enough free space in pool tank

  - id: volume.topology-unknown
    title: The CSI driver has no topology for the node chosen for a volume
    severity: warning
    scope: cluster
    match:
      text:
        - no topology key found
        - no available topology found
        - error generating accessibility requirements
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The provisioner needs the node's zone from its CSINode object, and finds none that the StorageClass allows. The
      driver's node plugin is not running or registered on that node, or allowedTopologies excludes it.
    checks:
      - kubectl get csinodes -o yaml | grep -A3 topologyKeys
      - kubectl get pods -A -o wide | grep csi
    fixes:
      - Get the node plugin running on that node (tolerations, metadata access), or correct allowedTopologies.
    references: [https://kubernetes-csi.github.io/docs/topology.html]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": error generating accessibility requirements: no topology key found on CSINode worker-2
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": error generating accessibility requirements: no topology key found on CSINode worker-2
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.provisioner-timeout
    title: The storage driver gets no answer from its backend while creating a volume{{ with .class }} of the StorageClass {{ . }}{{ end }}
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:DeadlineExceeded|context deadline exceeded|operation with the given Volume ID|i/o timeout)'
      except: 'create process timeout|credentials|WebIdentityErr'
    for: 3m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The CSI controller's CreateVolume call hangs until it times out, and retries are refused while it is still in
      progress. The driver cannot reach the storage system (the Ceph monitors, or the cloud's API through DNS and
      egress), cannot get credentials, or the backend is unhealthy.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get pods -A -o wide | grep -E 'csi.*(controller|provisioner)'
    fixes:
      - >-
        Restore the path from the controller pod to the backend and the backend's health, then restart that pod to clear
        the stuck call.
    references: [https://kubernetes-csi.github.io/docs/external-provisioner.html]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "ceph-block": rpc error: code = DeadlineExceeded desc = context deadline exceeded
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "ceph-block": rpc error: code = DeadlineExceeded desc = context deadline exceeded
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.no-plugin
    title: Kubernetes has no built-in plugin for {{ or .plugin "this kind of volume" }}
    severity: warning
    scope: cluster
    match:
      text: no volume plugin matched
      except: 'kubernetes\.io/no-provisioner|FindExpandablePluginBySpec'
      pattern: '^(?:.*?matched name: (?<plugin>[\w./-]*\w))?'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.mount-failed, scheduling.claim-unbound]
    explanation: >-
      The StorageClass or volume names an in-tree driver that this release has removed or never had, such as glusterfs,
      rbd or cephfs.
    checks:
      - kubectl get storageclass,csidrivers
    fixes:
      - Install the vendor's CSI driver and move the class and its volumes to it.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  no volume plugin matched name: kubernetes.io/glusterfs
      - fires: false
        because: this class is static on purpose
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  no volume plugin matched name: kubernetes.io/no-provisioner
      - fires: false
        quiet: true
        because: the volume works, and only cannot be expanded
        log: |
          W0301 10:00:00.000000 1 plugins.go:845] FindExpandablePluginBySpec(pvc-41d2) -> err:no volume plugin matched

  - id: volume.selflink-removed
    title: An outdated provisioner depends on selfLink, which Kubernetes 1.20 stopped setting
    severity: warning
    scope: cluster
    match:
      text: selfLink was empty
      pattern: 'claim reference'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      Old builds of nfs-client-provisioner and the like cannot refer to a claim without the selfLink field, so every PVC
      stays Pending.
    checks:
      - kubectl get deployments -A -o wide | grep provisioner
    fixes:
      - Upgrade to nfs-subdir-external-provisioner 4.0 or later, or to the NFS CSI driver.
    references: [https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 controller.go:1004] provision "shop/data" class "nfs": unexpected error getting claim reference: selfLink was empty, can't make reference
      - fires: false
        because: only an event was lost
        log: |
          E0301 10:00:00.000000 1 event.go:259] Could not construct reference to: 'lock' due to: 'selfLink was empty, can't make reference'.

  - id: volume.in-tree-plugin-unusable
    title: The StorageClass{{ with .class }} {{ . }}{{ end }} uses a built-in provisioner that the controller-manager cannot run
    severity: warning
    scope: cluster
    match:
      pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:GetCloudProvider returned|cloud provider not (?:initiali[sz]ed|supported|present)|Cloud provider not initialized|failed to create rbd image: executable file not found|failed to get \w+ \w*Cloud ?Provider)'
    for: 1m
    causes:
      - volume.provision-failed
      - scheduling.claim-unbound
    explanation: >-
      An in-tree (kubernetes.io/…) provisioner runs inside kube-controller-manager, which has no cloud provider
      configured, or lacks the rbd tool in its image.
    checks:
      - kubectl get storageclass
    fixes:
      - Install the storage's CSI driver and use a StorageClass that names it.
    references:
      - https://kubernetes.io/docs/concepts/storage/storage-classes/#provisioner
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  Failed to provision volume with StorageClass "fast": failed to create rbd image: executable file not found in $PATH
      - fires: false
        because: a CSI driver's timeout
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  failed to provision volume with StorageClass "fast": rpc error: code = DeadlineExceeded

  - id: volume.name-taken
    title: The backend already has a volume of that name, with another size
    severity: warning
    scope: cluster
    match:
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:same name and different size|name with different capacity|differs from requested size|Incompatible LogicalVolume already exists)'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      An earlier attempt left a volume that does not fit the request, or the backend rounded its size. Every retry uses
      the same name and fails again.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get pvc -A | grep -v Bound
    fixes:
      - >-
        Create the Pending claim again, which gives its volume a new name. Delete the leftover only if no
        PersistentVolume uses it.
    references:
      - https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = AlreadyExists desc = Already existing volume name with different capacity
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = AlreadyExists desc = volume pvc-63e1 size 2097152 differs from requested size 1048576
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = AlreadyExists desc = Already existing volume name with different capacity
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1
