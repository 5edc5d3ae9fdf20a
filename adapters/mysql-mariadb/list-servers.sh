#!/bin/bash
# Describes the host's MariaDB or MySQL server. What needs a login is left out if there is none.
source ./client.sh
source ../lib/systemd.sh

units=$(installed_units mariadb.service mysql.service mysqld.service)
chosen=
for unit in $units; do
    load_unit "$unit"
    [[ $chosen && ${UNIT[running]} == false ]] || chosen=$unit
done
fields installed="$(truth test -n "$chosen")"
[[ $chosen ]] || exit 0

load_unit "$chosen"
login=false
if [[ ${UNIT[running]} == true ]] && ((EUID == 0)) && connect; then
    login=true
    IFS=$'\t' read -r version port socket connections < <(sql 'SELECT @@version, @@port, @@socket, @@max_connections')
fi
item servers unit="$chosen" running="${UNIT[running]}" login="$login" version="${version-}" port="${port-}" \
    socket="${socket-}" max_connections="${connections-}"
