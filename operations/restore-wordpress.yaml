format: 1
operation: restore-wordpress
summary: Put a site's files, its database or both back as one of WPDoctor's backups has them
phrases: [restore, restore backup, put back, roll back, put back how, go back backup, bring back backup]
target: site
risk: R3
role: backup-specialist
requires: [web.supported, privilege.config_write]
rediscover: [wordpress-contents]
params:
  backup: { type: plan_id, optional: true, summary: The backup's name. The default is the newest }
  parts: { type: [site_part], default: [files], summary: "files, database or both" }
steps:
  found: { use: backup.list, with: { name: "{{ backup }}" } }
change:
  say: >-
    Restore the {{ parts | join(" and ") }} of {{ site.name }} from backup {{ found.chosen }}, of {{ found.made | time }}.{{
    " Uploads that were made since are kept." if "files" in parts else "" }}
  preconditions:
    - that: found.chosen is defined
      else: "There is no such verified backup. It has: {{ found.backups | map(attribute='name') | join(', ') or 'none' }}."
    - that: parts | length > 0
      else: Name the parts to restore.
  # An order that comes in after the approval changes this, so nothing is lost that a person has not seen counted.
  cautions:
    - when: '"database" in parts'
      say: >-
        All that was written to the database since is lost: {{ found.orders | count("order") }}, {{ found.posts | count("new or edited post") }},
        {{ found.comments | count("comment") }} and {{ found.users | count("user") }}. A fresh dump is kept first.
  snapshot:
    - { use: backup.keep_dump, when: '"database" in parts' }
    - { use: backup.stage_restore, when: '"files" in parts', with: { name: "{{ found.chosen }}" } }
  do:
    - { use: files.swap_in, when: '"files" in parts' }
    - { use: backup.load_dump, when: '"database" in parts', with: { source: backup, name: "{{ found.chosen }}" } }
    - { use: wp.reset_opcache }
    - &forget-objects { use: wp.purge_objects, when: '"database" in parts and site.redis_in_use | default(false)' }
    - { use: wp.purge_pages }
  validate:
    - { use: validate-site }
  undo:
    - { use: files.swap_back, when: '"files" in parts' }
    - { use: backup.load_dump, when: '"database" in parts', with: { source: snapshot, name: "{{ run.id }}" } }
    - { use: wp.reset_opcache }
    - *forget-objects
    - { use: wp.purge_pages }
