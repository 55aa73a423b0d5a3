version: 1
signatures:
  - id: keepalived.fault
    title: keepalived has given up the virtual IP on this node
    component: keepalived
    severity: warning
    match:
      text:
        - Entering FAULT STATE
        - Now in FAULT state
    lasts: 15m
    recovery:
      - {text: [Entering MASTER STATE, Entering BACKUP STATE]}
    caused_by: [apiserver.storage-unavailable, haproxy.cannot-bind]
    explanation: >-
      The VRRP instance is in a fault state, because its tracking script fails or its interface is down. If every node
      does the same, nobody holds the VIP and the API endpoint is unreachable.
    checks:
      - 'ip -brief address; sudo journalctl -u keepalived --no-pager | tail # on the node'
      - 'sudo grep -A5 vrrp_script /etc/keepalived/keepalived.conf # on the node; then run the script by hand'
    fixes:
      - Bring the interface up, or start the service that the tracking script tests, usually HAProxy or the API server.
    references: [https://github.com/kubernetes/kubeadm/blob/main/docs/ha-considerations.md]
    tests:
      - fires: true
        log: |
          Keepalived_vrrp[640]: (VI_1) Entering FAULT STATE
      - fires: false
        because: it recovered
        log: |
          Keepalived_vrrp[640]: (VI_1) Entering FAULT STATE
          Keepalived_vrrp[640]: (VI_1) Entering BACKUP STATE

  - id: keepalived.router-id-conflict
    title: keepalived hears another VRRP group with the same virtual router ID
    component: keepalived
    severity: warning
    match:
      text:
        - ip address associated with VRID
        - received an invalid passwd
        - one or more VIP associated with VRID mismatch
    for: 30s
    explanation: >-
      Advertisements arrive with this instance's virtual_router_id but a different VIP or password. Another cluster on
      the network uses the same ID, or the members' settings differ, so the VIP can flap or be held twice.
    checks:
      - 'sudo tcpdump -c 10 -nn vrrp # on the node'
    fixes:
      - Give each group its own `virtual_router_id`, and its members the same `auth_pass` and addresses.
    references: [https://github.com/kubernetes/kubeadm/blob/main/docs/ha-considerations.md]
    tests:
      - fires: true
        log: |
          Keepalived_vrrp[640]: (VI_1) received an invalid passwd!
      - fires: false
        because: an ordinary election
        log: |
          Keepalived_vrrp[640]: (VI_1) Entering MASTER STATE

  - id: keepalived.check-failed
    title: Keepalived's health check {{ .script }} fails, so this node gives up the virtual IP
    component: keepalived
    severity: warning
    precedence: general
    match:
      pattern: 'VRRP_Script\((?<script>[^)]+)\) (?:failed|timed_out)'
    lasts: 15m
    by: [script]
    recovery: {pattern: 'VRRP_Script\((?<script>[^)]+)\) succeeded'}
    causes:
      - keepalived.fault
    caused_by:
      - haproxy.no-backend
      - haproxy.cannot-bind
      - apiserver.start-failed
      - apiserver.storage-unavailable
    explanation: >-
      The tracked script, which usually probes HAProxy or the API server, exits with an error. That service is down, or
      the script is not executable, lacks a tool, or is blocked by SELinux or script security.
    checks:
      - 'sudo grep -A5 vrrp_script /etc/keepalived/keepalived.conf # on the node; then run the script by hand'
    fixes:
      - Start the service that it checks, or repair the script. Before the first `kubeadm init`, this is expected.
    references:
      - https://www.keepalived.org/manpage.html
    tests:
      - fires: true
        says: check_api
        log: |
          Mar 01 10:00:00 node-a Keepalived_vrrp[700]: VRRP_Script(check_api) failed (exited with status 1)
      - fires: false
        quiet: true
        because: it passes again
        log: |
          Mar 01 10:00:00 node-a Keepalived_vrrp[700]: VRRP_Script(check_api) failed (exited with status 1)
          Mar 01 10:00:06 node-a Keepalived_vrrp[700]: VRRP_Script(check_api) succeeded
