version: 1
signatures:
  - id: loki.rate-limited
    title: Loki refuses logs{{ with .tenant }} of the tenant {{ . }}{{ end }} above its rate limit
    component: loki
    severity: warning
    scope: cluster
    match:
      - pattern: 'ingestion rate limit exceeded for user (?<tenant>[\w.-]+)'
      - text: Per stream rate limit exceeded (limit
    for: 5m
    explanation: >-
      Shippers get 429 and retry, and drop the logs when their retries run out.
    checks:
      - 'logcli volume ''{namespace=~".+"}'' # who sends the most?'
    fixes:
      - Slow down the loudest source, or raise ingestion_rate_mb or per_stream_rate_limit with their bursts.
    references: [https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/]
    tests:
      - fires: true
        says: tenant fake
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="final error sending batch" status=429 error="Ingestion rate limit exceeded for user fake (limit: 4194304 bytes/sec)"
      - fires: false
        quiet: true
        because: it flushed
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="flushing stream" user=fake

  - id: loki.too-many-streams
    title: Loki refuses new streams, because a tenant has too many
    component: loki
    severity: warning
    scope: cluster
    match:
      text: maximum active stream limit exceeded
    for: 3m
    explanation: >-
      Each combination of labels is a stream. A label with many values, such as an id, uses up the limit, and the logs
      of new pods are dropped.
    checks:
      - logcli series '{}' --analyze-labels
    fixes:
      - Move the label with the most values into structured metadata, or raise max_global_streams_per_user.
    references: [https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/]
    tests:
      - fires: true
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="write operation failed" details="Maximum active stream limit exceeded when trying to create stream {app=\"cart\"}"
      - fires: false
        quiet: true
        because: it flushed
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="flushing stream" user=fake

  - id: loki.entries-rejected
    title: 'Loki drops log entries: {{ .why }}'
    component: loki
    severity: warning
    scope: cluster
    match:
      pattern:
        - '(?<why>entry too far behind)'
        - 'has (?<why>timestamp too (?:old|new)): '
        - '(?<why>max entry size ''\d+'' bytes exceeded)'
        - 'entry for stream ''.*?'' has (?<why>\d+ label names; limit \d+)'
    for: 15m
    explanation: >-
      They break a limit, and are not retried. Old timestamps pass when a shipper has caught up; if they go on, a clock
      is wrong or several senders share one stream.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -E 'status=400|write operation failed' | tail -3
    fixes:
      - Correct the shipper's labels or timestamps, or raise the limit in limits_config.
    references: [https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/]
    tests:
      - fires: true
        says: too far behind
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="final error sending batch" status=400 error="entry too far behind, oldest acceptable timestamp is: 2026-03-01T09:00:00Z"
      - fires: false
        quiet: true
        excerpt: false
        because: a shipper reread an old file once
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="final error sending batch" status=400 error="entry too far behind, oldest acceptable timestamp is: 2026-03-01T09:00:00Z"

  - id: loki.ring-unhealthy
    title: Loki, Mimir or Tempo has too few healthy instances in its ring
    component: loki
    severity: warning
    scope: cluster
    match:
      text:
        - too many unhealthy instances in the ring
        - live replicas required, could only find
    for: 3m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Ingesters are down, one that was killed is still listed, or replication_factor is higher than the number of
      ingesters. Writes and queries fail.
    checks:
      - kubectl get pods -A -o wide | grep -E 'loki|mimir|tempo'
      - 'curl -s localhost:3100/ring # after a port-forward to Loki''s distributor; Mimir and Tempo have /ingester/ring'
    fixes:
      - >-
        Bring the ingesters back, or press Forget on the ring's page for those that are gone for good. A single instance
        needs `replication_factor: 1`.
    references: [https://grafana.com/docs/loki/latest/get-started/hash-rings/]
    tests:
      - fires: true
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="POST /loki/api/v1/push (500)" err="at least 2 live replicas required, could only find 1"
      - fires: false
        quiet: true
        because: it joined
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="auto-joining cluster after timeout" ring=ingester

  - id: loki.flush-failing
    title: 'Loki cannot store its chunks{{ with .innermost }}: {{ . }}{{ end }}'
    component: loki
    severity: warning
    match:
      pattern: 'failed to flush.{0,200}?store put chunk'
      fields: {error: err}
    for: 3m
    explanation: >-
      The bucket does not exist, its credentials, region or endpoint are wrong, or the local directory is not writable.
      Chunks pile up in the ingester's memory and WAL.
    checks:
      - kubectl get configmaps -n {{ .namespace }} -o yaml | grep -E 'bucketnames|endpoint|region|chunks_directory'
    fixes:
      - >-
        Create the bucket, or correct its name, credentials, region or endpoint in Loki's storage settings. Keep the
        ingester's volume, which holds what has not been stored.
    references: [https://grafana.com/docs/loki/latest/configure/storage/]
    tests:
      - fires: true
        says: NoSuchBucket
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="failed to flush" err="failed to flush chunks: store put chunk: NoSuchBucket: The specified bucket does not exist"
      - fires: false
        quiet: true
        because: it flushed
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="flushing stream" user=fake

  - id: loki.config-invalid
    title: 'Loki will not start with its configuration: {{ .why }}'
    component: loki
    severity: warning
    match:
      pattern:
        - 'CONFIG ERROR: (?<why>(?:schema v13 is required|`tsdb` index type|invalid \w+ config)[^.\n]{0,140})'
        - '(?<why>field \w+ not found in type (?:loki\.Config|compactor\.Config|validation\.plain|boltdb\.IndexCfg|indexshipper\.Config))'
    fatal: true
    recovery: {text: 'msg="Loki started"'}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Loki 3 removed settings such as shared_store, and turns structured metadata on, which needs the tsdb index with
      schema v13.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=20
    fixes:
      - >-
        Roll the release back, or remove or correct the setting that the line names. If it is about structured metadata,
        set `allow_structured_metadata: false`.
      - >-
        Change the schema only by adding a period with a future date. Editing an existing period makes its logs
        unreadable.
    references: [https://grafana.com/docs/loki/latest/setup/upgrade/]
    tests:
      - fires: true
        says: shared_store
        log: |
          line 41: field shared_store not found in type compactor.Config
      - fires: true
        says: schema v13
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="validating config" err="CONFIG ERROR: schema v13 is required to store Structured Metadata and use native OTLP ingestion, your schema version is v12."
      - fires: false
        quiet: true
        because: it started
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="Loki started"

  - id: loki.tenant-missing
    title: A client of Loki or Mimir names no tenant
    component: loki
    severity: warning
    match:
      pattern: '(?:Unauthorized \(401\): no org id|401 Unauthorized: no org id|Status Code 401, Message=no org id)'
    for: 3m
    explanation: >-
      With auth_enabled, every request needs an X-Scope-OrgID header. This client's are refused.
    checks:
      - kubectl get configmaps -A -o yaml | grep -E 'auth_enabled|tenant_id'
    fixes:
      - 'Set the tenant in the shipper or data source, or `auth_enabled: false` for a single tenant.'
    references: [https://grafana.com/docs/loki/latest/operations/multi-tenancy/]
    tests:
      - fires: true
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="final error sending batch" status=401 error="server returned HTTP status 401 Unauthorized (401): no org id"
      - fires: false
        quiet: true
        because: it has one
        log: |
          level=info ts=2026-03-01T10:00:00Z org_id=shop msg="flushing stream"

  - id: loki.queries-queued
    title: Loki refuses queries, because its queue is full
    component: loki
    severity: warning
    scope: cluster
    match:
      text: too many outstanding requests
    for: 5m
    explanation: >-
      Each query is split into many, and a dashboard's panels together exceed what a tenant may queue.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --tail=500 | grep 'too many outstanding requests' | tail -3
      - kubectl get pods -A -l app.kubernetes.io/name=loki
    fixes:
      - Raise max_outstanding_requests_per_tenant or split_queries_by_interval, or add queriers.
    references: [https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/]
    tests:
      - fires: true
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="error processing request" err="rpc error: code = Code(429) desc = too many outstanding requests"
      - fires: false
        quiet: true
        because: it answered
        log: |
          level=info ts=2026-03-01T10:00:00Z msg="executing query" type=range

  - id: loki.push-failing
    title: '{{ or .component "A shipper" }} drops logs that it cannot push to Loki'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      text: final error sending batch
    for: 5m
    caused_by: ['*']
    explanation: >-
      Its retries are used up, or Loki's answer allows none. The end of the line has that answer.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep 'sending batch' | tail -3
    fixes:
      - Correct the push address and credentials, or bring Loki up.
    references: [https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/]
    tests:
      - fires: true
        log: |
          level=error ts=2026-03-01T10:00:00Z msg="final error sending batch" status=404 error="server returned HTTP status 404 Not Found (404)"
      - fires: false
        quiet: true
        because: it retries
        log: |
          level=warn ts=2026-03-01T10:00:00Z msg="error sending batch, will retry" status=502
