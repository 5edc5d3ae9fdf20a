format: 1
operation: expire-temporary-files
summary: Delete old temporary files and sessions
target: host
risk: R3
role: linux-specialist
requires: [privilege.config_write]
params:
  folder: { type: path, summary: A folder of temporary files or sessions }
  days: { type: integer, default: 2, min: 1, summary: Files that were used more recently are kept }
change:
  say: Delete the files in {{ folder }} that have not been used for {{ days | count("day") }}, are not open, and are not root's.
  stopgap: Repair the clean-up that should have removed them.
  do:
    - { use: host.expire_files, with: { folder: "{{ folder }}", days: "{{ days }}" } }
  validate:
    - { use: inspect-disks, only: [disk.full, disk.no-inodes] }
  irreversible: The files are gone.
