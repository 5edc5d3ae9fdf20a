format: 1
skill: inspect-db-indexes
summary: Look for a missing index behind the scans
role: database-specialist
target: site
steps:
  activity: { use: db.activity, with: { schema: "{{ site.db_name }}" } }
  indexes: { use: db.missing_indexes, with: { schema: "{{ site.db_name }}", prefix: "{{ site.table_prefix }}" } }
findings:
  db.index-missing:
    severity: warning
    rows: "{{ indexes.missing }}"
    # An index that no running query would use is not this incident's business.
    where: (row.table ~ "." ~ row.column) in activity.scanned_for
    subject: { kind: table, name: "{{ row.table }}", index: "{{ row.index }}", column: "{{ row.column }}" }
    say: "{{ row.table }} lacks WordPress's own index {{ row.index }}, and queries scan the whole table for {{ row.column }}."
    otherwise: No query scans a table for want of one of WordPress's own indexes.
