version: 1
signatures:
  - id: ceph.monitors-unreachable
    title: Ceph's monitors are unreachable or have no quorum
    component: ceph
    severity: warning
    scope: cluster
    match:
      - text:
          - authenticate timed out after
          - RADOS timed out (error connecting to the cluster)
          - 'rados: ret=-110'
          - failed to wait for mon quorum
          - exceeded max retry count waiting for monitors
          - 'rbd: map failed: (110)'
          - mount error 110 = Connection timed out
      - pattern: 'libceph: mon\d+ \S+ (?:connect error|socket closed \(con state (?:V\d_BANNER|CONNECTING))'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      Clients cannot open a session with the Ceph cluster, so volumes are neither created nor mounted. Most monitors are
      down, their addresses have changed, or ports 3300 and 6789 are blocked.
    checks:
      - kubectl get pods -A -o wide -l app=rook-ceph-mon
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph status --connect-timeout 10
    fixes:
      - Bring a majority of the monitors back, and open the network to them. Do not delete their data.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    tests:
      - fires: true
        log: |
          2025-03-01T10:00:00.000+0000 7f1c 0 monclient(hunting): authenticate timed out after 300
      - fires: false
        because: they have quorum
        log: |
          2025-03-01 10:00:00.000000 I | op-mon: Monitors in quorum: [a b c]
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd: map failed: (110) Connection timed out
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: libceph: mon0 (1)10.8.0.3:6789 connect error
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd: map failed: (110) Connection timed out
          Normal  Started  5s  kubelet  Started container cart

  - id: ceph.credentials-refused
    title: Ceph rejects the client's key or its capabilities
    component: ceph
    severity: warning
    scope: cluster
    match:
      text:
        - 'rados: ret=-13'
        - 'rados: ret=-1, Operation not permitted'
        - RADOS permission denied
        - RADOS permission error
        - handle_auth_bad_method server allowed_methods
        - mount error 13 = Permission denied
        - mount error 1 = Operation not permitted
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      The cephx user or key in the secret is wrong, or lacks rights on the pool. After a reinstall, keys left under
      dataDirHostPath belong to the old cluster.
    checks:
      - 'kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph auth ls | grep -v key:'
    fixes:
      - Put the current key into the CSI secret, and give the user the capabilities that the driver documents.
    references: [https://github.com/ceph/ceph-csi/blob/devel/docs/capabilities.md]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "rbd": rpc error: code = Internal desc = failed to get connection: connecting failed: rados: ret=-13, Permission denied
      - fires: false
        because: this is a timeout
        log: |
          connecting failed: rados: ret=-110, Connection timed out
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : an error (exit status 32) occurred while running mount args: [-t ceph] stderr: mount error 13 = Permission denied

  - id: ceph.cluster-id-unknown
    title: The Ceph CSI driver has no monitors configured for the StorageClass's clusterID
    component: ceph
    severity: warning
    scope: cluster
    match:
      text:
        - failed to fetch monitor list using clusterID
        - missing configuration for cluster ID
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      The clusterID is not in the driver's configuration. With Rook it must be the CephCluster's namespace, and that
      cluster must have come up.
    checks:
      - >-
        kubectl get configmaps -A -o yaml | grep -o '"clusterID": *"[^"]*"' | sort -u
      - kubectl get storageclass -o custom-columns=NAME:.metadata.name,CLUSTER:.parameters.clusterID
    fixes:
      - Make the clusterID in the StorageClass and in the ConfigMap agree.
    references: [https://github.com/ceph/ceph-csi]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "rbd": rpc error: code = InvalidArgument desc = failed to fetch monitor list using clusterID (ceph)
      - fires: false
        because: it was provisioned
        log: |
          Normal  ProvisioningSucceeded  40s (x6 over 4m)  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: ceph.image-in-use
    title: Another node still has {{ with .image }}the RBD image {{ . }}{{ else }}a volume's RBD image{{ end }} open
    component: ceph
    severity: warning
    match:
      pattern: 'rbd image (?<image>\S+) is still being used'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      Ceph lists a watcher on {{ or .image "the image" }}, so the driver will not map it a second time. The previous
      node crashed or never unmapped it.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- rbd status {{ .image }}
    fixes:
      - >-
        Unmap it on the old node. If that node is certainly dead, fence it with `ceph osd blocklist add`; this cuts off
        all its Ceph I/O.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Internal desc = rbd image pool/csi-vol-9d is still being used
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = Internal desc = rbd image pool/csi-vol-9d is still being used
          Normal  Started  5s  kubelet  Started container cart

  - id: ceph.kernel-unsupported
    title: '{{ or .node "The node" }}''s kernel lacks the Ceph module or a feature that the volume needs'
    component: ceph
    severity: warning
    scope: node
    match:
      - text:
          - Module rbd not found
          - Module ceph not found
          - failed to load rbd kernel module
          - RBD image feature set mismatch
          - missing required protocol features
      - pattern: 'modprobe args: \[(?:rbd|ceph)\]'
      - pattern: 'libceph: .{0,80}?feature set mismatch'
    for: 2m
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      The rbd or ceph kernel module cannot be loaded, or is too old for the image's features, so volumes cannot be
      mapped on this node.
    checks:
      - 'modinfo rbd # on the node'
      - 'sudo dmesg | grep -E ''rbd|libceph'' # on the node'
    fixes:
      - Install a kernel with the module, or limit imageFeatures in the StorageClass to layering.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    tests:
      - fires: true
        log: |
          modprobe: FATAL: Module rbd not found in directory /lib/modules/6.1.0
      - fires: false
        because: it was mapped
        log: |
          rbd: rbd0: capacity 10737418240 features 0x1
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: libceph: mon0 10.8.0.3:6789 feature set mismatch, my 106b84a842a42 < server's 40106b84a842a42, missing 400000000000000

  - id: ceph.no-metadata-server
    title: A CephFS volume cannot be mounted, because no metadata server answers
    component: ceph
    severity: warning
    scope: cluster
    match:
      text:
        - no mds server is up or the cluster is laggy
        - no mds (Metadata Server) is up
        - 'mount error: no mds server is up'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      No MDS is active for the filesystem, or the node cannot reach the monitors and MDS. Wrong credentials, or a kernel
      that cannot use the required msgr2 mode, give the same message.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph fs status
      - 'sudo dmesg | grep ceph # on the node'
    fixes:
      - Start the MDS pods, or repair the node's network path or mount options.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    tests:
      - fires: true
        log: |
          stderr: mount error: no mds server is up or the cluster is laggy
      - fires: false
        because: it is active
        log: |
          mds: 1/1 daemons up, 1 standby
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 stderr: mount error: no mds server is up
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 stderr: mount error: no mds server is up
          Normal  Started  5s  kubelet  Started container cart

  - id: ceph.osd-full
    title: Ceph has stopped accepting writes because an OSD is full
    component: ceph
    severity: critical
    scope: cluster
    match:
      pattern: '\d full osd\(s\)'
    lasts: 1h
    recovery: {text: 'Health check cleared: OSD_FULL', scope: cluster}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      An OSD has passed the full ratio, and every pool that uses it blocks writes. Pods with Ceph volumes hang.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph osd df
    fixes:
      - >-
        Add OSDs. To make room for deletions, raise the ratio slightly with `ceph osd set-full-ratio`; an OSD that fills
        completely may not start again.
    references: [https://docs.ceph.com/en/latest/rados/operations/health-checks/]
    tests:
      - fires: true
        log: |
          cluster [ERR] Health check failed: 1 full osd(s) (OSD_FULL)
      - fires: false
        because: writes still work
        log: |
          cluster [WRN] Health check failed: 1 nearfull osd(s) (OSD_NEARFULL)

  - id: ceph.no-usable-disks
    title: Rook found no empty disk for an OSD
    component: ceph
    severity: info
    scope: cluster
    match:
      text: skipping OSD configuration as no devices matched
    causes: [volume.provisioner-timeout, volume.provision-failed]
    explanation: >-
      Rook uses only raw devices without partitions or a filesystem that match the storage settings. That is fine on a
      node without spare disks, but a cluster with no OSD at all cannot store anything.
    checks:
      - 'lsblk -f # on the node'
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph osd tree
    fixes:
      - >-
        Attach an empty disk or correct the device filter, then restart the operator. Wiping a used disk destroys its
        data.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 W | cephosd: skipping OSD configuration as no devices matched the storage settings for this node "worker-2"
      - fires: false
        because: a disk was found
        log: |
          2025-03-01 10:00:00.000000 I | cephosd: device "sdb" is available.

  - id: ceph.leftovers
    title: Rook has found data from an earlier Ceph cluster
    component: ceph
    severity: warning
    scope: cluster
    match:
      text:
        - belonging to a different ceph cluster
        - The keyring does not match the existing keyring
    lasts: 1h
    causes: [ceph.no-usable-disks, ceph.monitors-unreachable, pod.crash-loop]
    explanation: >-
      A disk or the dataDirHostPath (/var/lib/rook) still holds a previous installation, so the new cluster gets no OSD
      there or its monitors do not start.
    checks:
      - 'lsblk -f; ls /var/lib/rook # on the node'
      - 'kubectl get pv -o custom-columns=NAME:.metadata.name,DRIVER:.spec.csi.driver | grep ceph  # volumes that still need it'
    fixes:
      - >-
        If the cluster was not meant to be new, recover it from those disks: this also happens when only the monitors'
        data or Rook's secrets were lost.
      - >-
        Only if the old cluster's data is no longer needed, wipe the disk and that directory, then restart the operator.
    references: [https://rook.io/docs/rook/latest/Getting-Started/ceph-teardown/]
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000000 I | cephosd: skipping osd.0: "41ab" belonging to a different ceph cluster "77c2"
      - fires: false
        because: a disk was found
        log: |
          2025-03-01 10:00:00.000000 I | cephosd: device "sdb" is available.

  - id: ceph.data-unavailable
    title: Some of Ceph's data is unavailable, so I/O to its volumes blocks
    component: ceph
    severity: critical
    scope: cluster
    match:
      pattern: 'Reduced data availability: \d+ pgs? (?:inactive|down|stale|incomplete)'
      except: 'Health check cleared'
    for: 3m
    recovery: {text: 'Health check cleared: PG_AVAILABILITY', scope: cluster}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck, volume.provisioner-timeout]
    explanation: >-
      Placement groups have fewer live copies than their pool's min_size. OSDs are down, or a new cluster has fewer
      hosts with OSDs than the pool has replicas.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph health detail
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph osd tree
    fixes:
      - Bring the OSDs back or add hosts. Lowering min_size or marking an OSD lost risks the data.
    references: [https://docs.ceph.com/en/latest/rados/operations/health-checks/]
    tests:
      - fires: true
        log: |
          cluster [WRN] Health check update: Reduced data availability: 32 pgs inactive (PG_AVAILABILITY)
      - fires: false
        because: it recovered
        log: |
          cluster [WRN] Health check update: Reduced data availability: 32 pgs inactive (PG_AVAILABILITY)
          cluster [INF] Health check cleared: PG_AVAILABILITY (was: Reduced data availability: 32 pgs inactive)

  - id: ceph.client-blocklisted
    title: Ceph has blocklisted {{ or .node "this node" }}'s client
    component: ceph
    severity: warning
    scope: node
    match:
      text:
        - Cannot send after transport endpoint shutdown
        - 'rados: ret=-108'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: node}
    explanation: >-
      Ceph evicted the client after it stopped responding or was fenced, and refuses all its I/O and new RBD maps until
      it connects again.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph osd blocklist ls
    fixes:
      - Drain and reboot the node. Remove its blocklist entry only when no old mount of it can still write.
    references:
      - https://docs.ceph.com/en/latest/cephfs/eviction/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd: map failed: (108) Cannot send after transport endpoint shutdown
      - fires: false
        because: a timeout
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd: map failed: (110) Connection timed out

  - id: ceph.daemons-down
    title: Ceph has lost monitors or OSDs
    component: ceph
    severity: warning
    scope: cluster
    match:
      pattern:
        - '\d+/\d+ mons down, quorum'
        - '(?:HEALTH_WARN|Health check failed:|Health check update:) \d+ osds down'
      except: 'Health check cleared'
    lasts: 15m
    recovery: {text: ['cleared: OSD_DOWN', 'cleared: MON_DOWN', Cluster is now healthy], scope: cluster}
    causes:
      - ceph.data-unavailable
      - ceph.slow-ops
    explanation: >-
      Those daemons are down or cut off, so data has fewer copies (degraded). With one more failure, I/O may stop. Their
      node, disk or pod has failed.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- sh -c 'ceph health detail; ceph osd tree down'
    fixes:
      - Bring the daemons' nodes or pods back, or replace the failed disk. Restart no others meanwhile.
    references:
      - https://docs.ceph.com/en/latest/rados/operations/health-checks/
    tests:
      - fires: true
        log: |
          HEALTH_WARN 1/3 mons down, quorum a,c
      - fires: false
        quiet: true
        because: it came back
        log: |
          cluster [INF] Health check cleared: MON_DOWN (was: 1/3 mons down, quorum a,c)

  - id: ceph.slow-ops
    title: Requests to Ceph are blocked or slow
    component: ceph
    severity: warning
    precedence: general
    scope: cluster
    match:
      text:
        - slow ops, oldest one blocked for
        - slow requests are blocked
        - MDSs report slow metadata IOs
      except: 'Health check cleared'
    for: 3m
    causes:
      - csi.operation-stuck
      - volume.provisioner-timeout
    explanation: >-
      An OSD or monitor takes over 30 seconds for some operations, so volumes hang. A slow or failing disk, a network or
      MTU fault between the daemons, or inactive placement groups is behind it.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- sh -c 'ceph health detail; ceph osd perf'
    fixes:
      - >-
        Replace the slow disk, or repair the network or MTU, of the daemons that the check names. Restart a single stuck
        OSD only if all others are up.
    references:
      - https://docs.ceph.com/en/latest/rados/troubleshooting/troubleshooting-osd/
    tests:
      - fires: true
        log: |
          HEALTH_WARN 12 slow ops, oldest one blocked for 300 sec, osd.4 has slow ops
      - fires: false
        quiet: true
        because: it is over
        log: |
          Health check cleared: SLOW_OPS (was: 12 slow ops, oldest one blocked for 300 sec, osd.4 has slow ops)

  - id: ceph.nearly-full
    title: Ceph is running out of space
    component: ceph
    severity: warning
    scope: cluster
    match:
      text:
        - nearfull osd(s)
        - backfillfull osd(s)
      except: 'Health check cleared'
    lasts: 15m
    caused_by:
      - ceph.osd-full
    explanation: >-
      At least one OSD is over 85% full. At 95% Ceph blocks all writes to its pools.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- sh -c 'ceph osd df; ceph df'
    fixes:
      - Add OSDs, delete data or snapshots, or rebalance if only a few are full.
    references:
      - https://docs.ceph.com/en/latest/rados/operations/health-checks/#osd-nearfull
    tests:
      - fires: true
        log: |
          HEALTH_WARN 2 nearfull osd(s); 1 pool(s) nearfull
      - fires: false
        quiet: true
        because: it is over
        log: |
          Health check cleared: OSD_NEARFULL (was: 2 nearfull osd(s))

  - id: ceph.clock-skew
    title: The clocks of Ceph's monitors differ
    component: ceph
    severity: warning
    scope: cluster
    match:
      text: clock skew detected on mon.
      except: 'Health check cleared'
    lasts: 15m
    explanation: >-
      Monitors need their clocks within 50 ms of each other, or they lose quorum and reject keys. Time synchronization
      (NTP) is not working on one of their nodes.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph time-sync-status
    fixes:
      - Run chrony or another NTP client on every monitor's node.
    references:
      - https://docs.ceph.com/en/latest/rados/operations/health-checks/#mon-clock-skew
    tests:
      - fires: true
        log: |
          HEALTH_WARN clock skew detected on mon.c
      - fires: false
        quiet: true
        because: it is over
        log: |
          Health check cleared: MON_CLOCK_SKEW (was: clock skew detected on mon.c)

  - id: ceph.map-failed
    title: '{{ or .node "The node" }} cannot map an RBD image to a block device'
    component: ceph
    severity: warning
    precedence: general
    scope: node
    match:
      text:
        - 'rbd: map failed'
        - 'rbd: sysfs write failed'
        - is host /dev mounted?
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - volume.mount-failed
      - csi.operation-stuck
    explanation: >-
      The kernel's Ceph client refuses the image, or its device does not appear. The kernel is too old for the image's
      features or the cluster's settings, the monitors or keys are wrong, or the plugin's container lacks the host's
      /dev or host networking.
    checks:
      - 'sudo dmesg -T | grep -E ''rbd|libceph'' # on the node'
    fixes:
      - >-
        As the kernel's log says, limit `imageFeatures` to layering, upgrade the kernel, or correct the monitors or key.
        Run the node plugin with hostNetwork and the host's /dev.
    references:
      - https://docs.ceph.com/en/latest/man/8/rbd/#kernel-rbd-krbd-options
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd: map failed: (6) No such device or address
      - fires: false
        because: another node holds it
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : rbd image pool/csi-vol-7 is still being used

  - id: ceph.monitors-unschedulable
    title: Rook cannot place Ceph's monitors on nodes
    component: ceph
    severity: critical
    scope: cluster
    match:
      - text: failed to schedule mons
      - pattern:
          - 'start \d+ mons on \d+ node\(s\) when allowMultiplePerNode is false'
          - 'refusing to deploy \d+ monitors on the same host'
    for: 2m
    explanation: >-
      Each monitor needs a node of its own that matches the placement rules, and there are fewer such nodes than
      mon.count.
    checks:
      - kubectl -n rook-ceph get pods -l app=rook-ceph-mon -o wide
    fixes:
      - Add nodes or tolerations, or lower mon.count. Use allowMultiplePerNode only for tests.
    references:
      - https://rook.io/docs/rook/latest/CRDs/Cluster/ceph-cluster-crd/#mon-settings
    tests:
      - fires: true
        log: |
          E | ceph-cluster-controller: failed to reconcile: failed to start ceph monitors: failed to assign pods to mons: failed to schedule mons
      - fires: false
        quiet: true
        because: they are placed
        log: |
          I | op-mon: mon a assigned to node node-a
      - fires: true
        log: |
          E | ceph-cluster-controller: failed to reconcile: cannot start 3 mons on 1 node(s) when allowMultiplePerNode is false
