format: 1
adapter: wordpress-wpcli
summary: WordPress sites and their settings, read without booting WordPress

commands:
  wp.list_sites:
    script: [list-sites.sh]
    as: reader
    timeout: 2m
  wp.database_settings:
    args: { domain: { type: domain, from: "{{ site.name }}" } }
    script: [read-settings.sh, "{{ domain }}"]
    as: root
    timeout: 1m

discover:
  role: wordpress-specialist
  after: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, docker]
  steps:
    found: { use: wp.list_sites }
    contained: { use: wp.list_contained }
  yields:
    host:
      capabilities:
        wordpress.wp_cli: found.wp_cli
    site:
      # An engine that can't be asked matters only where it is known to have a site.
      rows: >-
        {{ found.sites + (contained.sites if contained is defined or services.site | selectattr("container", "defined") else []) }}
      # A known site that has lost its WordPress is in an outage, not gone. Its links may be broken too,
      # so it keeps the key that it had. A root that the login may not look into could be a site.
      where: row.installed | default(true) or row.domain in services.site | map(attribute="name")
      key: >-
        {{ row.key if row.core is defined
        else services.site | selectattr("name", "eq", row.domain) | map(attribute="key") | first | default(row.key) }}
      name: >-
        {{ services.site | selectattr("key", "eq", row.key) | map(attribute="name") | first | default(row.domain)
        if row.unnamed | default(false) else row.domain }}
      facts:
        container: "{{ row.container }}"
        db_container: "{{ row.db_container }}"
        db_stopped: "{{ row.db_stopped }}"
        path: "{{ row.root if row.supported }}"
        real_path: "{{ row.real_root if row.supported }}"
        aliases: "{{ row.aliases if row.supported }}"
        owner: "{{ row.owner }}"
        user: "{{ row.user }}"
        served_by: "{{ row.server }}"
        front: "{{ row.front }}"
        handler: "{{ row.handler }}"
        vhost: "{{ row.file if row.supported }}"
        vhost_generated: "{{ row.generated }}"
        scheme: "{{ row.scheme if row.supported }}"
        address: "{{ row.address if row.supported }}"
        port: "{{ row.port if row.supported }}"
        upstreams: "{{ row.upstreams }}"
        upstream_open: "{{ row.upstream_open }}"
        upstream_local: "{{ row.upstream_local }}"
        error_log: "{{ row.error_log }}"
        access_log: "{{ row.access_log }}"
        installed: "{{ row.installed }}"
        layout: "{{ row.layout }}"
        managed_by: "{{ {'bedrock': 'composer', 'debian': 'apt'}[row.layout] }}"
        core: "{{ row.core }}"
        config: "{{ row.config }}"
        wordpress: "{{ row.version }}"
        settings: "{{ row.settings }}"
        db_name: "{{ row.db_name if row.settings == 'evaluated' }}"
        db_host: "{{ row.db_host if row.settings == 'evaluated' }}"
        table_prefix: "{{ row.table_prefix if row.settings == 'evaluated' }}"
      inferred:
        # On an unsupported web server these are worked out from the files and the database.
        path: "{{ row.root }}"
        real_path: "{{ row.real_root }}"
        aliases: "{{ row.aliases }}"
        vhost: "{{ row.file }}"
        scheme: "{{ row.scheme }}"
        address: "{{ row.address }}"
        port: "{{ row.port }}"
        # wp-config.php is a program, and these mostly come from reading it, not from running it.
        content: "{{ row.content }}"
        multisite: "{{ row.multisite }}"
        db_name: "{{ row.db_name }}"
        db_host: "{{ row.db_host }}"
        db_port: "{{ row.db_port }}"
        db_server: "{{ row.db_server }}"
        db_local: "{{ row.db_local }}"
        table_prefix: "{{ row.table_prefix }}"
        redis_server: "{{ row.redis_server }}"
        redis_database: "{{ row.redis_database }}"
        redis_prefix: "{{ row.redis_prefix }}"
        redis_in_use: "{{ row.redis_in_use }}"
        redis_keys: "{{ row.redis_keys }}"
      capabilities:
        web.supported: row.supported
        php.fpm: row.supported and row.handler == "fpm"
        web.access_log: >-
          row.access_log is defined and (row.access_log is matching("^(syslog:server=unix:/dev/log|/dev/stdout$|[|].*logger)")
          or (row.access_log is matching("^/[^$]*$") and row.access_log is not matching("^/dev/")))
  links:
    site.webserver:
      when: site.served_by == webserver.key
    site.pool:
      when: pool.listen in site.upstreams
      absent: site.handler != "fpm"
      # A guess is made only for a socket of this host on which nothing listens. Any other upstream
      # may be a container or another machine.
      inferred:
        - site.upstream_local and not site.upstream_open and pool.user == site.owner
        - site.upstream_local and not site.upstream_open and pool.name == site.name
        - site.upstream_local and not site.upstream_open and services.pool | length == 1
    site.database:
      when: site.db_server in ["localhost", database.socket | default(""), "127.0.0.1:" ~ database.port | default(3306)]
      absent: not site.db_local
    site.redis:
      when: site.redis_server in redis.sockets
      absent: site.redis_server is not matching("^(/|127.0.0.1:)")
