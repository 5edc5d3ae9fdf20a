format: 1
adapter: linux-load
summary: Who uses a Linux host's CPU, memory and disks

commands:
  host.processes:
    script: [watch-processes.sh]
    as: root
    timeout: 45s
  php.commit_memory:
    rhai: commit-memory.rhai
