version: 1
signatures:
  - id: image.not-found
    title: The image {{ or .image "or its tag" }} does not exist in the registry
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:: not found|manifest unknown|manifest for \S+ not found|name unknown|404 Not Found|not found in repository|image \S+ not found)'
      except: 'no match for platform|no matching manifest|unexpected media type|content digest|failed to (?:extract|prepare)|parent snapshot'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The registry answered, but has no such tag or repository. The name or tag is wrong, the image was never pushed or
      has been deleted, or its publisher moved it.
    checks:
      - skopeo inspect docker://{{ .image }}
    fixes:
      - Correct the image name or tag in the workload, or push the missing image.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        says: cart:2.4
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": rpc error: code = NotFound desc = failed to resolve reference "registry.example.com/cart:2.4": registry.example.com/cart:2.4: not found
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": rpc error: code = NotFound desc = failed to resolve reference "registry.example.com/cart:2.4": registry.example.com/cart:2.4: not found
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: image.private-or-missing
    title: The repository of {{ or .image .repository "an image" }} is private or does not exist
    severity: warning
    scope: cluster
    match:
      pattern:
        - '%{PULL_FAILED}.*?(?:pull access denied(?: for (?<repository>[\w./:-]+),)?|requested access to the resource is denied)'
        - '%{PULL_FAILED}.*?does not exist or no pull access'
      except: 'no basic auth'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The registry gives one answer for a wrong repository name and for a private one pulled without credentials. A name
      without a registry host goes to Docker Hub, which is also what happens to an image that was only built locally.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image} {.spec.imagePullSecrets}'
    fixes:
      - Correct the image name, or add imagePullSecrets that can authenticate for it.
      - >-
        Load a local image onto the nodes and set `imagePullPolicy: IfNotPresent`.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: image.no-such-platform
    title: The image {{ or .image "of a container" }} is not built for the node's architecture
    severity: warning
    scope: cluster
    match:
      - pattern: '%{PULL_FAILED}.*?(?:no match for platform|no matching manifest for|no image found in (?:manifest list|image index)|cannot be used on this platform)'
      - text:
          - no match for platform in manifest
          - no matching manifest for
        except: '%{PULL_FAILED}'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The tag exists, but has no variant for this node's CPU architecture or operating system: typically an amd64-only
      image on arm64, the reverse, or a Linux image on a Windows node.
    checks:
      - skopeo inspect --raw docker://{{ .image }}
      - kubectl get nodes -L kubernetes.io/arch,kubernetes.io/os
    fixes:
      - Publish a multi-platform image, or keep the pod on matching nodes with a nodeSelector.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": no match for platform in manifest: not found
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": no match for platform in manifest: not found
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: image.schema-1
    title: The image {{ or .image "of a container" }} is in the obsolete schema 1 format
    severity: warning
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:schema ?(?:version )?1\b|manifest\.v1\+prettyjws)'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      Current containerd and Docker no longer accept Docker schema 1 manifests. Very old images that used to run fail
      after a node or runtime upgrade.
    checks:
      - skopeo inspect --raw docker://{{ .image }} | grep schemaVersion
    fixes:
      - Use a newer tag, or rebuild and push the image in the OCI or schema 2 format.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0.
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0.
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: image.invalid-name
    title: The image name {{ or .image "of a container" }} is malformed
    severity: warning
    match:
      - text:
          - t parse image reference
          - t parse image name
          - Failed to apply default image tag
        pattern: 'image (?:tag|name|reference) "(?<image>[^"]*)|$'
      - pattern: 'InvalidImageName(?:"|:|\s+\d|\s*$)'
    for: 30s
    causes: [pod.image-pull-failed, pod.pending]
    explanation: >-
      The image field is not a valid reference, so no pull is even tried. Look for a variable that was not substituted,
      an empty tag, capital letters, a space or an https:// prefix.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Write the image as registry/repository:tag, in lower case.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  InspectFailed  40s (x6 over 4m)  kubelet  Failed to apply default image tag "shop/cart:${TAG}": couldn't parse image name "shop/cart:${TAG}": invalid reference format
      - fires: false
        because: the name is valid
        log: |
          Normal  Pulling  40s (x6 over 4m)  kubelet  Pulling image "shop/cart:2.4"

  - id: image.short-name
    title: CRI-O cannot tell which registry the short image name{{ with .image }} {{ . }}{{ end }} means
    severity: warning
    scope: cluster
    match:
      text:
        - short name mode is enforcing
        - did not resolve to an alias
        - short-name resolution enforced
      pattern: '%{PULL_NAMED}|$'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The image is named without a registry host, and registries.conf offers no search registry, or several while
      short-name mode is enforcing.
    checks:
      - 'grep -r -e unqualified-search -e short-name /etc/containers/ # on the node'
    fixes:
      - Use the fully qualified name, such as docker.io/library/redis:7.
    references: [https://github.com/containers/image/blob/main/docs/containers-registries.conf.5.md]
    tests:
      - fires: true
        log: |
          Warning  InspectFailed  40s (x6 over 4m)  kubelet  Failed to inspect image "": rpc error: code = Unknown desc = short name mode is enforcing, but image name redis:7 returns ambiguous list
      - fires: false
        because: the name was resolved
        log: |
          Resolved "redis" as an alias (/etc/containers/registries.conf.d/000-shortnames.conf)

  - id: image.never-pulled
    title: The image {{ or .image "of a container" }} is not on the node, and imagePullPolicy is Never
    severity: warning
    match:
      text:
        - is not present with pull policy of Never
        - ErrImageNeverPull
      pattern: 'Container image "(?<image>[^"]+)|$'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.image-pull-failed, pod.pending]
    explanation: >-
      The pod may only use a local image, and this node's runtime has none by that name. It was built into another
      Docker daemon or containerd namespace, loaded on another node, or garbage-collected.
    checks:
      - 'sudo crictl images # on the node'
    fixes:
      - >-
        Load it on every node (`sudo ctr -n k8s.io images import`, `kind load`, `minikube image load`), or push it and
        allow pulls.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  ErrImageNeverPull  40s (x6 over 4m)  kubelet  Container image "cart:dev" is not present with pull policy of Never
      - fires: false
        because: it recovered
        log: |
          Warning  ErrImageNeverPull  40s (x6 over 4m)  kubelet  Container image "cart:dev" is not present with pull policy of Never
          Normal  Started  5s  kubelet  Started container cart

  - id: image.pull-too-slow
    title: The download of {{ or .image "an image" }} is cut off before it finishes
    severity: warning
    confidence: medium
    scope: cluster
    match:
      pattern: '%{PULL_FAILED}.*?(?:context deadline exceeded|context canceled|because of no progress in|unexpected EOF)'
      except: 'dial tcp|Client\.Timeout|TLS handshake timeout|429 Too Many'
    by: [image]
    for: 5m
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The pull starts, but times out or is cancelled. The image is large for the bandwidth to the registry, the node's
      disk is slow, or a proxy drops long transfers.
    checks:
      - 'sudo grep runtimeRequestTimeout /var/lib/kubelet/config.yaml # on the node'
      - 'sudo journalctl -u containerd --since -30m | grep -i pull # on the node'
    fixes:
      - >-
        Pre-pull the image or use a closer mirror, or raise the timeout (runtimeRequestTimeout,
        image_pull_progress_timeout).
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": rpc error: code = Unknown desc = context deadline exceeded
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": rpc error: code = Unknown desc = context deadline exceeded
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": cancel pulling image registry.example/shop/cart:4 because of no progress in 5m0s

  - id: image.bad-layer
    title: A layer of {{ or .image "an image" }} cannot be unpacked
    severity: warning
    scope: cluster
    match:
      - pattern: '%{PULL_FAILED}.*?(?:unexpected commit (?:digest|size)|layer verification failed|failed to register layer|failed to extract layer|wrong diff id|invalid tar header)'
        except: 'no space left|context canceled|input/output error|read-only file system|disk quota exceeded|connection reset'
      - pattern: '%{PULL_FAILED}.*?(?:unknown blob|blob unknown to registry|layers and diffIDs don''t match|mismatched image rootfs and manifest)'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The download does not match its digest, or the node cannot extract it. The blob is damaged in the registry, a
      cache or the node's content store, or it holds files that this node's filesystem or user mapping cannot represent.
      The registry may also have lost a layer, or the artifact is not a runnable image or has too many layers.
    checks:
      - 'sudo journalctl -u containerd --since -30m | grep -i layer # on the node'
    fixes:
      - >-
        If other nodes fail too, rebuild and push the image. Otherwise remove it from the node with `sudo crictl rmi`
        and pull again.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed commit on ref "layer-sha256:41ab": unexpected commit digest sha256:77c2, expected sha256:41ab
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": failed commit on ref "layer-sha256:41ab": unexpected commit digest sha256:77c2, expected sha256:41ab
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s
      - fires: true
        log: |
          Warning  Failed  40s (x9 over 6m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": rpc error: code = Unknown desc = unknown blob

  - id: image.signature-rejected
    title: The node's signature policy rejects {{ or .image "an image" }}
    severity: warning
    scope: cluster
    match:
      text:
        - Source image rejected
        - SignatureValidationFailed
      pattern: '%{PULL_NAMED}|$'
    by: [image]
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [{signature: [pod.image-pull-failed, kubeadm.images-unavailable], same: [image]}]
    explanation: >-
      The runtime's policy.json blocks this registry or demands a signature that the image lacks. Mirrors often copy
      images without their signatures.
    checks:
      - 'cat /etc/containers/policy.json # on the node'
    fixes:
      - Sign the image or mirror its signatures, or correct the key in the policy.
    references: [https://github.com/containers/image/blob/main/docs/containers-policy.json.5.md]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": Source image rejected: A signature was required, but no signature exists
      - fires: false
        because: it recovered
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "registry.example.com/cart:2.4": Source image rejected: A signature was required, but no signature exists
          Normal  Pulled  5s  kubelet  Successfully pulled image "registry.example.com/cart:2.4" in 2.1s

  - id: image.pull-secret-missing
    title: A pod names an image pull secret{{ with .secret }} ({{ . }}){{ end }} that does not exist
    severity: info
    match:
      text:
        - Unable to retrieve some image pull secrets
        - Unable to retrieve pull secret
      pattern: 'pull secrets \((?<secret>[^)]+)|$'
    causes: [registry.unauthorized, image.private-or-missing]
    explanation: >-
      One of the pod's imagePullSecrets is missing from its namespace, so the kubelet pulls without those credentials.
      That is harmless while the image is public or another login works.
    checks:
      - kubectl get secrets -n {{ .namespace }}
    fixes:
      - Create the secret in the pod's namespace, or remove the reference.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        says: regcred
        log: |
          Warning  FailedToRetrieveImagePullSecret  40s (x6 over 4m)  kubelet  Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
      - fires: false
        because: no secret is missed
        log: |
          Normal  Pulling  40s (x6 over 4m)  kubelet  Pulling image "shop/cart:2.4"

  - id: image.pull-qps
    title: The kubelet is pacing a burst of image pulls
    severity: info
    precedence: exact
    scope: node
    match:
      text: pull QPS exceeded
    explanation: >-
      More pulls began at once than the kubelet's own registryPullQPS and registryBurst allow. This is not the
      registry's limit, and the retry normally succeeds.
    checks:
      - 'sudo grep -E ''registryPullQPS|registryBurst'' /var/lib/kubelet/config.yaml # on the node'
    fixes:
      - If it delays pods, raise both settings in the kubelet's configuration.
    references: [https://kubernetes.io/docs/concepts/containers/images/]
    tests:
      - fires: true
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "shop/cart:2.4": pull QPS exceeded
      - fires: false
        because: this limit is the registry's
        log: |
          Warning  Failed  40s (x6 over 4m)  kubelet  Failed to pull image "shop/cart:2.4": 429 Too Many Requests

  - id: image.credential-provider-failed
    title: The kubelet's image credential provider fails
    severity: info
    scope: node
    match:
      text:
        - error execing credential provider plugin
        - Failed getting credential from external registry credential provider
    causes: [registry.unauthorized]
    explanation: >-
      The plugin that fetches short-lived registry credentials (ECR, ACR, Artifact Registry) exits with an error, so
      pulls go out without a login. The node's cloud identity or the plugin's configuration is at fault.
    checks:
      - 'sudo journalctl -u kubelet | grep -i ''credential provider'' # on the node'
    fixes:
      - Repair the node's IAM role or the file given to --image-credential-provider-config.
    references: [https://kubernetes.io/docs/tasks/administer-cluster/kubelet-credential-provider/]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 812 plugin.go:235] Failed getting credential from external registry credential provider: error execing credential provider plugin ecr-credential-provider for image cart: exit status 1
      - fires: false
        because: a routine call
        log: |
          I0301 10:00:00.000000 812 plugin.go:390] Getting image cart credentials from external exec plugin ecr-credential-provider

  - id: image.format-too-new
    title: The node's runtime is too old for the format of {{ or .image "the image" }}
    severity: warning
    match:
      pattern: '%{PULL_FAILED}.*?(?:missing signature key|mediaType in manifest should be|unsupported manifest media type|unsupported media type|unsupported MIME type)'
    for: 1m
    causes:
      - {signature: pod.image-pull-failed, scope: pod}
    explanation: >-
      The image has an OCI manifest or zstd layers that this version of Docker or containerd cannot read, or the
      reference names an artifact that is not an image.
    checks:
      - 'kubectl get nodes -o wide # CONTAINER-RUNTIME'
    fixes:
      - Upgrade the runtime, or publish the image with Docker media types and gzip layers.
    references:
      - https://github.com/opencontainers/image-spec/blob/main/media-types.md
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Failed to pull image "registry.example/cart:3": rpc error: code = Unknown desc = missing signature key
      - fires: false
        because: the tag is missing
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Failed to pull image "registry.example/cart:3": manifest unknown

  - id: image.not-an-image
    title: '{{ or .image "The reference" }} is an OCI artifact, such as a Helm chart, and not a container image'
    severity: warning
    precedence: exact
    match:
      pattern: '%{PULL_FAILED}.*?unsupported image-specific operation on artifact with type'
    for: 30s
    recovery: {pattern: '%{PULL_SUCCEEDED}'}
    causes: [pod.image-pull-failed]
    explanation: The name is wrong, or a chart or signature was pushed to the same repository and tag and replaced the image.
    checks:
      - skopeo inspect --raw docker://{{ .image }}
    fixes:
      - Correct the name, or push the image again and keep charts in a repository of their own.
    references: [https://github.com/opencontainers/image-spec]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": unsupported image-specific operation on artifact with type "application/vnd.cncf.helm.config.v1+json"
      - fires: false
        because: it was pulled
        log: |
          Normal  Pulled  20s  kubelet  Successfully pulled image "registry.example/shop/cart:4" in 2s

  - id: image.too-many-layers
    title: The image has more layers than the runtime can mount
    severity: warning
    precedence: exact
    match:
      pattern:
        - 'failed to mount \S+ mount options is too long'
        - '(?:failed to register layer|Error response from daemon): max depth exceeded'
    for: 30s
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.start-failed, pod.image-pull-failed]
    explanation: >-
      Docker allows about 125 layers, and containerd as many as fit into one page of overlay mount options. An image
      that is rebuilt on top of its own last version grows past that.
    checks:
      - kubectl get pod -n {{ .namespace }} {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Build the image again from its base, with fewer steps.
    references: [https://docs.docker.com/engine/storage/drivers/overlayfs-driver/]
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Error: failed to create containerd container: failed to mount /var/lib/containerd/tmpmounts/containerd-mount41: mount options is too long
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 6m)  kubelet  Failed to pull image "registry.example/shop/cart:4": failed to register layer: max depth exceeded
      - fires: false
        because: a parser's limit
        log: |
          level=error msg="cannot read the order: max depth exceeded"

  - id: image.sandbox-unavailable
    title: '{{ or .node "The node" }} cannot pull its sandbox (pause) image{{ with .image }} {{ . }}{{ end }}, so no pod can start'
    severity: critical
    precedence: exact
    scope: node
    match:
      - pattern: 'failed to get sandbox image "%{PULL_IMAGE}(?:.*: (?<why>[^:"]{3,80}))?'
        except: 'context canceled|no space left'
      - pattern: '(?:failed pulling image|creating pod sandbox with name.*?initializing source) (?:"|docker://)(?=[^" ]*pause)%{PULL_IMAGE}(?:.*: (?<why>[^:"]{3,80}))?'
    for: 1m
    recovery: {record: event, pattern: '%{POD_STARTED}'}
    causes: [pod.sandbox-failed, pod.image-pull-failed, kubelet.node-not-registered, kubeadm.control-plane-timeout, apiserver.unreachable]
    explanation: >-
      Every pod, the control plane's included, needs the pause image, and the runtime cannot fetch it{{ with .why }}
      ({{ . }}){{ end }}. The runtime takes its name from its own sandbox_image setting, not from kubeadm's
      imageRepository. The registry is unreachable from the node (firewall, proxy, DNS, air gap), its certificate is not
      trusted, or the image was garbage-collected and needs credentials.
    checks:
      - 'sudo crictl images | grep pause # on the node'
      - 'sudo containerd config dump | grep -i sandbox # on the node'
      - 'curl -sSI -m 10 https://{{ if eq .registry "<registry>" }}registry.k8s.io{{ else }}{{ .registry }}{{ end }}/v2/ # on the node; any status means reachable'
    fixes:
      - >-
        Point sandbox_image (pause_image for CRI-O) at a registry or mirror that the node can reach and restart the
        runtime, or import the image.
    references: [https://kubernetes.io/docs/setup/production-environment/container-runtimes/]
    tests:
      - fires: true
        says: pause:3.9
        log: |
          Warning  FailedCreatePodSandBox  40s (x6 over 4m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.9": failed to pull image "registry.k8s.io/pause:3.9": dial tcp 203.0.113.9:443: i/o timeout
      - fires: false
        because: a differing version is only a warning
        log: |
          W0301 10:00:00.000000 812 checks.go:835] detected that the sandbox image "registry.k8s.io/pause:3.6" of the container runtime is inconsistent with that used by kubeadm.
