format: 1
adapter: wordpress-changes
summary: Updates WordPress, its plugins and its themes, and empties a site's caches

commands:
  wp.plan_update:
    args:
      domain: &domain { type: domain, from: "{{ site.name }}" }
      held: { type: slugs?, from: "{{ hold | join(' ') }}" }
      wanted: { type: [slug_or_package], from: "{{ names + packages }}" }
    script: [plan-update.sh, "{{ domain }}", "{{ kind }}", "{{ version }}", "{{ held }}", "{{ wanted }}"]
    as: root
    timeout: 10m
  wp.stage_update:
    args: &site { domain: *domain }
    script: [stage-update.sh, "{{ domain }}", "{{ id }}", "{{ kind }}", "{{ orders }}"]
    as: root
    timeout: 30m
    by_hand: ["Download and unpack {{ orders | join(', ') }}"]
  wp.upgrade_database:
    args: *site
    script: [upgrade-database.sh, "{{ domain }}"]
    if_interrupted: undo
    as: root
    timeout: 11m
    by_hand: [[runuser, -u, "{{ site.owner }}", --, wp, "--path={{ site.core }}", core, update-db]]
  wp.schema:
    args: *site
    script: [read-schema.sh, "{{ domain }}"]
    as: root
    timeout: 1m
  wp.compare_schema:
    rhai: compare-schema.rhai
  wp.key_pages:
    args: *site
    script: [list-key-pages.sh, "{{ domain }}"]
    as: root
    timeout: 1m
  wp.reset_opcache:
    args: *site
    script: [reset-opcache.sh, "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand: [[systemctl, reload, "{{ fpm.unit if fpm is defined else webserver.unit }}"]]
  wp.purge_pages:
    args: *site
    script: [purge-pages.sh, "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 10m
    by_hand: ["Empty the page cache of {{ site.name }}"]
  wp.purge_objects:
    args: *site
    script: [purge-objects.sh, "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 5m
    by_hand: ["Delete the keys of {{ site.name }} from Redis, by their prefix"]
  wp.purge_transients:
    args: *site
    script: [purge-transients.sh, "{{ domain }}"]
    if_interrupted: rerun
    as: root
    timeout: 30m
    by_hand: [[runuser, -u, "{{ site.owner }}", --, wp, "--path={{ site.core }}", transient, delete, --all]]
