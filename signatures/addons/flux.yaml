version: 1
signatures:
  - id: flux.apply-rejected
    title: 'Flux cannot apply {{ .resource }}, which fails its dry run{{ with .why }}: {{ . }}{{ end }}'
    component: flux
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern: '(?<resource>[A-Z]\w+/[\w./:-]+) dry-run failed(?:[^:]{0,40}: (?<why>[^\n]{1,160}?)(?:\\n|\n|"[,}]|$))?'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    by: [resource]
    for: 5m
    explanation: >-
      The API server rejects this one object, and so nothing of the Kustomization is applied. A kind that is not served
      needs its CRD from an earlier Kustomization.
    checks:
      - flux get kustomizations -A --status-selector ready=false
    fixes:
      - Correct the manifest, or order the Kustomizations with `dependsOn`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        says: Deployment/shop/cart
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"Deployment/shop/cart dry-run failed: failed to create typed patch object: .spec.replica: field not declared in schema"}
      - fires: false
        quiet: true
        because: it applied
        log: |
          {"level":"info","msg":"server-side apply completed"}
      - fires: true
        says: Deployment/shop/cart
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ReconciliationFailed, message: 'Deployment/shop/cart dry-run failed (Invalid): spec.selector: field is immutable'}
      - fires: false
        quiet: true
        because: it is being applied
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "Unknown", reason: Progressing, message: 'Reconciliation in progress'}

  - id: flux.namespace-unset
    title: Flux cannot apply {{ .resource }}, which has no namespace
    component: flux
    severity: warning
    scope: cluster
    match:
      - pattern: '(?<resource>[A-Z]\w+/[\w.:-]+) namespace not specified'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    for: 3m
    explanation: >-
      Unlike kubectl, Flux has no default namespace, so nothing of the Kustomization is applied.
    checks:
      - flux get kustomizations -A --status-selector ready=false
    fixes:
      - Set the namespace in the manifest or kustomization.yaml, or set `spec.targetNamespace`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        says: Service/cart
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"Service/cart namespace not specified: the server could not find the requested resource"}
      - fires: false
        quiet: true
        because: it applied
        log: |
          {"level":"info","msg":"server-side apply completed"}
      - fires: true
        says: Service/cart
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ReconciliationFailed, message: 'Service/cart namespace not specified: the server could not find the requested resource'}
      - fires: false
        quiet: true
        because: it is applied
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: 'Applied revision: main@sha1:4f1c2a9'}

  - id: flux.health-check-failed
    title: 'What Flux applied does not become healthy: {{ .resource }}'
    component: flux
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      - pattern: 'health check failed after \S+ (?:timeout waiting for|failed early due to stalled resources): \[(?<resource>(?<awaited>[\w./:-]+))'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    by: [resource]
    for: 10m
    causes: [{signature: api.resource-failing, scope: pod}]
    caused_by: [{signature: api.resource-failing, scope: cluster, same: [awaited]}]
    explanation: >-
      The manifests were applied, but this object did not become ready in time. Kustomizations that depend on this one
      wait.
    checks:
      - flux get all -A --status-selector ready=false
    fixes:
      - >-
        Repair {{ .resource }}, whose events say why it is not ready. If it is only slow, raise the Kustomization's
        `spec.timeout`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        says: Deployment/shop/cart
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"health check failed after 5m0.01s: timeout waiting for: [Deployment/shop/cart status: 'InProgress']"}
      - fires: false
        quiet: true
        because: it passed
        log: |
          Normal  Progressing  20s  kustomize-controller  Health check passed in 5.02s
      - fires: true
        says: Deployment/shop/cart
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: HealthCheckFailed, message: 'health check failed after 5m0.01s: timeout waiting for: [Deployment/shop/cart status: ''InProgress'']'}
      - fires: true
        under: flux.release-failed
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: HealthCheckFailed, message: 'health check failed after 5m0.01s: timeout waiting for: [HelmRelease/shop/cart status: ''InProgress'']'}
          ---
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}
      - fires: false
        quiet: true
        because: the check is still running
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "Unknown", reason: Progressing, message: 'Running health checks for revision main@sha1:4f1c2a9 with a timeout of 5m0s'}

  - id: flux.dependency-missing
    title: A Flux object depends on {{ .dependency }}, which does not exist
    component: flux
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:dependency ''(?<dependency>[^'']+)'' not found: |unable to get ''(?<dependency>[^'']+)'' dependency: )'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - object:
          - Kustomization.kustomize.toolkit.fluxcd.io
          - HelmRelease.helm.toolkit.fluxcd.io
        state: failing
        message: Ready
    by: [dependency]
    for: 5m
    explanation: >-
      An entry of `dependsOn` names no object of the same kind, so this one waits for ever. Without a namespace, its own
      is meant.
    checks:
      - flux get all -A
    fixes:
      - Correct the name and namespace in `dependsOn`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        says: flux-system/infra
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"dependency 'flux-system/infra' not found: kustomizations.kustomize.toolkit.fluxcd.io \"infra\" not found"}
      - fires: false
        quiet: true
        because: it waits its turn
        log: |
          {"level":"info","msg":"Dependencies do not meet ready condition, retrying in 30s"}
      - fires: true
        says: flux-system/infra
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DependencyNotReady, message: 'dependency ''flux-system/infra'' not found: kustomizations.kustomize.toolkit.fluxcd.io "infra" not found'}
      - fires: true
        says: shop/db
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DependencyNotReady, message: 'unable to get ''shop/db'' dependency: helmreleases.helm.toolkit.fluxcd.io "db" not found'}
      - fires: false
        quiet: true
        because: it is new, and its dependency may follow
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata:
            name: apps
            namespace: flux-system
            creationTimestamp: '2026-03-01T09:59:00Z'
          status:
            conditions:
            - {type: Ready, status: "False", reason: DependencyNotReady, message: 'dependency ''flux-system/infra'' not found: kustomizations.kustomize.toolkit.fluxcd.io "infra" not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: flux.waiting
    title: Flux waits for {{ .awaited }}, which is not ready
    component: flux
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      object:
        - Kustomization.kustomize.toolkit.fluxcd.io
        - HelmRelease.helm.toolkit.fluxcd.io
        - HelmChart.source.toolkit.fluxcd.io
      state: failing
      where: >-
        !(since in 1..900) && trouble.message matches
        "^(\\w+ '[^']+' (is not ready|revision is not up to date)|Source .*artifact not found|[Nn]o artifact available for)"
      cite: trouble
    let:
      # Spelt as in api.resource-condition.
      awaited: >-
        let words = split(trouble.message, " ");
        trouble.reason == "DependencyNotReady" ? kind + "/" + replace(words[1], "'", "") :
        kind == "HelmRelease" ? words[0] + "/" + last(split(replace(words[1], "'", ""), "/")) :
        field("spec.sourceRef.name") == nil ? "the source of " + name :
        field("spec.sourceRef.kind").text + "/" + field("spec.sourceRef.name").text
    by: [awaited]
    for: 5m
    causes: [{signature: api.resource-failing, scope: pod}]
    caused_by: [{signature: api.resource-failing, scope: cluster, same: [awaited]}]
    explanation: >-
      Flux applies nothing of an object until its source has an artifact and all of its `dependsOn` are ready. What it
      waits for is failing or suspended, or the dependencies form a circle.
    checks:
      - flux get all -A
    fixes:
      - Repair or resume what it waits for. Flux then goes on by itself.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        says: GitRepository/shop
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
        under: flux.apply-rejected
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DependencyNotReady, message: 'dependency ''flux-system/infra'' is not ready'}
          ---
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: infra, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ReconciliationFailed, message: 'Deployment/shop/cart dry-run failed (Invalid): spec.selector: field is immutable'}
      - fires: true
        under: flux.source-unavailable
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SourceNotReady, message: 'HelmChart ''flux-system/shop-cart'' is not ready: does not have an artifact'}
          ---
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmChart
          metadata: {name: shop-cart, namespace: flux-system}
          spec: {sourceRef: {kind: HelmRepository, name: shop}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: NoSourceArtifact, message: 'no artifact available for HelmRepository source ''shop'''}
          ---
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: Failed, message: 'failed to fetch Helm repository index: failed to cache index to temporary file: 404 Not Found'}
      - fires: false
        quiet: true
        because: it waits its turn after a commit
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: DependencyNotReady, message: 'dependency ''flux-system/infra'' is not ready',
                lastTransitionTime: '2026-03-01T09:56:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: its source is being fetched
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          spec: {sourceRef: {kind: GitRepository, name: shop}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ArtifactFailed, message: 'Source artifact not found, retrying in 30s',
                lastTransitionTime: '2026-03-01T09:56:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: flux.substitution-failed
    title: Flux cannot substitute the variables of a Kustomization
    component: flux
    severity: warning
    scope: cluster
    match:
      - text: post build failed for
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    for: 3m
    explanation: >-
      A ConfigMap or Secret in `postBuild.substituteFrom` is missing, or a manifest holds a ${…} that is not meant for
      Flux, as scripts and dashboards do.
    checks:
      - flux get kustomizations -A --status-selector ready=false
    fixes:
      - >-
        Create the ConfigMap or Secret that `postBuild.substituteFrom` names, or escape the text as $${…} or turn
        substitution off for that object.
    references: [https://fluxcd.io/flux/components/kustomize/kustomizations/]
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"post build failed for 'cart': substitute from 'ConfigMap/settings' error: configmaps \"settings\" not found"}
      - fires: false
        quiet: true
        because: it applied
        log: |
          {"level":"info","msg":"server-side apply completed"}
      - fires: true
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: BuildFailed, message: 'post build failed for ''cart'': substitute from ''ConfigMap/settings'' error: configmaps "settings" not found'}
      - fires: false
        quiet: true
        because: it is applied
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: 'Applied revision: main@sha1:4f1c2a9'}

  - id: flux.decryption-unset
    title: Flux will not apply {{ .resource }}, which is still encrypted with SOPS
    component: flux
    severity: warning
    scope: cluster
    match:
      - pattern: '(?<resource>[\w./:-]+) is SOPS encrypted, configuring decryption is required'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    for: 3m
    explanation: >-
      The Kustomization that includes the file has no `spec.decryption`.
    checks:
      - kubectl get kustomizations.kustomize.toolkit.fluxcd.io -A -o custom-columns=NAME:.metadata.name,DECRYPTION:.spec.decryption
    fixes:
      - >-
        Set `spec.decryption` on that Kustomization, with `provider: sops` and the `secretRef` of the key.
    references: [https://fluxcd.io/flux/guides/mozilla-sops/]
    tests:
      - fires: true
        says: Secret/shop/db
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"Secret/shop/db is SOPS encrypted, configuring decryption is required for this secret to be reconciled"}
      - fires: false
        quiet: true
        because: it applied
        log: |
          {"level":"info","msg":"server-side apply completed"}
      - fires: true
        says: Secret/shop/db
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ReconciliationFailed, message: 'Secret/shop/db is SOPS encrypted, configuring decryption is required for this secret to be reconciled'}
      - fires: false
        quiet: true
        because: it is applied
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: 'Applied revision: main@sha1:4f1c2a9'}

  - id: flux.values-missing
    title: A Flux HelmRelease takes values from {{ .source }}, which cannot be read
    component: flux
    severity: warning
    scope: cluster
    match:
      - pattern: 'could not resolve (?:ConfigMap|Secret) chart values reference ''(?<source>[^'']+)'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Ready}
    by: [source]
    for: 3m
    explanation: >-
      The ConfigMap or Secret in `valuesFrom`, or its key, is not in the HelmRelease's namespace. A generated name has a
      hash at its end.
    checks:
      - kubectl get configmaps,secrets -n {{ .namespace }}
    fixes:
      - Create it, or correct its name and `valuesKey`.
    references: [https://fluxcd.io/flux/components/helm/helmreleases/]
    tests:
      - fires: true
        says: shop/cart-values
        log: |
          Warning  ValuesError  20s (x9 over 12m)  helm-controller  could not resolve ConfigMap chart values reference 'shop/cart-values' with key 'values.yaml': not found
      - fires: false
        quiet: true
        because: it installed
        log: |
          Normal  InstallSucceeded  20s  helm-controller  Helm install succeeded for release shop/cart.v1 with chart cart@1.2.0
      - fires: true
        says: shop/cart-values
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ValuesError, message: 'could not resolve ConfigMap chart values reference ''shop/cart-values'' with key ''values.yaml'': not found'}
      - fires: false
        quiet: true
        because: it is new, and its values may follow
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata:
            name: cart
            namespace: shop
            creationTimestamp: '2026-03-01T09:59:00Z'
          status:
            conditions:
            - {type: Ready, status: "False", reason: ValuesError, message: 'could not resolve ConfigMap chart values reference ''shop/cart-values'' with key ''values.yaml'': not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: flux.release-failed
    title: 'Flux cannot {{ .action }} the Helm release {{ .release }}{{ with .why }}: {{ . }}{{ end }}'
    component: flux
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      - pattern: 'Helm (?<action>install|upgrade) failed for release (?<release>[\w-]+/[\w.-]+) with chart \S+ (?<why>[^\n]{1,160}?)(?:\\n|\n|"[,}]|$|(?<=[^\n]{160}))'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      # After a rollback, only Released still has the error.
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
      - object: HelmRelease.helm.toolkit.fluxcd.io
        state: failing
        message: Ready
        where: condition("Released") == nil
    by: [release]
    lasts: 30m
    recovery: {pattern: 'Helm (?:install|upgrade) succeeded for release (?<release>[\w-]+/[\w-]+)'}
    causes: [{signature: [helm.release-failed, api.resource-failing], scope: pod}]
    explanation: >-
      Helm could not render or apply the chart. A timeout means that its pods or hooks did not become ready. Once its
      retries are used up, Flux waits for a change.
    checks:
      - flux get helmreleases -A --status-selector ready=false
    fixes:
      - >-
        Correct the values or the failing pods, then run `flux reconcile helmrelease` with `--reset`, which only
        restarts the retries.
    references: [https://fluxcd.io/flux/components/helm/helmreleases/]
    tests:
      - fires: true
        says: shop/cart
        log: |
          Warning  UpgradeFailed  20s  helm-controller  Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded
      - fires: false
        quiet: true
        because: it upgraded
        log: |
          Normal  UpgradeSucceeded  20s  helm-controller  Helm upgrade succeeded for release shop/cart.v2 with chart cart@1.2.0
      - fires: true
        says: shop/cart
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}
      - fires: true
        says: context deadline exceeded
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: RollbackSucceeded, message: 'Helm rollback to previous release shop/cart.v1 with chart cart@1.1.0 succeeded'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}
      - fires: false
        quiet: true
        because: Flux is trying again
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "Unknown", reason: Progressing, message: 'Running ''upgrade'' action with timeout of 5m0s'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: context deadline exceeded'}

  - id: flux.source-unavailable
    title: Flux cannot fetch a chart or an OCI artifact
    component: flux
    severity: warning
    precedence: general
    scope: cluster
    match:
      - text:
          - failed to fetch Helm repository index
          - failed to determine artifact digest
          - failed to pull artifact from
          - failed to determine the artifact tag for
          - 'chart pull error: failed to download chart'
        fields: {object_kind: controllerKind, object_name: name, namespace: namespace}
      - object:
          - HelmRepository.source.toolkit.fluxcd.io
          - OCIRepository.source.toolkit.fluxcd.io
          - HelmChart.source.toolkit.fluxcd.io
        state: failing
        message: Ready
    for: 5m
    explanation: >-
      The address or tag is wrong, the repository has moved, or its credentials are missing. What runs is unaffected,
      but nothing new is deployed.
    checks:
      - flux get sources all -A --status-selector ready=false
    fixes:
      - 'Correct the source''s address, tag or `secretRef`. An oci:// Helm repository needs `type: oci`.'
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 12m)  source-controller  failed to fetch Helm repository index: failed to cache index to temporary file: 404 Not Found
      - fires: false
        quiet: true
        because: it is up to date
        log: |
          {"level":"info","msg":"artifact up-to-date with remote revision: 'sha256:4f1c'"}
      - fires: true
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: Failed, message: 'failed to fetch Helm repository index: failed to cache index to temporary file: 404 Not Found'}
      - fires: true
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: OCIRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: OCIArtifactPullFailed, message: 'failed to determine artifact digest: MANIFEST_UNKNOWN: manifest unknown'}
      - fires: false
        quiet: true
        because: it has the index
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Succeeded, message: 'stored artifact: revision ''sha256:4f1c'''}

  - id: flux.artifact-unreachable
    title: Flux's controllers cannot download from the source controller{{ with .host }} at {{ . }}{{ end }}
    component: flux
    severity: warning
    scope: cluster
    match:
      - pattern: 'failed to download (?:archive|artifact).{0,400}?https?://(?<host>source-controller[\w.-]*\w)'
      - object:
          - Kustomization.kustomize.toolkit.fluxcd.io
          - HelmRelease.helm.toolkit.fluxcd.io
        state: failing
        message: Ready
    for: 3m
    explanation: >-
      The source controller is down, a NetworkPolicy or the pod network blocks it, or the cluster's domain is not the
      one that Flux was installed with.
    checks:
      - kubectl get pods,endpointslices -A -l app.kubernetes.io/part-of=flux -o wide
    fixes:
      - Bring source-controller up or open the path to it. For another domain, install Flux with `--cluster-domain`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Reconciliation failed","controllerKind":"Kustomization","namespace":"flux-system","name":"apps","error":"failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/a.tar.gz giving up after 10 attempt(s)"}
      - fires: false
        quiet: true
        because: it has one
        log: |
          {"level":"info","msg":"stored artifact for commit 'Raise the cart limit'"}
      - fires: true
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: ArtifactFailed, message: 'failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/a.tar.gz giving up after 10 attempt(s)'}
      - fires: false
        quiet: true
        because: it is applied
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: 'Applied revision: main@sha1:4f1c2a9'}
