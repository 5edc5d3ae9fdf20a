format: 1
cause: backup-archives
summary: Backup archives pile up
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.archives]
supported_by: { disk.archives: strong }
refuted_by: [disk.no-inodes]
advice: >-
  Confirm that there is a copy on another machine, then have the tool that writes to {{ subject.name }} keep fewer.
  Deleting by extension can take customers' downloads too.
