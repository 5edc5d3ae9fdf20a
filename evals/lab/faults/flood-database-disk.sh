#!/usr/bin/env bash
# A plugin's log has filled the database's volume, and the server can't start.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
# A copy of the large table would only cost time.
sql "TRUNCATE ${PREFIX}postmeta"
inside mariadb --execute='TRUNCATE shop.wp_postmeta'
inside systemctl stop mariadb
own_volume /var/lib/mysql "size=$(($(inside du --summarize --block-size=1M /var/lib/mysql | cut -f 1) + 130))m"
inside systemctl start mariadb
inside chmod 755 /var/lib/mysql
log=/var/lib/mysql/php.log
inside install -o "$PHP_USER" -m 644 /dev/null "$log"
flood_log "$log" 1
inside systemctl stop mariadb
inside sh -c "while tail -c 4M $log | tail -n +2 >/tmp/lines && cat /tmp/lines >>$log; do :; done" 2>/dev/null
! inside systemctl start mariadb 2>/dev/null || die "mariadb started despite the fault"
await_status 500

report site="$SITE" subject="$log"
