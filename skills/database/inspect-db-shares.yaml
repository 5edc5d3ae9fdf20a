format: 1
skill: inspect-db-shares
summary: See which sites take the database's time
role: database-specialist
target: site
steps:
  queries: { use: db.schemas, when: site.db_local }
findings:
  db.neighbour-busy:
    severity: warning
    standalone: true
    rows: &schemas "{{ queries.schemas[:5] }}"
    where: row.name != site.db_name and row.running >= [1, queries.running * 0.6] | max
    say: The schema {{ row.name }}, which is not this site's, keeps the database busy.

  db.site-share:
    severity: info
    heading: Database time by site
    rows: *schemas
    subject: { kind: user, name: "{{ row.name }}" }
    share: "{{ row.running / queries.running }}"
    say: >-
      {{ services.site | selectattr("db_name", "eq", row.name) | map(attribute="name") | first | default(row.name) }} takes
      {{ (row.running / queries.running) | percent }} of the database's time, with {{ row.running | round(1) }} queries at once.
