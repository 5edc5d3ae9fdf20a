format: 1
cause: fpm-saturated
summary: Every worker of the pool is taken
severity: critical
mechanism: true
explains: [http.bad-gateway, http.slow, http.upstream-errors, http.failed-requests, web-server-limit, site-busy]
check_with: [inspect-php-pool, inspect-upstream]
needs: [pool.exhausted]
# Weak, because as the answer it means that the real cause was missed.
supported_by: { upstream.overflowing: weak, pool.limit-logged: weak }
advice: >-
  Find what holds the workers before adding more: more workers make a slow query or a flood worse.
  If the rush has passed, run this again during the next one, or turn on the pool's slowlog.
