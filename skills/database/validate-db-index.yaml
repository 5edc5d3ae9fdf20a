format: 1
skill: validate-db-index
summary: Check that the index exists
role: reviewer
target: site
params: { table: sql_name, index: sql_name }
steps:
  indexes:
    use: db.missing_indexes
    with: { schema: "{{ site.db_name }}", prefix: "{{ site.table_prefix }}", table: "{{ table }}", index: "{{ index }}" }
findings:
  db.index-still-missing:
    severity: critical
    rows: "{{ indexes.missing }}"
    say: "{{ table }} still lacks the index {{ index }}."
