format: 1
operation: raise-nginx-limits
summary: Let nginx hold more connections and open more files
target: site
risk: R2
role: web-specialist
requires: [web.nginx, privilege.config_write, privilege.service_restart]
params:
  at_least: { type: integer, default: 1024, min: 64, max: 65536, summary: The fewest connections to allow each worker }
discover: [wordpress-wpcli]
steps:
  old: { use: web.read_limits }
change:
  say: >-
    Let each of nginx's workers hold {{ [old.connections * 2, at_least] | max }} connections, with two open files for each,
    then reload it.
  diff:
    - file: "{{ old.file }}"
      before: worker_connections {{ old.connections }};
      after: worker_connections {{ [old.connections * 2, at_least] | max }};
    - file: "{{ old.file }}"
      before: '{{ "worker_rlimit_nofile " ~ old.open_files ~ ";" if old.open_files > 0 else "# worker_rlimit_nofile is not set" }}'
      after: worker_rlimit_nofile {{ [old.connections * 4, at_least * 2, old.open_files] | max }};
  lock: [host]
  preconditions:
    - that: old.editable
      else: "{{ old.file }} does not set worker_connections itself, or leaves worker_rlimit_nofile to another file. Edit them by hand."
    - that: old.connections <= 16384
      else: Each worker may already hold {{ old.connections }} connections. Find out what holds them.
  snapshot:
    - { use: web.save_limits }
  do:
    - use: web.set_limits
      with:
        connections: "{{ [old.connections * 2, at_least] | max }}"
        open_files: "{{ [old.connections * 4, at_least * 2, old.open_files] | max }}"
    - { use: web.reload_nginx }
  validate:
    - { use: validate-site }
  undo:
    - { use: web.restore_limits }
    - { use: web.reload_nginx }
  fingerprint: [{ use: web.read_limits }]
