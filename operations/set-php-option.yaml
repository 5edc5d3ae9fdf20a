format: 1
operation: set-php-option
summary: Set an option of the PHP-FPM that serves a site, or load an extension
target: site
risk: R2
role: php-specialist
requires: [php.fpm, privilege.config_write]
params:
  line: { type: own_line, summary: "As in php.ini, such as `opcache.enable = 1`" }
discover: [wordpress-wpcli]
steps:
  php: { use: wp.php }
  old: { use: config.read, with: { file: &file "{{ php.folder }}/conf.d/zz-wpdoctor-options.ini" } }
change:
  when: line not in old.lines[-1:]
  say: Add `{{ line }}` to the settings of {{ fpm.unit }}, and reload it, which can drop the requests that any of its pools is serving.
  diff:
    - { file: *file, after: "{{ line }}" }
  lock: [fpm]
  preconditions:
    - that: old.has_folder
      else: This PHP reads no folder {{ php.folder }}/conf.d.
  do:
    - { use: config.write, with: { file: *file, lines: "{{ old.lines + [line] }}" } }
    - { use: php.reload }
  validate:
    - { use: validate-site }
    - { use: inspect-opcache, when: line is startingwith("opcache."), only: [php.opcache-short] }
  undo:
    - { use: config.write, with: { file: *file, lines: "{{ old.lines }}" } }
    - { use: php.reload }
  fingerprint: [{ use: config.read, with: { file: *file } }]
