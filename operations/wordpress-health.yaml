format: 1
operation: wordpress-health
summary: Check a site and the services under it
phrases: [
  health check, health, healthy, general check, routine check, sanity check, everything ok, in good shape, check over,
  look over, all good, all well, clean bill, routine look, overall state, mot, baseline, anything wrong, anything amiss,
  anything worry, general look, general state, how things, what state, verify normal, look normal, look ok, all normal,
  check normal, check fine, check ok, post maintenance, after migration check, sanity, smoke test, status report,
  make sure ok, confirm ok, check everything, full check, quick check, general health, regular check, monthly check,
  weekly check, peace of mind, all happy, all green, everything green, checkup wordpress, how doing]
topics: [
  check, ok, status, once over, checkup, handover, onboarding, routine, overall, general, have a look, take a look,
  how looking]
target: site
risk: R0
# With these, WordPress is booted only once.
set: { requests: 1, outside: false, rehearse: false }
takes_checks: true
discover: [wordpress-wpcli]
diagnose:
  - triage-site
  - inspect-error-logs
  - inspect-outside
  - inspect-wordpress
  - inspect-site-files
  - inspect-db-access
  - inspect-redis
  - inspect-disks
  - inspect-autoload
  - inspect-opcache
  - inspect-cron
  - inspect-scheduler
  - inspect-certificate
  - inspect-upkeep
