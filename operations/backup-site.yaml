format: 1
operation: backup-site
summary: Back up a site's database and files, on its own host
phrases: [
  back up, backup now, backup before, backup please, backup database, backup files, backup first, make fresh backup,
  get backup, need backup before, want backup, make restore point, make backup, fresh backup, full backup made]
target: site
risk: R1
role: backup-specialist
requires: [privilege.config_write]
params:
  keep: { type: integer, default: 7, min: 1, max: 1000, summary: "The verified backups to keep, this one included" }
  still_to_do: { type: text, optional: true, summary: "If this is a stopgap, what the repair is" }
change:
  say: Back up {{ site.name }} to /var/backups/wpdoctor/{{ site.name }}/{{ run.id }}, and keep its newest {{ keep | count("backup") }} there.
  stopgap: "{{ still_to_do | default('') }}"
  do:
    - { use: backup.make, with: { keep: "{{ keep }}" } }
  validate:
    - { use: validate-backup }
  irreversible: Older backups are removed, but only once the new one has been read back.
