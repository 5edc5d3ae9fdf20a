format: 1
adapter: services
summary: Restarts the services that sites use, and changes the settings of PHP, nginx and Redis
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
    by_hand: [[echo, "In nginx, give those requests to {{ domain }} a limit_req of {{ per_minute }}r/m"]]
  web.lift_limit:
    args: *site
    script: [lift-limit.sh, "{{ domain }}", "{{ id }}"]
    by_hand: [[rm, "/etc/nginx/conf.d/wpdoctor-limit-{{ id }}-{{ domain }}.conf"]]
    if_interrupted: rerun
    as: root
  web.reload_nginx:
    script: [../nginx/reload.sh]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand: [[nginx, -t], [systemctl, reload, nginx.service]]
