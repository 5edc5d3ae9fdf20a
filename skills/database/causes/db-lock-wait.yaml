format: 1
cause: db-lock-wait
summary: Queries that wait for a lock hold the PHP workers
severity: critical
explains: [fpm-saturated, http.slow]
check_with: [inspect-db-activity]
needs: [db.lock-waiters]
advice: >-
  Find the session that holds the lock on {{ subject.name }}, and end it once you know what it is doing.
  Ending the waiters, or restarting PHP-FPM, only makes room for new ones.
