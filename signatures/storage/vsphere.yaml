version: 1
signatures:
  - id: vsphere.version-too-old
    title: A VM's hardware version or an ESXi host is too old for vSphere volumes
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: 'CNS: Failed to (?:attach|create) disk.{0,60}?Fault cause: (?:vim\.fault\.DeviceUnsupportedForVmVersion|vmodl\.fault\.NotSupported)'
    for: 2m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      vSphere reports the operation as not supported. The driver needs VM hardware version 15 or later, and ESXi 6.7 U3
      or later on every host that mounts the datastore.
    checks:
      - >-
        govc vm.info -json '*' | grep -i vmx- # with GOVC_URL set to the vCenter
    fixes:
      - >-
        Upgrade the VMs' hardware version, which cannot be undone, and the hosts; or unmount the datastore from old
        hosts.
    references:
      - https://github.com/kubernetes-sigs/vsphere-csi-driver
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = CnsFault error: CNS: Failed to attach disk when calling AttachDisk:Fault cause: vim.fault.DeviceUnsupportedForVmVersion
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = CnsFault error: CNS: Failed to create disk.:Fault cause: vmodl.fault.NotSupported
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = CnsFault error: CNS: Failed to attach disk when calling AttachDisk:Fault cause: vim.fault.DeviceUnsupportedForVmVersion
          Normal  Started  2s  kubelet  Started container cart

  - id: vsphere.disk-not-in-catalog
    title: vCenter cannot find the disk of {{ or .volume "a volume" }} on any datastore
    severity: warning
    match:
      - pattern: '%{CSI_ATTACH_FAILED}.*?CNS: Failed to retrieve datastore for vol'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.disk-gone]
    explanation: >-
      vCenter's catalogue of disks has no entry for the volume. The disk was deleted together with a VM, or was moved or
      restored outside Kubernetes, which leaves the catalogue out of date.
    checks:
      - 'govc disk.ls # with GOVC_URL and GOVC_DATASTORE set'
    fixes:
      - >-
        If the disk's file is still on a datastore, reconcile that datastore's inventory. Otherwise restore the volume
        from a backup.
    references:
      - https://github.com/kubernetes-sigs/vsphere-csi-driver
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = ServerFaultCode: CNS: Failed to retrieve datastore for vol 63e1.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = ServerFaultCode: CNS: Failed to retrieve datastore for vol 63e1.
          Normal  Started  2s  kubelet  Started container cart

  - id: vsphere.file-service-disabled
    title: vSphere cannot create a ReadWriteMany volume without the vSAN file service
    severity: warning
    scope: cluster
    match:
      - text:
          - no datastores found to create file volume
          - file service is not enabled on datastore
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      Claims for many nodes are served by vSAN file shares. No datastore has the service enabled, or the driver's user
      lacks the privilege to use it.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get pvc -A | grep -v Bound
    fixes:
      - Enable the vSAN file service, or ask for ReadWriteOnce.
    references:
      - https://github.com/kubernetes-sigs/vsphere-csi-driver
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = FailedPrecondition desc = no datastores found to create file volume, vSAN file service may be disabled
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = file service is not enabled on datastore ds:///vmfs/volumes/vsan:7be1/
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = FailedPrecondition desc = no datastores found to create file volume, vSAN file service may be disabled
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1

  - id: vsphere.no-shared-datastore
    title: vSphere has no datastore that suits the volume and that every node can reach
    component: vsphere-csi-driver
    severity: warning
    scope: cluster
    match:
      text:
        - failed to get shared datastores
        - No shared datastores found
        - No compatible datastore
        - is not accessible to all nodes
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.provisioner-timeout, volume.mount-failed]
    explanation: >-
      The driver places a volume only on a datastore that matches the storage policy and is mounted on the hosts of all
      node VMs. None qualifies, or the vCenter user cannot see it or the VMs.
    checks:
      - kubectl logs -n vmware-system-csi deployment/vsphere-csi-controller -c vsphere-csi-controller
    fixes:
      - >-
        Mount the datastore on all hosts, correct the StorageClass's policy or datastore URL, or grant the vCenter user
        its roles.
    references: [https://github.com/kubernetes-sigs/vsphere-csi-driver]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "vsan": rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster.
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "vsan": rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster.
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: vsphere.login-refused
    title: vCenter rejects the credentials of the vSphere driver
    component: vsphere-csi-driver
    severity: warning
    scope: cluster
    match:
      text: Cannot complete login due to an incorrect user name or password
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.provisioner-timeout, volume.mount-failed]
    explanation: >-
      The user name or password in the vSphere configuration secret is wrong, expired or badly escaped, or the account
      is locked. Volumes cannot be created or attached.
    checks:
      - kubectl get secrets -A | grep -i vsphere
    fixes:
      - >-
        Correct the password in the driver's Secret, usually vsphere-config-secret, with the user as name@domain, and
        restart the controller.
    references: [https://github.com/kubernetes-sigs/vsphere-csi-driver]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 connection.go:65] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
      - fires: false
        because: a session is only being renewed
        log: |
          W0301 10:00:00.000000 1 connection.go:79] Creating new client session since the existing session is not valid or not authenticated

  - id: vsphere.disk-uuid-disabled
    title: The node cannot identify its vSphere disk, because disk.EnableUUID is off
    component: vsphere-csi-driver
    severity: warning
    confidence: medium
    match:
      pattern: '%{CSI_MOUNT_FAILED}.*?disk: \w+ not attached to node'
      where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The driver finds an attached disk by its serial number, which the guest sees only if the VM has disk.EnableUUID
      set to TRUE.
    checks:
      - 'ls /dev/disk/by-id # on the node; look for wwn- entries'
    fixes:
      - Drain the node first. Then power its VM off, set disk.EnableUUID=TRUE and start it again.
    references: [https://github.com/kubernetes-sigs/vsphere-csi-driver]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = NotFound desc = disk: 6000c29a not attached to node
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = NotFound desc = disk: 6000c29a not attached to node
          Normal  Started  5s  kubelet  Started container cart

  - id: vsphere.cert-untrusted
    title: vCenter's certificate does not match the thumbprint in the driver's settings
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern: 'host "?\S+ thumbprint does not match'
    for: 1m
    causes: [volume.provision-failed, volume.mount-failed, cloud-provider.init-failed]
    explanation: >-
      vCenter's certificate was renewed, or the thumbprint in the vSphere configuration is wrong, so the CSI driver or
      cloud provider refuses to log in.
    checks:
      - openssl s_client -connect <vcenter>:443 </dev/null | openssl x509 -noout -fingerprint -sha1
    fixes:
      - Verify the new thumbprint, put it in the vSphere configuration Secret, and restart the driver.
    references: [https://github.com/kubernetes-sigs/vsphere-csi-driver]
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"failed to connect to VirtualCenter: Post \"https://vc.example.com:443/sdk\": host \"vc.example.com:443\" thumbprint does not match \"AB:CD\""}
      - fires: false
        because: it logged in
        log: |
          {"level":"info","msg":"New session ID for 'csi@vsphere.local' = 52c1"}
