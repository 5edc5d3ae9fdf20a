#!/bin/bash
# Usage: end-idle-sessions.sh ACCOUNT SECONDS
source ./client.sh

require_connection
sessions=$(sql "SELECT ID FROM information_schema.PROCESSLIST WHERE USER = '$1' AND COMMAND = 'Sleep' AND TIME >= $2
    AND ID NOT IN (SELECT trx_mysql_thread_id FROM information_schema.INNODB_TRX)")
[[ $sessions ]] || die "$1 has no connection that has been idle for $2 s outside a transaction"
# One that has closed meanwhile is no failure.
sql "$(for session in $sessions; do echo "KILL CONNECTION $session;"; done)" --force
