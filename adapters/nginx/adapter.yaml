format: 1
adapter: nginx
summary: nginx under systemd, handing PHP to FastCGI or to a server behind it
requires: [init.systemd]

# The other web.* tools are the same for each server, and are in ../web.
commands:
  web.upstream_errors:
    args:
      domain: { type: domain, from: "{{ site.name }}" }
    script: [read-errors.sh, "{{ domain }}", "{{ since }}", "{{ until }}"]
    as: reader
  web.check_config:
    script: [check-config.sh]
    as: root
    timeout: 1m
  web.reload:
    script: [reload.sh]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand:
      - [nginx, -t]
      - [systemctl, reload, nginx.service]

discover:
  role: web-specialist
  after: [linux-systemd]
  steps:
    found: { use: web.list_servers }
  yields:
    host:
      capabilities:
        web.nginx: found.nginx
    webserver:
      rows: "{{ found.servers }}"
      where: row.name == "nginx"
      key: nginx
      facts:
        supported: true
        unit: "{{ row.unit }}"
        version: "{{ row.version }}"
        config: "{{ row.config }}"
        user: "{{ row.user }}"
        running: "{{ row.running }}"
        changed_at: "{{ row.changed_at }}"
        upstreams: "{{ row.upstreams }}"
      capabilities:
        web.supported: "true"
