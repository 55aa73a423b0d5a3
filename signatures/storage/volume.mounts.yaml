version: 1
signatures:
  - id: volume.filesystem-corrupt
    title: The filesystem on {{ or .volume "a volume" }} is corrupt and needs a manual repair
    severity: warning
    match:
      - text:
          - found errors on device
          - UNEXPECTED INCONSISTENCY; RUN fsck
          - t read superblock on /dev
        pattern: '%{VOLUME_NAMED}'
      - pattern:
          - '%{VOLUME_MOUNT_FAILED}.*?Structure needs cleaning'
          - 'contains a file system with errors, check forced.*?(?:UNEXPECTED|Unattached inode|orphan)'
      - text: 'system call failed: Structure needs cleaning'
      - text: filesystem has valuable metadata changes in a log
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The check before mounting found damage that it will not repair unattended, so the volume is not mounted. An
      unclean detach, a storage outage or two nodes writing at once leaves it so.
    checks:
      - 'sudo dmesg | grep -iE ''ext4|xfs|i/o error'' # on the node'
      - 'sudo fsck -n <device> # on the node, with the device that the error names. It changes nothing; for XFS, xfs_repair -n'
    fixes:
      - >-
        Rule out a lost connection to the storage, and take a snapshot first, since a repair can discard data. Then stop
        the workload and run `fsck` (or `xfs_repair`) on the attached, unmounted device, or restore a backup.
    references: [https://man7.org/linux/man-pages/man8/e2fsck.8.html]
    tests:
      - fires: true
        says: pvc-51c0
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : 'fsck' found errors on device /dev/sdc but could not correct them
      - fires: false
        because: fsck repaired it
        log: |
          I0301 10:00:00.000000 1 mount_linux.go:450] Device /dev/sdc has errors which were corrected by fsck.
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : xfs_repair: ERROR: The filesystem has valuable metadata changes in a log which needs to be replayed.

  - id: volume.wrong-filesystem
    title: The node cannot mount the filesystem on {{ or .volume "a block volume" }}
    severity: warning
    confidence: medium
    match:
      - text:
          - wrong fs type, bad option, bad superblock on /dev
          - it already contains
        pattern: 'bad superblock|failed to mount the volume as'
      - text:
          - superblock has unknown incompatible features
          - 'has unsupported feature(s): FEATURE_C12'
          - Filesystem has duplicate UUID
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:already formatted with different filesystem|unknown filesystem type ''(?:crypto_LUKS|LVM2_member))'
        where: driver_log == "" || pod == ""
      - text: Superblock has unknown read-only compatible features
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The device holds another filesystem than the volume's fsType, a mount option is invalid, or the superblock is
      damaged. XFS also refuses a clone with the UUID of a mounted volume, and features newer than the node's kernel.
    checks:
      - 'sudo blkid # on the node'
      - 'sudo dmesg | tail -20 # on the node'
    fixes:
      - >-
        Match fsType and mountOptions to the disk (`nouuid` for XFS clones). Take a snapshot before any repair, and do
        not reformat.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        log: |
          Output: mount: /var/lib/kubelet/plugins/globalmount: wrong fs type, bad option, bad superblock on /dev/nvme1n1, missing codepage or helper program, or other error.
      - fires: false
        because: this is a network share
        log: |
          Output: mount: wrong fs type, bad option, bad superblock on 10.8.0.9:/exports,
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = target device is already formatted with different filesystem: volume=63e1, current=ext4, new:xfs
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount: /mnt/a: unknown filesystem type 'LVM2_member'.
      - fires: true
        log: |
          [ 8120.410233] XFS (sdc): Superblock has unknown read-only compatible features (0x8) enabled.

  - id: volume.device-busy
    title: Something else on the node holds the block device of {{ or .volume "a volume" }}
    severity: warning
    confidence: medium
    match:
      - text:
          - already mounted or mount point busy
          - is apparently in use by the system
      - pattern: 'mounting /dev/\S+ on \S+ failed: (?:Device or )?resource busy'
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:/dev/\S+ Can.t open blockdev|/dev/\S+ already mounted on /|unknown filesystem type ''mpath_member)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The device cannot be mounted or formatted, because it is already open. With Longhorn and other iSCSI volumes,
      multipathd has nearly always claimed it; otherwise an old mount was left behind.
    checks:
      - 'sudo multipath -ll # on the node'
      - 'lsblk # on the node'
    fixes:
      - >-
        If the first check lists the volume's device, blacklist it in /etc/multipath.conf and restart multipathd, unless
        the node really uses multipath storage.
      - Otherwise unmount the old mount that `lsblk` shows, once no pod uses it.
    references: [https://longhorn.io/kb/troubleshooting-volume-with-multipath/]
    tests:
      - fires: true
        log: |
          Output: mount: /var/lib/kubelet/plugins/globalmount: /dev/longhorn/pvc-51c0 already mounted or mount point busy.
      - fires: false
        because: the mount is simply done
        log: |
          I0301 10:00:00.000000 1 node.go:210] volume pvc-51c0 is already mounted
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : mount failed: exit status 255
          Output: mount: mounting /dev/sdb on /var/lib/kubelet/plugins/globalmount failed: Resource busy
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: /dev/longhorn/pvc-63e1: Can't open blockdev.
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount: /mnt/a: /dev/drbd1004 already mounted on /mnt/b.
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount: /mnt/a: unknown filesystem type 'mpath_member'.

  - id: volume.host-path-wrong
    title: The hostPath {{ or .path "of a volume" }} is missing on the node or of the wrong type
    severity: warning
    match:
      pattern: 'hostPath type check failed(?:: (?<path>\S+))?'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The pod expects a file, directory or socket that this node does not have. If it is docker.sock, the node runs
      containerd or CRI-O instead of Docker. On kind and minikube the path must exist inside the node, not on your
      machine.
    checks:
      - 'ls -ld {{ .path }} # on the node'
    fixes:
      - Create the path, correct it or its `type` (DirectoryOrCreate), or keep the pod on nodes that have it.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#hostpath']
    tests:
      - fires: true
        says: /srv/certs
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "certs" : hostPath type check failed: /srv/certs is not a directory
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "certs" : hostPath type check failed: /srv/certs is not a directory
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.local-path-missing
    title: The directory {{ or .path "of a local volume" }} does not exist on the node
    severity: warning
    match:
      pattern: 'MountVolume\.NewMounter initialization failed.*?path "(?<path>[^"]+)" does not exist'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      A local PersistentVolume does not create its path. The directory was never made, its disk is not mounted, or the
      kubelet runs in a container that cannot see it.
    checks:
      - 'ls -ld {{ .path }} # on the node'
    fixes:
      - Mount the disk or create the directory on the node that the PV's affinity names.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#local']
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.NewMounter initialization failed for volume "reports" : path "/mnt/reports" does not exist
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.NewMounter initialization failed for volume "reports" : path "/mnt/reports" does not exist
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.subpath-failed
    title: The kubelet cannot prepare {{ with .mount }}the subPath mount {{ . }}{{ else }}a subPath mount{{ end }}
    severity: warning
    match:
      text:
        - failed to prepare subPath for volumeMount
        - failed to create subPath directory for volumeMount
      pattern: '^(?:.*?volumeMount "(?<mount>[^"]+)")?'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed]
    explanation: >-
      The subPath cannot be created or bound inside its volume. The volume is read-only or squashes root (NFS), its
      mount has gone stale, or the ConfigMap behind it changed while the pod was running.
    checks:
      - 'sudo journalctl -u kubelet | grep -i subpath # on the node'
    fixes:
      - Recreate the pod. If that fails too, create the directory in the volume or correct its permissions.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath']
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to prepare subPath for volumeMount "config" of container "cart"
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to prepare subPath for volumeMount "config" of container "cart"
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.file-over-directory
    title: A mount puts a directory over a file, or a file over a directory
    severity: warning
    match:
      - pattern: '(?:error mounting "| to rootfs ).*?not a directory'
      - text: trying to mount a directory onto a file
      - pattern: 'container create failed: .{0,60}?mount .{1,400}?: Not a directory'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed]
    explanation: >-
      The source of a volumeMount and its mountPath in the image are of different types. Usually subPath is missing or
      names no key of the ConfigMap or Secret, so the kubelet made an empty directory; or a hostPath file does not
      exist.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].volumeMounts}'
    fixes:
      - To mount one file, set subPath to exactly its key and mountPath to the file's full path.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath']
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: OCI runtime create failed: error mounting "/var/lib/kubelet/pods/5b1e/volume-subpaths/config/cart/0" to rootfs at "/etc/cart.conf": not a directory: unknown
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: OCI runtime create failed: error mounting "/var/lib/kubelet/pods/5b1e/volume-subpaths/config/cart/0" to rootfs at "/etc/cart.conf": not a directory: unknown
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: container create failed: mount `/var/lib/kubelet/pods/7be1/volume-subpaths/rules/cart/0` to `etc/cart/rules.yaml`: Not a directory

  - id: volume.mount-point-read-only
    title: A mount point cannot be created, because its parent is read-only
    severity: warning
    match:
      pattern: '(?:error mounting "| to rootfs |error while creating mount source path|failed to generate spec: failed to mkdir).*?read-only file system'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed]
    explanation: >-
      Either one volumeMount lies inside another that is read-only (a Secret or ConfigMap on /run/secrets hides the
      service account's), or a hostPath would have to be made on an immutable part of the node, as on
      Container-Optimized OS, Talos and Flatcar.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].volumeMounts} {.spec.volumes}'
    fixes:
      - Move the mounts apart, or choose a writable host path such as one under /var.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to generate container "41ab" spec: failed to generate spec: failed to mkdir "/opt/data": mkdir /opt/data: read-only file system
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: failed to generate container "41ab" spec: failed to generate spec: failed to mkdir "/opt/data": mkdir /opt/data: read-only file system
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.slow-ownership
    title: Changing the ownership of a large volume delays the pod's start
    severity: info
    match:
      pattern: 'Setting volume ownership for .*?(?:fsGroup set|taking longer than expected)'
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [{signature: volume.mount-failed, within: 3m}]
    explanation: >-
      With fsGroup set, the kubelet changes the owner and permissions of every file at each mount. On a volume with very
      many files that outlasts the mount timeout.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - >-
        Set `fsGroupChangePolicy: OnRootMismatch` in the pod's securityContext.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 812 volume_linux.go:49] Setting volume ownership for /var/lib/kubelet/pods/5b1e/volumes/data and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
      - fires: false
        because: an ordinary mount
        log: |
          I0301 10:00:00.000000 812 operation_generator.go:720] MountVolume.SetUp succeeded for volume "data"

  - id: volume.cache-lag
    title: The kubelet's copy of a ConfigMap or Secret was not ready for a mount
    severity: info
    match:
      - text:
          - failed to sync configmap cache
          - failed to sync secret cache
          - t propagate object cache
      - pattern: 'object "[^"]+"/"[^"]+" not registered'
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, pod.stuck-creating]
    explanation: >-
      The kubelet waits only a second for its cache of the object, and tries again. This is common while a pod or node
      starts or a pod is deleted. It matters only if the pod stays in ContainerCreating.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }}
    fixes:
      - Do nothing if the pod runs. Otherwise check the kubelet's connection to the API server.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "config" : failed to sync secret cache: timed out waiting for the condition
      - fires: false
        because: this one is really missing
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "config" : secret "cart" not found

  - id: volume.object-not-registered
    title: The kubelet has lost track of a ConfigMap or Secret that a pod mounts
    severity: warning
    match:
      - record: event
        pattern: '%{VOLUME_MOUNT_FAILED}.*?object "[^"]+"/"[^"]+" not registered'
    confidence: medium
    threshold: {count: 15, within: 1h}
    for: 5m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.cache-lag, volume.mount-failed, pod.stuck-creating]
    caused_by:
      - {signature: cni.not-ready, scope: node}
    explanation: >-
      The object usually exists, but the kubelet has dropped it from its cache and keeps trying to mount it. Kubelets
      from 1.22 do that for pods that have finished or are being deleted, where it does no harm. A pod that should be
      starting stays in ContainerCreating, typically after a reboot or while the node is not ready.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o wide
    fixes:
      - >-
        If the pod is stuck, delete it so that its controller makes a new one; a pod without a controller is lost.
        Restart or upgrade the kubelet if it recurs.
    references:
      - https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  9s (x90 over 3h)  kubelet  MountVolume.SetUp failed for volume "kube-api-access-7tq2d" : object "shop"/"kube-root-ca.crt" not registered
      - fires: false
        because: every finished Job pod does this a few times
        log: |
          Warning  FailedMount  9s (x3 over 11s)  kubelet  MountVolume.SetUp failed for volume "kube-api-access-7tq2d" : object "shop"/"kube-root-ca.crt" not registered

  - id: volume.unmount-stuck
    title: A volume cannot be unmounted, which keeps its pod Terminating
    severity: warning
    scope: node
    match:
      - pattern:
          - '(?:UnmountVolume\.TearDown failed|UnmountDevice failed).*?(?:device or resource busy|target is busy|still mounted by other references)'
          - 'umount: /var/lib/kubelet/\S+ (?:target|device) is busy'
          - '(?:error cleaning subPath mounts|NodeUnpublishVolume failed|NodeUnstageVolume failed|Unmounter\.TearDownAt failed).*?(?:resource busy|target is busy|directory not empty)'
      - pattern: 'UnmountVolume\.TearDown failed.*?directory not empty'
    for: 5m
    recovery: {text: [UnmountVolume.TearDown succeeded, UnmountDevice succeeded]}
    explanation: >-
      A process on the node still uses the mount, or another mount refers to it: often an agent that mounts
      /var/lib/kubelet without propagation. The disk cannot move to another node meanwhile. If the directory is "not
      empty", files were written to the bare mount point while the volume was not mounted.
    checks:
      - >-
        sudo grep -l kubelet/pods /proc/[0-9]*/mountinfo | cut -d/ -f3 | xargs ps -o pid,mntns,cmd -p # on the node: suspect those in another mount namespace than the kubelet's
    fixes:
      - >-
        Restart the agent or process that holds the mount. Never delete the directory while it is mounted, which would
        erase the volume's data.
    references: [https://kubernetes.io/docs/concepts/storage/volumes/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 nestedpendingoperations.go:348] Error: UnmountVolume.TearDown failed for volume "data": umount: target is busy
      - fires: false
        because: it recovered
        log: |
          E0301 10:00:00.000000 812 nestedpendingoperations.go:348] Error: UnmountVolume.TearDown failed for volume "data": umount: target is busy
          I0301 10:00:30.000000 812 operation_generator.go:890] UnmountVolume.TearDown succeeded for volume "data"
      - fires: true
        log: |
          umount: /var/lib/kubelet/plugins/kubernetes.io/csi/pv/pvc-7/globalmount: target is busy.
      - fires: true
        log: |
          Apr 12 08:15:02 worker-2 kubelet[904]: E0412 08:15:02.000000     904 kubelet.go:71] Error: UnmountVolume.TearDown failed for volume "data" : remove /var/lib/kubelet/pods/7be1/volumes/kubernetes.io~csi/data/mount: directory not empty

  - id: volume.permission-denied
    title: The container's user has no permission to write to {{ or .path "its data directory" }}
    severity: warning
    confidence: medium
    match:
      - pattern: '(?:could not (?:access|create|change permissions of) directory|cannot create directory|t create directory|changing (?:ownership|permissions) of|cannot touch) \W{0,3}(?<path>%{PATH}).{0,6}(?:Permission denied|Operation not permitted)'
        except: 'chmod: changing permissions of .*Operation not permitted|/sys/|/proc/'
      - pattern: '(?:has wrong ownership|has invalid permissions|has group or world access|GF_PATHS_DATA=\S+ is not writable|Wrong volume permissions|Unable to create mmap-ed active query log|Attempted to create a lock file on a read-only directory)'
      - pattern: '(?:AccessDeniedException: |EACCES: permission denied, mkdir '')(?<path>%{PATH})'
      - pattern: 'Error opening query log file.*?permission denied'
    for: 1m
    causes: [pod.crash-loop]
    explanation: >-
      The process runs as a non-root user (on OpenShift a random one), and the volume or directory belongs to another
      owner. A new volume belongs to root unless the pod sets fsGroup, which hostPath and most NFS volumes ignore.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    fixes:
      - >-
        Set securityContext.fsGroup to the user's group, or change the directory's owner on the host or NFS server or in
        an init container.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        says: /bitnami/redis/data
        log: |
          mkdir: cannot create directory '/bitnami/redis/data': Permission denied
      - fires: false
        because: the directory is already there
        log: |
          mkdir: cannot create directory '/data': File exists

  - id: volume.lost-and-found
    title: A database refuses its data directory because the new volume holds lost+found
    severity: warning
    match:
      - text:
          - It contains a lost+found directory
          - --initialize specified but the data directory has files in it
      - pattern: 'Found directory \S*lost\+found'
    fatal: true
    causes: [pod.crash-loop]
    explanation: >-
      The root of a fresh ext4 volume is not empty, and the database initialises only into an empty directory. Files
      left by an interrupted first start have the same effect.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].volumeMounts}'
    fixes:
      - Keep the data in a subdirectory of the volume, with subPath or a setting such as PGDATA.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath']
    tests:
      - fires: true
        log: |
          initdb: detail: It contains a lost+found directory, perhaps due to it being a mount point.
      - fires: false
        because: an existing database is reused
        log: |
          PostgreSQL Database directory appears to contain a database; Skipping initialization

  - id: volume.mount-source-gone
    title: The runtime cannot bind-mount a volume, because its source or mount point does not exist
    severity: warning
    match:
      - pattern:
          - '(?:error mounting "|mounting "/var/lib/kubelet).*? to rootfs .*?no such file or directory'
          - 'error gathering device information while adding custom device'
        except: '/sys/fs/cgroup|not a directory'
      - record: event
        pattern: 'Failed: Error: l?stat /\S+ no such file'
      - pattern:
          - 'failed to (?:generate spec|apply OCI options): (?:failed to stat "[^"]*": )?l?stat /\S+ no such file'
          - 'failed to generate spec: not a device node'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - {signature: pod.start-failed, scope: pod}
    explanation: >-
      With a subPath, the ConfigMap or Secret was changed while the pod ran, which removed the file that the restarted
      container mounts, or the key does not exist. Otherwise the host path or device is missing on this node.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -B2 -E 'subPath|hostPath'
    fixes:
      - Delete the pod so that its mounts are made again, and check the subPath against the keys.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error mounting "/var/lib/kubelet/pods/7f/volume-subpaths/conf/cart/0" to rootfs at "/etc/cart.yaml": no such file or directory: unknown
      - fires: false
        because: a file over a directory
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error mounting "/srv/a" to rootfs at "/etc/cart.yaml": not a directory: unknown
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to generate container "9f2c" spec: failed to apply OCI options: lstat /dev/dri/card0: no such file or directory

  - id: volume.selinux-conflict
    title: Pods that share a volume on one node have different SELinux labels
    severity: warning
    precedence: exact
    match:
      - text:
          - already mounted to a different pod with a different SELinux label
          - conflicting SELinux labels of volume
        # The kubelet also reports conflicts that it does not enforce.
        except: Please report this error in
    for: 3m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The volume is mounted with one SELinux context for the whole node, so a pod with another label waits until the
      first is gone.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - >-
        Give the pods the same seLinuxOptions, or set `seLinuxChangePolicy: Recursive` on all of them.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : waiting for unmount of volume "media", because it is already mounted to a different pod with a different SELinux label
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : conflicting SELinux labels of volume media: "s0:c1,c2" and "s0:c3,c4"
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : waiting for unmount of volume "media", because it is already mounted to a different pod with a different SELinux label
          Normal  Started  2s  kubelet  Started container cart
      - fires: false
        because: the volume is mounted all the same
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "Please report this error in the tracker, together with full Pod yaml file" err="conflicting SELinux labels of volume media"
