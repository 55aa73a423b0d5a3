version: 1
signatures:
  - id: selinux.denied
    title: SELinux denies a container or the kubelet access{{ with .comm }} ({{ . }}){{ end }}
    component: kernel
    severity: warning
    confidence: medium
    scope: node
    match:
      pattern:
        - 'avc:  denied  \{.*?(?:comm="(?<comm>[^"]*)".*?)?scontext=\S*:(?:container_t|svirt_lxc_net_t|container_runtime_t|kubelet_t):'
        - 'avc: denied \{.*?scontext=\S*:(?:container_t|svirt_lxc_net_t|container_runtime_t|kubelet_t):'
      except: permissive=1
    for: 5m
    causes:
      - {signature: [pod.start-failed, pod.crash-loop, process.permission-denied], scope: pod}
    explanation: >-
      The enforcing policy blocks the access, which the program sees as a permission error. Usually a hostPath or volume
      lacks the container_file_t label, or container-selinux is outdated.
    checks:
      - 'sudo ausearch -m avc -ts recent | audit2why # on the node'
    fixes:
      - Label the pod's own directory container_file_t (never a system directory), or update the policy package.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        log: |
          type=AVC msg=audit(1772359200.1:77): avc:  denied  { write } for  pid=91 comm="web" scontext=system_u:system_r:container_t:s0:c1,c2 tcontext=system_u:object_r:var_t:s0 tclass=dir permissive=0
      - fires: false
        because: it is only logged
        log: |
          type=AVC msg=audit(1772359200.1:77): avc:  denied  { write } for  pid=91 comm="web" scontext=system_u:system_r:container_t:s0:c1,c2 tclass=dir permissive=1

  - id: selinux.policy-missing
    title: '{{ or .node "The node" }}''s SELinux policy does not know the labels that the runtime uses'
    component: runtime
    severity: critical
    precedence: exact
    scope: node
    match:
      - text: cannot apply additional memory protection after relocation
      - pattern:
          - '/attr/(?:keycreate|exec): (?:invalid argument|permission denied)'
          - Failed to apply (?:container_runtime_exec_t|container_var_lib_t)
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.sandbox-failed]
    explanation: >-
      The container-selinux package (or k3s-selinux, rke2-selinux) is missing or too old, or the runtime's files were
      never relabelled, so containers cannot start while SELinux is enforcing.
    checks:
      - 'getenforce; rpm -q container-selinux # on the node'
    fixes:
      - Install or update the policy package and run `sudo restorecon -R` on the runtime's directories.
    references: [https://github.com/containers/container-selinux]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x6 over 4m)  kubelet  Error: OCI runtime create failed: write /proc/self/attr/keycreate: invalid argument: unknown
      - fires: false
        because: a listing
        log: |
          container-selinux-2.229.0-1.el9.noarch

  - id: selinux.relabel-failed
    title: The runtime cannot set SELinux labels on a volume
    severity: warning
    match:
      pattern: '(?:relabel failed|SELinux relabeling of|failed to set file label on) .*?(?:operation not supported|not allowed|read-only file system|permission denied)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - {signature: pod.start-failed, scope: pod}
    explanation: >-
      The volume's filesystem (NFS, CIFS, a read-only mount) takes no SELinux labels, or the path is a system directory
      that may not be relabelled.
    checks:
      - 'getenforce; findmnt | grep kubelet/pods # on the node'
    fixes:
      - Mount the volume with a `context=` option, or mount a narrower path.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/#assign-selinux-labels-to-a-container
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: relabel failed /var/lib/kubelet/pods/7f/volumes/a: lsetxattr /var/lib/kubelet/pods/7f/volumes/a: operation not supported
      - fires: false
        because: another mount error
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: Error response from daemon: Duplicate mount point: /srv
