format: 1
operation: reload-web-server
summary: Have a site's web server take up its configuration as it is on disk
phrases: [reload web]
target: site
risk: R2
role: web-specialist
requires: [web.supported, privilege.service_restart]
discover: [wordpress-wpcli]
steps:
  check: { use: web.check_config }
change:
  say: Test the configuration of {{ webserver.name }} and reload it. This applies every edit made since its last reload.
  lock: [webserver]
  preconditions:
    - that: webserver.running
      else: "{{ webserver.unit }} is not running."
    - that: check.obstacle is not defined
      else: "{{ check.obstacle }}."
    - that: check.rejected is not defined
      else: "{{ webserver.name }} can't be reloaded, because it rejects {{ check.rejected }}. Correct that first."
  do:
    - { use: web.reload }
  validate:
    - { use: validate-site }
  irreversible: The configuration that the web server had loaded is no longer on disk, so there is nothing to go back to.
