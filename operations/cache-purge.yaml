format: 1
operation: cache-purge
summary: Empty a site's caches, and none of its neighbours'
phrases: [
  purge cache, purge opcache, purge transients, purge redis, purge, purge page, give cache purge, drop cache,
  refresh cache]
target: site
risk: R1
role: wordpress-specialist
requires: [web.supported, privilege.config_write]
params:
  cache: { type: [cache_kind], default: [object, page, opcache, transients], summary: "Any of object, page, opcache and transients" }
discover: [wordpress-wpcli]
change:
  otherwise: It keeps no objects in Redis.
  say: "Empty these caches of {{ site.name }}: {{ cache | join(', ') }}. Its pages are slower until they have filled again."
  preconditions:
    - that: >-
        "object" not in cache or not site.redis_in_use | default(false) or services.site | selectattr("redis_keys", "defined")
        | selectattr("redis_keys", "startingwith", site.redis_keys) | length == 1
      else: Its keys in Redis can't be told from a neighbour's. Give each site a WP_REDIS_PREFIX that does not begin another's.
  do:
    - { use: wp.reset_opcache, when: '"opcache" in cache' }
    - { use: wp.purge_transients, when: '"transients" in cache' }
    - { use: wp.purge_objects, when: '"object" in cache and site.redis_in_use | default(false)' }
    - { use: wp.purge_pages, when: '"page" in cache' }
  validate:
    - { use: validate-site }
  irreversible: A cache fills again by itself.
