version: 1
signatures:
  - id: mysql.password-rejected
    title: MySQL rejects the {{ if eq .given "NO" }}empty {{ end }}password of the user {{ .user }}
    severity: warning
    scope: cluster
    # A probe that runs mysqladmin ping without a password is refused, and still succeeds.
    match:
      pattern: 'Access denied for user ''(?<user>[^'']*)''@''[^'']*'' \(using password: (?<given>YES|NO)\)'
      except: '@''(?:localhost|127\.0\.0\.1|::1)'' \(using password: NO'
    by: [namespace, user]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The password is not the one that the database stores, or the account does not exist for the client's address. An
      image sets passwords only on an empty volume, so a Secret that was generated again no longer matches the kept
      claim.
    checks:
      - 'kubectl get secrets,pods,pvc -n {{ .namespace }} # compare their ages'
    fixes:
      - Put the right password into the Secret and restart the client, or change it with `ALTER USER`.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        says: user cart
        log: |
          Error 1045 (28000): Access denied for user 'cart'@'10.44.0.7' (using password: YES)
      - fires: false
        quiet: true
        because: it is a probe
        log: |
          2026-03-01 10:00:00 9 [Warning] Access denied for user 'root'@'localhost' (using password: NO)

  - id: mysql.connections-exhausted
    title: MySQL has too many connections, and turns new ones away
    component: mysql
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:\b1040\b.{0,20}?|\[Warning\].{0,30}?|(?:Exception|Error): |message from server: ")Too many connections'
        - 'has (?:exceeded the ''max_user_connections|more than ''max_user_connections)'
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      max_connections, or an account's limit, is reached. The pools of all replicas together are larger than that, or
      slow queries and leaks hold connections.
    checks:
      - >-
        mysql -u root -p -e 'select user, command, count(*) from information_schema.processlist group by 1, 2' # in the MySQL pod
    fixes:
      - Shrink the pools of the clients that hold the most, or raise max_connections as far as memory allows.
    references: [https://dev.mysql.com/doc/refman/8.4/en/too-many-connections.html]
    tests:
      - fires: true
        log: |
          pymysql.err.OperationalError: (1040, 'Too many connections')
      - fires: false
        quiet: true
        because: it only lowered a limit
        log: |
          2026-03-01T10:00:00.000000Z 0 [Warning] [MY-010140] [Server] Changed limits: max_connections: 214 (requested 500)

  - id: mysql.database-missing
    title: MySQL has no database named {{ .name }}, or the user may not open it
    component: mysql
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Unknown database ''(?<name>[^'']+)'
        - 'Access denied for user ''[^'']*''@''[^'']*'' to database ''(?<name>[^'']+)'
    by: [name]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      An image creates MYSQL_DATABASE, and grants it to MYSQL_USER, only on an empty volume.
    checks:
      - >-
        mysql -u root -p -e 'show databases; show grants' # in the MySQL pod
    fixes:
      - >-
        If {{ .name }} used to exist, check first that the server mounts the right volume. Otherwise create it and grant
        it to the user, or correct the name in the client.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        says: shop
        log: |
          SQLSTATE[HY000] [1049] Unknown database 'shop'
      - fires: false
        quiet: true
        because: it is being created
        log: |
          [Note] [Entrypoint]: Creating database shop

  - id: mysql.schema-behind
    title: The table {{ .name }} does not exist in MySQL, so the schema is not the one that the code expects
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: '(?:1146 \(42S02\): Table |SyntaxErrorException: Table |view not found: 1146 Table |ProgrammingError: \(1146, "Table |ER_NO_SUCH_TABLE: Table )''(?!mysql\.|performance_schema\.)(?<name>[\w-]+\.\w+)'' doesn''t exist'
    by: [namespace]
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A migration has not run or has failed, or the client uses another database. On Linux, table names are
      case-sensitive.
    checks:
      - 'kubectl get jobs -n {{ .namespace }} # did the migration finish?'
    fixes:
      - Run the migrations of this release, or roll the application back.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        says: shop.orders
        log: |
          Error 1146 (42S02): Table 'shop.orders' doesn't exist
      - fires: false
        quiet: true
        because: it is already there
        log: |
          Note 1050: Table 'orders' already exists

  - id: mysql.host-refused
    title: MySQL refuses connections from {{ .client }}{{ if .blocked }} after too many broken ones{{ end }}
    component: mysql
    severity: warning
    scope: cluster
    match:
      pattern: 'Host ''(?<client>[^'']+)'' is (?:not allowed to connect to this|(?<blocked>blocked because of many connection errors))'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      {{ if .blocked }}More than max_connect_errors handshakes from that address were cut short, often by a TCP health
      check behind the same NAT.{{ else }}No account's host part matches the client's address. A first start that was
      interrupted leaves only root@localhost.{{ end }}
    checks:
      - >-
        mysql -u root -p -e 'select user, host from mysql.user; select ip, sum_connect_errors from performance_schema.host_cache' # in the MySQL pod
    fixes:
      - >-
        Create the account for the pods' address range. For a blocked host, run `TRUNCATE TABLE
        performance_schema.host_cache` (`mysqladmin flush-hosts` before MySQL 8) and change the health check.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        says: 10.44.0.7
        log: |
          ERROR 1130 (HY000): Host '10.44.0.7' is not allowed to connect to this MySQL server
      - fires: false
        quiet: true
        because: only a reverse lookup failed
        log: |
          2026-03-01T10:00:00.000000Z 0 [Warning] [MY-010055] [Server] IP address '10.44.0.7' has been resolved to a name that resembles an address

  - id: mysql.auth-plugin-mismatch
    title: The client and MySQL have no authentication method in common
    component: mysql
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'Authentication plugin ''caching_sha2_password'' (?:cannot be loaded|is not supported)'
          - 'Plugin ''?mysql_native_password''? is not loaded'
      - text:
          - Client does not support authentication protocol requested by server
          - Public Key Retrieval is not allowed
          - requested authentication method unknown to the client
    by: [namespace]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      MySQL 8 uses caching_sha2_password, which needs a recent driver and TLS or the server's public key. 8.4 turns
      mysql_native_password off, and 9 removes it.
    checks:
      - >-
        mysql -u root -p -e 'select user, host, plugin from mysql.user' # in the MySQL pod
    fixes:
      - Upgrade the driver, connect over TLS, and move the account to caching_sha2_password.
    references: [https://dev.mysql.com/doc/refman/8.4/en/caching-sha2-pluggable-authentication.html]
    tests:
      - fires: true
        log: |
          ERROR 1524 (HY000): Plugin 'mysql_native_password' is not loaded
      - fires: false
        quiet: true
        because: it is only deprecated
        log: |
          2026-03-01T10:00:00.000000Z 0 [Warning] [MY-013360] [Server] Plugin mysql_native_password reported: ''mysql_native_password' is deprecated and will be removed in a future release.'

  - id: mysql.read-only
    title: Writes go to a MySQL server that is read-only
    component: mysql
    severity: warning
    scope: cluster
    match:
      pattern: 'server is running with the --(?:super-)?read-only option'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client is connected to a replica, or kept its connections to the old primary after a failover. A group that
      has lost its quorum is read-only too.
    checks:
      - >-
        mysql -h <host> -u <user> -p -e 'select @@hostname, @@read_only, @@super_read_only' # with the host and user that the client has
    fixes:
      - Point the client at the primary, and restart it so that its pool connects again. Do not make a replica writable.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        log: |
          Error 1290 (HY000): The MySQL server is running with the --read-only option so it cannot execute this statement
      - fires: false
        quiet: true
        because: a replica has started
        log: |
          2026-03-01T10:00:00.000000Z 0 [System] [MY-011565] [Repl] Plugin group_replication reported: 'Setting super_read_only=ON.'

  - id: mysql.setting-unknown
    title: MySQL will not start with the unknown setting {{ .name }}
    component: mysql
    severity: warning
    match:
      pattern: '\[ERROR\].{0,40}?unknown (?:variable|option) ''-{0,2}(?<name>[\w-]+)'
    fatal: true
    recovery: {text: 'mysqld: ready for connections'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      It is misspelt, or this version has removed it, as 8.4 did default-authentication-plugin. A floating image tag
      brings such a version unasked.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E -A4 'image:|args:'
    fixes:
      - Remove {{ .name }} from the arguments or my.cnf, or pin the previous version.
    references: [https://dev.mysql.com/doc/refman/8.4/en/added-deprecated-removed.html]
    tests:
      - fires: true
        says: default-authentication-plugin
        log: |
          2026-03-01T10:00:00.000000Z 0 [ERROR] [MY-000067] [Server] unknown variable 'default-authentication-plugin=mysql_native_password'.
      - fires: false
        quiet: true
        because: a loose option is skipped
        log: |
          2026-03-01T10:00:00.000000Z 0 [Warning] [MY-000067] [Server] unknown variable 'loose-group-replication-start-on-boot=off'.

  - id: mysql.version-mismatch
    title: MySQL cannot open data that another version wrote
    component: mysql
    severity: warning
    match:
      - pattern:
          - 'Invalid MySQL server (?:downgrade|upgrade): Cannot'
          - 'Cannot boot server version \d+ on data directory built by version'
      - text:
          - Upgrade after a crash is not supported
          - Upgrade is not supported after a crash
          - Unsupported redo log format
    fatal: true
    recovery: {text: 'mysqld: ready for connections'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The image is older than the data, skips a release series, or follows a server that was not shut down cleanly.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Start the version that last wrote the data and stop it cleanly. Back it up, then upgrade one series at a time.
    references: [https://dev.mysql.com/doc/refman/8.4/en/upgrade-paths.html]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00.000000Z 0 [ERROR] [MY-014060] [Server] Invalid MySQL server upgrade: Cannot upgrade from 80036 to 90100.
      - fires: false
        quiet: true
        because: the upgrade worked
        log: |
          2026-03-01T10:00:00.000000Z 0 [System] [MY-013381] [Server] Server upgrade from '80036' to '80400' completed.

  - id: mysql.data-directory-not-empty
    title: MySQL will not initialise a data directory that has files in it
    component: mysql
    severity: warning
    match:
      text: --initialize specified but the data directory has files in it
    fatal: true
    recovery: {text: 'mysqld: ready for connections'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The directory holds files but no system database: lost+found at the root of a volume, or what a first start left
      when it was killed.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E -A1 'mountPath|startupProbe'
    fixes:
      - Mount an empty subdirectory with `subPath`, and give the first start time with a startup probe.
    references: [https://dev.mysql.com/doc/refman/8.4/en/data-directory-initialization.html]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00.000000Z 0 [ERROR] [MY-010457] [Server] --initialize specified but the data directory has files in it. Aborting.
      - fires: false
        quiet: true
        because: it initialises
        log: |
          [Note] [Entrypoint]: Initializing database files

  - id: mysql.data-not-writable
    title: MySQL cannot start, because it may not write to its data directory
    component: mysql
    severity: warning
    match:
      - pattern: 't create/write to file ''[^'']*(?:mysql/|is_writable|\.pid)[^'']*'' \((?:OS errno|Errcode:) 13\b'
      - text:
          - Operating system error number 13 in a file operation
          - The innodb_system data file 'ibdata1' must be writable
    fatal: true
    recovery: {text: 'mysqld: ready for connections'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The volume belongs to another user than the one that mysqld runs as.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - Set fsGroup, or change the volume's owner in an init container where the storage ignores fsGroup.
    references: [https://dev.mysql.com/doc/refman/8.4/en/common-errors.html]
    tests:
      - fires: true
        log: |
          mysqld: Can't create/write to file '/var/lib/mysql/is_writable' (OS errno 13 - Permission denied)
      - fires: false
        quiet: true
        because: it is only advice
        log: |
          2026-03-01T10:00:00.000000Z 0 [Warning] [MY-011810] [Server] Insecure configuration for --pid-file: Location '/var/run/mysqld' in the path is accessible to all OS users.

  - id: mysql.connections-dropped
    title: '{{ or .workload "A client" }} keeps losing its connections to MySQL'
    severity: warning
    confidence: medium
    precedence: general
    match:
      text:
        - MySQL server has gone away
        - Lost connection to MySQL server during query
    for: 5m
    caused_by: [upstream.unreachable]
    explanation: >-
      The server restarts, or it or a proxy closes connections that the client's pool keeps idle for longer than
      wait_timeout. A statement over max_allowed_packet ends the same way.
    checks:
      - >-
        mysql -u root -p -e 'show global status like "Uptime"; select @@wait_timeout' # in the MySQL pod
    fixes:
      - >-
        If the uptime is short, find why the server restarts. Otherwise keep the pool's maximum lifetime under the
        timeout.
    references: [https://dev.mysql.com/doc/refman/8.4/en/gone-away.html]
    tests:
      - fires: true
        log: |
          SQLSTATE[HY000]: General error: 2006 MySQL server has gone away
      - fires: false
        quiet: true
        excerpt: false
        because: it reconnected
        log: |
          2026-03-01T10:00:00Z WARN MySQL server has gone away, reconnecting

  - id: mysql.data-corrupt
    title: MySQL's InnoDB files are damaged
    component: mysql
    severity: warning
    match:
      text:
        - Database page corruption on disk
        - 'InnoDB: Missing MLOG_CHECKPOINT'
        - Your database may be corrupt or you may have copied the InnoDB
        - because data files are corrupt or the database was not shut down cleanly
        - Bad magic header in tc log
    lasts: 1h
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Pages or the redo log were lost or only partly written: a full volume, storage that ignores fsync, two servers on
      one volume, or a copy taken from a running server.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=50
    fixes:
      - >-
        Snapshot the volume, then restore a backup or clone a replica. innodb_force_recovery is for dumping the data
        from a copy.
    references: [https://dev.mysql.com/doc/refman/8.4/en/forcing-innodb-recovery.html]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00.000000Z 0 [ERROR] [MY-011906] [InnoDB] Database page corruption on disk or a failed file read of page [page id: space=4, page number=9].
      - fires: false
        quiet: true
        because: it recovers by itself
        log: |
          2026-03-01T10:00:00.000000Z 0 [System] [MY-010229] [Server] Starting XA crash recovery...

  - id: mysql.replication-stopped
    title: 'A MySQL replica has stopped replicating{{ with .why }}: {{ . }}{{ end }}'
    component: mysql
    severity: warning
    match:
      pattern:
        - 'Got fatal error 1236 from (?:master|source) when reading data from binary log: ''(?<why>[^''.]{1,120})'
        - 'Error running query, (?:slave|replica) SQL thread aborted'
    lasts: 1h
    explanation: >-
      The source has purged binary logs that the replica still needs, or a change cannot be applied because their data
      differ. The replica serves ever older data.
    checks:
      - >-
        mysql -u root -p -e 'show replica status\G' # in the MySQL pod
    fixes:
      - >-
        Once Last_IO_Error or Last_SQL_Error in the check confirms it, and the source is healthy, clone the replica
        again. Keep binary logs for longer, and keep replicas read-only.
    references: [https://dev.mysql.com/doc/refman/8.4/en/replication-problems.html]
    tests:
      - fires: true
        says: purged
        log: |
          2026-03-01T10:00:00.000000Z 0 [ERROR] [MY-013114] [Repl] Replica I/O for channel '': Got fatal error 1236 from source when reading data from binary log: 'Cannot replicate because the source purged required binary logs.'
      - fires: false
        quiet: true
        because: it was stopped on purpose
        log: |
          2026-03-01T10:00:00.000000Z 0 [Note] [MY-010596] [Repl] Error reading relay log event for channel '': replica SQL thread was killed

  - id: mysql.galera-no-primary
    title: The Galera cluster has no primary component, so no node serves
    component: mysql
    severity: warning
    match:
      text:
        - It may not be safe to bootstrap the cluster from this node
        - failed to reach primary view
        - WSREP has not yet prepared node for application use
    for: 1m
    recovery: {text: 'Synchronized with group, ready for connections'}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      All nodes stopped, or a majority was lost. Galera waits to be told which node has the latest data.
    checks:
      - >-
        cat /var/lib/mysql/grastate.dat # on every Galera node's volume; where seqno is -1, mysqld --wsrep-recover gives it
    fixes:
      - Bootstrap from the node with the highest seqno, and from no other, since the rest lose what it lacks.
    references: [https://galeracluster.com/library/documentation/crash-recovery.html]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00 0 [ERROR] WSREP: It may not be safe to bootstrap the cluster from this node. It was not the last one to leave the cluster
      - fires: false
        quiet: true
        because: it joined
        log: |
          2026-03-01 10:00:00 2 [Note] WSREP: Synchronized with group, ready for connections

  - id: mysql.lock-waits
    title: Transactions in MySQL keep timing out on locks
    component: mysql
    severity: warning
    confidence: medium
    scope: cluster
    match:
      text: Lock wait timeout exceeded; try restarting transaction
    for: 5m
    explanation: >-
      Another transaction holds the rows or the table for longer than the timeout. Often it was left open, or is a
      migration.
    checks:
      - >-
        mysql -u root -p -e 'select * from sys.innodb_lock_waits\G' # in the MySQL pod
    fixes:
      - >-
        End the blocking transaction with `KILL` and the check's blocking_pid, which rolls its work back. Keep
        transactions short.
    references: [https://dev.mysql.com/doc/refman/8.4/en/innodb-locking.html]
    tests:
      - fires: true
        log: |
          java.sql.SQLException: Lock wait timeout exceeded; try restarting transaction
      - fires: false
        quiet: true
        because: a client only left
        log: |
          2026-03-01T10:00:00.000000Z 0 [Note] [MY-010914] [Server] Aborted connection 41 to db: 'shop' user: 'cart' host: '10.44.0.7' (Got an error reading communication packets).

  - id: mysql.packet-too-large
    title: A statement is larger than MySQL's max_allowed_packet
    component: mysql
    severity: warning
    scope: cluster
    match:
      pattern: '(?:Got a packet bigger than ''max_allowed_packet|Packet for query is too large)'
    for: 2m
    explanation: >-
      The server refuses the statement and closes the connection.
    checks:
      - >-
        mysql -u root -p -e 'select @@max_allowed_packet' # in the MySQL pod
    fixes:
      - Send smaller batches, or raise max_allowed_packet on the server and in the driver.
    references: [https://dev.mysql.com/doc/refman/8.4/en/packet-too-large.html]
    tests:
      - fires: true
        log: |
          ERROR 1153 (08S01): Got a packet bigger than 'max_allowed_packet' bytes
      - fires: false
        quiet: true
        because: it is only the setting
        log: |
          max_allowed_packet=64M
