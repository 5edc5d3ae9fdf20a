format: 1
operation: restore-stock-index
summary: Give a table back one of the indexes that WordPress creates
target: site
risk: R2
role: database-specialist
requires: [db.admin]
params:
  table: { type: sql_name, summary: The table's full name }
  index: { type: sql_name, summary: The name that WordPress gives the index }
discover: [wordpress-wpcli]
steps:
  found:
    use: db.missing_indexes
    with: { schema: "{{ site.db_name }}", prefix: "{{ site.table_prefix }}", table: "{{ table }}", index: "{{ index }}" }
  space: { use: db.free_space }
  # A site's configuration can name any schema, a neighbour's too.
  actual: { use: wp.database_settings }
change:
  when: found.missing | length > 0
  say: >-
    Add WordPress's own index {{ index }}, on {{ found.missing[0].columns }}, to {{ site.db_name }}.{{ table }}.
    The table stays readable and writable while it is built.
  diff:
    - file: Table {{ site.db_name }}.{{ table }}
      after: KEY {{ index }} ({{ found.missing[0].columns }})
  lock: [database]
  preconditions:
    - that: actual.db_name == site.db_name and actual.table_prefix == site.table_prefix
      else: "{{ site.name }} now uses the tables {{ actual.db_name }}.{{ actual.table_prefix }}*, not this one."
    - that: actual.own
      else: The credentials of {{ site.name }} can't write to {{ site.db_name }} on this host, so that schema may not be its own.
    - that: not found.missing[0].name_taken
      else: "{{ table }} has another index named {{ index }}, so somebody changed it on purpose."
    - that: found.missing[0].engine == "InnoDB"
      else: "{{ table }} uses {{ found.missing[0].engine }}, which would block writes while the index is built."
    - that: space.data > found.missing[0].bytes and space.temporary > found.missing[0].bytes
      else: Building the index may take {{ found.missing[0].bytes | size }} in the server's data and temporary folders, and one has less.
  snapshot:
    - use: db.save_definition
      with: { schema: "{{ site.db_name }}", table: "{{ table }}" }
  do:
    - use: db.add_stock_index
      with:
        schema: "{{ site.db_name }}"
        prefix: "{{ site.table_prefix }}"
        table: "{{ table }}"
        index: "{{ index }}"
        columns: "{{ found.missing[0].columns }}"
  validate:
    - { use: validate-db-index, with: { table: "{{ table }}", index: "{{ index }}" } }
    - { use: validate-site }
    - { use: validate-php-pool }
  undo:
    - use: db.drop_stock_index
      with:
        schema: "{{ site.db_name }}"
        prefix: "{{ site.table_prefix }}"
        table: "{{ table }}"
        index: "{{ index }}"
