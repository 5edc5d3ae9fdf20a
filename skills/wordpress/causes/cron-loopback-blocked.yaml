format: 1
cause: cron-loopback-blocked
summary: The site's requests to itself fail, so its events do not run
severity: warning
explains: [scheduler-backlog, scheduler-table-bloat, woo-sessions-bloat]
check_with: [inspect-cron]
needs: [cron.calls-fail]
supported_by: { cron.calls-fail: strong }
advice: >-
  Let the host's own address reach wp-cron.php by the site's name, or run cron from a timer. Keep the password or the
  rule for everybody else.
