format: 1
adapter: linux-health
summary: The reads that show what a Linux host lacks, and what has happened to it
requires: [init.systemd]

commands:
  host.disks:
    script: [read-disks.sh]
    as: reader
    timeout: 45s
  host.judge_disks:
    rhai: judge-disks.rhai
  host.weigh_disks:
    script: [weigh-disks.sh, "{{ mounts }}"]
    as: root
    timeout: 1m
  host.large_logs:
    script: [list-large-logs.sh]
    as: root
    timeout: 45s
  host.kernel_log:
    script: [read-kernel-log.sh, "{{ since }}", "{{ until }}"]
    as: root
  host.unit_log:
    script: [read-unit-log.sh, "{{ unit }}", "{{ since }}", "{{ until }}"]
    as: root
  host.changes:
    script: [list-changes.sh, "{{ since }}", "{{ until }}"]
    as: reader
  host.mail_queue:
    script: [read-mail-queue.sh, "{{ since }}"]
    as: root
  host.firewall:
    script: [read-firewall.sh, "{{ port }}"]
    as: root
