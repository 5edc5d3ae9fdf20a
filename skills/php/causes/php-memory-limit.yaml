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
remedies:
  # Only while the page itself fails: one heavy job is no reason to lose a plugin.
  - run: set-aside
    needs: [php.fails-apart]
    when: subject.part in ["plugin", "must-use plugin"]
    with:
      file: "{{ site.content ~ ('/plugins/' ~ subject.name if subject.part == 'plugin' else '/mu-plugins/' ~ subject.name ~ '.php') }}"
      still_to_do: Find why {{ subject.name }} takes so much memory, and put it back.
