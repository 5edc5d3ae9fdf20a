format: 1
cause: loopback-starvation
summary: The workers wait on requests to their own site
severity: critical
like: outbound-http-hang
needs: [pool.waits-for-itself]
supported_by: { pool.waits-for-itself: strong, site.calls-itself: moderate }
refuted_by: [pool.neighbour-busy]
advice: >-
  Remove the blocking request that the site makes to itself, or make it non-blocking. Each needs a second worker, so a
  slightly larger pool locks up too.
