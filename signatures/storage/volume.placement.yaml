version: 1
signatures:
  - id: volume.selected-node-gone
    title: A claim is pinned to a node that no longer exists
    severity: warning
    scope: cluster
    match:
      pattern: 'failed to get target node: nodes? "[^"]+" not found'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed]
    explanation: >-
      The scheduler chose a node for the claim, and the node was removed before the volume was made. The selected-node
      annotation still names it.
    checks:
      - kubectl get pvc -A -o yaml | grep selected-node
    fixes:
      - Remove the volume.kubernetes.io/selected-node annotation from the Pending claim, so that it is scheduled again.
    references: [https://kubernetes.io/docs/reference/labels-annotations-taints/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  kubelet  failed to get target node: node "node-z" not found
      - fires: false
        because: the node exists
        log: |
          Normal  Provisioning  5s  csi-provisioner  External provisioner is provisioning volume for claim "shop/data"

  - id: volume.no-matching-pool
    title: The storage driver has no pool or backend that fits the StorageClass{{ with .class }} ({{ . }}){{ end }}
    severity: warning
    scope: cluster
    match:
      - pattern: '%{CSI_PROVISION_FAILED}.*?(?:no available backends for storage class|not able to select a node to create the PV|no such pool|Not enough (?:suitable pools|available nodes)|No valid (?:host|backend) was found)'
        where: driver_log == "" || pod == ""
      - pattern: 'not able to provision the volume, nodes'
      - pattern: '%{CSI_PROVISION_FAILED}.*?Couldn.t find any host available to create Volume'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed]
    explanation: >-
      No ZFS pool, LVM volume group, disk pool or array backend matches the class's name, selectors, topology and
      replica count with enough free space. It was not created on the nodes, or is offline.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl describe storageclass{{ if ne .class "<class>" }} {{ .class }}{{ end }}
    fixes:
      - Create the pool or bring the backend online, or correct the class's parameters and allowedTopologies.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unknown desc = no available backends for storage class fast
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": no such pool 'tank'
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = not able to provision the volume, nodes [worker-2], err : zfs: volume creation failed
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Couldn't find any host available to create Volume

  - id: volume.clone-mismatch
    title: A claim does not fit the snapshot or volume that it is copied from
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern:
        - must be greater than or equal in size to the specified PVC data source
        - 'requested volume size \d+ is less than the size \d+ for the source'
        - source (?:PVC )?and destination PVCs must (?:be in the same storage class|have the same volume mode)
        - modifies the mode of the source volume but does not have permission
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed]
    explanation: >-
      A restore or clone must be at least as large as its source, use the same driver, and keep its volume mode.
    checks:
      - kubectl get pvc,volumesnapshot -A
    fixes:
      - Recreate the Pending claim with the source's size (its restoreSize), StorageClass and volumeMode.
    references: [https://kubernetes.io/docs/concepts/storage/volume-pvc-datasource/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": error getting handle for DataSource Type VolumeSnapshot by Name nightly: requested volume size 1073741824 is less than the size 2147483648 for the source snapshot nightly
      - fires: false
        because: the snapshot is only not ready
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": error getting handle for DataSource Type VolumeSnapshot by Name nightly: snapshot nightly is not Ready

  - id: volume.cloud-service-disabled
    title: The cloud's storage service is not enabled for this project or subscription
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern: '%{CSI_PROVISION_FAILED}.*?(?:SERVICE_DISABLED|API has not been used in project|MissingSubscriptionRegistration)'
      where: driver_log == "" || pod == ""
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed]
    explanation: >-
      The driver calls an API, such as Filestore or Microsoft.Storage, that has never been turned on for the account.
    checks:
      - kubectl get events -A --field-selector reason=ProvisioningFailed
    fixes:
      - Enable the API that the message names, with `gcloud services enable` or `az provider register`.
    references: [https://cloud.google.com/service-usage/docs/enable-disable]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": googleapi: Error 403: Cloud Filestore API has not been used in project 4100 before or it is disabled
      - fires: false
        because: it is enabled and a role is missing
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": googleapi: Error 403: Required 'compute.disks.create' permission

  - id: volume.zone-not-allowed
    title: A volume is asked for in a zone or region that its StorageClass{{ with .class }} {{ . }}{{ end }} or driver does not serve
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:is not in allowed topologies|from selected node \S+ is not in requisite|volume can be only created in region)'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The node chosen for the pod lies outside the class's allowedTopologies or the driver's region, or the class uses
      another topology key than the driver reports.
    checks:
      - kubectl get storageclass{{ if ne .class "<class>" }} {{ .class }}{{ end }} -o yaml
      - kubectl get nodes -L topology.kubernetes.io/zone,topology.kubernetes.io/region
    fixes:
      - >-
        Recreate the class with the driver's topology key and the nodes' zones, or keep the pod in a zone that it
        allows.
    references:
      - https://kubernetes.io/docs/concepts/storage/storage-classes/
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error generating accessibility requirements: topology map[zone:b] from selected node "worker-2" is not in requisite: [map[zone:a]]
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error generating accessibility requirements: selected node '"worker-2"' topology 'map[zone:b]' is not in allowed topologies: [map[zone:a]]
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted desc = volume can be only created in region: "north", got: "south"
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": error generating accessibility requirements: topology map[zone:b] from selected node "worker-2" is not in requisite: [map[zone:a]]
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1
