version: 1
# The JVM runs, and the application in it gives up.
signatures:
  - id: jvm.class-missing
    title: '{{ or .workload "The application" }} exits because the class {{ .class }} is not on its class path'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?ClassNotFoundException: (?<class>[\w.$]+)'
      except: 'Could not find or load main class'
      where: (level == "fatal" || exits != "") && exception endsWith "ClassNotFoundException"
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The jar that holds it is not in the image, or its version no longer has the class. A jar was built without its
      dependencies, one is marked `provided`, or the class is a `javax` one that Java 11 dropped or that became
      `jakarta`.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E -A3 'image:|command:|CLASSPATH'
    fixes:
      - Roll back to the last image. Then package the library that has {{ .class }}, or correct `-cp`.
    references: [https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/NoClassDefFoundError.html]
    tests:
      - fires: true
        says: javax.xml.bind.JAXBException
        log: |
          Exception in thread "main" java.lang.NoClassDefFoundError: javax/xml/bind/JAXBException
              at example.Shop.main(Shop.java:12)
          Caused by: java.lang.ClassNotFoundException: javax.xml.bind.JAXBException
              at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
              ... 1 more
      - fires: true
        says: org.postgresql.Driver
        log: |
          2025-03-01T10:00:00.000Z ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed

          org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'rates'
              at org.springframework.boot.SpringApplication.run(SpringApplication.java:335)
          Caused by: java.lang.ClassNotFoundException: org.postgresql.Driver
              at example.Rates.load(Rates.java:31)
              ... 12 common frames omitted
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.lang.ClassNotFoundException: example.Tracing
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.libraries-mismatched
    title: '{{ or .workload "The application" }} exits because its libraries do not fit together{{ with .member }}: {{ . }} is missing{{ end }}'
    severity: warning
    precedence: general
    match:
      - record: exception
        pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?(?:NoSuch(?:Method|Field)Error: ''?(?<member>[^''\n]{1,160})|AbstractMethodError|IncompatibleClassChangeError)'
        where: (level == "fatal" || exits != "") && exception matches "(NoSuchMethod|NoSuchField|AbstractMethod|IncompatibleClassChange)Error$"
      - record: exception
        level: fatal
        pattern: 'An attempt was made to call a method that does not exist'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      Code was compiled against one version of a class and runs with another. One dependency was upgraded without its
      companions, or the class path has two versions of a jar, perhaps from an agent or a plugin.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A12 -E 'NoSuch|AbstractMethod|IncompatibleClass|method that does not exist'
    fixes:
      - >-
        Roll back to the last image. Then find the two versions with `mvn dependency:tree` or `gradle dependencies`, and
        keep one.
    references: [https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/IncompatibleClassChangeError.html]
    tests:
      - fires: true
        says: void example.Rates.load() is missing
        log: |
          Exception in thread "main" java.lang.NoSuchMethodError: 'void example.Rates.load()'
              at example.Shop.main(Shop.java:12)
      - fires: true
        log: |
          ***************************
          APPLICATION FAILED TO START
          ***************************

          Description:

          An attempt was made to call a method that does not exist. The attempt was made from the following location:

              example.Rates.load(Rates.java:31)

          Action:

          Update your application's configuration
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.lang.NoSuchMethodError: 'void example.Tracing.start()'
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.module-closed
    title: '{{ or .workload "The application" }} exits because this Java version forbids access to {{ .package }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?module (?<module>[\w.]+) does not "?(?:opens|exports?) (?<package>[\w.]+)"? to unnamed module'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      Since Java 16 the internals of the JDK are closed, and a library written for an older Java reaches into them. It
      starts when the base image moves to Java 17 or later.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A1 -E 'image:|JAVA_|JDK_'
    fixes:
      - Add `--add-opens={{ .module }}/{{ .package }}=ALL-UNNAMED` to JAVA_TOOL_OPTIONS, then upgrade the library.
    references: [https://openjdk.org/jeps/403]
    tests:
      - fires: true
        says: java.lang
        log: |
          Exception in thread "main" java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @69eee410
              at example.Shop.main(Shop.java:12)
      - fires: true
        says: sun.nio.ch
        log: |
          Exception in thread "main" java.lang.IllegalAccessError: class example.Buffers (in unnamed module @0x5a2e4553) cannot access class sun.nio.ch.DirectBuffer (in module java.base) because module java.base does not export sun.nio.ch to unnamed module @0x5a2e4553
              at example.Shop.main(Shop.java:12)
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @69eee410
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.native-library-failed
    title: '{{ or .workload "The application" }} exits because Java cannot load a native library{{ with .library }}: {{ . }}{{ end }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?UnsatisfiedLinkError: (?:no (?<library>\S+) in java\.library\.path|[^\n]*?(?<library>[\w.+-]+): cannot open shared object|Error loading shared library (?<library>[\w.+-]+))?'
      where: (level == "fatal" || exits != "") && words contains "UnsatisfiedLinkError"
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The library, or one that it needs, is not in the image or was built for another CPU or C library, as a glibc one
      is on Alpine. Libraries that unpack themselves, such as Snappy and RocksDB, also fail where /tmp is read-only or
      mounted noexec.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep UnsatisfiedLinkError
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E 'image:|readOnlyRootFilesystem|mountPath'
    fixes:
      - If the path in the error is under /tmp, mount an emptyDir there.
      - Install the library, or use a glibc base image for the node's architecture.
    references: [https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/UnsatisfiedLinkError.html]
    tests:
      - fires: true
        says: 'library: rates'
        log: |
          Exception in thread "main" java.lang.UnsatisfiedLinkError: no rates in java.library.path: /usr/java/packages/lib:/lib:/usr/lib
              at example.Shop.main(Shop.java:12)
      - fires: true
        says: libfreetype.so.6
        log: |
          Exception in thread "main" java.lang.UnsatisfiedLinkError: /opt/java/lib/libfontmanager.so: libfreetype.so.6: cannot open shared object file: No such file or directory
              at example.Shop.main(Shop.java:12)
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.lang.UnsatisfiedLinkError: no netty_transport_native_epoll in java.library.path: /usr/lib
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.keystore-unreadable
    title: '{{ or .workload "The application" }} cannot open its keystore: {{ if .format }}the file has another format{{ else }}the password is wrong{{ end }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?(?:keystore password was incorrect|Keystore was tampered with, or password was incorrect|(?<format>Invalid keystore format|toDerInputStream rejects tag type))'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      {{ if .format }}The file is not of the type that the settings name. It is PEM, was base64-encoded twice, or was
      stored as text in a ConfigMap.{{ else }}The password does not belong to this file. One was renewed without the
      other, or the value in the Secret ends in a newline.{{ end }}
    checks:
      - 'keytool -list -keystore <keystore> # in the container, with the file that its settings name'
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A10 Mounts
    fixes:
      - >-
        Create the Secret again with `--from-file` for the keystore and `--from-literal` for its password, and set the
        matching store type.
    references: [https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/security/KeyStore.html]
    tests:
      - fires: true
        says: password is wrong
        log: |
          2025-03-01T10:00:00.000Z ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed

          org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'rates'
              at org.springframework.boot.SpringApplication.run(SpringApplication.java:335)
          Caused by: java.io.IOException: keystore password was incorrect
              at example.Rates.load(Rates.java:31)
              ... 12 common frames omitted
      - fires: true
        says: another format
        log: |
          Exception in thread "main" java.io.IOException: Invalid keystore format
              at example.Shop.main(Shop.java:12)
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.io.IOException: Invalid keystore format
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.property-unset
    title: '{{ or .workload "The application" }} exits because Spring has no value for {{ or .property "spring.datasource.url" }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?(?:Could not resolve placeholder ''(?<property>[^'']+)''|Failed to configure a DataSource: ''url'' attribute is not specified)'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      No environment variable or configuration file sets it. The variable is missing from the pod, the profile that
      defines it is not active, or its ConfigMap is mounted where Spring does not look.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A20 Environment
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -i profile
    fixes:
      - Set the property in the pod, or name the profile that has it in SPRING_PROFILES_ACTIVE.
    references: [https://docs.spring.io/spring-boot/reference/features/external-config.html]
    tests:
      - fires: true
        says: RATES_URL
        log: |
          2025-03-01T10:00:00.000Z ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed

          org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'rates'
              at org.springframework.boot.SpringApplication.run(SpringApplication.java:335)
          Caused by: java.lang.IllegalArgumentException: Could not resolve placeholder 'RATES_URL' in value "${RATES_URL}"
              at example.Rates.load(Rates.java:31)
              ... 12 common frames omitted
      - fires: true
        says: spring.datasource.url
        log: |
          ***************************
          APPLICATION FAILED TO START
          ***************************

          Description:

          Failed to configure a DataSource: 'url' attribute is not specified and no embedded datasource could be configured.

          Reason: Failed to determine a suitable driver class

          Action:

          Update your application's configuration
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          java.lang.IllegalArgumentException: Could not resolve placeholder 'RATES_URL' in value "${RATES_URL}"
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.property-invalid
    title: '{{ or .workload "The application" }} exits because Spring cannot use the value of {{ .property }}'
    severity: warning
    precedence: general
    match:
      record: exception
      level: fatal
      pattern: 'Failed to bind properties under ''(?<property>[^'']+)'''
      except: 'Could not resolve placeholder'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    caused_by:
      - {signature: container.service-variable-clash, scope: pod}
    explanation: >-
      The value does not have the type that the property needs. A variable such as ${PORT} was not expanded, a unit is
      wrong, or quotes became part of the value.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A6 'Failed to bind properties'
    fixes:
      - Correct {{ .property }} in the place that the Origin line names.
    references: [https://docs.spring.io/spring-boot/reference/features/external-config.html]
    tests:
      - fires: true
        says: server.port
        log: |
          ***************************
          APPLICATION FAILED TO START
          ***************************

          Description:

          Failed to bind properties under 'server.port' to java.lang.Integer:

              Property: server.port
              Value: "ten"
              Reason: failed to convert java.lang.String to java.lang.Integer (caused by java.lang.NumberFormatException: For input string: "ten")

          Action:

          Update your application's configuration
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          2025-03-01 10:00:00.000  WARN 1 --- [main] example.Shop : an optional feature is off
          org.springframework.boot.context.properties.bind.BindException: Failed to bind properties under 'shop.limit' to int
              at example.Shop.extras(Shop.java:40)
          2025-03-01 10:00:01.000  INFO 1 --- [main] example.Shop : Started Shop in 4.1 seconds

  - id: jvm.metaspace-exhausted
    title: '{{ or .workload "The application" }} has run out of metaspace, where the JVM keeps its classes'
    severity: warning
    match:
      pattern: 'OutOfMemoryError: (?:Metaspace|Compressed class space)'
    lasts: 10m
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      This limit is separate from the heap, so a higher -Xmx does not help. At start-up it is too low for the
      application and its agents. After hours or days, class loaders are leaking.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E 'Metaspace|CompressedClassSpace|JAVA_|memory:'
    fixes:
      - >-
        Raise `-XX:MaxMetaspaceSize`, or `-XX:CompressedClassSpaceSize` if the error names that, and leave room for it
        in the container's memory limit.
    references: [https://docs.oracle.com/en/java/javase/21/troubleshoot/troubleshooting-memory-leaks.html]
    tests:
      - fires: true
        log: |
          Exception in thread "main" java.lang.OutOfMemoryError: Metaspace
              at example.Shop.main(Shop.java:12)
      - fires: false
        quiet: true
        because: it only echoes its options
        log: |
          Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError -XX:MaxMetaspaceSize=256m
