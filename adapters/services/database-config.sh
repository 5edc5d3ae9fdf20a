# shellcheck shell=bash
# Runs a database server's own test of its configuration. Its words are left out, since they can quote a secret.

source ../lib/base.sh

# Any other kind of unit passes. Usage: database_config_passes UNIT
database_config_passes() {
    if [[ $1 != m* ]]; then
        return 0
    elif has mariadbd; then
        # It makes its files as it starts, so it is given a folder that it can't write to.
        setpriv --reuid=mysql --regid=mysql --clear-groups mariadbd --help --verbose --datadir=/
    else
        mysqld --validate-config
    fi >/dev/null 2>&1
}
