version: 1
signatures:
  - id: velero.storage-unavailable
    title: Velero cannot use its backup storage location{{ with .location }} {{ . }}{{ end }}
    component: velero
    severity: warning
    precedence: general
    scope: cluster
    match:
      pattern: 'BackupStorageLocation "?(?<location>[\w-]+)"? is (?:unavailable|invalid)|backup storage locations available/unavailable/unknown: 0/[1-9]'
    for: 3m
    caused_by: ['*']
    explanation: >-
      The bucket cannot be listed: its credentials, name, region or endpoint are wrong, or it holds foreign top-level
      directories. No backup is made meanwhile.
    checks:
      - kubectl describe backupstoragelocations -A
    fixes:
      - Correct the location's settings or its credentials Secret.
    references: [https://velero.io/docs/main/troubleshooting/]
    tests:
      - fires: true
        says: location default
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="BackupStorageLocation \"default\" is unavailable: rpc error: NoSuchBucket"
      - fires: false
        because: it is usable
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="BackupStorageLocations is valid, marking as available"

  - id: velero.plugin-missing
    title: Velero lacks the plugin {{ .plugin }}
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern: 'unable to locate \w+ plugin named (?<plugin>[\w./-]*\w)'
    for: 1m
    explanation: >-
      A location names a provider whose plugin is not among the server's init containers, so no backup is made.
    checks:
      - velero plugin get
    fixes:
      - Add the provider's plugin image with `velero plugin add`, or correct the location's `provider`.
    references: [https://velero.io/docs/main/troubleshooting/]
    tests:
      - fires: true
        says: velero.io/aws
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="Error getting a backup store" error="unable to locate ObjectStore plugin named velero.io/aws"
      - fires: false
        quiet: true
        because: it has it
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="registering plugin" kind=ObjectStore name=velero.io/aws

  - id: velero.checksum-unsupported
    title: Velero's object store rejects the checksums of its uploads
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern: 'error putting object .*?(?:XAmzContentSHA256Mismatch|x-amz-sdk-checksum-algorithm|x-amz-checksum|aws-chunked|STREAMING-UNSIGNED-PAYLOAD-TRAILER)'
    lasts: 1h
    explanation: >-
      The AWS plugin sends checksums that many S3-compatible stores do not support, so the backup fails as it is saved.
    checks:
      - velero backup-location get -o yaml
    fixes:
      - 'Set `checksumAlgorithm: ""` in the location''s config.'
    references: [https://github.com/vmware-tanzu/velero-plugin-for-aws]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="backup failed" error="rpc error: code = Unknown desc = error putting object backups/daily/velero-backup.json: api error XAmzContentSHA256Mismatch"
      - fires: false
        quiet: true
        because: it finished
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Backup completed"

  - id: velero.node-agent-missing
    title: Velero cannot back up volumes{{ with .on }} on {{ . }}{{ end }}, where its node agent does not run
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern: 'daemonset pod not found in running state in node (?<on>[\w.-]*\w)'
    lasts: 1h
    explanation: >-
      File system backups and data movement need the node-agent pod on the volume's node. Those volumes are missing from
      the backup.
    checks:
      - kubectl get pods -A -l name=node-agent -o wide
    fixes:
      - Install the node agent, with tolerations for that node's taints.
    references: [https://velero.io/docs/main/file-system-backup/]
    tests:
      - fires: true
        says: worker-2
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="Error backing up item" error="daemonset pod not found in running state in node worker-2"
      - fires: false
        quiet: true
        because: it finished
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Backup completed"

  - id: velero.repository-unavailable
    title: Velero cannot open its repository for volume data
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern: '(?:backup repository is not ready: |error to connect (?:to )?backup repo|error to connect repo with storage)'
    lasts: 1h
    explanation: >-
      The Kopia or Restic repository was removed from the bucket while its BackupRepository object remained, its
      password changed, or the bucket cannot be reached.
    checks:
      - kubectl describe backuprepositories -A | grep -E '^Name:|Phase|Message'
    fixes:
      - Restore the bucket's contents, access or the original velero-repo-credentials, as the message says.
    references: [https://velero.io/docs/main/file-system-backup/]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="Error backing up item" error="backup repository is not ready: error to connect to backup repo: repository not initialized in the provided storage"
      - fires: false
        quiet: true
        because: it only checks
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Checking backup repository for readiness"

  - id: velero.snapshot-class-missing
    title: Velero finds no VolumeSnapshotClass for a volume's driver
    component: velero
    severity: warning
    scope: cluster
    match:
      text: failed to get VolumeSnapshotClass for
    lasts: 1h
    explanation: >-
      It uses the class of the same driver that has the label velero.io/csi-volumesnapshot-class. The volume's data is
      missing from the backup.
    checks:
      - kubectl get volumesnapshotclasses --show-labels
    fixes:
      - >-
        Label that driver's VolumeSnapshotClass `velero.io/csi-volumesnapshot-class=true`, creating one if there is
        none, or back the volume up with `--default-volumes-to-fs-backup`.
    references: [https://velero.io/docs/main/csi/]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="Error backing up item" error="failed to get volumesnapshotclass for storageclass gp3: error getting volumesnapshotclass"
      - fires: false
        quiet: true
        because: it only looks
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Fetching VolumeSnapshotClass for ebs.csi.aws.com"

  - id: velero.data-mover-timeout
    title: Velero gives up on a volume, whose snapshot or data mover pod does not become ready
    component: velero
    severity: warning
    confidence: medium
    scope: cluster
    match:
      text:
        - timeout on preparing data
        - Timed out awaiting reconciliation of volumesnapshot
    lasts: 1h
    explanation: >-
      The snapshot is not taken, or the temporary claim and pod in Velero's namespace cannot be provisioned or
      scheduled.
    checks:
      - kubectl get datauploads,datadownloads,volumesnapshots -A
    fixes:
      - Repair the snapshot controller or whatever keeps that pod Pending. If it is only slow, raise the timeout.
    references: [https://velero.io/docs/main/csi-snapshot-data-movement/]
    tests:
      - fires: true
        log: |
          Message: timeout on preparing data upload
      - fires: false
        quiet: true
        because: it waits
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Waiting for CSI driver to reconcile volumesnapshot shop/velero-db-x2k4q. Retrying in 5s"

  - id: velero.interrupted
    title: A Velero {{ .what }} failed, because the server restarted in the middle of it
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern: '(?:found|get) a (?<what>backup|restore) with status "\w+" during the server starting'
    lasts: 1h
    explanation: >-
      Work in progress does not survive a restart. Usually the server ran out of memory, or its node was drained.
    checks:
      - kubectl get pods -A -l name=velero -o jsonpath='{..lastState}'
    fixes:
      - Raise the server's memory limit if it was killed, and run the {{ .what }} again.
    references: [https://velero.io/docs/main/troubleshooting/]
    tests:
      - fires: true
        says: backup
        log: |
          Failure reason: found a backup with status "InProgress" during the server starting, mark it as "Failed"
      - fires: false
        quiet: true
        because: it only started
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Starting Velero server v1.15.0"

  - id: velero.item-failed
    title: '{{ with .backup }}The Velero backup {{ . }}{{ else }}A Velero backup{{ end }} is incomplete{{ with .innermost }}: {{ . }}{{ end }}'
    component: velero
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      text:
        - Error backing up item
        - 'pod volume backup failed:'
      fields: {backup: backup}
    lasts: 1h
    explanation: >-
      An object or volume could not be saved, so the backup {{ .backup }} ends PartiallyFailed and a restore would lack
      it.
    checks:
      - velero backup logs "$(basename {{ .backup }})" | grep level=error
      - velero backup get
    fixes:
      - Correct what the error names, or exclude the item, and run the backup again.
    references: [https://velero.io/docs/main/troubleshooting/]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="Error backing up item" backup=velero/daily error="command terminated with exit code 1" name=db-0
      - fires: false
        quiet: true
        because: it was left out on purpose
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Excluding item because resource is excluded" backup=velero/daily

  - id: velero.host-path-missing
    title: Velero's node agent cannot see the volumes under the kubelet's directory
    component: velero
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'unable to get local block device entry: .{0,200}?no such file'
        - 'expected one matching path: /host_pods/\S+ got 0'
        - unexpected directory structure for host-pods volume
    lasts: 1h
    causes: [velero.item-failed]
    explanation: >-
      It reads volumes through a hostPath mount of the kubelet's directory. That mount is missing, or this distribution
      keeps the directory elsewhere. Block volumes also need the kubelet's plugins directory.
    checks:
      - kubectl -n velero get daemonset node-agent -o jsonpath='{.spec.template.spec.volumes}'
    fixes:
      - Point the node agent's hostPath volumes at the kubelet's real directories.
    references: [https://velero.io/docs/main/file-system-backup/]
    tests:
      - fires: true
        log: |
          level=error msg="data path backup failed" error="unable to get local block device entry: lstat /var/lib/kubelet/plugins: no such file or directory"
      - fires: false
        because: it found the volume
        log: |
          level=info msg="Found path matching glob" path=/host_pods/7/volumes/data
