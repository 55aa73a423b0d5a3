version: 1
signatures:
  - id: dotnet.runtime-missing
    title: The image lacks the .NET runtime{{ with .version }} {{ . }}{{ end }} that the application was built for
    severity: warning
    match:
      pattern:
        - 'You must install (?:or update )?\.NET to run this application'
        - It was not possible to find any compatible framework version
        - '^Framework: ''(?<framework>Microsoft\.\w+\.App)'', version ''(?<version>[^'']+)'
        - 'The (?:specified )?framework ''(?<framework>Microsoft\.\w+\.App)'', version ''(?<version>[^'']+)''.{0,12} was not found'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The base image has another major version of {{ or .framework "the framework" }}, or is the plain runtime image where
      ASP.NET Core is needed. .NET does not move to another major version by itself.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A3 'frameworks were found'
    fixes:
      - Rebuild on the base image whose tag matches the project's TargetFramework.
    references: [https://learn.microsoft.com/en-us/dotnet/core/runtime-discovery/troubleshoot-app-launch]
    tests:
      - fires: true
        says: runtime 9.0.0
        log: |
          You must install or update .NET to run this application.

          App: /app/Shop.dll
          Framework: 'Microsoft.AspNetCore.App', version '9.0.0' (x64)
      - fires: false
        quiet: true
        because: it runs
        log: |
          Running on Microsoft.AspNetCore.App 9.0.0

  - id: dotnet.library-missing
    title: The image lacks {{ if .icu }}ICU{{ else }}an OpenSSL version{{ end }} that .NET needs
    severity: warning
    match:
      pattern:
        - 'find a valid (?<icu>ICU) package installed on the system'
        - 'No usable version of (?:the )?libssl was found'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Alpine, slim and distroless images leave out native libraries that the runtime loads as it starts.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - >-
        {{ if eq .icu "ICU" }}Install icu-libs or libicu, or set DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1.{{ else }}Use
        Microsoft's runtime-deps image for this .NET version.{{ end }}
    references: [https://learn.microsoft.com/en-us/dotnet/core/runtime-config/globalization]
    tests:
      - fires: true
        says: ICU
        log: |
          Process terminated. Couldn't find a valid ICU package installed on the system. Please install libicu (or icu-libs) using your package manager and try again.
      - fires: false
        quiet: true
        because: it does without
        log: |
          Globalization is invariant, so ICU is not loaded

  - id: dotnet.runtime-failed
    title: The .NET runtime cannot start ({{ .code }})
    severity: warning
    confidence: medium
    match:
      pattern: 'Failed to (?:create|initialize) CoreCLR, HRESULT: (?<code>0x\w+)'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      0x8007000E means that it could not reserve its heap within the memory limit. Other codes mostly come from a read-only
      root file system with no writable /tmp, or a seccomp profile that blocks creating threads.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E 'readOnlyRootFilesystem|seccomp|memory:'
    fixes:
      - Mount an emptyDir at /tmp or set DOTNET_EnableDiagnostics=0; for 0x8007000E raise the memory limit.
    references: [https://learn.microsoft.com/en-us/dotnet/core/runtime-config/debugging-profiling]
    tests:
      - fires: true
        log: |
          Failed to create CoreCLR, HRESULT: 0x80004005
      - fires: false
        quiet: true
        because: it started
        log: |
          CoreCLR started

  - id: dotnet.app-missing
    title: dotnet cannot find the application{{ with .file }} {{ . }}{{ end }} that the command names
    severity: warning
    match:
      pattern:
        - 'The application ''(?<file>[^'']+\.dll)'' does not exist'
        - 'You intended to execute a \.NET program, but dotnet-(?<file>\S+\.dll) does not exist'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      The name, its upper and lower case or the working directory is wrong, or a volume is mounted over the application.
      dotnet then tries the name as an SDK command, so its advice to install an SDK is beside the point.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E -A3 'command:|args:|workingDir|mountPath'
    fixes:
      - Give the full path of the published DLL in the command, or move the mount.
    references: [https://learn.microsoft.com/en-us/dotnet/core/docker/build-container]
    tests:
      - fires: true
        says: Shop.dll
        log: |
          The command could not be loaded, possibly because:
            * You intended to execute a .NET application:
                The application 'Shop.dll' does not exist or is not a managed .dll or .exe.
            * You intended to execute a .NET SDK command:
                No .NET SDKs were found.
      - fires: true
        says: Shop.dll
        log: |
          Could not execute because the specified command or file was not found.
            * You intended to execute a .NET program, but dotnet-Shop.dll does not exist.
      - fires: false
        quiet: true
        because: it is about a record of its own
        log: |
          info: Shop.Tenants[0]
                The application 'billing' does not exist, so it is created

  - id: dotnet.runtimeconfig-missing
    title: The .NET application has no runtimeconfig.json that names its framework
    severity: warning
    match:
      pattern: 'The library ''libhostpolicy\.so'' required to execute the application was not found'
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    explanation: >-
      Without that file dotnet takes the application for a self-contained one, and looks for the runtime beside it. Only
      the DLL was copied into the image, it came from obj/, or the command names a class library.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep runtimeconfig
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -E -A3 'command:|args:|workingDir|mountPath'
    fixes:
      - Copy the whole output of `dotnet publish` into the image, and start the executable project's DLL.
    references: [https://learn.microsoft.com/en-us/dotnet/core/runtime-config/]
    tests:
      - fires: true
        log: |
          A fatal error was encountered. The library 'libhostpolicy.so' required to execute the application was not found in '/app/'.
          Failed to run as a self-contained app.
      - fires: false
        quiet: true
        because: the host's trace of a normal start
        log: |
          The expected libhostpolicy.so directory is [/usr/share/dotnet/shared/Microsoft.NETCore.App/8.0.11]

  - id: dotnet.assembly-missing
    title: '{{ or .workload "The application" }} exits because it cannot load the assembly {{ .assembly }}{{ with .version }} {{ . }}{{ end }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?Could not load file or assembly ''(?<assembly>[^'',]+)(?:, Version=(?<version>[\d.]+))?'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The DLL is not in the image, is older than the one that the code was built with, or is for another CPU. Two
      projects that publish into one folder overwrite each other, and a startup hook can bring a version of its own.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A2 'Could not load file or assembly'
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A1 -E 'image:|DOTNET_|mountPath'
    fixes:
      - >-
        Roll back to the last image. Then run `dotnet publish` for one project into an empty folder, with one version of
        {{ .assembly }}.
    references: [https://learn.microsoft.com/en-us/dotnet/core/dependency-loading/default-probing]
    tests:
      - fires: true
        says: Rates 1.0.0.0
        log: |
          Unhandled exception. System.IO.FileNotFoundException: Could not load file or assembly 'Rates, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null'. The system cannot find the file specified.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: true
        says: Rates
        log: |
          [10:00:00 FTL] Host terminated unexpectedly
          System.IO.FileNotFoundException: Could not load file or assembly 'Rates, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null'. The system cannot find the file specified.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.IO.FileNotFoundException: Could not load file or assembly 'Rates, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null'. The system cannot find the file specified.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.native-library-failed
    title: '{{ or .workload "The application" }} exits because .NET cannot load the native library {{ .library }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?DllNotFoundException: Unable to load (?:shared library|DLL) ''(?<library>[^'']+)'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      A package calls native code that the image lacks, or that was published for another runtime identifier: linux-x64
      does not run on Alpine or Arm. A name that ends in .dll is usually a Windows library.
    checks:
      - 'kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A8 DllNotFoundException # a second library''s name there is the missing one'
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - >-
        Install the library or its Linux native-assets package, and publish with the image's `--runtime`, such as
        linux-musl-x64.
    references: [https://learn.microsoft.com/en-us/dotnet/standard/native-interop/native-library-loading]
    tests:
      - fires: true
        says: libSkiaSharp
        log: |
          Unhandled exception. System.DllNotFoundException: Unable to load shared library 'libSkiaSharp' or one of its dependencies.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.DllNotFoundException: Unable to load shared library 'libSkiaSharp' or one of its dependencies.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.https-certificate-missing
    title: '{{ or .workload "The application" }} is told to serve HTTPS, and has no certificate'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?Unable to configure HTTPS endpoint\. No server certificate was specified'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      ASPNETCORE_URLS, ASPNETCORE_HTTPS_PORTS or appsettings.json names an https address. On a workstation the developer
      certificate serves it, and an image has none.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -i -A1 -E 'ASPNETCORE_|Kestrel'
    fixes:
      - If TLS ends at the ingress, set ASPNETCORE_URLS to http://+:8080 and remove the https endpoint.
      - >-
        Otherwise mount a certificate, and set `Kestrel__Certificates__Default__Path` and
        `Kestrel__Certificates__Default__KeyPath`.
    references: [https://learn.microsoft.com/en-us/aspnet/core/fundamentals/servers/kestrel/endpoints]
    tests:
      - fires: true
        log: |
          Unhandled exception. System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified, and the default developer certificate could not be found or is out of date.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it serves plain HTTP
        log: |
          warn: Microsoft.AspNetCore.HttpsPolicy.HttpsRedirectionMiddleware[3]
                Failed to determine the https port for redirect.
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified, and the default developer certificate could not be found or is out of date.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.certificate-unreadable
    title: '{{ or .workload "The application" }} cannot open its PFX certificate with the password that it has'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?The certificate data cannot be read with the provided password'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The password is unset, belongs to an earlier certificate, or ends in a newline that came with the Secret.
    checks:
      - 'openssl pkcs12 -noout -in <certificate.pfx> # on a copy of the mounted file'
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A20 Environment
    fixes:
      - >-
        Store the matching password with `--from-literal`, and pass it in `Kestrel__Certificates__Default__Password` or
        the setting that the application reads.
    references: [https://learn.microsoft.com/en-us/aspnet/core/security/docker-https]
    tests:
      - fires: true
        log: |
          Unhandled exception. System.Security.Cryptography.CryptographicException: The certificate data cannot be read with the provided password, the password may be incorrect.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.Security.Cryptography.CryptographicException: The certificate data cannot be read with the provided password, the password may be incorrect.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.service-unregistered
    title: '{{ or .workload "The application" }} exits because nothing registers the service {{ .type }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?Unable to resolve service for type ''(?<type>[^'']+)'' while attempting to activate ''(?<needs>[^'']+)'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      {{ .needs }} asks for it in its constructor. A new release left out the registration, or makes it only in one
      environment or when a setting is present.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A1 -E 'image:|_ENVIRONMENT'
    fixes:
      - Roll back, or restore the setting that the registration depends on. Then register {{ .type }} in Program.cs.
    references: [https://learn.microsoft.com/en-us/dotnet/core/extensions/dependency-injection]
    tests:
      - fires: true
        says: Shop.IRates
        log: |
          Unhandled exception. System.InvalidOperationException: Unable to resolve service for type 'Shop.IRates' while attempting to activate 'Shop.Worker'.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.InvalidOperationException: Unable to resolve service for type 'Shop.IRates' while attempting to activate 'Shop.Worker'.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.setting-invalid
    title: '{{ or .workload "The application" }} exits because a setting is missing or invalid: {{ .reason }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?(?:OptionsValidationException: (?<reason>[^\n]{1,200})|(?<reason>The ConnectionString property has not been initialized|Value cannot be null\. \(Parameter ''connectionString''\)))'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      Neither appsettings.json nor the environment gives a usable value. A variable needs two underscores between its
      levels, and appsettings.Development.json is not read in Production.
    checks:
      - kubectl -n {{ .namespace }} describe pod {{ .pod }} | grep -A20 Environment
    fixes:
      - Set it in the pod as `Section__Key`, or as `ConnectionStrings__Name` for a connection string.
    references: [https://learn.microsoft.com/en-us/aspnet/core/fundamentals/configuration/]
    tests:
      - fires: true
        says: The Url field is required
        log: |
          Unhandled exception. Microsoft.Extensions.Options.OptionsValidationException: DataAnnotation validation failed for 'RatesOptions' members: 'Url' with the error: 'The Url field is required.'.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: true
        says: ConnectionString
        log: |
          [10:00:00 FTL] Host terminated unexpectedly
          System.InvalidOperationException: The ConnectionString property has not been initialized.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                Microsoft.Extensions.Options.OptionsValidationException: DataAnnotation validation failed for 'RatesOptions' members: 'Url' with the error: 'The Url field is required.'.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.culture-unavailable
    title: '{{ or .workload "The application" }} needs a culture, and .NET runs in invariant mode'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?(?:Only the invariant culture is supported in globalization-invariant mode|Globalization Invariant Mode is not supported)'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      Microsoft's Alpine and chiseled images turn that mode on, because they have no ICU. Microsoft.Data.SqlClient is
      one library that cannot work in it.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -A1 -E 'image:|GLOBALIZATION'
    fixes:
      - >-
        Use the image's `-extra` variant, or install icu-libs and icu-data-full and set
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=false. Remove InvariantGlobalization from the project too.
    references: [https://learn.microsoft.com/en-us/dotnet/core/runtime-config/globalization]
    tests:
      - fires: true
        log: |
          Unhandled exception. System.Globalization.CultureNotFoundException: Only the invariant culture is supported in globalization-invariant mode. (Parameter 'name')
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: true
        log: |
          Unhandled exception. System.NotSupportedException: Globalization Invariant Mode is not supported.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.Globalization.CultureNotFoundException: Only the invariant culture is supported in globalization-invariant mode. (Parameter 'name')
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.time-zone-missing
    title: '{{ or .workload "The application" }} exits because its image does not know the time zone {{ .zone }}'
    severity: warning
    precedence: general
    match:
      record: exception
      pattern: '^(?<exits>[^\n]*%{GIVES_UP})?.*?The time zone ID ''(?<zone>[^'']+)'' was not found on the local computer'
      where: level == "fatal" || exits != ""
    fatal: true
    causes: [pod.crash-loop, pod.not-ready, process.fatal-error]
    explanation: >-
      The image has no tzdata, or the name is a Windows one, which .NET can translate only with ICU.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o jsonpath='{.spec.containers[*].image}'
    fixes:
      - Install tzdata or use the image's `-extra` variant, and write the zone as IANA does, such as Europe/Oslo.
    references: [https://learn.microsoft.com/en-us/dotnet/api/system.timezoneinfo.findsystemtimezonebyid]
    tests:
      - fires: true
        says: Europe/Oslo
        log: |
          Unhandled exception. System.TimeZoneNotFoundException: The time zone ID 'Europe/Oslo' was not found on the local computer.
             at Program.<Main>$(String[] args) in /src/Program.cs:line 7
      - fires: false
        quiet: true
        because: it handles the exception and carries on
        log: |
          warn: Shop.Extras[0]
                An optional feature is off
                System.TimeZoneNotFoundException: The time zone ID 'Europe/Oslo' was not found on the local computer.
                   at Shop.Extras.Load() in /src/Extras.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application started. Press Ctrl+C to shut down.

  - id: dotnet.background-service-failed
    title: '{{ or .workload "The application" }} stops because a background service threw {{ .words }}'
    severity: warning
    precedence: fallback
    match:
      record: exception
      text: BackgroundServiceExceptionBehavior is configured to StopHost
    fatal: true
    causes: [pod.crash-loop, pod.not-ready]
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      An exception that leaves ExecuteAsync stops the whole host{{ with .frame }}, and this one came from {{ . }}{{ end
      }}. The shutdown is orderly and the exit code can be 0, so the pod may show Completed between its restarts.
    checks:
      - kubectl -n {{ .namespace }} logs {{ .pod }} --previous | grep -A15 'BackgroundService failed'
    fixes:
      - Correct what the exception names. If it is one that passes, catch it in ExecuteAsync and try again.
    references: [https://learn.microsoft.com/en-us/dotnet/core/compatibility/core-libraries/6.0/hosting-exception-handling]
    tests:
      - fires: true
        says: the price list has no currency
        log: |
          crit: Microsoft.Extensions.Hosting.Internal.Host[10]
                The HostOptions.BackgroundServiceExceptionBehavior is configured to StopHost. A BackgroundService has thrown an unhandled exception, and the IHost instance is stopping.
                System.InvalidOperationException: the price list has no currency
                   at Shop.Worker.ExecuteAsync(CancellationToken stop) in /src/Worker.cs:line 9
          info: Microsoft.Hosting.Lifetime[0]
                Application is shutting down...
      - fires: false
        quiet: true
        because: the host is set to ignore it
        log: |
          fail: Microsoft.Extensions.Hosting.Internal.Host[9]
                BackgroundService failed
                System.InvalidOperationException: the price list has no currency
                   at Shop.Worker.ExecuteAsync(CancellationToken stop) in /src/Worker.cs:line 9
          info: Shop.Carts[0]
                Priced cart 12
