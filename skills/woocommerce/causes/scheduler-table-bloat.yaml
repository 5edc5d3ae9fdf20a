format: 1
cause: scheduler-table-bloat
summary: Finished actions are never cleaned up
severity: warning
check_with: [inspect-scheduler]
needs: [scheduler.old-rows]
supported_by: { scheduler.old-rows: strong }
advice: >-
  Delete the old rows of {{ subject.name }} and their logs in small batches. One giant delete locks the table.
remedies:
  - { run: trim-shop-table, with: { spent: actions } }
