version: 1
signatures:
  - id: iscsi.tools-missing
    title: open-iscsi is not installed on {{ or .node "the node" }}
    severity: warning
    scope: node
    match:
      - pattern: 'iscsiadm/open-iscsi installed on the host|failed to execute iscsiadm: No such file|iscsiadm: (?:command )?not found|"iscsiadm": executable file not found'
      - text: 'initiatorname.iscsi: no such file'
      - pattern: '%{CSI_MOUNT_FAILED}.*?%{ISCSI_EXITED}127\b'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, csi.attach-timeout, csi.operation-stuck]
    explanation: >-
      Longhorn and other iSCSI drivers attach volumes with the host's iscsiadm. Without it, their manager exits at
      start-up or volumes never attach.
    checks:
      - 'iscsiadm --version # on the node'
    fixes:
      - >-
        Install open-iscsi (iscsi-initiator-utils on RHEL, the iscsi-tools extension on Talos) on every node and enable
        iscsid.
    references: [https://github.com/open-iscsi/open-iscsi]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="Error starting manager: nsenter: failed to execute iscsiadm: No such file or directory"
      - fires: false
        because: the tool ran
        log: |
          iscsiadm: No active sessions.
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = open /etc/iscsi/initiatorname.iscsi: no such file or directory
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 127
      - fires: true
        log: |
          2025-04-12T08:15:02.000Z ERROR Failed to process gRPC request. {"error": "rpc error: code = Internal desc = iscsi: error logging in target: exit status 127"}
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 127
          Normal  Started  2s  kubelet  Started container cart

  - id: iscsi.daemon-down
    title: The iSCSI initiator is not running on {{ or .node "the node" }}
    severity: warning
    scope: node
    match:
      - text:
          - can not connect to iSCSI daemon
          - Cannot perform discovery. Initiatorname required
          - iSCSI driver tcp is not loaded
          - iSCSI driver not found. Please make sure
      - pattern: '%{CSI_MOUNT_FAILED}.*?%{ISCSI_EXITED}(?:12|18|20)\b'
        where: driver_log == "" || pod == ""
      - text: 'open /sys/class/iscsi_host: no such file'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, csi.attach-timeout, csi.operation-stuck]
    explanation: >-
      iscsiadm is installed, but iscsid is stopped, has no initiator name, or lacks the iscsi_tcp kernel module. No
      iSCSI volume can attach here.
    checks:
      - 'systemctl status iscsid # on the node'
      - 'lsmod | grep iscsi_tcp # on the node'
    fixes:
      - >-
        Run `sudo modprobe iscsi_tcp` and `sudo systemctl enable --now iscsid`, and check
        /etc/iscsi/initiatorname.iscsi.
    references: [https://github.com/open-iscsi/open-iscsi]
    tests:
      - fires: true
        log: |
          iscsiadm: can not connect to iSCSI daemon (111)!
      - fires: false
        because: it is only idle
        log: |
          iscsiadm: No active sessions.
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 20
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : open /sys/class/iscsi_host: no such file or directory
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 20
          Normal  Started  2s  kubelet  Started container cart

  - id: iscsi.login-failed
    title: '{{ or .node "The node" }} cannot log in to its iSCSI target'
    severity: warning
    scope: node
    match:
      - text:
          - Could not login to [iface
          - iSCSI login failed due to authorization
          - failed to sendtargets to portal
          - 'iscsiadm: cannot make connection to'
          - 'iscsiadm: No portals found'
          - 'Could not attach disk: Timeout after'
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:iscsiadm: initiator reported error|iscsiadm: No active sessions|Could not log into all portals)'
        where: driver_log == "" || pod == ""
      # The transport, the login, two timeouts, a fatal login error, no target offered, and CHAP.
      - pattern: '%{CSI_MOUNT_FAILED}.*?%{ISCSI_EXITED}(?:4|5|8|11|19|21|24)\b'
        except: 'iscsiadm: |log(?:ging)? ?out|rescan|-m session'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed, csi.attach-timeout, csi.operation-stuck]
    explanation: >-
      The portal is unreachable on port 3260, or the target does not admit this node's initiator name (IQN) or CHAP
      secret.
    checks:
      - 'sudo cat /etc/iscsi/initiatorname.iscsi # on the node'
      - 'sudo iscsiadm -m node # on the node: its portals, whose port 3260 must be open'
    fixes:
      - Open the path to the portal, and add the node's IQN and credentials to the target.
    references: [https://github.com/open-iscsi/open-iscsi]
    tests:
      - fires: true
        log: |
          iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)
      - fires: false
        because: it logged in
        log: |
          Login to [iface: default, target: iqn.2025-03.com.example:data, portal: 10.8.0.9,3260] successful.
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : iscsi: failed to attach disk: iscsiadm: initiator reported error (19 - encountered non-retryable iSCSI login failure)
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : iscsi: failed to attach disk: iscsiadm: initiator reported error (19 - encountered non-retryable iSCSI login failure)
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 24
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Unknown desc = iscsiadmin discover error, exit status 21

  - id: iscsi.connection-lost
    title: '{{ or .node "The node" }} has lost its connection to an iSCSI target'
    severity: critical
    scope: node
    match:
      text:
        - secs expired, recv timeout
        - session recovery timed out after
    lasts: 15m
    recovery: {text: is operational after recovery, scope: node}
    causes:
      - node.disk-errors
      - node.filesystem-read-only
      - node.filesystem-corrupt
    explanation: >-
      The storage (a SAN, or Longhorn's engine) stopped answering. If it stays away, the disks go offline and their
      filesystems turn read-only. The network is congested or down, or the target crashed or is starved of CPU.
    checks:
      - 'sudo iscsiadm -m session -P 3 # on the node'
    fixes:
      - Restore the target or the network, then restart the pods whose volumes went read-only.
    references:
      - https://github.com/open-iscsi/open-iscsi
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: connection3:0: ping timeout of 5 secs expired, recv timeout 5, last rx 4295, last ping 4296, now 4297
      - fires: false
        quiet: true
        because: a new session
        log: |
          Mar 01 10:00:00 node-a kernel: scsi host3: iSCSI Initiator over TCP/IP

  - id: iscsi.multipath-misconfigured
    title: The storage driver needs a multipath device, and multipathd does not provide it
    severity: warning
    scope: node
    match:
      - text:
          - multipath device not found when it is expected
          - multipathd is not running
          - couldn't find dm-* path
      - pattern: 'find_multipaths.{0,40}?(?:yes|smart).*?(?:multipath\.conf|unsupported)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      multipathd is not installed or not running on the node, or multipath.conf blacklists the LUN or has a
      `find_multipaths` value that the driver does not support.
    checks:
      - 'systemctl status multipathd; sudo multipath -ll # on the node'
    fixes:
      - Set up multipath.conf as the driver's manual asks (`find_multipaths no` for Trident), and restart multipathd.
    references: [https://docs.netapp.com/us-en/trident/trident-use/worker-node-prep.html]
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = Internal desc = multipath device not found when it is expected
      - fires: false
        because: the device exists
        log: |
          level=debug msg="Found multipath device" device=dm-3

  - id: iscsi.session-exists
    title: An iSCSI session left on the node blocks a new login to the target
    severity: warning
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?%{ISCSI_EXITED}15\b'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      iscsiadm exits with status 15 when the node is already logged in, and the driver takes that for a failure. The
      session was restored automatically after a reboot, or an earlier unmount did not finish.
    checks:
      - 'sudo iscsiadm -m session # on the node'
    fixes:
      - >-
        Make sure that the session's disk is not mounted, since logging out cuts off its I/O. Then log out of that
        target with `sudo iscsiadm -m node -T TARGET -u`.
    references:
      - https://github.com/open-iscsi/open-iscsi/blob/master/include/iscsi_err.h
    tests:
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 15
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 15
          Normal  Started  2s  kubelet  Started container cart
      - fires: false
        because: the target does not answer
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = iscsi: error logging in target: exit status 8
