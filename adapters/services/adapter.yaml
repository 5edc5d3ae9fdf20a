format: 1
adapter: services
summary: Restarts the services that sites use, and changes the settings of PHP, nginx and the database
requires: [init.systemd]

commands:
  service.test:
    script: [test-config.sh, "{{ unit }}"]
    as: root
    timeout: 1m
  service.keep_state:
    script: [keep-state.sh, "{{ unit }}", "{{ id }}"]
    as: root
    by_hand: [[systemctl, status, --lines=200, --no-pager, "{{ unit }}"]]
  service.restart:
    script: [restart.sh, "{{ unit }}"]
    if_interrupted: rerun
    as: root
    timeout: 15m
    by_hand: [[systemctl, restart, "{{ unit }}"]]
  config.read:
    script: [read-own-file.sh, "{{ file }}"]
    as: reader
  config.write:
    script: [write-own-file.sh, "{{ file }}", "{{ lines }}"]
    if_interrupted: rerun
    as: root
    by_hand: [[sh, -c, 'printf "%s\n" "$@" >"$0"', "{{ file }}", "{{ lines }}"]]
  web.limit:
    args: &site
      domain: { type: domain, from: "{{ site.name }}" }
    script: [limit-requests.sh, "{{ domain }}", "{{ id }}", "{{ kind }}", "{{ name }}", "{{ per_minute }}", "{{ seconds }}"]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand: ["In nginx, give those requests to {{ domain }} a limit_req of {{ per_minute }}r/m"]
  web.lift_limit:
    args: *site
    script: [lift-limit.sh, "{{ domain }}", "{{ id }}"]
    by_hand: [[rm, "/etc/nginx/conf.d/wpdoctor-limit-{{ id }}-{{ domain }}.conf"]]
    if_interrupted: rerun
    as: root
  web.read_limits:
    script: [../nginx/read-limits.sh]
    as: root
  web.save_limits:
    script: [../nginx/save-main-file.sh, "{{ id }}"]
    as: root
    by_hand: [[cp, -p, /etc/nginx/nginx.conf, "/root/nginx-{{ id }}.conf"]]
  web.set_limits:
    script: [../nginx/set-limits.sh, "{{ connections }}", "{{ open_files }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [sed, -i, -E, -e, "s/worker_rlimit_nofile +[0-9]+;//; s/worker_connections +[0-9]+/worker_connections {{ connections }}/", -e, "1i worker_rlimit_nofile {{ open_files }};", /etc/nginx/nginx.conf]
  web.restore_limits:
    script: [../nginx/restore-main-file.sh, "{{ id }}"]
    if_interrupted: rerun
    as: root
    by_hand: [[cp, -p, "/root/nginx-{{ id }}.conf", /etc/nginx/nginx.conf]]
  web.reload_nginx:
    script: [../nginx/reload.sh]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand: [[nginx, -t], [systemctl, reload, nginx.service]]
