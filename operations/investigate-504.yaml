format: 1
operation: investigate-504
summary: Find out why a site answers 504, or not in time
phrases: [
  "504", gateway timeout, timeout, upstream timeout, "524", hangs, never finishes loading, timeout page, timeout error,
  timeout seconds, spinning then, 60 seconds, 504 page, 504 error, 504 nginx, timeout upstream, timeout checkout,
  timeout number seconds, number seconds then error, upstream timeout connection]
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-pool-waits]
