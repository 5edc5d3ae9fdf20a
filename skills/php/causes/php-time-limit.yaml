format: 1
cause: php-time-limit
summary: Requests run past PHP's time limit
severity: critical
explains: [http.error-page, http.broken-page, http.server-errors, fpm-saturated, http.slow, slow-plugin]
check_with: [inspect-php-failure]
needs: [php.time-limit]
supported_by: { php.time-limit: strong }
advice: >-
  Find why {{ subject.name }} takes so long, or move its work out of the request. A higher limit everywhere lets such
  requests hold the workers for longer.
remedies:
  # Only while the page itself fails: one heavy job is no reason to lose a plugin.
  - run: set-aside
    needs: [php.fails-apart]
    when: subject.part in ["plugin", "must-use plugin"]
    with:
      file: "{{ site.content ~ ('/plugins/' ~ subject.name if subject.part == 'plugin' else '/mu-plugins/' ~ subject.name ~ '.php') }}"
      still_to_do: Find why {{ subject.name }} takes so long, and put it back.
