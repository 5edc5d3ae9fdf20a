format: 1
operation: stop-autoloading
summary: Have a site load a large option only when it is asked for
target: site
risk: R1
role: wordpress-specialist
requires: [web.supported, privilege.config_write]
params:
  option: { type: wp_name, summary: The option's name }
steps:
  before: { use: visit-site }
change:
  say: Turn autoloading off for the option {{ option }} of {{ site.name }}. Its value is kept.
  diff:
    - { file: "Option {{ option }}", before: autoload = yes, after: autoload = no }
  do:
    - { use: wp.set_autoload, with: { option: "{{ option }}", autoload: "no" } }
  validate:
    - { use: validate-against-before, with: { earlier: "{{ before }}" } }
    - { use: inspect-autoload, only: [wp.autoload-large] }
  undo:
    - { use: wp.set_autoload, with: { option: "{{ option }}", autoload: "yes" } }
