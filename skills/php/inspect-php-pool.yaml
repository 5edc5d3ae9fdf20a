format: 1
skill: inspect-php-pool
summary: See whether the site's pool has workers to spare
role: php-specialist
target: site
requires: [php.fpm]
params:
  settle: { type: duration, default: 3s, summary: How long a restart or reload may itself cause errors }
steps:
  load:
    use: php.watch_pool
    when: fpm.running and pool.key in services.pool | map(attribute="key")
  log: { use: php.log, after: [load] }
  errors: { use: web.upstream_errors, when: run.past or fpm.running, after: [load] }
findings:
  # Touching the limit is harmless. It matters when requests queue now, or failed for it earlier.
  pool.exhausted:
    severity: critical
    subject: &pool { kind: pool, name: "{{ pool.name }}" }
    when: >-
      errors.failures | selectattr("reason", "in", ["queue-full", "timeout"]) | length > 0 and log.limit_hits | length > 0
      if run.past else fpm.running and site.upstream_open and (
        load.samples | selectattr("busy", "ge", pool.max_children) | selectattr("queued") | length * 2 > load.samples | length
        or (errors.failures | selectattr("reason", "in", ["queue-full", "timeout"])
              | selectattr("at", "gt", fpm.changed_at + settle) | length > 0
            and (errors.failures | selectattr("reason", "eq", "queue-full") | length > 0 or log.limit_hits | length > 0))
      )
    say: >-
      Pool {{ pool.name }} ran out of workers (pm.max_children = {{ pool.max_children }}){{ "" if run.past else
      ": all are busy, and up to " ~ load.samples | map(attribute="queued") | max | count("request waits", "requests wait")
      if load.busy >= pool.max_children * 0.8 else " earlier, and has some to spare now" }}.
    otherwise: Pool {{ pool.name }} has not kept requests waiting for a worker.

  pool.limit-logged:
    severity: info
    rows: "{{ log.limit_hits }}"
    subject: *pool
    say: PHP-FPM logged that pool {{ pool.name }} reached pm.max_children {{ row.count | count("time") }}, last at {{ row.at | time }}.

  pool.not-listening:
    severity: warning
    standalone: true
    subject: *pool
    when: fpm.running and not load.listening and not site.upstream_open
    say: >-
      {{ fpm.unit }} runs, but nothing listens on {{ pool.listen }}, which pool {{ pool.name }} declares.
      The socket was deleted, or PHP-FPM was not restarted after an edit.
