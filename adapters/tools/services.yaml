format: 1
types:
  stack_unit: { pattern: '(nginx|apache2|mariadb|mysql|(redis|valkey)-server(@[A-Za-z0-9_.-]+)?|[A-Za-z0-9_.-]*php[A-Za-z0-9_.-]*fpm[A-Za-z0-9_.@-]*)\.service', example: nginx.service }
  service_kind: { pattern: 'php|web|database|redis', example: php }
  own_file:
    pattern: '/etc/nginx/conf\.d/zz-wpdoctor-[a-z]+\.conf|/etc/php/[0-9]\.[0-9]+/fpm/conf\.d/zz-wpdoctor-[a-z]+\.ini|/etc/mysql/(mariadb|mysql)\.conf\.d/zz-wpdoctor-[a-z]+\.cnf'
    example: /etc/nginx/conf.d/zz-wpdoctor-buffers.conf
  request_kind: { pattern: 'login|parameter|robot|ajax|checkout|scanner', example: login }
  request_name: { pattern: '[A-Za-z0-9_.*-]{1,60}', example: GreedyBot }
  # Only settings that tune, since a master process reads these files as root.
  own_line:
    pattern: '(extension|memory_limit|max_[a-z_]+|opcache\.(enable|max_[a-z_]+|[a-z_]+_(consumption|buffer))) = [A-Za-z0-9_]{1,40}|((fastcgi|proxy)_buffer(_size|s [0-9]{1,2}) [0-9]{1,3}k; ?)+|\[mysqld\]|innodb_buffer_pool_size = [0-9]{7,15}'
    example: opcache.enable = 1
tools:
  service.test:
    summary: See whether a service may be started
    reads: the service's configuration
    target: host
    risk: R0
    params: &unit { unit: stack_unit }
    returns: { unit: text, ok: boolean, masked: boolean }     # only a database's configuration is tested here

  service.keep_state:
    summary: Keep the service's state, its processes and its connections
    target: host
    risk: R1
    params: { unit: stack_unit, id: plan_id }
    with: &plan { id: "{{ run.id }}" }

  service.restart:
    summary: Restart the service
    target: host
    risk: R2
    params: *unit

  # No panel rewrites a file of WPDoctor's own, and it holds no secret.
  config.read:
    summary: Read one of WPDoctor's own configuration files
    reads: WPDoctor's own configuration files
    target: host
    risk: R0
    params: { file: own_file }
    returns: { has_folder: boolean, lines: [text] }

  config.write:
    summary: Write one of WPDoctor's own configuration files
    target: host
    risk: R2
    params: { file: own_file, lines: [own_line] }

  web.limit:
    summary: Write a limit on one kind of request, which expires by itself
    target: site
    risk: R2
    params:
      id: plan_id
      kind: request_kind
      name: request_name
      per_minute: { type: integer, min: 1, max: 6000 }
      seconds: { type: integer, min: 1, max: 86400 }
    with: *plan

  web.lift_limit:
    summary: Remove that limit
    target: site
    risk: R2
    params: { id: plan_id }
    with: *plan

  web.read_limits:
    summary: Read how many connections and files nginx allows a worker
    reads: nginx's limits
    target: host
    risk: R0
    requires: [web.nginx]
    # `open_files` is 0 if it is not set, and `digest` is of the whole file.
    returns: { file: path, editable: boolean, connections: integer, open_files: integer, digest: text }

  web.save_limits:
    summary: Keep a copy of nginx's main file
    target: host
    risk: R1
    params: { id: plan_id }
    with: *plan
    returns: { saved: path }

  web.set_limits:
    summary: Set those limits in nginx's main file
    target: host
    risk: R2
    params: { connections: { type: integer, min: 64 }, open_files: { type: integer, min: 64 } }

  web.restore_limits:
    summary: Put the saved file back
    target: host
    risk: R2
    params: { id: plan_id }
    with: *plan
    returns: { restored: path }

  web.reload_nginx:
    summary: Test nginx's configuration and reload it
    target: host
    risk: R2
    requires: [web.nginx]
