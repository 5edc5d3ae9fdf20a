format: 1
cause: stale-opcache
summary: OPcache serves code that is no longer on the disk
severity: critical
like: php-code-error
check_with: [inspect-php-failure, inspect-redis]
needs: [php.stale-code]
supported_by: { php.stale-code: strong }
refuted_by: [redis.no-answer, redis.refuses-writes]
advice: >-
  Reload the PHP that serves the site, and make that a step of each deploy. opcache_reset() on the command line resets
  another cache.
remedies:
  - { run: cache-purge, with: { cache: [opcache] } }
