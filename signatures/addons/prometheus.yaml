version: 1
signatures:
  - id: prometheus.config-invalid
    title: 'Prometheus cannot load its configuration{{ with .innermost }}: {{ . }}{{ end }}'
    component: prometheus
    severity: warning
    match:
      text:
        - Error loading config (--config.file=
        - t load configuration (--config.file=
        - one or more errors occurred while applying the new configuration
      fields: {error: err}
    lasts: 1h
    recovery: {text: Completed loading of configuration file}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      At start it exits. On a reload it keeps the old configuration, so changes have no effect, and it fails at its next
      restart.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --all-containers --tail=200 | grep -i 'error.*config'
    fixes:
      - Correct the scrape job or rule that the error names.
    references: [https://prometheus.io/docs/prometheus/latest/configuration/configuration/]
    tests:
      - fires: true
        says: scrape timeout
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Error loading config (--config.file=/etc/prometheus/prometheus.yml)" err="scrape timeout greater than scrape interval for scrape config with job name cart"
      - fires: false
        quiet: true
        because: it loaded
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="Completed loading of configuration file"

  - id: prometheus.data-not-writable
    title: Prometheus cannot start, because it may not write to its data volume
    component: prometheus
    severity: warning
    match:
      pattern:
        - 'Error opening query log file.*?(?:permission denied|read-only file system)'
        - '(?:Unable to create mmap-ed active query log|queries\.active: permission denied)'
    fatal: true
    recovery: {text: Server is ready to receive web requests}
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The volume belongs to root, or the data path is not on it, and Prometheus does not run as root.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext}'
    fixes:
      - Set fsGroup, or change the volume's owner in an init container where the storage ignores fsGroup.
    references: [https://prometheus.io/docs/prometheus/latest/storage/]
    tests:
      - fires: true
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Error opening query log file" file=/prometheus/queries.active err="open /prometheus/queries.active: permission denied"
      - fires: false
        quiet: true
        because: it lists the last run's queries
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="These queries didn't finish in prometheus' last run:"

  - id: prometheus.storage-corrupt
    title: 'Prometheus''s storage is damaged{{ with .innermost }}: {{ . }}{{ end }}'
    component: prometheus
    severity: warning
    match:
      pattern: '(?:opening storage failed|msg"?[=:]"compaction failed").*?(?:corrupt|invalid magic number|invalid checksum|segments are not sequential|out of sequence|invalid block sequence|unexpected end of JSON|found unsequential)'
      fields: {error: err}
    for: 30s
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A block, head chunk or WAL segment cannot be read, after a crash, a full volume or on NFS. Prometheus exits, or
      cannot compact and keeps growing.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -iE 'corrupt|opening storage|compaction failed'
    fixes:
      - Snapshot the volume. Then move aside only the block or segment that the error names, whose samples are lost.
    references: [https://prometheus.io/docs/prometheus/latest/storage/]
    tests:
      - fires: true
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Error running prometheus" err="opening storage failed: get segment range: segments are not sequential"
      - fires: false
        quiet: true
        because: it repairs the end of its WAL
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN msg="Starting corruption repair" segment=41

  - id: prometheus.remote-write-failing
    title: 'Prometheus cannot send samples to {{ or .url "its remote storage" }}{{ with .innermost }}: {{ . }}{{ end }}'
    component: prometheus
    severity: warning
    precedence: general
    match:
      - pattern: '(?:msg="|"msg":")non-recoverable error'
        fields: {url: url}
      - text: Failed to send batch, retrying
        fields: {url: url}
    by: [url]
    for: 5m
    explanation: >-
      Samples that the receiver rejects with a 4xx status are dropped. Others are retried for about two hours, until the
      WAL is truncated.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep component=remote | tail
    fixes:
      - >-
        Correct what the receiver's answer names: its credentials, tenant or limits. Replicas that write the same series
        need distinct external labels.
    references: [https://prometheus.io/docs/practices/remote_write/]
    tests:
      - fires: true
        says: '401'
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="non-recoverable error" component=remote url=https://metrics.example.com/push err="server returned HTTP status 401 Unauthorized"
      - fires: false
        quiet: true
        because: it adds shards
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="Remote storage resharding" from=1 to=2

  - id: prometheus.alerts-not-sent
    title: Prometheus cannot deliver its alerts to Alertmanager
    component: prometheus
    severity: warning
    match:
      pattern: 'msg"?[=:]"Error sending alerts?"(?:.*?dial tcp %{TARGET})?'
    for: 3m
    explanation: >-
      Alerts fire, and nobody is notified by that Alertmanager. It is down, a NetworkPolicy blocks it, or its scheme,
      path prefix or API version is not the configured one.
    checks:
      - kubectl get pods -A -l app.kubernetes.io/name=alertmanager -o wide
    fixes:
      - Bring Alertmanager up, or correct the `alerting` section.
    references: [https://prometheus.io/docs/alerting/latest/overview/]
    tests:
      - fires: true
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Error sending alerts" component=notifier alertmanager=http://10.44.0.7:9093/api/v2/alerts count=2 err="bad response status 404 Not Found"
      - fires: false
        quiet: true
        because: it is ready
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="Server is ready to receive web requests."

  - id: prometheus.notifications-failing
    title: 'Alertmanager cannot deliver notifications{{ with .innermost }}: {{ . }}{{ end }}'
    component: alertmanager
    severity: warning
    match:
      text: Notify for alerts failed
      fields: {error: err}
    for: 5m
    explanation: >-
      The receiver rejects them or cannot be reached, or their template fails, so nobody is told of those alerts.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep 'Notify' | tail
    fixes:
      - Correct that receiver's address, token or template.
    references: [https://prometheus.io/docs/alerting/latest/configuration/]
    tests:
      - fires: true
        says: channel_not_found
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Notify for alerts failed" num_alerts=1 err="team/slack[0]: notify retry canceled due to unrecoverable error after 1 attempts: channel_not_found"
      - fires: false
        quiet: true
        because: a retry worked
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="Notify success" attempts=2

  - id: prometheus.rule-failing
    title: A Prometheus rule{{ with .group }} of the group {{ . }}{{ end }} cannot be evaluated
    component: prometheus
    severity: warning
    match:
      text: Evaluating rule failed
      fields: {group: group}
    for: 15m
    explanation: >-
      It records nothing and never alerts. Duplicate series on one side of a join usually mean that a target is scraped
      twice, as when an old kubelet Service was left behind.{{ with .innermost }} The error: {{ . }}{{ end }}
    checks:
      - kubectl get services,servicemonitors -A | grep -E 'kubelet|kube-state-metrics'
    fixes:
      - Scrape each target once, or aggregate that side of the join.
    references: [https://prometheus.io/docs/prometheus/latest/querying/operators/]
    tests:
      - fires: true
        says: kubelet.rules
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN msg="Evaluating rule failed" group=kubelet.rules err="found duplicate series for the match group; many-to-many matching not allowed"
      - fires: false
        quiet: true
        excerpt: false
        because: two pods overlapped in a rollout
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN msg="Evaluating rule failed" group=kubelet.rules err="many-to-many matching not allowed"

  - id: prometheus.samples-dropped
    title: Prometheus drops samples{{ with .pool }} of {{ . }}{{ end }} that are duplicate or out of order
    component: prometheus
    severity: info
    match:
      pattern: 'Error on ingesting (?:out-of-order samples|samples with different value but same timestamp|samples that are too old)'
      fields: {pool: scrape_pool}
    explanation: >-
      Two targets or metrics end up with the same labels, or a target sends timestamps of its own. The other samples of
      the scrape are kept.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep 'Error on ingesting' | tail
    fixes:
      - Keep the label that tells the series apart, or scrape the target once.
    references: [https://prometheus.io/docs/prometheus/latest/storage/]
    tests:
      - fires: true
        says: kubelet
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN msg="Error on ingesting out-of-order samples" scrape_pool=kubelet num_dropped=4
      - fires: false
        quiet: true
        because: it compacted
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="Head GC completed"

  - id: prometheus.monitor-skipped
    title: 'The Prometheus operator ignores {{ or .monitor "a monitor" }}{{ with .innermost }}: {{ . }}{{ end }}'
    component: prometheus
    severity: warning
    match:
      pattern: 'msg"?[=:]"skipping (?:servicemonitor|podmonitor|scrapeconfig|prometheusrule)"'
      fields: {monitor: [servicemonitor, podmonitor, scrapeconfig, prometheusrule]}
    by: [monitor]
    lasts: 30m
    explanation: >-
      It is invalid, names a Secret that is missing, or uses something that the Prometheus object forbids. Its targets
      are not scraped, or its rules not loaded.
    checks:
      - kubectl get events -A --field-selector reason=InvalidConfiguration
    fixes:
      - >-
        Correct the field of the ServiceMonitor, PodMonitor or PrometheusRule that the event names, or create the Secret
        that it refers to.
    references: [https://prometheus-operator.dev/docs/platform/troubleshooting/]
    tests:
      - fires: true
        says: shop/cart
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN msg="skipping servicemonitor" error="scrapeTimeout \"30s\" greater than scrapeInterval \"15s\"" servicemonitor=shop/cart
      - fires: false
        quiet: true
        because: it synced
        log: |
          time=2026-03-01T10:00:00.000Z level=INFO msg="sync prometheus" key=monitoring/main

  - id: prometheus.content-type-refused
    title: Prometheus 3 refuses a target that does not declare its metrics' format
    component: prometheus
    severity: warning
    match:
      text: and no fallback_scrape_protocol specified for target
    for: 5m
    explanation: >-
      Prometheus 2 guessed the format when Content-Type was missing or unknown. Version 3 fails the scrape.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep fallback_scrape_protocol | tail
    fixes:
      - >-
        Set `fallback_scrape_protocol: PrometheusText0.0.4` for that job. If it answers with HTML, correct the metrics
        path.
    references: [https://prometheus.io/docs/prometheus/latest/migration/]
    tests:
      - fires: true
        log: |
          time=2026-03-01T10:00:00.000Z level=ERROR msg="Failed to determine correct type of scrape target." err="non-compliant scrape target sending blank Content-Type and no fallback_scrape_protocol specified for target"
      - fires: false
        quiet: true
        because: it has a fallback
        log: |
          time=2026-03-01T10:00:00.000Z level=WARN err="non-compliant scrape target sending blank Content-Type, using fallback_scrape_protocol \"text/plain\""
