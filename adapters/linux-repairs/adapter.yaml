format: 1
adapter: linux-repairs
summary: Frees a host's disks and its CPUs, and runs what an admin has typed

commands:
  host.set_priority:
    script: [set-priority.sh, "{{ program }}", "{{ user }}", "{{ nice }}"]
    if_interrupted: rerun
    as: root
    by_hand: [[sh, -c, 'renice "$2" -p $(pgrep -U "$1" -f "$0")', "{{ program }}", "{{ user }}", "{{ nice }}"]]
  host.empty_file:
    script: [empty-file.sh, "{{ file }}", "{{ id }}"]
    as: root
    timeout: 5m
    by_hand: [[truncate, --no-create, --size=0, "{{ file }}"]]
  host.expire_files:
    script: [expire-files.sh, "{{ folder }}", "{{ days }}"]
    if_interrupted: rerun
    as: root
    timeout: 1h
    by_hand: [[find, "{{ folder }}", -xdev, -type, f, "!", -user, root, -mtime, "+{{ days }}", -delete]]
  # No dispatcher offers this.
  host.run_shell:
    run: [sh, -c, "{{ command }}"]
    as: root-itself
    timeout: 10m
