version: 1
signatures:
  - id: volume.detach-stuck
    title: '{{ with .volume }}The disk of {{ . }}{{ else }}A disk{{ end }} is stuck detaching from its machine, which blocks the next attach'
    severity: warning
    match:
      - text:
          - AttachDiskWhileBeingDetached
          - volume attachment is being deleted
          - DetachVolume.Detach failed for volume
        except: 'the object has been modified'
      - pattern: 'Error processing.{0,200}?failed to detach: rpc error'
        where: pod == ""
      - pattern: '%{CSI_ATTACH_FAILED}.*?is in ToBeDetached state'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - {signature: [volume.mount-failed, csi.attach-timeout, volume.multi-attach], scope: cluster, same: [volume]}
    explanation: >-
      An earlier detach failed or has not finished, and the provider or the CSI driver takes no new attach for that disk
      or VM until it does. The old node may be off or in a failed state, or may still have the disk mounted.
    checks:
      - kubectl get volumeattachments -o custom-columns=PV:.spec.source.persistentVolumeName,NODE:.spec.nodeName,ATTACHED:.status.attached,ATTACH:.status.attachError.message,DETACH:.status.detachError.message | grep -v 'true *<none> *<none>'
    fixes:
      - >-
        Finish the detach with the provider's tools (on Azure, update the VM to clear its failed state). Forcing a
        detach of a mounted disk can corrupt it.
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : volume attachment is being deleted
      - fires: false
        quiet: true
        because: it detached
        log: |
          I0301 10:00:00.000000 1 main.go:40] DetachVolume.Detach succeeded for volume "pvc-7"
      - fires: true
        log: |
          I0301 10:00:00.000000 1 csi_handler.go:234] Error processing "csi-9f2c": failed to detach: rpc error: code = Internal desc = the server is rebuilding
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = disk(pvc-63e1) is in ToBeDetached state on node(worker-2): Updating
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "Error processing" VolumeAttachment="csi-9f2c" err="failed to detach: rpc error: code = Internal desc = the server is rebuilding"

  - id: volume.machine-busy
    title: The cloud does not attach {{ or .volume "a volume" }} because the machine or disk is stuck in the wrong state
    severity: warning
    match:
      - pattern: '%{CSI_ATTACH_FAILED}.*?(?:IncorrectState|IncorrectInstanceState|OperationNotAllowed|ConflictingUserInput|InvalidState|RESOURCE_NOT_READY|stuck in attaching|resource ''[^'']*'' is (?:in use|not ready)|The resource volume is in use|Invalid device name|Attachment point \S+ is already in use)'
        except: 'maximum number of data disks'
        where: driver_log == "" || pod == ""
      - pattern:
          - '%{CSI_ATTACH_FAILED}.*?(?:A disk at LUN \d+ already exists|to be attached but was (?:at|de)taching|failed to be attached within the allot+ed time|state of disk\(\S+ is \w+, not in expected)'
          - '%{CSI_ATTACH_FAILED}.*?(?:is (?:at|de)taching, can.t finish within|since volume is in "(?:creating|detaching)" state|status must be .available)'
        where: driver_log == "" || pod == ""
    for: 3m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - {signature: [volume.mount-failed, volume.held-by-other-instance], scope: pod}
    explanation: >-
      The VM is stopped, locked, failed or busy with another operation, or the disk is stuck in a state such as
      attaching or in use. The provider accepts the attach only once both are idle.
    checks:
      - kubectl get volumeattachments -o custom-columns=PV:.spec.source.persistentVolumeName,NODE:.spec.nodeName,ATTACHED:.status.attached,ATTACH:.status.attachError.message,DETACH:.status.detachError.message | grep -v 'true *<none> *<none>'
    fixes:
      - >-
        In the provider's console, start the VM or end the operation that holds it or the disk. Or move the pod to
        another node.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : rpc error: code = Internal desc = IncorrectState: vol-0a1 is not 'available'
      - fires: false
        because: the disk is gone
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : InvalidVolume.NotFound
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x9 over 6m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : Code="InvalidParameter" Message="A disk at LUN 2 already exists."
      - fires: false
        because: the next attempt attached it
        quiet: true
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : rpc error: code = Internal desc = IncorrectState: vol-0a1 is not 'available'
          Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-51c0"
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : Volume "51c0" is attaching, can't finish within the alloted time
      - fires: true
        log: |
          Warning  FailedAttachVolume  40s (x6 over 4m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-51c0" : "Error attaching EBS volume \"vol-0a1\"" to instance "i-0b2" since volume is in "creating" state
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "GRPC error" err="rpc error: code = Internal desc = Could not attach volume \"vol-0a1\" to node \"i-0b2\": attachment of disk \"vol-0a1\" failed, expected device to be attached but was attaching"
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = volume "63e1" failed to be attached within the allotted time
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = state of disk(/disks/pvc-63e1) is ActiveSAS, not in expected Unattached state
      - fires: false
        because: one call ran out of time, and is retried
        quiet: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] "GRPC error" err="rpc error: code = Internal desc = Could not attach volume \"vol-0a1\" to node \"i-0b2\": context canceled"

  - id: volume.write-protected
    title: The device behind {{ or .volume "a volume" }} is read-only
    severity: warning
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:cannot mount /dev/\S+ read-only|is write-protected|cannot mount unformatted disk)'
        where: driver_log == "" || pod == ""
      - pattern: '%{CSI_MOUNT_FAILED}.*?cannot publish unformatted disk'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: pod}
    explanation: >-
      The disk is attached read-only, or the storage or the kernel has write-protected it after I/O errors. A filesystem
      that is unformatted or has a dirty journal cannot be mounted that way.
    checks:
      - 'lsblk -o NAME,RO,FSTYPE,MOUNTPOINT # on the node'
    fixes:
      - >-
        Remove readOnly from the volume, or repair the storage path, then scale the workload down and up to attach the
        disk again.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mount: /mnt/a: cannot mount /dev/sdb read-only.
      - fires: false
        because: another mount error
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mount: /dev/sdb already mounted or mount point busy.
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mount: /mnt/a: cannot mount /dev/sdb read-only.
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = cannot publish unformatted disk /dev/sdc in read-only mode

  - id: volume.token-unavailable
    title: The kubelet cannot get a service account token for a pod's projected volume
    severity: warning
    precedence: general
    match:
      pattern: '%{VOLUME_MOUNT_FAILED}.*?failed to fetch token: (?<unsupported>the API server does not have TokenRequest|the server could not find)?'
      except: 'pods? "[^"]+" not found|does not match the UID|no relationship found|%{WAY}'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: pod}
    explanation: >-
      {{ if .unsupported }}The API server does not serve TokenRequest: it runs without --service-account-issuer and
      --service-account-signing-key-file.{{ else }}The API server refuses or does not answer the kubelet's TokenRequest,
      so the token volume stays empty.{{ end }} The pod waits in ContainerCreating.
    checks:
      - kubectl get --raw /api/v1 | grep -o serviceaccounts/token
    fixes:
      - >-
        Give the API server `--service-account-issuer` and `--service-account-signing-key-file`, or restore the
        kubelet's access to it.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/#serviceaccount-token-volume-projection
    tests:
      - fires: true
        says: does not serve TokenRequest
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "istio-token" : failed to fetch token: the API server does not have TokenRequest endpoints enabled
      - fires: false
        quiet: true
        because: the pod was deleted meanwhile
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "kube-api-access-x2k4q" : failed to fetch token: pods "cart-0" not found

  - id: volume.io-errors
    title: A mounted volume returns I/O errors
    severity: critical
    match:
      pattern: '/var/lib/kubelet/(?:pods|plugins)/\S+ input/output error'
    for: 30s
    causes:
      - {signature: [volume.mount-failed, pod.start-failed], scope: pod}
    caused_by:
      - {signature: [node.disk-errors, node.filesystem-corrupt, iscsi.connection-lost, longhorn.volume-faulted], scope: node}
    explanation: >-
      The disk was detached or its storage became unreachable while it was mounted, and the filesystem shut down. It
      does not recover until it is unmounted everywhere on the node.
    checks:
      - 'sudo dmesg -T | tail -50 # on the node'
    fixes:
      - Restore the storage, then scale the workload to zero and back so that the volume is attached and mounted again.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "pvc-7" : stat /var/lib/kubelet/pods/7f/volumes/kubernetes.io~csi/pvc-7/mount: input/output error
      - fires: false
        because: the driver's mount is dead
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "pvc-7" : stat /var/lib/kubelet/pods/7f/volumes/kubernetes.io~csi/pvc-7/mount: transport endpoint is not connected

  - id: volume.cloud-access-denied
    title: The storage driver has no credentials or permission for the cloud's API
    severity: warning
    precedence: general
    scope: cluster
    match:
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}|%{CSI_LOGGED}).*?(?:Error 403|code = PermissionDenied|403 Forbidden|insufficient authentication scopes|WebIdentityErr|failed to refresh cached credentials|Permission to perform this operation was denied|invalid_client|Failed to refresh the Token)'
        where: driver_log == "" || pod == ""
      - text: 'ServerFaultCode: NoPermission'
    for: 1m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - volume.mount-failed
      - volume.provision-failed
      - scheduling.claim-unbound
    explanation: >-
      The provider refuses the driver's request, so disks are neither created nor attached. Its service account, IAM
      role or key is missing, has expired, or lacks a permission.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - 'kubectl get pods -A | grep -i csi # then read the controller''s log'
    fixes:
      - Grant the permission that the error names to the driver's identity, or renew its credentials.
    references:
      - https://kubernetes-csi.github.io/docs/secrets-and-credentials.html
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : googleapi: Error 403: Required 'compute.disks.get' permission
      - fires: false
        because: a timeout
        log: |
          Warning  FailedAttachVolume  20s (x9 over 10m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7" : rpc error: code = DeadlineExceeded
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = failed to create volume. Error: ServerFaultCode: NoPermission
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = googleapi: Error 403: Required permission
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1

  - id: volume.backend-unreachable
    title: The storage driver cannot reach its backend{{ with .addr }} at {{ . }}{{ end }}
    severity: warning
    scope: cluster
    match:
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_ATTACH_FAILED}|%{CSI_LOGGED}).*?dial tcp %{ADDR:addr}: .{0,20}?%{WAY}'
        except: '%{API_SERVICE_URL}|%{API_URL}|169\.254\.169\.254|credentials'
        where: driver_log == "" || pod == ""
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:RequestCanceled: request context canceled|failed to mount nfs server(?!.*mount\.nfs))'
      - pattern: 'Failed to write to /dev/nvme-fabrics: (?:Connection (?:refused|timed out)|No route)'
      - pattern: '%{CSI_CALL_FAILED}.*?\b(?:Get|Post|Put|Patch|Delete|Head) "?https?://(?<addr>%{HOST}(?::%{PORT})?)\S* .{0,100}?(?:%{WAY}|%{WAY_NO_ANSWER})'
        except: '%{API_SERVICE_URL}|%{API_URL}|169\.254\.169\.254|metadata\.google|credentials|token|secrets store|: lookup '
        where: driver_log == "" || pod == ""
      - pattern: '%{CSI_CALL_FAILED}.*?connect E(?:CONNREFUSED|TIMEDOUT|HOSTUNREACH) %{ADDR:addr}'
        where: driver_log == "" || pod == ""
      - pattern: '%{CSI_MOUNT_FAILED}.*?mount\(2\) system call failed: (?:No route to host|Connection refused|Network is unreachable)'
        where: driver_log == "" || pod == ""
    for: 2m
    recovery:
      - {pattern: '%{VOLUME_PROVISIONED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - volume.mount-failed
      - volume.provision-failed
      - scheduling.claim-unbound
      - volume.provisioner-timeout
    explanation: >-
      The connection to the storage system or the cloud's API is refused or times out. That service is down, its address
      in the StorageClass or the driver's configuration is wrong, or a firewall is in the way.
    checks:
      - >-
        kubectl get events -A --field-selector type=Warning | grep -E 'ProvisioningFailed|FailedAttachVolume|FailedMount' | tail -5 # the driver's whole answer
      - kubectl get storageclass -o yaml
    fixes:
      - Bring the backend's API up, or correct the address or the network path from the driver's controller.
    references:
      - https://kubernetes.io/docs/concepts/storage/storage-classes/
    tests:
      - fires: true
        says: 10.20.0.9:8080
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  Failed to provision volume with StorageClass "fast": Post http://10.20.0.9:8080/volumes: dial tcp 10.20.0.9:8080: connect: connection refused
      - fires: false
        because: it answers and refuses
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  Failed to provision volume with StorageClass "fast": 401 Unauthorized
      - fires: true
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi.example.com  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Could not create volume "pvc-51c0": could not create volume in EC2: RequestCanceled: request context canceled
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = connect failed: Failed to write to /dev/nvme-fabrics: Connection refused
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = Get "http://array-api:9500/v1/volumes/pvc-63e1": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = Get "http://array-api:9500/v1/volumes/pvc-63e1": dial tcp 10.20.0.9:9500: connect: connection refused
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Post "https://array.example.com/sdk": net/http: TLS handshake timeout
      - fires: true
        log: |
          time="2025-04-12T08:15:02Z" level=error msg="NodeStageVolume: err: rpc error: code = Internal desc = Get \"http://array-api:9500/v1/volumes\": context deadline exceeded"
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: connect ECONNREFUSED 10.20.0.9:80
      - fires: false
        because: that is the API server
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : failed to fetch token: Post "https://10.20.0.2:6443/api/v1/namespaces/shop/serviceaccounts/cart/token": net/http: TLS handshake timeout
      - fires: false
        because: not a CSI call
        log: |
          level=error msg="method failed" error="Get \"http://ledger:9000/\": context deadline exceeded" method=/shop.v1.Cart/Add
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = Error: connect ECONNREFUSED 10.20.0.9:80
          Normal  ProvisioningSucceeded  2s  csi-provisioner  Successfully provisioned volume pvc-63e1
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = mount: /mnt/a: mount(2) system call failed: No route to host.

  - id: volume.backend-object-missing
    title: 'The storage system no longer has the volume behind {{ or .volume "a claim" }}'
    severity: warning
    match:
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:dataset does not exist|Failed to find logical volume|(?:zfs|lvm)volumes?\.\S+ "[^"]+" not found)'
        where: driver_log == "" || pod == ""
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?LogicalVolume for volume id \S+ is not found'
    for: 2m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The PersistentVolume refers to a ZFS dataset or logical volume that is not on this node. The pool was not imported
      or activated after a reboot, the node was rebuilt, or the volume was deleted outside Kubernetes.
    checks:
      - 'zpool status; zfs list # on the node'
      - 'sudo lvs # on the node'
    fixes:
      - >-
        Import the pool or activate the volume group. If the volume is gone, restore it from a backup; deleting the
        claim gives up its data.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = cannot open 'tank/pvc-52d0': dataset does not exist
      - fires: false
        because: it has been mounted since
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : rpc error: code = Internal desc = cannot open 'tank/pvc-52d0': dataset does not exist
          Normal  Started  2s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = lvmvolume.local.openebs.io "pvc-63e1" not found
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = NotFound desc = LogicalVolume for volume id 63e1 is not found

  - id: volume.request-unsupported
    title: The provisioner does not support what the claim asks for
    severity: warning
    match:
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?(?:Selector is not supported|code = OutOfRange|minimum supported volume size|is too (?:small|large) for|less than minimum|below the minimum)'
      - pattern: '%{VOLUME_PROVISION_FAILED}.*?XFS filesystems with size \d+, smaller than'
    for: 1m
    causes:
      - {signature: [volume.provision-failed, scheduling.claim-unbound], via: related}
    explanation: >-
      The claim's size is outside the range of this disk type, or it has a selector, which rules out dynamic
      provisioning.
    checks:
      - kubectl -n {{ .namespace }} get pvc -o yaml | grep -E -A3 'selector:|requests:'
    fixes:
      - Create the Pending claim again with a size that is allowed and without a selector.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#selector
    tests:
      - fires: true
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  failed to provision volume with StorageClass "fast": claim Selector is not supported
      - fires: false
        because: an access mode
        log: |
          Warning  ProvisioningFailed  20s (x9 over 10m)  persistentvolume-controller  failed to provision volume with StorageClass "fast": unsupported access mode
      - fires: true
        log: |
          Warning  ProvisioningFailed  15s (x11 over 9m)  csi-provisioner  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = XFS filesystems with size 104857600, smaller than 314572800, are not supported

  - id: volume.stale-mount
    title: A stale mount from an earlier use of {{ or .volume "a volume" }} is in the way
    severity: warning
    match:
      - pattern: '%{VOLUME_MOUNT_FAILED}.*?(?:mkdir \S+/(?:globalmount|mount): file exists|corrupted mount|is already mounted (?:at|on|to)|device already mounted at|staging (?:target )?path \S+ (?:for volume \S+ )?is not a mountpoint|is not a valid mount point|no longer valid)'
      - text: 'does not appear staged to'
      - pattern: '/kubelet/\S+ is busy or already mounted'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: pod}
    explanation: >-
      The volume's staging or target path on the node holds a leftover mount that is dead or is not what the kubelet
      expects, usually after its storage or the CSI plugin restarted. The kubelet does not clear it by itself.
    checks:
      - 'findmnt | grep {{ if eq .volume "<volume>" }}kubelet{{ else }}{{ .volume }}{{ end }} # on the node'
    fixes:
      - >-
        Scale the workload to zero, `sudo umount` that path on the node, and scale up again. Do not delete files under a
        path that is still mounted.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/#csi
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mkdir /var/lib/kubelet/plugins/kubernetes.io/csi/disk.example/4f2a/globalmount: file exists
      - fires: false
        because: the disk is full
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mkdir /var/lib/kubelet/plugins/a/globalmount: no space left on device
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mkdir /var/lib/kubelet/plugins/kubernetes.io/csi/disk.example/4f2a/globalmount: file exists
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : rpc error: code = FailedPrecondition desc = volume ID: "51c0" does not appear staged to "/var/lib/kubelet/plugins/globalmount"
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : mount failed: exit status 32
          Output: mount.nfs: /var/lib/kubelet/pods/7be1/volumes/kubernetes.io~nfs/data is busy or already mounted

  - id: volume.driver-rejects-request
    title: 'The CSI driver rejects a volume''s parameters as invalid{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    confidence: medium
    precedence: general
    match:
      pattern: '(?:%{VOLUME_PROVISION_FAILED}|%{VOLUME_MOUNT_FAILED}|%{VOLUME_ATTACH_FAILED}).*?code = InvalidArgument desc = (?<why>.{1,200})'
      except: 'capabilit|access mode'
    for: 1m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes:
      - {signature: [volume.mount-failed, volume.provision-failed], scope: pod}
      - {signature: scheduling.claim-unbound, via: related}
    explanation: >-
      A parameter of the StorageClass, an attribute of the PersistentVolume, or the Secret that they name is missing or
      has a wrong value. Retrying will not help. The driver says: {{ .why }}
    checks:
      - kubectl get storageclass,pv -o yaml
    fixes:
      - >-
        Create the StorageClass or PersistentVolume again with the parameter corrected, since neither can be edited. Set
        a PersistentVolume's reclaim policy to Retain first, or deleting it deletes its data.
    references:
      - https://kubernetes.io/docs/concepts/storage/storage-classes/#parameters
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = InvalidArgument desc = the tier must be hot or cool
      - fires: false
        because: a timeout
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = DeadlineExceeded desc = context deadline exceeded
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  40s (x6 over 4m)  kubelet  MountVolume.MountDevice failed for volume "pvc-51c0" : rpc error: code = InvalidArgument desc = the volume has no device yet
          Normal  Started  5s  kubelet  Started container cart

  - id: volume.encryption-key-wrong
    title: '{{ with .volume }}The encrypted volume {{ . }}{{ else }}An encrypted volume{{ end }} cannot be opened with the key that it is given'
    severity: warning
    match:
      - text:
          - No key available with this passphrase
          - missing passphrase for encrypted volume
          - is not a valid LUKS device
      - pattern: '%{CSI_MOUNT_FAILED}.*?(?:requested encrypted volume, but disk|can not encrypt rbdImage|unsupported disk encryption format)'
        where: driver_log == "" || pod == ""
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - {signature: volume.mount-failed, scope: pod}
    explanation: >-
      cryptsetup refuses the LUKS device. The Secret with the passphrase is missing or was changed after the volume was
      formatted, or the volume was never encrypted.
    checks:
      - kubectl get pv -o yaml | grep -A3 nodeStageSecretRef
    fixes:
      - Restore the original passphrase. Do not format the volume, which destroys its data.
    references:
      - https://gitlab.com/cryptsetup/cryptsetup
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : luksOpen failed: No key available with this passphrase.
      - fires: false
        because: a damaged filesystem
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : mount(2) system call failed: Structure needs cleaning
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : luksOpen failed: No key available with this passphrase.
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.SetUp failed for volume "media" : rpc error: code = Internal desc = failed to publish volume: requested encrypted volume, but disk /dev/sdc already is formatted with ext4
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = Internal desc = can not encrypt rbdImage pool/csi-vol-63e1 that already has file system: ext4
      - fires: true
        log: |
          Warning  FailedMount  15s (x11 over 9m)  kubelet  MountVolume.MountDevice failed for volume "pvc-63e1" : rpc error: code = InvalidArgument desc = unsupported disk encryption format ext4

  - id: volume.kernel-module-missing
    title: '{{ or .node "The node" }}''s kernel lacks a module that the storage driver needs'
    severity: warning
    precedence: general
    scope: node
    match:
      - pattern:
          - '(?:%{VOLUME_MOUNT_FAILED}|%{VOLUME_PROVISION_FAILED}|%{CSI_LOGGED}).*?(?:Module [\w-]+ not found|/dev/nvme-fabrics: No such file|Required device-mapper target\(s\) not detected|The ZFS modules are not loaded|mount\.nfs4?: No such device)'
          - cifs filesystem not supported by the system
        where: driver_log == "" || pod == ""
      - text: 'mount error(79)'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes:
      - volume.mount-failed
      - volume.provision-failed
    explanation: >-
      The module (nvme-tcp, dm-thin-pool, dm-crypt, nfs, zfs, or nls_utf8 for SMB) is not loaded or not installed for
      the running kernel, so the volume cannot be set up on this node.
    checks:
      - 'uname -r; lsmod # on the node'
    fixes:
      - Install the kernel's extra modules, load the module, and add it to /etc/modules-load.d.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/#csi
    tests:
      - fires: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : Failed to open /dev/nvme-fabrics: No such file or directory
      - fires: false
        because: the device is missing
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : Failed to find device path /dev/xvdba
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount error: cifs filesystem not supported by the system
      - fires: false
        because: the pod has started since
        quiet: true
        log: |
          Warning  FailedMount  20s (x9 over 10m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7" : Failed to open /dev/nvme-fabrics: No such file or directory
          Normal  Started  5s  kubelet  Started container cart
      - fires: true
        log: |
          Warning  FailedMount  9s (x14 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-52d0" : mount failed: exit status 32
          Output: mount error(79): Can not access a needed shared library

  - id: volume.machine-locked
    title: Another cloud operation on the machine holds up the attach of {{ or .volume "a volume" }}
    severity: warning
    precedence: general
    match:
      - pattern: '%{CSI_ATTACH_FAILED}.*?(?:server is locked|already has a pending event|droplet \d+ has pending action|OperationPreempted)'
        where: driver_log == "" || pod == ""
    for: 3m
    recovery: {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [volume.mount-failed]
    caused_by: ['*']
    explanation: >-
      The provider runs one action on a VM at a time, and the VM is locked or busy with another. That is normal for a
      moment when several disks attach at once. If it lasts, an action such as a backup, resize or detach is stuck.
    checks:
      - kubectl get volumeattachments -o custom-columns=PV:.spec.source.persistentVolumeName,NODE:.spec.nodeName,ATTACHED:.status.attached,ATTACH:.status.attachError.message,DETACH:.status.detachError.message | grep -v 'true *<none> *<none>'
    fixes:
      - >-
        Wait for the VM's running action to end, or cancel it in the provider's console. Or move the pod to another
        node.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Unavailable desc = failed to publish volume: server is locked
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Aborted desc = cannot attach because droplet 4417 has pending action for volume "63e1"
      - fires: false
        because: it recovered
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Unavailable desc = failed to publish volume: server is locked
          Normal  Started  2s  kubelet  Started container cart
