format: 1
operation: repair-table
summary: Repair one of a site's tables that has crashed
phrases: [repair table, fix table]
target: site
risk: R3
role: database-specialist
requires: [db.admin]
params:
  table: { type: sql_name, summary: The table's full name }
discover: [wordpress-wpcli]
steps:
  # A site's configuration can name any schema, a neighbour's too.
  actual: { use: wp.database_settings }
change:
  say: Copy the files of {{ site.db_name }}.{{ table }} to /var/lib/wpdoctor/snapshots/{{ run.id }}, and repair it. It is locked meanwhile.
  preconditions:
    - that: actual.own and actual.db_name == site.db_name
      else: The credentials of {{ site.name }} can't write to {{ site.db_name }} on this host, so that schema may not be its own.
  do:
    - { use: db.repair_table, with: { schema: "{{ site.db_name }}", table: "{{ table }}" } }
  validate:
    - { use: validate-site }
    - { use: inspect-db-access, only: [db.table-crashed] }
  irreversible: A repair drops the rows that it can't read. The copy has them as they were.
