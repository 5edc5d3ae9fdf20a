format: 1
cause: fpm-reload-drops
summary: Reloads of PHP-FPM cut requests off
severity: critical
explains: [http.bad-gateway, http.upstream-errors, http.failed-requests]
check_with: [inspect-dropped-replies]
needs: [fpm.reloads-drop]
supported_by: { fpm.reloads-drop: strong }
advice: >-
  Set process_control_timeout = 10s in {{ fpm.config }}, so that a reload lets requests finish, and find what reloads so
  often.
remedies:
  - { run: set-pool-options, with: { options: [process_control_timeout=10], global: true } }
