version: 1
# A client's failure names its target as `host` (a name), `addr` (IP:port) and `port`, as far as the line gives them.
patterns:
  TARGET_IP: '(?<addr>(?:%{IPV4}|\[[0-9a-f:.]+\]):%{PORT:port})'
  TARGET_NAME: '(?<host>[\w*][\w.*-]*)'
  TARGET: '(?:%{TARGET_IP}|%{TARGET_NAME}:%{PORT:port})\b'
  # Java prints a socket address as name/ip:port, and either half may be missing.
  TARGET_JAVA: '(?:%{TARGET_NAME}?/(?:%{TARGET_IP}|<unresolved>:%{PORT:port})|%{TARGET})'
  TARGET_URL: '[a-z][a-z0-9+]*://(?:[^\s/@"]*@)?(?:%{TARGET_IP}|%{TARGET_NAME}(?::%{PORT:port})?)'
  UPSTREAM_WAY: '(?:%{WAY}|(?<refused>Errno::ECONNREFUSED)|(?<timeout>connect timed out|timeout expired|ConnectTimeout)|(?<no_route>Host is unreachable)|(?<unknown>Name or service not known|Name does not resolve|No address associated|nodename nor servname))'
  UPSTREAM_THEN_WAY: '(?:.{0,300}?%{UPSTREAM_WAY})?'
  # Only a client's own port is ephemeral. A server logs the same of clients that went away.
  UPSTREAM_RESET: 'read tcp \S+:[3-6]\d{4}->(?<addr>%{IPV4}:(?<port>\d{2,4}|[12]\d{4})): read: (?<reset>connection reset by peer)'
