format: 1
cause: facet-crawl
summary: A crawl of filter or cart URLs, from many addresses, holds the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, web-server-limit, site-busy, db-slow-query]
check_with: [inspect-traffic, inspect-php-pool, inspect-db-activity, inspect-pool-waits, inspect-db-indexes]
needs: [traffic.facet-crawl]
supported_by: { pool.exhausted: strong, load.site-busy: moderate }
refuted_by: [db.lock-waiters, pool.waits-outside, pool.neighbour-busy, db.index-missing, traffic.scanner-flood]
advice: >-
  Limit the requests that carry {{ subject.name }} in the web server or the CDN. Each address asks only once or twice,
  so bans do not help, and neither does a page cache.
remedies:
  - { run: limit-requests, with: { kind: parameter, name: "{{ subject.name }}" } }
