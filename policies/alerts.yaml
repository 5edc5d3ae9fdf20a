format: 1
policy: alerts
alerts:
  on_site: investigate-site-down
  on_host: host-health
  gather: 1m
  quiet: 30m
# Each takes requests at /api/v1/alerts/NAME. Sources from several files add up.
alert_sources:
  alertmanager:
    rows: "{{ body.alerts }}"
    name: "{{ row.labels.alertname }}"
    about: ["{{ row.labels.site }}", "{{ row.labels.host }}", "{{ row.labels.instance }}", "{{ row.labels.target }}"]
    summary: "{{ row.annotations.summary | default(row.annotations.description) }}"
    operation: "{{ row.labels.wpdoctor_operation }}"
    firing: row.status == "firing"
  uptime-kuma:
    # Its test message has neither a monitor nor a heartbeat.
    rows: "{{ [body] if body.heartbeat | default(false) else [] }}"
    name: "{{ row.monitor.type | default('uptime') }} monitor is down"
    about: ["{{ row.monitor.url }}", "{{ row.monitor.hostname }}", "{{ row.monitor.name }}"]
    summary: "{{ row.heartbeat.msg }}"
    firing: row.heartbeat.status == 0
  generic:
    rows: "{{ body.alerts | default([body]) }}"
    name: "{{ row.name | default('Alert') }}"
    about: ["{{ row.site }}", "{{ row.url }}", "{{ row.host }}"]
    summary: "{{ row.summary }}"
    operation: "{{ row.operation }}"
    firing: row.status | default("firing") | lower != "resolved"
