format: 1
cause: scanner-flood
summary: A scanner's requests for missing files hold the PHP workers
severity: critical
like: login-flood
needs: [traffic.scanner-flood]
refuted_by: [db.lock-waiters, pool.waits-outside, pool.neighbour-busy, traffic.login-flood]
advice: >-
  Have the web server answer these requests with 404 itself, so that they never start WordPress. Redirecting them costs
  two requests for each.
remedies:
  - { run: limit-requests, with: { kind: scanner } }
