version: 1
signatures:
  - id: flexvolume.driver-failed
    title: 'A FlexVolume driver on the node fails to mount {{ or .volume "a volume" }}{{ with .why }}: {{ . }}{{ end }}'
    severity: warning
    precedence: general
    match:
      pattern: '%{VOLUME_MOUNT_FAILED}.*?mount command failed, status: Failure, reason: (?<why>.{0,200})'
    for: 1m
    recovery: {record: event, pattern: '%{POD_MOUNTED}'}
    causes: [volume.mount-failed]
    explanation: >-
      The driver is a script or binary on the node. It lacks a tool that it calls, such as jq or mount.cifs, or cannot
      reach its agent or backend.{{ with .why }} It reports: {{ . }}{{ end }}
    checks:
      - 'ls -R /usr/libexec/kubernetes/kubelet-plugins/volume/exec # on the node'
    fixes:
      - >-
        Install the tool that the driver lacks on the node, or restore its agent or backend. Move to the CSI driver
        later, since FlexVolume is deprecated.
    references: ['https://kubernetes.io/docs/concepts/storage/volumes/#flexvolume']
    tests:
      - fires: true
        log: |
          Warning  FailedMount  40s (x9 over 6m)  kubelet  MountVolume.SetUp failed for volume "pvc-51c0" : mount command failed, status: Failure, reason: jq is not installed
      - fires: false
        because: a probe for drivers
        log: |
          E0301 10:00:00.000000 812 kubelet.go:40] FlexVolume: driver call failed: executable: /usr/libexec/uds, args: [init], error: executable file not found in $PATH
