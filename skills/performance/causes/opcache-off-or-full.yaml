format: 1
cause: opcache-off-or-full
summary: OPcache is off or full
severity: warning
check_with: [inspect-opcache, inspect-page-time]
needs: [php.opcache-short]
supported_by: { php.opcache-short: strong }
explains_if: { http.slow: perf.evenly-slow }
advice: >-
  Turn on or raise {{ subject.name }} for the PHP that serves the site, and restart it. Turning timestamp checks off
  does not help, and hides updates.
remedies:
  - run: set-php-option
    with:
      line: >-
        {{ subject.name }} = {{ {"opcache.enable": 1, "opcache.max_accelerated_files": 20000, "opcache.memory_consumption": 256}[subject.name] }}
