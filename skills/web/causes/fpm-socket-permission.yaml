format: 1
cause: fpm-socket-permission
summary: The web server may not open the pool's socket
severity: critical
like: fpm-socket-mismatch
needs: [upstream.denied]
supported_by: { upstream.denied: strong }
advice: >-
  Set the pool's listen.owner and listen.group to the web server's user and listen.mode to 0660, then restart
  PHP-FPM. Mode 0666 would let every user of the host run code as this site.
remedies:
  - run: set-pool-options
    with: { options: [listen.owner=www-data, listen.group=www-data, listen.mode=0660] }
