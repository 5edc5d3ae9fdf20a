format: 1
skill: inspect-traffic
summary: See what kind of requests reach the pool
role: web-specialist
target: site
params:
  min_requests: { type: integer, default: 20, min: 1, summary: The requests that it takes to judge the traffic }
  flood_share: { type: number, default: 0.4, min: 0, max: 1, summary: The share past which one kind of request is a flood }
  flood_rate: { type: number, default: 1, min: 0, summary: The requests a second below which nothing is a flood }
  rush: { type: duration, default: 2m, summary: The time before the last failure whose traffic is judged }
steps:
  errors: { use: web.upstream_errors }
  # The calm before a flood would water it down.
  traffic:
    use: web.traffic
    with:
      since: >-
        {{ [run.since, (errors.failures | map(attribute="at") | max if errors is defined and errors.failures
        else run.since if run.past else run.now) - rush] | max }}
findings:
  traffic.login-flood:
    severity: info
    rows: &heavy >-
      {{ traffic.kinds | selectattr("count", "ge", [min_requests, traffic.total * flood_share] | max) }}
    where: row.kind == "login" and row.count >= (row.at - row.first) * flood_rate
    subject: { kind: url, name: "{{ row.name }}" }
    say: >-
      Login attempts, mostly POSTs to {{ row.name }}, are {{ (row.count / traffic.total) | percent }} of
      {{ traffic.total | count("request") }}, and come from {{ row.clients | count("address", "addresses") }}.
    otherwise: Login attempts do not dominate the pool's {{ traffic.total | count("request") }}.

  traffic.scanner-flood:
    severity: info
    rows: *heavy
    where: row.kind == "not-found" and row.count >= (row.at - row.first) * flood_rate
    say: >-
      {{ (row.count / traffic.total) | percent }} of {{ traffic.total | count("request") }} ask for what does not exist, and
      get 404 from PHP: {{ row.urls | count("different URL") }}, from {{ row.clients | count("address", "addresses") }}.
    otherwise: Requests for what does not exist do not dominate the traffic.

  traffic.facet-crawl:
    severity: info
    rows: *heavy
    where: >-
      row.kind == "parameter" and row.count >= (row.at - row.first) * flood_rate
      and row.urls >= row.count * 0.7 and row.clients >= row.count * 0.3
    subject: { kind: parameter, name: "{{ row.name }}" }
    say: >-
      {{ (row.count / traffic.total) | percent }} of {{ traffic.total | count("request") }} carry the parameter {{ row.name }}:
      {{ row.urls | count("different URL") }}, from {{ row.clients | count("address", "addresses") }}.
    otherwise: No query parameter is being crawled from many addresses.

  traffic.crawler-flood:
    severity: info
    rows: *heavy
    where: row.kind == "robot" and row.count >= (row.at - row.first) * flood_rate
    subject: { kind: agent, name: "{{ row.name }}" }
    say: "The crawler {{ row.name }} sends {{ (row.count / traffic.total) | percent }} of {{ traffic.total | count('request') }}."
    otherwise: No crawler dominates the traffic.

  traffic.polling:
    severity: info
    rows: *heavy
    where: row.kind == "ajax" and row.count >= (row.at - row.first) * flood_rate
    subject: { kind: url, name: "{{ row.name }}" }
    say: >-
      {{ (row.count / traffic.total) | percent }} of {{ traffic.total | count("request") }} go to {{ row.name }}, from
      {{ row.clients | count("address", "addresses") }}.
    otherwise: Background requests do not dominate the traffic.

  traffic.checkouts:
    severity: info
    rows: "{{ traffic.kinds }}"
    where: row.kind == "checkout" and row.count >= min_requests
    say: "{{ row.count }} POSTs went to the checkout, from {{ row.clients | count('address', 'addresses') }}."

  traffic.lopsided:
    severity: warning
    standalone: true
    rows: *heavy
    where: row.kind in ["client", "neighbours"]
    say: >-
      {{ (row.count / traffic.total) | percent }} of the pool's {{ traffic.total | count("request") }}
      {{ {"client": "come from one address", "neighbours": "are for other sites"}[row.kind] }}.

  traffic.ordinary:
    severity: info
    rows: *heavy
    where: row.kind != "parameter" or (row.urls >= row.count * 0.7 and row.clients >= row.count * 0.3)
    when: traffic.total >= min_requests and rows | length == 0
    say: The pool's {{ traffic.total | count("request") }} look like visitors, not like a flood.
    otherwise: The traffic is too thin or too one-sided to be taken for ordinary visitors.
