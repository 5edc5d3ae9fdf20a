format: 1
cause: slow-plugin
summary: One plugin or theme takes most of a page's time
severity: warning
explains: [fpm-saturated, http.slow, site-busy]
check_with: [inspect-page-time, inspect-db-activity]
needs: [perf.slow-part]
supported_by: { perf.slow-part: strong }
refuted_by: [db.lock-waiters]
advice: >-
  Update or replace {{ subject.name }}, or have it cache its work. A larger host would run the same code.
