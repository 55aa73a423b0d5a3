version: 1
signatures:
  - id: ceph.too-few-osds
    title: Ceph has too few OSDs or hosts for the replicas that its pools need
    component: ceph
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'OSD count \d+ < osd_pool_default_size'
        - 'Degraded data redundancy: .{0,90}?\d+ pgs? undersized'
    for: 15m
    causes: [ceph.data-unavailable, volume.provisioner-timeout, volume.provision-failed]
    caused_by: [ceph.no-usable-disks, ceph.daemons-down, ceph.osd-damaged, ceph.host-not-prepared]
    recovery: {text: ['Health check cleared: TOO_FEW_OSDS', 'Health check cleared: PG_DEGRADED']}
    explanation: >-
      A pool keeps three copies on three hosts by default, and there are not that many working OSDs. Either Rook found
      no empty raw disk on some nodes, or OSDs are down. With no OSD at all, every claim stays Pending.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph osd tree
      - kubectl -n rook-ceph logs -l app=rook-ceph-osd-prepare --tail=30
    fixes:
      - >-
        Add empty disks on enough nodes or bring the OSDs back. On a test cluster, lower the pool's size or use
        failureDomain osd.
    references: [https://docs.ceph.com/en/latest/rados/operations/health-checks/]
    tests:
      - fires: true
        log: |
          health: HEALTH_WARN OSD count 0 < osd_pool_default_size 3
      - fires: false
        because: the copies have been rebuilt
        log: |
          Health check failed: Degraded data redundancy: 33 pgs undersized (PG_DEGRADED)
          Health check cleared: PG_DEGRADED (was: Degraded data redundancy)

  - id: ceph.monitor-disk-low
    title: The disk under a Ceph monitor's data directory is running out of space
    component: ceph
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'mons? \S+ (?:is|are) (?:very )?low on available space'
        - reached concerning levels of available
        - reached critical levels of available space
    lasts: 30m
    causes: [ceph.daemons-down, ceph.monitors-unreachable]
    explanation: >-
      Monitors keep their database on the node's own filesystem, by default under /var/lib/rook. Ceph warns below 30%
      free, and a monitor shuts down at 5%.
    checks:
      - 'df -h /var/lib/rook # on the monitor''s node'
    fixes:
      - Free disk space on that node, for example by pruning images and logs, or grow its filesystem.
    references: ['https://docs.ceph.com/en/latest/rados/operations/health-checks/#mon-disk-low']
    tests:
      - fires: true
        log: |
          health: HEALTH_WARN mons a,c are low on available space
      - fires: false
        because: there is room
        log: |
          mon.a@0(leader).data_health(4) update_stats avail 71% total 98 GiB

  - id: ceph.osd-damaged
    title: Data on a Ceph OSD is corrupt or unreadable
    component: ceph
    severity: critical
    confidence: medium
    scope: cluster
    match:
      pattern:
        - _verify_csum bad crc32c
        - 'Possible data damage: \d+ pgs? (?:inconsistent|recovery_unfound)'
        - 'ERROR: osd init failed: \(5\)'
        - _open_db erroring opening db
        - 'bluefs _replay .{0,80}?(?:stop: unrecognized op|failed to replay)'
    lasts: 1h
    causes: [ceph.daemons-down, ceph.data-unavailable, pod.crash-loop]
    caused_by: [{signature: node.disk-errors, scope: node}]
    explanation: >-
      A checksum, a scrub or BlueStore's own database shows corruption. A failing disk, a power loss with a volatile
      write cache, or bad memory is the usual reason. The other replicas normally still hold good copies.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph health detail
      - 'sudo dmesg -T | grep -i ''i/o error'' # on the OSD''s node'
    fixes:
      - >-
        Run `ceph pg repair` with the id of each group that the check lists as inconsistent. Replace an OSD that cannot
        start, but only once `ceph osd safe-to-destroy` agrees, since that erases its copy.
    references: [https://docs.ceph.com/en/latest/rados/troubleshooting/troubleshooting-pg/]
    tests:
      - fires: true
        log: |
          health: HEALTH_ERR 1 scrub errors; Possible data damage: 1 pg inconsistent
      - fires: false
        because: the scrub found nothing
        log: |
          log_channel(cluster) log [DBG] : 2.1f deep-scrub ok

  - id: ceph.osds-partitioned
    title: Ceph OSDs get no heartbeats from their peers
    component: ceph
    severity: warning
    confidence: medium
    scope: cluster
    match:
      text: 'heartbeat_check: no reply from'
    for: 2m
    causes: [ceph.daemons-down, ceph.slow-ops, ceph.data-unavailable]
    explanation: >-
      The peer OSD is down, or the network between the nodes drops its traffic: a firewall on ports 6800-7568, an MTU
      mismatch, or a wrong public or cluster network.
    checks:
      - kubectl -n rook-ceph get pods -l app=rook-ceph-osd -o wide
    fixes:
      - Restart the OSD that does not answer, or repair the network path to it.
    references: [https://docs.ceph.com/en/latest/rados/troubleshooting/troubleshooting-osd/]
    tests:
      - fires: true
        log: |
          osd.1 412 heartbeat_check: no reply from 10.8.0.3:6802 osd.2 ever on either front or back
      - fires: false
        because: the peers answer
        log: |
          osd.1 412 state: booting -> active

  - id: ceph.filesystem-down
    title: A CephFS filesystem has no working metadata server
    component: ceph
    severity: critical
    scope: cluster
    match:
      pattern:
        - '\d filesystems? (?:is|are) offline'
        - '\d mds daemons? damaged'
    for: 2m
    causes: [ceph.no-metadata-server, csi.operation-stuck, volume.mount-failed]
    recovery: {text: 'Health check cleared: MDS_ALL_DOWN'}
    explanation: >-
      No MDS is active, because its pods are down, run out of memory while replaying the journal, or found damaged
      metadata. Mounts of the filesystem hang.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph fs status
      - kubectl -n rook-ceph get pods -l app=rook-ceph-mds
    fixes:
      - >-
        Get the MDS pods running, with more memory if they are killed. Export the journal before any repair of a damaged
        rank.
    references: [https://docs.ceph.com/en/latest/cephfs/health-messages/]
    tests:
      - fires: true
        log: |
          health: HEALTH_ERR 1 filesystem is degraded; 1 filesystem is offline; 1 mds daemon damaged
      - fires: false
        because: it is offline only until its first MDS starts
        log: |
          Health check failed: 1 filesystem is offline (MDS_ALL_DOWN)
          Health check cleared: MDS_ALL_DOWN

  - id: ceph.host-not-prepared
    title: Rook cannot create OSDs, because LVM is not installed on {{ or .node "the node" }}
    component: ceph
    severity: warning
    precedence: exact
    scope: node
    match:
      pattern: 'binary \S*lvm\S* does not exist on the host'
    fatal: true
    causes: [pod.crash-loop]
    explanation: Encrypted OSDs, metadata devices and several OSDs on one disk need the host's lvm2 package.
    checks:
      - 'command -v lvm # on the node'
    fixes:
      - Install lvm2 on each storage node, and restart the Rook operator.
    references: [https://rook.io/docs/rook/latest/Getting-Started/Prerequisites/prerequisites/]
    tests:
      - fires: true
        log: |
          C | rookcmd: failed to configure devices: binary lvm does not exist on the host
      - fires: false
        because: LVM is there
        log: |
          D | exec: Running command: lvm --version

  - id: ceph.version-check-failed
    title: 'Rook cannot confirm the version of the Ceph image, and stops reconciling{{ with .why }}: {{ . }}{{ end }}'
    component: ceph
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: 'failed the ceph version check(?:: (?<why>.{1,200}))?'
    for: 5m
    caused_by: ['*']
    explanation: >-
      The rook-ceph-detect-version job did not finish (its image cannot be pulled, it cannot be scheduled, or it cannot
      reach the API server), or this Rook release does not support that Ceph version.{{ with .why }} The error: {{ .
      }}{{ end }}
    checks:
      - kubectl -n rook-ceph describe pod -l app=rook-ceph-detect-version
    fixes:
      - >-
        Let the rook-ceph-detect-version job pull its image, be scheduled and reach the API server, or choose a
        `cephVersion.image` that this Rook supports.
    references: [https://rook.io/docs/rook/latest/Upgrade/ceph-upgrade/]
    tests:
      - fires: true
        log: |
          E | ceph-cluster-controller: failed to reconcile: failed the ceph version check: failed to complete ceph version job: timed out waiting for results ConfigMap
      - fires: false
        because: it passed
        log: |
          I | ceph-cluster-controller: detected ceph image version: "18.2.2-0 reef"

  - id: ceph.object-missing
    title: The Ceph pool, filesystem or path behind {{ or .volume "a volume" }} does not exist
    component: ceph
    severity: warning
    precedence: exact
    match:
      - pattern: '(?:%{VOLUME_MOUNT_FAILED}|%{VOLUME_PROVISION_FAILED}|%{CSI_LOGGED}).*?(?:not found in Ceph cluster|subvolume (?:group )?''[^'']*'' does not exist|filesystem \S+ not found|mount error 2 = No such)'
        where: driver_log == "" || pod == ""
      - pattern: 'rbd: error opening (?:image|pool) \S+ \(2\) No such file'
    for: 1m
    recovery:
      - {record: event, pattern: '%{POD_MOUNTED}'}
      - {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.mount-failed, volume.provision-failed]
    explanation: >-
      The volume or its StorageClass names a pool, RBD image, CephFS filesystem, subvolume group or path that this Ceph
      cluster does not have. It was never created, was deleted, or the cluster has been rebuilt since.
    checks:
      - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- sh -c 'ceph osd pool ls; ceph fs ls'
    fixes:
      - >-
        Correct `pool`, `fsName` and `clusterID` in the StorageClass, or create the pool or filesystem if it never
        existed.
    references: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = rados: ret=-2, No such file or directory: "subvolume group 'csi' does not exist"
      - fires: false
        because: the monitors do not answer
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = rados: ret=-110, Connection timed out
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = rbd: error opening image csi-vol-52d0: (2) No such file or directory
