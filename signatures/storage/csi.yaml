version: 1
signatures:
  - id: csi.driver-not-registered
    title: The CSI driver {{ or .driver "of a volume" }} is not registered on {{ or .node "the node" }}
    severity: warning
    scope: node
    match:
      - pattern:
          - '(?:driver name (?<driver>\S+) )?not found in the list of registered CSI drivers'
          - 'CSINode (?<node>\S+) does not contain driver (?<driver>[\w.-]*\w)'
          - 'node "(?<node>[^"]+)" has no NodeID annotation'
      - pattern: '%{VOLUME_ATTACH_FAILED}.*?csinodes?\.storage\.k8s\.io "(?<node>[^"]+)" not found'
    by: [driver]
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The kubelet knows no node plugin for this driver, so it cannot mount its volumes. The plugin's DaemonSet is not
      installed, is not running on this node (taints, crashes), or registers in another kubelet directory than the real
      one, as happens on MicroK8s and k0s.
    checks:
      - kubectl get csinode {{ .node }} -o yaml
      - kubectl get pods -A -o wide | grep csi
    fixes:
      - Get the node plugin and its node-driver-registrar running on the node, with the right kubelet directory.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        says: ebs.csi.aws.com
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : driver name ebs.csi.aws.com not found in the list of registered CSI drivers
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : driver name ebs.csi.aws.com not found in the list of registered CSI drivers
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : csinode.storage.k8s.io "worker-2" not found

  - id: csi.socket-dead
    title: A CSI plugin does not answer on its socket
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      - pattern: 'Still connecting(?: to |" address=")unix://'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?dial unix \S+\.sock: connect: (?:connection refused|no such file)'
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}).*?dial unix \S+\.sock: connect: (?:connection refused|no such file)'
    threshold: {count: 2}
    for: 2m
    recovery:
      - {record: event, pattern: '%{POD_MOUNTED}'}
      - text: 'Probing CSI driver for readiness'
    causes:
      - volume.mount-failed
      - volume.provision-failed
    caused_by: ['*']
    explanation: >-
      The kubelet or a sidecar cannot connect to the driver's Unix socket, so no volume operation reaches it. The
      driver's main container has crashed or is stuck starting, or the socket paths differ.
    checks:
      - kubectl get pods -A -o wide | grep csi
      - 'kubectl -n <driver-namespace> logs <driver-pod> --all-containers --prefix --tail=20 # the one that restarts'
    fixes:
      - >-
        Correct what stops the driver's own container, as its log says; the sidecars only wait for it. If it runs, make
        the sidecars' `--csi-address` match its socket.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock
          W0301 10:00:10.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock
      - fires: false
        because: one wait at start-up is normal
        log: |
          W0301 10:00:00.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock
      - fires: true
        log: |
          Warning  ProvisioningFailed  9s (x14 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /csi/csi.sock: connect: connection refused"
      - fires: false
        because: the driver was still starting
        quiet: true
        log: |
          W0412 08:15:02.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock
          W0412 08:15:12.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock
          I0412 08:15:14.000000 1 common.go:111] Probing CSI driver for readiness

  - id: csi.operation-stuck
    title: A CSI call for {{ or .volume "a volume" }} hangs, and its retries are refused
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern:
          - '%{VOLUME_MOUNT_FAILED}.*?(?:code = DeadlineExceeded|an operation with the given Volume|operation.{0,60}already (?:exists|in progress))'
          - '%{VOLUME_MOUNT_FAILED}.*?(?:desc = time ?out|system call failed: Connection timed out|mount operation timed out)'
      - pattern: 'GRPC error: .*?an operation with the given Volume'
        where: 'pod == ""'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    caused_by:
      - '*'
      - {signature: '*', scope: pod}
    explanation: >-
      The driver's first call never finished, and it accepts no other for this volume. Usually the node cannot reach the
      storage (Ceph monitors and OSDs, or port 2049 of an NFS or EFS server behind a firewall or security group), or the
      backend is unhealthy.
    checks:
      - 'ps axo pid,stat,etime,args | grep -E ''mount|rbd|mkfs|fsck'' # on the node'
      - 'sudo dmesg | tail -30 # on the node'
    fixes:
      - >-
        Restore the node's path to the storage, then restart the CSI node plugin's pod there. Let a running mkfs or fsck
        finish.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-ab already exists
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-ab already exists
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] ID: 41 Req-ID: pvc-52d0 GRPC error: rpc error: code = Aborted desc = an operation with the given Volume ID pvc-52d0 already exists

  - id: csi.attach-timeout
    title: The CSI controller does not attach {{ or .volume "a volume" }} in time
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern: '%{VOLUME_ATTACH_FAILED}.*?(?:timed out waiting for external-attacher|attachment timeout for volume|Attach timeout for volume|code = DeadlineExceeded)'
      - text: 'attachdetachment timeout for volume'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    caused_by: ['*']
    explanation: >-
      The VolumeAttachment was never completed. The driver's controller (with its csi-attacher) is not installed or
      running, or gets no answer from the storage API. A driver that needs no attach step must say so in its CSIDriver
      object.
    checks:
      - kubectl describe volumeattachments | grep -A4 'Attach Error'
      - kubectl get csidrivers
    fixes:
      - >-
        Install the driver's controller, or get it running. If it runs, restore its path and credentials to the storage
        API, as its csi-attacher container logs.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-0a1b
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-0a1b
          Normal  Started  5s  kubelet  Started container cart
      - fires: false
        because: the next attempt attached it
        quiet: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-0a1b
          Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : attachdetachment timeout for volume data-7

  - id: csi.device-missing
    title: The disk of {{ or .volume "a volume" }} is attached, but its device does not appear on the node
    severity: warning
    match:
      - pattern:
          - '%{VOLUME_MOUNT_FAILED}.*?(?:Failed to find device path|Unable to find Device path|failed to find disk on lun|Could not find attached|special device /dev/\S+ does not exist|error when getting device path)'
          - '%{VOLUME_MOUNT_FAILED}.*?special device /var/lib/kubelet/\S+ does not exist'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:fail(?:ed)? to get mounted device|device (?:path )?\S* ?not found|(?:timed? ?out|failed) (?:while )?waiting for (?:the )?device|no (?:block )?device found|could not find (?:the )?(?:block )?device|unable to find (?:the )?(?:disk|device))'
        except: 'multipath|fuse:? device'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?no fc disk found'
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:Failed to find device path|Unable to find Device path|failed to find disk on lun|Can.t find device path|device node to appear|Cannot find Lun for disk|WaitForAttach failed within timeout|failed to stat source device|no device path for device|The file /dev/\S+ does not exist and no size)'
        where: driver_log == "" || pod == ""
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?device /dev/\S+ (?:is not found|was not found|does not exist)'
      # A paste may have the driver's answer on a line of its own.
      - pattern: 'rpc error: code = \w+ desc = .{0,80}?device /dev/\S+ (?:(?:is |was )?not found|does not exist)'
        where: pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The backend reports the disk as attached, and the node's kernel or udev shows no such block device. The hot-plug
      was missed, or the attachment record is stale. With Fibre Channel, check the zoning and LUN masking.
    checks:
      - 'lsblk -o NAME,SERIAL,MOUNTPOINT # on the node'
      - kubectl get volumeattachments{{ if ne .volume "<volume>" }} | grep {{ .volume }}{{ end }}
    fixes:
      - Move the pod to another node, so that the disk is detached and attached again.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          MountVolume.MountDevice failed for volume "pvc-7" :
            rpc error: code = Internal desc = device /dev/disk/by-id/scsi-7 was not found
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Internal desc = Unable to find Device path for volume
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Internal desc = Unable to find Device path for volume
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          E0301 10:00:00.000000 1 driver.go:120] GRPC error: rpc error: code = Internal desc = Failed to find device path /dev/xvdba
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Aborted desc = AttachDisk: after attaching to disk, but fail to get mounted device
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = no fc disk found
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = Can't find device path [/dev/disk/by-path/ip-10.20.0.9:3260-lun-1]
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Unknown desc = hit timeout waiting for device node to appear: /dev/disk/by-path/lun-0
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : Cannot find Lun for disk pvc-63e1
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : azureDisk - WaitForAttach failed within timeout node (worker-2)
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = failed to stat source device: stat : no such file or directory
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] GRPC error: rpc error: code = Internal desc = no device path for device "/dev/xvdba" volume "vol-0a1" found
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = format of disk "/dev/sdc" failed: output:(The file /dev/sdc does not exist and no size was specified.)

  - id: csi.mount-disconnected
    title: '{{ with .volume }}The FUSE mount of {{ . }}{{ else }}A FUSE mount{{ end }} has lost the process that served it'
    severity: warning
    match:
      - pattern: '(?:/var/lib/kubelet/(?:pods|plugins)/|%{VOLUME_MOUNT_FAILED}).*?transport endpoint is not connected'
      - pattern: '(?:failed to generate spec|error while creating mount source path).*?transport endpoint is not connected'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, pod.start-failed]
    explanation: >-
      The user-space daemon behind the mount (s3fs, blobfuse, gcsfuse, GlusterFS, JuiceFS, ceph-fuse) has died,
      typically when its CSI pod was restarted or ran out of memory. The dead mount point does not recover.
    checks:
      - >-
        sudo df -a 2>&1 | grep 'not connected' # on the node: the dead mounts
    fixes:
      - Unmount each dead path with `sudo umount -l`, and recreate the pods that use it.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "media" : stat /var/lib/kubelet/pods/5b1e/volumes/kubernetes.io~csi/media/mount: transport endpoint is not connected
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "media" : stat /var/lib/kubelet/pods/5b1e/volumes/kubernetes.io~csi/media/mount: transport endpoint is not connected
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to generate spec: failed to stat "/mnt/media": stat /mnt/media: transport endpoint is not connected

  - id: csi.driver-crashed
    title: The CSI driver's process exits in the middle of a call
    severity: warning
    match:
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}|%{VOLUME_MOUNT_FAILED}|GRPC error: |error expanding volume).*?code = Unavailable desc = (?:error reading from server|transport is closing|closing transport|connection closed)'
      - text: Lost connection to CSI driver, exiting
    for: 1m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - {signature: [volume.provision-failed, volume.mount-failed, csi.socket-dead, process.fatal-error], scope: pod}
    caused_by:
      - {signature: [process.nil-pointer, pod.oom-killed], scope: pod}
    explanation: >-
      The driver's socket closed before it answered: its container crashed, was killed for memory or by a probe, or was
      restarted. If every attempt ends that way, this request triggers the crash.
    checks:
      - 'kubectl get pods -A | grep -i csi # then read the driver container''s log with --previous'
    fixes:
      - >-
        Raise the driver's memory limit if it was killed. If its previous log ends in a panic, upgrade it or roll it
        back.
    references:
      - https://kubernetes-csi.github.io/docs/troubleshooting.html
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rpc error: code = Unavailable desc = transport is closing
      - fires: false
        because: it answers too late
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rpc error: code = DeadlineExceeded desc = context deadline exceeded

  - id: csi.registration-failed
    title: A CSI driver cannot register with the kubelet
    severity: warning
    scope: node
    match:
      text:
        - plugin registration failed with err
        - Registration process failed with error
        - detected topology value collision
    for: 1m
    causes:
      - csi.driver-not-registered
    explanation: >-
      The kubelet found the driver's socket, but registration failed, so no volume of that driver mounts on this node.
      The driver cannot identify the node (metadata, providerID), or reports a topology label that conflicts with one
      already on the Node.
    checks:
      - kubectl get csinode {{ .node }} -o yaml
      - 'sudo journalctl -u kubelet --no-pager | grep -i RegisterPlugin | tail -3 # on the node'
    fixes:
      - >-
        Remove the Node's stale topology label, or give the driver the instance metadata or providerID that it lacks, as
        the error says. Then restart the driver's node pod.
    references:
      - https://kubernetes-csi.github.io/docs/node-driver-registrar.html
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] RegisterPlugin error -- plugin registration failed with err: rpc error: code = Internal desc = cannot read the instance ID
      - fires: false
        quiet: true
        because: it registered
        log: |
          I0301 10:00:00.000000 1 main.go:40] Received NotifyRegistrationStatus call: &RegistrationStatus{PluginRegistered:true,Error:,}

  - id: csi.version-mismatch
    title: A CSI driver and its caller speak different versions of CSI
    severity: warning
    match:
      - pattern: 'code = Unimplemented desc = unknown service csi\.v\d\.(?:Identity|Node)'
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, volume.provision-failed, volume.provisioner-absent, csi.driver-not-registered, pod.crash-loop]
    explanation: >-
      The socket answers, but not with the service that was asked for. The driver implements CSI 0.x and its sidecars or
      the kubelet 1.x, or the other way round, or the socket belongs to another program.
    checks:
      - kubectl get pods -A -o 'custom-columns=NAME:.metadata.name,IMAGES:.spec.containers[*].image' | grep -i csi
    fixes:
      - Deploy the driver with the sidecar versions that its release names.
    references:
      - https://github.com/kubernetes-csi/docs/blob/master/book/src/sidecar-containers.md
    tests:
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] Probe failed with rpc error: code = Unimplemented desc = unknown service csi.v0.Identity
      - fires: false
        because: that service is optional
        log: |
          E0412 08:15:02.000000       1 driver.go:71] GRPC error: rpc error: code = Unimplemented desc = unknown service csi.v1.GroupController

  - id: csi.instance-unknown
    title: The storage backend does not know the node that {{ or .volume "a volume" }} should attach to
    severity: warning
    scope: node
    match:
      - pattern:
          - '%{CSI_ATTACH_FAILED}.*?(?:Instance \S+ not found|instance not found|Could not find instance|InvalidInstanceID|server not found|failed to find VirtualMachine for node|No VM found|node wasn.t found)'
          - '%{CSI_ATTACH_FAILED}.*?code = NotFound desc = (?:(?:node|droplet|linode|vm) \S+ (?:not found|does not exist)|(?:host|node)\b.{0,120}?not found)'
        where: driver_log == "" || pod == ""
      - pattern: failed to discover VM with uuid.*?virtual machine wasn't found
      - pattern: 'Node: "(?<node>[^"]+)" with empty providerId found'
      - pattern: 'Error processing "csi-\w+": failed to attach.*?(?:Instance "[^"]+" not found|instance not found|InvalidInstanceID|server not found)'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    explanation: >-
      The driver looks up the machine by the node's id or name and finds none. The node was replaced or renamed, its
      providerID is stale, or the driver's credentials are for another project or region.
    checks:
      - kubectl get csinode {{ .node }} -o yaml
    fixes:
      - >-
        Correct the driver's project or region, or restart its node plugin and controller so that the node registers
        again.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = NotFound desc = Instance "i-0c2d" not found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = NotFound desc = Instance "i-0c2d" not found
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          I0301 10:00:00.000000 1 csi_handler.go:234] Error processing "csi-9f2c": failed to attach: rpc error: code = NotFound desc = Instance "i-0a41" not found
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = NotFound desc = node worker-2 not found
      - fires: true
        log: |
          Warning  FailedAttachVolume  9s (x14 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-52d0" : rpc error: code = NotFound desc = host with k8s node ID 'csi-node-7be1' not found
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = NotFound desc = Could not find instance projects/shop/zones/b/instances/worker-2: googleapi: Error 404
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = NotFound desc = [ControllerPublishVolume] Instance 7be1 not found
      - fires: true
        log: |
          {"level":"info","msg":"/csi.v1.Controller/ControllerPublishVolume: REP 41: rpc error: code = NotFound desc = host with k8s node ID 'csi-node-7be1' not found"}
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] Node: "worker-2" with empty providerId found in the cluster. aborting get all nodes
      - fires: true
        log: |
          [pod/csi-controller-0/csi-attacher] I0301 10:00:00.000000 1 csi_handler.go:234] Error processing "csi-9f2c": failed to attach: rpc error: code = NotFound desc = server not found

  - id: csi.driver-object-mismatch
    title: The CSIDriver object is missing or does not describe what the driver does
    severity: warning
    match:
      - pattern:
          - 'volume mode "\w+" not supported by driver'
          - '%{VOLUME_ATTACH_FAILED}.*?code = Unimplemented'
          - '%{VOLUME_MOUNT_FAILED}.*?csidrivers?\.storage\.k8s\.io "[^"]+" not found'
      - text: ensure tokenRequests
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      Kubernetes learns from the CSIDriver object whether a driver needs an attach step and whether it serves inline or
      persistent volumes. The pod uses a mode that is not listed, or the driver is asked for an attach that it does not
      implement. A driver that logs in as the pod also needs tokenRequests there.
    checks:
      - kubectl get csidrivers
    fixes:
      - >-
        Install the CSIDriver object that ships with this driver version, or use the volume through a claim instead of
        inline.
    references: [https://kubernetes-csi.github.io/docs/csi-driver-object.html]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : kubernetes.io/csi: mounter.SetupAt failed to check volume lifecycle mode: volume mode "Ephemeral" not supported by driver disk.example.com (only supports ["Persistent"])
      - fires: false
        because: an optional call is not implemented
        log: |
          E0301 10:00:00.000000 1 utils.go:40] GRPC error: rpc error: code = Unimplemented desc = NodeGetVolumeStats
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : csidrivers.storage.k8s.io "disk.example.com" not found
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Unknown desc = failed to mount secrets store objects for pod shop/cart-0, err: serviceAccount.tokens not provided - ensure tokenRequests is configured in CSIDriver

  - id: csi.kubelet-dir-mismatch
    title: The CSI node plugin does not see the directory that the kubelet wants {{ or .volume "the volume" }} in
    severity: warning
    confidence: medium
    match:
      pattern:
        - '%{CSI_MOUNT_FAILED}.*?(?:mount point (?:/\S+ )?does not exist|staging path \S+ does not exists? on node|mkdir /var/(?:snap/microk8s|lib/k0s)\S*: no such file)'
        - 'mkdir (?!/var/lib/kubelet/)/\S+/volumes/kubernetes\.io~csi/\S+: no such file'
      where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The plugin's pod mounts another kubelet directory than the node uses. MicroK8s, k0s and nodes with a custom
      --root-dir or a symlinked /var/lib/kubelet differ from the default.
    checks:
      - 'pgrep -af kubelet | grep -o ''root-dir\S*''; sudo ls -ld /var/lib/kubelet # on the node'
    fixes:
      - Set the driver's kubelet directory (kubeletDir in most charts) to the node's real one.
    references: [https://kubernetes-csi.github.io/docs/deploying.html]
    tests:
      - fires: true
        log: |
          mkdir /data/kubelet/pods/41c0/volumes/kubernetes.io~csi/reports/mount: no such file or directory
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 Output: mount: /var/lib/k0s/kubelet/pods/41c0/mount: mount point does not exist.
      - fires: false
        because: the share is what is missing
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount.nfs: mounting 10.8.0.9:/exports failed, reason given by server: No such file or directory
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = InvalidArgument desc = staging path /var/snap/microk8s/common/var/lib/kubelet/plugins/7be1/globalmount does not exists on node

  - id: csi.windows-proxy-missing
    title: CSI Proxy is not running on the Windows node
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: 'pipe.{1,4}csi-proxy-[\w-]+: The system cannot find the file'
    for: 1m
    causes: [volume.mount-failed, csi.driver-not-registered, pod.crash-loop, process.fatal-error]
    explanation: >-
      The driver reaches the host's disks and shares through the named pipes of csi-proxy.exe, which is not installed,
      is stopped, or is too old for this API version.
    checks:
      - 'Get-Service csiproxy # in PowerShell on the node'
    fixes:
      - Install and start CSI Proxy, or run the driver as a HostProcess container.
    references: [https://github.com/kubernetes-csi/csi-proxy]
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] failed to get safe mounter: open \\.\\pipe\\csi-proxy-filesystem-v1: The system cannot find the file specified.
      - fires: false
        because: it connected
        log: |
          I0301 10:00:00.000000 1 safe_mounter_windows.go:40] using CSIProxyMounterV1
