format: 1
cause: crawler-flood
summary: One crawler holds the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, web-server-limit, site-busy]
check_with: [inspect-traffic, inspect-php-pool, inspect-db-activity, inspect-pool-waits]
needs: [traffic.crawler-flood]
supported_by: { pool.exhausted: strong, load.site-busy: moderate }
refuted_by: [db.lock-waiters, pool.waits-outside, pool.neighbour-busy, traffic.login-flood, traffic.scanner-flood, traffic.facet-crawl]
advice: >-
  Limit the rate of the agent {{ subject.name }} in the web server, and answer its excess with 429. Blocking all robots
  would take the site out of search engines.
