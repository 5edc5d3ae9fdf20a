#!/bin/bash
source ../../backups/dumps.sh
source ../for-php.sh

# Only the database's image has a client. The password goes through a pipe, and the client runs as nobody.
as_client() {
    [[ $DB_BOX ]] || die "the database of $DOMAIN is in no container of its project, so it can't be dumped; --set dump=false goes on without"
    printf '%s\n' "$2" | docker exec --interactive --user 65534:65534 "$DB_BOX" timeout -s KILL 3500 nice -n 10 sh -c '
        IFS= read -r MYSQL_PWD && export MYSQL_PWD
        exec "$(command -v mariadb-dump || command -v mysqldump)" "$@"' sh --no-defaults --default-character-set=utf8mb4 \
        --max-allowed-packet=1G "${@:4}"
}

source ../../backups/keep-dump.sh
