version: 1
# Failed objects stay for weeks. A schedule's backup counts until the next has ended, for a week at most, and any
# other attempt for a day, or until a later one has worked. A schedule's backups have their time in their names.
signatures:
  - id: velero.storage-unavailable
    title: Velero cannot use its backup storage location{{ with .location }} {{ . }}{{ end }}
    component: velero
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern: 'BackupStorageLocation "?(?<location>[\w-]+)"? is (?:unavailable|invalid)|backup storage locations available/unavailable/unknown: 0/[1-9]'
      - {object: BackupStorageLocation.velero.io, where: phase == "Unavailable"}
    let:
      location: 'kind == "BackupStorageLocation" ? name : ""'
    for: 3m
    causes: [velero.repository-unavailable]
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
      - fires: true
        says: location default
        log: |
          apiVersion: velero.io/v1
          kind: BackupStorageLocation
          metadata: {name: default, namespace: velero}
          status: {phase: Unavailable, message: 'BackupStorageLocation "default" is unavailable: rpc error: NoSuchBucket'}
      - fires: false
        quiet: true
        because: it is available
        log: |
          apiVersion: velero.io/v1
          kind: BackupStorageLocation
          metadata: {name: default, namespace: velero}
          status: {phase: Available}

  - id: velero.plugin-missing
    title: Velero lacks the plugin {{ .plugin }}
    component: velero
    severity: warning
    scope: cluster
    match:
      - pattern: 'unable to locate \w+ plugin named (?<plugin>[\w./-]*\w)'
      - object: BackupStorageLocation.velero.io
        where: phase == "Unavailable" && message matches "unable to locate [A-Za-z]+ plugin named "
    let:
      plugin: 'message contains " plugin named " ? split(split(message, " plugin named ")[1], " ")[0] : ""'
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
      - fires: true
        says: plugin velero.io/aws
        log: |
          apiVersion: velero.io/v1
          kind: BackupStorageLocation
          metadata: {name: default, namespace: velero}
          status: {phase: Unavailable, message: 'BackupStorageLocation "default" is unavailable: unable to locate ObjectStore plugin named velero.io/aws'}
      - fires: false
        because: the plugin works, and finds no bucket
        log: |
          apiVersion: velero.io/v1
          kind: BackupStorageLocation
          metadata: {name: default, namespace: velero}
          status: {phase: Unavailable, message: 'BackupStorageLocation "default" is unavailable: rpc error: NoSuchBucket'}

  - id: velero.checksum-unsupported
    title: Velero's object store rejects the checksums of its uploads
    component: velero
    severity: warning
    scope: cluster
    match:
      - pattern: 'error putting object .*?(?:XAmzContentSHA256Mismatch|x-amz-sdk-checksum-algorithm|x-amz-checksum|aws-chunked|STREAMING-UNSIGNED-PAYLOAD-TRAILER)'
      - object: Backup.velero.io
        where: >-
          let schedule = label("velero.io/schedule-name");
          field("status.failureReason").text matches
          "(?is)error putting object .*(XAmzContentSHA256Mismatch|x-amz-(sdk-)?checksum|aws-chunked|STREAMING-UNSIGNED-PAYLOAD-TRAILER)" &&
          age < (schedule == "" ? 86400 : 604800) &&
          none(objects("Backup"), .label("velero.io/schedule-name") == schedule &&
          (schedule == "" ? .phase == "Completed" && .age < age : .phase matches "^(Completed|Failed|PartiallyFailed)" && .name > name))
        cite: field("status.failureReason")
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
      - fires: true
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status:
            phase: Failed
            failureReason: 'error putting object backups/daily/velero-backup.json: api error XAmzContentSHA256Mismatch'
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260228090000
            namespace: velero
            creationTimestamp: '2026-02-28T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status:
            phase: Failed
            failureReason: 'error putting object backups/daily/velero-backup.json: api error XAmzContentSHA256Mismatch'
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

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
      - pattern: '(?:backup repository is not ready: |error to connect (?:to )?backup repo|error to connect repo with storage)'
      - object: BackupRepository.velero.io
        where: >-
          phase == "NotReady" && message != "" && !(message startsWith "re-establish") &&
          (len(objects("Backup")) == 0 || any(objects("Backup"), .phase endsWith "Failed" && .age < 604800))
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
      - fires: true
        log: |
          apiVersion: velero.io/v1
          kind: BackupRepository
          metadata: {name: shop-default-kopia, namespace: velero}
          status: {phase: NotReady, message: 'error to connect to backup repo: repository not initialized in the provided storage'}
      - fires: false
        quiet: true
        because: backups work without it
        log: |
          apiVersion: velero.io/v1
          kind: BackupRepository
          metadata: {name: shop-default-kopia, namespace: velero}
          status: {phase: NotReady, message: 'error to connect to backup repo: bucket not found'}
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is opened again after a change to its location
        log: |
          apiVersion: velero.io/v1
          kind: BackupRepository
          metadata: {name: shop-default-kopia, namespace: velero}
          status: {phase: NotReady, message: 're-establish on BSL change or create'}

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
      - text:
          - timeout on preparing data
          - Timed out awaiting reconciliation of volumesnapshot
      - object: [DataUpload.velero.io, DataDownload.velero.io]
        where: >-
          phase == "Failed" && message startsWith "timeout on preparing data" && age < 86400 &&
          none(objects(kind), .phase == "Completed" && .age < age && .label("velero.io/pvc-uid") == label("velero.io/pvc-uid"))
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
      - fires: true
        log: |
          apiVersion: velero.io/v2alpha1
          kind: DataUpload
          metadata:
            name: daily-0800
            namespace: velero
            creationTimestamp: '2026-03-01T08:00:00Z'
            labels: {velero.io/pvc-uid: 5b1e}
          status: {phase: Failed, message: timeout on preparing data upload}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the volume has been saved since
        log: |
          apiVersion: velero.io/v2alpha1
          kind: DataUpload
          metadata:
            name: daily-0800
            namespace: velero
            creationTimestamp: '2026-03-01T08:00:00Z'
            labels: {velero.io/pvc-uid: 5b1e}
          status: {phase: Failed, message: timeout on preparing data upload}
          ---
          apiVersion: velero.io/v2alpha1
          kind: DataUpload
          metadata:
            name: daily-0900
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/pvc-uid: 5b1e}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: velero.interrupted
    title: A Velero {{ .what }} failed, because the server restarted in the middle of it
    component: velero
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:found|get) a (?<what>backup|restore) with status "\w+" during the server starting'
      - object: Backup.velero.io
        where: >-
          let schedule = label("velero.io/schedule-name");
          field("status.failureReason").text contains "during the server starting" && age < (schedule == "" ? 86400 : 604800) &&
          none(objects("Backup"), .label("velero.io/schedule-name") == schedule &&
          (schedule == "" ? .phase == "Completed" && .age < age : .phase matches "^(Completed|Failed|PartiallyFailed)" && .name > name))
        cite: field("status.failureReason")
      - object: Restore.velero.io
        where: >-
          field("status.failureReason").text contains "during the server starting" && age < 86400 &&
          none(objects("Restore"), .phase == "Completed" && .age < age)
        cite: field("status.failureReason")
    let:
      what: lower(kind)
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
      - fires: true
        says: Velero backup failed
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301080000
            namespace: velero
            creationTimestamp: '2026-03-01T08:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status:
            phase: Failed
            failureReason: 'found a backup with status "InProgress" during the server starting, mark it as "Failed"'
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: hourly-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: hourly}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        says: Velero restore failed
        log: |
          apiVersion: velero.io/v1
          kind: Restore
          metadata:
            name: shop-0800
            namespace: velero
            creationTimestamp: '2026-03-01T08:00:00Z'
          status:
            phase: Failed
            failureReason: 'found a restore with status "InProgress" during the server starting, mark it as "Failed"'
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260228090000
            namespace: velero
            creationTimestamp: '2026-02-28T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status:
            phase: Failed
            failureReason: 'found a backup with status "InProgress" during the server starting, mark it as "Failed"'
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it was run again
        log: |
          apiVersion: velero.io/v1
          kind: Restore
          metadata:
            name: shop-0800
            namespace: velero
            creationTimestamp: '2026-03-01T08:00:00Z'
          status:
            phase: Failed
            failureReason: 'found a restore with status "InProgress" during the server starting, mark it as "Failed"'
          ---
          apiVersion: velero.io/v1
          kind: Restore
          metadata:
            name: shop-0900
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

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

  - id: velero.backup-failed
    title: 'The Velero backup {{ .name }} ended {{ .phase }}{{ with .why }}: {{ . }}{{ end }}'
    component: velero
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - object: Backup.velero.io
        where: >-
          let schedule = label("velero.io/schedule-name");
          phase in ["Failed", "PartiallyFailed", "FailedValidation"] && age < (schedule == "" ? 86400 : 604800) &&
          none(objects("Backup"), .label("velero.io/schedule-name") == schedule &&
          (schedule == "" ? .phase == "Completed" && .age < age : .phase matches "^(Completed|Failed|PartiallyFailed)" && .name > name))
        cite: [field("status.phase"), field("status.failureReason"), field("status.errors")]
    let:
      phase: phase
      location: label("velero.io/storage-location")
      why: 'let text = field("status.failureReason").text; len(text) > 160 ? text[:160] + "…" : text'
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: velero.storage-unavailable, scope: cluster, same: [location]}
      - signature:
          - velero.node-agent-missing
          - velero.repository-unavailable
          - velero.snapshot-class-missing
          - velero.data-mover-timeout
          - velero.item-failed
        scope: cluster
    explanation: >-
      No later backup has taken its place. A restore from it would lack the items that failed, or is not possible at all.
    checks:
      - velero -n {{ .namespace }} backup describe {{ .name }} --details
      - velero -n {{ .namespace }} backup logs {{ .name }} | grep level=error
    fixes:
      - Correct what its errors name, and run the backup again.
    references: [https://velero.io/docs/main/troubleshooting/]
    tests:
      - fires: true
        says: daily-20260301090000 ended PartiallyFailed
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260228090000
            namespace: velero
            creationTimestamp: '2026-02-28T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: PartiallyFailed}
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: PartiallyFailed}
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301095900
            namespace: velero
            creationTimestamp: '2026-03-01T09:59:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: InProgress}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: velero.storage-unavailable
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: FailedValidation}
          ---
          apiVersion: velero.io/v1
          kind: BackupStorageLocation
          metadata: {name: default, namespace: velero}
          status: {phase: Unavailable, message: 'BackupStorageLocation "default" is unavailable: rpc error: NoSuchBucket'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260228090000
            namespace: velero
            creationTimestamp: '2026-02-28T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: Failed}
          ---
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301090000
            namespace: velero
            creationTimestamp: '2026-03-01T09:00:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: Completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it was made by hand, days ago
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: before-upgrade
            namespace: velero
            creationTimestamp: '2026-02-25T09:00:00Z'
          status: {phase: Failed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is running
        log: |
          apiVersion: velero.io/v1
          kind: Backup
          metadata:
            name: daily-20260301095900
            namespace: velero
            creationTimestamp: '2026-03-01T09:59:00Z'
            labels: {velero.io/schedule-name: daily}
          status: {phase: InProgress}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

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
