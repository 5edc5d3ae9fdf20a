format: 1
operation: point-site-at-pool
summary: Point a site's virtual host at the socket of its pool
target: site
risk: R2
role: web-specialist
requires: [web.supported, php.fpm, privilege.config_write, privilege.service_restart]
discover: [wordpress-wpcli]
steps:
  upstream: { use: web.locate_upstream }
  check: { use: web.check_config }
change:
  # A site keeps its link to a pool that has been removed.
  when: pool.listen not in site.upstreams or pool.key not in services.pool | map(attribute="key")
  say: >-
    In {{ upstream.file }}, replace {{ upstream.written }} with {{ pool.listen }}, the socket of pool {{ pool.name }}
    (user {{ pool.user }}), then reload {{ webserver.name }}.{{
    " This also moves " ~ upstream.shared_with | join(", ") ~ "." if upstream.shared_with else "" }}
  diff:
    - rows: "{{ upstream.passes }}"
      file: "{{ upstream.file }}"
      line: "{{ row.line }}"
      before: "{{ row.text }}"
      after: "{{ row.text | replace(upstream.written, ('unix:' if pool.listen is matching('^/') else '') ~ pool.listen) }}"
  lock: [webserver]
  preconditions:
    - that: pool.key in services.pool | map(attribute="key")
      else: Pool {{ pool.name }} is gone from PHP-FPM's configuration, so there is no socket to point {{ site.name }} at.
    - that: upstream.obstacle is not defined
      else: "{{ upstream.obstacle }}."
    - that: site.served_by != "apache" or (upstream.written is matching("^unix:")) == (pool.listen is matching("^/"))
      else: Apache spells a port and a socket file differently, so edit {{ upstream.file }} by hand.
    - that: site.upstream_local and not site.upstream_open
      else: Something other than pool {{ pool.name }} may be serving {{ upstream.written }}.
    - that: fpm.running
      else: "{{ fpm.unit }} is not running. Run start-php-fpm first."
    - that: pool.listening
      else: Nothing listens on {{ pool.listen }} either. {{ fpm.unit }} may not have been reloaded since an edit.
    - that: webserver.running
      else: "{{ webserver.unit }} is not running."
    - that: check.obstacle is not defined
      else: "{{ check.obstacle }}."
    - that: check.rejected is not defined
      else: "{{ webserver.name }} can't be reloaded, because it rejects {{ check.rejected }}. Correct that first."
    # The other sites' code would run as this pool's user.
    - that: >-
        services.site | selectattr("name", "in", upstream.shared_with) | selectattr("owner", "eq", site.owner) | length
        == upstream.shared_with | length
      else: The same line serves {{ upstream.shared_with | join(", ") }}, which may belong to another user. Edit {{ upstream.file }} by hand.
  snapshot:
    - use: web.save_upstream
      with: &copy { file: "{{ upstream.file }}" }
  do:
    - use: web.set_upstream
      with: { file: "{{ upstream.file }}", lines: "{{ upstream.lines }}", written: "{{ upstream.written }}" }
    - { use: web.reload }
  validate:
    - { use: validate-site }
  undo:
    - { use: web.restore_upstream, with: *copy }
    - { use: web.reload }
