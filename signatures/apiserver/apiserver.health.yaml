version: 1
signatures:
  - id: apiserver.health-check-failed
    title: The API server fails its {{ .check }} health check
    component: kube-apiserver
    severity: warning
    scope: cluster
    precedence: fallback
    confidence: medium
    match:
      pattern: '\[-\](?<check>poststarthook/(?:rbac|start-|scheduling|bootstrap|apiservice|crd-|priority|built-in)[\w/-]*|informer-sync|autoregister-completion) failed'
    for: 2m
    lasts: 2m
    causes: [kubeadm.phase-failed]
    caused_by:
      - {signature: [apiserver.storage-unavailable, etcd.not-responding, etcd.unreachable], scope: cluster}
      - {signature: '*', scope: pod}
    explanation: >-
      The API server has not finished starting, so it reports itself unready. For a few seconds that is normal. When
      it lasts, it usually cannot read or write etcd, or a webhook blocks the objects that it creates at start.
    checks:
      - kubectl get --raw '/readyz?verbose'
      - 'sudo crictl logs --tail=60 "$(sudo crictl ps -aq --name kube-apiserver --latest)" # on a control-plane node'
    fixes:
      - >-
        If the API server's log shows errors from etcd, restore etcd. If it names a webhook, bring that webhook's pods
        back. Otherwise correct the first error after its start.
    references:
      - https://kubernetes.io/docs/reference/using-api/health-checks/
    tests:
      - fires: true
        says: rbac/bootstrap-roles
        log: |
          [-]poststarthook/rbac/bootstrap-roles failed: reason withheld
      - fires: false
        quiet: true
        because: the check passes
        log: |
          [+]poststarthook/rbac/bootstrap-roles ok

  - id: apiserver.overloaded
    title: The API server is overloaded and sheds requests
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      - text:
          - the server has received too many requests and has asked us
          - Too many requests, please try again later
        except: 'storage is \(re\)initializing'
      - pattern: 'Error from server \(TooManyRequests\)'
    for: 2m
    causes: [leader-election.lost, controller.cache-sync-timeout, apiserver.not-responding]
    explanation: >-
      It answers 429 because its in-flight limit or an API Priority and Fairness queue is full. Usually one client
      floods it with lists, or slow etcd makes every request hold its seat for longer.
    checks:
      - kubectl get --raw /debug/api_priority_and_fairness/dump_priority_levels
      - kubectl get --raw /metrics | grep apiserver_flowcontrol_rejected_requests_total
    fixes:
      - >-
        Stop or throttle the noisy client with a FlowSchema. Raise `--max-requests-inflight` only if the control plane
        has capacity to spare.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/flow-control/
    tests:
      - fires: true
        log: |
          Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later (get pods)
      - fires: false
        quiet: true
        because: the client limits itself
        log: |
          I0301 10:00:00.000000 1 main.go:40] Waited for 1.2s due to client-side throttling, not priority and fairness, request: GET:https://10.100.0.1:443/apis/apps/v1

  - id: apiserver.service-range-full
    title: The cluster has no free Service address or node port
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      pattern: 'failed to allocate a (?:serviceIP|nodePort): range is full'
    for: 30s
    explanation: >-
      Every ClusterIP of the Service CIDR, or every port of the node port range, is allocated, so no new Service can
      be created.
    checks:
      - kubectl get services -A --no-headers | wc -l
    fixes:
      - Delete unused Services, add a ServiceCIDR object, or widen `--service-node-port-range`.
    references:
      - https://kubernetes.io/docs/tasks/network/extend-service-ip-ranges/
    tests:
      - fires: true
        log: |
          Internal error occurred: failed to allocate a serviceIP: range is full
      - fires: false
        because: a pod range
        log: |
          failed to allocate for range 0: no IP addresses available in range set

  - id: apiserver.service-address-refused
    title: '{{ with .named }}The Service {{ . }}{{ else }}A Service{{ end }} asks for an address or node port that it cannot have'
    severity: warning
    scope: cluster
    match:
      text:
        - provided port is already allocated
        - provided IP is already allocated
        - is not in the valid range. The range of valid
      pattern: '^(?:.*?Service "(?<named>[^"]+)" is invalid)?'
    for: 2m
    explanation: >-
      The fixed clusterIP or nodePort is in use by another Service, or lies outside the cluster's Service CIDR or node
      port range.
    checks:
      - 'kubectl get services -A -o wide # who has the address or port?'
    fixes:
      - Choose a free value inside the range, or leave the field out.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
    tests:
      - fires: true
        says: The Service cart
        log: |
          The Service "cart" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated
      - fires: false
        because: the range is full
        log: |
          failed to allocate a serviceIP: range is full

  - id: apiserver.service-range-changed
    title: Existing Services lie outside the API server's Service CIDR
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern: 'is not within (?:the|any|any configured) service CIDR.{0,80}?please recreate'
    for: 3m
    explanation: >-
      --service-cluster-ip-range was changed, or differs between API servers, after these Services were given their
      ClusterIPs.
    checks:
      - 'sudo grep service-cluster-ip-range /etc/kubernetes/manifests/*.yaml # on a control-plane node'
    fixes:
      - Restore the former range, or recreate those Services, which changes their addresses.
    references:
      - https://kubernetes.io/docs/tasks/network/reconfigure-default-service-ip-ranges/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] the cluster IP 10.96.0.10 for service kube-dns/kube-system is not within the service CIDR 10.100.0.0/16; please recreate
      - fires: false
        quiet: true
        because: it repairs that by itself
        log: |
          E0301 10:00:00.000000 1 main.go:40] the ClusterIP [IPv4]: 10.100.0.1 for Service default/kubernetes is not allocated; repairing
      - fires: true
        log: |
          Warning  ClusterIPOutOfRange  20s (x9 over 30m)  ipallocator-repair-controller  Cluster IP [IPv4]: 10.97.0.9 is not within any configured Service CIDR; please recreate service

  - id: apiserver.audit-failing
    title: The API server cannot write its audit events{{ with .backend }} to the {{ . }} backend{{ end }}
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern: 'Error in audit plugin ''(?<backend>\w+)'''
    for: 2m
    explanation: >-
      Audit records are being lost: the log file's directory is full, read-only or not mounted, or the audit webhook
      is down. In blocking mode requests slow down or fail as well.
    checks:
      - 'sudo grep audit- /etc/kubernetes/manifests/kube-apiserver.yaml; df -h /var/log # on a control-plane node'
    fixes:
      - Make the audit log path writable, or restore the webhook's receiver.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Error in audit plugin 'log' affecting 1 audit events: can't open new logfile: open /var/log/audit.log: read-only file system
      - fires: false
        quiet: true
        because: a setting
        log: |
          I0301 10:00:00.000000 1 main.go:40] FLAG: --audit-log-path="/var/log/audit.log"

  - id: apiserver.loopback-cert-expired
    title: The API server has run so long that its internal loopback certificate has expired
    component: kube-apiserver
    severity: critical
    scope: node
    precedence: exact
    match:
      pattern: 'https://(?:\[::1\]|localhost):\d+/api.*?x509: certificate has expired.*? is after'
      where: component == "kube-apiserver"
    for: 1m
    causes: [apiserver.health-check-failed, apiserver.not-responding]
    explanation: >-
      It makes this certificate in memory at start, valid for about a year in most releases, and kubeadm's renewal
      does not touch it. Its own controllers and admission plugins can no longer call it.
    checks:
      - 'ps -o lstart= -C kube-apiserver # on a control-plane node'
      - 'sudo kubeadm certs check-expiration # on a control-plane node'
    fixes:
      - Restart kube-apiserver, one instance at a time, after checking that the certificates on disk are still valid.
      - For a static pod, run `sudo crictl ps -q --name '^kube-apiserver$' | xargs sudo crictl stop` on its node.
    references:
      - https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/serving_with_loopback.go
    tests:
      - fires: true
        log: |
          [pod/kube-apiserver-cp-a/kube-apiserver] E0301 10:00:00.000000 1 main.go:40] Get "https://[::1]:6443/api/v1/namespaces": x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z
      - fires: false
        because: an outside client
        log: |
          Unable to connect to the server: x509: certificate has expired or is not yet valid

  - id: apiserver.resource-version-ahead
    title: '{{ or .component "A client" }} asks for a newer resource version than the API server has'
    severity: warning
    scope: cluster
    confidence: medium
    match:
      text: Too large resource version
      # The API server's own object count asks for the newest version of resources that never change.
      except: Error getting keys
    for: 5m
    explanation: >-
      The API server's watch cache is behind the client. For a moment after a switch between API servers that is
      normal. If it lasts, etcd was restored from a backup and its revision went back, or an old client-go never
      relists.
    checks:
      - >-
        kubectl get --raw '/api/v1/namespaces?limit=1' | jq -r .metadata.resourceVersion # lower than the one that the client asks for?
    fixes:
      - Restart the client. After an etcd restore, restart the API servers, kubelets and controllers too.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/#resource-versions
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Failed to list *v1.Pod: Timeout: Too large resource version: 9100, current: 4200
      - fires: false
        quiet: true
        because: an expired watch
        log: |
          W0301 10:00:00.000000 1 main.go:40] watch of *v1.Pod ended with: too old resource version: 4200 (9100)
      - fires: false
        quiet: true
        because: its own statistics, with an etcd that sends no progress notices
        log: |
          I0301 10:00:00.000000 1 stats.go:143] "Error getting keys" err="Timeout: Too large resource version: 920, current: 4"

  - id: apiserver.stored-version-unserved
    title: Stored objects are in {{ or .version "an API version" }}, which their CRD no longer defines
    component: kube-apiserver
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'request to convert CR (?:from|to) an invalid group/version(?:: (?<version>\S+\w))?'
        - 'must appear in spec\.versions'
        - 'was previously a storage version, and must remain in spec\.versions'
    for: 2m
    causes: [controller.cache-sync-timeout]
    explanation: >-
      A CRD upgrade or downgrade drops a version{{ with .version }} ({{ . }}){{ end }} in which objects are still
      stored in etcd, so they cannot be read or the new CRD is refused.
    checks:
      - kubectl get crds -o custom-columns=NAME:.metadata.name,STORED:.status.storedVersions
    fixes:
      - >-
        Apply a CRD that has both versions, rewrite every object so that it is stored in the new one, then remove the
        old one from status.storedVersions.
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/#upgrade-existing-objects-to-a-new-stored-version
    tests:
      - fires: true
        says: shop.test/v1alpha1
        log: |
          E0301 10:00:00.000000 1 main.go:40] failed to list shop.test/v1, Kind=Cart: request to convert CR from an invalid group/version: shop.test/v1alpha1
      - fires: false
        quiet: true
        because: it is served
        log: |
          I0301 10:00:00.000000 1 main.go:40] Adding GroupVersion shop.test v1 to ResourceManager
      - fires: true
        log: |
          The CustomResourceDefinition "carts.shop.example" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": missing from spec.versions; v1beta1 was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in v1beta1

  - id: apiserver.requests-abandoned
    title: The API server keeps running out of time for requests
    component: kube-apiserver
    severity: warning
    scope: cluster
    precedence: general
    confidence: medium
    match:
      text: 'http: Handler timeout'
    # Each request that a client cancels leaves three such lines, and healthy clusters have a few.
    threshold: {count: 12, within: 2m}
    for: 1m
    lasts: 2m
    recovery:
      - {pattern: '%{ETCD_SERVING}', scope: cluster, settle: 30s}
    explanation: >-
      Request after request reaches its timeout, or its client's, before the answer is ready. Usually etcd is slow, a
      webhook or an aggregated API hangs, or the control-plane node is overloaded.
    checks:
      - kubectl get --raw '/readyz?verbose' --request-timeout=10s
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=500 | grep -i 'post-timeout activity'
    fixes:
      - >-
        If the etcd check fails, restore etcd. If the requests that time out are all writes of one kind, repair the
        webhook that handles it; if all of one API group, its APIService. Otherwise give the API server more CPU and
        memory.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:04.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:08.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:12.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:16.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:20.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:24.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:28.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:32.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:36.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:40.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:44.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
      - fires: false
        quiet: true
        because: one client gave up
        log: |
          E0301 10:00:00.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
          E0301 10:00:00.000000 1 writers.go:135] apiserver was unable to write a fallback JSON response: http: Handler timeout

  - id: apiserver.watch-cache-stuck
    title: The API server cannot fill its cache of a resource from storage
    component: kube-apiserver
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - text: storage is (re)initializing
      - pattern: 'cacher \((?<resource>[^)]+)\): unexpected ListAndWatch error'
        except: 'context canceled|has been compacted'
    for: 3m
    threshold: {count: 3, within: 5m}
    caused_by:
      - webhook.conversion-failed
      - encryption.read-failed
      - encryption.key-missing
      - etcd.object-undecodable
      - apiserver.stored-version-unserved
      - etcd.unreachable
      - etcd.not-responding
      - etcd.no-leader
    explanation: >-
      Lists and watches of that resource get 429 until the first list from etcd succeeds. That takes seconds after a
      start. If it lasts, a conversion webhook is down, a stored object cannot be decoded or decrypted, or etcd is
      failing.
    checks:
      - kubectl -n kube-system logs -l component=kube-apiserver --tail=-1 | grep ListAndWatch
    fixes:
      - >-
        If the API server's line names a conversion webhook, bring its pods back. If it cannot decrypt, restore the
        encryption key. If it times out, restore etcd.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] failed to list *v1.Widget: storage is (re)initializing
          W0301 10:00:20.000000 1 main.go:40] failed to list *v1.Widget: storage is (re)initializing
          W0301 10:00:50.000000 1 main.go:40] failed to list *v1.Widget: storage is (re)initializing
      - fires: false
        quiet: true
        because: once, as the server starts
        log: |
          W0301 10:00:00.000000 1 main.go:40] failed to list *v1.Widget: storage is (re)initializing

  - id: apiserver.slow-requests
    title: Requests to the API server take many seconds
    component: kube-apiserver
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: 'Trace\[\d+\]: .*?\(total time: (?<took>%{DURATION})\)'
      except: 'Reflector ListAndWatch|DeltaFIFO|iptables|watch=true|"Proxy via'
      where: seconds(took) >= 5
    for: 2m
    threshold: {count: 3, within: 5m}
    causes:
      - apiserver.not-responding
      - leader-election.lost
    caused_by:
      - etcd.*
      - kine.*
      - webhook.call-failed
      - webhook.failing-open
      - apiserver.overloaded
    explanation: >-
      The API server traces its slow requests, and these take over five seconds. The time is nearly always spent in etcd
      or the SQL datastore (disk or network latency); otherwise in an admission webhook, or on a host short of CPU.
    checks:
      - kubectl get --raw /metrics | grep etcd_request_duration_seconds_sum | sort -k2 -g | tail
      - >-
        kubectl -n kube-system logs -l component=kube-apiserver --tail=2000 | grep 'Trace\[' | tail -20 # which step takes the time?
    fixes:
      - >-
        If the slow step is etcd's, move etcd to a faster disk or stop the client that lists the most. If it is a
        webhook, repair that or lower its `timeoutSeconds`.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/system-metrics/
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] Trace[11]: "Update" url:/api/v1/nodes/node-a (total time: 7001ms):
          I0301 10:00:00.000000 1 main.go:40] Trace[12]: "Get" url:/api/v1/nodes/node-b (total time: 9200ms):
          I0301 10:00:00.000000 1 main.go:40] Trace[13]: "List" url:/api/v1/pods (total time: 12500ms):
      - fires: false
        quiet: true
        because: a second now and then is ordinary
        log: |
          I0301 10:00:00.000000 1 main.go:40] Trace[11]: "Update" url:/api/v1/nodes/node-a (total time: 701ms):
          I0301 10:00:00.000000 1 main.go:40] Trace[12]: "Get" url:/api/v1/nodes/node-b (total time: 920ms):
          I0301 10:00:00.000000 1 main.go:40] Trace[13]: "List" url:/api/v1/pods (total time: 1250ms):

  - id: apiserver.service-address-duplicate
    title: Two Services hold the same address or node port{{ with .taken }}, {{ . }}{{ end }}
    severity: warning
    scope: cluster
    match:
      text: was assigned to multiple services
      pattern: '^(?:.*?(?<taken>\d[\d.]*) for service)?'
    for: 3m
    explanation: >-
      The API server's repair loop found one address on several Services, usually after an etcd restore or API servers
      with different ranges. Traffic to it reaches only one of them.
    checks:
      - kubectl get services -A --sort-by=.spec.clusterIP
    fixes:
      - >-
        Save the Service that the line names first, then delete and recreate it. That changes its address, and that of
        its load balancer if it has one.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
    tests:
      - fires: true
        says: 10.96.4.5
        log: |
          E0301 10:00:00.000000 1 main.go:40] the cluster IP [IPv4]:10.96.4.5 for service cart/shop was assigned to multiple services; please recreate
      - fires: false
        quiet: true
        because: it repairs a missing allocation itself
        log: |
          E0301 10:00:00.000000 1 main.go:40] the cluster IP [IPv4]:10.96.4.5 for service cart/shop is not allocated; repairing
