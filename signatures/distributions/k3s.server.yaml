version: 1
signatures:
  - id: k3s.etcd-address-changed
    title: This k3s or RKE2 server's IP address no longer matches its etcd membership
    component: k3s
    severity: critical
    match:
      pattern: 'this server is (?:a )?not a member of the etcd cluster'
    for: 30s
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes:
      - k3s.server-not-ready
      - {signature: [etcd.no-leader, etcd.peer-unreachable, etcd.quorum-lost, etcd.not-responding,
          etcd.elections-failing], scope: cluster}
    explanation: >-
      etcd lists this node under a different peer URL or name than it has now. Its IP address changed (DHCP, a restarted
      container, another interface or --node-ip), or it was removed from the cluster.
    checks:
      - 'ip -brief address; sudo grep node-ip /etc/rancher/*/config.yaml # on the node'
      - 'kubectl get nodes -l node-role.kubernetes.io/etcd  # on another server, if there is one'
    fixes:
      - >-
        Give the node its old address back and make it static.
      - >-
        Otherwise take a backup first. If the other servers are a healthy majority, delete the Node and rejoin it with
        server/db moved aside. Only a lone server needs `--cluster-reset`, which drops all other members.
    references: [https://docs.k3s.io/cli/etcd-snapshot]
    tests:
      - fires: true
        log: |
          level=info msg="Failed to test data store connection: this server is not a member of the etcd cluster. Found [cp-1-1a2b=https://10.4.0.11:2380], expect: cp-1-1a2b=https://10.4.0.21:2380"
      - fires: false
        because: it recovered
        log: |
          level=info msg="Failed to test data store connection: this server is not a member of the etcd cluster. Found [cp-1-1a2b=https://10.4.0.11:2380], expect: cp-1-1a2b=https://10.4.0.21:2380"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.files-newer-than-datastore
    title: The k3s or RKE2 certificates or credentials on disk are newer than the datastore's copies
    component: k3s
    severity: critical
    match:
      text: newer than datastore and could cause
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      The server will not overwrite files under server/tls or server/cred that differ from the cluster's bootstrap data.
      They were edited or regenerated, the token changed, or an older datastore was restored.
    checks:
      - 'sudo sh -c ''ls -l /var/lib/rancher/*/server/tls /var/lib/rancher/*/server/cred'' # on the node'
    fixes:
      - Move the named files to a backup folder and restart, so that they are recreated from the datastore.
    references: [https://docs.k3s.io/cli/certificate]
    tests:
      - fires: true
        log: |
          level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage. Remove the file(s) from disk and restart to be recreated from datastore."
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage. Remove the file(s) from disk and restart to be recreated from datastore."
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.reset-flag-left-on
    title: The k3s or RKE2 server is still started with --cluster-reset after a finished reset
    component: k3s
    severity: critical
    match:
      text:
        - please remove the cluster-reset flag
        - cannot perform cluster-reset while server URL is set
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      A reset is a one-off command. The flag was left in the unit or config file, or is combined with a server URL.
    checks:
      - 'sudo grep -r -e cluster-reset -e ''^server'' /etc/rancher /etc/systemd/system # on the node'
    fixes:
      - Remove the flag and start normally. To reset a joined server, take out its `server` setting first.
    references: [https://docs.k3s.io/cli/etcd-snapshot]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: start managed database: cluster-reset was successfully performed, please remove the cluster-reset flag and start k3s normally"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: start managed database: cluster-reset was successfully performed, please remove the cluster-reset flag and start k3s normally"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        log: |
          level=fatal msg="Error: starting kubernetes: failed to start cluster: start managed database: Managed etcd cluster membership was previously reset, please remove the cluster-reset flag and start k3s normally."

  - id: k3s.cis-requirements-unmet
    title: The host is not prepared for RKE2's CIS profile
    component: k3s
    severity: critical
    match:
      text:
        - invalid kernel parameter value
        - 'missing required: user: unknown user etcd'
        - 'missing required: group: unknown group etcd'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      With a CIS profile, RKE2 requires an etcd user and group and certain sysctl values, and exits without them.
    checks:
      - 'id etcd; sysctl vm.overcommit_memory kernel.panic kernel.panic_on_oops # on the node'
    fixes:
      - Create the etcd user and group, copy rke2-cis-sysctl.conf to /etc/sysctl.d, and run `sudo sysctl --system`.
    references: [https://docs.rke2.io/security/hardening_guide]
    tests:
      - fires: true
        log: |
          level=fatal msg="invalid kernel parameter value vm.overcommit_memory=0 - expected 1"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="invalid kernel parameter value vm.overcommit_memory=0 - expected 1"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.node-address-changed
    title: The node's recorded IP address is on none of its interfaces
    component: k3s
    severity: critical
    precedence: exact
    match:
      text: failed to find interface with specified node ip
    fatal: true
    recovery:
      - {text: [Starting network policy controller, Starting the netpol controller]}
    explanation: >-
      The network policy controller looks for the interface that holds the Node's IP, and shuts k3s down when there is
      none. The address changed since the last start (DHCP, a lost IPv6 prefix), or --node-ip is wrong.
    checks:
      - 'ip -brief address; sudo grep node-ip /etc/rancher/*/config.yaml # on the node'
    fixes:
      - >-
        Restore the old address and make it static. Or start once with `--disable-network-policy`, so that the Node gets
        its new address.
    references: [https://docs.k3s.io/installation/requirements]
    tests:
      - fires: true
        log: |
          level=fatal msg="Failed to start networking: unable to initialize network policy controller: error getting node subnet: failed to find interface with specified node ip"
      - fires: false
        because: an ordinary start
        log: |
          level=info msg="Starting the netpol controller version v2.1.0"
      - fires: false
        because: an older release started the controller at the next try
        log: |
          level=fatal msg="Failed to start networking: unable to initialize network policy controller: error getting node subnet: failed to find interface with specified node ip"
          level=info msg="Starting the netpol controller version v1.5.2"

  - id: k3s.ip-families-differ
    title: The cluster's CIDRs and the node's IP are of different IP families
    component: k3s
    severity: critical
    match:
      text: must share the same IP version
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    explanation: >-
      cluster-cidr, service-cidr and node-ip must list the same families, IPv4 and IPv6, in the same order. A dual-stack
      cluster needs both addresses on every node.
    checks:
      - >-
        sudo grep -rE 'cidr|node-ip' /etc/rancher /etc/systemd/system --include='*.yaml' --include='k3s*.service' # on the node
    fixes:
      - Set `node-ip` to one address of each family, in the order of `cluster-cidr`.
    references: [https://docs.k3s.io/networking/basic-network-options]
    tests:
      - fires: true
        log: |
          level=fatal msg="cluster-cidr: [10.42.0.0/16 fd00:42::/56] and node-ip: [10.4.0.11], must share the same IP version (IPv4, IPv6 or dual-stack)"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="cluster-cidr: [10.42.0.0/16 fd00:42::/56] and node-ip: [10.4.0.11], must share the same IP version (IPv4, IPv6 or dual-stack)"
          level=info msg="Running kubelet --address=0.0.0.0"

  - id: k3s.certs-expiring
    title: '{{ or .node "This node" }}''s k3s or RKE2 certificates need renewing'
    component: k3s
    severity: warning
    scope: node
    match:
      text: certificates require attention - restart
    lasts: 24h
    recovery: {text: Node and Certificate Authority certificates managed by}
    explanation: >-
      Certificates on this node expire soon or have expired. They last one year, and are renewed only when the service
      starts close to their end.
    checks:
      - 'sudo k3s certificate check # on the node; or rke2'
    fixes:
      - Restart the k3s or RKE2 service, on the servers first and one node at a time.
    references: [https://docs.k3s.io/cli/certificate]
    tests:
      - fires: true
        log: |
          Node certificates require attention - restart k3s on this node to trigger automatic rotation: kubelet/client-kubelet.crt will expire within 90 days
      - fires: false
        because: a renewal
        log: |
          level=info msg="certificate CN=system:node:w1 signed by CN=k3s-client-ca: notAfter=2031-05-01"
      - fires: false
        because: a restart renewed them
        log: |
          Warning  CertificateExpirationWarning  9m  k3s-cert-monitor  Node certificates require attention - restart k3s on this node to trigger automatic rotation: kubelet/client-kubelet.crt: certificate CN=system:node:w1 will expire within 120 days
          Normal  CertificateExpirationOK  1m  k3s-cert-monitor  Node and Certificate Authority certificates managed by k3s are OK

  - id: k3s.ca-expiring
    title: The cluster's k3s or RKE2 certificate authorities need rotating
    component: k3s
    severity: warning
    scope: cluster
    match:
      text: Certificate Authority certificates require attention
    lasts: 24h
    explanation: >-
      A CA certificate expires within a year, has expired, or is not yet valid by this server's clock. A restart does
      not renew it, and once it has expired no component trusts another.
    checks:
      - >-
        sudo sh -c 'openssl x509 -noout -dates -in /var/lib/rancher/*/server/tls/server-ca.crt'; date -u # on a server
    fixes:
      - >-
        Back up the datastore and token, then follow the procedure for `sudo k3s certificate rotate-ca`. A new CA that
        the old one has not cross-signed cuts off every node and pod until it is reconfigured.
    references: [https://docs.k3s.io/cli/certificate]
    tests:
      - fires: true
        log: |
          Warning  CACertificateExpirationWarning  9s  k3s-cert-monitor  Certificate Authority certificates require attention - check k3s documentation and begin planning rotation: certificate-authority/server-ca.crt: certificate CN=k3s-server-ca will expire within 365 days
      - fires: false
        quiet: true
        because: they are valid
        log: |
          Normal  CertificateExpirationOK  9s  k3s-cert-monitor  Node and Certificate Authority certificates managed by k3s are OK

  - id: k3s.kubeconfig-unreadable
    title: This user has no permission to read the k3s kubeconfig
    component: k3s
    severity: warning
    precedence: exact
    match:
      pattern: '/etc/rancher/(?:k3s/k3s|rke2/rke2)\.yaml: permission denied'
    lasts: 15m
    explanation: >-
      The admin kubeconfig is readable by root alone. The cluster itself is not affected.
    checks:
      - 'id; ls -l /etc/rancher/*/*.yaml # on the server'
    fixes:
      - >-
        Use sudo, or copy it to ~/.kube/config and set KUBECONFIG. `--write-kubeconfig-mode 644` would make every local
        user a cluster admin.
    references: [https://docs.k3s.io/cluster-access]
    tests:
      - fires: true
        log: |
          error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied
      - fires: false
        because: it is being written
        log: |
          level=info msg="Wrote kubeconfig /etc/rancher/k3s/k3s.yaml"

  - id: k3s.start-failed
    title: 'k3s or RKE2 cannot start: {{ .reason }}'
    component: k3s
    severity: critical
    precedence: general
    confidence: medium
    match:
      pattern:
        - '(?:starting kubernetes|Error): preparing server: (?<reason>[^\n]{1,200})'
        - 'Failed to reconcile with temporary etcd: (?<reason>[^\n]{1,200})'
        - 'preparing server: (?<reason>failed to bootstrap cluster data[^\n]{0,170})'
        - '(?:ETCD join failed|etcd cluster join failed|Failed to start networking|failed to extract runtime image): ?(?<reason>[^\n]{0,200})'
        - 'Shutdown request received: "?(?<reason>failed to start container runtime[^\n]{0,170})'
        - '(?<reason>Failed waiting for static pods to sync)'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    caused_by: ['*']
    explanation: >-
      The server exits while it prepares its datastore and certificates or joins the other servers, and systemd starts
      it again in a loop. The usual reasons are a token that differs from the cluster's, a changed node IP address, a
      datastore that is unreachable, corrupt or holds another cluster's bootstrap data, and a kernel without the cgroup
      or netfilter support that it needs.
    checks:
      - 'sudo journalctl -u k3s -u rke2-server --no-pager | tail -50 # on the node'
      - 'sudo grep -v -e token -e secret -e datastore-endpoint /etc/rancher/*/config.yaml # on the node'
    fixes:
      - >-
        Back up server/db and server/token first. Then restore what the error is about: the cluster's token, the node's
        former IP address, the datastore, or a kernel feature.
    references: [https://docs.k3s.io/faq]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: init cluster datastore and https: bad listener"
      - fires: false
        because: it recovered
        log: |
          level=fatal msg="starting kubernetes: preparing server: init cluster datastore and https: bad listener"
          level=info msg="Running kubelet --address=0.0.0.0"
      - fires: true
        says: bad listener
        log: |
          level=fatal msg="Error: preparing server: init cluster datastore and https: bad listener"
      - fires: true
        log: |
          level=fatal msg="etcd cluster join failed: context deadline exceeded"
      - fires: true
        says: container runtime
        log: |
          level=error msg="Shutdown request received: \"failed to start container runtime: exit status 1\""
      - fires: true
        says: static pods
        log: |
          level=fatal msg="Failed waiting for static pods to sync: context deadline exceeded"

  - id: k3s.snapshot-failed
    title: An etcd snapshot of k3s or RKE2 could not be saved or uploaded
    component: k3s
    severity: warning
    scope: cluster
    match:
      text:
        - Failed to take etcd snapshot
        - 'Failed to take scheduled snapshot: '
        - Unable to initialize S3 client
        - failed to test for existence of bucket
        - Error received during snapshot upload to S3
    printed_by: k3s
    lasts: 1h
    explanation: >-
      The cluster runs, but its backups are not being made. The snapshot directory is full or missing, etcd does not
      answer, or the S3 endpoint, bucket, credentials or CA are wrong.
    checks:
      - 'sudo k3s etcd-snapshot ls # on a server; or rke2'
    fixes:
      - Correct the etcd-s3 settings or free space, then run `sudo k3s etcd-snapshot save` to confirm.
    references:
      - https://docs.k3s.io/cli/etcd-snapshot
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=warning msg="Unable to initialize S3 client: Access Denied."
      - fires: false
        quiet: true
        because: it was saved
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Saving etcd snapshot to /var/lib/rancher/k3s/server/db/snapshots/etcd-snapshot-node-a-1740823200"
      - fires: true
        log: |
          level=error msg="Failed to take scheduled snapshot: failed to get etcd-snapshot-dir: stat /backup/etcd: no such file or directory"
      - fires: false
        because: another program takes snapshots too
        log: |
          [pod/backup-0/backup] failed to take etcd snapshot: context deadline exceeded

  - id: k3s.settings-invalid
    title: k3s or RKE2 refuses its configuration
    component: k3s
    severity: critical
    scope: node
    match:
      - text:
          - 'invalid flag use; '
          - invalid datastore endpoint
          - Cannot configure unknown flannel backend
          - only https:// URLs are supported
          - invalid cluster-dns address
          - invalid node-external-ip
          - invalid value provided for --profile flag
          - multus must be used alongside another primary cni
          - no-deploy flag is deprecated
          - invalid egress-selector-mode
          - embedded registry mirror requires embedded containerd
      - level: fatal
        pattern:
          - 'invalid (?:cluster-cidr|service-cidr|node-ip|tls-min-version|tls-cipher-suites)[ :]'
          - 'Invalid value \S+ for --(?:cni|ingress-controller) flag: must be one of'
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes:
      - {signature: [k3s.start-failed, systemd.unit-failing], scope: pod}
    explanation: >-
      A flag or a key in config.yaml has an invalid value, has been removed, or conflicts with another, so the service
      exits at each start or never finishes starting.
    checks:
      - 'sudo grep -v -e token -e secret -e datastore-endpoint /etc/rancher/*/config.yaml; systemctl cat k3s k3s-agent # on the node'
    fixes:
      - Correct the setting that the line names, and restart the service.
    references:
      - https://docs.k3s.io/installation/configuration
    tests:
      - fires: true
        log: |
          time="2025-03-01T10:00:00Z" level=fatal msg="invalid flag use; --server is required with --disable-etcd"
      - fires: false
        quiet: true
        because: an unknown key is skipped
        log: |
          time="2025-03-01T10:00:00Z" level=warning msg="Unknown flag --colour found in config.yaml, skipping"
      - fires: true
        log: |
          level=fatal msg="invalid node-ip: invalid ip format ''"
      - fires: true
        log: |
          level=fatal msg="invalid tls-min-version: unknown tls version \"1.3\""
      - fires: true
        log: |
          level=fatal msg="Invalid value weave for --cni flag: must be one of calico,canal,cilium,flannel"
      - fires: true
        log: |
          level=fatal msg="Error: embedded registry mirror requires embedded containerd"
      - fires: false
        because: it was corrected
        log: |
          level=fatal msg="invalid egress-selector-mode all"
          level=info msg="k3s is up and running"

  - id: k3s.bootstrap-data-missing
    title: The k3s or RKE2 server's datastore holds no bootstrap data for its token
    component: k3s
    severity: critical
    match:
      text: no bootstrap data found in datastore
    fatal: true
    recovery:
      - {text: [k3s is up and running, rke2 is up and running, agent is up and running, Running kubelet --]}
    causes: [k3s.start-failed]
    explanation: >-
      The datastore exists, but the cluster's CAs and keys cannot be found in it. The first start was interrupted before
      they were saved, the datastore was emptied or damaged, or the token is not this cluster's.
    checks:
      - 'sudo sh -c ''ls -lR /var/lib/rancher/*/server/db /var/lib/rancher/*/server/token'' # on the node'
    fixes:
      - Start it with the cluster's original token, or restore a snapshot.
      - Only on a server that never held a cluster, move server/db away and start again. That discards all cluster data.
    references: [https://docs.k3s.io/datastore/backup-restore]
    tests:
      - fires: true
        log: |
          level=fatal msg="Error: preparing server: failed to bootstrap cluster data: failed to reconcile with local datastore: no bootstrap data found in datastore - check server token value and verify datastore integrity"
      - fires: false
        quiet: true
        because: every start compares them
        log: |
          level=info msg="Reconciling bootstrap data between datastore and disk"

  - id: k3s.restore-input-missing
    title: The etcd restore lacks its snapshot file or the cluster's token
    component: k3s
    severity: critical
    match:
      text:
        - 'etcd: snapshot path does not exist'
        - 'etcd: snapshot path must be a file'
        - please pass --token to complete the restoration
    fatal: true
    recovery:
      - {text: [cluster membership has been reset, k3s is up and running, rke2 is up and running]}
    causes: [k3s.start-failed]
    explanation: >-
      Nothing has been restored. --cluster-reset-restore-path takes the path of a local file, and a bare name only for
      S3. A new host also needs the token of the server that took the snapshot, which decrypts the keys in it.
    checks:
      - 'sudo sh -c ''ls -l /var/lib/rancher/*/server/db/snapshots /var/lib/rancher/*/server/token'' # on the node'
    fixes:
      - >-
        Repeat the restore with the snapshot's full path and the original `--token`. A restore discards every change
        made since the snapshot.
    references: [https://docs.k3s.io/cli/etcd-snapshot]
    tests:
      - fires: true
        log: |
          level=fatal msg="starting kubernetes: preparing server: start managed database: etcd: snapshot path does not exist: nightly-cp-a-1740823200"
      - fires: true
        log: |
          level=fatal msg="/var/lib/rancher/k3s/server/token does not exist, please pass --token to complete the restoration"
      - fires: false
        because: the next try worked
        log: |
          level=fatal msg="/var/lib/rancher/k3s/server/token does not exist, please pass --token to complete the restoration"
          level=info msg="Managed etcd cluster membership has been reset, restart without --cluster-reset flag now."

  - id: k3s.roles-not-yet-applied
    title: K3s read its node before it had applied its own RBAC roles
    component: k3s
    severity: info
    match:
      pattern: 'Error getting the node object: nodes "[^"]*" is forbidden: User "system:(?:k3s|rke2)-controller"'
    explanation: On a first start the roles come from manifests that K3s applies a moment later, and the read is retried.
    references: [https://docs.k3s.io/architecture]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 edge-1 k3s[904]: level=error msg="Error getting the node object: nodes \"edge-1\" is forbidden: User \"system:k3s-controller\" cannot get resource \"nodes\" in API group \"\" at the cluster scope"
      - fires: false
        because: a workload is refused
        log: |
          E0301 10:00:00.000000 1 main.go:40] nodes "edge-1" is forbidden: User "system:serviceaccount:shop:cart" cannot get resource "nodes"
