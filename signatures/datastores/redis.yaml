version: 1
signatures:
  - id: redis.memory-full
    title: Redis has reached maxmemory, and refuses writes
    component: redis
    severity: warning
    scope: cluster
    match:
      text: command not allowed when used memory
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The eviction policy is noeviction, or a volatile one and no key has an expiry. Reads still work.
    checks:
      - >-
        redis-cli info memory | grep -E 'used_memory_human|maxmemory' # in the Redis pod; set REDISCLI_AUTH if it wants a password
      - 'redis-cli --bigkeys # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - >-
        Raise maxmemory and the container's limit with it, or drain the queue that grows. Set `maxmemory-policy
        allkeys-lru` only if every key is a cache entry.
    references: [https://redis.io/docs/latest/develop/reference/eviction/]
    tests:
      - fires: true
        log: |
          ReplyError: OOM command not allowed when used memory > 'maxmemory'.
      - fires: false
        quiet: true
        because: it is only advice
        log: |
          1:M 01 Mar 2026 10:00:00.000 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition.

  - id: redis.password-rejected
    title: >-
      Redis {{ if .none }}wants a password, and gets none from{{ else if .unwanted }}has no password, and gets one
      from{{ else }}rejects the password of{{ end }} {{ or .workload "a client" }}
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:invalid username-password pair|ERR invalid password)'
        - '(?<none>NOAUTH (?:Authentication required|HELLO must be called)|AuthenticationError: Authentication required)'
        - '(?<unwanted>called without any password configured|Client sent AUTH, but no password is set)'
      except: 'MASTER|PRIMARY'
    by: [namespace]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client's Secret and the server's requirepass or ACL differ. A chart that generates the password makes a new
      one when it is reinstalled, or rendered by Argo CD, and a pod reads it only when it starts.
    checks:
      - 'kubectl get secrets,pods -n {{ .namespace }} # compare their ages'
    fixes:
      - Give both sides the same existing Secret, and restart the one that has the old value.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/security/]
    tests:
      - fires: true
        says: rejects the password
        log: |
          redis.exceptions.ResponseError: WRONGPASS invalid username-password pair or user is disabled.
      - fires: true
        says: gets none
        log: |
          ReplyError: NOAUTH Authentication required.
      - fires: false
        quiet: true
        because: it is only advice
        log: |
          Warning: Using a password with '-a' or '-u' option on the command line interface may not be safe.

  - id: redis.connections-exhausted
    title: Redis has too many connections, and turns new ones away
    component: redis
    severity: warning
    scope: cluster
    match:
      pattern: 'max number of clients (?:\+ cluster connections )?reached'
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      maxclients is reached. Clients leak connections or open one for each request, or a low limit on open files has
      lowered it.
    checks:
      - >-
        redis-cli client list | grep -o ' addr=[^:]*' | sort | uniq -c | sort -rn | head # in the Redis pod; set REDISCLI_AUTH if it wants a password
    fixes:
      - Use a bounded pool in the client that holds the most, and set an idle `timeout` or raise maxclients.
    references: [https://redis.io/docs/latest/develop/reference/clients/]
    tests:
      - fires: true
        log: |
          ReplyError: ERR max number of clients reached
      - fires: false
        quiet: true
        because: it raised its own limit
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Increased maximum number of open files to 10032 (it was originally set to 1024).

  - id: redis.cannot-persist
    title: Redis cannot save to its disk{{ with .why }} ({{ . }}){{ end }}, and refuses writes
    component: redis
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Failed opening the (?:temp )?RDB file .{0,200}? for saving: (?<why>[\w -]+)'
        - 'Can''t save in background: fork: (?<why>[\w ]+)'
        - 'Errors writing to the AOF file: (?<why>[\w /-]+)'
        - 'is configured to save RDB snapshots, but'
    for: 30s
    recovery: {text: [Background saving terminated with success, AOF write error looks solved], scope: cluster}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The last snapshot or append failed, and Redis stops writes so that this is noticed. The volume is full, read-only
      or not writable for its user, or there is no memory to fork.
    checks:
      - 'redis-cli info persistence; redis-cli config get dir # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - >-
        Make room on the volume, or correct its ownership with fsGroup. A `dir` that you did not set means that somebody
        else has access.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/persistence/]
    tests:
      - fires: true
        says: Permission denied
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Failed opening the temp RDB file temp-41.rdb (in server root dir /data) for saving: Permission denied
      - fires: true
        log: |
          MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.
      - fires: false
        quiet: true
        because: it is only slow
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Asynchronous AOF fsync is taking too long (disk is busy?).

  - id: redis.aof-corrupt
    title: Redis cannot start, because its append-only file is corrupt
    component: redis
    severity: warning
    match:
      text:
        - Bad file format reading the append only file
        - Unexpected end of file reading the append only file
    fatal: true
    recovery: {text: Ready to accept connections}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The file was damaged by a crash, a full volume or a storage fault, and Redis exits each time that it reads it.
    checks:
      - 'redis-check-aof /data/appendonlydir/appendonly.aof.manifest # on its volume; before Redis 7, /data/appendonly.aof. It changes nothing'
    fixes:
      - >-
        Copy the data directory first. Then restore from a replica or a backup, or run `redis-check-aof --fix`, which
        drops everything after the damage.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/persistence/]
    tests:
      - fires: true
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Bad file format reading the append only file appendonly.aof.4.incr.aof: make a backup of your AOF file
      - fires: false
        quiet: true
        because: it dropped a torn last command
        log: |
          1:M 01 Mar 2026 10:00:00.000 # AOF loaded anyway because aof-load-truncated is enabled

  - id: redis.snapshot-unreadable
    title: Redis cannot load its snapshot{{ with .version }}, which is in the newer RDB format {{ . }}{{ end }}
    component: redis
    severity: warning
    match:
      pattern:
        - 't handle RDB format version (?<version>\d+)'
        - '(?:Short read or OOM loading DB|Wrong RDB checksum|Wrong signature trying to load DB)'
    fatal: true
    recovery: {text: Ready to accept connections}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      {{ if .version }}A newer Redis wrote it, and the image was rolled back or changed to Valkey, which cannot read the
      files of Redis 7.4 and later. The data is intact.{{ else }}The file is cut short or damaged.{{ end }}
    checks:
      - 'redis-check-rdb /data/dump.rdb # on its volume'
    fixes:
      - Run the version that wrote the file. If it is damaged, keep a copy and restore from a replica or a backup.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/persistence/]
    tests:
      - fires: true
        says: format 12
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Can't handle RDB format version 12
      - fires: false
        quiet: true
        because: it loaded
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Loading RDB produced by version 7.2.4

  - id: redis.data-not-writable
    title: Redis cannot start, because it may not write to its data directory
    component: redis
    severity: warning
    match:
      pattern: '(?:t open the append-only file|t open or create append-only dir|t open the append log file|Fatal error loading the DB).{0,200}?(?:Permission denied|Read-only file system)'
    fatal: true
    recovery: {text: Ready to accept connections}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The volume belongs to another user than the one that Redis runs as, or is mounted read-only.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - Set fsGroup, or change the volume's owner in an init container where the storage ignores fsGroup.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/persistence/]
    tests:
      - fires: true
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Can't open or create append-only dir appendonlydir: Permission denied
      - fires: false
        quiet: true
        because: it created the file
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Creating AOF base file appendonly.aof.1.base.rdb on server start

  - id: redis.setting-invalid
    title: Redis cannot start, because its configuration file has an error
    component: redis
    severity: warning
    match:
      text: FATAL CONFIG FILE ERROR
    fatal: true
    recovery: {text: Ready to accept connections}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The next lines quote the directive. It is unknown to this version, or lacks its value, as requirepass does when
      its variable is empty.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=10
    fixes:
      - Correct the directive that the log quotes, or the Secret that fills it.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/config/]
    tests:
      - fires: true
        log: |
          *** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***
      - fires: false
        quiet: true
        because: it uses its defaults
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Warning: no config file specified, using the default config.

  - id: redis.read-only
    title: Writes go to a Redis replica, which is read-only
    component: redis
    severity: warning
    scope: cluster
    match:
      text:
        - t write against a read only replica
        - t write against a read only slave
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client uses a Service that includes the replicas, or kept its connection to the old master after a failover.
    checks:
      - 'redis-cli -h <host> role # with the host that the client has; set REDISCLI_AUTH if it wants a password'
    fixes:
      - Connect to the master's Service or through Sentinel, and reconnect on this error.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/replication/]
    tests:
      - fires: true
        log: |
          READONLY You can't write against a read only replica.
      - fires: false
        quiet: true
        because: a replica has synchronised
        log: |
          1:M 01 Mar 2026 10:00:00.000 * MASTER <-> REPLICA sync: Finished with success

  - id: redis.cluster-down
    title: The Redis cluster is down, because some hash slots have no master
    component: redis
    severity: warning
    scope: cluster
    match:
      pattern: 'CLUSTERDOWN (?:The cluster is down|Hash slot not served)'
    for: 1m
    recovery: {text: 'Cluster state changed: ok', scope: cluster}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A master failed with no replica to take over, the cluster was never created, or all pods restarted with new
      addresses and cannot find each other.
    checks:
      - 'redis-cli cluster info; redis-cli cluster nodes # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - Bring the missing master back. If the addresses are stale, introduce the nodes again with `CLUSTER MEET`.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/scaling/]
    tests:
      - fires: true
        log: |
          io.lettuce.core.RedisCommandExecutionException: CLUSTERDOWN The cluster is down
      - fires: false
        quiet: true
        because: it is up
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Cluster state changed: ok

  - id: redis.client-not-cluster-aware
    title: '{{ or .workload "A client" }} treats a Redis cluster as a single server'
    severity: warning
    match:
      pattern:
        - '(?:ReplyError: MOVED|ResponseError: MOVED|MovedDataException: MOVED|CommandError: MOVED|ExecutionException: MOVED) \d+ '
        - '(?:CROSSSLOT Keys in request|SELECT is not allowed in cluster mode)'
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A cluster spreads keys over its masters. The client must follow redirections, use only database 0, and keep the
      keys of one command in one slot.
    checks:
      - 'redis-cli info cluster # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - Turn on the client's cluster mode and use hash tags, or give it a Redis without clustering.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/reference/cluster-spec/]
    tests:
      - fires: true
        log: |
          ReplyError: MOVED 3999 10.44.0.7:6379
      - fires: false
        quiet: true
        because: redis-cli follows it
        log: |
          -> Redirected to slot [3999] located at 10.44.0.7:6379

  - id: redis.replication-failing
    title: A Redis replica cannot synchronise with its master
    component: redis
    severity: warning
    confidence: medium
    match:
      pattern:
        - '(?:Error condition on socket for SYNC|Unable to AUTH to MASTER|Timeout connecting to the MASTER|Unable to connect to MASTER|MASTER aborted replication with an error)'
        - 'flags=S .*? for overcoming of output buffer limits'
    for: 3m
    recovery: {text: ['sync: Finished with success', Successful partial resynchronization]}
    causes: [pod.not-ready, pod.probe-failed]
    explanation: >-
      The master is down or has a new address, masterauth is wrong, or the master drops the replica because its output
      buffer fills during a full synchronisation.
    checks:
      - 'redis-cli info replication # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - >-
        Point the replica at the current master by name, with the right masterauth. For a full buffer, raise
        `client-output-buffer-limit replica`.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/replication/]
    tests:
      - fires: true
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Error condition on socket for SYNC: No route to host
      - fires: false
        quiet: true
        because: it caught up
        log: |
          1:M 01 Mar 2026 10:00:00.000 # Error condition on socket for SYNC: Connection refused
          1:S 01 Mar 2026 10:00:05.000 * MASTER <-> REPLICA sync: Finished with success

  - id: redis.sentinel-no-master
    title: Redis Sentinel cannot elect a master
    component: redis
    severity: warning
    scope: cluster
    match:
      text:
        - -failover-abort-no-good-slave
        - -failover-abort-not-elected
        - All sentinels are unreachable
        - 'MasterNotFoundError: No master found for'
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Too few sentinels reach each other, or no replica is fit to be promoted. They often remember the addresses of pods
      that are gone.
    checks:
      - >-
        redis-cli -p 26379 info sentinel # in a sentinel's pod; set REDISCLI_AUTH if it wants a password
    fixes:
      - Bring a majority of sentinels and a replica back, and have them announce host names instead of pod addresses.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/sentinel/]
    tests:
      - fires: true
        log: |
          1:X 01 Mar 2026 10:00:00.000 # -failover-abort-no-good-slave master shop 10.44.0.7 6379
      - fires: false
        quiet: true
        because: it failed over
        log: |
          1:X 01 Mar 2026 10:00:00.000 # +switch-master shop 10.44.0.7 6379 10.44.1.9 6379

  - id: redis.still-loading
    title: Redis is still loading its data, and serves nothing
    component: redis
    severity: warning
    confidence: medium
    scope: cluster
    match:
      text: is loading the dataset in memory
    for: 5m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A large file takes minutes to load. If it never ends, a liveness probe or the memory limit kills Redis first, or a
      replica keeps synchronising again.
    checks:
      - 'redis-cli info persistence | grep loading # in the Redis pod; set REDISCLI_AUTH if it wants a password'
    fixes:
      - Give it a startup probe that allows for the load, and enough memory for the whole dataset.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/persistence/]
    tests:
      - fires: true
        log: |
          LOADING Redis is loading the dataset in memory
      - fires: false
        quiet: true
        because: it has loaded
        log: |
          1:M 01 Mar 2026 10:00:00.000 * DB loaded from disk: 0.412 seconds

  - id: redis.protected-mode
    title: Redis accepts no client from another pod, because it has no password
    component: redis
    severity: warning
    scope: cluster
    match:
      text: Redis is running in protected mode
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      With protected-mode on and no password, Redis serves only the loopback interface.
    checks:
      - 'redis-cli config get protected-mode # in the server''s pod'
    fixes:
      - Set a password with `requirepass`, and give it to the clients.
    references: [https://redis.io/docs/latest/operate/oss_and_stack/management/security/]
    tests:
      - fires: true
        log: |
          DENIED Redis is running in protected mode because protected mode is enabled and no password is set for the default user.
      - fires: false
        quiet: true
        because: it started
        log: |
          1:M 01 Mar 2026 10:00:00.000 * Running mode=standalone, port=6379.
