version: 1
patterns:
  AUTHN_FAILED: 'Unable to authenticate the request'
signatures:
  - id: apiserver.unauthorized
    title: The API server rejects the credentials of {{ or .component "a client" }}
    severity: warning
    precedence: general
    match:
      - text:
          - You must be logged in to the server
          - the server has asked for the client to provide credentials
          - 'connection is unauthorized: Unauthorized'
      - pattern:
          - '(?:failed to (?:list|watch) \*|retrieving resource lock|Unable to register node|Failed to retrieve node info|error getting node|Failed to get status for pod|Failed to ensure lease|Server rejected event|Kubernetes cluster unreachable|authentication configuration|unable to load configmap based).*?(?:: |err=")Unauthorized\b'
          - '"reason":\s*"Unauthorized",\s*"code":\s*401'
    for: 25s
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes:
      - {signature: [controller.cache-sync-timeout, leader-election.lost, kubelet.node-not-registered], scope: pod}
      - {signature: pod.sandbox-failed, scope: pod}
    explanation: >-
      The API server is reachable but answers 401: it cannot authenticate the token or client certificate. The
      certificate or token has expired, belongs to an earlier cluster or a deleted service account, or the clocks
      differ; on a managed cluster the cloud (IAM) identity may not be mapped to a user. This is not RBAC, which
      answers Forbidden.
    checks:
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=500 | grep 'Unable to authenticate'
      - 'sudo kubeadm certs check-expiration # on a control-plane node'
    fixes:
      - >-
        Renew the credential: fetch a fresh kubeconfig, renew the certificate, or recreate the pod so that it gets a
        new token. On EKS add an access entry or aws-auth mapping.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    tests:
      - fires: true
        log: |
          error: You must be logged in to the server (Unauthorized)
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to watch *v1.Pod: failed to list *v1.Pod: Unauthorized
      - fires: false
        because: another service's 401
        log: |
          E0301 10:00:00.000000 1 main.go:40] GET https://shop.test/orders: 401 Unauthorized

  - id: apiserver.client-cert-expired
    title: >-
      A client certificate has expired{{ with .expiry }} ({{ . }}){{ end }}, and the API server turns its owner away
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{AUTHN_FAILED}.*?%{X509_EXPIRED}'
    for: 25s
    causes: [apiserver.unauthorized, kubelet.node-not-registered, node.not-ready, leader-election.lost]
    explanation: >-
      The API server answers Unauthorized to whoever presents it, without logging who that is: look for the component
      that logs 401s. It is usually the scheduler, the controller manager, a kubelet or an admin kubeconfig after a
      year, or a process that was not restarted after a renewal.
    checks:
      - 'sudo kubeadm certs check-expiration # on a control-plane node'
      - 'sudo openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem # on each node'
    fixes:
      - Back up /etc/kubernetes, run `sudo kubeadm certs renew all`, and hand out the new admin.conf.
      - >-
        Then restart the control plane, one node at a time, with `sudo crictl ps -q --name
        '^(kube-(apiserver|controller-manager|scheduler)|etcd)$' | xargs sudo crictl stop`. Deleting a static pod with
        kubectl does not restart it.
      - >-
        kubeadm does not renew a kubelet's certificate. If that one has expired, give the kubelet a new kubeconfig or
        join the node again.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z]"
      - fires: false
        because: a token
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="invalid bearer token"

  - id: apiserver.client-cert-not-yet-valid
    title: 'A clock is wrong: a client''s certificate is not valid yet{{ with .start }} (until {{ . }}){{ end }}'
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{AUTHN_FAILED}.*?%{X509_NOT_YET_VALID}'
    for: 25s
    causes: [apiserver.unauthorized, kubelet.node-not-registered, node.not-ready, leader-election.lost]
    explanation: >-
      The client certificate's validity starts in the API server's future, so its owner is answered Unauthorized. The
      API server's clock is behind, or the certificate was issued on a host whose clock was ahead.
    checks:
      - 'date -u; timedatectl # on the control-plane nodes, and where the certificate was issued'
    fixes:
      - Synchronise the clocks with NTP. If the issuer's was wrong, issue the certificate again.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    tests:
      - fires: true
        says: 2024-03-02T08:00:00Z
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is before 2024-03-02T08:00:00Z]"
      - fires: false
        because: it has expired
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z]"

  - id: apiserver.client-cert-unknown-authority
    title: A client presents a certificate from a CA that the API server does not trust
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern: '%{AUTHN_FAILED}.*?%{X509_UNKNOWN_CA}'
    for: 1m
    causes: [apiserver.unauthorized, kubelet.node-not-registered, apiservice.unavailable]
    explanation: >-
      The certificate was not signed by the --client-ca-file (or, for an extension server, the front-proxy CA). A node
      or kubeconfig is left from an earlier cluster, the CA was replaced, or control-plane nodes hold different CAs.
    checks:
      - 'sudo sha256sum /etc/kubernetes/pki/ca.crt /etc/kubernetes/pki/front-proxy-ca.crt # on each control-plane node; compare them'
    fixes:
      - Issue the client a certificate from the current CA, or rejoin the node.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[x509: certificate signed by unknown authority, verifying certificate SN=7 failed]"
      - fires: false
        because: a token
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="invalid bearer token"

  - id: apiserver.token-wrong-key
    title: Service account tokens are signed with a key that the API server does not know
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern: 'invalid bearer token, .*?(?:error in cryptographic primitive|crypto/rsa: verification error|no keys found|invalid signature)'
    for: 2m
    causes: [apiserver.unauthorized]
    explanation: >-
      Their signatures do not verify, so the pods that hold them get Unauthorized. The service account key pair
      (sa.key) was regenerated or differs between control-plane nodes, or the tokens come from an earlier cluster or a
      restored backup.
    checks:
      - 'sudo sha256sum /etc/kubernetes/pki/sa.pub # on each control-plane node; compare them'
    fixes:
      - Use one key pair everywhere, then recreate the affected pods and any token Secrets made with the old key.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"
      - fires: false
        because: it has expired
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"

  - id: apiserver.token-expired
    title: A client keeps using a service account token that has expired
    severity: warning
    scope: cluster
    match:
      pattern: 'invalid bearer token, .*?(?:token has expired|token is expired)'
      except: 'oidc: '
    for: 5m
    causes: [apiserver.unauthorized]
    explanation: >-
      Bound tokens are short-lived, and the kubelet replaces the file in the pod. A client that reads it only once, a
      copy in a kubeconfig on the node (as Calico and Multus keep), or a jump of the clock leaves an old one in use,
      and it gets Unauthorized.
    checks:
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=500 | grep 'token has expired'
      - kubectl get events -A | grep -i unauthorized
      - 'timedatectl # on the node'
    fixes:
      - Restart the pod that gets the 401s, and upgrade it to a client that reloads its token.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
      - fires: false
        because: its pod is gone
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"

  - id: apiserver.token-not-yet-valid
    title: 'Clocks differ: the API server is shown tokens issued in its future'
    severity: warning
    scope: cluster
    match:
      pattern: 'invalid bearer token, .*?(?:token is not valid yet|token not valid yet|issued in the future)'
    for: 1m
    causes: [apiserver.unauthorized]
    explanation: >-
      The control-plane node that issued the token has a later time than the one that checks it, or the clock was set
      back.
    checks:
      - 'timedatectl # on every control-plane node'
    fixes:
      - Synchronize the clocks with NTP, then restart the affected pods.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
      - fires: false
        because: it has expired
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"

  - id: apiserver.token-wrong-audience
    title: A token was issued for another audience than the API server's
    severity: warning
    scope: cluster
    match:
      pattern: 'token audiences .*? is invalid for the target audiences'
    for: 2m
    causes: [apiserver.unauthorized]
    explanation: >-
      The audience in the pod's projected token is not among --api-audiences. Either the volume asks for another, or
      the issuer or audience flags changed or differ between API servers.
    checks:
      - 'sudo grep -E ''api-audiences|service-account-issuer'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Make the audiences agree, keeping the old one listed until pods have new tokens.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, token audiences [\"vault\"] is invalid for the target audiences [\"api\"]]"
      - fires: false
        because: it has expired
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"

  - id: apiserver.token-rejected
    title: The API server turns away a token that is no longer valid
    severity: info
    scope: cluster
    precedence: general
    match:
      pattern: '%{AUTHN_FAILED}.*?invalid bearer token'
    causes: [apiserver.unauthorized]
    explanation: >-
      The token's pod, Secret or service account was deleted or re-created, or it belongs to another cluster. Pods
      that are shutting down cause this all the time; it matters only if something keeps getting Unauthorized.
    checks:
      - kubectl get pods -A | grep -v -e Running -e Completed
    fixes:
      - Recreate the pod or reissue the credential of whichever client is failing.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
      - fires: false
        because: a certificate
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="x509: certificate signed by unknown authority"

  - id: apiserver.oidc-provider-unreachable
    title: The API server cannot use its OIDC provider{{ with .issuer }} {{ . }}{{ end }}
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      text:
        - 'oidc authenticator: initializing plugin'
        - 'oidc: issuer did not match'
      pattern: '^(?:.*?"(?<issuer>https://[^"\s]+)/\.well-known/)?'
    for: 2m
    causes: [apiserver.unauthorized]
    explanation: >-
      It cannot load the issuer's discovery document, so single sign-on tokens are rejected. The issuer URL is
      unreachable or does not resolve from the control plane, its CA is not trusted (--oidc-ca-file), or it differs
      from the URL that the provider reports.
    checks:
      - 'curl -m 10 {{ .issuer }}/.well-known/openid-configuration # from a control-plane node'
    fixes:
      - Correct `--oidc-issuer-url` exactly, including any trailing slash, and supply the provider's CA.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/#openid-connect-tokens
    tests:
      - fires: true
        says: provider https://sso.shop.test
        log: |
          E0301 10:00:00.000000 1 main.go:40] oidc authenticator: initializing plugin: Get "https://sso.shop.test/.well-known/openid-configuration": x509: certificate signed by unknown authority
      - fires: false
        because: a token's fault
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, oidc: email not verified]"

  - id: apiserver.oidc-token-rejected
    title: The API server rejects an OIDC token's claims
    severity: warning
    scope: cluster
    match:
      pattern: 'invalid bearer token, .*?oidc: (?:verify token|parse (?:username|groups) claim|email not verified|required claim)'
    for: 5m
    causes: [apiserver.unauthorized]
    explanation: >-
      The ID token has expired, names another audience than --oidc-client-id, or lacks a claim that the API server
      needs, such as the username claim or email_verified.
    checks:
      - 'sudo grep oidc /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Log in again, or align the provider's client ID and claim mappers with the `--oidc-*` flags.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/#openid-connect-tokens
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, oidc: verify token: oidc: expected audience \"k8s\" got [\"account\"]]"
      - fires: false
        because: not OIDC
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="invalid bearer token"

  - id: apiserver.auth-webhook-failed
    title: '{{ or .component "A server" }} cannot reach the service that authenticates or authorizes its requests{{ with .url }}, at {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    match:
      text:
        - Failed to make webhook authenticator request
        - Failed to make webhook authorizer request
      except: 'context canceled|%{API_URL}|%{API_SERVICE_URL}'
      pattern: '^(?:.*?Post "(?<url>%{URL}))?'
    for: 2m
    causes: [apiserver.unauthorized]
    explanation: >-
      Requests that depend on the token or authorization webhook are denied while it is down. For a kubelet or an
      extension server, that service is the API server itself.
    checks:
      - >-
        curl -ksS -m 5 -o /dev/null -w '%{http_code}\n' {{ .url }} # where the error was logged; any status means reachable
      - 'sudo grep -E ''webhook-config-file'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Restore the webhook's backend, or correct the address and CA in its kubeconfig file.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/webhook/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to make webhook authenticator request: Post "https://127.0.0.1:21362/authenticate": dial tcp 127.0.0.1:21362: connect: connection refused
      - fires: false
        quiet: true
        because: the caller left
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to make webhook authorizer request: context canceled

  - id: apiserver.oidc-starting
    title: The API server's OIDC authenticator is not ready yet
    severity: info
    scope: cluster
    match:
      text: 'oidc: authenticator not initialized'
    causes:
      - apiserver.unauthorized
    caused_by:
      - apiserver.oidc-provider-unreachable
    explanation: >-
      It first contacts the issuer ten seconds after the API server starts, and refuses OIDC tokens until then. If this
      goes on, the issuer is unreachable or its certificate is not trusted.
    checks:
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=-1 | grep 'initializing plugin'
    fixes:
      - Do nothing if it stops. Otherwise correct the issuer URL or its CA file.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/#openid-connect-tokens
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="[invalid bearer token, oidc: authenticator not initialized]"
      - fires: false
        because: another token error
        log: |
          E0301 10:00:00.000000 1 main.go:40] "Unable to authenticate the request" err="invalid bearer token"
