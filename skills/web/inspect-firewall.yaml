format: 1
skill: inspect-firewall
summary: Look for a rule that keeps visitors out
role: linux-specialist
target: site
params:
  cdn_addresses:
    type: text
    default: ' (104[.](1[6-9]|2[0-7])|172[.](6[4-9]|7[01])|162[.]15[89]|141[.]101|108[.]162|173[.]245|188[.]114|198[.]41|151[.]101)[.]'
    summary: A pattern for the addresses from which CDNs fetch
steps:
  view: { use: http.view }
  firewall: { use: host.firewall, with: { port: "{{ site.port }}" }, when: view.resolves }
findings:
  outside.port-closed:
    severity: info
    subject: { kind: port, name: "{{ site.port }}" }
    when: >-
      view.resolves and not (view.reserved | default(false) and site.address not in ["127.0.0.1", "[::1]", "localhost", view.visits[0].address])
      and (view.visits[0].reach in ["refused", "silent"] if view.is_host
      else view.visits[0].status in [521, 522, 523] and firewall.rules | map(attribute="text") | select("matching", cdn_addresses) | length > 0)
    say: >-
      Port {{ site.port }} is closed to {{ "WPDoctor's machine" if view.is_host else "the CDN" }}.
    otherwise: Port {{ site.port }} is not seen to be closed from outside.

  firewall.rule:
    severity: info
    rows: "{{ firewall.rules }}"
    where: row.by != "address" if view.is_host else row.text is matching(cdn_addresses)
    subject: { kind: port, name: "{{ site.port }}", rule: "{{ rows[0].text }}" }
    say: The firewall has the rule `{{ row.text }}`.
