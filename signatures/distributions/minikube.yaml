version: 1
# Clusters on a developer's machine.
signatures:
  - id: minikube.driver-unusable
    title: minikube cannot use its driver ({{ .code }})
    component: minikube
    severity: critical
    scope: node
    match:
      pattern: 'Exiting due to (?<code>(?:PROVIDER_|DRV_|HOST_VIRT|PR_)\w+)'
    fatal: true
    recovery:
      - {text: kubectl is now configured to use}
    explanation: >-
      The container engine or hypervisor is not installed, not running, or closed to this user (not in the docker
      group), or virtualisation is disabled. The docker driver also refuses to run as root.
    checks:
      - 'docker info; id # on the host'
    fixes:
      - Start or install the driver, add your user to its group and log in again, or choose another with `--driver`.
    references: [https://minikube.sigs.k8s.io/docs/drivers/]
    tests:
      - fires: true
        log: |
          X Exiting due to PROVIDER_DOCKER_NOT_RUNNING: "docker version --format -" exit status 1
      - fires: false
        because: it recovered
        log: |
          X Exiting due to PROVIDER_DOCKER_NOT_RUNNING: "docker version --format -" exit status 1
          * Done! kubectl is now configured to use "minikube" cluster and "default" namespace by default

  - id: minikube.resources-short
    title: The machine has too little CPU, memory or disk for minikube ({{ .code }})
    component: minikube
    severity: critical
    scope: node
    match:
      pattern: 'Exiting due to (?<code>RSRC_\w+)'
    fatal: true
    recovery:
      - {text: kubectl is now configured to use}
    explanation: >-
      The host, or Docker's VM, has less than minikube needs or was asked for: at least 2 CPUs and about 2 GB of memory,
      with free disk space.
    checks:
      - >-
        docker info | grep -E 'CPUs|Memory'; docker system df # on the host
    fixes:
      - >-
        Give Docker more, or lower `--cpus` and `--memory`. `docker system prune` frees space, but deletes unused
        containers and images.
    references: [https://minikube.sigs.k8s.io/docs/handbook/troubleshooting/]
    tests:
      - fires: true
        log: |
          X Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1
      - fires: false
        because: it recovered
        log: |
          X Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1
          * Done! kubectl is now configured to use "minikube" cluster and "default" namespace by default

  - id: minikube.start-failed
    title: minikube cannot start ({{ .code }})
    component: minikube
    severity: critical
    precedence: fallback
    confidence: medium
    scope: node
    match:
      pattern: 'Exiting due to (?<code>(?:GUEST|K8S|RUNTIME|HOST|MK|INET|IF|SVC)_\w+)(?:: (?<reason>[^\n]{1,200}))?'
    fatal: true
    recovery:
      - {text: kubectl is now configured to use}
    caused_by:
      - {signature: '*', scope: node}
    explanation: >-
      minikube gave up{{ with .reason }}: {{ . }}{{ end }}. A profile left over from another version or driver is a
      common reason.
    checks:
      - minikube logs --problems
    fixes:
      - >-
        Fix what the error names. Run `minikube delete` only if nothing in that cluster is needed, since it destroys its
        data and volumes.
    references: [https://minikube.sigs.k8s.io/docs/handbook/troubleshooting/]
    tests:
      - fires: true
        log: |
          X Exiting due to GUEST_PROVISION: Failed to start host: driver start failed
      - fires: false
        because: it recovered
        log: |
          X Exiting due to GUEST_PROVISION: Failed to start host: driver start failed
          * Done! kubectl is now configured to use "minikube" cluster and "default" namespace by default
