format: 1
cause: redis-unreachable
summary: The object cache can't reach Redis
severity: critical
explains: [fpm-saturated, http.slow]
explains_if:
  http.error-page: php.cache-at-fault
  http.broken-page: php.cache-at-fault
  http.server-errors: php.cache-at-fault
check_with: [inspect-redis, inspect-php-failure]
needs: [redis.no-answer]
supported_by: { redis.no-answer: strong }
advice: >-
  Bring Redis back at {{ subject.name }}, or move object-cache.php aside until then. Renaming the plugin leaves that
  file in force.
remedies:
  - { run: restart-service, when: redis is defined, with: { service: redis } }
