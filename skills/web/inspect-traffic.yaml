format: 1
skill: inspect-traffic
summary: See what kind of requests reach the pool
role: web-specialist
target: site
params:
  min_requests: { type: integer, default: 20, min: 1, summary: The requests that it takes to judge the traffic }
  flood_share: { type: number, default: 0.4, min: 0, max: 1, summary: The share past which one kind of request is a flood }
steps:
  traffic: { use: web.traffic, with: { since: "{{ run.since }}" } }
findings:
  traffic.login-flood:
    severity: critical
    subject: { kind: url, name: "{{ 'xmlrpc.php' if traffic.xmlrpc > traffic.login else 'wp-login.php' }}" }
    when: traffic.total >= min_requests and traffic.login + traffic.xmlrpc > traffic.total * flood_share
    say: >-
      Login attempts, mostly POSTs to {{ subject.name }}, are
      {{ ((traffic.login + traffic.xmlrpc) / traffic.total) | percent }} of {{ traffic.total | count("request") }}.
    otherwise: "Login attempts are {{ traffic.login + traffic.xmlrpc }} of {{ traffic.total | count('request') }}."

  traffic.lopsided:
    severity: warning
    rows:
      - { what: ask for pages that do not exist, count: "{{ traffic.not_found }}" }
      - { what: go to admin-ajax.php, count: "{{ traffic.ajax }}" }
      - { what: come from crawlers, count: "{{ traffic.robots }}" }
      - { what: come from one address, count: "{{ traffic.busiest_client }}" }
      - { what: are for other sites, count: "{{ traffic.neighbours }}" }
    where: traffic.total >= min_requests and row.count > traffic.total * flood_share
    say: "{{ (row.count / traffic.total) | percent }} of the pool's {{ traffic.total | count('request') }} {{ row.what }}."

  traffic.ordinary:
    severity: info
    when: >-
      traffic.total >= min_requests and traffic.total * flood_share >= [
        traffic.login + traffic.xmlrpc, traffic.not_found, traffic.ajax,
        traffic.robots, traffic.busiest_client, traffic.neighbours
      ] | max
    say: The pool's {{ traffic.total | count("request") }} look like visitors, not like a flood.
    otherwise: The traffic is too thin or too one-sided to be taken for ordinary visitors.
