format: 1
cause: php-parse-error
summary: A PHP file has a syntax error
severity: critical
like: php-code-error
needs: [php.parse-error]
refuted_by: [php.stale-code, files.cut-short]
advice: >-
  Restore {{ subject.name }} from its release or a backup. If it has not changed, it needs another version of PHP.
remedies:
  - run: set-aside
    when: subject.name is matching("/(mu-)?plugins/")
    with:
      file: "{{ subject.name | capture('^(.*/(?:mu-)?plugins/[^/]+)') }}"
      still_to_do: Restore {{ subject.name }}, and put the plugin back.
