format: 1
operation: prove-backup
summary: Prove that a site's dump can be restored, in a scratch database
phrases: [test backup, prove backup, test restore]
target: site
risk: R1
role: backup-specialist
requires: [db.admin]
params:
  file: { type: path, optional: true, summary: "A dump on the host. The default is the site's newest, whichever tool made it" }
steps:
  found: { use: backup.inspect, when: file is not defined }
change:
  say: >-
    Load {{ file if file is defined else (found.newest | selectattr("kind", "eq", "dump") | first).path }} into a scratch
    database, as a user who can reach no other, and then drop both.
  preconditions:
    - that: file is defined or found.newest | selectattr("kind", "eq", "dump") | length > 0
      else: No dump of {{ site.name }} was found. Name one with `--set file=PATH`.
  do:
    - use: backup.prove
      with: { dump_file: '{{ file if file is defined else (found.newest | selectattr("kind", "eq", "dump") | first).path }}' }
  validate:
    - { use: validate-proof }
  undo:
    - { use: backup.drop_scratch }
