version: 1
signatures:
  - id: etcd.address-not-on-host
    title: etcd is told to listen on {{ .addr }}, an IP address that this host does not have
    component: etcd
    severity: critical
    precedence: exact
    match:
      pattern: 'listen tcp (?<addr>%{HOST}:(?:2379|2380|2381)): bind: cannot assign requested'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      No network interface has the address in etcd's listen URLs. The node's IP changed (DHCP, a cloned or moved VM),
      the setting names a public or NAT address, or the interface was not up yet.
    checks:
      - 'ip -brief address # on the node'
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Give the node its old address back and make it static. Otherwise change the URLs, reissue the certificates and
        run `etcdctl member update`.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: listen tcp 10.4.0.11:2380: bind: cannot assign requested address
      - fires: false
        because: it recovered
        log: |
          etcdmain: listen tcp 10.4.0.11:2380: bind: cannot assign requested address
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.port-in-use
    title: etcd's port is already in use at {{ .addr }}
    component: etcd
    severity: critical
    precedence: exact
    match:
      pattern: 'listen tcp (?<addr>%{HOST}?:(?:2379|2380|2381)): bind: address already'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      Another process is listening there, so etcd exits. Usually it is a second etcd: a distribution's package, or a
      container left over from an earlier install.
    checks:
      - 'sudo ss -ltnp | grep -E '':23(79|80|81)'' # on the node'
    fixes:
      - Stop and disable the other process, after making sure that it is not the etcd with your data.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          etcdmain: listen tcp 127.0.0.1:2379: bind: address already in use
      - fires: false
        because: it recovered
        log: |
          etcdmain: listen tcp 127.0.0.1:2379: bind: address already in use
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.tls-files-unusable
    title: etcd cannot load its certificate or key{{ with .file }} {{ . }}{{ end }}
    component: etcd
    severity: critical
    precedence: exact
    match:
      - text: TLS key/cert (--cert-file, --key-file) must be provided
      - pattern:
          - '(?:etcdmain[:/]|"discovery failed"|"(?:creating peer )?listener failed"|"failed to start etcd").*?open (?<file>\S+\.(?:crt|key|pem)): (?:no such file or directory|permission denied)'
          - 'cannot listen on TLS for .*?KeyFile and CertFile are not presented'
      - text:
          - private key does not match public key
          - failed to find any PEM data
        pattern: 'etcdmain[:/]|embed/etcd|discovery failed'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      A TLS file named in etcd's flags is missing, unreadable for etcd's user or empty, or the key does not match the
      certificate. An https URL without any certificate stops etcd too.
    checks:
      - 'sudo ls -l {{ if eq .file "<file>" }}/etc/kubernetes/pki/etcd{{ else }}{{ .file }}{{ end }} # where etcd runs'
      - 'sudo grep -E ''(cert|key|ca)-file'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        Correct the path or the permissions, or recreate the pair (`sudo kubeadm init phase certs etcd-server`, or
        `etcd-peer`).
    references: [https://etcd.io/docs/v3.5/op-guide/security/]
    tests:
      - fires: true
        log: |
          etcdmain: open /etc/etcd/tls/peer.key: no such file or directory
      - fires: false
        because: it recovered
        log: |
          etcdmain: open /etc/etcd/tls/peer.key: no such file or directory
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.initial-cluster-wrong
    title: etcd's --name and peer URLs do not agree with --initial-cluster
    component: etcd
    severity: critical
    match:
      pattern:
        - 'couldn''t find local name "[^"]*" in the initial cluster'
        - '--initial-cluster (?:must include|has \S+ but missing from)'
        - 'but missing from --initial-'
        - 'failed to resolve \S+ to match --initial-cluster'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      --initial-cluster must hold an entry for this member, with exactly its --name and its
      --initial-advertise-peer-urls. The name, scheme, address or port differs, or a host name in it does not resolve.
    checks:
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - Correct the configuration so that the entry reads name=peer URL for this member.
    references: [https://etcd.io/docs/v3.5/op-guide/clustering/]
    tests:
      - fires: true
        log: |
          etcdmain: couldn't find local name "cp-4" in the initial cluster configuration
      - fires: false
        because: it recovered
        log: |
          etcdmain: couldn't find local name "cp-4" in the initial cluster configuration
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.flag-shadowed
    title: '{{ with .variable }}The etcd setting {{ . }}{{ else }}An etcd setting{{ end }} is given both as a flag and as an environment variable'
    component: etcd
    severity: critical
    match:
      pattern: 'conflicting environment variable(?:.*?"(?<variable>ETCD_\w+)")?.*?is shadowed by corresponding command-line flag'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable], scope: cluster}
    explanation: >-
      Since 3.4, etcd refuses to start when an ETCD_* variable duplicates a command-line flag. Old systemd units load an
      EnvironmentFile and also pass its values in ExecStart.
    checks:
      - 'systemctl cat etcd # on the node'
    fixes:
      - Remove the flags from `ExecStart` or the variables from the file, then run `sudo systemctl daemon-reload`.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        says: ETCD_NAME
        log: |
          pkg/flags: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)
      - fires: false
        because: it recovered
        log: |
          pkg/flags: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.invalid-flag
    title: etcd exits over an unknown flag or an invalid setting{{ with .flag }} ({{ . }}){{ end }}
    component: etcd
    severity: critical
    precedence: exact
    match:
      - text:
          - expected IP in URL for binding
          - '--advertise-client-urls is required when'
      - pattern:
          - 'error verifying flags, (?<flag>.{1,160}?)\. See ''etcd'
          - 'failed to verify flags.{1,6}error":"(?<flag>[^"]{1,160})'
          - 'flag provided but not defined: (?<flag>-(?:enable-v2|peer-ca-file|experimental-(?:initial-corrupt|watch-progress|backend-bbolt)[\w-]*))'
          - 'for flag (?<flag>-(?:listen-(?:client|peer|metrics)-urls|advertise-client-urls|initial-advertise-peer-urls|initial-cluster-state|quota-backend-bytes))'
      - {pattern: 'flag provided but not defined: (?<flag>\S+)', where: component == "etcd"}
      - {pattern: 'invalid value "[^"]*" for flag (?<flag>[\w-]+)', where: component == "etcd"}
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    explanation: >-
      etcd's command line or configuration holds an option that this version does not know (misspelt, or removed in an
      upgrade) or a value that it cannot use. Listen URLs need a scheme, an IP address and a port.
    checks:
      - >-
        sudo grep -e ' - --' -e image: /etc/kubernetes/manifests/etcd.yaml || systemctl cat etcd # on a control-plane node
      - 'etcd --help # from the same image or package: the flags that it knows'
    fixes:
      - Correct or remove the option in the manifest, unit or configuration file.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          flag provided but not defined: -enable-v2
      - fires: false
        because: it recovered
        log: |
          flag provided but not defined: -enable-v2
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.unsupported-architecture
    title: etcd refuses to run on this CPU architecture
    component: etcd
    severity: critical
    match:
      text:
        - without ETCD_UNSUPPORTED_ARCH
        - unsupported architecture since ETCD_UNSUPPORTED_ARCH is not set
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable], scope: cluster}
    explanation: >-
      This etcd release does not support the machine's architecture, typically ARM, and starts only when told to.
    checks:
      - 'uname -m # on the node'
    fixes:
      - On arm64, use etcd 3.5 or later. Otherwise set `ETCD_UNSUPPORTED_ARCH` to the architecture, at your own risk.
    references: [https://etcd.io/docs/v3.5/op-guide/supported-platform/]
    tests:
      - fires: true
        log: |
          etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set
      - fires: false
        because: it recovered
        log: |
          etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set
          {"level":"info","msg":"ready to serve client requests"}

  - id: etcd.start-failed
    title: 'etcd exits with a fatal error{{ with .reason }}: {{ . }}{{ end }}'
    component: etcd
    severity: critical
    precedence: general
    confidence: medium
    match:
      - pattern:
          - ' C \| etcdmain: (?<reason>[^\n]{1,200})'
          - ' C \| etcdserver\S*: (?<reason>[^\n]{1,200})'
          - '"msg":"(?:discovery failed|failed to start etcd|listener failed|failed to open WAL|failed to open database|failed to create WAL|failed to purge wal file|failed to recover from snapshot)".{0,200}?,"error":"(?<reason>[^"]{1,200})'
      - pattern: '"msg":"(?<reason>failed to (?:restore (?:mvcc|alarm) store|open snapshot backend|get members from store|save Raft snapshot|get (?:peer|client) self-signed certs)|invalid datadir[^"]{0,80}|two member with same name found)"'
    fatal: true
    recovery:
      - {pattern: '%{ETCD_SERVING}'}
    causes:
      - {signature: [etcd.unreachable, etcd.peer-unreachable], scope: cluster}
    caused_by: ['*']
    explanation: >-
      etcd stops at this error, and the API server cannot use this member until it is fixed. After a crash, a power cut
      or a full disk, its data directory is usually corrupt. After a change, look for a wrong member name, peer URL or
      --initial-cluster, an IP address that the host no longer has, or unreadable certificates. The words "discovery
      failed" stand for any start-up error.
    checks:
      - >-
        sudo crictl logs --tail=30 "$(sudo crictl ps -aq --name '^etcd$' --latest)" || sudo journalctl -u etcd --no-pager -n 30 # on a control-plane node
      - 'sudo grep -E ''urls|initial-cluster|name=|data-dir'' /etc/kubernetes/manifests/etcd.yaml # on a control-plane node'
    fixes:
      - >-
        If it began with a change to the member's name, URLs or certificates, undo that change. If it began with a crash
        or a full disk, copy the data directory somewhere safe before you change anything in it.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          {"level":"fatal","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"cannot parse the token file"}
      - fires: false
        because: it recovered
        log: |
          {"level":"fatal","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"cannot parse the token file"}
          {"level":"info","msg":"ready to serve client requests"}
      - fires: true
        log: |
          {"level":"panic","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/server.go:500","msg":"failed to restore mvcc store","error":"unexpected end of data"}
      - fires: true
        log: |
          {"level":"fatal","ts":"2025-03-01T10:00:00.000Z","caller":"etcdserver/server.go:500","msg":"invalid datadir; both member and proxy directories exist"}

  - id: etcd.routine-warning
    title: etcd prints advice at start-up, which is harmless
    component: etcd
    severity: info
    scope: cluster
    match:
      - text:
          - simple token is not cryptographically signed
          - Running http and grpc server on single port
      - pattern: 'but the permission is "drwx.*?recommended permission is'
    explanation: >-
      These are recommendations that nearly every Kubernetes etcd prints. None of them stops it from serving.
    checks:
      - 'etcdctl endpoint status --cluster -w table  # with --cacert, --cert and --key'
    fixes:
      - Nothing to do. Mode 0700 on the data directory silences the one about permissions.
    references: [https://etcd.io/docs/v3.5/op-guide/configuration/]
    tests:
      - fires: true
        log: |
          {"level":"warn","msg":"simple token is not cryptographically signed"}
      - fires: false
        because: a real failure
        log: |
          etcdmain: cannot access data directory: mkdir /var/lib/etcd/member: permission denied
