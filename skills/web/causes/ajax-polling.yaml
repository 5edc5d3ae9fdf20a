format: 1
cause: ajax-polling
summary: Background requests hold the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, web-server-limit, site-busy]
check_with: [inspect-traffic, inspect-php-pool, inspect-db-activity, inspect-pool-waits]
needs: [traffic.polling]
supported_by: { pool.exhausted: strong, load.site-busy: moderate }
refuted_by: [db.lock-waiters, pool.waits-outside, pool.waits-for-session, pool.waits-for-itself, pool.neighbour-busy]
advice: >-
  Find the script that calls {{ subject.name }}, and have it ask less often. Blocking the route breaks carts, forms
  and the editor.
