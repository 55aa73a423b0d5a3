version: 1
signatures:
  - id: object-store.key-rejected
    title: An S3 store rejects the access key of {{ or .workload "a client" }}
    severity: warning
    precedence: general
    match:
      pattern: '(?:InvalidAccessKeyId|Access Key Id you provided does not exist|SignatureDoesNotMatch|request signature we calculated does not match)'
      except: 'operation error (?!S3)|Credential should be scoped|Signature expired'
    for: 2m
    causes:
      - {signature: [velero.storage-unavailable, loki.flush-failing, postgres.archiving-failed, pod.crash-loop], scope: pod}
    explanation: >-
      The key was rotated or mistyped, or has a line break at its end. Without an endpoint, the key of another store is
      sent to AWS. A proxy that changes the Host header also breaks the signature.
    checks:
      - 'kubectl get secrets,pods -n {{ .namespace }} # compare their ages'
    fixes:
      - Correct the key and the endpoint, and restart the client.
    references: [https://docs.aws.amazon.com/AmazonS3/latest/API/ErrorResponses.html]
    tests:
      - fires: true
        log: |
          botocore.exceptions.ClientError: An error occurred (InvalidAccessKeyId) when calling the PutObject operation
      - fires: false
        quiet: true
        because: an object is absent
        log: |
          An error occurred (NoSuchKey) when calling the GetObject operation

  - id: object-store.bucket-missing
    title: The bucket that {{ or .workload "a client" }} uses does not exist{{ if .region }} in that region{{ end }}
    severity: warning
    precedence: general
    match:
      pattern: '(?:The specified bucket does not exist|(?<region>must be addressed using the specified endpoint|BucketRegionError: incorrect region))'
    for: 2m
    causes:
      - {signature: [velero.storage-unavailable, postgres.archiving-failed, pod.crash-loop], scope: pod}
    explanation: >-
      The bucket was never created, its name is wrong, or the client asks another region or endpoint.
    checks:
      - >-
        aws s3 ls # with the client's key; for another store than AWS, add its --endpoint-url
    fixes:
      - Create the bucket, or correct its name, region or endpoint.
    references: [https://docs.aws.amazon.com/AmazonS3/latest/API/ErrorResponses.html]
    tests:
      - fires: true
        log: |
          ERROR upload failed: api error NoSuchBucket: The specified bucket does not exist
      - fires: false
        quiet: true
        because: it is already there
        log: |
          BucketAlreadyOwnedByYou: Your previous request to create the named bucket succeeded and you already own it.
