#!/bin/bash
# Describes the host's MariaDB or MySQL server: by asking it, or else from its program and option files.
source ./client.sh
source ../lib/awk.sh
source ../lib/systemd.sh

# Prints PORT and SOCKET, or nothing if a file that could set them can't be read.
read_option_files() {
    run_awk '
    function read_file(file, depth,    status, line, lines, count, n, section, name, files, found, i) {
        while ((status = (getline line < file)) > 0) lines[++count] = trim(line)
        close(file)
        if (status < 0 || depth > 5) exit
        for (n = 1; n <= count; n++) {
            line = lines[n]
            if (line ~ /^!include/) {
                name = line ~ /^!includedir/ ? "/*.cnf" : ""
                sub(/^[^ \t]+[ \t]+/, "", line)
                found = expand(line name, files)
                for (i = 1; i <= found; i++) read_file(files[i], depth + 1)
            } else if (line ~ /^\[/) {
                section = tolower(line)
            } else if (section ~ /^\[(mysqld|server|mariadbd?|client-server)\]/ && line ~ /^(port|socket)[ \t]*=/) {
                name = line ~ /^port/ ? "port" : "socket"
                gsub(/^[^=]*=[ \t]*|[ \t]*#.*|["\047]/, "", line)
                option[name] = line
            }
        }
    }

    BEGIN {
        option["port"] = 3306
        for (i = 1; i < ARGC; i++) if (expand(ARGV[i], main)) read_file(main[1], 0)
        if (option["port"] ~ /^[0-9]+$/) print option["port"], option["socket"]
    }' "$@" 2>/dev/null || true
}

chosen=
units=$(installed_units mariadb.service mysql.service mysqld.service)
for unit in $units; do
    load_unit "$unit"
    [[ $chosen && ${UNIT[running]} == false ]] || chosen=$unit
done
fields installed="$(truth test -n "$chosen")"
[[ $chosen ]] || exit 0

[[ $chosen == "$unit" ]] || load_unit "$chosen"
login=false version='' port='' socket='' connections=''
if [[ ${UNIT[running]} == true ]] && ((EUID == 0)) && connect &&
    IFS=$'\t' read -r -t 5 version port socket connections < <(
        CLIENT=(timeout 4 "${CLIENT[@]}")
        sql 'SELECT @@version, @@port, @@socket, @@max_connections'
    ); then
    login=true
else
    files=(/etc/my.cnf /etc/mysql/my.cnf)
    [[ ! ${UNIT[ExecStart]-} =~ --defaults-file=(/[^ ]+) ]] || files=("${BASH_REMATCH[1]}")
    read -r port socket < <(read_option_files "${files[@]}") || true
    # Debian and Ubuntu build this in, and leave it out of the files.
    [[ $socket || ! $port || ! -f /etc/debian_version ]] || socket=/run/mysqld/mysqld.sock
    program=$(command -v mariadbd || command -v mysqld) || true
    [[ ! ${UNIT[ExecStart]-} =~ path=(/[^ ]*/(mysqld|mariadbd))\  ]] || program=${BASH_REMATCH[1]}
    [[ ! $program ]] || version=$(timeout 3 "$program" --no-defaults --version | sed -n 's/.* Ver \([^ ]*\).*/\1/p') || true
fi

flavour=mysql
[[ ${version,,}$chosen != *mariadb* ]] || flavour=mariadb
[[ $socket != /* ]] || socket=$(readlink -m -- "$socket")
item servers unit="$chosen" flavour="$flavour" running="${UNIT[running]}" login="$login" version="$version" \
    port="$port" socket="$socket" max_connections="$connections"
