version: 1
signatures:
  - id: argocd.project-forbids
    title: The Argo CD project {{ .project }} does not permit {{ .what }}
    component: argocd
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'application (?<what>repo \S+) is not permitted in project ''(?<project>[^'']+)'
          - '(?<what>(?:resource|namespace) \S+) is not permitted in project ''?(?<project>[\w.-]*\w)'
          - 'application (?<what>destination) .{0,200}? do not match any of the allowed destinations in project ''(?<project>[^'']+)'
      - {object: Application.argoproj.io, message: InvalidSpecError}
    by: [project]
    lasts: 15m
    explanation: >-
      An AppProject lists the repositories, destinations and kinds that its applications may use. The application is not
      synced.
    checks:
      - kubectl get appprojects -A -o yaml | grep -A8 -E 'sourceRepos|destinations|ResourceWhitelist'
    fixes:
      - >-
        Add it to the AppProject's `sourceRepos`, `destinations` or `clusterResourceWhitelist`, or move the application
        to a project that allows it.
    references: [https://argo-cd.readthedocs.io/en/stable/user-guide/projects/]
    tests:
      - fires: true
        says: project shop
        log: |
          InvalidSpecError: application repo https://git.example.com/cart is not permitted in project 'shop'
      - fires: false
        quiet: true
        because: it synced
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Sync operation to 4f1c2a9 succeeded" application=cart
      - fires: true
        says: project shop
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: InvalidSpecError, message: 'application repo https://git.example.com/cart is not permitted in project ''shop'''}
      - fires: false
        quiet: true
        because: a warning does not stop a sync
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: OrphanedResourceWarning, message: 'Application has 2 orphaned resources'}

  - id: argocd.project-missing
    title: An Argo CD application names the project {{ .project }}, which does not exist
    component: argocd
    severity: warning
    scope: cluster
    match:
      - pattern: 'referenc(?:es|ing) project (?<project>\S+) which does not exist'
      - {object: Application.argoproj.io, message: InvalidSpecError}
    by: [project]
    for: 3m
    explanation: >-
      The application is neither compared nor synced until the AppProject exists in Argo CD's own namespace.
    checks:
      - kubectl get appprojects -A
    fixes:
      - Create the project, or correct `spec.project`.
    references: [https://argo-cd.readthedocs.io/en/stable/user-guide/projects/]
    tests:
      - fires: true
        says: shop
        log: |
          InvalidSpecError: Application referencing project shop which does not exist
      - fires: false
        quiet: true
        because: it synced
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Sync operation to 4f1c2a9 succeeded" application=cart
      - fires: true
        says: project shop
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: InvalidSpecError, message: 'Application referencing project shop which does not exist'}
      - fires: false
        quiet: true
        because: a warning does not stop a sync
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: OrphanedResourceWarning, message: 'Application has 2 orphaned resources'}

  - id: argocd.sync-failed
    title: 'Argo CD cannot sync {{ or .application "an application" }}{{ with .why }}: {{ . }}{{ end }}'
    component: argocd
    severity: warning
    confidence: medium
    precedence: fallback
    scope: cluster
    match:
      - pattern:
          - 'one or more (?:objects failed to apply|synchronization tasks (?:are not valid|completed unsuccessfully))(?:[^,"]{0,20}, reason: (?<why>[^\n]{1,200}))?'
          - 'Skipping auto-sync: failed previous sync attempt'
        fields: {application: [application, app]}
      - {object: Application.argoproj.io, message: SyncError}
    let:
      application: 'kind == "Application" ? name : ""'
    by: [application]
    lasts: 15m
    recovery: {pattern: 'Sync operation to \w* succeeded', fields: {application: [application, app]}}
    caused_by: [{signature: '*', scope: pod}]
    explanation: >-
      The API server rejected a manifest, or a hook failed. Automatic sync does not try the same revision again once its
      retries are used up.
    checks:
      - argocd app get {{ .application }} --show-operation
    fixes:
      - Correct the object that the operation's message names, then run `argocd app sync {{ .application }}`.
    references: [https://argo-cd.readthedocs.io/en/stable/faq/]
    tests:
      - fires: true
        says: cart
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Sync operation to 4f1c2a9 failed: one or more synchronization tasks completed unsuccessfully" application=cart
      - fires: false
        quiet: true
        because: it is in sync
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Skipping auto-sync: application status is Synced" application=cart
      - fires: true
        says: sync cart
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: SyncError, message: 'Failed sync attempt to 4f1c2a9: one or more objects failed to apply, reason: namespaces "shop" not found'}
      - fires: false
        quiet: true
        because: a warning does not stop a sync
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: OrphanedResourceWarning, message: 'Application has 2 orphaned resources'}

  - id: argocd.cluster-unknown
    title: An Argo CD application's destination cluster {{ .destination }} is not registered
    component: argocd
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'there are no clusters with this name: (?<destination>[\w./:@-]*\w)'
          - 'error getting cluster by server "(?<destination>[^"]+)".*?not found'
      - {object: Application.argoproj.io, message: InvalidSpecError}
    by: [destination]
    for: 3m
    explanation: >-
      No cluster Secret has that name or address, so nothing is deployed there.
    checks:
      - argocd cluster list
    fixes:
      - >-
        Register the cluster with `argocd cluster add`, or correct `spec.destination`. Argo CD's own cluster is named
        in-cluster.
    references: [https://argo-cd.readthedocs.io/en/stable/faq/]
    tests:
      - fires: true
        says: staging
        log: |
          InvalidSpecError: unable to find destination server: there are no clusters with this name: staging
      - fires: false
        quiet: true
        because: it is registered
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Cluster successfully synced" server="https://kubernetes.default.svc"
      - fires: true
        says: staging
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: InvalidSpecError, message: 'unable to find destination server: there are no clusters with this name: staging'}
      - fires: false
        because: its error is another
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: InvalidSpecError, message: 'spec.source.repoURL and either source.path, source.chart, or source.ref are required'}

  - id: argocd.live-state-unavailable
    title: Argo CD cannot read the live state of {{ with .cluster }}the cluster {{ . }}{{ else }}a cluster{{ end }}
    component: argocd
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - text:
          - 'Failed to load live state:'
          - error synchronizing cache state
        pattern: '^(?:.*?cluster info for "(?<cluster>[^"]+)")?'
      - {object: Application.argoproj.io, message: ComparisonError}
    for: 5m
    caused_by: [{signature: '*', scope: pod}]
    explanation: >-
      It must list every kind in the destination. Its credentials have expired, the cluster is out of reach, or one kind
      fails to list, often on a broken conversion webhook. All applications there show Unknown.
    checks:
      - argocd cluster list
    fixes:
      - >-
        Renew the cluster's credentials with `argocd cluster add --upsert`, or restore the path to it. If the error
        names one kind, repair its webhook or put it under `resource.exclusions`.
    references: [https://argo-cd.readthedocs.io/en/stable/faq/]
    tests:
      - fires: true
        log: |
          ComparisonError: Failed to load live state: failed to get cluster info for "https://staging.example.com": error synchronizing cache state
      - fires: false
        quiet: true
        because: it read it
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Cluster successfully synced"
      - fires: true
        says: staging.example.com
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load live state: failed to get cluster info for "https://staging.example.com": error synchronizing cache state'}
      - fires: false
        because: its error is another
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}

  - id: argocd.plugin-missing
    title: Argo CD finds no config management plugin{{ with .plugin }} named {{ . }}{{ end }} for an application
    component: argocd
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern: 'could(?: not|n''t) find cmp-server plugin with name "?(?<plugin>[\w.-]+)'
        except: 'level=debug'
      - text: could not find plugin supporting the given repository
        except: 'level=debug'
      - {object: Application.argoproj.io, message: ComparisonError}
    for: 3m
    explanation: >-
      The plugin's sidecar is not running in the repo server, or its discovery rule does not match. A plugin with a
      version is named NAME-VERSION.
    checks:
      - kubectl get pods -A -l app.kubernetes.io/name=argocd-repo-server -o jsonpath='{..containers[*].name}'
    fixes:
      - Correct the plugin's name in the application, or the sidecar's plugin.yaml.
    references: [https://argo-cd.readthedocs.io/en/stable/operator-manual/config-management-plugins/]
    tests:
      - fires: true
        says: sops
        log: |
          ComparisonError: Manifest generation error: could not find cmp-server plugin with name "sops" supporting the given repository
      - fires: false
        quiet: true
        because: it runs
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="argocd-cmp-server v2.13.0 serving on /home/argocd/cmp-server/plugins/sops.sock"
      - fires: true
        says: named sops
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = could not find cmp-server plugin with name "sops" supporting the given repository'}
      - fires: false
        because: its error is another
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}

  - id: argocd.render-timeout
    title: Argo CD's repo server does not render manifests in time
    component: argocd
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: '(?:Failed to load target state|ComparisonError).*?(?:code = DeadlineExceeded|failed timeout after)'
      - {object: Application.argoproj.io, message: ComparisonError}
    for: 5m
    explanation: >-
      The repository is large, many applications render at once, the repo server is short of CPU, or it hangs on the way
      to Git or a chart repository.
    checks:
      - kubectl top pods -A -l app.kubernetes.io/name=argocd-repo-server
    fixes:
      - >-
        Give the repo server more CPU or replicas, check its egress, or raise ARGOCD_EXEC_TIMEOUT and the controller's
        repo server timeout.
    references: [https://argo-cd.readthedocs.io/en/stable/operator-manual/high_availability/]
    tests:
      - fires: true
        log: |
          ComparisonError: Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = DeadlineExceeded desc = context deadline exceeded
      - fires: false
        quiet: true
        because: it used its cache
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="manifest cache hit: &ApplicationSource{RepoURL:https://git.example.com/cart}"
      - fires: true
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = DeadlineExceeded desc = context deadline exceeded'}
      - fires: false
        because: its error is another
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}

  - id: argocd.resource-shared
    title: Two Argo CD applications, {{ .first }} and {{ .second }}, both manage {{ .resource }}
    component: argocd
    severity: warning
    scope: cluster
    match:
      - pattern: '(?<resource>[\w.-]+/[\w.:-]+) is part of applications (?<first>[\w./-]+) and (?<second>[\w./-]*\w)'
      # Where each of the two names the other, one speaks for both.
      - object: Application.argoproj.io
        message: SharedResourceWarning
        where: >-
          !(condition("SharedResourceWarning").since in 1..300) &&
          !(name > value("second") && lookup("Application/" + value("second")).condition("SharedResourceWarning").message endsWith " and " + name)
    by: [first, second]
    for: 5m
    explanation: >-
      Each sync takes the object from the other, so both keep going out of sync. A chart that sets
      app.kubernetes.io/instance can look the same under label tracking.
    checks:
      - argocd app get {{ .first }}
    fixes:
      - Keep the object in one application, with `Prune=false` while you move it, or track resources by annotation.
    references: [https://argo-cd.readthedocs.io/en/stable/user-guide/resource_tracking/]
    tests:
      - fires: true
        says: ConfigMap/rates
        log: |
          SharedResourceWarning: ConfigMap/rates is part of applications argocd/cart and till
      - fires: false
        quiet: true
        because: it is in sync
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Skipping auto-sync: application status is Synced"
      - fires: true
        says: argocd/till and cart
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: till, namespace: argocd}
          status:
            conditions:
            - {type: SharedResourceWarning, message: 'ConfigMap/rates is part of applications argocd/till and cart'}
      - fires: true
        says: argocd/cart and till
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: till, namespace: argocd}
          status:
            conditions:
            - {type: SharedResourceWarning, message: 'ConfigMap/rates is part of applications argocd/till and cart'}
          ---
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: SharedResourceWarning, message: 'ConfigMap/rates is part of applications argocd/cart and till'}
      - fires: false
        quiet: true
        because: the object is being moved from one to the other
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: SharedResourceWarning, message: 'ConfigMap/rates is part of applications argocd/cart and till',
                lastTransitionTime: '2026-03-01T09:58:00Z'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: argocd.secret-key-missing
    title: Argo CD's argocd-secret has lost its server.secretkey
    component: argocd
    severity: warning
    scope: cluster
    match:
      text: server.secretkey is missing
    for: 3m
    explanation: >-
      The API server generates the key when it starts. The Secret was overwritten since, often by syncing Argo CD
      itself, so logins fail.
    checks:
      - kubectl -n argocd describe secret argocd-secret
    fixes:
      - >-
        Run `kubectl -n argocd rollout restart deployment argocd-server`, and have whatever manages the Secret merge
        into it.
    references: [https://argo-cd.readthedocs.io/en/stable/faq/]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=warning msg="Unable to parse updated settings: server.secretkey is missing"
      - fires: false
        quiet: true
        because: it made one
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Initialized server signature"

  - id: argocd.diff-failed
    title: >-
      Argo CD cannot compare an application's objects with the live ones{{ with .field }}, because it does not know the
      field {{ . }}{{ end }}
    component: argocd
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:error calculating (?:structured merge|server side) diff|failed to calculate diff)(?:.*?(?<field>\.[\w.]+): field not declared in schema)?'
      - {object: Application.argoproj.io, message: ComparisonError}
    for: 5m
    explanation: >-
      The manifest has a field that its kind lacks, or the cluster is newer than the schemas that this Argo CD release
      carries. The application shows Unknown.
    checks:
      - argocd version; kubectl version
    fixes:
      - Correct the manifest, or upgrade Argo CD. With `ServerSideDiff=true` the API server does the comparison.
    references: [https://argo-cd.readthedocs.io/en/stable/user-guide/diff-strategies/]
    tests:
      - fires: true
        says: .status.terminatingReplicas
        log: |
          ComparisonError: failed to calculate diff: error calculating structured merge diff: error building typed value from live resource: .status.terminatingReplicas: field not declared in schema
      - fires: false
        quiet: true
        because: it compared them
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="Comparing app state (cluster: https://kubernetes.default.svc, namespace: shop)"
      - fires: true
        says: .status.terminatingReplicas
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'failed to calculate diff: error calculating structured merge diff: .status.terminatingReplicas: field not declared in schema'}
      - fires: false
        because: its error is another
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: cart, namespace: argocd}
          status:
            conditions:
            - {type: ComparisonError, message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required'}

  - id: argocd.sso-unavailable
    title: Argo CD cannot read the settings of its login provider {{ .issuer }}
    component: argocd
    severity: warning
    precedence: general
    scope: cluster
    match:
      pattern: 'failed to query provider "(?<issuer>https?://[^"]+)"'
    for: 2m
    caused_by: [{signature: '*', scope: pod}]
    explanation: >-
      Single sign-on fails. The server fetches the issuer's discovery document itself, so it must reach that address
      from inside the cluster and trust its certificate. With Dex, the issuer comes from `url` in argocd-cm.
    checks:
      - kubectl get configmaps -A --field-selector metadata.name=argocd-cm -o yaml | grep -E 'url:|issuer:'
    fixes:
      - Correct the address, make it reachable from the pod, or set `rootCA` in oidc.config.
    references: [https://argo-cd.readthedocs.io/en/stable/operator-manual/user-management/]
    tests:
      - fires: true
        says: login.example.com
        log: |
          Failed to query provider "https://login.example.com/realms/shop": 404 Not Found
      - fires: false
        quiet: true
        because: it read them
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="OIDC supported scopes: [openid email]"

  - id: argocd.generator-failed
    title: An Argo CD ApplicationSet cannot generate its applications
    component: argocd
    severity: warning
    precedence: general
    scope: cluster
    match:
      - text:
          - error generating application from params
          - unable to generate applications
          - contains applications with duplicate name
      - object: ApplicationSet.argoproj.io
        where: >-
          let c = condition("ErrorOccurred"); c.status == "True" && (c.since == 0 || c.since > 300) &&
          (c.reason in ["ApplicationGenerationFromParamsError", "RenderTemplateParamsError"] || c.message contains "duplicate name")
        cite: condition("ErrorOccurred")
    for: 5m
    explanation: >-
      A generator cannot read its repository or API, the template uses a parameter that is missing, or two results have
      one name. Existing applications are left as they are.
    checks:
      - kubectl describe applicationsets -A | grep -A12 Conditions
    fixes:
      - Correct the generator's credentials or the template.
    references: [https://argo-cd.readthedocs.io/en/stable/operator-manual/applicationset/]
    tests:
      - fires: true
        log: |
          time="2026-03-01T10:00:00Z" level=error msg="error generating application from params" error="map has no entry for key \"env\""
      - fires: false
        quiet: true
        because: it generated them
        log: |
          time="2026-03-01T10:00:00Z" level=info msg="generated 4 applications"
      - fires: true
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: ApplicationSet
          metadata: {name: shops, namespace: argocd}
          status:
            conditions:
            - {type: ErrorOccurred, status: "True", reason: ApplicationGenerationFromParamsError, message: 'error listing repos: 401 Bad credentials'}
      - fires: false
        quiet: true
        because: the condition is there, and false
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: ApplicationSet
          metadata: {name: shops, namespace: argocd}
          status:
            conditions:
            - {type: ErrorOccurred, status: "False", reason: ApplicationSetUpToDate, message: 'All applications have been generated successfully'}
