format: 1
case: fpm-socket-mismatch-pool-removed
summary: The site's pool is gone, so there is no socket to point the site at
source: Recorded on a lab host; model-labelled
lab: { fault: remove-pool }
run: { operation: investigate-502, site: shop.test, mode: copilot }
expect:
  outcome: diagnosed
  primary: { cause: fpm-socket-mismatch, subject: /run/php/php8.4-fpm-shop.sock }
  never: [fpm-down, fpm-bad-config]
  findings: [upstream.undeclared]
  changes: []
  incident: diagnosed
