format: 1
cause: outbound-http-hang
summary: The workers wait on another server
severity: critical
explains: [fpm-saturated, http.slow, http.upstream-errors, http.failed-requests, http.bad-gateway, fpm-terminate-timeout]
check_with: [inspect-pool-waits]
needs: [pool.waits-outside]
supported_by: { pool.waits-outside: strong, site.calls-out: moderate }
refuted_by: [pool.neighbour-busy]
advice: >-
  Give the call to {{ subject.name }} a short timeout and cache its answer, or set aside the plugin that makes it. A
  longer gateway timeout only holds the workers for longer.
remedies:
  - run: set-aside
    needs: [site.calls-out]
    when: subject.caller | default("") != ""
    with:
      file: "{{ subject.caller }}"
      free_workers: true
      still_to_do: Give the plugin's call to {{ subject.name }} a short timeout, and put it back.
