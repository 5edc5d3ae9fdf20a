format: 1
skill: validate-numbering
summary: Check that a table numbers its own rows
role: reviewer
target: site
params:
  table: { type: sql_name, summary: The table's full name }
steps:
  access: { use: wp.database }
findings:
  db.still-unnumbered:
    severity: critical
    when: access.error > 0 or table in (access.unnumbered + access.failing) | map(attribute="table")
    say: "{{ table }} is not seen to number its rows."
    otherwise: "{{ table }} numbers its own rows."
