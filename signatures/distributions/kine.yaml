version: 1
signatures:
  - id: kine.slow-sql
    title: The SQL datastore behind kine is too slow
    component: kine
    severity: warning
    match:
      text:
        - Slow SQL (started
        - 'Slow SQL: SELECT'
        - 'Slow SQL: INSERT'
        - 'Slow SQL: DELETE'
        - 'Slow SQL: UPDATE'
        - 'Compact failed: failed to compact to revision'
      except: 'disk image is malformed|disk is full|connection refused'
    for: 2m
    causes:
      - leader-election.lost
      - {signature: [etcd.not-responding, apiserver.not-responding], scope: cluster}
    explanation: >-
      Queries to the datastore (SQLite's state.db, or MySQL or PostgreSQL) take over a second. The disk or database
      server is slow or overloaded, or compaction has fallen behind and the kine table has grown huge.
    checks:
      - 'sudo ls -lh /var/lib/rancher/k3s/server/db/ # on the node'
      - 'iostat -x 2 3 # on the node'
    fixes:
      - >-
        Move the datastore to an SSD or a larger database. If it has grown to gigabytes, stop the server, back it up,
        and compact and vacuum it.
    references: [https://github.com/k3s-io/kine]
    tests:
      - fires: true
        log: |
          level=info msg="Slow SQL (started: 2024-05-01 10:00:00 +0000 UTC) (total time: 6.2s): SELECT MAX(id) FROM kine"
      - fires: false
        because: routine work
        log: |
          level=info msg="COMPACT deleted 412 rows from 1000 revisions in 48ms"
      - fires: true
        log: |
          level=warning msg="Slow SQL: SELECT MAX(id) FROM kine" duration=6.2s name=CurrentRevision started="2025-03-01T10:00:00Z"
      - fires: true
        log: |
          level=error msg="Compact failed: failed to compact to revision 90210: context deadline exceeded"
      - fires: false
        because: compaction failed on damage, not on time
        log: |
          level=error msg="Compact failed: failed to compact to revision 90210: database disk image is malformed"

  - id: kine.database-corrupt
    title: The SQLite datastore is corrupt
    component: kine
    severity: critical
    match:
      - text:
          - database disk image is malformed
          - file is not a database
        pattern: 'kine|k3s|k0s|rpc error|preparing server|state\.db|storage endpoint|[Cc]ompact'
      - pattern: '/registry/.*?database disk image is malformed'
    for: 10s
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes:
      - {signature: [apiserver.storage-unavailable, etcd.not-responding, apiserver.not-responding], scope: cluster}
    explanation: >-
      SQLite finds damaged pages in state.db, typically after a power cut or on a worn SD card.
    checks:
      - 'sudo sqlite3 -readonly /var/lib/rancher/k3s/server/db/state.db ''PRAGMA integrity_check'' # on the node'
    fixes:
      - >-
        Stop the server and copy server/db somewhere safe. Restore a backup, or salvage it with sqlite3's `.recover`,
        which may lose rows.
    references: [https://docs.k3s.io/datastore/backup-restore]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: building kine: database disk image is malformed"
      - fires: false
        because: another program's database
        log: |
          grafana: query failed: database disk image is malformed
      - fires: true
        log: |
          Apr 12 08:15:02 edge-1 k3s[904]: time="2025-04-12T08:15:02Z" level=error msg="error while range on /registry/health : database disk image is malformed"

  - id: kine.database-locked
    title: The SQLite or dqlite datastore is locked and cannot keep up with writes
    component: kine
    severity: warning
    match:
      text: database is locked
      pattern: 'kine|k3s|k0s|dqlite|microk8s|rpc error|error in txn|/registry/|\(try: \d+\)'
    for: 1m
    causes:
      - leader-election.lost
      - {signature: [etcd.not-responding, apiserver.not-responding], scope: cluster}
    explanation: >-
      The datastore takes one writer at a time, and others give up waiting. The disk is slow, the database is bloated or
      overloaded, or another process holds the file.
    checks:
      - 'iostat -x 2 3 # on the node'
    fixes:
      - Use a faster disk, and reduce the write load. A busy cluster is better served by etcd.
    references: [https://docs.k3s.io/datastore]
    tests:
      - fires: true
        log: |
          level=error msg="error in txn: exec (try: 500): database is locked"
      - fires: false
        because: another program's database
        log: |
          grafana: query failed: database is locked

  - id: kine.connections-exhausted
    title: The external SQL datastore has run out of connections
    component: kine
    severity: critical
    precedence: exact
    scope: cluster
    match:
      pattern: '(?: /registry/|apiserver received an error|Error from server|error in txn).*?(?:too many clients already|remaining connection slots are reserved|too many connections for|Error 1040.{0,10}?Too many connections)'
    for: 1m
    causes: [kine.query-failed, apiserver.not-responding, apiserver.not-ready, leader-election.lost]
    explanation: >-
      Each server opens a connection for every query under way, and the database's max_connections limit is lower than
      that. API reads and writes fail whenever the limit is reached.
    checks:
      - >-
        psql -h <host> -U <user> -d <database> -c 'show max_connections' -c 'select count(*) from pg_stat_activity' # with the values of --datastore-endpoint; on MySQL: show processlist
    fixes:
      - Raise max_connections, which restarts PostgreSQL, or move to a larger database plan.
    references: [https://docs.k3s.io/datastore]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="error while range on /registry/leases/shop/cart : pq: sorry, too many clients already"
      - fires: true
        log: |
          Error from server: rpc error: code = Unknown desc = Error 1040: Too many connections
      - fires: false
        because: an application's own database is full
        log: |
          [pod/cart-0/cart] cannot save the basket: pq: sorry, too many clients already

  - id: kine.database-unreachable
    title: 'The server cannot use its external database{{ with .reason }}: {{ . }}{{ end }}'
    component: kine
    severity: critical
    precedence: exact
    match:
      pattern: '(?:creating storage endpoint|building kine|failed to create driver for \w+ endpoint): .*?(?<reason>connection refused|i/o timeout|no such host|no route to host|Access denied|password authentication failed|no pg_hba\.conf entry|SSL is not enabled|too many (?:connections|clients)|x509: )'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.start-failed]
    explanation: >-
      The MySQL or PostgreSQL datastore in --datastore-endpoint cannot be used ({{ .reason }}). The database is down or
      unreachable, or the address, credentials or TLS mode are wrong.
    checks:
      - 'sudo journalctl -u k3s --no-pager | grep -E ''storage endpoint|building kine'' | tail -3 # on the node'
    fixes:
      - >-
        Start the database, allow this host to connect, and correct the endpoint. Special characters in the password
        must be URL-encoded.
    references: [https://docs.k3s.io/datastore]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: building kine: dial tcp 10.4.0.40:3306: connect: connection refused"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: building kine: dial tcp 10.4.0.40:3306: connect: connection refused"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          level=fatal msg="failed to create driver for configured endpoint: dial tcp 10.4.0.40:5432: connect: connection refused"

  - id: kine.schema-refused
    title: 'The SQL datastore will not create the tables that k3s needs{{ with .reason }}: {{ . }}{{ end }}'
    component: k3s
    severity: critical
    precedence: exact
    match:
      pattern:
        - '(?:creating storage endpoint|building kine|failed to create driver for \w+ endpoint): .*?(?<reason>Specified key was too long|permission denied (?:for schema|to create database)|CREATE command denied|read-only transaction|--read-only option)'
    fatal: true
    recovery: {text: k3s is up and running}
    causes: [k3s.start-failed]
    explanation: >-
      kine reaches the database but cannot set up its schema ({{ .reason }}). MySQL is older than 5.7 or limits index
      keys to 767 bytes, the user may not create objects, or the endpoint is a read-only replica.
    checks:
      - 'sudo journalctl -u k3s | grep -i kine # on the node'
    fixes:
      - Use a supported, writable database, and make the user the owner of its schema.
    references: [https://docs.k3s.io/datastore]
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: building kine: Error 1071: Specified key was too long; max key length is 767 bytes"
      - fires: false
        because: the schema is in place
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Database tables and indexes are up to date"
      - fires: true
        log: |
          level=fatal msg="failed to create driver for configured endpoint: ERROR: permission denied for schema public (SQLSTATE 42501)"

  - id: kine.query-failed
    title: Queries to the SQL datastore (dqlite, SQLite or an external database) fail
    component: kine
    severity: critical
    confidence: medium
    precedence: general
    scope: cluster
    match:
      text:
        - 'desc = query (try:'
        - 'desc = exec (try:'
        - error while range on /registry/
        - failed to list /registry/
        - failed to create dqlite connection
        - 'error in txn: exec'
        - 'error in txn: query'
      except: 'context canceled|has been compact|key exists|future revision'
    for: 1m
    causes:
      - microk8s.not-running
      - apiserver.not-responding
      - apiserver.not-ready
      - leader-election.lost
    explanation: >-
      The API server keeps its objects in a SQL database through kine, and that database returns errors. It is corrupt,
      locked, without a leader (dqlite), out of disk space, or unreachable.
    checks:
      - 'sudo journalctl -u snap.microk8s.daemon-k8s-dqlite -u k3s --no-pager -n 60 # on the node'
    fixes:
      - >-
        Back up the datastore's directory first, then repair what the database's error names. Restore a backup only if
        the database is corrupt, since everything written after it is lost.
    references:
      - https://microk8s.io/docs/restore-quorum
    tests:
      - fires: true
        log: |
          Error from server: rpc error: code = Unknown desc = exec (try: 0): disk I/O error
      - fires: false
        quiet: true
        because: the caller went away
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="error while range on /registry/pods/ /registry/pods/: context canceled"
      - fires: false
        because: the client only has to list again
        quiet: true
        log: |
          time="2025-03-01T10:00:00Z" level=error msg="error while range on /registry/pods/ /registry/pods/: revision has been compact"
