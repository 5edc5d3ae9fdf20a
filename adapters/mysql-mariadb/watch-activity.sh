#!/bin/bash
# Samples what the server is doing in one schema, and groups the statements by shape.
# Usage: watch-activity.sh SCHEMA
#
# The slow log and performance_schema are usually off, so this asks the process list. A site's
# statement is never run again, not even under EXPLAIN: the server is asked for the plan of the
# connection that is running it.
source ./client.sh
source ./shapes.sh
source ../lib/awk.sh

require_connection
[[ $(sql "SELECT 1 FROM information_schema.SCHEMATA WHERE SCHEMA_NAME = '$1'") ]] || die "the server has no schema $1"

explain='EXPLAIN FORMAT=TRADITIONAL FOR CONNECTION'
[[ $(sql 'SELECT @@version') != *MariaDB* ]] || explain='SHOW EXPLAIN FOR'

running="SELECT 'running', p.ID, p.TIME, p.STATE LIKE 'Waiting for%lock' OR t.trx_state <=> 'LOCK WAIT', LEFT(p.INFO, 4000)
    FROM information_schema.PROCESSLIST p LEFT JOIN information_schema.INNODB_TRX t ON t.trx_mysql_thread_id = p.ID
    WHERE p.DB = '$1' AND p.INFO IS NOT NULL ORDER BY p.TIME DESC, p.ID DESC LIMIT 200"

oldest_transaction="SELECT 'transaction', p.ID, TIMESTAMPDIFF(SECOND, t.trx_started, NOW())
    FROM information_schema.INNODB_TRX t JOIN information_schema.PROCESSLIST p ON p.ID = t.trx_mysql_thread_id
    WHERE p.DB = '$1' AND t.trx_state = 'RUNNING' ORDER BY t.trx_started LIMIT 1"

samples() {
    local sample sessions id plans
    for ((sample = 0; sample < 10; sample++)); do
        sessions=$(sql "$running")
        printf 'sample\n%s\n' "$sessions"
        plans=
        # The statement is read again after its plan, in case the connection has moved on.
        for id in $(printf '%s\n' "$sessions" | awk -F '\t' '$4 != 1 && ++n <= 3 { print $2 }'); do
            plans+="SELECT 'plan', $id;"$'\n'"$explain $id;"$'\n'
            plans+="SELECT 'still', ID, LEFT(INFO, 4000) FROM information_schema.PROCESSLIST WHERE ID = $id;"$'\n'
        done
        # A statement that has ended meanwhile gives an error, and no plan.
        [[ ! $plans ]] || sql "$plans" --force 2>/dev/null || true
        sleep 0.2
    done
    sql "$oldest_transaction"
}

samples | run_awk "$SHAPE_FUNCTIONS"'
BEGIN { FS = "\t" }

$1 == "sample" { samples++ }
$1 == "running" {
    shape = shape_now[$2] = shape_of($5)
    active++
    if ($4 == 1) {
        table = first_table(shape)
        waiting[table]++
        if ($3 + 0 > longest_wait[table]) longest_wait[table] = $3 + 0
    } else {
        seen[shape]++
        if (!((shape, $2) in ran)) { ran[shape, $2]; sessions[shape]++ }
    }
}

# Of the steps of a plan, the one that examines most rows is kept. MySQL has two more columns than MariaDB.
$1 == "plan" { most = 0 }
$1 ~ /^[0-9]+$/ && $3 !~ /^</ {
    rows = (NF >= 12 ? $10 : $9) + 0
    if (rows > most) { most = rows; alias = $3; access = NF >= 12 ? $5 : $4 }
}
$1 == "still" && most && (shape = shape_of($3)) == shape_now[$2] && most > examined[shape] {
    examined[shape] = most
    alias_of[shape] = alias
    access_of[shape] = access
}
$1 == "transaction" { printf "{\"oldest_transaction\":%s,\"oldest_transaction_age\":%d}\n", $2, $3 }

function print_query(shape,    table, columns, column) {
    table = table_behind(alias_of[shape], shape)
    printf "{\"queries\":{\"shape\":%s,\"running\":%.2f,\"sightings\":%d,\"sessions\":%d", \
        json(substr(shape, 1, 300)), seen[shape] / samples, seen[shape], sessions[shape]
    if (table != "") printf ",\"table\":%s,\"examined\":%s,\"access\":%s", json(table), whole(examined[shape]), json(access_of[shape])
    print "}}"
    if (table == "" || access_of[shape] !~ /^(ALL|index)$/) return
    compared_columns(alias_of[shape], shape, columns)
    for (column in columns) printf "{\"scanned_for\":%s}\n", json(table "." column)
}

END {
    printf "{\"samples\":%d,\"running\":%.2f}\n", samples, (samples ? active / samples : 0)
    for (table in waiting)
        printf "{\"lock_waits\":{\"table\":%s,\"waiting\":%.2f,\"longest\":%d}}\n", json(table), waiting[table] / samples, longest_wait[table]
    for (printed = 0; printed < 20; printed++) {
        top = 0
        for (shape in seen) if (seen[shape] > top) { top = seen[shape]; commonest = shape }
        if (!top) break
        print_query(commonest)
        delete seen[commonest]
    }
}'
