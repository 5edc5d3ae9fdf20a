format: 1
skill: validate-php-pool
summary: Check that the pool has free workers again
role: reviewer
target: pool
requires: [php.fpm]
steps:
  load:
    use: php.watch_pool
    repeat:
      times: 4
      every: 1s
      until: load.samples | selectattr("busy", "ge", pool.max_children) | length * 2 <= load.samples | length
findings:
  pool.still-full:
    severity: critical
    rows: "{{ load.samples }}"
    where: row.busy >= pool.max_children and row.queued > 0
    when: rows | length * 2 > load.samples | length
    say: All {{ pool.max_children }} workers of pool {{ pool.name }} are still busy, and requests still wait.

  pool.relieved:
    severity: info
    when: load.busy < pool.max_children * 0.8
    say: Pool {{ pool.name }} keeps {{ load.busy | round(1) }} of its {{ pool.max_children }} workers busy.
