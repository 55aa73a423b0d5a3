version: 1
patterns:
  METRICS_SCRAPE: '(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch (?:node )?metrics from)'
signatures:
  - id: metrics-server.kubelet-cert-rejected
    title: metrics-server does not accept the kubelets' serving certificates
    component: metrics-server
    severity: warning
    scope: cluster
    match:
      pattern: '%{METRICS_SCRAPE}.*?x509: '
    for: 1m
    causes: [metrics.unavailable, apiservice.unavailable, metrics-server.scrape-failed]
    explanation: >-
      By default a kubelet serves a self-signed certificate with no IP SANs, which fails TLS verification against the
      cluster CA. metrics-server then collects nothing and never becomes ready, so kubectl top and autoscaling do not
      work.
    checks:
      - kubectl -n kube-system logs -l k8s-app=metrics-server --tail=30 | grep x509
      - kubectl get csr | grep kubelet-serving
    fixes:
      - >-
        Set `serverTLSBootstrap: true` on the kubelets and approve their CSRs. On a test cluster,
        `--kubelet-insecure-tls` skips the check.
    references:
      - https://github.com/kubernetes-sigs/metrics-server#requirements
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to scrape node" err="Get \"https://10.20.0.8:10250/metrics/resource\": x509: cannot validate certificate for 10.20.0.8 because it doesn't contain any IP SANs" node="w1"
      - fires: false
        because: a timeout
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to scrape node" err="context deadline exceeded" node="w1"

  - id: metrics-server.kubelet-denies
    title: The kubelets deny metrics-server's requests
    component: metrics-server
    severity: warning
    scope: cluster
    match:
      pattern: '%{METRICS_SCRAPE}.*?(?:401 Unauthorized|403 Forbidden)'
    for: 2m
    causes: [metrics.unavailable, apiservice.unavailable, metrics-server.scrape-failed]
    explanation: >-
      A 401 means that the kubelet does not check service account tokens (webhook authentication is off). A 403 means
      that the ClusterRole lacks the RBAC permission on nodes/metrics, which replaced nodes/stats in metrics-server
      0.6.
    checks:
      - kubectl get clusterrole system:metrics-server -o yaml
    fixes:
      - Apply the manifests of the running version, and enable `authentication.webhook` on the kubelets.
    references:
      - https://github.com/kubernetes-sigs/metrics-server#requirements
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="w1"
      - fires: false
        because: a timeout
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to scrape node" err="context deadline exceeded" node="w1"

  - id: metrics-server.scrape-failed
    title: metrics-server cannot scrape a kubelet
    component: metrics-server
    severity: warning
    scope: cluster
    precedence: general
    confidence: medium
    match:
      pattern: '%{METRICS_SCRAPE}'
      except: 'context canceled|unable to fetch metrics from (?:resource|custom|external) metrics API|unable to fetch metrics from API'
    for: 5m
    causes: [metrics.unavailable, apiservice.unavailable]
    caused_by: [kubelet.unreachable, node.not-ready]
    explanation: >-
      That node's pods have no CPU or memory metrics. The kubelet is down or slow, port 10250 is blocked, or
      metrics-server dials the wrong address type or the removed read-only port 10255. It also happens briefly as
      nodes join and leave.
    checks:
      - kubectl top nodes; kubectl get nodes -o wide
    fixes:
      - Allow port 10250 from the pod network, and use `--kubelet-preferred-address-types=InternalIP`.
    references:
      - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Failed to scrape node" err="request failed, status: \"500 Internal Server Error\"" node="w1"
      - fires: false
        quiet: true
        because: it is scraping
        log: |
          I0301 10:00:00.000000 1 main.go:40] "Scraping node" node="w1"

  - id: metrics-server.warming-up
    title: metrics-server has no metrics yet, as after each start
    component: metrics-server
    severity: info
    precedence: general
    match:
      text: no metrics to serve
    caused_by:
      - {signature: 'metrics-server.*', scope: pod}
    explanation: >-
      It is ready only once it has scraped a kubelet twice, which takes up to a minute. If this goes on, the scrapes
      fail, and the lines around this one say why.
    checks:
      - kubectl top nodes
    references:
      - https://github.com/kubernetes-sigs/metrics-server
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 server.go:187] "Failed probe" probe="metric-storage-ready" err="no metrics to serve"
      - fires: false
        because: it is scraping
        log: |
          I0301 10:00:00.000000 1 scraper.go:115] "Scraping metrics from nodes" nodeCount=3

  - id: metrics-server.kubelet-lacks-endpoint
    title: The kubelets do not serve the metrics path that this metrics-server asks for
    component: metrics-server
    severity: warning
    scope: cluster
    match:
      pattern: '%{METRICS_SCRAPE}.*?request failed(?:, status:| -) "404 Not Found'
    for: 2m
    causes: [metrics-server.scrape-failed, metrics.unavailable, apiservice.unavailable]
    explanation: >-
      Since 0.6 it reads /metrics/resource, which old kubelets and some virtual nodes lack. Otherwise the kubelet's port
      or address leads to another server.
    checks:
      - 'kubectl get nodes -o wide; kubectl -n kube-system get deployment metrics-server -o wide # compare the versions'
    fixes:
      - Run the metrics-server release that supports this version of Kubernetes, or upgrade the nodes.
    references: [https://github.com/kubernetes-sigs/metrics-server#requirements]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 scraper.go:140] "Failed to scrape node" err="request failed, status: \"404 Not Found\"" node="worker-2"
      - fires: false
        because: it is refused
        log: |
          E0301 10:00:00.000000 1 scraper.go:140] "Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="worker-2"
