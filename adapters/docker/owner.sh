# shellcheck shell=bash
# The functions of ../lib/owner.sh, for the files in the container PHP_BOX. A link there leads nowhere on the host.

source ../lib/owner.sh
source ./site.sh

# `docker exec` would use up the input of a loop around it, so only the programs that read theirs get any.
as_owner() {
    local input=()
    require_up "$PHP_BOX"
    [[ $1 != @(dd|curl|tee|php) ]] || input=(--interactive)
    docker exec "${input[@]}" --user "$ACTOR:$ACTOR_GROUP" "$PHP_BOX" timeout -s KILL 280 nice -n 10 \
        env -i PATH=/usr/local/bin:/usr/bin:/bin LC_ALL=C "$@"
}

namei() {
    look_inside namei "$@"
}

free_bytes() {
    look_inside df --output=avail --block-size=1 -- "$1" | tail -n 1 | tr -cd 0-9
}

# The host may have no PHP of its own.
php() {
    docker exec --user "$RUN_AS" "$PHP_BOX" timeout -s KILL 20 php "$@" </dev/null 2>/dev/null | head -c 100
}
