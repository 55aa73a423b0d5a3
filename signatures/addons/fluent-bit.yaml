version: 1
signatures:
  - id: fluent-bit.logs-dropped
    title: Fluent Bit drops logs that it cannot deliver{{ with .output }} to {{ . }}{{ end }}
    component: fluent-bit
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: '\[engine\] chunk ''[^'']*'' cannot be retried(?:.*?output=(?<output>[\w.-]+))?'
    for: 5m
    caused_by: ['*']
    explanation: >-
      The output failed more often than Retry_Limit allows, once by default, so the chunk is discarded. The output's own
      lines above say why.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -F '[output:' | tail
    fixes:
      - >-
        Repair the destination, and raise Retry_Limit with `storage.type filesystem`. For Elasticsearch, `Trace_Error
        On` shows its answer.
    references: [https://docs.fluentbit.io/manual/administration/scheduling-and-retries]
    tests:
      - fires: true
        says: es.0
        log: |
          [2026/03/01 10:00:00] [error] [engine] chunk '1-1772359200.41.flb' cannot be retried: task_id=4, input=tail.0 > output=es.0
      - fires: false
        quiet: true
        because: a retry worked
        log: |
          [2026/03/01 10:00:00] [ info] [engine] flush chunk '1-1772359200.41.flb' succeeded at retry 1: task_id=4

  - id: fluent-bit.output-unreachable
    title: >-
      Fluent Bit cannot connect to {{ if .host }}{{ .host }}:{{ .port }}{{ else }}{{ or .addr "its output" }}{{ end }}
    component: fluent-bit
    severity: warning
    match:
      pattern:
        - 'no upstream connections available to %{TARGET}'
        - '\[upstream\] connection #-?\d+ to (?:tcp://)?%{TARGET} timed out after'
        - '\[net\] TCP connection failed: %{TARGET}'
    by: [host, addr, port]
    for: 3m
    causes: [fluent-bit.input-paused]
    explanation: >-
      The destination is down, its name does not resolve, a NetworkPolicy blocks it, or only one side uses TLS.
    checks:
      - >-
        kubectl -n {{ .namespace }} logs {{ .pod }} --tail=200 | grep -iE 'error|warn' | tail # a DNS, TLS or connection error?
      - kubectl get endpointslices,networkpolicies -A
    fixes:
      - Bring the destination up, or correct the output's Host, Port and tls.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        says: logs.example.com:443
        log: |
          [2026/03/01 10:00:00] [error] [output:http:http.0] no upstream connections available to logs.example.com:443
      - fires: false
        quiet: true
        because: it delivered
        log: |
          [2026/03/01 10:00:00] [ info] [output:http:http.0] logs.example.com:443, HTTP status=200

  - id: fluent-bit.output-refused
    title: Fluent Bit's output {{ .output }} is answered with HTTP {{ .status }}
    component: fluent-bit
    severity: warning
    precedence: general
    match:
      pattern: '\[error\] \[output:\w+:(?<output>[\w.-]+)\] [^\n]{0,120}?HTTP status=(?<status>[45]\d\d)'
    by: [output]
    for: 5m
    causes: [fluent-bit.logs-dropped]
    explanation: >-
      401 and 403 mean wrong credentials, 413 too large a chunk, and 429 or 5xx an overloaded destination. Elasticsearch
      8 and OpenSearch 2 answer 400 unless Suppress_Type_Name is on.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -A2 'HTTP status' | tail
    fixes:
      - >-
        For 401 or 403 correct the output's credentials, for 413 raise the destination's limit on a request's size, and
        for 429 or 5xx relieve the destination. For Elasticsearch's 400, set `Suppress_Type_Name On`.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        says: '401'
        log: |
          [2026/03/01 10:00:00] [error] [output:es:es.0] HTTP status=401 URI=/_bulk, response:
      - fires: false
        quiet: true
        because: it delivered
        log: |
          [2026/03/01 10:00:00] [ info] [output:http:http.0] logs.example.com:443, HTTP status=200

  - id: fluent-bit.input-paused
    title: Fluent Bit keeps pausing {{ .input }}, because its buffer is full
    component: fluent-bit
    severity: warning
    confidence: medium
    match:
      pattern: '\[input\] (?<input>\S+) paused \((?:mem|storage) buf overlimit'
    for: 15m
    explanation: >-
      Logs arrive faster than the outputs take them. Files that rotate during a pause are lost.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -E 'overlimit|failed to flush' | tail
    fixes:
      - Repair or speed up the output, and use `storage.type filesystem` or a larger Mem_Buf_Limit.
    references: [https://docs.fluentbit.io/manual/administration/backpressure]
    tests:
      - fires: true
        says: tail.0
        log: |
          [2026/03/01 10:00:00] [ warn] [input] tail.0 paused (mem buf overlimit)
      - fires: false
        quiet: true
        excerpt: false
        because: it was one burst
        log: |
          [2026/03/01 10:00:00] [ warn] [input] tail.0 paused (mem buf overlimit)
          [2026/03/01 10:00:01] [ info] [input] tail.0 resume (mem buf overlimit)

  - id: fluent-bit.line-too-long
    title: Fluent Bit has stopped reading {{ or .file "a file" }}, which has a line longer than its buffer
    component: fluent-bit
    severity: warning
    match:
      text: requires a larger buffer size, lines are too long
      pattern: '^(?:.*?file=(?<file>\S+))?'
    lasts: 1h
    explanation: >-
      Without Skip_Long_Lines it gives the whole file up at the first line over Buffer_Max_Size.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep 'larger buffer size'
    fixes:
      - Raise Buffer_Max_Size, and set `Skip_Long_Lines On`.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        log: |
          [2026/03/01 10:00:00] [error] [input:tail:tail.0] file=/var/log/containers/cart.log requires a larger buffer size, lines are too long. Skipping file.
      - fires: false
        quiet: true
        because: it skips only the line
        log: |
          [2026/03/01 10:00:00] [ warn] [input:tail:tail.0] file=/var/log/containers/cart.log have long lines. Skipping long lines.

  - id: fluent-bit.response-too-large
    title: Fluent Bit's HTTP buffer of {{ .size }} bytes is too small for an answer
    component: fluent-bit
    severity: warning
    match:
      pattern: '\[http_client\] cannot increase buffer: current=(?<size>\d+)'
    for: 10m
    explanation: >-
      With 32000 bytes it is the kubernetes filter, and the logs of large pods lose their metadata. With 512000 it is
      the Elasticsearch output, which may then send chunks twice.
    checks:
      - kubectl get configmaps -n {{ .namespace }} -o yaml | grep -i buffer_size
    fixes:
      - Raise Buffer_Size in that filter or output.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        says: '32000'
        log: |
          [2026/03/01 10:00:00] [ warn] [http_client] cannot increase buffer: current=32000 requested=64768 max=32000
      - fires: false
        quiet: true
        because: it connected
        log: |
          [2026/03/01 10:00:00] [ info] [filter:kubernetes:kubernetes.0] connectivity OK

  - id: fluent-bit.no-metadata
    title: Fluent Bit cannot get pods' metadata from the {{ .source }}
    component: fluent-bit
    severity: warning
    match:
      pattern: '\] (?<source>kube api|kubelet) upstream connection error'
    for: 5m
    explanation: >-
      Logs are shipped without their labels. Use_Kubelet needs hostNetwork with `dnsPolicy: ClusterFirstWithHostNet`;
      otherwise DNS or a NetworkPolicy is in the way.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.hostNetwork} {.spec.dnsPolicy}'
    fixes:
      - Correct the pod's network settings, or Kube_URL and Kubelet_Host.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        says: kubelet
        log: |
          [2026/03/01 10:00:00] [error] [filter:kubernetes:kubernetes.0] kubelet upstream connection error
      - fires: false
        quiet: true
        because: it connected
        log: |
          [2026/03/01 10:00:00] [ info] [filter:kubernetes:kubernetes.0] connectivity OK

  - id: fluent-bit.config-invalid
    title: 'Fluent Bit will not start with its configuration{{ with .why }}: {{ . }}{{ end }}'
    component: fluent-bit
    severity: warning
    match:
      pattern:
        - '\[config\] (?<why>\w+: unknown configuration property ''[^'']*'')'
        - '\[config\] (?<why>section ''[^'']*'' tried to instance a plugin name)'
        - '\[error\] configuration file contains errors'
    fatal: true
    recovery: {text: stream processor started}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      A property or plugin is unknown to this version, or the file's indentation is wrong.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=20
    fixes:
      - Roll the configuration back, or correct the property, plugin or indentation that the line names.
    references: [https://docs.fluentbit.io/manual/administration/troubleshooting]
    tests:
      - fires: true
        says: hostname
        log: |
          [2026/03/01 10:00:00] [error] [config] es: unknown configuration property 'hostname'. The following properties are allowed: index, type
      - fires: false
        quiet: true
        because: it started
        log: |
          [2026/03/01 10:00:00] [ info] [sp] stream processor started

  - id: fluent-bit.logs-unreadable
    title: Fluent Bit cannot list the containers' logs in {{ .folder }}
    component: fluent-bit
    severity: warning
    match:
      # Other paths are often configured for all nodes and exist on only some.
      pattern: 'read error, check permissions: (?<folder>/var/log/(?:containers|pods))/'
    for: 5m
    explanation: >-
      It runs, but ships nothing from that path. The node's /var/log is not mounted in the pod, the pod's user may not
      read it, or SELinux denies it.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.volumes[*].hostPath.path} {..securityContext}'
      - 'sudo ls -ldZ {{ .folder }} # on the node'
    fixes:
      - Mount the node's /var/log as a hostPath, and run as a user that may read it.
      - If SELinux denies it, give the pod a type that may read logs, such as container_logreader_t.
    references: [https://docs.fluentbit.io/manual/pipeline/inputs/tail]
    tests:
      - fires: true
        says: /var/log/containers
        log: |
          [2026/03/01 10:00:00] [error] [input:tail:tail.0] read error, check permissions: /var/log/containers/*.log
      - fires: false
        quiet: true
        because: only the control plane's nodes have that folder
        log: |
          [2026/03/01 10:00:00] [error] [input:tail:tail.2] read error, check permissions: /var/log/kubernetes/audit/*.log

  - id: fluent-bit.positions-unavailable
    title: Fluent Bit will not start, because {{ .input }} cannot open its database of read positions
    component: fluent-bit
    severity: warning
    match:
      pattern: '\[input:\w+:(?<input>[^\]\s]+)\] could not open/create database'
    fatal: true
    recovery: {text: stream processor started}
    causes: [pod.crash-loop, pod.not-ready]
    quote_before: 2
    explanation: >-
      The `[sqldb]` line before it says why. "cannot open" means that the folder is missing or read-only, and "locked"
      that another input or another Fluent Bit on the node has the same file.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous | grep -F '[sqldb]'
      - kubectl get configmaps -n {{ .namespace }} -o yaml | grep -iE '^ +db:? '
    fixes:
      - Give each input its own `DB` file, in a writable folder on the node's own disk.
      - Only if the file is called malformed, move it aside. Logs are then sent twice or skipped, as Read_from_Head says.
    references: [https://docs.fluentbit.io/manual/pipeline/inputs/tail]
    tests:
      - fires: true
        says: tail.0
        log: |
          [2026/03/01 10:00:00] [error] [sqldb] cannot open database /var/log/flb_kube.db
          [2026/03/01 10:00:00] [error] [input:tail:tail.0] could not open/create database
      - fires: false
        quiet: true
        because: the old pod let go of the file
        log: |
          [2026/03/01 10:00:00] [error] [sqldb] error=database is locked
          [2026/03/01 10:00:00] [error] [input:tail:tail.0] could not open/create database
          [2026/03/01 10:00:12] [ info] [sp] stream processor started

  - id: fluent-bit.parser-missing
    title: Fluent Bit's configuration names the parser {{ .parser }}, which it has not loaded
    component: fluent-bit
    severity: warning
    match:
      pattern:
        - '\[error\] \[(?:input|filter):[^\]]+\] parser ''(?<parser>[^'']+)'' is not registered'
        - '\[error\] \[(?:input|filter):[^\]]+\] requested parser ''(?<parser>[^'']+)'' not found'
        - '\[multiline\] parser ''(?<parser>[^'']+)'' not registered'
    by: [parser]
    lasts: 1h
    explanation: >-
      No file that `Parsers_File` names defines it. A ConfigMap mounted over /fluent-bit/etc also hides the image's own
      parsers.conf. Lines are shipped unparsed, or Fluent Bit does not start.
    checks:
      - kubectl get configmaps -n {{ .namespace }} -o yaml | grep -i parser
    fixes:
      - Define the parser in a file of its own, and name that file in `Parsers_File` under `[SERVICE]`.
    references: [https://docs.fluentbit.io/manual/pipeline/parsers/configuring-parser]
    tests:
      - fires: true
        says: parser cri
        log: |
          [2026/03/01 10:00:00] [error] [input:tail:tail.0] parser 'cri' is not registered
      - fires: true
        says: parser java-trace
        log: |
          [2026/03/01 10:00:00] [error] [multiline] parser 'java-trace' not registered
      - fires: false
        quiet: true
        because: one pod's annotation only suggests a parser
        log: |
          [2026/03/01 10:00:00] [ warn] [filter:kubernetes:kubernetes.0] annotation parser 'nginx' not found (ns='shop' pod_name='cart-0')

  - id: fluent-bit.disk-buffer-full
    title: Fluent Bit discards logs, because an output's buffer on disk is at its limit
    component: fluent-bit
    severity: warning
    match:
      text:
        - evicted from output queue to make room under storage.total_limit_size
        - fail to drop enough chunks in order to place new data
    for: 3m
    caused_by:
      - {signature: [fluent-bit.output-unreachable, fluent-bit.output-refused], scope: pod}
    explanation: >-
      The output has been down or too slow for long enough to fill `storage.total_limit_size`. Its oldest chunks make
      way for new ones, and are lost.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep -E 'total_limit_size|failed to flush' | tail
    fixes:
      - Repair the destination, or give the output more `Workers`.
      - If the node's disk has room, raise the output's `storage.total_limit_size`.
    references: [https://docs.fluentbit.io/manual/administration/buffering-and-storage]
    tests:
      - fires: true
        log: |
          [2026/03/01 10:00:00] [ warn] [input chunk] chunk '1-1772359200.41.flb' evicted from output queue to make room under storage.total_limit_size: input=tail.0 > output=es.0 (out_id=0), bytes=2048000, limit=500000000
      - fires: false
        quiet: true
        because: it takes up what it had buffered
        log: |
          [2026/03/01 10:00:00] [ info] [input:storage_backlog:storage_backlog.1] queueing tail.0:1-1772359200.41.flb

  - id: fluent-bit.no-aws-credentials
    title: Fluent Bit has no AWS credentials{{ with .service }} for {{ . }}{{ end }}, so it delivers nothing there
    component: fluent-bit
    severity: warning
    match:
      pattern: '\[signv4\] Provider returned no credentials, service=(?<service>[\w-]+)'
    for: 2m
    causes:
      - {signature: fluent-bit.logs-dropped, scope: pod}
    explanation: >-
      None of the places that it tries gave any: the environment, a profile, the service account's role, or the node's.
      Usually the service account has no role, or the role does not trust it.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} | grep aws_credentials | tail
      - kubectl get serviceaccounts -n {{ .namespace }} -o yaml | grep -E 'name:|role-arn'
    fixes:
      - Give its service account a role, by IRSA or Pod Identity, and restart its pods.
    references: [https://docs.fluentbit.io/manual/administration/aws-credentials]
    tests:
      - fires: true
        says: for logs
        log: |
          [2026/03/01 10:00:00] [error] [signv4] Provider returned no credentials, service=logs
      - fires: false
        quiet: true
        because: it is let in
        log: |
          [2026/03/01 10:00:00] [ info] [output:cloudwatch_logs:cloudwatch_logs.0] Created log stream shop
