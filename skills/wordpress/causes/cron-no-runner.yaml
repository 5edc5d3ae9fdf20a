format: 1
cause: cron-no-runner
summary: Nothing runs the scheduled events
severity: warning
explains: [scheduler-backlog, scheduler-table-bloat, woo-sessions-bloat]
check_with: [inspect-cron]
needs: [cron.not-run]
supported_by: { cron.not-run: strong }
advice: >-
  Run wp-cron.php every few minutes from a timer, as the site's user, under a lock, and for each subsite. Look at what is
  overdue first: running it all at once may send old mail.
remedies:
  - { run: add-cron-runner }
