format: 1
cause: db-slow-query
summary: A slow query holds the PHP workers
severity: critical
explains: [fpm-saturated, http.slow, site-busy, slow-plugin]
check_with: [inspect-db-activity, inspect-db-indexes]
needs: [db.repeated-scan, db.scan-holds-workers]
supported_by: { db.scan-holds-workers: strong, db.index-missing: moderate }
refuted_by: [db.lock-waiters]
advice: >-
  {{ "Restore the index " ~ subject.index ~ " of " ~ subject.name ~ "." if subject.index is defined
  else "Fix the code that sends this query, or give it an index." }}
  More PHP workers would only run more copies of the query.
remedies:
  - run: restore-stock-index
    needs: [db.index-missing]
    with: { table: "{{ subject.name }}", index: "{{ subject.index }}" }
