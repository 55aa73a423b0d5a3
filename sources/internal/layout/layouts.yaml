# Where each kind of support bundle keeps what. docs/layouts.md explains the keys and patterns.
# Within a layout the first rule that matches a file wins. Journals that overlap are given no
# program, so that copies of a line have one origin.
layouts:
  - name: troubleshoot.sh
    markers: [cluster-resources/**]
    files:
      - {path: cluster-resources/pods/logs/*/*/*-logs-errors.log, skip: collector}
      - path: 'cluster-resources/pods/logs/{namespace}/{pod}/{container}-previous.log'
      - path:
          - cluster-resources/pods/logs/{namespace}/{pod}/{container}.log
          - host-collectors/journald/*.txt
      - {path: [cluster-resources/*/*-errors.json, cluster-resources/custom-resources/*-errors.json], skip: collector}
      - path:
          - cluster-resources/(nodes|namespaces|pvs|storage-classes|priorityclasses|(validating|mutating)-webhook-configurations).json
          - cluster-resources/(pods|events|deployments|replicasets|statefulsets|daemonsets|jobs|cronjobs)/{namespace}.json
          - cluster-resources/(services|endpoints|endpointslices|ingress|pvcs|serviceaccounts|configmaps)/{namespace}.json
          - cluster-resources/(resource-quota|limitranges|pod-disruption-budgets)/{namespace}.json
          - cluster-resources/custom-resources/*.json
          - cluster-resources/custom-resources/*/*.json
      - {path: [cluster-resources/**, cluster-info/cluster_version.json], skip: config}
      - {path: [analysis.json, version.yaml, execution-data/**], skip: collector}
      - {path: host-collectors/system/**, skip: system}
      # A logs collector's folder may have any name, so only what is named like a pod counts as one.
      - {path: '*/{pod=(?:etcd|kube)-.+|.+-(?:\d+|[b-df-hj-np-tv-xz24-9]{5})}/{container}-previous.log'}
      - {path: '*/{pod=(?:etcd|kube)-.+|.+-(?:\d+|[b-df-hj-np-tv-xz24-9]{5})}/{container}.log'}

  - name: OpenShift must-gather
    markers:
      - cluster-scoped-resources/**
      - host_service_logs/**
      - namespaces/*/core/*.yaml
      - namespaces/*/pods/*/*/*/logs/*.log
    files:
      - path:
          - namespaces/{namespace}/pods/{pod}/{container}/*/logs/**
          - host_service_logs/*/{program}_service.log
          - nodes/{node}/*_logs_{program}
          # Vendors' images keep logs in shorter paths, and tables beside them.
          - namespaces/{namespace}/(pods|logs)/{pod}/(current|previous).log
          - namespaces/{namespace}/(pods|logs)/{pod}/{container}(-previous)?.log
          - namespaces/{namespace}/(pods|logs)/{pod}/{container}/(current|previous).log
          - namespaces/{namespace}/(pods|logs)/{pod}/{container}/logs/*.log
          - namespaces/{namespace}/(pods|logs)/{pod}(-previous)?.log
          - namespaces/*/oc_output/(pods|events)*
      - {path: 'nodes/{node}/dmesg', program: kernel}
      - {path: 'static-pods/{program}/{node}-(termination|startup).log', previous: true}
      - {path: timestamp, tells: time}
      - {path: [version, nodes/debug], skip: collector}
      - {path: audit_logs/**, skip: audit}
      # These have no health and are most of the YAML. Single ConfigMaps and Secrets are only those that an operator names.
      - path:
          - cluster-scoped-resources/(apiextensions|rbac.authorization|flowcontrol.apiserver).k8s.io/**
          - cluster-scoped-resources/(apiserver|oauth|security|console).openshift.io/**
          - cluster-scoped-resources/machineconfiguration.openshift.io/(machineconfigs|controllerconfigs)/*
          - namespaces/*/(image.openshift.io|template.openshift.io|rbac.authorization.k8s.io|events.k8s.io)/**
          - namespaces/*/monitoring.coreos.com/(prometheusrules|servicemonitors)/*
          - namespaces/*/core/(configmaps|secrets|serviceaccounts)/*
        skip: config
      - path:
          - namespaces/{namespace}/*.yaml
          - namespaces/{namespace}/*/*.yaml
          - namespaces/{namespace}/*/*/*.yaml
          - cluster-scoped-resources/*/*.yaml
          - cluster-scoped-resources/*/*/*.yaml
      - {path: [cluster-scoped-resources/**, namespaces/**, (web_hooks|ingress_controllers)/**], skip: config}
      - path:
          - (etcd_info|monitoring|insights-data|pod_network_connectivity_check|network_logs|nodes)/**
          - '*/(must_gather_commands*|ceph_daemon_log_*|crash_*|coredump_*)/**'
          - aggregated-discovery-*.yaml
        skip: system

  - name: sosreport
    markers: [sos_commands/**, sos_logs/**]
    files:
      - {path: sos_commands/(host|general)/hostname, tells: host}
      - {path: [sos_commands/systemd/timedatectl, sos_commands/date/(date_--utc|timedatectl)], tells: time}
      - {path: sos_commands/*/journalctl_--(disk-usage|list-boots), skip: system}
      - path:
          - sos_commands/*/journalctl_*
          - sos_commands/kubernetes/cluster-info/{namespace}/podlogs/{pod}/*_-c_{container}
          - sos_commands/kubernetes/cluster-info/{namespace}/podlogs/{pod}/*
          - sos_commands/kubernetes/pods/*_--namespace{=[_=]}{namespace}_logs_{pod}(_-c_{container})?
          - sos_commands/kubernetes/*_get_*(events|pods|nodes)(_*)?
          - sos_commands/kubernetes/(pods|nodes)/*_get_*
          - sos_commands/kubernetes/nodes/*_describe_*
          - sos_commands/kubernetes/cluster-info/*_get_*(events|pods|nodes)(_*)?
          - sos_commands/kubernetes/cluster-info/*/*_get_*(events|pods)(_*)?
          - sos_commands/kubernetes/cluster-info/*/(events|pods)/*_get_*
          - sos_strings/*/*(journal|syslog|messages|kern.log)*
          - var/log/(syslog|messages|kern.log)*
      - {path: [sos_commands/kernel/dmesg, var/log/dmesg], program: kernel, host: true}
      - path: [sos_commands/networking/(ss|netstat)_*, sos_commands/(crio|containerd)/containers/*_logs_*]
        host: true
      - path:
          - sos_commands/kubernetes/*_get_*(namespaces|deployments|services|pvc|pv|storageclasses)(_*)?
          - sos_commands/kubernetes/(deployments|replicasets|daemonsets|statefulsets|jobs|cronjobs|services|endpoints|ingresses|pvc|limitranges|resourcequotas)/*_get_*
          - sos_commands/kubernetes/cluster-info/*/*_get_*(deployments|replicasets|daemonsets|statefulsets|jobs|services|endpoints|ingresses|pvc|limitranges|resourcequotas)(_*)?
          - sos_commands/kubernetes/cluster-info/*/(deployments|replicasets|daemonsets|statefulsets|jobs|services|endpoints|ingresses|pvc|limitranges|resourcequotas)/*_get_*
      - {path: sos_commands/kubernetes/pods/*_describe_*, skip: copy}
      - {path: sos_commands/kubernetes/**, skip: config}
      - {path: [sos_logs/**, sos_reports/**, version.txt], skip: collector}
      - {path: var/log/journal/**, skip: binary}
      - {path: var/log/audit/**, skip: audit}
      - {path: [sos_commands/**, (proc|sys|dev|run|boot)/**, environment], skip: system}
      - {path: [(etc|lib|usr|root|opt|snap)/**, var/(lib|spool|run)/**], skip: config}

  - name: kind export logs
    markers: [kind-version.txt, '*/kubernetes-version.txt']
    node_folders: true
    files:
      - path: '{node}/(journal|kubelet|containerd|serial).log'
      - {path: [kind-version.txt, (docker|podman|nerdctl)-info.txt], skip: collector}
      - {path: '*/(inspect.json|kubernetes-version.txt|images.log|alternatives.log)', skip: system}

  - name: kubectl cluster-info dump
    markers: ['*/replication-controllers.(json|yaml)']
    files:
      - path: '{namespace}/{pod}/logs.txt'
      - {path: '*/replication-controllers.(json|yaml)', skip: config}

  - name: microk8s inspect
    markers: [snap.microk8s.daemon-*/*]
    files:
      - path: ['snap.microk8s.daemon-{program}/journal.log', k8s/(cluster-info-dump|get-all|get-pv|get-pvc), network/(ss|netstat)]
      - {path: apparmor/dmesg, program: kernel}
      - {path: snap.microk8s.daemon-*/systemctl.log, skip: copy}
      - {path: [args/**, dqlite/**, k8s/*], skip: config}
      - {path: (sys|network|apparmor|juju)/*, skip: system}

  - name: Talos support
    markers: ['*/service-logs/*', '*/kubernetes-logs/*/*', '*/controller-runtime.log', kubernetesResources/*.yaml,
      '*/(resources|talosResources)/*.(talos|cosi).dev.yaml']
    node_addresses: true
    files:
      # Releases differ in whether a log is named after its pod or its container.
      - path:
          - '{node}/kubernetes-logs/{namespace}/{pod=kube-(?:apiserver|controller-manager|scheduler)-.+|.+-[b-df-hj-np-tv-xz24-9]{5}}-exited.log'
          - '{node}/kubernetes-logs/{namespace}/{container}-exited.log'
          - '{node}/{namespace=kube-system}/{container}-exited.log'
      - {path: '{node}/(resources|talosResources)/nodenames.*', tells: host}
      - {path: '{node}/dmesg.log', program: kernel}
      - {path: ['{node}/service-logs/cri.log', '{node}/cri.log'], program: containerd}
      - path:
          - '{node}/kubernetes-logs/{namespace}/{pod=kube-(?:apiserver|controller-manager|scheduler)-.+|.+-[b-df-hj-np-tv-xz24-9]{5}}.log'
          - '{node}/kubernetes-logs/{namespace}/{container}.log'
          - '{node}/{namespace=kube-system}/{container}.log'
          - '{node}/service-logs/{program}.log'
          - '{node}/{program=controller-runtime|dns-resolve-cache|kubelet|etcd|containerd|machined|apid|trustd|udevd|dashboard|ext-.+}.log'
          - kubernetesResources/*.yaml
      - {path: '*/(resources|talosResources)/**', skip: config}
      - {path: ['*/service-logs/*.state', '*/(*.state|mounts|devices|io|processes|summary|dependencies.dot)'], skip: system}

  - name: Sonobuoy
    markers:
      - meta/(run.log|query-time.json)
      - podlogs/*/*/logs/*.txt
      - plugins/systemd(-|_)logs/results/**
      - plugins/e2e/results/**
    files:
      - {path: [plugins/e2e/**, podlogs/*/*/logs/e2e.txt], skip: tests}
      - {path: meta/run.log, tells: time}
      - {path: [meta/**, 'podlogs/(heptio-)?sonobuoy/**', plugins/*/(sonobuoy_results.yaml|definition.json)], skip: collector}
      - path:
          - podlogs/{namespace}/{pod}/logs/{container}.txt
          - plugins/systemd(-|_)logs/results/{node}/systemd_logs
          - plugins/systemd(-|_)logs/results/{node}
          - resources/cluster/(core_v1_*|Nodes|Namespaces|PersistentVolumes|*_(storageclasses|priorityclasses|apiservices|*webhookconfigurations)).json
          - resources/ns/{namespace}/((core|apps|batch|policy)_*|*_(events|ingresses|endpointslices)).json
          - resources/ns/{namespace}/(Pods|Events|Deployments|ReplicaSets|StatefulSets|DaemonSets|Jobs|Services|Endpoints|PersistentVolumeClaims).json
      - {path: [resources/(cluster|ns)/**, hosts/*/*.json, server(version|groups).json], skip: config}

  - name: Rancher log collector
    markers: [systeminfo/*, (rke2|k3s)/(podlogs|kubectl|crictl)/**]
    namespaces: [kube-system, kube-public, cattle-system, cattle-fleet-system, cattle-fleet-local-system,
      cattle-monitoring-system, cattle-logging-system, cattle-provisioning-capi-system, fleet-system, calico-system,
      tigera-operator, ingress-nginx, longhorn-system, cert-manager, istio-system]
    files:
      - {path: systeminfo/hostname, tells: host}
      - {path: systeminfo/date, tells: time}
      - {path: systeminfo/dmesg, program: kernel, host: true}
      - path: (rke2|k3s|kubeadm)/podlogs/{namespace_pod}-previous
      - path:
          - (rke2|k3s|kubeadm)/podlogs/{namespace_pod}
          - (rke2|k3s|kubeadm)/kubectl/(nodes|nodes.json|nodesdescribe|pods|events|namespaces|services|svc|endpoints|ingress|pv|pvc|apiservices)
          - (rke2|k3s|kubeadm)/kubectl/(deployments|replicasets|statefulsets|daemonsets|jobs|cronjobs)
          - (rke2|k3s|kubeadm)/kubectl/poddescribe/{namespace}
          - (rke2|k3s|kubeadm)/poddescribe/{namespace}
          - journald/*
          - systemlogs/(syslog|messages|kern.log)*
      - path:
          - (rke2|k3s)/(agent|server)-logs/{program=[a-z]+}*.log
          - k8s/containerlogs/{program}
          - containerlogs/{program}
          - networking/(ss|netstat)*
        host: true
      - {path: (rke2|k3s)/(agent|server)-logs/**, skip: audit}
      - {path: [(rke2|k3s|kubeadm)/**, k8s/(certs|containerinspect|podinspect|kubectl)/**], skip: config}
      - {path: [(systeminfo|networking)/**, '(etcd|docker)/{=[^.]+}'], skip: system}
      - {path: [versions, collector-output.log], skip: collector}

  - name: support-bundle-kit
    markers: [bundleGenerationError.log, yamls/(namespaced|cluster)/**]
    files:
      - {path: 'logs/{namespace}/{pod}/{container}.log.1', previous: true}
      - path:
          - logs/{namespace}/{pod}/{container}.log
          - nodes/{node}.zip
          - nodes/{node}/logs/{program}.log
      - {path: metadata.yaml, tells: time}
      - {path: bundleGenerationError.log, skip: collector}
      - {path: [yamls/namespaced/*/events.k8s.io/**, yamls/namespaced/*/*/events.k8s.io/**], skip: copy}
      - path:
          - yamls/cluster/(apiextensions|rbac.authorization|metrics).k8s.io/**
          - yamls/namespaced/*/(rbac.authorization|metrics|coordination).k8s.io/**
        skip: config
      - path:
          - yamls/namespaced/{namespace}/*/*.yaml
          - yamls/namespaced/{namespace}/*/*/*.yaml
          - yamls/namespaced/{namespace}/*/*/*/*.yaml
          - yamls/cluster/*/*.yaml
          - yamls/cluster/*/*/*.yaml
          - yamls/cluster/*/*/*/*.yaml
      - {path: [yamls/**, nodes/*/configs/**], skip: config}

  - name: EKS log collector
    markers: [var_log/**, ipamd/*.json]
    files:
      - path:
          - kubelet/kubelet.log
          - containerd/containerd-log.txt
          - docker/docker.log
          - var_log/(messages|syslog)*
          - var_log/aws-routed-eni/{program=[a-z0-9-]*?[a-z]}(-{=\d.*})?.log
          - system/netstat.txt
      - {path: [kernel/dmesg.(current|boot), var_log/dmesg], program: kernel}
      - {path: kernel/dmesg.human.current, skip: copy}
      - {path: [(kubelet|containerd|docker)/*(config|service|version|info)*, cni/*], skip: config}
      - {path: [(ipamd|sysctls|storage|modinfo)/*, (system|networking|kernel|containerd|docker)/*.txt], skip: system}

  - name: cilium-sysdump
    markers: [cilium-sysdump.log, 'k8s-(pods|nodes|events)-{=\d{8}-\d{6}}.yaml']
    files:
      # The pod's name ends at its generated suffix, or else at its ordinal.
      - path:
          - 'logs-{pod=.+-[b-df-hj-np-tv-xz24-9]{5}}-{container}-{=\d{8}-\d{6}}(-prev)?.log'
          - 'logs-{pod=.+?-\d+}-{container}-{=\d{8}-\d{6}}(-prev)?.log'
          - 'logs-{program}-{=\d{8}-\d{6}}(-prev)?.log'
          - k8s-(pods|nodes|events|services|endpoints|endpointslices|namespaces)-*.yaml
          - '*-(daemonset|deployment|statefulset)-*.yaml'
      - {path: k8s-(pods|events)-*.(txt|html), skip: copy}
      - {path: [cilium-sysdump.log, hubble-observe-*.log], skip: collector}
      - {path: '*-{=\d{8}-\d{6}}.yaml', skip: config}
      - {path: '*-{=\d{8}-\d{6}}*.(txt|json|pprof|trace)', skip: system}

  - name: cilium-bugtool
    part: true
    markers: ['cmd/(cilium-*|bpftool-*|dmesg*|hostname).md']
    files:
      - {path: cmd/hostname.md, tells: host}
      - {path: cmd/dmesg*.md, program: kernel, host: true}
      - {path: [cmd/**, conf/**, '(envoy-*|pprof-*)'], skip: system}

  - name: istioctl bug-report
    markers:
      - proxies/*/*/istio-proxy.log
      - istio/*/*/discovery.log
      - cluster/(k8s-resources|cluster-context)
    files:
      - path:
          - (proxies|istio)/{namespace}/{pod}/{container}.log
          - (operator|cni)/{namespace}/{pod}/*.log
          - cluster/(k8s-resources|events|nodes|pods|describe-pods|crs)
      - {path: [bug-report.log, versions, analyze/**], skip: collector}
      - {path: [cluster/*, (proxies|istio|operator|cni)/*/*/**], skip: config}

  - name: crust-gather
    markers: [namespaces/*/v1/(pod|event)/**, cluster/v1/(node|namespace)/*.yaml]
    files:
      # A node's journal is read by a pod that has the node's name.
      - path:
          - namespaces/*/v1/pod/{node}/{program=kubelet|containerd|crio|k3s|rke2-server|rke2-agent}(-log-path)?/current.log
          - namespaces/{namespace}/v1/pod/{pod}/{container}/*.log
      - path:
          - namespaces/*/*/(secret|configmap|serviceaccount|role|rolebinding|lease|controllerrevision)/*
          - cluster/*/(clusterrole|clusterrolebinding|customresourcedefinition)/*
          - (api|apis).json
          - (app-versions|version).yaml
        skip: config
      - path: [namespaces/*/*/*/*.yaml, cluster/*/*/*.yaml]

  - name: /var/log/pods
    part: true
    markers:
      - '{namespace}_{pod}_{=[0-9a-f-]{32,36}}/{container}/{=\d+}.log(.*)?'
      - '{pod}_{namespace}_{container}-{=[0-9a-f]{64}}.log'
    files:
      - {path: '{namespace}_{pod}_{=[0-9a-f-]{32,36}}/{container}/{=\d+}.log(.*)?', host: true}
      - {path: '{pod}_{namespace}_{container}-{=[0-9a-f]{64}}.log', host: true, copy_of_run: true}

# For files that no layout claims.
elsewhere:
  - {path: [(.git|__MACOSX)/**, ._*, .DS_Store], skip: metadata}
  - {path: '*.(conf|cfg|ini|toml|service|crt|pem|key|csr|kubeconfig|tpl|tf|tfvars|hcl|properties|jsonnet|libsonnet)', skip: config}
  - path: ['*.(go|py|js|mjs|ts|tsx|jsx|css|java|kt|c|h|cpp|cs|rs|rb|php|lua|sql|sh|bash|bats|ps1|groovy|patch|diff|ipynb)',
      (Makefile|Dockerfile|Jenkinsfile)]
    skip: code
  - {path: ['*.(html|htm|md|rst|adoc)', '(README|CHANGELOG|LICENSE)(.txt)?'], skip: document}
  - path: ['(*-)?gather(-debug)?.logs?', '(*-)?(collect|collection|sysdump|support-bundle)({=[-_.]}errors?)?.(log|err)',
      'collector{=[-_.]}(errors?|output).(log|txt)', '*-errors.json']
    skip: collector
  - {path: [kubeconfig, '*.conflist'], skip: config}
  - {path: '*.(journal|journal~|db|pcap|png|jpg|pdf)', skip: binary}

reasons:
  audit: audit log
  binary: binary file
  code: source code
  collector: the collector's own output
  config: specification or configuration
  copy: copy of another file
  document: web page or documentation
  metadata: file system or version control metadata
  system: system information, not a log
  tests: output of end-to-end tests
