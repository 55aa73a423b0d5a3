version: 1
signatures:
  - id: config.configmap-missing
    title: The ConfigMap {{ or .name "that a pod needs" }} does not exist
    severity: warning
    match:
      - pattern: '(?:%{VOLUME_MOUNT_FAILED}|Couldn''t get configMap |CreateContainerConfig(?<step>Error)|start failed in pod).*?configmaps? "(?<name>[^"]+)" not found'
      - pattern: '(?<step>Error): configmaps? "(?<name>[^"]+)" not found'
        except: '\b[EW]\d{4} \d\d:|level=|"level"'
      - record: pod
        pattern: '(?:CreateContainerConfig(?<step>Error).*?)?configmaps? "(?<name>[^"]+)" not found'
    # Volumes are mounted before the pull and variables are read after it. A pull disagrees with any finding that has
    # a `step`, so it ends only a failed mount.
    by: [volume, step]
    for: 2m
    recovery:
      - {record: event, pattern: '%{POD_STARTED}'}
      - pattern: '%{VOLUME_MOUNTED}'
        except: '(?:kube-api-access|-token)-\w{5}"'
      - record: event
        pattern: '%{POD_MOUNTED:step}'
    causes: [pod.start-failed, volume.mount-failed]
    explanation: >-
      The pod takes a volume or environment variables from a ConfigMap that is missing from its namespace, and cannot
      start without it. It was never created, is misspelt, or is in another namespace.
    checks:
      - kubectl get configmaps -n {{ .namespace }}
    fixes:
      - Create the ConfigMap in the pod's namespace or correct the reference; the pod then starts by itself.
    references: [https://kubernetes.io/docs/concepts/configuration/configmap/]
    tests:
      - fires: true
        says: cart-settings
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: configmap "cart-settings" not found
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: configmap "cart-settings" not found
          Normal  Started  5s  kubelet  Started container cart
      - fires: false
        because: the volume has been mounted since
        quiet: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "settings" : configmap "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "settings"
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "settings" : configmap "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "scratch"
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: configmap "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "default-token-x2x4z"
      - fires: false
        because: the kubelet's log shows the mount
        quiet: true
        log: |
          E0301 10:00:00.000000 812 configmap.go:194] Couldn't get configmap shop/cart: configmap "cart" not found
          E0301 10:00:00.000100 812 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "settings" (UniqueName: "kubernetes.io/configmap/51c0-settings") pod "cart-0" (UID: "51c0") : configmap "cart" not found
          I0301 10:00:04.000000 812 operation_generator.go:720] "MountVolume.SetUp succeeded for volume \"settings\" (UniqueName: \"kubernetes.io/configmap/51c0-settings\") pod \"cart-0\" (UID: \"51c0\") " pod="shop/cart-0"
      - fires: false
        because: the image is pulled only once the volumes are mounted
        quiet: true
        log: |
          Warning  FailedMount  40s (x3 over 50s)  kubelet  MountVolume.SetUp failed for volume "extra" : configmap "gateway-rules" not found
          Normal  Pulled  5s  kubelet  Container image "gateway:2.4" already present on machine
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: configmap "gateway-rules" not found
          Normal  Pulled  5s  kubelet  Container image "gateway:2.4" already present on machine

  - id: config.secret-missing
    title: The Secret {{ or .name "that a pod needs" }} does not exist
    severity: warning
    match:
      - pattern: '(?:%{VOLUME_MOUNT_FAILED}|Couldn''t get secret |CreateContainerConfig(?<step>Error)|start failed in pod).*?secrets? "(?<name>(?<secret>[^"]+))" not found'
      - pattern: '(?<step>Error): secrets? "(?<name>(?<secret>[^"]+))" not found'
        except: '\b[EW]\d{4} \d\d:|level=|"level"'
      - record: pod
        pattern: '(?:CreateContainerConfig(?<step>Error).*?)?secrets? "(?<name>(?<secret>[^"]+))" not found'
    # Volumes are mounted before the pull and variables are read after it. A pull disagrees with any finding that has
    # a `step`, so it ends only a failed mount.
    by: [volume, step]
    for: 2m
    recovery:
      - {record: event, pattern: '%{POD_STARTED}'}
      - pattern: '%{VOLUME_MOUNTED}'
        except: '(?:kube-api-access|-token)-\w{5}"'
      - record: event
        pattern: '%{POD_MOUNTED:step}'
    causes: [pod.start-failed, volume.mount-failed]
    explanation: >-
      The pod takes a volume or environment variables from a Secret that is missing from its namespace, and cannot start
      without it. If a Job, cert-manager or a secrets operator should create it, that has failed or not run yet.
    checks:
      - kubectl get secrets,jobs -n {{ .namespace }}
    fixes:
      - Create the Secret in the pod's namespace, repair whatever generates it, or correct the reference.
    references: [https://kubernetes.io/docs/concepts/configuration/secret/]
    tests:
      - fires: true
        says: cart-tls
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "tls" : secret "cart-tls" not found
      - fires: false
        because: it recovered
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "tls" : secret "cart-tls" not found
          Normal  Started  5s  kubelet  Started container cart
      - fires: false
        because: the volume has been mounted since
        quiet: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "settings" : secret "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "settings"
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "settings" : secret "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "scratch"
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: secret "cart" not found
          Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "default-token-x2x4z"
      - fires: false
        because: the kubelet's log shows the mount
        quiet: true
        log: |
          E0301 10:00:00.000000 812 secret.go:194] Couldn't get secret shop/cart: secret "cart" not found
          E0301 10:00:00.000100 812 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "settings" (UniqueName: "kubernetes.io/secret/51c0-settings") pod "cart-0" (UID: "51c0") : secret "cart" not found
          I0301 10:00:04.000000 812 operation_generator.go:720] "MountVolume.SetUp succeeded for volume \"settings\" (UniqueName: \"kubernetes.io/secret/51c0-settings\") pod \"cart-0\" (UID: \"51c0\") " pod="shop/cart-0"
      - fires: false
        because: the image is pulled only once the volumes are mounted
        quiet: true
        log: |
          Warning  FailedMount  40s (x3 over 50s)  kubelet  MountVolume.SetUp failed for volume "extra" : secret "gateway-tls" not found
          Normal  Pulled  5s  kubelet  Container image "gateway:2.4" already present on machine
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: secret "gateway-tls" not found
          Normal  Pulled  5s  kubelet  Container image "gateway:2.4" already present on machine
      - fires: true
        under: external-secrets.sync-failed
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
      - fires: true
        under: external-secrets.store-not-ready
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
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: cart, namespace: shop}
          spec: {containers: [{name: cart}]}
          status:
            phase: Pending
            containerStatuses:
            - {name: cart, ready: false, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "db-login" not found'}}}

  - id: config.key-missing
    title: The key {{ or .key "that a pod needs" }} is missing from {{ or .source "a ConfigMap or Secret" }}
    severity: warning
    match:
      pattern:
        - 't find key (?<key>\S+) in (?<source>(?:Secret|ConfigMap) [\w./-]+)'
        - 'references non-existent (?:config|secret) key(?:: (?<key>[\w.-]+))?'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, volume.mount-failed]
    explanation: >-
      The object exists, but has no entry of that name, so the container cannot be configured. Keys are case-sensitive,
      and a chart upgrade may expect new ones in an existing Secret.
    checks:
      - >-
        kubectl -n {{ .namespace }} get secrets,configmaps -o json | jq -c '.items[] | [.kind, .metadata.name, (.data // {} | keys)]' # the keys, without their values
    fixes:
      - Add the key to the Secret or ConfigMap, or correct the reference in the pod.
    references: [https://kubernetes.io/docs/concepts/configuration/configmap/]
    tests:
      - fires: true
        says: DB_PASSWORD
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: couldn't find key DB_PASSWORD in Secret shop/cart
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: couldn't find key DB_PASSWORD in Secret shop/cart
          Normal  Started  5s  kubelet  Started container cart

  - id: config.binary-in-environment
    title: An environment variable holds binary data
    severity: warning
    match:
      text:
        - string field contains invalid UTF-8
        - contains nul byte
      pattern: 'error while marshaling|environment variable'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, volume.mount-failed]
    explanation: >-
      A Secret value used as a variable is not text, most often because plain text was put under `data`, where it is
      decoded as base64.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].env} {.spec.containers[*].envFrom}'
    fixes:
      - Encode the value properly or use stringData. Mount binary values as files.
    references: [https://kubernetes.io/docs/concepts/configuration/secret/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: grpc: error while marshaling: string field contains invalid UTF-8
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Error: grpc: error while marshaling: string field contains invalid UTF-8
          Normal  Started  5s  kubelet  Started container cart
