format: 1
skill: inspect-memory-kills
summary: See whether the kernel has killed anything for lack of memory
role: linux-specialist
target: host
steps:
  kernel: { use: host.kernel_log }
findings:
  memory.killed:
    severity: warning
    rows: "{{ kernel.kills }}"
    subject: { kind: process, name: "{{ kernel.kills[-1].hog }}" }
    say: >-
      The kernel ran out of memory and killed {{ rows | map(attribute="victim") | unique | join(", ") }}, last at {{ rows[-1].at | time }}.
      Most memory was then held by {{ subject.name }}{{ ": " ~ rows[-1].bytes | size if rows[-1].bytes else "" }}.
    otherwise: The kernel has killed nothing for lack of memory.

  memory.killed-database:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.victim is matching("^(mariadbd|mysqld)")
    say: The kernel killed the database at {{ row.at | time }}.

  memory.killed-worker:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.victim is matching("^php")
    say: The kernel killed a process of PHP-FPM at {{ row.at | time }}.

  memory.stopped-php:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.victim is matching("^php") and (run.past or services.fpm | rejectattr("running") | length > 0)
    say: PHP-FPM failed after the kernel killed one of its processes.

  memory.killed-redis:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.victim is matching("^(redis|valkey)")
    say: The kernel killed Redis at {{ row.at | time }}.

  memory.held-by-php:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.hog is matching("^php-fpm")
    say: PHP-FPM's workers held most memory at {{ row.at | time }}.

  memory.held-by-redis:
    severity: info
    rows: "{{ kernel.kills }}"
    where: row.hog is matching("^(redis|valkey)")
    say: Redis held most memory at {{ row.at | time }}.
