format: 1
skill: triage
summary: Read the site's errors
role: operator
target: site
steps:
  errors: { use: read, with: { log: errors } }
findings:
  errors: { symptom: true, severity: critical, rows: "{{ errors.rows }}", say: "{{ site.name }} logs {{ row.name }}." }
