format: 1
skill: inspect-mail
summary: See whether the site's mail leaves the host
role: wordpress-specialist
target: site
params:
  min_queued: { type: integer, default: 5, min: 1, summary: The undelivered messages in the window that make a growing queue }
steps:
  probe: { use: http.probe }
  log: { use: wp.errors, after: [probe] }
  workers: { use: php.log, when: site.handler == "fpm", after: [probe] }
  queue: { use: host.mail_queue }
  php: { use: wp.php, when: "log.errors | selectattr('kind', 'eq', 'mail') | length > 0 or (workers is defined and workers.mail_errors | length > 0)" }
findings:
  # A host with no sendmail is no fault in itself, since many sites send by SMTP or not at all.
  mail.failing:
    severity: warning
    rows: >-
      {{ (workers.mail_errors if workers is defined else []) + log.errors | selectattr("kind", "eq", "mail") }}
    subject:
      kind: transport
      name: "{{ php.sendmail if php is defined and not php.has_sendmail else queue.transport | default('the mail transport') }}"
    when: rows | length > 0 or queue.recent >= min_queued
    say: >-
      {{ "Sending mail failed " ~ rows | sum(attribute="count") | count("time") ~ ": " ~ row.detail | default(row.text) if rows
      else queue.waiting ~ " messages wait in the mail queue" ~ (": " ~ queue.reason if queue.reason else "") }}.{{
      " PHP sends through " ~ php.sendmail ~ ", which is not installed." if php is defined and not php.has_sendmail else "" }}
    otherwise: No mail is seen to fail.
