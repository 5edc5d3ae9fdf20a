format: 1
cause: backup-incomplete
summary: The newest backup is not whole
severity: critical
check_with: [inspect-backups]
needs: [backup.unsound]
supported_by: { backup.unsound: strong }
advice: >-
  Make a new backup, keep the older ones, and prove it by restoring it elsewhere. The job's exit status did not show
  this.
remedies:
  - { run: backup-site, with: { still_to_do: "Repair the backup job, and keep copies off the host." } }
