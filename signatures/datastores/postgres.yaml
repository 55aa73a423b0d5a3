version: 1
patterns:
  # The server's own log, plain or as CloudNativePG wraps it. Clients repeat its messages without this header.
  POSTGRES_SERVER: '(?:(?:\[\d+(?:-\d+)?\]:?|UTC|GMT) (?:\S+ )?(?:FATAL|PANIC|ERROR|LOG):  |"error_severity":")'
  # libpq names the server before it repeats the server's message.
  POSTGRES_AT: '(?:connection to server at "%{TARGET_NAME}"(?: \([^)]*\))?, port %{PORT:port} failed: \w+: +)?'
signatures:
  - id: postgres.password-rejected
    title: Postgres rejects the password that {{ or .workload "a client" }} gives for the user {{ .user }}
    severity: warning
    scope: cluster
    match:
      pattern: 'password authentication failed for user ["''](?<user>[^"'']+)'
      except: '%{POSTGRES_SERVER}'
    by: [namespace, user]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}, {signature: postgres.logins-failing, same: [user]}]
    explanation: >-
      The password in the client's Secret is not the one that the database stores, or the role does not exist. An image
      sets the password only on an empty volume, so a reinstalled chart that generates a new one no longer matches the
      kept claim. A pod reads a rotated Secret into its environment only when it starts.
    checks:
      - 'kubectl get secrets,pods,pvc -n {{ .namespace }} # compare their ages'
    fixes:
      - Put the right password into the Secret and restart the client, or set the role's password with `ALTER ROLE`.
    references: [https://www.postgresql.org/docs/current/auth-password.html]
    tests:
      - fires: true
        says: user cart
        log: |
          psycopg2.OperationalError: connection to server at "db.data.svc" (10.100.8.8), port 5432 failed: FATAL:  password authentication failed for user "cart"
      - fires: true
        log: |
          org.postgresql.util.PSQLException: FATAL: password authentication failed for user "cart"
          2026-03-01 10:00:00.000 UTC [71] FATAL:  password authentication failed for user "cart"
      - fires: false
        quiet: true
        because: it logged in
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  connection authorized: user=cart database=shop

  - id: postgres.logins-failing
    title: Postgres keeps rejecting the password of the user {{ .user }}
    component: postgres
    severity: warning
    match:
      pattern: '%{POSTGRES_SERVER}.{0,80}?password authentication failed for user "%{QUOTED:user}'
    by: [user]
    for: 5m
    explanation: >-
      Some client keeps logging in with a password that the database does not store, or as a role that does not exist.
      An image sets the password only on an empty volume, so a Secret that was generated again no longer matches.
    checks:
      - 'kubectl logs -n {{ .namespace }} {{ .pod }} | grep -A2 ''password authentication failed'' # DETAIL says which'
    fixes:
      - Put the right password into that client's Secret, or set the role's password with `ALTER ROLE`.
    references: [https://www.postgresql.org/docs/current/auth-password.html]
    tests:
      - fires: true
        says: user cart
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  password authentication failed for user "cart"
      - fires: false
        quiet: true
        excerpt: false
        because: somebody mistyped once
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  password authentication failed for user "cart"
          2026-03-01 10:00:09.000 UTC [72] LOG:  connection authorized: user=cart database=shop

  - id: postgres.connections-exhausted
    title: Postgres{{ with .host }} at {{ . }}{{ end }} has too many connections, and turns new ones away
    component: postgres
    severity: warning
    scope: cluster
    match:
      pattern: '%{POSTGRES_AT}(?:sorry, too many clients already|remaining connection slots are reserved|too many connections for (?:role|database) ")'
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      max_connections, or the limit of a role or database, is reached. The pools of all replicas together are larger
      than that, or sessions leak or sit idle in a transaction.
    checks:
      - >-
        psql -U postgres -c 'select usename, client_addr, state, count(*) from pg_stat_activity group by 1, 2, 3 order by 4 desc' # in the Postgres pod
    fixes:
      - >-
        Shrink the pools of the clients that hold the most, or put PgBouncer in front. Raising max_connections takes a
        restart and memory.
    references: [https://www.postgresql.org/docs/current/runtime-config-connection.html]
    tests:
      - fires: true
        says: at db.data.svc
        log: |
          psycopg2.OperationalError: connection to server at "db.data.svc" (10.100.8.8), port 5432 failed: FATAL:  sorry, too many clients already
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  remaining connection slots are reserved for roles with the SUPERUSER attribute
      - fires: false
        quiet: true
        because: it only states the limit
        log: |
          selecting default max_connections ... 100

  - id: postgres.client-not-admitted
    title: Postgres has no pg_hba.conf rule that admits the user {{ .user }}{{ with .plain }} without TLS{{ end }}
    component: postgres
    severity: warning
    scope: cluster
    match:
      pattern: '(?:no pg_hba\.conf entry for|pg_hba\.conf rejects (?:replication )?connection for) (?:replication connection from )?host "[^"]*", user "%{QUOTED:user}"(?:, database "[^"]*")?(?:, (?<plain>no encryption|SSL off))?'
    by: [user]
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      No rule admits this address, user and database{{ if .plain }} on an unencrypted connection. Managed databases and
      operators often admit only TLS{{ end }}.
    checks:
      - >-
        psql -U postgres -c 'select * from pg_hba_file_rules' # in the Postgres pod
    fixes:
      - Connect with `sslmode=require`, or add a rule for the pods' address range and reload the server.
    references: [https://www.postgresql.org/docs/current/auth-pg-hba-conf.html]
    tests:
      - fires: true
        log: |
          pq: pg_hba.conf rejects connection for host "10.8.0.4", user "shop", database "orders", no encryption
      - fires: true
        says: without TLS
        log: |
          error: no pg_hba.conf entry for host "10.44.0.7", user "cart", database "shop", no encryption
      - fires: false
        quiet: true
        because: the rules were reloaded
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  received SIGHUP, reloading configuration files

  - id: postgres.database-missing
    title: Postgres has no {{ .what }} named {{ .name }}
    component: postgres
    severity: warning
    # pg_isready without a user asks for root's, at every probe of a healthy server. So only clients count.
    match:
      pattern: '%{POSTGRES_AT}(?:FATAL: +|pq: |error: |3D000: |28000: |Error: )(?<what>database|role) "%{QUOTED:name}" does not exist'
      except: '%{POSTGRES_SERVER}'
    by: [name]
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client asks for one that was never created. An image runs its init scripts, and reads POSTGRES_DB and
      POSTGRES_USER, only on an empty volume.
    checks:
      - >-
        psql -U postgres -c '\l' -c '\du' # in the Postgres pod
    fixes:
      - >-
        If the {{ .what }} used to exist, check first that the server mounts the right volume. Otherwise create it, or
        correct the name in the client's settings.
    references: [https://www.postgresql.org/docs/current/manage-ag-createdb.html]
    tests:
      - fires: true
        says: database named shop
        log: |
          psycopg2.OperationalError: connection to server at "db.data.svc" (10.100.8.8), port 5432 failed: FATAL:  database "shop" does not exist
      - fires: false
        quiet: true
        because: it is a probe without a user
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  role "root" does not exist

  - id: postgres.schema-behind
    title: The {{ .what }} {{ .name }} does not exist in Postgres, so the schema is not the one that the code expects
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: '(?:ERROR: +|error: |pq: |42P01: |42703: |Undefined(?:Table|Column)\W{1,3}|ProgrammingError: )(?<what>relation|column) "(?<name>[\w.]+)" (?:of relation "\w+" )?does not exist'
      except: '%{POSTGRES_SERVER}'
    by: [namespace]
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A migration has not run or has failed, the code is older or newer than the schema, or the client uses another
      database or search_path.
    checks:
      - 'kubectl get jobs -n {{ .namespace }} # did the migration finish?'
    fixes:
      - Run the migrations of this release, or roll the application back.
    references: [https://www.postgresql.org/docs/current/ddl-schemas.html]
    tests:
      - fires: true
        says: relation orders
        log: |
          psycopg2.errors.UndefinedTable: relation "orders" does not exist
      - fires: false
        quiet: true
        because: a migration skips it
        log: |
          NOTICE:  table "orders" does not exist, skipping

  - id: postgres.privilege-missing
    title: The Postgres user has no permission for the {{ .what }} {{ .name }}
    component: postgres
    severity: warning
    scope: cluster
    match:
      pattern: 'permission denied for (?<what>schema|table|database|sequence|relation) "?(?<name>[\w.-]*\w)'
    by: [name]
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The role logs in but was not granted this. Since Postgres 15 only a database's owner may create tables in the
      schema public.
    checks:
      - >-
        psql -U postgres -d <database> -c '\dn+' -c '\dp' # in the Postgres pod, with the client's database
    fixes:
      - >-
        As the owner, `GRANT` the client's role what it needs on the {{ .what }} {{ .name }}, or make that role the
        owner of its database.
    references: [https://www.postgresql.org/docs/current/ddl-priv.html]
    tests:
      - fires: true
        says: schema public
        log: |
          org.postgresql.util.PSQLException: ERROR: permission denied for schema public
      - fires: false
        quiet: true
        because: a grant had no effect
        log: |
          2026-03-01 10:00:00.000 UTC [71] WARNING:  no privileges were granted for "public"

  - id: postgres.read-only
    title: Writes go to a Postgres server that is read-only
    component: postgres
    severity: warning
    scope: cluster
    match:
      pattern: 'cannot execute [A-Z ]{4,30} in a read-only transaction'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client is connected to a standby: it uses the read-only Service, or kept its connections to the old primary
      after a failover. A managed database also turns read-only when its disk is nearly full.
    checks:
      - >-
        psql -h <host> -U <user> -d <database> -c 'select pg_is_in_recovery()' -c 'show default_transaction_read_only' # with the client's settings
    fixes:
      - Point the client at the primary's Service, and restart it so that its pool connects again.
    references: [https://www.postgresql.org/docs/current/hot-standby.html]
    tests:
      - fires: true
        log: |
          ERROR: cannot execute INSERT in a read-only transaction (SQLSTATE 25006)
      - fires: false
        quiet: true
        because: a standby has started
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  database system is ready to accept read-only connections

  - id: postgres.wal-removed
    title: A Postgres replica cannot catch up, because the primary has removed WAL segment {{ .segment }}
    component: postgres
    severity: warning
    match:
      pattern: 'requested WAL segment (?<segment>\w+) has already been removed'
    for: 1m
    recovery: {text: restored log file}
    causes: [postgres.not-accepting, pod.not-ready, pod.probe-failed]
    explanation: >-
      The replica fell further behind than wal_keep_size or its replication slot allows, and no archive supplied the
      segment. It retries for ever and serves old data, or none.
    checks:
      - >-
        psql -U postgres -c 'select * from pg_replication_slots' -c 'select * from pg_stat_replication' # on the primary
      - >-
        psql -U postgres -c 'select pg_is_in_recovery()' # must be true on the instance that you rebuild
    fixes:
      - >-
        Once the checks show a working primary, clone this replica from it again. Use a replication slot or a WAL
        archive so that it does not recur.
    references: [https://www.postgresql.org/docs/current/warm-standby.html]
    tests:
      - fires: true
        says: 0000000A000001BB00000044
        log: |
          {"level":"info","logger":"postgres","msg":"record","record":{"error_severity":"FATAL","sql_state_code":"XX000","message":"could not receive data from WAL stream: ERROR:  requested WAL segment 0000000A000001BB00000044 has already been removed"}}
      - fires: false
        quiet: true
        because: it streams
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  started streaming WAL from primary at 0/3000000 on timeline 1

  - id: postgres.timeline-diverged
    title: A Postgres replica's history has diverged from its primary's
    component: postgres
    severity: warning
    match:
      - pattern:
          - 'requested timeline \d+ (?:is not a child of this server|does not contain minimum recovery point)'
          - 'new timeline \d+ forked off current database system timeline'
          - 'highest timeline \d+ of the primary is behind recovery timeline'
          - 'requested starting point \S+ on timeline \d+ is not in this server'
      - text: database system identifier differs between the primary and standby
    for: 1m
    causes: [postgres.not-accepting, pod.not-ready, pod.crash-loop]
    explanation: >-
      After a failover or a restore, this instance holds WAL that the primary never had, or reads the history file of
      another cluster from a shared archive. It may hold commits that exist nowhere else.
    checks:
      - 'pg_controldata | grep -E ''identifier|TimeLineID|checkpoint location'' # on each instance'
    fixes:
      - >-
        Establish which instance has the data that you want, and snapshot this one's volume. Then run pg_rewind on it,
        or clone it again.
    references: [https://www.postgresql.org/docs/current/app-pgrewind.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  requested timeline 4 is not a child of this server's history
      - fires: false
        quiet: true
        because: it follows a failover
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  new target timeline is 4

  - id: postgres.archiving-failed
    title: Postgres cannot archive its WAL, which piles up on its volume
    component: postgres
    severity: warning
    precedence: general
    match:
      - pattern:
          - 'archive command failed with exit code \d+'
          - 'archiving write-ahead log file "\w+" failed too many times'
      - text: failed to run wal-archive command
    for: 5m
    causes: [volume.full]
    explanation: >-
      The archive command fails, usually on the bucket's credentials, name or endpoint. Postgres keeps every segment
      until it succeeds, so the volume fills and no later point in time can be restored.
    checks:
      - >-
        psql -U postgres -c 'select * from pg_stat_archiver' # in the Postgres pod
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=500 | grep -B5 'archive command failed' | tail -20
    fixes:
      - >-
        Correct the archive's credentials, bucket or endpoint, as the command's own error in the log says. Do not delete
        files in pg_wal.
    references: [https://www.postgresql.org/docs/current/continuous-archiving.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  archive command failed with exit code 1
      - fires: false
        quiet: true
        because: it archived
        log: |
          {"level":"info","logger":"wal-archive","msg":"Archived WAL file"}

  - id: postgres.wal-write-failed
    title: Postgres stops because it cannot write its write-ahead log
    component: postgres
    severity: warning
    precedence: general
    match:
      pattern: '(?:PANIC:  |"PANIC".{0,200}?"message": ?")could not (?:write to (?:log )?file|fdatasync file|fsync file)'
    fatal: true
    causes:
      - {signature: [pod.crash-loop, pod.not-ready, process.fatal-error], scope: pod}
    caused_by:
      - {signature: [volume.full, '*'], scope: pod}
    explanation: >-
      Postgres ends every session when a write to its log fails, and takes no connections until it can write again. The
      end of the line says why: the volume is full, read-only or failing.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=20 | grep -E 'PANIC|FATAL'
      - 'kubectl exec -n {{ .namespace }} {{ .pod }} -- df -h # only while the container runs'
    fixes:
      - Expand or repair the volume. Do not delete files in pg_wal by hand; that corrupts the database.
    references: [https://www.postgresql.org/docs/current/wal-intro.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [31] PANIC:  could not fdatasync file "000000010000000000000004": Input/output error
      - fires: false
        because: only one query fails
        log: |
          2026-03-01 10:00:00.000 UTC [71] ERROR:  could not write to file "base/pgsql_tmp/pgsql_tmp71.0": Input/output error

  - id: postgres.data-corrupt
    title: Postgres cannot read its data files or WAL, which are damaged
    component: postgres
    severity: warning
    match:
      - pattern:
          - 'invalid page in block \d+ of relation'
          - 'could not read block \d+ in file "[^"]*": read only \d+ of'
      - text:
          - could not locate a valid checkpoint record
          - could not locate required checkpoint record
          - incorrect checksum in control file
          - replication checkpoint has wrong magic
    lasts: 1h
    causes: [pod.crash-loop, pod.not-ready, postgres.not-accepting]
    explanation: >-
      Files were lost or only partly written: storage that ignores fsync, two servers on one volume, WAL deleted by
      hand, or a copy taken from a running server.
    checks:
      - 'kubectl get pods -n {{ .namespace }} -o wide # does a second server mount the volume, and is a replica healthy?'
    fixes:
      - >-
        Snapshot the volume, then fail over to a replica or restore a backup. pg_resetwal discards transactions and is
        the last resort.
    references: [https://www.postgresql.org/docs/current/app-pgresetwal.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] PANIC:  could not locate a valid checkpoint record
      - fires: false
        quiet: true
        because: it found the end of the WAL
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  invalid record length at 0/1A2B3C8: expected at least 24, got 0

  - id: postgres.data-directory-permissions
    title: Postgres refuses the owner or mode of its data directory {{ .path }}
    component: postgres
    severity: warning
    match:
      pattern:
        - 'data directory "%{QUOTED:path}" has (?:wrong ownership|invalid permissions|group or world access)'
        - 'could not change permissions of directory "%{QUOTED:path}"'
    fatal: true
    recovery: {text: database system is ready to accept}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The directory must belong to the server's user, with mode 0700 or 0750. fsGroup adds group write at every mount,
      and NFS or SMB may not allow a change of owner.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - >-
        Run as the files' owner with `fsGroupChangePolicy: OnRootMismatch`, and run `chmod 700 {{ .path }}` once from an
        init container. For a new database, put PGDATA in a subdirectory of the mount.
    references: [https://www.postgresql.org/docs/current/creating-cluster.html]
    tests:
      - fires: true
        says: /var/lib/postgresql/data
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  data directory "/var/lib/postgresql/data" has wrong ownership
      - fires: false
        quiet: true
        because: initdb corrected them
        log: |
          fixing permissions on existing directory /var/lib/postgresql/data ... ok

  - id: postgres.data-directory-not-empty
    title: initdb will not create a database in {{ .path }}, which is not empty
    component: postgres
    severity: warning
    match:
      pattern: 'initdb: (?:error: )?directory "%{QUOTED:path}" exists but is not empty'
    fatal: true
    recovery: {text: database system is ready to accept}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The directory holds files but no database. Usually it is the root of a volume, with its lost+found; or the real
      data lies one level below it.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E -A1 'PGDATA|mountPath'
    fixes:
      - Set PGDATA to a subdirectory of the mount, or to the one that already holds PG_VERSION.
    references: [https://www.postgresql.org/docs/current/app-initdb.html]
    tests:
      - fires: true
        log: |
          initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
      - fires: false
        quiet: true
        because: it holds a database
        log: |
          PostgreSQL Database directory appears to contain a database; Skipping initialization

  - id: postgres.mount-point-moved
    title: The Postgres 18 image expects its volume at /var/lib/postgresql, and finds data at the old path
    component: postgres
    severity: warning
    match:
      text: in 18+, these Docker images are configured to store database data
    fatal: true
    recovery: {text: database system is ready to accept}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      From version 18 the official image keeps its data in a directory for each major version. A floating tag moved to
      it, or a new deployment mounts the old path. Existing data is intact.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E 'image:|mountPath'
    fixes:
      - >-
        Pin the version that wrote the data, and upgrade with pg_upgrade. For a new database, mount the volume at
        /var/lib/postgresql.
    references: [https://hub.docker.com/_/postgres]
    tests:
      - fires: true
        log: |
          Error: in 18+, these Docker images are configured to store database data in a
      - fires: false
        quiet: true
        because: it started
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  starting PostgreSQL 18.1 on x86_64-pc-linux-gnu

  - id: postgres.setting-invalid
    title: Postgres cannot load its configuration{{ with .name }}, which has the unknown setting {{ . }}{{ end }}
    component: postgres
    severity: warning
    match:
      pattern:
        - 'unrecognized configuration parameter "%{QUOTED:name}" in file'
        - 'FATAL: +configuration file "[^"]*" contains errors'
    lasts: 1h
    recovery: {text: database system is ready to accept}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A setting is misspelt, has an invalid value, or was removed in this major version. The server does not start, or
      on a reload keeps its old settings.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=20
    fixes:
      - Correct or remove the setting that the log names, in postgresql.conf or the chart's or operator's parameters.
    references: [https://www.postgresql.org/docs/current/config-setting.html]
    tests:
      - fires: true
        says: wal_keep_segments
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  unrecognized configuration parameter "wal_keep_segments" in file "/etc/postgresql/postgresql.conf" line 12
      - fires: false
        quiet: true
        because: a client asked for it
        log: |
          2026-03-01 10:00:00.000 UTC [71] ERROR:  unrecognized configuration parameter "tables"

  - id: postgres.backend-killed
    title: A Postgres process was killed, and the server drops every session to recover
    component: postgres
    severity: warning
    confidence: medium
    match:
      pattern: '\(PID \d+\) was terminated by signal 9'
    lasts: 15m
    causes: [postgres.not-accepting]
    explanation: >-
      Signal 9 nearly always comes from the kernel, when the container reaches its memory limit. Each connection can use
      work_mem several times over, beside shared_buffers.
    checks:
      - 'kubectl logs -n {{ .namespace }} {{ .pod }} | grep -A1 ''terminated by signal'' # the query that ran'
    fixes:
      - Raise the memory limit, or lower work_mem, shared_buffers or the number of connections.
    references: [https://www.postgresql.org/docs/current/kernel-resources.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  server process (PID 412) was terminated by signal 9: Killed
      - fires: false
        quiet: true
        because: it is a clean shutdown
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  background worker "logical replication launcher" (PID 33) exited with exit code 1

  - id: postgres.wraparound
    title: Postgres refuses writes to the database {{ .name }}, to avoid transaction ID wraparound
    component: postgres
    severity: critical
    scope: cluster
    match:
      pattern: 'to avoid wraparound data loss in database "%{QUOTED:name}'
    lasts: 30m
    explanation: >-
      Vacuum has not been able to freeze old rows. A long or prepared transaction, or an abandoned replication slot,
      holds it back.
    checks:
      - >-
        psql -U postgres -c 'select * from pg_prepared_xacts' -c 'select slot_name, active, age(xmin) from pg_replication_slots' -c 'select pid, age(backend_xmin) from pg_stat_activity order by 2 desc nulls last limit 5' # in the Postgres pod
    fixes:
      - >-
        End the session or prepared transaction with the greatest age, or drop the slot if its consumer is gone for
        good. Then run a plain `VACUUM` in {{ .name }}.
    references: [https://www.postgresql.org/docs/current/routine-vacuuming.html]
    tests:
      - fires: true
        says: shop
        log: |
          2026-03-01 10:00:00.000 UTC [71] ERROR:  database is not accepting commands to avoid wraparound data loss in database "shop"
      - fires: false
        quiet: true
        because: it is routine
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  automatic aggressive vacuum to prevent wraparound of table "shop.public.orders"

  - id: postgres.deadlocks
    title: Transactions in Postgres keep deadlocking
    component: postgres
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: '(?:ERROR: +|pq: |40P01: |DeadlockDetected\W{1,3})deadlock detected'
    threshold: {count: 10, within: 10m}
    lasts: 10m
    explanation: >-
      Transactions lock the same rows in different orders, and Postgres aborts one of them each time.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -A5 'deadlock detected'
    fixes:
      - Take the locks in one order, and retry the aborted transaction.
    references: [https://www.postgresql.org/docs/current/explicit-locking.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected
      - fires: false
        quiet: true
        because: one is retried
        log: |
          2026-03-01 10:00:00.000 UTC [71] ERROR:  deadlock detected

  - id: postgres.not-accepting
    title: Postgres{{ with .host }} at {{ . }}{{ end }} turns clients away, because it is {{ .state }}
    component: postgres
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: '%{POSTGRES_AT}the database system is (?<state>starting up|in recovery mode|shutting down|not yet accepting connections)'
    by: [host, port]
    for: 5m
    recovery: {text: database system is ready to accept}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      It is replaying WAL after a crash or as a new standby, or waits for sessions to end. That is normal for a moment.
      A probe that kills it meanwhile makes it start over.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs <postgres-pod> --tail=200 | grep -E 'redo|recovery|WAL' # the server's pod, not the client's
    fixes:
      - >-
        Let the recovery finish, with a startup probe that allows for it. If it makes no progress, correct what the
        server's log names.
    references: [https://www.postgresql.org/docs/current/wal-intro.html]
    tests:
      - fires: true
        says: starting up
        log: |
          psycopg2.OperationalError: connection to server at "db.data.svc" (10.100.8.8), port 5432 failed: FATAL:  the database system is starting up
      - fires: false
        quiet: true
        because: it came up
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  the database system is starting up
          2026-03-01 10:00:02.000 UTC [1] LOG:  database system is ready to accept connections

  - id: postgres.tls-not-offered
    title: A client insists on TLS, which its Postgres server does not offer
    severity: warning
    match:
      pattern: '(?:SSL is not enabled on the server|server does not support SSL(?:, but SSL was required| connections))'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Some drivers, such as Go's lib/pq, require TLS unless told otherwise, and the plain image has no certificate.
    checks:
      - >-
        psql -U postgres -c 'show ssl' # in the Postgres pod
    fixes:
      - Give the server a certificate. Where the network is trusted, set `sslmode=disable` in the client instead.
    references: [https://www.postgresql.org/docs/current/libpq-ssl.html]
    tests:
      - fires: true
        log: |
          ERROR cannot open the ledger: pq: SSL is not enabled on the server
      - fires: false
        quiet: true
        because: it uses TLS
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  connection authorized: user=cart database=shop SSL enabled (protocol=TLSv1.3)

  - id: postgres.extension-missing
    title: The Postgres extension or library {{ .name }} is not installed on the server
    component: postgres
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'extension "%{QUOTED:name}" is not available'
        - 'could not open extension control file "[^"]*/(?<name>[\w-]+)\.control"'
        - '(?:FATAL|ERROR): +could not access file "(?:\$libdir/)?(?<name>[\w.-]+)": No such file'
    by: [name]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The server's image does not contain it, or has another version than the database was created with.
    checks:
      - >-
        psql -U postgres -c 'select name, default_version, installed_version from pg_available_extensions' # in the Postgres pod
    fixes:
      - Run an image of the same major version that includes the extension.
    references: [https://www.postgresql.org/docs/current/sql-createextension.html]
    tests:
      - fires: true
        says: vector
        log: |
          psycopg2.errors.FeatureNotSupported: extension "vector" is not available
      - fires: false
        quiet: true
        because: it is already there
        log: |
          NOTICE:  extension "vector" already exists, skipping

  - id: postgres.slot-missing
    title: A Postgres replica's replication slot {{ .slot }} does not exist on the primary
    component: postgres
    severity: warning
    match:
      pattern: 'could not start WAL streaming: ERROR: +replication slot "%{QUOTED:slot}" does not exist'
    for: 3m
    recovery: {text: started streaming WAL from primary}
    explanation: >-
      Slots are not copied to a standby, so a failover loses them unless an operator creates them again. The replica
      falls behind meanwhile.
    checks:
      - >-
        psql -U postgres -c 'select slot_name, active from pg_replication_slots' # on the primary
    fixes:
      - Create the slot on the primary with pg_create_physical_replication_slot, or correct primary_slot_name.
    references: [https://www.postgresql.org/docs/current/warm-standby.html]
    tests:
      - fires: true
        says: db_2
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  could not start WAL streaming: ERROR:  replication slot "db_2" does not exist
      - fires: false
        quiet: true
        because: the operator created it
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  could not start WAL streaming: ERROR:  replication slot "db_2" does not exist
          2026-03-01 10:00:05.000 UTC [72] LOG:  started streaming WAL from primary at 0/3000000 on timeline 1

  - id: postgres.lock-file-invalid
    title: Postgres will not start, because postmaster.pid {{ .state }}
    component: postgres
    severity: warning
    match:
      pattern: 'lock file "postmaster\.pid" (?<state>is empty|already exists)'
    for: 30s
    recovery: {text: database system is ready to accept}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Either another server uses the same data directory, or a crash left a damaged lock file behind.
    checks:
      - 'kubectl get pods -n {{ .namespace }} -o wide # does another pod mount this volume, or is one still terminating?'
    fixes:
      - >-
        Stop the other server. Remove postmaster.pid only when you are sure that none runs, since two servers destroy
        the data.
    references: [https://www.postgresql.org/docs/current/server-start.html]
    tests:
      - fires: true
        says: is empty
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  lock file "postmaster.pid" is empty
      - fires: false
        quiet: true
        because: it recovers by itself
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  database system was interrupted; last known up at 2026-03-01 09:58:00 UTC

  - id: postgres.files-not-accessible
    title: Postgres may not open its own file {{ .path }}
    component: postgres
    severity: warning
    match:
      pattern: '(?:FATAL|PANIC): +could not (?:open file|open directory|create lock file|access directory) "%{QUOTED:path}": Permission denied'
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The owner or mode of the data directory changed under the server, or the pod now runs as another user.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - Run as the files' owner, or give them back to the server's user, and restart it.
    references: [https://www.postgresql.org/docs/current/creating-cluster.html]
    tests:
      - fires: true
        says: pg_filenode.map
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  could not open file "global/pg_filenode.map": Permission denied
      - fires: false
        quiet: true
        because: an optional file is absent
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG:  could not open file "postmaster.opts": No such file or directory

  - id: postgres.pooler-saturated
    title: >-
      PgBouncer {{ if .clients }}has too many clients{{ else }}has no server connection free{{ end }}, and turns clients
      away
    component: pgbouncer
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?<clients>no more connections allowed \(max_client_conn)'
        - '(?:pooler error|closing because|FATAL|ERROR|pq): +query_wait_timeout'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      max_client_conn is reached, or all of a pool's server connections are held by long transactions, or by idle
      clients in session mode.
    checks:
      - >-
        psql -h 127.0.0.1 -p 6432 -U <admin> -d pgbouncer -c 'show pools' # in PgBouncer's pod, with its port and one of its admin_users
    fixes:
      - Shorten the transactions or shrink the clients' own pools, or raise max_client_conn or default_pool_size.
    references: [https://www.pgbouncer.org/config.html]
    tests:
      - fires: true
        says: too many clients
        log: |
          FATAL: no more connections allowed (max_client_conn)
      - fires: false
        quiet: true
        because: it retires a connection
        log: |
          2026-03-01 10:00:00.000 UTC [71] LOG S-0x55: shop/cart@10.44.0.7:5432 closing because: server lifetime over (age=3600s)

  - id: postgres.pooler-breaks-statements
    title: Prepared statements of {{ or .workload "a client" }} get mixed up between Postgres sessions
    severity: warning
    confidence: medium
    match:
      pattern: 'prepared statement "[^"]+" (?:already exists|does not exist)'
      except: '%{POSTGRES_SERVER}'
    for: 2m
    explanation: >-
      A pooler in transaction mode gives each transaction another server connection, and a prepared statement belongs to
      one.
    checks:
      - >-
        psql -h 127.0.0.1 -p 6432 -U <admin> -d pgbouncer -c 'show config' | grep -E 'pool_mode|max_prepared_statements' # in PgBouncer's pod, with its port and one of its admin_users
    fixes:
      - Set max_prepared_statements in PgBouncer 1.21 or later, or turn off the driver's statement cache.
    references: [https://www.pgbouncer.org/faq.html]
    tests:
      - fires: true
        log: |
          ERROR: prepared statement "s0" already exists (SQLSTATE 42P05)
      - fires: false
        quiet: true
        because: it is only the setting
        log: |
          max_prepared_statements = 200

  - id: postgres.session-ended
    title: Postgres ended one session, and goes on serving
    component: postgres
    severity: info
    match:
      pattern: '%{POSTGRES_SERVER}.{0,80}?(?:terminating connection due to (?:administrator command|idle-)|terminating (?:walreceiver|autovacuum) process due to|connection to client lost|unsupported frontend protocol|" does not exist)'
      except: '(?:relation|column|slot) "'
    explanation: >-
      In Postgres, FATAL ends only the session that it is logged for. Shutdowns, idle timeouts, port scans and probes
      without a user all log it.
    references: [https://www.postgresql.org/docs/current/runtime-config-logging.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  terminating connection due to administrator command
      - fires: false
        because: the server itself stops
        log: |
          2026-03-01 10:00:00.000 UTC [71] FATAL:  database files are incompatible with server
