format: 1
adapter: web
summary: What nginx and Apache share, and the name of any other web server
requires: [init.systemd]

commands:
  http.revisit:
    args:
      scheme: { type: scheme, from: "{{ site.scheme }}" }
      address: { type: ip_address, from: "{{ site.address }}" }
      port: { type: integer, from: "{{ site.port }}" }
      domain: { type: domain, from: "{{ site.name }}" }
    script: [revisit.sh, "{{ scheme }}", "{{ address }}", "{{ port }}", "{{ domain }}", "{{ pages }}"]
    timeout: 1m
  web.certificate:
    args: { domain: { type: domain, from: "{{ site.name }}" } }
    script: [read-certificate.sh, "{{ domain }}"]
    as: reader
    timeout: 45s
  http.probe:
    args: &origin
      domain: { type: domain, from: "{{ site.name }}" }
      scheme: { type: scheme, from: "{{ site.scheme }}" }
      address: { type: ip_address, from: "{{ site.address }}" }
      port: { type: integer, from: "{{ site.port }}" }
      aliases: { type: domains?, from: "{{ (site.aliases + site.subsites | default([]) | map('capture', '^([a-z0-9._-]+)') | unique) | join(' ') }}" }
    script: [probe.sh, "{{ scheme }}", "{{ address }}", "{{ port }}", "{{ domain }}", "{{ aliases }}", "{{ times }}", "{{ url }}"]
    timeout: 50s
  http.page:
    args: *origin
    script: [read-page.sh, "{{ scheme }}", "{{ address }}", "{{ port }}", "{{ domain }}", "{{ aliases }}", "{{ path }}", "{{ text }}"]
  http.visit:
    args: *origin
    script: [visit-pages.sh, "{{ scheme }}", "{{ address }}", "{{ port }}", "{{ domain }}", "{{ aliases }}", "{{ pages }}"]
    timeout: 5m
  http.compare:
    rhai: compare-pages.rhai
  # The query defeats page caches, and its name keeps WordPress from starting cron.
  http.view:
    args:
      domain: { type: domain, from: "{{ site.name }}" }
      scheme: { type: scheme, from: "{{ site.scheme }}" }
      stamp: { type: time, from: "{{ run.now }}" }
    fetch: "{{ scheme }}://{{ domain }}{{ page }}{{ '&' if '?' in page else '?' }}doing_wp_cron={{ stamp }}"
    timeout: 8s
  web.cut_files:
    script: [list-cut-files.sh]
    as: reader
  web.list_servers:
    script: [list-servers.sh]
    as: reader
    timeout: 2m
  web.name_other:
    script: [name-other.sh]
    as: reader
  web.ping_upstream:
    args: &domain
      domain: { type: domain, from: "{{ site.name }}" }
    script: [ping-upstream.sh, "{{ domain }}"]
    as: reader
  web.replies:
    args: *domain
    script: [count-replies.sh, "{{ domain }}", "{{ since }}", "{{ until }}"]
    as: reader
    timeout: 45s
  web.traffic:
    args: *domain
    script: [sort-traffic.sh, "{{ domain }}", "{{ since }}", "{{ until }}"]
    as: reader
    timeout: 45s
  web.locate_upstream:
    args: *domain
    script: [locate-upstream.sh, "{{ domain }}"]
    as: reader
  web.save_upstream:
    args: *domain
    script: [save-upstream.sh, "{{ domain }}", "{{ id }}"]
    as: root
    # The same place as the script's, so that either way of making a change can be taken back by hand.
    by_hand:
      - [install, -d, -m, "700", /var/lib/wpdoctor, "/var/lib/wpdoctor/snapshots/{{ id }}"]
      - [cp, -p, "{{ file }}", &copy "/var/lib/wpdoctor/snapshots/{{ id }}/vhost-{{ domain }}"]
  web.set_upstream:
    args:
      domain: { type: domain, from: "{{ site.name }}" }
      unit: { type: unit, from: "{{ pool.unit }}" }
      pool_name: { type: pool_name, from: "{{ pool.name }}" }
      socket: { type: text, from: "{{ 'unix:' if pool.listen is matching('^/') else '' }}{{ pool.listen }}" }
    script: [set-upstream.sh, "{{ domain }}", "{{ unit }}", "{{ pool_name }}"]
    if_interrupted: undo
    as: root
    by_hand:
      - [sed, -i, "{{ lines | join('s|' ~ written ~ '|' ~ socket ~ '|;') }}s|{{ written }}|{{ socket }}|", "{{ file }}"]
  web.restore_upstream:
    args: *domain
    script: [restore-upstream.sh, "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [cp, -p, *copy, "{{ file }}"]

discover:
  role: web-specialist
  after: [linux-systemd]
  steps:
    other: { use: web.name_other }
  yields:
    webserver:
      rows: "{{ other.servers }}"
      key: "{{ row.name }}"
      facts:
        supported: false
        unit: "{{ row.unit }}"
        running: "{{ row.running }}"
        changed_at: "{{ row.changed_at }}"
      capabilities:
        web.supported: "false"
