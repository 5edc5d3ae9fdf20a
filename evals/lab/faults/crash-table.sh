#!/usr/bin/env bash
# A MyISAM table's index was damaged, and is not repaired by itself.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
table=$(pick posts options)
table=$PREFIX$table
sql "ALTER TABLE $table ENGINE = MyISAM; FLUSH TABLES"
inside tee /etc/mysql/conf.d/recovery.cnf <<<$'[mysqld]\nmyisam_recover_options = OFF' >/dev/null
inside systemctl stop mariadb
# The low bits of the header's flags say that the table has crashed.
printf '\002' | inside dd of="/var/lib/mysql/$DB/$table.MYI" bs=1 seek=26 conv=notrunc status=none
inside systemctl start mariadb
visit_site

report site="$SITE" subject="$table"
