format: 1
adapter: wordpress-contents
summary: What WordPress sites hold, and their copies. These reads are too heavy to repeat in each investigation

commands:
  wp.list_contents:
    script: [list-contents.sh]
    as: reader
    timeout: 2m
  wp.list_copies:
    script: [list-copies.sh]
    as: reader
    timeout: 2m

discover:
  role: wordpress-specialist
  after: [wordpress-wpcli]
  steps:
    contents: { use: wp.list_contents }
    contained:
      use: wp.list_contained_contents
      with: { containers: '{{ services.site | selectattr("container", "defined") | map(attribute="container") }}' }
      when: services.site | selectattr("container", "defined") | length > 0
    found: { use: wp.list_copies }
  yields:
    site:
      rows: "{{ contents.sites + (contained.sites if contained is defined else []) }}"
      where: row.key in services.site | map(attribute="key")
      key: "{{ row.key }}"
      facts:
        plugins: "{{ row.plugins if row.listed }}"
        themes: "{{ row.themes if row.listed }}"
        subsites: "{{ row.subsites if row.asked }}"
        admins: "{{ row.admins if row.asked }}"
        offers: "{{ row.offers if row.asked and row.listed }}"
    copy:
      rows: "{{ found.copies }}"
      key: "{{ row.path }}"
      facts:
        path: "{{ row.path }}"
        wordpress: "{{ row.version }}"
        settings: "{{ row.settings }}"
      inferred:
        db_name: "{{ row.db_name }}"
        table_prefix: "{{ row.table_prefix }}"
        # A local server has several names: its socket, its port and `localhost`.
        shares_database_with: >-
          {{ services.site | selectattr("db_name", "eq", row.db_name) | selectattr("table_prefix", "eq", row.table_prefix)
          | selectattr(*(["db_local"] if row.db_local else ["db_server", "eq", row.db_server]))
          | map(attribute="name") | sort }}
        shares_redis_with: >-
          {{ [] if row.redis_server == "none" else services.site | selectattr("redis_server", "eq", row.redis_server)
          | selectattr("redis_database", "eq", row.redis_database) | map(attribute="name") | sort }}
