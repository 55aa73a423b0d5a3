version: 1
signatures:
  - id: gitops.repository-unavailable
    title: Argo CD or Flux cannot fetch its Git repository
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'error="[^"]{0,200}?(?:authentication required|authorization failed|repository not found|ssh: handshake failed|knownhosts: key).*?grpc\.service=repository\.RepoServerService'
          - '(?:failed to checkout and determine revision|failed to list refs|Failed to load target state|unable to clone ''|ComparisonError|error resolving repo revision).*?(?:authentication required|authorization failed|repository not found|ssh: handshake failed|knownhosts: key|find remote ref|unable to resolve ''[^'']+'' to a commit)'
          - 'git repo not ready: .*?Could not read from remote repository'
      - {object: GitRepository.source.toolkit.fluxcd.io, state: failing, message: Ready}
      - {object: Application.argoproj.io, message: ComparisonError}
    for: 3m
    explanation: >-
      The repository's address or branch is wrong, its token or deploy key is missing or expired, or its SSH host key is
      unknown. Nothing new is deployed; what runs is unaffected.
    checks:
      - 'kubectl get gitrepositories -A # Flux'
      - argocd repo list
    fixes:
      - Correct the address or revision, or renew the credentials and known hosts.
    references: [https://fluxcd.io/flux/components/source/gitrepositories/]
    tests:
      - fires: true
        log: |
          level=error msg="finished unary call with code Unknown" error="repository not found" grpc.method=GenerateManifest grpc.service=repository.RepoServerService
      - fires: true
        log: |
          ts=2026-03-01T10:00:00Z caller=loop.go:101 component=sync-loop err="git repo not ready: attempt to push tag: fatal: Could not read from remote repository."
      - fires: true
        log: |
          failed to checkout and determine revision: unable to clone 'https://git.example.com/shop': authentication required
      - fires: false
        because: it was fetched
        log: |
          stored artifact for commit 'Raise the cart limit'
      - fires: true
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: GitRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: GitOperationFailed, message: 'failed to checkout and determine revision: unable to clone ''https://git.example.com/shop'': authentication required'}
      - fires: true
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}
      - fires: false
        quiet: true
        because: it was fetched
        log: |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: GitRepository
          metadata: {name: shop, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Succeeded, message: 'stored artifact for revision ''main@sha1:4f1c2a9'''}

  - id: gitops.manifests-not-built
    title: 'The GitOps controller cannot build the manifests of {{ or .object "an application" }}{{ with .innermost }}: {{ . }}{{ end }}'
    severity: warning
    scope: cluster
    match:
      - text:
          - kustomize build failed
          - Manifest generation error
          - kustomization path not found
          - app path does not exist
          - 'failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = `'
        fields: {object_kind: controllerKind, object_name: name}
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
      - object: Application.argoproj.io
        message: ComparisonError
        # Argo CD caches a failed fetch under the same words.
        where: >-
          !(condition("ComparisonError").message matches "(?i)authentication required|authorization failed|repository not found|ssh: handshake failed|knownhosts: key")
    for: 5m
    explanation: >-
      Rendering the repository fails, so nothing new is applied and the cluster keeps its last state. A path or file is
      missing, or a kustomization or chart is invalid.
    checks:
      - 'kustomize build . # in the folder of the repository that the error names'
    fixes:
      - Correct the file that the error names, or revert the commit.
    references:
      - https://fluxcd.io/flux/cheatsheets/troubleshooting/
    tests:
      - fires: true
        log: |
          {"level":"error","msg":"Reconciliation failed","error":"kustomize build failed: accumulating resources: open base/cart.yaml: no such file or directory"}
      - fires: false
        quiet: true
        because: it applied
        log: |
          {"level":"info","msg":"server-side apply completed"}
      - fires: true
        says: kustomization/apps
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: BuildFailed, message: 'kustomize build failed: accumulating resources: open base/cart.yaml: no such file or directory'}
      - fires: true
        says: application/cart
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = apps/cart: app path does not exist'}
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
      - fires: false
        because: the repository refuses the login
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = Manifest generation error (cached): authentication required'}

  - id: gitops.secrets-not-decrypted
    title: Flux cannot decrypt the SOPS secrets in the repository
    severity: warning
    precedence: exact
    match:
      - text: cannot get sops data key
      - {object: Kustomization.kustomize.toolkit.fluxcd.io, state: failing, message: Ready}
    for: 5m
    explanation: >-
      None of the controller's keys opens the file, so the whole Kustomization is not applied. It was encrypted for
      another key, the Secret in `spec.decryption` is wrong, or the controller may not use the KMS key.
    checks:
      - kubectl get kustomizations.kustomize.toolkit.fluxcd.io -A
    fixes:
      - Give the controller the key, or encrypt the file for its key too with `sops updatekeys`.
    references: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    tests:
      - fires: true
        log: |
          Warning  BuildFailed  20s (x9 over 12m)  kustomize-controller  decryption failed for 'db': failed to decrypt and format 'shop/db' Secret data: cannot get sops data key: no identity matched any of the recipients
      - fires: false
        because: it was applied
        log: |
          Normal  ReconciliationSucceeded  20s  kustomize-controller  Reconciliation finished in 1.2s, next run in 10m0s
      - fires: true
        log: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: apps, namespace: flux-system}
          status:
            conditions:
            - {type: Ready, status: "False", reason: BuildFailed, message: 'decryption failed for ''db'': cannot get sops data key: no identity matched any of the recipients'}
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

  - id: gitops.application-failing
    title: The Argo CD application {{ .name }} {{ .how }}
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      object: Application.argoproj.io
      where: >-
        field("status.health.status").text == "Degraded" || field("status.operationState.phase").text in ["Failed", "Error"] ||
        any(conditions, .type endsWith "Error")
      cite: ['filter(conditions, .type endsWith "Error")', field("status.operationState.message"), field("status.health.status")]
    let:
      how: 'field("status.health.status").text == "Degraded" ? "is degraded" : "cannot be synced"'
      why: 'concat(map(filter(conditions, .type endsWith "Error"), .message), [field("status.operationState.message").text])'
    for: 5m
    caused_by:
      - {signature: [gitops.repository-unavailable, gitops.manifests-not-built], scope: cluster, same: [object]}
      - signature: [argocd.project-*, argocd.cluster-unknown, argocd.live-state-unavailable, argocd.plugin-missing,
          argocd.render-timeout, argocd.diff-failed, argocd.sync-failed]
        scope: pod
    explanation: Argo CD cannot apply it, or a resource that it applied is failing.{{ with .why }} It reports {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .namespace }} describe applications.argoproj.io {{ .name }}
    fixes:
      - Fix the resource or the error that its status names, in Git.
    references: [https://argo-cd.readthedocs.io/en/stable/operator-manual/health/]
    tests:
      - fires: true
        says: shop is degraded
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata:
            name: shop
            namespace: argocd
          spec:
            destination: {namespace: shop}
          status:
            health: {status: Degraded}
            sync: {status: Synced}
      - fires: false
        quiet: true
        because: it is rolling out
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata:
            name: shop
            namespace: argocd
          spec:
            destination: {namespace: shop}
          status:
            health: {status: Progressing}
            sync: {status: Synced}
      - fires: true
        under: gitops.repository-unavailable
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}
      - fires: true
        under: argocd.project-missing
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: InvalidSpecError, message: 'Application referencing project shop which does not exist'}
