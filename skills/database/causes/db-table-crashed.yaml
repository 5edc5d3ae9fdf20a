format: 1
cause: db-table-crashed
summary: A table is damaged
severity: critical
explains: [site.database-errors]
explains_if:
  http.error-page: db.page-table-fails
  http.server-errors: db.page-table-fails
  http.installer: db.page-table-fails
check_with: [inspect-db-access]
needs: [db.table-crashed]
supported_by: { db.table-crashed: strong }
advice: >-
  Copy the files of {{ subject.name }}, then run REPAIR TABLE on it, or restore it if it is InnoDB. If WordPress offers
  its installer, do not run it.
remedies:
  - { run: repair-table, with: { table: "{{ subject.name }}" } }
