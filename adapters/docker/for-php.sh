# shellcheck shell=bash disable=SC2034 # They are for site.sh.
# A tool that works in a site's PHP gets that container and the site's scheme before the arguments that it has on a host.

source ./site.sh

PHP_BOX=$1 SCHEME=$2
shift 2

# As in ../wordpress-wpcli/database.sh, but with the better reason.
has_credentials() {
    [[ ! ${SETTING[db_stopped]-} ]] || require_up "$DB_BOX"
    [[ ${SETTING[login]-} && ${SETTING[DB_NAME]-} && ${SETTING[prefix]-} ]]
}
