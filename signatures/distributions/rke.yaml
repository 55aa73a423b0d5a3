version: 1
signatures:
  - id: rke.ssh-failed
    title: RKE cannot reach Docker on {{ or .machine "a node" }} over SSH
    component: rke
    severity: critical
    scope: cluster
    match:
      text:
        - Failed to set up SSH tunneling for host
        - Failed to dial ssh using address
        - Unable to access node with address
        - Unable to access the service on /var/run/docker.sock
      pattern: '^(?:.*?for host \[(?<machine>[\w.-]+)\])?'
    fatal: true
    recovery:
      - {text: Finished building Kubernetes cluster successfully}
    causes: [rke.plane-failed]
    explanation: >-
      RKE tunnels to each node's Docker socket through SSH. The key or user is wrong, port 22 is blocked, the user is
      not in the docker group, or sshd forbids forwarding.
    checks:
      - 'ssh {{ .machine }} docker ps # with the user and key of cluster.yml'
    fixes:
      - >-
        Correct `user` and `ssh_key_path` in cluster.yml, add the user to the docker group, and set `AllowTcpForwarding
        yes`.
    references: [https://rke.docs.rancher.com/troubleshooting]
    tests:
      - fires: true
        says: on 10.4.0.11
        log: |
          WARN[0003] Failed to set up SSH tunneling for host [10.4.0.11]: Can't retrieve Docker Info
      - fires: false
        because: it recovered
        log: |
          WARN[0003] Failed to set up SSH tunneling for host [10.4.0.11]: Can't retrieve Docker Info
          INFO[0214] Finished building Kubernetes cluster successfully

  - id: rke.docker-unsupported
    title: A node's Docker version{{ with .found }} {{ . }}{{ end }} is not supported by this RKE release
    component: rke
    severity: critical
    scope: cluster
    match:
      text: Unsupported Docker version found
      except: 'WARN'
      pattern: '^(?:.*?version found \[(?<found>[^\]]+)\])?'
    fatal: true
    recovery:
      - {text: Finished building Kubernetes cluster successfully}
    explanation: >-
      RKE checks Docker against the versions validated for the chosen Kubernetes release, and this one is not among
      them.
    checks:
      - 'sudo docker version # on the node'
    fixes:
      - 'Install a listed version, upgrade RKE, or set `ignore_docker_version: true` at your own risk.'
    references: [https://rke.docs.rancher.com/troubleshooting]
    tests:
      - fires: true
        log: |
          FATA[0001] Unsupported Docker version found [27.1.1] on host [10.4.0.11], supported versions are [20.10.x]
      - fires: false
        because: it recovered
        log: |
          FATA[0001] Unsupported Docker version found [27.1.1] on host [10.4.0.11], supported versions are [20.10.x]
          INFO[0214] Finished building Kubernetes cluster successfully

  - id: rke.ports-blocked
    title: RKE's nodes cannot reach {{ with .machine }}{{ . }}:{{ $.closed }}{{ else }}each other on the required ports{{ end }}
    component: rke
    severity: critical
    scope: cluster
    match:
      text: is not able to connect to the following ports
      pattern: '^(?:.*?following ports: \[(?<machine>[\w.-]+):(?<closed>\d+))?'
    fatal: true
    recovery:
      - {text: Finished building Kubernetes cluster successfully}
    explanation: >-
      The port check failed, so a firewall or security group blocks traffic between the nodes, or an internal address is
      wrong.
    checks:
      - 'nc -zv -w 5 {{ .machine }} {{ .closed }} # from another node'
    fixes:
      - Open 2379, 2380, 6443 and 10250 between the nodes.
    references: [https://rke.docs.rancher.com/os]
    tests:
      - fires: true
        says: 10.4.0.12:2379
        log: |
          FATA[0031] [[network] Host [10.4.0.11] is not able to connect to the following ports: [10.4.0.12:2379]. Please check network policies and firewall rules]
      - fires: false
        because: it recovered
        log: |
          FATA[0031] [[network] Host [10.4.0.11] is not able to connect to the following ports: [10.4.0.12:2379]. Please check network policies and firewall rules]
          INFO[0214] Finished building Kubernetes cluster successfully

  - id: rke.plane-failed
    title: RKE cannot bring up the {{ or .plane "cluster" }} plane
    component: rke
    severity: critical
    precedence: general
    confidence: medium
    scope: cluster
    match:
      - text: Cluster must have at least one etcd plane host
      - pattern: 'Failed to bring up (?<plane>Etcd|Control|Worker) Plane'
    fatal: true
    recovery:
      - {text: Finished building Kubernetes cluster successfully}
    caused_by: [etcd.*, kubelet.start-failed, apiserver.storage-unavailable]
    explanation: >-
      A component did not become healthy. Often the node holds stale certificates or etcd data from an earlier cluster,
      ports are blocked, or cluster.rkestate is missing.
    checks:
      - 'sudo docker logs --tail 30 etcd # on the node; or kube-apiserver, or kubelet'
    fixes:
      - >-
        Restore cluster.rkestate or open the ports between the nodes, as the container's log suggests. Clean a reused
        node (/etc/kubernetes, /var/lib/etcd) only if its cluster data is not needed, since that destroys it.
    references: [https://rke.docs.rancher.com/troubleshooting]
    tests:
      - fires: true
        log: |
          FATA[0212] [etcd] Failed to bring up Etcd Plane: etcd cluster is unhealthy: hosts [10.4.0.11] failed to report healthy
      - fires: false
        because: it recovered
        log: |
          FATA[0212] [etcd] Failed to bring up Etcd Plane: etcd cluster is unhealthy: hosts [10.4.0.11] failed to report healthy
          INFO[0214] Finished building Kubernetes cluster successfully
