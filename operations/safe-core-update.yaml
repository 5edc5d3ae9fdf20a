format: 1
operation: safe-core-update
summary: Update WordPress itself, and put the old files back if the site does worse
phrases: [
  update wordpress, update core, update wp, bring wordpress up to date, run core update, run wordpress update,
  move newest wordpress, move latest wordpress, get wordpress latest]
target: site
risk: R2
role: lifecycle-specialist
requires: [web.supported, privilege.config_write]
like: safe-plugin-update
rollout: true
rediscover: [wordpress-contents]
params:
  version: { type: version, optional: true, summary: A version other than the one that is offered }
  package: { type: [package], default: [], summary: "A zip's URL, or its path on the host" }
pending:
  title: WordPress
  rows: "{{ site.offers | selectattr('kind', 'eq', 'core') }}"
  name: "{{ row.name }}"
  installed: "{{ row.installed }}"
  offered: "{{ row.offered }}"
steps:
  plan:
    use: plan-update
    with: { kind: core, names: [wordpress], version: "{{ version }}", package: "{{ package }}" }
