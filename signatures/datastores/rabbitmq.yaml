version: 1
signatures:
  - id: rabbitmq.resource-alarm
    title: RabbitMQ blocks all publishers, because {{ .broker }} is short of {{ .resource }}
    component: rabbitmq
    severity: warning
    match:
      pattern: '(?<resource>memory|disk) resource limit alarm set on node ''?(?<broker>[\w@.-]*\w)'
    by: [resource]
    lasts: 1h
    recovery: {pattern: '(?<resource>memory|disk) resource limit alarm cleared'}
    explanation: >-
      The node is over its memory watermark or under disk_free_limit, usually because queues grow faster than they are
      consumed. Publishers on every node hang until the alarm clears.
    checks:
      - 'rabbitmq-diagnostics alarms; rabbitmqctl list_queues name messages consumers memory # in a RabbitMQ pod; add -p for another virtual host'
    fixes:
      - Restore the consumers of the longest queues, or give the node more {{ .resource }}.
    references: [https://www.rabbitmq.com/docs/alarms]
    tests:
      - fires: true
        says: short of disk
        log: |
          2026-03-01 10:00:00.000000+00:00 [warning] <0.412.0> disk resource limit alarm set on node 'rabbit@mq-0'.
      - fires: false
        quiet: true
        because: it cleared
        log: |
          2026-03-01 10:00:00.000000+00:00 [warning] <0.412.0> memory resource limit alarm set on node 'rabbit@mq-0'.
          2026-03-01 10:00:09.000000+00:00 [warning] <0.412.0> memory resource limit alarm cleared on node 'rabbit@mq-0'

  - id: rabbitmq.setting-invalid
    title: >-
      RabbitMQ will not start with the {{ if .name }}unknown setting {{ .name }}{{ else }}invalid settings in its
      configuration{{ end }}
    component: rabbitmq
    severity: warning
    match:
      pattern:
        - 've tried to set (?<name>\S+), but there is no setting with that name'
        - '(?<name>RABBITMQ_\w+) is set but deprecated'
        - 'Error preparing configuration in phase'
    fatal: true
    recovery: {text: Server startup complete}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      A setting in rabbitmq.conf or the environment is misspelt, has an invalid value, was removed in this release, or
      belongs to a plugin that is not enabled.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous | grep -A4 -E 'tried to set|Error preparing|deprecated'
    fixes:
      - >-
        Remove or correct the setting in rabbitmq.conf or the environment. If an operator writes it, upgrade the
        operator before RabbitMQ.
    references: [https://www.rabbitmq.com/docs/configure]
    tests:
      - fires: true
        says: queue_index_size
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.144.0> You've tried to set queue_index_size, but there is no setting with that name.
      - fires: false
        quiet: true
        because: it is only deprecated
        log: |
          2026-03-01 10:00:00.000000+00:00 [warning] <0.144.0> Deprecated features: `management_metrics_collection`: Feature `management_metrics_collection` is deprecated.

  - id: rabbitmq.waiting-for-peers
    title: A RabbitMQ node waits for the peers that it was clustered with, and does not boot
    component: rabbitmq
    severity: warning
    match:
      text:
        - Error while waiting for Mnesia tables
        - timeout_waiting_for_tables
        - timeout_waiting_for_leader
    for: 1m
    recovery: {text: Server startup complete}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      After all nodes have stopped, each waits for the others. A StatefulSet with OrderedReady starts no second pod
      until the first is ready, so they wait for ever.
    checks:
      - kubectl get statefulsets -n {{ .namespace }} -o custom-columns=NAME:.metadata.name,POLICY:.spec.podManagementPolicy
    fixes:
      - >-
        Start all nodes together, with `podManagementPolicy: Parallel`. That field is fixed, so delete the StatefulSet
        with `--cascade=orphan`, which keeps its pods, and create it again. force_boot can lose what the other nodes
        hold.
    references:
      - https://www.rabbitmq.com/docs/clustering#restarting
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000000+00:00 [warning] <0.273.0> Error while waiting for Mnesia tables: {timeout_waiting_for_tables,['rabbit@mq-1'],[rabbit_durable_queue]}
      - fires: false
        quiet: true
        because: every start says so
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.273.0> Waiting for Mnesia tables for 30000 ms, 9 retries left

  - id: rabbitmq.feature-flag-disabled
    title: RabbitMQ was upgraded before the feature flag {{ .flag }} was enabled
    component: rabbitmq
    severity: warning
    match:
      pattern:
        - '`(?<flag>\w+)`: required feature flag not enabled'
        - 'disabled_required_feature_flag,\s*(?<flag>\w+)'
    fatal: true
    recovery: {text: Server startup complete}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      This release requires a flag that the data directory does not have. It can only be enabled by the earlier release.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - >-
        Go back to the previous version, run `rabbitmqctl enable_feature_flag all`, and upgrade one release series at a
        time.
    references: [https://www.rabbitmq.com/docs/feature-flags]
    tests:
      - fires: true
        says: stream_queue
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.230.0> Feature flags: `stream_queue`: required feature flag not enabled! It must be enabled before upgrading RabbitMQ.
      - fires: false
        quiet: true
        because: it is on
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.230.0> Feature flags:   [x] stream_queue

  - id: rabbitmq.cookie-permissions
    title: RabbitMQ cannot start, because it does not accept the permissions of its Erlang cookie
    component: rabbitmq
    severity: warning
    match:
      pattern:
        - 'Cookie file \S+ must be accessible by owner only'
        - 'Error when reading \S+\.erlang\.cookie: eacces'
    fatal: true
    recovery: {text: Server startup complete}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The file must be readable by RabbitMQ's user and by nobody else. fsGroup adds group access each time that the
      volume is mounted.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - >-
        Run `chmod 600 /var/lib/rabbitmq/.erlang.cookie` in an init container, and set `fsGroupChangePolicy:
        OnRootMismatch`.
    references:
      - https://www.rabbitmq.com/docs/clustering#erlang-cookie
    tests:
      - fires: true
        log: |
          Cookie file /var/lib/rabbitmq/.erlang.cookie must be accessible by owner only
      - fires: false
        quiet: true
        because: it only prints its hash
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.230.0>  cookie hash    : 1bQ4nS0m

  - id: rabbitmq.cookie-mismatch
    title: RabbitMQ nodes or tools have different Erlang cookies
    component: rabbitmq
    severity: warning
    match:
      - pattern: 'Connection attempt from (?:disallowed node|node \S+ rejected\. Invalid challenge reply)'
      - text: TCP connection succeeded but Erlang distribution failed
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      They reach each other but cannot authenticate. A chart that generates the cookie makes a new one when it is
      reinstalled, which running pods and kept volumes do not have.
    checks:
      - 'kubectl logs -n {{ .namespace }} {{ .pod }} | grep ''cookie hash'' # compare between the nodes'
    fixes:
      - Give every node the same cookie from one existing Secret.
    references:
      - https://www.rabbitmq.com/docs/clustering#erlang-cookie
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.912.0> ** Connection attempt from node 'rabbit@mq-1' rejected. Invalid challenge reply. **
      - fires: false
        quiet: true
        because: it joined
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.512.0> node 'rabbit@mq-1' up

  - id: rabbitmq.name-unresolved
    title: RabbitMQ cannot start, because its node name {{ .name }} does not resolve
    component: rabbitmq
    severity: warning
    match:
      pattern: 'epmd error for host (?<name>[\w.-]+): nxdomain'
      except: 'unable to connect to epmd'
    fatal: true
    recovery: {text: Server startup complete}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      A node is named after its pod's record in the headless Service. That Service is missing or does not publish pods
      that are not ready, the cluster's domain is another, or DNS is down.
    checks:
      - kubectl get services -n {{ .namespace }} -o custom-columns=NAME:.metadata.name,IP:.spec.clusterIP,UNREADY:.spec.publishNotReadyAddresses
    fixes:
      - >-
        Correct the headless Service or the chart's cluster domain. Do not rename the node, whose data is stored under
        its name.
    references: [https://www.rabbitmq.com/docs/clustering]
    tests:
      - fires: true
        says: mq-0.mq-nodes
        log: |
          ERROR: epmd error for host mq-0.mq-nodes.shop: nxdomain (non-existing domain)
      - fires: false
        quiet: true
        because: it has its name
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.230.0>  node           : rabbit@mq-0.mq-nodes.shop

  - id: rabbitmq.cluster-split
    title: RabbitMQ's nodes disagree about their cluster
    component: rabbitmq
    severity: warning
    match:
      pattern:
        - 'inconsistent_database, ?(?:running|starting)_partitioned_network'
        - 's clustered with node \S+ but \S+ disagrees'
    lasts: 1h
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The network was partitioned and each side went on alone, or one node lost its volume and came back blank. Queues
      and messages can differ between the sides.
    checks:
      - 'rabbitmqctl cluster_status # in each RabbitMQ pod'
    fixes:
      - Choose the side whose data you trust, and restart or rejoin the other nodes, which lose their own changes.
    references: [https://www.rabbitmq.com/docs/partitions]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.312.0> Mnesia('rabbit@mq-0'): ** ERROR ** mnesia_event got {inconsistent_database, running_partitioned_network, 'rabbit@mq-1'}
      - fires: false
        quiet: true
        because: a peer restarted
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.512.0> rabbit on node 'rabbit@mq-1' down

  - id: rabbitmq.login-rejected
    title: RabbitMQ rejects the login of {{ with .user }}the user {{ . }}{{ else }}a client{{ end }}
    component: rabbitmq
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'login refused: user ''(?<user>[^'']+)'' (?:- invalid credentials|can only connect via localhost)'
        - '(?:Login was refused using authentication mechanism|username or password not allowed)'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The password is wrong or the user does not exist. The default user is created only on an empty volume, and guest
      may connect only from localhost.
    checks:
      - 'rabbitmqctl list_users # in a RabbitMQ pod'
    fixes:
      - Correct the client's Secret, or create the user and its permissions.
    references: [https://www.rabbitmq.com/docs/access-control]
    tests:
      - fires: true
        says: user cart
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.912.0> PLAIN login refused: user 'cart' - invalid credentials
      - fires: false
        quiet: true
        because: it logged in
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.912.0> connection <0.912.0>: user 'cart' authenticated and granted access to vhost '/'

  - id: rabbitmq.access-denied
    title: RabbitMQ denies a client the {{ .what }} {{ .name }}
    component: rabbitmq
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'access to (?<what>vhost|queue|exchange) ''(?<name>[^'']*)''(?: in vhost ''[^'']*'')? refused for user'
        - 'NOT_ALLOWED - (?<what>vhost) ''?(?<name>[^\s'']+)''? not found'
    by: [name]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The virtual host does not exist, or the user's permissions in it do not cover this. In a URL, the default virtual
      host is written %2f.
    checks:
      - 'rabbitmqctl list_vhosts; rabbitmqctl -q list_vhosts --no-table-headers | xargs -n1 rabbitmqctl list_permissions -p # in a RabbitMQ pod'
    fixes:
      - Create the virtual host, or grant the user access with `rabbitmqctl set_permissions`.
    references: [https://www.rabbitmq.com/docs/access-control]
    tests:
      - fires: true
        says: vhost shop
        log: |
          NOT_ALLOWED - access to vhost 'shop' refused for user 'cart'
      - fires: false
        quiet: true
        because: it was granted
        log: |
          2026-03-01 10:00:00.000000+00:00 [info] <0.912.0> Successfully set permissions for user 'cart' in virtual host 'shop'

  - id: rabbitmq.declaration-conflict
    title: A client declares the RabbitMQ {{ .what }} {{ .name }} with another {{ .argument }} than it has
    component: rabbitmq
    severity: warning
    scope: cluster
    match:
      pattern: 'inequivalent arg ''(?<argument>[^'']+)'' for (?<what>queue|exchange) ''(?<name>[^'']+)'
    by: [name]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The arguments are fixed when it is created, so the broker closes the client's channel. A new release, or a second
      client, declares it differently.
    checks:
      - 'rabbitmqctl list_queues name durable arguments messages # in a RabbitMQ pod; add -p for another virtual host than /'
    fixes:
      - >-
        Have the client declare {{ .name }} with the {{ .argument }} that it already has, or move to a new name. Limits
        and dead-lettering can be changed with a policy instead.
    references: [https://www.rabbitmq.com/docs/queues]
    tests:
      - fires: true
        says: x-queue-type
        log: |
          PRECONDITION_FAILED - inequivalent arg 'x-queue-type' for queue 'orders' in vhost '/': received 'quorum' but current is none
      - fires: false
        quiet: true
        because: a client only left
        log: |
          2026-03-01 10:00:00.000000+00:00 [warning] <0.912.0> client unexpectedly closed TCP connection

  - id: rabbitmq.queue-unavailable
    title: The RabbitMQ {{ .what }} {{ .name }} {{ if .down }}is on a node that is down{{ else }}does not exist{{ end }}
    component: rabbitmq
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:NOT_FOUND -|not_found:) no (?<what>queue|exchange) ''(?!amq\.gen)(?<name>[^'']+)'' in vhost'
        - 'of durable (?<what>queue) ''(?<name>[^'']+)'' in vhost ''[^'']*'' (?<down>is down or inaccessible)'
    by: [name]
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      {{ if .down }}A classic queue lives on one node, and is unavailable without it.{{ else }}Nobody has declared it,
      or it was not durable and went with a restart or its last consumer.{{ end }}
    checks:
      - 'rabbitmqctl list_queues name durable state; rabbitmqctl cluster_status # in a RabbitMQ pod; add -p for another virtual host than /'
    fixes:
      - Have a client declare {{ .name }} before use, or bring its node back. Quorum queues survive the loss of a node.
    references: [https://www.rabbitmq.com/docs/queues]
    tests:
      - fires: true
        says: queue orders
        log: |
          NOT_FOUND - no queue 'orders' in vhost '/'
      - fires: false
        quiet: true
        because: a temporary queue went with its client
        log: |
          NOT_FOUND - no queue 'amq.gen-Jz41' in vhost '/'

  - id: rabbitmq.consumer-timeout
    title: A RabbitMQ consumer does not acknowledge its messages in time
    component: rabbitmq
    severity: warning
    scope: cluster
    match:
      pattern: 'delivery acknowledgement on channel \d+ timed out'
    lasts: 35m
    explanation: >-
      It held a message for longer than consumer_timeout, 30 minutes by default. Its channel is closed and the messages
      go back to the queue; many clients then stop consuming.
    checks:
      - 'rabbitmqctl list_queues name messages_unacknowledged consumers # in a RabbitMQ pod; add -p for another virtual host than /'
    fixes:
      - Acknowledge sooner, lower the prefetch, or raise consumer_timeout for that queue.
    references:
      - https://www.rabbitmq.com/docs/consumers#acknowledgement-timeout
    tests:
      - fires: true
        log: |
          PRECONDITION_FAILED - delivery acknowledgement on channel 1 timed out. Timeout value used: 1800000 ms.
      - fires: false
        quiet: true
        because: it is only the setting
        log: |
          consumer_timeout = 1800000

  - id: rabbitmq.heartbeats-missed
    title: RabbitMQ keeps dropping clients that miss their heartbeats
    component: rabbitmq
    severity: warning
    confidence: medium
    match:
      text: missed heartbeats from client, timeout
    for: 10m
    explanation: >-
      A client blocks its connection's thread with long work or is starved of CPU, or a proxy in between drops idle
      connections.
    checks:
      - 'kubectl logs -n {{ .namespace }} {{ .pod }} | grep -B1 ''missed heartbeats'' # the clients'' addresses'
    fixes:
      - Move long work off the connection's thread, and keep the heartbeat under the proxy's idle timeout.
    references: [https://www.rabbitmq.com/docs/heartbeats]
    tests:
      - fires: true
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.912.0> missed heartbeats from client, timeout: 60s
      - fires: false
        quiet: true
        excerpt: false
        because: one pod was killed
        log: |
          2026-03-01 10:00:00.000000+00:00 [error] <0.912.0> missed heartbeats from client, timeout: 60s
