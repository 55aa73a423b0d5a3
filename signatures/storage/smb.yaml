version: 1
signatures:
  - id: smb.access-denied
    title: The SMB server rejects the mount's credentials
    severity: warning
    match:
      - text: 'mount error(13): Permission denied'
      - pattern:
          - 'mount: .{0,200}?cannot mount //\S+ read-only'
          - 'Status code returned 0xc000\w+ (?:NT_)?STATUS_(?:LOGON_FAILURE|ACCOUNT_LOCKED_OUT|PASSWORD_EXPIRED)'
      - pattern: 'New-SmbGlobalMapping : (?:Access is denied|The (?:user name or password|specified network password) is)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The user, password or storage account key in the volume's secret is wrong or has been rotated. Azure Files also
      answers so when the account's firewall does not admit the node's subnet.
    checks:
      - 'sudo dmesg | grep -i cifs # on the node'
    fixes:
      - >-
        Put the current user and password or account key into the volume's Secret, or allow the cluster's network on the
        server.
    references: [https://man7.org/linux/man-pages/man8/mount.cifs.8.html]
    tests:
      - fires: true
        log: |
          Output: mount error(13): Permission denied
      - fires: false
        because: the server was not reached
        log: |
          Output: mount error(115): Operation now in progress
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: CIFS: Status code returned 0xc000006d STATUS_LOGON_FAILURE
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : NewSmbGlobalMapping failed. output: "New-SmbGlobalMapping : Access is denied."

  - id: smb.server-unreachable
    title: The node cannot reach the SMB server
    severity: warning
    match:
      - text:
          - 'mount error(115): Operation now'
          - mount error(113)
          - 'mount error(112): Host is down'
          - mount error(111)
          - mount error(110)
          - 'mount error: could not resolve address'
      - pattern: 'CIFS:? VFS: .*? has not responded in \d+ seconds'
      - text:
          - mount error(101)
          - 'mount error(11): Resource temporarily'
          - mount error(104)
      - text: 'New-SmbGlobalMapping : The network path was not found'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The server's name does not resolve, port 445 is blocked by a firewall or network security group, or the two sides
      share no SMB version.
    checks:
      - 'kubectl get pv -o custom-columns=NAME:.metadata.name,SHARE:.spec.csi.volumeAttributes.source # the server and share'
      - 'nc -zv -w 5 <server> 445 # from the node'
    fixes:
      - Open TCP 445 and correct DNS, or set `vers=3.0` in mountOptions.
    references: [https://man7.org/linux/man-pages/man8/mount.cifs.8.html]
    tests:
      - fires: true
        log: |
          Output: mount error(115): Operation now in progress
      - fires: false
        because: the server answered
        log: |
          Output: mount error(13): Permission denied
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount failed: exit status 32 Output: mount error(101): Network is unreachable
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : NewSmbGlobalMapping failed. output: "New-SmbGlobalMapping : The network path was not found."

  - id: smb.share-missing
    title: The SMB share of {{ or .volume "a volume" }} does not exist
    severity: warning
    match:
      - text: 'mount error(2): No such file or directory'
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:The specified share does not exist|ShareNotFound)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, volume.provision-failed, csi.operation-stuck]
    explanation: >-
      The server has no share or directory of that name. It was deleted, or the volume's source is misspelt.
    checks:
      - 'kubectl get pv -o custom-columns=NAME:.metadata.name,SHARE:.spec.csi.volumeAttributes.source # the server and share'
      - >-
        smbclient -L <server> -U <user> # from the node, with the user in the volume's Secret
    fixes:
      - Create the share, or correct its name in the PersistentVolume.
    references: [https://man7.org/linux/man-pages/man8/mount.cifs.8.html]
    tests:
      - fires: true
        log: |
          Output: mount error(2): No such file or directory
      - fires: false
        because: the login failed
        log: |
          Output: mount error(13): Permission denied
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = ErrorCode=ShareNotFound

  - id: smb.options-refused
    title: The SMB server or the node's kernel refuses the mount's options
    severity: warning
    match:
      text:
        - mount error(95)
        - 'mount error(22): Invalid argument'
        - mount error(126)
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: pod}
    explanation: >-
      The two sides share no SMB protocol version or security mode, or an option in mountOptions is misspelt or too new
      for the kernel. Error 126 means that Kerberos is asked for and the node has no ticket.
    checks:
      - 'sudo dmesg -T | grep -i cifs # on the node'
    fixes:
      - Set `vers=3.0` (or what the server offers) and the right `sec=` in mountOptions.
    references:
      - https://github.com/kubernetes-csi/csi-driver-smb/blob/master/docs/csi-debug.md
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "media" : mount error(95): Operation not supported
      - fires: false
        because: a wrong password
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "media" : mount error(13): Permission denied
