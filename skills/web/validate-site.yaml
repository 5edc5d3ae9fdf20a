format: 1
skill: validate-site
summary: Check that the site serves whole pages, and that its visitors get no new errors
role: reviewer
target: site
params:
  watch: { type: integer, default: 5, min: 0, max: 60, summary: The seconds for which the log is watched }
steps:
  # Workers take a moment to start, and a queue to drain.
  recovered:
    use: http.probe
    with: { times: 2 }
    repeat:
      times: 10
      every: 1s
      until: recovered.replies | selectattr("status", "in", [0, 502, 504]) | length == 0
  # Apache shuns a backend that has failed for up to a minute, and answers 503 meanwhile.
  retried:
    use: http.probe
    with: { times: 1 }
    when: site.served_by == "apache" and recovered.replies | selectattr("status", "eq", 503) | length > 0
    repeat: { times: 14, every: 5s, until: "retried.replies[0].status != 503" }
  settled: { use: host.wait, with: { seconds: 3 }, after: [recovered, retried] }
  watched: { use: host.wait, with: { seconds: "{{ watch }}" }, after: [settled] }
  probe: { use: http.probe, after: [watched] }
  errors: { use: web.upstream_errors, with: { since: "{{ settled.ended }}" }, after: [probe] }
  # The proof for a site whose password or redirect keeps the test requests from a page of PHP's.
  ping:
    use: web.ping_upstream
    when: probe.replies | selectattr("status", "eq", 200) | selectattr("from_php") | length == 0
charts:
  # Carries on from the investigation's, for up to an hour.
  Server errors: { use: web.replies, with: { since: "{{ [run.now, run.since - 3600] | max }}" } }
findings:
  site.still-failing:
    severity: critical
    rows: "{{ probe.replies }}"
    where: row.status == 0 or (row.status >= 400 and row.status != 401) or (row.status == 200 and not row.complete)
    say: >-
      {{ rows | length }} of {{ probe.replies | length | count("test request") }} to {{ site.name }}
      got no whole page (status {{ row.status }}).

  site.new-errors:
    severity: critical
    rows: "{{ errors.failures }}"
    say: "{{ webserver.name }} still fails to get answers from {{ row.socket }} ({{ row.reason }}, {{ row.count | count('time') }})."

  site.php-unproven:
    severity: critical
    when: not ping.answered
    say: No test request got a page from PHP, and no worker answers on the upstream of {{ site.name }}.

  site.php-answers:
    severity: info
    when: ping.answered
    say: >-
      {{ site.name }} answers {{ probe.replies[0].status }} to the test requests, so no page of PHP's was seen,
      but a worker answers on its upstream.

  site.serving:
    severity: info
    when: >-
      errors.failures | length == 0 and ping is not defined
      and probe.replies | selectattr("status", "eq", 200) | selectattr("complete") | length == probe.replies | length
    say: >-
      {{ site.name }} serves its front page in {{ probe.replies | map(attribute="seconds") | max | round(2) | duration }}
      or less, and {{ webserver.name }} logged no failure to reach PHP in {{ watch | duration }}.
