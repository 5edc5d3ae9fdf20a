format: 1
operation: safe-theme-update
summary: Update a site's themes, and put the old ones back if it does worse
phrases: [update theme, bring theme up to date, run theme update, install theme]
target: site
risk: R2
role: lifecycle-specialist
requires: [web.supported, privilege.config_write]
like: safe-plugin-update
rollout: true
rediscover: [wordpress-contents]
params:
  theme: { type: [slug], default: [], summary: "One slug, several, or all" }
  version: { type: version, optional: true, summary: A version other than the one that is offered }
  package: { type: [package], default: [], summary: "A zip's URL, or its path on the host" }
pending:
  title: Themes
  rows: "{{ site.offers | selectattr('kind', 'eq', 'theme') }}"
  name: "{{ row.name }}"
  installed: "{{ row.installed }}"
  offered: "{{ row.offered }}"
  param: theme
steps:
  plan:
    use: plan-update
    with: { kind: theme, names: "{{ theme }}", version: "{{ version }}", package: "{{ package }}" }
