format: 1
operation: investigate-slow-wordpress
summary: Find out why a site is slow
phrases: [
  slow, page slow, long to load, long to open, ages to load, takes seconds load, takes minute load,
  performance degraded, takes number s, takes number seconds, takes number secs, number seconds load,
  wait number seconds, number seconds open, needs number seconds, number ms was, slow admin, slow checkout,
  slow back office, slow dashboard, slow order, slow loading, slow open, slow everything, in the time takes,
  time it takes, takes to open, takes to load, less responsive, number seconds render, heavier, number s a page]
topics: [spinning, spinner, loading, wait, seconds, quick, fast]
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-pool-waits, inspect-db-activity, inspect-page-time, inspect-page-cache, inspect-autoload, inspect-opcache]
