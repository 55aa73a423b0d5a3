version: 1
signatures:
  - id: api.version-removed
    title: A manifest or client uses an API version that this cluster has removed{{ with .version }} ({{ . }}){{ end }}
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'no matches for kind "(?<kind>\w+)" in version "(?<version>(?:extensions|apps|batch|policy|autoscaling|(?:networking|rbac\.authorization|apiextensions|admissionregistration|apiregistration|certificates|scheduling|storage|discovery|flowcontrol\.apiserver)\.k8s\.io)/v\d(?:beta|alpha)\d)'
        - 'manifest contains removed kubernetes api'
    for: 1m
    causes: [helm.release-failed, controller.cache-sync-timeout]
    explanation: >-
      The beta API of {{ or .kind "this kind" }} was deprecated and is no longer served, so the object cannot be
      applied. Helm also fails if only the stored release still uses it. PodSecurityPolicy went in 1.25 with no newer
      version.
    checks:
      - kubectl api-resources | grep -i {{ .kind }}
    fixes:
      - >-
        Upgrade the chart or move the manifest to the current apiVersion. For a stored Helm release, use the mapkubeapis
        plugin.
    references: [https://kubernetes.io/docs/reference/using-api/deprecation-guide/]
    tests:
      - fires: true
        says: extensions/v1beta1
        log: |
          error: unable to recognize "cart.yaml": no matches for kind "Ingress" in version "extensions/v1beta1"
      - fires: false
        because: it is still served
        log: |
          Warning: batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob

  - id: api.client-outdated
    title: A controller watches a beta API{{ with .kind }} ({{ . }}){{ end }} that the cluster does not serve
    severity: warning
    match:
      pattern: 'failed to list \*v[12]beta\d\.(?<kind>\w+): the server could not find the requested resource'
    for: 5m
    causes: [controller.cache-sync-timeout, pod.crash-loop, pod.not-ready]
    explanation: >-
      The program was built for another Kubernetes release, and the API version it asks for has been removed, or belongs
      to a CRD that is not installed. It sees no objects of that kind, and may never become ready.
    checks:
      - kubectl api-resources{{ if ne .kind "<kind>" }} | grep -i {{ .kind }}{{ end }}
    fixes:
      - Upgrade the component to a version that supports this cluster, together with its CRDs.
    references: [https://kubernetes.io/docs/reference/using-api/deprecation-guide/]
    tests:
      - fires: true
        says: CronJob
        log: |
          E0301 10:00:00.000000 1 reflector.go:138] Failed to watch *v1beta1.CronJob: failed to list *v1beta1.CronJob: the server could not find the requested resource
      - fires: false
        because: it is still served
        log: |
          W0301 10:00:00.000000 1 warnings.go:70] extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+

  - id: api.namespace-terminating
    title: The namespace {{ or .namespace "of a new object" }} is being deleted
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: 'unable to create new content in namespace (?<namespace>\S+) because it is being terminated'
      except: '[EWI]\d{4} \d\d:|FailedCreate|"level"|level='
    for: 10m
    causes: [helm.release-failed]
    caused_by: [apiservice.unavailable]
    explanation: >-
      Nothing can be created in a Terminating namespace. If it stays so, an object in it has a finalizer that no
      controller removes, or an aggregated API is down.
    checks:
      - kubectl get namespace {{ .namespace }} -o jsonpath='{.status.conditions}'
    fixes:
      - >-
        Wait for the deletion, and create the namespace again. If it hangs, repair the aggregated API or the finalizer's
        controller that its conditions name.
    references: [https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/]
    tests:
      - fires: true
        log: |
          Error from server (Forbidden): secrets "cart" is forbidden: unable to create new content in namespace shop because it is being terminated
      - fires: false
        because: controllers race with every deletion
        log: |
          E0301 10:00:00.000000 1 tokens_controller.go:262] secrets "default-token" is forbidden: unable to create new content in namespace shop because it is being terminated

  - id: api.finalizers-remaining
    title: '{{ with .finalizer }}The finalizer {{ . }} keeps{{ else }}Finalizers keep{{ end }} {{ with .held }}the namespace {{ . }}{{ else }}a namespace{{ end }} in Terminating'
    severity: warning
    scope: cluster
    match:
      - pattern: 'Some content in the namespace has finalizers remaining(?:: (?<finalizer>\S+))?'
      - text: 'not allowed while custom resource definition is terminating'
      - {object: Namespace, state: deleting, message: NamespaceFinalizersRemaining, where: deleted == 0 || deleted > 120}
    let:
      held: 'kind == "Namespace" ? name : ""'
    by: [finalizer]
    for: 10m
    causes:
      - api.namespace-terminating
      - {signature: api.deletion-stuck, via: related}
    explanation: >-
      Objects in it carry a finalizer{{ with .finalizer }} ({{ . }}){{ end }} that their controller has not removed,
      typically because the operator was uninstalled first. A CustomResourceDefinition stays Terminating in the same way
      until all its objects are gone.
    checks:
      - kubectl get namespace {{ .namespace }} -o jsonpath='{.status.conditions}'
    fixes:
      - >-
        Reinstall the controller so that it can clean up. Removing the finalizer by hand skips that, and can leave cloud
        resources behind.
    references: [https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/]
    tests:
      - fires: true
        says: example.com/cleanup
        log: |
          message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'
      - fires: false
        because: none is left
        log: |
          message: All content-preserving finalizers finished
      - fires: true
        log: |
          Error from server (MethodNotAllowed): error when creating "cart.yaml": create not allowed while custom resource definition is terminating
      - fires: true
        says: The finalizer example.com/cleanup keeps the namespace legacy
        log: |
          apiVersion: v1
          kind: Namespace
          metadata:
            name: legacy
            deletionTimestamp: '2026-03-01T09:00:00Z'
          status:
            phase: Terminating
            conditions:
            - type: NamespaceFinalizersRemaining
              status: "True"
              reason: SomeFinalizersRemain
              message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'
              lastTransitionTime: '2026-03-01T10:00:00Z'

  - id: api.object-too-large
    title: The {{ .what }} {{ .named }} is over the limit of 1 MiB
    severity: warning
    match:
      pattern: '(?<what>ConfigMap|Secret) "(?<named>[^"]+)" is invalid: \S+ Too long: (?:must have at most|may not be more than) 1048576'
      except: 'sh\.helm\.release'
    for: 10m
    explanation: The API server stores no more than 1 MiB of data in one such object, so it is not created or updated.
    checks:
      - 'du -ah . | sort -h | tail # in the folder that it is made from'
    fixes:
      - Split or compress the data, or put it in a volume or an image.
    references: [https://kubernetes.io/docs/concepts/configuration/configmap/]
    tests:
      - fires: true
        says: ConfigMap dashboards
        log: |
          The ConfigMap "dashboards" is invalid: []: Too long: must have at most 1048576 bytes
      - fires: false
        because: it fits
        log: |
          configmap/dashboards created

  - id: api.deletion-stuck
    title: >-
      {{ .kind }} {{ .name }} has been Terminating for {{ .overdue }}{{ with .finalizers }}, held by the finalizer {{ . }}{{
      end }}{{ with .users }} while {{ . }} uses it{{ end }}
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      object: '*'
      state: deleting
      where: kind != "Pod" && deleted > 600 && (len(finalizers) > 0 || kind == "Namespace") && !(kind == "PersistentVolume" && phase == "Bound")
      cite: [self, 'filter(conditions, kind == "Namespace" && .status == "True")']
    let:
      lives_in: 'namespace == "" ? "default" : namespace'
      overdue: span(deleted)
      finalizers: finalizers
      users: 'kind == "PersistentVolumeClaim" ? map(pods, .name) : []'
      why: map(filter(conditions, kind == "Namespace" && .status == "True"), .message)
    for: 5m
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      An object goes only when each of its finalizers has been removed by the controller that set it, and a namespace only
      when it is empty. That controller is gone or failing, or waits for something else to go first.{{ with .why }} Its
      conditions say: {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .lives_in }} describe {{ .object }}
    fixes:
      - >-
        Repair or reinstall the controller, or delete what it waits for. Removing the finalizer by hand skips its clean-up,
        and can leave disks or cloud resources behind.
    references: [https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/]
    tests:
      - fires: true
        says: held by the finalizer example.com/empty
        log: |
          apiVersion: example.com/v1
          kind: Bucket
          metadata:
            name: reports
            namespace: shop
            deletionTimestamp: '2026-03-01T09:00:00Z'
            finalizers: [example.com/empty]
          status:
            conditions:
            - type: Synced
              status: "True"
              lastTransitionTime: '2026-03-01T10:00:00Z'
      - fires: false
        quiet: true
        because: nobody has deleted it
        log: |
          apiVersion: example.com/v1
          kind: Bucket
          metadata:
            name: reports
            namespace: shop
            finalizers: [example.com/empty]
          status:
            conditions: [{type: Ready, status: "True"}]

  - id: api.resource-condition
    hidden: true
    # Some kinds are records of single attempts, which stay failed after a later one has worked.
    match:
      # Any kind that the input has is tested. These are the ones to gather from a live cluster.
      object:
        - '*'
        - ClusterOperator.config.openshift.io
        - MachineConfigPool.machineconfiguration.openshift.io
        - Certificate.cert-manager.io
        - Issuer.cert-manager.io
        - ClusterIssuer.cert-manager.io
        - HelmRelease.helm.toolkit.fluxcd.io
        - Kustomization.kustomize.toolkit.fluxcd.io
        - GitRepository.source.toolkit.fluxcd.io
        - ExternalSecret.external-secrets.io
        - NodePool.karpenter.sh
        - Gateway.gateway.networking.k8s.io
      state: failing
      where: >-
        trouble != nil && deleted == 0 && !(kind == "Node" && group == "") &&
        !(kind in ["Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob", "APIService"]) &&
        !(kind in ["CertificateRequest", "CertificateSigningRequest", "InstallPlan", "Revision"]) &&
        !(trouble.reason matches "^(Progressing|Reconciling|Creating|Provisioning|Suspended|Paused|Stopped)$" && since < 900) &&
        trouble.reason != "ReconcilePaused" &&
        !(group endsWith ".fluxcd.io" && since in 1..900 &&
        (trouble.reason in ["DependencyNotReady", "SourceNotReady", "NoSourceArtifact"] || trouble.message contains "artifact not found")) &&
        !(kind == "Certificate" && condition("Issuing").status == "True" && condition("Issuing").since in 1..900) &&
        !(group == "postgresql.cnpg.io" && (any(pods, .state == "failing") || since in 1..900 &&
        phase matches "^(Setting up|Creating|Switchover|Upgrading|Online upgrade|Applying|Primary instance is being|Waiting for the instances)"))
      cite: trouble
    let:
      state: >-
        {"NotReady": "not ready", "ResolutionFailed": "unresolved"}[trouble.type] ??
        ((trouble.status == "True" ? "" : "not ") + lower(trouble.type))
      reason: trouble.reason
      brief: 'let line = first(split(trouble.message, "\n")); len(line) > 120 ? line[:120] + "…" : line'
      why: trouble.message
      lasted: span(since)
      resource: 'lower(kind) + (group == "" ? "" : "." + group)'
      lives_in: 'namespace == "" ? "default" : namespace' # kubectl ignores it for a kind that has none
      # What a Flux object that waits for this one calls it. The namespace of a `sourceRef` cannot be read.
      awaited: 'kind + "/" + (group == "source.toolkit.fluxcd.io" ? "" : namespace + "/") + name'
      # Operators leave conditions on their own bookkeeping for months, in clusters that work.
      harmful: >-
        kind in ["ClusterOperator", "MachineConfigPool", "Certificate", "Issuer", "ClusterIssuer", "HelmRelease", "Kustomization",
        "GitRepository", "HelmRepository", "OCIRepository", "HelmChart", "ExternalSecret", "NodePool", "Gateway"] ||
        since < 7 * 86400 && any(conditions, .type in ["Ready", "Available", "Synced", "Reconciled"] && .status == "False" ||
        .type in ["NotReady", "ResolutionFailed"] && .status == "True")
    for: 5m
    tests:
      - fires: true
        log: |
          apiVersion: example.com/v1
          kind: Profile
          metadata:
            name: node-a
            namespace: shop
          status:
            conditions:
            - type: Degraded
              status: "True"
              reason: TunedError
              message: a setting was not applied
      - fires: false
        quiet: true
        because: it is ready
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata:
            name: shop
            namespace: shop
          status:
            conditions:
            - type: Ready
              status: "True"
              reason: Ready
              message: Certificate is up to date and has not expired
      - fires: false
        quiet: true
        because: it is being issued
        log: |
          apiVersion: cert-manager.io/v1
          kind: Certificate
          metadata: {name: web, namespace: shop}
          spec: {issuerRef: {kind: ClusterIssuer, name: public}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:54:00Z'}
            - {type: Issuing, status: "True", reason: DoesNotExist, message: 'Issuing certificate as Secret does not exist',
                lastTransitionTime: '2026-03-01T09:54:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: the operator is moving the primary
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            phase: Switchover in progress
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        because: its failing pod says more
        log: |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata: {name: db, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ClusterIsNotReady, message: 'Cluster Is Not Ready'}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: db-1, namespace: shop, ownerReferences: [{kind: Cluster, name: db, controller: true}]}
          spec: {containers: [{name: postgres}]}
          status:
            phase: Running
            containerStatuses: [{name: postgres, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
            conditions: [{type: Ready, status: "False"}]

  - id: api.resource-failing
    title: '{{ .kind }} {{ .name }} is {{ .state }}{{ with .reason }} ({{ . }}){{ end }}{{ with .brief }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: fallback
    match: {finding: api.resource-condition, where: harmful != ""}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Its controller reports this in its conditions{{ with .lasted }}, and has for {{ . }}{{ end }}.{{ with .why }} In full:
      {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .lives_in }} describe {{ .resource }} {{ .name }}
      - kubectl -n {{ .lives_in }} get events --field-selector involvedObject.name={{ .name }}
    fixes:
      - >-
        Correct the setting in {{ .name }}, or restore the object or credential that it refers to, as the condition's
        message says. Its controller retries by itself, and that controller's log has the detail.
    references: ['https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/']
    tests:
      - fires: true
        says: 'KafkaTopic orders is not ready (KafkaError)'
        log: |
          apiVersion: kafka.strimzi.io/v1beta2
          kind: KafkaTopic
          metadata: {name: orders, namespace: shop}
          status:
            conditions:
            - {type: NotReady, status: "True", reason: KafkaError, message: the replication factor is too large}
      - fires: true
        says: 'Bucket media is not synced (ReconcileError)'
        log: |
          apiVersion: s3.aws.upbound.io/v1beta1
          kind: Bucket
          metadata: {name: media, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Available}
            - {type: Synced, status: "False", reason: ReconcileError, message: observe failed}
      - fires: true
        says: 'Prometheus main is not reconciled'
        log: |
          apiVersion: monitoring.coreos.com/v1
          kind: Prometheus
          metadata: {name: main, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True"}
            - {type: Reconciled, status: "False", reason: ReconciliationFailed, message: creating config failed}
      - fires: true
        says: 'Subscription ledger is unresolved (ConstraintsNotSatisfiable)'
        log: |
          apiVersion: operators.coreos.com/v1alpha1
          kind: Subscription
          metadata: {name: ledger, namespace: shop}
          status:
            conditions:
            - {type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable, message: no operators found in channel stable}
      - fires: false
        quiet: true
        because: somebody paused it
        log: |
          apiVersion: s3.aws.upbound.io/v1beta1
          kind: Bucket
          metadata: {name: media, namespace: shop}
          status:
            conditions:
            - {type: Synced, status: "False", reason: ReconcilePaused}
      - fires: true
        says: 'NodePool general is not ready (NodeClassNotReady): the node class has no subnets'
        log: |
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata:
            name: general
          status:
            conditions:
            - type: Ready
              status: "False"
              reason: NodeClassNotReady
              message: the node class has no subnets
      - fires: true
        says: ClusterOperator ingress is degraded
        log: |
          apiVersion: config.openshift.io/v1
          kind: ClusterOperator
          metadata:
            name: ingress
          status:
            conditions:
            - type: Degraded
              status: "True"
              reason: IngressDegraded
              message: the canary route does not answer
      - fires: false
        quiet: true
        because: it does not say that it is out of service
        log: |
          apiVersion: example.com/v1
          kind: Profile
          metadata:
            name: node-a
            namespace: shop
          status:
            conditions:
            - type: Degraded
              status: "True"
              reason: TunedError
              message: a setting was not applied
      - fires: true
        under: flux.waiting
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          spec: {sourceRef: {kind: GitRepository, name: shop}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ArtifactFailed, message: 'Source artifact not found, retrying in 30s'}
      - fires: true
        under: gitops.repository-unavailable
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          spec: {sourceRef: {kind: GitRepository, name: shop}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ArtifactFailed, message: 'Source artifact not found, retrying in 30s'}
          ---
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: GitRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: GitOperationFailed, message: 'failed to checkout and determine revision: unable to clone ''https://git.example.com/shop'': authentication required'}
      - fires: true
        under: flux.release-failed
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}

  - id: api.resource-odd
    title: '{{ .kind }} {{ .name }} is {{ .state }}{{ with .reason }} ({{ . }}){{ end }}{{ with .brief }}: {{ . }}{{ end }}'
    severity: info
    match: {finding: api.resource-condition, where: harmful == ""}
    explanation: >-
      Its controller reports this in its conditions{{ with .lasted }}, and has for {{ . }}{{ end }}. Nothing shows that it
      hurts anybody.{{ with .why }} In full: {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .lives_in }} describe {{ .resource }} {{ .name }}
    references: ['https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/']
    tests:
      - fires: true
        says: Profile node-a is degraded (TunedError)
        log: |
          apiVersion: example.com/v1
          kind: Profile
          metadata:
            name: node-a
            namespace: shop
          status:
            conditions:
            - type: Degraded
              status: "True"
              reason: TunedError
              message: a setting was not applied
      - fires: false
        because: that is a failure
        log: |
          apiVersion: example.com/v1
          kind: Queue
          metadata:
            name: orders
            namespace: shop
          status:
            conditions:
            - type: Ready
              status: "False"
              reason: BrokerDown
              message: no broker answers
