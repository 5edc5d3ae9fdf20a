# shellcheck shell=bash disable=SC2034 # The variables are for the other files.
# Whose rights a web server's workers have.

source ./vhosts.sh

# Sets WORKER_USER, and WORKER_GROUP if the configuration names one. Usage, after load_vhosts: find_worker SERVER
find_worker() {
    IFS=$FIELD read -r WORKER_USER WORKER_GROUP < <(records "worker$FIELD$1" | tr -d '#' && echo)
    [[ $WORKER_USER || $1 != nginx || ! $(nginx -V 2>&1) =~ --user=([^ ]+) ]] || WORKER_USER=${BASH_REMATCH[1]}
    WORKER_USER=${WORKER_USER:-nobody}
}
