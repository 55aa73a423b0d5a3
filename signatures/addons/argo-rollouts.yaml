version: 1
# An aborted Rollout stays so until the next change, while its stable revision serves. It alerts for a week.
signatures:
  - id: argo-rollouts.analysis-failed
    title: >-
      Argo Rollouts aborted the update of {{ or .name "a Rollout" }}, because {{ with .metric }}its metric {{ . }}{{ else }}its
      analysis{{ end }} failed
    component: argo-rollouts
    severity: warning
    match:
      - pattern: '(?<object_kind>Rollout) aborted update to revision \d+: (?:.*?Metric "(?<metric>[^"]+)" assessed Failed|.*?analysis phase error/failed)'
        except: 'assessed Error|Unable to resolve metric arguments|Analysis spec invalid'
        fields: {object_name: rollout, name: rollout, namespace: namespace}
      - {object: Rollout.argoproj.io, message: Progressing, where: condition("Progressing").since < 7 * 86400}
    lasts: 15m
    caused_by: ['*']
    explanation: >-
      The new revision did not meet the analysis's success condition, so traffic went back to the stable one. The
      Rollout stays Degraded until its pod template changes or it is retried.
    checks:
      - kubectl -n {{ .namespace }} describe analysisruns | grep -E '^Name:|Phase:|Value:|Message:'
    fixes:
      - >-
        Repair the new revision, or put the pod template back to the stable one. If the measurement was at fault, run
        `kubectl argo rollouts -n {{ .namespace }} retry rollout {{ .name }}`.
    references: [https://argo-rollouts.readthedocs.io/en/stable/features/analysis/]
    tests:
      - fires: true
        says: 'update of cart, because its metric success-rate failed'
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: Step-based analysis phase error/failed: Metric "success-rate" assessed Failed due to failed (3) > failureLimit (2)'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        says: 'update of cart, because its metric success-rate failed'
        log: |
          time="2026-03-01T10:00:00Z" level=warning msg="Rollout aborted update to revision 4: Metric \"success-rate\" assessed Failed due to failed (3) > failureLimit (2)" event_reason=RolloutAborted namespace=shop rollout=cart
      - fires: false
        quiet: true
        excerpt: false
        because: it has been left so for a month
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-02-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: Step-based analysis phase error/failed: Metric "success-rate" assessed Failed due to failed (3) > failureLimit (2)'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it waits at a step
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "Unknown", reason: RolloutPaused, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout is paused'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: argo-rollouts.analysis-broken
    title: >-
      Argo Rollouts aborted the update of {{ or .name "a Rollout" }}, because it cannot {{ with .metric }}measure {{ . }}{{ else
      }}run its analysis{{ end }}
    component: argo-rollouts
    severity: warning
    match:
      - pattern: '(?<object_kind>Rollout) aborted update to revision \d+: .*?(?:Metric "(?<metric>[^"]+)" assessed Error|Unable to resolve metric arguments|Analysis spec invalid)'
        fields: {object_name: rollout, name: rollout, namespace: namespace}
      - {object: Rollout.argoproj.io, message: Progressing, where: condition("Progressing").since < 7 * 86400}
    lasts: 15m
    explanation: >-
      The analysis ended in an error, which says nothing about the new revision. Its provider cannot be reached, its
      query is wrong or returns nothing, or the template lacks an argument. The stable revision serves.
    checks:
      - kubectl -n {{ .namespace }} describe analysisruns | grep -E '^Name:|Phase:|Message:'
    fixes:
      - >-
        Correct the address, query or arguments in the AnalysisTemplate, then run
        `kubectl argo rollouts -n {{ .namespace }} retry rollout {{ .name }}`.
    references: [https://argo-rollouts.readthedocs.io/en/stable/features/analysis/]
    tests:
      - fires: true
        says: 'cannot measure success-rate'
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: Background analysis phase error/failed: Metric "success-rate" assessed Error due to consecutiveErrors (5) > consecutiveErrorLimit (4): "Error Message: bad_data: parse error"'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        because: the metric was measured, and failed
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: Step-based analysis phase error/failed: Metric "success-rate" assessed Failed due to failed (3) > failureLimit (2)'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: argo-rollouts.stalled
    title: The Rollout {{ .name }} has stalled because its new pods do not become ready
    component: argo-rollouts
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      object: Rollout.argoproj.io
      where: >-
        condition("Progressing").status == "False" && condition("Progressing").message contains "has timed out progressing" &&
        condition("Progressing").since < 7 * 86400
      cite: condition("Progressing")
    caused_by:
      - '*'
      - {signature: [pod.crash-loop, pod.image-pull-failed, pod.unschedulable, workload.create-failed], via: related}
      - {signature: [pod.not-ready, pod.pending, pod.stuck-creating, pod.failing], scope: pod}
    explanation: >-
      It made no progress within progressDeadlineSeconds: the new pods are not created, not scheduled, or failing. With
      `progressDeadlineAbort` the update is aborted, and those pods are then removed.
    checks:
      - kubectl -n {{ .namespace }} describe rollout {{ .name }}
      - kubectl -n {{ .namespace }} get replicasets,pods
    fixes:
      - Repair the new pods, or go back with `kubectl argo rollouts -n {{ .namespace }} undo {{ .name }}`.
    references: [https://argo-rollouts.readthedocs.io/en/stable/features/specification/]
    tests:
      - fires: true
        says: 'Rollout cart has stalled'
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: ReplicaSet "cart-7d9c6b5f48" has timed out progressing.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: true
        under: pod.image-pull-failed
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'ReplicaSet "cart-7d9c6b5f48" has timed out progressing.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
          ---
          apiVersion: apps/v1
          kind: ReplicaSet
          metadata: {name: cart-7d9c6b5f48, namespace: shop, ownerReferences: [{kind: Rollout, name: cart, controller: true}]}
          spec: {replicas: 1}
          status: {replicas: 1}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: cart-7d9c6b5f48-x2k4p, namespace: shop, ownerReferences: [{kind: ReplicaSet, name: cart-7d9c6b5f48, controller: true}]}
          spec: {containers: [{name: app, image: 'cart:9'}]}
          status:
            phase: Pending
            containerStatuses: [{name: app, ready: false, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "cart:9"'}}}]
      - fires: false
        quiet: true
        because: it is under way
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "True", reason: ReplicaSetUpdated, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'ReplicaSet "cart-7d9c6b5f48" is progressing.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: argo-rollouts.invalid
    title: 'Argo Rollouts will not run {{ .name }}, which is invalid: {{ .why }}'
    component: argo-rollouts
    severity: warning
    match:
      - pattern: 'The (?<object_kind>Rollout) "(?<object_name>(?<name>[^"]+))" is invalid: (?<why>[^\n]{1,160}?)(?:" \w+=|\n|$|(?<=[^\n]{160}))'
        fields: {namespace: namespace}
      - {object: Rollout.argoproj.io, message: InvalidSpec}
    for: 3m
    explanation: >-
      A field is wrong, or a Service, route or AnalysisTemplate that it names is missing. Until that is mended the
      controller neither updates nor scales it.
    checks:
      - kubectl -n {{ .namespace }} describe rollout {{ .name }}
    fixes:
      - Correct the field, or create the object that it names.
    references: [https://argo-rollouts.readthedocs.io/en/stable/features/specification/]
    tests:
      - fires: true
        says: 'service "cart-canary" not found'
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: InvalidSpec, status: "True", reason: InvalidSpec, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'The Rollout "cart" is invalid: spec.strategy.canary.canaryService: Invalid value: "cart-canary": service "cart-canary" not found'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it is complete
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'ReplicaSet "cart-7d9c6b5f48" has successfully progressed.'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}

  - id: argo-rollouts.aborted
    title: The update of {{ .name }} was aborted{{ with .ago }} {{ . }} ago{{ end }}, so it runs an earlier revision than its manifest says
    component: argo-rollouts
    severity: info
    precedence: fallback
    match:
      object: Rollout.argoproj.io
      where: >-
        condition("Progressing").reason == "RolloutAborted" &&
        (not (condition("Progressing").message matches "analysis phase|assessed|Analysis spec|metric arguments|timed out") ||
        condition("Progressing").since >= 7 * 86400)
      cite: condition("Progressing")
    let:
      ago: span(condition("Progressing").since)
    explanation: Somebody aborted it, a step did, or it failed more than a week ago. The stable revision serves.
    checks:
      - kubectl -n {{ .namespace }} describe rollout {{ .name }}
    references: [https://argo-rollouts.readthedocs.io/en/stable/getting-started/]
    tests:
      - fires: true
        says: 'aborted 30m ago'
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        because: its analysis says more
        log: |
          apiVersion: argoproj.io/v1alpha1
          kind: Rollout
          metadata: {name: cart, namespace: shop}
          status:
            conditions:
            - {type: Available, status: "True", reason: AvailableReason}
            - {type: Progressing, status: "False", reason: RolloutAborted, lastTransitionTime: '2026-03-01T09:30:00Z',
                message: 'Rollout aborted update to revision 4: Step-based analysis phase error/failed: Metric "success-rate" assessed Failed due to failed (3) > failureLimit (2)'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
