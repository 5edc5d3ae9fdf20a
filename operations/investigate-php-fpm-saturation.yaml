format: 1
operation: investigate-php-fpm-saturation
summary: Find out what holds a site's PHP workers
phrases: [
  worker exhausted, php exhausted, pool exhausted, pm max worker, listen queue, php worker, worker stuck,
  not idle worker, not free worker, php process pile, php queue, idle worker, active worker, php busy, php slots,
  php processes, worker high, pm start servers, seems busy pool, php high children, php backlog, php max, fpm status,
  request queue, php tied, worker hold, php process hogging, every php process, pool pile, pool nothing left,
  requests pile up, everybody queue, visitors queue]
topics: [worker, pool]
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-traffic]
