version: 1
patterns:
  # A request to the API server, as client-go or kubectl reports it.
  API_CALL: '(?:%{API_URL}|%{API_SERVICE_URL}|Unable to connect to the server: )'
signatures:
  - id: apiserver.cert-unknown-authority
    title: >-
      {{ or .component "A client" }} does not trust the certificate of the API server{{ with .addr }} at
      {{ . }}{{ end }}
    severity: critical
    scope: cluster
    match:
      pattern: '%{API_CALL}.*?%{X509_UNKNOWN_CA}'
      except: '%{NOT_AN_API_CALL}'
    by: [addr]
    for: 25s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [kubelet.node-not-registered, cni.not-ready, coredns.not-ready, pod.sandbox-failed], scope: node}
      - {signature: [controller.cache-sync-timeout, leader-election.lost, kubeadm.phase-failed], scope: node}
      - {signature: tls.rejected-by-peer, scope: cluster}
    explanation: >-
      The CA in the client's kubeconfig or service account ca.crt did not sign the certificate that it was shown. Most
      often the cluster was re-created or its CA replaced, and the client holds a stale kubeconfig from before.
      Otherwise control-plane nodes have different CAs, or a proxy or load balancer answers with a certificate of its
      own.
    checks:
      - >-
        curl -skv -m 5 {{ if eq .addr "<addr>" }}"$(kubectl config view --minify -o jsonpath='{..server}')"{{ else }}https://{{ .addr }}{{ end }} 2>&1 | grep -E 'issuer|(start|expire) date' # where the error was logged
      - kubectl config view --raw --minify -o jsonpath='{..certificate-authority-data}' | base64 -d | openssl x509 -noout -subject -dates
    fixes:
      - >-
        Replace the kubeconfig with a current one (/etc/kubernetes/admin.conf under kubeadm). Recreate pods that hold
        the old CA, and rejoin nodes of the earlier cluster.
      - If a proxy answers, add the API server to NO_PROXY. Do not turn verification off.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority
      - fires: false
        because: a registry
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://reg.shop.test/v2/": x509: certificate signed by unknown authority

  - id: apiserver.cert-expired
    title: The API server's certificate has expired{{ with .expiry }} ({{ . }}){{ end }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{API_CALL}.*?%{X509_EXPIRED}'
      except: '%{NOT_AN_API_CALL}'
    by: [addr]
    for: 25s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [kubelet.node-not-registered, node.not-ready, cni.not-ready, leader-election.lost,
        controller.cache-sync-timeout, kubeadm.phase-failed, tls.rejected-by-peer, apiserver.unauthorized,
        apiserver.client-cert-expired]
    explanation: >-
      Clients refuse the serving certificate because its validity has ended, so nothing can use the API. kubeadm and
      k3s issue certificates for one year and renew them only at an upgrade or restart; the cluster's other
      certificates usually expire on the same day. If the date should still be valid, the client's clock is wrong.
    checks:
      - 'sudo kubeadm certs check-expiration; date -u # on a control-plane node'
      - >-
        curl -skv -m 5 {{ if eq .addr "<addr>" }}"$(kubectl config view --minify -o jsonpath='{..server}')"{{ else }}https://{{ .addr }}{{ end }} 2>&1 | grep -E '(start|expire) date' # where the error was logged
    fixes:
      - >-
        Back up /etc/kubernetes, run `sudo kubeadm certs renew all` on each control-plane node, and copy the new
        admin.conf. On k3s and RKE2 restart the server; on MicroK8s use `sudo microk8s refresh-certs --cert server.crt`.
      - >-
        After kubeadm's renewal, restart the static pods, one node at a time, with `sudo crictl ps -q --name
        '^(kube-(apiserver|controller-manager|scheduler)|etcd)$' | xargs sudo crictl stop`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    tests:
      - fires: true
        says: '2024-02-20'
        log: |
          Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z
      - fires: false
        because: the clock is behind
        log: |
          Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2020-03-01T10:00:00Z is before 2024-02-20T08:00:00Z

  - id: apiserver.cert-not-yet-valid
    title: 'A clock is wrong: the API server''s certificate is not valid{{ with .start }} until {{ . }}{{ else }} yet{{ end }}'
    severity: critical
    scope: cluster
    match:
      pattern: '%{API_CALL}.*?%{X509_NOT_YET_VALID}'
      except: '%{NOT_AN_API_CALL}'
    by: [addr]
    for: 25s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [kubelet.node-not-registered, cni.not-ready, leader-election.lost, kubeadm.phase-failed,
        tls.rejected-by-peer]
    explanation: >-
      The certificate has not expired. The client's clock reads {{ .now }}, earlier than the start of its
      validity{{ with .start }} ({{ . }}){{ end }}. Either this host's time is behind (no NTP, no hardware clock, a
      resumed VM), or the certificate was issued while the issuer's clock ran ahead.
    checks:
      - 'timedatectl # on the client and on the control plane'
    fixes:
      - Synchronize the clocks with NTP. Reissue the certificate if it was made with the wrong time.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/api/v1/nodes": x509: certificate has expired or is not yet valid: current time 2020-03-01T10:00:00Z is before 2024-02-20T08:00:00Z
      - fires: false
        because: it has expired
        log: |
          Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z

  - id: apiserver.cert-wrong-name
    title: The API server's certificate does not cover {{ or .name "the address that clients dial" }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{API_CALL}.*?%{X509_WRONG_NAME}'
      except: '%{NOT_AN_API_CALL}|:10250/'
    by: [name]
    for: 25s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [kubelet.node-not-registered, cni.not-ready, coredns.not-ready, leader-election.lost,
        controller.cache-sync-timeout, kubeadm.phase-failed, tls.rejected-by-peer]
    explanation: >-
      The client dials a name or IP address that is not among the certificate's subject alternative names (SANs). A
      load balancer, virtual IP, public address or tunnel was added later, the node's IP or the Service range changed,
      or the address leads to some other server.
    checks:
      - 'openssl s_client -connect {{ if eq .addr "<addr>" }}{{ .name }}:6443{{ else }}{{ .addr }}{{ end }} </dev/null 2>/dev/null | openssl x509 -noout -ext subjectAltName # with the port that the client dials'
    fixes:
      - >-
        Add {{ .name }} to `apiServer.certSANs` (`tls-san` on k3s and RKE2), move apiserver.crt and its key aside, run
        `sudo kubeadm init phase certs apiserver --config <file>` with that configuration, and restart the API server
        with `sudo crictl ps -q --name '^kube-apiserver$' | xargs sudo crictl stop`.
      - Or use a listed address, or set `tls-server-name` in the kubeconfig.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    tests:
      - fires: true
        says: cover 10.20.0.100
        log: |
          Unable to connect to the server: x509: certificate is valid for 10.100.0.1, 10.20.0.5, not 10.20.0.100
      - fires: false
        because: a registry
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://reg.shop.test/v2/": x509: certificate is valid for a.test, not reg.shop.test

  - id: apiserver.client-cert-refused
    title: The API server refuses the client certificate of {{ or .component "a client" }}
    severity: critical
    scope: node
    match:
      pattern: '(?:%{API_URL}\S*|Unable to connect to the server:) remote error: tls: (?:bad certificate|unknown certificate|expired certificate|certificate required)'
      except: '%{NOT_AN_API_CALL}|:10250/'
    for: 30s
    recovery: {pattern: '%{API_CLIENT_WORKS}'}
    causes:
      - kubelet.node-not-registered
      - leader-election.lock-unavailable
      - kubeadm.phase-failed
    explanation: >-
      The server, or a proxy in front of it, ends the TLS handshake because it does not accept this side's certificate.
      It has expired, is signed by another CA (an earlier cluster's), or is missing.
    checks:
      - kubectl config view --raw --minify -o jsonpath='{.users[0].user.client-certificate-data}' | base64 -d | openssl x509 -noout -dates -issuer
    fixes:
      - Renew the client certificate, or fetch a fresh kubeconfig.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    tests:
      - fires: true
        log: |
          Unable to connect to the server: remote error: tls: expired certificate
      - fires: false
        quiet: true
        because: a stray client rejects the server
        log: |
          I0301 10:00:00.000000 1 main.go:40] http: TLS handshake error from 10.20.0.9:40100: remote error: tls: bad certificate
