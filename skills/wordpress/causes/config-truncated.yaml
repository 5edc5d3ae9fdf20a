format: 1
cause: config-truncated
summary: A configuration file is empty or cut short
severity: critical
explains: [http.error-page, http.broken-page, http.server-errors, http.installer, http.no-answer, site.not-served, web-server-down]
check_with: [inspect-site-files]
needs: [files.cut-short]
supported_by: { files.cut-short: strong }
advice: >-
  Restore {{ subject.name }} from a backup, and find the job that wrote it, often on a full disk. Do not run WordPress's
  installer, which would start a new site.
