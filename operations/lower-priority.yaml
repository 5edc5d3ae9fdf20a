format: 1
operation: lower-priority
summary: Let a heavy program have only the CPU and the disk that the sites leave
target: host
risk: R1
role: linux-specialist
requires: [privilege.config_write]
params:
  program: { type: program_name, summary: The name of the program or its script }
  user: { type: program_name, summary: Whose it is }
change:
  say: Give the processes of {{ program }} that {{ user }} runs, and the rest of their job, the lowest priority. They go on running.
  stopgap: Find out why it runs, and have it start with a low priority or off peak.
  do:
    - { use: host.set_priority, with: { program: "{{ program }}", user: "{{ user }}", nice: 19 } }
  validate:
    - { use: inspect-processes, only: [process.runaway, process.heavy-io] }
  undo:
    - { use: host.set_priority, with: { program: "{{ program }}", user: "{{ user }}", nice: 0 } }
