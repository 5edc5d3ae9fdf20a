format: 1
cause: db-down
summary: The database server is not running
severity: critical
mechanism: true
explains: [http.error-page, http.server-errors, site.database-errors, http.slow]
check_with: [inspect-db-access]
needs: [db.not-running]
supported_by: { db.service-stopped: strong }
advice: >-
  Put right what it complained of, if anything, or read its log for who stopped it. Then start {{ subject.name }}, and
  let any recovery finish.
remedies:
  - { run: start-container, when: site.db_stopped | default(false), with: { container: "{{ site.db_container }}" } }
  - { run: restart-service, when: site.db_local, with: { service: database } }
