version: 1
signatures:
  - id: sealed-secrets.wrong-key
    title: A SealedSecret cannot be decrypted
    component: sealed-secrets
    severity: warning
    scope: cluster
    match:
      - text: no key could decrypt secret
      - {object: SealedSecret.bitnami.com, message: Synced}
    lasts: 1h
    causes: [config.secret-missing]
    explanation: >-
      It was sealed for another name or namespace, or with a key that this controller does not have, as after a
      reinstall or on another cluster. Its Secret is not created.
    checks:
      - kubectl get secrets -A -l sealedsecrets.bitnami.com/sealed-secrets-key
    fixes:
      - Restore the old sealing key, or seal the secret again for this cluster, name and namespace.
    references: [https://github.com/bitnami-labs/sealed-secrets]
    tests:
      - fires: true
        log: |
          Warning  ErrUnsealFailed  9s  sealed-secrets  Failed to unseal: no key could decrypt secret (password)
      - fires: false
        because: it was decrypted
        log: |
          Normal  Unsealed  5s  sealed-secrets  SealedSecret unsealed successfully
      - fires: true
        log: |
          apiVersion: bitnami.com/v1alpha1
          kind: SealedSecret
          metadata: {name: ledger-login, namespace: shop}
          status:
            conditions:
            - {type: Synced, status: "False", message: 'no key could decrypt secret (password)'}
      - fires: false
        quiet: true
        because: it is in sync
        log: |
          apiVersion: bitnami.com/v1alpha1
          kind: SealedSecret
          metadata: {name: ledger-login, namespace: shop}
          status:
            conditions:
            - {type: Synced, status: "True", message: ''}

  - id: sealed-secrets.secret-not-managed
    title: Sealed Secrets will not update the Secret {{ .secret }}, which it did not create
    component: sealed-secrets
    severity: warning
    scope: cluster
    match:
      - pattern: 'Resource "(?<secret>[^"]+)" already exists and is not managed by SealedSecret'
      - {object: SealedSecret.bitnami.com, message: Synced}
    by: [secret]
    lasts: 30m
    explanation: >-
      A Secret of that name was there before the SealedSecret, made by hand or by a chart. It keeps its old values, so a
      change to the sealed ones never reaches the pods.
    checks:
      - kubectl get secrets,sealedsecrets -A --field-selector metadata.name={{ .secret }}
    fixes:
      - >-
        Once you know that the sealed values may replace the present ones, annotate the Secret with
        `sealedsecrets.bitnami.com/managed=true` and restart the controller.
    references: [https://github.com/bitnami-labs/sealed-secrets]
    tests:
      - fires: true
        says: the Secret ledger-login
        log: |
          Warning  ErrUpdateFailed  20s (x6 over 4m)  sealed-secrets  Resource "ledger-login" already exists and is not managed by SealedSecret
      - fires: false
        quiet: true
        because: it was unsealed
        log: |
          Normal  Unsealed  20s  sealed-secrets  SealedSecret unsealed successfully
      - fires: true
        says: the Secret ledger-login
        log: |
          apiVersion: bitnami.com/v1alpha1
          kind: SealedSecret
          metadata: {name: ledger-login, namespace: shop}
          status:
            conditions:
            - {type: Synced, status: "False", message: 'failed update: Resource "ledger-login" already exists and is not managed by SealedSecret'}
      - fires: false
        quiet: true
        because: it is in sync
        log: |
          apiVersion: bitnami.com/v1alpha1
          kind: SealedSecret
          metadata: {name: ledger-login, namespace: shop}
          status:
            conditions:
            - {type: Synced, status: "True", message: ''}
