version: 1
patterns:
  # A host may have any number of failed units that mean nothing to the cluster.
  CLUSTER_UNIT: '(?:snap\.)?(?:kube|k3s|rke2|k0s|k8s|microk8s|microshift|nodeadm|etcd|containerd|docker|cri-docker|crio|flannel|calico|haproxy|keepalived|origin-|atomic-openshift)[\w.-]*?'
signatures:
  - id: process.cpu-unsupported
    title: '{{ or .node "The node" }}''s CPU lacks instructions that the image was built for'
    severity: warning
    scope: node
    match:
      - pattern:
          - 'CPU does not support x86-64-v\d'
          - 'can only be run on AMD64 processors with v\d'
      - text: 'signal: illegal instruction'
    fatal: true
    causes: [ingress-nginx.reload-failed]
    explanation: >-
      The binary needs a newer instruction set, such as x86-64-v2 (SSE4.2). The processor is old, or the hypervisor shows its guests a generic CPU
      model such as kvm64 or qemu64.
    checks:
      - 'lscpu | grep -E ''Model name|Flags'' # on the node'
    fixes:
      - Set the virtual machine's CPU type to host, or use an image built for older processors.
    references:
      - https://go.dev/wiki/MinimumRequirements#amd64
    tests:
      - fires: true
        log: |
          Fatal glibc error: CPU does not support x86-64-v2
      - fires: false
        because: another architecture
        log: |
          exec /cart: exec format error
      - fires: true
        log: |
          E0301 10:00:00.000000 812 main.go:120] Unexpected failure reloading the backend:
          Error: signal: illegal instruction (core dumped)

  - id: process.library-missing
    title: '{{ or .component "A program" }} cannot load a shared library{{ with .library }}: {{ . }}{{ end }}'
    severity: warning
    precedence: general
    match:
      pattern:
        - 'error while loading shared libraries: (?<library>[\w.+-]+)'
        - 'version .(?<library>GLIBC_[\d.]+). not found \(required by'
    unhandled: true
    for: 20s
    explanation: >-
      The binary was built against a library, or a newer glibc, that is missing from this image or host.
    checks:
      - 'ldd <program> | grep ''not found'' # in its image, or on the node for a service'
    fixes:
      - Install the library, or use a static build or one made for this distribution.
    references:
      - https://man7.org/linux/man-pages/man8/ld.so.8.html
    tests:
      - fires: true
        says: libssl.so.3
        log: |
          cart: error while loading shared libraries: libssl.so.3: cannot open shared object file
      - fires: false
        quiet: true
        because: it loaded
        log: |
          I0301 10:00:00.000000 1 main.go:40] loading shared libraries from /usr/lib

  - id: process.dependency-unreachable
    title: '{{ or .component "A program" }} exits because it cannot connect to {{ .addr }}'
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      level: fatal
      pattern: 'dial tcp %{ADDR:addr}: .{0,20}?%{WAY}'
    unhandled: true
    fatal: true
    causes:
      - {signature: process.fatal-error, scope: pod}
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      {{ if .refused }}The connection is refused: the server there is down or not up yet, its Service has no ready
      endpoints, or the port is wrong.{{ else }}The address is unreachable: a NetworkPolicy or firewall drops the
      traffic, the pod network is broken, or the address is out of date.{{ end }}
    checks:
      - >-
        kubectl get services,endpointslices,pods -A -o wide | grep -wF "$(echo {{ .addr }} | sed -E 's/:[0-9]+$//; s/\.[a-z].*//')" # whose address is it?
    fixes:
      - Bring that server up, or correct its address in this program's settings.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
    tests:
      - fires: true
        says: 10.100.8.8:5432
        log: |
          F0301 10:00:00.000000 1 main.go:40] cannot open the ledger: dial tcp 10.100.8.8:5432: connect: connection refused
      - fires: false
        because: it retries
        log: |
          W0301 10:00:00.000000 1 main.go:40] cannot open the ledger: dial tcp 10.100.8.8:5432: connect: connection refused

  - id: process.crashed-by-signal
    title: '{{ or .program "A program" }} crashes with a segmentation fault or an illegal instruction'
    severity: warning
    confidence: medium
    precedence: general
    match:
      - text:
          - Illegal instruction (core dumped)
          - Segmentation fault (core dumped)
          - 'SIGILL: illegal instruction'
          - 'SIGSEGV: segmentation violation'
          - '[engine] caught signal (SIGSEGV)'
          - Unsupported system page size
        except: '\[signal SIGSEGV' # the second line of a Go panic
      - pattern: '(?:segfault at \w+ ip |trap invalid opcode).*? in (?<program>(?:kube|containerd|dockerd|crio|runc|etcd|k3s|rke2)[\w-]*)\['
      - pattern: '(?<![\w.-])%{CLUSTER_UNIT:program}\.service: Main process exited, code=(?:dumped|killed), status=\d+/(?:SEGV|ILL|TRAP|BUS)'
    for: 30s
    causes:
      - {signature: [pod.crash-loop, systemd.unit-failing, process.fatal-error], scope: pod}
      - {signature: runtime.start-failed, scope: node}
    explanation: >-
      An illegal instruction means that the binary was built for another CPU (AVX, a newer ARM). A segmentation fault is
      a bug, a corrupt binary, a wrong library or page size, or faulty memory.
    checks:
      - 'uname -m; getconf PAGESIZE; sudo dmesg -T | grep -E ''segfault|trap'' # on the node'
    fixes:
      - Use a build made for this CPU and kernel, reinstall the binary, or roll back its last upgrade.
    references:
      - https://man7.org/linux/man-pages/man7/signal.7.html
    tests:
      - fires: true
        says: containerd
        log: |
          Mar 01 10:00:00 node-a kernel: containerd[812]: segfault at 0 ip 000055d1 sp 00007ffc error 4 in containerd[55d0+2000]
      - fires: false
        quiet: true
        because: the cluster does not need it
        log: |
          Mar 01 10:00:00 node-a kernel: gnome-shell[812]: segfault at 0 ip 000055d1 sp 00007ffc error 4
      - fires: true
        log: |
          Mar 01 10:00:00 worker-2 systemd[1]: containerd.service: Main process exited, code=dumped, status=11/SEGV
          Mar 01 10:00:00 worker-2 systemd[1]: Failed to start containerd container runtime.
      - fires: true
        log: |
          [2026/03/01 10:00:00] [engine] caught signal (SIGSEGV)
      - fires: false
        quiet: true
        because: Fluent Bit was asked to stop
        log: |
          [2026/03/01 10:00:00] [engine] caught signal (SIGTERM)
