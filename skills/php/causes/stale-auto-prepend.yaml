format: 1
cause: stale-auto-prepend
summary: PHP is told to load a file that is gone
severity: critical
like: php-code-error
needs: [php.lost-prepend]
supported_by: { files.lost-prepend: strong, http.server-errors: moderate }
advice: >-
  Correct or remove auto_prepend_file in {{ subject.source | default("the pool, the virtual host or php.ini") }}. PHP
  keeps a .user.ini for five minutes. WordPress itself is sound, so there is no need to reinstall it.
remedies:
  - run: set-aside
    needs: [files.lost-prepend]
    when: subject.source is endingwith("/.user.ini")
    with: { file: "{{ subject.source }}", comment_out: auto_prepend_file }
