format: 1
skill: triage-site
summary: Request the site, and count the errors that its visitors got
role: web-specialist
target: site
params:
  url: { type: url_or_path, optional: true, summary: "The page to request, in place of the front page" }
  error_share: { type: number, default: 0.02, min: 0, max: 1, summary: The share of replies with status 500 that makes a symptom }
  settle: { type: duration, default: 3s, summary: How long a restart or reload may itself cause errors }
steps:
  probe: { use: http.probe }
  # After the probe, so that a site with no visitors has its reason in the log too.
  errors: { use: web.upstream_errors, after: [probe] }
  replies: { use: web.replies, after: [probe] }
  # A password, a redirect or a cache can hide a dead upstream from the probe.
  ping:
    use: web.ping_upstream
    when: >-
      site.handler == "fpm" and not probe.replies[0].from_php and not probe.replies[0].notice
      and probe.replies | selectattr("status", "in", [0, 500, 502, 504]) | length == 0
charts:
  Server errors: { use: web.replies }
findings:
  http.bad-gateway:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    # Apache answers 503 where nginx would answer 502.
    where: row.status in [502, 504] or (row.status == 503 and not row.notice and site.served_by == "apache" and site.handler == "fpm")
    say: "{{ site.name }} answered {{ row.status }} to {{ rows | length }} of {{ probe.replies | length | count('test request') }}."
    otherwise: "{{ site.name }} does not answer 502 or 504 now."

  http.slow:
    symptom: true
    severity: warning
    rows: "{{ probe.replies }}"
    where: row.timed_out or row.seconds > slow_reply
    # One slow reply can be a cold cache.
    when: rows | length * 2 > probe.replies | length or probe.replies | selectattr("timed_out") | length > 0
    say: '{{ row.url }} took {{ row.seconds | round(1) | duration }}{{ " and did not finish" if row.timed_out else "" }}.'

  http.no-answer:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status == 0 and not row.timed_out
    say: Nothing answers for {{ site.name }} on {{ site.address }}:{{ site.port }}.

  http.error-page:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: >-
      row.status >= 400 and row.status not in [401, 502, 504]
      and not (row.status == 503 and not row.notice and site.served_by == "apache" and site.handler == "fpm")
    say: "{{ row.url }} answers {{ row.status }}{{ ', with an error page of WordPress' if row.notice else '' }}."

  http.broken-page:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status == 200 and not row.complete and not row.timed_out
    say: "{{ row.url }} {{ 'stops after ' ~ row.bytes | size ~ ', before its end' if row.bytes else 'is blank' }}."

  http.installer:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.url is matching("/wp-admin/(install|setup-config)[.]php$")
    say: "{{ site.name }} sends its visitors to WordPress's installer."

  http.endless-redirect:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.loop != ""
    say: "The redirects of {{ site.name }} never end: {{ row.loop }}."

  http.assets-missing:
    symptom: true
    severity: warning
    rows: "{{ probe.assets }}"
    where: row.status in [404, 410]
    subject: { kind: file, name: "{{ (probe.assets | selectattr('status', 'in', [404, 410]) | first).path }}" }
    say: >-
      The page is whole, but {{ rows | length }} of its {{ probe.assets | length }} own stylesheets and scripts
      answer 404: {{ rows[:3] | map(attribute="path") | join(", ") }}.
    otherwise: None of the page's own stylesheets and scripts answers 404.

  http.php-unreachable:
    symptom: true
    severity: critical
    rows: "{{ ping.failures }}"
    when: not ping.answered and rows | rejectattr("reason", "eq", "silent") | length > 0
    say: "{{ webserver.name }} can't connect to {{ row.socket }} ({{ row.reason }}), where {{ site.name }} sends PHP."

  # The address of a stopped container refuses nothing, so for a while requests hang and get no 502.
  http.php-container-gone:
    symptom: true
    severity: critical
    when: site.container is defined and not site.upstream_open and not run.past
    say: "{{ webserver.name }} sends the PHP of {{ site.name }} to {{ site.upstreams[0] }}, where nothing can answer."

  http.turned-away:
    severity: info
    standalone: true
    rows: "{{ probe.replies }}"
    where: not row.from_php and (row.status == 401 or (200 <= row.status and row.status < 400))
    say: >-
      {{ site.name }} answers {{ row.status }}{{ " from a static file" if row.status < 300
      else ", with a redirect that leaves the site or never ends" if row.status < 400 else "" }}, so the test requests show little.

  # A visitor's page counts if nothing has failed or been reloaded since.
  http.php-unproven:
    severity: warning
    standalone: true
    rows: "{{ probe.replies }}"
    where: not row.from_php and (row.status == 401 or (200 <= row.status and row.status < 400))
    when: >-
      rows | length == probe.replies | length and (replies is not defined or replies.served_at <= (
        [webserver.changed_at, fpm.changed_at if fpm is defined else 0] + replies.errors | map(attribute="at")
      ) | max)
    say: No test request is known to have reached PHP, and the access log does not show that PHP serves {{ site.name }} now.

  # Errors that ended with a restart or a reload are history: somebody has dealt with them.
  http.upstream-errors:
    symptom: true
    severity: critical
    rows: "{{ errors.failures }}"
    # Unless the restarts are the trouble: then requests are cut off at the last one, and were at others before.
    where: >-
      run.past or (row.at > webserver.changed_at + settle and (fpm is not defined or row.at > fpm.changed_at + settle))
      or (row.reason == "reset" and fpm is defined and row.at >= fpm.changed_at - 1 and row.first < fpm.changed_at - settle)
    when: rows | sum(attribute="count") >= min_errors
    say: >-
      {{ webserver.name }} got no usable answer from {{ rows | map(attribute="socket") | unique | join(", ") }}
      {{ rows | sum(attribute="count") | count("time") }} ({{ rows | map(attribute="reason") | unique | join(", ") }}),
      last at {{ rows | map(attribute="at") | max | time }}.

  http.failed-requests:
    symptom: true
    severity: critical
    rows: "{{ replies.errors }}"
    where: >-
      (row.status in [502, 504] or (row.status == 503 and site.served_by == "apache" and errors.failures | length > 0))
      and (run.past or (row.at > webserver.changed_at + settle and (fpm is not defined or row.at > fpm.changed_at + settle)))
    when: rows | sum(attribute="count") >= min_errors
    say: >-
      {{ rows | sum(attribute="count") }} of {{ replies.total | count("request") }} to {{ site.name }}
      since {{ run.since | time }} got {{ rows | map(attribute="status") | join(" or ") }}.

  # Robots that ask for PHP files directly earn a few of these on any site.
  http.server-errors:
    symptom: true
    severity: critical
    rows: "{{ replies.errors }}"
    where: >-
      row.status == 500 and row.count >= [min_errors, replies.total * error_share] | max
      and (run.past or (row.at > webserver.changed_at + settle and (fpm is not defined or row.at > fpm.changed_at + settle)))
    say: "{{ row.count }} of {{ replies.total | count('request') }} to {{ site.name }} since {{ run.since | time }} got 500."

  http.past-errors:
    severity: info
    standalone: true
    rows: "{{ errors.failures }}"
    when: rows | length > 0 and probe.replies | rejectattr("from_php") | length == 0
    say: >-
      The test requests got no error, but {{ errors.log }} has {{ rows | sum(attribute="count") | count("failure") }}
      to reach PHP, the last at {{ rows | map(attribute="at") | max | time }}.
