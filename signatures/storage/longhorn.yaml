version: 1
signatures:
  - id: longhorn.volume-not-ready
    title: Longhorn cannot attach {{ or .volume "a volume" }}, because it has no usable replica
    component: longhorn
    severity: warning
    confidence: medium
    precedence: general
    match:
      - text: is not ready for workloads
        pattern: '%{VOLUME_NAMED}'
      - pattern: 'code = DeadlineExceeded desc = volume \S+ failed to attach to node'
      - pattern: 'desc = volume \S+ hasn''t been attached yet'
      - text: 'Action [attach] not available on'
      - pattern: 'code = Internal desc = volume \S+ failed to attach to node'
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, csi.attach-timeout]
    explanation: >-
      The volume is faulted, is still being restored, or its replicas could not be scheduled for want of disk space or
      eligible nodes.
    checks:
      - kubectl get volumes.longhorn.io,replicas.longhorn.io -n longhorn-system
    fixes:
      - >-
        Add or free disk space and bring back the nodes that hold replicas. Salvage a faulted volume; deleting its
        replicas loses the data.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Aborted desc = volume pvc-51c0 is not ready for workloads
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Aborted desc = volume pvc-51c0 is not ready for workloads
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = InvalidArgument desc = volume pvc-51c0 hasn't been attached yet
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Internal desc = Action [attach] not available on [&{pvc-51c0 volume}]
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Internal desc = volume pvc-51c0 failed to attach to node worker-2

  - id: longhorn.replica-unschedulable
    title: Longhorn finds no disk with room for a replica{{ with .volume }} of {{ . }}{{ end }}
    component: longhorn
    severity: warning
    scope: cluster
    match:
      - text:
          - ReplicaSchedulingFailure
          - no available disk for replica
          - no disk candidates found for replica
          - No available disk candidates
          - precheck new replica failed
          - unable to schedule replica
          - failed to schedule replica
      - pattern: 'unable to attach volume \S+ to \S+ volume \S+ not scheduled'
      - pattern: '%{CSI_ATTACH_FAILED}.*?volume \S+ has no scheduled replicas'
        where: driver_log == "" || pod == ""
      - object: Volume.longhorn.io
        where: >-
          let c = condition("Scheduled"); c.status == "False" && c.reason == "ReplicaSchedulingFailure" && !(c.since in 1..300) &&
          field("status.kubernetesStatus.pvStatus").text != "Released"
        cite: condition("Scheduled")
    let:
      volume: 'kind == "Volume" ? name : ""'
    for: 2m
    causes: [longhorn.volume-not-ready, volume.provision-failed]
    explanation: >-
      No schedulable disk has enough free space within the reserve and over-provisioning limits, or there are fewer
      eligible nodes than replicas. Volumes stay degraded, and new ones may not attach.
    checks:
      - kubectl get nodes.longhorn.io -n longhorn-system -o yaml | grep -E 'storage(Available|Scheduled|Maximum)|message'
    fixes:
      - Add storage or nodes, lower the replica count, or correct disk and node tags.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="There's no available disk for replica pvc-51c0-r-9d, size 53687091200"
      - fires: false
        because: it found one
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Schedule replica to node worker-2"
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : rpc error: code = Internal desc = unable to attach volume pvc-51c0 to worker-2: volume pvc-51c0 not scheduled
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = unable to attach volume pvc-63e1 to worker-2: volume pvc-63e1 has no scheduled replicas
      - fires: true
        says: of pvc-41
        log: |
          apiVersion: longhorn.io/v1beta2
          kind: Volume
          metadata: {name: pvc-41, namespace: longhorn-system}
          status:
            robustness: degraded
            kubernetesStatus: {pvStatus: Bound}
            conditions:
            - {type: Scheduled, status: "False", reason: ReplicaSchedulingFailure, message: 'precheck new replica failed: insufficient storage',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: a node is restarting
        log: |
          apiVersion: longhorn.io/v1beta2
          kind: Volume
          metadata: {name: pvc-41, namespace: longhorn-system}
          status:
            robustness: degraded
            kubernetesStatus: {pvStatus: Bound}
            conditions:
            - {type: Scheduled, status: "False", reason: ReplicaSchedulingFailure, message: 'precheck new replica failed: insufficient storage',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: longhorn.volume-faulted
    title: All replicas of a Longhorn volume have failed
    component: longhorn
    severity: critical
    scope: cluster
    match:
      - text:
          - All replicas are failed
          - no healthy or scheduled replica for starting
      # A volume that never found a disk is called faulted too.
      - object: Volume.longhorn.io
        where: >-
          field("status.robustness").text == "faulted" && field("status.kubernetesStatus.pvStatus").text == "Bound" &&
          condition("Scheduled").status != "False"
        cite: field("status.robustness")
    for: 2m
    causes: [longhorn.volume-not-ready]
    explanation: >-
      The volume is faulted, and its pod gets I/O errors or cannot start. The nodes or disks with its replicas went
      down, filled up or lost their network together.
    checks:
      - kubectl get replicas.longhorn.io -n longhorn-system -o wide
    fixes:
      - >-
        Bring those nodes and disks back, then salvage the most recent replica or restore a backup. Do not delete failed
        replicas first.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="All replicas are failed, set engine salvageRequested to true" volume=pvc-51c0
      - fires: false
        because: one replica is rebuilt from the others
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Start rebuilding replica pvc-51c0-r-9d"
      - fires: true
        log: |
          apiVersion: longhorn.io/v1beta2
          kind: Volume
          metadata: {name: pvc-41, namespace: longhorn-system}
          status:
            robustness: faulted
            kubernetesStatus: {pvStatus: Bound}
            conditions:
            - {type: Scheduled, status: "True", message: ''}
      - fires: false
        quiet: true
        because: no claim uses it
        log: |
          apiVersion: longhorn.io/v1beta2
          kind: Volume
          metadata: {name: pvc-41, namespace: longhorn-system}
          status:
            robustness: faulted
            kubernetesStatus: {pvStatus: Released}
            conditions:
            - {type: Scheduled, status: "True", message: ''}
      - fires: false
        quiet: true
        because: it is rebuilding a replica
        log: |
          apiVersion: longhorn.io/v1beta2
          kind: Volume
          metadata: {name: pvc-41, namespace: longhorn-system}
          status:
            robustness: degraded
            kubernetesStatus: {pvStatus: Bound}
            conditions:
            - {type: Scheduled, status: "True", message: ''}

  - id: longhorn.node-unavailable
    title: Longhorn is not running on the node that needs {{ or .volume "the volume" }}
    component: longhorn
    severity: warning
    match:
      - pattern: 'node\.longhorn\.io "[^"]+" not found|is not ready, couldn.t attach volume|because the (?:data )?engine image \S+ is not deployed'
        except: 'level=(?:info|warn)'
      - pattern: 'unable to attach volume.*?engine image \S+ is not deployed'
      - pattern: '%{CSI_ATTACH_FAILED}.*?nodes\.longhorn\.io "[^"]+" not found'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed, csi.attach-timeout]
    explanation: >-
      The pod was placed on a node where longhorn-manager or the engine image is absent or not ready, usually because
      Longhorn does not tolerate the node's taints.
    checks:
      - kubectl get nodes.longhorn.io -n longhorn-system
      - kubectl get pods -n longhorn-system -o wide
    fixes:
      - Give Longhorn the node's tolerations and selector, or keep the pod off that node.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : unable to attach volume pvc-51c0 to worker-2: node.longhorn.io "worker-2" not found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : unable to attach volume pvc-51c0 to worker-2: node.longhorn.io "worker-2" not found
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedAttachVolume  9s (x14 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-52d0" : rpc error: code = Internal desc = unable to attach volume pvc-52d0 to worker-2: engine image longhornio/longhorn-engine:v1.6.2 is not deployed on node worker-2
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = unable to attach volume pvc-63e1 to worker-2: nodes.longhorn.io "worker-2" not found

  - id: longhorn.kubelet-root-unknown
    title: Longhorn cannot detect the kubelet's root directory
    component: longhorn
    severity: warning
    scope: cluster
    match:
      text: failed to get arg root-dir
    for: 2m
    causes: [csi.driver-not-registered]
    explanation: >-
      The driver deployer looks for the kubelet's command line and does not find it on this distribution, so it never
      installs the CSI driver.
    checks:
      - >-
        pgrep -af 'kubelet|k3s' | grep -o -e '--root-dir[= ][^ ]*' # on a node; no output means the default
    fixes:
      - Set csi.kubeletRootDir in the chart, usually to /var/lib/kubelet.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="Error deploying driver: failed to get arg root-dir. Need to specify --kubelet-root-dir"
      - fires: false
        because: it was detected
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Detected root dir path: /var/lib/kubelet"

  - id: longhorn.upgrade-skips-version
    title: Longhorn refuses an upgrade that skips a minor version or goes backwards
    component: longhorn
    severity: warning
    scope: cluster
    match:
      pattern: 'failed to upgrade since (?:upgrading|downgrading)'
    fatal: true
    causes: [pod.crash-loop, helm.hook-failed]
    explanation: >-
      Longhorn moves one minor version at a time and never down. The new manager or its pre-upgrade Job exits before it
      changes anything.
    checks:
      - kubectl get settings.longhorn.io current-longhorn-version -n longhorn-system
    fixes:
      - Return to the installed version, then upgrade through each minor release.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="failed to upgrade since upgrading from v1.5.3 to v1.7.0 for minor version is not supported"
      - fires: false
        because: the path is allowed
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Checking if the upgrade path from v1.6.2 to v1.7.0 is supported"

  - id: longhorn.share-unavailable
    title: The NFS share of {{ with .volume }}the Longhorn volume {{ . }}{{ else }}a Longhorn ReadWriteMany volume{{ end }} does not come up
    component: longhorn
    severity: warning
    match:
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:share not yet available|share should be available before|Waiting for volume share to be available)'
      - text: Waiting for volume share to be available
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      Each such volume is served by a share-manager pod, which is not running: it cannot be scheduled, or cannot attach
      or mount the volume itself.
    checks:
      - kubectl get pods -n longhorn-system | grep share-manager
      - kubectl -n longhorn-system describe pod share-manager-{{ .volume }}
    fixes:
      - Give the share-manager pod a node that it may run on, or repair the volume's attachment, as its events say.
    references: [https://longhorn.io/kb/]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Aborted desc = volume pvc-51c0 share not yet available
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Aborted desc = volume pvc-51c0 share not yet available
          Normal  Started  5s  kubelet  Started container cart

  - id: longhorn.replica-failed
    title: A Longhorn volume loses its replicas or its engine
    component: longhorn
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'Engine of volume \S+ dead unexpectedly'
        - 'Failed rebuilding replica with Address'
        - 'R/W Timeout\. No response received in'
        - 'Detected replica \S+ \S+ in error'
    lasts: 15m
    causes:
      - longhorn.volume-faulted
      - longhorn.volume-not-ready
      - iscsi.connection-lost
      - volume.io-errors
    explanation: >-
      The engine got no answer from a replica in time, or an instance-manager pod died. A slow or failing disk, a
      congested network, or an instance manager that is short of CPU or was killed is behind it. Without a healthy
      replica the volume turns read-only.
    checks:
      - kubectl -n longhorn-system get volumes.longhorn.io,replicas.longhorn.io
    fixes:
      - Relieve the disk or network of that replica's node, and reserve more CPU for the instance managers.
    references:
      - https://longhorn.io/kb/troubleshooting-volume-readonly-or-io-error/
    tests:
      - fires: true
        log: |
          Warning  DetachedUnexpectedly  20s (x9 over 10m)  longhorn-volume-controller  Engine of volume pvc-7 dead unexpectedly, reattach the volume
      - fires: false
        quiet: true
        because: an ordinary detach
        log: |
          Normal  Detached  20s  longhorn-volume-controller  volume pvc-7 has been detached

  - id: longhorn.disk-not-ready
    title: Longhorn does not recognise a disk on one of its nodes
    component: longhorn
    severity: warning
    scope: cluster
    match:
      - text: record diskUUID doesn't match the one on the disk
      - pattern: 'on node \S+ is not ready: (?:failed to (?:get|generate) disk (?:config|stat)|.{0,60}?has same UUID)'
    for: 2m
    causes: [longhorn.replica-unschedulable, longhorn.volume-faulted, longhorn.volume-not-ready]
    explanation: >-
      The disk's longhorn-disk.cfg is missing or holds another UUID than Longhorn recorded. The data disk is not mounted
      after a reboot, or the node was reinstalled under its old name.
    checks:
      - 'findmnt -T /var/lib/longhorn; cat /var/lib/longhorn/longhorn-disk.cfg # on the node'
      - 'kubectl -n longhorn-system get replicas.longhorn.io -o wide'
    fixes:
      - >-
        Mount the right disk and add it to /etc/fstab. Only if it really is new, and each of its volumes has a healthy
        replica elsewhere, remove the disk from the Longhorn node, which drops its replicas, and add it again.
    references: [https://longhorn.io/docs/latest/nodes-and-volumes/nodes/multidisk/]
    tests:
      - fires: true
        log: |
          Disk default-disk-41(/var/lib/longhorn/) on node node-a is not ready: record diskUUID doesn't match the one on the disk
      - fires: false
        because: it is ready
        log: |
          Disk default-disk-41(/var/lib/longhorn/) on node node-a is ready

  - id: longhorn.webhook-unreachable
    title: longhorn-manager cannot reach its own webhook through the pod network
    component: longhorn
    severity: warning
    confidence: medium
    precedence: exact
    match:
      pattern:
        - webhook service is not accessible (?:on cluster )?after
        - timed out waiting for endpoint https://longhorn-(?:conversion|admission)-webhook
    fatal: true
    causes: [pod.crash-loop, process.fatal-error]
    caused_by: [dns.lookup-failed, coredns.not-ready]
    explanation: >-
      At start-up the manager calls its webhook by Service name, and exits when that fails. Cluster DNS or pod traffic
      between nodes is broken, or a NetworkPolicy, firewall or HTTP proxy is in the way.
    checks:
      - kubectl -n longhorn-system get endpointslices | grep webhook
      - kubectl -n kube-system get pods -l k8s-app=kube-dns -o wide
    fixes:
      - Repair DNS and the CNI's traffic between nodes, and allow ports 9501 and 9502 in the namespace.
    references: [https://longhorn.io/docs/latest/references/networking/]
    tests:
      - fires: true
        log: |
          level=fatal msg="Error starting manager: admission webhook service is not accessible on cluster after 1m0s sec"
      - fires: false
        because: it answered
        log: |
          level=info msg="admission webhook service is now accessible"

  - id: longhorn.backup-target-unavailable
    title: Longhorn cannot use its backup target
    component: longhorn
    severity: warning
    precedence: general
    scope: cluster
    match:
      pattern: '(?:failed to list (?:system )?backup(?: volume)?s in|Error listing backup volumes from backup target|Failed to get info from backup store|failed to init backup target client)'
    for: 10m
    explanation: >-
      The S3 bucket or NFS export cannot be listed, so no backup is made or restored. Its URL or region is wrong, the
      credential Secret is missing or refused, or the server cannot be reached.
    checks:
      - kubectl -n longhorn-system get backuptargets -o yaml
    fixes:
      - Correct the backup target's URL and Secret.
    references: [https://longhorn.io/docs/latest/snapshots-and-backups/backup-and-restore/set-backup-target/]
    tests:
      - fires: true
        log: |
          level=error msg="Failed to get info from backup store" error="failed to list backup volumes in s3://vault@eu-west-1/: AccessDenied"
      - fires: false
        because: it synced
        log: |
          level=info msg="Found 2 backup volumes in the backup target that do not exist in the cluster"

  - id: longhorn.uninstall-not-confirmed
    title: Longhorn refuses to uninstall until the deletion is confirmed
    component: longhorn
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text: cannot uninstall Longhorn because
    fatal: true
    causes: [job.backoff-limit, helm.release-failed, pod.crash-loop]
    explanation: >-
      The uninstall job stops while the deleting-confirmation-flag setting is false, which guards against losing every
      volume by accident.
    checks:
      - kubectl -n longhorn-system get settings.longhorn.io deleting-confirmation-flag
    fixes:
      - >-
        Set `deleting-confirmation-flag` to true only if you mean to delete Longhorn and all its data. If a GitOps tool
        ran the job by mistake, turn off its hooks.
    references: [https://longhorn.io/docs/latest/deploy/uninstall/]
    tests:
      - fires: true
        log: |
          level=fatal msg="cannot uninstall Longhorn because deleting-confirmation-flag is set to `false`."
      - fires: false
        because: a setting is only listed
        log: |
          deleting-confirmation-flag   false   40d
