version: 1
signatures:
  - id: nfs.provisioner-cannot-write
    title: The NFS provisioner has no permission to create directories on its export
    severity: warning
    scope: cluster
    match:
      pattern: '(?:unable to create directory to provision new pv|failed to make subdirectory).*?(?:permission denied|read-only file system)'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent]
    explanation: >-
      The export is read-only, or maps root to an anonymous user (root_squash) that does not own the directory.
    checks:
      - 'sudo exportfs -v # on the server'
    fixes:
      - Export the directory read-write and give the squashed user ownership of the directory.
    references: [https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "nfs": unable to create directory to provision new pv: mkdir /persistentvolumes/shop-data: permission denied
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "nfs": unable to create directory to provision new pv: mkdir /persistentvolumes/shop-data: permission denied
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: nfs.access-denied
    title: The NFS server does not allow this node to mount {{ or .export "the export" }}
    severity: warning
    match:
      pattern:
        - 'access denied by server while mounting(?: (?<export>(?:(?<server>[\w.-]+):)?[^\s"\\]+))?'
        - 'mount\.nfs4?: Operation not permitted'
        - 'mount\.nfs4?: (?:access denied|Permission denied)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The export's client list does not cover the node's address, or it demands a privileged source port (which NAT
      breaks) or another security flavour. On EFS, the file system policy or access point denies the node's IAM role.
    checks:
      - 'showmount -e {{ .server }} # from the node; a server with only NFSv4, such as EFS, does not answer this'
    fixes:
      - Add the nodes' addresses, not the pods', to /etc/exports, check the path, and run `sudo exportfs -ra`.
    references: [https://man7.org/linux/man-pages/man5/exports.5.html]
    tests:
      - fires: true
        says: 10.8.0.9:/exports/media
        log: |
          Output: mount.nfs: access denied by server while mounting 10.8.0.9:/exports/media
      - fires: false
        because: the server was not reached
        log: |
          Output: mount.nfs: Connection timed out

  - id: nfs.export-missing
    title: 'The directory of a volume does not exist on the NFS server{{ with .export }}: {{ . }}{{ end }}'
    severity: warning
    match:
      pattern: '(?:mounting (?<export>(?:(?<server>[\w.-]+):)?\S+) )?failed, reason given by server: No such file'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The server answered, but exports no such directory. It was never created or has been removed, or the path is not
      relative to the NFSv4 root (fsid=0).
    checks:
      - 'showmount -e {{ .server }} # from the node; a server with only NFSv4, such as EFS, does not answer this'
    fixes:
      - Create and export the directory, or correct the path in the volume.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Output: mount.nfs: mounting 10.8.0.9:/exports/media failed, reason given by server: No such file or directory
      - fires: false
        because: the server was not reached
        log: |
          Output: mount.nfs: Connection timed out

  - id: nfs.server-unreachable
    title: The node cannot reach the NFS server
    severity: warning
    match:
      - pattern:
          - 'mount\.nfs4?: (?:Connection (?:timed out|refused|reset)|No route to host|Network is unreachable)'
          - 'Failed to initialize (?:TLS )?tunnel for fs-'
          - 'Mount attempt \d/\d failed due to timeout'
          - 'mount\.nfs4?: (?:portmap query failed|mount system call failed|mount to NFS server \S+ failed: (?:timed out|RPC Error))'
      - pattern: 'Connection to the mount target IP address \S+ timeout'
      - pattern: 'mount: mounting \S+:/\S* on \S+ failed: (?:Connection (?:refused|timed out)|Host is unreachable|Operation timed out)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The mount gets no connection to port 2049. The server is down, its address is wrong, or a firewall or security
      group does not admit the nodes.
    checks:
      - 'kubectl get pv -o custom-columns=NAME:.metadata.name,NFS:.spec.nfs.server,CSI:.spec.csi.volumeAttributes.server # the server'
      - 'nc -zv -w 5 <server> 2049 # from the node'
    fixes:
      - Start the NFS service, or open TCP 2049 (for NFSv3 also 111 and mountd) to the nodes.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Output: mount.nfs: Connection timed out
      - fires: false
        because: the server answered
        log: |
          Output: mount.nfs: access denied by server while mounting 10.8.0.9:/exports
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : Output: mount: mounting 10.8.0.9:/exports on /var/lib/kubelet/pods/41c0/mount failed: Connection refused
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = Could not mount "fs-0a1b:/": Failed to initialize tunnel for fs-0a1b, please check mount.log for the failure reason.

  - id: nfs.name-not-resolved
    title: The node cannot resolve the name of the NFS server{{ with .server }} {{ . }}{{ end }}
    severity: warning
    match:
      pattern: 'mount\.nfs4?: Failed to resolve server (?!\S*\.efs\.)(?<server>[\w.-]+)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      Volumes are mounted by the host, which does not use cluster DNS. A Service name ending in svc.cluster.local
      therefore fails, as does a misspelt name.
    checks:
      - 'getent hosts {{ .server }} # on the node'
    fixes:
      - Use the server's IP address or ClusterIP, or mount through the NFS CSI driver.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Output: mount.nfs: Failed to resolve server nfs.storage.svc.cluster.local: Name or service not known
      - fires: false
        because: the name resolved
        log: |
          Output: mount.nfs: Connection refused

  - id: nfs.version-mismatch
    title: The node and the NFS server do not agree on a protocol version or mount option
    severity: warning
    match:
      - text:
          - requested NFS version or transport protocol is not supported
          - 'mount.nfs: Protocol not supported'
          - 'mount.nfs4: Protocol not supported'
          - an incorrect mount option was specified
          - rpc.statd is not running but is required
      - pattern: 'mount\.nfs4?: (?:Remote I/O error|Protocol family not supported|failed to apply fstab options|parsing error on)'
      - pattern: 'The "(?:tls|iam)" option is required when mounting|Unsupported mount options detected'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The server or the node's kernel does not offer the NFS version that the mount asks for, an option is invalid, or
      NFSv3 locking needs rpc.statd, which is not running.
    checks:
      - 'kubectl get pv -o custom-columns=NAME:.metadata.name,NFS:.spec.nfs.server,CSI:.spec.csi.volumeAttributes.server # the server'
      - 'rpcinfo -p <server> # from the node'
    fixes:
      - Set a version that both support in mountOptions, such as `nfsvers=4.1`; for NFSv3, start rpc-statd on the node.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Output: mount.nfs: Protocol not supported
      - fires: false
        because: the server was not reached
        log: |
          Output: mount.nfs: No route to host
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : mount failed: exit status 32
          Output: mount.nfs: Remote I/O error
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 32
          Output: The "tls" option is required when mounting via "iam"
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount failed: exit status 32
          Output: Unsupported mount options detected: "capath"

  - id: nfs.stale-handle
    title: An NFS mount has gone stale
    severity: warning
    match:
      text:
        - stale NFS file handle
        - ': Stale file handle'
      pattern: '/var/lib/kubelet|mount|volume|OCI runtime'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, pod.start-failed, volume.subpath-failed]
    explanation: >-
      The exported directory was deleted, recreated or failed over on the server, and the node still holds a handle to
      the old one. Every access fails until it is mounted again.
    checks:
      - 'sudo timeout 10 df -a -t nfs -t nfs4 2>&1 | grep -i stale # on the node'
    fixes:
      - >-
        Once the export exists again, recreate the pods that use it. If a path stays stuck, `sudo umount -l` frees it,
        and loses writes that were not yet sent.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: stat /var/lib/kubelet/pods/5b1e/volumes/kubernetes.io~nfs/media: stale NFS file handle
      - fires: false
        because: one file was replaced under a reader
        log: |
          tail: error reading 'report.csv': Stale file handle

  - id: nfs.server-not-responding
    title: The NFS server {{ or .server "of a mounted volume" }} has stopped answering
    severity: warning
    scope: node
    match:
      pattern: 'nfs: server (?<server>\S+) not responding'
    by: [server]
    lasts: 15m
    recovery: {pattern: 'nfs: server (?<server>\S+) OK'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      Processes that touch the mount hang and cannot be killed, so pods freeze or stay Terminating and the node's load
      climbs. The server is down, overloaded or cut off from the node.
    checks:
      - 'nc -zv -w 5 {{ .server }} 2049 # from the node'
    fixes:
      - Bring the server back at the same address; hard mounts then resume by themselves.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Mar  1 10:00:00 worker-2 kernel: nfs: server 10.8.0.9 not responding, still trying
      - fires: false
        because: it recovered
        log: |
          Mar  1 10:00:00 worker-2 kernel: nfs: server 10.8.0.9 not responding, still trying
          Mar  1 10:00:20 worker-2 kernel: nfs: server 10.8.0.9 OK

  - id: nfs.locks-failing
    title: File locks on an NFS volume fail or are lost
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern:
        - 'lockd: (?:server \S+ not responding|cannot monitor )'
        - 'nfs4_reclaim_open_state: Lock reclaim failed'
    threshold: {count: 2, within: 10m}
    caused_by: [{signature: nfs.server-not-responding, scope: node}]
    explanation: >-
      With NFSv3 the lock service (lockd, rpc.statd) is stopped or firewalled; with NFSv4 the server restarted or the
      client's lease ran out. Databases on the volume hang or report I/O errors.
    checks:
      - 'nfsstat -m; systemctl status rpc-statd # on the node'
    fixes:
      - Mount with nfsvers=4.1, or open the lock ports and start rpc-statd. Then restart the pods that held locks.
    references: [https://man7.org/linux/man-pages/man5/nfs.5.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: lockd: server 10.8.0.9 not responding, still trying
          Mar 01 10:00:00 node-a kernel: lockd: server 10.8.0.9 not responding, still trying
      - fires: false
        because: it answers
        log: |
          Mar 01 10:00:00 node-a kernel: lockd: server 10.8.0.9 OK
