format: 1
cause: db-lock-wait
summary: Queries that wait for a lock hold the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, fpm-terminate-timeout, db-connection-limit]
check_with: [inspect-db-activity]
needs: [db.lock-waiters]
supported_by: { db.lock-waiters: strong }
advice: >-
  Find the session that holds the lock on {{ subject.name }}, and end it once you know what it is doing.
  Ending the waiters, or restarting PHP-FPM, only makes room for new ones.
remedies:
  - { run: end-blocking-session }
