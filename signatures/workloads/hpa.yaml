version: 1
signatures:
  - id: hpa.requests-missing
    title: An autoscaler cannot compute utilisation, because a container has no {{ or .resource "resource" }} request
    component: horizontal-pod-autoscaler
    severity: warning
    scope: cluster
    match:
      - pattern: 'missing request for (?<resource>cpu|memory)'
      - object: HorizontalPodAutoscaler.autoscaling
        message: ScalingActive
        where: '!(condition("ScalingActive").since in 1..300)'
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
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it has only just begun
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: hpa.metrics-api-missing
    title: Autoscalers get no metrics, because the metrics API is not served
    component: horizontal-pod-autoscaler
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern:
          - 'unable to fetch metrics from (?:resource metrics )?API: the server (?:could not find|is currently unable)'
          - 'could not find the requested resource \(get services https?:heapster'
      - object: HorizontalPodAutoscaler.autoscaling
        message: ScalingActive
        where: '!(condition("ScalingActive").since in 1..300)'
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
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it has only just begun
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: hpa.custom-metric-unavailable
    title: An autoscaler cannot read {{ with .metric }}the metric {{ . }}{{ else }}its custom or external metric{{ end }}
    component: horizontal-pod-autoscaler
    severity: warning
    precedence: general
    scope: cluster
    match:
      - text:
          - unable to fetch metrics from custom metrics API
          - unable to fetch metrics from external metrics API
          - no metrics returned from custom metrics API
          - no metrics returned from external metrics API
        pattern: '^(?:.*?unable to get (?:external metric [\w.-]+/|metric )(?<metric>[\w.:-]*\w))?'
      - object: HorizontalPodAutoscaler.autoscaling
        message: ScalingActive
        where: '!(condition("ScalingActive").since in 1..300)'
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
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetExternalMetric, message: 'the HPA was unable to compute the replica count: unable to get external metric shop/queue_depth/nil: unable to fetch metrics from external metrics API: no answer',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: keda.scaler-failing
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: keda-hpa-cart, namespace: shop, ownerReferences: [{kind: ScaledObject, name: cart, controller: true}]}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetExternalMetric, message: 'the HPA was unable to compute the replica count: unable to get external metric shop/queue_depth/nil: unable to fetch metrics from external metrics API: no answer'}
          ---
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: TriggerError, message: 'Triggers defined in ScaledObject are not working correctly'}
      - fires: false
        quiet: true
        because: it has only just begun
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetExternalMetric, message: 'the HPA was unable to compute the replica count: unable to get external metric shop/queue_depth/nil: unable to fetch metrics from external metrics API: no answer',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: hpa.target-missing
    title: An autoscaler's target does not exist
    component: horizontal-pod-autoscaler
    severity: warning
    scope: cluster
    match:
      - text:
          - FailedGetScale
          - unable to get the target's current scale
        except: 'Unauthorized|connection refused'
      - object: HorizontalPodAutoscaler.autoscaling
        message: AbleToScale
        where: '!(condition("AbleToScale").since in 1..300)'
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
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: AbleToScale, status: "False", reason: FailedGetScale, message: 'the HPA controller was unable to get the target''s current scale: deployments/scale.apps "cart" not found',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: keda.target-missing
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: keda-hpa-cart, namespace: shop, ownerReferences: [{kind: ScaledObject, name: cart, controller: true}]}
          status:
            conditions:
            - {type: AbleToScale, status: "False", reason: FailedGetScale, message: 'the HPA controller was unable to get the target''s current scale: deployments/scale.apps "cart" not found'}
          ---
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'ScaledObject doesn''t have correct scaleTargetRef specification'}
      - fires: false
        quiet: true
        because: it has only just begun
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: AbleToScale, status: "False", reason: FailedGetScale, message: 'the HPA controller was unable to get the target''s current scale: deployments/scale.apps "cart" not found',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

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

  - id: hpa.not-scaling
    title: The autoscaler {{ .name }} cannot compute how many replicas it needs
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      object: HorizontalPodAutoscaler.autoscaling
      # Pods that fail have no metrics, and are reported themselves.
      where: >-
        let c = condition("ScalingActive"); c.status == "False" && c.reason startsWith "FailedGet" && !(c.since in 1..600) &&
        !(lookup(field("spec.scaleTargetRef.kind").text + "/" + field("spec.scaleTargetRef.name").text).state in ["failing", "changing"])
      cite: condition("ScalingActive")
    let:
      why: condition("ScalingActive").message
    for: 5m
    caused_by:
      - {signature: hpa.*-missing, scope: pod}
      - {signature: [hpa.no-metrics, hpa.custom-metric-unavailable], scope: pod}
      - metrics.unavailable
    explanation: It lacks a metric, so its workload keeps the replicas that it has. It reports that {{ .why }}
    checks:
      - kubectl -n {{ .namespace }} describe hpa {{ .name }}
      - kubectl top pods -n {{ .namespace }}
    fixes:
      - Make the pods ready, or repair metrics-server or the adapter that serves the metric.
    references: [https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/]
    tests:
      - fires: true
        says: no metrics returned
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: no metrics returned from resource metrics API',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: hpa.requests-missing
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu'}
      - fires: false
        quiet: true
        because: the pods are new
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: no metrics returned from resource metrics API',
                lastTransitionTime: '2026-03-01T09:56:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: its workload is scaled to zero on purpose
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: ScalingDisabled, message: 'scaling is disabled since the replica count of the target is zero'}
      - fires: false
        because: its failing workload says more
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          spec: {scaleTargetRef: {kind: Deployment, name: cart}}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: no metrics returned from resource metrics API'}
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: cart, namespace: shop}
          spec: {replicas: 2}
          status: {replicas: 2, unavailableReplicas: 2}

  - id: hpa.ambiguous-selector
    title: Several autoscalers control the same pods{{ with .object }} ({{ . }}){{ end }}
    severity: warning
    match:
      - text: [are controlled by multiple HPAs, are controlled by more than one HPA]
      - object: HorizontalPodAutoscaler.autoscaling
        message: ScalingActive
        where: '!(condition("ScalingActive").since in 1..300)'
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
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: AmbiguousSelector, message: 'pods by selector app=cart are controlled by multiple HPAs: [shop/cart shop/cart-cpu]',
                lastTransitionTime: '2026-03-01T09:00:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it has only just begun
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: AmbiguousSelector, message: 'pods by selector app=cart are controlled by multiple HPAs: [shop/cart shop/cart-cpu]',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        log: |
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: ScalingActive, status: "False", reason: AmbiguousSelector, message: 'pods by selector app=cart are controlled by more than one HPA (e.g. [shop/cart shop/cart-cpu])'}
