version: 1
signatures:
  - id: keda.scaler-failing
    title: 'KEDA cannot read the metric of {{ or .scaled "a ScaledObject" }}{{ with .innermost }}: {{ . }}{{ end }}'
    component: keda
    severity: warning
    precedence: general
    scope: cluster
    match:
      - text:
          - error getting scale decision
          - error getting metric for trigger
          - error getting metric for scaler
          - KEDAScalerFailed
        fields: {scaled: scaledObject.Name, namespace: scaledObject.Namespace}
      - object: ScaledObject.keda.sh
        where: >-
          (condition("Ready").reason in ["TriggerError", "PartialTriggerError"] || condition("Fallback").status == "True") &&
          condition("Paused").status != "True" && !(age in 1..180)
        cite: 'filter(conditions, .reason endsWith "TriggerError" || .type == "Fallback" && .status == "True")'
    let:
      scaled: 'kind == "ScaledObject" ? name : ""'
    by: [scaled]
    for: 3m
    causes: [{signature: hpa.custom-metric-unavailable, via: related}]
    explanation: >-
      The trigger's source is out of reach, rejects its credentials, or returns nothing for the query. The workload
      keeps its replicas, even none, unless it has a `fallback`.
    checks:
      - kubectl get events -A --field-selector reason=KEDAScalerFailed
      - kubectl get scaledobjects -A
    fixes:
      - >-
        Correct the trigger's address, query or TriggerAuthentication. A Service in another namespace needs its full
        name.
    references: [https://keda.sh/docs/latest/troubleshooting/]
    tests:
      - fires: true
        says: cart
        log: |
          2026-03-01T10:00:00Z	ERROR	scale_handler	error getting scale decision	{"scaledObject.Namespace": "shop", "scaledObject.Name": "cart", "scaler": "prometheusScaler", "error": "prometheus query api returned error. status: 400"}
      - fires: false
        quiet: true
        because: it is idle
        log: |
          Normal  ScalerNotActive  9s  keda-operator  Scaling is not performed because triggers are not active
      - fires: true
        says: metric of cart
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: TriggerError, message: 'Triggers defined in ScaledObject are not working correctly'}
      - fires: true
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "Unknown", reason: PartialTriggerError, message: 'Some triggers defined in ScaledObject are not working correctly'}
      - fires: true
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ScaledObjectReady, message: 'ScaledObject is defined correctly and is ready for scaling'}
            - {type: Fallback, status: "True", reason: FallbackExists, message: 'At least one trigger is falling back on this scaled object'}
      - fires: false
        quiet: true
        because: it is only idle
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ScaledObjectReady, message: 'ScaledObject is defined correctly and is ready for scaling'}
            - {type: Active, status: "False", reason: ScalerNotActive, message: 'Scaling is not performed because triggers are not active'}
      - fires: false
        quiet: true
        because: it is new, and its source may follow
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata:
            name: cart
            namespace: shop
            creationTimestamp: '2026-03-01T09:59:00Z'
          status:
            conditions:
            - {type: Ready, status: "False", reason: TriggerError, message: 'Triggers defined in ScaledObject are not working correctly'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: keda.trigger-invalid
    title: 'KEDA cannot build a {{ .scaler }} trigger: {{ .why }}'
    component: keda
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'error parsing (?<scaler>[\w -]{2,40}) metadata: (?<why>(?:missing required parameter|error parsing|no \w+ given)[^\n}]{0,120})'
          - '(?<why>no scaler found for type): (?<scaler>[\w-]+)'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: ScaledObject.keda.sh, state: failing, message: Ready}
    for: 2m
    explanation: >-
      A parameter is missing or invalid. One that should come from a TriggerAuthentication is empty when that or its
      Secret is not in the ScaledObject's namespace.
    checks:
      - kubectl get events -A --field-selector reason=KEDAScalerFailed
      - kubectl get scaledobjects,triggerauthentications -A
    fixes:
      - Correct the trigger's metadata or its `authenticationRef`.
    references: [https://keda.sh/docs/latest/troubleshooting/]
    tests:
      - fires: true
        says: missing required parameter
        log: |
          Warning  KEDAScalerFailed  9s  keda-operator  error parsing prometheus metadata: missing required parameter "serverAddress" in [triggerMetadata]
      - fires: false
        quiet: true
        because: it built them
        log: |
          Normal  KEDAScalersStarted  9s  keda-operator  Scaler prometheus is built.
      - fires: true
        says: serverAddress
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'failed to ensure HPA is correctly created for ScaledObject: error parsing prometheus metadata: missing required parameter "serverAddress" in [triggerMetadata]'}
      - fires: false
        quiet: true
        because: it is only idle
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ScaledObjectReady, message: 'ScaledObject is defined correctly and is ready for scaling'}
            - {type: Active, status: "False", reason: ScalerNotActive, message: 'Scaling is not performed because triggers are not active'}

  - id: keda.target-missing
    title: The workload that a KEDA ScaledObject scales does not exist, or cannot be scaled
    component: keda
    severity: warning
    scope: cluster
    match:
      - pattern: 'Target resource doesn''t (?:exist|expose /scale)'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - text: t have correct scaleTargetRef specification
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: ScaledObject.keda.sh, state: failing, message: Ready}
    for: 3m
    causes: [{signature: hpa.target-missing, via: related}]
    explanation: >-
      `scaleTargetRef` names nothing in the ScaledObject's namespace. Its kind defaults to Deployment.
    checks:
      - kubectl get scaledobjects -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,TARGET:.spec.scaleTargetRef
      - kubectl get deployments,statefulsets -A
    fixes:
      - Correct the name, kind and apiVersion in the ScaledObject's `scaleTargetRef`.
    references: [https://keda.sh/docs/latest/troubleshooting/]
    tests:
      - fires: true
        log: |
          Warning  ScaledObjectCheckFailed  9s (x9 over 12m)  keda-operator  Target resource doesn't exist
      - fires: false
        quiet: true
        because: it is ready
        log: |
          Normal  ScaledObjectReady  9s  keda-operator  ScaledObject is ready for scaling
      - fires: true
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'ScaledObject doesn''t have correct scaleTargetRef specification'}
      - fires: false
        quiet: true
        because: it is new, and its workload may follow
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata:
            name: cart
            namespace: shop
            creationTimestamp: '2026-03-01T09:59:00Z'
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'ScaledObject doesn''t have correct scaleTargetRef specification'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: keda.workload-already-scaled
    title: KEDA refuses to scale {{ .workload }}, which the {{ .kind }} {{ .other }} already scales
    component: keda
    severity: warning
    scope: cluster
    match:
      pattern: 'the workload ''(?<workload>[^'']+)'' of type ''[^'']*'' is already managed by the (?<kind>hpa|ScaledObject) ''(?<other>[^'']+)'
    lasts: 15m
    explanation: >-
      Two autoscalers on one workload would undo each other's changes.
    checks:
      - kubectl get hpa,scaledobjects -A
    fixes:
      - Keep one of them. KEDA takes over an HPA with the annotation scaledobject.keda.sh/transfer-hpa-ownership.
    references: [https://keda.sh/docs/latest/concepts/admission-webhooks/]
    tests:
      - fires: true
        says: hpa cart-cpu
        log: |
          admission webhook "vscaledobject.kb.io" denied the request: the workload 'cart' of type 'apps/v1.Deployment' is already managed by the hpa 'cart-cpu'
      - fires: false
        quiet: true
        because: it was accepted
        log: |
          scaledobject.keda.sh/cart created

  - id: keda.request-missing
    title: KEDA cannot scale on {{ .resource }}, which the container {{ .name }} does not request
    component: keda
    severity: warning
    scope: cluster
    match:
      pattern: 'the scaledobject has a (?<resource>cpu|memory) trigger but the container (?<name>\S+) doesn'
    lasts: 15m
    explanation: >-
      Utilisation is measured against the request, so every container needs one.
    checks:
      - kubectl get deployments,statefulsets -A -o custom-columns='NAME:.metadata.name,CONTAINERS:.spec.template.spec.containers[*].name,REQUESTS:.spec.template.spec.containers[*].resources.requests' | grep -F {{ .name }}
    fixes:
      - >-
        Give the container {{ .name }} a request for {{ .resource }}, or name another with the trigger's
        `containerName`.
    references: [https://keda.sh/docs/latest/scalers/cpu/]
    tests:
      - fires: true
        says: container proxy
        log: |
          denied the request: the scaledobject has a cpu trigger but the container proxy doesn't have the cpu request defined
      - fires: false
        quiet: true
        because: it was accepted
        log: |
          scaledobject.keda.sh/cart created

  - id: keda.operator-unreachable
    title: KEDA's metrics server cannot reach its operator
    component: keda
    severity: warning
    match:
      text: timeout while waiting to establish gRPC connection to KEDA Metrics Service
    for: 2m
    caused_by: [upstream.unreachable]
    explanation: >-
      The operator is down, a NetworkPolicy blocks port 9666, or the cluster's domain is not the configured one. No HPA
      gets KEDA's metrics meanwhile.
    checks:
      - kubectl get pods,endpointslices,networkpolicies -n {{ .namespace }}
    fixes:
      - Bring the operator up or open its port 9666, and check the chart's `clusterDomain`.
    references: [https://keda.sh/docs/latest/troubleshooting/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 provider.go:91] "timeout" err="timeout while waiting to establish gRPC connection to KEDA Metrics Service server"
      - fires: false
        quiet: true
        because: it connected
        log: |
          I0301 10:00:00.000000 1 provider.go:81] "Connection to KEDA Metrics Service gRPC server has been successfully established"

  - id: keda.authentication-missing
    title: A KEDA trigger names the {{ .sort }} {{ .authentication }}, which does not exist
    component: keda
    severity: warning
    scope: cluster
    match:
      text: error getting triggerAuth
      pattern: '(?<sort>(?:Cluster)?TriggerAuthentication)\.keda\.sh "(?<authentication>[^"]+)" not found'
    by: [authentication]
    for: 3m
    causes: [keda.scaler-failing, keda.trigger-invalid]
    explanation: >-
      KEDA builds the trigger without credentials, so its source turns it away. A TriggerAuthentication must be in the
      ScaledObject's namespace, and a reference to a cluster-wide one must give its kind.
    checks:
      - kubectl get triggerauthentications,clustertriggerauthentications -A
    fixes:
      - 'Create it, or correct `authenticationRef`, with `kind: ClusterTriggerAuthentication` for a cluster-wide one.'
    references: [https://keda.sh/docs/latest/concepts/authentication/]
    tests:
      - fires: true
        says: TriggerAuthentication queue-login
        log: |
          2026-03-01T10:00:00Z	ERROR	scale_handler	error getting triggerAuth	{"type": "ScaledObject", "namespace": "shop", "name": "cart", "triggerAuthRef.Name": "queue-login", "error": "TriggerAuthentication.keda.sh \"queue-login\" not found"}
      - fires: false
        because: the operator is stopping
        log: |
          2026-03-01T10:00:00Z	ERROR	scale_handler	error getting triggerAuth	{"triggerAuthRef.Name": "queue-login", "error": "context canceled"}

  - id: keda.environment-unresolved
    title: KEDA cannot scale a workload whose environment names the missing {{ .sort }} {{ .source }}
    component: keda
    severity: warning
    scope: cluster
    match:
      - pattern: 'error resolving secrets for ScaleTarget: .*?(?<sort>Secret|ConfigMap) "(?<source>[^"]+)" not found'
      - {object: ScaledObject.keda.sh, state: failing, message: Ready}
    by: [source]
    for: 3m
    causes: [keda.scaler-failing]
    explanation: >-
      KEDA reads all of the container's variables before it builds any trigger, also those that no trigger uses. Until
      it can, it does not scale the workload, even up from zero.
    checks:
      - kubectl get secrets,configmaps -A --field-selector metadata.name={{ .source }}
    fixes:
      - 'Create it in the workload''s namespace, correct the reference, or mark the reference `optional: true`.'
    references: [https://keda.sh/docs/latest/troubleshooting/]
    tests:
      - fires: true
        says: missing ConfigMap cart-settings
        log: |
          Warning  KEDAScalerFailed  20s (x6 over 4m)  keda-operator  error resolving secrets for ScaleTarget: error reading config ref on namespace shop: ConfigMap "cart-settings" not found
      - fires: false
        because: the operator is stopping
        log: |
          2026-03-01T10:00:00Z	ERROR	scale_handler	error resolving secrets for ScaleTarget: context canceled
      - fires: true
        says: ConfigMap cart-settings
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'failed to ensure HPA is correctly created for ScaledObject: error resolving secrets for ScaleTarget: error reading config ref on namespace shop: ConfigMap "cart-settings" not found'}
      - fires: false
        quiet: true
        because: it is only idle
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ScaledObjectReady, message: 'ScaledObject is defined correctly and is ready for scaling'}
            - {type: Active, status: "False", reason: ScalerNotActive, message: 'Scaling is not performed because triggers are not active'}

  - id: keda.query-not-one-series
    title: A KEDA trigger's query returns several series, where it needs one
    component: keda
    severity: warning
    scope: cluster
    match:
      pattern: '(?:prometheus|loki) query .{1,2000}? returned multiple elements'
    for: 3m
    causes: [keda.scaler-failing, hpa.custom-metric-unavailable]
    explanation: >-
      The query is not aggregated, or keeps a label that now has a second value. That often begins when the workload or
      its exporter gets a second pod. The workload keeps its replicas, unless it has a `fallback`.
    checks:
      - kubectl get scaledobjects,scaledjobs -A -o custom-columns='NAME:.metadata.name,QUERY:.spec.triggers[*].metadata.query'
    fixes:
      - Wrap the query in `sum()` or `max()`, with no `by`.
    references: [https://keda.sh/docs/latest/scalers/prometheus/]
    tests:
      - fires: true
        log: |
          Warning  KEDAScalerFailed  20s (x9 over 6m)  keda-operator  prometheus query rate(http_requests_total{app="cart"}[2m]) returned multiple elements
      - fires: false
        because: the operator is stopping
        log: |
          2026-03-01T10:00:00Z	ERROR	prometheus_scaler	error executing prometheus query	{"namespace": "shop", "name": "cart", "error": "context canceled"}

  - id: keda.azure-identity-missing
    title: A KEDA trigger uses Azure Workload Identity, which the operator's pod does not have
    component: keda
    severity: warning
    scope: cluster
    match:
      - text: sources must contain at least one TokenCredential
        # The words are the Azure SDK's, which other programs print too.
        pattern: 'keda|Scaled(?:Object|Job)|scale_handler'
      - {object: ScaledObject.keda.sh, state: failing, message: Ready}
    for: 2m
    causes: [keda.scaler-failing, keda.trigger-invalid, hpa.custom-metric-unavailable]
    explanation: >-
      It is the operator that logs in, not the scaled workload. Its pod lacks the variables and the token file that
      Azure's webhook adds when a pod is created. An `identityId` in the TriggerAuthentication does not replace them.
    checks:
      - kubectl get pods -A -l app=keda-operator -o yaml | grep -E 'azure.workload.identity|AZURE_'
    fixes:
      - If Workload Identity was turned on after KEDA was installed, restart the Deployment `keda-operator`.
      - Otherwise set `podIdentity.azureWorkload.enabled`, with `clientId` and `tenantId`, in KEDA's chart.
    references: [https://keda.sh/docs/latest/authentication-providers/azure-ad-workload-identity/]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00Z	ERROR	scale_handler	error resolving auth params	{"type": "ScaledObject", "namespace": "shop", "name": "cart", "error": "sources must contain at least one TokenCredential"}
      - fires: false
        because: another program uses the same SDK
        log: |
          2026-03-01T10:00:00Z	WARN	exporter	skipping Azure	{"error": "sources must contain at least one TokenCredential"}
      - fires: true
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: 'failed to ensure HPA is correctly created for ScaledObject: sources must contain at least one TokenCredential'}
      - fires: false
        quiet: true
        because: it is only idle
        log: |
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ScaledObjectReady, message: 'ScaledObject is defined correctly and is ready for scaling'}
            - {type: Active, status: "False", reason: ScalerNotActive, message: 'Scaling is not performed because triggers are not active'}

  - id: keda.foreign-hpa
    title: An HPA that KEDA did not make asks it for an external metric, and gets none
    component: keda
    severity: warning
    scope: cluster
    match:
      text: scaledObject name is not specified
    for: 5m
    causes: [hpa.custom-metric-unavailable]
    explanation: >-
      A cluster has only one server for external.metrics.k8s.io, and KEDA answers only for its ScaledObjects. HPAs that
      were written for Datadog's, Stackdriver's or Prometheus's adapter have stopped scaling on those metrics.
    checks:
      - kubectl get apiservice v1beta1.external.metrics.k8s.io
      - kubectl get hpa -A -l '!scaledobject.keda.sh/name'
    fixes:
      - Replace each such HPA with a ScaledObject that has the same source as its trigger.
    references: [https://keda.sh/docs/latest/reference/faq/]
    tests:
      - fires: true
        log: |
          Warning  FailedGetExternalMetric  20s (x40 over 10m)  horizontal-pod-autoscaler  unable to get external metric shop/queue_depth/nil: unable to fetch metrics from external metrics API: scaledObject name is not specified
      - fires: false
        quiet: true
        excerpt: false
        because: somebody asked once by hand
        log: |
          E0301 10:00:00.000000 1 provider.go:102] "please specify scaledObject name, it needs to be set as value of label selector" err="scaledObject name is not specified"
