format: 1
adapter: docker
summary: Sites in the containers of a Compose project, under Docker or podman
requires: [container.docker]
# A site gets these commands through its links to the containers, and a site on the host itself must not.
last_resort: true

# Whoever may ask the engine is as good as root, and podman would show another user only their own containers.
commands:
  wp.list_contained: { script: [list-sites.sh], as: root, timeout: 2m }
  wp.list_contained_contents: { script: [reused/list-contents.sh, "{{ containers }}"], as: root, timeout: 2m }
  container.state: { script: [read-state.sh, "{{ name }}"], as: root, timeout: 45s }
  container.start:
    args: &nginx
      web: { type: container_name, from: "{{ site.served_by }}" }
      domain: &domain { type: domain, from: "{{ site.name }}" }
    script: [start.sh, "{{ web }}", "{{ domain }}", "{{ name }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand: [[docker, start, "{{ name }}"]]
  web.reload:
    args: { web: { type: container_name, from: "{{ webserver.key }}" } }
    script: [reload-nginx.sh, "{{ web }}"]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand: [[docker, exec, "{{ web }}", nginx, -s, reload]]
  wp.errors: { args: *nginx, script: [read-errors.sh, "{{ web }}", "{{ domain }}", "{{ since }}", "{{ until }}"], as: root, timeout: 45s }
  web.certificate: { args: *nginx, script: [read-certificate.sh, "{{ web }}", "{{ domain }}"], as: root, timeout: 45s }

  # Each script in reused/ is one of the host's own, after the functions that lead it into the containers.
  wp.options:
    args: &site
      php: &php { type: container_name, from: "{{ site.container }}" }
      scheme: &scheme { type: scheme, from: "{{ site.scheme }}" }
      domain: *domain
    script: [reused/read-options.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"]
    as: root
    timeout: 45s
  wp.cron: { args: *site, script: [reused/read-cron.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ late }}"], as: root, timeout: 45s }
  wp.scheduler: { args: *site, script: [reused/read-scheduler.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ late }}", "{{ retention }}"], as: root, timeout: 45s }
  woo.shop: { args: *site, script: [reused/read-shop.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ recent }}", "{{ small }}"], as: root, timeout: 45s }
  wp.option: { args: *site, script: [reused/read-option.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ name }}"], as: root, timeout: 45s }
  wp.cache: { args: *site, script: [reused/inspect-cache.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  wp.database: { args: *site, script: [reused/inspect-database.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  wp.files: { args: *site, script: [reused/inspect-files.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  wp.changes: { args: *site, script: [reused/list-changes.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ since }}", "{{ until }}"], as: root, timeout: 1m }
  wp.php: { args: *site, script: [reused/read-php.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  web.upstream_errors: { args: *nginx, script: [reused/read-failures.sh, "{{ web }}", "{{ domain }}", "{{ since }}", "{{ until }}"], as: root, timeout: 45s }
  web.replies: { args: *nginx, script: [reused/count-replies.sh, "{{ web }}", "{{ domain }}", "{{ since }}", "{{ until }}"], as: root, timeout: 45s }
  web.traffic: { args: *nginx, script: [reused/sort-traffic.sh, "{{ web }}", "{{ domain }}", "{{ since }}", "{{ until }}"], as: root, timeout: 45s }
  wp.key_pages: { args: *site, script: [reused/list-key-pages.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  wp.schema: { args: *site, script: [reused/read-schema.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"], as: root, timeout: 1m }
  files.fingerprint: { args: *site, script: [reused/fingerprint.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}"], as: root, timeout: 5m }
  php.log:
    args: &pool
      container: { type: container_name, from: "{{ pool.unit }}" }
      pool_name: { type: pool_name, from: "{{ pool.section }}" }
    script: [reused/read-fpm-log.sh, "{{ container }}", "{{ pool_name }}", "{{ since }}", "{{ until }}"]
    as: root
    timeout: 45s
  php.watch_pool: { args: *pool, script: [reused/watch-pool.sh, "{{ container }}", "{{ pool_name }}"], as: root, timeout: 45s }

  wp.plan_update:
    args:
      php: *php
      scheme: *scheme
      domain: *domain
      held: { type: slugs?, from: "{{ hold | join(' ') }}" }
      wanted: { type: [slug_or_package], from: "{{ names + packages }}" }
    script: [reused/plan-update.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ kind }}", "{{ version }}", "{{ held }}", "{{ wanted }}"]
    as: root
    timeout: 10m
  backup.keep_dump:
    args: *site
    script: [reused/keep-dump.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}"]
    as: root
    timeout: 1h
    by_hand: ["Dump {{ site.db_name }} with mariadb-dump, in the container of its database"]
  wp.stage_update:
    args: *site
    script: [reused/stage-update.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}", "{{ kind }}", "{{ orders }}"]
    as: root
    timeout: 30m
    by_hand: ["In {{ site.container }}, download and unpack {{ orders | join(', ') }}"]
  files.stage_edit:
    args: *site
    script: [reused/stage-edit.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}", "{{ file }}", "{{ comment_out }}"]
    as: root
    timeout: 1m
    by_hand: [[docker, cp, "{{ site.container }}:{{ file }}", "/root/{{ domain }}-{{ id }}"]]
  files.swap_in:
    args: *site
    script: [reused/swap-in.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 5m
    by_hand: ["In {{ site.container }}, move each old path out of {{ site.path }}, and the new one into its place"]
  files.swap_back:
    args: *site
    script: [reused/swap-back.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 10m
    by_hand:
      - "The third line of this file names a folder in {{ site.container }}. Move its old/N to the path on line N of its file named items"
      - [cat, "/var/lib/wpdoctor/snapshots/{{ id }}/{{ domain }}.container-swap"]
  wp.upgrade_database:
    args: *site
    script: [reused/upgrade-database.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"]
    if_interrupted: undo
    as: root
    timeout: 11m
    by_hand: ["Open the dashboard of {{ site.name }}, and let it upgrade the database"]
  wp.reset_opcache:
    args: *site
    script: [reset-opcache.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand: [[docker, exec, "{{ site.container }}", sh, -c, kill -USR2 1]]
  wp.purge_pages:
    args: *site
    script: [purge-pages.sh, "{{ php }}", "{{ scheme }}", "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 10m
    by_hand: ["Empty the page cache of {{ site.name }}"]

  # Each of these would otherwise be asked of the host's own services.
  backup.inspect: &not-read { refuse: this is not read in a container }
  backup.list: *not-read
  backup.proof: *not-read
  files.evidence: *not-read
  php.check_config: *not-read
  php.locate_limit: *not-read
  php.read_options: *not-read
  php.watch_waits: *not-read
  web.check_config: *not-read
  web.locate_upstream: *not-read
  web.ping_upstream: *not-read
  wp.constant: *not-read
  wp.database_settings: *not-read
  wp.log_matches: *not-read
  wp.profile: *not-read
  wp.rehearse: *not-read
  wp.strays: *not-read
  wp.verify_core: *not-read

  backup.load_dump: &not-made { refuse: this is not done in a container }
  backup.make: *not-made
  backup.prove: *not-made
  backup.stage_restore: *not-made
  files.give_path: *not-made
  files.keep_evidence: *not-made
  php.reload: *not-made
  php.start: *not-made
  web.limit: *not-made
  wp.purge_objects: *not-made
  wp.purge_transients: *not-made
  wp.set_autoload: *not-made
  wp.set_runner: *not-made
  wp.thin_events: *not-made
  wp.trim_table: *not-made

# The sites themselves are yielded with the host's own, by wordpress-wpcli.
discover:
  role: linux-specialist
  after: [linux-systemd]
  steps:
    found: { use: wp.list_contained }
  yields:
    webserver:
      rows: "{{ found.servers }}"
      key: "{{ row.container }}"
      facts:
        container: "{{ row.container }}"
        supported: true
        unit: "{{ row.container }}"
        config: "{{ row.config }}"
        running: "{{ row.running }}"
        changed_at: "{{ row.changed_at }}"
        upstreams: "{{ row.upstreams }}"
      # The changes that require it edit the host's own nginx.
      capabilities:
        web.nginx: "false"
    fpm:
      rows: "{{ found.pools }}"
      key: "{{ row.container }}"
      facts:
        container: "{{ row.container }}"
        unit: "{{ row.container }}"
        version: "{{ row.version }}"
        running: "{{ row.running }}"
        changed_at: "{{ row.changed_at }}"
      capabilities:
        php.fpm: "true"
    pool:
      rows: "{{ found.pools }}"
      key: "{{ row.container }}/pool"
      name: "{{ row.container }}"
      facts:
        section: "{{ row.name }}"
        unit: "{{ row.container }}"
        file: "{{ row.file }}"
        generated: false
        user: "{{ row.user }}"
        listen: "{{ row.listen }}"
        listening: "{{ row.running }}"
        manager: "{{ row.manager }}"
        max_children: "{{ row.max_children }}"
  links:
    pool.fpm:
      when: pool.unit == fpm.unit
