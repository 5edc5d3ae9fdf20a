format: 1
operation: limit-requests
summary: Limit one kind of request to a site, for a while
phrases: [limit requests, limit bot, limit crawler, limit xmlrpc, limit login]
target: site
risk: R2
role: web-specialist
requires: [web.nginx, privilege.config_write]
params:
  kind: { type: request_kind, summary: "login, parameter, robot, ajax, checkout or scanner" }
  name: { type: request_name, default: any, summary: "The parameter, the robot, or the file or action that is polled" }
  per_minute: { type: integer, default: 30, min: 1, max: 6000, summary: The requests that are let through }
  expires_in: { type: duration, default: 1h, min: 1s, max: 24h, summary: How long the limit lasts }
discover: [wordpress-wpcli]
change:
  say: >-
    For {{ expires_in | duration }}, have nginx let through only {{ per_minute }} {{ kind }} requests{{ "" if name == "any" else " (" ~ name ~ ")" }}
    a minute to {{ site.name }}, and answer the rest with 429. No address is banned. Logged-in visitors are exempt, as is
    each address that has an SSH session on the host.
  stopgap: "{{ 'Turn on the fraud checks of the gateway, and tell its provider.' if kind == 'checkout' else '' }}"
  lock: [host]
  preconditions:
    - that: '"nginx" in [site.served_by, site.front | default("")]'
      else: Only nginx can be given such a limit, and {{ site.name }} does not pass through it.
    - that: name != "any" or kind not in ["parameter", "robot", "ajax"]
      else: Say which {{ kind }} is meant, with `--set name=`.
  cautions:
    - when: kind == "checkout" or name in ["add-to-cart", "admin-ajax.php"]
      say: Real visitors make these requests too, and share the limit.
  do:
    - use: web.limit
      with: { kind: "{{ kind }}", name: "{{ name }}", per_minute: "{{ per_minute }}", seconds: "{{ expires_in | int }}" }
    - { use: web.reload_nginx }
  validate:
    - { use: validate-site }
    - { use: validate-php-pool }
  undo:
    - { use: web.lift_limit }
    - { use: web.reload_nginx }
  # Nothing can be lost by lifting it.
  fingerprint: [{ use: service.test, with: { unit: nginx.service } }]
