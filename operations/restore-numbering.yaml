format: 1
operation: restore-numbering
summary: Give one of a site's tables back its AUTO_INCREMENT
target: site
risk: R3
role: database-specialist
requires: [db.admin]
params:
  table: { type: sql_name, summary: The table's full name }
discover: [wordpress-wpcli]
steps:
  access: { use: wp.database }
  # A site's configuration can name any schema, a neighbour's too.
  actual: { use: wp.database_settings }
change:
  when: table in access.unnumbered | map(attribute="table")
  otherwise: It is not one of WordPress's own tables that has lost its numbering.
  say: >-
    Give new numbers to the rows of {{ site.db_name }}.{{ table }} that have 0, and restore its primary key and AUTO_INCREMENT.
    The table is locked while it is rebuilt.
  lock: [database]
  preconditions:
    - that: actual.own and actual.db_name == site.db_name
      else: The credentials of {{ site.name }} can't write to {{ site.db_name }} on this host, so that schema may not be its own.
  cautions:
    - say: Rows of other tables that refer to the number 0 stay as they are.
  snapshot:
    - { use: backup.keep_dump }
  do:
    - use: db.restore_numbering
      with:
        schema: "{{ site.db_name }}"
        table: "{{ table }}"
        column: '{{ (access.unnumbered | selectattr("table", "eq", table) | first).column }}'
  validate:
    - { use: validate-site }
    - { use: validate-numbering, with: { table: "{{ table }}" } }
  irreversible: The table as it was is in the dump.
