version: 1
signatures:
  - id: local-path.node-unknown
    title: A node-local provisioner does not know which node or path to use
    severity: warning
    scope: cluster
    match:
      - text:
          - configuration error, no node was specified
          - no DEFAULT_PATH_FOR_NON_LISTED_NODES available
          - no local path available on node
      - pattern: 'config doesn.t contain path \S+ on node|both nodePathMap and sharedFileSystemPath are'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed]
    explanation: >-
      Local volumes are made on the node that the scheduler picks. The StorageClass binds immediately instead of with
      WaitForFirstConsumer, or the provisioner's nodePathMap has no path for that node.
    checks:
      - kubectl get storageclass; kubectl get configmap -A | grep local-path
    fixes:
      - 'Recreate the StorageClass with `volumeBindingMode: WaitForFirstConsumer`, or add the node to nodePathMap.'
    references: [https://github.com/rancher/local-path-provisioner]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": configuration error, no node was specified
      - fires: false
        because: it waits for a pod, as it should
        log: |
          Normal  WaitForFirstConsumer  5s  persistentvolume-controller  waiting for first consumer to be created before binding
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": config doesn't contain path /mnt/fast on node worker-2
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": both nodePathMap and sharedFileSystemPath are unconfigured

  - id: local-path.helper-timeout
    title: The helper pod of the local-path provisioner does not finish
    component: local-path-provisioner
    severity: warning
    scope: cluster
    match:
      text: create process timeout after
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    caused_by: [{signature: ['registry.*', 'image.*'], scope: cluster}]
    explanation: >-
      The provisioner makes each volume's directory with a short-lived helper pod. That pod cannot pull its busybox
      image, is blocked by SELinux or Pod Security, or cannot write to the storage path.
    checks:
      - kubectl get pods -A | grep helper-pod
      - kubectl get events -A --field-selector type=Warning | grep helper-pod
    fixes:
      - >-
        Make the helper's busybox image available, let Pod Security admit it in the provisioner's namespace, or make the
        storage path writable, as its events say.
    references: [https://github.com/rancher/local-path-provisioner]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "local-path": failed to create volume pvc-51c0: create process timeout after 120 seconds
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "local-path": failed to create volume pvc-51c0: create process timeout after 120 seconds
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
