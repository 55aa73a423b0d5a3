version: 1
signatures:
  - id: aws-storage.not-authorized
    title: The IAM role of the AWS storage driver is not allowed to manage volumes
    component: aws-csi-driver
    severity: warning
    scope: cluster
    match:
      pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}|could not create volume in EC2|could not attach volume).*?(?:UnauthorizedOperation|not authorized to perform: (?:ec2|elasticfilesystem)|Access Denied\. Please ensure you have the right AWS)'
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.provisioner-timeout, volume.mount-failed]
    explanation: >-
      AWS denies the EBS or EFS CSI controller's calls, so volumes are not created or attached. Its role lacks the
      driver's policy, or its service account is tied to no role (IRSA or Pod Identity) and it falls back to the node's.
    checks:
      - kubectl -n kube-system get serviceaccounts ebs-csi-controller-sa efs-csi-controller-sa --ignore-not-found -o yaml | grep -E ' name:|role-arn'
      - 'aws sts decode-authorization-message --encoded-message <message> # if the error has an encoded one'
    fixes:
      - Give the controller a role with AmazonEBSCSIDriverPolicy (or AmazonEFSCSIDriverPolicy) and restart it.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/ebs-csi.html]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": rpc error: code = Internal desc = could not create volume in EC2: operation error EC2: CreateVolume, api error UnauthorizedOperation
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": rpc error: code = Internal desc = could not create volume in EC2: operation error EC2: CreateVolume, api error UnauthorizedOperation
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: aws-storage.kms-key-unusable
    title: EBS volumes vanish or fail to attach because their KMS key cannot be used
    component: aws-csi-driver
    severity: warning
    confidence: medium
    precedence: exact
    scope: cluster
    match:
      - pattern: '(?:failed to get an available volume in EC2|timed out waiting for volume to create).*?InvalidVolume\.NotFound'
      - text:
          - encrypted volume was unable to access the KMS key
          - CustomerKeyHasBeenRevoked
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?Parameters on this idempotent request are inconsistent'
    for: 1m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [volume.provision-failed, volume.provisioner-absent, volume.provisioner-timeout, volume.mount-failed]
    explanation: >-
      EC2 accepts an encrypted volume and then discards it when the caller may not use the key. The driver's IAM role
      lacks permission on the KMS key named by the StorageClass or the account's default encryption, or the key is
      disabled. Its retries are then refused as inconsistent idempotent requests.
    checks:
      - kubectl get storageclass -o custom-columns=NAME:.metadata.name,KEY:.parameters.kmsKeyId
      - aws ec2 get-ebs-default-kms-key-id
    fixes:
      - Allow the driver's role kms:CreateGrant, kms:Decrypt and kms:GenerateDataKeyWithoutPlaintext on that key.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/ebs-csi.html]
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": failed to get an available volume in EC2: InvalidVolume.NotFound: The volume 'vol-0a1b' does not exist.
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  failed to provision volume with StorageClass "gp3": failed to get an available volume in EC2: InvalidVolume.NotFound: The volume 'vol-0a1b' does not exist.
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x9 over 6m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = AlreadyExists desc = Could not create volume "pvc-51c0": Parameters on this idempotent request are inconsistent with parameters used in previous request(s)

  - id: aws-storage.metadata-unreachable
    title: The AWS CSI driver cannot find out which instance it runs on
    component: aws-csi-driver
    severity: warning
    match:
      text:
        - error getting instance data from ec2 metadata or kubernetes
        - Failed to initialize metadata when it is required
        - all specified --metadata-sources
        - did not find aws instance ID in node providerID
    fatal: true
    causes: [pod.crash-loop, csi.socket-dead, {signature: csi.driver-not-registered, scope: node}]
    explanation: >-
      It gets no answer from the instance metadata service (IMDS), typically because of an IMDSv2 hop limit of 1, and
      the Node object has no providerID to fall back on.
    checks:
      - kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
    fixes:
      - Run the AWS cloud controller manager, or raise the hop limit to 2, which also lets pods use the node's role.
    references: [https://github.com/kubernetes-sigs/aws-ebs-csi-driver]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:150] "Failed to initialize metadata when it is required" err="all specified --metadata-sources '[imds kubernetes]' are unavailable"
      - fires: false
        because: it has another source
        log: |
          E0301 10:00:00.000000 1 metadata.go:51] "Retrieving IMDS metadata failed, falling back to Kubernetes metadata"
