version: 1
signatures:
  - id: external-secrets.sync-failed
    title: External Secrets cannot fetch {{ with .key }}the secret {{ . }}{{ else }}a secret{{ end }} from its provider
    component: external-secrets
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      - text:
          - could not get secret data from provider
          - could not get provider client
          - error retrieving secret at .data
          - error processing spec.data
        pattern: '^(?:.*?\(key: (?<key>[^)]+)\))?'
      - object: ExternalSecret.external-secrets.io
        state: failing
        message: Ready
        where: >-
          none(objects(field("spec.secretStoreRef.kind").text == "ClusterSecretStore" ? "ClusterSecretStore" : "SecretStore"),
          .name == field("spec.secretStoreRef.name").text && .state == "failing")
    let:
      secret: 'kind != "ExternalSecret" ? ref : field("spec.target.name") == nil ? name : field("spec.target.name").text'
    for: 3m
    causes: [{signature: config.secret-missing, same: [secret]}]
    caused_by: ['*']
    explanation: >-
      The SecretStore cannot log in to the vault, has no permission on the key, or the key does not exist. The Secret is
      missing or keeps its old value.
    checks:
      - kubectl get events -A --field-selector involvedObject.kind=ExternalSecret,type=Warning
      - kubectl get secretstores,clustersecretstores -A
    fixes:
      - Correct the store's credentials or the remote key that the ExternalSecret's events name.
    references: [https://github.com/external-secrets/external-secrets]
    tests:
      - fires: true
        log: |
          Warning  UpdateFailed  9s  external-secrets  error processing spec.data[0] (key: shop/db), err: the provider answered 500
      - fires: false
        because: it synced
        log: |
          Normal  Updated  5s  external-secrets  Updated Secret
      - fires: true
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'could not get secret data from provider'}
          ---
          apiVersion: external-secrets.io/v1
          kind: SecretStore
          metadata: {name: vault, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Valid, message: 'store validated'}
      - fires: true
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'could not get secret data from provider'}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: cart, namespace: shop}
          spec: {containers: [{name: cart}]}
          status:
            phase: Pending
            containerStatuses:
            - {name: cart, ready: false, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "db-login" not found'}}}
      - fires: false
        because: its store says more
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'could not get secret data from provider'}
          ---
          apiVersion: external-secrets.io/v1
          kind: SecretStore
          metadata: {name: vault, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: InvalidProviderConfig, message: 'unable to create client'}
      - fires: false
        quiet: true
        because: it is new, and its store may follow
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata:
            name: db
            namespace: shop
            creationTimestamp: '2026-03-01T09:59:00Z'
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'could not get secret data from provider'}
          ---
          apiVersion: v1
          kind: Node
          metadata: {name: worker-1}
          status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-01T10:00:00Z'}]}
      - fires: false
        quiet: true
        because: it synced
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: SecretSynced, message: 'secret synced'}

  - id: external-secrets.key-missing
    title: The secret {{ .key }} does not exist at External Secrets' provider
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern: 'error (?:processing spec\.data\[\d+\] \(key: |retrieving secret at \.data\[\d+\], key: )(?<key>[^\s,)]+).{0,20}?Secret does not exist'
    by: [key]
    for: 3m
    explanation: >-
      The store logs in, but finds nothing under this key. The Kubernetes Secret is missing or keeps its old value.
    checks:
      - kubectl get events -A --field-selector involvedObject.kind=ExternalSecret,type=Warning
    fixes:
      - Create {{ .key }} at the provider, or correct `remoteRef.key`, the store's region or its path.
    references: [https://external-secrets.io/latest/api/externalsecret/]
    tests:
      - fires: true
        says: shop/db
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  error processing spec.data[0] (key: shop/db), err: Secret does not exist
      - fires: false
        quiet: true
        because: it synced
        log: |
          Normal  Updated  5s  external-secrets  secret updated

  - id: external-secrets.store-missing
    title: An ExternalSecret names the {{ .kind }} {{ .store }}, which does not exist
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern: 'could not get (?<kind>(?:Cluster)?SecretStore) "(?<store>[^"]+)", \S+ "[^"]+" not found'
    by: [store]
    for: 3m
    explanation: >-
      A SecretStore serves only its own namespace, and `secretStoreRef.kind` defaults to SecretStore.
    checks:
      - kubectl get secretstores,clustersecretstores -A
    fixes:
      - 'Correct the name, or set `kind: ClusterSecretStore`.'
    references: [https://external-secrets.io/latest/api/externalsecret/]
    tests:
      - fires: true
        says: SecretStore vault
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  could not get SecretStore "vault", SecretStore.external-secrets.io "vault" not found
      - fires: false
        quiet: true
        because: it is valid
        log: |
          Normal  Valid  5s  secret-store  store validated

  - id: external-secrets.store-not-ready
    title: The secret store {{ .store }} is not ready, so no ExternalSecret that uses it is refreshed
    component: external-secrets
    severity: warning
    confidence: medium
    scope: cluster
    match:
      - pattern: '(?:ClusterSecretStore|the desired SecretStore|err: SecretStore|error":"SecretStore) "?(?<store>[\w.-]+)"? is not ready'
      - object: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
        state: failing
        cite: trouble
      - object: ExternalSecret.external-secrets.io
        state: failing
        where: >-
          trouble.message contains "provider" &&
          any(objects(field("spec.secretStoreRef.kind").text == "ClusterSecretStore" ? "ClusterSecretStore" : "SecretStore"),
          .name == field("spec.secretStoreRef.name").text && .state == "failing")
        cite: trouble
    let:
      store: 'kind == "ExternalSecret" ? field("spec.secretStoreRef.name").text : name'
      secret: 'kind != "ExternalSecret" ? ref : field("spec.target.name") == nil ? name : field("spec.target.name").text'
    by: [store]
    for: 3m
    causes: [{signature: config.secret-missing, same: [secret]}]
    caused_by:
      - {signature: [vault.login-denied, vault.sealed], scope: pod}
    explanation: >-
      The store failed its own validation: it cannot reach its provider, or cannot log in. Existing Secrets keep their
      values.
    checks:
      - kubectl describe secretstores,clustersecretstores -A | grep -A8 -E '^Name:|^Events:'
    fixes:
      - Correct the address or credentials that the store's events name.
    references: [https://external-secrets.io/latest/api/externalsecret/]
    tests:
      - fires: true
        says: vault
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  error processing spec.data[0] (key: shop/db), err: ClusterSecretStore "vault" is not ready
      - fires: false
        quiet: true
        because: it is valid
        log: |
          Normal  Valid  5s  secret-store  store validated
      - fires: true
        says: store vault
        log: |
          apiVersion: external-secrets.io/v1
          kind: SecretStore
          metadata: {name: vault, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "False", reason: InvalidProviderConfig, message: 'unable to create client'}
      - fires: true
        says: store vault
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {kind: ClusterSecretStore, name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'could not get secret data from provider'}
          ---
          apiVersion: external-secrets.io/v1
          kind: ClusterSecretStore
          metadata: {name: vault}
          status:
            conditions:
            - {type: Ready, status: "False", reason: InvalidProviderConfig, message: 'unable to create client'}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: cart, namespace: shop}
          spec: {containers: [{name: cart}]}
          status:
            phase: Pending
            containerStatuses:
            - {name: cart, ready: false, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "db-login" not found'}}}
      - fires: false
        quiet: true
        because: it is valid
        log: |
          apiVersion: external-secrets.io/v1
          kind: SecretStore
          metadata: {name: vault, namespace: shop}
          status:
            conditions:
            - {type: Ready, status: "True", reason: Valid, message: 'store validated'}

  - id: external-secrets.template-failed
    title: An ExternalSecret's template cannot be rendered
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      text: 'could not apply template:'
    for: 3m
    explanation: >-
      It uses a key that was not fetched, or a function fails on the value. Helm consumes the braces of a template
      unless they are escaped.
    checks:
      - kubectl get events -A --field-selector involvedObject.kind=ExternalSecret,type=Warning
    fixes:
      - Correct `spec.target.template`. A key with a dash needs `index . "the-key"`.
    references: [https://external-secrets.io/latest/guides/templating/]
    tests:
      - fires: true
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  could not apply template: could not execute template: unable to execute template at key url: map has no entry for key "host"
      - fires: false
        quiet: true
        because: it synced
        log: |
          Normal  Updated  5s  external-secrets  secret updated

  - id: external-secrets.target-owned
    title: Two ExternalSecrets write to one Secret
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      - text: is owned by another ExternalSecret
      - {object: ExternalSecret.external-secrets.io, state: failing, message: Ready}
    lasts: 1h
    explanation: >-
      With `creationPolicy: Owner` only the first may write it.
    checks:
      - kubectl get externalsecrets -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,TARGET:.spec.target.name
    fixes:
      - 'Give each its own target, or use `creationPolicy: Merge` in the second.'
    references: [https://external-secrets.io/latest/guides/ownership-deletion-policy/]
    tests:
      - fires: true
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  secret is owned by another ExternalSecret: db
      - fires: false
        quiet: true
        because: it synced
        log: |
          Normal  Created  5s  external-secrets  secret created
      - fires: true
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "False", reason: SecretSyncedError, message: 'target is owned by another ExternalSecret'}
      - fires: false
        quiet: true
        because: it synced
        log: |
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata: {name: db, namespace: shop}
          spec: {secretStoreRef: {name: vault}, target: {name: db-login}}
          status:
            conditions:
            - {type: Ready, status: "True", reason: SecretSynced, message: 'secret synced'}

  - id: external-secrets.namespace-not-allowed
    title: The ClusterSecretStore {{ .store }} does not admit the namespace {{ .refused }}
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern: 'using cluster store "(?<store>[^"]+)" is not allowed from namespace "(?<refused>[^"]+)"'
    by: [store, refused]
    for: 3m
    causes: [config.secret-missing]
    explanation: >-
      The store's `spec.conditions` say which namespaces may use it, by name or label, and this one meets none of them.
      Its ExternalSecrets are not filled or refreshed.
    checks:
      - kubectl get clustersecretstore {{ .store }} -o jsonpath='{.spec.conditions}'
      - kubectl get namespace {{ .refused }} --show-labels
    fixes:
      - >-
        If the namespace may read all that the store can, add it to the conditions or give it the label. Otherwise give
        it a SecretStore of its own.
    references: [https://github.com/external-secrets/external-secrets]
    tests:
      - fires: true
        says: vault does not admit the namespace shop
        log: |
          Warning  UpdateFailed  20s (x6 over 4m)  external-secrets  error processing spec.data[0] (key: db), err: using cluster store "vault" is not allowed from namespace "shop": denied by spec.condition
      - fires: false
        quiet: true
        because: the store is in order
        log: |
          Normal  Valid  20s (x6 over 4m)  cluster-secret-store  store validated

  - id: external-secrets.property-missing
    title: The secret {{ .key }} exists at External Secrets' provider, but has no property {{ .property }}
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'error processing spec\.data\[\d+\] \(key: (?<key>[^\s)]+)\), err: (?:key|property) (?<property>\S+) does not exist in (?:secret|key|data of secret) '
        - 'error processing spec\.data\[\d+\] \(key: (?<key>[^\s)]+)\), err: cannot find secret data for key: "(?<property>[^"]+)"'
        - 'error retrieving secret at \.data\[\d+\], key: (?<key>[^\s,]+), err: (?:key|property) (?<property>\S+) does not exist in (?:secret|key) '
    by: [key, property]
    for: 3m
    causes: [config.secret-missing, external-secrets.sync-failed]
    explanation: >-
      `remoteRef.property` picks one field of a JSON value. The field has another name or case, or the value is not
      valid JSON. One missing field keeps the whole Secret from being written.
    checks:
      - kubectl get externalsecrets -A -o custom-columns='NAME:.metadata.name,KEYS:.spec.data[*].remoteRef.key,PROPERTIES:.spec.data[*].remoteRef.property'
    fixes:
      - Add the field at the provider, or correct `remoteRef.property`. Leave that out for a value in plain text.
    references: [https://external-secrets.io/latest/api/externalsecret/]
    tests:
      - fires: true
        says: has no property user
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  error processing spec.data[0] (key: shop/db), err: key user does not exist in secret shop/db
      - fires: true
        says: has no property user
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  error processing spec.data[1] (key: shop/db), err: cannot find secret data for key: "user"
      - fires: false
        quiet: true
        because: an empty key is only left out
        log: |
          {"level":"debug","msg":"key was deleted from the secret output because it did not exist upstream","key":""}

  - id: external-secrets.value-not-json
    title: An ExternalSecret extracts the fields of a secret that is not a JSON object
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern: 'error processing spec\.dataFrom\[\d+\]\.extract, err: (?:unable to unmarshal secret|error unmarshalling json data)'
    for: 3m
    causes: [config.secret-missing, external-secrets.sync-failed]
    explanation: >-
      `dataFrom.extract` makes one key of each field. The value at the provider is plain text or a list, or an edit
      has broken its JSON. The Secret is missing or keeps its old value.
    checks:
      - kubectl get externalsecrets -A -o custom-columns='NAME:.metadata.name,EXTRACTS:.spec.dataFrom[*].extract.key,STATUS:.status.conditions[0].reason'
    fixes:
      - Repair the JSON at the provider, or fetch the whole value with an entry under `spec.data`.
    references: [https://external-secrets.io/latest/guides/all-keys-one-secret/]
    tests:
      - fires: true
        log: |
          Warning  UpdateFailed  9s (x9 over 12m)  external-secrets  error processing spec.dataFrom[0].extract, err: unable to unmarshal secret shop/db: invalid character 'h' looking for beginning of value
      - fires: false
        because: the operator is stopping
        log: |
          {"level":"error","msg":"Reconciler error","error":"error processing spec.dataFrom[0].extract, err: context canceled"}

  - id: external-secrets.login-secret-missing
    title: A secret store logs in with the Secret {{ .login }}, which does not exist
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      pattern: 'cannot get Kubernetes secret "(?<login>[^"]+)"(?: from namespace "[^"]*")?: secrets? "[^"]+" not found'
    by: [login]
    for: 3m
    causes: [external-secrets.store-not-ready, external-secrets.sync-failed, config.secret-missing]
    explanation: >-
      The store's own credentials cannot come from the store, so a rebuilt cluster often lacks them. A SecretStore looks
      only in its own namespace, and a ClusterSecretStore needs a `namespace` in the reference.
    checks:
      - kubectl get secrets -A --field-selector metadata.name={{ .login }}
    fixes:
      - Create the Secret, or correct its name and namespace under the store's `auth`.
    references: [https://external-secrets.io/latest/api/clustersecretstore/]
    tests:
      - fires: true
        says: vault-login
        log: |
          Warning  InvalidProviderConfig  9s (x9 over 12m)  secret-store  cannot get Kubernetes secret "vault-login" from namespace "shop": secrets "vault-login" not found
      - fires: false
        because: the operator is stopping
        log: |
          {"level":"error","msg":"unable to validate store","error":"cannot get Kubernetes secret \"vault-login\" from namespace \"shop\": context canceled"}

  - id: external-secrets.role-not-annotated
    title: A secret store logs in to AWS as the service account {{ .home }}/{{ .account }}, which names no IAM role
    component: external-secrets
    severity: warning
    scope: cluster
    match:
      # The AWS provider of the Secrets Store CSI driver has the same words.
      pattern: '^(?=.*?(?:external-secrets|ExternalSecret|SecretStore|InvalidProviderConfig|UpdateFailed)).*?an IAM role must be associated with service account (?<account>[\w.-]+) \(namespace: (?<home>[\w-]+)\)'
    by: [home, account]
    for: 3m
    causes: [external-secrets.store-not-ready, external-secrets.sync-failed, config.secret-missing]
    explanation: >-
      `auth.jwt.serviceAccountRef` takes the role from the account's annotation eks.amazonaws.com/role-arn. EKS Pod
      Identity sets none, and cannot be used through such a reference.
    checks:
      - kubectl get serviceaccount -n {{ .home }} {{ .account }} -o jsonpath='{.metadata.annotations}'
    fixes:
      - With IRSA, annotate the service account with eks.amazonaws.com/role-arn.
      - With Pod Identity, take `auth` out of the store, and associate the role with the operator's own service account.
    references: [https://external-secrets.io/latest/provider/aws-secrets-manager/]
    tests:
      - fires: true
        says: shop/reader
        log: |
          Warning  InvalidProviderConfig  9s (x9 over 12m)  secret-store  an IAM role must be associated with service account reader (namespace: shop)
      - fires: false
        because: it is the CSI driver's provider
        log: |
          E0301 10:00:00.000000 1 server.go:40] Failure getting secret values: An IAM role must be associated with service account reader (namespace: shop)
      - fires: false
        quiet: true
        because: the account has its role
        log: |
          {"level":"info","logger":"provider.aws","msg":"using credentials via service account","role":"arn:aws:iam::111122223333:role/reader","region":"eu-west-1"}

  - id: external-secrets.webhook-certificate
    title: External Secrets' webhook does not start, because it has no valid certificate
    component: external-secrets
    severity: warning
    match:
      text: invalid certs. retrying...
    for: 5m
    causes: [pod.crash-loop, pod.not-ready, {signature: [webhook.no-endpoints, webhook.call-failed], via: related}]
    explanation: >-
      The cert-controller, or cert-manager, writes the certificate into the webhook's Secret. It is not running, may not
      write there, or a GitOps tool keeps emptying the Secret. No ExternalSecret or store can be changed meanwhile.
    checks:
      - kubectl get pods,secrets -n {{ .namespace }}
      - kubectl logs -n {{ .namespace }} -l app.kubernetes.io/name=external-secrets-cert-controller --tail=20
    fixes:
      - Bring the cert-controller up, or repair the Certificate if `webhook.certManager.enabled` is set.
      - Have the GitOps tool ignore the data of the webhook's Secret.
    references: [https://external-secrets.io/latest/api/components/]
    tests:
      - fires: true
        log: |
          {"level":"error","ts":1772359200.1,"logger":"setup","msg":"invalid certs. retrying...","error":"stat /tmp/certs/tls.crt: no such file or directory"}
      - fires: false
        quiet: true
        excerpt: false
        because: every new installation waits a little for its certificate
        log: |
          {"level":"error","ts":1772359200.1,"logger":"setup","msg":"invalid certs. retrying...","error":"stat /tmp/certs/tls.crt: no such file or directory"}
          {"level":"error","ts":1772359210.1,"logger":"setup","msg":"invalid certs. retrying...","error":"stat /tmp/certs/tls.crt: no such file or directory"}
          {"level":"error","ts":1772359220.1,"logger":"setup","msg":"invalid certs. retrying...","error":"stat /tmp/certs/tls.crt: no such file or directory"}
          {"level":"info","ts":1772359230.1,"logger":"setup","msg":"starting manager"}
