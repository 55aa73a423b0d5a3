version: 1
signatures:
  - id: job.backoff-limit
    title: '{{ with .job }}Job {{ . }}{{ else }}A Job{{ end }} has given up, because its pods failed too often'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - text: Job has reached the specified backoff limit
      - {object: Job, state: failing, message: Failed, where: 'workload.state == "failing" && since < 86400'}
    let:
      job: name
    lasts: 15m
    causes: [helm.hook-failed]
    caused_by: ['*']
    explanation: >-
      Its pods failed more times than backoffLimit allows, and it will not try again. The reason is in their logs; with
      restartPolicy OnFailure they have already been deleted.
    checks:
      - kubectl get jobs,pods -n {{ .namespace }}
      - kubectl -n {{ .namespace }} logs -l job-name{{ if ne .job "<job>" }}={{ .job }}{{ end }} --prefix --tail=30
    fixes:
      - >-
        Repair what the pod's log names, then delete the Job and create it again, or for a CronJob run `kubectl create
        job --from=cronjob/<cronjob> <name>`. Use `restartPolicy: Never` to keep failed pods.
    references: [https://kubernetes.io/docs/concepts/workloads/controllers/job/]
    tests:
      - fires: true
        log: |
          Warning  BackoffLimitExceeded  40s (x6 over 4m)  job-controller  Job has reached the specified backoff limit
      - fires: false
        because: it succeeded
        log: |
          Normal  Completed  40s (x6 over 4m)  job-controller  Job completed
      - fires: true
        says: Job migrate has given up
        log: |
          apiVersion: batch/v1
          kind: Job
          metadata:
            name: migrate
            namespace: shop
          spec:
            completions: 1
          status:
            failed: 4
            conditions:
            - type: Failed
              status: "True"
              reason: BackoffLimitExceeded
              message: Job has reached the specified backoff limit

  - id: job.deadline-exceeded
    title: '{{ with .job }}Job {{ . }}{{ else }}A Job{{ end }} was stopped at its deadline'
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      - text: Job was active longer than specified deadline
      - {object: Job, state: failing, message: Failed, where: 'workload.state == "failing" && since < 86400'}
    let:
      job: name
    lasts: 15m
    causes: [helm.hook-failed]
    caused_by: ['*']
    explanation: >-
      It did not finish within activeDeadlineSeconds, which includes the time that its pods spent Pending or pulling
      images.
    checks:
      - kubectl describe jobs -n {{ .namespace }}
    fixes:
      - Remove what delays the pods or raise the deadline, then create the Job again.
    references: [https://kubernetes.io/docs/concepts/workloads/controllers/job/]
    tests:
      - fires: true
        log: |
          Warning  DeadlineExceeded  40s (x6 over 4m)  job-controller  Job was active longer than specified deadline
      - fires: false
        because: it succeeded
        log: |
          Normal  Completed  40s (x6 over 4m)  job-controller  Job completed

  - id: job.missed-schedules
    title: A CronJob has missed too many runs to be scheduled{{ with .object }} ({{ . }}){{ end }}
    severity: warning
    match:
      pattern:
        - 'too many missed start time(?:s)? \(> ?100\)'
        - FailedNeedsStart.*?too many missed start time
    for: 5m
    explanation: >-
      More than 100 start times passed while it was suspended, blocked by a running Job or the controller was down, and
      older releases then stop scheduling it altogether. A jump of the clock has the same effect.
    checks:
      - kubectl get cronjobs -A
    fixes:
      - Set startingDeadlineSeconds, so that only recent misses count.
    references: [https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/]
    tests:
      - fires: true
        log: |
          Warning  FailedNeedsStart  40s (x6 over 4m)  cronjob-controller  Cannot determine if job needs to be started: too many missed start time (> 100). Set or decrease .spec.startingDeadlineSeconds or check clock skew
      - fires: false
        because: it runs
        log: |
          Normal  SuccessfulCreate  40s (x6 over 4m)  replicaset-controller  Created job report-29011
      - fires: true
        log: |
          Warning  FailedNeedsStart  40s (x9 over 6m)  kubelet  Cannot determine if job needs to be started: too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew

  - id: job.schedule-invalid
    title: A CronJob never runs, because its schedule or time zone is invalid{{ with .object }} ({{ . }}){{ end }}
    severity: warning
    match:
      pattern:
        - '(?:Unparseable|Invalid)Schedule:'
        - 'UnknownTimeZone:'
      record: event
    lasts: 1h
    explanation: >-
      The controller cannot parse spec.schedule, finds that it names a date that never comes, or does not know
      spec.timeZone.
    checks:
      - kubectl get cronjobs -A
    fixes:
      - Write the schedule as five cron fields, and the time zone as an IANA name such as Europe/Oslo.
    references: [https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/]
    tests:
      - fires: true
        log: |
          Warning  UnparseableSchedule  40s (x9 over 6m)  kubelet  unparseable schedule: "0 0 3 * * *" : expected exactly 5 fields, found 6
      - fires: false
        because: it ran
        log: |
          Normal  SuccessfulCreate  5s  cronjob-controller  Created job report-29100

  - id: job.failed
    title: Job {{ .name }} has failed{{ with .reason }} ({{ . }}){{ end }}
    severity: warning
    confidence: medium
    precedence: fallback
    match:
      object: Job
      state: failing
      where: trouble != nil && !(trouble.message matches "specified (backoff limit|deadline)") && workload.state == "failing" && since < 86400
      cite: trouble
    let:
      reason: trouble.reason
      why: trouble.message
    caused_by: ['*']
    explanation: It will not try again.{{ with .why }} Its condition says {{ . }}{{ end }}
    checks:
      - kubectl -n {{ .namespace }} logs {{ .object }} --tail=50
    fixes:
      - >-
        Repair what the pod's log names, then delete the Job and create it again, or for a CronJob run `kubectl create
        job --from=cronjob/<cronjob> <name>`.
    references: [https://kubernetes.io/docs/concepts/workloads/controllers/job/]
    tests:
      - fires: true
        says: PodFailurePolicy
        log: |
          apiVersion: batch/v1
          kind: Job
          metadata:
            name: migrate
            namespace: shop
          spec:
            completions: 1
          status:
            failed: 4
            conditions:
            - type: Failed
              status: "True"
              reason: PodFailurePolicy
              message: Container migrate failed with exit code 42 matching FailJob rule at index 0
      - fires: false
        quiet: true
        because: a retry succeeded
        log: |
          apiVersion: batch/v1
          kind: Job
          metadata:
            name: migrate
            namespace: shop
          spec:
            completions: 1
          status:
            failed: 2
            succeeded: 1
            conditions: [{type: Complete, status: "True"}]
