version: 1
signatures:
  - id: kafka.storage-not-formatted
    title: Kafka cannot start, because its data directory is not formatted for KRaft
    component: kafka
    severity: warning
    match:
      pattern: 'No (?:readable meta\.properties files found|`meta\.properties` found in)'
    fatal: true
    recovery: {text: Kafka Server started}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The log directories hold no readable meta.properties. Either this is a new volume on which kafka-storage format
      never ran, or log.dirs is not where the volume is mounted, or Kafka's user may not read it.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E -A1 'mountPath|LOG_DIRS|fsGroup'
    fixes:
      - >-
        Correct the mount or its ownership. Only if the volume is new and empty, run `kafka-storage.sh format` with the
        cluster's existing id.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          java.lang.RuntimeException: No readable meta.properties files found.
      - fires: false
        quiet: true
        because: it is formatted
        log: |
          Log directory /var/lib/kafka/data is already formatted.

  - id: kafka.identity-mismatch
    title: Kafka's volume belongs to another cluster or node id than the one that is configured
    component: kafka
    severity: warning
    match:
      pattern:
        - 'Invalid cluster\.id in: '
        - 't match stored (?:clusterId|broker\.id)'
        - 'Stored node id \d+ doesn'
    fatal: true
    recovery: {text: Kafka Server started}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      meta.properties on the volume keeps the ids of its first start. A reinstalled chart generated a new cluster id,
      ZooKeeper lost its data, or the pod has another's volume.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous | grep -iE 'cluster.?id|node.id|broker.id'
    fixes:
      - >-
        Configure the ids that the volume holds, or restore ZooKeeper's data. Removing meta.properties can make the
        broker discard its topics.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          java.lang.RuntimeException: Invalid cluster.id in: /var/lib/kafka/data/meta.properties. Expected q1Sh9ISia, but read MkU3OEVBN
      - fires: false
        quiet: true
        because: it only prints the id
        log: |
          [2026-03-01 10:00:00,000] INFO Cluster ID = MkU3OEVBN (kafka.server.KafkaServer)

  - id: kafka.log-directory-failed
    title: Kafka stops, because it cannot use its log directory{{ with .path }} {{ . }}{{ end }}
    component: kafka
    severity: warning
    match:
      pattern:
        - 'Shutdown broker because all log dirs in (?<path>[^\s,]+)'
        - 'Found directory (?<path>\S+)/lost\+found, '
    fatal: true
    recovery: {text: Kafka Server started}
    causes: [pod.crash-loop, pod.not-ready]
    caused_by: [volume.full]
    explanation: >-
      A write failed because the volume is full, read-only or not writable for Kafka's user. Kafka also refuses a
      directory that holds anything but partitions, such as lost+found.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous | grep -E 'IOException|FileSystemException|AccessDenied'
    fixes:
      - Expand the volume or correct its ownership. For lost+found on a new volume, set log.dirs to a subdirectory.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: /var/lib/kafka/data
        log: |
          [2026-03-01 10:00:00,000] ERROR Shutdown broker because all log dirs in /var/lib/kafka/data have failed (kafka.log.LogManager)
      - fires: false
        quiet: true
        because: it recovers by itself
        log: |
          [2026-03-01 10:00:00,000] INFO Attempting recovery for all logs in /var/lib/kafka/data since no clean shutdown file was found

  - id: kafka.setting-invalid
    title: 'Kafka or its client refuses its configuration: {{ .why }}'
    component: kafka
    severity: warning
    match:
      pattern:
        - 'kafka\.common\.config\.ConfigException: (?<why>[^\n]{1,160})'
        - 'requirement failed: (?<why>[^\n]{0,80}?(?:listener|process\.roles|controller\.quorum)[^\n]{0,120})'
        - '(?<why>port is deprecated)\. Please use KAFKA_ADVERTISED_LISTENERS'
    for: 30s
    recovery: {text: Kafka Server started}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A required setting is missing or contradicts another. Kafka 4 has no ZooKeeper mode and needs process.roles. A
      Service named kafka sets KAFKA_PORT in every pod, which some images read as a setting.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep -E -A1 'image:|KAFKA_'
    fixes:
      - >-
        Add or correct the setting that the error names. For KAFKA_PORT, set `enableServiceLinks: false`.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: process.roles
        log: |
          org.apache.kafka.common.config.ConfigException: Missing required configuration "process.roles" which has no default value.
      - fires: false
        quiet: true
        because: it is ignored
        log: |
          [2026-03-01 10:00:00,000] WARN The configuration 'schema.url' was supplied but isn't a known config.

  - id: kafka.no-controller
    title: A Kafka broker cannot register with its controllers or with ZooKeeper
    component: kafka
    severity: warning
    confidence: medium
    match:
      text:
        - unable to register with the controller quorum
        - Received a fatal error while waiting for the controller to acknowledge
        - 'Timed out waiting for connection while in state: CONNECTING'
    for: 30s
    recovery: {text: Kafka Server started}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: [upstream.unreachable]
    explanation: >-
      A majority of the controllers, or ZooKeeper, is down or cannot be reached. Their headless Service must publish
      pods that are not ready yet, and all nodes need the same voters and cluster id.
    checks:
      - kubectl get pods,endpointslices -n {{ .namespace }} -o wide
    fixes:
      - Bring a majority of them up, and correct controller.quorum.voters or zookeeper.connect.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          [2026-03-01 10:00:00,000] ERROR [BrokerLifecycleManager id=0] Shutting down because we were unable to register with the controller quorum.
      - fires: false
        quiet: true
        because: it registered
        log: |
          [2026-03-01 10:00:00,000] INFO [BrokerLifecycleManager id=0] Successfully registered broker 0 with broker epoch 12

  - id: kafka.not-enough-replicas
    title: Kafka refuses writes, because too few replicas are in sync
    component: kafka
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'is insufficient to satisfy the min\.isr requirement'
        - '(?:Messages are rejected since there are fewer in-sync replicas|Error: NOT_ENOUGH_REPLICAS|Broker: Not enough in-sync replicas)'
    for: 1m
    explanation: >-
      Producers with acks=all need min.insync.replicas copies. Brokers are down or lagging, or the topic has fewer
      replicas than that minimum.
    checks:
      - >-
        kafka-topics.sh --bootstrap-server localhost:9092 --describe --under-min-isr-partitions # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Bring the missing brokers back, or raise the topic's replication factor above min.insync.replicas.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          org.apache.kafka.common.errors.NotEnoughReplicasException: Messages are rejected since there are fewer in-sync replicas than required.
      - fires: false
        quiet: true
        because: one replica lags
        log: |
          [2026-03-01 10:00:00,000] INFO [Partition orders-0 broker=1] Shrinking ISR from 1,2,3 to 1,2.

  - id: kafka.too-few-brokers
    title: Kafka cannot create a topic with {{ .wanted }} replicas on {{ .brokers }} brokers
    component: kafka
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Replication factor: (?<wanted>\d+) larger than available brokers: (?<brokers>\d+)'
        - 'target replication factor of (?<wanted>\d+) cannot be reached because only (?<brokers>\d+) broker'
    for: 2m
    explanation: >-
      Brokers are down, or the cluster is smaller than the default of three replicas. If the topic is
      __consumer_offsets, no consumer group works.
    checks:
      - >-
        kafka-broker-api-versions.sh --bootstrap-server localhost:9092 | grep 'id:' # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Start the missing brokers. On a small cluster, lower offsets.topic.replication.factor and the topics' own.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: 3 replicas on 1
        log: |
          InvalidReplicationFactorException: Replication factor: 3 larger than available brokers: 1.
      - fires: false
        quiet: true
        because: it was created
        log: |
          [2026-03-01 10:00:00,000] INFO Created log for partition __consumer_offsets-3 in /var/lib/kafka/data

  - id: kafka.topic-unavailable
    title: The Kafka topic {{ .topic }} does not exist or has no leader
    component: kafka
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern:
        - 'Topic (?<topic>[\w.-]+) not present in metadata after'
        - 'with correlation id \d+ ?: \{(?<topic>[\w.-]+)=(?:UNKNOWN_TOPIC_OR_PARTITION|LEADER_NOT_AVAILABLE)'
        - 'Subscribed topic not available: (?<topic>[\w.-]+)'
    by: [topic]
    for: 3m
    caused_by: [{signature: upstream.unreachable, scope: pod}]
    explanation: >-
      The topic was never created and automatic creation is off, or its leaders are down. A client that reaches no
      broker at its advertised address times out in the same words.
    checks:
      - >-
        kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic {{ .topic }} # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Create the topic or correct its name. If it exists, check its brokers and their advertised.listeners.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: orders
        log: |
          [2026-03-01 10:00:00,000] WARN [Producer clientId=cart] Error while fetching metadata with correlation id 7 : {orders=UNKNOWN_TOPIC_OR_PARTITION}
      - fires: false
        quiet: true
        excerpt: false
        because: it was being created
        log: |
          [2026-03-01 10:00:00,000] WARN [Producer clientId=cart] Error while fetching metadata with correlation id 1 : {orders=LEADER_NOT_AVAILABLE}

  - id: kafka.advertises-localhost
    title: A Kafka broker advertises localhost, so its clients dial themselves
    component: kafka
    severity: warning
    # A node's id is negative while it is only the bootstrap address.
    match:
      pattern: '(?:Consumer|Producer|AdminClient) clientId=.{0,200}?Connection to node \d+ \(localhost/127\.0\.0\.1:\d+\) could not be established'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client reached the bootstrap address, and was told that the broker is at localhost. Unless the broker runs in
      the same pod, advertised.listeners is wrong.
    checks:
      - >-
        kafka-broker-api-versions.sh --bootstrap-server localhost:9092 | grep 'id:' # in a broker's pod: the addresses that it advertises; add --command-config for SASL or TLS
    fixes:
      - Set advertised.listeners to a name of the broker's pod that clients can resolve.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          [2026-03-01 10:00:00,000] WARN [Producer clientId=cart] Connection to node 1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available.
      - fires: false
        because: the client's own bootstrap address is localhost
        log: |
          [2026-03-01 10:00:00,000] WARN [Producer clientId=cart] Connection to node -1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available.

  - id: kafka.login-rejected
    title: Kafka rejects the credentials of {{ or .workload "a client" }}
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:SaslAuthenticationException|failed authentication due to|SASL authentication error|Failed authentication with \S+ (?:\(channelId=\S+ )?\()\W{0,3}Authentication failed'
        - '(?:SASL Authentication failed|Unsupported SASL mechanism)'
    by: [namespace]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The user or password is wrong, or the user has no credentials for the SASL mechanism that the client chose.
    checks:
      - >-
        kafka-configs.sh --bootstrap-server localhost:9092 --describe --entity-type users # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Correct the client's Secret and sasl.mechanism, and restart it.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          org.apache.kafka.common.errors.SaslAuthenticationException: Authentication failed: Invalid username or password
      - fires: false
        quiet: true
        because: it logged in
        log: |
          [2026-03-01 10:00:00,000] INFO Successfully logged in. (org.apache.kafka.common.security.authenticator.AbstractLogin)

  - id: kafka.access-denied
    title: >-
      Kafka's ACLs deny {{ or .workload "a client" }} {{ if .name }}the {{ .what }} {{ .name }}{{ else }}a topic or
      group{{ end }}
    severity: warning
    match:
      pattern:
        - 'Not authorized to access (?<what>topic|group)s?: \[?(?<name>[\w.-]+)'
        - '(?:Topic|Group) authorization failed'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client logs in, but no ACL grants it the operation. A consumer needs Read on both the topic and its group.
    checks:
      - >-
        kafka-acls.sh --bootstrap-server localhost:9092 --list # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - >-
        Grant the operation with `kafka-acls.sh --add` or in the KafkaUser, or correct the name of the topic or group in
        the client.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: topic orders
        log: |
          org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [orders]
      - fires: false
        quiet: true
        because: it subscribed
        log: |
          [2026-03-01 10:00:00,000] INFO [Consumer clientId=cart, groupId=cart] Subscribed to topic(s): orders

  - id: kafka.protocol-mismatch
    title: A client speaks another security protocol than the Kafka listener that it dials
    component: kafka
    severity: warning
    confidence: medium
    match:
      pattern:
        - 'Unexpected Kafka request of type \w+ during SASL handshake'
        - 'Invalid receive \(size = 369\d{6} larger than'
        - '(?:Disconnected while requesting ApiVersion|Disconnected: verify that security\.protocol)'
    for: 5m
    explanation: >-
      One side expects TLS or SASL and the other does not. A size of about 369 million is the start of a TLS handshake,
      read as a length.
    checks:
      - kubectl exec -n {{ .namespace }} {{ .pod }} -- env | grep -iE 'protocol|listeners|bootstrap'
    fixes:
      - Set the client's security.protocol to that of the listener, or use the port that matches it.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          [2026-03-01 10:00:00,000] INFO [SocketServer] Failed authentication with /10.44.0.7 (Unexpected Kafka request of type METADATA during SASL handshake.)
      - fires: false
        quiet: true
        because: an idle connection was closed
        log: |
          [2026-03-01 10:00:00,000] INFO [Producer clientId=cart] Node -1 disconnected.

  - id: kafka.consumer-too-slow
    title: >-
      {{ or .workload "A Kafka consumer" }} takes longer than max.poll.interval.ms over a batch, and is dropped from
      its group
    severity: warning
    match:
      text:
        - consumer poll timeout has expired
        - Application maximum poll interval
        - since the group has already rebalanced and assigned the partitions to another member
    for: 10m
    lasts: 15m
    explanation: >-
      Its partitions go to another member, which gets the same records again. The group keeps rebalancing and its lag
      grows.
    checks:
      - >-
        kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Lower max.poll.records, raise max.poll.interval.ms, or find the call that blocks the handler.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        log: |
          [2026-03-01 10:00:00,000] WARN [Consumer clientId=cart, groupId=cart] consumer poll timeout has expired. This means the time between subsequent calls to poll() was longer than the configured max.poll.interval.ms
      - fires: false
        quiet: true
        because: a member joined
        log: |
          [2026-03-01 10:00:00,000] INFO [Consumer clientId=cart, groupId=cart] Request joining group due to: group is already rebalancing

  - id: kafka.message-too-large
    title: A message{{ with .size }} of {{ . }} bytes{{ end }} is larger than Kafka accepts
    component: kafka
    severity: warning
    match:
      pattern:
        - 'The message is (?<size>\d+) bytes when serialized which is larger than'
        - '(?:larger than the max message size the server will accept|Broker: Message size too large|Message was too large, server rejected it)'
    for: 2m
    explanation: >-
      The producer's max.request.size, or the topic's max.message.bytes, is exceeded. The message is not retried.
    checks:
      - >-
        kafka-topics.sh --bootstrap-server localhost:9092 --describe | grep max.message.bytes # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Send less in one message, or raise both the producer's `max.request.size` and the topic's `max.message.bytes`.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: '2097240'
        log: |
          RecordTooLargeException: The message is 2097240 bytes when serialized which is larger than 1048576, which is the value of the max.request.size configuration.
      - fires: false
        quiet: true
        because: it is only the setting
        log: |
          max.request.size = 1048576

  - id: kafka.record-unreadable
    title: '{{ or .workload "A Kafka consumer" }} cannot deserialise a record{{ with .partition }} of {{ . }}{{ end }}'
    severity: warning
    match:
      pattern:
        - 'Error deserializing (?:key/value|key|value) for partition (?<partition>[\w.-]+) at offset'
        - 'SerializationException: Unknown magic byte'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The record was written in another format than the consumer expects. Unless the error is handled, the consumer
      stays at that offset for ever.
    checks:
      - 'kubectl -n {{ .namespace }} logs {{ .pod }} | grep -A5 -m1 -i deserializ # the partition, offset and cause'
    fixes:
      - Use the deserialiser that matches the producer, or send such records to a dead-letter topic.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: orders-0
        log: |
          RecordDeserializationException: Error deserializing key/value for partition orders-0 at offset 41. If needed, please seek past the record to continue consumption.
      - fires: false
        quiet: true
        because: it is only the setting
        log: |
          value.deserializer = class org.apache.kafka.common.serialization.StringDeserializer

  - id: kafka.version-unsupported
    title: The Strimzi operator does not support Kafka {{ .version }}
    component: strimzi
    severity: warning
    match:
      - pattern: 'Unsupported Kafka\.spec\.kafka\.version: (?<version>[\d.]*\d)'
      - {object: Kafka.kafka.strimzi.io, message: NotReady}
    for: 3m
    explanation: >-
      Each operator release supports only a few Kafka versions. The brokers keep running, but nothing about them is
      reconciled, certificates included.
    checks:
      - kubectl get kafkas -A -o custom-columns=NAME:.metadata.name,VERSION:.spec.kafka.version
    fixes:
      - Set `spec.kafka.version` to one that the message lists, following the upgrade guide.
    references: [https://strimzi.io/downloads/]
    tests:
      - fires: true
        says: 3.5.1
        log: |
          UnsupportedKafkaVersionException: Unsupported Kafka.spec.kafka.version: 3.5.1. Supported versions are: [3.7.0, 3.8.0]
      - fires: false
        quiet: true
        because: it is reconciled
        log: |
          INFO AbstractOperator:546 - Reconciliation #1(timer) Kafka(kafka/main): reconciled
      - fires: true
        says: Kafka 3.7.0
        log: |
          apiVersion: kafka.strimzi.io/v1beta2
          kind: Kafka
          metadata: {name: orders, namespace: shop}
          status:
            conditions:
            - {type: NotReady, status: "True", reason: UnsupportedKafkaVersionException, message: 'Unsupported Kafka.spec.kafka.version: 3.7.0. Supported versions are: [4.0.0, 4.1.0]'}
      - fires: false
        quiet: true
        because: it is being deployed
        log: |
          apiVersion: kafka.strimzi.io/v1beta2
          kind: Kafka
          metadata: {name: orders, namespace: shop}
          status:
            conditions:
            - {type: NotReady, status: "True", reason: Creating, message: 'Kafka cluster is being deployed'}

  - id: kafka.delivery-timeout
    title: >-
      {{ or .workload "A producer" }} drops records for the Kafka topic {{ .topic }}, which it could not deliver in
      time
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: 'Expiring \d+ record\(s\) for (?<topic>[\w.-]+)-\d+: ?\d+ ms has passed since'
    for: 2m
    caused_by: [upstream.unreachable, kafka.advertises-localhost]
    explanation: >-
      The partition's leader is down, slow, or not reachable at its advertised address, or the producer sends faster
      than it can deliver.
    checks:
      - >-
        kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic {{ .topic }} # in a broker's pod; add --command-config for SASL or TLS
    fixes:
      - Restore the leader or the path to it, then send the lost records again.
    references: [https://kafka.apache.org/documentation/]
    tests:
      - fires: true
        says: orders
        log: |
          TimeoutException: Expiring 12 record(s) for orders-0:120001 ms has passed since batch creation
      - fires: false
        quiet: true
        because: it retries at the new leader
        log: |
          [2026-03-01 10:00:00,000] WARN Got error produce response on topic-partition orders-0, retrying. Error: NOT_LEADER_OR_FOLLOWER

  - id: kafka.voter-unreachable
    title: A Kafka node cannot connect to the controller at {{ .addr }}
    component: kafka
    severity: warning
    confidence: medium
    match:
      pattern: '\[RaftManager (?:nodeId|id)=\d+\] Error connecting to node %{ADDR:addr}'
    by: [addr]
    for: 3m
    recovery: {text: Kafka Server started}
    causes: [{signature: [kafka.no-controller, pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      That voter of the KRaft quorum is down, its name does not resolve, or its controller listener is not exposed.
      Without a majority of the voters the cluster has no controller.
    checks:
      - kubectl -n {{ .namespace }} get pods,endpointslices
    fixes:
      - Start that controller, and have the headless Service publish its port, also for pods that are not ready.
    references: [https://kafka.apache.org/documentation/#kraft]
    tests:
      - fires: true
        says: bus-2.bus:9093
        log: |
          [2025-03-01 10:00:00,000] WARN [RaftManager id=1] Error connecting to node bus-2.bus:9093 (id: 2 rack: null)
      - fires: false
        because: an idle connection was closed
        log: |
          [2025-03-01 10:00:00,000] INFO [RaftManager id=1] Node 2 disconnected.
