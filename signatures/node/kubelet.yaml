version: 1
signatures:
  - id: kubelet.cgroup-driver-mismatch
    title: The kubelet and Docker use different cgroup drivers{{ with .own }}, {{ . }} and {{ $.other }}{{ end }}
    component: kubelet
    severity: critical
    precedence: exact
    scope: node
    match:
      text:
        - is different from docker cgroup driver
        - 'misconfiguration: kubelet cgroup'
        - 'failed to run Kubelet: misconfigur'
      pattern: '^(?:.*?cgroup driver: "(?<own>\w+)" is different from docker cgroup driver: "(?<other>\w+)")?'
    fatal: true
    recovery:
      - text: Starting kubelet main sync loop
    causes: [kubelet.start-failed]
    explanation: >-
      One of them manages cgroups through systemd and the other through cgroupfs, and the kubelet refuses to start until
      they agree. kubeadm has defaulted to systemd since 1.22, while Docker long defaulted to cgroupfs.
    checks:
      - >-
        sudo docker info --format '{{ "{{.CgroupDriver}}" }}'; sudo grep cgroupDriver /var/lib/kubelet/config.yaml # on the node
    fixes:
      - >-
        Use systemd for both: `native.cgroupdriver=systemd` under exec-opts in /etc/docker/daemon.json and
        `cgroupDriver: systemd` for the kubelet. Restarting Docker stops its containers.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 812 kubelet.go:90] failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"
      - fires: false
        because: they agree
        log: |
          I0301 10:00:00.000000 812 kubelet.go:90] Setting cgroupDriver to systemd
