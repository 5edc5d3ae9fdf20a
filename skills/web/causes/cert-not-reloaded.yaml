format: 1
cause: cert-not-reloaded
summary: The web server still serves an old certificate
severity: critical
check_with: [inspect-certificate]
needs: [tls.stale]
supported_by: { tls.stale: strong }
advice: >-
  Test the web server's configuration and reload it, and add that to the renewal's hook. Forcing another renewal only
  uses up the issuer's limit.
remedies:
  - { run: reload-web-server }
