format: 1
cause: cron-overlap
summary: Runs of one site's cron pile up
severity: critical
explains: [fpm-saturated, http.slow, site-busy]
check_with: [inspect-processes]
needs: [process.runners-overlap]
supported_by: { process.runners-overlap: strong }
advice: >-
  Run the cron of {{ subject.name }} under `flock -n` and `timeout`, and find the event that outlasts the interval. Do
  not end all PHP, which would cut visitors off.
