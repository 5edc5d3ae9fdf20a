format: 1
cause: php-memory-limit
summary: Requests use up PHP's memory limit
severity: critical
like: php-code-error
check_with: [inspect-php-failure]
needs: [php.memory-limit]
advice: >-
  Find what the request loads: {{ subject.name }} may only have asked last. If it needs more, raise memory_limit in the
  pool as far as the host can afford for every worker, and never to -1.
