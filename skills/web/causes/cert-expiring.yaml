format: 1
cause: cert-expiring
summary: The site's certificate is about to expire
severity: critical
check_with: [inspect-certificate]
needs: [tls.expiring]
supported_by: { tls.expiring: strong }
advice: >-
  Run the renewal by hand and read its error, or set one up. A reload would serve the same file.
