format: 1
adapter: apache
summary: Apache 2.4 under systemd, with PHP-FPM or mod_php, alone or behind nginx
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
      - [apachectl, -t]
      - [systemctl, reload, "{{ webserver.unit }}"]

discover:
  role: web-specialist
  after: [linux-systemd]
  steps:
    found: { use: web.list_servers }
  yields:
    host:
      capabilities:
        web.apache: found.apache
    webserver:
      rows: "{{ found.servers }}"
      where: row.name == "apache"
      key: apache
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
