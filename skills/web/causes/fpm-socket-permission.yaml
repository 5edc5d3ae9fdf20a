format: 1
cause: fpm-socket-permission
summary: The web server may not open the pool's socket
severity: critical
like: fpm-socket-mismatch
needs: [upstream.denied]
supported_by: { upstream.denied: strong }
advice: >-
  Set the pool's listen.owner to the web server's user and listen.mode to 0660, then restart PHP-FPM.
  Mode 0666 would let every user of the host run code as this site.
remedies:
  - run: set-pool-options
    when: webserver.user is defined
    with: { options: ["listen.owner={{ webserver.user }}", listen.mode=0660] }
