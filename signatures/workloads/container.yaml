version: 1
signatures:
  - id: container.command-not-found
    title: '{{ or .pod "The container" }}''s command{{ with .command }} {{ . }}{{ end }} does not exist in its image'
    severity: warning
    match:
      - pattern: '(?:container process|container init|runc create failed|OCI runtime create failed).*?exec: "(?<command>[^"]*)": (?:executable file not found|stat .*?no such file)'
        except: 'exec failed|probe (?:failed|errored)|Hook'
      - pattern: 'executable file `?(?<command>[^`\s]*)`? not found in \$PATH'
        except: 'exec failed|probe (?:failed|errored)|Hook|ExecSync'
      - text:
          - 'failed to generate spec: no command specified'
          - 'Error response from daemon: No command specified'
          - Container command not found or does not exist
      - pattern: hcs::System::CreateProcess.{0,200}?The system cannot find the file specified
    for: 30s
    causes: [pod.start-failed, pod.crash-loop]
    explanation: >-
      The runtime finds no such executable, so the container never starts. The command or entrypoint is empty or
      misspelt, has its arguments in the same string, needs a shell that the image lacks, or is hidden by a volume
      mount.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].command} {.spec.containers[*].args}'
    fixes:
      - Correct `command`, with each argument as its own item, or use an image that contains the program.
    references: [https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/]
    tests:
      - fires: true
        says: bash
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: OCI runtime create failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown
      - fires: false
        because: only kubectl exec failed
        log: |
          OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: hcs::System::CreateProcess 9f2c: The system cannot find the file specified.: unknown

  - id: container.command-not-executable
    title: '{{ or .pod "The container" }}''s command{{ with .command }} {{ . }}{{ end }} is not executable'
    severity: warning
    match:
      - pattern: '(?:container process|container init|runc create failed).*?exec: "(?<command>[^"]*)": (?:permission denied|is a directory)'
        except: 'exec failed|probe (?:failed|errored)|Hook'
      - pattern: 'exec user process caused:? "?permission denied'
      - pattern:
          - '(?m)^(?:/usr)?/bin/(?:ba)?sh: (?:(?:line )?\d: )?(?<command>[\w./-]+\.sh): Permission denied'
          - '\[FATAL tini \(\d+\)\] exec (?<command>\S+) failed: Permission denied'
    for: 30s
    causes: [pod.start-failed, pod.crash-loop]
    explanation: >-
      The entrypoint lacks the execute permission for the container's user, is a directory, or lies on a volume mounted
      without it. Scripts from a ConfigMap have mode 0644 by default.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].command}'
    fixes:
      - >-
        Run `chmod +x` on the entrypoint in the image, or set `defaultMode: 0755` on the volume.
    references: [https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: OCI runtime create failed: unable to start container process: exec: "/app/run.sh": permission denied: unknown
      - fires: false
        because: only kubectl exec failed
        log: |
          OCI runtime exec failed: exec failed: unable to start container process: exec: "/tmp/dump.sh": permission denied: unknown
      - fires: true
        log: |
          /bin/sh: ./start.sh: Permission denied

  - id: container.runs-as-root
    title: runAsNonRoot forbids the user that the image runs as
    severity: warning
    match:
      text:
        - container has runAsNonRoot and image
        - runAsUser breaks non-root policy
    for: 30s
    causes: [pod.start-failed, pod.crash-loop]
    explanation: >-
      The securityContext demands a non-root user, but the image runs as root, or names its user by a name that the
      kubelet cannot verify.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    fixes:
      - Set a numeric, non-zero runAsUser, or build the image with a numeric USER.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: container has runAsNonRoot and image will run as root
      - fires: false
        because: this is an admission warning
        log: |
          Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true

  - id: container.user-unusable
    title: '{{ or .pod "The container" }}''s user does not exist or cannot enter its working directory'
    severity: warning
    match:
      - pattern: 'unable to find user \S+: no matching entries|no matching entries in passwd file|failed to generate spec: no users found|set in config\.json failed: permission denied'
        except: 'exec failed'
      - pattern: 'mount callback failed on \S+ (?:no users found|no groups found|open\S* \S*etc/(?:passwd|group): no such file)'
      - pattern: CreateProcess.{0,100}?The user name or password is incorrect
    for: 30s
    causes: [pod.start-failed, pod.crash-loop]
    explanation: >-
      The image's USER is not in its /etc/passwd, or runAsUser overrides it with an id that has no permission on the
      image's WORKDIR. On Windows, runAsUserName or the gMSA account is unknown.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    fixes:
      - Set runAsUser to the numeric id that the image was built for, or correct the image.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: OCI runtime create failed: chdir to cwd ("/home/nonroot") set in config.json failed: permission denied: unknown
      - fires: false
        because: only kubectl exec failed
        log: |
          OCI runtime exec failed: exec failed: chdir to cwd ("/root") set in config.json failed: permission denied: unknown
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd container: mount callback failed on /var/lib/containerd/tmpmounts/containerd-mount41: no users found
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: failed to create containerd task: hcs::System::CreateProcess 9f2c: The user name or password is incorrect.: unknown

  - id: container.hook-failed
    title: The postStart hook of {{ or .container "a container" }} fails, so the kubelet kills it
    severity: warning
    match:
      text:
        - FailedPostStartHook
        - PostStartHookError
        - PostStartHook failed
      case_sensitive: true
    for: 30s
    causes: [pod.start-failed, pod.crash-loop]
    explanation: >-
      The lifecycle hook exits with an error or cannot run. It starts at the same time as the entrypoint, so it fails if
      it needs the application to be up, or if the container has already exited.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].lifecycle}'
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous
    fixes:
      - Correct the hook or make it wait and retry, or move the work into an init container.
    references: [https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/]
    tests:
      - fires: true
        log: |
          Warning  FailedPostStartHook  40s (x6 over 4m)  kubelet  PostStartHook failed
      - fires: false
        because: this hook is the API server's own
        log: |
          [-]poststarthook/rbac/bootstrap-roles failed: reason withheld

  - id: container.pre-stop-failed
    title: A preStop hook failed while its container was being stopped
    severity: info
    match:
      text:
        - FailedPreStopHook
        - PreStop hook failed
    explanation: >-
      The container is stopped all the same, only without the hook's grace. Often it had already exited, or the image
      lacks the hook's command.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].lifecycle}'
    fixes:
      - If connections are dropped during rollouts, correct the hook.
    references: [https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/]
    tests:
      - fires: true
        log: |
          Warning  FailedPreStopHook  40s (x6 over 4m)  kubelet  PreStopHook failed
      - fires: false
        because: an ordinary stop
        log: |
          Normal  Killing  40s (x6 over 4m)  kubelet  Stopping container cart

  - id: container.wrong-architecture
    title: The image is built for another CPU architecture than the node's
    severity: warning
    match:
      pattern: 'exec (?:container process \S+|/\S+|\./\S+|user process caused):? "?exec format error|cannot execute binary file: Exec format error'
      except: 'fork/exec|probe (?:failed|errored)'
    fatal: true
    causes: [pod.crash-loop, pod.start-failed]
    explanation: >-
      The kernel cannot run the container's entrypoint. Nearly always an arm64 image (built on Apple silicon, say) is on
      an amd64 node or the reverse. Otherwise the entrypoint is a script without a #! line, or a file left empty by a
      damaged pull.
    checks:
      - kubectl get nodes -L kubernetes.io/arch
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}' | xargs -n1 docker manifest inspect -v | grep architecture
    fixes:
      - >-
        Build for the node's platform (`docker buildx build --platform linux/amd64,linux/arm64`), or select nodes by
        kubernetes.io/arch.
    references: [https://docs.docker.com/build/building/multi-platform/]
    tests:
      - fires: true
        log: |
          exec /usr/local/bin/cart: exec format error
      - fires: false
        because: this is a kernel module
        log: |
          modprobe: ERROR: could not insert 'zfs': Exec format error

  - id: container.interpreter-missing
    title: '{{ or .pod "The container" }}''s entrypoint needs an interpreter or loader that the image lacks'
    severity: warning
    match:
      pattern:
        - 'exec user process caused:? "?no such file or directory|exec container process \(missing dynamic library'
        - '(?m)^exec \.?/\S+: no such file or directory'
    fatal: true
    causes: [pod.crash-loop, pod.start-failed]
    explanation: >-
      The file exists, but what runs it does not. Either a script has Windows (CRLF) line endings or a #! shell that is
      not installed, or a dynamically linked binary built against glibc is in an Alpine or scratch image.
    checks:
      - 'file * | grep -E ''CRLF|dynamically linked'' # in the folder that the entrypoint is built from'
    fixes:
      - Convert the script to LF endings, or link the binary statically (CGO_ENABLED=0) or use a matching base image.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/]
    tests:
      - fires: true
        log: |
          exec /app/start.sh: no such file or directory
      - fires: false
        because: an optional file is absent
        log: |
          open /app/.env: no such file or directory

  - id: container.read-only-root
    title: '{{ or .pod "The application" }} cannot write to {{ with .unwritable }}{{ . }}, which is read-only{{ else }}a read-only path{{ end }} in its container'
    severity: warning
    confidence: medium
    match:
      pattern:
        - '\.sh: (?:line )?\d+: [^\n]*?(?<unwritable>%{PATH})?: Read-only file system'
        - '(?:kind: ReadOnlyFilesystem|Read-only file system \(os error 30\)|Read-only file system @ \w+ - |IOException: Read-only file system|Failed to open stream: Read-only file system)'
        - '(?:FileSystemException: \S+ |FileNotFoundException: \S+ \()Read-only file system'
        - '(?:\[emerg\].*?failed \(30: Read-only file system|\[Errno 30\] Read-only file system|EROFS: read-only file system|No usable temporary directory found)'
        - '(?:cannot create (?:directory|regular file|temp file)|t create directory|cannot touch|changing ownership of) .*?: Read-only file system'
        - '(?:open|mkdir) /(?:tmp|home|app|var/cache|\.\w+)\b\S*: read-only file system'
      except: '/sys/|/proc/'
    unhandled: true
    for: 1m
    causes: [pod.crash-loop, pod.start-failed]
    explanation: >-
      The container has readOnlyRootFilesystem set, or writes into a ConfigMap or Secret mount, which is always
      read-only. If the path is on a persistent volume, the kernel may have remounted it after I/O errors.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].securityContext} {.spec.containers[*].volumeMounts}'
    fixes:
      - >-
        Mount an emptyDir at each path that must be writable, such as /tmp. That hides the image's own files there, so
        copy any that it needs in with an init container. For a remounted volume, check the node's dmesg.
    references: [https://kubernetes.io/docs/tasks/configure-pod-container/security-context/]
    tests:
      - fires: true
        says: /etc/shop/site.conf
        log: |
          /srv/start.sh: line 9: can't create /etc/shop/site.conf: Read-only file system
      - fires: true
        log: |
          thread 'main' panicked at src/main.rs:14:9:
          no spool: Os { code: 30, kind: ReadOnlyFilesystem, message: "Read-only file system" }
      - fires: true
        log: |
          java.nio.file.FileSystemException: /opt/shop/spool: Read-only file system
      - fires: true
        log: |
          nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (30: Read-only file system)
      - fires: false
        because: the script carries on
        log: |
          10-listen-on-ipv6-by-default.sh: info: can not modify /etc/nginx/conf.d/default.conf (read-only file system?)

  - id: container.workdir-missing
    title: '{{ or .pod "The container" }}''s working directory does not exist or is not a directory'
    severity: warning
    match:
      - pattern:
          - 'set in config\.json failed: (?:no such file|not a directory)'
          - 'current working directory is outside of container mount namespace'
        except: 'exec failed'
      - pattern: 'error during container init: mkdir /\S* not a directory'
    for: 30s
    causes:
      - {signature: pod.start-failed, scope: pod}
    explanation: >-
      The runtime cannot change to the workingDir of the pod or the WORKDIR of the image. The path is wrong, or a volume
      mounted above it hides it.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E 'workingDir|mountPath'
    fixes:
      - Correct workingDir, or mount the volume elsewhere.
    references:
      - https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/#entrypoint
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: chdir to cwd ("/srv/cart") set in config.json failed: no such file or directory: unknown
      - fires: false
        because: it exists but is closed
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: chdir to cwd ("/srv/cart") set in config.json failed: permission denied: unknown
      - fires: true
        log: |
          Warning  Failed  9s (x14 over 6m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: mkdir /srv/app: not a directory: unknown

  - id: container.sysctl-unavailable
    title: '{{ or .pod "The pod" }} sets {{ with .sysctl }}the sysctl {{ . }}, which{{ else }}a sysctl that{{ end }} the kernel does not offer inside it'
    severity: warning
    match:
      pattern:
        - '(?:container init|OCI runtime create failed|write sysctl key).*?(?:open|write) /proc/sys/(?<sysctl>(?:net|kernel|fs|vm)/[\w/.-]+): (?:no such file|invalid argument|permission denied|read-only)'
        - 'sysctl "(?<sysctl>[^"]+)" (?:not allowed in host network|is not in a separate kernel namespace)'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes:
      - {signature: [pod.sandbox-failed, pod.start-failed], scope: pod}
    explanation: >-
      The sysctl {{ .sysctl }} is not namespaced or does not exist on this kernel, its value is invalid, or the pod uses
      the host's network. The runtime fails before the container starts.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.securityContext.sysctls}'
    fixes:
      - Remove the sysctl from the pod's securityContext and set it on the node, or upgrade the kernel.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/
    tests:
      - fires: true
        says: net/core/rmem_max
        log: |
          Warning  FailedCreatePodSandBox  20s (x9 over 10m)  kubelet  Failed to create pod sandbox: OCI runtime create failed: error during container init: open /proc/sys/net/core/rmem_max: no such file or directory: unknown
      - fires: false
        because: the kubelet refuses it first
        log: |
          Warning  SysctlForbidden  20s (x9 over 10m)  kubelet  forbidden sysctl: "net.core.somaxconn" not allowlisted

  - id: container.mount-spec-invalid
    title: A volume mount in {{ or .pod "the pod" }}'s spec is invalid
    severity: warning
    match:
      - text:
          - 'invalid volume specification:'
          - mount path must be absolute
          - includes invalid characters for a local volume name
      - pattern: 'Error: cannot find volume "[^"]*" to mount into container'
      - pattern:
          - 'Duplicate mount point: /'
          - error SubPath .{1,200}? must not (?:contain|be an absolute)
          - 'Failed: Error: missing value for \w'
    for: 30s
    causes:
      - {signature: pod.start-failed, scope: pod}
    explanation: >-
      The runtime cannot use the mount as written: a mountPath or hostPath is relative or holds a colon, or the mount
      names a volume that the pod does not have or that was not set up. Two mounts may also share one path, or a subPath
      may be absolute, hold `..` or use a variable that is not set.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A8 -E 'volumeMounts:|volumes:'
    fixes:
      - Use absolute paths, and give each mount a volume of the same name.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: Error response from daemon: invalid volume specification: '/srv/a:data': mount path must be absolute
      - fires: false
        because: a missing ConfigMap
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: configmap "cart" not found
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Error: Error response from daemon: Duplicate mount point: /srv
