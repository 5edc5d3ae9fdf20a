format: 1
case: compose-php-stopped
summary: Somebody stopped the container of a site's PHP
source: Recorded on a lab host, in podman's containers of stand-in images; model-labelled
lab: { fault: stop-php-container, layout: compose }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: fpm-down, subject: shop-php-1 }
  never: [fpm-bad-config, fpm-socket-mismatch]
  findings: [fpm.not-running, fpm.container-down]
  remedy: start-container
  changes: [container.start, web.reload]
  incident: resolved
