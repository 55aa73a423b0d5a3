version: 1
signatures:
  - id: mongodb.login-rejected
    title: MongoDB rejects the login of {{ with .user }}the user {{ . }}{{ else }}a client{{ end }}
    component: mongodb
    severity: warning
    scope: cluster
    match:
      pattern:
        - '"msg":"(?:Authentication failed|Failed to authenticate)".*?"(?:principalName|user)":"(?<user>[^"]+)'
        - '(?:Mongo\w*Error|OperationFailure|\(AuthenticationFailed\)):? (?:bad auth ?: )?Authentication failed'
        - 'Exception authenticating MongoCredential'
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The password is wrong, or the user is defined in another database than the client's authSource. An image creates
      its users only on an empty volume, the root user in admin.
    checks:
      - 'kubectl get secrets,pods,pvc -n {{ .namespace }} # compare their ages'
    fixes:
      - Correct the client's Secret or add `authSource=admin`, and percent-encode the password in a URL.
    references: [https://www.mongodb.com/docs/manual/reference/connection-string/]
    tests:
      - fires: true
        log: |
          MongoServerError: Authentication failed.
      - fires: true
        says: user cart
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"ACCESS","id":5286307,"msg":"Failed to authenticate","attr":{"mechanism":"SCRAM-SHA-256","user":"cart","db":"shop"}}
      - fires: false
        quiet: true
        because: it is a probe
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"ACCESS","id":10483900,"msg":"Connection not authenticating","attr":{"client":"127.0.0.1:41000"}}

  - id: mongodb.not-authorized
    title: A client's MongoDB user may not run its commands{{ with .name }} on {{ . }}{{ end }}
    severity: warning
    match:
      pattern:
        - 'not authorized on (?<name>[\w-]+) to execute command'
        - '(?:Mongo\w*Error|OperationFailure|\(Unauthorized\)):? command \w+ requires authentication'
      except: '"c":"ACCESS"'
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client has not logged in, or its user has no role for that database.
    checks:
      - >-
        mongosh <connection-string> --eval 'db.runCommand({connectionStatus: 1})' # with the client's own; shows its user and roles
    fixes:
      - Put the credentials into the connection string, or grant the role.
    references: [https://www.mongodb.com/docs/manual/reference/built-in-roles/]
    tests:
      - fires: true
        says: on shop
        log: |
          MongoServerError: not authorized on shop to execute command { find: "orders" }
      - fires: false
        quiet: true
        because: a shell asks at every start
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"ACCESS","msg":"Checking authorization failed","attr":{"error":{"errmsg":"not authorized on admin to execute command { getLog: 1 }"}}}

  - id: mongodb.no-primary
    title: Clients find no primary in the MongoDB replica set
    component: mongodb
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern:
        - '(?:ReplicaSetNoPrimary|NotWritablePrimary|No primary available for writes|No replica set members match selector "Primary)'
        - 'Could not find host matching read preference \{ mode: "primary"'
      except: '"c":"(?:NETWORK|-|COMMAND|REPL)"|[Tt]opology ?[Dd]escription ?[Cc]hanged'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: [{signature: upstream.unreachable, scope: pod}]
    explanation: >-
      A majority of the members is down, the client dials one secondary directly, or it cannot resolve the members'
      names as the set lists them.
    checks:
      - >-
        mongosh --eval 'rs.status().members.map(m => [m.name, m.stateStr])' # in a MongoDB pod, with --username if it wants a login
    fixes:
      - Bring a majority back, and connect with all members' names and `replicaSet=`.
    references: [https://www.mongodb.com/docs/manual/tutorial/troubleshoot-replica-sets/]
    tests:
      - fires: true
        log: |
          server selection error: server selection timeout, current topology: { Type: ReplicaSetNoPrimary, Servers: [] }
      - fires: false
        quiet: true
        because: every start passes through it
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"NETWORK","msg":"RSM Topology Change","attr":{"topologyType":"ReplicaSetNoPrimary"}}

  - id: mongodb.not-in-replica-set
    title: A MongoDB server is not a member of any working replica set
    component: mongodb
    severity: warning
    match:
      text:
        - Our replica set config is invalid or we are not a member of it
        - Locally stored replica set configuration does not have a valid entry for the current node
        - no replset config has been received
    for: 5m
    recovery: {text: [Transition to primary complete, Sync source candidate chosen]}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      rs.initiate() never ran, or the stored configuration lists host names that are no longer this pod's, as after a
      restore into another namespace.
    checks:
      - >-
        mongosh --eval 'db.getSiblingDB("local").system.replset.findOne()' # in a MongoDB pod, with --username if it wants a login
    fixes:
      - >-
        Only for a new set, run `rs.initiate()`. For an existing one, restore the members' names or reconfigure it with
        the new ones.
    references: [https://www.mongodb.com/docs/manual/tutorial/troubleshoot-replica-sets/]
    tests:
      - fires: true
        log: |
          MongoServerError: Our replica set config is invalid or we are not a member of it
      - fires: false
        quiet: true
        because: it is a member
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"REPL","msg":"Found self in config"}

  - id: mongodb.member-too-stale
    title: A MongoDB secondary has fallen behind the end of the oplog
    component: mongodb
    severity: warning
    match:
      pattern: '[Tt]oo stale to (?:catch up|use candidate as a sync source)'
    for: 1m
    causes: [pod.not-ready]
    explanation: >-
      No other member still has the operations that it needs, so it stays in RECOVERING.
    checks:
      - >-
        mongosh --eval 'rs.status().members.map(m => [m.name, m.stateStr])' # in a MongoDB pod, with --username if it wants a login: is there a healthy primary?
    fixes:
      - >-
        Once the check shows a healthy primary, resynchronise this member by starting it on an empty data directory, and
        keep the old one until that ends. Enlarge the oplog so that it covers an outage.
    references: [https://www.mongodb.com/docs/manual/tutorial/resync-replica-set-member/]
    tests:
      - fires: true
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"E","c":"REPL","msg":"Too stale to catch up. Entering maintenance mode"}
      - fires: false
        quiet: true
        because: it follows
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"REPL","msg":"Sync source candidate chosen"}

  - id: mongodb.version-mismatch
    title: MongoDB cannot open data that another major version wrote
    component: mongodb
    severity: warning
    precedence: exact
    match:
      - pattern: '(?:Invalid|Found an invalid) featureCompatibilityVersion document'
      - text:
          - Wrong mongod version
          - This version of MongoDB is too recent to start up on the existing data files
    fatal: true
    recovery: {text: '"msg":"Waiting for connections"'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The image skipped a major version or went back one, or featureCompatibilityVersion was not raised after the last
      upgrade. It exits with code 62, and the data is intact.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - >-
        Pin the version that last ran. Upgrade one major version at a time, with setFeatureCompatibilityVersion after
        each.
    references: [https://www.mongodb.com/docs/manual/reference/command/setFeatureCompatibilityVersion/]
    tests:
      - fires: true
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"F","c":"CONTROL","id":20573,"msg":"Wrong mongod version","attr":{"error":"UPGRADE PROBLEM"}}
      - fires: false
        quiet: true
        because: it only states it
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"REPL","msg":"current featureCompatibilityVersion value","attr":{"featureCompatibilityVersion":"7.0"}}

  - id: mongodb.driver-mismatch
    title: The MongoDB driver of {{ or .workload "a client" }} does not support the server's version
    severity: warning
    match:
      - pattern: 'reports (?:maximum |minimum )?wire version \d+, but this version of'
      - text: Unsupported OP_QUERY command
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The driver has dropped a server this old, or the server has dropped the protocol of a driver this old.
    checks:
      - >-
        mongosh --eval 'db.version()' # in a MongoDB pod, with --username if it wants a login
    fixes:
      - Upgrade the older side, or roll back the one that changed.
    references: [https://www.mongodb.com/docs/drivers/]
    tests:
      - fires: true
        log: |
          MongoServerSelectionError: Server at mongo:27017 reports maximum wire version 6, but this version of the Node.js Driver requires at least 8
      - fires: false
        quiet: true
        because: it only states it
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"NETWORK","msg":"Initialized wire specification"}

  - id: mongodb.data-corrupt
    title: MongoDB's WiredTiger files are damaged
    component: mongodb
    severity: warning
    match:
      text:
        - 'WT_PANIC: WiredTiger library panic'
        - 'WT_TRY_SALVAGE: database corruption detected'
        - WiredTiger metadata corruption detected
    fatal: true
    recovery: {text: '"msg":"Waiting for connections"'}
    causes: [pod.crash-loop, pod.not-ready]
    caused_by: [volume.full]
    explanation: >-
      WiredTiger stopped on a file that it cannot read or write. That follows a storage fault, a full volume, two
      servers on one volume, or a copy taken from a running server.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous | grep -m5 'WiredTiger error'
    fixes:
      - >-
        Snapshot the volume, then resynchronise from another member or restore a backup. `mongod --repair` discards what
        it cannot read.
    references: [https://www.mongodb.com/docs/manual/tutorial/recover-data-following-unexpected-shutdown/]
    tests:
      - fires: true
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"E","c":"WT","msg":"WiredTiger error message","attr":{"message":"WT_TRY_SALVAGE: database corruption detected"}}
      - fires: false
        quiet: true
        because: it recovers by itself
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"W","c":"STORAGE","msg":"Recovering data from the last clean checkpoint."}

  - id: mongodb.files-not-accessible
    title: MongoDB cannot start, because the owner or mode of {{ or .path "its files" }} is wrong
    component: mongodb
    severity: warning
    match:
      pattern:
        - 'permissions on (?<path>/\S+) are too open'
        - 'Attempted to create a lock file on a read-only directory: %{PATH:path}'
        - 'Unable to (?:create/open the|read the storage engine metadata|determine status of) (?:lock )?file.{0,200}?Permission denied'
      except: '\.ssh/|\.pem\b'
    fatal: true
    recovery: {text: '"msg":"Waiting for connections"'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The data directory must be writable for MongoDB's user, and a key file readable by it alone. A Secret is mounted
      readable for all by default, and fsGroup adds the group.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E 'runAsUser|fsGroup|defaultMode'
    fixes:
      - Set fsGroup for the data. Copy a key file in an init container, and give the copy mode 400.
    references: [https://www.mongodb.com/docs/manual/tutorial/deploy-replica-set-with-keyfile-access-control/]
    tests:
      - fires: true
        says: /etc/mongo/key
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"ACCESS","msg":"Read security file failed","attr":{"error":{"errmsg":"permissions on /etc/mongo/key are too open"}}}
      - fires: false
        quiet: true
        because: it is only advice
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"W","c":"CONTROL","msg":"Access control is not enabled for the database."}

  - id: mongodb.connections-exhausted
    title: MongoDB has too many connections, and turns new ones away
    component: mongodb
    severity: warning
    match:
      pattern: 'onnection refused because (?:there are )?too many open connections'
    for: 30s
    explanation: >-
      maxIncomingConnections, or the limit on open files, is reached. Usually an application makes a new client, with
      its own pool, for each request.
    checks:
      - >-
        mongosh --eval 'db.serverStatus().connections' # in a MongoDB pod, with --username if it wants a login
    fixes:
      - Share one client in each process, and lower maxPoolSize.
    references: [https://www.mongodb.com/docs/manual/administration/connection-pool-overview/]
    tests:
      - fires: true
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"NETWORK","msg":"Connection refused because there are too many open connections","attr":{"connectionCount":820}}
      - fires: false
        quiet: true
        because: it accepted
        log: |
          {"t":{"$date":"2026-03-01T10:00:00.000+00:00"},"s":"I","c":"NETWORK","msg":"Connection accepted","attr":{"connectionCount":12}}
