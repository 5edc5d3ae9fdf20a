format: 1
case: db-buffer-pool-small
summary: The database's buffer pool is far smaller than the rows that pages look up
source: Recorded on a lab host; model-labelled
lab: { fault: shrink-buffer-pool }
run: { operation: investigate-php-fpm-saturation, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-buffer-pool-small, subject: innodb_buffer_pool_size }
  never: [db-slow-query, fpm-pool-undersized]
  remedy: size-buffer-pool
  changes: [config.write, service.restart]
  incident: resolved
