format: 1
operation: start-php-fpm
summary: Start a site's PHP-FPM service
phrases: [start php]
target: site
risk: R2
role: php-specialist
requires: [php.fpm, privilege.service_restart]
discover: [wordpress-wpcli]
steps:
  state: { use: host.unit_state, with: { unit: "{{ fpm.unit }}" } }
  check: { use: php.check_config }
change:
  when: not state.running
  say: Start {{ fpm.unit }}.
  lock: [fpm]
  preconditions:
    - that: check.ok
      else: "{{ fpm.unit }} would fail again, because it rejects {{ check.errors[0].file }}. Run repair-fpm-config."
    - that: state.boot | default("") is not matching("^masked")
      else: Somebody has masked {{ fpm.unit }}. Find out why before unmasking it.
  do:
    - { use: php.start }
  validate:
    - { use: validate-php-fpm }
    - { use: validate-site }
  irreversible: PHP-FPM is left running even if the site still fails, because stopping it would take its other sites down again.
