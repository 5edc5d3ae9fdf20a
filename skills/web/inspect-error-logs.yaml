format: 1
skill: inspect-error-logs
summary: Read what the web server and WordPress have complained of
role: web-specialist
target: site
steps:
  probe: { use: http.probe }
  log: { use: wp.errors, after: [probe] }
# While the test requests fail, only what was logged since the run began can be their reason.
findings:
  site.failing-writes:
    symptom: true
    severity: warning
    rows: "{{ log.errors }}"
    where: row.kind == "no-space" or (row.kind == "denied" and row.file is defined)
    when: rows | sum(attribute="count") >= min_errors
    say: "{{ site.name }} failed to open or write a file {{ rows | sum(attribute='count') | count('time') }}: {{ row.text }}."

  disk.fails-requests:
    severity: info
    rows: "{{ log.errors }}"
    where: row.kind == "no-space" and row.at >= run.now
    say: "A write failed just now: {{ row.text }}."

  site.database-errors:
    symptom: true
    severity: warning
    rows: "{{ log.errors }}"
    where: row.kind == "database"
    when: rows | sum(attribute="count") >= min_errors
    say: "{{ site.name }} logged {{ rows | sum(attribute='count') | count('failed query', 'failed queries') }}. {{ row.text }}."

  web.htaccess-rejected:
    severity: critical
    rows: "{{ log.errors }}"
    where: row.kind == "htaccess" and (run.past or row.at >= run.now or probe.failed == 0) and (row.at >= run.now or row.count >= min_errors)
    subject: { kind: file, name: "{{ row.file | default(site.path ~ '/.htaccess') }}" }
    say: "Apache fails on {{ subject.name }}: {{ row.text | replace(subject.name ~ ': ', '') }}."
    otherwise: The web server has not complained of an .htaccess.

  web.limit-reached:
    severity: critical
    rows: "{{ log.errors }}"
    where: row.kind == "web-limit" and (run.past or row.at >= run.now or probe.failed == 0) and (run.past or row.at >= webserver.changed_at)
    subject: { kind: setting, name: "{{ row.symbol }}" }
    say: "The web server reached its limit of {{ subject.name }} {{ rows | sum(attribute='count') | count('time') }}: {{ row.text }}."
    otherwise: The web server has reached none of its own limits.

  web.workers-crash:
    severity: critical
    rows: "{{ log.errors }}"
    # A crash is logged by the parent, which may take a second to notice.
    where: row.kind == "web-crash" and (run.past or row.at >= run.now - 10 or probe.failed == 0)
    subject: { kind: server, name: "{{ webserver.name if site.front is not defined or 'AH' in log.errors | selectattr('kind', 'eq', 'web-crash') | map(attribute='text') | first else site.front }}" }
    when: rows | sum(attribute="count") >= 2
    say: "{{ rows | sum(attribute='count') }} workers of {{ subject.name }} died on signal {{ row.number }}, the last at {{ row.at | time }}."
    otherwise: The web server's workers are not dying.
