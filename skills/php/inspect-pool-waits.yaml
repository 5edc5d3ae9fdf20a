format: 1
skill: inspect-pool-waits
summary: See what the pool's workers are waiting for
role: php-specialist
target: site
requires: [php.fpm]
params:
  wait_share: { type: number, default: 0.4, min: 0, max: 1, summary: The share of the busy workers that must wait for one thing }
  service_ports: { type: [integer], default: [3306, 6379, 11211], summary: "The ports of databases and caches, which have checks of their own" }
steps:
  load: { use: php.watch_pool, when: fpm.running }
  waits: { use: php.watch_waits, when: load.busy > 0.5 }
  # It shows which plugin makes the call, without making it.
  rehearsal:
    use: wp.rehearse
    when: waits.locks | length > 0 or waits.peers | rejectattr("port", "in", service_ports) | length > 0
findings:
  pool.waits-outside:
    severity: critical
    rows: &peers "{{ waits.peers if load.busy > 0.5 else [] }}"
    where: row.port not in service_ports + [site.db_port | default(0)] and not (row.own and row.port in [80, 443, site.port])
    subject:
      kind: peer
      name: "{{ (waits.peers | rejectattr('port', 'in', service_ports) | first).name }}"
    when: &held rows | length > 0 and rows | sum(attribute="workers") >= [0.8, load.busy * wait_share] | max
    say: >-
      {{ rows | sum(attribute="workers") | round | count("worker") }} of pool {{ pool.name }} wait on a connection to {{ row.name }}.
    otherwise: The workers are not waiting on another server.

  pool.waits-for-itself:
    severity: critical
    rows: *peers
    where: row.own and row.port in [80, 443, site.port]
    when: *held
    say: >-
      {{ rows | sum(attribute="workers") | round | count("worker") }} of pool {{ pool.name }} wait on a request to this
      host's own web server, {{ row.name }}.
    otherwise: The workers are not waiting on their own site.

  pool.waits-for-session:
    severity: critical
    rows: "{{ waits.locks if load.busy > 0.5 else [] }}"
    where: row.name is matching("/sess_")
    when: *held
    say: "{{ row.workers | round | count('worker') }} of pool {{ pool.name }} wait for the lock on a session's file, {{ row.name }}."
    otherwise: The workers are not waiting for a session.

  pool.waits-for-file:
    severity: warning
    standalone: true
    rows: "{{ waits.locks if load.busy > 0.5 else [] }}"
    where: row.name is not matching("/sess_")
    when: *held
    say: "{{ row.workers | round | count('worker') }} of pool {{ pool.name }} wait for a lock on {{ row.name }}."

  pool.neighbour-busy:
    severity: critical
    rows: "{{ services.site if load.busy > 0.5 else [] }}"
    where: >-
      not (site.real_path ~ "/") is startingwith(row.real_path ~ "/") and load.busy >= pool.max_children * 0.6
      and waits.folders | selectattr("name", "startingwith", row.real_path ~ "/") | sum(attribute="workers") > load.busy * 0.55
    subject: { kind: neighbour, name: "{{ row.name }}" }
    say: Most workers of pool {{ pool.name }} are running {{ row.name }}, which shares it with {{ site.name }}.
    otherwise: No other site occupies pool {{ pool.name }}.

  site.calls-out:
    severity: info
    rows: "{{ rehearsal.calls }}"
    where: row.what == "request" and row.host not in [site.name, "localhost", "127.0.0.1"] + site.aliases
    subject:
      kind: peer
      name: "{{ waits.peers | rejectattr('port', 'in', service_ports) | map(attribute='name') | first | default(row.host) }}"
      # The plugin's path, if only one makes such calls.
      caller: &caller >-
        {{ row.file | capture("^(.+?/(?:plugins/[^/]+|mu-plugins/[^/]+[.]php))(?:/|$)") | default("")
        if rows | map(attribute="file") | unique | length == 1 else "" }}
    say: "{{ row.file }} waits for a request to {{ row.host }} while the page is built."

  site.calls-itself:
    severity: info
    rows: "{{ rehearsal.calls }}"
    where: row.what == "request" and row.host in [site.name, "localhost", "127.0.0.1"] + site.aliases
    subject: { kind: site, name: "{{ site.name }}", caller: *caller }
    say: "{{ row.file }} waits for a request to its own site while the page is built."

  site.starts-session:
    severity: info
    rows: "{{ rehearsal.calls }}"
    where: row.what == "session"
    subject: { kind: site, name: "{{ site.name }}", caller: *caller }
    say: "{{ row.file }} starts a session while the page is built."
