format: 1
cause: fpm-socket-mismatch
summary: The virtual host names a socket that no pool has
severity: critical
explains: [http.bad-gateway, http.upstream-errors, http.failed-requests]
check_with: [inspect-upstream]
needs: [upstream.undeclared, http.bad-gateway]
supported_by: { upstream.absent: strong }
say: >-
  {{ site.name }} sends PHP to {{ subject.name }}, where nothing listens. PHP-FPM runs, but no pool declares that
  socket{{ ": pool " ~ pool.name ~ " listens on " ~ pool.listen if pool is defined else "" }}.
advice: >-
  {{ "Point the upstream of " ~ site.vhost ~ " at the socket of the site's pool, and reload nginx." if subject.in_files
  else "The configuration no longer names that socket, but nginx has not been reloaded since." }}
  Restarting PHP-FPM will not help.
remedies:
  - run: point-site-at-pool
    when: subject.in_files and pool is defined
  - run: reload-web-server
    when: not subject.in_files
