format: 1
cause: db-lost-auto-increment
summary: A table has lost its automatic numbering
severity: critical
explains: [site.database-errors]
check_with: [inspect-db-access]
needs: [db.unnumbered]
supported_by: { db.unnumbered: strong }
advice: >-
  Renumber any rows of {{ subject.name }} that have the number 0, then give it back its primary key and AUTO_INCREMENT.
  Check the other tables of the same import. REPAIR TABLE does not restore keys.
remedies:
  - run: restore-numbering
    with: { table: "{{ subject.name }}" }
