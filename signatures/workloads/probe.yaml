version: 1
signatures:
  - id: probe.command-not-found
    title: The {{ or .which "health" }} probe of {{ or .pod "a pod" }} runs a command that the image does not contain
    severity: warning
    match:
      pattern: '(?<probe>Liveness|Readiness|Startup) probe (?:failed|errored).*?(?:executable file not found|exec: "[^"]+": stat |: (?:command )?not found\s*$)'
      except: 'container not found|failed to find container|task \S+ not found'
    let:
      which: lower(value("probe"))
    for: 2m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    explanation: >-
      The exec probe can never succeed, whatever the application's health. Slim and distroless images have no curl, wget
      or shell, and a new tag may have dropped the tool.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -E 'Liveness|Readiness|Startup'
    fixes:
      - Use an httpGet, tcpSocket or grpc probe, or a command that the image has.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe errored: OCI runtime exec failed: exec failed: unable to start container process: exec: "curl": executable file not found in $PATH: unknown
      - fires: false
        because: the command ran
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: curl: (7) Failed to connect to localhost port 8080

  - id: probe.wrong-scheme
    title: >-
      The {{ or .which "health" }} probe of {{ or .pod "a pod" }} uses the wrong protocol: {{ if .plain }}HTTPS, on a port that
      speaks plain HTTP{{ else if .http2 }}HTTP/1, on a port that speaks gRPC{{ else }}its port does not speak {{ or .scheme
      "that scheme" }}{{ end }}
    severity: warning
    match:
      pattern: '(?<probe>Liveness|Readiness|Startup) probe failed(?:: Get "?(?<scheme>https?))?.*?(?:(?<plain>server gave HTTP response to HTTPS)|malformed HTTP (?:response|status code|version)(?<http2> "\\+x00\\+x00)?|does not look like a TLS handshake)'
    let:
      which: lower(value("probe"))
    by: [probe]
    for: 2m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    explanation: >-
      The probe's scheme does not match what the port speaks (plain HTTP, TLS or gRPC), so it fails although the
      application is up.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -E 'Liveness|Readiness|Startup'
    fixes:
      - Correct httpGet.scheme or the port, or use a grpc probe.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Readiness probe failed: Get "https://10.244.1.7:8080/healthz": http: server gave HTTP response to HTTPS client
      - fires: false
        because: nothing listens yet
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Readiness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused
      - fires: true
        says: 'liveness probe of a pod uses the wrong protocol: HTTP/1, on a port that speaks gRPC'
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: Get "http://10.244.1.7:7070/": net/http: HTTP/1.x transport connection broken: malformed HTTP status code "\x00\x00\x00\x04"

  - id: probe.wrong-path
    title: The {{ or .which "health" }} probe of {{ or .pod "a pod" }} asks for a path{{ with .path }} ({{ . }}){{ end }} that the application does not serve
    severity: warning
    confidence: medium
    precedence: general
    match:
      text: 'probe failed with statuscode: 404'
      pattern: '(?<probe>Liveness|Readiness|Startup) probe|$'
    let:
      which: lower(value("probe"))
      path: map(filter(probes, .type == lower(value("probe"))), .path)
    for: 2m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    caused_by: ['*']
    explanation: >-
      The application answers the health check with 404. The probe's path or port is wrong, the endpoint moved in this
      version, or the application never finished loading it.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -E 'Liveness|Readiness|Startup'
    fixes:
      - Point httpGet.path at the health endpoint, with any context path in front.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 404
      - fires: false
        because: the endpoint exists and reports trouble
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 503

  - id: probe.needs-login
    title: The {{ or .which "health" }} probe of {{ or .pod "a pod" }} asks an endpoint{{ with .path }} ({{ . }}){{ end }} that demands authentication
    severity: warning
    confidence: medium
    precedence: general
    match:
      text: 'probe failed with statuscode: 401'
      pattern: '(?<probe>Liveness|Readiness|Startup) probe|$'
    let:
      which: lower(value("probe"))
      path: map(filter(probes, .type == lower(value("probe"))), .path)
    for: 2m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    caused_by: ['*']
    explanation: >-
      The kubelet probes without credentials, and the endpoint refuses anonymous callers. For kube-apiserver,
      --anonymous-auth=false has this effect.
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -E 'Liveness|Readiness|Startup'
    fixes:
      - Exempt the health endpoint from authentication, or use a tcpSocket probe.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 401
      - fires: false
        because: the endpoint is open and reports trouble
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 500

  - id: probe.command-too-slow
    title: The {{ or .which "exec" }} probe of {{ or .pod "a pod" }} runs a command that takes longer than its timeout
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: '(?<probe>Liveness|Readiness|Startup) probe (?:failed|errored).*?command (?:".*?" )?timed out'
    let:
      which: lower(value("probe"))
    for: 5m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    caused_by: ['*']
    explanation: >-
      The probe's command does not finish within timeoutSeconds, which is one second by default and has been enforced
      since Kubernetes 1.20. The command is heavy, the container is CPU-throttled, or the application hangs.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -E 'Liveness|Readiness|Startup'
      - kubectl top pod -n {{ .namespace }} {{ .pod }} --containers
    fixes:
      - Raise timeoutSeconds or the CPU limit, or use a lighter probe.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: command "mongosh --eval ping" timed out after 1s
      - fires: false
        because: the command finished
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: connection refused

  - id: probe.port-unknown
    title: A probe names a port that the container does not declare
    severity: warning
    precedence: exact
    match:
      pattern: 'probe errored.*?(?:strconv\.Atoi: parsing "|port \S+ not found)'
    for: 1m
    causes: [pod.probe-failed, pod.not-ready]
    explanation: The probe's port is a name, and none of the container's ports has that name. The probe can never run.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A4 -E 'ports:|Probe:'
    fixes:
      - Give the containerPort that name, or use the number in the probe.
    references: ['https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#use-a-named-port']
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x9 over 6m)  kubelet  Readiness probe errored: strconv.Atoi: parsing "http": invalid syntax
      - fires: false
        because: the port is known and closed
        log: |
          Warning  Unhealthy  40s (x9 over 6m)  kubelet  Readiness probe failed: dial tcp 10.244.1.8:8080: connect: connection refused

  - id: probe.wrong-port
    title: >-
      The {{ .which }} probe of {{ .pod }} asks the wrong port: nothing listens on {{ .probed }}, and the container declares
      {{ .declared }}
    severity: warning
    confidence: medium
    match:
      record: event
      pattern: '%{PROBE_UNANSWERED}'
    # A health port need not be declared, so a container that exits by itself, or has several probes there, gets the
    # benefit of the doubt. So does one that is ready, unless this probe has had it restarted.
    about: >-
      any(probes, .type == lower(value("probe")) && .target == value("probed") && len(.served) == 0 &&
      len(.container.ports) > 0 && .container.exit_code in ["", "0", "2", "137", "143"] && .container.exit_reason != "OOMKilled" &&
      (!.container.is_ready || .type == "liveness" && .container.restarts > 0) &&
      (count(.container.probes, .target == value("probed")) == 1 || any(.container.ports, alike(.port, value("probed")))))
    let:
      which: lower(value("probe"))
      declared: map(find(probes, .target == value("probed")).container.ports, .port)
    by: [probe]
    for: 30s
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    explanation: >-
      The probe's port is none of the container's, and the kubelet cannot connect to it. {{ if eq .which "readiness" }}The
      pod never becomes ready, so its Services send it no traffic.{{ else }}The kubelet kills and restarts the container,
      however well it works.{{ end }}
    checks:
      - kubectl describe pod -n {{ .namespace }} {{ .pod }} | grep -E 'Port|Liveness|Readiness|Startup'
    fixes:
      - Point the {{ .which }} probe at the port that the application listens on.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        says: nothing listens on 8081, and the container declares 8080
        log: |
          Name:         cart-0
          Namespace:    shop
          Node:         node-a/10.0.0.4
          Status:       Running
          Containers:
            cart:
              Image:          cart:1.0
              Port:           8080/TCP
              State:          Running
              Ready:          False
              Readiness:  tcp-socket :8081 delay=0s timeout=1s period=10s #success=1 #failure=3
              Environment:    <none>
          Events:
            Type     Reason     Age                From     Message
            ----     ------     ----               ----     -------
            Warning  Unhealthy  10s (x9 over 3m)   kubelet  Readiness probe failed: dial tcp 10.244.1.7:8081: connect: connection refused
      - fires: false
        because: the port is right, and the application is not up
        log: |
          Name:         cart-0
          Namespace:    shop
          Node:         node-a/10.0.0.4
          Status:       Running
          Containers:
            cart:
              Image:          cart:1.0
              Port:           8080/TCP
              State:          Running
              Ready:          False
              Readiness:  tcp-socket :8080 delay=0s timeout=1s period=10s #success=1 #failure=3
              Environment:    <none>
          Events:
            Type     Reason     Age                From     Message
            ----     ------     ----               ----     -------
            Warning  Unhealthy  10s (x9 over 3m)   kubelet  Readiness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused

  - id: probe.never-answered
    hidden: true
    match:
      record: event
      pattern: '%{PROBE_UNANSWERED}'
      where: probe != "Readiness"
    tests:
      - fires: true
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Liveness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused
      - fires: false
        because: a readiness probe kills nothing
        log: |
          Warning  Unhealthy  40s (x6 over 4m)  kubelet  Readiness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused

  - id: probe.too-early
    title: >-
      The {{ .which }} probe of {{ .pod }} kills it too early, before it listens: it allows about {{ .allowed }} from each
      start, with an initial delay of {{ .delay }}s
    severity: warning
    confidence: medium
    precedence: general
    # The last run ended on a signal, at the probe's first chance. SIGKILL comes a grace period later.
    match:
      object: Pod
      state: [failing, restarting]
      each: probes
      where: >-
        let c = it.container; let allowed = it.delay + it.period * it.failures;
        (it.type == "startup" || it.type == "liveness" && none(c.probes, .type == "startup")) && allowed <= 90 &&
        c.restarts >= 2 && c.exit_code in ["137", "143"] && c.exit_reason != "OOMKilled" &&
        c.ran > 0 && c.ran <= allowed + it.timeout + (c.exit_code == "137" ? 40 : 10) && (len(it.served) > 0 || len(c.ports) == 0)
      cite: [it, it.container]
    let:
      which: it.type
      delay: it.delay
      allowed: span(it.delay + it.period * it.failures)
    with:
      - {signature: probe.never-answered, scope: pod, within: 1h}
    for: 1m
    causes: [pod.probe-failed, pod.crash-loop, pod.not-ready]
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: [upstream.unreachable, container.database-unreachable], scope: pod}
    explanation: >-
      Each run is killed at the probe's first chance, while nothing answers on its port yet, so the application never gets
      to finish starting. If it used to start in time, it is short of CPU or waits for something that it depends on.
    checks:
      - 'kubectl -n {{ .namespace }} logs {{ .pod }} -c {{ .container }} --previous --timestamps # how far it got'
    fixes:
      - Add a startupProbe that covers its slowest start, or raise initialDelaySeconds and failureThreshold.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/]
    tests:
      - fires: true
        says: allows about 7s
        log: |
          Name:         cart-0
          Namespace:    shop
          Node:         node-a/10.0.0.4
          Status:       Running
          Containers:
            cart:
              Image:          cart:1.0
              Port:           8080/TCP
              State:          Waiting
                Reason:       CrashLoopBackOff
              Last State:     Terminated
                Reason:       Error
                Exit Code:    143
                Started:      Sun, 01 Mar 2026 10:00:00 +0000
                Finished:     Sun, 01 Mar 2026 10:00:07 +0000
              Restart Count:  5
              Ready:          False
              Liveness:  tcp-socket :8080 delay=1s timeout=1s period=2s #success=1 #failure=3
              Environment:    <none>
          Events:
            Type     Reason     Age                From     Message
            ----     ------     ----               ----     -------
            Warning  Unhealthy  10s (x9 over 3m)   kubelet  Liveness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused
      - fires: false
        because: it exits by itself
        log: |
          Name:         cart-0
          Namespace:    shop
          Node:         node-a/10.0.0.4
          Status:       Running
          Containers:
            cart:
              Image:          cart:1.0
              Port:           8080/TCP
              State:          Waiting
                Reason:       CrashLoopBackOff
              Last State:     Terminated
                Reason:       Error
                Exit Code:    1
                Started:      Sun, 01 Mar 2026 10:00:00 +0000
                Finished:     Sun, 01 Mar 2026 10:00:07 +0000
              Restart Count:  5
              Ready:          False
              Liveness:  tcp-socket :8080 delay=1s timeout=1s period=2s #success=1 #failure=3
              Environment:    <none>
          Events:
            Type     Reason     Age                From     Message
            ----     ------     ----               ----     -------
            Warning  Unhealthy  10s (x9 over 3m)   kubelet  Liveness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused
      - fires: false
        because: it passed the probe for minutes first
        log: |
          Name:         cart-0
          Namespace:    shop
          Node:         node-a/10.0.0.4
          Status:       Running
          Containers:
            cart:
              Image:          cart:1.0
              Port:           8080/TCP
              State:          Waiting
                Reason:       CrashLoopBackOff
              Last State:     Terminated
                Reason:       Error
                Exit Code:    143
                Started:      Sun, 01 Mar 2026 10:00:00 +0000
                Finished:     Sun, 01 Mar 2026 10:09:00 +0000
              Restart Count:  5
              Ready:          False
              Liveness:  tcp-socket :8080 delay=1s timeout=1s period=2s #success=1 #failure=3
              Environment:    <none>
          Events:
            Type     Reason     Age                From     Message
            ----     ------     ----               ----     -------
            Warning  Unhealthy  10s (x9 over 3m)   kubelet  Liveness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused
