format: 1
adapter: php-fpm
summary: PHP-FPM under systemd, in any number of versions
requires: [init.systemd]

commands:
  php.list_pools:
    script: [list-pools.sh]
    as: reader
    timeout: 1m
  php.check_config:
    args:
      unit: { type: unit, from: "{{ fpm.unit }}" }
    script: [check-config.sh, "{{ unit }}"]
    as: root
  php.log:
    args: &pool
      unit: { type: unit, from: "{{ pool.unit }}" }
      pool_name: { type: pool_name, from: "{{ pool.name }}" }
    script: [read-log.sh, "{{ unit }}", "{{ pool_name }}", "{{ since }}", "{{ until }}"]
    as: reader
    timeout: 45s
  php.watch_pool:
    args: *pool
    script: [watch-pool.sh, "{{ unit }}", "{{ pool_name }}"]
    as: reader
    timeout: 45s
  php.watch_waits:
    args: *pool
    script: [watch-waits.sh, "{{ unit }}", "{{ pool_name }}"]
    as: root
    timeout: 45s
  php.locate_limit:
    args: *pool
    script: [locate-limit.sh, "{{ unit }}", "{{ pool_name }}"]
    as: reader
  php.size_pool:
    args:
      key: { type: text, from: "{{ pool.key }}" }
      pools: { type: any, from: "{{ services.pool }}" }
      memory: { type: size, from: "{{ host.memory }}" }
    rhai: size-pool.rhai

  # A script is given only the file's name, and looks for it among the files that the unit reads.
  php.save_file:
    args: &file
      unit: { type: unit, from: "{{ fpm.unit }}" }
      file_name: { type: file_name, from: "{{ file | capture('([^/]+)$') }}" }
    script: [save-file.sh, "{{ unit }}", "{{ file_name }}", "{{ id }}"]
    as: root
    # The same place as the script's, so that either way of making a change can be taken back by hand.
    by_hand:
      - [install, -d, -m, "700", /var/lib/wpdoctor, "/var/lib/wpdoctor/snapshots/{{ id }}"]
      - [cp, -p, "{{ file }}", &copy "/var/lib/wpdoctor/snapshots/{{ id }}/{{ unit }}-{{ file_name }}"]
  php.restore_file:
    args: *file
    script: [restore-file.sh, "{{ unit }}", "{{ file_name }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [cp, -p, *copy, "{{ file }}"]
  php.comment_out:
    args: *file
    script: [comment-out.sh, "{{ unit }}", "{{ file_name }}", "{{ line }}"]
    if_interrupted: undo
    as: root
    by_hand:
      - [sed, -i, --follow-symlinks, "{{ line }}s/^/;/", "{{ file }}"]
  php.disable_file:
    args: *file
    script: [disable-file.sh, "{{ unit }}", "{{ file_name }}"]
    if_interrupted: undo
    as: root
    by_hand:
      - [mv, "{{ file }}", "{{ file }}.disabled"]
  php.enable_file:
    args: *file
    script: [enable-file.sh, "{{ unit }}", "{{ file_name }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [mv, "{{ file }}.disabled", "{{ file }}"]
  php.read_options:
    args: *file
    script: [read-options.sh, "{{ unit }}", "{{ file_name }}", "{{ section }}"]
    as: reader
  php.set_options:
    args: *file
    script: [set-options.sh, "{{ unit }}", "{{ file_name }}", "{{ section }}", "{{ options }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - "In the section {{ section }} of {{ file }}, set {{ options | join(', ') }}"
  php.set_workers:
    args: *pool
    script: [set-workers.sh, "{{ unit }}", "{{ pool_name }}", "{{ workers }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [sed, -i, --follow-symlinks, "{{ line }}s/=.*/= {{ workers }}/", "{{ file }}"]

  php.start:
    args: &service
      unit: { type: unit, from: "{{ fpm.unit }}" }
      binary: { type: path, from: "{{ fpm.binary }}" }
    script: [start.sh, "{{ unit }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand:
      - ["{{ binary }}", --test]
      - [systemctl, reset-failed, "{{ unit }}"]
      - [systemctl, start, "{{ unit }}"]
  php.reload:
    args: *service
    script: [reload.sh, "{{ unit }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand:
      - ["{{ binary }}", --test]
      - [systemctl, reload, "{{ unit }}"]

discover:
  role: php-specialist
  after: [linux-systemd]
  steps:
    found: { use: php.list_pools }
  yields:
    host:
      facts:
        panel: "{{ found.panel }}"
      capabilities:
        php.fpm: found.installed
    fpm:
      rows: "{{ found.masters }}"
      key: "{{ row.unit }}"
      facts:
        unit: "{{ row.unit }}"
        version: "{{ row.version }}"
        binary: "{{ row.binary }}"
        config: "{{ row.config }}"
        running: "{{ row.running }}"
        changed_at: "{{ row.changed_at }}"
    pool:
      rows: "{{ found.pools }}"
      key: "{{ row.unit }}/{{ row.name }}"
      name: "{{ row.name }}"
      facts:
        unit: "{{ row.unit }}"
        file: "{{ row.file }}"
        generated: "{{ row.generated }}"
        user: "{{ row.user }}"
        listen: "{{ row.listen }}"
        listening: "{{ row.listening }}"
        manager: "{{ row.manager }}"
        max_children: "{{ row.max_children }}"
  links:
    pool.fpm:
      when: pool.unit == fpm.unit
