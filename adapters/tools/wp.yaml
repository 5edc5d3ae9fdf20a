format: 1
tools:
  wp.list_sites:
    summary: Find the WordPress sites, and read their settings
    reads: the sites' WordPress files
    target: host
    risk: R0
    returns:
      wp_cli: boolean
      sites: &sites                 # every document root that runs PHP, with or without WordPress
        - key: path
          domain: text
          aliases: [text]
          root: path
          real_root: path
          owner: text?
          user: text?
          server: text
          supported: boolean
          front: text?
          handler: text
          file: path
          generated: boolean
          scheme: text
          address: text
          port: integer
          upstreams: [text]
          upstream_open: boolean    # something on the host listens on one of them
          upstream_local: boolean
          error_log: text?
          access_log: text?
          installed: boolean?       # missing if the login may not look into the root
          layout: text?
          core: path?
          config: path?
          content: path?
          version: text?
          settings: text            # parsed, evaluated, unresolved, unreadable or missing
          multisite: boolean?
          db_name: text?
          table_prefix: text?
          db_host: text?
          db_port: integer?
          db_server: text?          # a socket, HOST:PORT, or `localhost` for the default socket
          db_local: boolean?
          redis_server: text?       # a socket, HOST:PORT or `none`
          redis_database: integer?
          redis_prefix: text?
          redis_in_use: boolean?    # its object cache's drop-in is for Redis
          redis_keys: text?         # the same for two sites whose keys would mix
          container: text?          # that runs its PHP. Its paths are then that container's
          db_container: text?
          db_stopped: boolean?      # that container is known not to run
          unnamed: boolean?         # neither its virtual host nor its database gave the domain

  wp.list_contained:
    summary: Find the WordPress sites in containers, and read their settings
    reads: the sites in containers
    target: host
    risk: R0
    requires: [container.docker]
    returns:
      sites: *sites
      servers: [{ container: text, config: path, running: boolean, changed_at: time, upstreams: [text] }]
      pools:
        - { container: text, running: boolean, changed_at: time, version: text?, name: text?, file: path?,
            user: text?, listen: text, manager: text?, max_children: integer? }

  wp.list_contents:
    summary: List each site's plugins, themes and subsites
    reads: the sites' plugins, themes and subsites
    target: host
    risk: R0
    returns: &contents
      sites:
        - key: path
          listed: boolean           # its folders were read
          asked: boolean            # its database answered
          plugins: [{ name: text, version: text?, active: boolean? }]
          themes: [{ name: text, version: text?, active: boolean? }]
          subsites: [text]
          admins: [text]
          offers: [{ kind: text, name: text, installed: text, offered: text }]

  wp.list_contained_contents:
    summary: List the plugins, themes and subsites of each site in containers
    reads: the plugins, themes and subsites of the sites in containers
    target: host
    risk: R0
    requires: [container.docker]
    params: { containers: [container_name] }
    returns: *contents

  wp.list_copies:
    summary: Look for copies of WordPress that no virtual host serves
    reads: the copies of WordPress
    target: host
    risk: R0
    returns:
      copies:
        - path: path
          settings: text
          version: text?
          db_name: text?
          table_prefix: text?
          db_server: text?
          db_local: boolean?
          redis_server: text?
          redis_database: integer?

  wp.database_settings:
    summary: Check which tables the site uses, and that they are its own
    reads: the site's access to its tables
    target: site
    risk: R0
    # `own` says that the site's credentials may write to those tables, on this host's server.
    returns: { db_name: text, table_prefix: text, own: boolean }
