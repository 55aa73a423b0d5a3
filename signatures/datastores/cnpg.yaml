version: 1
signatures:
  - id: cnpg.wal-volume-full
    title: CloudNativePG keeps Postgres stopped, because its volume has no space for WAL
    component: cloudnative-pg
    severity: critical
    scope: cluster
    match:
      - text:
          - Detected low-disk space condition
          - no free disk space for WALs
          - Not enough WAL disk space, avoid starting PostgreSQL
          - Insufficient disk space detected in
      - object: Cluster.postgresql.cnpg.io
        where: phase == "Not enough disk space"
        cite: [field("status.phase"), field("status.phaseReason")]
    lasts: 15m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: [{signature: postgres.archiving-failed, scope: pod}]
    explanation: >-
      The operator neither starts the instance nor fails over until there is room. WAL piles up when archiving fails or
      a replication slot is inactive.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,WHY:.status.conditions[*].message'
      - kubectl get pvc -n {{ .namespace }} -l cnpg.io/cluster
    fixes:
      - Enlarge the claim, and the Cluster's `storage.size` or `walStorage.size`. Do not delete files in pg_wal.
    references: [https://cloudnative-pg.io/documentation/current/troubleshooting/]
    tests:
      - fires: true
        log: |
          {"level":"info","msg":"Detected low-disk space condition, avoid starting the instance","logging_pod":"db-1"}
      - fires: false
        quiet: true
        because: it only checks
        log: |
          {"level":"info","msg":"Checking for free disk space for WALs before starting PostgreSQL"}
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Not enough disk space'
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready'}
      - fires: false
        quiet: true
        because: it is well
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}

  - id: cnpg.archive-not-empty
    title: CloudNativePG will not archive into a location that already holds another cluster's WAL
    component: cloudnative-pg
    severity: warning
    match:
      pattern: 'WAL archive check failed for server \S+ Expected empty archive'
    for: 1m
    causes: [postgres.archiving-failed, pod.crash-loop, job.backoff-limit]
    explanation: >-
      A new or restored Cluster has the same destination path and server name as an earlier one. The check protects that
      one's backups from being overwritten.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -n {{ .namespace }} -o yaml | grep -E 'serverName|destinationPath'
    fixes:
      - Give the new Cluster a `serverName` or path of its own. Keep the old archive, which a restore reads.
    references: [https://cloudnative-pg.io/documentation/current/recovery/]
    tests:
      - fires: true
        log: |
          {"level":"info","logger":"barman-cloud-check-wal-archive","msg":"ERROR: WAL archive check failed for server db: Expected empty archive"}
      - fires: false
        quiet: true
        because: it archived
        log: |
          {"level":"info","logger":"wal-archive","msg":"Archived WAL file"}

  - id: cnpg.archiving-failed
    title: The CloudNativePG cluster {{ .name }} cannot archive its WAL
    component: cloudnative-pg
    severity: warning
    precedence: general
    match:
      object: Cluster.postgresql.cnpg.io
      where: 'let c = condition("ContinuousArchiving"); c.status == "False" && (c.since == 0 || c.since > 300)'
      cite: condition("ContinuousArchiving")
    for: 5m
    causes: [{signature: cnpg.wal-volume-full, scope: pod}]
    caused_by: [{signature: [postgres.archiving-failed, cnpg.archive-not-empty], scope: pod}]
    explanation: >-
      The cluster may still be Ready, but WAL piles up on the primary's volume, and nothing since the first failure can be
      restored. The primary's log has the object store's answer.
    checks:
      - kubectl logs -n {{ .namespace }} -l cnpg.io/cluster={{ .name }} --all-containers --tail=500 | grep wal-archive | tail
    fixes:
      - Correct the store's address, credentials or permissions. Do not delete files in pg_wal.
    references: [https://cloudnative-pg.io/documentation/current/wal_archiving/]
    tests:
      - fires: true
        says: cluster db
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}
            - {type: ContinuousArchiving, status: "False", reason: ContinuousArchivingFailing, message: 'unexpected failure invoking barman-cloud-wal-archive: exit status 4',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the store has been away for only a minute
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}
            - {type: ContinuousArchiving, status: "False", reason: ContinuousArchivingFailing, message: 'unexpected failure invoking barman-cloud-wal-archive: exit status 4',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cnpg.backup-not-found
    title: CloudNativePG finds no base backup to restore from
    component: cloudnative-pg
    severity: warning
    match:
      text: no target backup found
    fatal: true
    causes: [pod.crash-loop, job.backoff-limit]
    explanation: >-
      The object store has no completed base backup under that path and server name, or none from before the recovery
      target. The server name defaults to the name of the external cluster.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -n {{ .namespace }} -o yaml | grep -A15 externalClusters
    fixes:
      - Set `serverName` and `destinationPath` to those of the original cluster, and choose a target after a backup.
    references: [https://cloudnative-pg.io/documentation/current/recovery/]
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Error while restoring a backup","error":"no target backup found"}
      - fires: false
        quiet: true
        because: it found one
        log: |
          {"level":"info","msg":"Target backup found"}

  - id: cnpg.rewind-failed
    title: A former primary cannot rejoin its CloudNativePG cluster, because pg_rewind fails
    component: cloudnative-pg
    severity: warning
    match:
      text:
        - Failed to execute pg_rewind
        - error executing pg_rewind
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      After a failover the old primary must be rewound to where the new one took over. The WAL for that is gone, or the
      new primary cannot be reached.
    checks:
      - 'kubectl -n {{ .namespace }} get clusters.postgresql.cnpg.io # is another instance primary, and healthy?'
    fixes:
      - >-
        Correct what pg_rewind's own output names. If WAL is missing and the primary is healthy, snapshot this
        instance's volume and let the operator clone it again.
    references: [https://cloudnative-pg.io/documentation/current/troubleshooting/]
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Failed to execute pg_rewind","error":"exit status 1"}
      - fires: false
        quiet: true
        because: it had nothing to do
        log: |
          {"level":"info","logger":"pg_rewind","msg":"pg_rewind: no rewind required"}

  - id: cnpg.status-unreachable
    title: The CloudNativePG operator cannot read its instances' status on port 8000
    component: cloudnative-pg
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - text:
          - Cannot extract Pod status
          - Instance Status Extraction Error
      - object: Cluster.postgresql.cnpg.io
        where: phase startsWith "Instance Status Extraction Error" && (since == 0 || since > 300)
        cite: [field("status.phase"), field("status.phaseReason")]
    for: 5m
    explanation: >-
      The operator asks each instance's pod directly. Either the pod is down, or a NetworkPolicy, mesh or firewall keeps
      the operator's namespace out. It does not fail over or scale meanwhile.
    checks:
      - kubectl get networkpolicies,clusters.postgresql.cnpg.io -A
    fixes:
      - Allow the operator to reach the instances on ports 8000 and 5432.
    references: [https://cloudnative-pg.io/documentation/current/troubleshooting/]
    tests:
      - fires: true
        log: |
          {"level":"info","msg":"Cannot extract Pod status","name":"db-1","error":"Get \"https://10.44.0.7:8000/pg/status\": dial tcp 10.44.0.7:8000: i/o timeout"}
      - fires: false
        quiet: true
        because: it is well
        log: |
          db   9d   3   3   Cluster in healthy state   db-1
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Instance Status Extraction Error: HTTP communication issue'
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        because: an instance has been away for only a minute
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Instance Status Extraction Error: HTTP communication issue'
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready',
                lastTransitionTime: '2026-03-01T09:59:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cnpg.plugin-unavailable
    title: CloudNativePG has stopped managing a cluster, because a plugin that it names is missing or fails
    component: cloudnative-pg
    severity: warning
    scope: cluster
    match:
      - pattern: 'Cluster cannot proceed to reconciliation due to an (?:unknown plugin|error while interacting with plugins)'
      - text: Error loading plugins, retrying
        pattern: 'postgresql\.cnpg\.io'
      - object: Cluster.postgresql.cnpg.io
        where: phase matches "^Cluster cannot proceed to reconciliation due to .*plugin"
        cite: [field("status.phase"), field("status.phaseReason")]
    for: 3m
    explanation: >-
      Postgres keeps running, but the operator may neither replace its pods nor fail over. A plugin such as Barman
      Cloud must run in the operator's own namespace, and needs the certificates that cert-manager issues for it.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -A -o custom-columns=NAME:.metadata.name,WHY:.status.phaseReason
      - kubectl get services -A -l cnpg.io/pluginName
    fixes:
      - Install or repair the plugin beside the operator, or correct its name in the Cluster's `spec.plugins`.
      - If it runs and is still unknown, restart the operator.
    references: [https://cloudnative-pg.io/documentation/current/cnpg_i/]
    tests:
      - fires: true
        log: |
          db   9d   3   3   Cluster cannot proceed to reconciliation due to an unknown plugin being required   db-1
      - fires: false
        quiet: true
        excerpt: false
        because: the plugin was being restarted
        log: |
          {"level":"error","ts":"2026-03-01T10:00:00Z","msg":"Error loading plugins, retrying","controllerGroup":"postgresql.cnpg.io","error":"context deadline exceeded"}
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster cannot proceed to reconciliation due to an unknown plugin being required'
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready'}
      - fires: false
        quiet: true
        because: it is well
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}

  - id: cnpg.unrecoverable
    title: CloudNativePG cannot bring a cluster's instances up by itself
    component: cloudnative-pg
    severity: critical
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - text:
          - Cluster is unrecoverable and needs manual intervention
          - Cluster is in an unrecoverable state, needs manual intervention
          - refusing to create the primary instance because the cluster already initialized
          - refusing to create the primary instance while the latest generated serial is not zero
      - object: Cluster.postgresql.cnpg.io
        where: phase contains "unrecoverable"
        cite: [field("status.phase"), field("status.phaseReason")]
    for: 2m
    explanation: >-
      The Cluster's `phaseReason` says why: its claims are gone, no pod is active, or the Job that creates an instance
      has failed. The operator will not put an empty database in the place of one that had data.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -A -o custom-columns=NAME:.metadata.name,WHY:.status.phaseReason
      - kubectl get pods,jobs,pvc -A -l cnpg.io/cluster
      - kubectl get pv | grep Released
    fixes:
      - If a Job has failed, correct what its log names. Do not delete the Cluster, which takes its claims with it.
      - If the claims are gone, keep any Released volume, and make a new Cluster with `bootstrap.recovery` from a backup.
    references: [https://cloudnative-pg.io/documentation/current/recovery/]
    tests:
      - fires: true
        log: |
          db   9d   Cluster is unrecoverable and needs manual intervention   db-1
      - fires: false
        quiet: true
        excerpt: false
        because: the operator's cache was a moment behind
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00Z","msg":"refusing to create the primary instance because the cluster already initialized"}
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster is unrecoverable and needs manual intervention'
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready'}
      - fires: false
        quiet: true
        because: it is well
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}

  - id: cnpg.failover-stuck
    title: CloudNativePG cannot fail {{ or .cluster "a cluster" }} over, because replicas still stream from the old primary
    component: cloudnative-pg
    severity: critical
    scope: cluster
    match:
      text: Waiting for all WAL receivers to be down to elect a new primary
      fields: {cluster: name, namespace: namespace}
    by: [namespace, cluster]
    for: 2m
    explanation: >-
      It promotes no replica while the old primary may still be sending WAL. That one is unhealthy but has not stopped,
      as when its disk hangs and its node stays up. Nothing can be written meanwhile.
    checks:
      - kubectl get clusters.postgresql.cnpg.io -n {{ .namespace }} -o custom-columns=NAME:.metadata.name,PRIMARY:.status.currentPrimary,TARGET:.status.targetPrimary
      - kubectl get pods -n {{ .namespace }} -l cnpg.io/podRole=instance -o wide
    fixes:
      - Delete the old primary's pod, which ends its sessions, and keep its claim.
      - Only if its node cannot stop the pod, move the node's other work and power it off.
    references: [https://cloudnative-pg.io/documentation/current/failover/]
    tests:
      - fires: true
        says: fail db over
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00Z","msg":"Waiting for all WAL receivers to be down to elect a new primary","namespace":"shop","name":"db"}
      - fires: false
        quiet: true
        excerpt: false
        because: every failover waits for some seconds
        log: |
          {"level":"info","ts":"2026-03-01T10:00:00Z","msg":"Waiting for all WAL receivers to be down to elect a new primary","namespace":"shop","name":"db"}
          {"level":"info","ts":"2026-03-01T10:00:01Z","msg":"Waiting for all WAL receivers to be down to elect a new primary","namespace":"shop","name":"db"}
          {"level":"info","ts":"2026-03-01T10:00:02Z","msg":"Waiting for all WAL receivers to be down to elect a new primary","namespace":"shop","name":"db"}

  - id: cnpg.primary-isolated
    title: A CloudNativePG primary is being stopped, because it has lost both the API server and a replica
    component: cloudnative-pg
    severity: critical
    match:
      text: Instance connectivity error - liveness probe failing
    threshold: {count: 3, within: 2m}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      It fails its liveness probe on purpose, so that two primaries cannot take writes. Its node is cut off, or the API
      server is away while a replica is down or a NetworkPolicy blocks port 8000 between the instances.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} -c postgres --previous | grep 'Instance connectivity error' | tail -3
      - kubectl get networkpolicies -n {{ .namespace }}
    fixes:
      - Restore the node's network or the API server, and let the instances reach each other on port 8000.
      - On a slow network, raise `connectionTimeout` and `requestTimeout` under `spec.probes.liveness.isolationCheck`.
    references: [https://cloudnative-pg.io/documentation/current/instance_manager/]
    tests:
      - fires: true
        log: |
          {"level":"error","ts":"2026-03-01T10:00:00Z","msg":"Instance connectivity error - liveness probe failing","logging_pod":"db-1","apiServerReachable":false}
          {"level":"error","ts":"2026-03-01T10:00:10Z","msg":"Instance connectivity error - liveness probe failing","logging_pod":"db-1","apiServerReachable":false}
          {"level":"error","ts":"2026-03-01T10:00:20Z","msg":"Instance connectivity error - liveness probe failing","logging_pod":"db-1","apiServerReachable":false}
      - fires: false
        quiet: true
        because: only a replica is away
        log: |
          {"level":"warning","ts":"2026-03-01T10:00:00Z","msg":"Instance connectivity error - liveness probe succeeding because the API server is reachable","logging_pod":"db-1"}
          {"level":"warning","ts":"2026-03-01T10:00:10Z","msg":"Instance connectivity error - liveness probe succeeding because the API server is reachable","logging_pod":"db-1"}
          {"level":"warning","ts":"2026-03-01T10:00:20Z","msg":"Instance connectivity error - liveness probe succeeding because the API server is reachable","logging_pod":"db-1"}

  - id: cnpg.backup-not-configured
    title: A CloudNativePG backup asks for a method that its cluster is not set up for
    component: cloudnative-pg
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'cannot proceed with the backup as the (?:cluster has no (?:backup section|plugin configured)|Kubernetes cluster has no VolumeSnapshot support)'
          - 'no (?:barmanObjectStore|volumeSnapshot) section defined on the target cluster'
      - {object: Cluster.postgresql.cnpg.io, message: LastBackupSucceeded, where: condition("LastBackupSucceeded").since < 604800}
      - object: Backup.postgresql.cnpg.io
        where: >-
          let cluster = field("spec.cluster.name").text;
          field("status.error").text matches "backup as the .*cluster has no |section defined on the target cluster" &&
          age < 604800 &&
          none(objects("Backup"), .field("spec.cluster.name").text == cluster && .phase in ["completed", "failed"] && .age < age)
        cite: field("status.error")
    lasts: 6h
    explanation: >-
      No backup is taken. `method` defaults to barmanObjectStore, so a ScheduledBackup that was left as it was fails once
      the Cluster has moved to the Barman Cloud plugin.
    checks:
      - kubectl get backups.postgresql.cnpg.io -A
      - kubectl get scheduledbackups.postgresql.cnpg.io -A -o custom-columns=NAME:.metadata.name,CLUSTER:.spec.cluster.name,METHOD:.spec.method
    fixes:
      - 'With the plugin, set `method: plugin` and `pluginConfiguration.name` in the ScheduledBackup.'
      - Otherwise add that method to the Cluster's `spec.backup`. After installing the snapshot CRDs, restart the operator.
    references: [https://cloudnative-pg.io/documentation/current/backup/]
    tests:
      - fires: true
        log: |
          Warning  ClusterHasBackupConfigured  9s  cloudnative-pg-backup  cannot proceed with the backup as the cluster has no backup section
      - fires: false
        quiet: true
        because: the cluster is meant to have no backups
        log: |
          {"level":"info","logger":"wal-archive","msg":"Backup not configured, skip WAL archiving","logging_pod":"db-1"}
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0900
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: failed, error: cannot proceed with the backup as the cluster has no backup section}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}
            - {type: LastBackupSucceeded, status: "False", reason: LastBackupFailed, message: 'cannot proceed with the backup as the cluster has no backup section'}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0800
            namespace: shop
            creationTimestamp: '2026-03-01T08:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: failed, error: cannot proceed with the backup as the cluster has no backup section}
          ---
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0900
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: cnpg.backup-failed
    title: 'A CloudNativePG base backup has failed{{ with .innermost }}: {{ . }}{{ end }}'
    component: cloudnative-pg
    severity: warning
    precedence: general
    match:
      text: Backup failed
      fields: {said: msg, marker: [backupNamespace, logging_pod]}
      where: said == "Backup failed" && marker != ""
    lasts: 6h
    recovery:
      text: Backup completed
    caused_by: ['*']
    explanation: >-
      It is not tried again before its next turn, and a restore must replay all WAL since the last good one. An exit
      status is Barman's, whose own lines above say why.
    checks:
      - kubectl get backups.postgresql.cnpg.io -n {{ .namespace }}
      - kubectl logs -n {{ .namespace }} {{ .pod }} --all-containers | grep barman-cloud-backup | tail
    fixes:
      - Correct the store's address, credentials or permissions, then take one at once with `kubectl cnpg backup`.
    references: [https://cloudnative-pg.io/documentation/current/backup/]
    tests:
      - fires: true
        says: exit status 4
        log: |
          {"level":"error","ts":"2026-03-01T10:00:00Z","msg":"Backup failed","logging_pod":"db-2","backupName":"db-nightly","error":"exit status 4"}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          {"level":"error","ts":"2026-03-01T10:00:00Z","msg":"Backup failed","logging_pod":"db-2","backupName":"db-nightly","error":"exit status 4"}
          {"level":"info","ts":"2026-03-01T10:04:00Z","msg":"Backup completed","logging_pod":"db-2","backupName":"db-again"}
      - fires: false
        because: it is another program's backup
        log: |
          {"level":"error","ts":"2026-03-01T10:00:00Z","msg":"Backup failed","error":"exit status 4"}

  - id: cnpg.last-backup-failed
    title: 'The last base backup of the CloudNativePG cluster {{ .database }} has failed{{ with .why }}: {{ . }}{{ end }}'
    component: cloudnative-pg
    severity: warning
    precedence: general
    match:
      - object: Cluster.postgresql.cnpg.io
        where: 'let c = condition("LastBackupSucceeded"); c.reason == "LastBackupFailed" && c.since < 604800'
        cite: condition("LastBackupSucceeded")
      # The Cluster speaks for its Backups, where the input has it.
      - object: Backup.postgresql.cnpg.io
        where: >-
          let cluster = field("spec.cluster.name").text;
          phase == "failed" && lookup("Cluster/" + cluster).condition("LastBackupSucceeded").reason != "LastBackupFailed" &&
          age < 604800 &&
          none(objects("Backup"), .field("spec.cluster.name").text == cluster && .phase in ["completed", "failed"] && .age < age)
        cite: field("status.error")
    let:
      database: 'kind == "Cluster" ? name : field("spec.cluster.name").text'
      why: >-
        let text = kind == "Cluster" ? condition("LastBackupSucceeded").message : field("status.error").text;
        len(text) > 160 ? text[:160] + "…" : text
    caused_by: [{signature: ['*', cnpg.backup-failed, cnpg.archiving-failed], scope: pod}]
    explanation: >-
      None has worked since, so a restore must start from an older one, if there is any. An exit status is Barman's, which
      gives its reason in the instance's log.
    checks:
      - kubectl get backups.postgresql.cnpg.io -n {{ .namespace }}
      - kubectl logs -n {{ .namespace }} -l cnpg.io/cluster={{ .database }} --all-containers --tail=-1 | grep barman-cloud-backup | tail
    fixes:
      - Correct what the error names, then take one at once with `kubectl cnpg backup -n {{ .namespace }} {{ .database }}`.
    references: [https://cloudnative-pg.io/documentation/current/backup/]
    tests:
      - fires: true
        says: 'db has failed: exit status 4'
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}
            - {type: LastBackupSucceeded, status: "False", reason: LastBackupFailed, message: 'exit status 4'}
      - fires: true
        says: 'db has failed: exit status 4'
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0900
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: failed, error: exit status 4}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the next one worked
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0800
            namespace: shop
            creationTimestamp: '2026-03-01T08:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: failed, error: exit status 4}
          ---
          apiVersion: postgresql.cnpg.io/v1
          kind: Backup
          metadata:
            name: db-0900
            namespace: shop
            creationTimestamp: '2026-03-01T09:00:00Z'
          spec: {cluster: {name: db}}
          status: {phase: completed}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: one is running
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: 'Cluster in healthy state'
            conditions:
            - {type: Ready, status: "True", reason: ClusterIsReady, message: 'Cluster is Ready'}
            - {type: LastBackupSucceeded, status: "False", reason: BackupStarted, message: 'New Backup starting up'}
