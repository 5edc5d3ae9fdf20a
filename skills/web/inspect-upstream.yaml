format: 1
skill: inspect-upstream
summary: Compare where the web server sends PHP with where the pools listen
role: web-specialist
target: site
requires: [php.fpm]
steps:
  # Older errors are about a configuration that the web server no longer runs on.
  errors: { use: web.upstream_errors, with: { since: "{{ run.since if run.past else [run.since, webserver.changed_at] | max }}" } }
  ping: { use: web.ping_upstream }
  pools: { use: php.list_pools }
  place: { use: web.locate_upstream, when: site.upstream_local and not site.upstream_open }
findings:
  # A stopped PHP-FPM closes its sockets too, but its pools still declare them.
  upstream.undeclared:
    severity: critical
    # Where the files name a live socket, the server may still be running on the files as they were.
    rows: >-
      {{ ping.failures[:1] | selectattr("reason", "in", ["missing", "refused"]) | map(attribute="socket")
      if not site.upstream_open and not ping.answered
      else (errors.failures if errors is defined else [])
        | selectattr("reason", "in", ["missing", "refused"]) | selectattr("at", "ge", run.now)
        | map(attribute="socket") | reject("in", webserver.upstreams) }}
    where: row is matching("^(/|127[.]0[.]0[.]1:)") and row not in pools.pools | map(attribute="listen")
    subject:
      kind: socket
      name: "{{ row }}"
      in_files: "{{ row in site.upstreams }}"
      obstacle: '{{ place.obstacle | default("") if place is defined else "" }}'
      # A site keeps its link to a pool that has been removed.
      pool_gone: '{{ pool is defined and pool.key not in services.pool | map(attribute="key") }}'
    when: fpm.running if fpm is defined and not subject.pool_gone else pools.masters | selectattr("running") | length > 0
    say: "{{ site.name }} sends PHP to {{ subject.name }}, which no pool declares and on which nothing listens."
    otherwise: "{{ site.name }} does not name a socket that a running PHP-FPM lacks."

  upstream.absent:
    severity: info
    rows: "{{ errors.failures }}"
    where: row.reason in ["missing", "refused"] and (row.socket in site.upstreams or row.at >= run.now)
    subject: { kind: socket, name: "{{ row.socket }}" }
    say: "{{ webserver.name }} found nothing listening on {{ subject.name }} {{ row.count | count('time') }}."

  # Only the log shows a denial by a security module, and only the ping one that no request has met.
  upstream.denied:
    severity: critical
    rows: >-
      {{ ping.failures if ping is defined and not ping.answered and "denied" in ping.failures | map(attribute="reason")
      else errors.failures | selectattr("at", "ge", run.now) }}
    where: row.reason == "denied" and row.socket in site.upstreams
    subject: { kind: socket, name: "{{ row.socket }}" }
    say: "{{ webserver.name }} is denied permission to connect to {{ subject.name }} (error 13)."
    otherwise: "{{ webserver.name }} is not denied a connection to PHP."

  upstream.overflowing:
    severity: info
    rows: "{{ errors.failures }}"
    where: row.reason in ["queue-full", "timeout"] and row.socket in site.upstreams
    say: >-
      {{ rows | sum(attribute="count") | count("request") }} failed because the queue of {{ row.socket }}
      was full or too slow, which fits a pool with no free worker.
