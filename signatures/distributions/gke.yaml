version: 1
signatures:
  - id: gke.nodes-do-not-register
    title: New GKE nodes do not register with the control plane
    component: gke
    severity: critical
    precedence: general
    confidence: medium
    scope: cluster
    match:
      text: All cluster resources were brought up, but
    lasts: 1h
    caused_by: [apiserver.unreachable, kubelet.start-failed, cni.not-ready]
    explanation: >-
      The VMs exist but did not become healthy nodes. A firewall rule or missing route blocks the control plane or
      Google's APIs, or the nodes' service account is disabled or lacks its role.
    checks:
      - gcloud compute instances list --filter='name~^gke-' --sort-by=~creationTimestamp --limit=5
      - 'gcloud compute instances get-serial-port-output <instance> | tail -50 # one of those'
    fixes:
      - >-
        Restore the route (Private Google Access or Cloud NAT), the firewall rules or the service account, and recreate
        the pool.
    references: [https://cloud.google.com/kubernetes-engine/docs/troubleshooting/node-registration]
    tests:
      - fires: true
        log: |
          All cluster resources were brought up, but: only 0 nodes out of 3 have registered; cluster may be unhealthy.
      - fires: false
        because: a node joined
        log: |
          "Successfully registered node" node="gke-dev-pool-1"
