version: 1
signatures:
  - id: efs.tunnel-ports-exhausted
    title: '{{ or .node "The node" }} has no free port for the tunnel of another EFS mount'
    severity: warning
    scope: node
    match:
      - text: Failed to locate an available port in the range
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      Each EFS mount runs a local proxy on a port from a fixed range. All are taken, by very many mounts or by proxies
      that were left running after their volumes were unmounted.
    checks:
      - 'pgrep -c ''stunnel|efs-proxy'' # on the node'
    fixes:
      - Upgrade the driver and replace the node, or widen the port range in efs-utils.conf.
    references:
      - https://github.com/aws/efs-utils/blob/master/README.md
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 1
          Output: Failed to locate an available port in the range [20049, 21049], try specifying a different port range
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 1
          Output: Failed to locate an available port in the range [20049, 21049], try specifying a different port range
          Normal  Started  2s  kubelet  Started container cart
      - fires: false
        because: every mount from a container says so
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 32
          Output: Could not start amazon-efs-mount-watchdog, unrecognized init system "aws-efs-csi-dri"

  - id: efs.name-not-resolved
    title: The node finds no mount target for {{ with .filesystem }}the EFS file system {{ . }}{{ else }}an EFS file system{{ end }}
    component: aws-csi-driver
    severity: warning
    match:
      pattern: 'Failed to resolve (?:server )?"?(?:[\w-]+\.)?(?<filesystem>fs-\w+)\.efs'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The DNS name of {{ or .filesystem "the file system" }} resolves only inside its VPC, and only in zones that have a
      mount target. There is none in this node's availability zone, the id is wrong, or the VPC has DNS hostnames turned
      off.
    checks:
      - aws efs describe-mount-targets --file-system-id {{ .filesystem }}
    fixes:
      - Create a mount target in each zone of the cluster, and enable DNS support and hostnames on the VPC.
    references: [https://docs.aws.amazon.com/efs/latest/ug/troubleshooting-efs-mounting.html]
    tests:
      - fires: true
        says: fs-0a1b2c
        log: |
          Output: Failed to resolve "fs-0a1b2c.efs.eu-west-1.amazonaws.com" - check that your file system ID is correct
      - fires: false
        because: the watchdog's notice is harmless
        log: |
          Could not start amazon-efs-mount-watchdog, unrecognized init system "aws-efs-csi-dri"

  - id: efs.access-points-exhausted
    title: An EFS file system has no access point left for a new volume
    component: aws-csi-driver
    severity: warning
    scope: cluster
    match:
      text:
        - AccessPointLimitExceeded
        - Failed to locate a free GID for
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      Each dynamically provisioned volume takes one access point and one group id from the class's range, and one of the
      two has run out.
    checks:
      - aws efs describe-access-points --query 'AccessPoints[].[FileSystemId]' --output text | sort | uniq -c
    fixes:
      - Widen gidRangeStart and gidRangeEnd, remove unused access points, or add a file system.
    references: [https://github.com/kubernetes-sigs/aws-efs-csi-driver]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "efs": Failed to create access point: AccessPointLimitExceeded
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "efs": Failed to create access point: AccessPointLimitExceeded
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
