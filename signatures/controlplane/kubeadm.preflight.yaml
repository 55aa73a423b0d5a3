version: 1
signatures:
  - id: kubeadm.leftovers
    title: '{{ or .node "This node" }} still holds files from an earlier kubeadm init or join'
    component: kubeadm
    severity: critical
    scope: node
    match:
      text:
        - ERROR FileAvailable--etc-kubernetes
        - ERROR DirAvailable--var-lib-etcd
        - ERROR DirAvailable--etc-kubernetes
        - /etc/kubernetes/manifests is not empty
        - /var/lib/etcd is not empty
      except: '\[WARNING (?:File|Dir)Available'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [kubeadm.port-in-use]
    explanation: >-
      Manifests, kubeconfig files or etcd data from a previous attempt are left over, and the components of that install
      may still hold their ports. The node is already initialised or joined, or an earlier run failed half-way.
    checks:
      - 'sudo ls /etc/kubernetes /etc/kubernetes/manifests /var/lib/etcd # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes # on the node: a working cluster needs no second init'
    fixes:
      - >-
        If the node is part of a working cluster, leave it as it is.
      - >-
        Only if nothing on it is needed, run `sudo kubeadm reset` and try again. That destroys this node's cluster
        state, including its keys and etcd data.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/]
    tests:
      - fires: true
        log: |
          [ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
      - fires: false
        because: the check was waived
        log: |
          [WARNING DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty

  - id: kubeadm.port-in-use
    title: Port {{ .port }}, which Kubernetes needs, is already in use on {{ or .node "this node" }}
    component: kubeadm
    severity: critical
    scope: node
    match:
      pattern: '\[ERROR Port-(?<port>\d+)\]'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      Another process is listening on the port. Usually it is a kubelet or control plane left over from an earlier
      install, or MicroK8s, k3s, minikube or a load balancer on the same host.
    checks:
      - 'sudo ss -ltnp | grep :{{ .port }} # on the node'
      - 'sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get nodes; sudo ls /var/lib/etcd # on the node: is it in use?'
    fixes:
      - >-
        Stop the other program, once you know that it serves no cluster that you need.
      - >-
        Run `sudo kubeadm reset` only on a node whose first init or join has just failed. On a node in use it destroys
        the cluster's keys and etcd data there.
    references: [https://kubernetes.io/docs/reference/networking/ports-and-protocols/]
    tests:
      - fires: true
        log: |
          [ERROR Port-10250]: Port 10250 is in use
      - fires: false
        because: the check was waived
        log: |
          [WARNING Port-10250]: Port 10250 is in use

  - id: kubeadm.machine-too-small
    title: This machine has too few CPUs or too little memory for a control plane
    component: kubeadm
    severity: critical
    scope: node
    match:
      text:
        - '[ERROR NumCPU]'
        - '[ERROR Mem]'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      kubeadm requires a minimum of 2 CPU cores and 1700 MB of RAM on a control-plane node.
    checks:
      - 'nproc; free -m # on the node'
    fixes:
      - >-
        Give the machine at least 2 CPUs and 2 GB of memory. For a throwaway cluster, pass
        `--ignore-preflight-errors=NumCPU,Mem`.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          [ERROR NumCPU]: the number of available CPUs 1 is less than the required 2
      - fires: false
        because: the check was waived
        log: |
          [WARNING NumCPU]: the number of available CPUs 1 is less than the required 2

  - id: kubeadm.tool-missing
    title: The program {{ .tool }} is not installed on {{ or .node "this node" }}
    component: kubeadm
    severity: critical
    scope: node
    match:
      - pattern: '\[ERROR FileExisting-(?<tool>[\w-]+)\]'
      - pattern: '(?<tool>[\w-]+) not found in system path'
        except: 'WARNING'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      kubeadm needs {{ .tool }}, and it is missing from root's PATH.
    checks:
      - 'sudo sh -c ''command -v {{ .tool }}'' # on the node'
    fixes:
      - Install the package that provides it (crictl comes in cri-tools), and run kubeadm again.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          [ERROR FileExisting-conntrack]: conntrack not found in system path
      - fires: false
        because: an optional tool
        log: |
          [WARNING FileExisting-socat]: socat not found in system path
      - fires: true
        log: |
          ethtool not found in system path
      - fires: false
        quiet: true
        because: it only warns
        log: |
          [WARNING FileExisting-tc]: tc not found in system path

  - id: kubeadm.not-root
    title: kubeadm was run without root privileges
    component: kubeadm
    severity: critical
    scope: node
    match:
      text: '[ERROR IsPrivilegedUser]'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      kubeadm writes to /etc/kubernetes and controls the kubelet, so it must run as root, or as an administrator on
      Windows.
    checks:
      - 'id # in the shell that ran kubeadm'
    fixes:
      - Run it again with `sudo`.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          [ERROR IsPrivilegedUser]: user is not running as root
      - fires: false
        because: it recovered
        log: |
          [ERROR IsPrivilegedUser]: user is not running as root
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.system-unsupported
    title: '{{ or .node "This host" }} fails kubeadm''s system verification'
    component: kubeadm
    severity: critical
    scope: node
    match:
      pattern: '\[ERROR SystemVerification\](?:: (?<reason>[^\n]{1,160}))?'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      The system check failed{{ with .reason }} ({{ . }}){{ end }}. Common reasons are a cgroup controller that is
      missing or disabled at boot (memory on a Raspberry Pi), cgroup v1, an unsupported kernel or Docker version, and a
      kernel config that cannot be read inside LXC.
    checks:
      - 'uname -r; cat /proc/cmdline /sys/fs/cgroup/cgroup.controllers # on the node'
    fixes:
      - >-
        Enable the controller on the kernel command line (`cgroup_enable=memory cgroup_memory=1`) and reboot, or move to
        a supported version.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          [ERROR SystemVerification]: unsupported kernel release: 3.8.13
      - fires: false
        because: only a warning
        log: |
          [WARNING SystemVerification]: missing optional cgroups: hugetlb

  - id: kubeadm.images-unavailable
    title: kubeadm cannot pull {{ or .wanted "the control-plane images" }}
    component: kubeadm
    severity: critical
    precedence: general
    scope: node
    match:
      text: '[ERROR ImagePull]'
      pattern: '^(?:.*?failed to pull image "?(?<wanted>[\w./:@-]*\w))?'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    causes: [pod.image-pull-failed, kubeadm.phase-failed]
    caused_by: ['*']
    explanation: >-
      The runtime cannot download the images from the registry. The node has no route, proxy or DNS for it, a firewall
      blocks it, or the mirror lacks that image name or tag.
    checks:
      - 'kubeadm config images list # on the node'
      - 'curl -sSI -m 10 https://registry.k8s.io/v2/ # on the node'
    fixes:
      - >-
        Set the proxy on the runtime's own service, use a reachable mirror with `--image-repository`, or load the images
        beforehand.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/]
    tests:
      - fires: true
        log: |
          [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.2: exit status 1
      - fires: false
        because: an ordinary pull
        log: |
          [config/images] Pulled registry.k8s.io/kube-apiserver:v1.30.2

  - id: kubeadm.several-runtimes
    title: '{{ or .node "This node" }} has more than one container runtime, and kubeadm cannot choose'
    component: kubeadm
    severity: critical
    scope: node
    match:
      text:
        - found multiple CRI endpoints on the host
        - Found multiple CRI sockets
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      Several CRI sockets exist, typically containerd beside cri-dockerd or CRI-O, so the one to use has to be named.
    checks:
      - 'ls /run/containerd/containerd.sock /run/crio/crio.sock /run/cri-dockerd.sock # on the node'
    fixes:
      - >-
        Pass `--cri-socket unix:///run/containerd/containerd.sock` (or the one you mean), or remove the spare runtime.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/]
    tests:
      - fires: true
        log: |
          Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the 'criSocket' field
      - fires: false
        because: it recovered
        log: |
          Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the 'criSocket' field
          Your Kubernetes control-plane has initialized successfully!

  - id: kubeadm.version-skew
    title: The versions of kubeadm, the kubelet and the cluster do not fit together
    component: kubeadm
    severity: critical
    scope: node
    match:
      - text:
          - '[ERROR KubeletVersion]'
          - this version of kubeadm only supports deploying clusters with
          - argument is invalid due to these
          - kubeadm can upgrade only
          - is at least one minor release higher than the kubeadm minor
          - is higher than the kubeadm version
      - text: Different API server versions in the cluster were discovered
      - pattern: 'configmaps "kubelet-config-1\.\d+" is forbidden: User "system:bootstrap:'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      The version skew is unsupported. kubeadm handles only its own minor version and the one before, upgrades cannot
      skip a minor version, and the kubelet must not be newer than the control plane. Before 1.24, a joining node of
      another minor version also asks for a kubelet-config ConfigMap that the cluster does not have.
    checks:
      - kubectl version
      - 'kubeadm version -o short; kubelet --version # on the node'
    fixes:
      - Install the kubeadm and kubelet that match the cluster, and upgrade one minor version at a time.
    references: [https://kubernetes.io/releases/version-skew-policy/]
    tests:
      - fires: true
        log: |
          this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.27.4
      - fires: false
        because: a harmless fallback
        log: |
          E0501 10:00:00.000000 1 version.go:256] remote version is much newer: v1.31.0; falling back to: stable-1.29
      - fires: true
        log: |
          error execution phase preflight: Different API server versions in the cluster were discovered: [v1.32.1 v1.33.0]. Please upgrade your control plane nodes to the same version of Kubernetes
      - fires: true
        log: |
          error execution phase kubelet-start: configmaps "kubelet-config-1.22" is forbidden: User "system:bootstrap:q7w2e9" cannot get resource "configmaps" in API group "" in the namespace "kube-system"

  - id: kubeadm.config-invalid
    title: kubeadm does not accept its configuration file or flags
    component: kubeadm
    severity: critical
    scope: node
    match:
      - text:
          - your configuration file uses an old API spec
          - can not mix '--config' with arguments
          - no InitConfiguration or ClusterConfiguration kind was found
          - the bootstrap token is invalid
          - bootstrapToken or file must be set
      - pattern:
          - 'no kind "(?:Init|Cluster|Join|Master)Configuration" is registered for version'
          - 'invalid configuration(?: for GroupVersionKind [^:]*)?: kind and apiVersion is mandatory'
          - 'networking\.(?:podSubnet|serviceSubnet): Invalid value'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    explanation: >-
      The file uses an apiVersion that this kubeadm no longer (or not yet) supports, holds an invalid value, or is
      combined with flags that belong inside it.
    checks:
      - 'kubeadm version -o short; kubeadm config print init-defaults # on the node: the API version and fields that it accepts'
    fixes:
      - >-
        Convert an old file with `kubeadm config migrate`, using a kubeadm that still reads it, and compare it with
        `kubeadm config print init-defaults`.
    references: [https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-config/]
    tests:
      - fires: true
        log: |
          your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2". Please use kubeadm v1.22 instead
      - fires: false
        because: deprecated but accepted
        log: |
          E0501 10:00:00.000000 1 common.go:101] your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3"

  - id: kubeadm.preflight-failed
    title: kubeadm's preflight check {{ .check }} fails
    component: kubeadm
    severity: critical
    precedence: general
    confidence: medium
    scope: node
    match:
      pattern: '(?<=\[)ERROR (?<check>ExternalEtcdVersion|ExternalEtcdClientCertificates|Hostname|Service-Docker|Service-Kubelet|IsDockerSystemdCheck|KubernetesVersion|ControlPlaneNodesReady|MasterNodesReady|APIServerHealth|StaticPodManifest|ContainerRuntimeVersion)\](?:: (?<reason>[^\n]{1,200}))?'
    fatal: true
    recovery: {pattern: '%{KUBEADM_SUCCEEDED}'}
    caused_by: ['*']
    explanation: >-
      kubeadm stopped before it changed anything{{ with .reason }}: {{ . }}{{ end }}. Before an upgrade it also requires
      Ready control-plane nodes, a test Job that completes, and a CoreDNS Corefile that it can migrate.
    checks:
      - 'kubectl get nodes; kubectl -n kube-system get pods # if it was an upgrade'
      - 'hostname; swapon --show; systemctl is-active containerd kubelet # on the node, if it was an init or a join'
    fixes:
      - Fix what the check names. Waive it with `--ignore-preflight-errors={{ .check }}` only if you know why it fails.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          [ERROR Hostname]: hostname "cp-b" could not be reached
      - fires: false
        because: the check was waived
        log: |
          [WARNING CoreDNSUnsupportedPlugins]: start version '1.9.9' not supported

  - id: kubeadm.routine-warning
    title: kubeadm prints a warning and carries on
    component: kubeadm
    severity: info
    scope: node
    match:
      text:
        - remote version is much newer
        - could not fetch a Kubernetes version from the internet
        - is inconsistent with that used by kubeadm
        - kubelet service is not enabled
        - Cannot validate kube-proxy config
        - kubeadm cannot validate component configs
    explanation: >-
      These notes about versions, the pause image or a disabled unit do not stop kubeadm. If the run fails, the reason
      is in a later line.
    checks:
      - 'kubeadm version -o short # on the node'
    fixes:
      - Nothing is needed now. Run `sudo systemctl enable kubelet` so that the node survives a reboot.
    references: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/]
    tests:
      - fires: true
        log: |
          E0501 10:00:00.000000 1 version.go:256] remote version is much newer: v1.31.0; falling back to: stable-1.29
      - fires: false
        because: a real failure
        log: |
          [ERROR IsPrivilegedUser]: user is not running as root
