format: 1
cause: php-in-uploads
summary: There is PHP among the uploads
severity: critical
check_with: [inspect-uploads]
needs: [uploads.code]
supported_by: { uploads.code: strong }
advice: >-
  Keep a copy of {{ subject.name }} and the logs, move it out of the site, and stop PHP from running in the uploads.
  That alone does not make the site clean.
remedies:
  - { run: keep-evidence }
