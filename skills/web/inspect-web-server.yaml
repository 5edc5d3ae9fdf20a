format: 1
skill: inspect-web-server
summary: Check that the web server is running, and if not, why
role: web-specialist
target: site
steps:
  history:
    use: host.unit_log
    when: >-
      run.past or (site.container is not defined
      and services.webserver | selectattr("key", "in", [site.served_by, site.front | default("")]) | rejectattr("running") | length > 0)
    with:
      unit: >-
        {{ (services.webserver | selectattr("key", "in", [site.served_by, site.front | default("")]) | sort(attribute="running") | first).unit }}
findings:
  web.not-running:
    severity: critical
    rows: "{{ services.webserver }}"
    where: >-
      row.key in [site.served_by, site.front | default("")] and (history.spells | length > 0 if run.past else not row.running)
    subject: { kind: unit, name: "{{ row.unit }}" }
    say: >-
      {{ subject.name }}, which requests for {{ site.name }} go through, {{ "was" if run.past else "is" }} not running.{{
      " It said: " ~ history.complaints | map(attribute="text") | join(" ") ~ "." if history is defined and history.complaints else "" }}
    otherwise: Each web server of {{ site.name }} is running.
