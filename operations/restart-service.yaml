format: 1
operation: restart-service
summary: Restart or start a service that a site uses
phrases: [
  restart, restart php, restart database, restart web, restart redis, restart worker, give restart,
  give database restart, give php restart, give redis restart]
target: site
risk: R2
role: linux-specialist
requires: [privilege.service_restart]
params:
  service: { type: service_kind, summary: "php, web, database or redis" }
  unit: { type: stack_unit, optional: true, summary: "The unit, where the site uses two of that kind" }
discover: [wordpress-wpcli]
steps:
  found:
    use: service.test
    with:
      unit: >-
        {{ unit if unit is defined else fpm.unit if service == "php" else webserver.unit if service == "web"
        else database.unit if service == "database" else redis.unit }}
  php: { use: php.check_config, when: service == "php" }
  web: { use: web.check_config, when: service == "web" }
change:
  say: Restart {{ found.unit }}. Every site that uses it fails until it is back.
  lock: [host]
  preconditions:
    - that: not found.masked
      else: Somebody has masked {{ found.unit }}. Find out why before unmasking it.
    - that: found.ok and (service != "php" or php.ok) and (service != "web" or (web.rejected is not defined and web.obstacle is not defined))
      else: "{{ found.unit }} would not start, because its configuration fails its own test. Correct that first."
  snapshot:
    - { use: service.keep_state, with: &found { unit: "{{ found.unit }}" } }
  do:
    - { use: service.restart, with: *found }
  validate:
    - { use: validate-site }
  irreversible: A restart changes no setting, so there is nothing to put back.
