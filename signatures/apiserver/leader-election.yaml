version: 1
signatures:
  - id: leader-election.lost
    title: '{{ or .component "A controller" }} lost its leader lease and exited'
    severity: warning
    precedence: general
    confidence: medium
    match:
      text:
        - leaderelection lost
        - leader election lost
        - failed to renew lease
        - lost leadership, restarting kube-vip
        - lost control plane leadership, restarting
        - lost services leadership, restarting
      except: 'failed to renew lease.*context canceled|after stop sequence was engaged'
    lasts: 10m
    recovery:
      - text: successfully acquired lease
    explanation: >-
      It could not renew its Lease through the API server within the renew deadline, and stopped on purpose so that
      two leaders never run. The fault is seldom its own: the API server or etcd was slow or unreachable (often disk
      latency), or this process was starved of CPU.
    checks:
      - kubectl get --raw '/readyz?verbose'
      - kubectl -n kube-system logs -l component=etcd --tail=200 | grep -E 'took too long|slow fdatasync|leader'
    fixes:
      - >-
        If etcd's log shows slow syncs, give it a faster disk. If the API server was down, restore it; the controller
        restarts by itself. Raising `--leader-elect-lease-duration` and `--leader-elect-renew-deadline` only hides the
        delay.
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    tests:
      - fires: true
        log: |
          F0301 10:00:00.000000 1 main.go:40] leaderelection lost
      - fires: false
        quiet: true
        because: it leads again
        log: |
          I0301 10:00:00.000000 1 main.go:40] failed to renew lease shop/cart-operator: context deadline exceeded
          I0301 10:00:03.000000 1 main.go:40] successfully acquired lease shop/cart-operator
      - fires: false
        quiet: true
        because: it gave the lease up as it shut down
        log: |
          {"level":"error","msg":"error received after stop sequence was engaged","error":"leader election lost"}

  - id: leader-election.lock-unavailable
    title: '{{ or .component "A controller" }} cannot read or write its leader lease'
    severity: warning
    precedence: fallback
    confidence: medium
    match:
      text:
        - error retrieving resource lock
        - error initially creating leader election record
      except: 'context canceled|already exists'
    for: 1m
    recovery:
      - pattern: '%{API_CLIENT_WORKS}'
    causes: [leader-election.lost]
    caused_by:
      - {signature: '*', scope: pod}
    explanation: >-
      Its requests for the Lease fail, so it cannot become leader and does no work. The end of the line says why: the
      API server is unreachable or slow, the lease's namespace is missing, or the Lease API is not served.
    checks:
      - kubectl get leases -A
      - kubectl get --raw '/readyz?verbose'
    fixes:
      - Restore the controller's access to the API server, or correct its leader election namespace.
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    tests:
      - fires: true
        log: |
          E0301 10:00:00.000000 1 main.go:40] error initially creating leader election record: the server could not find the requested resource
      - fires: false
        quiet: true
        because: it is shutting down
        log: |
          E0301 10:00:00.000000 1 main.go:40] error retrieving resource lock shop/cart-operator: context canceled

  - id: leader-election.lock-type-removed
    title: '{{ or .component "A controller" }} asks for a kind of leader election lock that has been removed'
    severity: critical
    match:
      - text: 'lock is removed, migrate to'
    fatal: true
    recovery: {text: successfully acquired lease}
    explanation: >-
      Its configuration still names Endpoints or ConfigMaps as the lock, and this version supports only Leases, so it
      exits at start. The setting was left over from before an upgrade.
    checks:
      - kubectl -n {{ .namespace }} get pod {{ .pod }} -o yaml | grep -i resource-lock
    fixes:
      - >-
        Set --leader-elect-resource-lock (resourceLock) to leases and allow Leases in its RBAC role. Stop the old
        replicas first, or two may lead at once.
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    tests:
      - fires: true
        log: |
          F0412 08:15:02.000000       1 main.go:71] error creating lock: endpointsleases lock is removed, migrate to leases
      - fires: false
        because: it uses a Lease
        log: |
          I0412 08:15:02.000000 1 leaderelection.go:250] attempting to acquire leader lease shop/cart-operator...

  - id: leader-election.standing-by
    title: A replica waits while another one leads
    severity: info
    scope: cluster
    precedence: general
    match:
      pattern: 'lock is held by \S+ and has not yet expired'
    explanation: >-
      Only one replica of a controller works at a time. This one takes over if the leader stops renewing its lease.
    checks:
      - kubectl get leases -A
    fixes:
      - Nothing is needed now.
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    tests:
      - fires: true
        log: |
          I0301 10:00:00.000000 1 main.go:40] lock is held by cp-b_1f2e and has not yet expired
      - fires: false
        because: it lost the lease
        log: |
          F0301 10:00:00.000000 1 main.go:40] leaderelection lost
