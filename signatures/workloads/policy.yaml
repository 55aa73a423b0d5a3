version: 1
signatures:
  - id: policy.validating-admission-denied
    title: The ValidatingAdmissionPolicy {{ .policy }} rejects a request
    severity: warning
    scope: cluster
    match:
      - pattern: 'ValidatingAdmissionPolicy ''(?<policy>[^'']+)''.*?denied request'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [policy]
    for: 2m
    causes: [workload.create-failed]
    explanation: >-
      The object fails one of the policy's CEL rules, or the policy's parameters are missing. The rest of the line
      says which.
    checks:
      - kubectl get validatingadmissionpolicy {{ .policy }} -o yaml
    fixes:
      - Change the object to comply, or narrow the policy's binding.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
    tests:
      - fires: true
        says: max-replicas
        log: |
          deployments.apps "cart" is forbidden: ValidatingAdmissionPolicy 'max-replicas' with binding 'all' denied request: too many
      - fires: false
        quiet: true
        because: only a warning
        log: |
          Warning: Validation failed for ValidatingAdmissionPolicy 'max-replicas' with binding 'all': too many

  - id: policy.pod-security
    title: Pod Security admission rejects pods that break the {{ or .profile "enforced" }} level
    severity: warning
    match:
      - pattern: 'violates PodSecurity(?: "(?<profile>\w+))?'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      The namespace enforces a Pod Security standard, and the pod asks for something it forbids (privileges, host
      access, capabilities) or omits a securityContext setting it demands. No pod is created.
    checks:
      - kubectl get namespace {{ .namespace }} --show-labels
    fixes:
      - >-
        Adjust the securityContext as the message lists. For a node agent that needs the privileges, label its own
        namespace `pod-security.kubernetes.io/enforce=privileged`, which lifts all checks there.
    references: [https://kubernetes.io/docs/concepts/security/pod-security-admission/]
    tests:
      - fires: true
        says: restricted
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p

  - id: policy.pod-security-warning
    title: A workload does not meet a Pod Security level that is only warned about
    severity: info
    match:
      text: would violate PodSecurity
    explanation: >-
      The object was accepted. Its pods are rejected only if the namespace also enforces that level.
    checks:
      - kubectl get namespaces -L pod-security.kubernetes.io/enforce
    fixes:
      - Tighten the securityContext before the level is enforced.
    references: [https://kubernetes.io/docs/concepts/security/pod-security-admission/]
    tests:
      - fires: true
        log: |
          Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false
      - fires: false
        because: this one is enforced
        log: |
          pods "cart" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true

  - id: policy.pod-security-policy
    title: No PodSecurityPolicy admits the pod
    severity: warning
    match:
      text:
        - unable to validate against any pod security policy
        - 'PodSecurityPolicy: unable to admit pod'
        - no providers available to validate pod request
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      The PodSecurityPolicy (PSP) admission plugin is on, and the pod's service account may use no policy that allows
      what the pod asks for. An empty list of reasons means that it may use none at all.
    checks:
      - kubectl get podsecuritypolicies
    fixes:
      - Grant the service account `use` on a fitting policy through RBAC, or reduce the pod's privileges.
    references: [https://kubernetes.io/docs/concepts/security/pod-security-policy/]
    tests:
      - fires: true
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: PodSecurityPolicy: unable to admit pod: []
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: PodSecurityPolicy: unable to admit pod: []
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p

  - id: policy.security-context-constraint
    title: No OpenShift security context constraint (SCC) admits the pod
    severity: warning
    match:
      - text: unable to validate against any security context constraint
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    for: 3m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      The pod asks for a fixed user or group id, a capability or host access that no SCC available to its service
      account allows. The default, restricted one assigns ids from the project's range.
    checks:
      - oc get scc
    fixes:
      - >-
        Remove runAsUser and fsGroup from the pod, or grant the narrowest SCC that fits with `oc adm policy
        add-scc-to-user SCC -z ACCOUNT`.
    references: [https://github.com/openshift/apiserver-library-go]
    tests:
      - fires: true
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: unable to validate against any security context constraint: [runAsUser: Invalid value: 1001]
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: pods "cart-6d4b9-" is forbidden: unable to validate against any security context constraint: [runAsUser: Invalid value: 1001]
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p

  - id: policy.denied
    title: An admission policy{{ with .policy }} ({{ . }}){{ end }} rejects a workload
    severity: warning
    match:
      - pattern:
          - 'admission webhook "(?<policy>[^"]*(?:gatekeeper|kyverno|kubewarden|sigstore|warden|imagepolicy|policy)[^"]*)" denied the request'
          - 'blocked due to the following policies'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      A rule in Gatekeeper (OPA), Kyverno or a similar engine denies the object. The engine is working: the manifest
      violates the constraint that the message names.
    checks:
      - 'kubectl get constraints -A # Gatekeeper'
      - 'kubectl get clusterpolicies # Kyverno'
    fixes:
      - Change the manifest to comply, or ask the policy's owner for an exception.
    references: [https://kubernetes.io/docs/concepts/policy/]
    tests:
      - fires: true
        says: gatekeeper
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: admission webhook "validation.gatekeeper.sh" denied the request: [require-owner] you must provide labels: {"owner"}
      - fires: false
        because: it recovered
        log: |
          Warning  FailedCreate  40s (x6 over 4m)  replicaset-controller  Error creating: admission webhook "validation.gatekeeper.sh" denied the request: [require-owner] you must provide labels: {"owner"}
          Normal  SuccessfulCreate  5s  replicaset-controller  Created pod: cart-6d4b9-x2k7p

  - id: policy.privileged-disallowed
    title: The cluster does not allow privileged containers{{ with .named }}, which {{ $.what }} {{ . }} has{{ end }}
    severity: warning
    match:
      - text: 'Forbidden: disallowed by cluster policy'
        pattern: '^(?:.*?(?<what>\w+) "(?<named>[^"]+)" is invalid)?'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed, helm.release-failed]
    explanation: >-
      The API server runs without --allow-privileged=true, so it rejects any container that sets privileged, as network
      and storage plugins do.
    checks:
      - >-
        pgrep -af kube-apiserver | grep -o -e '--allow-privileged[^ ]*' # on a control-plane node; no output means false
    fixes:
      - >-
        Start kube-apiserver with `--allow-privileged=true`, or take `privileged: true` out of the pod if it can do
        without.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/]
    tests:
      - fires: true
        says: which DaemonSet agent has
        log: |
          The DaemonSet "agent" is invalid: spec.template.spec.containers[0].securityContext.privileged: Forbidden: disallowed by cluster policy
      - fires: false
        because: it was accepted
        log: |
          daemonset.apps/agent created

  - id: policy.security-context-deny
    title: The SecurityContextDeny admission plugin refuses pods that set a user, group or SELinux option
    severity: warning
    scope: cluster
    match:
      pattern: 'SecurityContext\.(?:RunAsUser|SELinuxOptions|FSGroup|SupplementalGroups) is forbidden'
    for: 30s
    causes:
      - workload.create-failed
    explanation: >-
      The API server runs with this old admission plugin, which rejects most current charts. It was removed in
      Kubernetes 1.30.
    checks:
      - 'sudo grep admission /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Take SecurityContextDeny out of `--enable-admission-plugins`, and use Pod Security admission instead.
    references:
      - https://kubernetes.io/docs/concepts/security/pod-security-admission/
    tests:
      - fires: true
        log: |
          Error creating: pods "cart-" is forbidden: pod.Spec.SecurityContext.FSGroup is forbidden
      - fires: false
        because: Pod Security
        log: |
          Error creating: pods "cart-" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true

  - id: policy.namespace-placement-conflict
    title: The pod's node selector, tolerations or priority are not allowed in its namespace
    severity: warning
    match:
      pattern:
        - pod node label selector (?:conflicts with its|labels conflict with its)
        - pod tolerations .{0,80}?conflict with
        - 'priorityClass is not permitted in \S+ namespace'
    for: 1m
    recovery: {record: event, pattern: '%{POD_CREATED}'}
    causes: [workload.create-failed]
    explanation: >-
      An admission plugin restricts this namespace: its node-selector or tolerations annotation contradicts the pod, or,
      before Kubernetes 1.17, a system-critical priority class is used outside kube-system.
    checks:
      - kubectl get namespace {{ .namespace }} -o yaml
    fixes:
      - Change the pod to agree with the namespace, or run it in another one.
    references: ['https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#podnodeselector']
    tests:
      - fires: true
        log: |
          Warning  FailedCreate  40s (x9 over 6m)  kubelet  Error creating: pods "cart-" is forbidden: pod node label selector conflicts with its namespace node label selector
      - fires: false
        because: the scheduler objects, not admission
        log: |
          Warning  FailedScheduling  40s (x9 over 6m)  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.
