version: 1
signatures:
  - id: service.selector-unmatched
    title: >-
      Service {{ .name }} has no endpoints: its selector {{ .selector }} matches no pod{{ with .nearest }}, and {{ . }} has
      {{ or $.has "no such label" }}{{ end }}
    severity: info
    # Rows of kubectl get have no labels. A workload that has no pods is a failure of its own.
    match:
      object: Service
      where: >-
        selector != nil && type != "ExternalName" && len(pods) == 0 && len(addresses) == 0 && listed("Pod") && len(targets) == 0 &&
        (nearest != nil || last(objects("Pod")).form != "row")
      cite: [selector, nearest.pod]
    let:
      selector: selector.text
      nearest: nearest.pod
      has: nearest.has
    causes: [{signature: [upstream.unreachable, upstream.proxy-cannot-connect, ingress-nginx.upstream-unreachable], via: address}]
    explanation: >-
      Connections to it are refused or time out, however healthy the pods are.{{ with .nearest }} It was probably meant
      for {{ . }}.{{ else }} A label is misspelt, or its workload was removed or is in another namespace.{{ end }}
    checks:
      - kubectl -n {{ .namespace }} get pods --show-labels
    fixes:
      - Make the selector agree with the pods' labels, with `kubectl -n {{ .namespace }} edit {{ .object }}`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: its selector app=carts matches no pod, and cart-0 has app=cart
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: carts}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
      - fires: false
        quiet: true
        because: it selects a pod
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
      - fires: false
        quiet: true
        because: no pods were read
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]

  - id: service.scaled-to-zero
    title: Service {{ .name }} has no endpoints, because {{ .workload }} is scaled to zero replicas
    severity: info
    match:
      object: Service
      where: selector != nil && len(pods) == 0 && len(targets) > 0 && all(targets, .desired == 0 && .kind in ["Deployment", "StatefulSet"])
      cite: targets
    let:
      workload: first(targets).ref
    causes: [{signature: [upstream.unreachable, upstream.proxy-cannot-connect, ingress-nginx.upstream-unreachable], via: address}]
    explanation: Somebody, or an autoscaler, set its replicas to 0, so connections to the Service are refused.
    checks:
      - 'kubectl -n {{ .namespace }} get {{ .workload }} -o yaml --show-managed-fields | grep -B12 -A4 f:replicas # who set it'
    fixes:
      - If it should run, use `kubectl -n {{ .namespace }} scale {{ .workload }} --replicas=1`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: deployment/cart is scaled to zero
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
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
      - fires: false
        quiet: true
        because: it runs
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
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
            readyReplicas: 1
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]

  - id: service.target-port-unserved
    title: >-
      Service {{ .name }} sends port {{ .port }} to the targetPort {{ .target }}, but its pods declare {{ or .declared
      "no port of that name" }}
    severity: info
    confidence: medium
    # A pod may listen on a number that it does not declare, so a probe of it speaks for the Service, and so do its other ports.
    match:
      object: Service
      each: ports
      where: >-
        len(it.served) == 0 && len(pods) > 0 && len(first(pods).containers) > 0 &&
        (number(it.target) == 0 || len(first(pods).ports) > 0 && state == "well" && none(first(pods).probes, .target == it.target) &&
        (all(ports, len(.served) == 0) || any(first(pods).ports, .port == it.port || .name != "" && .name == it.name)))
      cite: [it, first(pods).ports]
    let:
      port: it.port
      target: it.target
      declared: 'map(first(pods).ports, .name == "" || number(it.target) > 0 ? .port : .name)'
    by: [port]
    causes: [{signature: [upstream.unreachable, upstream.proxy-cannot-connect, ingress-nginx.upstream-unreachable], via: address}]
    explanation: >-
      Unless the application listens on a port that it does not declare, connections through the Service are refused while
      every pod is ready.
    checks:
      - kubectl -n {{ .namespace }} describe {{ .object }}
    fixes:
      - Set targetPort to the port that the container listens on, with `kubectl -n {{ .namespace }} edit {{ .object }}`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: to the targetPort 8081, but its pods declare 8080
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8081}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
      - fires: false
        quiet: true
        because: the pod declares no ports at all
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8081}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers: [{name: cart}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]

  - id: service.protocol-unserved
    title: Service {{ .name }} offers port {{ .port }} with the protocol {{ .protocol }}, but its pods serve it over {{ .served }}
    severity: info
    match:
      object: Service
      each: ports
      where: >-
        len(it.served) > 0 && none(it.served, .protocol == it.protocol) &&
        none(ports, .port == it.port && .protocol == first(it.served).protocol)
      cite: [it, it.served]
    let:
      port: it.port
      protocol: it.protocol
      served: first(it.served).protocol
    by: [port]
    causes: [{signature: [upstream.unreachable, upstream.proxy-cannot-connect, ingress-nginx.upstream-unreachable], via: address}]
    explanation: kube-proxy forwards only the protocol that the Service names, so clients that use the other get no answer.
    checks:
      - kubectl -n {{ .namespace }} describe {{ .object }}
    fixes:
      - Set the port's protocol to {{ .served }}, with `kubectl -n {{ .namespace }} edit {{ .object }}`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: protocol UDP, but its pods serve it over TCP
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080, protocol: UDP}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
      - fires: false
        quiet: true
        because: it offers both
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports:
            - port: 80
              targetPort: 8080
              protocol: UDP
            - port: 80
              targetPort: 8080
              protocol: TCP
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]

  - id: service.address-unknown
    title: >-
      The environment variable {{ .variable }} of {{ .name }} names {{ .address }}, and there is no such Service{{ with
      .similar }}; there is {{ . }}{{ end }}
    severity: info
    match:
      object: [Deployment, StatefulSet, DaemonSet]
      each: variables
      where: >-
        it.service.missing && desired > 0 && lookup("Node/" + it.host) == nil &&
        !(it.service.namesake != nil && any(quotas, .resource in ["services", "count/services"] && .full))
    let:
      variable: it.name
      address: it.host
      similar: it.service.similar
      home: it.service.namespace
    by: [address]
    causes: [{signature: [upstream.unreachable, upstream.proxy-cannot-connect, ingress-nginx.upstream-unreachable], via: address}]
    explanation: >-
      The name does not resolve in cluster DNS. It is misspelt, or the Service was never created, was deleted, or is in
      another namespace, which takes the form name.namespace.
    checks:
      - kubectl -n {{ .home }} get services
    fixes:
      - Create the Service, or correct the address with `kubectl -n {{ .namespace }} set env {{ .object }} {{ .variable }}=ADDRESS`.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: CART_ADDR of web names carts, and there is no such Service; there is cart
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env: [{name: CART_ADDR, value: 'carts:80'}]
          status:
            replicas: 1
            readyReplicas: 1
      - fires: false
        quiet: true
        because: the Service exists
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env:
                  - name: CART_ADDR
                    value: 'cart.shop.svc.cluster.local:80'
          status:
            replicas: 1
            readyReplicas: 1
      - fires: false
        quiet: true
        because: the name is outside the cluster
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env:
                  - name: CART_ADDR
                    value: 'https://example.com/cart'
          status:
            replicas: 1
            readyReplicas: 1

  - id: service.port-not-offered
    title: >-
      The environment variable {{ .variable }} of {{ .name }} names the wrong port: Service {{ .service }} offers
      {{ .offered }}, and not {{ .port }}
    severity: info
    # A headless Service lets every port through.
    match:
      object: [Deployment, StatefulSet, DaemonSet]
      each: variables
      where: >-
        let s = it.service; s.port != "" && desired > 0 && len(s.found.ips) > 0 && len(s.found.ports) > 0 &&
        none(s.found.ports, .port == s.port)
      cite: [it, it.service.found.ports]
    let:
      variable: it.name
      service: it.service.name
      port: it.service.port
      offered: map(it.service.found.ports, .port)
      home: it.service.namespace
    by: [service, port]
    causes: [{signature: upstream.unreachable, scope: pod, same: [port]}]
    explanation: Nothing forwards that port of the Service's address, so connections to it time out or are refused.
    checks:
      - kubectl -n {{ .home }} describe service {{ .service }}
    fixes:
      - Correct the port in the variable, or in the Service if that is what changed.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: Service cart offers 80, and not 8080
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env: [{name: CART_ADDR, value: 'cart:8080'}]
          status:
            replicas: 1
            readyReplicas: 1
      - fires: false
        quiet: true
        because: the port is offered
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env: [{name: CART_ADDR, value: 'cart:80'}]
          status:
            replicas: 1
            readyReplicas: 1

  - id: service.backend-missing
    title: >-
      {{ with .webhook }}The admission webhook {{ . }}{{ else }}{{ .kind }} {{ .name }}{{ end }} points at {{ with .lacks }}port
      {{ . }} of {{ end }}the Service {{ .service }}, which does not exist{{ with .similar }}; there is {{ . }}{{ end }}
    severity: info
    match:
      object: [Ingress, HTTPRoute, GRPCRoute, Route, ValidatingWebhookConfiguration, MutatingWebhookConfiguration, APIService]
      each: backends
      where: >-
        it.missing || kind != "Route" && it.port != "" && len(it.found.ports) > 0 && it.found.type != "ExternalName" &&
        none(it.found.ports, .port == it.port || .name == it.port)
    let:
      service: it.namespace + "/" + it.name
      home: it.namespace
      webhook: 'kind endsWith "WebhookConfiguration" ? it.by : ""'
      lacks: 'it.missing ? "" : it.port'
      similar: 'it.missing ? it.similar.name : join(map(it.found.ports, "port " + .port), ", ")'
    by: [service]
    causes:
      - {signature: ingress-nginx.service-missing, scope: cluster, same: [service]}
      - {signature: [apiservice.unavailable, gateway.backend-missing], scope: pod}
    explanation: >-
      Whatever it should pass on to that Service fails. The name or port is misspelt, the Service is in another namespace,
      or its application was removed and left this behind.
    checks:
      - kubectl -n {{ .home }} get services
    fixes:
      - Create the Service, correct the reference, or delete {{ .object }} if it is left over.
    references: [https://kubernetes.io/docs/concepts/services-networking/ingress/]
    tests:
      - fires: true
        says: Ingress shop points at the Service shop/carts, which does not exist; there is cart
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: shop
            namespace: shop
            uid: 5b1e
          spec:
            rules:
            - host: shop.example.com
              http:
                paths:
                - path: /
                  backend:
                    service: {name: carts, port: {number: 80}}
      - fires: true
        says: port 8080 of the Service shop/cart
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: shop
            namespace: shop
            uid: 5b1e
          spec:
            rules:
            - host: shop.example.com
              http:
                paths:
                - path: /
                  backend:
                    service: {name: cart, port: {number: 8080}}
      - fires: false
        quiet: true
        because: the backend exists
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: shop
            namespace: shop
            uid: 5b1e
          spec:
            rules:
            - host: shop.example.com
              http:
                paths:
                - path: /
                  backend:
                    service: {name: cart, port: {number: 80}}
