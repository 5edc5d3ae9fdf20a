format: 1
operation: end-blocking-session
summary: End the idle database session that a site's queries wait for
target: site
risk: R3
role: database-specialist
requires: [db.admin]
discover: [wordpress-wpcli]
steps:
  found: { use: db.find_blocker, with: { schema: "{{ site.db_name }}" } }
change:
  when: found.waiting > 0
  say: >-
    End session {{ (found.suspects | sort(attribute="in_transaction") | last).id }} of
    {{ (found.suspects | sort(attribute="in_transaction") | last).user }}, which is idle and holds a lock in {{ site.db_name }}.
  preconditions:
    - that: (found.suspects | selectattr("in_transaction") or found.suspects) | length == 1
      else: "{{ found.suspects | length | count('idle session') }} could hold the lock, so the blocker is not certain."
  do:
    - use: db.end_session
      with: { schema: "{{ site.db_name }}", session: '{{ (found.suspects | sort(attribute="in_transaction") | last).id }}' }
  validate:
    - { use: validate-site }
    - { use: validate-php-pool }
  irreversible: Whatever the session had not committed is rolled back.
