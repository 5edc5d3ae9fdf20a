format: 1
cause: scheduler-backlog
summary: Scheduled actions are past due
severity: warning
check_with: [inspect-scheduler]
needs: [scheduler.late]
supported_by: { scheduler.late: strong }
advice: >-
  Stop whatever queues {{ subject.name }} so fast, then drain the queue in batches. Truncating the table loses
  renewals and mail.
