version: 1
# The lines are for a piece of a status that somebody pasted, and the objects for whole ones. A route that has been
# refused for over a week is taken to be left over.
signatures:
  - id: gateway.crds-mismatch
    title: The Gateway API CRDs do not serve {{ .kind }} in {{ .version }}
    component: gateway
    severity: warning
    scope: cluster
    match:
      pattern: 'no matches for kind "%{QUOTED:kind}" in version "gateway\.networking\.k8s\.io/(?<version>\w+)'
    by: [kind]
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Kubernetes does not include these CRDs. They are missing, of another release than the controller or manifest
      expects, or of the standard channel where the experimental one is needed. Helm does not upgrade CRDs.
    checks:
      - kubectl get crds -o custom-columns='NAME:.metadata.name,VERSIONS:.spec.versions[*].name' | grep gateway.networking
    fixes:
      - Apply the CRDs of the release and channel that the controller supports, then restart it.
    references: [https://gateway-api.sigs.k8s.io/guides/crd-management/]
    tests:
      - fires: true
        says: GRPCRoute in v1
        log: |
          Error: failed to create provider: no matches for kind "GRPCRoute" in version "gateway.networking.k8s.io/v1"
      - fires: false
        quiet: true
        because: an optional kind is skipped
        log: |
          INFO provider TCPRoute CRD not found, skipping TCPRoute watch

  - id: gateway.reference-not-granted
    title: A Gateway or route refers to {{ or .target "an object" }} in another namespace, without a ReferenceGrant
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'ref to (?:\w+ )?(?<target>[\w.-]+/[\w.-]+) not permitted by any ReferenceGrant'
          - '(?:not permitted by any ReferenceGrant|missing a ReferenceGrant)'
      - object: [HTTPRoute, GRPCRoute, Gateway.gateway.networking.k8s.io]
        where: 'let c = condition("ResolvedRefs"); c.reason == "RefNotPermitted" && (c.since == 0 || c.since in 60..604800)'
        cite: condition("ResolvedRefs")
    for: 3m
    explanation: >-
      The target's namespace must allow the reference. Until then the route answers 500, or the listener has no
      certificate.
    checks:
      - kubectl get referencegrants -A
    fixes:
      - Create a ReferenceGrant in the target's namespace, from the referring kind and namespace.
    references: [https://gateway-api.sigs.k8s.io/api-types/referencegrant/]
    tests:
      - fires: true
        says: shop/cart
        log: |
          Message: Backend ref to Service shop/cart not permitted by any ReferenceGrant.
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            parents:
            - conditions: [{type: ResolvedRefs, status: "False", reason: RefNotPermitted, message: the reference is not allowed}]
      - fires: false
        quiet: true
        because: it resolved
        log: |
          Message: Resolved all the Object references for the Route

  - id: gateway.route-not-attached
    title: No listener of its Gateway accepts a route{{ if .hostname }}'s host name{{ end }}
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - '(?<hostname>There were no hostname intersections between|reason"?:\s*"?NoMatchingListenerHostname)'
          - '(?:No listeners included by this parent ref allowed|No listeners match this parent ref|reason"?:\s*"?(?:NotAllowedByListeners|NoMatchingParent))'
      - object: [HTTPRoute, GRPCRoute]
        where: 'let c = condition("Accepted"); c.reason in ["NotAllowedByListeners", "NoMatchingListenerHostname", "NoMatchingParent"] && (c.since == 0 || c.since in 60..604800)'
        cite: condition("Accepted")
    let:
      hostname: 'condition("Accepted").reason == "NoMatchingListenerHostname"'
    for: 3m
    explanation: >-
      The route serves nothing, and its requests get 404. A listener admits only routes of its own namespace by default,
      and the route's sectionName, port and host names must fit it.
    checks:
      - kubectl get httproutes -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,WHY:.status.parents[*].conditions[*].reason'
      - kubectl get gateways -A -o yaml | grep -E -A3 'allowedRoutes|hostname:|attachedRoutes'
    fixes:
      - Correct the route's `parentRefs` or host names, or widen the listener's `allowedRoutes`.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        says: host name
        log: |
          Message: There were no hostname intersections between the HTTPRoute and this parent ref's Listener(s).
      - fires: true
        says: host name
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            parents:
            - conditions: [{type: Accepted, status: "False", reason: NoMatchingListenerHostname, message: no host name fits}]
      - fires: false
        quiet: true
        because: it is attached
        log: |
          Message: Route is accepted

  - id: gateway.backend-missing
    title: A route's backend Service{{ with .service }} {{ . }}{{ end }}, or its port, does not exist
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'Port \d+ not found on Service (?<service>[\w.-]+/[\w-]+)'
          - 'Failed to process route rule \d+ backendRef \d+: service (?<service>[\w.-]+/[\w-]+) not found'
          - 'reason"?:\s*"?BackendNotFound'
      - object: [HTTPRoute, GRPCRoute]
        where: 'let c = condition("ResolvedRefs"); c.reason in ["BackendNotFound", "PortNotFound"] && (c.since == 0 || c.since in 60..604800)'
        cite: condition("ResolvedRefs")
    for: 3m
    explanation: >-
      Requests for that rule get 500. A backendRef takes the Service's own port, not its targetPort.
    checks:
      - kubectl describe httproutes -A | grep -B4 -E 'BackendNotFound|PortNotFound'
    fixes:
      - Correct the backendRef's name, namespace or port.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        says: shop/cart
        log: |
          Message: TCP Port 8080 not found on service shop/cart
      - fires: true
        log: |
          Reason:                BackendNotFound
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: GRPCRoute
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            parents:
            - conditions: [{type: ResolvedRefs, status: "False", reason: PortNotFound, message: no such port}]
      - fires: false
        quiet: true
        because: it resolved
        log: |
          Message: Resolved all the Object references for the Route

  - id: gateway.certificate-missing
    title: A Gateway listener's TLS Secret{{ with .secret }} {{ . }}{{ end }} is missing or unusable
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'certificate refs \d+: Secret (?<secret>[\w.-]+/[\w.-]+) (?:does not exist|must be of type|must contain)'
          - 'reason"?:\s*"?InvalidCertificateRef'
      - object: Gateway.gateway.networking.k8s.io
        where: 'let c = condition("ResolvedRefs"); c.reason == "InvalidCertificateRef" && (c.since == 0 || c.since > 300)'
        cite: condition("ResolvedRefs")
    for: 5m
    explanation: >-
      The listener is not programmed, so HTTPS connections to it fail. cert-manager may not have issued the certificate
      yet.
    checks:
      - kubectl get gateways -A -o custom-columns='NAME:.metadata.name,SECRETS:.spec.listeners[*].tls.certificateRefs[*].name'
      - kubectl get secrets -A --field-selector type=kubernetes.io/tls
    fixes:
      - Create a kubernetes.io/tls Secret of that name, or repair its Certificate.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        says: edge/shop-tls
        log: |
          Message: No valid secrets exist: certificate refs 0: Secret edge/shop-tls does not exist.
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            listeners:
            - conditions: [{type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, message: no certificate}]
      - fires: false
        quiet: true
        because: it is programmed
        log: |
          Message: Listener has been successfully translated

  - id: gateway.no-address
    title: A Gateway has no address
    component: gateway
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: 'reason"?:\s*"?AddressNotAssigned'
      - text: No addresses have been assigned to the Gateway
      - object: Gateway.gateway.networking.k8s.io
        where: 'let c = condition("Programmed"); c.reason in ["AddressNotAssigned", "AddressNotUsable"] && (c.since == 0 || c.since > 600)'
        cite: condition("Programmed")
    for: 10m
    explanation: >-
      Its LoadBalancer Service is still pending: the cluster has no load balancer controller, or that has no free
      address.
    checks:
      - kubectl get services -A --field-selector spec.type=LoadBalancer
    fixes:
      - Repair or install the load balancer controller, or give the Gateway's Service another type.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        log: |
          Message: No addresses have been assigned to the Gateway
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            conditions: [{type: Programmed, status: "False", reason: AddressNotUsable, message: the address is taken}]
      - fires: false
        quiet: true
        because: it has one
        log: |
          Message: Address assigned to the Gateway, 1/1 envoy replicas available

  # The CRDs' schemas hold the status of an untouched Gateway, as its default.
  - id: gateway.no-controller
    title: No controller has taken up a Gateway or its GatewayClass
    component: gateway
    severity: warning
    confidence: medium
    scope: cluster
    match:
      # The default in the CRD's schema has the same words, but lies deeper than any status.
      - pattern: '^[ -]{0,8}message: +Waiting for controller\s*$'
      - object: Gateway.gateway.networking.k8s.io
        where: condition("Accepted").message == "Waiting for controller" && (age == 0 || age > 600)
        cite: condition("Accepted")
    for: 10m
    caused_by: [gateway.crds-mismatch]
    explanation: >-
      The status is still the one that the API server filled in. The class does not exist, its `controllerName` is that
      of no running controller, or the controller has Gateway API turned off. Cilium's operator turns it off if the CRDs
      are missing when it starts.
    checks:
      - kubectl get gatewayclasses,gateways -A
    fixes:
      - Correct `gatewayClassName` or `controllerName`, or turn on Gateway API in the controller.
      - If the CRDs were installed after the controller, restart it.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        log: |
          Status:
            Conditions:
              Last Transition Time:  1970-01-01T00:00:00Z
              Message:               Waiting for controller
              Reason:                Pending
      - fires: false
        quiet: true
        because: it is the default in the CRD's schema
        log: |
          schema:
            openAPIV3Schema:
              properties:
                status:
                  default:
                    conditions:
                    - lastTransitionTime: "1970-01-01T00:00:00Z"
                      message: Waiting for controller

  - id: gateway.listener-conflict
    title: Listeners on one port of a Gateway conflict in their host name or protocol
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'All listeners for a given port must use a (?:unique hostname|compatible protocol)'
          - 'reason"?:\s*"?(?:HostnameConflict|ProtocolConflict)\b'
      - object: Gateway.gateway.networking.k8s.io
        where: 'let c = condition("Conflicted"); c.status == "True" && (c.since == 0 || c.since > 60)'
        cite: condition("Conflicted")
    for: 3m
    explanation: >-
      Listeners that share a port need different host names and protocols that can be told apart. One that conflicts
      serves nothing. Where Gateways are merged, or have ListenerSets, this holds across all of them.
    checks:
      - kubectl get gateways -A -o custom-columns='NAME:.metadata.name,PORTS:.spec.listeners[*].port,PROTOCOLS:.spec.listeners[*].protocol,HOSTS:.spec.listeners[*].hostname'
    fixes:
      - Give one of them another `hostname` or `port`, or join them into one listener with several `certificateRefs`.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        log: |
          Message:               All listeners for a given port must use a unique hostname
      - fires: true
        log: |
          Reason:                ProtocolConflict
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            listeners:
            - conditions: [{type: Conflicted, status: "True", reason: HostnameConflict, message: two share a name}]
      - fires: false
        quiet: true
        because: the condition is there, and false
        log: |
          Message:               No conflicts detected
          Reason:                NoConflicts
          Status:                False
          Type:                  Conflicted

  - id: gateway.parameters-invalid
    title: The settings that a Gateway or its class names in parametersRef are missing or invalid
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern:
          - 'Invalid parametersRef:'
          - 'failed to find envoyproxy \S+ for Gateway'
      - object: Gateway.gateway.networking.k8s.io
        where: 'let c = condition("Accepted"); c.reason == "InvalidParameters" && (c.since == 0 || c.since > 60)'
        cite: condition("Accepted")
    for: 3m
    explanation: >-
      The controller does not accept the Gateway, or any Gateway of that class, and stops applying changes to it. A
      Gateway's parameters must be in its own namespace, and a class must give theirs.
    checks:
      - kubectl describe gatewayclasses,gateways -A | grep -E -A5 'Parameters Ref:|Invalid parametersRef'
    fixes:
      - Create or correct the object, such as an EnvoyProxy, or the group, kind, name and namespace in `parametersRef`.
    references: [https://gateway-api.sigs.k8s.io/api-types/gatewayclass/]
    tests:
      - fires: true
        log: |
          Message:               Invalid parametersRef: failed to find envoyproxy edge/public for GatewayClass eg: EnvoyProxy.gateway.envoyproxy.io "public" not found
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            conditions: [{type: Accepted, status: "False", reason: InvalidParameters, message: no such settings}]
      - fires: false
        quiet: true
        because: its parameters are in order
        log: |
          parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: public}
          message: Valid GatewayClass

  - id: gateway.proxy-unavailable
    title: A Gateway has an address, but none of its Envoy pods is ready
    component: gateway
    severity: warning
    scope: cluster
    match:
      - pattern: 'message"?:\s*"?(?:Envoy|Deployment) replicas unavailable'
      - object: Gateway.gateway.networking.k8s.io
        where: 'let c = condition("Programmed"); c.message endsWith "replicas unavailable" && (c.since == 0 || c.since > 300)'
        cite: condition("Programmed")
    for: 5m
    explanation: >-
      Nothing answers at the address. Envoy Gateway runs the proxies in its own namespace by default, not the Gateway's.
      They cannot be scheduled or pulled, or cannot fetch their configuration from the controller's port 18000.
    checks:
      - kubectl get pods -A -l app.kubernetes.io/managed-by=envoy-gateway -o wide
    fixes:
      - Correct what the pods' events name in the EnvoyProxy, since the controller overwrites their Deployment.
      - If they run but are not ready, let them reach the Service `envoy-gateway` on port 18000.
    references: [https://gateway.envoyproxy.io/docs/troubleshooting/configuration/]
    tests:
      - fires: true
        log: |
          Message:               Envoy replicas unavailable
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            conditions: [{type: Programmed, status: "False", reason: NoResources, message: Envoy replicas unavailable}]
      - fires: false
        quiet: true
        because: one of them serves
        log: |
          Message:               Address assigned to the Gateway, 1/2 envoy replicas available

  - id: gateway.route-unsupported
    title: A route has a match or filter that its Gateway's controller cannot apply
    component: gateway
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: '^[ -]*"?reason"?:\s*"?(?:UnsupportedValue|IncompatibleFilters)"?,?\s*$'
      - object: [HTTPRoute, GRPCRoute]
        where: 'let c = condition("Accepted"); c.reason in ["UnsupportedValue", "IncompatibleFilters"] && (c.since == 0 || c.since in 60..604800)'
        cite: condition("Accepted")
    for: 3m
    explanation: >-
      The API server accepts more than each controller implements. The rule or the whole route is left out, and its
      requests get 404 or 500. Common causes are a regular expression that is not RE2, and two rewrites in one rule.
    checks:
      - kubectl describe httproutes,grpcroutes -A | grep -E '^Name:|Message:|UnsupportedValue|IncompatibleFilters'
    fixes:
      - Correct or remove the match or filter that the condition's message names.
    references: [https://gateway-api.sigs.k8s.io/concepts/troubleshooting/]
    tests:
      - fires: true
        log: |
          Message:               Regex "/(?!admin).*" is invalid: error parsing regexp: invalid or unsupported Perl syntax: `(?!`.
          Reason:                UnsupportedValue
      - fires: true
        log: |
          apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: shop, namespace: shop, uid: 5b1e}
          status:
            parents:
            - conditions: [{type: Accepted, status: "False", reason: IncompatibleFilters, message: two rewrites}]
      - fires: false
        quiet: true
        because: the CRD describes the condition
        log: |
          Accepted Condition for the Route to `status: False`, with a
          Reason of `UnsupportedValue`.
