format: 1
skill: triage-site
summary: Request the site, and count the errors that its visitors got
role: web-specialist
target: site
params:
  min_errors: { type: integer, default: 3, min: 1, summary: The logged failures that make a symptom }
  slow_reply: { type: duration, default: 5s, summary: The time past which the front page counts as slow }
  settle: { type: duration, default: 3s, summary: How long a restart or reload may itself cause errors }
steps:
  probe: { use: http.probe }
  # After the probe, so that a site with no visitors has its reason in the log too.
  errors: { use: web.upstream_errors, with: { since: "{{ run.since }}" }, after: [probe] }
  replies: { use: web.replies, with: { since: "{{ run.since }}" }, after: [probe] }
findings:
  http.bad-gateway:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status in [502, 504]
    say: "{{ site.name }} answered {{ row.status }} to {{ rows | length }} of {{ probe.replies | length | count('test request') }}."
    otherwise: "{{ site.name }} does not answer 502 or 504 now."

  http.slow:
    symptom: true
    severity: warning
    rows: "{{ probe.replies }}"
    where: row.timed_out or row.seconds > slow_reply
    # One slow reply can be a cold cache.
    when: rows | length * 2 > probe.replies | length or probe.replies | selectattr("timed_out") | list | length > 0
    say: The front page of {{ site.name }} took {{ row.seconds | round(1) | duration }}{{ " and did not finish" if row.timed_out else "" }}.

  http.no-answer:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status == 0 and not row.timed_out
    say: Nothing answers for {{ site.name }} on {{ site.address }}:{{ site.port }}, and {{ webserver.unit }} is {{ "running" if webserver.running else "not running" }}.

  http.error-page:
    symptom: true
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status >= 400 and row.status not in [401, 502, 504]
    say: "{{ site.name }} answers {{ row.status }} for its front page."

  http.broken-page:
    symptom: true
    severity: warning
    rows: "{{ probe.replies }}"
    where: row.status == 200 and not row.complete and not row.timed_out
    say: The front page of {{ site.name }} stops after {{ row.bytes | size }}, before its end.

  http.turned-away:
    severity: info
    rows: "{{ probe.replies }}"
    where: row.status == 401 or (300 <= row.status and row.status < 400 and not row.wordpress_redirect)
    say: "{{ site.name }} answers {{ row.status }}, perhaps without asking PHP, so the test requests show little."

  # Errors that ended with a restart or a reload are history: somebody has dealt with them.
  http.upstream-errors:
    symptom: true
    severity: critical
    rows: "{{ errors.failures }}"
    where: row.at > webserver.changed_at + settle and (fpm is not defined or row.at > fpm.changed_at + settle)
    when: rows | map(attribute="count") | sum >= min_errors
    say: >-
      {{ webserver.name }} got no usable answer from {{ rows | map(attribute="socket") | unique | join(", ") }}
      {{ rows | map(attribute="count") | sum | count("time") }} ({{ rows | map(attribute="reason") | unique | join(", ") }}),
      last at {{ rows | map(attribute="at") | max | time }}.

  http.failed-requests:
    symptom: true
    severity: critical
    rows: "{{ replies.errors }}"
    where: >-
      row.status in [502, 504]
      and row.at > webserver.changed_at + settle and (fpm is not defined or row.at > fpm.changed_at + settle)
    when: rows | map(attribute="count") | sum >= min_errors
    say: >-
      {{ rows | map(attribute="count") | sum }} of {{ replies.total | count("request") }} to {{ site.name }}
      since {{ run.since | time }} got {{ rows | map(attribute="status") | join(" or ") }}.

  http.past-errors:
    severity: info
    rows: "{{ errors.failures }}"
    when: rows | length > 0 and probe.replies | selectattr("status", "ge", 500) | list | length == 0
    say: >-
      The test requests got no error, but {{ errors.log }} has {{ rows | map(attribute="count") | sum | count("failure") }}
      to reach PHP, the last at {{ rows | map(attribute="at") | max | time }}.
