format: 1
skill: inspect-processes
summary: See which processes hold the CPU, the memory and the disks
role: linux-specialist
target: host
params:
  memory_share: { type: number, default: 0.3, min: 0, max: 1, summary: The share of the memory that makes a program heavy }
  heavy_io: { type: size, default: 5MB, summary: The bytes a second to or from a disk that make a program heavy }
steps:
  load: { use: host.processes }
findings:
  # One that gives way to everything else takes only what is spare.
  process.runaway:
    severity: warning
    rows: &groups "{{ load.groups | sort(attribute='demand') | reverse | list }}"
    where: >-
      (row.role == "other" or (row.role == "runner" and row.processes == 1))
      and ((row.demand >= cpu_share and row.nice < 15 and row.io < heavy_io * 10) or row.memory >= load.memory * memory_share)
    subject: &process { kind: process, name: "{{ row.name }}", user: "{{ row.user }}", busy: "{{ row.demand >= cpu_share }}" }
    say: >-
      {{ row.name }} (process {{ row.pid }}, of user {{ row.user }}{{ " on " ~ row.site if row.site else "" }}, started by {{ row.parent }}
      {{ row.oldest | duration }} ago) uses {{ row.cpu | percent }} of the CPU and {{ row.memory | size }} of the memory.
    otherwise: No process outside the web stack holds the CPU or the memory.

  process.heavy-io:
    severity: warning
    rows: *groups
    where: >-
      row.nice < 15 and (row.role == "archive" and (row.io >= heavy_io or row.demand >= cpu_share or row.blocked >= 1)
      or row.role == "other" and row.io >= heavy_io * 10 and load.io_stall >= 0.1 and row.name is not startingwith("systemd"))
    subject: *process
    say: >-
      {{ row.name }} (process {{ row.pid }}, of user {{ row.user }}{{ " on " ~ row.site if row.site else "" }}, started by {{ row.parent }})
      moves {{ row.io | size }} a second, with {{ row.cpu | percent }} of the CPU. Tasks wait for a disk {{ load.io_stall | percent }} of the time.
    otherwise: No dump or archive job keeps the disks busy.

  process.runners-overlap:
    severity: warning
    rows: *groups
    where: row.role == "runner" and (row.processes > 2 or row.oldest - row.newest > 50) and row.oldest - row.newest >= 2
    subject: { kind: schedule, name: "{{ row.site or row.user }}" }
    say: >-
      {{ row.processes }} cron runners of {{ subject.name }} run at once, and use {{ row.cpu | percent }} of the CPU. The oldest
      began {{ row.oldest | duration }} ago, and the newest {{ row.newest | duration }} ago.
    otherwise: No site has several cron runners at once.

  process.importing:
    severity: warning
    rows: *groups
    where: >-
      row.role == "import" and row.oldest >= 2
      and row.demand + load.groups | selectattr("role", "eq", "database") | sum(attribute="demand") >= cpu_share / 4
    subject: *process
    say: >-
      The job {{ row.name }} (process {{ row.pid }}{{ ", on " ~ row.site if row.site else "" }}) has been importing or exporting for
      {{ row.oldest | duration }}. It uses {{ row.cpu | percent }} of the CPU, and the database
      {{ load.groups | selectattr("role", "eq", "database") | sum(attribute="cpu") | percent }}.
    otherwise: No import or export keeps the host busy.

  process.astray:
    severity: critical
    rows: *groups
    where: row.astray != ""
    subject: { kind: process, name: "{{ row.name }}", site: "{{ row.site or none }}" }
    say: "User {{ row.user }}, who runs a site, also runs {{ row.astray }} (process {{ row.pid }}, for {{ row.oldest | duration }})."
    otherwise: No site's user runs a program from a temporary or deleted file.
