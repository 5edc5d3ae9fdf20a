format: 1
skill: validate-against-before
summary: Check that the site's pages, their stylesheets and scripts, its speed and its logs are no worse than before
role: reviewer
target: site
params:
  earlier: any        # the result of visit-site
  changed: { type: [path], default: [] }
steps:
  now: { use: visit-site, with: { before: "{{ earlier.visit }}", settle: 3 } }
  migrated: { use: wp.compare_schema, with: { before: "{{ earlier.schema.marks }}", after: "{{ now.schema.marks }}" } }
findings:
  site.worse:
    severity: critical
    when: now.judged.worse | length > 0
    say: "On {{ site.name }}, {{ now.judged.worse[:4] | join('; ') }}."

  site.new-php-errors:
    severity: critical
    rows: "{{ now.logged.errors }}"
    # An error in the changed files is new even if the log has it, as it would from an earlier try at the same update.
    where: >-
      (row.fatal or row.kind in ["database", "no-space"])
      and (row.text not in earlier.logged.errors | map(attribute="text") or changed | select("in", row.file | default("")) | length > 0)
    say: "{{ site.name }} logs an error that it did not before: {{ row.text }}{{ ' (' ~ row.file ~ ')' if row.file is defined else '' }}"

  site.as-before:
    severity: info
    when: now.judged.worse | length == 0
    say: >-
      {{ now.visit.pages | length | count("page") }} and {{ now.visit.assets | length | count("file") }} of {{ site.name }}
      answer as they did before.

  site.migrated:
    severity: info
    when: migrated.changes | length > 0
    say: "The database was upgraded, which putting files back does not undo: {{ migrated.changes[:8] | join('; ') }}."
