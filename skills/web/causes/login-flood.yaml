format: 1
cause: login-flood
summary: A flood of login attempts holds the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, web-server-limit, site-busy]
check_with: [inspect-traffic, inspect-php-pool, inspect-db-activity, inspect-pool-waits]
needs: [traffic.login-flood]
supported_by: { pool.exhausted: strong, load.site-busy: moderate }
refuted_by: [db.lock-waiters, pool.waits-outside, pool.neighbour-busy]
advice: >-
  Limit the rate of POSTs to {{ subject.name }} in the web server, for a set time. More workers would only serve the
  flood, and a ban on a CDN's addresses shuts everybody out.
remedies:
  - { run: limit-requests, with: { kind: login } }
