version: 1
signatures:
  - id: rancher.agent-cannot-reach-server
    title: The Rancher agent cannot reach the Rancher server{{ with .url }} at {{ . }}{{ end }}
    component: cattle-cluster-agent
    severity: critical
    precedence: exact
    match:
      pattern: '(?<url>https://[^\s/]+)/ping is not accessible'
    fatal: true
    recovery:
      - {text: /ping is accessible}
    explanation: >-
      The agent's first request to {{ .url }} fails, so the cluster shows as unavailable in Rancher. The name does not
      resolve inside the cluster (DNS), or a firewall or proxy blocks the connection.
    checks:
      - kubectl -n cattle-system logs -l app=cattle-cluster-agent --tail=20
    fixes:
      - Make Rancher's server-url resolvable and reachable from pods, through DNS or `hostAliases`.
    references: [https://github.com/rancher/rancher]
    tests:
      - fires: true
        log: |
          ERROR: https://rancher.corp.test/ping is not accessible (Could not resolve host: rancher.corp.test)
      - fires: false
        because: it is reachable
        log: |
          INFO: https://rancher.corp.test/ping is accessible

  - id: rancher.agent-ca-mismatch
    title: The Rancher agent does not trust the Rancher server's certificate
    component: cattle-cluster-agent
    severity: critical
    precedence: exact
    match:
      text:
        - does not match given --ca-checksum
        - Certificate chain is not complete, please check if all needed intermediate
        - Strict CA verification is enabled but encountered error finding root CA
    fatal: true
    recovery:
      - {text: Connecting to proxy}
    explanation: >-
      The CA checksum that the agent was given does not match Rancher's cacerts setting, or the served chain lacks an
      intermediate or comes from a different CA. Rancher's certificate was probably replaced.
    checks:
      - 'kubectl get settings.management.cattle.io cacerts -o jsonpath=''{.value}'' | openssl x509 -noout -subject -dates # in Rancher''s own cluster'
    fixes:
      - Serve the full chain, put its CA in Rancher's tls-ca Secret, and redeploy the agent with the new checksum.
    references: [https://github.com/rancher/rancher]
    tests:
      - fires: true
        log: |
          ERROR: Configured cacerts checksum (1f2e) does not match given --ca-checksum (9a8b)
      - fires: false
        because: the checksum fits
        log: |
          INFO: Value from https://rancher.corp.test/v3/settings/cacerts is an x509 certificate

  - id: rancher.agent-disconnected
    title: Rancher has no connection to the cluster's agent
    component: rancher
    severity: critical
    precedence: general
    scope: cluster
    match:
      text:
        - cluster agent disconnected
        - cluster agent is not ready
        - waiting for cluster agent to connect
    for: 5m
    caused_by:
      - rancher.agent-cannot-reach-server
      - rancher.agent-ca-mismatch
    explanation: >-
      cattle-cluster-agent is not running in the downstream cluster, or cannot keep a websocket to Rancher's server URL:
      DNS, a proxy or load balancer, or an untrusted certificate. The workloads are unaffected.
    checks:
      - 'kubectl -n cattle-system logs -l app=cattle-cluster-agent --tail=50 # in the downstream cluster'
    fixes:
      - >-
        Start cattle-cluster-agent if it is not running. Otherwise make Rancher's server URL resolve from pods, let
        websockets through the proxy or load balancer, or correct the CA, as the agent's log says.
    references:
      - https://ranchermanager.docs.rancher.com/troubleshooting/other-troubleshooting-tips/kubernetes-resources
    tests:
      - fires: true
        log: |
          Cluster health check failed: cluster agent is not ready
      - fires: false
        quiet: true
        because: it connects
        log: |
          time="2025-03-01T10:00:00Z" level=info msg="Connecting to proxy" url="wss://rancher.example/v3/connect"
