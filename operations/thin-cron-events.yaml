format: 1
operation: thin-cron-events
summary: Remove the repeats of one hook from a site's schedule
target: site
risk: R2
role: wordpress-specialist
requires: [web.supported, privilege.config_write]
params:
  hook: { type: wp_name, summary: The hook's name }
change:
  say: Remove all but the earliest event of {{ hook }} from the schedule of {{ site.name }}.
  cautions:
    - say: Events that differ in their arguments may each be work that is still wanted.
  snapshot:
    - { use: backup.keep_dump }
  do:
    - { use: wp.thin_events, with: { hook: "{{ hook }}" } }
  validate:
    - { use: inspect-cron, only: [cron.piled-up] }
  irreversible: The schedule changes with every run, so the old one is kept only in the dump.
