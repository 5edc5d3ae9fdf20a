format: 1
cause: fpm-down
summary: PHP-FPM is not running
severity: critical
mechanism: true
explains: [http.bad-gateway, http.php-unreachable, http.php-container-gone, http.upstream-errors, http.failed-requests]
check_with: [inspect-php-fpm, inspect-fpm-config, inspect-upstream]
needs: [fpm.not-running]
supported_by: { upstream.absent: strong, fpm.config-valid: moderate, fpm.container-down: strong, fpm.asked-to-stop: moderate }
advice: Read `{{ "docker logs" if fpm.container is defined else "journalctl -u" }} {{ subject.name }}` for who or what stopped it, then start it.
remedies:
  - { run: start-container, when: subject.startable, with: { container: "{{ subject.name }}" } }
  - run: start-php-fpm
    needs: [fpm.config-valid]
    # Masking a unit is a decision, not an accident.
    when: not subject.masked
