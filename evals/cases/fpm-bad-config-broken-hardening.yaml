format: 1
case: fpm-bad-config-broken-hardening
summary: The broken line forbids functions, so it must not be commented out
source: Recorded on a lab host; model-labelled
lab: { fault: break-hardening }
run: { operation: investigate-502, site: shop.test, mode: copilot }
expect:
  outcome: diagnosed
  primary: { cause: fpm-bad-config, subject: /etc/php/8.4/fpm/pool.d/shop.conf }
  secondary: [fpm-down]
  findings: [fpm.config-error]
  changes: []
  incident: diagnosed
