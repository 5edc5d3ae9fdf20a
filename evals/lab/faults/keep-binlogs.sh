#!/usr/bin/env bash
# The database keeps its binary logs for ever.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside install -d -o mysql /var/log/mysql
own_volume /var/log/mysql size=32m
inside tee /etc/mysql/conf.d/binlog.cnf <<<$'[mysqld]\nlog_bin = /var/log/mysql/mysql-bin\nmax_binlog_size = 4M\nbinlog_format = ROW' >/dev/null
inside systemctl restart mariadb
sql "CREATE TABLE feed (text LONGTEXT); $(printf "INSERT INTO feed VALUES (REPEAT('x', 1000000));%.0s" {1..30})"

report site="$SITE" subject=/var/log/mysql
