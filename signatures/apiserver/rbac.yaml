version: 1
signatures:
  - id: rbac.forbidden
    title: RBAC does not allow {{ or .user "a client" }} to {{ or .verb "use" }} {{ or .resource "a resource" }}
    severity: warning
    precedence: general
    match:
      - pattern:
          - 'is forbidden: User "%{QUOTED:user}(?:" cannot (?<verb>\w+) (?:resource ")?(?<resource>[\w./-]+))?'
          - 'forbidden: User "%{QUOTED:user}" cannot (?<verb>\w+) path "(?<resource>[^"]*)'
          - 'Forbidden \(user=(?<user>[^,]+), verb=(?<verb>\w+), resource=(?<resource>\w+)'
          - 'Error from server \(Forbidden\): User "%{QUOTED:user}" cannot (?<verb>\w+) (?<resource>[\w./-]+)'
          - 'User "(?<user>system:serviceaccount:[^"]*)" cannot (?<verb>\w+) (?:resource ")?(?<resource>[\w./-]+)'
          - 'the server does not allow access to the requested resource(?: \((?<verb>\w+) (?<resource>[\w.]+))?'
          - 'there is no permissions for the ingress controller'
        except: 'no relationship found between node|no path found to object'
      - text: 'Ingress controller does not have the required permissions'
    by: [user]
    for: 30s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [controller.cache-sync-timeout, leader-election.lost, kubelet.node-not-registered], scope: pod}
      - {signature: [pod.sandbox-failed, volume.provision-failed], scope: pod}
    explanation: >-
      {{ or .component "The client" }} is authenticated, but no Role or ClusterRole bound to that identity grants the
      permission. The rule is missing (often after an upgrade without the new RBAC manifests), the RoleBinding names
      another service account or namespace, or the client runs under the wrong identity.
    checks:
      - kubectl auth can-i --list {{ if eq .user "<user>" }}# with the credentials of the client that was refused{{ else }}--as={{ .user }}{{ end }}
      - kubectl get clusterrolebindings,rolebindings -A -o wide{{ if ne .user "<user>" }} | grep -F "$(echo {{ .user }} | sed -E 's|^system:serviceaccount:(.*):|\1/|')"{{ end }}
    fixes:
      - >-
        Apply the RBAC manifests of the version that runs, or add just that verb and resource to its role. Do not bind
        cluster-admin.
      - If the identity is wrong, correct the pod's serviceAccountName or the subject of the client certificate.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    tests:
      - fires: true
        says: to list secrets
        log: |
          E0301 10:00:00.000000 1 main.go:40] secrets is forbidden: User "system:serviceaccount:shop:cart" cannot list resource "secrets" in API group "" in the namespace "shop"
      - fires: false
        quiet: true
        because: every scheduler starts like this
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope
          I0301 10:00:03.000000 1 main.go:40] successfully acquired lease kube-system/kube-scheduler
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to list *v1.Endpoints: the server does not allow access to the requested resource (get endpoints)
      - fires: true
        log: |
          F0412 08:15:02.000000       1 main.go:71] The cluster seems to be running with a restricted Authorization mode and the Ingress controller does not have the required permissions to operate normally.

  - id: rbac.watch-forbidden
    title: 'A client may list {{ or .resource "a resource" }} but not watch it'
    severity: warning
    match:
      - pattern: 'Failed to watch \S+ unknown \(get (?<resource>[\w.]+)\)'
        where: 'component not in ["kube-scheduler", "kube-controller-manager", "kube-proxy", "kubelet", "hyperkube", "k3s"]'
    confidence: medium
    by: [resource]
    threshold: {count: 3}
    for: 2m
    explanation: >-
      "unknown" is how older clients report a refused watch. The RBAC role grants list without the watch verb, so the
      client sees changes only when it lists again. A single burst of these follows every restart of the API server and
      is harmless.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.serviceAccountName}'
      - 'kubectl get clusterrolebindings,rolebindings -A -o wide | grep -F {{ .namespace }}/ # the roles of that account'
    fixes:
      - >-
        Add the watch permission for that resource to the client's Role or ClusterRole.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    tests:
      - fires: true
        log: |
          E0412 08:15:02.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Secret: unknown (get secrets)
          E0412 08:15:06.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Secret: unknown (get secrets)
          E0412 08:15:15.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Secret: unknown (get secrets)
      - fires: false
        because: each watch failed once while the API server restarted
        log: |
          E0412 08:15:02.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Pod: unknown (get pods)
          E0412 08:15:02.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Node: unknown (get nodes)
          E0412 08:15:02.000000 1 reflector.go:138] informers/factory.go:134: Failed to watch *v1.Secret: unknown (get secrets)

  - id: rbac.anonymous
    title: A client reaches the API server with no credentials
    severity: warning
    match:
      pattern: 'orbidden: User "system:anonymous" cannot'
    for: 2m
    causes:
      - {signature: [rbac.forbidden, kubelet.node-not-registered], scope: pod}
    explanation: >-
      The request carried no token or client certificate that the API server recognizes, so it counts as
      system:anonymous, which RBAC allows almost nothing. The kubeconfig has no user, a kubelet never got its
      certificate, or a load balancer terminates TLS and drops the certificate. From a browser or plain curl this
      answer is expected.
    checks:
      - kubectl auth whoami; kubectl config view --minify
    fixes:
      - >-
        Give the client valid credentials, and pass TLS through any load balancer. Never grant permissions to anonymous
        users to get around it.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/#anonymous-requests
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] nodes is forbidden: User "system:anonymous" cannot list resource "nodes" in API group "" at the cluster scope
      - fires: false
        because: a known user
        log: |
          E0301 10:00:00.000000 1 main.go:40] nodes is forbidden: User "ann" cannot list resource "nodes" in API group "" at the cluster scope

  - id: rbac.anonymous-visit
    title: Somebody opened the API server's address without credentials, and was turned away as intended
    severity: info
    precedence: exact
    scope: cluster
    match:
      pattern: 'orbidden: User "system:anonymous" cannot get path "/(?:healthz)?"'
    explanation: >-
      A browser, curl or a health checker asked without a certificate or token. The answer shows that the API server
      is up. Use kubectl or `kubectl proxy`. While the server starts, /healthz is refused for a moment too.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    tests:
      - fires: true
        log: |
          "message": "forbidden: User \"system:anonymous\" cannot get path \"/\"",
      - fires: false
        because: a client that needs the API
        log: |
          pods is forbidden: User "system:anonymous" cannot list resource "pods" in API group "" at the cluster scope

  - id: rbac.default-service-account
    title: A pod calls the API as the default service account of {{ .account_namespace }}, which {{ if .verb }}may not {{ .verb }} {{ .resource }}{{ else }}has no RBAC permissions{{ end }}
    severity: warning
    match:
      pattern: 'is forbidden: User "system:serviceaccount:(?<account_namespace>[\w-]+):default" cannot (?<verb>\w+) (?:resource ")?(?<resource>[\w./-]+)'
    for: 30s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [rbac.forbidden, controller.cache-sync-timeout], scope: pod}
    explanation: >-
      It needs to {{ .verb }} {{ .resource }}, but names no service account of its own, and no Role or ClusterRole is
      bound to the default one.
    checks:
      - kubectl auth can-i --list --as=system:serviceaccount:{{ .account_namespace }}:default
    fixes:
      - Create a ServiceAccount, bind a role with that rule to it, and set the pod's serviceAccountName.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/#service-account-permissions
    tests:
      - fires: true
        says: list pods
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods" in API group "" in the namespace "shop"
      - fires: false
        because: it has its own account
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "system:serviceaccount:shop:cart" cannot list resource "pods" in API group ""

  - id: rbac.role-missing
    title: A binding refers to the RBAC role {{ .role }}, which does not exist
    severity: warning
    match:
      pattern: 'RBAC: \[?(?:cluster)?role\.rbac\.authorization\.k8s\.io "%{QUOTED:role}" not found'
    by: [role]
    for: 1m
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [rbac.forbidden, controller.cache-sync-timeout], scope: pod}
    explanation: >-
      The client is denied permission because its RoleBinding points at a Role or ClusterRole that was deleted,
      misspelt or never installed. Built-in roles are missing only for the first seconds of a new API server.
    checks:
      - kubectl get clusterroles,roles -A | grep -F {{ .role }}
    fixes:
      - Apply the role again from the add-on's manifests, or correct the binding.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    tests:
      - fires: true
        says: cart
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "ann" cannot list resource "pods" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "cart" not found
      - fires: false
        because: no role is named
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "ann" cannot list resource "pods" in API group "" at the cluster scope

  - id: rbac.escalation-denied
    title: '{{ or .who "A client" }} may not grant RBAC permissions that it does not hold itself'
    severity: warning
    match:
      text:
        - attempting to grant RBAC permissions not currently held
        - attempt to grant extra privileges
      pattern: '^(?:.*?user "(?<who>[^"]+)")?'
    for: 1m
    explanation: >-
      Kubernetes prevents privilege escalation: whoever creates a role or binding must already have every permission
      in it, or the escalate or bind verb.
    checks:
      - 'kubectl auth can-i --list # as the user or service account that installs it'
    fixes:
      - Apply it as a cluster administrator, or add the listed rules to the installer's own role.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/#privilege-escalation-prevention-and-bootstrapping
    tests:
      - fires: true
        says: ann may not grant
        log: |
          roles.rbac.authorization.k8s.io "cart" is forbidden: user "ann" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:
      - fires: false
        because: a plain denial
        log: |
          roles is forbidden: User "ann" cannot create resource "roles" in API group "rbac.authorization.k8s.io"

  - id: rbac.node-has-no-such-pod
    title: A kubelet asked for an object that no pod on its node uses
    severity: info
    scope: node
    match:
      text:
        - no relationship found between node
        - no path found to object
    explanation: >-
      The Node authorizer lets a kubelet read only what its own pods refer to. Just after a pod is created or deleted
      the two briefly disagree, and the retry succeeds.
    checks:
      - kubectl get pods -A --field-selector spec.nodeName={{ .node }}
    fixes:
      - Nothing is needed unless a pod stays stuck; then check that the kubelet's certificate names this node.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/node/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] secrets "cart" is forbidden: User "system:node:w1" cannot list resource "secrets" in API group "" in the namespace "shop": no relationship found between node 'w1' and this object
      - fires: false
        because: RBAC
        log: |
          W0301 10:00:00.000000 1 main.go:40] secrets is forbidden: User "ann" cannot list resource "secrets" in API group ""

  - id: rbac.authentication-lookup-tolerated
    title: A component started before it could read the cluster's authentication settings
    severity: info
    match:
      pattern:
        - 'Error looking up in-cluster authentication configuration: configmaps'
        - 'Unable to get configmap/extension-apiserver-authentication in'
    explanation: >-
      The scheduler and controller manager often start before the API server has loaded its RBAC rules. They carry on,
      and pick the settings up later.
    checks:
      - kubectl -n kube-system get rolebinding system::extension-apiserver-authentication-reader
    fixes:
      - Nothing is needed if the component goes on to take its lease.
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] Error looking up in-cluster authentication configuration: configmaps "extension-apiserver-authentication" is forbidden: User "system:kube-scheduler" cannot get resource "configmaps"
      - fires: false
        because: a real denial
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods is forbidden: User "ann" cannot list resource "pods" in API group ""

  - id: rbac.finalizers-denied
    title: A controller may not set owner references, because its role lacks the owner's finalizers
    severity: warning
    match:
      pattern:
        - 'cannot set blockOwnerDeletion if an ownerReference refers to a resource you can.t set finalizers on'
        - 'cannot set an ownerRef on a resource you can.t delete'
    for: 1m
    causes: [workload.create-failed]
    explanation: >-
      The OwnerReferencesPermissionEnforcement admission plugin, which OpenShift enables, asks for more RBAC than other
      clusters: update on the owner's finalizers subresource, and delete on the owned object. The controller cannot
      create its objects.
    checks:
      - 'kubectl get clusterrolebindings,rolebindings -A -o wide | grep -F {{ .namespace }}/ # the controller''s roles'
    fixes:
      - In the controller's role, allow update on the owner's `finalizers` subresource, and delete on the owned kind.
    references: [https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#ownerreferencespermissionenforcement]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] replicasets.apps "cart-5d8f" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: , <nil>
      - fires: false
        because: an ordinary denial
        log: |
          E0301 10:00:00.000000 812 main.go:120] pods is forbidden: User "ann" cannot list resource "pods" in API group "" at the cluster scope
