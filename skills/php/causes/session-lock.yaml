format: 1
cause: session-lock
summary: The workers queue for one session
severity: critical
like: outbound-http-hang
needs: [pool.waits-for-session]
supported_by: { pool.waits-for-session: strong, site.starts-session: moderate }
refuted_by: [pool.neighbour-busy]
advice: >-
  Have the code that starts the session call session_write_close() before its slow work. More workers would only join
  the queue.
