format: 1
operation: repair-fpm-config
summary: Set aside the line or the unused pool that keeps PHP-FPM from starting, and start it
target: site
risk: R2
role: php-specialist
requires: [php.fpm, privilege.config_write, privilege.service_restart]
discover: [wordpress-wpcli]
steps:
  check: { use: php.check_config }
change:
  when: not check.ok
  say: >-
    {{ "Comment out line " ~ check.errors[0].line ~ " (" ~ check.errors[0].directive ~ ") of"
    if check.errors[0].line is defined else "Disable the unused pool " ~ check.errors[0].pool ~ " by renaming" }}
    {{ check.errors[0].file }}, then start {{ fpm.unit }}.
  diff:
    # The setting's value may be a secret, so it is never read.
    - when: check.errors[0].line is defined
      file: "{{ check.errors[0].file }}"
      line: "{{ check.errors[0].line }}"
      before: "{{ check.errors[0].directive }}{{ ' …' if check.errors[0].directive == '#' else ' = …' }}"
      after: ";{{ check.errors[0].directive }}{{ ' …' if check.errors[0].directive == '#' else ' = …' }}"
    - when: check.errors[0].line is not defined
      file: The name of the pool's file
      before: "{{ check.errors[0].file }}"
      after: "{{ check.errors[0].file }}.disabled"
  lock: [fpm]
  preconditions:
    - that: check.errors[0].edit_instead is not defined
      else: "{{ check.errors[0].file }} is generated, so an edit would be lost. Make the edit {{ check.errors[0].edit_instead }}."
    # Without its heading, a pool's settings would become those of the pool before it.
    - that: (check.errors[0].line is defined and not check.errors[0].heading) or check.errors[0].pool is defined
      else: The error in {{ check.errors[0].file }} is not in one setting or one pool, so it needs an edit by hand.
    - that: check.errors[0].line is not defined or check.errors[0].directive | default("") is matching(expendable)
      else: Line {{ check.errors[0].line }} of {{ check.errors[0].file }} may restrict or isolate PHP, so correct it by hand.
    - that: >-
        check.errors[0].line is defined or not services.webserver | map(attribute="upstreams", default=[])
          | map("select", "eq", check.errors[0].listen | default("")) | map("list") | select
      else: A virtual host uses pool {{ check.errors[0].pool }}, so it can't be set aside. Correct {{ check.errors[0].file }} by hand.
    - that: check.errors[0].line is defined or (check.errors[0].pools_in_file == 1 and check.errors[0].file != fpm.config)
      else: "{{ check.errors[0].file }} holds more than the broken pool, so it needs an edit by hand."
    - that: check.errors[0].passes_without
      else: PHP-FPM would still fail its test with that part of {{ check.errors[0].file }} set aside, so it needs an edit by hand.
  snapshot:
    - use: php.save_file
      with: &copy { file: "{{ check.errors[0].file }}" }
  do:
    - use: php.comment_out
      when: check.errors[0].line is defined
      with:
        file: "{{ check.errors[0].file }}"
        line: "{{ check.errors[0].line }}"
    - use: php.disable_file
      when: check.errors[0].line is not defined
      with: { file: "{{ check.errors[0].file }}" }
    - { use: php.start }
  validate:
    - { use: validate-php-fpm }
    - { use: validate-site }
  # If PHP-FPM did start it is left running, since its other sites are better off that way.
  undo:
    - use: php.enable_file
      when: check.errors[0].line is not defined
      with: *copy
    - { use: php.restore_file, with: *copy }
