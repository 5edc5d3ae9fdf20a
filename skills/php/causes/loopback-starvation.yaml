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
remedies:
  - run: set-aside
    needs: [site.calls-itself]
    when: subject.caller | default("") != ""
    with:
      file: "{{ subject.caller }}"
      free_workers: true
      still_to_do: Make the plugin's request to its own site non-blocking, and put it back.
