format: 1
case: fpm-socket-permission
summary: The pool's socket belongs to root, so the web server may not open it
source: Recorded on a lab host; model-labelled
lab: { fault: shut-socket, layouts: [pools, apache, proxy] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: fpm-socket-permission, subject: /run/php/php8.4-fpm-shop.sock }
  never: [fpm-socket-mismatch, file-permissions, fpm-down]
  remedy: set-pool-options
  changes: [php.save_file, php.set_options, service.restart]
  incident: resolved
