# shellcheck shell=bash
# The server says who waits, but not always for whom. Whoever they wait for has been idle for at least as long.

source ./client.sh

# Prints the id and the user of each suspect, and whether it has a transaction open. Usage: suspects SCHEMA
suspects() {
    sql "SELECT p.ID, p.USER, IF(t.trx_id IS NULL, 'false', 'true') FROM information_schema.PROCESSLIST p
        LEFT JOIN information_schema.INNODB_TRX t ON t.trx_mysql_thread_id = p.ID
        WHERE p.DB = '$1' AND p.COMMAND = 'Sleep' AND p.TIME >= 5 AND p.TIME + 1 >= (SELECT MAX(w.TIME) $(waiters "$1"))"
}

waiters() {
    echo "FROM information_schema.PROCESSLIST w LEFT JOIN information_schema.INNODB_TRX x ON x.trx_mysql_thread_id = w.ID
        WHERE w.DB = '$1' AND (w.STATE LIKE 'Waiting for%lock' OR x.trx_state <=> 'LOCK WAIT')"
}
