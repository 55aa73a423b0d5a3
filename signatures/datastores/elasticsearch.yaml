version: 1
signatures:
  - id: elasticsearch.disk-flood-stage
    title: Elasticsearch or OpenSearch has made its indices read-only, because a disk is nearly full
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      - pattern: 'flood stage disk watermark \[[^\]]*\] exceeded on'
      - text:
          - disk usage exceeded flood-stage watermark
          - index read-only / allow delete (api)
    for: 30s
    recovery: {text: releasing read-only, scope: cluster}
    explanation: >-
      A node's disk is past the flood stage, 95% by default, so every index with a shard there refuses writes. The block
      is lifted once usage falls under the high watermark.
    checks:
      - 'curl -s ''localhost:9200/_cat/allocation?v'' # in a server''s pod; with security on, add https://, -k and -u'
    fixes:
      - Expand the volumes or add a node, then shorten the indices' retention.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          [2026-03-01T10:00:00,000][WARN ][o.e.c.r.a.DiskThresholdMonitor] [es-0] flood stage disk watermark [95%] exceeded on [x1][es-0][/data] free: 1gb[4%], all indices on this node will be marked read-only
      - fires: false
        quiet: true
        because: writes still work
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.c.r.a.DiskThresholdMonitor] [es-0] low disk watermark [85%] exceeded on [x1][es-0][/data], replicas will not be assigned to this node

  - id: elasticsearch.no-master
    title: The Elasticsearch or OpenSearch cluster has no elected master
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:master|cluster-manager) not discovered (?:or elected )?yet'
        - '(?:master_not_discovered_exception|MasterNotDiscoveredException|cluster_manager_not_discovered_exception|ClusterManagerNotDiscoveredException)'
    for: 2m
    recovery: {pattern: '(?:master|cluster-manager) node changed \{previous \[\], current \[\{', scope: cluster}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A majority of the master-eligible nodes is down or cannot reach each other on port 9300, or a new cluster lacks
      its list of initial masters. Nothing is written meanwhile.
    checks:
      - kubectl get pods,endpointslices -n {{ .namespace }} -o wide
    fixes:
      - >-
        Bring those nodes back with their volumes, and check discovery.seed_hosts. Set the initial masters only for a
        cluster that has never formed.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          [2026-03-01T10:00:00,000][WARN ][o.o.c.c.ClusterFormationFailureHelper] [os-0] cluster-manager not discovered or elected yet, an election requires at least 2 nodes
      - fires: false
        quiet: true
        because: it elected one
        log: |
          [2026-03-01T10:00:00,000][WARN ][o.e.c.c.ClusterFormationFailureHelper] [es-0] master not discovered yet
          [2026-03-01T10:00:09,000][INFO ][o.e.c.s.ClusterApplierService] [es-0] master node changed {previous [], current [{es-1}]}

  - id: elasticsearch.other-cluster
    title: An Elasticsearch or OpenSearch node's data belongs to another cluster than the one that it joins
    component: elasticsearch
    severity: warning
    match:
      pattern: '(?:with a different cluster uuid|previously joined a cluster with UUID \[[^\]]*\] and is now trying to join a different)'
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The masters lost their volumes, or were bootstrapped twice, and formed a new cluster. This node still holds the
      data of the old one.
    checks:
      - 'curl -s ''localhost:9200/?filter_path=cluster_uuid'' # in each server''s pod; with security on, add https://, -k and -u'
    fixes:
      - >-
        Bring back the old masters' volumes, or restore a snapshot into the new cluster. Keep this node's volume until
        then.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          CoordinationStateRejectedException: join validation on cluster state with a different cluster uuid Aq1 than local cluster uuid Zx9, rejecting
      - fires: false
        quiet: true
        because: it only states it
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.c.c.Coordinator] [es-0] cluster UUID set to [Aq1]

  - id: elasticsearch.shard-limit
    title: Elasticsearch or OpenSearch creates no more indices, because it has {{ .open }} of {{ .limit }} shards open
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      pattern: 'but this cluster currently has \[(?<open>\d+)\]/\[(?<limit>\d+)\] maximum'
    for: 1m
    explanation: >-
      The limit is cluster.max_shards_per_node for each data node. Daily indices with no retention reach it, and the new
      day's documents are then refused.
    checks:
      - 'curl -s ''localhost:9200/_cat/indices?v&s=creation.date'' # in a server''s pod; with security on, add https://, -k and -u'
    fixes:
      - >-
        Add a data node or raise `cluster.max_shards_per_node` for now. Then use fewer shards, and a lifecycle policy
        that retires old indices.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        says: 1000 of 1000
        log: |
          Validation Failed: 1: this action would add [2] shards, but this cluster currently has [1000]/[1000] maximum normal shards open;
      - fires: false
        quiet: true
        because: it created one
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.c.m.MetadataCreateIndexService] [es-0] [logs] creating index, cause [auto(bulk api)], shards [1]/[1]

  - id: elasticsearch.shards-unavailable
    title: Primary shards in Elasticsearch or OpenSearch are not available
    component: elasticsearch
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: '(?:primary shard is not active|no_shard_available_action_exception|NoShardAvailableActionException)'
    for: 5m
    recovery: {pattern: 'health status changed from \[RED\] to', scope: cluster}
    explanation: >-
      The cluster is red: the node that held those shards is gone, no node has disk space for them, or their files are
      damaged.
    checks:
      - 'curl -s ''localhost:9200/_cluster/allocation/explain?pretty'' # in a server''s pod; with security on, add https://, -k and -u'
    fixes:
      - >-
        Bring that node back or correct what the check names, else restore a snapshot. Allocating an empty primary
        discards the shard's data.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          UnavailableShardsException: [logs][0] primary shard is not active Timeout: [1m]
      - fires: false
        quiet: true
        because: it recovered
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.c.r.a.AllocationService] [es-0] Cluster health status changed from [RED] to [GREEN]

  - id: elasticsearch.circuit-breaker
    title: Elasticsearch or OpenSearch refuses requests, because its heap is nearly full
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      pattern: '\[(?:parent|request|fielddata|in_?flight_requests)\] Data too large, data for'
    for: 2m
    explanation: >-
      A circuit breaker answers 429 so that the node does not run out of memory. The heap is too small for its shards,
      or a bulk request or aggregation is too large.
    checks:
      - 'curl -s ''localhost:9200/_cat/nodes?v&h=name,heap.percent,heap.max'' # in a server''s pod; with security on, add https://, -k and -u'
    fixes:
      - Raise the heap to half of the container's memory, reduce the shards, or send smaller requests.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          circuit_breaking_exception: [parent] Data too large, data for [<http_request>] would be [1021mb], which is larger than the limit of [972mb]
      - fires: false
        quiet: true
        because: it made room
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.i.b.HierarchyCircuitBreakerService] [es-0] GC did bring memory usage down

  - id: elasticsearch.overloaded
    title: Elasticsearch or OpenSearch rejects requests, because its queues are full
    component: elasticsearch
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: '(?:es_rejected_execution_exception|"rejected_execution_exception|(?:Es|OpenSearch)RejectedExecutionException)'
      except: 'Shutting down|Terminated|executor is shut ?down'
    for: 5m
    explanation: >-
      Writes or searches arrive faster than the nodes handle them. Clients get 429, and lose data unless they retry.
    checks:
      - 'curl -s ''localhost:9200/_cat/thread_pool/write,search?v&h=node_name,name,queue,rejected'' # in a server''s pod; with security on, add https://, -k and -u'
    fixes:
      - Send fewer requests at once, or add CPU, faster disks or nodes.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          {"type":"es_rejected_execution_exception","reason":"rejected execution of coordinating operation"}
      - fires: false
        quiet: true
        because: it was stopping
        log: |
          EsRejectedExecutionException: rejected execution on EsThreadPoolExecutor[Shutting down, pool size = 1]

  - id: elasticsearch.mapping-conflict
    title: >-
      Elasticsearch or OpenSearch rejects documents {{ if .limit }}beyond its limit of {{ .limit }}
      fields{{ else }}whose field {{ .field }} does not fit the mapping{{ end }}
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Limit of total fields \[(?<limit>\d+)\]'
        - 'failed to parse field \[(?<field>[^\]]+)\] of type \['
        - 'object mapping for \[(?<field>[^\]]+)\] tried to parse field'
        - 'Existing mapping for \[(?<field>[^\]]+)\] must be of type object'
    for: 5m
    explanation: >-
      The first document fixes a field's type for the whole index, and those that differ are dropped. The labels app and
      app.kubernetes.io/name conflict in this way.
    checks:
      - >-
        curl -s localhost:9200/_all/{{ if eq .field "<field>" }}_settings/index.mapping.total_fields.limit{{ else }}_mapping/field/{{ .field }}{{ end }} # in a server's pod; with security on, add https://, -k and -u
    fixes:
      - >-
        Rename or flatten the field in the shipper, with Replace_Dots in Fluent Bit, or map it in the index template and
        roll over.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        says: kubernetes.labels.app
        log: |
          {"type":"mapper_parsing_exception","reason":"object mapping for [kubernetes.labels.app] tried to parse field [app] as object, but found a concrete value"}
      - fires: false
        quiet: true
        because: it added a field
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.c.m.MetadataMappingService] [es-0] [logs/x1] update_mapping [_doc]

  - id: elasticsearch.login-rejected
    title: Elasticsearch or OpenSearch rejects the login of {{ with .user }}the user {{ . }}{{ else }}a client{{ end }}
    component: elasticsearch
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?:unable to authenticate user \[|failed to authenticate user \[|Authentication finally failed for )(?!null )(?<user>[\w.@-]+)'
        - 'missing authentication credentials for REST request'
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The client has no password or a wrong one. The first password is stored in the data, so a Secret that was
      generated again no longer matches.
    checks:
      - 'kubectl get secrets,pods,pvc -n {{ .namespace }} # compare their ages'
    fixes:
      - Put the stored password into the client's Secret, or set the user's password to the Secret's.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        says: user elastic
        log: |
          security_exception: unable to authenticate user [elastic] for REST request [/_bulk]
      - fires: false
        quiet: true
        because: it is a browser's first request
        log: |
          [2026-03-01T10:00:00,000][WARN ][o.o.s.a.BackendRegistry] [os-0] Authentication finally failed for null from 10.44.0.7:41000

  - id: elasticsearch.plain-http
    title: A client speaks plain HTTP to Elasticsearch or OpenSearch, which expects TLS
    component: elasticsearch
    severity: warning
    match:
      - pattern: 'NotSslRecordException: not an SSL/TLS record: (?:474554|504f5354|48454144|505554)'
      - text: received plaintext http traffic on an https channel
    for: 5m
    explanation: >-
      TLS is on by default since Elasticsearch 8 and in OpenSearch. A client or probe still uses http://, and sees its
      connection closed.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -o 'remoteAddress=[^}]*' | sort | uniq -c
    fixes:
      - Give that client an https:// address and the cluster's CA certificate.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          [2026-03-01T10:00:00,000][WARN ][o.e.h.n.Netty4HttpServerTransport] [es-0] received plaintext http traffic on an https channel, closing connection
      - fires: false
        quiet: true
        because: it listens
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.h.AbstractHttpServerTransport] [es-0] publish_address {10.44.0.7:9200}

  - id: elasticsearch.security-not-initialized
    title: OpenSearch serves nothing, because its security index has not been initialised
    component: opensearch
    severity: warning
    match:
      text:
        - Not yet initialized (you may need to run securityadmin)
        - OpenSearch Security not initialized
    for: 5m
    recovery: {pattern: 'Node ''[^'']+'' initialized'}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: [elasticsearch.no-master]
    explanation: >-
      The security plugin cannot read its index. The cluster has not formed, that index's shards are unavailable, or it
      was never created.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -iE 'not discovered|opendistro_security'
    fixes:
      - >-
        Get the cluster to form first. Run securityadmin.sh only on a new cluster, since it replaces the stored users
        and roles.
    references: [https://docs.opensearch.org/latest/security/configuration/security-admin/]
    tests:
      - fires: true
        log: |
          [2026-03-01T10:00:00,000][ERROR][o.o.s.a.BackendRegistry] [os-0] Not yet initialized (you may need to run securityadmin)
      - fires: false
        quiet: true
        because: it was starting
        log: |
          [2026-03-01T10:00:00,000][ERROR][o.o.s.a.BackendRegistry] [os-0] Not yet initialized (you may need to run securityadmin)
          [2026-03-01T10:00:09,000][INFO ][o.o.s.c.ConfigurationRepository] [os-0] Node 'os-0' initialized

  - id: elasticsearch.admin-password-unset
    title: OpenSearch will not start without a strong initial admin password
    component: opensearch
    severity: warning
    match:
      - pattern: 'Password \S+ failed validation: "'
      - text: No custom admin password found. Please provide a password
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Since 2.12 the demo security configuration needs OPENSEARCH_INITIAL_ADMIN_PASSWORD, and refuses a weak one.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].env[*].name}'
    fixes:
      - Set OPENSEARCH_INITIAL_ADMIN_PASSWORD from a Secret, to a long random password.
    references: [https://docs.opensearch.org/latest/security/configuration/demo-configuration/]
    tests:
      - fires: true
        log: |
          No custom admin password found. Please provide a password via the environment variable OPENSEARCH_INITIAL_ADMIN_PASSWORD.
      - fires: false
        quiet: true
        because: every start says so
        log: |
          OpenSearch 2.12.0 onwards, the OpenSearch Security Plugin a change that requires an initial password for 'admin' user.

  - id: elasticsearch.setting-invalid
    title: 'Elasticsearch or OpenSearch refuses its settings: {{ .why }}'
    component: elasticsearch
    severity: warning
    match:
      pattern:
        - '(?:IllegalArgumentException|SettingsException): (?<why>unknown setting \[[^\]]+\])'
        - '(?<why>the default discovery settings are unsuitable for production use)'
        - '(?<why>Transport SSL must be enabled if security is enabled)'
        - '(?<why>setting \[cluster\.initial_\w+_nodes\] is not allowed when)'
      except: 'unknown setting \[(?:index|archived)\.'
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A setting is unknown to this version or needs a plugin, or a bootstrap check fails, as these are enforced once a
      node listens beyond loopback.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=30
    fixes:
      - 'Correct the setting. A node on its own needs `discovery.type: single-node` and no initial masters.'
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        says: node.master
        log: |
          java.lang.IllegalArgumentException: unknown setting [node.master] please check that any required plugins are installed
      - fires: false
        quiet: true
        because: the checks pass
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.b.BootstrapChecks] [es-0] bound or publishing to a non-loopback address, enforcing bootstrap checks

  - id: elasticsearch.version-mismatch
    title: Elasticsearch or OpenSearch cannot open data that version {{ .version }} wrote
    component: elasticsearch
    severity: warning
    match:
      pattern: 'cannot (?:downgrade|upgrade) a node from version \[(?<version>[^\]]+)\]'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      A node cannot go back a version, or skip the last minor release before a major one.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Run version {{ .version }} again. To go back, restore a snapshot into a new cluster.
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        says: 8.15.0
        log: |
          java.lang.IllegalStateException: cannot downgrade a node from version [8.15.0] to version [8.11.1]
      - fires: false
        quiet: true
        because: it only states it
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.n.Node] [es-0] version[8.15.0], pid[7]

  - id: elasticsearch.data-not-writable
    title: Elasticsearch or OpenSearch may not write to its data directory
    component: elasticsearch
    severity: warning
    precedence: exact
    match:
      pattern: 'AccessDeniedException: /(?:usr/share|bitnami)/(?:elasticsearch|opensearch)/data'
    fatal: true
    causes: [container.data-locked, pod.crash-loop, pod.not-ready]
    explanation: >-
      The volume belongs to root, and the server runs as user 1000. It may report this as a failure to obtain its node
      lock.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - 'Set `fsGroup: 1000`, or change the volume''s owner in an init container where the storage ignores fsGroup.'
    references: [https://www.elastic.co/docs/troubleshoot/elasticsearch]
    tests:
      - fires: true
        log: |
          java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/node.lock
      - fires: false
        quiet: true
        because: it uses it
        log: |
          [2026-03-01T10:00:00,000][INFO ][o.e.e.NodeEnvironment] [es-0] using [1] data paths, mounts [[/usr/share/elasticsearch/data]]
