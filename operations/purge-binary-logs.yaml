format: 1
operation: purge-binary-logs
summary: Have the database delete its oldest binary logs
phrases: [delete binary logs, delete binlogs]
target: database
risk: R3
role: database-specialist
requires: [db.admin]
params:
  keep_percent: { type: integer, default: 25, min: 1, max: 99, summary: "How much of them to keep, by size" }
discover: [mysql-mariadb]
steps:
  logs: { use: db.binary_logs }
change:
  say: Have {{ database.name }} delete its oldest binary logs, and keep the newest {{ keep_percent }}% of them.
  stopgap: Set binlog_expire_logs_seconds to a time whose logs fit the disk.
  preconditions:
    - that: logs.kept
      else: "{{ database.name }} no longer writes binary logs, so it can't purge the old ones."
    - that: logs.replicas == 0
      else: "{{ logs.replicas | count('replica') }} may still need them. Purge by hand, up to the log that the slowest is reading."
  cautions:
    - say: A replica that is not connected now, and a recovery to a point in time, can't go on from a log that is gone.
  do:
    - { use: db.purge_binary_logs, with: { keep_percent: "{{ keep_percent }}" } }
  validate:
    - { use: inspect-disks, only: [disk.full] }
  irreversible: The deleted logs are gone.
