format: 1
cause: crawler-flood
summary: One crawler holds the PHP workers
severity: critical
like: login-flood
needs: [traffic.crawler-flood]
refuted_by: [db.lock-waiters, pool.waits-outside, pool.neighbour-busy, traffic.login-flood, traffic.scanner-flood, traffic.facet-crawl]
advice: >-
  Limit the rate of the agent {{ subject.name }} in the web server, and answer its excess with 429. Blocking all robots
  would take the site out of search engines.
remedies:
  - { run: limit-requests, with: { kind: robot, name: "{{ subject.name }}" } }
