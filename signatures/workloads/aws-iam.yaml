version: 1
signatures:
  - id: aws-iam.trust-policy
    title: An IAM role does not trust {{ or .pod "the pod" }}'s service account
    severity: warning
    match:
      text: Not authorized to perform sts:AssumeRoleWithWebIdentity
    for: 1m
    causes: [pod.crash-loop, pod.not-ready, {signature: [volume.provision-failed, volume.provisioner-timeout], via: related}]
    explanation: >-
      The pod presents its token (IRSA), and STS refuses it the role. The role's trust policy names another namespace,
      service account or OIDC provider, or the role ARN in the annotation is wrong.
    checks:
      - kubectl get serviceaccounts -n {{ .namespace }} -o yaml | grep role-arn
      - aws iam get-role --role-name <role> --query Role.AssumeRolePolicyDocument
    fixes:
      - Make the trust policy's sub condition system:serviceaccount:NAMESPACE:NAME, for this cluster's OIDC provider.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/iam-roles-for-service-accounts.html]
    tests:
      - fires: true
        log: |
          WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
      - fires: false
        because: the role was assumed
        log: |
          Found credentials from AssumeRoleWithWebIdentity

  - id: aws-iam.oidc-provider
    title: IAM has no valid OIDC provider for this cluster
    severity: warning
    scope: cluster
    match:
      text:
        - No OpenIDConnect provider found in your account
        - HTTPS certificate doesn't match configured thumbprint
        - 'InvalidIdentityToken: Incorrect token audience'
    for: 1m
    causes: [pod.crash-loop, pod.not-ready, {signature: [volume.provision-failed, volume.provisioner-timeout], via: related}]
    explanation: >-
      STS cannot verify service account tokens (IRSA), because the cluster's issuer is not registered in the account, or
      has the wrong thumbprint or audience. A recreated cluster has a new issuer.
    checks:
      - 'kubectl get --raw /.well-known/openid-configuration | jq -r .issuer # must be among the providers'
      - aws iam list-open-id-connect-providers
    fixes:
      - >-
        Run `eksctl utils associate-iam-oidc-provider --cluster <cluster> --approve`, and put the new provider into the
        roles' trust policies.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/iam-roles-for-service-accounts.html]
    tests:
      - fires: true
        log: |
          InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.example.com/id/41AB
      - fires: false
        because: the role was assumed
        log: |
          Found credentials from AssumeRoleWithWebIdentity

  - id: aws-iam.no-credentials
    title: '{{ or .pod "A pod" }} finds no AWS credentials'
    severity: warning
    match:
      text:
        - NoCredentialProviders
        - no EC2 IMDS role found
        - Unable to locate credentials
        - Unable to load AWS credentials from any provider
        - Could not load credentials from any providers
      except: 'getting credentials from ECR|using botocore'
    for: 1m
    causes: [pod.crash-loop, pod.not-ready, {signature: [volume.provision-failed, volume.provisioner-timeout], via: related}]
    explanation: >-
      Its service account is tied to no IAM role (IRSA or Pod Identity), or the pod predates the link, and the node's
      role is out of reach: with an IMDSv2 hop limit of 1, pods cannot use the instance metadata service.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o yaml | grep AWS_
    fixes:
      - Associate a role with the service account and recreate the pod.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/iam-roles-for-service-accounts.html]
    tests:
      - fires: true
        log: |
          failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, canceled
      - fires: false
        because: it has some
        log: |
          Found credentials in environment variables.

  - id: aws-iam.action-denied
    title: '{{ or .pod "A pod" }}''s IAM role is not allowed {{ or .action "an AWS call" }}'
    severity: warning
    precedence: general
    match:
      pattern: 'is not authorized to perform: (?<action>[\w-]+:\w+)'
    for: 3m
    causes: [pod.crash-loop, pod.not-ready, {signature: [volume.provision-failed, volume.provisioner-timeout], via: related}]
    explanation: >-
      AWS knows the caller, but no policy grants it this permission, or a boundary or service control policy denies it.
      If the message names the node's role, the pod is not using its own (IRSA or Pod Identity).
    checks:
      - kubectl get serviceaccounts -n {{ .namespace }} -o yaml | grep role-arn
    fixes:
      - Add the action to the role's policy. After a controller upgrade, apply the policy of the new version.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/iam-roles-for-service-accounts.html]
    tests:
      - fires: true
        says: route53:ListHostedZones
        log: |
          AccessDenied: User: arn:aws:sts::111122223333:assumed-role/dns/x is not authorized to perform: route53:ListHostedZones
      - fires: false
        because: this is throttling
        log: |
          Throttling: Rate exceeded, status code: 400

  - id: aws-iam.pod-identity-failed
    title: EKS Pod Identity gives {{ or .pod "a pod" }} no AWS credentials
    severity: warning
    confidence: medium
    match:
      pattern:
        - '(?<role>EKS does not have permissions to assume the associated role)'
        - '(?<unsent>Service account token cannot be empty)'
        - 'unable to fetch credentials from EKS Auth'
        - '169\.254\.170\.23(?::80)?(?:/v1/credentials)?"?: .{0,60}?(?:%{WAY}|%{WAY_NO_ANSWER})'
    for: 2m
    causes: [pod.crash-loop, pod.not-ready, {signature: [volume.provision-failed, volume.provisioner-timeout], via: related}]
    explanation: >-
      {{ if .role }}The IAM role's trust policy must allow pods.eks.amazonaws.com both sts:AssumeRole and
      sts:TagSession.{{ else if .unsent }}The SDK asks the node's agent without the pod's token. It is too old for Pod
      Identity, or cannot read the token's file.{{ else }}The node's agent does not run, cannot reach the EKS Auth endpoint,
      or is refused there. The node's role needs eks-auth:AssumeRoleForPodIdentity, and a private cluster a VPC
      endpoint.{{ end }}
    checks:
      - kubectl -n kube-system logs daemonset/eks-pod-identity-agent --tail=20
      - aws eks list-clusters --query clusters --output text | xargs -n1 aws eks list-pod-identity-associations --cluster-name
    fixes:
      - Correct the role's trust policy, the agent's path to EKS Auth or the SDK's version, whichever the error names.
    references: [https://docs.aws.amazon.com/eks/latest/userguide/pod-identities.html]
    tests:
      - fires: true
        says: trust policy must allow
        log: |
          cannot upload: EKS does not have permissions to assume the associated role.
      - fires: true
        says: VPC
        log: |
          {"level":"error","msg":"unable to fetch credentials from EKS Auth: i/o timeout"}
      - fires: false
        because: the agent is at work
        log: |
          {"level":"info","msg":"Calling EKS Auth to fetch credentials"}
