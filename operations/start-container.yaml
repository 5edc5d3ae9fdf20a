format: 1
operation: start-container
summary: Start one of the containers that a site runs in
phrases: [start container]
target: site
risk: R2
role: linux-specialist
requires: [container.docker, privilege.service_restart]
params:
  container: { type: container_name, summary: "That of the site's PHP, its web server or its database" }
discover: [wordpress-wpcli]
steps:
  state: { use: container.state, with: &named { name: "{{ container }}" } }
change:
  when: not state.running
  say: Start {{ container }}{{ ", and reload nginx in " ~ webserver.name ~ " so that it finds the new address" if container == site.container else "" }}.
  lock: [fpm, webserver]
  preconditions:
    - that: container in [site.container | default(""), site.served_by, site.db_container | default("")]
      else: "{{ container }} runs neither the PHP, the web server nor the database of {{ site.name }}."
    - that: state.state in ["exited", "created"]
      else: "{{ container }} is {{ state.state }}, which starting it would not change."
  do:
    - { use: container.start, with: *named }
    # nginx looks a name up only as it loads its configuration, and a container can come back with another address.
    - { use: web.reload, when: container == site.container and webserver.running }
  validate:
    - { use: validate-site }
  irreversible: The container is left running even if the site still fails, because stopping it again would help nobody.
