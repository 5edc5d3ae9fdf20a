format: 1
skill: inspect-dropped-replies
summary: See why requests that reach PHP get no reply
role: php-specialist
target: site
requires: [php.fpm]
steps:
  probe: { use: http.probe }
  errors: { use: web.upstream_errors, after: [probe] }
  log: { use: php.log, after: [probe] }
  php: { use: wp.php, when: log.crashes | length > 0 }
  kernel: { use: host.kernel_log, when: log.crashes | length > 0 }
# While the test requests fail, only what was logged since the run began can be their reason.
findings:
  upstream.header-too-big:
    severity: critical
    rows: "{{ errors.failures }}"
    where: row.reason == "header-too-big" and (run.past or row.at >= run.now or probe.failed == 0)
    subject: { kind: setting, name: "{{ 'proxy_buffer_size' if site.front is defined else 'fastcgi_buffer_size' }}" }
    say: "nginx refused {{ row.count | count('reply', 'replies') }} of {{ site.name }}, whose headers were too big for {{ subject.name }}."
    otherwise: No reply was refused for the size of its headers.

  pool.workers-crash:
    severity: critical
    rows: "{{ log.crashes }}"
    where: &current run.past or row.at >= run.now or probe.failed == 0
    subject: { kind: pool, name: "{{ pool.name }}" }
    when: rows | length > 0 and (row.count > 1 or row.at >= run.now)
    say: >-
      {{ row.count | count("worker") }} of pool {{ pool.name }} died on {{ row.detail }}, the last at {{ row.at | time }}.{{
      " The kernel saw a crash in " ~ kernel.crashes[-1].library ~ "." if kernel is defined and kernel.crashes else "" }}{{
      " OPcache's JIT is on." if php is defined and php.jit else "" }}
    otherwise: The workers of pool {{ pool.name }} are not dying.

  pool.crashes-reset:
    severity: info
    rows: &resets '{{ errors.failures | selectattr("reason", "eq", "reset") }}'
    where: log.crashes | length > 0 and row.times | select("in", log.crashes[0].around) | length > 0
    say: "{{ webserver.name }} lost its connection to PHP in the seconds in which workers died."

  pool.terminates:
    severity: critical
    rows: "{{ log.terminations }}"
    where: *current
    subject: { kind: setting, name: request_terminate_timeout }
    when: rows | length > 0 and (row.count > 1 or row.at >= run.now)
    say: >-
      PHP-FPM ended {{ row.count | count("request") }} of pool {{ pool.name }} at request_terminate_timeout =
      {{ log.terminate_after }}, the last for {{ row.detail }}.
    otherwise: PHP-FPM has not been ending requests for their length.

  fpm.reloads-drop:
    severity: critical
    rows: *resets
    subject: { kind: setting, name: process_control_timeout }
    where: >-
      log.reloads | length > 0 and log.reloads[0].count > 1 and (run.past or row.at >= run.now or probe.failed < 2)
      and row.times | select("in", log.reloads[0].around) | length >= [2, row.times | length * 0.7] | max
    say: >-
      {{ fpm.unit }} was reloaded {{ log.reloads[0].count }} times, and {{ row.count | count("request was", "requests were") }} cut off
      in those seconds. process_control_timeout is {{ log.grace or "not set" }}.
    otherwise: Requests are not being cut off by reloads of PHP-FPM.
