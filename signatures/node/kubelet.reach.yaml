version: 1
signatures:
  - id: kubelet.unreachable
    title: The kubelet{{ with .addr }} at {{ . }}{{ end }} cannot be reached
    component: kubelet
    severity: warning
    scope: cluster
    precedence: general
    match:
      pattern:
        - 'dial tcp (?<addr>%{HOST}:10250): .{0,20}?%{WAY}'
        - 'https://(?<addr>%{HOST}:10250)/(?:containerLogs|exec|attach|portForward|stats|metrics|pods).*?(?:%{WAY}|(?<timeout>%{WAY_NO_ANSWER}))'
        - 'error dialing backend: (?:EOF|dial timeout|read tcp|context deadline exceeded)'
        - 'https://(?<addr>%{HOST}:10250)/(?:containerLogs|exec|attach|portForward)\S* (?:EOF|read tcp)'
      except: 'webhook|failing or missing response|probe failed|error trying to reach service|proxyconnect|tcp: lookup\s'
    by: [addr]
    for: 2m
    causes: [metrics.unavailable]
    explanation: >-
      kubectl logs, exec and metrics scraping all need port 10250 of the node. {{ if .refused }}The node answers but
      nothing listens there: the kubelet is stopped or bound to another address.{{ else }}Traffic does not get there:
      a firewall or security group blocks the port, the node is down, or it registered an InternalIP that the control
      plane cannot route to.{{ end }}
    checks:
      - 'kubectl get nodes -o wide # is that the node''s right address?'
      - 'curl -k --max-time 5 https://{{ .addr }}/healthz # from a control-plane node; Unauthorized means it is reachable'
    fixes:
      - Open TCP 10250 from the control plane and the pod network, start the kubelet, or correct its `--node-ip`.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    tests:
      - fires: true
        says: 10.20.0.8:10250
        log: |
          Error from server: Get "https://10.20.0.8:10250/containerLogs/shop/cart-0/cart": dial tcp 10.20.0.8:10250: connect: no route to host
      - fires: false
        because: another port
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp 10.20.0.8:10251: connect: connection refused
      - fires: true
        log: |
          Error from server: Get "https://10.20.0.7:10250/containerLogs/shop/cart-0/cart": EOF

  - id: kubelet.serving-cert-rejected
    title: The API server does not accept the serving certificate of {{ with .addr }}the kubelet at {{ . }}{{ else }}a kubelet{{ end }}
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'https://(?<addr>%{HOST}:10250)/(?:containerLogs|exec|attach|portForward).*?(?:%{X509_UNKNOWN_CA}|%{X509_WRONG_NAME}|x509: certificate has expired)'
        - 'error dialing backend: (?:tls: failed to verify certificate: )?x509: '
    for: 1m
    explanation: >-
      kubectl logs and exec fail because the kubelet's certificate is self-signed, has expired, or lacks the node's
      current address among its SANs, while the API server verifies it (--kubelet-certificate-authority). A changed
      node IP, or two nodes with one address, is the usual reason.
    checks:
      - openssl s_client -connect {{ .addr }} </dev/null 2>/dev/null | openssl x509 -noout -issuer -dates -ext subjectAltName
      - kubectl get csr; kubectl get nodes -o wide
    fixes:
      - >-
        Set `serverTLSBootstrap: true`, restart the kubelet and approve its CSR, so that it gets a certificate for its
        present addresses.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/#kubelet-serving-certs
    tests:
      - fires: true
        log: |
          Error from server: Get "https://10.20.0.8:10250/containerLogs/shop/cart-0/cart": x509: certificate is valid for 10.20.0.7, not 10.20.0.8
      - fires: false
        because: the port is closed
        log: |
          Error from server: error dialing backend: dial tcp 10.20.0.8:10250: connect: connection refused

  - id: kubelet.name-not-resolved
    title: The node name {{ .name }} does not resolve, so its kubelet cannot be reached
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'https://%{HOST}:10250/\S* dial tcp: lookup %{NAME:name}'
        - 'error dialing backend: dial tcp: lookup %{NAME:name}'
        - 'unable to fetch metrics from Kubelet .*?dial tcp: lookup %{NAME:name}'
    for: 1m
    causes: [metrics.unavailable, metrics-server.scrape-failed]
    explanation: >-
      The API server or metrics-server dials kubelets by host name, and DNS has no record for the nodes.
    checks:
      - kubectl get nodes -o wide
    fixes:
      - >-
        Start kube-apiserver (or metrics-server, if it logged this) with
        `--kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname`, or add the nodes to DNS.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        says: w1
        log: |
          Error from server: Get "https://w1:10250/containerLogs/shop/cart-0/cart": dial tcp: lookup w1 on 10.0.0.2:53: no such host
      - fires: false
        because: some other name
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp: lookup db on 10.0.0.2:53: no such host

  - id: kubelet.cannot-authorize
    title: The kubelet{{ with .node }} on {{ . }}{{ end }} cannot ask the API server whether {{ .user }} may use its API
    severity: warning
    precedence: general
    scope: node
    match:
      pattern: 'Authorization error \(user=(?<user>[^,]+), verb=\w+, resource=nodes'
    for: 1m
    caused_by:
      - signature: [apiserver.unreachable, apiserver.not-responding, apiserver.start-failed, apiserver.start-hook-failed,
          apiserver.admission-not-ready]
        scope: cluster
    explanation: >-
      The kubelet has each call to its own API authorized by the API server. That question failed, which is not the same
      as a refusal, so logs, exec and scraping get an error 500. The API server is down or out of the node's reach, or
      it does not accept the kubelet's own credentials.
    checks:
      - 'sudo journalctl -u kubelet --since=-10m | grep "Authorization error" # on the node'
    fixes:
      - >-
        Restore the node's path to the API server, or renew the kubelet's own client certificate, as the kubelet's line
        says. No RBAC rule for the caller will help.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
    tests:
      - fires: true
        says: kube-apiserver-kubelet-client
        log: |
          Error from server (InternalError): Internal error occurred: Authorization error (user=kube-apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy)
      - fires: false
        because: the API server answered, and refused
        log: |
          Error from server (Forbidden): Forbidden (user=kubernetes, verb=get, resource=nodes, subresource=proxy) ( pods/log cart-0)

  - id: kubelet.access-forbidden
    title: RBAC does not allow {{ .user }} to use the kubelet API
    severity: warning
    scope: cluster
    match:
      pattern: 'Forbidden \(user=(?<user>[^,]+), verb=\w+, resource=nodes, subresource'
    by: [user]
    for: 1m
    explanation: >-
      The kubelet authorizes each call, and this identity has no permission on nodes/proxy or the other node
      subresources, so logs, exec and scraping fail. If it is system:anonymous, the API server has no
      --kubelet-client-certificate.
    checks:
      - kubectl auth can-i get nodes --subresource=proxy --as={{ .user }}
    fixes:
      - >-
        Bind the API server's kubelet client to the ClusterRole system:kubelet-api-admin. Give a scraper only
        nodes/metrics.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
    tests:
      - fires: true
        says: kubernetes
        log: |
          Error from server (Forbidden): Forbidden (user=kubernetes, verb=get, resource=nodes, subresource=proxy) ( pods/log cart-0)
      - fires: false
        because: the API server refused
        log: |
          pods is forbidden: User "ann" cannot list resource "pods" in API group "" at the cluster scope

  - id: kubelet.access-unauthorized
    title: A kubelet rejects the API server's client certificate
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'asked for the client to provide credentials \( ?pods/log'
        - 'unable to upgrade connection: Unauthorized'
    for: 1m
    explanation: >-
      Your own login works; it is the kubelet that answers 401 for logs and exec. The API server's
      apiserver-kubelet-client certificate has expired or is not configured, or the kubelet's clientCAFile is not the
      CA that signed it.
    checks:
      - 'sudo openssl x509 -noout -issuer -dates -in /etc/kubernetes/pki/apiserver-kubelet-client.crt # on a control-plane node'
      - 'sudo grep clientCAFile /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - >-
        Run `sudo kubeadm certs renew apiserver-kubelet-client` and restart the API server, or set
        `--kubelet-client-certificate` and the kubelet's clientCAFile to match.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
    tests:
      - fires: true
        log: |
          error: unable to upgrade connection: Unauthorized
      - fires: false
        because: the API server refused
        log: |
          error: You must be logged in to the server (Unauthorized)

  - id: kubelet.wrong-node-answers
    title: Logs and exec reach the wrong kubelet, which does not know the pod
    severity: warning
    scope: cluster
    confidence: medium
    match:
      pattern:
        - 'unable to upgrade connection: pod does not exist'
        - 'could not find the requested resource \( ?pods/log'
    for: 1m
    explanation: >-
      The pod's node registered an InternalIP that leads to another machine. It is typical of Vagrant and VirtualBox,
      where every node has the same NAT address on its first interface.
    checks:
      - 'kubectl get nodes -o wide # look for a repeated INTERNAL-IP'
    fixes:
      - Give each kubelet its own reachable address with `--node-ip`, and restart it.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
    tests:
      - fires: true
        log: |
          error: unable to upgrade connection: pod does not exist
      - fires: false
        because: the container is not running
        log: |
          level=error msg="exec failed: unable to upgrade connection: container not found"

  - id: kubelet.proxy-in-the-way
    title: The API server calls the kubelets through an HTTP proxy that does not deliver the calls
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern: ':10250/(?:containerLogs|exec/|attach/|portForward)\S* (?:Forbidden|Service Unavailable|Bad Gateway|proxyconnect tcp|Access denied|Proxy Authentication Required)(?! \(user)'
    for: 30s
    explanation: >-
      `kubectl logs` and `exec` fail. HTTPS_PROXY is set in the API server's environment (kubeadm copies it into the
      manifest), and NO_PROXY does not cover the nodes' addresses.
    checks:
      - 'sudo grep -i -A1 _proxy /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Add the node network to NO_PROXY in kube-apiserver's manifest, or remove the proxy variables from it.
    references:
      - https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/
    tests:
      - fires: true
        log: |
          Error from server: Get "https://10.20.0.7:10250/containerLogs/shop/cart-0/cart": Service Unavailable
      - fires: false
        because: the kubelet itself refuses
        log: |
          Error from server (Forbidden): Forbidden (user=kube-apiserver, verb=get, resource=nodes, subresource=proxy)
