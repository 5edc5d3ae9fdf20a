format: 1
cause: php-code-error
summary: A plugin or theme ends the request with an error
severity: critical
explains: [http.error-page, http.broken-page, http.server-errors]
check_with: [inspect-php-failure, inspect-site-files]
needs: [php.code-error]
supported_by: { php.fails-apart: strong, http.server-errors: moderate }
refuted_by: [php.plugins-conflict, php.parent-lacks-name, php.stale-code, files.block-requests]
advice: >-
  Update or revert the {{ subject.part }} {{ subject.name }}, or set its folder aside. The other plugins can stay on.
remedies:
  - run: set-aside
    when: subject.part in ["plugin", "must-use plugin"]
    with:
      file: "{{ site.content ~ ('/plugins/' ~ subject.name if subject.part == 'plugin' else '/mu-plugins/' ~ subject.name ~ '.php') }}"
      still_to_do: Repair or update {{ subject.name }}, and put it back.
