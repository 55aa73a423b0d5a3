version: 1
signatures:
  - id: helm.release-failed
    title: 'A Helm install or upgrade failed{{ with .why }}: {{ . }}{{ end }}'
    component: helm
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      pattern:
        - '(?:UPGRADE FAILED|INSTALLATION FAILED): (?<why>.{1,240})'
        - 'release \S+ failed: (?<why>timed out waiting for the condition)'
        - '(?<why>exceeded maximum retries: cannot remediate failed release|(?:install|upgrade) retries exhausted)'
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    caused_by: ['*']
    explanation: >-
      Helm could not render or apply the release. A timeout means that its pods, volumes or load balancers did not
      become ready in time.{{ with .why }} It reports: {{ . }}{{ end }}
    checks:
      - 'helm list -A --failed --pending # then helm history of that release'
    fixes:
      - >-
        Return to the last good revision with `helm rollback`. Then correct the values, or the pods that did not become
        ready, and upgrade again.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: UPGRADE FAILED: context deadline exceeded
      - fires: false
        because: it recovered
        log: |
          Error: UPGRADE FAILED: context deadline exceeded
          Release "cart" has been upgraded. Happy Helming!

  - id: helm.release-pending
    title: A Helm release is stuck in a pending state
    component: helm
    severity: warning
    scope: cluster
    match:
      - text: another operation (install/upgrade/rollback) is in progress
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    causes: [helm.release-failed]
    explanation: >-
      An earlier run was interrupted and left the latest revision as pending-install or pending-upgrade, which acts as a
      lock.
    checks:
      - helm list -A --pending
    fixes:
      - Make sure that no other run is active, then `helm rollback` to the last deployed revision.
      - >-
        A first install has no revision to go back to. Only if nothing that it created is needed, run `helm uninstall`
        and install again.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
      - fires: false
        because: it recovered
        log: |
          Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: another operation (install/upgrade/rollback) is in progress'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: another operation (install/upgrade/rollback) is in progress'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: another operation (install/upgrade/rollback) is in progress'}

  - id: helm.no-deployed-release
    title: A failed or half-removed Helm release{{ with .release }}, {{ . }},{{ end }} blocks its name
    component: helm
    severity: warning
    scope: cluster
    match:
      - text:
          - has no deployed releases
          - cannot re-use a name that is still in use
          - cannot reuse a name that is still in use
        pattern: '^(?:.*?"(?<release>[^"]+)" has no deployed)?'
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    causes: [helm.release-failed]
    explanation: >-
      A release of this name is already on record. Helm will not install over it, and cannot upgrade it if no revision
      ever reached the deployed state.
    checks:
      - helm list -A --failed --pending --uninstalling
    fixes:
      - >-
        Use `helm upgrade --install`, or roll back. `helm uninstall` frees the name, but deletes the release's
        resources.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: UPGRADE FAILED: "cart" has no deployed releases
      - fires: false
        because: it recovered
        log: |
          Error: UPGRADE FAILED: "cart" has no deployed releases
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: "cart" has no deployed releases'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: "cart" has no deployed releases'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: "cart" has no deployed releases'}

  - id: helm.resource-not-owned
    title: '{{ with .named }}{{ $.what }} {{ . }}{{ else }}A resource in the chart{{ end }} already exists, and does not belong to this Helm release'
    component: helm
    severity: warning
    scope: cluster
    match:
      - text:
          - cannot be imported into the current release
          - rendered manifests contain a resource that already exists
          - rendered manifests contain a new resource that already exists
        pattern: '^(?:.*?(?<what>\w+) "(?<named>[^"]+)" in namespace "[^"]*" exists)?'
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    causes: [helm.release-failed]
    explanation: >-
      Helm will not take over an object without its ownership label and annotations. It was created by kubectl, an
      add-on or another release.
    checks:
      - kubectl get {{ .what }} -A --field-selector metadata.name={{ .named }} -o jsonpath='{..annotations}'
    fixes:
      - >-
        Adopt it with `--take-ownership` or the meta.helm.sh annotations, or leave it out of the chart. Deleting a CRD
        deletes all its objects.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        says: ServiceAccount cart already exists
        log: |
          Error: INSTALLATION FAILED: ServiceAccount "cart" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata
      - fires: false
        because: it recovered
        log: |
          Error: INSTALLATION FAILED: ServiceAccount "cart" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: ServiceAccount "cart" in namespace "shop" exists and cannot be imported into the current release'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: ServiceAccount "cart" in namespace "shop" exists and cannot be imported into the current release'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: ServiceAccount "cart" in namespace "shop" exists and cannot be imported into the current release'}

  - id: helm.hook-failed
    title: A hook Job of a Helm release failed or timed out
    component: helm
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:pre-upgrade|post-upgrade) hooks failed|failed (?:pre-install|post-install): '
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    causes: [helm.release-failed]
    caused_by: ['*']
    explanation: >-
      Helm waits for the chart's hooks, such as a migration or certificate Job, and fails the release with them. The
      reason is in that Job's pod.
    checks:
      - kubectl get jobs,pods -n {{ .namespace }}
      - kubectl -n {{ .namespace }} logs -l job-name --prefix --tail=30
    fixes:
      - >-
        Supply what the hook's pod lacks, as its log or events say, and run Helm again. If it is only slow, raise
        `--timeout`.
    references: [https://helm.sh/docs/topics/charts_hooks/]
    tests:
      - fires: true
        log: |
          Error: UPGRADE FAILED: pre-upgrade hooks failed: job failed: BackoffLimitExceeded
      - fires: false
        because: it recovered
        log: |
          Error: UPGRADE FAILED: pre-upgrade hooks failed: job failed: BackoffLimitExceeded
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: pre-upgrade hooks failed: job failed: BackoffLimitExceeded'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: pre-upgrade hooks failed: job failed: BackoffLimitExceeded'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: pre-upgrade hooks failed: job failed: BackoffLimitExceeded'}

  - id: helm.release-too-large
    title: A Helm release is too large for the Secret that stores it
    component: helm
    severity: warning
    scope: cluster
    match:
      - pattern: 'sh\.helm\.release\.v1\.\S+ is invalid: (?:data|\[\]): Too long'
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    recovery: {text: 'has been upgraded. Happy Helming'}
    causes: [helm.release-failed]
    explanation: >-
      Helm keeps the chart and its manifests in one Secret of at most 1 MiB. Stray files in the chart's folder are the
      usual excess.
    checks:
      - 'du -a . | sort -n | tail # in the chart''s folder'
    fixes:
      - List the stray files in .helmignore, or split the chart.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.cart.v1" is invalid: data: Too long: must have at most 1048576 bytes
      - fires: false
        because: it recovered
        log: |
          Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.cart.v1" is invalid: data: Too long: must have at most 1048576 bytes
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: Secret "sh.helm.release.v1.cart.v2" is invalid: data: Too long'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: Secret "sh.helm.release.v1.cart.v2" is invalid: data: Too long'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: Secret "sh.helm.release.v1.cart.v2" is invalid: data: Too long'}

  - id: helm.template-failed
    title: A Helm chart does not render with these values
    component: helm
    severity: warning
    scope: cluster
    match:
      - pattern: '\.Values\.\S+ nil pointer evaluating|execution error at \(\S+/templates/|YAML parse error on \S+/templates/|t meet the specifications of the schema'
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    causes: [helm.release-failed]
    explanation: >-
      A value that the templates need is missing or of the wrong type, or the output is not valid YAML. After a chart
      upgrade, --reuse-values leaves out the new defaults.
    checks:
      - 'helm template . --debug # in the chart''s folder, with the same -f and --set'
    fixes:
      - Supply the value that the message names, or upgrade with --reset-then-reuse-values.
    references: [https://helm.sh/docs/chart_template_guide/debugging/]
    tests:
      - fires: true
        log: |
          Error: UPGRADE FAILED: template: cart/templates/hpa.yaml:1:14: executing "cart/templates/hpa.yaml" at <.Values.hpa.enabled>: nil pointer evaluating interface {}.enabled
      - fires: false
        because: it rendered
        log: |
          Release "cart" has been upgraded. Happy Helming!
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: execution error at (cart/templates/secret.yaml:4:11): a password is required'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: execution error at (cart/templates/secret.yaml:4:11): a password is required'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: execution error at (cart/templates/secret.yaml:4:11): a password is required'}

  - id: helm.kubernetes-version
    title: A Helm chart does not support this Kubernetes version
    component: helm
    severity: warning
    scope: cluster
    match:
      - text: chart requires kubeVersion
      - {object: HelmRelease.helm.toolkit.fluxcd.io, state: failing, message: Released}
    lasts: 15m
    causes: [helm.release-failed]
    explanation: >-
      The cluster is outside the chart's kubeVersion range. A managed cluster's suffix, such as -eks, also fails a range
      that does not end in -0.
    checks:
      - kubectl version
    fixes:
      - Choose a chart version made for this cluster.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: INSTALLATION FAILED: chart requires kubeVersion: < 1.31.0-0 which is incompatible with Kubernetes v1.32.1
      - fires: false
        because: it was installed
        log: |
          STATUS: deployed
      - fires: true
        log: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: chart requires kubeVersion: < 1.31.0-0 which is incompatible with Kubernetes v1.32.1'}
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: chart requires kubeVersion: < 1.31.0-0 which is incompatible with Kubernetes v1.32.1'}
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
            - {type: Released, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed for release shop/cart with chart cart@1.2.0: chart requires kubeVersion: < 1.31.0-0 which is incompatible with Kubernetes v1.32.1'}

  - id: helm.tiller-unavailable
    title: Helm 2 finds no working Tiller
    component: helm
    severity: warning
    scope: cluster
    match:
      text:
        - could not find tiller
        - could not find a ready tiller pod
    lasts: 15m
    causes: [helm.release-failed]
    explanation: >-
      The Helm 2 client needs its server, Tiller, which is not installed in that namespace or is not ready.
    checks:
      - kubectl get pods -A -l name=tiller
    fixes:
      - Repair the Tiller pod, or move to Helm 3 or later, which has none.
    references: [https://helm.sh/docs/intro/using_helm/]
    tests:
      - fires: true
        log: |
          Error: could not find a ready tiller pod
      - fires: false
        because: it was installed
        log: |
          Tiller (the Helm server-side component) has been installed into your Kubernetes Cluster.

  - id: helm.chart-unavailable
    title: Helm cannot fetch the chart or its dependencies
    severity: warning
    confidence: medium
    match:
      - text:
          - is not a valid chart repository or cannot be reached
          - found in Chart.yaml, but missing in charts/ directory
          - found in requirements.yaml, but missing in charts/ directory
          - no cached repo found
          - no chart version found for
      - pattern: no '[^']*' chart with version matching '[^']*' found
      - {object: HelmChart.source.toolkit.fluxcd.io, state: failing, message: Ready}
    for: 5m
    causes: [helm.release-failed]
    caused_by: ['*']
    explanation: >-
      The repository has moved, needs a login or cannot be reached, the local index is out of date, that version does
      not exist, or the chart's dependencies were never downloaded.
    checks:
      - 'helm repo list; helm dependency list # in the chart''s folder'
    fixes:
      - Correct the repository's URL or the version, then run `helm repo update` and `helm dependency build`.
    references: [https://helm.sh/docs/topics/chart_repository/]
    tests:
      - fires: true
        log: |
          Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
      - fires: false
        because: it was fetched
        log: |
          ...Successfully got an update from the "shop" chart repository
      - fires: true
        log: |
          Warning  InvalidChartReference  20s (x9 over 12m)  source-controller  invalid chart reference: failed to get chart version for remote reference: no 'cart' chart with version matching '9.*' found
      - fires: true
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmChart
          metadata: {name: shop-cart, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: InvalidChartReference, message: 'invalid chart reference: failed to get chart version for remote reference: no ''cart'' chart with version matching ''9.x'' found'}
      - fires: false
        quiet: true
        because: it was pulled
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: HelmChart
          metadata: {name: shop-cart, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: ChartPullSucceeded, message: 'pulled ''cart'' chart with version ''1.2.0'''}
