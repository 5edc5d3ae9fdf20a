format: 1
skill: inspect-upstream
summary: Compare where the web server sends PHP with where the pools listen
role: web-specialist
target: site
steps:
  errors: { use: web.upstream_errors, with: { since: "{{ run.since }}" } }
  pools: { use: php.list_pools }
findings:
  # A stopped PHP-FPM closes its sockets too, but its pools still declare them.
  upstream.undeclared:
    severity: critical
    # Where the files name a live socket, nginx may still be running on the files as they were.
    rows: >-
      {{ site.upstreams[:1] if site.upstream_local and not site.upstream_open
      else (errors.failures if errors is defined else [])
        | selectattr("reason", "in", ["missing", "refused"]) | selectattr("at", "ge", run.now)
        | map(attribute="socket") | reject("in", webserver.upstreams) | list }}
    where: row is matching("^(/|127[.]0[.]0[.]1:)") and row not in pools.pools | map(attribute="listen") | list
    subject: { kind: socket, name: "{{ row }}", in_files: "{{ row in site.upstreams }}" }
    when: fpm.running if fpm is defined else pools.masters | selectattr("running") | list | length > 0
    say: "{{ site.name }} sends PHP to {{ subject.name }}, which no pool declares and on which nothing listens."
    otherwise: "{{ site.name }} does not name a socket that a running PHP-FPM lacks."

  upstream.absent:
    severity: info
    rows: "{{ errors.failures }}"
    where: row.reason in ["missing", "refused"]
    subject: { kind: socket, name: "{{ row.socket }}" }
    say: "{{ webserver.name }} found nothing listening on {{ subject.name }} {{ row.count | count('time') }}."

  upstream.denied:
    severity: critical
    rows: "{{ errors.failures }}"
    where: row.reason == "denied" and row.socket in site.upstreams and (fpm is not defined or row.at >= fpm.changed_at)
    subject: { kind: socket, name: "{{ row.socket }}" }
    say: "{{ webserver.name }} is denied permission to connect to {{ subject.name }} (error 13)."
    otherwise: "{{ webserver.name }} has logged no denied connection to PHP."

  upstream.overflowing:
    severity: info
    rows: "{{ errors.failures }}"
    where: row.reason in ["queue-full", "timeout"] and row.socket in site.upstreams
    say: >-
      {{ rows | map(attribute="count") | sum | count("request") }} failed because the queue of {{ row.socket }}
      was full or too slow, which fits a pool with no free worker.
