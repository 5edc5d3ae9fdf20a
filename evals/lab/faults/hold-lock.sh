#!/usr/bin/env bash
# A forgotten session holds a lock that every request needs.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
table=${PREFIX}options
case $(pick table-lock row-lock waiting-alter) in
table-lock) hold_session "LOCK TABLES $table WRITE" ;;
row-lock)
    add_plugin "$PLUGIN" <<<"\$GLOBALS['wpdb']->query( \"UPDATE $table SET option_value = RAND() WHERE option_name = 'blogdescription'\" );"
    hold_session "BEGIN; SELECT option_id FROM $table WHERE option_name = 'blogdescription' FOR UPDATE"
    ;;
waiting-alter)
    hold_session "BEGIN; SELECT COUNT(1) FROM $table"
    hold_session "ALTER TABLE $table ADD COLUMN note TEXT"
    ;;
esac
overwhelm 3 /

report site="$SITE" subject="$table"
