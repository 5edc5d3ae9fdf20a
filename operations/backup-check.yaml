format: 1
operation: backup-check
summary: Check that a site has a recent, whole backup
phrases: [
  backup, backup check, last backup, recent backup, backup broken, backup not, nightly backup, could we restore,
  able to restore, backup old, backup age, backup stale, backup missing, backup nightly, backup email, backup complete,
  backup size, backup ran, backup job, backup exist, backup alert, backup ok, backup work, lose everything,
  disaster recovery, rpo, get it all back, backup newest, backup latest, backup corrupt, backup valid, backup usable,
  backup intact, backup empty, backup zero, backup when, backup taken, backup running, backup last night,
  backup regularly, backup whole, backup gzip, backup truncated, make sure backup]
topics: [restore, recover, disaster]
target: site
risk: R0
discover: [wordpress-wpcli]
diagnose: [inspect-backups]
