format: 1
operation: set-pool-options
summary: Set a pool's limits or its socket's owner, or PHP-FPM's grace period
target: pool
risk: R2
role: php-specialist
requires: [php.fpm, privilege.config_write, privilege.service_restart]
params:
  options: { type: [fpm_option], summary: "Each as NAME=VALUE, such as pm.max_children=10" }
  global: { type: boolean, default: false, summary: They are the master's own }
discover: [wordpress-wpcli]
steps:
  old:
    use: php.read_options
    with: &place { file: &file "{{ fpm.config if global else pool.file }}", section: &section "{{ 'global' if global else pool.name }}" }
change:
  say: >-
    Set {{ options | join(", ") }} for {{ fpm.unit if global else "pool " ~ pool.name }}, then {{ "restart" if "listen." in options | join
    else "reload" }} {{ fpm.unit }}, which can drop the requests that any of its pools is serving.
  diff:
    - rows: "{{ options }}"
      file: *file
      before: "{{ old.lines | selectattr('name', 'eq', row | capture('^([^=]+)')) | map(attribute='text') | last | default('') }}"
      after: "{{ row | replace('=', ' = ') }}"
  lock: [fpm]
  snapshot:
    - { use: php.save_file, with: &copy { file: *file } }
  do:
    - { use: php.set_options, with: { file: *file, section: *section, options: "{{ options }}" } }
    # A reload keeps each socket as it is.
    - &reload { use: php.reload, when: "'listen.' not in options | join" }
    - &restart { use: service.restart, when: "'listen.' in options | join", with: { unit: "{{ fpm.unit }}" } }
  validate:
    - { use: validate-site }
  undo:
    - { use: php.restore_file, with: *copy }
    - *reload
    - *restart
  fingerprint: [{ use: php.read_options, with: *place }]
