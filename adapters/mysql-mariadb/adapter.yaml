format: 1
adapter: mysql-mariadb
summary: A MariaDB or MySQL server on the host itself
requires: [init.systemd]

commands:
  db.schemas:
    script: [watch-schemas.sh]
    as: root
  db.list_servers:
    script: [list-servers.sh]
    as: reader
  db.activity:
    script: [watch-activity.sh, "{{ schema }}"]
    as: root
    timeout: 45s
  db.status:
    script: [read-status.sh]
    as: root
  db.missing_indexes:
    script: [list-indexes.sh, "{{ schema }}", "{{ prefix }}", "{{ table }}", "{{ index }}"]
    as: root
  db.free_space:
    script: [free-space.sh]
    as: root
  db.save_definition:
    script: [save-definition.sh, "{{ schema }}", "{{ table }}", "{{ id }}"]
    as: root
    by_hand:
      - ["{{ client }}", "{{ schema }}", -e, "SHOW CREATE TABLE {{ table }}"]
    args: &client
      client: { type: db_flavour, from: "{{ database.flavour }}" }
  db.add_stock_index:
    script: [add-index.sh, "{{ schema }}", "{{ prefix }}", "{{ table }}", "{{ index }}"]
    if_interrupted: undo
    as: root
    timeout: 30m
    by_hand:
      - ["{{ client }}", "{{ schema }}", -e, "ALTER TABLE {{ table }} ADD INDEX {{ index }} ({{ columns }}), ALGORITHM=INPLACE, LOCK=NONE"]
    args: *client
  db.drop_stock_index:
    script: [drop-index.sh, "{{ schema }}", "{{ prefix }}", "{{ table }}", "{{ index }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 2m
    by_hand:
      - ["{{ client }}", "{{ schema }}", -e, "ALTER TABLE {{ table }} DROP INDEX {{ index }}"]
    args: *client
  db.find_blocker:
    script: [find-blocker.sh, "{{ schema }}"]
    as: root
  db.end_session:
    script: [end-session.sh, "{{ schema }}", "{{ session }}"]
    as: root
    by_hand: [[mariadb, -e, "KILL CONNECTION {{ session }}"]]
  db.end_idle_sessions:
    script: [end-idle-sessions.sh, "{{ account }}", "{{ seconds }}"]
    as: root
    args: *client
    by_hand:
      - ["{{ client }}", -e, "SELECT CONCAT('KILL ', ID, ';') FROM information_schema.PROCESSLIST WHERE USER = '{{ account }}' AND COMMAND = 'Sleep' AND TIME >= {{ seconds }} AND ID NOT IN (SELECT trx_mysql_thread_id FROM information_schema.INNODB_TRX)"]
  db.binary_logs:
    script: [read-binary-logs.sh]
    as: root
  db.purge_binary_logs:
    script: [purge-binary-logs.sh, "{{ keep_percent }}"]
    as: root
    timeout: 5m
    args: *client
    by_hand:
      - ["{{ client }}", -e, SHOW BINARY LOGS]
      - ["{{ client }}", -e, "PURGE BINARY LOGS TO 'THE-OLDEST-TO-KEEP'"]
  db.restore_numbering:
    script: [restore-numbering.sh, "{{ schema }}", "{{ table }}", "{{ column }}"]
    if_interrupted: rerun
    as: root
    timeout: 2h
    args: *client
    by_hand:
      - ["{{ client }}", "{{ schema }}", -e, "SELECT MAX(`{{ column }}`) INTO @n FROM `{{ table }}`; UPDATE `{{ table }}` SET `{{ column }}` = (@n := @n + 1) WHERE `{{ column }}` = 0"]
      - ["{{ client }}", "{{ schema }}", -e, "ALTER TABLE `{{ table }}` ADD PRIMARY KEY IF NOT EXISTS (`{{ column }}`), MODIFY `{{ column }}` BIGINT UNSIGNED NOT NULL AUTO_INCREMENT"]
  db.size_pool:
    rhai: size-pool.rhai
  db.repair_table:
    script: [repair-table.sh, "{{ schema }}", "{{ table }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 2h
    by_hand:
      - [sh, -c, 'cp -p /var/lib/mysql/"$0"/"$1".* /root', "{{ schema }}", "{{ table }}"]
      - [mariadb, "{{ schema }}", -e, "REPAIR TABLE `{{ table }}`"]

discover:
  role: database-specialist
  after: [linux-systemd]
  steps:
    found: { use: db.list_servers }
  yields:
    host:
      capabilities:
        db.mysql: found.installed
    database:
      rows: "{{ found.servers }}"
      key: local
      name: "{{ row.unit | replace('.service', '') }}"
      facts:
        unit: "{{ row.unit }}"
        flavour: "{{ row.flavour }}"
        running: "{{ row.running }}"
        version: "{{ row.version }}"
        port: "{{ row.port if row.login }}"
        socket: "{{ row.socket if row.login }}"
        max_connections: "{{ row.max_connections if row.login }}"
      # Without a login these come from the option files, which the server may not have read yet.
      inferred:
        port: "{{ row.port }}"
        socket: "{{ row.socket }}"
      capabilities:
        db.admin: row.login
