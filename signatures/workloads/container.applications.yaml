version: 1
signatures:
  - id: container.service-variable-clash
    title: A Service's automatic environment variable overrides an application setting
    severity: warning
    match:
      pattern:
        - '(?:invalid literal for int\(\) with base 10: ''|NumberFormatException: For input string: "|strconv\.(?:Atoi|ParseInt|ParseUint): parsing ")tcp://'
        - 'address \S{0,40}?tcp://[\d.]+:\d+: too many colons in address'
        - 'type=int_parsing, input_value=.tcp://[\d.]+:\d+'
        - '(?:listen EACCES: permission denied |Received type string \(.)tcp://[\d.]+:\d+'
    unhandled: true
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      For each Service, Kubernetes sets NAME_PORT=tcp://address:port in the namespace's pods. The application reads a
      variable of that very name and expects a number.
    checks:
      - kubectl get services -n {{ .namespace }}
    fixes:
      - >-
        Set `enableServiceLinks: false` in the pod, set the variable yourself, or rename the Service.
    references: [https://kubernetes.io/docs/tutorials/services/connect-applications-service/]
    tests:
      - fires: true
        log: |
          ValueError: invalid literal for int() with base 10: 'tcp://10.96.4.7:6379'
      - fires: true
        log: |
          listen tcp: address :tcp://10.96.4.7:8080: too many colons in address
      - fires: true
        log: |
          Input should be a valid integer [type=int_parsing, input_value='tcp://10.96.4.7:9000', input_type=str]
      - fires: false
        because: another bad number
        log: |
          ValueError: invalid literal for int() with base 10: 'six'
      - fires: true
        log: |
          Error: listen EACCES: permission denied tcp://10.96.4.7:8080
      - fires: true
        log: |
          RangeError [ERR_SOCKET_BAD_PORT]: Port should be >= 0 and < 65536. Received type string ('tcp://10.96.4.7:8080').

  - id: container.environment-too-large
    title: '{{ or .pod "The container" }}''s environment or arguments are too large to start it'
    severity: warning
    match:
      pattern: 'exec (?:/\S+|user process caused):? "?argument list too long'
    fatal: true
    causes: [pod.crash-loop, pod.start-failed]
    explanation: >-
      The kernel limits one variable to 128 KiB, and all of them together. A large ConfigMap or Secret is loaded with
      envFrom, or thousands of Services in the namespace each add their variables.
    checks:
      - kubectl get services -n {{ .namespace }} --no-headers | wc -l
    fixes:
      - >-
        Mount large values as files, and set `enableServiceLinks: false`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/]
    tests:
      - fires: true
        log: |
          exec /usr/bin/cart: argument list too long
      - fires: false
        because: a shell glob overflowed
        log: |
          sh: 1: rm: Argument list too long

  - id: container.cpu-lacks-avx
    title: The node's CPU has no AVX instructions, which this MongoDB version needs
    severity: warning
    match:
      text: requires a CPU with AVX support
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      MongoDB 5 and later crash with an illegal instruction (exit code 132) without AVX. In a virtual machine, a generic
      CPU model such as kvm64 hides it.
    checks:
      - 'grep -c -w avx /proc/cpuinfo # on the node'
    fixes:
      - Set the VM's CPU type to host, or run on newer hardware.
    references: [https://www.mongodb.com/docs/manual/administration/production-notes/]
    tests:
      - fires: true
        log: |
          WARNING: MongoDB 5.0+ requires a CPU with AVX support, and your current system does not appear to have that!
      - fires: false
        because: this is only a hint
        log: |
          This TensorFlow binary is optimized to use available CPU instructions: AVX2 FMA

  - id: container.heap-exhausted
    title: '{{ or .pod "The application" }} has run out of its own heap memory'
    severity: warning
    match:
      text:
        - 'java.lang.OutOfMemoryError: Java heap space'
        - 'OutOfMemoryError: GC overhead limit'
        - JavaScript heap out of memory
    lasts: 10m
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The JVM or Node.js reached its heap limit, which is separate from the container's memory limit. By default a JVM
      takes only a quarter of that.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].resources}'
    fixes:
      - Raise the heap (-XX:MaxRAMPercentage, --max-old-space-size) within the container's limit, or find the leak.
    references: [https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/]
    tests:
      - fires: true
        log: |
          Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      - fires: false
        because: only an option is echoed
        log: |
          Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError

  - id: container.data-version-mismatch
    title: The data on the volume was written by another major version of Postgres
    severity: warning
    match:
      text: database files are incompatible with server
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The image moved to a new PostgreSQL major version, often through a floating tag, and cannot open the old data
      directory. The data is intact.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Pin the previous version, then migrate with pg_upgrade or a dump.
    references: [https://www.postgresql.org/docs/current/upgrading.html]
    tests:
      - fires: true
        log: |
          2025-03-01 10:00:00.000 UTC [1] FATAL:  database files are incompatible with server
      - fires: false
        because: it started
        log: |
          2025-03-01 10:00:00.000 UTC [1] LOG:  database system is ready to accept connections

  - id: container.database-password-stale
    title: A database rejects an application's password
    severity: info
    match:
      text:
        - Login failed for user '
        - 'ORA-01017: invalid'
        - and/or password are incorrect
        - 'Authentication failed: password is incorrect'
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The password in the Secret is not the one that the database stores. A database image sets it only on an empty
      volume, so a reinstalled chart that generates a new one no longer matches the kept claim.
    checks:
      - 'kubectl get secrets,pvc -n {{ .namespace }} # compare their ages'
    fixes:
      - Put the original password back into the Secret, or change it in the database.
    references: [https://kubernetes.io/docs/concepts/configuration/secret/]
    tests:
      - fires: true
        log: |
          Microsoft.Data.SqlClient.SqlException (0x80131904): Login failed for user 'cart'.
      - fires: false
        because: it logged in
        log: |
          LOG:  connection authorized: user=cart database=shop

  - id: container.code-missing
    title: '{{ or .pod "The container" }}''s program cannot find its own script, class or module'
    severity: warning
    precedence: general
    match:
      - text:
          - Could not find or load main class
          - Unable to access jarfile
          - no main manifest attribute, in
          - 'ModuleNotFoundError: No module named'
          - 'Error: Cannot find module '''
          - 'python: can''t open file'
          - 'python3: can''t open file'
      - pattern:
          - '(?:bin/python[\d.]*: No module named |Error while finding module specification for |Error \[ERR_MODULE_NOT_FOUND\]: Cannot find |cannot load such file -- \S+ \(LoadError\)|Could not open input file: )'
          - '/usr/bin/env: \W{1,3}(?:ba)?sh\S{1,4}r\W{1,3}: No such file'
          - '(?m)^/bin/(?:ba)?sh: (?:line )?1: [\w./-]+: (?:command )?not found'
      - pattern:
          - 'entrypoint\.sh: (?:line )?\d+: exec: \S+ not found'
          - '/bin/sh: 0: (?:Can''t|cannot) open \S'
          - '\[FATAL tini \(\d+\)\] exec \S+ failed: No such file'
    unhandled: true
    for: 30s
    causes:
      - {signature: pod.crash-loop, scope: pod}
    explanation: >-
      The file or dependency is missing from the image or unreadable for its user, the command, class path
      or working directory is wrong, a volume is mounted over the code, or a script has Windows line endings.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E -A3 'image:|command:|mountPath'
    fixes:
      - Rebuild the image with the missing piece, or correct the command or the mount.
    references:
      - https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
    tests:
      - fires: true
        log: |
          /opt/venv/bin/python3: No module named shop
      - fires: true
        log: |
          Error: Unable to access jarfile /srv/cart.jar
      - fires: false
        quiet: true
        because: an optional module
        log: |
          INFO optional module uvloop is not installed, using asyncio
      - fires: true
        log: |
          /docker-entrypoint.sh: line 10: exec: cart: not found
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2026-03-01 10:00:00,000 WARNING no fast JSON library, using the standard one
          Traceback (most recent call last):
            File "/app/codec.py", line 8, in load
              import orjson
          ModuleNotFoundError: No module named 'orjson'
          2026-03-01 10:00:01,000 INFO serving on :8080

  - id: container.database-unreachable
    title: '{{ or .workload "An application" }} cannot connect to its database or broker'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      # These name no target. Lines that do are upstream.unreachable's.
      text:
        - 'could not connect to server: Connection'
        - Is the server running on that host and accepting
        - Communications link failure
        - Broker may not be available
        - 'SQLSTATE[HY000] [2002] Connection'
        - Unable to connect to any of the specified MySQL hosts
        - It was not possible to connect to the redis server
        - None of the specified endpoints were reachable
        - client has run out of available brokers to talk to
        - Timed out waiting for a node assignment
        - kafka.errors.NoBrokersAvailable
        - 'KafkaJSConnectionError: Connection'
        - pika.exceptions.AMQPConnectionError
        - 'ServerSelectionError: Server selection timed out'
        - 'error communicating with database: Connection refused'
        - 'Connection error caused by: NewConnectionError'
    for: 3m
    causes:
      - {signature: [pod.crash-loop, pod.probe-failed, pod.not-ready], scope: pod}
    explanation: >-
      The connection is refused or times out. The server is down or not ready, its Service has no endpoints, a
      NetworkPolicy blocks the port, or the address is wrong: localhost in a pod is only that pod.
    checks:
      - kubectl -n {{ .namespace }} get endpointslices
    fixes:
      - Bring that server up, or set the application's host to its Service name.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
    tests:
      - fires: true
        log: |
          com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure
      - fires: false
        because: it connects and is turned away
        log: |
          FATAL:  password authentication failed for user "cart"

  - id: container.capability-missing
    title: '{{ or .pod "The container" }} lacks a Linux capability that its program needs'
    severity: warning
    confidence: medium
    precedence: general
    match:
      - text:
          - 'setgroups: Operation not permitted'
          - 'setgroups(): Operation not permitted'
          - 'RTNETLINK answers: Operation not permitted'
          - 'error: failed switching to'
          - The "no new privileges" flag is set
      - pattern:
          - '\[emerg\] .*?(?:chown|setgid|setuid|initgroups)\(.*?failed \(1: Operation not permitted'
          - '(?m)^exec /\S+: operation not permitted'
      - pattern: exec user process caused:? "?operation not permitted
    for: 30s
    causes:
      - {signature: pod.crash-loop, scope: pod}
    explanation: >-
      The program changes user, ownership or the network, or its binary carries file capabilities, but the
      securityContext drops those capabilities or forbids privilege escalation. With an old Docker, SELinux denies the
      exec of any container that sets no-new-privileges.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 securityContext
    fixes:
      - >-
        Add back only the capability that it needs (CHOWN, SETUID, SETGID, NET_ADMIN, NET_BIND_SERVICE), or use an image
        made to run unprivileged.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/#set-capabilities-for-a-container
    tests:
      - fires: true
        log: |
          2025/03/01 10:00:00 [emerg] 1#1: chown("/var/cache/nginx/client_temp", 101) failed (1: Operation not permitted)
      - fires: false
        because: a read-only root
        log: |
          2025/03/01 10:00:00 [emerg] 1#1: mkdir() "/var/cache/nginx/client_temp" failed (30: Read-only file system)
      - fires: true
        log: |
          standard_init_linux.go:211: exec user process caused "operation not permitted"

  - id: container.data-corrupt
    title: '{{ or .pod "The application" }}''s data on its volume is corrupt'
    severity: warning
    confidence: medium
    match:
      text:
        - CorruptIndexException
        - 'SQLITE_CORRUPT: database disk image'
        - 'DatabaseError: database disk image is malformed'
        - 'leveldb: manifest corrupted'
        - 'opening storage failed: invalid block sequence'
    for: 30s
    causes:
      - {signature: pod.crash-loop, scope: pod}
    explanation: >-
      The database refuses to start from its files. They were damaged by an unclean shutdown, a full volume, a storage
      fault, or two instances writing to one volume.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=50
    fixes:
      - >-
        Copy or snapshot the volume first. Restore a backup only once a full disk, wrong permissions and a change of the
        database's version are ruled out, since later writes are lost. The database's own repair tools can discard data
        too.
    references:
      - https://kubernetes.io/docs/concepts/storage/volume-snapshots/
    tests:
      - fires: true
        log: |
          org.apache.lucene.index.CorruptIndexException: codec footer mismatch (file truncated?)
      - fires: false
        quiet: true
        because: it recovers by itself
        log: |
          2025-03-01 10:00:00.000 UTC [21] LOG:  database system was not properly shut down; automatic recovery in progress

  - id: container.data-locked
    title: Another instance holds the lock on the application's data
    severity: warning
    match:
      text:
        - 'lock DB directory: resource temporarily unavailable'
        - Unable to lock ./ibdata1
        - failed to obtain node locks
        - Unable to lock the lock file
        - Can't lock aria control file
        - Another mongod instance is already running on
        - Failed to acquire lock on file .lock
    for: 1m
    causes:
      - {signature: pod.crash-loop, scope: pod}
    explanation: >-
      Two pods use the same volume, as happens when a Deployment rolls while the old pod still runs, or an NFS server
      keeps a stale lock.
    checks:
      - >-
        kubectl -n {{ .namespace }} describe pvc | grep -A2 -E '^Name:|^Used By:' # two pods on one claim?
    fixes:
      - >-
        Stop the other pod, and use the Recreate strategy or a StatefulSet. Remove a lock file only when no instance
        runs.
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#recreate-deployment
    tests:
      - fires: true
        log: |
          level=error msg="opening storage failed: lock DB directory: resource temporarily unavailable"
      - fires: false
        quiet: true
        because: it opened
        log: |
          level=info msg="TSDB started"

  - id: container.raft-log-lost
    title: '{{ or .pod "The application" }}''s Raft log ends before what it has already committed'
    severity: warning
    precedence: general
    match:
      pattern: '(?:hs\.commit|to_commit) \d+ is out of range \['
    fatal: true
    causes: [{signature: [process.fatal-error, pod.crash-loop], scope: pod}]
    explanation: >-
      Entries of its write-ahead log are lost, so it refuses to start. The volume was emptied or restored in part, or its
      storage does not honour fsync, as mounts of an object store may not.
    checks:
      - 'kubectl -n {{ .namespace }} get pvc # which storage class holds its data?'
    fixes:
      - If the other members are healthy, replace this one and let it copy their data. Otherwise restore a backup.
      - Keep the data on block storage.
    references: [https://github.com/tikv/raft-rs]
    tests:
      - fires: true
        log: |
          ERROR store: to_commit 31 is out of range [last_index 0], raft_id: 2
      - fires: false
        because: this is no Raft log
        log: |
          ERROR store: page 31 is out of range [0, 9]
