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
remedies:
  - run: set-aside
    needs: [site.starts-session]
    when: subject.caller | default("") != ""
    with:
      file: "{{ subject.caller }}"
      free_workers: true
      still_to_do: Have the plugin close its session early, and put it back.
