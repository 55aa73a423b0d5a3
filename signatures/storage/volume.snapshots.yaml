version: 1
signatures:
  - id: volume.snapshot-class-missing
    title: A VolumeSnapshot has no usable VolumeSnapshotClass
    severity: warning
    scope: cluster
    match:
      - text:
          - cannot find default snapshot class
          - without a snapshot class
          - default snapshot classes were found
      - pattern: 'volumesnapshotclass(?:es)?\.snapshot\.storage\.k8s\.io "[^"]+" not found'
      - object: VolumeSnapshot.snapshot.storage.k8s.io
        where: >-
          field("status.readyToUse").text != "true" && !(age in 1..300) && age < 604800 &&
          field("status.error.message").text matches
          "cannot find default snapshot class|without a snapshot class|default snapshot classes were found|volumesnapshotclass\\S+ \\S+ not found"
        cite: field("status.error.message")
    for: 1m
    causes: [volume.snapshot-failed]
    explanation: >-
      The snapshot names a class that does not exist, or names none while its driver has no single default. No snapshot
      is taken.
    checks:
      - kubectl get volumesnapshotclasses
    fixes:
      - Create a class for the volume's CSI driver, and name it in the snapshot or mark it as the default.
    references: [https://kubernetes.io/docs/concepts/storage/volume-snapshot-classes/]
    tests:
      - fires: true
        log: |
          Warning  SetDefaultSnapshotClassFailed  9s  snapshot-controller  Failed to set default snapshot class with error cannot find default snapshot class
      - fires: false
        because: it was taken
        log: |
          Normal  SnapshotReady  5s  snapshot-controller  Snapshot shop/nightly is ready to use.
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] failed to take snapshot: volumesnapshotclasses.snapshot.storage.k8s.io "nightly" not found
      - fires: true
        log: |
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata:
            name: nightly
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {readyToUse: false, error: {message: 'Failed to set default snapshot class with error cannot find default snapshot class'}}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is left over from long ago
        log: |
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata:
            name: nightly
            namespace: shop
            creationTimestamp: '2026-02-01T09:00:00Z'
          status: {readyToUse: false, error: {message: 'Failed to set default snapshot class with error cannot find default snapshot class'}}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: volume.snapshot-failed
    title: 'A volume snapshot cannot be taken or restored{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:failed to take snapshot of the volume|Failed to create snapshot content with error|error getting handle for DataSource Type VolumeSnapshot)(?<why>.{0,200})'
        except: 'the object has been modified'
      - pattern: 'Failed to check and update snapshot content: (?=.*rpc error)(?<why>.{0,200})'
        except: 'the object has been modified|etcd'
      - object: VolumeSnapshot.snapshot.storage.k8s.io
        where: >-
          field("status.readyToUse").text != "true" && !(age in 1..300) && age < 604800 &&
          field("status.error.message").text matches "failed to take snapshot|Failed to create snapshot content|rpc error" &&
          !(field("status.error.message").text matches "the object has been modified|etcd")
        cite: field("status.error.message")
    let:
      why: field("status.error.message").text
    for: 5m
    recovery: {text: SnapshotReady}
    causes: [volume.provision-failed]
    explanation: >-
      The snapshot controller or the CSI driver fails, so backups that rely on the snapshot are incomplete and claims
      restored from it stay Pending. The volume may not be a CSI volume, or the backend refuses.
    checks:
      - kubectl describe volumesnapshots -A
    fixes:
      - >-
        Snapshot only CSI volumes, and restore the driver's credentials or the backend's quota if the snapshot's status
        names them. Then take the snapshot again.
    references: [https://kubernetes.io/docs/concepts/storage/volume-snapshots/]
    tests:
      - fires: true
        under: volume.copy-unsupported
        log: |
          Warning  SnapshotContentCreationFailed  9s  snapshot-controller  Failed to create snapshot content with error cannot find CSI PersistentVolumeSource for volume reports
      - fires: false
        because: it recovered
        log: |
          Warning  SnapshotContentCreationFailed  9s  snapshot-controller  Failed to create snapshot content with error cannot find CSI PersistentVolumeSource for volume reports
          Normal  SnapshotReady  5s  snapshot-controller  Snapshot shop/nightly is ready to use.
      - fires: true
        log: |
          Warning  SnapshotContentCheckandUpdateFailed  15s (x11 over 9m)  csi-snapshotter  Failed to check and update snapshot content: rpc error: code = Internal desc = the array is busy
      - fires: true
        says: the array is busy
        log: |
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata:
            name: nightly
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {readyToUse: false, error: {message: 'Failed to check and update snapshot content: rpc error: code = Internal desc = the array is busy'}}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is still being taken
        log: |
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata:
            name: nightly
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {readyToUse: false}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the controller retries a conflict
        log: |
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata:
            name: nightly
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {readyToUse: false, error: {message: 'Failed to create snapshot content with error the object has been modified'}}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: volume.source-missing
    title: The snapshot or volume that a claim is to be copied from does not exist
    severity: warning
    scope: cluster
    match:
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:error getting (?:snapshot|PVC) .{1,200}?from api server: \S+ "[^"]+" not found|InvalidSnapshot\.NotFound|code = NotFound desc = .{0,60}?(?:snapshot|source volume).{1,120}?(?:not found|does not exist))'
    for: 3m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.snapshot-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The claim's dataSource names a VolumeSnapshot or claim that is not in its namespace, or the storage system no
      longer has the snapshot behind it.
    checks:
      - kubectl get volumesnapshot,pvc -n {{ .namespace }}
      - kubectl get volumesnapshotcontent
    fixes:
      - Restore the source, or create the claim again with a dataSource that exists.
    references:
      - https://kubernetes.io/docs/concepts/storage/volume-snapshots/
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error getting handle for DataSource Type VolumeSnapshot by Name nightly: error getting snapshot nightly from api server: volumesnapshots.snapshot.storage.k8s.io "nightly" not found
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = NotFound desc = VolumeContentSource Snapshot or Backup with ID 7be1 not found
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = NotFound desc = failed to clone volume: source volume pvc-52d0 is not found
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = could not create volume in EC2: api error InvalidSnapshot.NotFound
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error getting handle for DataSource Type VolumeSnapshot by Name nightly: error getting snapshot nightly from api server: volumesnapshots.snapshot.storage.k8s.io "nightly" not found
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1
      - fires: false
        because: it is still being taken
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error getting handle for DataSource Type VolumeSnapshot by Name nightly: snapshot nightly is not Ready

  - id: volume.copy-unsupported
    title: A volume's driver does not support snapshots or clones
    severity: warning
    scope: cluster
    match:
      - text:
          - CSI driver does not support snapshot restore
          - CSI driver does not support clone operations
          - cannot find CSI PersistentVolumeSource for volume
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.snapshot-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      Snapshots and clones need a CSI driver that offers them. This driver does not, or the volume is not a CSI volume
      at all, as with hostPath, local, plain NFS and in-tree cloud disks.
    checks:
      - kubectl get pv -o custom-columns=NAME:.metadata.name,DRIVER:.spec.csi.driver
    fixes:
      - Copy the files instead, or move the data to a class whose CSI driver has the feature.
    references:
      - https://kubernetes.io/docs/concepts/storage/volume-snapshots/
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": CSI driver does not support clone operations: controller CLONE_VOLUME capability is not reported
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": CSI driver does not support snapshot restore: controller CREATE_DELETE_SNAPSHOT capability is not reported
      - fires: true
        log: |
          Warning  SnapshotContentCreationFailed  15s (x11 over 9m)  snapshot-controller  Failed to create snapshot content with error cannot find CSI PersistentVolumeSource for volume pvc-63e1
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": CSI driver does not support clone operations: controller CLONE_VOLUME capability is not reported
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1

  - id: volume.snapshot-crds-missing
    title: The snapshot controller exits, because the VolumeSnapshot CRDs are missing or too old
    severity: warning
    match:
      - text: Exiting due to failure to ensure CRDs exist during startup
    fatal: true
    causes: [pod.crash-loop, process.fatal-error]
    explanation: >-
      At start it lists snapshots, their classes and their contents, and gives up if it cannot. The CRDs are installed
      apart from Kubernetes and must serve the version that it uses. The lines above show if it lacks permission
      instead.
    checks:
      - kubectl get crd | grep snapshot.storage.k8s.io
    fixes:
      - Apply the CRDs and RBAC rules of the controller's own release.
    references:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/master/README.md
    tests:
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] Exiting due to failure to ensure CRDs exist during startup: context deadline exceeded
      - fires: false
        because: it tries again
        log: |
          E0412 08:15:02.000000       1 driver.go:71] Failed to list v1 volumesnapshots with error=context canceled
