format: 1
skill: inspect-memory
summary: See whether the memory is enough for what may run
role: linux-specialist
target: host
params:
  low_memory: { type: number, default: 0.08, min: 0, max: 1, summary: The share of the memory that must stay available }
steps:
  load: { use: host.processes }
  limits: { use: php.commit_memory, with: { pools: "{{ services.pool }}", workers: "{{ load.pools }}" } }
findings:
  # Free memory says nothing, since the kernel lends it to the page cache.
  memory.low:
    severity: warning
    standalone: true
    when: load.available < load.memory * low_memory
    say: Only {{ load.available | size }} of {{ load.memory | size }} is available, and {{ load.swapped | size }} is swapped out.

  memory.overcommitted:
    severity: warning
    subject: { kind: limit, name: "{{ limits.pools[0].name }}" }
    when: limits.total > load.memory
    say: >-
      With every worker busy the pools would take {{ limits.total | size }}, and the host has {{ load.memory | size }}. Pool
      {{ subject.name }} allows {{ limits.pools[0].workers }} workers, each with {{ limits.pools[0].each | size }} of its own.
    otherwise: The pools fit in the memory, even with every worker busy.

  memory.site-share:
    severity: info
    heading: Memory by site
    rows: "{{ (load.sites | sort(attribute='memory') | reverse | list)[:5] }}"
    where: row.memory >= load.memory / 100
    subject: { kind: user, name: "{{ row.name }}" }
    share: "{{ row.memory / load.memory }}"
    say: "{{ row.name }} holds {{ row.memory | size }}: {{ (row.memory / load.memory) | percent }} of the memory."
