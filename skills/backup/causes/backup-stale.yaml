format: 1
cause: backup-stale
summary: There is no recent backup
severity: critical
check_with: [inspect-backups]
needs: [backup.too-old]
supported_by: { backup.too-old: strong }
advice: >-
  Run the backup job by hand and read its errors, since a schedule proves nothing. A backup that leaves no file on
  this host can't be seen from here.
remedies:
  - { run: backup-site, with: { still_to_do: "Repair the backup job, and keep copies off the host." } }
