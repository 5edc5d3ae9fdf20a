format: 1
skill: inspect-db-access
summary: Connect to the database as the site does
role: database-specialist
target: site
steps:
  probe: { use: http.probe }
  log: { use: wp.errors, after: [probe] }
  access:
    use: wp.database
    when: not site.db_stopped | default(false) and (database is not defined or database.running or site.db_server != "localhost")
  history:
    use: host.unit_log
    with: { unit: "{{ database.unit }}" }
    when: database is defined and (run.past or not database.running)
  status:
    use: db.status
    when: >-
      database is defined and (access.error in [1040, 1203, 1226]
      or log.errors | selectattr("kind", "eq", "database") | selectattr("number", "in", [1040, 1203, 1226]) | length > 0)
findings:
  db.not-running:
    severity: critical
    subject: { kind: unit, name: "{{ database.unit if database is defined else site.db_container if site.db_stopped | default(false) else site.db_server }}" }
    when: >-
      history.spells | length > 0 if run.past else not database.running if database is defined and site.db_local
      else site.db_stopped | default(false) or (not site.db_local and access.error in [2002, 2003, 2006, 2013] and not access.no_such_host)
    say: >-
      {{ subject.name }}, which holds the database of {{ site.name }}, {{ "was not running" if run.past
      else "is not running" if database is defined or site.db_stopped | default(false) else "does not answer" }}.{{
      " It said: " ~ history.complaints | map(attribute="text") | join(" ") ~ "." if history is defined and history.complaints else "" }}
    otherwise: The database server of {{ site.name }} is running.

  db.service-stopped:
    severity: info
    when: >-
      (site.db_stopped | default(false) and not run.past)
      or (database is defined and (history.spells | length > 0 if run.past else not database.running))
    say: '{{ "systemd reports " ~ database.unit if database is defined else "The engine reports " ~ site.db_container }} as down.'

  db.refuses-site:
    severity: critical
    subject: { kind: file, name: "{{ site.config }}" }
    when: >-
      access.error in [1044, 1045, 1049, 1130, 1698, 4151] or access.no_such_host
      or (access.error in [2002, 2003] and site.db_local and services.database | selectattr("running") | length > 0)
    say: >-
      With the settings in {{ site.config }}, the connection fails with error {{ access.error }}: {{ {
      1044: "user " ~ access.user ~ " may not use the schema " ~ site.db_name ~ " (DB_NAME)",
      1045: "the server refuses user " ~ access.user ~ " with that password (DB_USER, DB_PASSWORD)",
      1698: "the server refuses user " ~ access.user ~ " with that password (DB_USER, DB_PASSWORD)",
      1049: "there is no schema " ~ site.db_name ~ " (DB_NAME)", 1130: "user " ~ access.user ~ " may not connect from this host",
      4151: "user " ~ access.user ~ " is locked"}[access.error] | default("no database listens at " ~ site.db_host ~ " (DB_HOST)") }}.
    otherwise: The database does not refuse the site's credentials.

  # A variable that an entrypoint sets is known to PHP-FPM, and not to a command that joins the container later.
  db.serves-container:
    severity: info
    when: site.container is defined and access.error != 0 and probe.failed == 0 and probe.replies[0].from_php
    say: "{{ site.name }} serves its pages all the same, so PHP-FPM may have other settings than the environment of {{ site.container }} gives."

  db.connections-used-up:
    severity: critical
    subject:
      kind: account
      name: "{{ status.holders[0].user if status is defined and status.holders else access.user }}"
      mostly_idle: "{{ status is defined and status.holders | length > 0 and status.holders[0].idle * 2 > status.holders[0].connections }}"
    when: >-
      access.error in [1040, 1203, 1226]
      or (status is defined and status.holders | sum(attribute="connections") >= status.max_connections * 0.9)
    say: >-
      The database turns connections away{{ " with error " ~ access.error if access.error else "" }}
      ({{ "max_user_connections" if access.error in [1203, 1226] else "max_connections" }}).{{
      " User " ~ status.holders[0].user ~ " holds " ~ status.holders[0].connections ~ ", of which " ~ status.holders[0].idle
      ~ " are idle, for up to " ~ status.holders[0].oldest | duration ~ "." if status is defined and status.holders else "" }}
    otherwise: The database has connections to spare.

  db.table-crashed:
    severity: critical
    rows: >-
      {{ (access.failing | selectattr("error", "in", [126, 130, 144, 145, 1034, 1194, 1195, 1712, 1932]) if access is defined else [])
      or log.errors | selectattr("kind", "eq", "database") | selectattr("number", "eq", 145) | selectattr("table", "defined") }}
    subject: { kind: table, name: "{{ row.table }}" }
    say: The table {{ row.table }} is damaged, and fails with error {{ row.error | default(145) }}.
    otherwise: None of the site's tables is seen to be damaged.

  db.page-table-fails:
    severity: info
    when: access.failing | selectattr("table", "matching", "(options|posts|postmeta|users)$") | length > 0
    say: No page can be built without that table.

  db.unnumbered:
    severity: critical
    rows: >-
      {{ (access.unnumbered if access is defined else []) or log.errors | selectattr("kind", "eq", "database")
      | selectattr("number", "in", [1062, 1364]) | selectattr("table", "defined") }}
    subject: { kind: table, name: "{{ row.table }}" }
    say: "{{ row.table }} has lost the AUTO_INCREMENT of its {{ row.column | default('key') }}, so each new row is given the number 0."
    otherwise: The site's tables number their own rows.

  db.tables-missing:
    severity: critical
    standalone: true
    rows: "{{ access.failing }}"
    where: row.error in [1142, 1146]
    say: >-
      With the table prefix {{ site.table_prefix }}, {{ rows | length }} of WordPress's tables are missing from {{ site.db_name }}
      or closed to its user: {{ rows[:3] | map(attribute="table") | join(", ") }}.

  db.read-only:
    severity: warning
    standalone: true
    when: access.read_only
    say: The database server of {{ site.name }} has read_only on, so the site can save nothing.
