format: 1
cause: binlog-growth
summary: The database's binary logs fill the disk
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.binary-logs]
supported_by: { disk.binary-logs: strong }
refuted_by: [disk.no-inodes]
advice: >-
  Check that no replica still needs them, run PURGE BINARY LOGS, and set binlog_expire_logs_seconds. Removing the
  files by hand breaks the server's index of them.
remedies:
  - run: purge-binary-logs
