format: 1
adapter: backups
summary: The dumps and archives on a host, whichever tool made them, and WPDoctor's own

commands:
  backup.inspect:
    args: &site { domain: { type: domain, from: "{{ site.name }}" } }
    script: [inspect-backups.sh, "{{ domain }}"]
    as: root
    timeout: 90s
  backup.list:
    args: *site
    script: [list-backups.sh, "{{ domain }}", "{{ name }}"]
    as: root
    timeout: 2m
  backup.keep_dump:
    args: *site
    script: [keep-dump.sh, "{{ domain }}", "{{ id }}"]
    as: root
    timeout: 1h
    by_hand: [[mariadb-dump, --single-transaction, "--result-file=/root/{{ domain }}-{{ id }}.sql", "{{ site.db_name }}"]]
  backup.make:
    args: *site
    script: [make-backup.sh, "{{ domain }}", "{{ id }}", "{{ keep }}"]
    if_interrupted: rerun
    as: root
    timeout: 4h
    by_hand:
      - [mariadb-dump, --single-transaction, "--result-file=/root/{{ domain }}-{{ id }}.sql", "{{ site.db_name }}"]
      - [tar, -czf, "/root/{{ domain }}-{{ id }}.tar.gz", "{{ site.real_path }}"]
  backup.stage_restore:
    args: *site
    script: [stage-restore.sh, "{{ domain }}", "{{ id }}", "{{ name }}"]
    as: root
    timeout: 4h
    by_hand: [[tar, -xzf, "/var/backups/wpdoctor/{{ domain }}/{{ name }}/files.tar.gz", "--one-top-level=/root/{{ domain }}-{{ name }}"]]
  backup.load_dump:
    args: *site
    script: [load-dump.sh, "{{ domain }}", "{{ source }}", "{{ name }}"]
    if_interrupted: rerun
    as: root
    timeout: 4h
    by_hand:
      - - sh
        - -c
        - gzip -dc "$0" | mariadb "$1"
        - "{{ '/var/backups/wpdoctor/' ~ domain ~ '/' ~ name ~ '/database' if source == 'backup' else '/var/lib/wpdoctor/snapshots/' ~ name ~ '/' ~ domain }}.sql.gz"
        - "{{ site.db_name }}"
  backup.prove:
    args: *site
    script: [prove-dump.sh, "{{ domain }}", "{{ id }}", "{{ dump_file }}"]
    if_interrupted: rerun
    as: root
    timeout: 4h
    by_hand: ["Load {{ dump_file }} into an empty database, as a user who has no other"]
  backup.proof:
    args: *site
    script: [read-proof.sh, "{{ domain }}", "{{ id }}"]
    as: root
  backup.drop_scratch:
    args: *site
    script: [drop-scratch.sh, "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 10m
    by_hand: [Drop that database and its user]
