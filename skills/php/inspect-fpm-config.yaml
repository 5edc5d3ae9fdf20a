format: 1
skill: inspect-fpm-config
summary: Test PHP-FPM's configuration
role: php-specialist
target: fpm
steps:
  check: { use: php.check_config }
findings:
  fpm.config-error:
    severity: critical
    rows: "{{ check.errors }}"
    subject:
      kind: file
      name: "{{ row.file }}"
      directive: "{{ row.directive }}"
      pool: "{{ row.pool }}"
      listen: "{{ row.listen }}"
    say: >-
      {{ fpm.unit }} rejects {{ row.file }}{{ ", line " ~ row.line if row.line is defined else "" }}{{
      ", pool " ~ row.pool if row.pool is defined else "" }}: {{ row.text }}.
    otherwise: The configuration of {{ fpm.unit }} passes its test.

  fpm.config-valid:
    severity: info
    when: check.ok
    say: The configuration of {{ fpm.unit }} passes its test.
    otherwise: The configuration of {{ fpm.unit }} fails its test.