signatures:
  - id: upstream.unreachable
    title: >-
      {{ or .workload "An application" }} cannot reach {{ if .host }}{{ .host }}{{ with .port }}:{{ . }}{{ end }}{{ else
      }}{{ or .addr "another service" }}{{ end }}{{ if .refused }}: the connection is refused{{ else if .timeout }}: the
      connection times out{{ else if .no_route }}: there is no route to it{{ else if .reset }}: the connection is
      reset{{ else if .unknown }}: the name does not resolve{{ end }}
    severity: warning
    confidence: medium
    precedence: general
    match:
      record: log
      pattern:
        # Go, and gRPC in Go. The name, if any, comes before the address that was dialled.
        - '(?:"https?://|`host=|\{Addr: "|\d \()(?![\d.]+[:/" )])%{TARGET_NAME}[:/" )].{0,400}?dial tcp[46]? %{TARGET_IP}: (?:\w+: )?%{WAY}'
        - 'dial tcp[46]? %{TARGET}: (?:\w+: )?%{WAY}'
        - 'dial tcp:? lookup %{TARGET_NAME}(?: on \S+)?: (?<unknown>no such host)'
        - '"https?://(?![\d.]+[:/"])%{TARGET_NAME}[^"]*": %{UPSTREAM_RESET}'
        - '%{UPSTREAM_RESET}'
        # gRPC in other languages.
        - 'failed to connect to all addresses; last error: \w+: ipv[46]:%{TARGET_IP}%{UPSTREAM_THEN_WAY}'
        - '(?<unknown>(?:Name resolution failed for target|DNS resolution failed for)) (?:dns:/*)?%{TARGET}'
        # Java: Netty, Apache HttpClient, Spring, Feign, JDBC, Kafka and Lettuce.
        - '(?:(?<refused>Connection refused)|(?<timeout>connection timed out)(?: after \d+ ms)?|(?<no_route>No route to host)): %{TARGET_NAME}?/%{TARGET_IP}'
        - 'Connect to (?:https?://)?%{TARGET} (?:\[(?:[^\]/]*/%{IPV4:addr})?[^\]]*\] )?failed: %{UPSTREAM_WAY}'
        - 'I/O error on [A-Z]+ request for "%{TARGET_URL}[^"]*": ?%{UPSTREAM_WAY}'
        - '(?:(?<refused>Connection refused)|(?<timeout>connect timed out))(?: \([\w ]+\))? executing [A-Z]+ %{TARGET_URL}'
        - 'Connection to %{TARGET} (?<refused>refused)\. Check that the hostname'
        - 'Connection to node -?\d+ \(%{TARGET_JAVA}\) could not be established'
        - '(?:ConnectException|ConnectionException|NpgsqlException)(?: \(\w+\))?: (?:Failed|Unable) to connect to %{TARGET_JAVA}%{UPSTREAM_THEN_WAY}'
        - 'Socket fail to connect to (?:host:)?(?:address=\(host=%{TARGET_NAME}\)\(port=%{PORT:port}\)|%{TARGET})%{UPSTREAM_THEN_WAY}'
        - 'The TCP/IP connection to the host %{TARGET_NAME}, port %{PORT:port} has failed%{UPSTREAM_THEN_WAY}'
        - 'address=%{TARGET}, type=UNKNOWN, state=CONNECTING, exception=\{com\.mongodb\.MongoSocket%{UPSTREAM_THEN_WAY}'
        - '(?<unknown>java\.net\.UnknownHostException): (?:Failed to resolve '')?%{TARGET_NAME}'
        # Python: urllib3, aiohttp, asyncio, redis-py, PyMongo and Celery.
        - 'ConnectionPool\(host=''%{TARGET_NAME}'', port=%{PORT:port}\): Max retries exceeded.{0,600}?%{UPSTREAM_WAY}'
        - 'Cannot connect to host %{TARGET} ssl:\S+ \[(?:%{UPSTREAM_WAY}|Connect call failed|None)'
        - '(?:(?<refused>Errno 111)\] )?Connect call failed \(''(?<host>%{IP})'', %{PORT:port}'
        - 'Error -?\d+ connecting to %{TARGET}\.%{UPSTREAM_THEN_WAY}'
        - '(?:ServerSelectionTimeoutError|AutoReconnect): %{TARGET}: (?:\[Errno -?\d+\] %{UPSTREAM_WAY}|(?<timeout>timed out))'
        - 'Cannot connect to (?:amqps?|rediss?)://(?:[^\s/@"]*@)?%{TARGET}%{UPSTREAM_THEN_WAY}'
        # libpq, the MySQL clients and librdkafka, under any language.
        - 'connection to server at "%{TARGET_NAME}"(?: \((?:%{IP:addr}|[^)]*)\))?, port %{PORT:port} failed: %{UPSTREAM_WAY}'
        - 'Is the server running on host "%{TARGET_NAME}"(?: \((?:%{IP:addr}|[^)]*)\))? and accepting(?:\s+TCP/IP connections on port %{PORT:port})?'
        - '(?<unknown>could not translate host name) "%{TARGET_NAME}" to address: (?!Temporary|Try again)'
        - 't connect to (?:MySQL )?server on ''(?:%{TARGET}|%{TARGET_NAME})''(?: \((?:(?<refused>111)|(?<timeout>110|timed out)|(?<no_route>113)|\[Errno -?\d+\] %{UPSTREAM_WAY}))?'
        - '(?<unknown>Unknown (?:MySQL )?server host) ''%{TARGET_NAME}'
        - 'Connect to ipv[46]#%{TARGET_IP} failed: %{WAY}'
        - 'Could not connect to Redis at %{TARGET}: %{UPSTREAM_WAY}'
        # Node.js, undici and Prisma. Node.js prints an IPv6 address without brackets.
        - 'connect (?:(?<refused>ECONNREFUSED)|(?<timeout>ETIMEDOUT)|(?<no_route>EHOSTUNREACH|ENETUNREACH)) (?:%{TARGET}|(?<addr>%{IP}:%{PORT:port}))'
        - '(?<unknown>getaddrinfo ENOTFOUND) %{TARGET_NAME}'
        - '(?<timeout>Connect Timeout Error) \(attempted address(?:es)?: %{TARGET}'
        - 't reach database server at `%{TARGET_NAME}`?:`?%{PORT:port}'
        # .NET and Predis.
        - '(?:(?<refused>Connection refused)|(?<timeout>Connection timed out)|(?<no_route>No route to host)|(?<unknown>Name or service not known)) (?:\(|\[tcp://|(?=%{IPV4}:))%{TARGET}'
        - 'UnableToConnect on %{TARGET}'
        # Ruby.
        - '(?:Failed to open TCP connection to|Error connecting to Redis on) %{TARGET}%{UPSTREAM_THEN_WAY}'
        - '%{WAY} - connect\(2\) for (?:"%{TARGET_NAME}" port %{PORT:port}|%{TARGET})'
        # Rust's reqwest.
        - 'error sending request for url \(%{TARGET_URL}.{0,400}?(?:tcp connect error|dns error)%{UPSTREAM_THEN_WAY}'
        # curl, and PHP through it.
        - 'Failed to connect to %{TARGET_NAME} port %{PORT:port}(?: after \d+ ms)?: (?:%{UPSTREAM_WAY}|Could(?:n.t| not) connect)'
        - '(?<unknown>getaddrinfo for) %{TARGET_NAME} failed: Name'
        # NGINX.
        - '\(\d+: (?:%{WAY}|(?<no_route>Host is unreachable))\) while connecting to upstream.*?upstream: "%{TARGET_URL}'
        - ' %{TARGET_NAME} (?<unknown>could not be resolved \(3: Host not found)'
      # Short patterns, the commonest first: one long alternation is slow on every line of an outage.
      except:
        # Kubernetes' own parts, and the calls that they make, have signatures of their own.
        - ':(?:2379|2380|4001|6443|6444|16443|6784|9099|9345|102[45]\d|150[012]\d)\b(?![:.]\d)'
        - '(?:\.1|\.129|::1\])(?::|'', port=)443\b'
        - '%{API_PATH}'
        - 'tcp \S+:53\b'
        - '(?<! on )169\.254\.|kubernetes\.default|/healthz\b'
        - 'probe (?:failed|errored|for )'
        - '(?:calling|admission|conversion) webhook'
        - 'failing or missing response|trying to reach(?: service|: )|error dialing backend'
        - 'connect to the server: |cluster unreachable|\[WARNING Hostname\]|could not fetch a Kubernetes version'
        - 'pull(?:ing)? ?(?:and unpack )?image|ImagePull|failed to resolve (?:reference|image)'
        - '/v2/(?:"|\S*(?:manifests|blobs)/)|pinging \w+ registry|Error response from daemon'
        - 'pod ?sandbox|\bCNI\b|(?:add|del) cmd: |Network gRPC call'
        - '(?:Mount|Attach|Map)Volume\.|provision volume'
        - 'memberlist|proxyconnect|error (?:forwarding|copying from)'
        # A program works without its telemetry and its check for updates.
        - '(?::|port[= ])(?:4317|4318|6831|8125|8126|9411|14250|14268)\b'
        - '(?:traces|metrics|logs) export: |export (?:span|traces|metrics)|failed to upload metrics'
        - '//(?:stats|telemetry|analytics)\.[a-z]+\.(?:org|com|io)\b|check(?:ing)? for (?:new )?(?:updates|version)'
        - 'level"?[=:] ?"?debug'
      where: >-
        level != "fatal" && !(component in ["etcd", "kube-apiserver", "kube-controller-manager",
        "cloud-controller-manager", "kube-scheduler", "kube-proxy", "kubelet", "kubeadm", "containerd", "crio", "docker",
        "dockerd", "coredns", "calico", "cilium", "flannel", "ingress-nginx", "metrics-server", "hyperkube", "k3s"])
    by: [host, addr, port]
    for: 2m
    causes:
      - {signature: [pod.crash-loop, pod.probe-failed, pod.not-ready, container.database-unreachable], scope: pod}
    caused_by:
      - {signature: [dns.name-not-found, dns.lookup-failed], scope: pod}
    explanation: >-
      {{ if .refused }}Nothing listens there. The server is down or still starting, its Service has no ready pod, or the
      port is wrong.{{ else if .reset }}The other side accepts the connection and then drops it. The server is crashing
      or overloaded, one side expects TLS, or a mesh policy rejects the caller.{{ else if .unknown }}DNS has no record of
      the name. It is misspelt, the Service is missing or in another namespace, or a headless Service has no ready
      pod.{{ else if or .timeout .no_route }}Packets get no answer. A NetworkPolicy or firewall drops them, the address
      belongs to a pod that is gone, or the network between the nodes is broken.{{ else }}The server is down, its Service
      has no ready pod, a NetworkPolicy blocks the port, or the address is wrong.{{ end }} In a pod, localhost is only
      that pod.
    checks:
      - 'kubectl get services,endpointslices -A -o wide # whose address is it, and has it ready pods?'
      - kubectl get networkpolicies -A
    fixes:
      - Bring that server up, open the path to it, or correct its address in this program's settings.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        says: 'cannot reach cart.shop.svc:80: the connection is refused'
        log: |
          ERROR page failed: Get "http://cart.shop.svc/": dial tcp 10.100.8.8:80: connect: connection refused
      - fires: true
        says: 'cannot reach 10.100.8.8:5432: the connection times out'
        log: |
          {"level":"ERROR","msg":"query failed","err":"dial tcp 10.100.8.8:5432: i/o timeout"}
      - fires: true
        says: 'cannot reach cart.shop.svc:7070'
        log: |
          grpc: addrConn.createTransport failed to connect to {Addr: "cart.shop.svc:7070"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 10.100.8.8:7070: i/o timeout"
      - fires: true
        says: 'cannot reach db:5432'
        log: |
          failed to connect to `host=db user=cart database=shop`: dial error (dial tcp 10.100.8.8:5432: connect: connection refused)
      - fires: true
        says: 'cannot reach 10.100.8.8:7070'
        log: |
          rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.8.8:7070: connect: no route to host"
      - fires: true
        says: 'cannot reach 10.100.8.8:80: the connection is reset'
        log: |
          read tcp 10.44.0.7:54648->10.100.8.8:80: read: connection reset by peer
      - fires: true
        says: 'cannot reach 10.100.8.8:7070'
        log: |
          failed to connect to all addresses; last error: UNKNOWN: ipv4:10.100.8.8:7070: Failed to connect to remote host: Connection refused
      - fires: true
        says: 'cannot reach cart:7070: the name does not resolve'
        log: |
          Error: 14 UNAVAILABLE: Name resolution failed for target dns:cart:7070
      - fires: true
        says: 'cannot reach cart:8080'
        log: |
          io.netty.channel.AbstractChannel$AnnotatedConnectException: Connection refused: cart/10.100.8.8:8080
      - fires: true
        says: 'cannot reach cart:8080: the connection times out'
        log: |
          org.apache.http.conn.ConnectTimeoutException: Connect to cart:8080 [cart/10.100.8.8] failed: connect timed out
      - fires: true
        says: 'cannot reach cart:8080'
        log: |
          ResourceAccessException: I/O error on GET request for "http://cart:8080/items": Connection refused
      - fires: true
        says: 'cannot reach db:5432'
        log: |
          org.postgresql.util.PSQLException: Connection to db:5432 refused. Check that the hostname and port are correct and that the postmaster is accepting TCP/IP connections.
      - fires: true
        says: 'cannot reach kafka:9092'
        log: |
          WARN [Producer clientId=cart] Connection to node -1 (kafka/10.100.8.8:9092) could not be established. Broker may not be available.
      - fires: true
        says: 'cannot reach redis:6379'
        log: |
          io.lettuce.core.RedisConnectionException: Unable to connect to redis/<unresolved>:6379
      - fires: true
        says: 'cannot reach cart:8080: the connection is refused'
        log: |
          HTTPConnectionPool(host='cart', port=8080): Max retries exceeded with url: /items (Caused by NewConnectionError('Failed to establish a new connection: [Errno 111] Connection refused'))
      - fires: true
        says: 'cannot reach redis:6379'
        log: |
          redis.exceptions.ConnectionError: Error 111 connecting to redis:6379. Connection refused.
      - fires: true
        says: 'cannot reach mongo:27017'
        log: |
          pymongo.errors.ServerSelectionTimeoutError: mongo:27017: [Errno 111] Connection refused, Timeout: 30s
      - fires: true
        says: 'cannot reach db.data.svc:5432'
        log: |
          psycopg2.OperationalError: connection to server at "db.data.svc" (10.100.8.8), port 5432 failed: Connection refused
      - fires: true
        says: 'cannot reach db:3306: the connection is refused'
        log: |
          ERROR 2003 (HY000): Can't connect to MySQL server on 'db:3306' (111)
      - fires: true
        says: 'cannot reach 10.100.8.8:6379'
        log: |
          Error: connect ECONNREFUSED 10.100.8.8:6379
      - fires: true
        says: 'cannot reach ::1:5432'
        log: |
          Error: connect ECONNREFUSED ::1:5432
      - fires: true
        says: 'cannot reach cart:8080'
        log: |
          System.Net.Http.HttpRequestException: Connection refused (cart:8080)
      - fires: true
        says: 'cannot reach 10.100.8.8:5432'
        log: |
          Npgsql.NpgsqlException (0x80004005): Failed to connect to 10.100.8.8:5432
      - fires: true
        says: 'cannot reach cart:80'
        log: |
          Errno::ECONNREFUSED (Failed to open TCP connection to cart:80 (Connection refused - connect(2) for "cart" port 80))
      - fires: true
        says: 'cannot reach cart:8080'
        log: |
          error sending request for url (http://cart:8080/items): error trying to connect: tcp connect error: Connection refused (os error 111)
      - fires: true
        says: 'cannot reach cart:80'
        log: |
          cURL error 7: Failed to connect to cart port 80 after 2 ms: Couldn't connect to server
      - fires: true
        says: 'cannot reach 10.100.8.8:8080'
        log: |
          [pod/edge-6d5f7c9b8d-x2k4q/edge] 2026/03/01 10:00:00 [error] 7#7: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 10.7.0.9, upstream: "http://10.100.8.8:8080/"
      - fires: true
        under: dns.name-not-found
        log: |
          ERROR dial tcp: lookup db.shop.svc on 10.100.0.10:53: no such host
      - fires: false
        quiet: true
        excerpt: false
        because: the server was restarting
        log: |
          2026-03-01T10:00:00Z ERROR dial tcp 10.100.8.8:5432: connect: connection refused
          2026-03-01T10:00:02Z ERROR dial tcp 10.100.8.8:5432: connect: connection refused
          2026-03-01T10:00:04Z ERROR dial tcp 10.100.8.8:5432: connect: connection refused
          2026-03-01T10:01:00Z INFO serving
      - fires: false
        quiet: true
        because: a client went away
        log: |
          read tcp 10.44.0.7:8080->10.44.1.9:51234: read: connection reset by peer
      - fires: false
        because: it is the kubelet's probe
        log: |
          Readiness probe failed: Get "http://10.44.0.7:8080/ready": dial tcp 10.44.0.7:8080: connect: connection refused
      - fires: false
        because: it is the API server
        log: |
          dial tcp 10.20.0.4:6443: connect: connection refused
      - fires: true
        under: service.target-port-unserved
        excerpt: false
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8081}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          $ kubectl logs -n shop web-6d5f7c9b8d-x2k4q
          2026-03-01T10:00:01Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:02Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:03Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:30Z INFO served the home page
      - fires: false
        quiet: true
        excerpt: false
        because: it is a blip, and only another port of the Service is wrong
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports:
            - port: 80
              targetPort: 8080
            - port: 9090
              targetPort: metrics
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          $ kubectl logs -n shop web-6d5f7c9b8d-x2k4q
          2026-03-01T10:00:01Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:02Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:03Z ERROR page failed: dial tcp 10.96.4.7:80: connect: connection refused
          2026-03-01T10:00:30Z INFO served the home page
      - fires: true
        under: service.address-unknown
        excerpt: false
        log: |
          apiVersion: v1
          kind: Service
          metadata:
            name: cart
            namespace: shop
            uid: 5b1e
          spec:
            clusterIP: 10.96.4.7
            selector: {app: cart}
            ports: [{port: 80, targetPort: 8080}]
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
            labels: {app: cart}
          spec:
            nodeName: node-a
            containers:
            - name: cart
              ports: [{containerPort: 8080}]
          status:
            phase: Running
            conditions: [{type: Ready, status: "True"}]
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            namespace: shop
          spec:
            replicas: 1
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                - name: web
                  env: [{name: CART_ADDR, value: 'carts:80'}]
          status:
            replicas: 1
            readyReplicas: 1
          $ kubectl logs -n shop web-6d5f7c9b8d-x2k4q
          2026-03-01T10:00:01Z ERROR page failed: dial tcp: lookup carts on 169.254.20.10:53: no such host
          2026-03-01T10:00:02Z ERROR page failed: dial tcp: lookup carts on 169.254.20.10:53: no such host
          2026-03-01T10:00:03Z ERROR page failed: dial tcp: lookup carts on 169.254.20.10:53: no such host
          2026-03-01T10:00:30Z INFO served the home page

  - id: upstream.proxy-cannot-connect
    title: Envoy cannot connect to {{ or .host .addr }}, and answers 503
    severity: warning
    confidence: medium
    precedence: general
    quoted: true
    match:
      record: log
      pattern: '^\[[\dTZ:.-]+\] "[A-Z]+ [^"]*" 503 (?:URX,)?UF(?:,URX)? upstream_reset_before_response_started\{(?:remote_)?connection_(?:failure|timeout).*" "%{TARGET_NAME}(?::\d+)?" "%{TARGET_IP}"'
    by: [host, port]
    for: 2m
    explanation: >-
      The proxy has an endpoint for the route, but the connection to it fails. The pod does not listen on that port or
      listens only on localhost, a NetworkPolicy blocks it, or only one side expects mutual TLS.
    checks:
      - >-
        kubectl get pods -A -o wide | grep -wF "$(echo {{ .addr }} | sed -E 's/:[0-9]+$//')" # which pod is it?
    fixes:
      - Correct the Service's targetPort, the listen address or the TLS mode.
    references: [https://www.envoyproxy.io/docs/envoy/latest/configuration/observability/access_log/usage]
    tests:
      - fires: true
        says: cart.shop
        log: |
          [2026-03-01T10:00:00.000Z] "GET /items HTTP/1.1" 503 UF upstream_reset_before_response_started{remote_connection_failure,delayed_connect_error:_111} - "-" 0 152 1 - "-" "curl/8.5.0" "5f1c" "cart.shop:8080" "10.44.0.7:8080" inbound|8080|| - 10.44.0.7:8080 10.44.1.9:51234 - default
      - fires: false
        quiet: true
        because: the application itself answered
        log: |
          [2026-03-01T10:00:00.000Z] "GET /items HTTP/1.1" 503 - via_upstream - "-" 0 152 1 - "-" "curl/8.5.0" "5f1c" "cart.shop:8080" "10.44.0.7:8080"

  - id: upstream.connect-failed
    title: '{{ or .workload "An application" }} cannot connect to a service that its error does not name'
    severity: warning
    confidence: low
    precedence: fallback
    match:
      text:
        - 'java.net.ConnectException: Connection refused'
        - java.net.NoRouteToHostException
        - 'StatusRuntimeException: UNAVAILABLE: io exception'
        - 'ConnectionRefusedError: [Errno 111]'
        - 'ConnectError: [Errno 111]'
        - 'ConnectError: All connection attempts failed'
        - AggregateError [ECONNREFUSED]
        - 'SocketException (111): Connection refused'
        - 'name resolver error: produced zero addresses'
      except: 'localhost/127\.0\.0\.1:43\d\d|Failed to export|probe (?:failed|errored)|:2379\b'
    for: 3m
    causes:
      - {signature: [pod.crash-loop, pod.probe-failed, pod.not-ready], scope: pod}
    caused_by:
      - {signature: [upstream.unreachable, container.database-unreachable, dns.name-not-found, dns.lookup-failed], scope: pod}
    explanation: >-
      The server is down or not ready, its Service has no ready pod, or the address is wrong. Many clients fall back to
      localhost when their setting is missing. The frames below the error show which client it is.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --tail=60
      - kubectl get endpointslices -n {{ .namespace }}
    fixes:
      - Bring that server up, or correct its address in this program's settings.
    references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
    tests:
      - fires: true
        log: |
          ERROR price lookup failed: httpx.ConnectError: All connection attempts failed
      - fires: false
        quiet: true
        excerpt: false
        because: the server was restarting
        log: |
          2026-03-01T10:00:00Z WARN retrying: java.net.ConnectException: Connection refused
