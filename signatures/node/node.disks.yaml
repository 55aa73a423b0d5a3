version: 1
signatures:
  - id: node.disk-stalled
    title: '{{ or .node "The node" }}''s disk or its RAID, SCSI or NVMe controller has stopped completing I/O'
    component: hardware
    severity: critical
    scope: node
    match:
      - text:
          - attempting task abort!
          - timing out command, waited
          - Host adapter abort request
          - resetting fusion adapter
          - task abort on host
          - Timeout waiting for hardware interrupt
      - pattern:
          - 'commands to complete for scsi'
          - 'nvme nvme\d+: (?:I/O .{0,80}?timeout, (?:aborting|reset controller|disable controller)|controller is down; will reset)'
          - 'exception Emask 0x\w+ .*?frozen'
      - text:
          - Card stuck being busy!
          - Card stuck in programming state
      - text: uas_eh_abort_handler
    lasts: 10m
    causes:
      - node.disk-errors
      - node.hung-task
      - etcd.slow-disk
      - runtime.not-responding
      - kubelet.pleg-unhealthy
      - node.not-ready
    explanation: >-
      Commands time out in the storage controller, so everything that touches the disk hangs, the runtime and etcd
      included. Suspect the drive, the controller's firmware or a cable; on a virtual machine, the storage behind it.
    checks:
      - 'sudo dmesg -T | tail -50; iostat -x 1 3 # on the node'
    fixes:
      - Drain the node. Update the firmware or replace the part; in a cloud, replace the instance or volume.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: nvme nvme0: I/O 412 QID 3 timeout, aborting
      - fires: false
        because: boot
        log: |
          Mar 01 10:00:00 worker-2 kernel: nvme nvme0: 4/0/0 default/read/poll queues
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: mmc0: Card stuck being busy! __mmc_poll_for_busy
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: sd 0:0:0:0: [sda] tag#3 uas_eh_abort_handler 0 uas-tag 1 inflight: CMD

  - id: node.disk-errors
    title: A disk{{ with .device }} ({{ . }}){{ end }} returns I/O errors
    component: hardware
    severity: critical
    scope: node
    match:
      - text:
          - Unrecovered read error
          - rejecting I/O to offline device
          - hostbyte=DID_NO_CONNECT
          - uncorrectable I/O failure and has been suspended
          - 'remaining active paths: 0'
          - Device not ready; aborting reset
        except: '\(DISCARD\)|WRITE_ZEROES|dev(?:ice)? (?:fd|sr|loop|nbd)\d'
      - pattern:
          - '(?:I/O error, dev|critical medium error, dev|critical target error, dev|Buffer I/O error on dev(?:ice)?) (?<device>[\w-]+)'
          - 'Disk failure on (?<device>[\w-]+), disabling device'
          - 'ext4_end_bio:\d+: I/O error'
        except: '\(DISCARD\)|WRITE_ZEROES|dev(?:ice)? (?:fd|sr|loop|nbd)\d'
    lasts: 15m
    causes: [node.filesystem-corrupt, node.filesystem-read-only, node.io-failing, node.hung-task, etcd.slow-disk]
    explanation: >-
      The block device fails reads or writes. A local drive is dying; a network volume (iSCSI, Longhorn, Ceph, a cloud
      disk) has lost its connection or was detached while mounted.
    checks:
      - >-
        lsblk; {{ if eq .device "<device>" }}sudo dmesg -T | grep -i 'i/o error' | tail{{ else }}sudo smartctl -a /dev/{{ .device }}{{ end }} # on the node
    fixes:
      - Save the data and replace the drive, or restore the volume's connection and restart its pods.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: blk_update_request: I/O error, dev sdb, sector 41200 op 0x1:(WRITE) flags 0x0
      - fires: false
        because: a floppy drive that is not there
        log: |
          Mar 01 10:00:00 worker-2 kernel: blk_update_request: I/O error, dev fd0, sector 0 op 0x0:(READ)
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: sd 2:0:0:0: [sdb] tag#4 FAILED Result: hostbyte=DID_NO_CONNECT driverbyte=DRIVER_OK

  - id: node.filesystem-corrupt
    title: A filesystem{{ with .device }} on {{ . }}{{ end }} is damaged
    component: kernel
    severity: critical
    scope: node
    match:
      - text: Aborting journal on device
      - pattern:
          - EXT4-fs error \(device (?<device>[\w-]+)
          - 'XFS \((?<device>[\w-]+)\): (?:Metadata corruption detected|Metadata CRC error|Corruption detected|Corruption of in-memory data|metadata I/O error|Unmount and run xfs_repair)'
          - BTRFS (?:error|critical) \(device (?<device>[\w-]+)
          - '/var/lib/(?:kubelet|docker|containerd|containers)/\S*: structure needs cleaning'
      - pattern: 'BTRFS warning \(device (?<device>[\w-]+)\S* csum failed'
    lasts: 1h
    causes: [node.filesystem-read-only, node.io-failing, pod.start-failed, pod.sandbox-failed, volume.mount-failed]
    explanation: >-
      The kernel found corrupt metadata or could not write its journal, after disk errors, a power loss or a volume that
      vanished while mounted. It may turn the filesystem read-only.
    checks:
      - 'sudo dmesg -T | grep -i -e ext4 -e xfs -e btrfs -e ''I/O error'' | tail -30 # on the node'
    fixes:
      - >-
        Rule out a failing disk or a lost connection first, since a repair on one does more damage. Then take a
        snapshot, unmount it, and run `fsck` or `xfs_repair`, which can discard data.
    references: [https://docs.kernel.org/admin-guide/ext4.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: EXT4-fs error (device sda1): ext4_lookup:1701: inode #41: comm kubelet: deleted inode referenced: 77
      - fires: false
        because: routine
        log: |
          Mar 01 10:00:00 worker-2 kernel: EXT4-fs (sda1): mounted filesystem with ordered data mode
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: BTRFS warning (device sda1): csum failed root 5 ino 412 off 0

  - id: node.filesystem-read-only
    title: A filesystem of {{ or .node "the node" }} has turned read-only
    component: kernel
    severity: critical
    scope: node
    match:
      - text: Remounting filesystem read-only
      - pattern:
          - 'XFS \([\w-]+\): .{0,120}?(?:Shutting down filesystem|Filesystem has been shut down)'
          - 'BTRFS \w+ .{0,40}?forced readonly'
          - '(?:open|mkdir|write|chmod|remove) (?:/var/lib/(?:containerd|docker/(?:tmp|containers|image))|/var/log/pods)\S*: read-only file system'
          - '(?:open|mkdir|write|chmod|remove|rename) /var/lib/(?:kubelet/(?:device-plugins|pods/[\w-]+/(?:etc-hosts|containers|plugins)|plugins_registry|pki|cpu_manager)|dockershim|cni/|etcd/)\S*: read-only file system'
          - '(?:mkdir|open|write) \S*/kubelet/pods/[\w-]+: read-only file system'
          - '(?:error making pod data directories|Unable to make pod data directories|failed to create (?:prepare )?snapshot dir|failed to create lease|failed to create temp dir).*?read-only file system'
      - record: node
        where: condition == "ReadonlyFilesystem" && status == "True"
    lasts: 1h
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed, node.not-ready]
    explanation: >-
      The kernel stops writes to protect a filesystem after I/O errors or corruption, so the runtime, the kubelet or the
      pod that uses it fails.
    checks:
      - 'findmnt -O ro -t ext4,xfs,btrfs; sudo dmesg -T | grep -B10 -i read-only # on the node'
    fixes:
      - >-
        Drain the node first, and restore the disk or its connection. Snapshot it before you run `fsck` on it unmounted,
        since a repair can discard data. Then reboot, or attach the volume again.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 kernel: EXT4-fs (sda1): Remounting filesystem read-only
      - fires: false
        because: a container's own setting
        log: |
          open /etc/web/cache: read-only file system
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] failed to write checkpoint file: open /var/lib/kubelet/device-plugins/.1207: read-only file system
      - fires: true
        log: |
          Warning  FailedSync  20s (x9 over 10m)  kubelet  Error syncing pod, skipping: mkdir /srv/kubelet/pods/7f3a-11: read-only file system

  - id: node.io-failing
    title: The kubelet or the runtime gets I/O errors from {{ or .node "the node" }}'s disk
    component: hardware
    severity: critical
    confidence: medium
    scope: node
    match:
      pattern:
        - '/var/lib/(?:containerd|docker|containers)/\S*: input/output error'
        - '(?:\b(?:l?stat|open|read|write|mkdir|sync|fork/exec|remove|unlinkat) |cannot access '')/(?:var/(?:lib|log|run)|etc|run/containerd|usr/(?:local/)?s?bin|opt/cni)\b(?!/kubelet/(?:pods|plugins))[^:\s]*''?: input/output error'
        - '(?:ba)?sh: /\S+: Input/output error'
    for: 30s
    causes: [pod.start-failed, pod.sandbox-failed, pod.image-pull-failed]
    explanation: >-
      Reads or writes in the runtime's data directory fail. The disk is failing or detached, its filesystem has shut
      down, or the host under a thin virtual disk is full.
    checks:
      - 'sudo dmesg -T | tail -40 # on the node'
    fixes:
      - Drain the node and repair or replace its disk.
    references: [https://kubernetes.io/docs/tasks/debug/debug-cluster/monitor-node-health/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: write /var/lib/containerd/io.containerd.metadata.v1.bolt/meta.db: input/output error
      - fires: false
        because: a terminal closed
        log: |
          read /dev/ptmx: input/output error
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] cannot read the node's status: open /etc/kubernetes/kubelet.conf: input/output error
