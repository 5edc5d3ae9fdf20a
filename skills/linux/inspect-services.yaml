format: 1
skill: inspect-services
summary: Check that the services are running
role: linux-specialist
target: host
findings:
  host.service-stopped:
    severity: critical
    standalone: true
    rows: "{{ services.webserver + services.fpm + services.database + services.redis }}"
    # One that no site needs may have been stopped on purpose.
    where: >-
      not row.running and (row.key in services.site | map(attribute="served_by") + services.site | map(attribute="front")
      or (row in services.database and services.site | selectattr("db_local") | length > 0)
      or (row in services.redis and services.site | selectattr("redis_in_use") | length > 0)
      or services.pool | selectattr("key", "startingwith", row.key ~ "/") | selectattr("user", "in", services.site | map(attribute="user")) | length > 0)
    subject: { kind: unit, name: "{{ row.unit }}" }
    say: "{{ row.unit }} is not running."
