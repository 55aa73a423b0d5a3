version: 1
signatures:
  - id: encryption.key-missing
    title: The API server cannot decrypt stored data, because the encryption key is missing or different
    component: kube-apiserver
    severity: critical
    precedence: exact
    scope: cluster
    match:
      - text:
          - no matching prefix found
          - no matching key was found for the provided
          - identity transformer tried to read encrypted data
          - invalid padding on input
      - text:
          - 'cipher: message authentication failed'
          - output array was not large enough
        pattern: 'unable to transform key|failed to decrypt'
    for: 15s
    causes: [apiserver.not-responding, controller.cache-sync-timeout, encryption.read-failed]
    explanation: >-
      Secrets in etcd were encrypted with a key or provider that is not in this API server's EncryptionConfiguration.
      The key was rotated or removed before all data was rewritten, the servers have different files, or etcd was
      restored without its configuration.
    checks:
      - 'sudo grep encryption-provider-config /etc/kubernetes/manifests/kube-apiserver.yaml # compare that file on all servers'
    fixes:
      - >-
        Put the old key back (with `identity` last), restart the API servers, and rewrite the Secrets before retiring
        it. Without that key, the data cannot be recovered.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/]
    tests:
      - fires: true
        log: |
          failed to list *core.Secret: unable to transform key "/registry/secrets/shop/db": no matching key was found for the provided AES transformer
      - fires: false
        because: an ordinary reload
        log: |
          "Loaded new kms encryption provider config"

  - id: encryption.kms-unavailable
    title: The KMS plugin or its key is unavailable, so Secrets cannot be encrypted or decrypted
    component: kube-apiserver
    severity: critical
    scope: cluster
    match:
      text:
        - failed to perform status section of the healthz check for KMS
        - failed to perform encrypt section of the healthz check for KMS
        - '[-]kms-provider'
        - failed to encrypt DEK
        - failed to decrypt DEK
        - got unexpected nil transformer
    for: 30s
    recovery:
      - {text: Loaded new kms encryption provider config}
    causes: [apiserver.not-responding, encryption.read-failed]
    explanation: >-
      The API server's calls to its KMS provider fail. The plugin is not running or its socket is not mounted, or the
      key service refuses it because the key is disabled or deleted, or a permission is missing.
    checks:
      - kubectl get --raw '/readyz?verbose' | grep kms
      - 'sudo crictl ps -a | grep -i kms # on the node'
    fixes:
      - Start the plugin, and restore its access to the key. Never delete a key that data was encrypted with.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kms-provider/]
    tests:
      - fires: true
        log: |
          kms-provider-0: failed to perform status section of the healthz check for KMS Provider vault, error: rpc error: code = Unavailable
      - fires: false
        because: the check passes
        log: |
          [+]kms-providers ok

  - id: encryption.read-failed
    title: The API server cannot decrypt {{ or .key "an object" }} in etcd
    component: kube-apiserver
    severity: critical
    precedence: general
    confidence: medium
    scope: cluster
    match:
      text:
        - unable to transform key
        - data from the storage is not transformable
      pattern: '^(?:.*?transform key "(?<key>[^"]+)")?'
    for: 30s
    explanation: >-
      The encryption provider that wrote the object cannot read it back. Its key or KMS plugin is missing, or the stored
      value is damaged. One such object makes every list of its kind fail.
    checks:
      - kubectl get secrets -A >/dev/null
      - 'sudo grep encryption-provider-config /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Restore the EncryptionConfiguration and keys that were in use when the object was written.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/]
    tests:
      - fires: true
        log: |
          unable to transform key "/registry/secrets/shop/db": rpc error: code = Unknown desc = denied
      - fires: false
        because: an ordinary reload
        log: |
          "Loaded new kms encryption provider config"

  - id: encryption.config-invalid
    title: The API server's encryption configuration file is missing or invalid
    component: kube-apiserver
    severity: critical
    precedence: exact
    match:
      - text:
          - secret is not of the expected length
          - secrets must be base64 encoded
      - pattern:
          - 'error (?:opening|while parsing|decoding) encryption provider config'
          - 'encryption provider configuration file "[^"]*" is empty'
          - 'error while parsing file: .*?(?:resources\[|encryption provider)'
    fatal: true
    recovery:
      - {pattern: '%{API_SERVING}'}
    causes:
      - {signature: [apiserver.unreachable], scope: cluster}
    explanation: >-
      The file given by --encryption-provider-config is not mounted into the pod, is not a valid
      EncryptionConfiguration, or holds a key that is not base64 of 16, 24 or 32 bytes.
    checks:
      - 'sudo grep -n -i encrypt /etc/kubernetes/manifests/kube-apiserver.yaml # on a control-plane node'
    fixes:
      - Add the hostPath volume and mount, or correct the file. Keep every key that has been used.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/]
    tests:
      - fires: true
        log: |
          error opening encryption provider configuration file "/etc/kubernetes/enc/enc.yaml": open /etc/kubernetes/enc/enc.yaml: no such file or directory
      - fires: false
        because: it recovered
        log: |
          error opening encryption provider configuration file "/etc/kubernetes/enc/enc.yaml": open /etc/kubernetes/enc/enc.yaml: no such file or directory
          I0501 10:00:09.000000 1 secure_serving.go:213] Serving securely on [::]:6443
      - fires: true
        log: |
          E0301 10:00:00.000000 1 server.go:40] "command failed" err="encryption provider configuration file \"/etc/kubernetes/enc/enc.yaml\" is empty"
