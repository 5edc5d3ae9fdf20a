format: 1
cause: db-connection-limit
summary: The database has no connection to spare
severity: critical
mechanism: true
explains: [http.error-page, http.server-errors, site.database-errors]
check_with: [inspect-db-access]
needs: [db.connections-used-up]
supported_by: { db.connections-used-up: strong }
advice: >-
  Find why {{ subject.name }} holds so many connections, and end its idle ones. A higher limit costs memory, and a leak
  will reach that too.
remedies:
  - run: end-idle-sessions
    when: subject.mostly_idle
    with: { account: "{{ subject.name }}" }
