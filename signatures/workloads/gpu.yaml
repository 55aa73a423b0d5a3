version: 1
signatures:
  - id: gpu.module-rejected
    title: The kernel refuses the NVIDIA module, because Secure Boot requires a signed one
    component: gpu
    severity: warning
    scope: node
    match:
      pattern: 'could not insert ''?nvidia\S* (?:Key was rejected by service|Required key not available)'
    lasts: 1h
    causes: [gpu.driver-not-loaded, gpu.hook-failed, pod.crash-loop]
    explanation: >-
      The module was built on the node and is not signed with a key that the firmware trusts, so the driver never loads.
    checks:
      - 'mokutil --sb-state # on the node'
    fixes:
      - >-
        Use a signed, precompiled driver, or enrol the signing key. Turn Secure Boot off only if the node may do without
        that protection.
    references: [https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/troubleshooting.html]
    tests:
      - fires: true
        log: |
          modprobe: ERROR: could not insert 'nvidia': Key was rejected by service
      - fires: false
        because: an unsigned module is loaded all the same
        log: |
          Mar 01 10:00:00 node-a kernel: nvidia: module verification failed: signature and/or required key missing - tainting kernel

  - id: gpu.device-not-claimed
    title: The NVIDIA driver cannot take control of the GPU
    component: gpu
    severity: warning
    confidence: medium
    scope: node
    match:
      text:
        - The NVIDIA probe routine was not called for
        - The NVIDIA probe routine failed for
        - RmInitAdapter failed!
        - 'could not insert ''nvidia'': No such device'
        - The Nouveau kernel driver is currently in use
    lasts: 30m
    causes:
      - gpu.driver-not-loaded
      - gpu.hook-failed
      - pod.crash-loop
      - {signature: scheduling.extended-resource, scope: cluster}
    explanation: >-
      Another driver (nouveau, vfio-pci) holds the device, this driver branch or its open or proprietary flavour does
      not support the model, or passthrough to the virtual machine is set up wrongly. A faulty card fails the same way.
    checks:
      - 'lspci -nnk -d 10de:; sudo dmesg | grep NVRM # on the node'
    fixes:
      - Blacklist nouveau, then drain and reboot the node, or install the driver that supports this GPU.
    references: [https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/troubleshooting.html]
    tests:
      - fires: true
        log: |
          Mar 01 10:00:00 node-a kernel: NVRM: GPU 0000:00:1e.0: RmInitAdapter failed! (0x26:0x56:1474)
      - fires: false
        because: it loads
        log: |
          Mar 01 10:00:00 node-a kernel: NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.15

  - id: gpu.driver-in-use
    title: The NVIDIA driver cannot be replaced while something uses it
    component: gpu
    severity: warning
    scope: node
    match:
      text:
        - Could not unload NVIDIA driver kernel modules
        - appears to already be loaded in your kernel
    for: 2m
    causes: [pod.crash-loop]
    explanation: >-
      The driver container must unload the old modules first. A GPU pod or a host process (nvidia-persistenced, a
      monitoring agent) holds them, or the host has its own driver installed.
    checks:
      - 'sudo fuser -v /dev/nvidia* # on the node'
    fixes:
      - >-
        Drain the node and stop those processes, or reboot it. With a driver on the host, set driver.enabled=false in
        the GPU operator.
    references: [https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/gpu-driver-upgrades.html]
    tests:
      - fires: true
        log: |
          Could not unload NVIDIA driver kernel modules, driver is in use
      - fires: false
        because: it is unloaded
        log: |
          Unloading NVIDIA driver kernel modules...

  - id: gpu.architecture-unsupported
    title: The image's CUDA code was not built for this GPU's architecture
    component: gpu
    severity: warning
    match:
      text:
        - no kernel image is available for execution on the device
        - is not compatible with the current PyTorch installation
    for: 30s
    causes: [pod.crash-loop]
    explanation: >-
      The framework in the image has no kernels for this compute capability: the GPU is newer or older than the build
      supports.
    checks:
      - 'nvidia-smi --query-gpu=name,compute_cap --format=csv # on the node'
    fixes:
      - Use a build for this GPU, or select other nodes by their nvidia.com/gpu.product label.
    references: [https://docs.nvidia.com/cuda/cuda-compiler-driver-nvcc/]
    tests:
      - fires: true
        log: |
          RuntimeError: CUDA error: no kernel image is available for execution on the device
      - fires: false
        because: the GPU is only full
        log: |
          RuntimeError: CUDA error: out of memory

  - id: gpu.mig-misconfigured
    title: The GPUs' MIG layout does not match the device plugin's strategy
    component: gpu
    severity: warning
    precedence: exact
    scope: node
    match:
      text: invalid MIG configuration
    for: 1m
    causes: [scheduling.extended-resource, pod.crash-loop, process.fatal-error]
    explanation: >-
      MIG is enabled on a GPU that has no instances, or the `single` strategy meets GPUs that are partitioned
      differently. The plugin advertises none of them.
    checks:
      - 'nvidia-smi -L # on the node'
    fixes:
      - >-
        Use the `mixed` strategy, or drain the node's GPU pods first and then apply a MIG profile with the
        nvidia.com/mig.config label or turn MIG off.
    references: [https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/gpu-operator-mig.html]
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:123] error starting plugins: invalid MIG configuration: at least one device with migEnabled=true was not configured correctly
      - fires: false
        because: a profile was applied
        log: |
          level=info msg="MIG configuration applied successfully"

  - id: gpu.library-not-injected
    title: The container cannot see the NVIDIA driver's libraries
    component: nvidia
    severity: warning
    scope: node
    match:
      - text:
          - could not load NVML library
          - Incompatible platform detected
          - Incompatible strategy detected
          - 'Failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND'
          - Found no NVIDIA driver on your system
          - No devices found. Waiting indefinitely
          - unresolvable CDI devices
          - could not select device driver
        except: 'Could not initialize NVML'
      - pattern: 'error while loading shared libraries: lib(?:cuda|nvidia-ml)\.so|ImportError: libcuda\.so'
        except: 'Could not initialize NVML'
      - text: 'invalid device discovery strategy'
    for: 1m
    causes: [pod.start-failed, pod.crash-loop, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      The pod does not run under the NVIDIA container runtime, so no driver is mounted into it and the device plugin
      advertises no GPU. The container toolkit is missing, or nvidia is neither the default runtime nor the pod's
      RuntimeClass. On a node without a GPU this is expected.
    checks:
      - 'nvidia-smi # on the node'
      - 'sudo crictl info | grep -i nvidia # on the node'
    fixes:
      - >-
        Install the NVIDIA Container Toolkit, and set `runtimeClassName: nvidia` or make it the default runtime.
    references: [https://github.com/NVIDIA/k8s-device-plugin]
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 factory.go:107] Detected non-NVML platform: could not load NVML library: libnvidia-ml.so.1: cannot open shared object file
      - fires: false
        because: the library was found
        log: |
          I0301 10:00:00.000000 1 factory.go:107] Detected NVML platform: found NVML library
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd container: CDI device injection failed: unresolvable CDI devices nvidia.com/gpu=all
      - fires: false
        quiet: true
        because: cAdvisor looks for GPUs on every node
        log: |
          I0301 10:00:00.000000 1 main.go:40] Could not initialize NVML: could not load NVML library
      - fires: true
        log: |
          E0412 08:15:02.000000       1 main.go:71] error starting plugins: unable to create plugin manager: invalid device discovery strategy

  - id: gpu.driver-mismatch
    title: The loaded NVIDIA kernel module and its libraries are of different versions
    component: nvidia
    severity: warning
    scope: node
    match:
      text:
        - Driver/library version mismatch
        - 'NVRM: API mismatch'
    for: 1m
    causes: [pod.start-failed, pod.crash-loop, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      The driver packages were upgraded, often unattended, while the old module stayed loaded. No new GPU container can
      start on the node.
    checks:
      - 'cat /proc/driver/nvidia/version # on the node'
    fixes:
      - Drain and reboot the node, and hold the driver packages.
    references: [https://github.com/NVIDIA/k8s-device-plugin]
    tests:
      - fires: true
        log: |
          Failed to initialize NVML: Driver/library version mismatch
      - fires: false
        because: the driver loaded
        log: |
          NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.15

  - id: gpu.driver-not-loaded
    title: The NVIDIA driver is not installed or not loaded on {{ or .node "the node" }}
    component: nvidia
    severity: warning
    scope: node
    match:
      text:
        - 'nvml error: driver not loaded'
        - t communicate with the NVIDIA driver
        - 'load library failed: libnvidia-ml'
        - 'NVML: Driver Not Loaded'
    for: 1m
    causes: [pod.start-failed, pod.crash-loop, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      The kernel module is missing, so GPU containers cannot start. It was not rebuilt after a kernel upgrade, Secure
      Boot rejects it, or nouveau holds the card.
    checks:
      - 'lsmod | grep -E ''nvidia|nouveau'' # on the node'
      - 'dkms status # on the node'
    fixes:
      - Install the driver for the running kernel, then drain and reboot the node.
    references: [https://github.com/NVIDIA/k8s-device-plugin]
    tests:
      - fires: true
        log: |
          nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown
      - fires: false
        because: the driver loaded
        log: |
          NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.15

  - id: gpu.driver-too-old
    title: The node's NVIDIA driver is too old for the image's CUDA version
    component: nvidia
    severity: warning
    match:
      text:
        - 'unsatisfied condition: cuda>'
        - CUDA driver version is insufficient
        - NVIDIA driver on your system is too old
    for: 1m
    causes: [pod.start-failed, pod.crash-loop, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      Each CUDA release needs a minimum driver version on the host, and this node's is lower. A container with no driver
      mounted at all can say the same.
    checks:
      - 'nvidia-smi # on the node; shows the newest CUDA it supports'
    fixes:
      - Upgrade the driver, or use an image built for an older CUDA.
    references: [https://docs.nvidia.com/deploy/cuda-compatibility/]
    tests:
      - fires: true
        log: |
          nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version
      - fires: false
        because: only the banner
        log: |
          CUDA Version 12.4.1

  - id: gpu.access-lost
    title: A running container has lost access to its GPU
    component: nvidia
    severity: warning
    confidence: medium
    scope: node
    match:
      text: 'Failed to initialize NVML: Unknown Error'
    for: 1m
    causes: [pod.start-failed, pod.crash-loop, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      With the systemd cgroup driver, a `systemctl daemon-reload` or a CPU manager update rewrites the container's
      device rules and drops the GPUs that the NVIDIA hook added.
    checks:
      - 'sudo journalctl --since -1d | grep Reloading # on the node'
    fixes:
      - >-
        Recreate the pod. To prevent it, inject devices with CDI or run `sudo nvidia-ctk system create-dev-char-symlinks
        --create-all`.
    references: [https://github.com/NVIDIA/nvidia-container-toolkit]
    tests:
      - fires: true
        log: |
          Failed to initialize NVML: Unknown Error
      - fires: false
        because: this is a version conflict
        log: |
          Failed to initialize NVML: Driver/library version mismatch

  - id: gpu.hardware-fault
    title: A GPU on {{ or .node "the node" }} has failed
    component: nvidia
    severity: warning
    scope: node
    match:
      - text:
          - has fallen off the bus
          - 'XidCriticalError: Xid='
          - uncorrectable ECC error encountered
          - Unable to determine the device handle for GPU
        except: 'Xid=(?:13|31|43|45|68)\b'
      - pattern: 'NVRM: Xid \([^)]+\): (?:48|64|74|79|95|119|120),'
    lasts: 1h
    causes:
      - device.unhealthy
      - pod.start-failed
      - pod.crash-loop
      - {signature: scheduling.extended-resource, scope: cluster}
    explanation: >-
      The driver reports a hardware error (Xid): the card dropped off the PCIe bus, has uncorrectable memory errors, or
      its firmware hangs. Jobs on it fail until it is reset.
    checks:
      - 'sudo dmesg | grep -i xid # on the node'
      - 'nvidia-smi -q # on the node'
    fixes:
      - Drain and power-cycle the node. If it recurs, check power and cooling and replace the card.
    references: [https://docs.nvidia.com/deploy/xid-errors/]
    tests:
      - fires: true
        log: |
          Mar  1 10:00:00 gpu-1 kernel: NVRM: Xid (PCI:0000:3b:00): 79, pid=0, GPU has fallen off the bus.
      - fires: false
        because: this Xid is an application's own fault
        log: |
          Mar  1 10:00:00 gpu-1 kernel: NVRM: Xid (PCI:0000:3b:00): 31, pid=4120, MMU Fault

  - id: gpu.out-of-memory
    title: A workload has run out of GPU memory
    component: nvidia
    severity: warning
    match:
      text:
        - CUDA out of memory
        - 'CUDA error: out of memory'
    lasts: 10m
    causes: [pod.crash-loop]
    explanation: >-
      The model or batch does not fit in the card's memory, or another pod shares the card. The pod's memory limit has
      no bearing on this.
    checks:
      - 'nvidia-smi # on the node'
    fixes:
      - Use a smaller batch or model, or a GPU with more memory.
    references: [https://pytorch.org/docs/stable/notes/cuda.html]
    tests:
      - fires: true
        log: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      - fires: false
        because: only a statistic
        log: |
          CUDA memory allocated: 2.00 GiB

  - id: gpu.driver-build-failed
    title: The GPU operator cannot build the NVIDIA driver for {{ or .node "the node" }}'s kernel
    component: nvidia
    severity: warning
    scope: node
    match:
      text:
        - Could not resolve Linux kernel version
        - Unable to find the kernel source tree for the currently running
    fatal: true
    causes: [pod.crash-loop, gpu.driver-not-loaded, runtime-class.handler-missing, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      The driver container needs the header packages of the running kernel, and its repositories no longer have them or
      cannot be reached.
    checks:
      - 'uname -r # on the node'
    fixes:
      - Update the node to a kernel whose headers are published, or use a precompiled or preinstalled driver.
    references: [https://github.com/NVIDIA/gpu-operator]
    tests:
      - fires: true
        log: |
          Could not resolve Linux kernel version
      - fires: false
        because: it found the headers
        log: |
          Proceeding with Linux kernel version 5.15.0-105-generic

  - id: gpu.fabric-manager-missing
    title: CUDA cannot start, because the NVIDIA Fabric Manager is not running
    component: nvidia
    severity: warning
    scope: node
    match:
      text: system not yet initialized
      pattern: 'error:? 802|cuda'
    for: 1m
    causes: [pod.crash-loop, gpu.driver-not-loaded, runtime-class.handler-missing, {signature: scheduling.extended-resource, scope: cluster}]
    explanation: >-
      Machines with NVSwitch need the Fabric Manager service, in exactly the driver's version, before any CUDA program
      can run.
    checks:
      - 'systemctl status nvidia-fabricmanager # on the node'
    fixes:
      - Install the version that matches the driver and start it.
    references: [https://docs.nvidia.com/datacenter/tesla/fabric-manager-user-guide/index.html]
    tests:
      - fires: true
        log: |
          RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized
      - fires: false
        because: another program is starting
        log: |
          auth system not yet initialized, retrying

  - id: gpu.hook-failed
    title: The NVIDIA container hook cannot give the container its GPU
    severity: warning
    confidence: medium
    precedence: general
    scope: node
    match:
      pattern: 'nvidia-container-cli(?:\.real)?: (?:device|initialization|mount|detection|ldcache|container|requirement) error'
    for: 30s
    causes:
      - {signature: pod.start-failed, scope: node}
    explanation: >-
      The NVIDIA container toolkit fails before the container starts. The GPU driver is not loaded or does not match the
      toolkit, the requested device no longer exists (after a MIG change or a fault), or the image brings driver files
      of its own.
    checks:
      - 'nvidia-smi; nvidia-container-cli info # on the node'
    fixes:
      - >-
        If `nvidia-smi` fails, reinstall the driver and reboot the drained node. Otherwise update the container toolkit,
        and restart the device plugin.
    references:
      - https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/troubleshooting.html
    tests:
      - fires: true
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: nvidia-container-cli: device error: GPU-4f2a: unknown device
      - fires: false
        because: another hook
        log: |
          Warning  Failed  20s (x9 over 10m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: error running hook #0: exit status 1
