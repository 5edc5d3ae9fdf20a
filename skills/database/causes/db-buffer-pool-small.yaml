format: 1
cause: db-buffer-pool-small
summary: The database has too little memory for its data
severity: critical
explains: [fpm-saturated, http.slow, site-busy, slow-plugin]
check_with: [inspect-db-memory, inspect-db-activity]
needs: [db.pool-too-small, db.busy]
supported_by: { db.pool-too-small: strong }
refuted_by: [db.scan-holds-workers, db.lock-waiters]
advice: >-
  Raise innodb_buffer_pool_size towards the size of the data in use, and leave room for every PHP worker. The usual 80%
  of memory is for a server that runs nothing else.
remedies:
  - run: size-buffer-pool
