version: 1
# Ways in which any program dies as it starts.
patterns:
  START_UNKNOWN_FLAG: '(?:unknown flag: |flag provided but not defined: |unknown shorthand flag: .{3} in |error: unknown long flag .)(?<flag>-[\w.-]*\w)'
  START_BAD_VALUE: 'invalid (?:argument|value|boolean value) "%{QUOTED:value}" for (?:"(?:-\w, )?(?<flag>--[\w.-]+)" flag|flag (?<flag>-[\w.-]+))'
  START_PORT_IN_USE: '(?:listen (?:tcp|udp)\d? (?<addr>\S*:%{PORT:port}): )?bind: address already'
  START_ADDRESS_ABSENT: 'listen (?:tcp|udp)\d? (?<addr>\S+): bind: cannot assign requested address'
  START_FILE: '(?:open|stat|read) (?<path>[\w./-]*/[\w.-]+)'
  # A missing file matters only where the line says that the program gives up.
  START_GIVES_UP: '(?:"command failed"|^Error: |^error: |\bfatal\b|\bpanic: |\bF\d{4} \d\d:|unable to load|failed to load|problem running manager|unable to start|failed to start)'
signatures:
  - id: process.log-file-unwritable
    title: '{{ or .workload "A program" }} exits because it cannot create its log file{{ with .folder }} in {{ . }}{{ end }}{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    match:
      pattern: 'log: cannot create log: open (?<folder>\S*/)[^/\s]*: (?<why>[a-z -]+)'
    fatal: true
    explanation: >-
      Its logging library, glog or klog, writes to a file unless told otherwise, and ends the process when it cannot:
      {{ .folder }} is missing from the image or read-only ({{ .why }}). So the first warning, such as a broken API
      watch, becomes a crash. CoreDNS 1.3 does this.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E ''image:|readOnlyRootFilesystem|mountPath''{{ end }}'
    fixes:
      - Upgrade the image, pass `--logtostderr` if it has that flag, or mount an emptyDir at {{ .folder }}.
    references: [https://kubernetes.io/docs/concepts/cluster-administration/system-logs/#klog]
    tests:
      - fires: true
        says: /tmp/
        log: |
          log: exiting because of error: log: cannot create log: open /tmp/cart.cart-0.unknownuser.log.WARNING.20250301-100000.1: read-only file system
      - fires: false
        because: the file was created
        log: |
          Log file created at: 2025/03/01 10:00:00

  - id: process.unknown-flag
    title: '{{ or .workload "A program" }} is started with the unknown flag {{ .flag }}'
    severity: warning
    precedence: general
    match:
      pattern: '%{START_UNKNOWN_FLAG}'
    fatal: true
    explanation: >-
      It exits at once, because this version does not have that option. The flag was removed or renamed by an upgrade,
      is too new for the image, or is misspelt.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E ''image:|- -''{{ end }}'
    fixes:
      - Remove or replace {{ .flag }} in the manifest or unit, or run the version that the arguments were written for.
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecating-a-flag-or-cli
    tests:
      - fires: true
        says: --logtostderr
        log: |
          Error: unknown flag: --logtostderr
      - fires: false
        quiet: true
        because: it still works
        log: |
          Flag --port has been deprecated, and will be removed in a later release

  - id: process.invalid-flag-value
    title: '{{ or .workload "A program" }} is started with {{ with .value }}the invalid value {{ . }}{{ else }}an invalid value{{ end }} for {{ .flag }}'
    severity: warning
    precedence: general
    match:
      pattern: '%{START_BAD_VALUE}'
    fatal: true
    explanation: >-
      It cannot parse "{{ .value }}" and exits. Look for a typo, stray quotes, a variable that was not expanded, or a
      value that this version no longer accepts.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E ''image:|- -''{{ end }}'
    fixes:
      - Correct the value of {{ .flag }} in the manifest or unit.
    references:
      - https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
    tests:
      - fires: true
        says: --timeout
        log: |
          Error: invalid argument "ten" for "--timeout" flag: time: invalid duration "ten"
      - fires: false
        because: a system call
        log: |
          E0301 10:00:00.000000 1 main.go:40] write /proc/self/attr/exec: invalid argument

  - id: process.unknown-feature-gate
    title: >-
      {{ or .workload "A component" }} is started with the feature gate {{ .gate }}, which this version does not
      accept
    severity: critical
    match:
      pattern:
        - 'unrecognized feature gate: (?<gate>\w+)'
        - 'cannot set feature gate (?<gate>\w+) to \w+, feature is locked'
      except: '^W\d{4} |\bW\d{4} \d\d:|level=warn'
    fatal: true
    causes:
      - {signature: [process.invalid-flag-value, apiserver.invalid-flag], scope: pod}
    explanation: >-
      Gates are locked when a feature becomes stable and removed a few releases later, so a setting that worked before
      an upgrade now stops the process.
    checks:
      - 'sudo grep -rn {{ .gate }} /etc/kubernetes /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - >-
        Remove {{ .gate }} from `--feature-gates` or featureGates, and from the installer's configuration so that it
        does not return.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/
    tests:
      - fires: true
        says: TTLAfterFinished
        log: |
          Error: invalid argument "TTLAfterFinished=true" for "--feature-gates" flag: unrecognized feature gate: TTLAfterFinished
      - fires: false
        quiet: true
        because: a component that only warns
        log: |
          W0301 10:00:00.000000 1 main.go:40] unrecognized feature gate: GatewayAPI

  - id: process.port-in-use
    title: >-
      {{ or .workload "A program" }} cannot listen{{ with .addr }} on {{ . }}{{ end }}: the port is already in use
    severity: warning
    precedence: general
    match:
      pattern:
        - '%{START_PORT_IN_USE}'
        - '(?:bind|listen)\(\) to (?<addr>\S+:%{PORT:port})(?:, backlog \d+)? failed \(98: Address (?:already )?in use'
        - 'EADDRINUSE: address already in use'
        - '\[Errno 98\] Address already in use'
        - 'Failed to bind to address https?://(?<addr>\S+:%{PORT:port}): address already in use'
        - 'BindException: Address already in use'
      except: 'can''t open port|port-forward|Unable to listen on port'
    unhandled: true
    for: 20s
    explanation: >-
      Another process holds the port: an earlier instance that is still running, another container of the same pod,
      or, with hostNetwork, a service on the node.
    checks:
      - >-
        sudo ss -lntup 'sport = :{{ .port }}' # on the node, if it is a service or a hostNetwork pod
      - >-
        kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.hostNetwork} {.spec.containers[*].ports}' # do two of its containers use the port?
    fixes:
      - Stop the other process if it is a leftover, or give one of the two another port.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    tests:
      - fires: true
        says: :9100
        log: |
          F0301 10:00:00.000000 1 main.go:40] listen tcp :9100: bind: address already in use
      - fires: false
        because: the address is missing
        log: |
          F0301 10:00:00.000000 1 main.go:40] listen tcp 10.20.0.9:9100: bind: cannot assign requested address
      - fires: true
        log: |
          nginx: [emerg] listen() to 0.0.0.0:8080, backlog 511 failed (98: Address already in use)
      - fires: true
        says: ':8080'
        log: |
          Unhandled exception. System.IO.IOException: Failed to bind to address http://[::]:8080: address already in use.
           ---> System.Net.Sockets.SocketException (98): Address already in use
             at System.Net.Sockets.Socket.Bind(EndPoint localEP)

  - id: process.address-not-on-host
    title: '{{ or .workload "A program" }} is told to listen on {{ .addr }}, an address that this host does not have'
    severity: warning
    precedence: general
    match:
      pattern:
        - '%{START_ADDRESS_ABSENT}'
        - 'Bind\(%{ADDR:addr}, Os \{ code: 99, kind: AddrNotAvailable'
        - 'bind\(\) to %{ADDR:addr} failed \(99: '
        - 'listen EADDRNOTAVAIL: address not available (?<addr>\S+)'
    unhandled: true
    for: 20s
    explanation: >-
      The IP address is on no interface. The host's address changed, the interface was not up yet, it is a public or
      virtual address held elsewhere, or IPv6 is disabled.
    checks:
      - 'ip -brief address # on the node'
    fixes:
      - Restore the address and make it static, or change the bind address to a current one.
    references:
      - https://man7.org/linux/man-pages/man2/bind.2.html
    tests:
      - fires: true
        log: |
          Error: listen EADDRNOTAVAIL: address not available 10.8.0.9:3000
      - fires: true
        says: 10.20.0.9
        log: |
          F0301 10:00:00.000000 1 main.go:40] listen tcp 10.20.0.9:9100: bind: cannot assign requested address
      - fires: false
        because: an outgoing connection
        log: |
          E0301 10:00:00.000000 1 main.go:40] dial tcp [::1]:80: connect: cannot assign requested address

  - id: process.privileged-port
    title: '{{ or .workload "A program" }} may not listen on {{ with .port }}the privileged port {{ . }}{{ else }}its port{{ end }}'
    severity: warning
    precedence: general
    match:
      - pattern:
          - 'listen (?:tcp|udp)\d? \S*:%{PORT:port}: bind: permission denied'
          - 'bind\(\) to \S+:%{PORT:port} failed \(13: Permission denied'
          - 'listen EACCES: permission denied [\d.:]+:%{PORT:port}'
      - record: exception
        pattern: 'SocketException \(13\): Permission denied.*?Socket\.Bind\(.*?Kestrel'
        except: UnixDomainSocket
    unhandled: true
    for: 20s
    explanation: >-
      Ports below 1024 need root or the NET_BIND_SERVICE capability, and this process runs without that permission.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 securityContext{{ end }}'
    fixes:
      - >-
        Listen on a port above 1023 and map it in the Service, or set the pod's sysctl
        `net.ipv4.ip_unprivileged_port_start` to 0.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
    tests:
      - fires: true
        says: port 80
        log: |
          F0301 10:00:00.000000 1 main.go:40] listen tcp :80: bind: permission denied
      - fires: false
        because: it is taken
        log: |
          F0301 10:00:00.000000 1 main.go:40] listen tcp :80: bind: address already in use
      - fires: true
        says: port 80
        log: |
          Error: listen EACCES: permission denied 0.0.0.0:80
      - fires: true
        says: may not listen on its port
        log: |
          Unhandled exception. System.Net.Sockets.SocketException (13): Permission denied
             at System.Net.Sockets.Socket.Bind(EndPoint localEP)
             at Microsoft.AspNetCore.Server.Kestrel.Transport.Sockets.SocketConnectionListener.Bind()

  - id: process.file-missing
    title: '{{ or .workload "A program" }} cannot start because the file {{ .path }} is missing'
    severity: warning
    precedence: general
    match:
      - pattern: '%{START_GIVES_UP}.*?%{START_FILE}: no such file or directory'
        except: 'open /(?:proc|sys)/|stat /(?:proc|sys)/|\b[IW]\d{4} \d\d:|level=(?:info|warn)|"level":"(?:info|warn)'
      - pattern: '%{START_GIVES_UP}.*?(?:open|read) (?<path>/[^\s:"]+): is a directory'
        except: '\.conf: is a directory|\b[IW]\d{4} \d\d:|level=(?:info|warn)|"level":"(?:info|warn)'
      - pattern:
          - 'The configuration file ''(?<path>[^'']+)'' was not found and is not optional'
          - '(?m)^node: (?<path>\S*\.env\S*): not found'
    unhandled: true
    for: 20s
    explanation: >-
      A certificate, key or configuration file that it needs does not exist at that path. It was deleted or never
      generated, the path is wrong, or the volume, Secret or ConfigMap that holds it is not mounted there. A directory
      in its place was made by the runtime, for a hostPath or subPath mount of a file that did not exist.
    checks:
      - 'ls -l {{ .path }} # in the container, or on the node for a service'
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A10 Mounts{{ end }}'
    fixes:
      - Restore or generate the file, or correct the path or the volume mount.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
    tests:
      - fires: true
        says: /certs/tls.crt
        log: |
          F0301 10:00:00.000000 1 main.go:40] open /certs/tls.crt: no such file or directory
      - fires: false
        quiet: true
        because: it carries on
        log: |
          I0301 10:00:00.000000 1 main.go:40] skipping overrides: open /etc/cart/extra.yaml: no such file or directory
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] "command failed" err="read /etc/kubernetes/pki/sa.pub: is a directory"
      - fires: true
        says: the file .env is missing
        log: |
          node: .env: not found
      - fires: true
        says: appsettings.json
        log: |
          Unhandled exception. System.IO.FileNotFoundException: The configuration file 'appsettings.json' was not found and is not optional.
             at Microsoft.Extensions.Configuration.FileConfigurationProvider.Load(Boolean reload)

  - id: process.permission-denied
    title: >-
      {{ or .workload "A program" }} cannot start because it has no permission for {{ .path }}{{ with .volume }}, on its
      volume {{ . }}{{ end }}
    severity: warning
    precedence: general
    match:
      pattern:
        - '%{START_GIVES_UP}.*?(?:open|stat|mkdir|chmod|chown) (?<path>[\w./-]+): permission denied'
        - 'mkdir: (?:cannot|can''t) create directory \W{1,3}(?<path>[\w./-]+)\W{1,3}: Permission denied'
        - '\[emerg\] .*?(?:open|mkdir)\(\) "%{QUOTED:path}" failed \(13: Permission denied'
        - 'PermissionError: \[Errno 13\] Permission denied: ''(?<path>[\w./-]+)'
        - 'EACCES: permission denied, open ''(?<path>[\w./-]+)'
        - 'Fatal error: can.t open the [\w -]+? file (?<path>[\w./-]+)(?: for \w+)?: Permission denied'
        - 'containerd: (?:mkdir|open) (?<path>[\w./-]+): permission denied'
      except: '\b[IW]\d{4} \d\d:|level=(?:info|warn)|"level":"(?:info|warn)'
    let:
      volume: >-
        let c = find(containers, .name == value("container")); let data = filter(c.volumes, !.read_only);
        value("path") startsWith "/" ? c.mount(value("path")).by : len(data) == 1 ? first(data).by : ""
    unhandled: true
    for: 20s
    explanation: >-
      The process's user may not read or write that path. Typically the container runs as non-root while the volume or
      file is owned by root; SELinux or AppArmor can deny it too.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}systemctl cat ''*''{{ .program }}''*'' # on the node{{ else }}kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 securityContext{{ end }}'
      - 'ls -lZd {{ .path }} # on the node'
    fixes:
      - Set fsGroup or runAsUser to match the volume's owner, or correct the path's ownership or SELinux label.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
    tests:
      - fires: true
        says: /data/lock
        log: |
          F0301 10:00:00.000000 1 main.go:40] open /data/lock: permission denied
      - fires: false
        quiet: true
        because: it carries on
        log: |
          W0301 10:00:00.000000 1 main.go:40] cannot cache: open /data/cache: permission denied
      - fires: true
        says: no permission for dump.rdb
        log: |
          1:M 01 Mar 2026 10:00:00.113 # Fatal error: can't open the RDB file dump.rdb for reading: Permission denied

  - id: process.key-mismatch
    title: '{{ or .workload "A program" }} has a certificate and a private key that do not belong together'
    severity: warning
    precedence: general
    match:
      text:
        - private key does not match public key
        - private key type does not match public key type
        - key values mismatch
    for: 30s
    explanation: >-
      The key pair cannot be loaded. One of the two files was replaced without the other, or the chain in the
      certificate file does not begin with the leaf.
    checks:
      - 'openssl x509 -noout -pubkey -in <certificate> | sha256sum; openssl pkey -pubout -in <key> | sha256sum # with the two files in its settings; the sums must be equal'
    fixes:
      - Install the matching pair, or issue a new one.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] tls: private key does not match public key
      - fires: false
        because: the file is empty
        log: |
          F0301 10:00:00.000000 1 main.go:40] tls: failed to find any PEM data in certificate input

  - id: process.pem-invalid
    title: '{{ or .workload "A program" }} was given a certificate or key that is empty or not PEM'
    severity: warning
    precedence: general
    match:
      text:
        - failed to find any PEM data in
        - data does not contain any valid RSA or ECDSA
        - data does not contain a valid RSA or ECDSA
        - unable to parse bytes as PEM block
    for: 1m
    explanation: >-
      The file or Secret is empty, truncated (often after a full disk or a power cut), in DER format, or
      base64-encoded once too often.
    checks:
      - 'openssl x509 -noout -subject -in <certificate> # with the file in its settings; for a key, openssl pkey -noout -in'
    fixes:
      - Restore or regenerate the file or Secret in PEM format.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] tls: failed to find any PEM data in certificate input
      - fires: false
        because: the pair differs
        log: |
          F0301 10:00:00.000000 1 main.go:40] tls: private key does not match public key

  - id: process.config-unparsable
    title: '{{ or .workload "A program" }} cannot parse its configuration'
    severity: warning
    precedence: general
    confidence: medium
    match:
      - record: exception
        level: fatal
        pattern: '(?:InvalidDataException: Failed to load configuration from file |SyntaxError: /\S*(?:config|settings)\S*\.json: )'
      - pattern: '%{START_GIVES_UP}.*?(?:yaml: line \d+: |yaml: unmarshal errors|error converting YAML to JSON)'
    unhandled: true
    for: 30s
    explanation: >-
      The YAML or JSON is invalid: wrong indentation, a tab, a stray comma, a misplaced value, or a field that this
      version does not know. The message gives the place.
    checks:
      - '{{ if and (eq .pod "<pod>") (ne .program "<program>") }}sudo journalctl -t {{ .program }} --no-pager -n 50 # on the node{{ else }}kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=10 # the file and line{{ end }}'
    fixes:
      - Correct the file or ConfigMap, or roll back its last change.
    references:
      - https://yaml.org/spec/1.2.2/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] cannot load /etc/cart/cart.yaml: yaml: line 12: did not find expected key
      - fires: false
        quiet: true
        because: it keeps its old settings
        log: |
          W0301 10:00:00.000000 1 main.go:40] reload skipped: yaml: line 12: did not find expected key
      - fires: true
        log: |
          Unhandled exception. System.IO.InvalidDataException: Failed to load configuration from file '/app/appsettings.json'.
             at Microsoft.Extensions.Configuration.FileConfigurationProvider.Load(Boolean reload)
      - fires: true
        log: |
          node:internal/modules/cjs/loader:1644
              throw err;
              ^
          SyntaxError: /app/config.json: Expected double-quoted property name in JSON at position 7
              at Module._extensions..json (node:internal/modules/cjs/loader:1641:39)

  - id: process.kernel-feature-missing
    title: >-
      {{ or .workload "A program" }} exits because the kernel does not offer {{ or .path "a feature that it needs" }}
    severity: critical
    confidence: medium
    precedence: general
    scope: node
    match:
      - level: fatal
        pattern: '(?:open|stat|read) (?<path>/(?:proc|sys|dev)/[\w./-]+): no such (?:file or directory|device)'
      - level: fatal
        pattern: '(?:function not implemented|protocol not supported|address family not supported by protocol)'
    fatal: true
    causes:
      - {signature: [process.fatal-error, systemd.unit-failing, pod.crash-loop], scope: pod}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      The kernel was built without that feature (cgroups, namespaces, netfilter, IPv6), its module is not loaded, or the
      node is a container whose host hides it. Custom, embedded and VPS kernels often lack them.
    checks:
      - >-
        uname -r; zgrep -hE 'CGROUP|NETFILTER|_NS=' /proc/config.gz "/boot/config-$(uname -r)" 2>/dev/null # on the node
    fixes:
      - Load the feature's module with `sudo modprobe`, or boot a kernel that has the options Kubernetes needs.
    references:
      - https://kubernetes.io/docs/reference/node/kernel-version-requirements/
    tests:
      - fires: true
        says: /proc/cgroups
        log: |
          F0301 10:00:00.000000 1 main.go:40] open /proc/cgroups: no such file or directory
      - fires: false
        quiet: true
        because: it carries on
        log: |
          W0301 10:00:00.000000 1 main.go:40] open /sys/class/dmi/id/product_uuid: no such file or directory

  - id: process.binary-missing
    title: '{{ or .workload "A program" }} cannot run {{ .binary }}, because that binary is missing'
    severity: warning
    precedence: general
    match:
      pattern:
        - '(?:Failed to start|failed to run|failed to execute|cannot start|unable to start|could not start).{0,60}?fork/exec (?<binary>\S+): no such file'
        - '%{START_GIVES_UP}.*?exec: "(?<binary>[\w.-]+)": executable file not found'
      except: 'OCI runtime|container process|probe|\bI\d{4} \d\d:|level=info'
    unhandled: true
    for: 30s
    causes:
      - {signature: [process.fatal-error, systemd.unit-failing], scope: pod}
    explanation: >-
      The executable is not at that path or in PATH. It is not installed, a relative data directory points elsewhere, or
      its loader (another libc or architecture) does not exist here.
    checks:
      - 'ls -l {{ .binary }}; command -v {{ .binary }} # on the node'
    fixes:
      - Install {{ .binary }} or correct its path, and give directories as absolute paths.
    references:
      - https://man7.org/linux/man-pages/man2/execve.2.html
    tests:
      - fires: true
        says: bin/kine
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed to start: fork/exec data/bin/kine: no such file or directory
      - fires: false
        quiet: true
        because: an optional tool
        log: |
          I0301 10:00:00.000000 1 main.go:40] failed to run zfs: fork/exec /sbin/zfs: no such file or directory

  - id: process.emulated-version-unsupported
    title: '{{ or .workload "A component" }} cannot emulate Kubernetes {{ .version }}'
    severity: critical
    match:
      pattern: 'emulation version (?<version>[\d.]+) is not between \['
    fatal: true
    causes: [process.fatal-error, pod.crash-loop, apiserver.start-failed]
    explanation: Its `--emulated-version` is older or newer than this binary supports, so it exits. An upgrade left it behind.
    checks:
      - 'sudo grep -r emulated-version /etc/kubernetes/manifests # on the node'
    fixes:
      - Set a version from the range in the message, or remove the flag.
    references: [https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/]
    tests:
      - fires: true
        says: "1.29"
        log: |
          E0301 10:00:00.000000 1 run.go:72] "command failed" err="emulation version 1.29 is not between [1.31, 1.34.0]"
      - fires: false
        because: it is only a setting
        log: |
          I0301 10:00:00.000000 1 flags.go:64] FLAG: --emulated-version="[1.33]"
