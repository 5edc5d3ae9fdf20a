format: 1
skill: inspect-outside
summary: Request the site from outside, as its visitors do
role: web-specialist
target: site
params:
  cdn:
    type: text
    default: '(?i)cloudflare|cf-ray|cloudfront|x-amz-cf-|fastly|x-served-by|akamai|sucuri|bunnycdn|keycdn|x-cdn|x-azure-ref|x-qc-|\bvia\b'
    summary: A pattern for the server names and headers of CDNs
steps:
  probe: { use: http.probe }
  errors: { use: web.upstream_errors, after: [probe] }
  view: { use: http.view }
# A view that this machine can't get is listed as not checked, and says nothing against the site.
findings:
  outside.unreachable:
    symptom: true
    severity: critical
    # What fails on the host, if only now and then, is no fault of the way there.
    # A reserved name is fetched at the address of the login, which shows nothing of a site that is bound to another.
    rows: &failures >-
      {{ [] if view is not defined or probe.failed > 0 or probe.replies[0].loop
      or probe.replies | map(attribute="seconds") | max > slow_reply or probe.replies[-1].timed_out
      or (errors is defined and errors.failures | selectattr("at", "ge", run.now) | length > 0)
      or (view.reserved | default(false) and site.address not in ["127.0.0.1", "[::1]", "localhost", view.visits[0].address])
      else view.visits if view.resolves else [{"reach": "unknown", "status": 0, "server": "", "headers": []}] }}
    # A 403, a 429 or a challenge is how a site turns robots away.
    where: row.reach != "answered" or (row.status in [404, 421] or row.status >= 500) and "cf-mitigated" not in row.headers
    say: >-
      {{ site.name }} answers on its own host, but from outside {{ "its name does not resolve" if not view.resolves
      else row.address ~ " " ~ {"answered": "answers " ~ row.status, "looped": "redirects without end", "refused": "refuses the connection",
        "silent": "does not answer", "broken": "gives no reply"}[row.reach] }}.

  outside.wrong-address:
    severity: info
    rows: *failures
    where: >-
      not view.resolves or (not view.is_host and view.origin | length > 0 and (row.reach != "answered" or row.status >= 404)
      and (row.server ~ " " ~ row.headers | join(" ")) is not matching(cdn))
    subject: { kind: name, name: "{{ site.name }}" }
    say: >-
      {{ "DNS has no address for " ~ site.name if not view.resolves else "The " ~ ("AAAA" if ":" in row.address else "A") ~ " record of "
      ~ site.name ~ " leads to " ~ row.address ~ ", and this host is reached at " ~ view.origin[0].address }}.
    otherwise: The name of {{ site.name }} is not seen to lead astray.

  outside.origin-answers:
    severity: info
    when: view is defined and (not view.resolves or view.origin | selectattr("reach", "eq", "answered") | length > 0)
    say: The host itself serves {{ site.name }}.

  outside.cdn-fails:
    severity: info
    rows: *failures
    where: not view.is_host | default(true) and row.status >= 500 and (row.server ~ " " ~ row.headers | join(" ")) is matching(cdn)
    subject: { kind: cdn, name: "{{ row.server or row.address }}" }
    say: >-
      The CDN before {{ site.name }} ({{ subject.name }}) answers {{ row.status }}: {{ {520: "the origin's reply made no sense",
      521: "the origin refuses its connections", 522: "its connections to the origin time out", 523: "it has no route to the origin",
      524: "the origin is too slow", 525: "TLS with the origin fails", 526: "it rejects the origin's certificate",
      530: "it can't find the origin"}[row.status] | default("it gets nothing that it can use from the origin") }}.
    otherwise: No CDN is seen to fail before {{ site.name }}.
