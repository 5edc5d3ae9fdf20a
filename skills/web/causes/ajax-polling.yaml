format: 1
cause: ajax-polling
summary: Background requests hold the PHP workers
severity: critical
like: login-flood
needs: [traffic.polling]
refuted_by: [db.lock-waiters, pool.waits-outside, pool.waits-for-session, pool.waits-for-itself, pool.neighbour-busy]
advice: >-
  Find the script that calls {{ subject.name }}, and have it ask less often. Blocking the route breaks carts, forms
  and the editor.
remedies:
  - { run: limit-requests, with: { kind: ajax, name: "{{ subject.name }}" } }
