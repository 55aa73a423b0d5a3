version: 1
signatures:
  - id: volume.attach-limit
    title: The node has reached its limit of attached volumes
    severity: warning
    match:
      - text:
          - exceed max volume count
          - AttachmentLimitExceeded
          - maximum number of data disks allowed
          - Exceeded limit 'maximum_persistent_disks
        except:
          - '%{SCHED_SIMULATED}'
          - 'Interface count|attaching ENI'
      - pattern: '%{VOLUME_ATTACH_FAILED}.*?code = ResourceExhausted desc = (?!.*(?:rate|throttl|too many requests))'
        except: 'Interface count|attaching ENI'
      - pattern: '%{CSI_ATTACH_FAILED}.*?(?:max number of attachments per server reached|could not find enough disk luns)'
        where: driver_log == "" || pod == ""
    for: 3m
    recovery:
      - {pattern: '%{POD_SCHEDULED}'}
      - {record: event, pattern: ['%{POD_MOUNTED}', '%{VOLUME_ATTACHED}']}
    causes: [pod.unschedulable, volume.mount-failed]
    explanation: >-
      Each instance type takes only so many disks, and the eligible nodes have no free slot. On AWS, network interfaces
      use up the same slots.
    checks:
      - kubectl get csinodes -o custom-columns='NAME:.metadata.name,LIMIT:.spec.drivers[*].allocatable.count'
      - kubectl get volumeattachments
    fixes:
      - Add nodes or use a larger instance type. If the driver overstates the limit, set its volume attach limit lower.
    references: [https://kubernetes.io/docs/concepts/storage/storage-limits/]
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 node(s) exceed max volume count.
      - fires: false
        because: it recovered
        log: |
          Warning  FailedScheduling  40s (x6 over 4m)  default-scheduler  0/2 nodes are available: 2 node(s) exceed max volume count.
          Normal  Scheduled  5s  default-scheduler  Successfully assigned shop/cart-0 to worker-2
      - fires: false
        quiet: true
        because: a network interface, not a disk
        log: |
          W0301 10:00:00.000000 1 main.go:40] Failed to increase pool size: error attaching ENI: AttachmentLimitExceeded: Interface count 4 exceeds the limit
      - fires: true
        log: |
          Warning  FailedAttachVolume  15s (x11 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-63e1" : rpc error: code = Internal desc = could not find enough disk luns(current: 0) for diskMap(map[], len=1)
      - fires: true
        log: |
          level=ERROR msg="handler failed" component=grpc-server err="rpc error: code = ResourceExhausted desc = failed to publish volume: max number of attachments per server reached"

  - id: volume.no-storage-class
    title: >-
      {{ if .claim }}The claim {{ .claim }}{{ with .workload }} of {{ . }}{{ end }} stays Pending: it{{ else }}A claim{{ end }} names no
      StorageClass, and {{ with .volume }}does not fit the free volume {{ . }}{{ else }}the cluster has no default{{ end }}
    severity: warning
    scope: cluster
    match:
      text: no persistent volumes available for this claim and no storage class is set
    let:
      claim: 'kind == "PersistentVolumeClaim" ? name : ""'
      workload: first(pods).workload
      volume: '"taken" in offer.objections ? "" : offer.volume.name'
    for: 2m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes:
      - volume.provision-failed
      - scheduling.claim-unbound
      - {signature: [scheduling.claim-unbound, scheduling.no-volume-to-bind, volume.claim-pending, pod.pending], via: related}
    explanation: >-
      Nothing provisions a volume for the PVC, and no existing PersistentVolume fits it, so it stays Pending. Clusters
      built with kubeadm come without a default StorageClass or provisioner.{{ with .volume }} Compare what it asks
      for with {{ . }}: `kubectl get pvc -o yaml` shows that, and `describe` does not.{{ end }}
    checks:
      - kubectl get storageclass,pv
    fixes:
      - >-
        Install a provisioner and mark its class as the default, set storageClassName, or create a matching
        PersistentVolume.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Normal  FailedBinding  40s (x6 over 4m)  persistentvolume-controller  no persistent volumes available for this claim and no storage class is set
      - fires: false
        because: it recovered
        log: |
          Normal  FailedBinding  40s (x6 over 4m)  persistentvolume-controller  no persistent volumes available for this claim and no storage class is set
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.storage-class-missing
    title: >-
      {{ if .claim }}The claim {{ .claim }}{{ with .workload }} of {{ . }}{{ end }} stays Pending: its{{ else }}The{{ end }} StorageClass
      {{ or .class "of a claim" }} does not exist{{ with .similar }}; there is {{ . }}{{ end }}
    severity: warning
    scope: cluster
    match:
      - pattern: 'storageclass\.storage\.k8s\.io "(?<class>[^"]+)" not found'
      - pattern: '(?:%{VOLUME_PROVISION_FAILED}|ProvisioningFailed|error syncing claim).*?storageclasses\.storage\.k8s\.io "(?<class>[^"]+)" not found'
      - object: PersistentVolumeClaim
        state: failing
        where: phase == "Pending" && class.missing && (offer == nil || "class" in offer.objections)
    let:
      class: class.name
      claim: 'kind == "PersistentVolumeClaim" ? name : ""'
      workload: first(pods).workload
      similar: class.similar
    by: [class]
    for: 2m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes:
      - volume.provision-failed
      - scheduling.claim-unbound
      - {signature: [scheduling.claim-unbound, scheduling.no-volume-to-bind, volume.claim-pending, pod.pending], via: related}
    explanation: >-
      A PVC asks for a class that this cluster lacks, so no volume is provisioned. The name is misspelt or comes from
      another cluster's manifests; with static volumes, no PV of that class matches.
    checks:
      - kubectl get storageclass
    fixes:
      - Create the class, or recreate the pending claim with an existing storageClassName.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        says: fast
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  storageclass.storage.k8s.io "fast" not found
      - fires: false
        because: it recovered
        log: |
          Warning  ProvisioningFailed  40s (x6 over 4m)  csi-provisioner  storageclass.storage.k8s.io "fast" not found
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0
      - fires: true
        log: |
          E0412 08:15:02.000000       1 driver.go:71] error syncing claim "7be1": storageclasses.storage.k8s.io "fast" not found
      - fires: false
        because: somebody only asked for it
        log: |
          I0412 08:15:01.000000       1 deploy.go:40] applying the manifests
          Error from server (NotFound): storageclasses.storage.k8s.io "fast" not found
      - fires: true
        says: 'The claim data of cart-0 stays Pending: its StorageClass fast-sdd does not exist; there is fast-ssd'
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            storageClassName: fast-sdd
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          $ kubectl get storageclass
          NAME       PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE   ALLOWVOLUMEEXPANSION   AGE
          fast-ssd   disk.example.com   Delete          Immediate           false                  9d

  - id: volume.provisioner-absent
    title: The provisioner {{ or .driver "of a StorageClass" }} does not act on a claim
    severity: warning
    confidence: medium
    precedence: general
    scope: cluster
    match:
      pattern: 'waiting for a volume to be created,? either by (?:the )?external provisioner(?: ["''](?<driver>[^"'']+))?'
    by: [driver]
    for: 3m
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    causes: [scheduling.claim-unbound]
    caused_by: [{signature: volume.provision-failed, via: related}]
    explanation: >-
      The PVC was handed to an external provisioner, which has not created a volume. This is normal for some seconds. If
      it lasts, the CSI driver is not installed or its controller is not running; EKS, for one, needs the EBS CSI add-on
      and its IAM role.
    checks:
      - kubectl get csidrivers
      - kubectl get pods -A | grep -E 'csi|provisioner'
    fixes:
      - Install or repair the driver, and check that the StorageClass spells its name correctly.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        says: ebs.csi.aws.com
        log: |
          Normal  ExternalProvisioning  40s (x6 over 4m)  persistentvolume-controller  Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator.
      - fires: false
        because: it recovered
        log: |
          Normal  ExternalProvisioning  40s (x6 over 4m)  persistentvolume-controller  Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator.
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.waiting-for-consumer
    title: A claim is Pending only because no pod uses it yet
    severity: info
    scope: cluster
    match:
      text: waiting for first consumer to be created before binding
    recovery: {pattern: '%{VOLUME_PROVISIONED}'}
    explanation: >-
      Its StorageClass binds with WaitForFirstConsumer, so the volume is created when a pod that mounts it is scheduled.
      A pod that sets nodeName bypasses the scheduler and never triggers this.
    checks:
      - kubectl describe pvc -n {{ .namespace }}
    fixes:
      - Create the pod. Use a nodeSelector rather than nodeName.
    references: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    tests:
      - fires: true
        log: |
          Normal  WaitForFirstConsumer  40s (x6 over 4m)  persistentvolume-controller  waiting for first consumer to be created before binding
      - fires: false
        because: it recovered
        log: |
          Normal  WaitForFirstConsumer  40s (x6 over 4m)  persistentvolume-controller  waiting for first consumer to be created before binding
          Normal  ProvisioningSucceeded  5s  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.claim-mismatch
    title: 'A claim cannot bind to the PersistentVolume that it names{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    scope: cluster
    match:
      pattern:
        - 'Cannot bind to requested volume "(?<volume>[^"]+)"(?:: (?<why>[^"]+))?'
        - 'volume "(?<volume>[^"]+)" already bound to a different claim'
    for: 2m
    causes: [volume.provision-failed, scheduling.claim-unbound]
    explanation: >-
      The PV{{ with .volume }} {{ . }}{{ end }} differs from the PVC in class, size or access mode, or its claimRef
      still points at an earlier claim, as it does after a Retain volume is Released.{{ with .why }} Here:
      {{ . }}.{{ end }}
    checks:
      - kubectl describe pv {{ .volume }}
    fixes:
      - >-
        Make the claim match the volume. To hand a Released volume and its data to a new claim, remove its
        spec.claimRef.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#reserving-a-persistentvolume']
    tests:
      - fires: true
        log: |
          Warning  VolumeMismatch  40s (x6 over 4m)  persistentvolume-controller  Cannot bind to requested volume "reports": storageClassName does not match
      - fires: false
        because: it only waits
        log: |
          Normal  WaitForFirstConsumer  40s (x6 over 4m)  persistentvolume-controller  waiting for first consumer to be created before binding

  - id: volume.claim-lost
    title: A claim has lost its PersistentVolume
    severity: warning
    scope: cluster
    match:
      text:
        - Bound claim has lost
        - bound to non-existent PV
        - Two claims are bound to the same volume
    lasts: 1h
    causes: [volume.mount-failed, scheduling.claim-unbound]
    explanation: >-
      The PV object behind a bound PVC was deleted or given to another claim, so pods cannot mount it. The disk itself
      may still exist in the storage backend.
    checks:
      - kubectl get pvc -A | grep Lost
    fixes:
      - >-
        Recreate the PV under the same name, pointing at the existing disk. Do not delete anything until the data is
        found.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        log: |
          Warning  ClaimLost  40s (x6 over 4m)  persistentvolume-controller  Bound claim has lost its PersistentVolume. Data on the volume is lost!
      - fires: false
        because: the claim is new
        log: |
          Normal  ProvisioningSucceeded  40s (x6 over 4m)  csi-provisioner  Successfully provisioned volume pvc-51c0

  - id: volume.ephemeral-claim-taken
    title: The claim{{ with .claim }} {{ . }}{{ end }} of a pod's ephemeral volume belongs to something else
    severity: warning
    match:
      - pattern: 'PVC \S+/(?<claim>\S+) was not created for pod \S+ \(pod is not owner\)'
    for: 3m
    recovery: {pattern: ['%{POD_SCHEDULED}', '%{POD_MOUNTED}']}
    causes: [pod.unschedulable, volume.mount-failed]
    explanation: >-
      A generic ephemeral volume's claim is named after the pod and the volume, and {{ .claim }} already exists without
      this pod as its owner. It was left by an earlier pod of that name, restored from a backup, or made by hand.
    checks:
      - kubectl get pvc -n {{ .namespace }} {{ .claim }} -o yaml
    fixes:
      - >-
        Rename the volume. Delete the old claim only if no pod uses it and its data is not needed, since that may erase
        it.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    tests:
      - fires: true
        log: |
          Warning  FailedScheduling  15s (x11 over 9m)  default-scheduler  0/3 nodes are available: PVC shop/cart-0-scratch was not created for pod shop/cart-0 (pod is not owner).
      - fires: false
        because: the old claim was collected
        log: |
          Warning  FailedScheduling  15s (x11 over 9m)  default-scheduler  0/3 nodes are available: PVC shop/cart-0-scratch was not created for pod shop/cart-0 (pod is not owner).
          Normal  Scheduled  2s  default-scheduler  Successfully assigned shop/cart-0 to worker-2

  - id: volume.no-volume-fits
    title: The claim {{ .name }}{{ with .workload }} of {{ . }}{{ end }} stays Pending, because {{ .why }}
    severity: warning
    # kubectl describe does not say what a pending claim asks for, but one that is mounted to be written to cannot be read-only.
    match:
      object: PersistentVolumeClaim
      state: failing
      where: >-
        phase == "Pending" && (class.name == "" || class.missing || class.found.provisioner == "kubernetes.io/no-provisioner" || bound != "") &&
        offer != nil && !("class" in offer.objections && (class.name == "" || class.missing)) &&
        (len(offer.objections) > 0 || len(access_modes) == 0 && join(offer.volume.access_modes) == "ReadOnlyMany" &&
        any(first(pods).volumes, .name == name && !.read_only))
      cite: [self, offer.volume, selector]
    let:
      workload: first(pods).workload
      volume: offer.volume
      why: >-
        let v = offer.volume; let against = len(offer.objections) > 0 ? first(offer.objections) : "access mode";
        against == "taken" ? "the volume " + v.name + " that would fit it is " + (v.phase == "Released" ? "Released, and still reserved for " : "already bound to ") + v.bound :
        against == "size" ? "the volume " + v.name + " is too small: it has " + v.size + ", and the claim asks for " + size :
        against == "access mode" ? "the volume " + v.name + " has the access mode " + join(v.access_modes, ",") + ", and " + (len(access_modes) > 0 ? "the claim asks for " + join(access_modes, ",") : "the pod writes to it") :
        against == "selector" ? "its selector " + selector.text + " does not match the labels of the volume " + v.name :
        against == "class" ? "the volume " + v.name + " is not of its StorageClass " + class.name :
        "the volume " + v.name + " has the volume mode " + v.volume_mode + ", and the claim asks for " + volume_mode
    for: 2m
    causes:
      - {signature: [volume.no-storage-class, volume.storage-class-missing, volume.claim-mismatch, volume.provision-failed], scope: pod}
      - {signature: [scheduling.claim-unbound, scheduling.no-volume-to-bind, volume.claim-pending, pod.pending], via: related}
    explanation: >-
      Nothing provisions volumes for this claim, so it needs an existing one that is free and agrees with it in class, size,
      access mode, volume mode and labels. {{ .volume }} comes nearest.
    checks:
      - kubectl -n {{ .namespace }} get pvc {{ .name }} -o jsonpath='{.spec}'
      - kubectl get pv --show-labels
    fixes:
      - Create a volume that fits, or recreate the claim to fit {{ .volume }}. A Released volume is free once its spec.claimRef is removed.
    references: ['https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding']
    tests:
      - fires: true
        says: 'is too small: it has 2Gi, and the claim asks for 5Gi'
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 5Gi}}
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: v1
          kind: PersistentVolume
          metadata:
            name: disk-1
          spec:
            accessModes: [ReadWriteOnce]
            capacity: {storage: 2Gi}
          status:
            phase: Available
      - fires: true
        says: has the access mode ReadWriteOnce, and the claim asks for ReadWriteMany
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteMany]
            resources: {requests: {storage: 1Gi}}
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: v1
          kind: PersistentVolume
          metadata:
            name: disk-1
          spec:
            accessModes: [ReadWriteOnce]
            capacity: {storage: 2Gi}
          status:
            phase: Available
      - fires: true
        says: its selector disk=ssd does not match
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            selector: {matchLabels: {disk: ssd}}
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: v1
          kind: PersistentVolume
          metadata:
            name: disk-1
          spec:
            accessModes: [ReadWriteOnce]
            capacity: {storage: 2Gi}
          status:
            phase: Available
      - fires: true
        says: already bound to shop/old
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: v1
          kind: PersistentVolume
          metadata:
            name: disk-1
          spec:
            accessModes: [ReadWriteOnce]
            capacity: {storage: 2Gi}
            claimRef: {namespace: shop, name: old}
          status:
            phase: Bound
      - fires: false
        because: its class makes volumes on demand
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 5Gi}}
            storageClassName: fast
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: v1
          kind: PersistentVolume
          metadata:
            name: disk-1
          spec:
            accessModes: [ReadWriteOnce]
            capacity: {storage: 2Gi}
          status:
            phase: Available
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fast
            uid: 5b1e
          provisioner: disk.example.com
          volumeBindingMode: Immediate

  - id: volume.claim-pending
    title: The claim {{ .name }}{{ with .workload }} of {{ . }}{{ end }} is {{ .phase }}, and has no volume
    severity: warning
    precedence: fallback
    confidence: medium
    # A claim that waits for its pod to be scheduled is not what holds the pod up.
    match:
      object: PersistentVolumeClaim
      state: failing
      where: (age == 0 || age > 120) && deleted == 0 && (phase == "Lost" || class.found.binding_mode == "Immediate")
    let:
      workload: first(pods).workload
      phase: phase
      provisioner: class.found.provisioner
    for: 3m
    causes:
      - {signature: [scheduling.claim-unbound, pod.pending], via: related}
    caused_by:
      - {signature: '*', scope: pod}
      - {signature: volume.provision-failed, scope: pod}
    explanation: Its pods cannot start until it is bound.{{ with .provisioner }} The provisioner {{ . }} has made no volume for it.{{ end }}
    checks:
      - kubectl -n {{ .namespace }} describe pvc {{ .name }}
    fixes:
      - >-
        Start the claim's provisioner if it does not run. Otherwise correct the StorageClass, the driver's credentials
        or the backend's capacity, as the claim's events say.
    references: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    tests:
      - fires: true
        says: The provisioner disk.example.com has made no volume
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            storageClassName: fast
          status:
            phase: Pending
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: cart-0
            namespace: shop
          spec:
            volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
            containers: [{name: cart}]
          status:
            phase: Pending
            conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fast
            uid: 5b1e
          provisioner: disk.example.com
          volumeBindingMode: Immediate
      - fires: false
        quiet: true
        because: no pod uses it
        log: |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: data
            namespace: shop
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            storageClassName: fast
          status:
            phase: Pending
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fast
            uid: 5b1e
          provisioner: disk.example.com
          volumeBindingMode: WaitForFirstConsumer
