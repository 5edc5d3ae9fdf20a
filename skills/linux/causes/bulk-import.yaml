format: 1
cause: bulk-import
summary: An import or export holds the workers and the database
severity: critical
explains: [fpm-saturated, http.slow, site-busy, db-lock-wait]
check_with: [inspect-processes]
needs: [process.importing]
supported_by: { process.importing: strong }
advice: >-
  Let {{ subject.name }} finish, since ending it midway leaves half of the data. Run the next one off peak, in smaller
  batches.
