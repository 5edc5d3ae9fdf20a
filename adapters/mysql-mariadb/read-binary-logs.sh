#!/bin/bash
source ./client.sh

require_connection
fields kept="$(sql "SELECT IF(@@log_bin, 'true', 'false')")" \
    replicas="$(sql "SELECT COUNT(*) FROM information_schema.PROCESSLIST WHERE COMMAND LIKE 'Binlog Dump%'")"
