version: 1
signatures:
  - id: vault.sealed
    title: Vault is sealed, and serves no secrets
    component: vault
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:\* |"errors": ?\["|error performing token check: )Vault is sealed'
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    for: 1m
    recovery: {text: vault is unsealed, scope: cluster}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Vault seals at every restart, and stays so until it is given its unseal keys or reaches its auto-unseal key.
    checks:
      - 'vault status # in each of Vault''s pods'
    fixes:
      - >-
        Run `vault operator unseal` in each pod, once for each key share up to the threshold, or restore its access to
        the auto-unseal key.
    references: [https://developer.hashicorp.com/vault/docs/concepts/seal]
    tests:
      - fires: true
        log: |
          Error making API request. URL: GET https://vault:8200/v1/secret/data/shop Code: 503. Errors: * Vault is sealed
      - fires: false
        quiet: true
        because: it was unsealed
        log: |
          2026-03-01T10:00:00.000Z [INFO]  core: vault is unsealed

  - id: vault.not-initialized
    title: A Vault server is neither initialised nor joined to a cluster
    component: vault
    severity: warning
    confidence: medium
    match:
      text:
        - security barrier not initialized
        - stored unseal keys are supported, but none were found
    for: 3m
    recovery: {text: vault is unsealed}
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      Its storage is empty. It is new, it has not joined the Raft cluster of the others, or it lost its volume or points
      at the wrong storage.
    checks:
      - 'vault status # in each of Vault''s pods; is any initialised?'
    fixes:
      - >-
        If another server has the data, join this one to it with `vault operator raft join`. If it had data, restore its
        storage. Run `vault operator init` only for a new Vault.
    references: [https://developer.hashicorp.com/vault/docs/concepts/seal]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
      - fires: false
        quiet: true
        because: it came up
        log: |
          2026-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
          2026-03-01T10:00:09.000Z [INFO]  core: vault is unsealed

  - id: vault.login-denied
    title: 'Vault refuses the login at auth/{{ .mount }}{{ with .why }}: {{ . }}{{ end }}'
    component: vault
    severity: warning
    match:
      pattern: 'URL: (?:PUT|POST) http[^\s\\]+?/v1/auth/(?<mount>[^\s\\]+?)/login(?:.{0,40}?Code: \d+\. Errors:.{0,12}?\* (?<why>[\w ,()-]{1,100}\w))?'
      except: 'Vault is sealed|active cluster node not found'
    by: [mount]
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    caused_by: [{signature: [vault.sealed, vault.no-leader], scope: pod}]
    explanation: >-
      The role does not exist, or is not bound to this service account, namespace or audience. A bare "permission
      denied" can also mean a wrong mount path, or that Vault itself cannot review the token.
    checks:
      - 'vault auth list; vault list auth/{{ .mount }}/role # then vault read the client''s role'
    fixes:
      - >-
        Correct the role's bindings or the client's role and mount path. For Kubernetes auth, Vault's reviewer needs
        system:auth-delegator.
    references: [https://developer.hashicorp.com/vault/docs/auth/kubernetes]
    tests:
      - fires: true
        says: service account name not authorized
        log: |
          {"level":"error","error":"Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 403. Errors:\n\n* service account name not authorized"}
      - fires: false
        quiet: true
        because: it logged in
        log: |
          2026-03-01T10:00:00.000Z [INFO]  agent.auth.handler: authentication successful, sending token to sinks

  - id: vault.access-denied
    title: Vault's policies deny {{ or .component "a client" }} the path {{ .path }}
    severity: warning
    match:
      - pattern: 'URL: (?:GET|PUT|POST|LIST) http[^\s\\]+?/v1/(?!auth/[^\s\\]+/login)(?<path>[^\s\\?]+).{0,60}?Code: 403\. Errors:'
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The token has expired, or none of its policies grants this path. In a KV version 2 engine the policy's path has
      data/ after the mount.
    checks:
      - 'vault token capabilities {{ .path }} # with the client''s token'
    fixes:
      - Grant the path in the role's policy, or have the client log in again.
    references: [https://developer.hashicorp.com/vault/docs/concepts/policies]
    tests:
      - fires: true
        says: secret/data/shop
        log: |
          {"level":"error","error":"Error making API request.\n\nURL: GET http://vault:8200/v1/secret/data/shop\nCode: 403. Errors:\n\n* permission denied"}
      - fires: false
        quiet: true
        because: it rendered the secret
        log: |
          2026-03-01T10:00:00.000Z [INFO] (runner) rendered "(dynamic)" => "/vault/secrets/db"

  - id: vault.secret-missing
    title: Vault has no secret at {{ .path }}
    component: vault
    severity: warning
    match:
      - pattern: '(?:no secret exists at |empty response from Vault, path=")(?!auth/)(?<path>[\w./-]*\w)'
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    by: [path]
    for: 2m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      The agent keeps trying, and holds the pod in Init meanwhile. The Vault Secrets Operator leaves its Secret missing or
      unchanged.
    checks:
      - >-
        vault read -format=json {{ .path }} | jq '.data | keys' # with a token that may read it; prints no values
    fixes:
      - Write the secret, or correct the path in the pod's annotations or the VaultStaticSecret.
    references: [https://developer.hashicorp.com/vault/docs/deploy/kubernetes/injector]
    tests:
      - fires: true
        says: secret/data/shop
        log: |
          2026-03-01T10:00:00.000Z [WARN] (view) vault.read(secret/data/shop): no secret exists at secret/data/shop (retry attempt 4 after "2s")
      - fires: false
        quiet: true
        because: it rendered the secret
        log: |
          2026-03-01T10:00:00.000Z [INFO] (runner) rendered "(dynamic)" => "/vault/secrets/db"

  - id: vault.no-leader
    title: Vault's cluster has no active server
    component: vault
    severity: warning
    scope: cluster
    match:
      - text: local node not active but active cluster node not found
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    for: 1m
    causes: [{signature: [pod.crash-loop, pod.not-ready], scope: pod}]
    explanation: >-
      A majority of the Raft voters is down or sealed, or they cannot reach each other on port 8201.
    checks:
      - 'vault status # in each of Vault''s pods'
    fixes:
      - Start and unseal a majority of the servers.
    references: [https://developer.hashicorp.com/vault/docs/concepts/integrated-storage]
    tests:
      - fires: true
        log: |
          Code: 500. Errors: * local node not active but active cluster node not found
      - fires: false
        quiet: true
        because: it is a standby
        log: |
          2026-03-01T10:00:00.000Z [INFO]  core: entering standby mode

  - id: vault.seal-unavailable
    title: Vault cannot start, because it cannot use its auto-unseal key
    component: vault
    severity: warning
    match:
      pattern: '(?:error parsing Seal configuration|Error configuring seal ")'
    fatal: true
    recovery: {text: vault is unsealed}
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The KMS key or transit server cannot be reached, or Vault's identity may not use it.
    checks:
      - kubectl logs -n {{ .namespace }} {{ .pod }} --previous --tail=10
    fixes:
      - Restore the pod's cloud identity and its access to that same key. No other key opens the data.
    references: [https://developer.hashicorp.com/vault/docs/concepts/seal]
    tests:
      - fires: true
        log: |
          Error parsing Seal configuration: error fetching AWS KMS wrapping key information: AccessDeniedException
      - fires: false
        quiet: true
        because: it unsealed
        log: |
          2026-03-01T10:00:00.000Z [INFO]  core: unsealed with stored key

  - id: vault.audit-failing
    title: Vault refuses requests, because it cannot write to any audit device
    component: vault
    severity: critical
    match:
      text: no audit backend succeeded in logging the
    for: 30s
    explanation: >-
      Vault answers no request that it cannot record, so its clients get status 500. The audit volume is full or not
      writable, or the socket or syslog receiver is down.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep 'backend failed to log' | tail -3
      - kubectl -n {{ .namespace }} exec {{ .pod }} -- df -h
    fixes:
      - >-
        Expand the audit volume or bring the receiver back. After moving a full log aside, send Vault SIGHUP so that it
        opens a new one.
      - Once it serves again, enable a second audit device, so that one can fail.
    references: [https://developer.hashicorp.com/vault/docs/audit]
    tests:
      - fires: true
        log: |
          2026-03-01T10:00:00.000Z [ERROR] core: failed to audit request: path=secret/data/shop error="no audit backend succeeded in logging the request"
      - fires: false
        because: another device took the entry
        log: |
          2026-03-01T10:00:00.000Z [ERROR] audit: backend failed to log request: backend=socket/ error="broken pipe"

  - id: vault.memory-lock-refused
    title: Vault cannot start, because it may not lock its memory
    component: vault
    severity: warning
    match:
      text: 'Error initializing core: Failed to lock memory'
    fatal: true
    causes: [{signature: pod.crash-loop, scope: pod}]
    explanation: >-
      Vault calls mlock to keep secrets out of swap, which needs the IPC_LOCK capability. The container lacks it, or its
      limit on locked memory is too low.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].securityContext}'
      - 'swapon --show # on the node'
    fixes:
      - Add IPC_LOCK to the container's capabilities. If the nodes have no swap, set `disable_mlock = true` instead.
    references: [https://developer.hashicorp.com/vault/docs/configuration]
    tests:
      - fires: true
        log: |
          Error initializing core: Failed to lock memory: cannot allocate memory
      - fires: false
        because: another program carries on without the lock
        log: |
          Warning: Failed to lock memory: Operation not permitted

  - id: vault.join-failing
    title: A Vault server cannot join its Raft cluster{{ with .leader }} through {{ . }}{{ end }}
    component: vault
    severity: warning
    match:
      text: failed to get raft challenge
      pattern: '^(?:.*?leader_addr=(?<leader>%{URL}))?'
    # With retry_join, it also asks itself and the other servers that have not joined yet.
    for: 5m
    recovery: {text: successfully joined the raft cluster}
    causes: [{signature: [vault.not-initialized, pod.not-ready], scope: pod}]
    explanation: >-
      The server asks each `retry_join` address for a leader, and none takes it in. They are sealed, not initialised or
      out of reach, or their certificate is not trusted under that name. Until it joins, the cluster has one voter less.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} | grep -A8 'raft challenge' | tail -30
      - 'vault status # in each of Vault''s pods; is one unsealed and active?'
    fixes:
      - >-
        Unseal the server that has the data. For a certificate error, set `leader_ca_cert_file` and
        `leader_tls_servername` in `retry_join`.
    references: [https://developer.hashicorp.com/vault/docs/configuration/storage/raft]
    tests:
      - fires: true
        says: through https://vault-0.vault-internal:8200
        log: |
          2026-03-01T10:00:00.000Z [ERROR] core: failed to get raft challenge: leader_addr=https://vault-0.vault-internal:8200 error="error during raft bootstrap init call: context deadline exceeded"
      - fires: false
        quiet: true
        because: another address took it in
        log: |
          2026-03-01T10:00:00.000Z [ERROR] core: failed to get raft challenge: leader_addr=https://vault-2.vault-internal:8200 error="error during raft bootstrap init call: context deadline exceeded"
          2026-03-01T10:00:01.000Z [INFO]  core: successfully joined the raft cluster: leader_addr=https://vault-0.vault-internal:8200

  - id: vault.operator-login-denied
    title: 'Vault refuses the login of the Vault Secrets Operator at auth/{{ .mount }}{{ with .why }}: {{ . }}{{ end }}'
    component: vault
    severity: warning
    precedence: exact
    scope: cluster
    match:
      - pattern: '(?:Failed to sync the secret, horizon=|Failed to get Vault auth login: ).*?URL: (?:PUT|POST) http[^\s\\]+?/v1/auth/(?<mount>[^\s\\]+?)/login.{0,40}?Code: 4\d\d\. Errors:(?:.{0,12}?\* (?<why>[\w ,()-]{1,100}\w))?'
        record: event
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    by: [mount, why]
    for: 2m
    explanation: >-
      The VaultAuth's role does not exist, or is not bound to its service account, namespace or audience. The operator
      logs in with that account in the secret's own namespace. A bare "permission denied" can also mean a wrong mount.
    checks:
      - kubectl get vaultauths -A -o yaml | grep -E 'name:|mount:|role:|serviceAccount:'
      - 'vault list auth/{{ .mount }}/role # then vault read the VaultAuth''s role'
    fixes:
      - Bind the role to that service account and namespace, or correct the VaultAuth.
    references: [https://developer.hashicorp.com/vault/docs/deploy/kubernetes/vso]
    tests:
      - fires: true
        says: 'auth/kubernetes: namespace not authorized'
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 403. Errors:\n\n* namespace not authorized"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: false
        because: Vault is sealed
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 503. Errors:\n\n* Vault is sealed"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}

  - id: vault.sync-failed
    title: 'The Vault Secrets Operator cannot sync the Secret {{ .secret }}{{ with .why }}: {{ . }}{{ end }}'
    component: vault
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - pattern: 'Failed to sync the secret, horizon=[\w.]+, err=(?:.*?/v1/(?<path>[^\s\\?]+).{0,60}?Errors:(?:.{0,12}?\d+ errors? occurred:)?.{0,12}?\* )?(?<why>[^\n\\]{1,160})|Secret sync error, horizon='
        record: event
      - object: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
        state: failing
        message: SecretSynced
    let:
      secret: 'field("spec.destination.name") == nil ? name : field("spec.destination.name").text'
    by: [path, why]
    for: 3m
    causes:
      - {signature: config.secret-missing, same: [secret]}
      - {signature: api.resource-failing, scope: pod}
    caused_by: ['*']
    explanation: >-
      The operator cannot reach Vault, log in, read the path or write the Secret. The Secret is missing or keeps its old
      value.
    checks:
      - kubectl -n {{ .namespace }} describe {{ .object }}
      - kubectl get vaultconnections,vaultauths -A
    fixes:
      - Correct the address in the VaultConnection, the role in the VaultAuth, or the path, as the error says.
    references: [https://developer.hashicorp.com/vault/docs/deploy/kubernetes/vso]
    tests:
      - fires: true
        says: 'db-env: Put "http://vault:8200/v1/auth/kubernetes/login": dial tcp 10.96.1.4:8200: connect: connection refused'
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Put \"http://vault:8200/v1/auth/kubernetes/login\": dial tcp 10.96.1.4:8200: connect: connection refused"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: true
        under: vault.sealed
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 503. Errors:\n\n* Vault is sealed"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: true
        under: vault.operator-login-denied
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 403. Errors:\n\n* service account name not authorized"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: true
        under: vault.access-denied
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: GET http://vault:8200/v1/kv/data/shop\nCode: 403. Errors:\n\n* permission denied"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: true
        under: vault.secret-missing
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=empty response from Vault, path=\"kv/data/shop\""}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: true
        under: vault.no-leader
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "False", reason: Synced, message: "Failed to sync the secret, horizon=5s, err=Error making API request.\n\nURL: PUT http://vault:8200/v1/auth/kubernetes/login\nCode: 500. Errors:\n\n* local node not active but active cluster node not found"}
            - {type: Ready, status: "False", reason: Ready, message: VaultStaticSecretReady}
      - fires: false
        quiet: true
        because: it is synced
        log: |
          apiVersion: secrets.hashicorp.com/v1beta1
          kind: VaultStaticSecret
          metadata: {name: db, namespace: shop}
          spec: {destination: {name: db-env}}
          status:
            conditions:
            - {type: SecretSynced, status: "True", reason: Synced, message: "Secret synced, horizon=58s"}
            - {type: Ready, status: "True", reason: Ready, message: VaultStaticSecretReady}
