format: 1
skill: inspect-fpm-config
summary: Test PHP-FPM's configuration
role: php-specialist
target: fpm
requires: [php.fpm]
steps:
  check: { use: php.check_config }
findings:
  fpm.config-error:
    severity: critical
    rows: "{{ check.errors }}"
    subject:
      kind: file
      name: "{{ row.file }}"
      # The line, if PHP might be less confined without it.
      needed_line: '{{ row.line if row.line is defined and row.directive | default("") is not matching(expendable) else 0 }}'
      # Whether setting aside one line, or one pool that no site uses, is enough.
      removable: >-
        {{ row.passes_without and (
          not row.heading if row.line is defined
          else row.pool is defined and row.pools_in_file == 1
            and services.webserver | length > 0 and not services.webserver | map(attribute="upstreams", default=[])
              | map("select", "eq", row.listen | default("")) | select
        ) }}
      edit_instead: '{{ row.edit_instead | default("") }}'
    say: >-
      {{ fpm.unit }} rejects {{ row.file }}{{ ", line " ~ row.line if row.line is defined else "" }}{{
      ", pool " ~ row.pool if row.pool is defined else "" }}: {{ row.text }}.
    otherwise: The configuration of {{ fpm.unit }} passes its test.

  fpm.config-valid:
    severity: info
    when: check.ok
    say: The configuration of {{ fpm.unit }} passes its test.
    otherwise: The configuration of {{ fpm.unit }} fails its test.
