version: 1
signatures:
  - id: hpa.requests-missing
    title: An autoscaler cannot compute utilisation, because a container has no {{ or .resource "resource" }} request
    component: horizontal-pod-autoscaler
    severity: warning
    scope: cluster
    match:
      pattern: 'missing request for (?<resource>cpu|memory)'
    for: 5m
    recovery: {record: event, text: SuccessfulRescale}
    causes: [hpa.no-metrics]
    explanation: >-
      The HorizontalPodAutoscaler (HPA) measures usage as a share of resources.requests. One container without a
      request, often an injected sidecar, leaves the target unknown, and nothing scales.
    checks:
      - kubectl get hpa -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,WHY:.status.conditions[*].message'
    fixes:
      - Set requests on every container of the pods that its selector matches, or use a ContainerResource metric.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetResourceMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  failed to get cpu utilization: missing request for cpu in container proxy of Pod cart-0
      - fires: false
        because: it recovered
        log: |
          Warning  FailedGetResourceMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  failed to get cpu utilization: missing request for cpu in container proxy of Pod cart-0
          Normal  SuccessfulRescale  5s  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization above target

  - id: hpa.metrics-api-missing
    title: Autoscalers get no metrics, because the metrics API is not served
    component: horizontal-pod-autoscaler
    severity: warning
    precedence: general
    scope: cluster
    match:
      pattern:
        - 'unable to fetch metrics from (?:resource metrics )?API: the server (?:could not find|is currently unable)'
        - 'could not find the requested resource \(get services https?:heapster'
    for: 5m
    recovery:
      - {record: event, text: SuccessfulRescale}
      - {text: Serving securely on, where: component == "metrics-server", scope: cluster, settle: 30s}
    causes: [hpa.no-metrics]
    caused_by: [apiservice.unavailable, metrics.unavailable]
    explanation: >-
      The HorizontalPodAutoscaler (HPA) reads metrics.k8s.io, which metrics-server provides. It is not installed, is not
      ready, or cannot be reached from the API server.
    checks:
      - kubectl get apiservice v1beta1.metrics.k8s.io
    fixes:
      - >-
        Install metrics-server if the APIService is not found. If it is not Available, get metrics-server's pod ready,
        and let the control plane reach its port.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetResourceMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)
      - fires: false
        because: it recovered
        log: |
          Warning  FailedGetResourceMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)
          Normal  SuccessfulRescale  5s  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization above target

  - id: hpa.custom-metric-unavailable
    title: An autoscaler cannot read {{ with .metric }}the metric {{ . }}{{ else }}its custom or external metric{{ end }}
    component: horizontal-pod-autoscaler
    severity: warning
    precedence: general
    scope: cluster
    match:
      text:
        - unable to fetch metrics from custom metrics API
        - unable to fetch metrics from external metrics API
        - no metrics returned from custom metrics API
        - no metrics returned from external metrics API
      pattern: '^(?:.*?unable to get (?:external metric [\w.-]+/|metric )(?<metric>[\w.:-]*\w))?'
    for: 5m
    recovery: {record: event, text: SuccessfulRescale}
    causes: [hpa.no-metrics]
    caused_by: [apiservice.unavailable]
    explanation: >-
      The metrics adapter (prometheus-adapter, KEDA) is missing or down, or has no series of that name for these pods.
      The HorizontalPodAutoscaler (HPA) keeps the present replica count.
    checks:
      - kubectl get apiservices | grep metrics
      - kubectl describe hpa -n {{ .namespace }}
    fixes:
      - Repair the adapter, or correct its rule or the metric's name.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetExternalMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  unable to get external metric shop/queue/nil: unable to fetch metrics from external metrics API: no matching metrics found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedGetExternalMetric  40s (x6 over 4m)  horizontal-pod-autoscaler  unable to get external metric shop/queue/nil: unable to fetch metrics from external metrics API: no matching metrics found
          Normal  SuccessfulRescale  5s  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization above target

  - id: hpa.target-missing
    title: An autoscaler's target does not exist
    component: horizontal-pod-autoscaler
    severity: warning
    scope: cluster
    match:
      text:
        - FailedGetScale
        - unable to get the target's current scale
      except: 'Unauthorized|connection refused'
    for: 5m
    recovery: {record: event, text: SuccessfulRescale}
    explanation: >-
      The scaleTargetRef of a HorizontalPodAutoscaler (HPA) has the wrong name, kind or apiVersion, or the workload was
      deleted.
    checks:
      - kubectl get hpa -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,WHY:.status.conditions[*].message'
    fixes:
      - Correct scaleTargetRef, or delete the leftover autoscaler.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetScale  40s (x6 over 4m)  horizontal-pod-autoscaler  deployments/scale.apps "cart" not found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedGetScale  40s (x6 over 4m)  horizontal-pod-autoscaler  deployments/scale.apps "cart" not found
          Normal  SuccessfulRescale  5s  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization above target

  - id: hpa.no-metrics
    title: An autoscaler has no metrics for its pods
    component: horizontal-pod-autoscaler
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      text:
        - no metrics returned from resource metrics API
        - did not receive metrics for
        - FailedComputeMetricsReplicas
    threshold: {count: 20}
    for: 5m
    recovery:
      - {record: event, text: SuccessfulRescale}
      - {text: Serving securely on, where: component == "metrics-server", scope: cluster, settle: 30s}
    caused_by: [metrics.unavailable]
    explanation: >-
      The HorizontalPodAutoscaler (HPA) cannot scale without usage figures. New or unready pods have none for a minute
      or two; if it lasts, metrics-server is not scraping their nodes.
    checks:
      - kubectl top pods -n {{ .namespace }}
      - kubectl -n kube-system logs -l k8s-app=metrics-server --tail=30
    fixes:
      - >-
        Make the pods ready. If metrics-server's log shows that it cannot scrape their nodes, open port 10250 to it or
        correct the kubelets' certificates.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetResourceMetric  9s (x80 over 20m)  horizontal-pod-autoscaler  no metrics returned from resource metrics API
      - fires: false
        because: the pods are new
        log: |
          Warning  FailedGetResourceMetric  9s  horizontal-pod-autoscaler  no metrics returned from resource metrics API

  - id: hpa.ambiguous-selector
    title: Several autoscalers control the same pods{{ with .object }} ({{ . }}){{ end }}
    severity: warning
    match:
      text: are controlled by multiple HPAs
    for: 2m
    explanation: >-
      Two HorizontalPodAutoscalers name the same workload, or workloads whose selectors overlap. Neither scales until
      only one is left.
    checks:
      - kubectl -n {{ .namespace }} get hpa
    fixes:
      - Keep one HPA for each workload (KEDA creates its own), and make the workloads' selectors distinct.
    references:
      - https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/
    tests:
      - fires: true
        log: |
          Warning  AmbiguousSelector  20s (x9 over 10m)  horizontal-pod-autoscaler  pods by selector app=cart are controlled by multiple HPAs: [shop/cart shop/keda-hpa-cart]
      - fires: false
        quiet: true
        because: it scales
        log: |
          Normal  SuccessfulRescale  20s  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization above target
