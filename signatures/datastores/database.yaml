version: 1
signatures:
  - id: database.pool-exhausted
    title: '{{ or .workload "An application" }} gets no connection from its database pool in time'
    severity: warning
    confidence: medium
    precedence: general
    match:
      - pattern:
          - 'Connection is not available, request timed out after'
          - 'QueuePool limit of size \d+ overflow -?\d+ reached'
      - text:
          - Timed out fetching a new connection from the connection pool
          - could not obtain a connection from the pool within
          - The connection pool has been exhausted
          - prior to obtaining a connection from the pool
          - 'Knex: Timeout acquiring a connection'
          - pool timed out while waiting for an open connection
    for: 2m
    causes: [pod.probe-failed, pod.not-ready]
    caused_by: [upstream.unreachable]
    explanation: >-
      Every connection is in use, or none can be opened. Queries are slow or wait on locks, connections leak, or the
      database is down.
    checks:
      - 'kubectl logs -n {{ .namespace }} {{ .pod }} | grep -iE -A3 ''pool'' | tail -30 # a cause below it names the database''s error'
    fixes:
      - Find the slow queries or the leak first. A larger pool helps only while the database has connections to spare.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/]
    tests:
      - fires: true
        log: |
          java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30001ms.
      - fires: false
        quiet: true
        because: the pool has started
        log: |
          INFO HikariPool-1 - Start completed.

  - id: database.migration-locked
    title: '{{ or .workload "An application" }} cannot migrate its database, because the migration lock is held'
    severity: warning
    match:
      text:
        - Could not acquire change log lock
        - Waiting for changelog lock
        - Migration table is already locked
    for: 2m
    recovery: {text: Successfully acquired change log lock}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Another pod is migrating, or one was killed while it did and left the lock in its table.
    checks:
      - 'kubectl get pods,jobs -n {{ .namespace }} # does the holder that the message names still run?'
    fixes:
      - >-
        Only when no migration runs, release the lock with the tool's own command, such as `liquibase release-locks` or
        `knex migrate:unlock`. Run migrations in a Job, where no probe kills them.
    references: [https://docs.liquibase.com/concepts/tracking-tables/databasechangeloglock-table.html]
    tests:
      - fires: true
        log: |
          liquibase.exception.LockException: Could not acquire change log lock.  Currently locked by cart-0 (10.44.0.7)
      - fires: false
        quiet: true
        because: it got its turn
        log: |
          2026-03-01T10:00:00Z INFO Waiting for changelog lock....
          2026-03-01T10:00:10Z INFO Successfully acquired change log lock

  - id: database.migration-unfinished
    title: An earlier migration{{ with .version }} ({{ . }}){{ end }} failed halfway, so no further one runs
    severity: warning
    match:
      - pattern:
          - 'Dirty database version (?<version>\d+)\. Fix and force version'
          - '(?:Detected failed migration to version|contains a failed migration to version) (?<version>[\d.]*\d)'
      - text: migrate found failed migrations in the target database
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The tool recorded that the migration began and did not end. This error hides the first one, and the schema may be
      partly changed.
    checks:
      - 'kubectl get jobs,pods -n {{ .namespace }} # the oldest failed run has the first error'
    fixes:
      - >-
        Back the database up and compare its schema with that migration. Finish or undo it by hand, and only then mark
        it with the tool's command, such as `migrate force`, `flyway repair` or `prisma migrate resolve`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/]
    tests:
      - fires: true
        says: (41)
        log: |
          error: Dirty database version 41. Fix and force version.
      - fires: false
        quiet: true
        because: there is nothing to do
        log: |
          INFO Schema "public" is up to date. No migration necessary.

  - id: database.migration-history-differs
    title: The database's migration history does not match this release{{ with .version }} at {{ . }}{{ end }}
    severity: warning
    match:
      - pattern:
          - 'Migration checksum mismatch for migration version (?<version>[\d.]*\d)'
          - 'Detected applied migration not resolved locally: (?<version>[\d.]*\d)'
          - '(?:changesets check sum|InconsistentMigrationHistory)'
      - text: t locate revision identified by
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A migration was edited after it had run, or the image was rolled back and lacks one that a newer release applied.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Run the release that has those migrations, or restore the edited file and put the change into a new one.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/]
    tests:
      - fires: true
        says: at 4.1
        log: |
          Migration checksum mismatch for migration version 4.1
      - fires: false
        quiet: true
        because: they match
        log: |
          INFO Successfully validated 41 migrations

  - id: database.migrations-branched
    title: '{{ or .workload "An application" }} cannot migrate its database, because two migrations follow the same one'
    severity: warning
    match:
      text: Multiple head revisions are present for given argument
    fatal: true
    causes: [{signature: [pod.crash-loop, pod.not-ready, job.backoff-limit], scope: pod}]
    explanation: >-
      Two branches of the code each added an Alembic migration, and both were merged. `upgrade head` cannot choose
      between them. The database is unchanged.
    checks:
      - 'alembic heads # in the source of this release'
    fixes:
      - Roll the release back. Then join the two with `alembic merge heads`, and build it again.
    references: [https://alembic.sqlalchemy.org/en/latest/branches.html]
    tests:
      - fires: true
        log: |
          ERROR [alembic.util.messaging] Multiple head revisions are present for given argument 'head'; please specify a specific target revision
      - fires: false
        quiet: true
        because: they have been merged
        log: |
          INFO  [alembic.runtime.migration] Running upgrade 27c6a30d7c24, ae1027a6acf -> 53fffde5ad5, merge the branches
