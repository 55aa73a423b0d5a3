version: 1
signatures:
  - id: workload.service-account-missing
    title: The service account {{ or .account "of a pod" }} does not exist{{ with .workload }}, so {{ . }} gets no pods{{ end }}
    severity: warning
    match:
      - pattern:
          - '%{POD_OWNER}.*?error looking up service account (?<account>[\w./-]+)'
          - 'error looking up service account (?<account>[\w./-]+)'
          - 'failed to fetch token: serviceaccounts "(?<account>[^"]+)" not found'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    let:
      workload: 'desired > current ? workload.name : ""'
      bare_name: last(split(value("account"), "/"))
    by: [owner]
    for: 2m
    recovery:
      - {record: event, pattern: '%{POD_CREATED}'}
      - record: log
        pattern: '%{POD_OWNER}.*?SuccessfulCreate'
      - record: event
        pattern: '%{POD_MOUNTED}'
        where: object == ""
    causes: [workload.create-failed, volume.mount-failed]
    explanation: >-
      Pods that name a ServiceAccount cannot be created or started until it exists in their namespace. If the missing
      one is "default", the controller manager, which creates it, is not working.
    checks:
      - kubectl get serviceaccounts -n {{ .namespace }}
    fixes:
      - Run `kubectl -n {{ .namespace }} create serviceaccount {{ .bare_name }}`, or correct serviceAccountName.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/]
    tests:
      - fires: true
        says: shop/cart
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p
      - fires: false
        because: the account was created a moment after the Deployment
        quiet: true
        log: |
          E0412 08:15:02.000000 1 replica_set.go:560] sync "shop/cart-6d5f" failed with pods "cart-6d5f-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found
          I0412 08:15:03.000000 1 event.go:307] "Event occurred" object="shop/cart-6d5f" kind="ReplicaSet" apiVersion="apps/v1" type="Normal" reason="SuccessfulCreate" message="Created pod: cart-6d5f-x2k4q"
      - fires: true
        log: |
          E0412 08:15:02.000000 1 replica_set.go:560] sync "shop/cart-6d5f" failed with pods "cart-6d5f-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found
          I0412 08:15:03.000000 1 event.go:307] "Event occurred" object="shop/web-77b9" kind="ReplicaSet" apiVersion="apps/v1" type="Normal" reason="SuccessfulCreate" message="Created pod: web-77b9-m7w2z"
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  3m  kubelet  MountVolume.SetUp failed for volume "kube-api-access-7tq2d" : failed to fetch token: serviceaccounts "cart" not found
          Normal  Started  2m  kubelet  Started container cart

  - id: workload.class-missing
    title: The {{ or .sort "class" }} {{ or .class "of a pod" }} does not exist{{ with .workload }}, so {{ . }} gets no pods{{ end }}
    severity: warning
    match:
      - pattern:
          - 'no (?<sort>PriorityClass) with name (?<class>\S+) was found'
          - 'pod rejected: (?<sort>RuntimeClass) "(?<class>[^"]+)" not found'
        except: Failed creating a mirror pod
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    let:
      workload: workload.name
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      The pod template names a cluster-wide class that was never created here, so admission rejects its pods.
    checks:
      - kubectl get priorityclasses,runtimeclasses
    fixes:
      - Create the class, or remove `priorityClassName` or `runtimeClassName` from the pod template.
    references: [https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/]
    tests:
      - fires: true
        says: urgent
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: no PriorityClass with name urgent was found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: no PriorityClass with name urgent was found
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p
      - fires: false
        because: a new API server has yet to create its built-in classes
        quiet: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] "Failed creating a mirror pod for" err="pods \"etcd-cp-1\" is forbidden: no PriorityClass with name system-node-critical was found" pod="kube-system/etcd-cp-1"

  - id: workload.invalid-manifest
    title: 'The API server rejects a manifest as invalid{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern:
        - '(?:error converting YAML to JSON: yaml|does not match template `labels`)(?<why>.{0,200})'
        - '(?:Deployment|StatefulSet|DaemonSet|Pod|Job|CronJob)(?:\.\w+)? "[^"]+" is invalid: (?<why>(?:\[?spec|metadata\.(?:name|labels)).{0,200}(?:Required value|Not found|Duplicate value|must be no more than|must consist of))'
        - 'error validating data: (?<why>\[?(?:ValidationError|apiVersion not set|kind not set|found invalid field).{0,200})'
        - 'in version "\w+" cannot be handled as a \w+: (?<why>.{0,200})'
        - '(?:Service|Ingress|ConfigMap|Secret|PersistentVolume(?:Claim)?|NetworkPolicy|HorizontalPodAutoscaler)(?:\.[\w.]+)? "[^"]+" is invalid: (?<why>(?:\[?spec|data|metadata\.(?:name|labels)).{0,200}(?:Required value|Duplicate value|Unsupported value|must be no more than|must consist of))'
      except: 'kubelet|kubeadm|[EWIF]\d{4} \d\d:|level=|"level"'
    lasts: 10m
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      A field is misplaced, missing or of the wrong form, so nothing was created or changed. Wrong indentation, a name
      that is too long, or a mount without its volume is the usual reason.
    checks:
      - 'kubectl apply --dry-run=server -f . # in the manifest''s folder'
    fixes:
      - Correct the field that the message names; `kubectl explain` shows where it belongs.
    references: [https://kubernetes.io/docs/concepts/overview/working-with-objects/]
    tests:
      - fires: true
        log: |
          The Deployment "cart" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "config"
      - fires: false
        because: it was accepted
        log: |
          deployment.apps/cart configured
      - fires: true
        log: |
          Error from server (BadRequest): error when creating "cart.yaml": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.container"

  - id: workload.create-failed
    title: '{{ with .workload }}The pods of {{ . }} cannot be created{{ else }}A controller cannot create its pods{{ end }}'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - record: event
        pattern: 'FailedCreate: (?<why>.{1,300})'
        except: 'being terminated|already exists|the object has been modified'
      - pattern: '%{POD_OWNER}.*?Error creating: (?<why>(?:pods? |Internal error|admission).{1,300})'
        except: 'being terminated|already exists'
      - pattern: 'Error creating: (?<why>(?:pods? |Internal error|admission).{1,300})'
        except: 'being terminated|already exists'
      - pattern: 'unable to create pods: (?<why>.{1,300})'
        except: 'being terminated|already exists'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    let:
      workload: workload.name
    by: [owner]
    for: 2m
    recovery:
      - {record: event, pattern: '%{POD_CREATED}'}
      - record: log
        pattern: '%{POD_OWNER}.*?SuccessfulCreate'
    explanation: >-
      The API server rejects the pods of a Deployment, StatefulSet, DaemonSet or Job, so none appears, not even as
      Pending. Admission, a quota or an invalid pod template is the usual reason.{{ with .why }} The answer:
      {{ . }}{{ end }}
    checks:
      - kubectl get events -A --field-selector reason=FailedCreate
    fixes:
      - Change the pod template or the rule that rejects it; the controller retries by itself.
    references: ['https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment']
    tests:
      - fires: true
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: the shop is closed for stocktaking
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: pod node label selector conflicts with its namespace node label selector
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p
      - fires: true
        log: |
          LAST SEEN   TYPE      REASON             OBJECT                       MESSAGE
          40s         Warning   FailedCreate       replicaset/cart-7d4b9c8f5    Error creating: pods "cart-7d4b9c8f5-" is forbidden: the shop is closed for stocktaking
          5s          Normal    SuccessfulCreate   replicaset/mail-5f8c9b4d7    Created pod: mail-5f8c9b4d7-x2k7p
          4s          Normal    SuccessfulCreate   job/cart-28391040            Created pod: cart-28391040-q7w4z
      - fires: false
        because: the Deployment's next ReplicaSet creates its pods
        log: |
          LAST SEEN   TYPE      REASON             OBJECT                       MESSAGE
          40s         Warning   FailedCreate       replicaset/cart-7d4b9c8f5    Error creating: pods "cart-7d4b9c8f5-" is forbidden: the shop is closed for stocktaking
          5s          Normal    SuccessfulCreate   replicaset/cart-5f8c9b4d7    Created pod: cart-5f8c9b4d7-x2k7p
      - fires: false
        because: the retry created the pod
        quiet: true
        log: |
          I0412 08:15:02.000000 1 event.go:307] "Event occurred" object="shop/cart-6d5f" kind="ReplicaSet" type="Warning" reason="FailedCreate" message="Error creating: pods \"cart-6d5f-\" is forbidden: error looking up service account shop/cart: serviceaccount \"cart\" not found"
          I0412 08:15:03.000000 1 event.go:307] "Event occurred" object="shop/cart-6d5f" kind="ReplicaSet" type="Normal" reason="SuccessfulCreate" message="Created pod: cart-6d5f-x2k4q"

  - id: workload.rollout-stalled
    title: '{{ with .workload }}The rollout of {{ . }}{{ else }}A rollout{{ end }} has stalled because its new pods do not become ready'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - text:
          - exceeded its progress deadline
          - has timed out progressing
      - {object: Deployment, state: failing, message: Progressing}
    let:
      workload: workload.name
    lasts: 15m
    caused_by:
      - '*'
      - {signature: [pod.crash-loop, pod.image-pull-failed, pod.unschedulable, workload.create-failed], via: related}
      - {signature: [pod.not-ready, pod.pending, pod.stuck-creating, pod.failing], scope: pod}
    explanation: >-
      The Deployment made no progress within progressDeadlineSeconds. Kubernetes does not roll back by itself. The
      reason lies with the new pods: they are not created, not scheduled, or failing.
    checks:
      - kubectl -n {{ .namespace }} get deployments
      - kubectl get replicasets,pods -n {{ .namespace }}
    fixes:
      - >-
        Return to the last revision with `kubectl -n {{ .namespace }} rollout undo deployment/{{ .workload }}`, or
        repair the new pods.
    references: ['https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment']
    tests:
      - fires: true
        log: |
          error: deployment "cart" exceeded its progress deadline
      - fires: false
        because: it is still under way
        log: |
          Waiting for deployment "cart" rollout to finish: 1 of 3 updated replicas are available...

  - id: workload.new-revision-failing
    title: >-
      This began with the rollout of {{ .name }}{{ with .revision }} to revision {{ . }}{{ end }}{{ with .ago }}, {{ . }}
      ago{{ end }}{{ with .changes }}: {{ . }}{{ end }}. {{ with .serving }}Old replicas still serve ({{ . }}){{ else }}No old
      replica serves{{ end }}
    severity: warning
    precedence: fallback
    confidence: medium
    adds_context: true
    # A revision that has replaced all old pods is a suspect only while it is new, and has no pod that works.
    match:
      object: [Deployment, StatefulSet, DaemonSet]
      state: failing
      where: >-
        previous != nil && newest.state == "failing" &&
        (previous.ready > 0 || previous.state == "well" && kind == "StatefulSet" && len(changes) > 0 ||
        kind == "DaemonSet" && len(changes) > 0 ||
        kind == "Deployment" && newest.ready == 0 && newest.age > 0 && newest.age < 3600)
      cite: [self, newest, previous]
    let:
      revision: 'newest.revision > 0 ? string(newest.revision) : ""'
      ago: 'newest.age < previous.age ? span(newest.age) : ""'
      changes: changes
      serving: >-
        let n = kind == "Deployment" ? previous.ready : count(pods, .state == "well");
        n > 0 ? string(n) + " ready" : ""
      last_good: previous.revision # to kubectl, 0 means the one before
    for: 1m
    caused_by:
      - {signature: '*', scope: pod}
      - signature: [pod.crash-loop, pod.probe-failed, pod.not-ready, pod.pending, pod.stuck-creating, pod.unschedulable, pod.failing, process.last-words, process.fatal-error, workload.create-failed]
        scope: pod
    causes: [workload.rollout-stalled]
    explanation: The pods of its newest revision fail. Kubernetes does not roll back by itself.
    checks:
      - kubectl -n {{ .namespace }} rollout history {{ .object }}
    fixes:
      - Roll back with `kubectl -n {{ .namespace }} rollout undo {{ .object }} --to-revision={{ .last_good }}`.
    references: ['https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-back-a-deployment']
    tests:
      - fires: true
        under: pod.crash-loop
        says: 'to revision 5: image cart:1.0 → cart:2.0, variable TAX_URL added. Old replicas still serve (2 ready)'
        log: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cart
            namespace: shop
          spec:
            replicas: 2
            template:
              metadata: {labels: {app: cart}}
              spec: {containers: [{name: cart}]}
          status:
            replicas: 3
            readyReplicas: 2
          ---
          apiVersion: apps/v1
          kind: ReplicaSet
          metadata:
            name: cart-6d5f7c9b8d
            namespace: shop
            annotations: {deployment.kubernetes.io/revision: '4'}
            ownerReferences:
            - kind: Deployment
              name: cart
              controller: true
          spec:
            replicas: 2
            template:
              spec: {containers: [{name: cart, image: 'cart:1.0'}]}
          status:
            replicas: 2
            readyReplicas: 2
          ---
          apiVersion: apps/v1
          kind: ReplicaSet
          metadata:
            name: cart-7c8b6d5f9b
            namespace: shop
            annotations: {deployment.kubernetes.io/revision: '5'}
            ownerReferences:
            - kind: Deployment
              name: cart
              controller: true
          spec:
            replicas: 1
            template:
              spec:
                containers:
                - name: cart
                  image: 'cart:2.0'
                  env: [{name: TAX_URL}]
          status:
            replicas: 1
            readyReplicas: 0
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-7c8b6d5f9b-m7w2z
            namespace: shop
            ownerReferences:
            - kind: ReplicaSet
              name: cart-7c8b6d5f9b
              controller: true
          spec:
            nodeName: node-a
            containers: [{name: cart}]
          status:
            phase: Running
            containerStatuses:
            - name: cart
              ready: false
              state: {waiting: {reason: CrashLoopBackOff}}
      - fires: false
        because: that rollout was completed, and nothing says that it is recent
        log: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cart
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: cart}}
              spec: {containers: [{name: cart}]}
          status:
            replicas: 1
          ---
          apiVersion: apps/v1
          kind: ReplicaSet
          metadata:
            name: cart-6d5f7c9b8d
            namespace: shop
            annotations: {deployment.kubernetes.io/revision: '4'}
            ownerReferences:
            - kind: Deployment
              name: cart
              controller: true
          spec:
            replicas: 0
            template:
              spec: {containers: [{name: cart, image: 'cart:1.0'}]}
          status:
            replicas: 0
            readyReplicas: 0
          ---
          apiVersion: apps/v1
          kind: ReplicaSet
          metadata:
            name: cart-7c8b6d5f9b
            namespace: shop
            annotations: {deployment.kubernetes.io/revision: '5'}
            ownerReferences:
            - kind: Deployment
              name: cart
              controller: true
          spec:
            replicas: 1
            template:
              spec: {containers: [{name: cart, image: 'cart:2.0'}]}
          status:
            replicas: 1
            readyReplicas: 0
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-7c8b6d5f9b-m7w2z
            namespace: shop
            ownerReferences:
            - kind: ReplicaSet
              name: cart-7c8b6d5f9b
              controller: true
          spec:
            nodeName: node-a
            containers: [{name: cart}]
          status:
            phase: Running
            containerStatuses:
            - name: cart
              ready: false
              state: {waiting: {reason: CrashLoopBackOff}}

  - id: workload.unavailable
    title: '{{ .kind }} {{ .name }} has {{ .ready }} of {{ .desired }} pods ready'
    severity: warning
    precedence: fallback
    confidence: low
    # A pod that is failing has a finding of its own.
    match:
      object: [Deployment, StatefulSet, DaemonSet, ReplicaSet]
      state: failing
      where: workload.ref == ref && ready < desired && none(pods, .state == "failing") && count(pods, .state == "well") < desired
      cite: [self, trouble]
    let:
      ready: ready
      desired: desired
      why: trouble.message
    for: 3m
    caused_by:
      - {signature: '*', scope: pod}
      - signature: [pod.crash-loop, pod.probe-failed, pod.not-ready, pod.pending, pod.stuck-creating, pod.unschedulable, pod.failing, process.last-words, process.fatal-error, workload.create-failed, workload.rollout-stalled]
        scope: pod
    explanation: >-
      Pods are missing, or were left out of the input.{{ with .why }} Its condition says: {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .namespace }} describe {{ .object }}
      - kubectl -n {{ .namespace }} get events --field-selector type=Warning
    fixes:
      - Fix what its events, or those of its pods, name. With no pods and no events, check kube-controller-manager.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/]
    tests:
      - fires: true
        says: Deployment cart has 1 of 3 pods ready
        log: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cart
            namespace: shop
          spec:
            replicas: 3
            template:
              metadata: {labels: {app: cart}}
              spec: {containers: [{name: cart}]}
          status:
            replicas: 1
            readyReplicas: 1
      - fires: false
        quiet: true
        because: it is scaled to zero
        log: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            replicas: 0
            template:
              metadata: {labels: {app: cart}}
              spec: {containers: [{name: cart}]}
          status:
            replicas: 0
