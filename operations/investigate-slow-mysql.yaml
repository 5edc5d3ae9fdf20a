format: 1
operation: investigate-slow-mysql
summary: Find out why a site's database is slow
phrases: [
  database slow, query slow, long query, query pile, query stuck, lock wait, lock wait timeout, deadlock, table lock,
  metadata lock, processlist, rows examined, table scan, missing index, database high, database struggling,
  database cpu, query time, database time, database bottleneck, database lock, database busy, database hammered,
  database timeout, query taking, query expensive, query high, sending data, copying tmp table, postmeta query,
  threads running, query monitor, buffer pool, full scan, slow query log, slowlog database, transaction,
  open transaction, row lock, waiting lock, blocked query, blocking query, query queue, write queue, explain, filesort,
  index table, not index, database index, database load, database performance, database choking, database crawling,
  database seconds, wp postmeta slow, wp options slow, innodb, slow search query, query takes seconds, wp postmeta,
  wp posts slow, table seconds, table slow, blocking each other, insert blocking, spends database, table blocking,
  wp options takes number seconds]
topics: [database, query, table, autoload]
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [inspect-db-activity, inspect-db-indexes, inspect-db-memory, inspect-db-shares, inspect-page-time, inspect-autoload, inspect-scheduler]
