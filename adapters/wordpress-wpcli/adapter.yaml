format: 1
adapter: wordpress-wpcli
summary: WordPress, from its files and through WP-CLI

commands:
  wp.list_installs:
    script: [list-installs.sh]
    as: reader
    timeout: 2m
  wp.database_settings:
    args: { core: { type: path, from: "{{ site.core }}" } }
    script: [read-settings.sh, "{{ core }}"]
    as: site

discover:
  role: wordpress-specialist
  after: [linux-systemd, nginx, mysql-mariadb]
  steps:
    found: { use: wp.list_installs }
  yields:
    host:
      capabilities:
        wordpress.wp_cli: found.wp_cli
    site:
      rows: "{{ found.installs }}"
      key: "{{ row.domain }}"
      facts:
        core: "{{ row.core }}"
        config: "{{ row.config }}"
        wordpress: "{{ row.version }}"
      # wp-config.php is a program, and these come from reading it, not from running it.
      inferred:
        content: "{{ row.content }}"
        multisite: "{{ row.multisite }}"
        db_name: "{{ row.db_name }}"
        db_host: "{{ row.db_host }}"
        db_port: "{{ row.db_port | default(0) }}"
        db_local: "{{ row.db_local }}"
        table_prefix: "{{ row.table_prefix }}"
  links:
    site.database:
      when: site.db_local and site.db_port in [0, database.port | default(3306)]
