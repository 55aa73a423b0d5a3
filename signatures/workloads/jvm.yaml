version: 1
signatures:
  - id: jvm.class-too-new
    title: '{{ or .workload "The application" }} was built for a newer Java than its image has{{ with .built }} (class file version {{ . }}{{ with $.runs }}, and it runs {{ . }}{{ end }}){{ end }}'
    severity: warning
    match:
      pattern:
        - 'compiled by a more recent version of the Java Runtime \(class file version (?<built>\d+)(?:.*?up to (?<runs>\d+))?'
        - 'Unsupported major\.minor version (?<built>\d+)'
    unhandled: true
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Its classes have the format {{ .built }}{{ with .runs }}, and this JVM reads only up to {{ . }}{{ end }}. Take 44
      from a format to get its Java version: 55 is Java 11, 61 is 17 and 65 is 21.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Use a base image with that Java version or a later one, or compile with an older `--release`.
    references: [https://docs.oracle.com/javase/specs/jvms/se21/html/jvms-4.html]
    tests:
      - fires: true
        says: format 65, and this JVM reads only up to 61
        log: |
          Error: LinkageError occurred while loading main class example.Shop
              java.lang.UnsupportedClassVersionError: example/Shop has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0
      - fires: false
        quiet: true
        because: it only states its version
        log: |
          INFO Starting Shop using Java 21.0.4, class file version 65.0

  - id: jvm.option-invalid
    title: The JVM refuses to start with the option {{ .option }}
    severity: warning
    match:
      pattern:
        - 'Unrecognized VM option ''(?<option>[^'']+)'
        - '(?:Invalid (?:maximum|initial) heap size|Invalid thread stack size): (?<option>-X\S+)'
        - '(?:Improperly specified VM option|Missing \+/- setting for VM option) ''(?<option>[^'']+)'
        - '^Unrecognized option: (?<option>-(?:X|-add-|-illegal-|d64)\S*)'
      case_sensitive: true
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      This Java version does not know the option, or its value is malformed. Old garbage collector flags were removed in
      Java 9 to 14, and the JVM writes sizes as 512m, not as 512Mi.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A1 -E 'JAVA_|JVM_|JDK_'
    fixes:
      - Correct or remove {{ .option }} in the command, JAVA_OPTS or JAVA_TOOL_OPTIONS.
    references: [https://docs.oracle.com/en/java/javase/21/docs/specs/man/java.html]
    tests:
      - fires: true
        says: UseConcMarkSweepGC
        log: |
          Unrecognized VM option 'UseConcMarkSweepGC'
          Error: Could not create the Java Virtual Machine.
          Error: A fatal exception has occurred. Program will exit.
      - fires: true
        says: -Xmx512Mi
        log: |
          Invalid maximum heap size: -Xmx512Mi
      - fires: false
        quiet: true
        because: it only warns
        log: |
          OpenJDK 64-Bit Server VM warning: Ignoring option MaxPermSize; support was removed in 8.0

  - id: jvm.heap-impossible
    title: The JVM cannot get the memory that its options ask for
    severity: warning
    match:
      text:
        - Initial heap size set to a larger value than the maximum heap size
        - Could not reserve enough space for
        - There is insufficient memory for the Java Runtime Environment to continue
        - Too small maximum heap
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      -Xms is above -Xmx, a size lacks its unit, or the heap and threads need more than the container or node can give.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E -e '-Xm[sx]|RAMPercentage|memory:'
    fixes:
      - Set -Xms no higher than -Xmx, and -Xmx to about three quarters of the memory limit.
    references: [https://docs.oracle.com/en/java/javase/21/docs/specs/man/java.html]
    tests:
      - fires: true
        log: |
          Error occurred during initialization of VM
          Initial heap size set to a larger value than the maximum heap size
      - fires: false
        quiet: true
        because: it only echoes its options
        log: |
          Picked up JAVA_TOOL_OPTIONS: -Xms256m -Xmx512m

  - id: jvm.agent-missing
    title: The JVM cannot load its agent{{ with .path }} {{ . }}{{ end }}
    severity: warning
    match:
      pattern: 'Error opening zip file or JAR manifest missing ?: ?(?<path>\S*)'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      A -javaagent option names a jar that is absent, empty, or not readable by the container's user. A monitoring operator
      often injects the option, and an init container is meant to supply the file.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E 'javaagent|mountPath'
    fixes:
      - Put the jar there and make it readable, or remove the option.
    references: [https://docs.oracle.com/en/java/javase/21/docs/api/java.instrument/java/lang/instrument/package-summary.html]
    tests:
      - fires: true
        says: /otel/agent.jar
        log: |
          Error opening zip file or JAR manifest missing : /otel/agent.jar
          Error occurred during initialization of VM
      - fires: false
        quiet: true
        because: it loaded
        log: |
          Picked up JAVA_TOOL_OPTIONS: -javaagent:/otel/agent.jar

  - id: jvm.cgroup-unreadable
    title: This JVM is too old to read the node's cgroups
    severity: warning
    match:
      text: CgroupInfo.getMountPoint()
    unhandled: true
    for: 1m
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      Its container detection fails on the cgroup v2 layout of newer kernels, so whatever asks for CPU or memory metrics
      throws. It starts after a node upgrade, with no change to the application.
    checks:
      - 'stat -fc %T /sys/fs/cgroup # on the node; cgroup2fs means v2'
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Rebuild on a current update of the JDK. Until then set `-XX:-UseContainerSupport` with an explicit `-Xmx`.
    references: [https://kubernetes.io/docs/concepts/architecture/cgroups/]
    tests:
      - fires: true
        log: |
          Exception in thread "main" java.lang.NullPointerException: Cannot invoke "jdk.internal.platform.CgroupInfo.getMountPoint()" because "anyController" is null
              at java.base/jdk.internal.platform.cgroupv2.CgroupV2Subsystem.getInstance(CgroupV2Subsystem.java:81)
      - fires: false
        because: the application's own null
        log: |
          java.lang.NullPointerException: Cannot invoke "example.Cart.total()" because "cart" is null

  - id: jvm.start-failed
    title: The JVM of {{ or .workload "an application" }} fails before it runs any code
    severity: warning
    precedence: general
    confidence: medium
    match:
      text:
        - Could not create the Java Virtual Machine
        - Error occurred during initialization of VM
    fatal: true
    quote_before: 2
    causes: [pod.crash-loop, pod.not-ready]
    caused_by:
      - {signature: 'jvm.*', scope: pod}
    explanation: >-
      An option is wrong for this Java version, or names a file or folder that it cannot use. The line next to this one says which.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous --tail=10
    fixes:
      - Correct the command, JAVA_OPTS or JAVA_TOOL_OPTIONS.
    references: [https://docs.oracle.com/en/java/javase/21/docs/specs/man/java.html]
    tests:
      - fires: true
        log: |
          Invalid -Xlog option '-Xlog:gc:/var/log/shop/gc.log', see error log for details.
          Error: Could not create the Java Virtual Machine.
      - fires: false
        quiet: true
        because: it started
        log: |
          INFO The Java Virtual Machine has 2 processors
