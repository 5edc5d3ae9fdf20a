format: 1
operation: restore-owner
summary: Give a path that root has taken back to the user of the site's PHP
target: site
risk: R2
role: linux-specialist
requires: [privilege.config_write]
params:
  file: { type: path, summary: The file or the folder }
discover: [wordpress-wpcli]
change:
  say: Give {{ file }} itself, and nothing below it, to {{ site.user }}. A folder gets the mode 755.
  do:
    - { use: files.give_path, with: { file: "{{ file }}" } }
  validate:
    - { use: validate-site }
    - { use: inspect-site-files, only: [files.blocked] }
  undo:
    - { use: files.give_path, with: { file: "{{ file }}", back: true } }
