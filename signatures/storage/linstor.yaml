version: 1
signatures:
  - id: linstor.drbd-failed
    title: LINSTOR cannot bring up the DRBD resource of a volume
    severity: warning
    match:
      - pattern:
          - 'Failed to adjust DRBD resource'
          - 'DRBD version has to be >= 9'
      - pattern: 'does not support the following layers: \[DRBD'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [{signature: [volume.provision-failed, volume.mount-failed], scope: cluster}]
    explanation: >-
      A satellite's drbdadm call fails, so the volume is neither created nor attached. The DRBD 9 kernel module is not
      loaded or the kernel's own 8.4 is, the resource's TCP port is taken, or its backing device is missing. The error
      report holds drbdadm's message.
    checks:
      - 'linstor error-reports list # in the LINSTOR controller''s pod'
      - 'cat /proc/drbd # on the node'
    fixes:
      - >-
        Load DRBD 9 on the node, which needs the kernel's headers, or free the TCP port or restore the backing device
        that the report names.
    references: [https://piraeus.io/docs/stable/how-to/drbd-loader/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = CreateVolume failed for pvc-51c0: Message: '(Node: 'worker-2') Failed to adjust DRBD resource pvc-51c0'
      - fires: false
        because: it worked
        log: |
          I0301 10:00:00.000000 812 main.go:120] Resource 'pvc-51c0' [DRBD] adjusted.
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Message: 'Satellite 'worker-2' does not support the following layers: [DRBD]'

  - id: linstor.satellite-offline
    title: The LINSTOR controller has no connection to the satellite{{ with .satellite }} on {{ . }}{{ end }}
    severity: warning
    scope: cluster
    match:
      - pattern: '%{CSI_CALL_FAILED}.*?No (?:active )?connection to satellite ''(?<satellite>[^'']+)'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      Resources on a node change only through its satellite. That pod is down, its port is blocked, or its version or
      TLS settings differ from the controller's.
    checks:
      - 'linstor node list # in the LINSTOR controller''s pod'
    fixes:
      - Bring the satellite's pod up, at the controller's version.
    references:
      - https://github.com/LINBIT/linstor-server/blob/master/README.md
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = Message: 'No active connection to satellite 'worker-2'.'
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Message: 'No connection to satellite 'worker-2''
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = Message: 'No active connection to satellite 'worker-2'.'
          Normal  Started  2s  kubelet  Started container cart

  - id: linstor.device-not-writable
    title: DRBD does not let this node open {{ or .volume "a volume" }} for writing
    severity: warning
    confidence: medium
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:failed to set source device readwrite|/dev/drbd\d+.{0,300}?Wrong medium type)'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.format-failed]
    explanation: >-
      The node cannot become Primary for the resource. Another node still has it open, or this one is not connected to
      an up-to-date replica or has no quorum.
    checks:
      - 'linstor resource list # in the LINSTOR controller''s pod'
      - 'sudo drbdsetup status # on the node'
    fixes:
      - Stop its user on the other node, or restore the replication links. Forcing a node to Primary can lose data.
    references:
      - https://github.com/LINBIT/linstor-server/blob/master/README.md
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = NodePublishVolume failed for pvc-63e1: failed to set source device readwrite: exit status 1
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = Could not open /dev/drbd1004: Wrong medium type
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = NodePublishVolume failed for pvc-63e1: failed to set source device readwrite: exit status 1
          Normal  Started  2s  kubelet  Started container cart
