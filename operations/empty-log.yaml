format: 1
operation: empty-log
summary: Empty a log that fills a disk, and keep a sample
phrases: [purge log, truncate log]
target: host
risk: R3
role: linux-specialist
requires: [privilege.config_write]
params:
  file: { type: path, summary: "The log, even one that has been deleted and is still open" }
change:
  say: Keep the last 256 KB of {{ file }} in /var/lib/wpdoctor/snapshots/{{ run.id }}, and empty it in place.
  stopgap: Stop whatever writes so much, and have the log rotated.
  do:
    - { use: host.empty_file, with: { file: "{{ file }}" } }
  validate:
    - { use: inspect-disks, only: [disk.full] }
  irreversible: The rest of the log is gone.
