version: 1
signatures:
  - id: kyverno.image-not-verified
    title: Kyverno cannot verify the image {{ .image }}, and blocks its pods
    component: kyverno
    severity: warning
    precedence: exact
    match:
      pattern: 'failed to verify image (?<image>[\w./:@-]*\w): '
    by: [image]
    for: 1m
    causes: [policy.denied, workload.create-failed]
    explanation: >-
      The image has no signature from the policy's key or identity, or Kyverno cannot read the signature from the
      registry or reach the transparency log.
    checks:
      - cosign tree {{ .image }}
    fixes:
      - Sign the image, correct the policy's attestors, or give Kyverno the registry's credentials.
    references: [https://kyverno.io/docs/troubleshooting/]
    tests:
      - fires: true
        says: registry.example.com/cart:2
        log: |
          verify-signature: 'failed to verify image registry.example.com/cart:2: .attestors[0].entries[0].keys: no signatures found'
      - fires: false
        quiet: true
        because: it is signed
        log: |
          INF image attestors verification succeeded verifiedCount=1

  - id: kyverno.permissions-missing
    title: Kyverno's {{ .account }} may not {{ .verbs }} {{ .resource }}, which a policy needs
    component: kyverno
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern:
        - 'system:serviceaccount:[\w-]+:(?<account>[\w-]+) requires permissions (?<verbs>[\w,]+) for resource (?<resource>[\w./*-]*\w)'
        - '(?<account>cleanup controller) has no permission to (?<verbs>delete|list) kind (?<resource>[\w./*-]*\w)'
      except: 'Warning: '
    lasts: 15m
    explanation: >-
      Kyverno's controllers have few rights by default, and since 1.13 none to view every kind. The policy is refused or
      has no effect.
    checks:
      - kubectl get clusterroles -l app.kubernetes.io/part-of=kyverno
    fixes:
      - Add a ClusterRole with those rights, labelled to aggregate into that controller's role.
    references: [https://kyverno.io/docs/installation/customization/]
    tests:
      - fires: true
        says: create,update
        log: |
          path: spec.rules[0].generate..: system:serviceaccount:kyverno:kyverno-background-controller requires permissions create,update for resource v1/Secret in namespace shop
      - fires: true
        says: cleanup controller may not delete Pod
        log: |
          admission webhook "kyverno-cleanup-controller.kyverno.svc" denied the request: cleanup controller has no permission to delete kind Pod
      - fires: false
        quiet: true
        because: it was accepted
        log: |
          clusterpolicy.kyverno.io/sync-secrets created

  - id: kyverno.variable-unresolved
    title: A Kyverno rule cannot resolve one of its variables
    component: kyverno
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: '(?:variable substitution failed|failed to substitute variables)[^\n]{0,300}?(?:Unknown key|JMESPath query failed|failed to resolve)'
    for: 5m
    explanation: >-
      The expression names a field that this object lacks, or its API call fails. The rule ends in an error, which
      blocks the request under failurePolicy Fail.
    checks:
      - kubectl get events -A --field-selector reason=PolicyError
    fixes:
      - Give the expression a default with `|| ''`, or add a precondition.
    references: [https://kyverno.io/docs/troubleshooting/]
    tests:
      - fires: true
        log: |
          policy add-team/label error: variable substitution failed: failed to resolve request.object.metadata.labels.team at path /value: Unknown key "team" in path
      - fires: false
        quiet: true
        because: an audit found a violation
        log: |
          Warning  PolicyViolation  9s  kyverno-scan  policy require-team/label fail: validation error: label team is required

  - id: kyverno.mutation-failed
    title: The Kyverno policy {{ .policy }} fails to mutate an object, which is refused
    component: kyverno
    severity: warning
    precedence: exact
    match:
      pattern: 'mutation policy (?<policy>[\w./-]+) error: '
    by: [policy]
    for: 1m
    causes: [policy.denied, workload.create-failed]
    explanation: >-
      A rule ended in an error, and under failurePolicy Fail that denies the request. Its patch names a path that the
      object lacks, or a variable does not resolve.
    checks:
      - kubectl get clusterpolicies,policies -A --field-selector metadata.name={{ .policy }} -o yaml
    fixes:
      - Guard the rule with a precondition, or narrow what it matches.
    references: [https://kyverno.io/docs/troubleshooting/]
    tests:
      - fires: true
        says: add-team
        log: |
          admission webhook "mutate.kyverno.svc-fail" denied the request: mutation policy add-team error: failed to apply policy add-team rules [label: failed to patch resource]
      - fires: false
        quiet: true
        because: it mutated one
        log: |
          INF mutation rules from policy applied successfully policy=add-team

  - id: kyverno.crds-missing
    title: Kyverno will not start, because the CRD {{ .crd }} is not installed
    component: kyverno
    severity: warning
    match:
      pattern: 'failed to check CRD (?<crd>[\w.-]+) is installed'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Its CRDs are missing or older than the controller, or it cannot read them. The largest ones fail to install with a
      client-side apply.
    checks:
      - kubectl get crds | grep -E 'kyverno|wgpolicyk8s'
    fixes:
      - Apply the CRDs of this release with `--server-side`, or ServerSideApply=true in Argo CD.
    references: [https://kyverno.io/docs/troubleshooting/]
    tests:
      - fires: true
        says: clusterpolicies.kyverno.io
        log: |
          ERR sanity checks failed error="failed to check CRD clusterpolicies.kyverno.io is installed: not found"
      - fires: false
        quiet: true
        because: they are there
        log: |
          customresourcedefinition.apiextensions.k8s.io/clusterpolicies.kyverno.io serverside-applied

  - id: kyverno.generate-rule-immutable
    title: Kyverno refuses a change to a generate rule, most of whose fields are fixed
    component: kyverno
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text: changes of immutable fields of a rule spec in a generate rule
    lasts: 15m
    causes: [helm.release-failed]
    explanation: >-
      Kyverno tracks what it has generated by the rule's name and triggers, so it lets neither change under it. The old
      policy stays in force, and every sync or upgrade that holds the new one fails.
    checks:
      - kubectl get clusterpolicies,policies -A -o yaml | grep -E '^    name:|synchronize:|orphanDownstreamOnPolicyDelete:'
    fixes:
      - Undo the change, and add the new rule in a policy of another name.
      - >-
        Delete the old policy only after setting `orphanDownstreamOnPolicyDelete: true` in its rule. Otherwise the
        objects that it synchronizes from `data` are deleted with it.
    references: [https://kyverno.io/docs/policy-types/cluster-policy/generate/]
    tests:
      - fires: true
        log: |
          Error from server: error when applying patch: admission webhook "validate-policy.kyverno.svc" denied the request: changes of immutable fields of a rule spec in a generate rule is disallowed
      - fires: false
        quiet: true
        because: the change was accepted, with a warning
        log: |
          Warning: no synchronization will be performed to the old target resource upon policy updates: changes in the generate rule pattern could result in stale targets

  - id: kyverno.background-variable
    title: Kyverno refuses a policy that asks who made the request, but also runs in the background
    component: kyverno
    severity: warning
    precedence: exact
    scope: cluster
    match:
      text: only select variables are allowed in background mode
    lasts: 15m
    causes: [helm.release-failed]
    explanation: >-
      Background scans are on by default, and have no user, roles or service account to look at. A rule that matches on
      these or uses them as variables can run only at admission. The policy was not stored.
    checks:
      - >-
        grep -rnE 'background:|userInfo|serviceAccountName|[rR]oles|subjects' . # in the policy's folder, since the cluster has not stored it
    fixes:
      - 'Set `spec.background: false`. Move rules that should still scan existing objects to a policy of their own.'
    references: [https://kyverno.io/docs/policy-types/cluster-policy/variables/]
    tests:
      - fires: true
        log: |
          admission webhook "validate-policy.kyverno.svc" denied the request: only select variables are allowed in background mode. Set spec.background=false to disable background mode for this policy rule: invalid variable used at path: spec/rules[0]/exclude/clusterRoles
      - fires: false
        because: a stored policy turns a pod away, as it should
        log: |
          admission webhook "validate.kyverno.svc-fail" denied the request: only select registries are allowed

  - id: kyverno.clone-source-missing
    title: Kyverno cannot clone {{ .source }}, which does not exist
    component: kyverno
    severity: warning
    scope: cluster
    match:
      pattern: 'source resource \S+ not found: [\w.]+ "(?<source>[^"]+)" not found'
    by: [source]
    for: 2m
    causes: [{signature: config.secret-missing, via: related}]
    explanation: >-
      A generate rule copies an object that is not in its `clone.namespace`, so new namespaces get no copy. The path in
      the line is that of the copy, not of the source.
    checks:
      - kubectl get secrets,configmaps -A --field-selector metadata.name={{ .source }}
      - kubectl get clusterpolicies -o yaml | grep -A2 ' clone:'
    fixes:
      - Create the source, or correct `clone.name` and `clone.namespace`.
      - Kyverno soon stops retrying. Change a label on each namespace that lacks its copy, to set the rule off again.
    references: [https://kyverno.io/docs/policy-types/cluster-policy/generate/]
    tests:
      - fires: true
        says: clone regcred
        log: |
          Warning  PolicyError  9s (x4 over 6m)  kyverno-generate  policy sync-secrets/clone error: source resource v1/Secret/shop/pull not found: secrets "regcred" not found
      - fires: false
        because: the controller is stopping, and the source may well exist
        log: |
          ERR failed to generate resource error="source resource v1/Secret/shop/pull not found: context canceled"

  - id: kyverno.config-map-missing
    title: A Kyverno rule reads the ConfigMap {{ .home }}/{{ .map }}, which does not exist
    component: kyverno
    severity: warning
    precedence: exact
    scope: cluster
    match:
      pattern: 'failed to retrieve config map for context entry \S+ failed to get configmap (?<home>[\w-]+)/(?<map>[\w.-]+) ?: configmaps? "[^"]+" not found'
    by: [home, map]
    for: 3m
    causes: [kyverno.variable-unresolved, kyverno.mutation-failed, policy.denied, workload.create-failed]
    explanation: >-
      The rule ends in an error for every object that it matches, and an enforcing policy then blocks the request. A
      context entry that names no namespace looks in `default`.
    checks:
      - kubectl get configmaps -A --field-selector metadata.name={{ .map }}
    fixes:
      - Create the ConfigMap, or correct `configMap.name` and `configMap.namespace` in the rule's `context`.
    references: [https://kyverno.io/docs/policy-types/cluster-policy/external-data-sources/]
    tests:
      - fires: true
        says: default/registries
        log: |
          Warning  PolicyError  9s (x9 over 12m)  kyverno-scan  policy images/allowed error: failed to load context: failed to retrieve config map for context entry allowed: failed to get configmap default/registries : configmaps "registries" not found
      - fires: false
        because: the request was given up
        log: |
          ERR failed to load context error="failed to retrieve config map for context entry allowed: failed to get configmap default/registries : context canceled"

  - id: kyverno.update-requests-piled-up
    title: Kyverno skips its generate and mutate-existing rules, because too many UpdateRequests are waiting
    component: kyverno
    severity: warning
    scope: cluster
    match:
      pattern: 'the number of updaterequests? exceeds the threshold'
    for: 2m
    explanation: >-
      Beyond `updateRequestThreshold`, 1000 by default, it queues no more work, to protect etcd. The background
      controller is down or too slow, or a rule sets itself off again. What is skipped is not made up for.
    checks:
      - kubectl get pods -A -l app.kubernetes.io/component=background-controller
      - kubectl get updaterequests -A -o custom-columns=POLICY:.spec.policy,STATE:.status.state --no-headers | sort | uniq -c
    fixes:
      - Bring the background controller up, with more memory if it is killed, and narrow the policy with most requests.
      - Only if the queue does drain, raise `updateRequestThreshold` in the ConfigMap `kyverno`.
    references: [https://kyverno.io/docs/installation/customization/]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00Z ERR the number of updaterequests exceeds the threshold, please adjust updateRequestThreshold in the Kyverno configmap error="UpdateRequest creation skipped" current count=1000 threshold=1000
      - fires: false
        quiet: true
        because: it only reads the setting
        log: |
          2026-03-01T10:00:00Z INF updateRequestThreshold configured updateRequestThreshold=1000

  - id: kyverno.exception-ignored
    title: Kyverno stores a PolicyException, but will ignore it
    component: kyverno
    severity: warning
    scope: cluster
    match:
      text:
        - 'Warning: PolicyException resources would not be processed until it is enabled'
        - 'Warning: PolicyException resource namespace must match the defined namespace'
        - 'Warning: The exceptionNamespace flag is not set'
    lasts: 15m
    causes: [policy.denied]
    explanation: >-
      Exceptions are off by default, and once on count only in the namespace that `--exceptionNamespace` names. The
      policy goes on blocking what this one was meant to let through.
    checks:
      - kubectl get deployments -A -l app.kubernetes.io/part-of=kyverno -o yaml | grep -E 'enablePolicyException|exceptionNamespace'
    fixes:
      - >-
        Set `features.policyExceptions.enabled` and `features.policyExceptions.namespace` in the chart, and put the
        exception there. Whoever may write to that namespace can lift any policy.
    references: [https://kyverno.io/docs/guides/exceptions/]
    tests:
      - fires: true
        log: |
          Warning: PolicyException resources would not be processed until it is enabled.
          policyexception.kyverno.io/allow-host-path created
      - fires: false
        quiet: true
        because: exceptions are off, and nobody has made one
        log: |
          2026-03-01T10:00:00Z INF setup exception selector... enablePolicyException=false exceptionNamespace=

  - id: kyverno.policy-not-applied
    title: The Kyverno policy {{ .name }} is not in Kyverno's webhooks, so requests may pass unchecked
    component: kyverno
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - object: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
        where: condition("Ready").status == "False" && not (condition("Ready").since in 1..300)
        cite: condition("Ready")
      - object:
          - ValidatingPolicy.policies.kyverno.io
          - MutatingPolicy.policies.kyverno.io
          - GeneratingPolicy.policies.kyverno.io
          - ImageValidatingPolicy.policies.kyverno.io
          - NamespacedValidatingPolicy.policies.kyverno.io
          - NamespacedMutatingPolicy.policies.kyverno.io
          - NamespacedGeneratingPolicy.policies.kyverno.io
          - NamespacedImageValidatingPolicy.policies.kyverno.io
        where: condition("WebhookConfigured").status == "False" && not (condition("WebhookConfigured").since in 1..300)
        cite: condition("WebhookConfigured")
    let:
      resource: lower(kind) + "." + group
      lives_in: 'namespace == "" ? "default" : namespace'
    causes: [{signature: api.resource-failing, scope: pod}]
    caused_by: ['*']
    explanation: >-
      The admission controller has not registered it with the API server. That controller is unhealthy, or cannot update
      its webhook configurations.
    checks:
      - kubectl -n {{ .lives_in }} describe {{ .resource }} {{ .name }}
      - kubectl get pods -A -l app.kubernetes.io/component=admission-controller
    fixes:
      - Repair the admission controller, whose log says why it does not update the webhooks.
    references: [https://kyverno.io/docs/troubleshooting/]
    tests:
      - fires: true
        says: policy require-labels
        log: |
          apiVersion: policies.kyverno.io/v1
          kind: ValidatingPolicy
          metadata: {name: require-labels}
          status:
            conditionStatus:
              ready: false
              conditions:
              - {type: WebhookConfigured, status: "False", message: Policy is not configured in the webhook.}
      - fires: true
        says: policy require-labels
        log: |
          Name:         require-labels
          Namespace:
          Labels:       <none>
          Annotations:  <none>
          API Version:  policies.kyverno.io/v1
          Kind:         ValidatingPolicy
          Metadata:
            Creation Timestamp:  2026-03-01T09:00:00Z
          Status:
            Condition Status:
              Conditions:
                Message:  Policy is not configured in the webhook.
                Reason:   Failed
                Status:   False
                Type:     WebhookConfigured
              Ready:      false
          Events:         <none>
      - fires: true
        log: |
          apiVersion: kyverno.io/v1
          kind: ClusterPolicy
          metadata: {name: require-labels}
          status:
            conditions: [{type: Ready, status: "False", reason: Failed, message: Not Ready}]
      - fires: false
        quiet: true
        because: it is enforced, whatever else is not ready
        log: |
          apiVersion: policies.kyverno.io/v1
          kind: ValidatingPolicy
          metadata: {name: require-labels}
          status:
            conditionStatus:
              ready: false
              conditions:
              - {type: WebhookConfigured, status: "True", message: Webhook configured.}
