format: 1
skill: plan-update
summary: Work out an update, and see how the site does before it
role: lifecycle-specialist
target: site
params:
  kind: package_kind
  names: [slug]
  version: version?
  package: { type: [package], default: [] }
  hold: { type: [slug], default: [], summary: "The plugins and themes to leave as they are, or wordpress" }
steps:
  update:
    use: wp.plan_update
    when: site.managed_by is not defined
    after: [before]
    with: { kind: "{{ kind }}", names: "{{ names }}", packages: "{{ package }}", version: "{{ version }}", hold: "{{ hold }}" }
  before: { use: visit-site }
