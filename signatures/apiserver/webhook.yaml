version: 1
patterns:
  WEBHOOK_CALL: 'failed calling (?:admission )?webhook "%{QUOTED:webhook}'
  # The API server logs an ignored failure twice, the second time as the bare error.
  WEBHOOK_FAILS_OPEN: '(?:failing open|\d\] (?:"Unhandled Error" err=")?failed calling (?:admission )?webhook ")'
signatures:
  - id: webhook.admission-too-slow
    title: Admission webhooks take longer than the API server allows
    component: kube-apiserver
    severity: critical
    precedence: general
    scope: cluster
    match:
      pattern:
        - 'admission plugin "\w+Webhook" failed to complete (?:mutation|validation) in'
    for: 1m
    caused_by: [webhook.call-failed, webhook.no-endpoints]
    explanation: >-
      Writes time out while the API server waits for a mutating or validating webhook. Its pods hang, or a firewall
      between the control plane and the nodes drops traffic to the webhook's port.
    checks:
      - 'kubectl get --raw /metrics | grep ^apiserver_admission_webhook_admission_duration_seconds_sum | sort -k2 -g | tail -3 # the slowest'
      - kubectl get mutatingwebhookconfigurations,validatingwebhookconfigurations
    fixes:
      - Open the webhook's port to the control plane or repair its pods, and lower its timeoutSeconds.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#timeouts
    tests:
      - fires: true
        log: |
          Error from server (InternalError): Internal error occurred: admission plugin "MutatingAdmissionWebhook" failed to complete mutation in 13s
      - fires: false
        because: one such line is no lasting fault
        excerpt: false
        log: |
          I0412 08:15:01.000000       1 deploy.go:40] applying the manifests
          Error from server (InternalError): Internal error occurred: admission plugin "MutatingAdmissionWebhook" failed to complete mutation in 13s

  - id: webhook.call-failed
    title: >-
      The API server cannot call the admission webhook {{ .webhook }}{{ if .refused }}: its backend refuses
      connections{{ else if or .timeout .slow }}: the call times out{{ end }}
    severity: critical
    scope: cluster
    precedence: general
    match:
      - pattern: '%{WEBHOOK_CALL}(?:.*?(?:%{WAY}|(?<slow>%{WAY_NO_ANSWER})))?'
        except: '%{WEBHOOK_FAILS_OPEN}|context canceled'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [workload.create-failed]
    recovery:
      - record: event
        pattern: '%{POD_CREATED}'
    explanation: >-
      The webhook fails closed, so every request that it matches is rejected. {{ if .refused }}Nothing listens behind
      its Service: the webhook's pod is down or not ready yet, or the Service's targetPort is wrong.{{ else if or
      .timeout .slow .no_route }}The control plane cannot reach the webhook's pod: a firewall or security group blocks
      the pod's port (common on private GKE and on EKS), a NetworkPolicy or broken pod network drops the traffic, an
      HTTP proxy intercepts it, or the pod is overloaded.{{ else }}Its pod is down, unreachable from the control plane,
      or answers with an error.{{ end }} An answer of 404 means that the path in the webhook's configuration is wrong.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o json | jq --arg n {{ .webhook }} '.items[] | {name: .metadata.name} + (.webhooks[]? | select(.name == $n) | .clientConfig | del(.caBundle))' # its configuration, Service and path
      - >-
        kubectl get endpointslices -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,READY:.endpoints[*].conditions.ready' | grep -v true # is that Service among those with no ready pod?
    fixes:
      - >-
        Bring the webhook's pods back, or allow the control plane to reach their target port.
      - >-
        Only as a last resort, and once you know what the webhook enforces, set `failurePolicy: Ignore`, which lets
        every request that it matches through unchecked, also those that it would refuse. Set it back afterwards.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        says: times out
        log: |
          Error from server (InternalError): Internal error occurred: failed calling webhook "check.shop.test": failed to call webhook: Post "https://check.shop.svc:443/validate?timeout=10s": context deadline exceeded
      - fires: false
        because: it fails open
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed calling webhook, failing open check.shop.test: failed calling webhook "check.shop.test": context deadline exceeded
      - fires: false
        because: the retry created the pod
        quiet: true
        log: |
          Warning  FailedCreate  2m (x3 over 2m)  replicaset-controller  Error creating: Internal error occurred: failed calling webhook "check.policy.example": Post "https://policy-webhook.policy.svc:443/validate?timeout=10s": context deadline exceeded
          Normal  SuccessfulCreate  1m  replicaset-controller  Created pod: cart-6d5f-x2k4q

  - id: webhook.no-endpoints
    title: The admission webhook {{ .webhook }} has no ready pod
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?no endpoints available for service(?: "%{QUOTED:service})?'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed]
    recovery:
      - record: event
        pattern: '%{POD_CREATED}'
    explanation: >-
      Its Service{{ with .service }} {{ . }}{{ end }} has no endpoints: the pods are down, not ready yet,
      unschedulable or scaled to zero. The webhook fails closed, so every request that it matches is rejected,
      possibly including the creation of its own pods.
    checks:
      - kubectl get endpointslices -A | grep -F {{ .service }}
      - kubectl get pods -A | grep -v -e Running -e Completed
    fixes:
      - >-
        Get the webhook's pods ready, or wait for them after an install. If it blocks its own pods, exempt its
        namespace.
      - >-
        Only if that is not enough, and once you know what the webhook enforces, set `failurePolicy: Ignore`, which lets
        every request that it matches through unchecked, also those that it would refuse. Set it back afterwards.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": Post "https://check.shop.svc:443/v?timeout=10s": no endpoints available for service "check"
      - fires: false
        because: it fails open
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed calling webhook, failing open check.shop.test: failed calling webhook "check.shop.test": no endpoints available for service "check"
      - fires: false
        because: the retry created the pod
        quiet: true
        log: |
          Warning  FailedCreate  2m (x3 over 2m)  replicaset-controller  Error creating: Internal error occurred: failed calling webhook "check.policy.example": Post "https://policy-webhook.policy.svc:443/validate?timeout=10s": no endpoints available for service "policy-webhook"
          Normal  SuccessfulCreate  1m  replicaset-controller  Created pod: cart-6d5f-x2k4q
      - fires: true
        log: |
          2m  Warning  FailedCreate  replicaset/cart-6d5f7c9b8d  Error creating: Internal error occurred: failed calling webhook "check.policy.example": no endpoints available for service "policy-webhook"
          1m  Normal  SuccessfulCreate  replicaset/web-7c8b6d5f9b  Created pod: web-7c8b6d5f9b-m7w2z

  - id: webhook.service-missing
    title: The admission webhook {{ .webhook }} points at {{ with .service }}the Service {{ . }}, which{{ else }}a Service that{{ end }} does not exist
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?service "%{QUOTED:service}" not found'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed]
    explanation: >-
      The Service {{ .service }} is gone, but the webhook configuration, which is cluster-wide, is still registered.
      It is usually left over from an add-on that was uninstalled or whose namespace was deleted, and it now rejects
      every request that it matches.
    checks:
      - kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
      - kubectl get services -A{{ if ne .service "<service>" }} | grep -F {{ .service }}{{ end }}
    fixes:
      - Reinstall the add-on, or, if it is gone for good, save and then delete the stale webhook configuration.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": Post "https://check.shop.svc:443/v?timeout=10s": service "check" not found
      - fires: false
        because: the Service exists
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": no endpoints available for service "check"

  - id: webhook.cert-unknown-authority
    title: The API server does not trust the certificate of the admission webhook {{ .webhook }}
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?(?:%{X509_UNKNOWN_CA}|unable to load root certificates|unable to parse bytes as PEM)'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed, tls.rejected-by-peer]
    explanation: >-
      The caBundle in the webhook configuration is empty or is not the CA that signed the webhook's serving
      certificate. A reinstall or upgrade regenerated one of the two, or the job or injector that patches the caBundle
      did not run.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o json | jq -r --arg n {{ .webhook }} '.items[].webhooks[]? | select(.name == $n) | .clientConfig.caBundle // "" | @base64d' | openssl x509 -noout -subject -dates -fingerprint # compare with ca.crt in the webhook's Secret
    fixes:
      - >-
        Set caBundle to the ca.crt in the webhook's TLS Secret, by running its patch job or CA injector again, and
        restart the webhook's pods.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": Post "https://check.shop.svc:443/v?timeout=10s": x509: certificate signed by unknown authority
      - fires: false
        because: it is down
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": dial tcp 10.100.3.3:443: connect: connection refused

  - id: webhook.cert-expired
    title: The certificate of the admission webhook {{ .webhook }} has expired{{ with .expiry }} ({{ . }}){{ end }}
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?%{X509_EXPIRED}'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed, tls.rejected-by-peer]
    explanation: >-
      The webhook's serving certificate or its CA is past its end date{{ with .expiry }} ({{ . }}){{ end }}, so every
      request that it matches is rejected. It was never rotated, or the pod still serves the old one.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o json | jq -r --arg n {{ .webhook }} '.items[].webhooks[]? | select(.name == $n) | .clientConfig.caBundle // "" | @base64d' | openssl x509 -noout -dates # the CA's dates; if they are good, the serving certificate has expired
      - kubectl get secrets -A | grep -iE 'webhook|admission'
    fixes:
      - Restart the webhook's pods. If that is not enough, have its TLS Secret reissued and the caBundle updated.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-20T08:00:00Z
      - fires: false
        because: the clock is behind
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": x509: certificate has expired or is not yet valid: current time 2020-03-01T10:00:00Z is before 2024-02-20T08:00:00Z

  - id: webhook.cert-wrong-name
    title: The certificate of the admission webhook {{ .webhook }} does not cover {{ or .name "its Service's name" }}
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?%{X509_WRONG_NAME}'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed, tls.rejected-by-peer]
    explanation: >-
      The API server expects SERVICE.NAMESPACE.svc among the subject alternative names (SANs). The add-on was
      installed under another name or namespace than its certificate was issued for, or the call reaches another
      server, such as a kubelet on port 10250.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o json | jq --arg n {{ .webhook }} '.items[].webhooks[]? | select(.name == $n) | .clientConfig | del(.caBundle)' # the Service whose name the certificate must have
      - 'kubectl get certificates -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,NAMES:.spec.dnsNames # with cert-manager'
    fixes:
      - Reissue the certificate for {{ .name }}, or correct the Service's selector and targetPort.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        says: check.shop.svc
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": x509: certificate is valid for check.old.svc, not check.shop.svc
      - fires: false
        because: the CA is wrong
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": x509: certificate signed by unknown authority

  - id: webhook.bad-answer
    title: The admission webhook {{ .webhook }} is reached but does not answer as a webhook
    severity: critical
    scope: cluster
    match:
      - pattern: '%{WEBHOOK_CALL}.*?(?:the server could not find the requested resource|received invalid webhook response|server gave HTTP response|expected webhook response|couldn.t get version/kind)'
        except: '%{WEBHOOK_FAILS_OPEN}'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed]
    explanation: >-
      The server behind the Service does not serve that path, speaks plain HTTP, or returns another AdmissionReview
      version. The webhook configuration and the running controller are usually of different releases, or webhooks are
      switched off in the controller.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o json | jq --arg n {{ .webhook }} '.items[] | {name: .metadata.name} + (.webhooks[]? | select(.name == $n) | .clientConfig | del(.caBundle))' # its configuration, Service and path
    fixes:
      - Apply the webhook configuration that belongs to the running version, and remove any left from an older one.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": failed to call webhook: the server could not find the requested resource
      - fires: false
        because: it is down
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": dial tcp 10.100.3.3:443: connect: connection refused

  - id: webhook.address-not-allowed
    title: The managed control plane may not dial the pod address of the admission webhook {{ .webhook }}
    severity: critical
    scope: cluster
    match:
      pattern: '%{WEBHOOK_CALL}.*?Address is not allowed'
    by: [webhook]
    for: 15s
    causes: [webhook.call-failed, workload.create-failed]
    explanation: >-
      On EKS the API server reaches only VPC addresses. With an overlay CNI such as Calico, Cilium or Weave, pod IPs
      lie outside the VPC and cannot be reached.
    checks:
      - kubectl get pods -A -o wide | grep -iE 'webhook|admission'
    fixes:
      - 'Run the webhook with `hostNetwork: true` on a free port.'
    references:
      - https://cert-manager.io/docs/installation/compatibility/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": Post "https://check.shop.svc:443/v": Address is not allowed
      - fires: false
        because: a timeout
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": context deadline exceeded

  - id: webhook.denied
    title: The admission webhook {{ .webhook }} rejects a request by policy
    severity: warning
    scope: cluster
    precedence: general
    match:
      - pattern: 'admission webhook "%{QUOTED:webhook}" denied the request'
      - {object: [Deployment, ReplicaSet], state: failing, message: ReplicaFailure}
    by: [webhook]
    for: 5m
    causes: [workload.create-failed]
    explanation: >-
      The webhook is working: it found the object invalid or against a policy (Gatekeeper, Kyverno or the add-on's own
      validation). The rest of the line gives its reason.
    checks:
      - >-
        kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='NAME:.metadata.name,WEBHOOKS:.webhooks[*].name' | grep -F {{ .webhook }} # whose policy is it?
    fixes:
      - Change the object as the message asks, or have the policy's owner add an exception.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    tests:
      - fires: true
        log: |
          Error from server: admission webhook "check.shop.test" denied the request: the label team is required
      - fires: false
        because: the call failed
        log: |
          E0301 10:00:00.000000 1 main.go:40] Internal error occurred: failed calling webhook "check.shop.test": context deadline exceeded

  - id: webhook.conversion-failed
    title: The conversion webhook for {{ or .kind "a custom resource" }} fails
    severity: critical
    scope: cluster
    match:
      pattern: 'conversion webhook for (?:\S+ Kind=(?<kind>\w+)|\S+) failed'
    by: [kind]
    for: 1m
    causes: [controller.cache-sync-timeout]
    explanation: >-
      The CRD has several versions, and the API server needs the operator's webhook to convert between them. That
      webhook is down, uninstalled or has a certificate that the CRD's caBundle does not match. The resources cannot
      be listed, which also stalls garbage collection and namespace deletion.
    checks:
      - kubectl get crds -o custom-columns=NAME:.metadata.name,SERVICE:.spec.conversion.webhook.clientConfig.service.name | grep -v none
    fixes:
      - >-
        Restore the operator's webhook Service and its caBundle. Do not delete the CRD unless its objects may go with
        it.
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/
    tests:
      - fires: true
        says: Cart
        log: |
          E0301 10:00:00.000000 1 main.go:40] conversion webhook for shop.test/v1alpha1, Kind=Cart failed: Post "https://cart.shop.svc:443/convert?timeout=30s": service "cart" not found
      - fires: false
        quiet: true
        because: it is being set up
        log: |
          I0301 10:00:00.000000 1 main.go:40] conversion webhook for shop.test/v1alpha1 registered

  - id: webhook.failing-open
    title: The admission webhook {{ .webhook }} fails, and requests go through without it
    severity: warning
    scope: cluster
    match:
      pattern: '(?:failing open \S+|\d\]) (?:"Unhandled Error" err=")?%{WEBHOOK_CALL}(?:.*?(?:%{WAY}|(?<slow>%{WAY_NO_ANSWER})|(?<tls>x509: )))?'
      except: 'context canceled'
    by: [webhook]
    for: 10m
    explanation: >-
      {{ if .tls }}Its certificate has expired, lacks the Service's name, or does not match the
      caBundle.{{ else if or .timeout .slow .no_route }}The call times out: a firewall, NetworkPolicy or the pod
      network keeps the control plane from reaching it, and every matching request waits for that
      timeout.{{ else }}Its pods are down, or its Service is gone and the configuration is left over from an
      uninstalled add-on.{{ end }} Its failurePolicy is Ignore, so nothing is rejected, but its checks and mutations,
      such as sidecar injection, are skipped.
    checks:
      - kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICES:.webhooks[*].clientConfig.service.name' | grep -F {{ .webhook }}
      - >-
        kubectl get endpointslices -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,READY:.endpoints[*].conditions.ready' | grep -v true # is that Service among those with no ready pod?
    fixes:
      - >-
        Bring the webhook's pods back, renew its certificate, or open its port to the control plane. If the add-on is
        gone, remove its webhook configuration.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy
    tests:
      - fires: true
        says: times out
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed calling webhook, failing open check.shop.test: failed calling webhook "check.shop.test": context deadline exceeded
          E0301 10:00:03.000000 1 main.go:40] failed calling webhook "check.shop.test": context deadline exceeded
      - fires: false
        because: it fails closed
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed calling webhook, failing closed check.shop.test: failed calling webhook "check.shop.test": context deadline exceeded
