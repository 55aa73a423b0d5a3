version: 1
signatures:
  - id: client.no-kubeconfig
    title: A client has no kubeconfig, and so does not know where the API server is
    severity: warning
    match:
      pattern:
        - 'The connection to the server localhost:8080 was refused'
        - 'http://localhost(?::8080)?(?:%{API_PATH}|/version|/api\b).*?%{WAY_REFUSED}'
        - 'invalid configuration: no configuration has been provided'
        - 'Missing or incomplete configuration info'
    for: 30s
    caused_by:
      - {signature: [apiserver.start-failed, apiserver.storage-unavailable, etcd.unreachable], scope: node}
      - {signature: [kubeadm.kubelet-not-healthy, kubeadm.control-plane-timeout], scope: node}
    explanation: >-
      With no configuration kubectl and client-go fall back to localhost:8080, the insecure port that API servers no
      longer open. This user has no ~/.kube/config (sudo and worker nodes have none), KUBECONFIG is unset, or no
      context is selected. It says nothing about the cluster's health.
    checks:
      - kubectl config current-context; echo "$KUBECONFIG"; ls -l ~/.kube/config
    fixes:
      - >-
        Copy /etc/kubernetes/admin.conf (/etc/rancher/k3s/k3s.yaml on k3s) to ~/.kube/config, set KUBECONFIG, or fetch
        credentials with your cloud's CLI.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
    tests:
      - fires: true
        log: |
          The connection to the server localhost:8080 was refused - did you specify the right host or port?
      - fires: false
        because: it has an address
        log: |
          The connection to the server 10.20.0.5:6443 was refused - did you specify the right host or port?
      - fires: true
        under: kubeadm.kubelet-not-healthy
        log: |
          [kubelet-check] It seems like the kubelet isn't running or healthy.
          The connection to the server localhost:8080 was refused - did you specify the right host or port?

  - id: client.kubeconfig-unreadable
    title: The kubeconfig {{ .path }} cannot be read
    severity: warning
    match:
      pattern:
        - 'error loading config file "%{QUOTED:path}'
        - 'unable to read (?:client-cert|client-key|certificate-authority) %{PATH:path} for'
    for: 30s
    recovery: {pattern: '%{API_CLIENT_WORKS}'}
    explanation: >-
      The file, or a certificate that it refers to, is missing, is not valid YAML, or belongs to root while the client
      runs as another user without permission to read it.
    checks:
      - 'id; ls -l {{ .path }} # where the error was logged'
    fixes:
      - >-
        Copy it to ~/.kube/config and make yourself its owner, or fetch a fresh one. Do not make an admin kubeconfig
        readable by everyone.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    tests:
      - fires: true
        says: admin.conf
        log: |
          error: error loading config file "/etc/kubernetes/admin.conf": open /etc/kubernetes/admin.conf: permission denied
      - fires: false
        quiet: true
        because: it was read
        log: |
          I0301 10:00:00.000000 1 main.go:40] Config loaded from file: /etc/kubernetes/admin.conf
      - fires: false
        quiet: true
        because: a new node has no certificate until it has joined
        log: |
          E0301 10:00:00.000000 812 bootstrap.go:241] unable to read existing bootstrap client config from /etc/kubernetes/kubelet.conf: invalid configuration: unable to read client-cert /var/lib/kubelet/pki/kubelet-client-current.pem for default-auth
          I0301 10:00:01.000000 812 kubelet_node_status.go:76] "Successfully registered node" node="w-1"
          I0301 10:00:02.000000 812 kubelet.go:2346] "Starting kubelet main sync loop"

  - id: client.credential-plugin-failed
    title: The kubeconfig's credential plugin{{ with .plugin }} {{ . }}{{ end }} fails, so the client has no token
    severity: warning
    match:
      pattern:
        - 'getting credentials: exec(?: plugin)?: (?:executable (?<plugin>\S+))?'
        - 'exec plugin: invalid apiVersion'
        - 'exec plugin is configured to use API version'
        - 'auth plugin has been removed'
        - 'no Auth Provider found for name'
    for: 30s
    explanation: >-
      The kubeconfig logs in by running {{ or .plugin "a helper such as aws, gke-gcloud-auth-plugin or kubelogin" }}.
      That is not installed or not on PATH, its cloud session has expired, or it and the kubeconfig use an
      authentication API version (v1alpha1) that this client has dropped.
    checks:
      - kubectl config view --minify -o jsonpath='{.users[0].user.exec.command} {.users[0].user.exec.args} {.users[0].user.exec.apiVersion}'
    fixes:
      - Install or upgrade the plugin, log in to the cloud again, and regenerate the kubeconfig.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/#client-go-credential-plugins
    tests:
      - fires: true
        says: kubelogin
        log: |
          Unable to connect to the server: getting credentials: exec: executable kubelogin not found
      - fires: false
        because: the server refused the token
        log: |
          error: You must be logged in to the server (Unauthorized)

  - id: client.token-not-mounted
    title: '{{ or .component "A pod" }} has no service account token to call the API with'
    severity: warning
    match:
      pattern:
        - '/secrets/kubernetes\.io/serviceaccount/(?:token|ca\.crt|namespace): (?:no such file|permission denied)'
        - 'KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
      except: 'falling back|fall back|assuming|Skipping'
    for: 1m
    explanation: >-
      The in-cluster configuration is missing or unreadable. automountServiceAccountToken is false on the pod or its
      account, the ServiceAccount admission plugin is off, a non-root user cannot read the token, or the program is
      not running in a pod at all.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -iE 'automount|serviceaccount'
    fixes:
      - >-
        Set `automountServiceAccountToken: true` (and an fsGroup for a non-root user), or pass a kubeconfig when
        running outside the cluster.
    references:
      - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory
      - fires: false
        quiet: true
        because: the usual notice
        log: |
          W0301 10:00:00.000000 1 main.go:40] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.

  - id: client.kind-not-served
    title: The cluster does not serve {{ or .kind "a resource" }}{{ with .version }} in {{ . }}{{ end }}
    severity: warning
    precedence: general
    match:
      pattern:
        - '(?:Is the CRD installed|(?:ensure|make sure) (?:that )?(?:the )?CRDs are installed|required CRDs? (?:is |are )?(?:missing|not found|not installed))'
        - 'no matches for kind "%{QUOTED:kind}"(?: in (?:version|group) "%{QUOTED:version})?'
        - 'if kind is a CRD, it should be installed before'
        - 'failed to list (?<kind>\*[\w.]+): the server could not find the requested resource'
        - 'the server could not find the requested resource \(post (?<kind>\w+\.[\w.-]+)\)'
      except: 'PartialObjectMetadata'
    for: 3m
    causes:
      - {signature: [controller.cache-sync-timeout, coredns.not-ready], scope: pod}
    explanation: >-
      Either this Kubernetes release has removed that API version (or is too old to have it), so that the client or
      manifest is incompatible with it, or the CustomResourceDefinition is not installed.
    checks:
      - kubectl api-resources{{ if ne .kind "<kind>" }} | grep -i {{ .kind }}{{ end }}; kubectl version
    fixes:
      - Install the CRDs first, or upgrade the controller, chart or manifest to an apiVersion that the cluster serves.
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    tests:
      - fires: true
        log: |
          ERROR shop_operator: cannot list carts: 404. Is the CRD installed?
      - fires: true
        says: Cart
        log: |
          error: unable to recognize "cart.yaml": no matches for kind "Cart" in version "shop.test/v1"
      - fires: false
        quiet: true
        because: it still works
        log: |
          Warning: batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
      - fires: true
        says: carts.shop.example
        log: |
          E0301 10:00:00.000000 1 server.go:40] "Reconciler error" err="the server could not find the requested resource (post carts.shop.example)"

  - id: client.annotation-too-long
    title: '{{ with .named }}{{ $.what }} {{ . }}{{ else }}An object{{ end }} is too large for client-side apply'
    severity: warning
    match:
      pattern: '(?:(?<what>\w+) "(?<named>[^"]+)" is invalid: )?metadata\.annotations: Too long: (?:must have at most|may not be more than)'
    for: 1m
    explanation: >-
      kubectl apply stores a copy of the whole object in the last-applied-configuration annotation, and annotations
      are limited to 256 KiB. Large CRDs and ConfigMaps exceed that size.
    checks:
      - 'kubectl apply --server-side --dry-run=server -f . # in the manifest''s folder'
    fixes:
      - Use `kubectl apply --server-side` (ServerSideApply=true in Argo CD).
    references:
      - https://kubernetes.io/docs/reference/using-api/server-side-apply/
    tests:
      - fires: true
        says: CustomResourceDefinition carts.shop.test is too large
        log: |
          The CustomResourceDefinition "carts.shop.test" is invalid: metadata.annotations: Too long: must have at most 262144 bytes
      - fires: false
        because: a name
        log: |
          The Service "x" is invalid: metadata.name: Too long: must have at most 63 bytes

  - id: client.field-immutable
    title: An update{{ with .named }} of {{ $.what }} {{ . }}{{ end }} changes {{ or .field "a field" }}, which cannot be changed
    severity: warning
    precedence: general
    match:
      pattern:
        - '(?:(?<what>[\w.]+) "(?<named>[^"]+)" )?is invalid: (?:(?<field>[\w.]+): )?.*?field is immutable'
        - 'updates to statefulset spec for fields other than'
        - 'pod updates may not change fields other than'
        - 'is invalid: .*?(?:field can not be less than (?:previous value|status\.capacity)|is immutable after creation|may not change once set|cannot change roleRef|updates to (?:parameters|provisioner|reclaimPolicy) are forbidden)'
    for: 10m
    explanation: >-
      Selectors, a Job's template, a Service's clusterIP, a StatefulSet's volume claims and most of a pod are
      immutable once created, so the API server rejects the whole update.
    checks:
      - 'kubectl diff -f . # in the manifest''s folder'
    fixes:
      - >-
        Restore the old value, or delete and recreate the object, which stops its pods unless you pass
        `--cascade=orphan`. Never do that to a claim, a volume or a CRD before you have saved its data, which goes with
        it.
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#label-selector-updates
    tests:
      - fires: true
        says: of Deployment cart changes spec.selector
        log: |
          The Deployment "cart" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
      - fires: false
        quiet: true
        because: a conflict
        log: |
          Operation cannot be fulfilled on deployments.apps "cart": the object has been modified; please apply your changes to the latest version and try again
      - fires: true
        log: |
          The ClusterRoleBinding "cart" is invalid: roleRef: Invalid value: rbac.RoleRef{Name:"view"}: cannot change roleRef

  - id: client.not-an-api-server
    title: The address in the kubeconfig answers, but not as a Kubernetes API server
    severity: warning
    confidence: medium
    match:
      pattern:
        - 'get current server API group list: (?:the server could not find the requested resource|.*?<html|invalid character|unknown$)'
        - 'couldn''t get version/kind; json parse error: invalid character ''<'''
      except: 'webhook'
    for: 1m
    explanation: >-
      Another web server, a login page or a proxy replies. The server address has the wrong port or path, or there is
      no kubeconfig and the client fell back to localhost:8080, where a program such as Jenkins listens.
    checks:
      - kubectl config view --minify | grep 'server:'
    fixes:
      - Correct `server:` in the kubeconfig, or set KUBECONFIG for the user that runs the client.
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] couldn't get current server API group list: the server could not find the requested resource
      - fires: false
        because: it wants credentials
        log: |
          E0301 10:00:00.000000 1 main.go:40] couldn't get current server API group list: the server has asked for the client to provide credentials

  - id: client.context-missing
    title: The kubeconfig has no {{ with .context }}context named {{ . }}{{ else }}such context, cluster or user{{ end }}
    severity: warning
    match:
      - text:
          - 'error: current-context is not set'
          - no context exists with the name
          - context was not found for specified context
          - no server found for cluster
          - cluster has no server defined
      - pattern: '(?:error|unreachable): context "(?<context>[^"]*)" does not exist'
    for: 30s
    explanation: >-
      The client does not know which cluster to call. The context was never set, was deleted or renamed, or is in
      another file than KUBECONFIG names. It says nothing about the cluster's health.
    checks:
      - kubectl config get-contexts
    fixes:
      - Select a context with `kubectl config use-context`, or fetch the cluster's kubeconfig again.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    tests:
      - fires: true
        log: |
          error: context "staging" does not exist
      - fires: false
        quiet: true
        because: it exists
        log: |
          Switched to context "staging".

  - id: client.apply-conflict
    title: A server-side apply conflicts with {{ or .manager "another manager" }}, which manages the same field
    severity: warning
    match:
      pattern: 'Apply failed with \d+ conflicts?: conflicts? with "(?<manager>[^"]*)'
    for: 2m
    causes:
      - {signature: helm.release-failed, scope: pod}
    explanation: >-
      The field is owned by {{ or .manager "another client" }}, which set a different value, so nothing was changed.
    checks:
      - 'kubectl get -f . -o yaml --show-managed-fields # in the manifest''s folder'
    fixes:
      - Leave the field out of the manifest, or take it over with `--force-conflicts`, which overwrites the other value.
    references:
      - https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
    tests:
      - fires: true
        says: helm
        log: |
          error: Apply failed with 1 conflict: conflict with "helm" using apps/v1: .spec.replicas
      - fires: false
        quiet: true
        because: an ordinary update race
        log: |
          E0301 10:00:00.000000 1 main.go:40] Operation cannot be fulfilled on pods "cart-0": the object has been modified; please apply your changes to the latest version and try again

  - id: client.version-skew
    title: The client and the server are too many versions apart
    severity: warning
    confidence: medium
    match:
      text:
        - failed to negotiate an api version
        - Error from server (NotAcceptable)
        - invalid object doesn't have additional properties
        - 'Error: incompatible versions client['
    for: 30s
    explanation: >-
      They do not agree on an API version or format. kubectl is supported only within one minor version of the API
      server, and Helm 2 must match Tiller. An older binary earlier in PATH is the usual reason.
    checks:
      - kubectl version; type -a kubectl
    fixes:
      - Install a client of the server's version.
    references:
      - https://kubernetes.io/releases/version-skew-policy/#kubectl
    tests:
      - fires: true
        log: |
          Error from server (NotAcceptable): unknown (get pods)
      - fires: false
        quiet: true
        because: only a warning
        log: |
          WARNING: version difference between client (1.33) and server (1.31) exceeds the supported minor version skew of +/-1

  - id: client.watch-expired
    title: A watch expired, and the client lists again
    severity: info
    scope: cluster
    precedence: general
    match:
      text:
        - too old resource version
        - The resourceVersion for the provided watch is too old
        - 'watch chan error: etcdserver: mvcc: required revision has been compacted'
    explanation: The API server keeps only a few minutes of history. A client that falls behind it starts again, and misses nothing.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/#efficient-detection-of-changes
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] watch of *v1.Pod ended with: too old resource version: 4200 (9100)
      - fires: false
        because: it is ahead
        log: |
          E0301 10:00:00.000000 1 main.go:40] Timeout: Too large resource version: 9100, current: 4200

  - id: client.watch-interrupted
    title: A watch was cut, and the client opens it again
    severity: info
    scope: cluster
    precedence: general
    match:
      text:
        - unable to decode an event from the watch stream
        - very short watch
        - Unexpected EOF during watch stream event decoding
        - 'http2: server sent GOAWAY and closed the connection'
    explanation: >-
      Long-lived connections end when an API server restarts or a load balancer drops idle ones. The client reconnects
      by itself.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/#efficient-detection-of-changes
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] watch of *v1.Pod ended with: very short watch: Unexpected watch close - watch lasted less than a second
      - fires: false
        because: it cannot reconnect
        log: |
          E0301 10:00:00.000000 1 main.go:40] Get "https://10.20.0.5:6443/api/v1/pods?watch=true": dial tcp 10.20.0.5:6443: connect: connection refused

  - id: client.update-conflict
    title: Two writers updated one object, and the loser retries
    severity: info
    scope: cluster
    precedence: general
    match:
      text: the object has been modified; please apply your changes
    explanation: >-
      This is optimistic concurrency at work: the controller reads the new version and tries again.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/#updates-to-existing-resources
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Operation cannot be fulfilled on pods "cart-0": the object has been modified; please apply your changes to the latest version and try again
      - fires: false
        because: the object is gone
        log: |
          E0301 10:00:00.000000 1 main.go:40] pods "cart-0" not found

  - id: client.throttled
    title: A client paces its own requests
    severity: info
    scope: cluster
    precedence: general
    match:
      text:
        - client-side throttling, not priority and fairness
        - Throttling request took
    explanation: >-
      Its own rate limit delayed a request, typically during discovery in a cluster with many CRDs. The API server
      refused nothing.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/flow-control/
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] Waited for 1.2s due to client-side throttling, not priority and fairness, request: GET:https://10.100.0.1:443/apis/apps/v1
      - fires: false
        because: the server refused
        log: |
          the server has received too many requests and has asked us to try again later

  - id: client.in-cluster-config
    title: A program uses its pod's service account
    severity: info
    scope: cluster
    precedence: general
    match:
      text: Neither --kubeconfig nor --master was specified
    explanation: >-
      Despite its wording, this is the normal way for a pod to find the API server. If the program fails afterwards,
      the reason is in a later line.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
      - fires: false
        because: it has no token
        log: |
          F0301 10:00:00.000000 1 main.go:40] open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory

  - id: client.deprecated-api
    title: A client uses an API version that is deprecated
    severity: info
    scope: cluster
    precedence: general
    match:
      pattern: 'is deprecated in v1\.\d+\+'
    explanation: >-
      The request succeeded. It will stop working in the release that the warning names, so upgrade the client before
      the cluster.
    checks:
      - kubectl get --raw /readyz
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    tests:
      - fires: true
        log: |
          W0301 10:00:00.000000 1 main.go:40] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
      - fires: false
        because: it is gone
        log: |
          no matches for kind "CronJob" in version "batch/v1beta1"

  - id: client.rate-limit-exhausted
    title: '{{ or .component "A client" }} runs out of time waiting for its own API rate limit'
    severity: warning
    precedence: general
    confidence: medium
    match:
      pattern: 'rate: Wait\(n=\d+\) would exceed context deadline'
    for: 3m
    caused_by:
      # A call that has used up its time on a slow server fails this way on the retry.
      - {signature: [apiserver.not-responding, apiserver.unreachable], scope: pod}
    causes:
      - {signature: leader-election.lost, scope: pod}
    explanation: >-
      It wants to send more requests than its client-side QPS and burst allow, so they are throttled until their
      deadline passes and never reach the API server. A long wait that was about to time out anyway ends the same way.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep -c 'client-side throttling'
    fixes:
      - Raise the client's `--kube-api-qps` and `--kube-api-burst`, or its timeout.
    references:
      - https://pkg.go.dev/k8s.io/client-go/rest#Config
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] client rate limiter Wait returned an error: rate: Wait(n=1) would exceed context deadline
      - fires: false
        quiet: true
        because: it only waited
        log: |
          I0301 10:00:00.000000 1 main.go:40] Waited for 1.2s due to client-side throttling, not priority and fairness
