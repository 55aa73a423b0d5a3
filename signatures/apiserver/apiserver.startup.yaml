version: 1
signatures:
  - id: apiserver.invalid-flag
    title: kube-apiserver exits because of its flag {{ or .flag "--runtime-config" }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      - pattern:
          - '%{START_UNKNOWN_FLAG}'
          - '%{START_BAD_VALUE}'
        where: component == "kube-apiserver" || component == "" && flag matches "^--(insecure-|etcd-|admission-|enable-swagger|kubelet-https|service-account-api|basic-auth|experimental-encryption|oidc-|audit-)"
      - pattern:
          - 'Error: \[?(?<flag>--etcd-servers) must be specified'
          - '(?:Error: |err=")\[?unknown api groups? '
          - 'group version \S+ that has not been registered'
      - pattern: '(?<flag>authorization-mode) "[^"]*" is not a valid mode'
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      This version has removed that option or does not accept its value, so the API server never starts. It usually
      follows an upgrade that kept old extra arguments, or a typo in the static pod manifest.
    checks:
      - '{{ if eq .flag "<flag>" }}sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-apiserver --latest)" # on a control-plane node{{ else }}sudo grep -n -e {{ .flag }} /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node{{ end }}'
    fixes:
      - >-
        Remove or correct {{ if eq .flag "<flag>" }}the flag that the error names{{ else }}{{ .flag }}{{ end }} in the
        manifest or unit, and in the installer's extraArgs so that it does not return.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        says: --kubelet-https
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] Error: unknown flag: --kubelet-https
      - fires: false
        because: another program
        log: |
          [pod/cart-0/cart] Error: unknown flag: --insecure-port
      - fires: true
        log: |
          Error: unknown api groups settings.k8s.io
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] "command failed" err="authorization-mode \"rbac\" is not a valid mode"
      - fires: true
        log: |
          Error: group version batch/v2alpha1 that has not been registered

  - id: apiserver.port-in-use
    title: 'kube-apiserver cannot listen{{ with .addr }} on {{ . }}{{ end }}: the port is already in use'
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{START_PORT_IN_USE}'
      where: component == "kube-apiserver" || component in ["", "k3s", "hyperkube"] && port in ["6443", "6444", "16443"]
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      Another process holds the port, so the API server exits at every start and clients talk to the wrong program. It
      is usually an older kube-apiserver that was never stopped, another distribution such as k3s, or a load balancer
      on the same host.
    checks:
      - 'sudo ss -ltnp | grep :{{ .port }} # on the node'
    fixes:
      - Stop the other process if it is a leftover, or move the load balancer to another port.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] "command failed" err="failed to create listener: failed to listen on 0.0.0.0:6443: listen tcp 0.0.0.0:6443: bind: address already in use"
      - fires: false
        because: another program
        log: |
          [pod/cart-0/cart] listen tcp :8080: bind: address already in use

  - id: apiserver.address-not-on-host
    title: kube-apiserver is told to listen on {{ .addr }}, an address that this host does not have
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{START_ADDRESS_ABSENT}'
      where: component == "kube-apiserver" || component == "" && addr endsWith ":6443"
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      The IP in --bind-address is on no interface: the node's address changed, or it is a public or virtual address
      held elsewhere.
    checks:
      - 'ip -brief address; sudo grep -- -address= /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Restore the address, or bind to a current one. A new address must also be added to the serving certificate.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        log: |
          Error: failed to create listener: listen tcp 10.20.0.5:6443: bind: cannot assign requested address
      - fires: false
        because: etcd's port
        log: |
          listen tcp 10.20.0.5:2380: bind: cannot assign requested address

  - id: apiserver.file-unreadable
    title: 'kube-apiserver cannot start: the file {{ .path }} is {{ if .denied }}not readable{{ else }}missing{{ end }}'
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '%{START_GIVES_UP}.*?%{START_FILE}: (?:no such file or directory|(?<denied>permission denied))'
      except: '\b[IW]\d{4} \d\d:'
      where: component == "kube-apiserver" || component == "" && path matches "apiserver[\\w-]*\\.(crt|key|pem)$|audit[\\w/-]*policy|/sa\\.pub$"
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      One of its flags names a certificate, key or configuration file that it cannot open. The file was deleted or
      never copied to this node, its permissions are wrong, or its directory is not mounted into the static pod as a
      hostPath volume.
    checks:
      - 'sudo ls -l {{ .path }} # on the node'
      - 'sudo grep -A30 volumeMounts /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Restore the file (`sudo kubeadm init phase certs` regenerates missing leaf certificates), or add the volume and
        its mount.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        says: is missing
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 main.go:40] "command failed" err="open /etc/kubernetes/pki/apiserver.crt: no such file or directory"
      - fires: false
        because: another program
        log: |
          [pod/cart-0/cart] Error: open /certs/tls.crt: no such file or directory

  - id: apiserver.service-account-flags
    title: kube-apiserver lacks the service account issuer and signing key flags
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      text:
        - service-account-issuer is a required flag
        - service-account-issuer should not be an empty string
        - service-account-signing-key-file and --service-account-issuer are required
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      Since Kubernetes 1.20 it must be able to issue bound tokens, and refuses to start without these required flags.
    checks:
      - 'sudo grep service-account /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - >-
        Add `--service-account-issuer=https://kubernetes.default.svc.cluster.local` and
        `--service-account-signing-key-file`, with the key that matches `--service-account-key-file`.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/#serviceaccount-token-volume-projection
    tests:
      - fires: true
        log: |
          Error: [service-account-issuer is a required flag, --service-account-signing-key-file and --service-account-issuer are required flags]
      - fires: false
        quiet: true
        because: it is set
        log: |
          I0301 10:00:00.000000 1 main.go:40] FLAG: --service-account-issuer="[https://kubernetes.default.svc]"
      - fires: true
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 run.go:72] "command failed" err="service-account-issuer should not be an empty string"

  - id: apiserver.unknown-admission-plugin
    title: kube-apiserver is told to load the admission plugin {{ .plugin }}, which it does not have
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern:
        - 'admission-plugins plugin "%{QUOTED:plugin}" is unknown'
        - 'unknown admission plugin: (?<plugin>\w+)'
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      The plugin was removed from this release, as PodSecurityPolicy was in 1.25, or its name is misspelt.
    checks:
      - 'sudo grep admission /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Remove {{ .plugin }} from `--enable-admission-plugins`, after replacing any policy that it enforced.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/
    tests:
      - fires: true
        says: PodSecurityPolicy
        log: |
          E0301 10:00:00.000000 1 main.go:40] "command failed" err="enable-admission-plugins plugin \"PodSecurityPolicy\" is unknown"
      - fires: false
        quiet: true
        because: they loaded
        log: |
          I0301 10:00:00.000000 1 main.go:40] Loaded 12 mutating admission controller(s) successfully in the following order: NamespaceLifecycle

  - id: apiserver.invalid-policy-file
    title: kube-apiserver cannot load its audit, admission or authentication configuration
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      - text:
          - loading audit policy file
          - failed to read plugin config
          - couldn't init admission plugin
          - invalid authentication config
          - failed to load authentication configuration
          - invalid authorization config
      - text:
          - 'oidc-* flags are mutually exclusive'
          - '--authorization-config can not be specified when'
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      The policy file that a flag names is invalid, uses an apiVersion that this release has dropped, or is not mounted
      into the static pod, and the API server will not start without it. A configuration file also conflicts with the
      older --oidc-* or --authorization-mode flags that it replaces.
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-apiserver --latest)" # on a control-plane node'
      - 'sudo grep -E ''policy-file|config|mountPath'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Correct the file as the message says, and mount its directory as a hostPath volume.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/
    tests:
      - fires: true
        log: |
          Error: loading audit policy file: failed decoding: no kind "Policy" is registered for version "audit.k8s.io/v1beta1"
      - fires: false
        quiet: true
        because: it is set
        log: |
          I0301 10:00:00.000000 1 main.go:40] FLAG: --audit-policy-file="/etc/kubernetes/audit.yaml"
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] "command failed" err="authentication-config file and oidc-* flags are mutually exclusive"

  - id: apiserver.invalid-service-range
    title: kube-apiserver rejects its Service CIDR
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern:
        - 'specified --(?:secondary-)?service-cluster-ip-range\S* is too large'
        - 'error determining service IP ranges'
        - 'service IP family "%{QUOTED}" must match public address family'
        - 'service-cluster-ip-range\S* (?:must not contain more than two|is not a valid cidr)'
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      --service-cluster-ip-range is malformed, too large or too small, or its first range is not of the same IP family
      as --advertise-address.
    checks:
      - 'sudo grep -E ''service-cluster-ip-range|advertise-address'' /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Use at most a /12 for IPv4 and a /108 for IPv6, with the advertised address's family first.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dual-stack/
    tests:
      - fires: true
        log: |
          Error: specified --service-cluster-ip-range is too large; for 128-bit addresses, the mask must be >= 108
      - fires: false
        quiet: true
        because: it is set
        log: |
          I0301 10:00:00.000000 1 main.go:40] FLAG: --service-cluster-ip-range="10.100.0.0/16"

  - id: apiserver.no-advertise-address
    title: kube-apiserver cannot choose an address to advertise
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      text: Unable to find suitable network address
    fatal: true
    recovery:
      - pattern: '%{API_SERVING}'
    causes: [apiserver.unreachable, apiserver.connection-dropped, apiserver.start-failed]
    explanation: >-
      With no --advertise-address it takes the address of the default route's interface, and this host has no default
      route.
    checks:
      - 'ip route show default # on the node'
    fixes:
      - Set `--advertise-address`, or add a default route.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    tests:
      - fires: true
        log: |
          Error: Unable to find suitable network address.error='no default routes found'. Try to set the AdvertiseAddress directly
      - fires: false
        quiet: true
        because: it chose one
        log: |
          I0301 10:00:00.000000 1 main.go:40] external host was not specified, using 10.20.0.5

  - id: apiserver.start-hook-failed
    title: kube-apiserver gave up during start-up{{ with .hook }}, in its {{ . }} hook{{ end }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    precedence: general
    confidence: medium
    match:
      pattern:
        - 'PostStartHook "%{QUOTED:hook}" failed'
        - 'Unable to perform initial (?:IP allocation|service nodePort|IP and Port allocation) check'
    fatal: true
    causes: [apiserver.unreachable, apiserver.start-failed, apiserver.health-check-failed]
    caused_by:
      - {signature: [apiserver.storage-unavailable, etcd.not-responding, etcd.unreachable], scope: cluster}
      - {signature: '*', scope: pod}
    explanation: >-
      It must read and write its built-in objects within about a minute of starting, and exits otherwise. etcd is
      usually too slow or has no quorum; a webhook that blocks those objects, or a broken loopback connection, does
      the same.
    checks:
      - >-
        sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name '^etcd$' --latest)" # on a control-plane node
      - 'uptime; iostat -x 1 3 # on the control-plane node'
    fixes:
      - Restore etcd's health and disk speed, and the API server will start at its next attempt.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    tests:
      - fires: true
        says: rbac/bootstrap-roles
        log: |
          F0301 10:00:00.000000 1 main.go:40] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition
      - fires: false
        quiet: true
        because: it finished
        log: |
          [+]poststarthook/rbac/bootstrap-roles ok

  - id: apiserver.start-failed
    title: 'kube-apiserver exits, so the API is down{{ with .error }}: {{ . }}{{ end }}'
    component: kube-apiserver
    severity: critical
    scope: cluster
    precedence: fallback
    confidence: medium
    match:
      - finding: [process.fatal-error, process.nil-pointer, process.unknown-feature-gate, process.key-mismatch,
          process.pem-invalid, process.config-unparsable, process.file-missing, process.permission-denied]
        where: component == "kube-apiserver"
      - finding: pod.crash-loop
        where: container == "kube-apiserver" || pod startsWith "kube-apiserver-"
      - finding: systemd.unit-failing
        where: program == "kube-apiserver"
    lasts: 10m
    causes: [apiserver.unreachable, apiserver.connection-dropped]
    caused_by:
      - {signature: [apiserver.storage-unavailable, etcd.unreachable, etcd.not-responding], scope: cluster}
      - {signature: '*', scope: pod}
    explanation: >-
      The API server process keeps stopping, and its clients are refused. Its last log lines give the reason: most
      often etcd is unreachable, a certificate has expired, or a flag or file in its manifest is wrong.
    checks:
      - 'sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name kube-apiserver --latest)" # on a control-plane node'
      - 'sudo crictl ps -a --name etcd; sudo kubeadm certs check-expiration # on a control-plane node'
    fixes:
      - >-
        If the log names etcd, restore etcd, and if a certificate, renew it. Otherwise undo the last edit of
        /etc/kubernetes/manifests/kube-apiserver.yaml.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
    tests:
      - fires: true
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 main.go:40] "command failed" err="error creating self-signed certificates: missing port in address"
      - fires: false
        because: another program
        log: |
          [pod/cart-0/cart] E0301 10:00:00.000000 1 main.go:40] "command failed" err="no price list"
      - fires: true
        under: process.key-mismatch
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 run.go:72] "command failed" err="tls: private key does not match public key"
      - fires: true
        under: process.unknown-feature-gate
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 run.go:72] "command failed" err="unrecognized feature gate: Teleport"
          The connection to the server 10.20.0.5:6443 was refused - did you specify the right host or port?

  # For a pasted log that does not say whose it is.
  - id: apiserver.down-after-exit
    title: >-
      A control-plane process cannot start{{ if .flag }} because of its flag {{ .flag }}{{ else if .path }} because it
      cannot open {{ .path }}{{ end }}, and the API server is down
    severity: critical
    scope: cluster
    precedence: general
    confidence: medium
    match:
      - finding: [process.unknown-flag, process.invalid-flag-value, process.file-missing, process.permission-denied]
        where: component == ""
      - finding: [process.key-mismatch, process.pem-invalid, process.config-unparsable, process.unknown-feature-gate]
        where: component == ""
    with:
      - {signature: apiserver.unreachable, as: api, where: api_refused != ""}
    lasts: 10m
    explanation: >-
      The log does not say which process, but clients are refused at the same time, so it is most likely
      kube-apiserver, or etcd or the kubelet, which it needs. {{ if .flag }}The flag is unknown to this version
      (removed or misspelt), or its value is invalid.{{ else if .path }}The file is missing, is not mounted, or has
      the wrong permissions.{{ else }}A certificate, key or configuration file is invalid or does not match its
      partner.{{ end }}
    checks:
      - 'sudo crictl ps -a --state exited; systemctl is-active kubelet # on the node'
    fixes:
      - >-
        Correct the flag or restore the file in that component's manifest under /etc/kubernetes/manifests, or in its
        unit.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
    tests:
      - fires: true
        says: --colour
        log: |
          Error: unknown flag: --colour
          The connection to the server 10.20.0.5:6443 was refused - did you specify the right host or port?
      - fires: false
        because: the API is not known to be down
        log: |
          Error: unknown flag: --colour

  - id: apiserver.etcd-files-missing
    title: The API server cannot read its etcd client certificate or CA{{ with .path }} ({{ . }}){{ end }}
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: 'failed to (?:load key pair|read ca file) while getting backends(?:: open %{PATH:path})?'
    lasts: 30m
    causes: [etcd.client-cert-refused, etcd.client-cert-missing, etcd.server-cert-unknown-authority]
    explanation: >-
      The file that `--etcd-certfile`, `--etcd-keyfile` or `--etcd-cafile` names is missing or unreadable, so its health
      checks reach etcd without a certificate. It was not restored or copied, or is not mounted into the pod.
    checks:
      - 'sudo grep -E ''etcd-(cafile|certfile|keyfile)'' /etc/kubernetes/manifests/kube-apiserver.yaml; sudo ls -l {{ .path }} # on a control-plane node'
    fixes:
      - >-
        Restore the files or correct the flags. `sudo kubeadm init phase certs apiserver-etcd-client` issues a missing
        pair.
    references: [https://kubernetes.io/docs/setup/best-practices/certificates/]
    tests:
      - fires: true
        says: /etc/pki/etcd-client.crt
        log: |
          E0301 10:00:00.000000 1 storage_factory.go:300] failed to load key pair while getting backends: open /etc/pki/etcd-client.crt: no such file or directory
          E0301 10:00:01.000000 1 health.go:40] Get https://10.4.0.11:2379/health: remote error: tls: bad certificate
      - fires: false
        because: a start without trouble
        log: |
          I0301 10:00:00.000000 1 secure_serving.go:210] Serving securely on [::]:6443

  - id: apiserver.stored-version-removed
    title: etcd holds {{ .kind }} objects in {{ .version }}, a version that this API server no longer knows
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: '(?:unexpected ListAndWatch error|Unable to perform initial|PostStartHook).{0,200}?no kind "%{QUOTED:kind}" is registered for version "%{QUOTED:version}"'
    for: 30s
    causes: [apiserver.start-hook-failed, apiserver.not-ready, controller.cache-sync-timeout]
    explanation: >-
      The objects were written by another release and never rewritten, and this one cannot decode them. An upgrade
      skipped a release or a storage migration, or the control plane was downgraded.
    checks:
      - kubectl version; kubectl get {{ .kind }} -A
    fixes:
      - >-
        Take an etcd snapshot first, and go back to the release that wrote them. There, rewrite or delete the objects,
        and then change release one minor version at a time.
    references: [https://kubernetes.io/docs/reference/using-api/deprecation-guide/]
    tests:
      - fires: true
        says: v1alpha1
        log: |
          E0301 10:00:00.000000 1 cacher.go:480] cacher (ipaddresses.networking.k8s.io): unexpected ListAndWatch error: failed to list *networking.IPAddress: no kind "IPAddress" is registered for version "networking.k8s.io/v1alpha1" in scheme "pkg/api/legacyscheme/scheme.go:30"; reinitializing...
      - fires: false
        because: a client lacks the type
        log: |
          E0301 10:00:00.000000 1 main.go:40] cannot decode the manifest: no kind "Cart" is registered for version "shop.example/v1"
