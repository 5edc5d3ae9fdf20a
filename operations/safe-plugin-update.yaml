format: 1
operation: safe-plugin-update
summary: Update a site's plugins, and put the old ones back if it does worse
phrases: [
  update plugin, update pending plugin, roll out plugin, get plugin up to date, run plugin update, do plugin update,
  push plugin update, bring plugin up to date, bring date, get date plugin, get plugin current, get plugin latest,
  put plugin release, put plugin version]
target: site
risk: R2
role: lifecycle-specialist
requires: [web.supported, privilege.config_write]
rollout: true
rediscover: [wordpress-contents]
params:
  plugin: { type: [slug], default: [], summary: "One slug, several, or all" }
  version: { type: version, optional: true, summary: A version other than the one that is offered }
  package: { type: [package], default: [], summary: "A zip's URL, or its path on the host" }
pending:
  title: Plugins
  rows: "{{ site.offers | selectattr('kind', 'eq', 'plugin') }}"
  name: "{{ row.name }}"
  installed: "{{ row.installed }}"
  offered: "{{ row.offered }}"
  param: plugin
steps:
  plan:
    use: plan-update
    with: { kind: plugin, names: "{{ plugin }}", version: "{{ version }}", package: "{{ package }}" }
change:
  # In a rollout it is no failure that a site lacks the plugin.
  when: >-
    plan.update is not defined or plan.update.items | length > 0 or plan.update.obstacles | length > 0
    or (not run.rollout and plan.update.skipped | selectattr("missing") | length > 0)
  otherwise: &skipped "{{ plan.update.skipped | map(attribute='text') | join('. ') or 'It has been offered no update' }}."
  say: Update {{ plan.update.items | map(attribute="text") | join(", and ") }}.
  diff:
    - { rows: "{{ plan.update.items }}", file: "{{ row.path }}", before: "{{ row.installed }}", after: "{{ row.wanted }}" }
  preconditions:
    - that: site.managed_by is not defined
      else: "{{ site.managed_by }} owns the files of {{ site.name }}, so update it there."
    - that: even_if_broken or plan.before.judged.broken | length == 0
      else: "It is broken already: {{ plan.before.judged.broken[:4] | join('; ') }}. Run `wpdoctor diagnose {{ site.name }}`."
    - that: plan.update.obstacles | length == 0
      else: "{{ plan.update.obstacles[0].text }}."
    - that: plan.update.items | length > 0 and (run.rollout or plan.update.skipped | selectattr("missing") | length == 0)
      else: *skipped
    - that: plan.before.logged.errors is defined
      else: Its logs can't be read, so an update could not be validated.
  cautions:
    - when: not dump
      say: No dump is taken, so there is no way back from anything that the new code does to the database.
    - when: plan.update.migrates | default(false)
      say: It upgrades the database. Putting the old files back would not undo that.
    - when: plan.update.items | selectattr("downgrade") | length > 0
      say: It goes back to an older version, which may not understand the data of the newer one.
    - when: plan.update.left_behind | length > 0
      say: "{{ plan.update.left_behind | map(attribute='name') | join(', ') }} belongs with it and has an update too, but stays behind."
    - when: plan.before.visit.pages | selectattr("from_php") | length == 0
      say: No test request gets a page from PHP, so the validation can see little.
  snapshot:
    - { use: backup.keep_dump, when: dump }
    - use: wp.stage_update
      with: { kind: "{{ plan.update.kind }}", orders: "{{ plan.update.items | map(attribute='order') }}" }
  do:
    - { use: files.swap_in }
    - { use: wp.reset_opcache }
    - { use: wp.upgrade_database }
    - { use: wp.purge_pages }
  validate:
    - use: validate-against-before
      with: { earlier: "{{ plan.before }}", changed: "{{ plan.update.items | map(attribute='path') }}" }
  # The database is left alone, since it has taken orders meanwhile.
  undo:
    - { use: files.swap_back }
    - { use: wp.reset_opcache }
    - { use: wp.purge_pages }
  after_undo:
    - { use: validate-against-before, with: { earlier: "{{ plan.before }}" } }
  fingerprint: [{ use: files.fingerprint }]
