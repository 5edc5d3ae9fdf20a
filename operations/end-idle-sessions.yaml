format: 1
operation: end-idle-sessions
summary: End the idle connections of one database account
target: site
risk: R3
role: database-specialist
requires: [db.admin]
params:
  account: { type: sql_name, summary: The database user }
  idle_for: { type: integer, default: 10, min: 1, summary: The seconds for which a connection must have been idle }
discover: [wordpress-wpcli]
change:
  say: End each connection of {{ account }} that has been idle for {{ idle_for | duration }} and has no transaction open.
  stopgap: Find why {{ account }} leaves its connections open, or give it a MAX_USER_CONNECTIONS.
  cautions:
    - say: A program that does not connect again will fail at its next query.
  do:
    - { use: db.end_idle_sessions, with: { account: "{{ account }}", seconds: "{{ idle_for }}" } }
  validate:
    - { use: validate-site }
    - { use: inspect-db-access, only: [db.connections-used-up] }
  irreversible: A connection that has been ended can only be made again by its program.
