format: 1
cause: disk-full
summary: A disk is full
severity: critical
mechanism: true
explains: [site.failing-writes]
explains_if:
  db-down: disk.under-database
  site.database-errors: disk.under-database
  db-lock-wait: disk.under-database
  redis-rejects-writes: disk.under-redis
  config-truncated: disk.under-site
  fpm-down: disk.under-php
  http.error-page: disk.fails-requests
  http.broken-page: disk.fails-requests
check_with: [inspect-disks, inspect-error-logs]
needs: [disk.full]
supported_by: { disk.full: strong }
advice: >-
  Find what filled {{ subject.name }}, and stop it before you free the space. Empty a log in place, since deleting an
  open file frees nothing.
